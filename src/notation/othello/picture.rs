//! A position as a text diagram or an SVG picture.

use crate::game_core::othello::{Color, Game, Position, Square};

/// The side of a square in the picture. The labels take half as much again.
const CELL: u32 = 40;

/// Eight numbered rows under the column letters. It reads back as the same board.
pub fn rows(position: Position) -> String {
    let mut text = String::from("  a b c d e f g h");
    for square in Square::all() {
        if square.column() == 0 {
            text += &format!("\n{}", square.row() + 1);
        }
        text += match position.disc_at(square) {
            Some(Color::Black) => " X",
            Some(Color::White) => " O",
            None => " -",
        };
    }
    text
}

/// The rows, and a line that names the side to move.
pub(super) fn diagram(position: Position) -> String {
    format!("{}\n{:?} to move", rows(position), position.turn())
}

/// The end of a game, with a dot on the disc that was played last.
pub(super) fn svg(game: &Game) -> String {
    let position = game.position();
    let (margin, board) = (CELL * 3 / 4, 8 * CELL);
    let size = board + 2 * margin;
    let middle = |index: u8| margin + u32::from(index) * CELL + CELL / 2;
    let circle = |square: Square, radius: u32, paint: &str| {
        let (x, y) = (middle(square.column()), middle(square.row()));
        format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
    };
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}" width="{size}" height="{size}" font-family="sans-serif" font-size="15" text-anchor="middle">"#
        ),
        format!("<title>Othello, {:?} to move</title>", position.turn()),
        format!(r##"<rect width="{size}" height="{size}" rx="8" fill="#1d2b24"/>"##),
        format!(
            r##"<rect x="{margin}" y="{margin}" width="{board}" height="{board}" fill="#2f8a57"/>"##
        ),
    ];
    let grid = (0..=8).map(|line| margin + line * CELL);
    let grid: String = grid
        .map(|at| format!("M{at} {margin}v{board}M{margin} {at}h{board}"))
        .collect();
    parts.push(format!(r##"<path d="{grid}" stroke="#1d2b24"/>"##));
    for (index, letter) in (0..).zip('a'..='h') {
        let label = |x: u32, y: u32, text: String| {
            format!(r##"<text x="{x}" y="{y}" fill="#e8eee9">{text}</text>"##)
        };
        parts.push(label(middle(index), margin - 10, letter.to_string()));
        parts.push(label(
            margin / 2,
            middle(index) + 5,
            (index + 1).to_string(),
        ));
    }
    for (color, paint) in [
        (Color::Black, r#"fill="black""#),
        (Color::White, r#"fill="white""#),
    ] {
        parts.extend((position.discs(color).iter()).map(|it| circle(it, CELL * 2 / 5 + 1, paint)));
    }
    if let Some(last) = game.squares().last() {
        let (x, y) = (middle(last.column()) - 3, middle(last.row()) - 3);
        parts.push(format!(
            r##"<rect x="{x}" y="{y}" width="6" height="6" rx="3" fill="#e5484d"/>"##
        ));
    }
    parts.join("\n") + "\n</svg>"
}
