//! The four CPUs: their names, and the few things that each says.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::engine::numeron::Level;
use crate::game_core::numeron::{Action, Clue, Outcome, Record};
use crate::game_core::seat::Seat;
use crate::learn::lesson::Words;
use crate::play::numeron::facts::is_close;

#[derive(Deserialize)]
struct Script {
    name: Words,
    hello: Words,
    again: Words,
    warm: Words,
    worried: Words,
    last_try: Words,
    won: Words,
    lost: Words,
}

static SCRIPTS: LazyLock<HashMap<Level, Script>> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("../../../assets/numeron/talk.toml"))
        .expect("the tests read it too")
});

pub fn cpu_name(level: Level) -> &'static Words {
    &SCRIPTS[&level].name
}

/// What a CPU has to say at this point, which is seldom anything. It sees only what is public.
pub fn remark(level: Level, record: &Record, person: Seat) -> Option<&'static Words> {
    let says = &SCRIPTS[&level];
    let last_answer = record
        .events()
        .iter()
        .rev()
        .find_map(|event| match event.action {
            Action::Tell(Clue::Call { answer, .. }) => Some((event.seat, answer)),
            _ => None,
        });
    Some(match (record.duel_outcome(), last_answer) {
        (Some(Outcome::Won(seat)), _) if seat == person => &says.lost,
        (Some(Outcome::Won(_)), _) => &says.won,
        (None, _) if record.is_last_turn() && record.opener() == person => &says.last_try,
        (None, None) if record.duel() == 1 => &says.hello,
        (None, None) => &says.again,
        (None, Some((keeper, answer))) if is_close(answer, record.rules().length) => {
            if keeper == person {
                &says.warm
            } else {
                &says.worried
            }
        }
        _ => return None,
    })
}
