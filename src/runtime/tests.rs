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
