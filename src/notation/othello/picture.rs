//! A position as a text diagram, or as an SVG diagram in black and white that prints well.

use unicode_width::UnicodeWidthStr;

use super::{GameRecord, Outcome};
use crate::game_core::othello::{Color, Game, Position, Square};

/// The side of a square, and the room around the board for the names of its columns and rows.
const CELL: u32 = 40;
const MARGIN: u32 = 30;

/// The side of a [`Diagram`] without its captions, and what each of those adds to its height.
pub const SIDE: u32 = 8 * CELL + 2 * MARGIN;
pub const CAPTION: u32 = 24;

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

/// The rows, and a line that names the side to move or the result.
pub(super) fn diagram(position: Position) -> String {
    let outcome = position.score().map(Outcome::Score);
    format!("{}\n{}", rows(position), state(position, outcome))
}

fn state(position: Position, outcome: Option<Outcome>) -> String {
    match (outcome, outcome.and_then(Outcome::winner)) {
        (None, _) => format!("{:?} to move", position.turn()),
        (Some(score @ Outcome::Score(_)), Some(winner)) => {
            format!("{winner:?} wins {}", score.points())
        }
        (Some(Outcome::OnTime(winner)), _) => format!("{winner:?} wins on time"),
        (Some(_), Some(winner)) => format!("{winner:?} wins"),
        (Some(draw), None) => format!("Draw {}", draw.points()),
    }
}

/// A board to put on a [`page`].
#[derive(Clone, Debug)]
pub struct Diagram {
    pub position: Position,
    /// What is written on some squares, with or without a disc.
    pub marks: Vec<(Square, String)>,
    /// The lines under the board.
    pub captions: Vec<String>,
}

impl Diagram {
    pub fn new(position: Position) -> Diagram {
        Diagram {
            position,
            marks: Vec::new(),
            captions: Vec::new(),
        }
    }

    /// A whole game: each disc has the number of its move, and the colour that played it.
    pub fn numbered(game: &Game) -> Diagram {
        let mut diagram = Diagram::new(game.start());
        let discs =
            (game.plies().iter()).filter_map(|it| Some((it.mv.square()?, it.before.turn())));
        for (number, (square, color)) in (1..).zip(discs) {
            diagram.position = diagram.position.with_disc(square, Some(color));
            diagram.marks.push((square, format!("{number}")));
        }
        diagram
    }

    /// The drawing, with its top left corner at a place on the page.
    pub fn at(&self, x: u32, y: u32) -> String {
        let middle = |index: u8| MARGIN + u32::from(index) * CELL + CELL / 2;
        let grid: String = (0..=8)
            .map(|line| MARGIN + line * CELL)
            .map(|at| format!("M{at} {MARGIN}v{0}M{MARGIN} {at}h{0}", 8 * CELL))
            .collect();
        let mut parts = vec![format!(r#"<path d="{grid}" stroke="black"/>"#)];
        for (index, letter) in (0..).zip('a'..='h') {
            parts.push(text(middle(index), MARGIN - 9, 15, &letter.to_string()));
            parts.push(text(
                MARGIN / 2,
                middle(index) + 5,
                15,
                &format!("{}", index + 1),
            ));
        }
        for square in Square::all() {
            let (x, y) = (middle(square.column()), middle(square.row()));
            let disc = self.position.disc_at(square);
            let (paper, ink) = match disc {
                Some(Color::Black) => ("black", "white"),
                _ => ("white", "black"),
            };
            parts.extend(disc.map(|_| {
                format!(r#"<circle cx="{x}" cy="{y}" r="17" fill="{paper}" stroke="black"/>"#)
            }));
            for (_, mark) in self.marks.iter().filter(|mark| mark.0 == square) {
                parts.push(format!(
                    r#"<g fill="{ink}">{}</g>"#,
                    text(x, y + 6, 17, mark)
                ));
            }
        }
        for (line, caption) in (0..).zip(&self.captions) {
            // A letter is at most about two thirds as wide as it is tall.
            let size = (SIDE * 3 / 2 / caption.width().max(1) as u32).clamp(1, 17);
            parts.push(text(SIDE / 2, SIDE + line * CAPTION, size, caption));
        }
        format!(
            "<g transform=\"translate({x} {y})\">\n{}\n</g>",
            parts.join("\n")
        )
    }
}

/// A line of text whose baseline has its middle at a place.
pub fn text(x: u32, y: u32, size: u32, words: &str) -> String {
    format!(
        r#"<text x="{x}" y="{y}" font-size="{size}">{}</text>"#,
        escaped(words)
    )
}

/// A whole SVG file: white paper with some drawings on it.
pub fn page(title: &str, width: u32, height: u32, drawings: &[String]) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" stroke="none" font-family="sans-serif" text-anchor="middle">
<title>{}</title>
<rect width="{width}" height="{height}" fill="white"/>
{}
</svg>"#,
        escaped(title),
        drawings.join("\n")
    )
}

fn escaped(words: &str) -> String {
    let is_not_xml =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    let words = words.replace(is_not_xml, " ").replace('&', "&amp;");
    words.replace('<', "&lt;").replace('>', "&gt;")
}

/// The end of a game, with a dot on the disc that was played last.
pub(super) fn svg(record: &GameRecord) -> String {
    let last = record.game.squares().last();
    let diagram = Diagram {
        marks: Vec::from_iter(last.map(|square| (square, "•".into()))),
        ..Diagram::new(record.game.position())
    };
    captioned(diagram, record)
}

/// The numbered diagram of a game, as players print it.
pub fn numbered_svg(record: &GameRecord) -> String {
    captioned(Diagram::numbered(&record.game), record)
}

fn captioned(mut diagram: Diagram, record: &GameRecord) -> String {
    let details = &record.details;
    let player = |side, name: &Option<String>| Some(format!("{side}: {}", name.as_ref()?));
    let state = state(record.game.position().after_forced_pass(), record.outcome());
    let occasion: Vec<&str> = [&details.event, &details.date]
        .into_iter()
        .flatten()
        .map(String::as_str)
        .collect();
    let captions = [
        player("Black", &details.black),
        player("White", &details.white),
        Some(state.clone()),
        (!occasion.is_empty()).then(|| occasion.join(", ")),
    ];
    diagram.captions = captions.into_iter().flatten().collect();
    let height = SIDE + CAPTION * diagram.captions.len() as u32;
    page(
        &format!("Othello, {state}"),
        SIDE,
        height,
        &[diagram.at(0, 0)],
    )
}
