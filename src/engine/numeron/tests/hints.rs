//! Hints under the rules of a game in progress.

use super::digits;
use crate::engine::numeron::{Advice, Hint, Level, best_average, decide, hint};
use crate::game_core::chance::seeded;
use crate::game_core::numeron::{
    Action, Answer, Clue, Event, Intent, ItemRule, Question, Record, Rules, Table,
};
use crate::game_core::seat::Seat;
use crate::support::Stop;
use crate::testing::code;

fn table(rules: Rules, items: ItemRule) -> Table {
    let mut table = Table::new(Rules { items, ..rules });
    table.keep_secret(Seat::Second, code("529")).unwrap();
    if rules == Rules::duel(rules.length) {
        table.keep_secret(Seat::First, code("740")).unwrap();
    }
    table
}

fn hint_for(table: &Table, seat: Seat) -> Hint {
    let secret = table.secret(seat);
    hint(table.record(), seat, secret, &Stop::default())
}

fn first_advice(table: &Table) -> Advice {
    match hint_for(table, Seat::First) {
        Hint::Attack(advice) => advice,
        other => panic!("{other:?} is no attack"),
    }
}

#[test]
fn a_hint_is_called_optimal_only_under_the_games_own_rules() {
    let (solo, duel) = (Rules::solo(digits(3)), Rules::duel(digits(3)));
    for (rules, items, uses_item, optimal) in [
        (solo, ItemRule::None, false, true),
        (solo, ItemRule::Classic, true, true),
        (solo, ItemRule::All, true, false),
        (duel, ItemRule::None, false, false),
        (duel, ItemRule::All, true, false),
    ] {
        let advice = first_advice(&table(rules, items));
        assert_eq!(
            (advice.item.is_some(), advice.optimal),
            (uses_item, optimal)
        );
    }
    let items = ItemRule::None;
    let best = best_average(Rules { items, ..solo }).unwrap();
    assert_eq!(best, 3575.0 / 720.0);
}

#[test]
fn hints_are_legal_to_the_end_and_time_items_as_master_does() {
    for rules in [Rules::solo(digits(3)), Rules::duel(digits(3))] {
        let mut table = table(rules, ItemRule::All);
        while let Some(seat) = table.record().step().seat() {
            let intent = match hint_for(&table, seat) {
                Hint::Attack(advice) => {
                    let advised = advice.item.unwrap_or(Intent::Ask(advice.question()));
                    let chance = &mut seeded(table.record().events().len() as u64);
                    let (record, never) = (table.record(), &Stop::default());
                    let master = decide(Level::Master, record, seat, code("740"), chance, never);
                    if rules == Rules::duel(rules.length) {
                        assert_eq!(master, advised);
                    }
                    advised
                }
                Hint::Defence(intent) => intent,
                Hint::Contradiction(_) => panic!("the answers were true"),
            };
            table.act(seat, intent).unwrap();
        }
    }
}

#[test]
fn false_answers_get_a_contradiction() {
    let mut record = Record::new(Rules::solo(digits(3)));
    let (call, answer) = (code("012"), Answer { eat: 2, bite: 1 });
    for (seat, action) in [
        (Seat::First, Action::Ask(Question::Call(call))),
        (Seat::Second, Action::Tell(Clue::Call { call, answer })),
    ] {
        record.apply(Event { seat, action }).unwrap();
    }
    let hint = hint(&record, Seat::First, None, &Stop::default());
    assert!(matches!(hint, Hint::Contradiction(found) if found.clue == 0));
}
