use std::collections::HashSet;
use std::num::NonZeroUsize;

use super::contest::play;
use super::*;
use crate::engine::numeron::could_be_secret;
use crate::engine::numeron::tests::{clues, digits};
use crate::game_core::chance::seeded;
use crate::game_core::numeron::{Action, BestOf, Event, ItemRule, ItemSet, Rules, Table};
use crate::game_core::seat::PerSeat;
use crate::testing::code;

fn with_items(items: ItemRule, rules: Rules) -> Rules {
    Rules { items, ..rules }
}

fn contest(levels: [Level; 2], games: u32, threads: usize) -> Tally {
    let threads = NonZeroUsize::new(threads).unwrap();
    play_contest(
        levels.map(Contender::Cpu),
        Rules::duel(digits(3)),
        games,
        1,
        threads,
        &|| {},
    )
    .unwrap()
}

#[test]
fn every_level_finishes_a_legal_game_at_every_length() {
    for length in Length::all() {
        let (duel, solo) = (Rules::duel(length), Rules::solo(length));
        let show = Rules {
            equal_turns: false,
            ..with_items(ItemRule::All, duel)
        };
        let rule_sets = [duel, show, solo, with_items(ItemRule::All, solo)];
        for (index, first) in Level::ALL.into_iter().enumerate() {
            // Long numbers are slow, so there each level meets one set of rules.
            let turn = (index + length.digits()) % 4;
            let tried = if length.get() <= 3 {
                0..4
            } else {
                turn..turn + 1
            };
            for &rules in &rule_sets[tried] {
                let second = Level::ALL[(index + 1) % 4];
                let chance = &mut seeded(index as u64);
                let table = play(
                    PerSeat {
                        first: Contender::Cpu(first),
                        second: Contender::Cpu(second),
                    },
                    rules,
                    chance,
                );
                assert_eq!(table.err(), None, "{first} against {second}, {rules:?}");
            }
        }
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::ALL.windows(2) {
        let tally = contest([pair[1], pair[0]], 300, 2);
        assert!(tally.score() > 0.53, "{pair:?}: {tally:?}");
    }
}

#[test]
fn a_match_repeats_whatever_the_threads() {
    let levels = [Level::Master, Level::Easy];
    let tally = contest(levels, 21, 1);
    assert_eq!(tally.a + tally.b + tally.draws, 21);
    assert_eq!(contest(levels, 21, 4), tally);
}

#[test]
fn every_level_uses_every_item_and_varies_its_play() {
    let rules = with_items(ItemRule::All, Rules::duel(digits(3)));
    for level in Level::ALL {
        let (mut used, mut openings) = (HashSet::new(), HashSet::new());
        for seed in 0..12 {
            let table = play(
                PerSeat::from_fn(|_| Contender::Cpu(level)),
                rules,
                &mut seeded(seed),
            )
            .unwrap();
            used.extend(table.record().used_items(Seat::First).iter());
            let told = table.record().clues_about(Seat::Second);
            openings.extend(told.iter().find_map(|clue| match clue {
                Clue::Call { call, .. } => Some(*call),
                _ => None,
            }));
        }
        assert_eq!(used.len(), Item::ALL.len(), "{level}");
        assert!(openings.len() > 8, "{level}");
    }
}

/// A game in which the first seat keeps 567, the second keeps 019, and these calls were made.
fn game(loadouts: [&[Item]; 2], calls: &str) -> Table {
    let mut table = Table::new(Rules::duel(digits(3)));
    for ((seat, secret), items) in Seat::BOTH.into_iter().zip(["567", "019"]).zip(loadouts) {
        table.keep_secret(seat, code(secret)).unwrap();
        let loadout = ItemSet::from_iter(items.iter().copied());
        table.act(seat, Intent::Pick(loadout)).unwrap();
    }
    for (call, seat) in calls.split(' ').zip(Seat::BOTH.into_iter().cycle()) {
        if let Step::Defend(defender) = table.record().step() {
            table.act(defender, Intent::Skip).unwrap();
        }
        let call = Question::Call(code(call));
        table.act(seat, Intent::Ask(call)).unwrap();
    }
    table
}

fn master_as_first(table: &Table) -> Intent {
    let (record, chance, stop) = (table.record(), &mut seeded(0), &Stop::default());
    decide(
        Level::Master,
        record,
        Seat::First,
        code("567"),
        chance,
        stop,
    )
}

#[test]
fn master_probes_when_safe_and_gambles_when_the_opponent_is_close() {
    let calls_a_candidate = |calls| {
        let table = game([&[], &[]], calls);
        let Intent::Ask(Question::Call(call)) = master_as_first(&table) else {
            panic!("there is nothing to do but call");
        };
        let told = table.record().clues_about(Seat::Second);
        could_be_secret(digits(3), &told, call)
    };
    // The first seat knows 01x with six digits open. The second knows little, or everything.
    assert!(!calls_a_candidate("012 012 013 012"));
    assert!(calls_a_candidate("012 675 013 756"));
}

#[test]
fn master_keeps_its_defence_until_the_opponent_is_close() {
    let decision = |calls| master_as_first(&game([&[Item::Shuffle], &[]], calls));
    assert_eq!(decision("234 012 234"), Intent::Skip);
    assert!(matches!(decision("234 675 234"), Intent::Shuffle(_)));
}

#[test]
fn false_answers_and_a_raised_stop_still_get_a_legal_move() {
    let mut record = Record::new(Rules::solo(digits(3)));
    for clue in clues(3, "012=0-0 345=0-0 678=0-1") {
        let (ask, tell) = (Action::Ask(clue.question().unwrap()), Action::Tell(clue));
        for (seat, action) in Seat::BOTH.into_iter().zip([ask, tell]) {
            record.apply(Event { seat, action }).unwrap();
        }
    }
    let stop = Stop::default();
    stop.raise();
    for level in Level::ALL {
        let intent = decide(
            level,
            &record,
            Seat::First,
            code("123"),
            &mut seeded(0),
            &stop,
        );
        let mut table = Table::resume(record.clone(), &PerSeat::default()).unwrap();
        assert_eq!(table.act(Seat::First, intent), Ok(()));
    }
}

#[test]
fn levels_are_read_as_they_are_written() {
    for level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
        assert_eq!(serde_json::to_value(level).unwrap(), level.name());
    }
    assert!("expert".parse::<Level>().is_err());
}

