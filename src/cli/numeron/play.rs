//! `biteflip numeron`, with no subcommand.

use anyhow::Result;
use clap::Args;

use crate::cli::{Frontend, bad_usage};
use crate::engine::numeron::Level;
use crate::game_core::numeron::{BestOf, Format, ItemRule, Length, TurnTime};
use crate::session::Seed;
use crate::session::numeron::{Mode, Setup};

#[derive(Args, Default, PartialEq)]
pub struct Play {
    /// Who plays [default: solo]
    #[arg(long)]
    mode: Option<Mode>,
    /// The CPU's strength: easy, normal, hard or master [default: normal]
    #[arg(long)]
    level: Option<Level>,
    #[command(flatten)]
    rules: RuleOptions,
}

/// The options that a game between two terminals has too.
#[derive(Args, Default, PartialEq)]
pub struct RuleOptions {
    /// How many digits the secret has, 1 to 10 [default: 3]
    #[arg(long, value_name = "N")]
    digits: Option<Length>,
    /// The items [default: classic in solo, pick in a duel, all in a match]
    #[arg(long)]
    items: Option<ItemRule>,
    /// Plays a match of duels, in which each item works once
    #[arg(long, value_name = "N")]
    best_of: Option<BestOf>,
    /// The time for each turn, after which it passes
    #[arg(long, value_name = "SECONDS")]
    clock: Option<TurnTime>,
    /// The first hit wins at once, as in the television show
    #[arg(long)]
    no_equal_turns: bool,
    /// Makes the draws and the CPU's play repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl RuleOptions {
    pub fn setup(&self, mode: Mode) -> Setup {
        let format = if matches!(mode, Mode::Cpu | Mode::Two) {
            Format::Duel
        } else {
            Format::Solo
        };
        if mode != Mode::Assist && self.items.is_some_and(|items| !items.suits(format)) {
            bad_usage("--items classic is for solo games, and --items pick for duels");
        }
        if format == Format::Solo && (self.best_of.is_some() || self.clock.is_some()) {
            bad_usage("--best-of and --clock need an opponent: add --mode cpu or --mode two");
        }
        let usual = Setup::default();
        Setup {
            mode,
            digits: self.digits.unwrap_or(usual.digits),
            solo_items: self.items.unwrap_or(usual.solo_items),
            duel_items: self.items.unwrap_or(usual.duel_items),
            match_items: self.items.unwrap_or(usual.match_items),
            best_of: self.best_of,
            clock: self.clock,
            equal_turns: !self.no_equal_turns,
            ..usual
        }
    }

    pub fn seed(&self) -> Seed {
        Seed::chosen_or_fresh(self.seed)
    }
}

impl Play {
    pub fn run(self, frontend: &Frontend) -> Result<()> {
        let mut setup = self.rules.setup(self.mode.unwrap_or(Mode::Solo));
        setup.level = self.level.unwrap_or(setup.level);
        frontend.play(setup.start(self.rules.seed()))
    }
}
