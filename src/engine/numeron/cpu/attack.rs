//! The CPU's calls and attack items.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::budget::{Use, best_buy};
use super::race::{Odds, Race, reach};
use super::{Level, View};
use crate::engine::numeron::deduction::Candidates;
use crate::engine::numeron::explore::{Effort, explore, merit};
use crate::engine::numeron::items::{WORTH_AN_ITEM, bits_told, questions};
use crate::game_core::chance::Chance;
use crate::game_core::numeron::{
    Clue, Code, Digit, Format, Intent, Item, ItemSet, Place, Question,
};

/// How many candidates an item or a place is judged by.
const SAMPLE: usize = 1000;
/// With more candidates every hit is remote, and only what a call tells counts.
const ENDGAME: u32 = 100;
/// Even when the opponent is far off, a hit one turn later is worth only this much.
const HASTE: f32 = 0.6;
/// The part of a threat that is left when SHUFFLE or CHANGE can answer it.
const DODGED: f32 = 0.3;
/// From this danger on, master holds no item back.
const PRESSING: f32 = 0.3;

pub fn decide(view: &View, chance: &mut Chance) -> Intent {
    match view.level {
        Level::Easy => easy(view, chance),
        Level::Normal => normal(view, chance),
        Level::Hard => hard(view, chance),
        Level::Master => master(view, chance),
    }
}

fn call(code: Code) -> Intent {
    Intent::Ask(Question::Call(code))
}

/// Keeps the last two clues in mind, and each older one only now and then.
fn easy(view: &View, chance: &mut Chance) -> Intent {
    if chance.random_ratio(1, 4)
        && let Some(item) = any_item(view, chance)
    {
        return item;
    }
    let clues = view.record.clues_about(view.seat.other());
    let fresh_from = clues.len().saturating_sub(2);
    let remembered: Vec<Clue> = (clues.iter().enumerate())
        .filter(|&(at, clue)| at >= fresh_from || clue.alters_secret() || chance.random_ratio(1, 2))
        .map(|(_, &clue)| clue)
        .collect();
    // Even a child sees that a number is already on the board.
    let is_new = |code: &Code| {
        let mut current = clues.iter().rev().take_while(|clue| !clue.alters_secret());
        current.all(|clue| clue.question() != Some(Question::Call(*code)))
    };
    let ideas = view.deduce(&remembered).draw(16, chance);
    let idea = ideas.into_iter().filter(is_new).choose(chance);
    call(idea.unwrap_or_else(|| view.deduce(&clues).draw(1, chance)[0]))
}

fn normal(view: &View, chance: &mut Chance) -> Intent {
    let candidates = view.candidates(view.seat.other());
    if candidates.count() > 1
        && (view.record.is_last_turn() || chance.random_ratio(1, 2))
        && let Some(item) = any_item(view, chance)
    {
        return item;
    }
    call(candidates.draw(1, chance)[0])
}

fn any_item(view: &View, chance: &mut Chance) -> Option<Intent> {
    let target = Question::Target(Digit::all().choose(chance)?);
    let uses = [
        (Item::HighLow, Intent::Ask(Question::HighLow)),
        (Item::Slash, Intent::Ask(Question::Slash)),
        (Item::Target, Intent::Ask(target)),
        (Item::Double, Intent::Double),
    ];
    let open = uses.into_iter().filter(|&(item, _)| view.may_use(item));
    open.choose(chance).map(|(_, intent)| intent)
}

/// Asks as soon as an item tells enough, and keeps DOUBLE for the finish.
fn hard(view: &View, chance: &mut Chance) -> Intent {
    let candidates = view.candidates(view.seat.other());
    let item = match view.is_match() {
        true => item_worth_its_price(view, &candidates, chance),
        false if view.may_use(Item::Double) && (2..=8).contains(&candidates.count()) => {
            Some(Intent::Double)
        }
        false => best_question(view, &candidates, chance)
            .filter(|best| best.1 >= 0.9)
            .map(|best| Intent::Ask(best.0)),
    };
    if let Some(item) = item {
        return item;
    }
    let effort = Effort {
        work: 250_000,
        probes: false,
    };
    call(explore(&candidates, effort, merit, chance, view.stop))
}

/// Plays the race: the closer the opponent is, the more it stakes on a hit now.
fn master(view: &View, chance: &mut Chance) -> Intent {
    let candidates = view.candidates(view.seat.other());
    master_item(view, &candidates, chance)
        .unwrap_or_else(|| call(master_call(view, &candidates, chance)))
}

