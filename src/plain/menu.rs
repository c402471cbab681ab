//! The menu of line mode.

use super::console::{Console, Flow, Leave};
use super::records::report;
use super::words::{self, Command};
use super::{obstacle, play_game, title};
use crate::session::{Seed, Session, numeron, othello};
use crate::store::choices::Choices;
use crate::store::games::{SavedGame, Slot};
use crate::store::players::at_keyboard;
use crate::store::records::today;
use crate::support::Stop;
use crate::text::Say;
use crate::text::plain::PlainText;
use crate::text::records::{DailyText, RecordsText};
use crate::text::shell::{self, ShellText};

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    Numeron(numeron::Mode),
    Othello(othello::Mode),
    Daily,
    Records,
}

/// Each line with its name and the words that choose it. They are numbered from 0, for ever.
const ENTRIES: [(Choice, &dyn Say, &str); 7] = [
    (
        Choice::Continue,
        &ShellText::Continue,
        "continue c ツヅキカラ",
    ),
    (
        Choice::Numeron(numeron::Mode::Solo),
        &PlainText::SoloEntry,
        "numeron numer0n solo ヌメロン",
    ),
    (
        Choice::Numeron(numeron::Mode::Cpu),
        &PlainText::DuelEntry,
        "duel",
    ),
    (
        Choice::Othello(othello::Mode::Cpu),
        &PlainText::OthelloEntry,
        "othello オセロ",
    ),
    (
        Choice::Othello(othello::Mode::Two),
        &PlainText::SharedOthelloEntry,
        "two",
    ),
    (Choice::Daily, &DailyText::Daily, "daily"),
    (Choice::Records, &RecordsText::Records, "records stats 記録"),
];

pub fn run(console: &mut Console, choices: Choices) -> Flow {
    loop {
        list(console)?;
        let seed = Seed::chosen_or_fresh(None);
        match choose(console)? {
            Choice::Continue => resume(console)?,
            Choice::Numeron(mode) => {
                let setup = numeron::Setup {
                    mode,
                    ..choices.numeron
                };
                play_game(console, setup.start(seed), Slot::default())?
            }
            Choice::Othello(mode) => {
                let setup = othello::Setup {
                    mode,
                    ..choices.othello
                };
                let skill = setup.keeps_pace.then(|| console.store.next_skill());
                let session = setup.start(seed).with_skill(skill);
                let (store, settings) = (&console.store, &console.settings);
                let people = at_keyboard(&store.players(), store.player_id(), settings);
                play_game(
                    console,
                    Session::Othello(session).between(people),
                    Slot::default(),
                )?
            }
            Choice::Daily => match console.store.daily(today()) {
                Ok(daily) => play_game(console, Session::Numeron(daily.game), daily.slot)?,
                Err(problem) => console.say(problem)?,
            },
            Choice::Records => match console.store.records(today(), &Stop::default()) {
                Ok((records, skipped)) => {
                    console.say_all(&skipped)?;
                    console.say_all(report(
                        &records,
                        &console.store.rivals(),
                        skipped.len(),
                        console.language,
                    ))?
                }
                Err(problem) => console.say(problem)?,
            },
        }
        console.say("")?;
    }
}

fn list(console: &mut Console) -> Flow {
    let language = console.language;
    console.say(format!("biteflip · {}", ShellText::Tagline.say(language)))?;
    for (number, (choice, name, _)) in ENTRIES.iter().enumerate() {
        let mut line = format!("{number}. {}", name.say(language));
        if let Choice::Continue = choice
            && let Some(game) = console.store.latest_game().filter(can_go_on)
        {
            let title = title(&game.session, console);
            let progress = shell::progress(&game.session, language);
            line += &format!(": {title} · {progress}");
        }
        console.say(line)?;
    }
    Ok(())
}

fn choose(console: &mut Console) -> Flow<Choice> {
    loop {
        let line = console.ask(PlainText::AskMenu)?;
        let numbered = line
            .parse()
            .ok()
            .and_then(|number: usize| ENTRIES.get(number));
        let named = ENTRIES
            .iter()
            .find(|(.., spellings)| words::is(spellings, &line));
        match (numbered.or(named), words::command(&line)) {
            (Some(&(choice, ..)), _) => return Ok(choice),
            (_, Some(Command::Quit)) => return Err(Leave::Quit),
            (_, Some(Command::Help)) => list(console)?,
            _ => console.again(PlainText::NotOnTheMenu)?,
        }
    }
}

fn can_go_on(game: &SavedGame) -> bool {
    !game.session.is_finished() && obstacle(&game.session).is_none()
}

/// Goes on with the latest unfinished game, and names the bad files met on the way to it.
fn resume(console: &mut Console) -> Flow {
    let latest = console.store.latest_game().map(Ok);
    for game in latest.into_iter().chain(console.store.games()) {
        match game {
            Ok(game) if can_go_on(&game) => return play_game(console, game.session, game.slot),
            Ok(_) => {}
            Err(problem) => console.say(problem)?,
        }
    }
    console.say(PlainText::NothingToContinue)
}
