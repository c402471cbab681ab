//! The command line: flags, and one file for each subcommand.

mod frontend;
mod input;
mod numeron;
mod othello;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::notation::outside::printable;
use frontend::Frontend;

/// Numer0n and Othello, full screen, in a terminal
#[derive(Parser)]
#[command(name = "biteflip", version)]
struct Cli {
    #[command(flatten)]
    frontend: Frontend,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Numeron(numeron::Numeron),
    Othello(othello::Othello),
    #[cfg(feature = "train")]
    #[command(subcommand)]
    Train(crate::train::Tool),
}

/// Runs the program with the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let Cli { frontend, command } = Cli::parse();
    let outcome = match command {
        None => frontend.show_menu(),
        Some(Command::Numeron(numeron)) => numeron.run(&frontend),
        Some(Command::Othello(othello)) => othello.run(&frontend),
        #[cfg(feature = "train")]
        Some(Command::Train(tool)) => tool.run(),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            complain(&format!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Ends the program with status 2, for flags that are each valid but make no sense together.
fn bad_usage(message: &str) -> ! {
    Cli::command()
        .error(ErrorKind::ArgumentConflict, message)
        .exit()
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
