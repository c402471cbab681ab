//! `biteflip othello solve`

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::threads::Threads;
use crate::cli::{complain, input, print_json};
use crate::engine::othello::{Engine, Forecast, Solution};
use crate::game_core::othello::Move;
use crate::notation::othello::Note;
use crate::notation::othello::obf::{self, Problem};
use crate::store::import;
use crate::support::Stop;
use crate::text::othello::study;
use crate::text::{Language, Say};

/// Find the best move and the final score of positions under perfect play
#[derive(Args)]
pub struct Solve {
    /// OBF, boards, or games whose last positions are solved; - is standard input
    file: PathBuf,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    #[serde(rename = "move")]
    best: Move,
    score: i8,
    nodes: u64,
    seconds: f64,
    line: usize,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let name = import::display_name(&self.file);
        // A bad line is reported at once, and not after hours of solving.
        let (mut problems, mut bad_lines) = (Vec::new(), 0);
        for problem in obf::read(&input::read(&self.file)?) {
            match problem {
                Ok(problem) => problems.push(problem),
                Err(bad) => {
                    complain(&format!("{name}: {bad}"));
                    bad_lines += 1;
                }
            }
        }
        ensure!(!problems.is_empty(), "{name} holds no position");
        let mut engine = self.threads.engine();
        for (number, problem) in (1..).zip(&problems) {
            let (line, turn) = (problem.line, problem.position.turn());
            for note in &problem.notes {
                complain(&match note {
                    Note::AssumedTurn => {
                        format!("line {line} names no side to move, so {turn:?} is assumed")
                    }
                    _ => format!(
                        "line {line}: {}",
                        study::note(note, turn).say(Language::English)
                    ),
                });
            }
            let report = solve(&mut engine, problem, format!("{number}/{}", problems.len()))?;
            if self.json {
                print_json(&report)?;
            } else {
                let Report {
                    best,
                    score,
                    nodes,
                    seconds,
                    line,
                } = report;
                writeln!(
                    io::stdout(),
                    "line {line}: {best} {score:+} ({nodes} nodes, {seconds:.2} s)"
                )?;
            }
        }
        ensure!(
            bad_lines == 0,
            "{name}: {bad_lines} of its positions could not be read"
        );
        Ok(())
    }
}

/// Solves a problem, with its progress on standard error if that is a terminal.
fn solve(engine: &mut Engine, problem: &Problem, title: String) -> Result<Report> {
    let empties = problem.position.empties().len();
    let progress = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template(
            "{spinner} {prefix} {elapsed} {msg}",
        )?)
        .with_prefix(format!("{title}, {empties} empty squares,"));
    if !progress.is_hidden() {
        progress.enable_steady_tick(Duration::from_millis(200));
    }
    let start = Instant::now();
    let show = |Forecast { best, discs, error }| {
        progress.set_message(format!(
            "so far {best} {discs:+.0}, give or take {error:.1}"
        ));
    };
    let solution = engine.solve_with_progress(problem.position, &Stop::default(), show);
    let seconds = start.elapsed().as_micros() as f64 / 1e6;
    progress.finish_and_clear();
    let Solution { best, score, nodes } = solution.context("the search was stopped")?;
    Ok(Report {
        best,
        score,
        nodes,
        seconds,
        line: problem.line,
    })
}
