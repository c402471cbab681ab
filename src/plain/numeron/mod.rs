//! Numer0n in line mode, alone or against the CPU.

pub mod assistant;
mod steps;

use std::collections::VecDeque;
use std::time::Instant;

use super::console::{Console, Flow, Leave};
use super::words::{self, Command};
use crate::game_core::numeron::{Intent, Outcome, Refusal};
use crate::play::numeron::{Analysis, Effect, Game, Options, Phase, Request, Work};
use crate::session::NumeronSession;
use crate::support::Stop;
use crate::text::numeron::{NumeronText, about, narrate, result};
use crate::text::plain::PlainText;
use crate::text::records::daily_result;
use crate::text::rules::RulesText;
use crate::text::{Count, Say};

struct Dialogue<'c, 'a> {
    console: &'c mut Console<'a>,
    game: Game,
    /// What the controller wants worked out, oldest first.
    work: Vec<Work>,
    /// How many events have been told.
    told: usize,
    /// Calls and attack items that were typed before their step, oldest first.
    typed_ahead: VecDeque<String>,
}

pub fn play(console: &mut Console, session: NumeronSession) -> Flow {
    let options = Options {
        aids: console.settings.deduction,
        animation: false,
    };
    Dialogue {
        console,
        game: Game::new(session, options),
        work: Vec::new(),
        told: 0,
        typed_ahead: VecDeque::new(),
    }
    .run()
}

impl Dialogue<'_, '_> {
    fn run(&mut self) -> Flow {
        self.tell_own_number()?;
        self.request(Request::Refresh)?;
        loop {
            self.tell_news()?;
            match self.game.phase() {
                Phase::Over(outcome) => return self.tell_result(outcome),
                Phase::ChoosingSecret(_) => self.choose_secret()?,
                Phase::PickingItems(_) => self.pick()?,
                Phase::ChoosingPlace(_) => self.choose_place()?,
                Phase::Defending(_) => self.defend()?,
                Phase::Attacking(_) => self.attack()?,
                Phase::CpuThinking(_) | Phase::WaitingForRemote => self.think()?,
            }
        }
    }

    fn session(&self) -> &NumeronSession {
        self.game.session()
    }

    /// Passes a request on and saves, or explains why it is refused. Says whether it was done.
    fn request(&mut self, request: Request) -> Flow<bool> {
        match self.game.handle(request, Instant::now()) {
            Ok(effects) => self.carry_out(effects).map(|()| true),
            Err(refusal) => self.console.say(refusal).map(|()| false),
        }
    }

    /// Work is put off until its result is needed, so that news is told as it happens.
    fn carry_out(&mut self, effects: Vec<Effect>) -> Flow {
        for effect in effects {
            match effect {
                Effect::Save(session) => self.console.save(*session)?,
                Effect::Think(work) => self.work.push(work),
                Effect::NewGame => {}
            }
        }
        Ok(())
    }

    /// Does the newest piece of work, and fails if there is none.
    fn think(&mut self) -> Flow {
        let work = self.work.pop().ok_or(Refusal::OutOfTurn);
        let reply = work.map(|work| Request::Take(work.run(&Stop::default())));
        let effects = reply.and_then(|reply| self.game.handle(reply, Instant::now()));
        self.carry_out(effects.map_err(|refusal| Leave::Failed(refusal.into()))?)
    }

    /// Carries out what the person decided, or explains why not. Says whether it was done.
    fn act(&mut self, intent: Result<Intent, Refusal>) -> Flow<bool> {
        let intent = match intent {
            Ok(intent) => intent,
            Err(refusal) => return self.console.say(refusal).map(|()| false),
        };
        if !self.request(Request::Act(intent))? {
            return Ok(false);
        }
        self.tell_news()?;
        match intent {
            Intent::Shuffle(_) | Intent::Change { .. } => self.tell_own_number()?,
            Intent::Ask(_) if self.game.has_aids() => self.tell_candidates()?,
            _ => {}
        }
        Ok(true)
    }

    /// What is known of the number that the person is after.
    fn analysis(&self) -> &Analysis {
        self.game.analysis(self.game.viewer().other())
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
        self.request(Request::Hint)?;
        while self.game.hint() == Some(None) {
            self.think()?;
        }
        self.console.say_all(self.game.hint().flatten())
    }

    fn tell_news(&mut self) -> Flow {
        let events = self.game.session().record().events();
        for &event in &events[std::mem::replace(&mut self.told, events.len())..] {
            let told = narrate(
                event,
                self.game.session(),
                &self.console.settings,
                self.console.language,
            );
            self.console.say_all(told)?;
        }
        Ok(())
    }

    fn tell_history(&mut self) -> Flow {
        if self.game.session().record().events().is_empty() {
            self.console.say(PlainText::NothingYet)?;
        }
        self.told = 0;
        self.tell_news()?;
        self.tell_own_number()
    }

    fn tell_own_number(&mut self) -> Flow {
        let number = self.game.session().secret(self.game.viewer());
        self.console
            .say_all(number.map(|number| PlainText::YourNumberIs { number }))
    }

    fn tell_candidates(&mut self) -> Flow {
        if self.game.phase().is_over() {
            return Ok(());
        }
        while self.analysis().survey().is_none() {
            self.think()?;
        }
        let count = self.analysis().left().last().copied();
        self.console.say_all(count.map(|count| NumeronText::ItLeft {
            candidates: Count::Candidates(count),
        }))
    }

    fn tell_items(&mut self) -> Flow {
        let record = self.game.session().record();
        let items = match self.game.phase() {
            Phase::PickingItems(_) => self.pickable(),
            _ => record.items_left(self.game.viewer()),
        };
        if items.iter().next().is_none() {
            self.console.say(PlainText::NoItemsLeft)?;
        }
        self.console
            .say_all(items.iter().map(|item| about(item).1))?;
        let items = record.items_left(self.game.viewer().other());
        let is_duel = self.game.session().secret(self.game.viewer()).is_some();
        self.console
            .say_all(is_duel.then_some(PlainText::TheirItems { items }))
    }

    fn tell_result(&mut self, outcome: Outcome) -> Flow {
        let (session, language) = (self.game.session(), self.console.language);
        self.console
            .say_all(result(session, &self.console.settings, language))?;
        let secret = session
            .secret(self.game.viewer().other())
            .filter(|_| outcome != Outcome::Won(self.game.viewer()));
        self.console
            .say_all(secret.map(|secret| NumeronText::SecretWas { secret }))?;
        self.console
            .say_all(daily_result(session, language).map(|result| format!("\n{result}")))
    }
}
