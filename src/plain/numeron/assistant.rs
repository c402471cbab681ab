//! The Numer0n assistant in line mode.

use crate::notation::numeron::parse_clue;
use crate::plain::console::{Console, Flow, Leave};
use crate::plain::driver::Driver;
use crate::plain::words::{self, Command};
use crate::play::numeron::{AssistantController, AssistantRequest};
use crate::session::AssistantSession;
use crate::text::numeron::{NumeronText, found_in};
use crate::text::plain::PlainText;
use crate::text::{Count, Say};

type Game = Driver<AssistantController>;

pub fn play(console: &mut Console, session: AssistantSession) -> Flow {
    list_clues(console, &session)?;
    let mut game = Driver::new(AssistantController::new(session));
    request(console, &mut game, AssistantRequest::Tick)?;
    while !(give_advice(console, &game)? && game.controller.session().is_solved()) {
        while !take_line(console, &mut game)? {}
    }
    console.say(found_in(game.controller.session().calls()))
}

/// Passes a request on and does all that follows from it. Says whether it was accepted.
fn request(console: &mut Console, game: &mut Game, asked: AssistantRequest) -> Flow<bool> {
    let refusals = game.request(asked, console)?;
    while let Some(reply) = game.think() {
        game.request(reply, console)?;
    }
    Ok(refusals.is_empty())
}

/// Reads and obeys one line, and says whether the clues have changed.
fn take_line(console: &mut Console, game: &mut Game) -> Flow<bool> {
    let (count, length) = (
        game.controller.session().clues().len(),
        game.controller.session().length(),
    );
    let line = console.ask(PlainText::AskClue { number: count + 1 })?;
    let mut unwanted = words::after("delete 削除", &line).map(|entry| entry.parse().unwrap_or(0));
    match words::command(&line) {
        Some(Command::Quit) => return Err(Leave::Quit),
        Some(Command::Help) => console.say(PlainText::AssistantCommands)?,
        Some(Command::Hint) => _ = give_advice(console, game)?,
        Some(Command::History) if count == 0 => console.say(PlainText::NothingYet)?,
        Some(Command::History) => list_clues(console, game.controller.session())?,
        Some(Command::Undo) => unwanted = Some(count),
        Some(_) => console.say(PlainText::NotHere)?,
        None if unwanted.is_some() => {}
        None => {
            if let Ok(clue) = parse_clue(&line, length)
                && request(console, game, AssistantRequest::Enter(count, clue))?
            {
                return Ok(true);
            }
            let digits = Count::Digits(length.digits());
            console.again(PlainText::NotAClue { digits })?;
        }
    }
    match unwanted {
        Some(entry) if (1..=count).contains(&entry) => {
            request(console, game, AssistantRequest::Remove(entry - 1))
        }
        Some(_) => console.say(PlainText::NoSuchClue).map(|()| false),
        None => Ok(false),
    }
}

fn list_clues(console: &mut Console, session: &AssistantSession) -> Flow {
    let language = console.language;
    let entries = (1..).zip(session.clues());
    console.say_all(entries.map(|(entry, clue)| format!("{entry}. {}", clue.say(language))))
}

/// Suggests a call or names a contradiction, and says whether the clues can all hold.
fn give_advice(console: &mut Console, game: &Game) -> Flow<bool> {
    let (session, analysis) = (game.controller.session(), game.controller.analysis());
    let Some(index) = analysis.contradiction() else {
        console.say_all(game.controller.advice().filter(|_| !session.is_solved()))?;
        return Ok(true);
    };
    let (entry, clue) = (index + 1, session.clues()[index].say(console.language));
    console.say(NumeronText::Contradiction { entry, clue })?;
    console.say(PlainText::HowToCorrect { entry })?;
    Ok(false)
}
