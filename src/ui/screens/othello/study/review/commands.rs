//! What a review's keys do.

use super::Review;
use crate::game_core::othello::Color;
use crate::notation::othello::{Details, transcript};
use crate::text::othello::OthelloText;
use crate::text::othello::review::ReviewText;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::{Confirmation, Note, Picker, Prompt};
use crate::ui::screens::othello::play_on;
use crate::ui::screens::othello::study::editor::Editor;
use crate::ui::screens::othello::study::repertoire;
use crate::ui::widgets::cycled;
use crate::ui::widgets::field::Field;

const SIDES: [Option<Color>; 3] = [Some(Color::Black), Some(Color::White), None];
const LONGEST_COMMENT: usize = 2000;
const LONGEST_DETAIL: usize = 60;
const DETAILS: usize = 4;

/// One of a game's details, with the question that asks for it.
fn detail(details: &mut Details, index: usize) -> (ReviewText, &mut Option<String>) {
    let name = |color| ReviewText::AskName { color };
    match index {
        0 => (name(Color::Black), &mut details.black),
        1 => (name(Color::White), &mut details.white),
        2 => (ReviewText::AskEvent, &mut details.event),
        _ => (ReviewText::AskDate, &mut details.date),
    }
}

impl Review {
    pub(super) fn command(&mut self, command: Command, context: &mut Context) {
        let shown = self.study.line().up_to(self.study.shown());
        match command {
            Command::Back => match self.study.branch() {
                Some(branch) => {
                    self.study.show_in_game(branch.min(self.study.shown()));
                    self.focus = Pane::Moves;
                }
                None => context.close(),
            },
            Command::NextPane | Command::PreviousPane => {
                self.focus = cycled([Pane::Board, Pane::Moves], self.focus, 1)
            }
            Command::NextMistake => {
                self.focus = Pane::Moves;
                if !self.study.show_next_mistake(self.mistakes_of) {
                    self.tell(ReviewText::NoMistakes, context);
                }
            }
            Command::MistakeSide => {
                self.mistakes_of = cycled(SIDES, self.mistakes_of, 1);
                let text = self
                    .mistakes_of
                    .map(|color| ReviewText::MistakesOf { color });
                self.tell(text.unwrap_or(ReviewText::MistakesOfBoth), context);
            }
            Command::Decided => match self.study.decision() {
                Some(decision) => self.study.show_in_game(decision.ply + 1),
                None => self.tell(ReviewText::NotDecided, context),
            },
            Command::BestLine | Command::PlayOn if shown.position().is_over() => {
                self.tell(OthelloText::GameOver, context)
            }
            Command::BestLine => match self.best_line().map(|(line, _)| line.to_vec()) {
                Some(line) => {
                    _ = self.study.play(&line);
                    self.focus = Pane::Moves;
                }
                None => self.tell(ReviewText::NotJudged, context),
            },
            Command::Values => self.wants_values ^= true,
            Command::Deepen => {
                let text = self.study.deepen().map(|effort| ReviewText::WillDeepen {
                    depth: effort.depth,
                    empties: effort.exact_empties,
                });
                self.tell(text.unwrap_or(ReviewText::AllExact), context);
            }
            Command::Dealt if self.study.is_in_game() => {
                let is_marked = self.study.dealt() == self.study.shown();
                self.study
                    .set_dealt(if is_marked { 0 } else { self.study.shown() });
                let text = match self
                    .study
                    .game()
                    .up_to(self.study.dealt())
                    .squares()
                    .count()
                {
                    0 => ReviewText::NoneDealt,
                    number => ReviewText::DealtUpTo { number },
                };
                self.tell(text, context);
            }
            Command::Keep => {
                self.study.keep();
                self.tell(ReviewText::IsKept, context);
            }
            Command::Mine => {
                let row = |side: Option<Color>| {
                    side.map_or(ReviewText::NotMine, |color| ReviewText::IWas { color })
                };
                let rows = SIDES.map(row).into_iter().chain([ReviewText::NamePlayers]);
                let rows = rows.map(|row| context.say(row)).collect();
                context.open(Picker::new(
                    context.say(ReviewText::WhichSide),
                    command,
                    rows,
                ));
            }
            Command::Comment => {
                let comment = self.study.comment(self.study.shown()).unwrap_or_default();
                let field = Field::new(&comment.replace('\n', " "), LONGEST_COMMENT);
                context.open(Prompt::new(
                    context.say(ReviewText::AskComment),
                    command,
                    field,
                ));
            }
            Command::Promote if self.study.branch().is_some() => {
                self.study.promote();
                self.tell(ReviewText::Promoted, context);
            }
            Command::Delete if self.study.shown() == 0 => {}
            Command::Delete if self.study.is_in_game() => {
                let question = context.say(ReviewText::DeleteFromGame);
                context.open(Confirmation::new(question, command));
            }
            Command::Delete => self.take_answer(Event::Confirmed(command), context),
            Command::UndoChange => {
                let text = match self.study.undo() {
                    true => ReviewText::Undone,
                    false => ReviewText::NothingToUndo,
                };
                self.tell(text, context);
            }
            Command::RedoChange => _ = self.study.redo(),
            Command::Erase => self
                .study
                .show(shown.latest_disc(usize::MAX).map_or(0, |(ply, _)| ply)),
            Command::AddLine => repertoire::ask_for_side(context),
            Command::PlayOn => {
                let screen = play_on(shown, context);
                context.open(screen);
            }
            Command::Edit => context.open(Box::new(Editor::new(shown.position()))),
            Command::Copy => Note::copy(transcript::write_for_copying(self.study.line()), context),
            _ => {}
        }
    }

    /// Asks for the players, the event and the date, one after another.
    fn ask_detail(&mut self, index: usize, context: &mut Context) {
        if index < DETAILS {
            let mut details = self.study.details().clone();
            let (question, text) = detail(&mut details, index);
            let field = Field::new(text.as_deref().unwrap_or_default(), LONGEST_DETAIL);
            self.detail_asked = index;
            context.open(Prompt::new(context.say(question), Command::Mine, field));
        }
    }

    pub(super) fn take_answer(&mut self, answer: Event, context: &mut Context) {
        match answer {
            Event::Entered(Command::Comment, text) => self.study.set_comment(&text),
            Event::Confirmed(Command::Delete) => {
                self.study.delete();
                self.tell(ReviewText::Deleted, context);
            }
            Event::Picked(Command::Mine, row) if row == SIDES.len() => self.ask_detail(0, context),
            Event::Entered(Command::Mine, text) => {
                let mut details = self.study.details().clone();
                *detail(&mut details, self.detail_asked).1 = Some(text).filter(|it| !it.is_empty());
                self.study.describe(details);
                self.ask_detail(self.detail_asked + 1, context);
            }
            Event::Picked(Command::Mine, row) => {
                self.study.set_mine(SIDES[row]);
                let text = SIDES[row].map_or(ReviewText::IsKept, |_| ReviewText::CountsAsYours);
                self.tell(text, context);
            }
            Event::Picked(Command::AddLine, row) => {
                let line = self.study.line().up_to(self.study.shown());
                self.repertoire.add(Color::BOTH[row], &line);
                self.notice = Some(repertoire::add(row, line, context));
            }
            _ => {}
        }
    }
}
