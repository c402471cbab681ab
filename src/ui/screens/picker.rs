//! The one list beside a board. The board shows the chosen row, and a line above the list searches it.

use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::store::archive::fold;
use crate::text::keys::KeyLabel;
use crate::text::{Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::inset;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::{Look, Screen};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::othello::board;

/// What a [`PreviewPicker`] lists. A job's callback finds it at [`PreviewPicker::shelf`].
pub trait Shelf: 'static {
    const HEADING: &dyn Say;
    const RULES: &dyn Say;
    /// The title of the search line, if there is one. Without one, digits open rows.
    const SEARCH: Option<&dyn Say> = None;
    /// Letters search from the start, and not only after `/` or Tab.
    const TYPES_AT_ONCE: bool = false;
    /// Without a search line, the list is no taller than its rows.
    const IS_SHORT: bool = true;
    /// The footer's word for opening a row.
    const OPENING: KeyLabel = KeyLabel::Confirm;

    fn len(&self) -> usize;

    fn line(&self, index: usize, width: u16, look: Look) -> Line<'static>;

    /// Draws a row's board, and gives a line about it for the status.
    fn preview(&self, index: usize, frame: &mut DrawContext, area: Rect) -> String;

    /// What can be done here: in the status, or in place of a list that is empty.
    fn advice(&self, look: Look) -> String;

    /// Takes any event that is the shelf's own, and says whether it was. A click or a digit that opens a
    /// row comes as Enter, and Enter on a search that finds nothing as [`Event::Entered`].
    fn update(&mut self, event: &Event, chosen: Option<usize>, context: &mut Context) -> bool;

    /// Those besides moving, opening and searching.
    fn commands(&self) -> Vec<Command> {
        Vec::new()
    }

    /// The title of the list, in which so many rows are found.
    fn title(&self, _found: usize, _look: Look) -> String {
        String::new()
    }

    /// What a search looks through, after [`fold`].
    fn words(&self, _index: usize) -> &str {
        ""
    }

    /// The row for the cursor, until the person moves it.
    fn suggested(&self) -> usize {
        0
    }
}

pub struct PreviewPicker<S> {
    pub shelf: S,
    list: Selection,
    has_moved: bool,
    query: Field,
    is_typing: bool,
}

impl<S: Shelf> PreviewPicker<S> {
    pub fn of(shelf: S) -> Box<PreviewPicker<S>> {
        Box::new(PreviewPicker {
            shelf,
            list: Selection::choosing(0),
            has_moved: false,
            query: Field::new("", 1000),
            is_typing: S::TYPES_AT_ONCE,
        })
    }

    /// The rows that hold every word of the search, and the chosen one of them. A job may have changed
    /// the shelf since the last look.
    fn found(&mut self) -> (Vec<usize>, Option<usize>) {
        let query = fold(self.query.text());
        let words: Vec<&str> = query.split_whitespace().collect();
        let holds_all = |&row: &usize| words.iter().all(|it| self.shelf.words(row).contains(it));
        let found: Vec<usize> = (0..self.shelf.len()).filter(holds_all).collect();
        let row = self.list.chosen.filter(|_| self.has_moved);
        let row = row
            .unwrap_or_else(|| self.shelf.suggested())
            .min(found.len().saturating_sub(1));
        self.list.chosen = Some(row);
        let chosen = found.get(row).copied();
        (found, chosen)
    }
}

impl<S: Shelf> Screen for PreviewPicker<S> {
    fn update(&mut self, event: Event, context: &mut Context) {
        let (found, chosen) = self.found();
        let digit = event.numbered_row().filter(|_| S::SEARCH.is_none());
        let opened = match event {
            Event::Command(Command::Confirm) | Event::Click(Target::Square(_)) => self.list.chosen,
            Event::Click(Target::Row(Pane::Main, row)) => Some(row),
            _ => digit,
        };
        if let Some(row) = opened.filter(|&row| row < found.len()) {
            (self.list.chosen, self.has_moved) = (Some(row), true);
            self.shelf
                .update(&Event::Command(Command::Confirm), Some(found[row]), context);
            return;
        }
        if self.list.update(&event, Pane::Main, found.len()) {
            self.has_moved = true;
            return;
        }
        let is_searching = !self.query.text().is_empty() || self.is_typing != S::TYPES_AT_ONCE;
        match event {
            _ if self.shelf.update(&event, chosen, context) => {}
            Event::Command(Command::Back) if is_searching => {
                self.query.update(&Event::Command(Command::Clear));
                (self.list.chosen, self.is_typing) = (chosen, S::TYPES_AT_ONCE);
            }
            Event::Command(Command::Back) => context.close(),
            _ if S::SEARCH.is_none() => {}
            Event::Command(Command::Confirm) if is_searching => {
                let entered = Event::Entered(Command::Find, self.query.text().into());
                self.shelf.update(&entered, None, context);
            }
            Event::Command(Command::NextPane | Command::PreviousPane) => self.is_typing ^= true,
            Event::Command(Command::Find) | Event::Click(Target::Pane(Pane::Dialog)) => {
                self.is_typing = true
            }
            _ if self.is_typing && self.query.update(&event) => {
                (self.list.chosen, self.has_moved) = (Some(0), true)
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (look, (found, chosen)) = (frame.look(), self.found());
        let title = self.shelf.title(found.len(), look);
        frame.heading(&look.say(S::HEADING), "");
        let (board, side) = board::tall_layout(frame.body());
        let summary = chosen.map(|index| self.shelf.preview(index, frame, board));
        frame.align_status_with(board);

        let heights = match S::SEARCH {
            None if S::IS_SHORT && !found.is_empty() => {
                [0, side.height.min(found.len().min(99) as u16 + 2)]
            }
            None => [0, side.height],
            Some(_) => [3, side.height - 3],
        };
        let [search, list] = Layout::vertical(heights).flex(Flex::Center).areas(side);
        if let Some(title) = S::SEARCH.map(|it| look.say(it)) {
            let inner = inset(frame.pane(search, Pane::Dialog, &title, self.is_typing), 1);
            frame.line(inner, self.query.line(inner.width, self.is_typing));
        }
        let inner = frame.pane(list, Pane::Main, &title, !self.is_typing);
        let advice = self.shelf.advice(look);
        if self.shelf.len() == 0 {
            frame.paragraph(inset(inner, 1), &advice, look.theme.dim);
            return;
        }
        let line = |_: &DrawContext, row: usize| self.shelf.line(found[row], inner.width - 1, look);
        let list = self.list.list(frame.look(), Pane::Main, found.len(), line);
        frame.widget(inner, list);
        frame.status(
            summary.unwrap_or_default().into(),
            Span::styled(advice, look.theme.dim),
        );
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        let mut own = self.shelf.commands();
        if self.is_typing {
            // The other keys are letters, which Tab gives back to the list.
            own.retain(|&command| command == Delete);
        }
        own.extend(S::SEARCH.map(|_| if self.is_typing { NextPane } else { Find }));
        [vec![Confirm], own, vec![Arrows, Back]].concat()
    }

    fn confirm_label(&self) -> KeyLabel {
        S::OPENING
    }

    fn rules(&self, language: Language) -> String {
        S::RULES.say(language)
    }

    fn is_typing(&self) -> bool {
        self.is_typing
    }
}
