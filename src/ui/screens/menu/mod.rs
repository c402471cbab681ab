//! The title menu: both games side by side, and one suggested next step.

mod draw;
mod entries;

use super::players::Editor;
use super::{othello, path, remote};
use crate::game_core::othello::Color;
use crate::learn::path::{GameKind, Progress};
use crate::session::Session;
use crate::store::StoreError;
use crate::store::games::SavedGame;
use crate::store::records::today;
use crate::store::settings::Language;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, KeypadKey, Pane, Target};
use crate::ui::framework::job::{Later, Running, Worker};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::room::Room;
use crate::ui::widgets::cycled;
use entries::MenuEntry;

/// What the saved games say.
struct Found {
    unfinished: Option<SavedGame>,
    /// Another running copy may have added to it.
    progress: Progress,
    /// The first bad file met on the way to it.
    problem: Option<StoreError>,
}

/// A game in which only the CPU has moved is not worth coming back to.
fn is_under_way(game: &SavedGame) -> bool {
    let is_untouched = matches!(&game.session, Session::Othello(session)
        if session.game().plies().len() == 1 && session.seating().cpu_opponent() == Some(Color::Black));
    game.can_go_on() && !is_untouched
}

pub struct Menu {
    cursor: MenuEntry,
    unfinished: Option<SavedGame>,
    /// Of daily games, in days.
    streak: Later<usize>,
    search: Running,
    /// Stars and faces wait for the second frame, since their data takes time to read.
    has_searched: bool,
    has_warned: bool,
}

impl Menu {
    /// `latest` lets the very first frame offer Continue, before the folder has been searched.
    pub fn new(latest: Option<SavedGame>) -> Menu {
        Menu {
            cursor: MenuEntry::Suggestion,
            unfinished: latest.filter(is_under_way),
            streak: Later::default(),
            search: Running::default(),
            has_searched: false,
            has_warned: false,
        }
    }

    fn suggested_screen(&mut self, context: &mut Context) -> Option<Box<dyn Screen>> {
        let Some(game) = self.unfinished.take() else {
            if context.preferences.progress.is_new() {
                return Some(Editor::welcoming(context.preferences.player()));
            }
            let step = context.preferences.progress.suggestion();
            return Some(path::screen(&step, context));
        };
        Some(match game.session {
            Session::Remote(session) => Box::new(remote::Resume::new(*session, game.slot)),
            session => super::play(session, game.slot),
        })
    }

    fn open(&mut self, entry: MenuEntry, context: &mut Context) {
        let Some(screen) = entry
            .screen(context)
            .or_else(|| self.suggested_screen(context))
        else {
            return;
        };
        // Whatever was found may be out of date by the time that the menu is back.
        self.unfinished = None;
        self.search.stop();
        self.cursor = match entry {
            MenuEntry::Play(_) | MenuEntry::Players => MenuEntry::Suggestion,
            entry => entry,
        };
        context.open(screen);
    }

    fn search(&mut self, context: &mut Context) {
        let search = |worker: &Worker<Found>| {
            let store = worker.store();
            let progress = store.progress();
            // Reading the lessons takes a while, and is better done here than in the next frame.
            _ = GameKind::BOTH.map(GameKind::path);
            let mut problem = progress.as_ref().err().cloned();
            let games = store.games().take_while(|_| !worker.stop.is_raised());
            let mut readable = games
                .filter_map(|game| game.map_err(|error| _ = problem.get_or_insert(error)).ok());
            let unfinished = readable.find(is_under_way);
            // A few more are read, so that a bad file among the recent ones is named at once.
            readable.take(20).for_each(drop);
            worker.reply(Found {
                unfinished,
                progress: progress.unwrap_or_default(),
                problem,
            });
        };
        self.search = context.start(search, Menu::take_found);
    }

    fn take_found(&mut self, found: Found, context: &mut Context) {
        self.unfinished = found.unfinished;
        self.has_searched = true;
        context.preferences.progress = found.progress;
        // A streak may reach back to any file, so it is counted last.
        self.streak = context.load(|worker| {
            let daily = worker.store().daily(today());
            daily.map_or(0, |daily| daily.record.streak.current)
        });
        if let Some(problem) = found.problem.filter(|_| !self.has_warned) {
            self.has_warned = true;
            context.warn(problem);
        }
    }
}

impl Screen for Menu {
    fn update(&mut self, event: Event, context: &mut Context) {
        let opened = match event {
            Event::Command(Command::Confirm) => Some(self.cursor),
            Event::Click(Target::Row(Pane::Main, index)) => MenuEntry::all().nth(index),
            _ => (event
                .numbered_row()
                .filter(|&row| row < MenuEntry::NUMBERED))
            .and_then(|row| MenuEntry::all().nth(row + 1)),
        };
        if let Some(entry) = opened {
            return self.open(entry, context);
        }
        match event {
            Event::Char('9') | Event::Click(Target::Keypad(KeypadKey::Char('9')))
                if context.language() == Language::Japanese =>
            {
                context.change_settings(|it| (it.young_reader, it.coach) = (true, true))
            }
            Event::Shown => self.search(context),
            Event::Paste(text) => othello::study::open_paste(&text, context),
            Event::Wheel(_, turn) => self.cursor = self.cursor.neighbour((0, turn as i8)),
            Event::Command(Command::NextPane) => {
                self.cursor = cycled(MenuEntry::all(), self.cursor, 1)
            }
            Event::Command(Command::PreviousPane) => {
                self.cursor = cycled(MenuEntry::all(), self.cursor, -1)
            }
            Event::Command(command) => {
                self.cursor = command
                    .arrow()
                    .map_or(self.cursor, |step| self.cursor.neighbour(step))
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        self.draw_menu(frame);
    }

    fn least_room(&self) -> Room {
        Room::Tiny
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Confirm]
    }
}
