//! `biteflip numeron bench`

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use serde::Serialize;

use super::long_job::{progress_bar, threads};
use crate::cli::print_json;
use crate::engine::numeron::{Score, Strategy, Tree};
use crate::game_core::numeron::Length;

/// Work out a whole strategy, and play it against every secret
#[derive(Args)]
pub struct Bench {
    /// How many digits a secret has
    #[arg(long, value_name = "N", default_value_t = Length::DEFAULT)]
    digits: Length,
    /// How calls are chosen
    #[arg(long, value_enum, default_value_t = StrategyName::Optimal)]
    strategy: StrategyName,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Write the strategy's calls to this file
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum StrategyName {
    /// The fewest calls in total; up to 4 digits
    Optimal,
    /// Always the call that tells the most; up to 6 digits
    Entropy,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    score: Score,
    seconds: f64,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        let start = Instant::now();
        let tree = self.search()?;
        let report = Report {
            score: tree.score().context("the strategy misses a secret")?,
            seconds: start.elapsed().as_millis() as f64 / 1000.0,
        };
        if self.json {
            print_json(&report)?;
        } else {
            describe(&report)?;
        }
        if let Some(path) = &self.tree {
            fs::write(path, tree.to_text())
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    fn search(&self) -> Result<Tree> {
        let (strategy, name) = match self.strategy {
            StrategyName::Optimal => (Strategy::Optimal, "optimal"),
            StrategyName::Entropy => (Strategy::Entropy, "entropy"),
        };
        let bar = progress_bar(self.digits.secrets(), "secrets");
        let progress = |secrets| bar.inc(secrets as u64);
        Tree::search(self.digits, strategy, threads(self.threads), &progress).with_context(|| {
            format!(
                "{} digits would take too long: the {name} strategy goes up to {}",
                self.digits,
                strategy.most_digits()
            )
        })
    }
}

fn describe(Report { score, seconds }: &Report) -> Result<()> {
    let mut out = io::stdout();
    writeln!(out, "Calls  Secrets")?;
    for (calls, secrets) in (1..).zip(&score.by_calls) {
        writeln!(out, "{calls:>5}  {secrets:>7}")?;
    }
    let average = f64::from(score.total) / f64::from(score.secrets);
    Ok(writeln!(
        out,
        "{} secrets take {} calls: {average:.4} on average, {} at worst ({seconds:.3} s).",
        score.secrets, score.total, score.worst
    )?)
}
