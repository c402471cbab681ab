//! `biteflip othello review`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;
use serde::Serialize;

use super::threads::Threads;
use crate::cli::{input, print_json};
use crate::engine::othello::coach::{Judgement, Tone};
use crate::engine::othello::{Accuracy, Engine, Grade, MoveReview};
use crate::game_core::othello::{Color, Game, Square};
use crate::notation::othello::GameRecord;
use crate::support::Stop;

/// How much of the best line a row of the table shows.
const SHOWN_MOVES: usize = 8;

/// Show what each move of a game lost, and what was best
#[derive(Args)]
pub struct Review {
    /// Games in any format; - is standard input
    file: PathBuf,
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
    why: Option<&'static str>,
    coach: Option<Tone>,
    #[serde(skip)]
    grade: Grade,
}

impl Review {
    pub fn run(self) -> Result<()> {
        let mut engine = self.threads.engine();
        input::each_game(&self.file, |number, record| {
            let reviews = review(&mut engine, &record.game);
            let rows = rows(&record, &reviews, number);
            if self.json {
                return rows.iter().try_for_each(print_json);
            }
            print_table(&rows, number)?;
            Ok(print_accuracy(&record, &reviews)?)
        })
    }
}

fn review(engine: &mut Engine, game: &Game) -> Vec<MoveReview> {
    let progress = ProgressBar::new(game.squares().count() as u64);
    let mut reviews = Vec::new();
    engine.review(game, &Stop::default(), |review| {
        reviews.push(review);
        progress.inc(1);
    });
    progress.finish_and_clear();
    reviews.sort_by_key(|review| review.ply);
    reviews
}

fn rows(record: &GameRecord, reviews: &[MoveReview], number: usize) -> Vec<Row> {
    let hundredths = |discs: f32| (f64::from(discs) * 100.0).round() / 100.0;
    let row = |(ply, review): (usize, &MoveReview)| {
        let is_chosen = review.ply >= record.dealt_plies();
        let judgement = is_chosen.then(|| Judgement::of(review));
        Row {
            ply,
            played: review.played,
            best: review.best,
            loss: hundredths(review.loss),
            exact: review.exact,
            color: review.before.turn(),
            value: hundredths(review.value),
            line: review.line.clone(),
            game: number,
            why: (judgement.as_ref()).and_then(|it| Some(it.reason?.fact.name())),
            coach: judgement.and_then(|it| it.tone),
            grade: if is_chosen {
                review.grade()
            } else {
                Grade::Sound
            },
        }
    };
    (1..).zip(reviews).map(row).collect()
}

fn print_table(rows: &[Row], number: usize) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if number > 1 {
        writeln!(out, "\nGame {number}")?;
    }
    writeln!(out, " #  side   move   value  loss  best line")?;
    for row in rows {
        let Row {
            ply,
            played,
            value,
            loss,
            ..
        } = *row;
        let side = format!("{:?}", row.color);
        let grade = row.grade.mark();
        let mark = if row.exact { '=' } else { ' ' };
        let line: Vec<String> = row
            .line
            .iter()
            .take(SHOWN_MOVES)
            .map(Square::to_string)
            .collect();
        writeln!(
            out,
            "{ply:2}  {side}  {played}{grade:2}  {mark}{value:+5.1}  {loss:4.1}  {}",
            line.join(" ")
        )?;
    }
    writeln!(
        out,
        "A value is the final margin that the mover can expect; = marks it as exact."
    )
}

fn print_accuracy(record: &GameRecord, reviews: &[MoveReview]) -> io::Result<()> {
    for color in Color::BOTH {
        if let Some(accuracy) = Accuracy::of(color, &record.game, record.dealt_plies(), reviews) {
            let Accuracy {
                percent,
                lost,
                mistakes,
            } = accuracy;
            writeln!(
                io::stdout(),
                "{color:?} lost {lost:.1} discs in all. Accuracy: {percent:.0}%. Mistakes: {mistakes}."
            )?;
        }
    }
    Ok(())
}
