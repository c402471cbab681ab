//! The Numer0n assistant in line mode.

use crate::notation::numeron::parse_clue;
use crate::plain::console::{Console, Flow, Leave};
use crate::plain::words::{self, Command};
use crate::play::numeron::{AssistantGame, AssistantRequest, Effect};
use crate::session::AssistantSession;
use crate::support::Stop;
use crate::text::numeron::{NumeronText, found_in};
use crate::text::plain::PlainText;
use crate::text::{Count, Say};

pub fn play(console: &mut Console, session: AssistantSession) -> Flow {
    list_clues(console, &session)?;
    let mut game = AssistantGame::new(session);
    request(console, &mut game, AssistantRequest::Refresh)?;
    while !(give_advice(console, &game)? && game.session().is_solved()) {
        while !take_line(console, &mut game)? {}
    }
    console.say(found_in(game.session().calls()))
}

/// Passes a request on and does all that follows from it. Says whether it was accepted.
fn request(console: &mut Console, game: &mut AssistantGame, asked: AssistantRequest) -> Flow<bool> {
    let Ok(effects) = game.handle(asked) else {
        return Ok(false);
    };
    for effect in effects {
        match effect {
            Effect::Save(session) => console.save(*session)?,
            Effect::Think(work) => {
                let reply = work.run(&Stop::default());
                request(console, game, AssistantRequest::Take(reply))?;
            }
            Effect::NewGame => {}
        }
    }
    Ok(true)
}

/// Reads and obeys one line, and says whether the clues have changed.
fn take_line(console: &mut Console, game: &mut AssistantGame) -> Flow<bool> {
    let (count, length) = (game.session().clues().len(), game.session().length());
    let line = console.ask(PlainText::AskClue { number: count + 1 })?;
    let mut unwanted = words::after("delete 削除", &line).map(|entry| entry.parse().unwrap_or(0));
    match words::command(&line) {
        Some(Command::Quit) => return Err(Leave::Quit),
        Some(Command::Help) => console.say(PlainText::AssistantCommands)?,
        Some(Command::Hint) => _ = give_advice(console, game)?,
        Some(Command::History) if count == 0 => console.say(PlainText::NothingYet)?,
        Some(Command::History) => list_clues(console, game.session())?,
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
fn give_advice(console: &mut Console, game: &AssistantGame) -> Flow<bool> {
    let (session, analysis) = (game.session(), game.analysis());
    let Some(index) = analysis.contradiction() else {
        console.say_all(game.advice().filter(|_| !session.is_solved()))?;
        return Ok(true);
    };
    let (entry, clue) = (index + 1, session.clues()[index].say(console.language));
    console.say(NumeronText::Contradiction { entry, clue })?;
    console.say(PlainText::HowToCorrect { entry })?;
    Ok(false)
}
