//! `biteflip othello replay`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use crate::cli::{input, print_json};
use crate::game_core::othello::{Color, Move, Position};
use crate::notation::othello::{GameRecord, Outcome, opening_name, transcript};

/// Check the games of a file against the rules, and print how each stands
#[derive(Args)]
pub struct Replay {
    /// Transcripts, board strings, GGF, PGN, SGF or WTHOR; - for standard input
    file: PathBuf,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        input::each_game(&self.file, |number, record| {
            if self.json {
                print_json(&Report::of(number, &record))
            } else {
                Ok(writeln!(io::stdout(), "{}", describe(number, &record))?)
            }
        })
    }
}

#[derive(Serialize)]
struct Report<'a> {
    moves: String,
    black: u8,
    white: u8,
    finished: bool,
    score: Option<[u8; 2]>,
    passes: usize,
    game: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    black_name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    white_name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<&'a str>,
}

impl Report<'_> {
    fn of(number: usize, GameRecord { game, details, .. }: &GameRecord) -> Report<'_> {
        let end = game.position();
        Report {
            moves: transcript::squares(game),
            black: end.discs(Color::Black).len(),
            white: end.discs(Color::White).len(),
            finished: end.is_over(),
            score: end.score().map(|score| [score.black, score.white]),
            passes: game
                .plies()
                .iter()
                .filter(|ply| ply.mv == Move::Pass)
                .count(),
            game: number,
            start: Some(game.start()).filter(|&start| start != Position::START),
            black_name: details.black.as_deref(),
            white_name: details.white.as_deref(),
            event: details.event.as_deref(),
            date: details.date.as_deref(),
        }
    }
}

/// One line, such as `Game 1: Ann v Bo, Tiger, 57 moves: Black wins 59-5 (discs 56-5)`.
fn describe(number: usize, record: &GameRecord) -> String {
    let (game, details) = (&record.game, &record.details);
    let mut facts = Vec::new();
    if details.black.is_some() || details.white.is_some() {
        let [black, white] =
            [&details.black, &details.white].map(|name| name.as_deref().unwrap_or("?"));
        facts.push(format!("{black} v {white}"));
    }
    facts.extend(
        [&details.event, &details.date]
            .into_iter()
            .flatten()
            .cloned(),
    );
    facts.extend(opening_name(game).map(|name| name.english.to_owned()));
    facts.push(match game.squares().count() {
        1 => "1 move".to_owned(),
        count => format!("{count} moves"),
    });
    format!("Game {number}: {}: {}", facts.join(", "), standing(record))
}

fn standing(record: &GameRecord) -> String {
    let end = record.game.position();
    let [black, white] = Color::BOTH.map(|color| end.discs(color).len());
    let mut text = match end.score() {
        Some(score) => verdict(Outcome::Score(score)),
        None if end.must_pass() => format!("unfinished, {:?} must pass", end.turn()),
        None => format!("unfinished, {:?} to move", end.turn()),
    };
    if !end.empties().is_empty() {
        text += &format!(" (discs {black}-{white})");
    }
    if let Some(filed) = record.details.result.filter(|_| !end.is_over()) {
        text += &format!("; filed as: {}", verdict(filed));
    }
    text
}

/// Black's score comes first, whoever won.
fn verdict(outcome: Outcome) -> String {
    let who = outcome
        .winner()
        .map_or("drawn".to_owned(), |winner| format!("{winner:?} wins"));
    match outcome {
        Outcome::Score(score) => format!("{who} {}-{}", score.black, score.white),
        Outcome::Winner(_) => who,
        Outcome::OnTime(_) => format!("{who} on time"),
    }
}
