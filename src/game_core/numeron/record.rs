//! The public record of a game, and whose turn it is to do what.

use super::carried::Carried;
use super::{
    Action, Clue, CodeError, Event, Format, Item, ItemRule, ItemSet, Question, Refusal, Rules,
};
use crate::game_core::seat::{PerSeat, Seat};
use crate::game_core::timeline::Timeline;

/// How a game, or one duel of a match, ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Seat),
    /// Both hit in the same round.
    Draw,
    Resigned(Seat),
}

impl Outcome {
    /// Who has won, by a hit or because the other gave up.
    pub fn winner(self) -> Option<Seat> {
        match self {
            Outcome::Won(seat) => Some(seat),
            Outcome::Resigned(seat) => Some(seat.other()),
            Outcome::Draw => None,
        }
    }
}

/// What the game is waiting for, and from whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A loadout.
    Pick(Seat),
    /// A call, or before it an attack item.
    Attack(Seat),
    /// The place that the opponent must show for using DOUBLE.
    ChoosePlace(Seat),
    Answer(Seat, Question),
    /// A defence item, or none.
    Defend(Seat),
    /// The duel is over. A match may go on with [`Record::next_duel`].
    Over(Outcome),
}

impl Step {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Step::Pick(seat)
            | Step::Attack(seat)
            | Step::ChoosePlace(seat)
            | Step::Answer(seat, _)
            | Step::Defend(seat) => Some(seat),
            Step::Over(_) => None,
        }
    }
}

/// Everything that both players know of a solo game or one duel. It holds no secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    rules: Rules,
    carried: Carried,
    events: Timeline<Event>,
    step: Step,
    loadouts: PerSeat<ItemSet>,
    used: PerSeat<ItemSet>,
    turn: usize,
    attack_item_this_turn: bool,
    calls_left_this_turn: u8,
    last_turn: bool,
}

impl Record {
    pub fn new(rules: Rules) -> Record {
        Record::after(Carried::first(rules), rules)
    }

    fn after(carried: Carried, rules: Rules) -> Record {
        let picking = rules.items == ItemRule::Pick && rules.format == Format::Duel;
        Record {
            rules,
            carried,
            events: Timeline::default(),
            step: match picking && carried.duel == 1 {
                true => Step::Pick(Seat::First),
                false => Step::Attack(carried.opener()),
            },
            loadouts: carried.loadouts,
            used: carried.used,
            turn: 1,
            attack_item_this_turn: false,
            calls_left_this_turn: 1,
            last_turn: false,
        }
    }

    /// This duel before anything was done in it.
    pub fn at_start(&self) -> Record {
        Record::after(self.carried, self.rules)
    }

