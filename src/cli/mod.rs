//! The command line: flags, and one file for each subcommand.

mod completions;
mod frontend;
mod host;
mod input;
mod join;
mod man;
mod numeron;
mod othello;
mod players;
mod progress;
mod stats;
mod unsaved;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::support::clean::printable;
use frontend::Frontend;

const EXAMPLES: &str = "\
Examples:
  biteflip                       Open the menu
  biteflip numeron --digits 4    Find a secret of four digits
  biteflip othello --level 5     Play Othello against the CPU
  biteflip othello --plain       Play in lines of text
  biteflip host numeron          Play someone at another terminal
  biteflip --lang ja             Play in Japanese
  biteflip stats                 See your records
  biteflip progress              See what a child has learned
  biteflip --player Hana         Play as another player, for this run
  biteflip help othello          Learn more about a command";

const NUMERON_EXAMPLES: &str = "\
Examples:
  biteflip numeron                             Play alone, with three digits
  biteflip numeron --mode cpu --level hard     Duel the CPU
  biteflip numeron --mode assist --digits 4    Get advice for a game with cards
  biteflip numeron advise 012=1-1 slash=6      Ask for the best call
  echo 012 | biteflip numeron --plain --seed 7";

const OTHELLO_EXAMPLES: &str = "\
Examples:
  biteflip othello --level 5 --color white     Play White against level 5
  biteflip othello --mode two                  Play a friend at this keyboard
  biteflip othello game.ggf                    Open a game from a file
  biteflip othello review game.ggf             Find the mistakes in a game
  echo f5d6c3 | biteflip othello replay - --json";

/// Numer0n and Othello, full screen, in a terminal
///
/// With no command, biteflip opens its menu. A game's command starts a new
/// game at once. Every game is saved as it is played, and ? shows the keys.
#[derive(Parser)]
#[command(name = "biteflip", version, after_help = EXAMPLES)]
struct Cli {
    #[command(flatten)]
    frontend: Frontend,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(after_help = NUMERON_EXAMPLES)]
    Numeron(numeron::Numeron),
    #[command(after_help = OTHELLO_EXAMPLES)]
    Othello(othello::Othello),
    Host(host::Host),
    Join(join::Join),
    Stats(stats::Stats),
    Progress(progress::Progress),
    Players(players::Players),
    Completions(completions::Completions),
    Man(man::Man),
    #[cfg(feature = "train")]
    #[command(subcommand)]
    Train(crate::train::Tool),
}

/// Runs the program with the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let Cli { frontend, command } = Cli::parse();
    crate::runtime::survive_file_size_limit();
    let outcome = frontend.check_player().and_then(|()| match command {
        None => frontend.show_menu(),
        Some(Command::Numeron(numeron)) => numeron.run(&frontend),
        Some(Command::Othello(othello)) => othello.run(&frontend),
        Some(Command::Host(host)) => host.run(&frontend),
        Some(Command::Join(join)) => join.run(&frontend),
        Some(Command::Stats(stats)) => stats.run(&frontend),
        Some(Command::Progress(progress)) => progress.run(&frontend),
        Some(Command::Players(players)) => players.run(&frontend),
        Some(Command::Completions(completions)) => completions.run(),
        Some(Command::Man(man)) => man.run(),
        #[cfg(feature = "train")]
        Some(Command::Train(tool)) => tool.run(),
    });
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
