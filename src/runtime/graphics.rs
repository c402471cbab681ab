//! Finds out whether the terminal shows pictures, and how. Any doubt means that it does not.

use std::env;

use ratatui::layout::Size;

use crate::ui::{Graphics, Protocol};

/// What is your name and version? How large is a cell? How many colours may a sixel picture have?
/// The question that `query` ends with tells whether it has sixel at all.
pub const QUESTIONS: &str = "\x1b[>q\x1b[16t\x1b[?1;1;0S";

/// Before this, kitty claims pictures and cannot place them among text.
const FIRST_GOOD_KITTY: [u32; 2] = [0, 28];

/// What a terminal's answers tell of its pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Support {
    protocol: Option<Protocol>,
    cell: Option<Size>,
}

impl Support {
    pub fn of(answers: &str) -> Support {
        Support::with_variables(answers, |name| env::var(name).ok())
    }

    pub(super) fn with_variables(
        answers: &str,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Support {
        let term = variable("TERM").unwrap_or_default();
        let is_nested = ["tmux", "screen"].iter().any(|it| term.starts_with(it))
            || ["TMUX", "STY", "ZELLIJ"]
                .iter()
                .any(|it| variable(it).is_some());
        Support {
            protocol: protocol(answers).filter(|_| !is_nested),
            cell: match report(answers, "6;", 't')[..] {
                [height, width] => cell_of(width, height),
                _ => None,
            },
        }
    }

    /// xterm keeps only its last few pictures, and loses the rest when its window is hidden.
    pub fn may_be_lost(self) -> bool {
        self.protocol == Some(Protocol::Sixel)
    }

    /// Measures a cell anew, as the font may have been zoomed.
    pub fn graphics(self) -> Option<Graphics> {
        let measured = crossterm::terminal::window_size().ok().and_then(|window| {
            let width = window.width.checked_div(window.columns)?;
            cell_of(width.into(), window.height.checked_div(window.rows)?.into())
        });
        self.graphics_with(measured)
    }

    pub(super) fn graphics_with(self, measured: Option<Size>) -> Option<Graphics> {
        Some(Graphics {
            protocol: self.protocol?,
            cell: measured.or(self.cell)?,
        })
    }
}

fn protocol(answers: &str) -> Option<Protocol> {
    let identity = answers.split_once("\x1bP>|").map_or("", |(_, rest)| rest);
    let identity = identity.split('\x1b').next().unwrap_or_default();
    let (name, version) = identity.split_once(['(', ' ']).unwrap_or((identity, ""));
    let version: Vec<u32> = version.split(['.', ')']).flat_map(str::parse).collect();
    let has_sixel = report(answers, "?", 'c').iter().skip(1).any(|&it| it == 4);
    let has_few_colors = matches!(report(answers, "?1;0;", 'S')[..], [..256]);
    match name {
        "kitty" => (version[..] >= FIRST_GOOD_KITTY[..]).then_some(Protocol::Kitty),
        "ghostty" => Some(Protocol::Kitty),
        "iTerm2" | "WezTerm" => Some(Protocol::Iterm2),
        "tmux" | "Zellij" => None,
        _ if !has_sixel => None,
        // Konsole got sixel and this together.
        "Konsole" => Some(Protocol::Iterm2),
        _ => (!has_few_colors).then_some(Protocol::Sixel),
    }
}

/// The numbers of the answer that begins and ends so.
fn report(answers: &str, start: &str, end: char) -> Vec<u32> {
    let numbers = |answer: &str| {
        let (list, _) = answer.strip_prefix(start)?.split_once(end)?;
        let numbers = list.split_terminator(';');
        numbers.map(|number| number.parse().ok()).collect()
    };
    answers.split("\x1b[").find_map(numbers).unwrap_or_default()
}

/// `None` for a size that no font has.
fn cell_of(width: u32, height: u32) -> Option<Size> {
    let is_likely = (4..=64).contains(&width) && (width..=3 * width).contains(&height);
    is_likely.then(|| Size::new(width as u16, height as u16))
}