    /// The duel that follows, once this one is over and the match is not.
    pub fn next_duel(&self) -> Option<Record> {
        let carried = Carried {
            duel: self.duel() + 1,
            score: self.score(),
            loadouts: self.loadouts,
            used: self.used,
        };
        let goes_on = self.duel_outcome().is_some() && self.outcome().is_none();
        goes_on.then(|| Record::after(carried, self.rules))
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn events(&self) -> &[Event] {
        self.events.done()
    }

    pub fn step(&self) -> Step {
        self.step
    }

    /// How the whole game ended. A match is never drawn.
    pub fn outcome(&self) -> Option<Outcome> {
        self.duel_outcome().filter(|&outcome| match outcome {
            Outcome::Won(seat) => self.score()[seat] == self.rules.wins_needed(),
            Outcome::Draw => self.rules.best_of.is_none(),
            Outcome::Resigned(_) => true,
        })
    }

    pub fn duel_outcome(&self) -> Option<Outcome> {
        match self.step {
            Step::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// Which duel of the match this is, from 1.
    pub fn duel(&self) -> usize {
        self.carried.duel
    }

    /// The seat that calls first in this duel.
    pub fn opener(&self) -> Seat {
        self.carried.opener()
    }

    /// The duels that each seat has taken, this one included.
    pub fn score(&self) -> PerSeat<u8> {
        let takes = |seat| self.duel_outcome() == Some(Outcome::Won(seat));
        PerSeat::from_fn(|seat| self.carried.score[seat] + u8::from(takes(seat)))
    }

    /// Counts both seats' turns in this duel, from 1.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// Counts from 1, and grows each time the opener starts a turn.
    pub fn round(&self) -> usize {
        match self.rules.format {
            Format::Solo => self.turn,
            Format::Duel => self.turn.div_ceil(2),
        }
    }

    /// Both have hit, in the same round.
    pub fn is_tied(&self) -> bool {
        let last = self.clues_about(self.opener()).pop();
        self.last_turn
            && matches!(last, Some(Clue::Call { answer, .. }) if answer.is_hit(self.rules.length))
    }

    /// Who takes the duel if both hit in the same round. In a match, it is whoever has more items left.
    pub fn tie_winner(&self) -> Option<Seat> {
        let has_more =
            |&seat: &Seat| self.items_left(seat).len() > self.items_left(seat.other()).len();
        self.rules
            .best_of
            .and(Seat::BOTH.into_iter().find(has_more))
    }

    /// Two just after DOUBLE, else one.
    pub fn calls_left_this_turn(&self) -> u8 {
        self.calls_left_this_turn
    }

    /// The opener has hit, and the other seat is having its equal turn.
    pub fn is_last_turn(&self) -> bool {
        self.last_turn
    }

    /// The items that a seat started the game with.
    pub fn loadout(&self, seat: Seat) -> ItemSet {
        self.loadouts[seat]
    }

    #[cfg(test)]
    pub fn used_items(&self, seat: Seat) -> ItemSet {
        self.used[seat]
    }

    /// The items that a seat can still use, now or in a later turn.
    pub fn items_left(&self, seat: Seat) -> ItemSet {
        Item::ALL
            .into_iter()
            .filter(|&item| self.check_unspent(seat, item).is_ok())
            .collect()
    }

    /// All that is known of a seat's secret, in order.
    pub fn clues_about(&self, keeper: Seat) -> Vec<Clue> {
        self.events()
            .iter()
            .filter(|event| event.seat == keeper)
            .filter_map(|event| event.action.clue())
            .collect()
    }

    /// How many calls a seat has had answered.
    pub fn calls_by(&self, seat: Seat) -> usize {
        self.clues_about(seat.other())
            .iter()
            .filter(|clue| matches!(clue, Clue::Call { .. }))
            .count()
    }

    /// Whether a seat may use an item right now.
    pub fn check_item(&self, seat: Seat, item: Item) -> Result<(), Refusal> {
        self.check_unspent(seat, item)?;
        self.check_turn(seat)?;
        match (self.step, item.is_defence()) {
            (Step::Attack(_), false) if self.attack_item_this_turn => Err(Refusal::OneItemATurn),
            (Step::Attack(_), false) | (Step::Defend(_), true) => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }

    fn check_unspent(&self, seat: Seat, item: Item) -> Result<(), Refusal> {
        // The classic rule allows one use in all.
        let is_in_the_way = |&used: &Item| used == item || self.rules.items == ItemRule::Classic;
        if !self.loadouts[seat].contains(item) {
            Err(Refusal::NotHeld(item))
        } else if let Some(used) = self.used[seat].iter().find(is_in_the_way) {
            Err(Refusal::AlreadyUsed(used))
        } else if item.is_pointless(self.rules.length) {
            Err(Refusal::Pointless(item))
        } else {
            Ok(())
        }
    }

    fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        match self.step.seat() {
            None => Err(Refusal::GameOver),
            Some(due) if due != seat => Err(Refusal::OutOfTurn),
            Some(_) => Ok(()),
        }
    }

    /// The one door into the rules. A refused action changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        self.check(event)?;
        let Event { seat, action } = event;
        if let Some(item) = action.item() {
            self.used[seat] = self.used[seat].with(item);
            self.attack_item_this_turn = self.rules.format == Format::Duel;
        }
        self.step = match action {
            Action::Pick(loadout) => {
                self.loadouts[seat] = loadout;
                if seat == Seat::First {
                    Step::Pick(Seat::Second)
                } else {
                    Step::Attack(Seat::First)
                }
            }
            Action::Ask(question) => Step::Answer(seat.other(), question),
            Action::Tell(Clue::Call { answer, .. }) => {
                self.after_call(seat.other(), answer.is_hit(self.rules.length))
            }
            Action::Tell(Clue::Reveal { .. }) => Step::Attack(seat),
            Action::Tell(_) => Step::Attack(seat.other()),
            Action::Double => {
                self.calls_left_this_turn = 2;
                Step::ChoosePlace(seat.other())
            }
            Action::Shuffle | Action::Change { .. } | Action::Skip => self.start_turn(seat.other()),
            Action::TimeUp if self.last_turn => Step::Over(Outcome::Won(seat.other())),
            Action::TimeUp => self.start_turn(seat.other()),
            Action::Resign => Step::Over(Outcome::Resigned(seat)),
        };
        self.events.push(event);
        Ok(())
    }

    fn check(&self, Event { seat, action }: Event) -> Result<(), Refusal> {
        if action == Action::Resign && self.outcome().is_none() {
            return Ok(());
        }
        self.check_turn(seat)?;
        if let Some(item) = action.item() {
            self.check_item(seat, item)?;
        }
        let length = self.rules.length;
        match (self.step, action) {
            (Step::Pick(_), Action::Pick(loadout)) => self.rules.check_loadout(loadout),
            (Step::Attack(_), Action::Ask(Question::Call(call))) if call.length() != length => {
                Err(CodeError::WrongLength {
                    wanted: length,
                    given: call.length().digits(),
                }
                .into())
            }
            (Step::Attack(_), Action::Ask(Question::Reveal(_))) => Err(Refusal::NotNow),
            (Step::Attack(_), Action::Ask(_) | Action::Double) => Ok(()),
            (Step::ChoosePlace(_), Action::Ask(Question::Reveal(place)))
            | (Step::Defend(_), Action::Change { place, .. }) => {
                if length.has(place) {
                    Ok(())
                } else {
                    Err(Refusal::NoSuchPlace)
                }
            }
            (Step::Answer(_, question), Action::Tell(clue)) => {
                if clue.question() == Some(question) && clue.fits(length) {
                    Ok(())
                } else {
                    Err(Refusal::UnfitAnswer)
                }
            }
            (Step::Defend(_), Action::Shuffle | Action::Skip) => Ok(()),
            (Step::Attack(_) | Step::Defend(_), Action::TimeUp) if self.rules.clock.is_some() => {
                Ok(())
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn after_call(&mut self, caller: Seat, hit: bool) -> Step {
        let duel = self.rules.format == Format::Duel;
        if hit && self.last_turn {
            Step::Over(self.tie_winner().map_or(Outcome::Draw, Outcome::Won))
        } else if hit && duel && self.rules.equal_turns && caller == self.opener() {
            self.last_turn = true;
            self.start_turn(caller.other())
        } else if hit {
            Step::Over(Outcome::Won(caller))
        } else if self.calls_left_this_turn > 1 {
            self.calls_left_this_turn -= 1;
            Step::Attack(caller)
        } else if self.last_turn {
            Step::Over(Outcome::Won(caller.other()))
        } else if self.items_left(caller).iter().any(Item::is_defence) {
            Step::Defend(caller)
        } else {
            self.start_turn(if duel { caller.other() } else { caller })
        }
    }

    fn start_turn(&mut self, seat: Seat) -> Step {
        self.turn += 1;
        self.attack_item_this_turn = false;
        self.calls_left_this_turn = 1;
        Step::Attack(seat)
    }
}
