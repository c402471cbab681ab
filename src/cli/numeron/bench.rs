//! `biteflip numeron bench`

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Args;
use serde::Serialize;

use super::item_rule::SolverItems;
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
    #[arg(long, value_enum, default_value_t = Strategy::Optimal)]
    strategy: Strategy,
    /// The items that the strategy may use
    #[arg(long, value_enum, value_name = "RULE", default_value_t = SolverItems::None)]
    items: SolverItems,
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

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    score: Score,
    seconds: f64,
    /// Under the classic rule, whether the search shows that no total is lower.
    #[serde(skip_serializing_if = "Option::is_none")]
    proven: Option<bool>,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        let start = Instant::now();
        let tree = self.search()?;
        let report = Report {
            score: tree
                .score(self.digits)
                .context("the strategy misses a secret")?,
            seconds: start.elapsed().as_millis() as f64 / 1000.0,
            proven: (self.items == SolverItems::Classic)
                .then(|| self.strategy.proves_classic(self.digits)),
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
        let (digits, strategy, threads) = (self.digits, self.strategy, threads(self.threads));
        let bar = progress_bar(digits.secrets(), "secrets");
        let progress = |secrets| bar.inc(secrets as u64);
        let tree = match self.items {
            SolverItems::None => Tree::search(digits, strategy, threads, &progress),
            SolverItems::Classic => Tree::search_classic(digits, strategy, threads, &progress),
        };
        let (name, most) = match (self.items, strategy) {
            (SolverItems::Classic, _) => ("classic", Strategy::Entropy.most_digits()),
            (_, Strategy::Optimal) => ("optimal", strategy.most_digits()),
            (_, Strategy::Exhaustive) => ("exhaustive", strategy.most_digits()),
            (_, Strategy::Entropy) => ("entropy", strategy.most_digits()),
        };
        tree.with_context(|| {
            format!("{digits} digits would take too long: the {name} strategy goes up to {most}")
        })
    }
}

fn describe(report: &Report) -> Result<()> {
    let (score, seconds) = (&report.score, report.seconds);
    let mut out = io::stdout();
    writeln!(out, "Calls  Secrets")?;
    for (calls, secrets) in (1..).zip(&score.by_calls) {
        writeln!(out, "{calls:>5}  {secrets:>7}")?;
    }
    let average = f64::from(score.total) / f64::from(score.secrets);
    writeln!(
        out,
        "{} secrets take {} calls: {average:.4} on average, {} at worst ({seconds:.3} s).",
        score.secrets, score.total, score.worst
    )?;
    match report.proven {
        Some(true) => writeln!(out, "No strategy takes fewer, whenever it uses the item.")?,
        Some(false) => writeln!(out, "It is not proven that no strategy takes fewer.")?,
        None => {}
    }
    Ok(())
}
