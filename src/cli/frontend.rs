//! The flags that every command takes, and the step from them to a running game.

use std::time::Instant;
use std::{env, io};

use anyhow::{Result, anyhow, bail};
use clap::Args;

use super::complain;
use super::unsaved::{SavingInput, save_or_print};
use crate::plain::{self, Console};
use crate::runtime;
use crate::session::Session;
use crate::store::choices::Choices;
use crate::store::games::Slot;
use crate::store::players::at_keyboard;
use crate::store::settings::{Language, Pictures, ThemeName};
use crate::store::{Store, StoreError};
use crate::text::Say;
use crate::text::othello::study::StudyText;
use crate::text::plain::PlainText;
use crate::text::players::PlayersText;
use crate::text::saving::not_saved;
use crate::ui::screens::menu::Menu;
use crate::ui::screens::players::PlayersScreen;
use crate::ui::{App, Preferences, Screen, screens};

#[derive(Args)]
#[command(next_help_heading = "Display")]
pub struct Frontend {
    /// The language [default: from the settings, or the locale]
    #[arg(long, global = true, value_name = "LANG", ignore_case = true)]
    lang: Option<Language>,
    /// The colours [default: from the settings; mono under NO_COLOR]
    #[arg(long, global = true, value_name = "NAME", ignore_case = true)]
    theme: Option<ThemeName>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
    /// Real pictures where the terminal has them, or cells [default: from the settings]
    #[arg(long, global = true, value_name = "WHEN", ignore_case = true)]
    pictures: Option<Pictures>,
    /// Play in lines of text, for screen readers, slow links and scripts
    #[arg(long, global = true)]
    plain: bool,
    /// Whose games, stars and records to use [default: the player last chosen on screen]
    #[arg(long, global = true, value_name = "NAME", help_heading = "Players")]
    player: Option<String>,
}

impl Frontend {
    pub fn show_menu(&self) -> Result<()> {
        if self.plain {
            return self.run_plain(plain::show_menu);
        }
        runtime::require_terminal(false)?;
        self.run(None, None)
    }

    pub fn is_plain(&self) -> bool {
        self.plain
    }

    /// Starts a new game at once.
    pub fn play(&self, session: Session) -> Result<()> {
        if !self.plain {
            runtime::require_terminal(false)?;
        }
        let store = self.store()?;
        let people = at_keyboard(
            &store.players(),
            store.player_id(),
            &store.settings_or_defaults().0,
        );
        self.play_file(session.between(people), None)
    }

    /// Plays on from a file, which may have been standard input, and tells what was guessed about it.
    pub fn play_file(&self, session: Session, guess: Option<StudyText>) -> Result<()> {
        if self.plain {
            return self.run_plain(|console, _| {
                guess.inspect(|guess| complain(&console.text(guess)));
                plain::play(console, session)
            });
        }
        runtime::require_terminal(true)?;
        self.show(
            screens::play(session, Slot::default()),
            guess.as_ref().map(|guess| guess as _),
        )
    }

    /// Shows what a file holds, which only the full screen can do.
    pub fn show_file(&self, screen: Box<dyn Screen>) -> Result<()> {
        self.refuse_plain()?;
        runtime::require_terminal(true)?;
        self.show(screen, None)
    }

    /// Fails unless the full screen can be used, for what line mode cannot do.
    pub fn require_screen(&self) -> Result<()> {
        self.refuse_plain()?;
        runtime::require_terminal(false)
            .map_err(|_| anyhow!("this needs a terminal, and not a pipe"))
    }

    /// Runs full screen with the menu beneath `screen`, and a note above it.
    pub fn show(&self, screen: Box<dyn Screen>, note: Option<&dyn Say>) -> Result<()> {
        self.run(Some(screen), note)
    }

    fn refuse_plain(&self) -> Result<()> {
        if self.plain {
            return self.run_plain(|console, _| bail!(console.text(PlainText::NeedsTheScreen)));
        }
        Ok(())
    }

