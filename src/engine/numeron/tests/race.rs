use rand::seq::IndexedRandom;

use crate::engine::numeron::race::{Stride, race, swing};
use crate::engine::numeron::survey;
use crate::game_core::chance::seeded;
use crate::game_core::numeron::{Code, Intent, ItemRule, Length, Question, Rules, Step, Table};
use crate::game_core::seat::Seat;
use crate::support::Stop;
use crate::testing::code;

fn table(items: ItemRule, equal_turns: bool, secrets: [Code; 2]) -> Table {
    let mut table = Table::new(Rules {
        items,
        equal_turns,
        ..Rules::duel(secrets[0].length())
    });
    for (seat, secret) in Seat::BOTH.into_iter().zip(secrets) {
        table.keep_secret(seat, secret).unwrap();
    }
    table
}

fn strides(mut table: Table, intents: &[Intent]) -> Vec<Stride> {
    for &intent in intents {
        table
            .act(table.record().step().seat().unwrap(), intent)
            .unwrap();
    }
    race(table.record(), &Stop::default())
}

fn call(digits: &str) -> Intent {
    Intent::Ask(Question::Call(code(digits)))
}

#[test]
fn at_one_digit_the_chances_are_exact() {
    let percents = |equal_turns| {
        let table = table(ItemRule::None, equal_turns, ["1", "2"].map(code));
        let strides = strides(table, &["0", "0", "2"].map(call));
        [strides[0].before, strides[0].after, strides[2].after].map(|it| (1000.0 * it).round())
    };
    // After a miss the opener has 1 to 9 calls to go, and the other, who calls first, 1 to 10.
    assert_eq!(percents(false), [550.0, 500.0, 1000.0]);
    assert_eq!(percents(true), [500.0, 450.0, 944.0]);
}

#[test]
fn the_item_that_gained_its_user_most_swung_it() {
    let table = table(ItemRule::All, true, ["123", "456"].map(code));
    let moves = [
        call("465"),
        Intent::Skip,
        call("789"),
        Intent::Shuffle(code("564")),
    ];
    let strides = strides(table.clone(), &moves);
    assert!(strides[1].after > 0.9 && strides[2].seat == Seat::Second);
    assert_eq!(swing(&strides[..2]), None);
    let high_low = self::strides(table, &[Intent::Ask(Question::HighLow), call("789")]);
    assert_eq!(swing(&high_low), Some(0));
    assert!(high_low[0].after > 0.7 && strides[2].after < strides[2].before);
}

/// Plays duels as the race supposes them, and holds its chances against who then won.
#[test]
fn the_chances_come_true_as_often_as_they_say() {
    let (chance, length) = (&mut seeded(1), Length::new(2).unwrap());
    let mut bands = [[0.0; 3]; 3];
    for _ in 0..300 {
        let mut table = table(
            ItemRule::None,
            false,
            [(); 2].map(|()| Code::random(length, chance)),
        );
        while let Step::Attack(seat) = table.record().step() {
            let left = survey(
                length,
                &table.record().clues_about(seat.other()),
                &Stop::default(),
            );
            let call = Question::Call(*left.sample.choose(chance).unwrap());
            table.act(seat, Intent::Ask(call)).unwrap();
        }
        let strides = race(table.record(), &Stop::default());
        for stride in &strides {
            let band = &mut bands[((3.0 * stride.before) as usize).min(2)];
            *band = [
                band[0] + stride.before,
                band[1] + strides.last().unwrap().after,
                band[2] + 1.0,
            ];
        }
    }
    for [said, won, count] in bands {
        assert!(
            count > 100.0 && (said - won).abs() / count < 0.08,
            "{bands:?}"
        );
    }
}
