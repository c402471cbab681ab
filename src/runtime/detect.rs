//! Finds out what the terminal can show: from the environment, and by measuring.

use std::env;

use crate::ui::{Capabilities, ColorDepth, Glyphs};

/// A symbol, and then a line and a block. Their width is ambiguous: a terminal set up for Japanese
/// may draw each two cells wide. The last two should be narrow even there. The cursor's column
/// after each tells.
pub const PROBES: [&str; 3] = ["●", "─▀", "▗◉"];

/// What a terminal can show, given the column that the cursor reached after each probe.
pub fn glyphs_after_probes(columns: impl Iterator<Item = u16>) -> Glyphs {
    let limits = columns.enumerate().map(|measured| match measured {
        (0, 2) => Glyphs::LinesAndBlocks,
        (1, 3 | 4) => Glyphs::Quarters,
        // Too wide, or not read as UTF-8 at all.
        (0 | 2, 3..) | (1, 5..) => Glyphs::Ascii,
        _ => Glyphs::All,
    });
    limits.min().unwrap_or(Glyphs::All)
}

pub fn is_dumb() -> bool {
    env::var("TERM").is_ok_and(|name| name == "dumb")
}

pub fn capabilities() -> Capabilities {
    from_variables(|name| env::var(name).ok().filter(|value| !value.is_empty()))
}

pub(super) fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Capabilities {
    let term = variable("TERM").unwrap_or_default();
    let is_console = term.starts_with("linux") || term.ends_with(".linux");
    let has_few_colors = ["vt1", "vt2", "ansi", "cons"]
        .iter()
        .any(|start| term.starts_with(start))
        || ["-16color", "-8color", "-color"]
            .iter()
            .any(|end| term.ends_with(end));
    let is_true_color = matches!(
        variable("COLORTERM").as_deref(),
        Some("truecolor" | "24bit")
    ) || variable("WT_SESSION").is_some()
        || variable("OS").is_some_and(|name| name == "Windows_NT");
    // GNU screen inherits `COLORTERM` from the terminal around it, but has only 256 colours.
    let is_gnu_screen =
        variable("STY").is_some() || (term.starts_with("screen") && variable("TMUX").is_none());
    // With no locale at all, as in most containers, the probes decide.
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(&variable);
    let lacks_unicode = locale.is_some_and(|locale| {
        let charset = locale
            .split_once('.')
            .map(|(_, charset)| charset.to_lowercase());
        charset.map_or(locale == "C" || locale == "POSIX", |name| {
            !name.starts_with("utf")
        })
    });
    Capabilities {
        depth: match () {
            _ if is_console || has_few_colors => ColorDepth::Sixteen,
            _ if is_true_color && !is_gnu_screen => ColorDepth::True,
            _ => ColorDepth::Indexed,
        },
        // The console's fonts have few shapes, and no two have the same.
        glyphs: if lacks_unicode || is_console {
            Glyphs::Ascii
        } else {
            Glyphs::All
        },
    }
}
