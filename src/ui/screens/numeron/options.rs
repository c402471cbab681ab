//! What can be chosen before a game of Numer0n.

use clap::ValueEnum;

use crate::engine::numeron::Level;
use crate::game_core::numeron::{Format, ItemRule, Length};
use crate::learn::path::GameKind;
use crate::session::numeron::{Mode, Setup};
use crate::store::choices::Choices;
use crate::store::games::Slot;
use crate::store::rivalries::Rival;
use crate::text::rules::RulesText;
use crate::text::setup::{self, SetupText};
use crate::text::{Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::screens::players::Partner;
use crate::ui::screens::setup::Opponents;
use crate::ui::screens::{self, Screen};
use crate::ui::widgets::cycled;
use crate::ui::widgets::face::Character;
use crate::ui::widgets::form::FormRow;

pub struct Options {
    pub choice: Setup,
    partner: Partner,
    /// The other player is at another terminal.
    is_hosted: bool,
}

#[derive(Clone, Copy)]
enum Row {
    Mode,
    Partner,
    Digits,
    Level,
    Items(Format),
    Turns,
}

impl Options {
    pub fn new(choice: Setup) -> Options {
        Options {
            choice,
            partner: Partner::default(),
            is_hosted: false,
        }
    }

    /// The rules of a duel between two terminals.
    pub fn hosted(usual: Setup) -> Options {
        Options {
            is_hosted: true,
            ..Options::new(Setup {
                mode: Mode::Two,
                ..usual
            })
        }
    }

    fn shown(&self) -> &'static [Row] {
        match self.choice.mode {
            Mode::Solo => &[Row::Mode, Row::Digits, Row::Items(Format::Solo)],
            Mode::Cpu => &[
                Row::Mode,
                Row::Digits,
                Row::Level,
                Row::Items(Format::Duel),
                Row::Turns,
            ],
            Mode::Two if !self.is_hosted => &[
                Row::Mode,
                Row::Partner,
                Row::Digits,
                Row::Items(Format::Duel),
                Row::Turns,
            ],
            Mode::Two => &[Row::Mode, Row::Digits, Row::Items(Format::Duel), Row::Turns],
            Mode::Assist => &[Row::Mode, Row::Digits],
        }
    }

    fn row(&self, row: Row, language: Language) -> FormRow {
        let choice = self.choice;
        match row {
            Row::Mode => FormRow::new(
                language,
                SetupText::Mode,
                choice.mode,
                setup::about_numeron_mode(choice.mode),
            ),
            Row::Partner => {
                (self.partner).row(self.partner.rivalry().map(|it| it.numeron), language)
            }
            Row::Digits => FormRow::new(
                language,
                SetupText::Digits,
                choice.digits.get(),
                SetupText::AboutDigits {
                    secrets: choice.digits.secrets(),
                },
            ),
            Row::Level => FormRow::new(
                language,
                SetupText::Level,
                choice.level,
                setup::about_numeron_level(choice.level),
            ),
            Row::Items(format) => {
                let (name, about) = setup::item_rule(choice.rules(format).items);
                FormRow::new(language, SetupText::Items, name, about)
            }
            Row::Turns if choice.equal_turns => FormRow::new(
                language,
                SetupText::Turns,
                SetupText::EqualTurns,
                SetupText::AboutEqualTurns,
            ),
            Row::Turns => FormRow::new(
                language,
                SetupText::Turns,
                SetupText::Show,
                SetupText::AboutShow,
            ),
        }
    }
}

impl screens::setup::Options for Options {
    fn game(&self) -> GameKind {
        GameKind::Numeron
    }

    fn rules(&self, language: Language) -> String {
        RulesText::Numeron.say(language)
    }

    fn rows(&self, language: Language) -> Vec<FormRow> {
        self.shown()
            .iter()
            .map(|&row| self.row(row, language))
            .collect()
    }

    fn opponents(&self) -> Option<Opponents> {
        Some(Opponents {
            faces: Level::ALL.map(Character::of_numeron_level).into(),
            chosen: self.choice.level as usize,
            row: (self.shown().iter()).position(|row| matches!(row, Row::Level))?,
        })
    }

    fn change(&mut self, row: usize, step: isize) {
        let row = self.shown().get(row);
        let choice = &mut self.choice;
        match row {
            Some(Row::Mode) => {
                choice.mode = cycled(Mode::value_variants().iter().copied(), choice.mode, step)
            }
            Some(Row::Partner) => self.partner.change(step),
            Some(Row::Digits) => choice.digits = cycled(Length::all(), choice.digits, step),
            Some(Row::Level) => choice.level = cycled(Level::ALL, choice.level, step),
            Some(&Row::Items(format)) => {
                let items = if format == Format::Solo {
                    &mut choice.solo_items
                } else {
                    &mut choice.duel_items
                };
                *items = cycled(
                    ItemRule::value_variants()
                        .iter()
                        .copied()
                        .filter(|rule| rule.suits(format)),
                    *items,
                    step,
                );
            }
            Some(Row::Turns) => choice.equal_turns ^= true,
            None => {}
        }
    }

    fn prepare(&mut self, context: &mut Context) {
        self.partner.prepare(context);
    }

    fn take_rivals(&mut self, rivals: Vec<Rival>) {
        self.partner.rivals = rivals;
    }

    fn start(&self, context: &mut Context) -> Box<dyn Screen> {
        self.partner.remember(context);
        let choice = self.choice;
        context.preferences.choices.numeron = choice;
        context.write(move |store| {
            store.update(move |choices: &mut Choices| choices.numeron = choice)
        });
        let session = choice.start(context.seed());
        screens::play(
            session.between(context.preferences.people()),
            Slot::default(),
        )
    }
}
