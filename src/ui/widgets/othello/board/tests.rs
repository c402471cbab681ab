use ratatui::buffer::Cell;

use super::*;
use crate::game_core::othello::Color;
use crate::store::settings::{Settings, ThemeName};
use crate::ui::framework::fallback::Capabilities;
use crate::ui::framework::testing::{Rendered, TRUE_COLOR};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn drawn(settings: &Settings, rows: u16, mark: impl Fn(&mut Board)) -> Rendered {
    Rendered::with(
        settings,
        4 + 16 * rows,
        2 + 8 * rows,
        |look, area, buffer| {
            let mut board = Board::new(look, Position::START);
            mark(&mut board);
            board.render(area, buffer);
        },
    )
}

fn cells(board: &Rendered, name: &str) -> Vec<Cell> {
    let (rows, square) = (board.buffer.area.height / 8, square(name));
    let x = 2 + u16::from(square.column()) * 2 * rows;
    let area = Rect::new(x, 1 + u16::from(square.row()) * rows, 2 * rows, rows);
    let cells = area.positions().map(|at| board.buffer[at].clone());
    cells.collect()
}

/// The blocks around the edge of a square, which give a disc its shape.
fn outline(board: &Rendered, name: &str) -> String {
    let rows = usize::from(board.buffer.area.height / 8);
    let is_edge = |index: usize| {
        [0, rows - 1].contains(&(index / (2 * rows)))
            || [0, 2 * rows - 1].contains(&(index % (2 * rows)))
    };
    let symbols = cells(board, name).into_iter().enumerate();
    let edge = symbols.filter(|&(index, _)| is_edge(index));
    edge.flat_map(|(_, cell)| cell.symbol().chars().next())
        .filter(|symbol| ('▀'..='▟').contains(symbol))
        .collect()
}

#[test]
fn a_disc_keeps_its_shape_under_every_mark_and_at_every_size() {
    let marks: [&dyn Fn(&mut Board); 4] = [
        &|board| board.cursor = Some(square("d4")),
        &|board| board.last_move = Some(square("d4")),
        &|board| board.pointed = SquareSet::EMPTY.with(square("d4")),
        &|board| {
            board.cursor = Some(square("d3"));
            board.shows_sandwich = true;
        },
    ];
    let settings = Settings::default();
    for rows in 2..=8 {
        let plain = drawn(&settings, rows, |_| {});
        assert!(outline(&plain, "d4").chars().count() >= 8);
        for mark in marks {
            let marked = drawn(&settings, rows, mark);
            assert_eq!(outline(&marked, "d4"), outline(&plain, "d4"), "{rows}");
            assert_ne!(cells(&marked, "d4"), cells(&plain, "d4"), "{rows}");
        }
    }
}

#[test]
fn discs_have_their_colours_and_squares_can_be_clicked() {
    let board = drawn(&Settings::default(), 3, |_| {});
    for (name, color) in [("d4", Color::White), ("e4", Color::Black)] {
        assert_eq!(cells(&board, name)[8].bg, board.theme.board.disc(color));
    }
    let f5 = board.targets.target_at((2 + 5 * 6, 1 + 4 * 3).into());
    assert_eq!(f5, Some(Target::Square(square("f5"))));
}

#[test]
fn a_pointed_square_is_brighter_than_the_cursor() {
    let brightness = |cell: &Cell| match cell.bg {
        Paint::Rgb(red, green, blue) => 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue),
        other => panic!("{other:?}"),
    };
    for theme in [
        ThemeName::Default,
        ThemeName::Light,
        ThemeName::HighContrast,
    ] {
        let settings = Settings {
            theme,
            ..Settings::default()
        };
        let board = drawn(&settings, 2, |board| {
            board.cursor = Some(square("a1"));
            board.pointed = SquareSet::EMPTY.with(square("h8"));
        });
        let [cursor, pointed] = ["a1", "h8"].map(|name| brightness(&cells(&board, name)[0]));
        assert!(pointed > cursor + 300, "{theme:?}");
    }
}

#[test]
fn without_colour_every_mark_has_its_own_shape() {
    for ascii in [false, true] {
        let settings = Settings {
            theme: ThemeName::Mono,
            ascii,
            ..Settings::default()
        };
        let board = drawn(&settings, 2, |board| {
            board.cursor = Some(square("d3"));
            board.shows_sandwich = true;
            board.shows_legal_moves = true;
            board.last_move = Some(square("e4"));
            board.pointed = SquareSet::EMPTY.with(square("h8"));
        });
        let names = ["a1", "c4", "d3", "d4", "d5", "e4", "e5", "h8"];
        let looks = names.map(|name| cells(&board, name));
        for (index, look) in looks.iter().enumerate() {
            assert!(!looks[..index].contains(look), "{}", names[index]);
        }
    }
}

#[test]
fn discs_stay_round_where_half_blocks_are_wide() {
    let terminal = Capabilities {
        glyphs: Glyphs::Quarters,
        ..TRUE_COLOR
    };
    for rows in 2..=8 {
        let board = Rendered::fitted(
            terminal,
            4 + 16 * rows,
            2 + 8 * rows,
            |look, area, buffer| {
                let board = Board {
                    shows_legal_moves: true,
                    ..Board::new(look, Position::START)
                };
                board.render(area, buffer)
            },
        );
        let is_disc = |cell: &Cell| [cell.fg, cell.bg].contains(&board.theme.board.white);
        assert!(cells(&board, "d4").iter().any(is_disc) && !outline(&board, "d4").is_empty());
        assert!(!board.text().contains(['#', '(']), "{}", board.text());
    }
}
