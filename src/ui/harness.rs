//! Drives the application in tests, with no terminal. Jobs run to their end before a call returns,
//! except those on the network, which never start.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::screens::menu::Menu;
use super::{App, Capabilities, ColorDepth, Effect, Glyphs, Input, Job, JobResources, Preferences};
use super::{Screen, screens};
use crate::engine::othello::Engine;
use crate::session::Session;
use crate::store::Store;
use crate::store::games::Slot;
use crate::store::settings::{Language, Settings};
use crate::testing::is_hard_kanji;
use crate::ui::framework::art::{Graphics, Protocol};
use crate::ui::framework::event::Target;
use crate::ui::framework::testing::{find, text_of};

pub struct Harness {
    pub app: App,
    resources: Arc<JobResources>,
    pub buffer: Buffer,
    /// Each tick moves it on.
    now: Instant,
    /// While this is set, jobs pile up in `jobs` instead of running at once.
    pub holds_jobs: bool,
    pub jobs: Vec<Job>,
    /// Stops any job at this look at its stop flag, as if the person had moved on. Zero never does.
    pub budget: u64,
    pub copied: Option<String>,
    pub has_quit: bool,
    /// Where the list of files to open begins.
    pub folder: PathBuf,
    _home: tempfile::TempDir,
}

impl Harness {
    /// The menu, or `screen` on top of it, at 80x24.
    pub fn with(screen: Option<Box<dyn Screen>>, settings: Settings) -> Harness {
        let home = tempfile::tempdir().unwrap();
        // Deep enough that random keys in the list of files never climb out of it.
        let folder = home.path().join("deep/".repeat(20));
        std::fs::create_dir_all(&folder).unwrap();
        let preferences = Preferences {
            folder: folder.clone(),
            archive: None,
            settings,
            choices: Default::default(),
            progress: Default::default(),
            players: vec![Default::default()],
            current: Default::default(),
            locale: Language::English,
        };
        let now = Instant::now();
        let mut harness = Harness {
            app: App::new(
                Box::new(Menu::new(None)),
                screen,
                preferences,
                Capabilities {
                    depth: ColorDepth::True,
                    glyphs: Glyphs::All,
                },
                now,
                1,
            ),
            now,
            resources: JobResources::new(Store::at(home.path()), Engine::new(1), || {}),
            buffer: Buffer::empty(Rect::new(0, 0, 80, 24)),
            holds_jobs: false,
            jobs: Vec::new(),
            budget: 0,
            copied: None,
            has_quit: false,
            folder,
            _home: home,
        };
        harness.settle();
        harness
    }

    pub fn menu() -> Harness {
        Harness::with(None, Settings::default())
    }

