use jiff::civil::date;
use jiff::{Timestamp, ToSpan};

use super::*;
use crate::game_core::numeron::{Intent, ItemRule, Question, Rules};
use crate::game_core::othello::Color;
use crate::session::Seed;
use crate::session::numeron::daily;
use crate::testing::{code, othello_game};

const TODAY: Date = date(2026, 12, 25);

/// The games are saved in the order given, and read newest first.
fn records(sessions: impl IntoIterator<Item = Session>) -> Records {
    let saved = |(second, session)| (Timestamp::from_second(second).unwrap(), session);
    let games: Vec<_> = (0..).zip(sessions).map(saved).collect();
    Records::of(games.into_iter().rev(), TODAY)
}

fn solved_in(calls: usize, mut session: NumeronSession) -> Session {
    let secret = session.secret(Seat::Second).unwrap();
    let miss = code(if secret == code("012") { "345" } else { "012" });
    for call in std::iter::repeat_n(miss, calls - 1).chain([secret]) {
        session
            .act(Seat::First, Intent::Ask(Question::Call(call)))
            .unwrap();
    }
    Session::Numeron(session)
}

fn solo(seed: Option<u64>) -> NumeronSession {
    NumeronSession::new(
        Rules::solo(Length::DEFAULT),
        numeron::Seating::Solo,
        Seed::chosen_or_fresh(seed),
    )
}

fn level(number: u8) -> othello_engine::Level {
    othello_engine::Level::new(number).unwrap()
}

/// Black wins this game.
fn wipe_out(seating: othello::Seating, opening: Opening) -> OthelloSession {
    let game = othello_game("e6f4e3f6g5d6e7f5c5");
    OthelloSession::from_game(game, seating, Seed::chosen_or_fresh(None)).with_opening(opening)
}

fn against(number: u8, wins: bool) -> Session {
    let person = if wins { Color::Black } else { Color::White };
    Session::Othello(wipe_out(
        othello::Seating::Cpu {
            level: level(number),
            person,
        },
        Opening::Standard,
    ))
}

#[test]
fn solo_games_give_a_best_an_average_and_a_histogram() {
    let mut given_up = solo(None);
    given_up.act(Seat::First, Intent::Resign).unwrap();
    let others = [
        Session::Numeron(given_up),
        Session::Numeron(solo(None)),
        solved_in(2, solo(Some(1))),
    ];
    let records = records(
        [1, 4, 4]
            .map(|calls| solved_in(calls, solo(None)))
            .into_iter()
            .chain(others),
    );
    let solo = &records.unaided.solo_by_length()[&Length::DEFAULT];
    assert_eq!((solo.won(), solo.gave_up, solo.one_calls()), (3, 1, 1));
    assert_eq!((solo.best(), solo.average()), (Some(1), Some(3.0)));
    assert_eq!(
        solo.histogram(Solo::MOST_BARS),
        [(1..=1, 1), (2..=2, 0), (3..=3, 0), (4..=4, 2)]
    );
    assert_eq!(
        records.assisted.solo_by_length()[&Length::DEFAULT].best(),
        Some(2)
    );
    assert_eq!((records.finished, records.unfinished), (5, 1));
}

#[test]
fn a_very_long_game_widens_the_bars() {
    let records = records([3, 200].map(|calls| solved_in(calls, solo(None))));
    let bars = records.unaided.solo_by_length()[&Length::DEFAULT].histogram(Solo::MOST_BARS);
    assert_eq!(
        (bars.len(), &bars[0], &bars[11]),
        (12, &(1..=17, 1), &(188..=204, 1))
    );
}

#[test]
fn only_even_games_against_the_cpu_count_against_its_levels() {
    let (person, color) = (Color::Black, Color::Black);
    let cpu = othello::Seating::Cpu {
        level: level(9),
        person,
    };
    let mut undone = wipe_out(cpu, Opening::Balanced);
    undone.undo();
    undone.redo();
    let records = records(
        [
            wipe_out(cpu, Opening::Given),
            wipe_out(cpu, Opening::Handicap { color, corners: 4 }),
            wipe_out(
                othello::Seating::Remote {
                    person,
                    is_host: true,
                },
                Opening::Standard,
            ),
            wipe_out(othello::Seating::Shared, Opening::Standard),
            undone,
        ]
        .map(Session::Othello),
    );
    assert!(records.unaided.othello.levels.is_empty() && records.unaided.with_corners.won == 1);
    assert_eq!(
        (
            records.unrated,
            records.assisted.othello.levels[&level(9)].won
        ),
        (3, 1)
    );
}

