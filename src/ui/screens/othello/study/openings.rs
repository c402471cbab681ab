//! The named openings, to look at, to study and to play.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Review, repertoire};
use crate::game_core::othello::Game;
use crate::notation::othello::{NamedOpening, named_openings};
use crate::store::archive::fold;
use crate::text::othello::review::squares;
use crate::text::othello::study::StudyText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Prompt;
use crate::ui::screens::othello::play_on;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::othello::board::{self, Board};

pub struct Openings {
    openings: Vec<NamedOpening>,
    list: Selection,
    sought: String,
    notice: Option<Notice>,
}

impl Openings {
    pub fn new() -> Openings {
        Openings {
            openings: named_openings(),
            list: Selection::choosing(0),
            sought: String::new(),
            notice: None,
        }
    }

    /// Goes to the next opening whose name holds the text.
    fn find(&mut self, text: String, context: &Context) {
        let (count, wanted) = (self.openings.len(), fold(&text));
        let after = self.list.chosen.map_or(0, |chosen| chosen + 1);
        let mut rows = (after..after + count).map(|row| row % count);
        match rows.find(|&row| fold(&context.say(self.openings[row].name)).contains(&wanted)) {
            Some(row) => self.list.chosen = Some(row),
            None => self.notice = Some(Notice::bad(context.say(StudyText::NoSuchOpening))),
        }
        self.sought = text;
    }

    fn chosen(&self) -> &Game {
        &self.openings[self.list.chosen.unwrap_or(0)].game
    }
}

/// Draws a line's last position and its moves, and gives the room for a list beside them.
pub fn draw_line(frame: &mut DrawContext, line: &Game, title: &str, detail: Notice) -> Rect {
    let (board_area, side) = board::tall_layout(frame.body());
    let board = Board {
        last_move: line.squares().last(),
        ..Board::new(frame.look(), line.position())
    };
    frame.widget(board_area, board);
    frame.align_status_with(board_area);
    frame.status(squares(line.squares()).into(), detail.span(frame.theme));
    frame.pane(side, Pane::Main, title, true)
}

impl Screen for Openings {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.notice.take_if(|_| event.is_deliberate());
        let before = self.list.chosen;
        self.list.update(&event, Pane::Main, self.openings.len());
        let game = self.chosen().clone();
        match event {
            Event::Click(Target::Row(..)) if self.list.chosen != before => {}
            Event::Command(Command::Confirm) | Event::Click(Target::Row(..)) => {
                context.open(Box::new(Review::new(game.into())))
            }
            Event::Command(Command::PlayOn) => {
                let screen = play_on(game, context);
                context.open(screen);
            }
            Event::Command(Command::AddLine) => repertoire::ask_for_side(context),
            Event::Picked(Command::AddLine, row) => {
                self.notice = Some(repertoire::add(row, game, context))
            }
            Event::Command(Command::Find) => {
                let question = context.say(StudyText::FindOpening);
                context.open(Prompt::new(
                    question,
                    Command::Find,
                    Field::new(&self.sought, 40),
                ));
            }
            Event::Entered(Command::Find, name) => self.find(name, context),
            Event::Command(Command::Back) => context.close(),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(StudyText::OpeningsTitle), "");
        let advice = Notice::quiet(frame.say(StudyText::HowToOpen));
        let title = frame.say(StudyText::NamedOpenings);
        let inner = draw_line(
            frame,
            self.chosen(),
            &title,
            self.notice.clone().unwrap_or(advice),
        );
        (self.list).draw(
            frame,
            inner,
            Pane::Main,
            self.openings.len(),
            |frame, row| {
                let opening = &self.openings[row];
                let last = opening.game.squares().last();
                let number = opening.game.squares().count();
                Line::from_iter([
                    Span::raw(format!(
                        " {}{}  ",
                        " ".repeat(2 * opening.depth),
                        frame.say(opening.name)
                    )),
                    Span::styled(format!("{number}.{}", squares(last)), frame.theme.dim),
                ])
            },
        );
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        vec![Confirm, Find, PlayOn, AddLine, Back, Arrows]
    }

    fn rules(&self, language: Language) -> String {
        StudyText::RepertoireRules.say(language)
    }
}
