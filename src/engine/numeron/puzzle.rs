//! Deduction puzzles in five grades.
//!
//! A puzzle is drawn at random and kept if its hardest step has the grade that was asked for.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::deduction::Candidates;
use super::explain::{Fact, Grade, Step, sentences, steps_to};
use crate::game_core::chance::{Chance, seeded_stream};
use crate::game_core::numeron::{Answer, Clue, Code, Digit, DigitSet, Length, Question};

/// The lengths of number that puzzles have.
pub const DIGITS: RangeInclusive<u8> = 3..=5;

/// Clues that leave exactly one number, and would leave more without any one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub clues: Vec<Clue>,
    pub answer: Code,
    /// From the clues to the place of every digit.
    pub steps: Vec<Step>,
}

impl Puzzle {
    /// The same length, grade and seed always give the same puzzle.
    pub fn generate(length: Length, grade: Grade, seed: u64) -> Puzzle {
        let mut chance = seeded_stream(seed, grade.get().into());
        loop {
            let answer = Code::random(length, &mut chance);
            let clues = draw_clues(answer, grade, &mut chance);
            if let Some(puzzle) = clues.and_then(|clues| Puzzle::graded(clues, answer, grade)) {
                return puzzle;
            }
        }
    }

    /// The puzzle of these clues, if it takes a step of this grade and is not long-winded.
    fn graded(clues: Vec<Clue>, answer: Code, grade: Grade) -> Option<Puzzle> {
        let solution =
            |hardest| steps_to(answer.length(), &clues, &Fact::spelling(answer), hardest);
        let easier = Grade::new(grade.get() - 1);
        if easier.and_then(solution).is_some() {
            return None;
        }
        let steps = solution(grade)?;
        let longest = 2 * usize::from(grade.get()) + 4 * answer.digits().len() - 9;
        (sentences(&steps) <= longest && steps.iter().any(|step| step.grade() == grade)).then_some(
            Puzzle {
                clues,
                answer,
                steps,
            },
        )
    }
}

/// Draws true clues until only the answer is left, and drops those that are then not needed.
fn draw_clues(answer: Code, grade: Grade, chance: &mut Chance) -> Option<Vec<Clue>> {
    let length = answer.length();
    // Few enough to be seen at a glance in the smallest window.
    let most = (length.digits() + 2).min(6);
    let is_enough =
        |clues: &[Clue]| Candidates::after(length, clues).is_ok_and(|it| it.count() == 1);
    let mut clues = Vec::new();
    while clues.len() < 3 * most && !is_enough(&clues) {
        clues.push(draw_clue(answer, grade, &clues, chance)?);
    }
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        if !is_enough(&clues) {
            clues.insert(index, clue);
        }
    }
    clues.shuffle(chance);
    if grade == Grade::Read {
        // A beginner reads from the top, so what can be crossed out at once comes first.
        clues.sort_by_key(
            |clue| !matches!(clue, Clue::Call { answer, .. } if answer.eat + answer.bite == 0),
        );
    }
    (is_enough(&clues) && (2..=most).contains(&clues.len())).then_some(clues)
}

/// Mostly a call. From the third grade on, a puzzle may have one item.
fn draw_clue(answer: Code, grade: Grade, clues: &[Clue], chance: &mut Chance) -> Option<Clue> {
    let has_item = clues.iter().any(|clue| clue.item().is_some());
    if grade >= Grade::Compare && !has_item && chance.random_ratio(1, 6) {
        let digit = Digit::all().choose(chance)?;
        let questions = [Question::HighLow, Question::Slash, Question::Target(digit)];
        return questions.into_iter().choose(chance)?.put_to(answer);
    }
    // Reading alone needs a call that got nothing, and then calls that miss only with its digits.
    let missed = clues
        .iter()
        .fold(DigitSet::NONE, |missed, clue| match clue {
            Clue::Call { call, .. } => missed | call.digit_set(),
            _ => missed,
        });
    let allowed = match (grade, clues.len()) {
        (Grade::Read, 0 | 1) => DigitSet::ALL - answer.digit_set(),
        (Grade::Read, _) => missed | answer.digit_set(),
        _ => DigitSet::ALL,
    };
    let suits = |&call: &Code| call != answer && (call.digit_set() - allowed).is_empty();
    let call = std::iter::repeat_with(|| Code::random(answer.length(), chance)).find(suits)?;
    Some(Clue::Call {
        call,
        answer: Answer::to(call, answer),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::engine::numeron::explain::tests::{check, every_code};

    #[test]
    fn a_puzzle_has_one_answer_no_spare_clue_and_a_whole_solution_of_its_grade() {
        DIGITS.flat_map(Length::new).for_each(check_puzzles);
    }

    fn check_puzzles(length: Length) {
        let every = every_code(length);
        let left = |clues: &[Clue]| {
            let fits = |secret: &Code| clues.iter().all(|clue| clue.links(*secret, *secret));
            every.iter().copied().filter(fits).collect::<Vec<Code>>()
        };
        let seeds = if length == Length::DEFAULT { 8 } else { 2 };
        for grade in Grade::ALL {
            let drawn: Vec<Puzzle> = (0..seeds)
                .map(|seed| Puzzle::generate(length, grade, seed))
                .collect();
            assert_eq!(drawn[0], Puzzle::generate(length, grade, 0));
            assert!(drawn[1..].iter().all(|puzzle| *puzzle != drawn[0]));
            for puzzle in drawn {
                assert_eq!(left(&puzzle.clues), [puzzle.answer]);
                for spare in 0..puzzle.clues.len() {
                    let mut fewer = puzzle.clues.clone();
                    fewer.remove(spare);
                    assert!(left(&fewer).len() > 1, "{puzzle:?}");
                }
                check(&puzzle.steps, Vec::new(), &puzzle.clues, &every);
                for fact in Fact::spelling(puzzle.answer) {
                    assert!(puzzle.steps.iter().any(|step| step.facts.contains(&fact)));
                }
                assert_eq!(puzzle.steps.iter().map(Step::grade).max(), Some(grade));
            }
        }
    }
}
