//! Tells what has happened in a game of Numer0n, and what is asked next.

use super::{NumeronText, short_answer};
use crate::game_core::numeron::{Action, Clue, Event, Item, Outcome, Question, Step};
use crate::game_core::seat::Seat;
use crate::session::numeron::{Due, Seating};
use crate::session::{NumeronSession, Player};
use crate::store::settings::Settings;
use crate::text::remote::{self, RemoteText};
use crate::text::shell::{ShellText, name_or};
use crate::text::{Count, Language, Say, sentences};

/// Who plays a seat.
pub fn player_name(
    session: &NumeronSession,
    seat: Seat,
    _: &Settings,
    language: Language,
) -> String {
    match (session.seating().player(seat), session.seating(), seat) {
        (Player::Cpu(level), ..) => NumeronText::Cpu { level }.say(language),
        (Player::Remote, Seating::Remote { is_host, .. }, _) => {
            let name = session.opponent().map_or("", |them| &them.name);
            name_or(name, remote::side(!is_host), language)
        }
        (_, Seating::Shared, seat) => {
            let name = session.people().name(seat);
            let number = 1 + seat as u8;
            name_or(name, ShellText::PlayerNumber { number }, language)
        }
        _ => ShellText::You.say(language),
    }
}

pub fn title(session: &NumeronSession, settings: &Settings, language: Language) -> String {
    let against = match (
        session.daily(),
        session.seating(),
        session.seating().person(),
    ) {
        (Some(date), ..) => NumeronText::Daily {
            date: date.to_string(),
        }
        .say(language),
        (_, Seating::Solo, _) => NumeronText::Solo.say(language),
        (.., Some(person)) => ShellText::Against {
            name: player_name(session, person.other(), settings, language),
        }
        .say(language),
        (.., None) => ShellText::TwoPlayers.say(language),
    };
    format!("{} · {against}", ShellText::Numeron.say(language))
}

pub fn progress(session: &NumeronSession, language: Language) -> String {
    NumeronText::Progress {
        digits: Count::Digits(session.length().digits()),
        turn: session.record().round(),
    }
    .say(language)
}

/// An event in a sentence. A question has none, since its answer tells of both.
pub fn narrate(
    event: Event,
    session: &NumeronSession,
    settings: &Settings,
    language: Language,
) -> Option<String> {
    // A keeper gives the answer, but the player who asked made the move.
    let asked = matches!(event.action, Action::Tell(clue) if clue.item() != Some(Item::Double));
    let mover = if asked {
        event.seat.other()
    } else {
        event.seat
    };
    let name = player_name(session, mover, settings, language);
    let own = session.seating().person() == Some(mover);
    let text = match (event.action, event.action.clue()) {
        (Action::Pick(items), _) => NumeronText::Picked { name, items },
        (Action::Double, _) => NumeronText::ItemUsed {
            name,
            item: Item::Double,
        },
        (_, Some(Clue::Shuffle)) => NumeronText::ItemUsed {
            name,
            item: Item::Shuffle,
        },
        (_, Some(Clue::Call { call, answer })) if own => NumeronText::Answered { call, answer },
        (_, Some(Clue::Call { call, answer })) => NumeronText::Called { name, call, answer },
        (_, Some(clue)) => {
            let (item, answer) = (
                clue.item()?,
                full_stop(short_answer(clue, language), language),
            );
            if own || item == Item::Double {
                NumeronText::ItemAnswered { item, answer }
            } else {
                NumeronText::ItemUsedBy { name, item, answer }
            }
        }
        (_, None) => return None,
    };
    Some(text.say(language))
}

fn full_stop(text: String, language: Language) -> String {
    match language {
        Language::English => format!("{}.", text.trim_end_matches('.')),
        Language::Japanese | Language::Kana => text + "。",
    }
}

/// Whose turn it is, and what the turn asks of them.
pub fn prompt(session: &NumeronSession, settings: &Settings, language: Language) -> String {
    let record = session.record();
    let name = |seat| player_name(session, seat, settings, language);
    let digits = Count::Digits(session.length().digits());
    let shared = session.seating() == Seating::Shared;
    let seat = match session.due() {
        Due::Secret(seat) if shared => {
            return NumeronText::AskSecret {
                name: name(seat),
                digits,
            }
            .say(language);
        }
        Due::Secret(_) => return NumeronText::AskOwnSecret { digits }.say(language),
        Due::Cpu(seat) => return ShellText::Thinking { name: name(seat) }.say(language) + "…",
        Due::Remote => {
            let name = name(session.seating().person().map_or(Seat::Second, Seat::other));
            let pending = match record.step() {
                Step::Answer(_, Question::Call(call)) => RemoteText::Pending { call }.say(language),
                _ => String::new(),
            };
            return sentences([pending, ShellText::WaitingFor { name }.say(language)]);
        }
        Due::Over(_) => return String::new(),
        Due::Person(seat) => seat,
    };
    let task = match record.step() {
        Step::Pick(_) if shared => {
            return NumeronText::AskLoadout { name: name(seat) }.say(language);
        }
        Step::Pick(_) => return NumeronText::AskOwnLoadout.say(language),
        Step::ChoosePlace(_) => NumeronText::AskPlace,
        Step::Defend(_) => NumeronText::AskDefence,
        _ if record.calls_left_this_turn() > 1 => NumeronText::TwoCalls,
        _ if record.is_last_turn() => NumeronText::LastTurn,
        _ => NumeronText::AskCall { digits },
    };
    let whose = match session.seating() {
        Seating::Shared => Some(NumeronText::TurnOf { name: name(seat) }),
        Seating::Solo => None,
        _ => matches!(record.step(), Step::Attack(_)).then_some(NumeronText::YourTurn),
    };
    sentences(
        [whose, Some(task)]
            .iter()
            .flatten()
            .map(|text| text.say(language)),
    )
}

/// `ONE CALL`, or `Numer0n in 5 Calls`.
pub fn found_in(calls: usize) -> NumeronText {
    if calls == 1 {
        NumeronText::OneCall
    } else {
        NumeronText::InCalls { calls }
    }
}

/// How the game ended, once it has.
pub fn result(session: &NumeronSession, settings: &Settings, language: Language) -> Option<String> {
    let record = session.record();
    let is_own = |seat| session.seating().person() == Some(seat);
    let name = |seat| player_name(session, seat, settings, language);
    Some(match record.outcome()? {
        Outcome::Won(seat) => {
            let winner = match session.seating() {
                Seating::Solo => String::new(),
                _ if is_own(seat) => ShellText::YouWin.say(language),
                _ => NumeronText::Wins { name: name(seat) }.say(language),
            };
            sentences([winner, found_in(record.calls_by(seat)).say(language)])
        }
        Outcome::Draw => NumeronText::Draw.say(language),
        Outcome::Resigned(seat) if is_own(seat) => NumeronText::GaveUp.say(language),
        Outcome::Resigned(seat) => NumeronText::GaveUpBy { name: name(seat) }.say(language),
    })
}
