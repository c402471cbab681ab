//! Numer0n in line mode, alone or against the CPU.

mod steps;

use std::collections::VecDeque;

use super::console::{Console, Flow, Leave};
use super::words::{self, Command};
use crate::engine::numeron::{advise, survey};
use crate::game_core::numeron::{Intent, Outcome, Refusal, Step};
use crate::game_core::seat::Seat;
use crate::session::numeron::Due;
use crate::session::{NumeronSession, Session};
use crate::support::Stop;
use crate::text::numeron::{NumeronText, about, narrate, result};
use crate::text::plain::PlainText;
use crate::text::records::daily_result;
use crate::text::rules::RulesText;
use crate::text::{Count, Say};

struct Game<'c, 'a> {
    console: &'c mut Console<'a>,
    session: NumeronSession,
    person: Seat,
    /// How many events have been told.
    told: usize,
    /// Calls and attack items that were typed before their step, oldest first.
    typed_ahead: VecDeque<String>,
}

pub fn play(console: &mut Console, mut session: NumeronSession) -> Flow {
    session.marks.helped |= console.settings.deduction && session.record().outcome().is_none();
    let person = session.seating.person().unwrap_or(Seat::First);
    Game {
        console,
        session,
        person,
        told: 0,
        typed_ahead: VecDeque::new(),
    }
    .run()
}

impl Game<'_, '_> {
    fn run(&mut self) -> Flow {
        self.tell_own_number()?;
        loop {
            self.tell_news()?;
            match (self.session.due(), self.session.record().step()) {
                (Due::Over(outcome), _) => return self.tell_result(outcome),
                (Due::Secret(_), _) => self.choose_secret()?,
                (Due::Person(_), Step::Pick(_)) => self.pick()?,
                (Due::Person(_), Step::ChoosePlace(_)) => self.choose_place()?,
                (Due::Person(_), Step::Defend(_)) => self.defend()?,
                (Due::Person(_), _) => self.attack()?,
                (Due::Cpu(_) | Due::Remote, _) => self.let_the_cpu_act()?,
            }
        }
    }

    fn let_the_cpu_act(&mut self) -> Flow {
        let turn = self.session.cpu_turn().ok_or(Refusal::OutOfTurn);
        turn.and_then(|turn| {
            self.session
                .table
                .act(turn.seat, turn.decide(&Stop::default()))
        })
        .map_err(|refusal| Leave::Failed(refusal.into()))?;
        self.save()
    }

    /// Carries out what the person decided, or explains why not. Says whether it was done.
    fn act(&mut self, intent: Result<Intent, Refusal>) -> Flow<bool> {
        if let Err(refusal) = intent.and_then(|intent| self.session.table.act(self.person, intent))
        {
            return self.console.say(refusal).map(|()| false);
        }
        self.save()?;
        self.tell_news()?;
        match intent {
            Ok(Intent::Shuffle(_) | Intent::Change { .. }) => self.tell_own_number()?,
            Ok(Intent::Ask(_)) if self.console.settings.deduction => self.tell_candidates()?,
            _ => {}
        }
        Ok(true)
    }

    fn save(&mut self) -> Flow {
        self.console.save(Session::Numeron(self.session.clone()))
    }

    /// Prompts until a line comes that is for the step itself, and obeys commands meanwhile.
    /// `None` means that the person has given up.
    fn ask(&mut self, prompt: impl Say) -> Flow<Option<String>> {
        loop {
            let line = self.console.ask(&prompt)?;
            match words::command(&line) {
                None | Some(Command::Skip | Command::Draw) => return Ok(Some(line)),
                Some(Command::Quit) => return Err(Leave::Quit),
                Some(Command::Resign) => return self.act(Ok(Intent::Resign)).map(|_| None),
                Some(Command::Help) => {
                    self.console.say(RulesText::Numeron)?;
                    self.console.say(PlainText::NumeronCommands)?
                }
                Some(Command::Hint) => self.hint()?,
                Some(Command::History | Command::Board) => self.tell_history()?,
                Some(Command::Items) => self.tell_items()?,
                Some(Command::Undo | Command::Redo) => self.console.say(PlainText::NoUndo)?,
                Some(Command::Words | Command::Grid) => self.console.say(PlainText::NotHere)?,
            }
        }
    }

    fn hint(&mut self) -> Flow {
        self.session.marks.helped = true;
        self.save()?;
        let clues = self.session.record().clues_about(self.person.other());
        self.console
            .say_all(advise(self.session.length(), &clues, &Stop::default()))
    }

    fn tell_news(&mut self) -> Flow {
        let events = self.session.record().events();
        for &event in &events[std::mem::replace(&mut self.told, events.len())..] {
            let told = narrate(
                event,
                &self.session,
                &self.console.settings,
                self.console.language,
            );
            self.console.say_all(told)?;
        }
        Ok(())
    }

    fn tell_history(&mut self) -> Flow {
        if self.session.record().events().is_empty() {
            self.console.say(PlainText::NothingYet)?;
        }
        self.told = 0;
        self.tell_news()?;
        self.tell_own_number()
    }

    fn tell_own_number(&mut self) -> Flow {
        let number = self.session.secret(self.person);
        self.console
            .say_all(number.map(|number| PlainText::YourNumberIs { number }))
    }

    fn tell_candidates(&mut self) -> Flow {
        let clues = self.session.record().clues_about(self.person.other());
        let left = survey(self.session.length(), &clues, &Stop::default()).left;
        let count = left
            .last()
            .filter(|_| self.session.record().outcome().is_none());
        self.console
            .say_all(count.map(|&count| NumeronText::ItLeft {
                candidates: Count::Candidates(count),
            }))
    }

    fn tell_items(&mut self) -> Flow {
        let record = self.session.record();
        let items = match record.step() {
            Step::Pick(_) => self.pickable(),
            _ => record.items_left(self.person),
        };
        if items.iter().next().is_none() {
            self.console.say(PlainText::NoItemsLeft)?;
        }
        self.console
            .say_all(items.iter().map(|item| about(item).1))?;
        let items = record.items_left(self.person.other());
        let is_duel = self.session.secret(self.person).is_some();
        self.console
            .say_all(is_duel.then_some(PlainText::TheirItems { items }))
    }

    fn tell_result(&mut self, outcome: Outcome) -> Flow {
        let (session, language) = (&self.session, self.console.language);
        self.console
            .say_all(result(session, &self.console.settings, language))?;
        let secret = session
            .secret(self.person.other())
            .filter(|_| outcome != Outcome::Won(self.person));
        self.console
            .say_all(secret.map(|secret| NumeronText::SecretWas { secret }))?;
        self.console
            .say_all(daily_result(session, language).map(|result| format!("\n{result}")))
    }
}
