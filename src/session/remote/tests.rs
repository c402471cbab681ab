use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::*;
use crate::engine::numeron::{Level, decide};
use crate::game_core::chance::{Chance, seeded};
use crate::game_core::numeron::{self, Action, Answer, Clue, Length, Question};
use crate::game_core::othello::Color;
use crate::session::numeron::Due;
use crate::session::othello::Opening;
use crate::support::Stop;
use crate::testing::{code, remote_pair, seeded_cases};

fn duel(items: numeron::ItemRule) -> [RemoteSession; 2] {
    remote_pair(Rules::Numeron(numeron::Rules {
        items,
        ..numeron::Rules::duel(Length::DEFAULT)
    }))
}

fn board() -> [RemoteSession; 2] {
    remote_pair(Rules::othello(
        Opening::Standard,
        None,
        Seed::chosen_or_fresh(None),
    ))
}

fn place(square: &str) -> Message {
    Message::Place(square.parse().unwrap())
}

fn call(digits: &str) -> Intent {
    Intent::Ask(Question::Call(code(digits)))
}

fn numeron_game(side: &RemoteSession) -> NumeronSession {
    let Session::Numeron(game) = side.game() else {
        panic!("not Numer0n")
    };
    game
}

fn othello_game(side: &RemoteSession) -> OthelloSession {
    let Session::Othello(game) = side.game() else {
        panic!("not Othello")
    };
    game
}

/// Gives a side the next message that it lacks, and says whether there was one.
fn deliver_one(sides: &mut [RemoteSession; 2], to: usize) -> bool {
    let number = sides[to].received().len() + 1;
    let message = sides[1 - to].sent().nth(number - 1).cloned();
    message.is_some_and(|message| sides[to].receive(number, message).unwrap())
}

fn deliver_all(sides: &mut [RemoteSession; 2]) {
    while deliver_one(sides, 0) || deliver_one(sides, 1) {}
}

fn sealed_duel() -> [RemoteSession; 2] {
    let mut sides = duel(numeron::ItemRule::None);
    sides[0].keep_secret(code("529")).unwrap();
    sides[1].keep_secret(code("041")).unwrap();
    deliver_all(&mut sides);
    sides
}

/// Does something that the person at a side might, whatever is still on the way.
fn act_at_random(side: &mut RemoteSession, chance: &mut Chance) {
    let is_asked = side.take_back() == Some(TakeBack::Asked(side.seat().other()));
    _ = match side.game() {
        _ if chance.random_ratio(1, 120) => side.send(Message::Resign),
        Session::Othello(_) if is_asked && chance.random() => side.send(if chance.random() {
            Message::Allow
        } else {
            Message::Decline
        }),
        Session::Othello(_) if chance.random_ratio(1, 5) => side.ask_to_take_back(),
        Session::Othello(game) => match game.position().legal_moves().iter().choose(chance) {
            Some(square) => side.send(Message::Place(square)),
            None => Ok(()),
        },
        Session::Numeron(game) => match game.due() {
            Due::Secret(_) => side.keep_secret(Code::random(game.length(), chance)),
            Due::Person(seat) => {
                let secret = game.secret(seat).unwrap();
                let intent = decide(
                    Level::Normal,
                    game.record(),
                    seat,
                    secret,
                    chance,
                    &Stop::default(),
                );
                return side.act(intent).unwrap();
            }
            _ => Ok(()),
        },
        _ => unreachable!(),
    };
}

fn play_out(mut sides: [RemoteSession; 2], seed: u64) -> [RemoteSession; 2] {
    let mut chance = seeded(seed);
    while !sides.iter().all(RemoteSession::is_over) {
        let side = chance.random_range(0..2);
        match chance.random() {
            true => act_at_random(&mut sides[side], &mut chance),
            false => _ = deliver_one(&mut sides, side),
        }
    }
    deliver_all(&mut sides);
    for side in &sides {
        let seed = Seed::chosen_or_fresh(None);
        let mut again = RemoteSession::new(side.contact.clone(), side.terms.clone(), seed).unwrap();
        again
            .replay(side.log.clone(), side.secrets().to_vec())
            .unwrap();
        again.edit_notes(|notes| *notes = side.notes.clone());
        assert_eq!(again.play, side.play);
    }
    sides
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn othello_ends_alike_however_messages_cross(seed: u64) {
        let [host, guest] = play_out(board(), seed).map(|side| othello_game(&side));
        prop_assert_eq!(host.game().plies(), guest.game().plies());
        prop_assert_eq!(host.outcome(), guest.outcome());
    }

    #[test]
    fn an_honest_duel_ends_alike_and_verified_however_messages_cross(seed: u64) {
        let [host, guest] = play_out(duel(numeron::ItemRule::All), seed).map(|side| numeron_game(&side));
        prop_assert_eq!(&host.table, &guest.table);
        for game in [host, guest] {
            prop_assert_eq!(game.opponent.unwrap().honesty, Some(Honesty::Verified));
        }
    }
}

