//! `biteflip othello review`

mod summary;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use indicatif::ProgressBar;
use serde::Serialize;

use super::threads::Threads;
use crate::cli::{input, print_json};
use crate::engine::othello::coach::{Judgement, Tone};
use crate::engine::othello::{Basis, Effort, Engine, Grade, MoveReview, Verdicts};
use crate::game_core::othello::{Color, Game, Square};
use crate::notation::othello::OpeningList;
use crate::store::import;
use crate::study::Study;
use crate::support::Stop;
use crate::text::Language;
use crate::text::othello::review::{how_lost, squares};
use summary::{Figures, Summary};

/// How much of the best line a row of the table shows.
const SHOWN_MOVES: usize = 8;

/// Show what each move of a game lost, and what was best
#[derive(Args)]
pub struct Review {
    /// Games in any format; - is standard input
    file: PathBuf,
    /// Be exact from so many empty squares on [default: 24]
    #[arg(long, value_name = "EMPTIES", value_parser = clap::value_parser!(u8).range(..=64))]
    exact: Option<u8>,
    /// Search earlier moves so deep [default: 16]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=60))]
    depth: Option<u8>,
    /// Leave the first N moves unjudged
    #[arg(long, value_name = "N")]
    dealt: Option<usize>,
    /// A list of openings, one a line, such as XOT's. A game's moves from it are left unjudged
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Print a line for each game, and totals for each player
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object for each disc played
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    /// Counts the discs played, from 1.
    ply: usize,
    #[serde(rename = "move")]
    played: Square,
    best: Square,
    loss: f64,
    exact: bool,
    color: Color,
    value: f64,
    line: Vec<Square>,
    game: usize,
    why: Option<String>,
    coach: Option<Tone>,
    depth: u8,
    dealt: bool,
    basis: Basis,
    #[serde(skip)]
    grade: Grade,
}

impl Review {
    pub fn run(self) -> Result<()> {
        let effort = Effort {
            depth: self.depth.unwrap_or(Effort::USUAL.depth),
            exact_empties: self.exact.unwrap_or(Effort::USUAL.exact_empties),
        };
        let read_list = |path: &PathBuf| {
            let list = OpeningList::read(&input::read(path)?);
            list.with_context(|| format!("cannot read {}", import::display_name(path)))
        };
        let openings = self.openings.as_ref().map(read_list).transpose()?;
        let (engine, mut summary) = (self.threads.engine(), Summary::new(self.json));
        let outcome = input::each_game(&self.file, |number, record| {
            let mut study = Study::new(record);
            if let Some(list) = &openings {
                study.note_listed_opening(list.dealt_plies(study.game()));
            }
            if let Some(moves) = self.dealt {
                study.set_dealt(plies_of_moves(study.game(), moves));
            }
            review(&engine, &mut study, effort);
            match (self.summary, self.json) {
                (true, _) => summary.print_game(number, &study),
                (false, true) => rows(&study, number).iter().try_for_each(print_json),
                (false, false) => Ok(print_table(&study, number)?),
            }
        });
        outcome.and(summary.print_totals())
    }
}

/// How many plies, passes included, a game's first moves take.
fn plies_of_moves(game: &Game, moves: usize) -> usize {
    let plies = (1..).zip(game.plies());
    let placings = plies.filter(|(_, ply)| ply.mv.square().is_some());
    placings.take(moves).last().map_or(0, |(plies, _)| plies)
}

fn review(engine: &Engine, study: &mut Study, effort: Effort) {
    let game = study.game().clone();
    let progress = ProgressBar::new(game.squares().count() as u64);
    let (mut verdicts, stop) = (Verdicts::default(), Stop::default());
    engine.review(&game, effort, &mut verdicts, &stop, |verdict| {
        study.note(verdict.clone());
        progress.inc(1);
    });
    progress.finish_and_clear();
}

fn hundredths(amount: f32) -> f64 {
    // Adding zero turns minus zero into zero.
    (f64::from(amount) * 100.0).round() / 100.0 + 0.0
}

fn rows(study: &Study, number: usize) -> Vec<Row> {
    let row = |(ply, review): (usize, &MoveReview)| {
        let dealt = review.ply < study.dealt();
        let judgement = (!dealt).then(|| Judgement::of(review));
        let (line, loss, grade) = match dealt {
            true => (&review.played_line, 0.0, Grade::Sound),
            false => (&review.line, review.loss, review.grade()),
        };
        Row {
            ply,
            played: review.played,
            best: line[0],
            loss: hundredths(loss),
            exact: review.exact,
            color: review.before.turn(),
            value: hundredths(review.value),
            line: line.clone(),
            game: number,
            why: (judgement.as_ref()).and_then(|it| Some(it.reason?.fact.name())),
            coach: judgement.and_then(|it| it.tone),
            depth: review.depth,
            dealt,
            basis: review.basis(),
            grade,
        }
    };
    (1..).zip(study.verdicts().iter()).map(row).collect()
}

fn print_table(study: &Study, number: usize) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if number > 1 {
        writeln!(out, "\nGame {number}")?;
    }
    if let Some(words) = how_lost(study, Language::English) {
        writeln!(out, "{words}")?;
    }
    writeln!(out, " #  side   move   value  loss  best line")?;
    for row in &rows(study, number) {
        let (ply, played, value, loss) = (row.ply, row.played, row.value, row.loss);
        let side = format!("{:?}", row.color);
        let grade = row.grade.mark();
        let mark = ['=', 'b', ' '][row.basis as usize];
        let line = squares(row.line.iter().copied().take(SHOWN_MOVES));
        let (loss, line) = match row.dealt {
            true => ("   -".to_owned(), "dealt".to_owned()),
            false => (format!("{loss:4.1}"), line),
        };
        writeln!(
            out,
            "{ply:2}  {side}  {played}{grade:2}  {mark}{value:+5.1}  {loss}  {line}"
        )?;
    }
    writeln!(
        out,
        "A value is the final margin that the mover can expect: = exact, b from the book, else searched."
    )?;
    let words = |color| Figures::of(study, color).words();
    (Color::BOTH.into_iter()).try_for_each(|color| writeln!(out, "{color:?}: {}.", words(color)))
}
