//! The commands that make the engine's files in `assets/`. `docs/training.md` has the recipe.

mod book;
mod errors;
mod head;
mod learn;
mod model;
mod openings;
mod pupil;
mod puzzles;
mod scale;
mod self_play;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, Subcommand};

use crate::engine::othello::eval::Network;

/// Make the Othello engine's weights, book and openings
#[derive(Subcommand)]
pub enum Tool {
    Learn(learn::Learn),
    Scale(scale::Scale),
    Offset(scale::Offset),
    Errors(errors::Errors),
    Book(book::Book),
    Openings(openings::Openings),
    Puzzles(puzzles::Puzzles),
    Pupil(pupil::Pupil),
}

impl Tool {
    pub fn run(self) -> Result<()> {
        match self {
            Tool::Learn(learn) => learn.run(),
            Tool::Scale(scale) => scale.run(),
            Tool::Offset(offset) => offset.run(),
            Tool::Errors(errors) => errors.run(),
            Tool::Book(book) => book.run(),
            Tool::Openings(openings) => openings.run(),
            Tool::Puzzles(puzzles) => puzzles.run(),
            Tool::Pupil(pupil) => pupil.run(),
        }
    }
}

/// Which weights the engine thinks with.
#[derive(Args)]
pub struct Weights {
    /// A file of weights, in place of the embedded ones
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Start from no knowledge at all
    #[arg(long, conflicts_with = "weights")]
    blank: bool,
}

impl Weights {
    /// The weights, which last as long as the command.
    fn load(&self) -> Result<&'static Network> {
        let network = match &self.weights {
            Some(path) => {
                let bytes =
                    fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
                Network::from_bytes(&bytes)
                    .with_context(|| format!("{} is not a file of weights", path.display()))?
            }
            None if self.blank => Network::blank(),
            None => return Ok(Network::embedded()),
        };
        Ok(Box::leak(Box::new(network)))
    }
}

/// Replaces a file in one step, so that a run that is cut short can go on from it.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("new");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn root_mean_square(errors: &[f32]) -> f32 {
    let squares: f64 = errors.iter().map(|&error| f64::from(error * error)).sum();
    (squares / errors.len().max(1) as f64).sqrt() as f32
}
