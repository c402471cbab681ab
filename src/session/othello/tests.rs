use super::*;
use crate::game_core::othello::SquareSet;
use crate::testing::othello_game;

const BLACK_IS_STUCK: &str = "f5f6d3g5h5h4f7h6";

fn session(transcript: &str, seating: Seating) -> OthelloSession {
    OthelloSession::from_game(
        othello_game(transcript),
        seating,
        Seed::chosen_or_fresh(Some(1)),
    )
}

fn state(session: &OthelloSession) -> (usize, Color) {
    (session.game().squares().count(), session.position().turn())
}

#[test]
fn undo_and_redo_step_over_a_pass() {
    let mut session = session(BLACK_IS_STUCK, Seating::Shared);
    assert_eq!(state(&session), (8, Color::White));
    session.play("c5".parse().unwrap()).unwrap();
    for (undoing, expected) in [
        (true, (8, Color::White)),
        (true, (7, Color::White)),
        (false, (8, Color::White)),
        (false, (9, Color::Black)),
    ] {
        assert!(if undoing {
            session.undo()
        } else {
            session.redo()
        });
        assert_eq!(state(&session), expected);
    }
    assert!(!session.redo());
}

#[test]
fn against_the_cpu_undo_returns_to_the_persons_turn() {
    let mut black = session(
        &format!("{BLACK_IS_STUCK}c5"),
        Seating::Cpu {
            level: Level::DEFAULT,
            person: Color::Black,
        },
    );
    assert!(black.undo());
    assert_eq!(state(&black), (6, Color::Black));
    assert!(black.redo());
    assert_eq!(state(&black), (9, Color::Black));

    let mut white = session(
        "f5",
        Seating::Cpu {
            level: Level::DEFAULT,
            person: Color::White,
        },
    );
    assert!(!white.undo());
    assert!(!white.marks.undone);
}

#[test]
fn a_dealt_opening_cannot_be_taken_back() {
    let mut session = OthelloSession::new(
        Seating::Shared,
        Opening::Balanced,
        Seed::chosen_or_fresh(Some(1)),
    );
    assert_eq!(session.game().plies().len(), session.dealt_plies());
    assert!(!session.undo());
}

#[test]
fn the_person_gets_the_handicap() {
    let opening = Opening::Handicap {
        color: Color::Black,
        corners: 2,
    };
    let session = Setup {
        color: ColorChoice::White,
        opening,
        ..Setup::default()
    }
    .start(Seed::chosen_or_fresh(None));
    assert_eq!(
        format!(
            "{:?}",
            session.position().discs(Color::White) & SquareSet::CORNERS
        ),
        "{a1, h8}"
    );
}

#[test]
fn a_time_control_is_minutes_and_perhaps_seconds() {
    for (text, initial, increment) in [("5", 300, 0), ("0.5", 30, 0), ("3+2", 180, 2)] {
        let control: TimeControl = text.parse().unwrap();
        assert_eq!(control.initial().as_secs(), initial);
        assert_eq!(control.increment().as_secs(), increment);
        assert_eq!(control.to_string(), text);
    }
    for text in [
        "", "0", "0+5", "-1", "5+", "5+-1", "nan", "inf", "601", "5m", "1+2+3",
    ] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn a_cpu_that_overruns_every_budget_still_has_time_at_a_minute() {
    let level = Level::new(1).unwrap();
    let watched = Seating::Watch {
        black: level,
        white: level,
    };
    let mut game = session("", watched).with_time_control(Some(TimeControl::new(1, 0)));
    while let Some(turn) = game.cpu_turn() {
        game.spend(turn.most_time.unwrap() + Duration::from_millis(250));
        let square = turn.decide(&mut Engine::new(1), &Stop::default());
        game.play(square.unwrap()).unwrap();
    }
    assert!(matches!(game.outcome(), Some(Outcome::Scored(_))));
}

#[test]
fn the_handicap_of_two_people_follows_their_results() {
    let handicap = |corners| Opening::Handicap {
        color: Color::White,
        corners,
    };
    let next = |corners, loser| {
        let seed = Seed::chosen_or_fresh(None);
        let game = OthelloSession::new(Seating::Shared, handicap(corners), seed);
        let over = game.restored(RecordFlags::default(), loser, None);
        over.rematch(1).opening()
    };
    assert_eq!(next(3, Some(Color::Black)), handicap(2));
    assert_eq!(next(1, Some(Color::Black)), Opening::Standard);
    assert_eq!(next(3, Some(Color::White)), handicap(4));
    assert_eq!(next(4, Some(Color::White)), handicap(4));
    assert_eq!(next(2, None), handicap(2));
}

#[test]
fn the_users_list_deals_the_game_and_its_rematch() {
    let list = OpeningList::read(b"f5d6c3\nf5f6e6\n").unwrap();
    let first = OthelloSession::new(
        Seating::Shared,
        Opening::Balanced,
        Seed::chosen_or_fresh(Some(1)),
    )
    .dealt_from(Some(list.into()));
    let series = std::iter::successors(Some(first), |game| Some(game.rematch(0)));
    let mut dealt = std::collections::BTreeSet::new();
    for mut game in series.take(12) {
        assert_eq!(game.dealt_plies(), 3);
        assert!(!game.undo());
        dealt.insert(crate::notation::othello::transcript::write(game.game()));
    }
    assert_eq!(Vec::from_iter(dealt), ["f5d6c3", "f5f6e6"]);
}
