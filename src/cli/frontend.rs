//! The flags that every command takes, and the step from them to a running game.

use std::time::Instant;
use std::{env, io};

use anyhow::{Result, anyhow, bail};
use clap::Args;

use super::complain;
use crate::plain::{self, Console};
use crate::runtime;
use crate::session::Session;
use crate::store::choices::Choices;
use crate::store::games::Slot;
use crate::store::settings::{Language, ThemeName};
use crate::store::{Store, StoreError};
use crate::text::Say;
use crate::text::plain::PlainText;
use crate::text::study::StudyText;
use crate::ui::screens::menu::Menu;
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
    /// Play in lines of text, for screen readers, slow links and scripts
    #[arg(long, global = true)]
    plain: bool,
}

impl Frontend {
    pub fn show_menu(&self) -> Result<()> {
        if self.plain {
            let (console, choices) = self.console()?;
            return plain::show_menu(console, choices);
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
        self.play_file(session, None)
    }

    /// Plays on from a file, which may have been standard input, and tells what was guessed about it.
    pub fn play_file(&self, session: Session, guess: Option<StudyText>) -> Result<()> {
        if self.plain {
            let (console, _) = self.console()?;
            guess.inspect(|guess| complain(&console.text(guess)));
            return plain::play(console, session);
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
            bail!(self.console()?.0.text(PlainText::NeedsTheScreen));
        }
        Ok(())
    }

    /// Line mode's end of the standard streams, and the rules last chosen for new games.
    fn console(&self) -> Result<(Console<'static>, Choices)> {
        let store = Store::of_user()?;
        let (preferences, problem) = self.preferences(&store);
        let (language, input) = (preferences.language(), io::stdin().lock());
        let console = Console::new(input, io::stdout(), store, preferences.settings, language);
        problem
            .into_iter()
            .for_each(|problem| complain(&console.text(problem)));
        Ok((console, preferences.choices))
    }

    fn run(&self, screen: Option<Box<dyn Screen>>, note: Option<&dyn Say>) -> Result<()> {
        let store = Store::of_user()?;
        let (preferences, problem) = self.preferences(&store);
        let menu: Box<dyn Screen> = Box::new(if screen.is_none() {
            Menu::new(store.latest_game())
        } else {
            Menu::default()
        });
        let mut app = App::new(
            menu,
            screen,
            preferences,
            runtime::color_depth(),
            Instant::now(),
            rand::random(),
        );
        note.into_iter().for_each(|note| app.warn(note));
        problem.into_iter().for_each(|problem| app.warn(problem));
        runtime::run(app, store)
    }

    /// The user's files with the flags on top, and the first thing that was wrong with them.
    pub fn preferences(&self, store: &Store) -> (Preferences, Option<StoreError>) {
        let (settings, choices) = (store.settings(), store.read());
        let problem = settings.as_ref().err().or(choices.as_ref().err()).cloned();
        let mut settings = settings.unwrap_or_default();
        let no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        settings.language = self.lang.or(settings.language);
        settings.theme = self
            .theme
            .or(no_color.then_some(ThemeName::Mono))
            .unwrap_or(settings.theme);
        settings.ascii |= self.ascii;
        (
            Preferences {
                settings,
                choices: choices.unwrap_or_default(),
                locale: Language::of_locale(),
                folder: ".".into(),
            },
            problem,
        )
    }
}
