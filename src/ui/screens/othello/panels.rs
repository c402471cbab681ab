//! What stands beside the board: the disc counts and the list of moves.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game_core::othello::{Color, Game, Position};
use crate::notation::othello::opening_name;
use crate::text::othello::OthelloText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{below, inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::{columns, padded};
use crate::ui::widgets::list::Window;

/// A small disc on a scrap of cloth, three columns wide, to go in a line of text.
pub fn chip(frame: &DrawContext, color: Color) -> Span<'static> {
    let colors = frame.theme.board;
    let is_solid = color == Color::Black || (frame.theme.has_color && !frame.settings.ascii);
    let paint = if color == Color::Black {
        colors.black
    } else {
        colors.white
    };
    Span::styled(
        if is_solid { " ● " } else { " ○ " },
        Style::new().fg(paint).bg(colors.lit),
    )
}

/// The height of [`draw_counts`].
pub const COUNTS_HEIGHT: u16 = 4;

/// Each side's name and discs, with an arrow at the side to move.
pub fn draw_counts(
    frame: &mut DrawContext,
    area: Rect,
    position: Position,
    to_move: Option<Color>,
    name: impl Fn(&DrawContext, Color) -> String,
) {
    let inner = frame.panel(area, &frame.say(OthelloText::Discs), false);
    let theme = frame.theme;
    let longest_bar = usize::from(inner.width.saturating_sub(24));
    let most = usize::from(
        position
            .discs(Color::Black)
            .len()
            .max(position.discs(Color::White).len()),
    )
    .max(longest_bar)
    .max(1);
    for (place, color) in inner.rows().zip(Color::BOTH) {
        let (count, is_due) = (position.discs(color).len(), to_move == Some(color));
        let bar = "━".repeat((usize::from(count) * longest_bar).div_ceil(most));
        let mut line = count_line(frame, position, color, &name(frame, color), is_due);
        line.push_span(Span::styled(
            bar,
            if is_due { theme.accent } else { theme.dim },
        ));
        frame.line(place, line);
    }
}

/// One side's disc, name and count, in 23 columns.
pub fn count_line(
    frame: &DrawContext,
    position: Position,
    color: Color,
    name: &str,
    is_due: bool,
) -> Line<'static> {
    let theme = frame.theme;
    Line::from_iter([
        Span::styled(if is_due { "▸ " } else { "  " }, theme.accent),
        chip(frame, color),
        Span::styled(
            format!(" {}", padded(name, 13)),
            if is_due { theme.strong } else { theme.dim },
        ),
        Span::styled(format!("{:>3} ", position.discs(color).len()), theme.strong),
    ])
}

/// The first line of the status: the news, and then whose turn it is or else the result.
pub fn draw_state(frame: &mut DrawContext, news: &str, turn: Color, result: Option<String>) {
    let area = frame.status_area();
    let (state, chip) = match result {
        Some(result) => (result, Span::default()),
        None => (
            frame.say(OthelloText::ToMove { color: turn }),
            chip(frame, turn),
        ),
    };
    // Whose turn it is must stay in view, however long the names are.
    let room = area.width.saturating_sub(columns(&state) + 5);
    let news = padded(news, room).trim_end().to_string();
    let gap = if news.is_empty() { "" } else { " " };
    let spans = [
        Span::raw(news + gap),
        Span::styled(state + " ", frame.theme.strong),
        chip,
    ];
    frame.line(area, Line::from_iter(spans));
}

/// The moves of a game in two columns, and which of its positions is on the board.
#[derive(Debug, Default)]
pub struct MoveList {
    /// How many plies the position shown is from the start; `None` follows the game.
    pub browsing: Option<usize>,
    window: Window,
}

impl MoveList {
    pub fn plies_shown(&self, game: &Game) -> usize {
        self.browsing.unwrap_or(usize::MAX).min(game.plies().len())
    }

    /// Browses for PageUp, PageDown, Home, End, the wheel or a click, and with `focused` for the
    /// arrows too. Says whether the event was such.
    pub fn update(&mut self, event: &Event, game: &Game, focused: bool) -> bool {
        let shown = self.plies_shown(game);
        let wanted = match *event {
            Event::Command(Command::PageUp) => shown.saturating_sub(1),
            Event::Command(Command::PageDown) => shown + 1,
            Event::Command(Command::Home) => 0,
            Event::Command(Command::End) => usize::MAX,
            Event::Wheel(Pane::Moves, turn) => shown.saturating_add_signed(turn),
            Event::Click(Target::Row(Pane::Moves, ply)) => ply + 1,
            Event::Command(command) => match command.arrow().filter(|_| focused) {
                Some((right, down)) => shown.saturating_add_signed((right + 2 * down).into()),
                None => return false,
            },
            _ => return false,
        };
        self.browsing = Some(wanted).filter(|&wanted| wanted < game.plies().len());
        true
    }

    /// `note` may add a few characters after the move with a given index.
    pub fn draw(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        game: &Game,
        focused: bool,
        note: impl Fn(&DrawContext, usize) -> Span<'static>,
    ) {
        let shown = self.plies_shown(game);
        let mut title = frame.say(OthelloText::Moves);
        if let Some(name) = opening_name(&game.up_to(shown)) {
            title = format!("{title} · {}", frame.say(name));
        }
        let inner = frame.pane(area, Pane::Moves, &title, focused);
        let width = (inner.width.saturating_sub(6) / 2).min(14);
        let column = |line: Rect, side: usize| Rect {
            x: line.x + 5 + side as u16 * width,
            width,
            ..line
        };
        for (side, color) in Color::BOTH.into_iter().enumerate() {
            frame.line(inset(column(row(inner, 0), side), 1), chip(frame, color));
        }
        // Passes are listed, so the colours alternate. A game that White begins starts with a gap.
        let gap = usize::from(game.start().turn() == Color::White);
        let lines = (game.plies().len() + gap).div_ceil(2);
        for (number, line) in self.window.show(
            frame,
            below(inner, 1),
            lines,
            (shown + gap).saturating_sub(1) / 2,
        ) {
            frame.line(
                line,
                Span::styled(format!("{:>3}.", number + 1), frame.theme.dim),
            );
            for side in 0..2 {
                let Some(index) = (2 * number + side)
                    .checked_sub(gap)
                    .filter(|&index| index < game.plies().len())
                else {
                    continue;
                };
                let (place, is_shown) = (column(line, side), index + 1 == shown);
                frame.fill(
                    place,
                    if is_shown {
                        frame.theme.selected
                    } else {
                        Style::new()
                    },
                );
                let text = format!(
                    "{}{} ",
                    if is_shown { '▸' } else { ' ' },
                    frame.say(game.plies()[index].mv)
                );
                let style = if index < shown {
                    Style::new()
                } else {
                    frame.theme.dim
                };
                frame.line(
                    place,
                    Line::from_iter([Span::styled(text, style), note(frame, index)]),
                );
                frame.clickable(place, Target::Row(Pane::Moves, index));
            }
        }
    }
}