pub fn master_call(view: &View, candidates: &Candidates, chance: &mut Chance) -> Code {
    let survival = HASTE * (1.0 - danger(view));
    let race = match view.record.calls_left_this_turn() {
        1 => Race {
            next: survival,
            later: survival.max(0.1),
        },
        // After DOUBLE the second call is sure, and only breaks ties toward a hit now.
        _ => Race {
            next: 0.999,
            later: survival,
        },
    };
    let effort = Effort {
        work: 16_000_000,
        probes: true,
    };
    if candidates.count() > ENDGAME {
        explore(candidates, effort, merit, chance, view.stop)
    } else {
        let worth = |hit, misses: &_| race.worth(hit, misses);
        explore(candidates, effort, worth, chance, view.stop)
    }
}

/// The chance that this turn is the CPU's last.
fn danger(view: &View) -> f32 {
    if view.record.is_last_turn() {
        return 1.0;
    } else if view.record.rules().format == Format::Solo {
        return 0.0;
    }
    let items: ItemSet = view.record.items_left(view.seat.other());
    let threat = reach(&view.candidates(view.seat), items);
    let can_dodge = (view.record.items_left(view.seat).iter()).any(Item::is_defence);
    if can_dodge { threat * DODGED } else { threat }
}

pub fn master_item(view: &View, candidates: &Candidates, chance: &mut Chance) -> Option<Intent> {
    let count = candidates.count();
    if count == 1 {
        return None;
    }
    if view.is_match() {
        return item_worth_its_price(view, candidates, chance);
    }
    let pressed = danger(view) >= PRESSING;
    // Two calls find one of a dozen candidates about half the time.
    if view.may_use(Item::Double) && (pressed || count <= 12) {
        return Some(Intent::Double);
    }
    // A question that tells little now may tell more later, if there is a later.
    let (question, told) = best_question(view, candidates, chance)?;
    let enough = if pressed || count <= 4 {
        0.01
    } else {
        WORTH_AN_ITEM
    };
    (told >= enough).then_some(Intent::Ask(question))
}

/// In a match, an item must pay for what it would be worth in a later duel.
fn item_worth_its_price(
    view: &View,
    candidates: &Candidates,
    chance: &mut Chance,
) -> Option<Intent> {
    let now = Odds::of(view);
    let mut uses = Vec::new();
    for item in Item::ALL.into_iter().filter(|&item| view.may_use(item)) {
        let mut after = now;
        let intent = if item == Item::Double {
            let places: Vec<Question> = view.length().places().map(Question::Reveal).collect();
            after.left[1] /= most_telling(&places, &view.candidates(view.seat), chance)?
                .1
                .exp2();
            after.calls[0] += 1;
            Intent::Double
        } else {
            let (question, told) =
                most_telling(&questions(ItemSet::EMPTY.with(item)), candidates, chance)?;
            after.left[0] /= told.exp2();
            Intent::Ask(question)
        };
        uses.push((intent, Use { item, after }));
    }
    best_buy(view, now, uses.into_iter(), chance)
}

/// An attack item, for a player who spends each at the first chance.
pub fn first_item(view: &View, chance: &mut Chance) -> Option<Intent> {
    let question = best_question(view, &view.candidates(view.seat.other()), chance);
    let double = view.may_use(Item::Double).then_some(Intent::Double);
    question
        .map(|(question, _)| Intent::Ask(question))
        .or(double)
}

/// The item that tells the most, with how many bits.
fn best_question(
    view: &View,
    candidates: &Candidates,
    chance: &mut Chance,
) -> Option<(Question, f32)> {
    let usable = Item::ALL.into_iter().filter(|&item| view.may_use(item));
    let open = questions(usable.collect());
    most_telling(&open, candidates, chance)
}

/// The place that the opponent must show for using DOUBLE.
pub fn place_to_see(view: &View, chance: &mut Chance) -> Place {
    let open: Vec<Question> = view.length().places().map(Question::Reveal).collect();
    let question = if view.level >= Level::Hard {
        most_telling(&open, &view.candidates(view.seat.other()), chance).map(|best| best.0)
    } else {
        open.choose(chance).copied()
    };
    match question {
        Some(Question::Reveal(place)) => place,
        _ => Place::FIRST,
    }
}

/// The question whose answer has the most entropy; ties are drawn.
fn most_telling(
    questions: &[Question],
    candidates: &Candidates,
    chance: &mut Chance,
) -> Option<(Question, f32)> {
    if questions.is_empty() {
        return None;
    }
    let sample = candidates.sample(SAMPLE, chance);
    let told = |question| bits_told(question, &sample);
    (questions.iter())
        .map(|&question| (question, told(question) + 1e-3 * chance.random::<f32>()))
        .max_by(|a, b| a.1.total_cmp(&b.1))
}
