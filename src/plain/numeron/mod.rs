//! Numer0n in line mode, alone or against the CPU.

pub mod assistant;
mod steps;

use super::console::{Console, Flow, Leave};
use super::driver::Driver;
use super::stopwatch;
use super::words::{self, Command};
use crate::game_core::numeron::{Action, Event, Format, Intent, Item, ItemSet, Outcome, Refusal};
use crate::game_core::seat::Seat;
use crate::play::numeron::{Controller, Happening, Options, Phase, Request};
use crate::session::NumeronSession;
use crate::text::numeron::{NumeronText, StageText, about, narrate, player_name, result, score};
use crate::text::plain::PlainText;
use crate::text::records::{LETTERS, daily_result};
use crate::text::rules::RulesText;
use crate::text::{Count, Say};

struct Dialogue<'c, 'a> {
    console: &'c mut Console<'a>,
    driver: Driver<Controller>,
    /// How many events have been told.
    told: usize,
}

pub fn play(console: &mut Console, session: NumeronSession) -> Flow {
    let options = Options {
        aids: console.settings.deduction,
        animation: false,
    };
    if session.record().rules().clock.is_some() {
        stopwatch::notice_suspensions();
    }
    let mut dialogue = Dialogue {
        console,
        driver: Driver::new(Controller::new(session, options)),
        told: 0,
    };
    let flow = dialogue.run();
    if matches!(flow, Err(Leave::Quit)) {
        dialogue.request(Request::Leave)?;
    }
    flow
}

impl Dialogue<'_, '_> {
    fn run(&mut self) -> Flow {
        self.introduce_duel()?;
        self.tell_own_number()?;
        self.request(Request::Resume)?;
        loop {
            match self.driver.controller.phase() {
                Phase::Over(outcome) => {
                    self.tell_result(outcome)?;
                    if self.session().record().outcome().is_some() {
                        return Ok(());
                    }
                    self.told = 0;
                    self.request(Request::NextDuel)?;
                    self.introduce_duel()?;
                }
                Phase::CpuThinking(_) | Phase::WaitingForRemote => self.think()?,
                _ => self.take_step()?,
            }
        }
    }

    fn session(&self) -> &NumeronSession {
        self.driver.controller.session()
    }

    fn controller(&self) -> &Controller {
        &self.driver.controller
    }

    fn viewer(&self) -> Seat {
        self.controller().viewer()
    }

    /// Passes a request on, and tells what came of it.
    fn request(&mut self, request: Request) -> Flow {
        let happened = self.driver.request(request, self.console)?;
        self.tell_news()?;
        happened
            .into_iter()
            .try_for_each(|happening| match happening {
                Happening::Refused(refusal) => self.console.say(refusal),
                _ => Ok(()),
            })
    }

    /// Does the newest job, and fails if there is none.
    fn think(&mut self) -> Flow {
        let reply = self.driver.think();
        self.request(reply.ok_or(Leave::Failed(Refusal::OutOfTurn.into()))?)
    }

    /// Prompts until a line comes that is for the step itself, and obeys commands meanwhile.
    /// `None` means that the step is another by now.
    fn ask(&mut self, prompt: impl Say) -> Flow<Option<String>> {
        loop {
            let left = self.controller().time_left();
            let seconds = left.map(|left| left.as_secs_f32().ceil() as u32);
            self.console
                .say_all(seconds.map(|seconds| PlainText::SecondsLeft { seconds }))?;
            let (line, told) = (self.console.ask(&prompt)?, self.told);
            self.request(Request::Tick)?;
            match words::command(&line) {
                Some(Command::Quit) => return Err(Leave::Quit),
                // The time ran out while the line was awaited.
                _ if self.told != told => return Ok(None),
                None | Some(Command::Skip | Command::Draw) => return Ok(Some(line)),
                Some(Command::Resign) => {
                    return self.request(Request::Act(Intent::Resign)).map(|()| None);
                }
                Some(Command::Help) => {
                    self.console.say(RulesText::Numeron)?;
                    self.console.say(PlainText::NumeronCommands)?
                }
                // A hint may change what is asked.
                Some(Command::Hint) => return self.hint().map(|()| None),
                Some(Command::History | Command::Board) => self.tell_history()?,
                Some(Command::Items) => self.tell_items()?,
                Some(Command::Undo | Command::Redo) => self.console.say(PlainText::NoUndo)?,
                Some(Command::Words | Command::Grid) => self.console.say(PlainText::NotHere)?,
            }
        }
    }

