//! What a review's keys do.

use super::{Review, export};
use crate::game_core::othello::Color;
use crate::notation::othello::transcript;
use crate::text::othello::OthelloText;
use crate::text::othello::review::ReviewText;
use crate::text::othello::study::StudyText::*;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::{Confirmation, Note, Prompt};
use crate::ui::screens::othello::play_on;
use crate::ui::screens::othello::study::archive::ArchiveShelf;
use crate::ui::screens::othello::study::editor::Editor;
use crate::ui::screens::othello::study::form::{GameForm, Labels, SIDES};
use crate::ui::screens::othello::study::repertoire;
use crate::ui::widgets::cycled;
use crate::ui::widgets::field::Field;

const PANES: [Pane; 4] = [Pane::Moves, Pane::Board, Pane::Main, Pane::Words];
const LONGEST_COMMENT: usize = 2000;

static NAMING: Labels = Labels {
    title: ThisGame,
    texts: [Black, White, Tournament, Date],
    side: [IWas, NeitherSide],
};

impl Review {
    pub(super) fn command(&mut self, command: Command, context: &mut Context) {
        let shown = self.study.line_shown();
        let has_comment = self.study.comment(self.study.shown()).is_some();
        let panes = PANES.into_iter().take(if has_comment { 4 } else { 3 });
        match command {
            Command::Back => match self.study.branch() {
                Some(branch) => {
                    self.study.show_in_game(branch.min(self.study.shown()));
                    self.focus = Pane::Moves;
                }
                None => context.close(),
            },
            Command::NextPane => self.focus = cycled(panes, self.focus, 1),
            Command::PreviousPane => self.focus = cycled(panes, self.focus, -1),
            Command::NextMistake => {
                self.focus = Pane::Moves;
                if !self.study.show_next_mistake(self.mistakes_of) {
                    context.tell(ReviewText::NoMistakes);
                }
            }
            Command::MistakeSide => {
                self.mistakes_of = cycled(SIDES, self.mistakes_of, 1);
                let text = self
                    .mistakes_of
                    .map(|color| ReviewText::MistakesOf { color });
                context.tell(text.unwrap_or(ReviewText::MistakesOfBoth));
            }
            Command::Decided => match (self.study.decision(), self.study.slipped_from()) {
                (Some(decision), _) => self.study.show_in_game(decision.ply + 1),
                (None, Some(color)) => context.tell(ReviewText::Slipped { color }),
                (None, None) => context.tell(ReviewText::NotDecided),
            },
            Command::BestLine | Command::PlayOn if shown.position().is_over() => {
                context.tell(OthelloText::GameOver)
            }
            Command::BestLine => {
                self.focus = Pane::Moves;
                self.play_best_line(context);
            }
            Command::Values => self.hides_values ^= true,
            Command::Games => match self.archive.clone() {
                Some(archive) => context.open(ArchiveShelf::at(archive, shown)),
                None => context.tell(NoArchive),
            },
            Command::Deepen => {
                let text = self.study.deepen().map(|effort| ReviewText::WillDeepen {
                    depth: effort.depth,
                    empties: effort.exact_empties,
                });
                context.tell(text.unwrap_or(ReviewText::AllExact));
            }
            Command::Dealt if !self.study.is_in_game() => {}
            Command::Dealt if self.study.dealt() == self.study.shown() => {
                self.study.set_dealt(0);
                context.tell(ReviewText::NoneDealt);
            }
            Command::Dealt => {
                self.study.set_dealt(self.study.shown());
                let number = shown.squares().count();
                context.tell(ReviewText::DealtUpTo { number });
            }
            Command::Keep => {
                self.study.keep();
                context.tell(ReviewText::IsKept);
            }
            Command::Mine => {
                let texts = (self.study.details().texts()).map(|it| it.clone().unwrap_or_default());
                context.open(GameForm::new(&NAMING, texts, self.study.mine()));
            }
            Command::Export => export::ask_for_kind(context),
            Command::Comment => {
                let field = Field::new(&self.comment_in_one_line(), LONGEST_COMMENT);
                let question = context.say(ReviewText::AskComment);
                context.open(Prompt::new(question, command, field));
            }
            Command::Promote if self.study.branch().is_some() => {
                self.study.promote();
                context.tell(ReviewText::Promoted);
            }
            Command::Delete if self.study.shown() == 0 => {}
            Command::Delete if self.study.is_in_game() => {
                let question = context.say(ReviewText::DeleteFromGame);
                context.open(Confirmation::new(question, command));
            }
            Command::Delete => self.take_answer(Event::Confirmed(command), context),
            Command::UndoChange if self.study.undo() => context.tell(ReviewText::Undone),
            Command::UndoChange => context.tell(ReviewText::NothingToUndo),
            Command::RedoChange => _ = self.study.redo(),
            Command::Erase => self
                .study
                .show(shown.latest_disc(usize::MAX).map_or(0, |(ply, _)| ply)),
            Command::AddLine => repertoire::ask_for_side(context),
            Command::PlayOn => context.open(play_on(shown, context)),
            Command::Edit => context.open(Box::new(Editor::new(shown.position()))),
            Command::Copy => Note::copy(transcript::write_for_copying(self.study.line()), context),
            _ => {}
        }
    }

    fn comment_in_one_line(&self) -> String {
        let comment = self.study.comment(self.study.shown());
        comment.unwrap_or_default().replace('\n', " ")
    }

    pub(super) fn take_answer(&mut self, answer: Event, context: &mut Context) {
        match answer {
            // The prompt has one line, and must not flatten a comment that was only looked at.
            Event::Entered(Command::Comment, text) if text != self.comment_in_one_line() => {
                self.study.set_comment(&text)
            }
            Event::Confirmed(Command::Delete) => {
                self.study.delete();
                context.tell(ReviewText::Deleted);
            }
            Event::Filled(texts, mine) => {
                let mut details = self.study.details().clone();
                for (field, text) in details.texts_mut().into_iter().zip(texts) {
                    *field = Some(text).filter(|it| !it.is_empty());
                }
                self.study.describe(details);
                self.study.set_mine(mine);
                context.tell(mine.map_or(ReviewText::IsKept, |_| ReviewText::CountsAsYours));
            }
            Event::Picked(Command::Export, row) => self.export(row, context),
            Event::Picked(Command::Copy, 0) => Note::copy(self.exported.clone(), context),
            Event::Picked(Command::Copy, _) => export::ask_for_name(&self.export_name, context),
            Event::Entered(Command::Export, name) => {
                let text = std::mem::take(&mut self.exported);
                self.exporting = export::save::<Review>(name, |_, _| text, context);
            }
            Event::Picked(Command::AddLine, row) => {
                let line = self.study.line_shown();
                self.repertoire.add(Color::BOTH[row], &line);
                repertoire::add(row, line, context);
            }
            _ => {}
        }
    }
}
