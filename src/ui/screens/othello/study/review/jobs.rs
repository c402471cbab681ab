//! What a review has done elsewhere: reading the player's files, judging, and saving.

use super::Review;
use crate::engine::othello::{Engine, MoveReview};
use crate::store::archive::Filter;
use crate::store::records::today;
use crate::store::{Store, StoreError};
use crate::study::Study;
use crate::study::repertoire::Repertoire;
use crate::ui::framework::context::Context;
use crate::ui::framework::job::{Running, Worker};

/// What the player's files have to say about a game.
struct Files {
    found: Result<Study, StoreError>,
    repertoire: Result<Repertoire, StoreError>,
    listed_plies: Result<usize, StoreError>,
    today: String,
}

impl Files {
    fn read(store: &Store, study: Study) -> Files {
        Files {
            repertoire: store.read(),
            listed_plies: (store.opening_list())
                .map(|list| list.map_or(0, |list| list.dealt_plies(study.game()))),
            found: store.find_study(study),
            today: today().to_string(),
        }
    }
}

impl Review {
    fn take_files(&mut self, files: Files, context: &mut Context) {
        let mut warn = |problem: StoreError| context.warn(problem);
        self.study.date_if_own(files.today);
        let listed_plies = files.listed_plies.map_err(&mut warn).unwrap_or(0);
        self.study.note_listed_opening(listed_plies);
        self.repertoire = files.repertoire.map_err(&mut warn).unwrap_or_default();
        if let (Ok(found), None) = (files.found.map_err(&mut warn), &self.sheet) {
            self.study.resume(found);
        }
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

    /// Starts reading the player's files, and the archive unless that is at hand.
    fn load(&mut self, context: &mut Context) {
        let at_hand = context.preferences.archive.clone();
        let archive = |it: &Worker<()>| it.store().bookmarked_archive(&it.stop);
        self.bookmarked = context.load(move |worker| at_hand.or_else(|| archive(worker)));
        self.own_games = context.load(|worker| worker.store().own_games(&worker.stop));
        self.study.begin_afresh_if_blank(context.seed().value);
        let study = self.study.clone();
        let read = move |it: &Worker<_>| it.reply(Files::read(it.store(), study));
        self.loading = Some(context.start(read, Review::take_files));
        self.advisor.shows_values = true;
    }

    /// Looks the position up again when it has changed, or when more has been read.
    fn follow_the_board(&mut self, context: &mut Context) {
        let (bookmarked, own) = (self.bookmarked.get(), self.own_games.get());
        let position = self.study.position();
        let key = (position, [bookmarked.is_some(), own.is_some()]);
        if self.surveyed.replace(key) != Some(key) {
            let archive = &mut context.preferences.archive;
            *archive = archive.take().or_else(|| bookmarked?.clone());
            let surveys = [
                (archive.as_ref()).map(|it| it.archive.survey(position, &it.filter)),
                own.map(|it| it.survey(position, &Filter::default())),
            ];
            self.surveys = surveys.map(Option::unwrap_or_default);
            (self.archive, self.table.chosen) = (archive.clone(), Some(0));
            self.words = Default::default();
        }
    }

    /// Saves what is new, and keeps the engine on the position and the game that are there now.
    pub(super) fn ask_for_work(&mut self, is_leaving: bool, context: &mut Context) {
        if self.loading.is_none() {
            self.load(context);
        }
        self.follow_the_board(context);
        // Saving waits for the library to say whether it has the game already, unless the player leaves.
        if self.loading.as_ref().is_some_and(Running::is_waiting) && !is_leaving {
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
