//! `biteflip stats`

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use clap::Args;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Frontend, complain, print_json};
use crate::plain::report;
use crate::records::{CpuLevel, Daily, Ladder, Results, Solo, Tally};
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
        let rivals = store.rivals();
        if !self.json {
            return Ok(writeln!(
                io::stdout(),
                "{}",
                report(&records, &rivals, skipped.len(), language).join("\n")
            )?);
        }
        print_json(&json!({
            "record": "games",
            "finished": records.finished,
            "unfinished": records.unfinished,
            "unrated": records.unrated,
            "skipped": skipped.len(),
        }))?;
        let Daily { solved, streak } = records.daily;
        print_json(&json!({
            "record": "daily", "solved": solved, "streak": streak.current, "best_streak": streak.best,
        }))?;
        for rival in &rivals {
            let name = rival.say(language);
            for (game, tally) in [
                ("numeron", rival.results.numeron),
                ("othello", rival.results.othello),
            ] {
                print_tally(
                    json!({ "record": "rival", "game": game, "name": name }),
                    tally,
                )?;
            }
        }
        print_results(&records.unaided, false)?;
        print_results(&records.assisted, true)
    }
}

fn print_results(results: &Results, apart: bool) -> Result<()> {
    for (digits, solo) in results.solo_by_length() {
        print_json(&json!({
            "record": "solo",
            "apart": apart,
            "digits": digits,
            "won": solo.won(),
            "gave_up": solo.gave_up,
            "best": solo.best(),
            "average": solo.average(),
            "best_possible": Solo::best_without_items(digits),
            "one_calls": solo.one_calls(),
            "histogram": solo.wins_by_calls,
        }))?;
    }
    print_tally(
        json!({ "record": "handicap", "apart": apart }),
        results.with_corners,
    )?;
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
    for (level, &tally) in &ladder.levels {
        print_tally(
            json!({ "record": "level", "game": game, "apart": apart, "level": level }),
            tally,
        )?;
    }
    print_json(&json!({
        "record": "ladder",
        "game": game,
        "apart": apart,
        "streak": ladder.streak.current,
        "best_streak": ladder.streak.best,
        "next_level": ladder.next_level(),
    }))
}

/// Only if there are games in it.
fn print_tally(mut line: Value, tally: Tally) -> Result<()> {
    (line["won"], line["lost"], line["drawn"]) =
        (json!(tally.won), json!(tally.lost), json!(tally.drawn));
    match tally.games() {
        0 => Ok(()),
        _ => print_json(&line),
    }
}
