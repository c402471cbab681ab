use super::detect::from_variables;
use crate::ui::{Capabilities, ColorDepth, Glyphs};

#[test]
fn the_environment_tells_the_colours_and_the_characters() {
    use {ColorDepth::*, Glyphs::*};
    for (variables, depth, glyphs) in [
        ("", Indexed, All),
        ("WT_SESSION=1", True, All),
        ("OS=Windows_NT", True, All),
        (
            "TERM=screen.xterm-256color COLORTERM=truecolor",
            Indexed,
            All,
        ),
        ("TERM=xterm STY=1.pts-0 COLORTERM=truecolor", Indexed, All),
        ("TERM=screen TMUX=1 COLORTERM=truecolor", True, All),
        ("TERM=xterm COLORTERM=truecolor LANG=ja_JP.UTF-8", True, All),
        ("TERM=xterm-256color LANG=C", Indexed, Ascii),
        ("TERM=xterm-16color LANG=C LC_ALL=C.utf8", Sixteen, All),
        ("TERM=linux LANG=en_US.UTF-8", Sixteen, Ascii),
        ("TERM=xterm LC_CTYPE=ja_JP.eucJP", Indexed, Ascii),
    ] {
        let found = from_variables(|name| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map(|pair| pair.1.into())
        });
        assert_eq!(found, Capabilities { depth, glyphs }, "{variables}");
    }
}

#[test]
fn pictures_are_on_only_where_they_are_known_to_work() {
    use super::graphics::Support;
    use crate::ui::Protocol::*;
    let (sixel, plain) = ("\x1b[?1;0;256S\x1b[?63;1;4;22c", "\x1b[?62;c");
    for (name, rest, variables, expected) in [
        ("kitty(0.41.1)", plain, "", Some(Kitty)),
        ("kitty(0.28.0)", plain, "", Some(Kitty)),
        ("kitty(0.26.5)", plain, "", None),
        ("ghostty 1.1.3", plain, "", Some(Kitty)),
        ("Konsole 22.12.3", sixel, "", Some(Iterm2)),
        ("iTerm2 3.5.0", sixel, "", Some(Iterm2)),
        ("XTerm(379)", sixel, "", Some(Sixel)),
        ("XTerm(379)", "\x1b[?1;0;16S\x1b[?63;1;4;22c", "", None),
        ("XTerm(379)", "\x1b[?64;1;2;6;22c", "", None),
        ("", sixel, "", Some(Sixel)),
        ("", "\x1b[?4;6c", "", None),
        ("", "", "TERM=xterm-kitty", None),
        ("tmux 3.4", sixel, "", None),
        ("", sixel, "TERM=screen-256color", None),
        ("kitty(0.41.1)", plain, "STY=1.pts-0", None),
    ] {
        let answers = format!("\x1b[1;2R\x1bP>|{name}\x1b\\\x1b[6;18;9t{rest}");
        let variable = |wanted: &str| {
            let (name, value) = variables.split_once('=')?;
            (name == wanted).then(|| value.to_owned())
        };
        let found = Support::with_variables(&answers, variable).graphics_with(None);
        let found = found.map(|it| (it.protocol, it.cell.width, it.cell.height));
        assert_eq!(
            found,
            expected.map(|it| (it, 9, 18)),
            "{name} {rest:?} {variables}"
        );
    }
    let with_no_size = Support::with_variables(sixel, |_| None);
    assert_eq!(with_no_size.graphics_with(None), None);
}
