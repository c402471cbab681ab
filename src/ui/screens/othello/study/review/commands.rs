//! What a review's keys do.

use super::Review;
use crate::game_core::othello::Color;
use crate::notation::othello::transcript;
use crate::text::othello::OthelloText;
use crate::text::review::ReviewText;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::{Note, Picker, Prompt};
use crate::ui::screens::othello::play_on;
use crate::ui::screens::othello::study::editor::Editor;
use crate::ui::screens::othello::study::repertoire;
use crate::ui::widgets::cycled;
use crate::ui::widgets::field::Field;

const SIDES: [Option<Color>; 3] = [Some(Color::Black), Some(Color::White), None];
const LONGEST_COMMENT: usize = 2000;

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
                let rows = SIDES.map(|side| context.say(row(side))).into();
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
            Command::Delete if self.study.shown() > 0 => {
                self.study.delete();
                self.tell(ReviewText::Deleted, context);
            }
            Command::StepBack if self.study.undo() => {}
            Command::StepBack | Command::Erase => self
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

    pub(super) fn take_answer(&mut self, answer: Event, context: &mut Context) {
        match answer {
            Event::Entered(Command::Comment, text) => self.study.set_comment(&text),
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
