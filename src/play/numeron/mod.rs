//! The controller of a game of Numer0n. This file runs the game; `help` and `clock` add to it.

mod analysis;
mod assistant;
mod clock;
mod entry;
pub mod facts;
mod help;
mod phase;
mod request;
mod show;
mod source;
#[cfg(test)]
mod tests;

use std::time::Instant;

pub use analysis::Analysis;
pub use assistant::{AssistantController, AssistantRequest};
pub use entry::{Entry, Prompt, Stroke, push_keys, read_place};
pub use help::{Doubt, Explanation};
pub use phase::Phase;
pub use request::{Happening, Marking, Options, Reply, Request};
pub use show::{Scene, Show};

use super::sync::{News, RemoteGame};
use super::{Control, Effect, Job, Response, Topic};
use crate::engine::numeron::Hint;
use crate::game_core::numeron::{Code, Intent, Refusal};
use crate::game_core::seat::{PerSeat, Seat};
use crate::session::numeron::TimeUsed;
use crate::session::{NumeronSession, Session};
use crate::support::Stop;
use source::Source;

pub struct Controller {
    source: Source,
    options: Options,
    show: Show,
    entry: Entry,
    time_used: TimeUsed,
    is_present: bool,
    /// How many events there were when anything but the passing of time last happened here.
    attended: usize,
    /// The time of the last request, if the clock has run since.
    running_since: Option<Instant>,
    /// The duel after the last request, and whether it was over.
    duel: (usize, bool),
    /// What follows about each seat's number.
    analyses: PerSeat<Analysis>,
    /// How many events there were when the CPU was last set thinking.
    cpu_asked_at: Option<usize>,
    /// How many events there were when a hint was last asked for, and the hint once it has come.
    hint: Option<(usize, Option<Hint>)>,
    needs_saving: bool,
    response: Response<Controller>,
}

impl Controller {
    pub fn new(session: NumeronSession, options: Options) -> Controller {
        Controller::of(Source::Local(session.into()), options)
    }

    /// `game` must be one of Numer0n.
    pub fn remote(game: RemoteGame, options: Options) -> Controller {
        Controller::of(Source::Remote(game.into()), options)
    }

    fn of(source: Source, options: Options) -> Controller {
        let session = source.session();
        Controller {
            show: Show::new(session, options.animation),
            analyses: PerSeat::from_fn(|seat| Analysis::new(seat, session.length())),
            entry: Entry::default(),
            time_used: session.time_used,
            is_present: false,
            attended: 0,
            running_since: None,
            duel: (session.record().duel(), Phase::of(session).is_over()),
            source,
            options,
            cpu_asked_at: None,
            hint: None,
            needs_saving: false,
            response: Response::default(),
        }
    }

    /// For a front end that learns its settings only after it was made.
    pub fn set_options(&mut self, options: Options) {
        self.options = options;
        self.show = Show::new(self.session(), options.animation);
    }

    pub fn session(&self) -> &NumeronSession {
        self.source.session()
    }

    pub fn phase(&self) -> Phase {
        Phase::of(self.session())
    }

    /// Whose memo, items and hints apply: at a shared keyboard, whoever is to act.
    pub fn viewer(&self) -> Seat {
        let person = self.session().seating().person();
        person.or(self.phase().person()).unwrap_or(Seat::First)
    }

