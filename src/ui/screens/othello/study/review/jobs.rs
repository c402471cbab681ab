//! What a review has done elsewhere: reading the player's files, judging, and saving.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Review;
use super::next_moves::Known;
use crate::engine::othello::{Engine, MoveReview};
use crate::store::archive::{Archive, ArchiveView, Filter};
use crate::store::records::today;
use crate::store::{Store, StoreError};
use crate::study::Study;
use crate::study::repertoire::Repertoire;
use crate::ui::framework::context::Context;
use crate::ui::framework::job::Worker;

/// When a game of this program's was played.
#[derive(Clone, Copy)]
pub enum Day {
    Today,
    Of(Timestamp),
}

/// What the player's files have to say about a game.
struct Files {
    found: Result<Study, StoreError>,
    repertoire: Result<Repertoire, StoreError>,
    listed_plies: Result<usize, StoreError>,
    date: Option<String>,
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
        if let (Ok(found), None) = (files.found.map_err(&mut warn), &self.sheet) {
            self.study.resume(found);
        }
        self.known = None;
        self.ask_for_work(false, context);
    }

    /// `None` ends a pass.
    fn take_verdict(&mut self, verdict: Option<MoveReview>, context: &mut Context) {
        match verdict {
            Some(verdict) => self.study.note(verdict),
            None => self.study.finish_pass(),
        }
        self.ask_for_work(false, context);
    }

    /// The archive is the bookmarked one as it is filtered now, unless the game came from a paste of several.
    pub(super) fn follow_bookmark(&mut self, context: &mut Context) {
        if self
            .archive
            .as_ref()
            .is_none_or(|it| it.bookmark().is_some())
        {
            (self.archive, self.known) = (context.preferences.archive.clone(), None);
        }
        if self.archive.is_none() && self.loading.is_none() {
            let read =
                |worker: &Worker<_>| worker.reply(worker.store().bookmarked_archive(&worker.stop));
            self.reading_archive = context.start(read, Review::take_archive);
        }
    }

    fn take_archive(&mut self, read: Option<ArchiveView>, context: &mut Context) {
        context.preferences.archive = context.preferences.archive.take().or(read);
        self.follow_bookmark(context);
        self.look_up();
    }

    fn take_own_games(&mut self, games: Archive, _: &mut Context) {
        (self.own_games, self.known) = (games, None);
        self.look_up();
    }

    fn look_up(&mut self) {
        let position = self.study.position();
        if self
            .known
            .as_ref()
            .is_none_or(|known| known.position != position)
        {
            let played = self
                .archive
                .as_ref()
                .map(|view| view.survey(position).continuations);
            self.known = Some(Known {
                position,
                repertoire: self.repertoire.moves(position.turn(), position),
                played: [
                    played.unwrap_or_default(),
                    self.own_games
                        .survey(position, &Filter::default())
                        .continuations,
                ],
            });
            self.next_moves.chosen = Some(0);
        }
    }

    /// Saves what is new, and keeps the engine on the position and the game that are there now.
    pub(super) fn ask_for_work(&mut self, is_leaving: bool, context: &mut Context) {
        self.look_up();
        let loading = self.loading.get_or_insert_with(|| {
            let read = |worker: &Worker<_>| worker.reply(worker.store().own_games(&worker.stop));
            self.reading_own_games = context.start(read, Review::take_own_games);
            self.study.begin_afresh_if_blank(context.seed().value);
            let (study, day) = (self.study.clone(), self.day);
            context.start(
                move |worker| worker.reply(Files::read(worker.store(), study, day)),
                Review::take_files,
            )
        });
        // Saving waits for the library to say whether it has the game already, unless the player leaves.
        if loading.is_waiting() && !is_leaving {
            return;
        }
        // A pass that is cut short has still found something.
        if is_leaving && self.study.is_kept() && self.pass.is_some() {
            self.study.keep();
        }
        if let Some(study) = self.study.take_unsaved().filter(|_| self.sheet.is_none()) {
            context.write(move |store| store.save_study(study));
        }

        let (judged, all) = self.study.progress();
        let valued = (judged == all && !is_leaving).then(|| self.study.position());
        self.advisor
            .follow(valued, context, |review: &mut Self| &mut review.advisor);
        let due = self.study.due_pass().filter(|_| !is_leaving);
        let wanted = due.map(|effort| (self.study.game().clone(), effort));
        self.pass
            .take_if(|(task, _)| Some(&*task) != wanted.as_ref());
        if let (None, Some((game, effort))) = (&self.pass, wanted) {
            let (judged, mut verdicts) = (game.clone(), self.study.verdicts().clone());
            let work = move |worker: &Worker<_>| {
                let reply = |verdict: &MoveReview| worker.reply(Some(verdict.clone()));
                // A review has its own tables, so it does not wait for the values on the board.
                Engine::on_every_core().review(&judged, effort, &mut verdicts, &worker.stop, reply);
                if !worker.stop.is_raised() {
                    worker.reply(None);
                }
            };
            self.pass = Some(((game, effort), context.start(work, Review::take_verdict)));
        }
    }
}
