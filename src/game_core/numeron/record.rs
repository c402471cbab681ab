//! The public record of a game, and whose turn it is to do what.

use super::{
    Action, Clue, CodeError, Event, Format, Item, ItemRule, ItemSet, Question, Refusal, Rules,
};
use crate::game_core::seat::{PerSeat, Seat};
use crate::game_core::timeline::Timeline;

/// How a game ended.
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

/// Everything that both players know. It holds no secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    rules: Rules,
    events: Timeline<Event>,
    step: Step,
    loadouts: PerSeat<ItemSet>,
    used: PerSeat<ItemSet>,
    round: usize,
    attack_item_this_turn: bool,
    calls_left_this_turn: u8,
    last_turn: bool,
}

impl Record {
    pub fn new(rules: Rules) -> Record {
        let picking = rules.items == ItemRule::Pick && rules.format == Format::Duel;
        Record {
            rules,
            events: Timeline::default(),
            step: if picking {
                Step::Pick(Seat::First)
            } else {
                Step::Attack(Seat::First)
            },
            loadouts: PerSeat::from_fn(|_| rules.dealt_items()),
            used: PerSeat::default(),
            round: 1,
            attack_item_this_turn: false,
            calls_left_this_turn: 1,
            last_turn: false,
        }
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

    pub fn outcome(&self) -> Option<Outcome> {
        match self.step {
            Step::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// Counts from 1, and grows each time the first seat starts a turn.
    pub fn round(&self) -> usize {
        self.round
    }

    /// Two just after DOUBLE, else one.
    pub fn calls_left_this_turn(&self) -> u8 {
        self.calls_left_this_turn
    }

    /// The first seat has hit, and the second is having its equal turn.
    pub fn is_last_turn(&self) -> bool {
        self.last_turn
    }

    /// The items that a seat started with.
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
        let classic_use_spent =
            self.rules.items == ItemRule::Classic && self.used[seat] != ItemSet::EMPTY;
        if !self.loadouts[seat].contains(item) {
            Err(Refusal::NotHeld(item))
        } else if self.used[seat].contains(item) || classic_use_spent {
            Err(Refusal::AlreadyUsed(item))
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
            _ => Err(Refusal::NotNow),
        }
    }

    fn after_call(&mut self, caller: Seat, hit: bool) -> Step {
        let duel = self.rules.format == Format::Duel;
        if hit && self.last_turn {
            Step::Over(Outcome::Draw)
        } else if hit && duel && self.rules.equal_turns && caller == Seat::First {
            self.last_turn = true;
            self.start_turn(Seat::Second)
        } else if hit {
            Step::Over(Outcome::Won(caller))
        } else if self.calls_left_this_turn > 1 {
            self.calls_left_this_turn -= 1;
            Step::Attack(caller)
        } else if self.last_turn {
            Step::Over(Outcome::Won(Seat::First))
        } else if self.items_left(caller).iter().any(Item::is_defence) {
            Step::Defend(caller)
        } else {
            self.start_turn(if duel { caller.other() } else { caller })
        }
    }

    fn start_turn(&mut self, seat: Seat) -> Step {
        self.round += usize::from(seat == Seat::First);
        self.attack_item_this_turn = false;
        self.calls_left_this_turn = 1;
        Step::Attack(seat)
    }
}
