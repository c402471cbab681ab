//! `biteflip stats`

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::{Frontend, complain, print_json};
use crate::game_core::numeron::Length;
use crate::store::records::{Book, Ladder, Records, Rung, Solo, Tally};
use crate::text::Say;
use crate::text::records::report;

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
        let (language, records) = (
            preferences.language(),
            Records::of(store.games(), Records::today()),
        );
        for problem in problem.iter().chain(&records.problems) {
            complain(&problem.say(language));
        }
        if !self.json {
            return Ok(writeln!(
                io::stdout(),
                "{}",
                report(&records, language).join("\n")
            )?);
        }
        print_json(&Line::Games {
            finished: records.finished,
            unfinished: records.unfinished,
            unrated: records.unrated,
            skipped: records.problems.len(),
        })?;
        print_json(&Line::Daily {
            solved: records.daily.solved,
            streak: records.daily.streak.current,
            best_streak: records.daily.streak.best,
        })?;
        print_book(&records.unaided, false)?;
        print_book(&records.apart, true)
    }
}

fn print_book(book: &Book, apart: bool) -> Result<()> {
    for (&digits, solo) in &book.solo {
        print_json(&Line::Solo {
            apart,
            digits,
            won: solo.won(),
            gave_up: solo.gave_up,
            best: solo.best(),
            average: solo.average(),
            best_possible: Solo::best_possible(digits),
            one_calls: solo.one_calls(),
            histogram: &solo.wins_by_calls,
        })?;
    }
    print_ladder(&book.duels, "numeron", apart)?;
    print_ladder(&book.othello, "othello", apart)
}

fn print_ladder<L: Rung + Serialize>(ladder: &Ladder<L>, game: &str, apart: bool) -> Result<()> {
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
