//! What the menu offers, and how the arrows move between its entries.

use crate::learn::path::GameKind;
use crate::store::records::today;
use crate::text::menu::MenuText;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::screens::numeron::daily;
use crate::ui::screens::players::PlayersScreen;
use crate::ui::screens::records::RecordsScreen;
use crate::ui::screens::saved::SavedGames;
use crate::ui::screens::settings::SettingsScreen;
use crate::ui::screens::setup::SetupScreen;
use crate::ui::screens::{numeron, othello, path, remote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuEntry {
    /// The unfinished game, or else the next step on a path.
    Suggestion,
    Play(GameKind),
    Learn(GameKind),
    Puzzles(GameKind),
    Daily,
    Study,
    TwoTerminals,
    SavedGames,
    Records,
    Players,
    Settings,
}

use GameKind::{Numeron, Othello};
use MenuEntry::*;

impl MenuEntry {
    /// The rows of the menu, from the top. The digits number the games' entries in this order.
    pub const ROWS: [&[MenuEntry]; 6] = [
        &[Suggestion],
        &[Play(Numeron), Play(Othello)],
        &[Learn(Numeron), Learn(Othello)],
        &[Puzzles(Numeron), Puzzles(Othello)],
        &[Daily, Study],
        &[TwoTerminals, SavedGames, Records, Players, Settings],
    ];
    pub const NUMBERED: usize = 8;

    pub fn all() -> impl Iterator<Item = MenuEntry> {
        MenuEntry::ROWS.into_iter().flatten().copied()
    }

    pub fn index(self) -> usize {
        MenuEntry::all().take_while(|&entry| entry != self).count()
    }

    /// The entry that an arrow leads to. Sideways from the suggestion is straight to a game.
    pub fn neighbour(self, (right, down): (i8, i8)) -> MenuEntry {
        let rows = MenuEntry::ROWS;
        let row = rows.iter().take_while(|row| !row.contains(&self)).count();
        let column = rows[row].iter().take_while(|&&each| each != self).count();
        let step = |at: usize, by: i8, length: usize| {
            (at + length).saturating_add_signed(by.into()) % length
        };
        match (self, right) {
            (Suggestion, -1) => Play(Numeron),
            (Suggestion, 1) => Play(Othello),
            (_, 0) => {
                let next = rows[step(row, down, rows.len())];
                let is_on_the_right = 2 * column >= rows[row].len();
                next[if is_on_the_right { next.len() - 1 } else { 0 }]
            }
            _ => rows[row][step(column, right, rows[row].len())],
        }
    }

    /// Its name, and a line about it.
    pub fn words(self) -> (MenuText, MenuText) {
        match self {
            Suggestion => (MenuText::Continue, MenuText::AboutSuggestion),
            Play(Numeron) => (MenuText::Play, MenuText::AboutNumeron),
            Play(Othello) => (MenuText::Play, MenuText::AboutOthello),
            Learn(_) => (MenuText::Learn, MenuText::AboutLearn),
            Puzzles(Numeron) => (MenuText::Puzzles, MenuText::AboutNumeronPuzzles),
            Puzzles(Othello) => (MenuText::Puzzles, MenuText::AboutOthelloPuzzles),
            Daily => (MenuText::Daily, MenuText::AboutDaily),
            Study => (MenuText::Study, MenuText::AboutStudy),
            TwoTerminals => (MenuText::TwoTerminals, MenuText::AboutTwoTerminals),
            MenuEntry::SavedGames => (MenuText::SavedGames, MenuText::AboutSavedGames),
            Records => (MenuText::Records, MenuText::AboutRecords),
            Players => (MenuText::Players, MenuText::AboutPlayers),
            Settings => (MenuText::Settings, MenuText::AboutSettings),
        }
    }

    /// The suggestion has no screen of its own.
    pub fn screen(self, context: &mut Context) -> Option<Box<dyn Screen>> {
        let choices = context.preferences.choices;
        Some(match self {
            Suggestion => return None,
            Play(Numeron) => Box::new(SetupScreen::new(numeron::Options::new(choices.numeron))),
            Play(Othello) => Box::new(SetupScreen::new(othello::Options::new(choices.othello))),
            Learn(game) => path::map(game),
            Puzzles(game) => path::puzzles(game),
            Daily => Box::new(daily::Daily::new(today)),
            Study => othello::study::front_page(),
            TwoTerminals => Box::<remote::Choice>::default(),
            MenuEntry::SavedGames => Box::<SavedGames>::default(),
            Records => Box::<RecordsScreen>::default(),
            Players => Box::<PlayersScreen>::default(),
            Settings => Box::<SettingsScreen>::default(),
        })
    }
}
