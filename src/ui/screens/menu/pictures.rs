//! The menu's title, and a picture of each game.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{NUMERON, OTHELLO};
use crate::game_core::numeron::Answer;
use crate::game_core::othello::{Color, Position, SquareSet};
use crate::text::shell::ShellText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Pane, Target};
use crate::ui::framework::geometry::{below, centered, row};
use crate::ui::screens::numeron::answer_spans;
use crate::ui::screens::othello::board::Board;
use crate::ui::widgets::cards::{self, Card, CardSize};

pub fn draw_title(frame: &mut DrawContext, area: Rect, scale: u16) {
    let theme = frame.theme;
    if frame.settings.ascii {
        frame.line(
            row(area, area.height - 2),
            Line::styled("B I T E F L I P", theme.accent.bold()).centered(),
        );
    } else {
        let left = centered(area, 31 * scale, area.height);
        for (index, letter) in (0..).zip("BITEFLIP".chars()) {
            let place = Rect {
                x: left.x + index * 4 * scale,
                ..left
            };
            cards::big_letter(
                frame,
                place,
                letter,
                scale,
                if index < 4 { theme.accent } else { theme.good },
            );
        }
    }
    let tagline = format!("biteflip · {}", frame.say(ShellText::Tagline));
    frame.line(
        row(area, area.height - 1),
        Line::styled(tagline, theme.dim).centered(),
    );
}

pub fn draw_numeron(frame: &mut DrawContext, area: Rect, scale: u16) {
    let (theme, size) = (
        frame.theme,
        CardSize::fitting(frame, 3, area.width, 1 + 4 * scale),
    );
    let place = centered(area, size.row_width(3), size.height() + 1);
    let faces = [('7', theme.good), ('4', theme.dim), ('6', theme.accent)];
    cards::draw(
        frame,
        place,
        size,
        &faces.map(|(face, style)| Card { face, style }),
    );
    let answer = Line::from(answer_spans(Answer { eat: 1, bite: 1 }, false, theme)).centered();
    frame.line(below(place, size.height()), answer);
    frame.clickable(place, Target::Row(Pane::Main, NUMERON));
}

pub fn draw_othello(frame: &mut DrawContext, area: Rect, scale: u16) {
    const SAMPLE: Position = Position::new(
        SquareSet(0x0000_0408_1810_0000),
        SquareSet(0x0000_1014_2008_0000),
        Color::Black,
    );
    let place = Board::new(SAMPLE).draw_middle(frame, area, scale + 1);
    frame.clickable(place, Target::Row(Pane::Main, OTHELLO));
}