fn best_of_three(players: [Contender; 2], games: u32) -> Tally {
    let (rules, threads) = (Rules::match_of(BestOf::Three, digits(3)), NonZeroUsize::MIN);
    play_contest(players, rules, games, 1, threads, &|| {}).unwrap()
}

#[test]
fn no_match_is_drawn_and_saving_items_pays() {
    let tally = best_of_three([Contender::Cpu(Level::Master), Contender::Spendthrift], 30);
    assert!(tally.draws == 0 && tally.a > 2 * tally.b, "{tally:?}");
}

#[test]
fn every_level_finishes_a_match_under_every_rule() {
    for (index, level) in Level::ALL.into_iter().enumerate() {
        let items = [ItemRule::All, ItemRule::Pick, ItemRule::None, ItemRule::All][index];
        for length in [1, 2, 4] {
            let rules = with_items(items, Rules::match_of(BestOf::Five, digits(length)));
            let table = play(
                PerSeat::from_fn(|_| Contender::Cpu(level)),
                rules,
                &mut seeded(2),
            )
            .unwrap();
            let winner = table.record().outcome().unwrap().winner().unwrap();
            assert_eq!(table.record().score()[winner], 3);
        }
    }
}

#[test]
fn a_number_is_chosen_with_the_other_sides_items_in_mind() {
    let all_of_one_half = |items| {
        let record = Record::new(with_items(items, Rules::match_of(BestOf::Three, digits(3))));
        let chance = &mut seeded(0);
        let secrets = (0..600).map(|_| choose_secret(Level::Hard, &record, Seat::First, chance));
        secrets
            .filter(|secret| {
                secret
                    .digits()
                    .windows(2)
                    .all(|pair| pair[0].half() == pair[1].half())
            })
            .count()
    };
    // One number in six is, and HIGH&LOW gives the most away about those.
    let (threatened, safe) = (
        all_of_one_half(ItemRule::All),
        all_of_one_half(ItemRule::None),
    );
    assert!(
        threatened > 0 && 3 * threatened < 2 * safe,
        "{threatened} {safe}"
    );
}
