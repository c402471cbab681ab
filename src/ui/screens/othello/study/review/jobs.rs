//! What a review has done elsewhere: reading the player's files, judging, and saving.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Review;
use crate::engine::othello::{Effort, MoveReview};
use crate::game_core::othello::Game;
use crate::store::records::today;
use crate::store::{Store, StoreError};
use crate::study::Study;
use crate::study::repertoire::Repertoire;
use crate::ui::framework::context::Context;
use crate::ui::framework::job::Task;

/// When a game of this program's was played.
#[derive(Clone, Copy)]
pub enum Day {
    Today,
    Of(Timestamp),
}

/// Saving waits for the library to say whether it has the game already, unless the player leaves.
pub enum Loading {
    Due(Option<Day>),
    Begun(Task<Files>),
    Done,
}

/// What the player's files have to say about a game.
pub struct Files {
    found: Result<Study, StoreError>,
    repertoire: Result<Repertoire, StoreError>,
    listed_plies: Result<usize, StoreError>,
    date: Option<String>,
}

/// One pass of the engine over the game. Its last reply is `None`.
pub struct Pass {
    game: Game,
    effort: Effort,
    task: Task<Option<MoveReview>>,
}

impl Files {
    fn read(store: &Store, study: Study, day: Option<Day>) -> Files {
        let date = day.map(|day| match day {
            Day::Today => today(),
            Day::Of(time) => time.to_zoned(TimeZone::system()).date(),
        });
        Files {
            repertoire: store.read(),
            listed_plies: (store.opening_list())
                .map(|list| list.map_or(0, |list| list.dealt_plies(study.game()))),
            found: store.find_study(study),
            date: date.map(|date| date.to_string()),
        }
    }
}

impl Review {
    fn take_files(&mut self, files: Files, context: &mut Context) {
        let mut warn = |problem: StoreError| context.warn(problem);
        if let Some(date) = files.date {
            self.study.date_if_unknown(date);
        }
        self.study
            .note_listed_opening(files.listed_plies.map_err(&mut warn).unwrap_or(0));
        self.repertoire = files.repertoire.map_err(&mut warn).unwrap_or_default();
        if let Ok(found) = files.found.map_err(&mut warn) {
            self.study.resume(found);
        }
        self.loading = Loading::Done;
    }

    pub(super) fn take_replies(&mut self, context: &mut Context) {
        let files = match &self.loading {
            Loading::Begun(task) => task.replies().next(),
            _ => None,
        };
        if let Some(files) = files {
            self.take_files(files, context);
        }
        for reply in self.pass.iter().flat_map(|pass| pass.task.replies()) {
            match reply {
                Some(verdict) => self.study.note(verdict),
                None => self.study.finish_pass(),
            }
        }
    }

    /// Saves what is new, and keeps the one engine on whatever is wanted most.
    pub(super) fn ask_for_work(&mut self, is_leaving: bool, context: &mut Context) {
        match self.loading {
            Loading::Due(day) => {
                let study = self.study.clone();
                let task = context
                    .think(move |worker| worker.reply(Files::read(worker.store(), study, day)));
                self.loading = Loading::Begun(task);
                return;
            }
            Loading::Begun(_) => {
                if is_leaving && let Some(study) = self.study.take_unsaved() {
                    context.write(move |store| store.save_study(study));
                }
                return;
            }
            Loading::Done => {}
        }
        // A pass that is cut short has still found something.
        if is_leaving && self.study.is_kept() && self.pass.is_some() {
            self.study.keep();
        }
        if let Some(study) = self.study.take_unsaved() {
            context.write(move |store| store.save_study(study));
        }

        let (judged, all) = self.study.progress();
        let position = self.study.position();
        self.advisor.shows_values = self.wants_values || !self.study.is_in_game();
        let valued = (judged == all && !is_leaving).then_some(position);
        self.advisor.follow(valued, context);
        if let Some(values) = self.advisor.values() {
            self.study.note_values(values);
        }
        // Once there are values their job has the engine, and a pass only queues behind it.
        let awaits_values = valued.is_some()
            && self.advisor.shows_values
            && !position.legal_moves().is_empty()
            && self.advisor.values().is_none();
        let due = self
            .study
            .due_pass()
            .filter(|_| !is_leaving && !awaits_values);
        let game = self.study.game();
        self.pass
            .take_if(|pass| Some(pass.effort) != due || pass.game != *game);
        if let (None, Some(effort)) = (&self.pass, due) {
            let (judged, mut verdicts) = (game.clone(), self.study.verdicts().clone());
            let task = context.think(move |worker| {
                let reply = |verdict: &MoveReview| worker.reply(Some(verdict.clone()));
                (worker.engine()).review(&judged, effort, &mut verdicts, &worker.stop, reply);
                if !worker.stop.is_raised() {
                    worker.reply(None);
                }
            });
            let game = game.clone();
            self.pass = Some(Pass { game, effort, task });
        }
    }
}
