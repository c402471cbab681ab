//! `biteflip numeron puzzle`

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use crate::cli::print_json;
use crate::engine::numeron::explain::Grade;
use crate::engine::numeron::puzzle;
use crate::game_core::numeron::{Code, Length};
use crate::notation::numeron::write_clue;
use crate::text::{Language, Say};

/// Print a deduction puzzle: clues that leave exactly one number, and how to find it
#[derive(Args)]
pub struct Puzzle {
    /// How hard its hardest step is, 1 to 5
    #[arg(long, value_name = "1-5", default_value = "1", value_parser = parse_grade)]
    grade: Grade,
    /// How many digits its number has, 3 to 5
    #[arg(long, value_name = "3-5", default_value = "3", value_parser = parse_digits)]
    digits: Length,
    /// The same seed, digits and grade give the same puzzle
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn parse_grade(text: &str) -> Result<Grade, &'static str> {
    text.parse()
        .ok()
        .and_then(Grade::new)
        .ok_or("a grade is 1 to 5")
}

fn parse_digits(text: &str) -> Result<Length, &'static str> {
    let digits = text.parse().ok().filter(|it| puzzle::DIGITS.contains(it));
    digits
        .and_then(Length::new)
        .ok_or("a puzzle has 3 to 5 digits")
}

#[derive(Serialize)]
struct Report {
    digits: u8,
    clues: Vec<String>,
    answer: Code,
    steps: Vec<String>,
    grade: u8,
    seed: u64,
}

impl Puzzle {
    pub fn run(self) -> Result<()> {
        // A drawn seed is short, so that it can be typed again and survives any JSON reader.
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let puzzle = puzzle::Puzzle::generate(self.digits, self.grade, seed);
        let report = Report {
            digits: puzzle.answer.length().get(),
            clues: puzzle.clues.iter().copied().map(write_clue).collect(),
            answer: puzzle.answer,
            steps: (puzzle.steps.iter().map(|step| step.say(Language::English))).collect(),
            grade: self.grade.get(),
            seed,
        };
        if self.json {
            return print_json(&report);
        }
        let mut out = io::stdout().lock();
        let Report {
            digits,
            grade,
            answer,
            ..
        } = report;
        writeln!(
            out,
            "Grade {grade}, seed {seed}. Which number of {digits} digits fits?\n"
        )?;
        for (written, clue) in report.clues.iter().zip(&puzzle.clues) {
            writeln!(out, "  {written:<15}{}", clue.say(Language::English))?;
        }
        writeln!(out, "\nSolution:")?;
        for (number, step) in (1..).zip(&report.steps) {
            writeln!(out, "  {number}. {step}")?;
        }
        Ok(writeln!(out, "The number is {answer}.")?)
    }
}
