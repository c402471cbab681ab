//! A screen's view of the player's progress, kept in step with the disk.

use super::numeron;
use crate::engine::othello::coach::Idea;
use crate::learn::path::{Activity, GameKind, Progress, Stars, Step};
use crate::store::StoreError;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Event;
use crate::ui::framework::job::Pending;
use crate::ui::screens::othello::{Play, learn};

#[derive(Default)]
pub struct ProgressTracker {
    progress: Progress,
    has_loaded: bool,
    loading: Option<Pending<Result<Progress, StoreError>>>,
}

impl ProgressTracker {
    /// Starts from what another screen has read, so that the first frame is right.
    pub fn knowing(progress: &Progress) -> ProgressTracker {
        ProgressTracker {
            progress: progress.clone(),
            has_loaded: true,
            loading: None,
        }
    }

    /// Reads the file whenever the screen comes to the top. Says whether it has just been read.
    pub fn update(&mut self, event: &Event, context: &mut Context) -> bool {
        match event {
            Event::Shown => self.load(context),
            Event::Replied => {
                let Some(read) = self.loading.as_mut().and_then(Pending::take) else {
                    return false;
                };
                self.loading = None;
                self.has_loaded = true;
                match read {
                    Ok(progress) => self.progress = progress,
                    Err(error) => context.warn(error),
                }
                return true;
            }
            _ => {}
        }
        false
    }

    pub fn load(&mut self, context: &mut Context) {
        let reading = context.think(|worker| worker.reply(worker.store().read()));
        self.loading = Some(reading.into());
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Makes a change here and on the disk.
    pub fn change(
        &mut self,
        context: &mut Context,
        change: impl Fn(&mut Progress) + Send + 'static,
    ) {
        change(&mut self.progress);
        context.write(move |store| store.update(change));
        // A reading that is under way would bring the old state back.
        if self.loading.is_some() {
            self.load(context);
        }
    }

    pub fn earn_star(&mut self, id: &str, context: &mut Context) {
        let id = id.to_owned();
        self.change(context, move |progress| progress.earn_star(&id));
    }

    pub fn postpone(&mut self, id: &str, context: &mut Context) {
        let id = id.to_owned();
        self.change(context, move |progress| progress.postpone(&id));
    }

    pub fn note_missed(&mut self, themes: &[Idea], context: &mut Context) {
        let themes = themes.to_vec();
        self.change(context, move |progress| progress.note_missed(&themes));
    }

    pub fn stars(&self, game: GameKind) -> Stars {
        self.progress.stars(game)
    }

    /// `None` until the file is read, and once every star is earned.
    pub fn next(&self, game: GameKind) -> Option<Step> {
        self.has_loaded.then(|| self.progress.next_step(game))?
    }

    /// The same for the game that was last worked on.
    pub fn suggestion(&self) -> Option<Step> {
        self.has_loaded.then(|| self.progress.suggestion())?
    }

    /// The screen on which a step is done.
    pub fn screen(&self, step: &Step, context: &mut Context) -> Box<dyn Screen> {
        match (&step.activity, step.game) {
            (Activity::OthelloGame(setup), _) => {
                Box::new(Play::coached(setup.start(context.seed())))
            }
            (&Activity::NumeronGame(setup), _) => numeron::game(setup, context),
            (_, GameKind::Numeron) => numeron::exercises(step, &self.progress, context),
            (_, GameKind::Othello) => learn::exercises(step, &self.progress),
        }
    }
}
