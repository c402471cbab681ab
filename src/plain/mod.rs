//! Line mode: the games as lines of text, for screen readers, slow links and scripts.

mod console;
mod driver;
mod menu;
mod numeron;
mod othello;
mod records;
mod stopwatch;
#[cfg(test)]
mod tests;
mod words;

use anyhow::{Result, bail};

use crate::session::Session;
use crate::session::numeron::Seating;
use crate::store::choices::Choices;
use crate::store::games::Slot;
use crate::text::othello::Narrator;
use crate::text::plain::PlainText;
use crate::text::shell;
pub use console::Console;
use console::{Flow, Leave};
pub use records::report;

/// Plays one game, to its end or to the end of the input.
pub fn play(mut console: Console, session: Session) -> Result<()> {
    if let Some(obstacle) = obstacle(&session) {
        bail!(console.text(obstacle));
    }
    let flow = play_game(&mut console, session, Slot::default());
    finish(console, flow)
}

/// Offers the menu until the person leaves. New games take their rules from `choices`.
pub fn show_menu(mut console: Console, choices: Choices) -> Result<()> {
    let flow = menu::run(&mut console, choices);
    finish(console, flow)
}

/// Why a game cannot be played in line mode.
fn obstacle(session: &Session) -> Option<PlainText> {
    match session {
        Session::Numeron(session) if session.seating() == Seating::Shared => {
            Some(PlainText::NoMasking)
        }
        Session::Remote(_) => Some(PlainText::NeedsTheScreen),
        _ => None,
    }
}

/// Line mode has no faces, so an Othello opponent goes by its level.
fn title(session: &Session, console: &Console) -> String {
    match session {
        Session::Othello(session) => Narrator::new(session, &console.settings, console.language)
            .by_level()
            .title(),
        other => shell::title(other, &console.settings, console.language),
    }
}

fn play_game(console: &mut Console, session: Session, slot: Slot) -> Flow {
    console.begin_game(slot);
    console.say(title(&session, console))?;
    if !session.is_finished() {
        console.say(PlainText::Welcome)?;
    }
    match session {
        Session::Numeron(session) => numeron::play(console, session),
        Session::Assistant(session) => numeron::assistant::play(console, session),
        Session::Othello(session) => othello::play(console, session),
        Session::Remote(_) => console.say(PlainText::NeedsTheScreen),
    }
}

fn finish(mut console: Console, flow: Flow) -> Result<()> {
    let flow = match flow {
        Err(Leave::Quit) if console.holds_a_saved_game() => console.say(PlainText::Saved),
        other => other,
    };
    match flow {
        Err(Leave::Failed(error)) => Err(error),
        Ok(()) | Err(Leave::Quit) => Ok(()),
    }
}