    /// Gives `play` line mode's end of the standard streams, and the rules last chosen for new games.
    fn run_plain(&self, play: impl FnOnce(Console, Choices) -> Result<()>) -> Result<()> {
        let store = self.store()?;
        let (preferences, problem) = self.preferences(&store);
        let language = preferences.language();
        let input = io::BufReader::new(SavingInput::new(store.clone(), language));
        let console = Console::new(
            input,
            io::stdout(),
            store.clone(),
            preferences.settings,
            language,
        );
        problem.inspect(|problem| complain(&console.text(problem)));
        let outcome = play(console, preferences.choices);
        save_or_print(&store, language).and(outcome)
    }

    fn run(&self, screen: Option<Box<dyn Screen>>, note: Option<&dyn Say>) -> Result<()> {
        let store = self.store()?;
        let (preferences, problem) = self.preferences(&store);
        // Where several people play, one of them would otherwise earn another's stars.
        let is_in_doubt = self.player.is_none() && preferences.players.len() > 1;
        let screen = screen.or_else(|| is_in_doubt.then(|| Box::<PlayersScreen>::default() as _));
        let menu = Box::new(Menu::new(
            screen.is_none().then(|| store.latest_game()).flatten(),
        ));
        let language = preferences.language();
        let mut app = App::new(
            menu,
            screen,
            preferences,
            runtime::capabilities(),
            Instant::now(),
            rand::random(),
        );
        note.into_iter().for_each(|note| app.warn(note));
        problem.into_iter().for_each(|problem| app.warn(problem));
        let outcome = runtime::run(app, store.clone());
        save_or_print(&store, language).and(outcome)
    }

    /// An unknown name fails every command alike, whether or not it would read that player's files.
    pub fn check_player(&self) -> Result<()> {
        self.player
            .as_ref()
            .map_or(Ok(()), |_| self.store().map(drop))
    }

    /// The files of the player who was asked for, or else of the one last chosen.
    pub fn store(&self) -> Result<Store> {
        let (config, data) = Store::usual_folders()?;
        let store = Store::open(config, data).map_err(|error| {
            anyhow!(not_saved(
                &error,
                self.lang.unwrap_or_else(Language::of_locale)
            ))
        })?;
        let Some(name) = &self.player else {
            return Ok(store);
        };
        let players = store.players();
        if let Some(player) = players.iter().find(|player| player.is_called(name)) {
            return Ok(store.of_player(player.id));
        }
        let (preferences, problem) = self.preferences(&store);
        let language = preferences.language();
        problem.inspect(|problem| complain(&problem.say(language)));
        let names: Vec<String> = players.iter().map(|player| player.say(language)).collect();
        let unknown = PlayersText::Unknown {
            name: name.clone(),
            players: names.join(", "),
        };
        bail!(unknown.say(language))
    }

    /// The user's files with the flags on top, and the first thing that was wrong with them.
    pub fn preferences(&self, store: &Store) -> (Preferences, Option<StoreError>) {
        let (mut settings, problem) = store.settings_or_defaults();
        let choices = store.read();
        let (players, unlisted) = store.players_and_problem();
        store.use_player();
        let problem = store
            .take_warning()
            .or(unlisted)
            .or(problem)
            .or(choices.as_ref().err().cloned());
        let no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        settings.language = self.lang.or(settings.language);
        settings.theme = self
            .theme
            .or(no_color.then_some(ThemeName::Mono))
            .unwrap_or(settings.theme);
        settings.ascii |= self.ascii;
        settings.pictures = self.pictures.unwrap_or(settings.pictures);
        (
            Preferences {
                settings,
                choices: choices.unwrap_or_default(),
                // The menu names a file that cannot be read.
                progress: store.progress().unwrap_or_default(),
                players,
                current: store.player_id(),
                locale: Language::of_locale(),
                folder: ".".into(),
                archive: None,
            },
            problem,
        )
    }
}
