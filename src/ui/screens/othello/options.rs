//! What can be chosen before a game of Othello.

use std::sync::Arc;

use clap::ValueEnum;

use super::Play;
use crate::engine::othello::{Level, Skill};
use crate::game_core::othello::{Color, Game};
use crate::learn::character::Character;
use crate::learn::path::GameKind;
use crate::notation::othello::OpeningList;
use crate::records::Rivalry;
use crate::session::othello::{ColorChoice, Mode, Opening, Setup, TimeControl};
use crate::store::StoreError;
use crate::store::choices::Choices;
use crate::store::games::Slot;
use crate::store::rivalries::Rival;
use crate::text::othello::coach::CoachText;
use crate::text::othello::{OptionText, opponent_name};
use crate::text::rules::RulesText;
use crate::text::setup::{self, SetupText};
use crate::text::{Count, Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::job::Later;
use crate::ui::screens::players::Partner;
use crate::ui::screens::setup::Opponents;
use crate::ui::screens::{self, Screen};
use crate::ui::widgets::cycled;
use crate::ui::widgets::form::FormRow;

const CLOCKS: [Option<TimeControl>; 7] = [
    None,
    Some(TimeControl::new(1, 0)),
    Some(TimeControl::new(3, 2)),
    Some(TimeControl::new(5, 0)),
    Some(TimeControl::new(10, 0)),
    Some(TimeControl::new(10, 5)),
    Some(TimeControl::new(20, 0)),
];

/// What the player's files say about the next game.
struct History {
    skill: Skill,
    openings: Result<Option<Arc<OpeningList>>, StoreError>,
}

#[derive(Default)]
pub struct Options {
    pub choice: Setup,
    /// The game to go on from, in place of an opening.
    given: Option<Game>,
    /// For a game between two terminals, which has only an opening and a clock to choose.
    is_hosted: bool,
    coach: bool,
    partner: Partner,
    history: Later<History>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Mode,
    Opponent,
    BlackLevel,
    WhiteLevel,
    Partner,
    Color,
    Opening,
    Coach,
    Clock,
}

impl Options {
    pub fn new(choice: Setup) -> Options {
        Options {
            choice,
            ..Options::default()
        }
    }

    pub fn hosted(usual: Setup) -> Options {
        let mode = Mode::Two;
        Options {
            is_hosted: true,
            ..Options::new(Setup { mode, ..usual })
        }
    }

    /// Offers the side to move, against the CPU.
    pub fn going_on(usual: Setup, game: Game) -> Options {
        let color = match game.position().after_forced_pass().turn() {
            Color::Black => ColorChoice::Black,
            Color::White => ColorChoice::White,
        };
        let mode = Mode::Cpu;
        Options {
            given: Some(game),
            ..Options::new(Setup {
                mode,
                color,
                ..usual
            })
        }
    }

    fn shown(&self) -> Vec<Row> {
        use Row::*;
        let mut rows = match self.choice.mode {
            _ if self.is_hosted => vec![Mode, Opening, Clock],
            self::Mode::Cpu => vec![Mode, Opponent, Color, Opening, Coach, Clock],
            self::Mode::Two => vec![Mode, Partner, Opening, Coach, Clock],
            self::Mode::Watch => vec![Mode, BlackLevel, WhiteLevel, Opening, Clock],
        };
        rows.retain(|&row| row != Opening || self.given.is_none());
        rows
    }

    fn openings(&self) -> impl Iterator<Item = Opening> + use<> {
        // Against the CPU the corners go to the person, so there is no colour to choose.
        let sides = if self.choice.mode == Mode::Cpu { 1 } else { 2 };
        let handicaps = Color::BOTH.into_iter().take(sides).flat_map(|color| {
            (1..=Opening::MOST_CORNERS).map(move |corners| Opening::Handicap { color, corners })
        });
        [Opening::Standard, Opening::Balanced]
            .into_iter()
            .chain(handicaps)
    }

    /// Offers two people the handicap that their results have led to. The player here has Black.
    fn follow_the_results(&mut self) {
        let is_shared = self.choice.mode == Mode::Two && !self.is_hosted;
        let Some(Rivalry { handicap, .. }) = self.partner.rivalry().filter(|_| is_shared) else {
            return;
        };
        let color = if handicap > 0 {
            Color::Black
        } else {
            Color::White
        };
        self.choice.opening = match (handicap.unsigned_abs(), self.choice.opening) {
            (0, Opening::Balanced) => Opening::Balanced,
            (0, _) => Opening::Standard,
            (corners, _) => Opening::Handicap { color, corners },
        };
    }

    fn row(&self, row: Row, language: Language) -> FormRow {
        let choice = self.choice;
        let of = |label: &dyn Say, value: &dyn Say, about: &dyn Say| {
            FormRow::new(language, label, value, about)
        };
        let both = |first: &dyn Say, second: &dyn Say| {
            format!("{} · {}", first.say(language), second.say(language))
        };
        let level = |label: &dyn Say, level: Level| {
            of(
                label,
                &both(&level, &opponent_name(level)),
                &setup::othello_level(level).1,
            )
        };
        match row {
            Row::Mode => {
                let (name, about) = setup::othello_mode(choice.mode);
                of(&SetupText::Mode, &name, &about)
            }
            Row::Opponent if choice.keeps_pace => {
                let value = both(&OptionText::KeepsPace, &OptionText::Monkey);
                of(&OptionText::Opponent, &value, &OptionText::AboutPace)
            }
            Row::Opponent => level(&OptionText::Opponent, choice.level),
            Row::BlackLevel => level(&Color::Black, choice.level),
            Row::WhiteLevel => level(&Color::White, choice.second_level),
            Row::Partner => {
                let results =
                    self.partner
                        .rivalry()
                        .map(|Rivalry { othello, .. }| OptionText::Rivalry {
                            won: othello.won,
                            lost: othello.lost,
                            drawn: othello.drawn,
                        });
                self.partner.row(results, language)
            }
            Row::Color => of(&SetupText::YourColor, &choice.color, &SetupText::AboutColor),
            Row::Opening => {
                let (value, about) = self.opening_words();
                of(&SetupText::Opening, &value, &about)
            }
            Row::Coach => of(&CoachText::Title, &self.coach, &OptionText::AboutCoach),
            Row::Clock => match choice.clock {
                Some(control) => of(&OptionText::Clock, &control, &OptionText::AboutClock),
                None => of(
                    &OptionText::Clock,
                    &OptionText::NoClock,
                    &OptionText::AboutNoClock,
                ),
            },
        }
    }

    fn opening_words(&self) -> (SetupText, SetupText) {
        match self.choice.opening {
            Opening::Standard | Opening::Given => (SetupText::Standard, SetupText::AboutStandard),
            Opening::Balanced => (SetupText::Balanced, SetupText::AboutBalanced),
            Opening::Handicap { color, corners } => {
                let corners = Count::Corners(corners);
                let value = match self.choice.mode {
                    Mode::Cpu => SetupText::Handicap { corners },
                    Mode::Two | Mode::Watch => SetupText::HandicapFor { corners, color },
                };
                match self.choice.mode == Mode::Two && !self.is_hosted {
                    true => (value, SetupText::AboutSharedHandicap),
                    false => (value, SetupText::AboutHandicap),
                }
            }
        }
    }

    /// The coach and the partner are settings, which other games share.
    fn remember(&self, context: &mut Context) {
        let (choice, coach) = (self.choice, self.coach);
        self.partner.remember(context);
        if self.given.is_none() {
            context.preferences.choices.othello = choice;
            context.write(move |store| {
                store.update(move |choices: &mut Choices| choices.othello = choice)
            });
        }
        if context.preferences.settings.coach != coach {
            context.change_settings(move |settings| settings.coach = coach);
        }
    }
}

impl screens::setup::Options for Options {
    fn game(&self) -> GameKind {
        GameKind::Othello
    }

    fn rules(&self, language: Language) -> String {
        RulesText::Othello.say(language)
    }

    fn rows(&self, language: Language) -> Vec<FormRow> {
        let rows = self.shown().into_iter();
        rows.map(|row| self.row(row, language)).collect()
    }

    fn opponents(&self) -> Option<Opponents> {
        let row = self.shown().iter().position(|&row| row == Row::Opponent)?;
        let levels = Level::all().map(Character::of_othello_level);
        let faces: Vec<Character> = levels.chain([Character::Monkey]).collect();
        let chosen = match self.choice.keeps_pace {
            true => faces.len() - 1,
            false => usize::from(self.choice.level.get()) - 1,
        };
        Some(Opponents { faces, chosen, row })
    }

    fn prepare(&mut self, context: &mut Context) {
        self.partner.prepare(context);
        self.coach = context.preferences.settings.coach;
        self.history = context.load(|worker| History {
            skill: worker.store().next_skill(),
            openings: worker.store().opening_list().map(|it| it.map(Arc::new)),
        });
    }

    fn take_rivals(&mut self, rivals: Vec<Rival>) {
        self.partner.rivals = rivals;
        self.follow_the_results();
    }

    fn change(&mut self, row: usize, step: isize) {
        let Some(&row) = self.shown().get(row) else {
            return;
        };
        let openings = self.openings();
        let choice = &mut self.choice;
        match row {
            Row::Mode => {
                choice.mode = cycled(Mode::value_variants().iter().copied(), choice.mode, step)
            }
            Row::Opponent => {
                let opponents = Level::all().map(Some).chain([None]);
                let level = cycled(
                    opponents,
                    (!choice.keeps_pace).then_some(choice.level),
                    step,
                );
                choice.keeps_pace = level.is_none();
                choice.level = level.unwrap_or(Level::DEFAULT);
            }
            Row::BlackLevel => choice.level = cycled(Level::all(), choice.level, step),
            Row::WhiteLevel => {
                choice.second_level = cycled(Level::all(), choice.second_level, step)
            }
            Row::Partner => self.partner.change(step),
            Row::Color => {
                choice.color = cycled(
                    ColorChoice::value_variants().iter().copied(),
                    choice.color,
                    step,
                )
            }
            Row::Opening => choice.opening = cycled(openings, choice.opening, step),
            Row::Coach => self.coach ^= true,
            Row::Clock => choice.clock = cycled(CLOCKS, choice.clock, step),
        }
        if matches!(row, Row::Mode | Row::Partner) {
            self.follow_the_results();
        }
    }

    fn start(&self, context: &mut Context) -> Box<dyn Screen> {
        self.remember(context);
        let (choice, seed) = (self.choice, context.seed());
        let mut session = match self.given.clone() {
            Some(game) => choice.go_on_from(game, seed),
            None => choice.start(seed),
        };
        match self.history.get().map(|history| history.openings.clone()) {
            Some(Ok(list)) => session = session.dealt_from(list),
            Some(Err(problem)) if session.opening() == Opening::Balanced => context.warn(problem),
            _ => {}
        }
        if choice.keeps_pace {
            let skill = self
                .history
                .get()
                .map_or(Skill::after([]), |history| history.skill);
            session = session.with_skill(Some(skill));
        }
        if choice.mode == Mode::Two {
            session = session.with_people(context.preferences.people());
        }
        Box::new(Play::new(session, Slot::default()))
    }
}
