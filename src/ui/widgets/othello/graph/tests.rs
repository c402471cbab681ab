use super::*;
use crate::ui::framework::testing::Rendered;

#[test]
fn black_rises_white_hangs_and_the_marks_keep_clear_of_the_bars_and_the_numbers() {
    let graph = Rendered::new(10, 6, |look, area, buffer| {
        let graph = Graph {
            look,
            game: &crate::testing::othello_game("f5d6c3d3"),
            title: String::new(),
            leads: vec![64.0, 16.0, -64.0, 0.0],
            mistakes: vec![2],
            shown: 4,
        };
        graph.render(area, buffer)
    });
    let expected = "╭────────╮\n│+64 █   │\n│+16 ██•◆│\n│-16     │\n│-64     │\n╰────1234╯\n";
    assert_eq!(graph.text(), expected);
    let colors = graph.theme.board;
    assert_eq!(graph.buffer[(5, 1)].fg, colors.black);
    assert_eq!(graph.buffer[(6, 1)].bg, colors.felt[0]);
    assert_eq!(graph.buffer[(7, 4)].bg, colors.white);
    assert_eq!(graph.buffer[(8, 4)].bg, colors.cursor);
    assert_eq!(graph.cell("•").fg, colors.pointed);
    assert_eq!(graph.target("•"), Some(Target::Row(Pane::Chart, 3)));
}

#[test]
fn the_picture_has_a_black_hill_above_the_middle_and_a_white_one_below() {
    let drawn = Rendered::new(40, 4, |look, area, buffer| {
        let graph = Graph {
            look,
            game: &crate::testing::othello_game("f5d6c3d3"),
            title: String::new(),
            leads: vec![64.0, 64.0, -64.0, -64.0],
            mistakes: vec![],
            shown: 0,
        };
        look.on(buffer).art(area, graph.art(area.as_size(), 64.0))
    });
    let (colors, at) = (drawn.theme.board, |x: u16, y: u16| drawn.buffer[(x, y)].bg);
    assert_eq!([at(10, 0), at(10, 3)], [colors.black, colors.felt[0]]);
    assert_eq!([at(30, 0), at(30, 3)], [colors.felt[0], colors.white]);
}
