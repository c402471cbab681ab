//! Many games in a list, beside a board that shows what they played in each position.

mod draw;
mod filter;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::{Review, repertoire};
use crate::game_core::othello::{Game, Square};
use crate::store::archive::{Archive, Filter, Survey};
use crate::text::keys::KeyLabel;
use crate::text::othello::refusal;
use crate::text::othello::study::StudyText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::job::Pending;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Note;
use crate::ui::screens::othello::advisor::Advisor;
use crate::ui::screens::othello::learn;
use crate::ui::widgets::cycled;
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::othello::cursor::{Cursor, Pointing};
use filter::FilterLayer;

const PANES: [Pane; 3] = [Pane::Main, Pane::Board, Pane::Moves];

pub struct Browser {
    archive: Arc<Archive>,
    /// The moves that lead to the position on the board.
    line: Game,
    cursor: Cursor,
    /// Shared with the layer in which it is typed.
    filter: Rc<RefCell<Filter>>,
    advisor: Advisor,
    has_puzzles: bool,
    /// The last answer stays in view until the next has come, so that nothing flickers.
    survey: Survey,
    surveying: Option<Pending<Survey>>,
    games: Selection,
    continuations: Selection,
    focus: Pane,
    notice: Option<Notice>,
}

impl Browser {
    pub fn new(archive: Archive) -> Browser {
        let mut advisor = Advisor::default();
        advisor.shows_values = true;
        Browser {
            has_puzzles: archive.has_puzzles(),
            archive: archive.into(),
            line: Game::default(),
            cursor: Cursor::default(),
            filter: Rc::default(),
            advisor,
            survey: Survey::default(),
            surveying: None,
            games: Selection::choosing(0),
            continuations: Selection::choosing(0),
            focus: Pane::Main,
            notice: None,
        }
    }

    fn look_up(&mut self, context: &mut Context) {
        let (archive, position) = (self.archive.clone(), self.line.position());
        let filter = self.filter.borrow().clone();
        let task = context.think(move |worker| worker.reply(archive.survey(position, &filter)));
        self.surveying = Some(task.into());
        self.games = Selection::choosing(0);
        self.continuations = Selection::choosing(0);
    }

    fn play(&mut self, square: Square, context: &mut Context) {
        match self.line.place(square) {
            Ok(()) => {
                self.line.pass_if_forced();
                self.look_up(context);
            }
            Err(why) => self.notice = Some(Notice::bad(context.say(refusal(why, square)))),
        }
    }

    fn chosen_game(&self) -> Option<usize> {
        self.survey.games.get(self.games.chosen?).copied()
    }

    fn open_game(&self, context: &mut Context) {
        if let Some(record) = self
            .chosen_game()
            .and_then(|index| self.archive.record(index))
        {
            let review = Review::new(record);
            context.open(Box::new(match self.line.plies() {
                [] => review,
                _ => review.at(self.line.position()),
            }));
        }
    }

    fn play_continuation(&mut self, context: &mut Context) {
        let chosen = (self.continuations.chosen).and_then(|row| self.survey.continuations.get(row));
        if let Some(continuation) = chosen {
            self.play(continuation.square, context);
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Back if self.focus == Pane::Main => context.close(),
            Command::Back => self.focus = Pane::Main,
            Command::NextPane => self.focus = cycled(PANES, self.focus, 1),
            Command::PreviousPane => self.focus = cycled(PANES, self.focus, -1),
            Command::Filter => {
                self.focus = Pane::Main;
                context.open(FilterLayer::new(self.filter.clone()));
            }
            Command::AddLine => repertoire::ask_for_side(context),
            Command::Puzzles => {
                if let Some(problems) = learn::problems(self.archive.puzzles()) {
                    context.open(problems);
                }
            }
            Command::Values => self.advisor.shows_values ^= true,
            Command::Review => self.open_game(context),
            Command::StepBack => {
                let disc = self.line.latest_disc(usize::MAX);
                self.line = self.line.up_to(disc.map_or(0, |(ply, _)| ply));
                self.look_up(context);
            }
            Command::Problems => {
                let lines: Vec<String> = self
                    .archive
                    .problems()
                    .iter()
                    .map(|problem| context.say(problem))
                    .collect();
                context.open(Note::new(
                    context.say(StudyText::Problems),
                    lines.join("\n"),
                ));
            }
            _ => {}
        }
    }

    /// Lets the two lists have the event if it is theirs, and says whether it was.
    fn use_lists(&mut self, event: &Event, context: &mut Context) -> bool {
        let pane = match *event {
            Event::Wheel(pane, _) | Event::Click(Target::Row(pane, _)) => pane,
            Event::Command(Command::PageUp | Command::PageDown | Command::Home | Command::End) => {
                Pane::Main
            }
            Event::Command(Command::Up | Command::Down | Command::Confirm) => self.focus,
            _ => return false,
        };
        let is_enter = *event == Event::Command(Command::Confirm);
        match (pane, event) {
            (Pane::Main, &Event::Click(Target::Row(_, row))) if self.games.chosen == Some(row) => {
                self.open_game(context)
            }
            (Pane::Main, _) if is_enter => self.open_game(context),
            (Pane::Main, _) => _ = self.games.update(event, pane, self.survey.games.len()),
            (Pane::Moves, _) => {
                self.continuations
                    .update(event, pane, self.survey.continuations.len());
                if is_enter || matches!(event, Event::Click(_)) {
                    self.play_continuation(context);
                }
            }
            _ => return false,
        }
        if matches!(event, Event::Click(_)) {
            self.focus = pane;
        }
        true
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if self.use_lists(&event, context) {
            return;
        }
        match (self.cursor.update(&event), event) {
            (Some(Pointing::Chose(square)), _) => self.play(square, context),
            (Some(Pointing::Moved), Event::Char(_)) => self.focus = Pane::Board,
            (None, Event::Command(command)) => self.command(command, context),
            (None, Event::Click(Target::Pane(pane))) if PANES.contains(&pane) => self.focus = pane,
            (None, Event::Confirmed(Command::Filter)) => self.look_up(context),
            (None, Event::Picked(Command::AddLine, row)) => {
                self.notice = Some(repertoire::add(row, self.line.clone(), context))
            }
            (None, Event::Paste(text)) => super::open_paste(&text, context),
            _ => {}
        }
    }
}

impl Screen for Browser {
    fn update(&mut self, event: Event, context: &mut Context) {
        if event.is_deliberate() {
            self.notice = None;
        }
        self.handle(event, context);
        match &mut self.surveying {
            None => self.look_up(context),
            Some(surveying) => {
                if let Some(survey) = surveying.take() {
                    self.survey = survey;
                }
            }
        }
        let is_wanted = !context.is_leaving() && !self.survey.continuations.is_empty();
        (self.advisor).follow(is_wanted.then(|| self.line.position()), context);
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        self.draw_all(frame);
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        let problems = (self.archive.problem_count() > 0).then_some(Problems);
        let usual = [
            Confirm, Filter, StepBack, NextPane, Back, Arrows, Values, AddLine, Review, Rotate,
        ];
        let puzzles = self.has_puzzles.then_some(Puzzles);
        puzzles.into_iter().chain(usual).chain(problems).collect()
    }

    fn confirm_label(&self) -> KeyLabel {
        if self.focus == Pane::Main {
            KeyLabel::Confirm
        } else {
            KeyLabel::Play
        }
    }

    fn rules(&self, language: Language) -> String {
        StudyText::ArchiveRules.say(language)
    }
}
