//! What can be chosen before a game of Numer0n.

use clap::ValueEnum;

use crate::engine::numeron::Level;
use crate::game_core::numeron::{BestOf, Format, ItemRule, Length, TurnTime};
use crate::learn::path::GameKind;
use crate::session::numeron::{FirstCall, Mode, Setup};
use crate::store::choices::Choices;
use crate::store::games::Slot;
use crate::store::rivalries::Rival;
use crate::text::numeron;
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
    Duels,
    Clock,
    FirstCall,
}

/// The lengths of a game, each with whether turns are equal.
const DUELS: [(Option<BestOf>, bool); 5] = [
    (Some(BestOf::Three), true),
    (Some(BestOf::Five), true),
    (Some(BestOf::Seven), true),
    (None, true),
    (None, false),
];
const SECONDS: [u16; 6] = [0, 15, 30, 60, 120, 180];

impl Options {
    pub fn new(mut choice: Setup) -> Options {
        choice.equal_turns |= choice.best_of.is_some();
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
        use Row::*;
        const ITEMS: Row = Items(Format::Duel);
        match self.choice.mode {
            self::Mode::Solo => &[Mode, Digits, Items(Format::Solo)],
            self::Mode::Cpu => &[Mode, Digits, Level, Duels, ITEMS, Clock, FirstCall],
            self::Mode::Two if self.is_hosted => &[Mode, Digits, Duels, ITEMS, Clock],
            self::Mode::Two => &[Mode, Partner, Digits, Duels, ITEMS, Clock],
            self::Mode::Assist => &[Mode, Digits],
        }
    }

    fn row(&self, row: Row, language: Language) -> FormRow {
        use SetupText as Text;
        let choice = self.choice;
        let form =
            |label: Text, value: &dyn Say, about: Text| FormRow::new(language, label, value, about);
        match row {
            Row::Mode => form(
                Text::Mode,
                &choice.mode,
                setup::about_numeron_mode(choice.mode),
            ),
            Row::Partner => {
                (self.partner).row(self.partner.rivalry().map(|it| it.numeron), language)
            }
            Row::Digits => {
                let (digits, secrets) = (choice.digits.get(), choice.digits.secrets());
                form(Text::Digits, &digits, Text::AboutDigits { secrets })
            }
            Row::Level => {
                let (level, name) = (choice.level, numeron::cpu_name(choice.level));
                let value = format!("{} · {}", level.say(language), name.say(language));
                form(Text::Level, &value, setup::about_numeron_level(level))
            }
            Row::Items(format) => {
                let (name, about) = setup::item_rule(choice.rules(format).items);
                form(Text::Items, &name, about)
            }
            Row::Duels => match choice.best_of.map(|duels| duels as u8) {
                Some(duels) => form(Text::Duels, &Text::BestOf { duels }, Text::AboutMatch),
                None if choice.equal_turns => {
                    form(Text::Duels, &Text::OneDuel, Text::AboutEqualTurns)
                }
                None => form(Text::Duels, &Text::Show, Text::AboutShow),
            },
            Row::Clock => {
                let seconds = choice.clock.map(|seconds| seconds.get().into());
                let value = seconds.map_or(Text::NoTurnClock, |seconds| Text::Seconds { seconds });
                form(Text::TurnClock, &value, Text::AboutTurnClock)
            }
            Row::FirstCall => form(Text::FirstCall, &choice.first_call, Text::AboutFirstCall),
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
                let rules = ItemRule::value_variants().iter().copied();
                let items = choice.items(format);
                *items = cycled(rules.filter(|rule| rule.suits(format)), *items, step);
            }
            Some(Row::Duels) => {
                let now = (choice.best_of, choice.equal_turns);
                (choice.best_of, choice.equal_turns) = cycled(DUELS, now, step)
            }
            Some(Row::Clock) => {
                choice.clock = cycled(SECONDS.map(TurnTime::new), choice.clock, step)
            }
            Some(Row::FirstCall) => {
                let ways = [FirstCall::Person, FirstCall::Cpu, FirstCall::Toss];
                choice.first_call = cycled(ways, choice.first_call, step)
            }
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
