//! The Numer0n assistant in line mode.

use super::console::{Console, Flow, Leave};
use super::words::{self, Command};
use crate::engine::numeron::{Contradiction, advise};
use crate::game_core::numeron::Clue;
use crate::notation::numeron::parse_clue;
use crate::session::{AssistantSession, Session};
use crate::support::Stop;
use crate::text::numeron::{NumeronText, found_in};
use crate::text::plain::PlainText;
use crate::text::{Count, Say};

pub fn play(console: &mut Console, mut session: AssistantSession) -> Flow {
    list_clues(console, &session)?;
    while !(give_advice(console, &session)? && session.is_solved()) {
        while !take_line(console, &mut session)? {}
        console.save(Session::Assistant(session.clone()))?;
    }
    let is_call = |clue: &&Clue| matches!(clue, Clue::Call { .. });
    console.say(found_in(session.clues().iter().filter(is_call).count()))
}

/// Reads and obeys one line, and says whether the clues have changed.
fn take_line(console: &mut Console, session: &mut AssistantSession) -> Flow<bool> {
    let (count, length) = (session.clues().len(), session.length());
    let line = console.ask(PlainText::AskClue { number: count + 1 })?;
    let mut unwanted = words::after("delete 削除", &line).map(|entry| entry.parse().unwrap_or(0));
    match words::command(&line) {
        Some(Command::Quit) => return Err(Leave::Quit),
        Some(Command::Help) => console.say(PlainText::AssistantCommands)?,
        Some(Command::Hint) => _ = give_advice(console, session)?,
        Some(Command::History) if count == 0 => console.say(PlainText::NothingYet)?,
        Some(Command::History) => list_clues(console, session)?,
        Some(Command::Undo) => unwanted = Some(count),
        Some(_) => console.say(PlainText::NotHere)?,
        None if unwanted.is_some() => {}
        None => match parse_clue(&line, length).map(|clue| session.enter(count, clue)) {
            Ok(Ok(())) => return Ok(true),
            _ => console.again(PlainText::NotAClue {
                digits: Count::Digits(length.digits()),
            })?,
        },
    }
    match unwanted {
        Some(entry) if (1..=count).contains(&entry) => session.remove(entry - 1),
        Some(_) => console.say(PlainText::NoSuchClue)?,
        None => {}
    }
    Ok(session.clues().len() < count)
}

fn list_clues(console: &mut Console, session: &AssistantSession) -> Flow {
    let language = console.language;
    let entries = (1..).zip(session.clues());
    console.say_all(entries.map(|(entry, clue)| format!("{entry}. {}", clue.say(language))))
}

/// Suggests a call or names a contradiction, and says whether the clues can all hold.
fn give_advice(console: &mut Console, session: &AssistantSession) -> Flow<bool> {
    let advice = advise(session.length(), session.clues(), &Stop::default());
    match advice {
        Ok(_) if session.is_solved() => {}
        Ok(advice) => console.say(advice)?,
        Err(Contradiction { clue: index }) => {
            let (entry, clue) = (index + 1, session.clues()[index].say(console.language));
            console.say(NumeronText::Contradiction { entry, clue })?;
            console.say(PlainText::HowToCorrect { entry })?
        }
    }
    Ok(advice.is_ok())
}