#[test]
fn nothing_may_be_asked_until_both_numbers_are_sealed() {
    let [mut host, _] = duel(numeron::ItemRule::None);
    host.keep_secret(code("529")).unwrap();
    assert_eq!(numeron_game(&host).due(), Due::Remote);
    assert_eq!(host.act(call("012")), Err(ProtocolError::OutOfTurn));
}

#[test]
fn equal_numbers_have_different_seals_whatever_the_seed() {
    let [host, _] = duel(numeron::ItemRule::None);
    let seals = [host.clone(), host].map(|mut side| {
        side.keep_secret(code("529")).unwrap();
        side.log
    });
    assert_ne!(seals[0], seals[1]);
}

#[test]
fn a_message_against_the_rules_is_refused_and_changes_nothing() {
    let act = |action| Message::Act { action, seal: None };
    let asks = |digits| act(Action::Ask(Question::Call(code(digits))));
    let ([host, guest], [black, white]) = (sealed_duel(), board());
    for (side, message, error) in [
        (&host, asks("012"), ProtocolError::OutOfTurn),
        (&guest, asks("0123"), ProtocolError::Illegal),
        (&guest, act(Action::Double), ProtocolError::Illegal),
        (&guest, act(Action::Resign), ProtocolError::Illegal),
        (
            &guest,
            Message::Seal(Digest::of("a second")),
            ProtocolError::Illegal,
        ),
        (&guest, Message::Open(Vec::new()), ProtocolError::Illegal),
        (&guest, Message::Rematch, ProtocolError::Illegal),
        (&guest, place("f5"), ProtocolError::Illegal),
        (&black, place("f5"), ProtocolError::OutOfTurn),
        (&white, place("a1"), ProtocolError::Illegal),
        (&white, Message::Allow, ProtocolError::Illegal),
        (&white, Message::TakeBack { at: 0 }, ProtocolError::Illegal),
        (&white, asks("012"), ProtocolError::Illegal),
    ] {
        let mut after = side.clone();
        assert_eq!(
            after.receive(side.received().len() + 1, message.clone()),
            Err(error),
            "{message:?}"
        );
        assert_eq!(&after, side);
    }
}

#[test]
fn an_identical_resend_is_ignored_but_no_other() {
    let [_, mut white] = board();
    assert_eq!(white.receive(1, place("f5")), Ok(true));
    assert_eq!(white.receive(1, place("f5")), Ok(false));
    assert_eq!(
        white.receive(1, place("d3")),
        Err(ProtocolError::HistoriesDiffer)
    );
    assert_eq!(
        white.receive(3, Message::Resign),
        Err(ProtocolError::HistoriesDiffer)
    );
    assert_eq!(
        white.receive(0, Message::Resign),
        Err(ProtocolError::Malformed)
    );
    assert_eq!(white.log.len(), 1);
}

#[test]
fn a_lie_and_a_swapped_secret_are_found_out() {
    let lie = Clue::Call {
        call: code("041"),
        answer: Answer { eat: 0, bite: 0 },
    };
    let honesty = |shown: fn(&RemoteSession) -> Vec<Sealed>| {
        let [mut host, guest] = sealed_duel();
        host.act(call("041")).unwrap();
        let tell = Message::Act {
            action: Action::Tell(lie),
            seal: None,
        };
        let log = [tell, Message::Resign, Message::Open(shown(&guest))];
        for message in log {
            assert_eq!(numeron_game(&host).opponent.unwrap().honesty, None);
            let number = host.received().len() + 1;
            host.receive(number, message).unwrap();
        }
        numeron_game(&host).opponent.unwrap().honesty.unwrap()
    };
    assert_eq!(
        honesty(|guest| guest.secrets().to_vec()),
        Honesty::Untrue {
            clue: lie,
            secret: code("041")
        }
    );
    assert_eq!(
        honesty(|_| vec![Sealed::new(code("789"))]),
        Honesty::BrokenSeal
    );
    assert_eq!(honesty(|_| Vec::new()), Honesty::BrokenSeal);
}

