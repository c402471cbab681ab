//! The command line: flags, and one file for each subcommand.

mod input;
mod numeron;
mod othello;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::notation::outside::printable;

/// Numer0n and Othello, full screen, in a terminal
#[derive(Parser)]
#[command(name = "biteflip", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(subcommand)]
    Numeron(numeron::Tool),
    #[command(subcommand)]
    Othello(othello::Tool),
    #[cfg(feature = "train")]
    #[command(subcommand)]
    Train(crate::train::Tool),
}

/// Runs the program with the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Numeron(tool) => tool.run(),
        Command::Othello(tool) => tool.run(),
        #[cfg(feature = "train")]
        Command::Train(tool) => tool.run(),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            complain(&format!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Writes one line on standard error. Unlike `eprintln!`, it cannot panic.
fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "biteflip: {}", printable(message));
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Prints one JSON object on a line of standard output.
fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}
