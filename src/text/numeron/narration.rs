//! Tells what has happened in a game of Numer0n, and what is asked next.

use super::{NumeronText, cpu_name, short_answer};
use crate::game_core::numeron::{Action, Clue, Event, Item, Outcome, Question, Record, Step};
use crate::game_core::seat::Seat;
use crate::session::numeron::{Due, Seating};
use crate::session::{NumeronSession, Player};
use crate::text::remote::{self, RemoteText};
use crate::text::shell::{ShellText, name_or};
use crate::text::{Count, Language, Say, sentences};

/// Who plays a seat.
pub fn player_name(session: &NumeronSession, seat: Seat, language: Language) -> String {
    match (session.seating().player(seat), session.seating(), seat) {
        (Player::Cpu(level), ..) => cpu_name(level).say(language),
        (Player::Remote, Seating::Remote { is_host, .. }, _) => {
            let name = session.opponent().map_or("", |them| &them.name);
            name_or(name, remote::side(!is_host), language)
        }
        (_, Seating::Shared, seat) => {
            let name = session.people().name(seat);
            let number = session.people().number(seat);
            name_or(name, ShellText::PlayerNumber { number }, language)
        }
        _ => ShellText::You.say(language),
    }
}

pub fn title(session: &NumeronSession, language: Language) -> String {
    let against = |name| ShellText::Against { name }.say(language);
    let against = match (
        session.daily().map(|date| date.to_string()),
        session.seating(),
    ) {
        (Some(date), _) => NumeronText::Daily { date }.say(language),
        (_, Seating::Solo) => NumeronText::Solo.say(language),
        (_, Seating::Shared) => ShellText::TwoPlayers.say(language),
        (_, Seating::Remote { person, .. }) => {
            against(player_name(session, person.other(), language))
        }
        (_, Seating::Cpu { level, .. }) => {
            let name = cpu_name(level).say(language);
            against(NumeronText::Cpu { name, level }.say(language))
        }
    };
    format!("{} · {against}", ShellText::Numeron.say(language))
}

/// How far a game has come. A match gives its score, the person's first.
pub fn progress(record: &Record, person: Option<Seat>, language: Language) -> String {
    let (digits, turn) = (
        Count::Digits(record.rules().length.digits()),
        record.round(),
    );
    let Some(best_of) = record.rules().best_of else {
        return NumeronText::Progress { digits, turn }.say(language);
    };
    let (left, score) = (person.unwrap_or(Seat::First), record.score());
    let length = NumeronText::BestOf {
        duels: best_of as u8,
    }
    .say(language);
    format!("{length} · {}-{}", score[left], score[left.other()])
}

/// The score of a match with its players' names, the person's first.
pub fn score(session: &NumeronSession, language: Language) -> Option<String> {
    let left = session.seating().person().unwrap_or(Seat::First);
    let [own, other] = [left, left.other()].map(|seat| player_name(session, seat, language));
    let (record, score) = (session.record(), session.record().score());
    record
        .rules()
        .best_of
        .map(|_| format!("{own} {} - {} {other}", score[left], score[left.other()]))
}

/// What a hit in the last turn would bring.
pub fn last_turn(record: &Record) -> NumeronText {
    match (record.rules().best_of, record.tie_winner()) {
        (None, _) => NumeronText::LastTurn,
        (_, None) => NumeronText::LastTurnReplays,
        (_, Some(seat)) if seat == record.opener() => NumeronText::LastTurnLoses,
        (_, Some(_)) => NumeronText::LastTurnWins,
    }
}

/// An event in a sentence. A question has none, since its answer tells of both.
pub fn narrate(event: Event, session: &NumeronSession, language: Language) -> Option<String> {
    // A keeper gives the answer, but the player who asked made the move.
    let asked = matches!(event.action, Action::Tell(clue) if clue.item() != Some(Item::Double));
    let mover = if asked {
        event.seat.other()
    } else {
        event.seat
    };
    let name = player_name(session, mover, language);
    let own = session.seating().person() == Some(mover);
    let text = match (event.action, event.action.clue()) {
        (Action::Pick(items), _) => NumeronText::Picked { name, items },
        (Action::TimeUp, _) => NumeronText::OutOfTime { name },
        (Action::Double | Action::Shuffle, _) => NumeronText::ItemUsed {
            name,
            item: event.action.item()?,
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
pub fn prompt(session: &NumeronSession, language: Language) -> String {
    let record = session.record();
    let name = |seat| player_name(session, seat, language);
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
        _ if record.is_last_turn() => last_turn(record),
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

/// How the game, or this duel of a match, ended.
pub fn result(session: &NumeronSession, language: Language) -> Option<String> {
    let record = session.record();
    let is_own = |seat| session.seating().person() == Some(seat);
    let name = |seat| player_name(session, seat, language);
    Some(match record.duel_outcome()? {
        Outcome::Draw if record.rules().best_of.is_some() => NumeronText::PlayedAgain.say(language),
        Outcome::Won(seat) if record.rules().best_of.is_some() => {
            let (name, duel) = (name(seat), record.duel());
            let winner = match (record.outcome(), is_own(seat)) {
                (Some(_), true) => ShellText::YouWin.say(language),
                (Some(_), false) => NumeronText::Wins { name }.say(language),
                (None, true) => NumeronText::YouTakeDuel { duel }.say(language),
                (None, false) => NumeronText::TakesDuel { name, duel }.say(language),
            };
            let how = record.is_tied().then(|| NumeronText::ByItems.say(language));
            sentences(how.into_iter().chain([winner]))
        }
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
