//! `biteflip stats`

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Result, anyhow};
use clap::Args;
use serde::Serialize;

use super::{Frontend, complain, print_json};
use crate::game_core::numeron::Length;
use crate::plain::report;
use crate::records::{CpuLevel, Ladder, Results, Solo, Tally};
use crate::store::records::today;
use crate::support::Stop;
use crate::text::Say;

/// Print your records, which follow from the saved games
#[derive(Args)]
pub struct Stats {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// A line of `--json`.
#[derive(Serialize)]
#[serde(tag = "record", rename_all = "snake_case")]
enum Line<'a> {
    Games {
        finished: usize,
        unfinished: usize,
        unrated: usize,
        skipped: usize,
    },
    Daily {
        solved: usize,
        streak: usize,
        best_streak: usize,
    },
    Handicap {
        apart: bool,
        won: usize,
        lost: usize,
        drawn: usize,
    },
    Solo {
        apart: bool,
        digits: Length,
        won: usize,
        gave_up: usize,
        best: Option<usize>,
        average: Option<f64>,
        best_possible: Option<f64>,
        one_calls: usize,
        histogram: &'a BTreeMap<usize, usize>,
    },
}

/// A line of `--json` about the CPU. `L` is a game's type of level.
#[derive(Serialize)]
#[serde(tag = "record", rename_all = "snake_case")]
enum CpuLine<'a, L> {
    Level {
        game: &'a str,
        apart: bool,
        level: L,
        won: usize,
        lost: usize,
        drawn: usize,
    },
    Ladder {
        game: &'a str,
        apart: bool,
        streak: usize,
        best_streak: usize,
        next_level: L,
    },
}

impl Stats {
    pub fn run(self, frontend: &Frontend) -> Result<()> {
        let store = frontend.store()?;
        let (preferences, problem) = frontend.preferences(&store);
        let language = preferences.language();
        let (records, skipped) = (store.records(today(), &Stop::default()))
            .map_err(|error| anyhow!(error.say(language)))?;
        for problem in problem.iter().chain(&skipped) {
            complain(&problem.say(language));
        }
        if !self.json {
            return Ok(writeln!(
                io::stdout(),
                "{}",
                report(&records, skipped.len(), language).join("\n")
            )?);
        }
        print_json(&Line::Games {
            finished: records.finished,
            unfinished: records.unfinished,
            unrated: records.unrated,
            skipped: skipped.len(),
        })?;
        print_json(&Line::Daily {
            solved: records.daily.solved,
            streak: records.daily.streak.current,
            best_streak: records.daily.streak.best,
        })?;
        print_results(&records.unaided, false)?;
        print_results(&records.assisted, true)
    }
}

fn print_results(results: &Results, apart: bool) -> Result<()> {
    for (digits, solo) in results.solo_by_length() {
        print_json(&Line::Solo {
            apart,
            digits,
            won: solo.won(),
            gave_up: solo.gave_up,
            best: solo.best(),
            average: solo.average(),
            best_possible: Solo::best_without_items(digits),
            one_calls: solo.one_calls(),
            histogram: &solo.wins_by_calls,
        })?;
    }
    let Tally { won, lost, drawn } = results.with_corners;
    if results.with_corners.games() > 0 {
        print_json(&Line::Handicap {
            apart,
            won,
            lost,
            drawn,
        })?;
    }
    print_ladder(&results.duels, "numeron", apart)?;
    print_ladder(&results.othello, "othello", apart)
}

fn print_ladder<L: CpuLevel + Serialize>(
    ladder: &Ladder<L>,
    game: &str,
    apart: bool,
) -> Result<()> {
    if ladder.levels.is_empty() {
        return Ok(());
    }
    for (&level, &Tally { won, lost, drawn }) in &ladder.levels {
        print_json(&CpuLine::Level {
            game,
            apart,
            level,
            won,
            lost,
            drawn,
        })?;
    }
    print_json(&CpuLine::Ladder {
        game,
        apart,
        streak: ladder.streak.current,
        best_streak: ladder.streak.best,
        next_level: ladder.next_level(),
    })
}