#[test]
fn a_take_back_needs_consent_and_returns_to_the_askers_turn() {
    let mut sides = board();
    for (side, square) in [(0, "f5"), (1, "d6")] {
        sides[side].send(place(square)).unwrap();
        deliver_all(&mut sides);
    }
    for (answer, discs_left) in [(Message::Decline, 2), (Message::Allow, 0)] {
        sides[0].ask_to_take_back().unwrap();
        assert_eq!(sides[0].send(place("c3")), Err(ProtocolError::OutOfTurn));
        deliver_all(&mut sides);
        sides[1].send(answer).unwrap();
        deliver_all(&mut sides);
        assert_eq!(
            sides
                .each_ref()
                .map(|side| othello_game(side).game().plies().len()),
            [discs_left; 2]
        );
    }
}

#[test]
fn meeting_finds_what_was_missed_and_refuses_another_history() {
    let [mut black, mut white] = board();
    let (mut forgetful, mut other) = (black.clone(), black.clone());
    black.send(place("f5")).unwrap();
    other.send(place("d3")).unwrap();
    assert_eq!(
        (
            black.compare_histories(&white.hello("")),
            black.notes.delivered
        ),
        (Ok(()), 0)
    );
    white.receive(1, place("f5")).unwrap();
    let hello = white.hello("\x1b[2JBo");
    assert_eq!(
        (black.compare_histories(&hello), black.notes.delivered),
        (Ok(()), 1)
    );
    assert_eq!(black.notes.their_name.as_deref(), Some("[2JBo"));
    for side in [&mut forgetful, &mut other, &mut board()[0]] {
        assert_eq!(
            side.compare_histories(&hello),
            Err(ProtocolError::HistoriesDiffer)
        );
    }
}

#[test]
fn a_rematch_swaps_seats_even_if_the_last_word_was_lost() {
    let handicap = Opening::Handicap {
        color: Color::Black,
        corners: 1,
    };
    let mut sides = remote_pair(Rules::othello(handicap, None, Seed::chosen_or_fresh(None)));
    assert_eq!(
        sides[1].infer_rematch(2),
        Err(ProtocolError::HistoriesDiffer)
    );
    sides[1].send(Message::Resign).unwrap();
    sides[1].send(Message::Rematch).unwrap();
    deliver_all(&mut sides);
    sides[0].send(Message::Rematch).unwrap();
    let mut host = sides[0].rematch().unwrap();
    assert_eq!(host.compare_histories(&sides[1].hello("")), Ok(()));
    sides[1].infer_rematch(host.terms.game).unwrap();
    let guest = sides[1].rematch().unwrap();
    assert_eq!(
        (host.seat(), guest.seat(), &host.terms),
        (Seat::Second, Seat::First, &guest.terms)
    );
    assert_eq!(
        othello_game(&host)
            .position()
            .disc_at("a1".parse().unwrap()),
        Some(Color::White)
    );
}

#[test]
fn codes_and_addresses_are_read_as_people_type_them() {
    let read = |text: &str| text.parse::<JoinCode>();
    assert_eq!(read("１２３４ー５６７８"), read("1234 5678"));
    assert_eq!(read("Tiger"), read("tiger"));
    assert!(
        ["", "--", "a;b", "\x1b"]
            .iter()
            .all(|text| read(text).is_err())
    );
    for (typed, meant) in [
        ("localhost", Some("localhost:7464")),
        ("１２７．０．０．１：８０", Some("127.0.0.1:80")),
        ("::1", Some("[::1]:7464")),
        ("[::1]:9", Some("[::1]:9")),
        ("host:port", None),
        (":80", None),
        ("a b", None),
    ] {
        assert_eq!(
            typed
                .parse::<Address>()
                .ok()
                .map(|it| it.to_string())
                .as_deref(),
            meant
        );
    }
}

#[test]
fn a_game_is_unfinished_until_the_other_side_has_heard_its_last_move() {
    let mut sides = board();
    for (number, square) in "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(' ').enumerate() {
        deliver_all(&mut sides);
        sides[number % 2].send(place(square)).unwrap();
    }
    assert!(sides[0].is_over() && sides[0].is_unfinished());
    deliver_all(&mut sides);
    let [mut black, white] = sides;
    black.compare_histories(&white.hello("")).unwrap();
    assert!(!black.is_unfinished());
}