    fn hint(&mut self) -> Flow {
        self.request(Request::Hint)?;
        while self.driver.controller.hint() == Some(None) {
            self.think()?;
        }
        self.console.say_all(self.controller().hint().flatten())?;
        let how = (self.controller().hinted()).map(|_| StageText::EnterTakesHint);
        self.console.say_all(how)
    }

    /// Tells each new event, with what it means for the person's number or their count of candidates.
    fn tell_news(&mut self) -> Flow {
        let (viewer, from) = (self.viewer(), self.told);
        let events = self.session().record().events()[from..].to_vec();
        self.told += events.len();
        self.tell_events(&events)?;
        let told_by = |seat| {
            let own = events.iter().filter(move |event| event.seat == seat);
            own.map(|event| event.action)
        };
        if told_by(viewer).any(|action| action.item().is_some_and(Item::is_defence)) {
            self.tell_own_number()?;
        }
        let has_asked = told_by(viewer).any(|action| matches!(action, Action::Ask(_)));
        match has_asked && self.controller().has_aids() && !self.controller().phase().is_over() {
            true => self.tell_candidates(),
            false => Ok(()),
        }
    }

    fn tell_events(&mut self, events: &[Event]) -> Flow {
        let (session, console) = (self.session(), &self.console);
        let tell = |&event| narrate(event, session, console.language);
        let lines: Vec<String> = events.iter().filter_map(tell).collect();
        self.console.say_all(lines)
    }

    /// In a match, both sides' items are told before the numbers are chosen.
    fn introduce_duel(&mut self) -> Flow {
        let (session, viewer) = (self.driver.controller.session(), self.viewer());
        let record = session.record();
        let name = player_name(session, record.opener(), self.console.language);
        let lines = [
            PlainText::DuelBegins {
                duel: record.duel(),
                name,
            },
            PlainText::YourItems {
                items: record.items_left(viewer),
            },
            PlainText::TheirItems {
                items: record.items_left(viewer.other()),
            },
        ];
        self.console
            .say_all(lines.iter().filter(|_| record.rules().best_of.is_some()))
    }

    fn tell_history(&mut self) -> Flow {
        let events = self.session().record().events().to_vec();
        if events.is_empty() {
            self.console.say(PlainText::NothingYet)?;
        }
        self.tell_events(&events)?;
        self.tell_own_number()
    }

    fn tell_own_number(&mut self) -> Flow {
        let number = self.session().secret(self.viewer());
        self.console
            .say_all(number.map(|number| PlainText::YourNumberIs { number }))
    }

    fn tell_candidates(&mut self) -> Flow {
        let keeper = self.viewer().other();
        while self.controller().analysis(keeper).survey().is_none() {
            self.think()?;
        }
        let count = self.controller().analysis(keeper).candidates();
        self.console.say_all(count.map(|count| NumeronText::ItLeft {
            candidates: Count::Candidates(count),
        }))
    }

    fn tell_items(&mut self) -> Flow {
        let (record, viewer) = (self.driver.controller.session().record(), self.viewer());
        let items = match self.controller().phase() {
            Phase::PickingItems(_) => self.pickable(),
            _ => record.items_left(viewer),
        };
        if items == ItemSet::EMPTY {
            self.console.say(PlainText::NoItemsLeft)?;
        }
        self.console
            .say_all(items.iter().map(|item| about(item).1))?;
        let items = record.items_left(viewer.other());
        let is_duel = record.rules().format == Format::Duel;
        self.console
            .say_all(is_duel.then_some(PlainText::TheirItems { items }))
    }

    fn tell_result(&mut self, outcome: Outcome) -> Flow {
        let (session, language) = (self.driver.controller.session(), self.console.language);
        self.console.say_all(result(session, language))?;
        let is_found = outcome == Outcome::Won(self.viewer());
        let secret = session.secret(self.viewer().other()).filter(|_| !is_found);
        self.console
            .say_all(secret.map(|secret| NumeronText::SecretWas { secret }))?;
        let score = score(session, language);
        self.console
            .say_all(score.map(|score| PlainText::Score { score }))?;
        let daily = session
            .daily()
            .and_then(|date| self.console.store.daily(date).ok());
        let days = daily.map_or(0, |daily| daily.record.streak.current);
        self.console.say_all(
            daily_result(session, days, LETTERS, language).map(|result| format!("\n{result}")),
        )
    }
}