    /// How far the game has been played out.
    pub fn show(&self) -> &Show {
        &self.show
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn prompt(&self) -> Prompt {
        self.entry.prompt(self.phase())
    }

    fn events(&self) -> usize {
        self.session().record().events().len()
    }

    fn obey(&mut self, request: Request) -> Result<(), Refusal> {
        let viewer = self.viewer();
        match request {
            Request::Resume => self.is_present = true,
            Request::Leave => {
                self.is_present = false;
                if !self.time_used.is_none() && self.time_left().is_some() {
                    self.save();
                }
            }
            Request::Tick => {}
            Request::Hurry => {
                let cpu_is_thinking = matches!(self.phase(), Phase::CpuThinking(_));
                self.show.hurry(cpu_is_thinking);
            }
            Request::Enter(stroke) => {
                self.hint.take_if(|_| stroke == Stroke::Cancel);
                let hinted = self.hinted();
                if let Some(request) = self.entry.press(stroke, self.source.session(), hinted)? {
                    self.obey(request)?;
                }
            }
            Request::KeepSecret(secret) => self.keep_secret(secret)?,
            Request::DrawSecret => self.keep_secret(self.session().drawn_secret(viewer))?,
            Request::Act(intent) => self.act(intent)?,
            Request::Hint => self.ask_for_hint()?,
            Request::Why(doubt) => self.ask_why(doubt)?,
            Request::Aids(are_on) => self.set_aids(are_on)?,
            Request::Mark(marking) => self.mark(marking),
            Request::NextDuel => {
                self.source.begin_next_duel()?;
                self.save();
            }
            Request::Rematch(seed) => self.rematch(seed)?,
            Request::Reply(after, reply) if after == self.events() => self.take(reply)?,
            Request::Reply(..) => {}
            Request::Surveyed(surveyed) => self.analyses[surveyed.keeper].take(surveyed),
        }
        Ok(())
    }

    fn keep_secret(&mut self, secret: Code) -> Result<(), Refusal> {
        let Phase::ChoosingSecret(seat) = self.phase() else {
            return Err(Refusal::NotNow);
        };
        self.source.keep_secret(seat, secret)?;
        self.entry = Entry::default();
        self.save();
        Ok(())
    }

    fn act(&mut self, intent: Intent) -> Result<(), Refusal> {
        let seat = self.viewer();
        if intent != Intent::Resign || self.phase().is_over() {
            self.phase().actor()?;
        }
        self.source.act(seat, intent)?;
        self.show.slow_down();
        self.save();
        Ok(())
    }

    fn mark(&mut self, marking: Marking) {
        let (seat, length) = (self.viewer(), self.session().length());
        match &mut self.source {
            Source::Local(session) => marking.apply(session.memo_mut(seat), length),
            Source::Remote(game) => game.edit_notes(|notes| marking.apply(&mut notes.memo, length)),
        }
        self.save();
    }

    fn rematch(&mut self, seed: u64) -> Result<(), Refusal> {
        match &mut self.source {
            // It is refused once asked for, which needs no remark.
            Source::Remote(game) => _ = game.ask_for_rematch(),
            Source::Local(session) if session.daily().is_some() => return Err(Refusal::NotNow),
            Source::Local(session) => {
                **session = session.rematch(seed);
                self.response.effects.push(Effect::NewFile);
                self.begin_again();
            }
        }
        Ok(())
    }

    fn begin_again(&mut self) {
        let session = self.source.session();
        self.show = Show::new(session, self.options.animation);
        self.analyses = PerSeat::from_fn(|seat| Analysis::new(seat, session.length()));
        self.attended = 0;
        self.cpu_asked_at = None;
        self.hint = None;
        self.entry = Entry::default();
        self.time_used = TimeUsed::default();
        self.duel = (self.session().record().duel(), false);
        self.response.effects.push(Effect::StopThinking);
        self.tell(Happening::NewGame);
    }

    fn take(&mut self, reply: Reply) -> Result<(), Refusal> {
        match (reply, self.phase()) {
            (Reply::Cpu(intent), Phase::CpuThinking(seat)) => {
                self.source.act(seat, intent)?;
                self.save();
            }
            (Reply::Cpu(_), _) => {}
            (Reply::Hint(hint), _) => self.take_hint(hint)?,
            (Reply::Why(why), _) => self.tell(Happening::Explained(why)),
        }
        Ok(())
    }

    fn tell(&mut self, happening: Happening) {
        self.response.happened.push(happening);
    }

    fn think(&mut self, topic: Topic, job: impl FnOnce(&Stop) -> Reply + Send + 'static) {
        let after = self.events();
        let job = Job::new(topic, move |stop| Request::Reply(after, job(stop)));
        self.response.effects.push(Effect::Think(job));
    }

    fn save(&mut self) {
        match &mut self.source {
            Source::Local(session) => {
                (session.time_used, self.needs_saving) = (self.time_used, true)
            }
            Source::Remote(game) => game.edit_notes(|notes| notes.time_used = self.time_used),
        }
    }

    fn start_cpu(&mut self) {
        let after = self.events();
        if self.cpu_asked_at != Some(after)
            && let Some(turn) = self.session().cpu_turn()
        {
            self.cpu_asked_at = Some(after);
            self.think(Topic::Turn, move |stop| Reply::Cpu(turn.decide(stop)));
        }
    }
}

impl Control for Controller {
    type Request = Request;
    type Happening = Happening;

    fn handle(&mut self, request: Request, now: Instant) -> Response<Self> {
        // What was entered too late is not played, least of all in the other person's turn.
        let is_late = self.run_clock(now) && matches!(request, Request::Enter(_) | Request::Act(_));
        if !matches!(request, Request::Tick) {
            self.attended = self.events();
        }
        let mut next = Some(Ok((!is_late).then_some(request)));
        while let Some(made) = next {
            let done = made.and_then(|request| request.map_or(Ok(()), |it| self.obey(it)));
            if let Err(refusal) = done {
                self.tell(Happening::Refused(refusal));
            }
            next = self.entry.catch_up(self.source.session());
        }
        let news = self.remote_game_mut().and_then(RemoteGame::take_news);
        if news == Some(News::Rematch) || self.session().record().duel() != self.duel.0 {
            self.begin_again();
        }
        let has_ended = self.phase().is_over() && !std::mem::replace(&mut self.duel.1, true);
        if has_ended {
            self.entry = Entry::default();
            self.tell(Happening::Ended);
        }
        self.show.follow(self.source.session().record(), now);
        self.start_cpu();
        self.follow_with_aids();
        self.running_since = self.clock_runs().then_some(now);
        if std::mem::take(&mut self.needs_saving) {
            let is_finished = has_ended && self.session().record().outcome().is_some();
            self.response
                .save(Session::Numeron(self.session().clone()), is_finished);
        }
        std::mem::take(&mut self.response)
    }

    fn remote_game(&self) -> Option<&RemoteGame> {
        match &self.source {
            Source::Remote(game) => Some(game),
            Source::Local(_) => None,
        }
    }

    fn remote_game_mut(&mut self) -> Option<&mut RemoteGame> {
        match &mut self.source {
            Source::Remote(game) => Some(game),
            Source::Local(_) => None,
        }
    }
}