    /// The menu in each language, with that language's code.
    pub fn menus() -> [(Harness, &'static str); 2] {
        [(Language::English, "en"), (Language::Japanese, "ja")].map(|(language, code)| {
            let settings = Settings {
                language: Some(language),
                ..Settings::default()
            };
            (Harness::with(None, settings), code)
        })
    }

    /// The menu, or `screen` on top of it, for a young reader of Japanese.
    pub fn for_young_reader(screen: Option<Box<dyn Screen>>) -> Harness {
        let settings = Settings {
            language: Some(Language::Japanese),
            young_reader: true,
            ..Settings::default()
        };
        Harness::with(screen, settings)
    }

    pub fn playing(session: Session) -> Harness {
        Harness::with(
            Some(screens::play(session, Slot::default())),
            Settings::default(),
        )
    }

    pub fn store(&self) -> &Store {
        &self.resources.store
    }

    /// The game that was saved last.
    pub fn saved(&self) -> Session {
        self.store()
            .latest_game()
            .expect("a game has been saved")
            .session
    }

    /// Carries out effects until none are left, and draws.
    pub fn settle(&mut self) -> &mut Self {
        loop {
            while let Some(effect) = self.app.next_effect() {
                match effect {
                    Effect::Think(job) => self.jobs.push(job),
                    Effect::Write(writing) => {
                        writing(&self.resources.store).unwrap_or_else(|error| self.app.fail(error))
                    }
                    Effect::Copy(text) => self.copied = Some(text),
                    Effect::Quit => self.has_quit = true,
                    Effect::Connect(_) | Effect::Send(..) | Effect::Repaint | Effect::Suspend => {}
                }
            }
            if self.holds_jobs || self.jobs.is_empty() {
                break;
            }
            std::mem::take(&mut self.jobs)
                .into_iter()
                .for_each(|job| self.run(job));
            self.app.handle(Input::Replied, self.now);
        }
        self.buffer.reset();
        self.app.draw(&mut self.buffer);
        self
    }

    fn run(&self, job: Job) {
        job.stop.raise_at_look(self.budget);
        job.run(self.resources.clone());
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        if matches!(input, Input::Tick) {
            self.now += Duration::from_millis(50);
        }
        self.app.handle(input, self.now);
        self.settle()
    }

    /// Presses keys given as words: a key's name such as `Enter`, or else characters to type.
    pub fn keys(&mut self, script: &str) -> &mut Self {
        use KeyCode::*;
        for word in script.split_whitespace() {
            let named = [
                Enter, Esc, Tab, BackTab, Up, Down, Left, Right, Home, End, PageUp, PageDown,
                Backspace, Delete,
            ];
            let keys: Vec<KeyCode> = match named.into_iter().find(|key| format!("{key:?}") == word)
            {
                Some(key) => vec![key],
                None => word.chars().map(Char).collect(),
            };
            for key in keys {
                self.send(Input::Key(KeyEvent::from(key)));
            }
        }
        self
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Input::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }))
    }

    /// Clicks the last place on the screen that shows `text`.
    pub fn click(&mut self, text: &str) -> &mut Self {
        self.click_at(self.find(text))
    }

    pub fn click_at(&mut self, cell: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), cell)
    }

    pub fn find(&self, text: &str) -> (u16, u16) {
        find(&self.buffer, text).into()
    }

    /// Lets some time pass in one step, with the tick that a screen asked for by then.
    pub fn pass(&mut self, time: Duration) -> &mut Self {
        self.now += time;
        if self.app.wake_at().is_some_and(|due| due <= self.now) {
            self.app.handle(Input::Tick, self.now);
        }
        self.settle()
    }

    /// Lets time pass until nothing moves.
    pub fn wait(&mut self) -> &mut Self {
        for _ in 0..5000 {
            if !self.app.is_ticking() {
                return self;
            }
            self.send(Input::Tick);
        }
        panic!("the screen never comes to rest:\n{}", self.screen());
    }

    /// From now on the terminal shows pictures. Its cells are small, so that tests are quick.
    pub fn show_pictures(&mut self, protocol: Protocol) -> &mut Self {
        let cell = (4, 8).into();
        self.app.set_graphics(Some(Graphics { protocol, cell }));
        self.settle()
    }

    pub fn target_at(&self, at: ratatui::layout::Position) -> Option<Target> {
        self.app.targets.target_at(at)
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.send(Input::Resized(self.buffer.area.as_size()))
    }

    /// The characters on the screen.
    pub fn screen(&self) -> String {
        text_of(&self.buffer)
    }

    /// Fails if the screen has a kanji that a child in the first school year has not learnt.
    #[track_caller]
    pub fn suits_young_readers(&mut self) -> &mut Self {
        let screen = self.screen();
        let hard: String = screen
            .chars()
            .filter(|&letter| is_hard_kanji(letter))
            .collect();
        assert!(hard.is_empty(), "{hard} is too hard:\n{screen}");
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.screen().contains(text),
            "{text:?} is not on the screen:\n{}",
            self.screen()
        );
        self
    }

    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        assert!(
            !self.screen().contains(text),
            "{text:?} is on the screen:\n{}",
            self.screen()
        );
        self
    }
}
