//! What clues say outright, with no deduction. None of this counts as help.

use crate::game_core::numeron::{Answer, Clue, Digit, Half, Length};
use crate::session::numeron::memo::{Mark, Memo};

/// What the rules have shown of one place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shown {
    #[default]
    Nothing,
    Half(Half),
    Digit(Digit),
}

/// Whether a clue is sure to be true still, after each SHUFFLE and CHANGE that followed it.
pub fn still_holds(clues: &[Clue], index: usize) -> bool {
    let mut later = clues.iter().skip(index + 1);
    (clues.get(index)).is_some_and(|&clue| later.all(|&next| survives(clue, next)))
}

fn survives(clue: Clue, next: Clue) -> bool {
    match next {
        Clue::Shuffle => match clue {
            Clue::Call { answer, .. } => answer == Answer { eat: 0, bite: 0 },
            Clue::HighLow(halves) => halves.iter().all(|half| halves.iter().next() == Some(half)),
            Clue::Target { place, .. } => place.is_none(),
            Clue::Slash(_) | Clue::Shuffle => true,
            Clue::Reveal { .. } | Clue::Change { .. } => false,
        },
        Clue::Change {
            place: changed,
            half,
        } => match clue {
            Clue::Call { call, .. } => call.digits().iter().all(|digit| digit.half() != half),
            Clue::Target { digit, place: None } => digit.half() != half,
            Clue::Target {
                place: Some(place), ..
            }
            | Clue::Reveal { place, .. } => place != changed,
            Clue::HighLow(_) | Clue::Shuffle | Clue::Change { .. } => true,
            Clue::Slash(_) => false,
        },
        _ => true,
    }
}

/// What items, or a hit, have shown of each place of the number as it is now.
pub fn shown(length: Length, clues: &[Clue]) -> Vec<Shown> {
    let mut places = vec![Shown::Nothing; length.digits()];
    let mut learn = |index: usize, fact: Shown| {
        if let Some(known @ (Shown::Nothing | Shown::Half(_))) = places.get_mut(index) {
            *known = fact;
        }
    };
    for (index, &clue) in clues.iter().enumerate() {
        match clue {
            _ if !still_holds(clues, index) => {}
            Clue::Call { call, answer } if answer.is_hit(length) => {
                let digits = call.digits().iter().enumerate();
                digits.for_each(|(index, &digit)| learn(index, Shown::Digit(digit)));
            }
            Clue::HighLow(halves) => {
                let halves = halves.iter().enumerate();
                halves.for_each(|(index, half)| learn(index, Shown::Half(half)));
            }
            Clue::Target {
                digit,
                place: Some(place),
            }
            | Clue::Reveal { place, digit } => learn(place.index(), Shown::Digit(digit)),
            Clue::Change { place, half } => learn(place.index(), Shown::Half(half)),
            _ => {}
        }
    }
    places
}

/// A memo with what items have told outright, and with the row and column of each yes crossed out.
pub fn filled_in(memo: &Memo, length: Length, clues: &[Clue]) -> Memo {
    let cells = || {
        length
            .places()
            .flat_map(|place| Digit::all().map(move |digit| (place, digit)))
    };
    let (mut memo, shown) = (memo.clone(), shown(length, clues));
    for (place, digit) in cells() {
        let absent = Clue::Target { digit, place: None };
        let told = clues.iter().rposition(|&clue| clue == absent);
        match shown[place.index()] {
            Shown::Digit(known) if known == digit => memo.set(place, digit, Mark::Yes),
            Shown::Half(half) if half != digit.half() => memo.set(place, digit, Mark::No),
            _ if told.is_some_and(|index| still_holds(clues, index)) => {
                memo.set(place, digit, Mark::No)
            }
            _ => {}
        }
    }
    let is_yes = |&(place, digit): &_| {
        memo.mark(place, digit) == Mark::Yes && !memo.is_doubtful(place, digit)
    };
    let yeses: Vec<_> = cells().filter(is_yes).collect();
    for (place, digit) in cells().filter(|cell| !yeses.contains(cell)) {
        if yeses.iter().any(|yes| yes.0 == place || yes.1 == digit) {
            memo.set(place, digit, Mark::No);
        }
    }
    memo
}

/// A call missed, but narrowly: nearly every digit is in place, or in a short number all are in it.
pub fn is_close(answer: Answer, length: Length) -> bool {
    let digits = length.get();
    let is_near = match digits {
        1 => false,
        2 => answer.bite == 2,
        3..=5 => answer.eat + answer.bite == digits || answer.eat + 1 == digits,
        _ => answer.eat + 2 >= digits,
    };
    is_near && !answer.is_hit(length)
}
