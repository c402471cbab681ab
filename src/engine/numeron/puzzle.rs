//! Deduction puzzles in five grades.
//!
//! A puzzle is drawn at random and kept if its hardest step has the grade that was asked for.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::explain::{Fact, Grade, Step, sentences, steps_to};
use crate::game_core::chance::{Chance, seeded_stream};
use crate::game_core::numeron::{Answer, Clue, Code, Digit, DigitSet, Length, Question};
use crate::notation::numeron::parse_clue;

const LENGTH: Length = Length::DEFAULT;
/// Few enough to be seen at a glance in the smallest window.
pub const MOST_CLUES: usize = 5;
/// Bounds the time. Hardly a seed needs this many, and one that does gets a reserve.
const MOST_DRAWS: usize = 250;

/// Clues that leave exactly one number, and would leave more without any one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub clues: Vec<Clue>,
    pub answer: Code,
    /// From the clues to the place of every digit.
    pub steps: Vec<Step>,
}

impl Puzzle {
    /// The same grade and seed always give the same puzzle.
    pub fn generate(grade: Grade, seed: u64) -> Puzzle {
        let mut chance = seeded_stream(seed, grade.get().into());
        let secrets = all_secrets();
        (0..MOST_DRAWS)
            .find_map(|_| {
                let answer = Code::random(LENGTH, &mut chance);
                Puzzle::graded(
                    draw_clues(answer, grade, &secrets, &mut chance)?,
                    answer,
                    grade,
                )
            })
            .unwrap_or_else(|| Puzzle::reserve(grade))
    }

    /// The puzzle of these clues, if it takes a step of this grade and is not long-winded.
    fn graded(clues: Vec<Clue>, answer: Code, grade: Grade) -> Option<Puzzle> {
        let solution = |hardest| steps_to(LENGTH, &clues, &Fact::spelling(answer), hardest);
        let easier = Grade::new(grade.get() - 1);
        if easier.and_then(solution).is_some() {
            return None;
        }
        let steps = solution(grade)?;
        let longest = 3 + 2 * usize::from(grade.get());
        (sentences(&steps) <= longest && steps.iter().any(|step| step.grade() == grade)).then_some(
            Puzzle {
                clues,
                answer,
                steps,
            },
        )
    }

    fn reserve(grade: Grade) -> Puzzle {
        let (clues, answer) = match grade {
            Grade::Read => ("782=0-0 741=2-0 107=0-2", "041"),
            Grade::Count => ("108=0-0 389=0-1 260=2-0", "263"),
            Grade::Compare => ("314=0-1 798=1-0 416=0-2 710=1-1", "761"),
            Grade::Suppose => ("831=1-1 149=2-0", "139"),
            Grade::Follow => ("871=0-1 825=0-2 751=0-1 347=1-0", "548"),
        };
        let clues = clues
            .split(' ')
            .flat_map(|clue| parse_clue(clue, LENGTH))
            .collect();
        (answer.parse().ok())
            .and_then(|answer| Puzzle::graded(clues, answer, grade))
            .expect("the tests solve every reserve")
    }
}

fn all_secrets() -> Vec<Code> {
    let pairs = Digit::all().flat_map(|a| Digit::all().map(move |b| (a, b)));
    let triples = pairs.flat_map(|(a, b)| Digit::all().map(move |c| [a, b, c]));
    triples.flat_map(|digits| Code::new(&digits)).collect()
}

/// Draws true clues until only the answer is left, and drops those that are then not needed.
fn draw_clues(
    answer: Code,
    grade: Grade,
    secrets: &[Code],
    chance: &mut Chance,
) -> Option<Vec<Clue>> {
    let fits = |clue: &Clue, secret: Code| clue.links(secret, secret);
    let mut clues = Vec::new();
    let mut left = secrets.to_vec();
    for _ in 0..3 * MOST_CLUES {
        let clue = draw_clue(answer, grade, &clues, chance)?;
        left.retain(|&secret| fits(&clue, secret));
        clues.push(clue);
        if left.len() == 1 {
            break;
        }
    }
    let is_enough = |clues: &[Clue]| {
        let mut others = secrets.iter().filter(|&&secret| secret != answer);
        !others.any(|&secret| clues.iter().all(|clue| fits(clue, secret)))
    };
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
    (left.len() == 1 && (2..=MOST_CLUES).contains(&clues.len())).then_some(clues)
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
    let call = std::iter::repeat_with(|| Code::random(LENGTH, chance)).find(suits)?;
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
        let every = every_code(LENGTH);
        let left = |clues: &[Clue]| {
            let fits = |secret: &Code| clues.iter().all(|clue| clue.links(*secret, *secret));
            every.iter().copied().filter(fits).collect::<Vec<Code>>()
        };
        for grade in Grade::ALL {
            let drawn: Vec<Puzzle> = (0..8).map(|seed| Puzzle::generate(grade, seed)).collect();
            assert_eq!(drawn[0], Puzzle::generate(grade, 0));
            assert!(drawn[1..].iter().all(|puzzle| *puzzle != drawn[0]));
            for puzzle in drawn.into_iter().chain([Puzzle::reserve(grade)]) {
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
