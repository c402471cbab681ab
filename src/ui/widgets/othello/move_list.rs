//! The moves of a game, numbered 1 to 60 as Othello players count them. A pass has no number.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use super::counts::bare_disc;
use crate::game_core::othello::{Color, Game};
use crate::notation::othello::opening_name;
use crate::text::othello::OthelloText;
use crate::ui::framework::Look;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::list::Window;

/// Which of a game's positions is on the board.
#[derive(Debug, Default)]
pub struct MoveListState {
    /// How many plies the position shown is from the start; `None` follows the game.
    pub browsing: Option<usize>,
    window: Window,
}

impl MoveListState {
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
}

/// A panel with Black's moves on the left and White's on the right.
pub struct MoveList<'a> {
    look: Look<'a>,
    game: &'a Game,
    focused: bool,
    note: Option<&'a dyn Fn(usize) -> Line<'static>>,
}

impl<'a> MoveList<'a> {
    pub fn new(look: Look<'a>, game: &'a Game) -> MoveList<'a> {
        MoveList {
            look,
            game,
            focused: false,
            note: None,
        }
    }

    pub fn focused(self, focused: bool) -> Self {
        MoveList { focused, ..self }
    }

    /// Adds a few characters after the move of each ply.
    pub fn notes(self, note: &'a dyn Fn(usize) -> Line<'static>) -> Self {
        let note = Some(note);
        MoveList { note, ..self }
    }

    fn entry(&self, index: usize, shown: usize) -> Line<'static> {
        let (theme, plies) = (self.look.theme, self.game.plies());
        let placed = plies[..=index].iter().filter_map(|ply| ply.mv.square());
        let number = match plies[index].mv.square() {
            Some(_) => placed.count().to_string(),
            None => String::new(),
        };
        let style = if index < shown { theme.base } else { theme.dim };
        let ink = Style::new().fg(style.fg.unwrap_or_default());
        let mut line = Line::from_iter([
            Span::styled(bare_disc(self.look, plies[index].before.turn()), ink),
            Span::styled(format!("{number:>3} "), theme.dim),
            Span::styled(format!("{} ", self.look.say(plies[index].mv)), ink),
        ]);
        line.extend(self.note.into_iter().flat_map(|note| note(index)));
        line
    }
}

impl StatefulWidget for MoveList<'_> {
    type State = MoveListState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut MoveListState) {
        let mut frame = self.look.on(buffer);
        let (game, shown) = (self.game, state.plies_shown(self.game));
        let mut title = frame.say(OthelloText::Moves);
        if let Some(name) = opening_name(&game.up_to(shown))
            && !frame.settings.young_reader
        {
            title = format!("{title} · {}", frame.say(name));
        }
        let inner = frame.pane(area, Pane::Moves, &title, self.focused);
        let width = (inner.width.saturating_sub(2) / 2).min(24);
        let left = inner.x + (inner.width - 2 * width) / 2;
        // Passes are listed, so the colours alternate. A game that White begins starts with a gap.
        let gap = usize::from(game.start().turn() == Color::White);
        let rows = (game.plies().len() + gap).div_ceil(2);
        let wanted = (shown + gap).saturating_sub(1) / 2;
        for (row, place) in state.window.show(&mut frame, inner, rows, wanted) {
            for side in 0..2 {
                let index = (2 * row + usize::from(side)).checked_sub(gap);
                let Some(index) = index.filter(|&index| index < game.plies().len()) else {
                    continue;
                };
                let place = Rect::new(left + side * width, place.y, width, 1);
                if index + 1 == shown {
                    frame.fill(place, frame.theme.selected);
                }
                frame.line(place, self.entry(index, shown));
                frame.clickable(place, Target::Row(Pane::Moves, index));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::othello_game;
    use crate::ui::framework::testing::Rendered;

    #[test]
    fn every_disc_has_its_own_number_and_a_pass_has_none() {
        let game = othello_game("f5f6d3g5h5h4f7h6c5");
        let mut state = MoveListState {
            browsing: Some(8),
            ..MoveListState::default()
        };
        let list = Rendered::new(38, 8, |look, area, buffer| {
            MoveList::new(look, &game).render(area, buffer, &mut state)
        });
        for entry in ["○   1 f5", "●   2 f6", "●   8 h6", "○     pass", "●   9 c5"] {
            assert!(list.text().contains(entry), "{entry}:\n{}", list.text());
        }
        assert_eq!(Some(list.cell("h6").bg), list.theme.selected.bg);
        assert_eq!(Some(list.cell("c5").fg), list.theme.dim.fg);
        assert_eq!(list.target("c5"), Some(Target::Row(Pane::Moves, 9)));
    }
}
