//! What can be chosen before a game of Othello.

use clap::ValueEnum;

use super::Play;
use crate::engine::othello::Level;
use crate::game_core::othello::{Color, Game};
use crate::session::othello::{ColorChoice, Mode, Opening, Setup};
use crate::session::{OthelloSession, Seed};
use crate::store::choices::Choices;
use crate::store::games::Slot;
use crate::text::rules::RulesText;
use crate::text::setup::{self, SetupText};
use crate::text::shell::ShellText;
use crate::text::{Count, Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::screens::{self, Screen};
use crate::ui::widgets::cycled;
use crate::ui::widgets::form::FormRow;

pub struct Options {
    pub choice: Setup,
    /// The game to go on from, in place of an opening.
    given: Option<Game>,
}

#[derive(Clone, Copy)]
enum Row {
    Mode,
    Level,
    SecondLevel,
    Color,
    Opening,
}

impl Options {
    pub fn new(choice: Setup) -> Options {
        Options {
            choice,
            given: None,
        }
    }

    /// Offers the side to move, against the CPU.
    pub fn going_on(usual: Setup, game: Game) -> Options {
        let color = match game.position().after_forced_pass().turn() {
            Color::Black => ColorChoice::Black,
            Color::White => ColorChoice::White,
        };
        Options {
            choice: Setup {
                mode: Mode::Cpu,
                color,
                ..usual
            },
            given: Some(game),
        }
    }

    fn shown(&self) -> &'static [Row] {
        let rows: &[Row] = match self.choice.mode {
            Mode::Cpu => &[Row::Mode, Row::Level, Row::Color, Row::Opening],
            Mode::Two => &[Row::Mode, Row::Opening],
            Mode::Watch => &[Row::Mode, Row::Level, Row::SecondLevel, Row::Opening],
        };
        &rows[..rows.len() - usize::from(self.given.is_some())]
    }

    fn openings(&self) -> impl Iterator<Item = Opening> + use<> {
        // Against the CPU the corners go to the person, so there is no colour to choose.
        let colors = Color::BOTH
            .into_iter()
            .take(if self.choice.mode == Mode::Cpu { 1 } else { 2 });
        let handicaps = colors.flat_map(|color| {
            (1..=Opening::MOST_CORNERS).map(move |corners| Opening::Handicap { color, corners })
        });
        [Opening::Standard, Opening::Balanced]
            .into_iter()
            .chain(handicaps)
    }

    fn row(&self, row: Row, language: Language) -> FormRow {
        let choice = self.choice;
        let level = |label: &dyn Say, level: Level| {
            let (name, suits) = setup::othello_level(level);
            FormRow::new(
                language,
                label,
                format!("{} · {}", level.say(language), name.say(language)),
                suits,
            )
        };
        let (label, value, about) = match (row, choice.opening) {
            (Row::Level, _) if choice.mode == Mode::Watch => {
                return level(&Color::Black, choice.level);
            }
            (Row::Level, _) => return level(&SetupText::Level, choice.level),
            (Row::SecondLevel, _) => return level(&Color::White, choice.second_level),
            (Row::Color, _) => {
                return FormRow::new(
                    language,
                    SetupText::YourColor,
                    choice.color,
                    SetupText::AboutColor,
                );
            }
            (Row::Mode, _) => {
                let (name, about) = setup::othello_mode(choice.mode);
                (SetupText::Mode, name, about)
            }
            (Row::Opening, Opening::Standard | Opening::Given) => (
                SetupText::Opening,
                SetupText::Standard,
                SetupText::AboutStandard,
            ),
            (Row::Opening, Opening::Balanced) => (
                SetupText::Opening,
                SetupText::Balanced,
                SetupText::AboutBalanced,
            ),
            (Row::Opening, Opening::Handicap { color, corners }) => {
                let corners = Count::Corners(corners);
                let value = if choice.mode == Mode::Cpu {
                    SetupText::Handicap { corners }
                } else {
                    SetupText::HandicapFor { corners, color }
                };
                (SetupText::Opening, value, SetupText::AboutHandicap)
            }
        };
        FormRow::new(language, label, value, about)
    }
}

impl screens::setup::Options for Options {
    fn title(&self, language: Language) -> String {
        ShellText::Othello.say(language)
    }

    fn rules(&self, language: Language) -> String {
        RulesText::Othello.say(language)
    }

    fn rows(&self, language: Language) -> Vec<FormRow> {
        self.shown()
            .iter()
            .map(|&row| self.row(row, language))
            .collect()
    }

    fn change(&mut self, row: usize, step: isize) {
        let (row, openings) = (self.shown().get(row), self.openings());
        let choice = &mut self.choice;
        match row {
            Some(Row::Mode) => {
                choice.mode = cycled(Mode::value_variants().iter().copied(), choice.mode, step)
            }
            Some(Row::Level) => choice.level = cycled(Level::all(), choice.level, step),
            Some(Row::SecondLevel) => {
                choice.second_level = cycled(Level::all(), choice.second_level, step)
            }
            Some(Row::Color) => {
                choice.color = cycled(
                    ColorChoice::value_variants().iter().copied(),
                    choice.color,
                    step,
                )
            }
            Some(Row::Opening) => choice.opening = cycled(openings, choice.opening, step),
            None => {}
        }
    }

    fn start(&self, context: &mut Context) -> Box<dyn Screen> {
        let (choice, seed) = (self.choice, Seed::chosen_or_fresh(None));
        let session = match self.given.clone() {
            Some(game) => OthelloSession::from_game(game, choice.seating(seed), seed),
            None => {
                context.preferences.choices.othello = choice;
                context.write(move |store| {
                    store.update(|choices: &mut Choices| choices.othello = choice)
                });
                choice.start(seed)
            }
        };
        Box::new(Play::new(session, Slot::default()))
    }
}