#[test]
fn giving_up_a_duel_is_a_loss_in_either_seat() {
    let level = numeron_engine::Level::Hard;
    let records = records(Seat::BOTH.map(|person| {
        let (rules, seating) = (
            Rules::duel(Length::DEFAULT),
            numeron::Seating::Cpu { level, person },
        );
        let mut session = NumeronSession::new(rules, seating, Seed::chosen_or_fresh(None));
        session.act(person, Intent::Resign).unwrap();
        Session::Numeron(session)
    }));
    assert_eq!(
        records.unaided.duels.levels[&level],
        Tally {
            won: 0,
            lost: 2,
            drawn: 0
        }
    );
}

#[test]
fn a_streak_follows_the_order_of_play() {
    let records = records([true, true, true, false, true].map(|wins| against(2, wins)));
    assert_eq!(
        records.unaided.othello.streak,
        Streak {
            current: 1,
            best: 3
        }
    );
}

#[test]
fn the_next_level_follows_the_results() {
    for (games, next) in [
        (&[][..], 2),
        (&[(2, true), (4, true), (7, false)], 5),
        (&[(10, true)], 10),
        (&[(5, true), (5, false)], 5),
        (&[(5, false); 3], 4),
        (&[(1, false); 3], 1),
    ] {
        let records = records(games.iter().map(|&(number, wins)| against(number, wins)));
        assert_eq!(
            records.unaided.othello.next_level(),
            level(next),
            "{games:?}"
        );
    }
}

#[test]
fn a_daily_streak_lasts_until_a_whole_day_is_missed() {
    for (days_ago, current, best) in [
        (&[0, 1, 1, 3][..], 2, 2),
        (&[1, 5, 6, 7], 1, 3),
        (&[2, 3], 0, 2),
    ] {
        let games = days_ago
            .iter()
            .map(|ago| solved_in(2, daily::game(TODAY - ago.days())));
        assert_eq!(
            records(games).daily.streak,
            Streak { current, best },
            "{days_ago:?}"
        );
    }
}

#[test]
fn solo_games_are_compared_with_the_best_under_their_own_rule() {
    let without_items = NumeronSession::new(
        Rules {
            items: ItemRule::None,
            ..Rules::solo(Length::DEFAULT)
        },
        numeron::Seating::Solo,
        Seed::chosen_or_fresh(None),
    );
    let results = records([solved_in(4, solo(None)), solved_in(6, without_items)]).unaided;
    let compared = |(rule, solo): (&SoloRule, &Solo)| {
        format!(
            "{:.2} {:.2}",
            solo.average().unwrap(),
            rule.best_possible().unwrap()
        )
    };
    assert_eq!(
        Vec::from_iter(results.solo.iter().map(compared)),
        ["4.00 3.60", "6.00 4.97"]
    );
    assert_eq!(
        results.solo_by_length()[&Length::DEFAULT].average(),
        Some(5.0)
    );
}

#[test]
fn a_handicap_follows_the_results() {
    for (corners, winner, next) in [
        (2, Some(Seat::First), 1),
        (2, Some(Seat::Second), 3),
        (2, None, 2),
        (1, Some(Seat::First), 0),
        (4, Some(Seat::Second), 4),
    ] {
        let opening = Opening::Handicap {
            color: Color::Black,
            corners,
        };
        let black = winner.map_or(32, |seat| if seat == Seat::First { 40 } else { 24 });
        let end = format!("{}{} X", "X".repeat(black), "O".repeat(64 - black));
        let end = crate::game_core::othello::Game::new(end.parse().unwrap());
        let game = OthelloSession::from_game(end, othello::Seating::Shared, Seed::default());
        let handicaps = Seat::BOTH.map(|seat| {
            let add = |rivalry: Rivalry, opening| {
                rivalry.with_earlier(Session::Othello(game.clone().with_opening(opening)), seat)
            };
            let rivalry =
                add(add(Rivalry::default(), opening).unwrap(), Opening::Standard).unwrap();
            assert_eq!(rivalry.othello.games(), 2);
            rivalry.handicap
        });
        assert_eq!(handicaps, [next, -next], "{corners} {winner:?}");
    }
}

#[test]
fn games_that_keep_pace_are_in_order_and_in_no_level() {
    let paced = |(strength, wins): (f64, bool)| match against(1, wins) {
        Session::Othello(game) => Session::Othello(game.with_skill(strength.try_into().ok())),
        other => other,
    };
    let records = records([(2.0, true), (3.0, true), (4.0, false)].map(paced));
    assert!(records.unaided.is_empty() && records.unrated == 0);
    assert_eq!(records.next_skill().to_string(), "3.4");
}
