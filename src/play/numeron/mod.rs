//! The controller of a game of Numer0n.

mod analysis;
mod assistant;
mod clock;
mod entry;
pub mod facts;
mod help;
mod phase;
mod request;
mod show;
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
use crate::engine::numeron::{Hint, could_be_secret, hint};
use crate::game_core::numeron::{Code, Intent, Item, Question, Refusal};
use crate::game_core::seat::{PerSeat, Seat};
use crate::session::numeron::TimeUsed;
use crate::session::{NumeronSession, Session};
use crate::support::Stop;

enum Source {
    Local(Box<NumeronSession>),
    Remote(Box<RemoteGame>),
}

pub struct Controller {
    source: Source,
    options: Options,
    show: Show,
    entry: Entry,
    time_used: TimeUsed,
    is_present: bool,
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

impl Source {
    fn session(&self) -> &NumeronSession {
        match self {
            Source::Local(session) => session,
            Source::Remote(game) => game.numeron().expect("it was opened as Numer0n"),
        }
    }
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

    /// What the hint advises, while Enter would take it: nothing has been entered instead.
    pub fn hinted(&self) -> Option<Intent> {
        let intent = match (self.hint()??, self.prompt(), self.phase().person()) {
            (Hint::Attack(advice), Prompt::Call, Some(_)) => advice
                .item
                .unwrap_or(Intent::Ask(Question::Call(advice.call))),
            (Hint::Place(place), Prompt::Place, _) => Intent::Ask(Question::Reveal(place)),
            (Hint::Defence(intent @ Intent::Shuffle(_)), Prompt::Shuffle, _)
            | (Hint::Defence(intent @ Intent::Change { .. }), Prompt::Change, _) => intent,
            _ => return None,
        };
        self.entry.typed().is_empty().then_some(intent)
    }

    /// Between two terminals, help is for both or for neither.
    pub fn allows_help(&self) -> bool {
        self.remote_game().is_none_or(RemoteGame::allows_help)
    }

    pub fn has_aids(&self) -> bool {
        self.options.aids && self.allows_help()
    }

    /// What follows about a seat's number. It is empty unless the aids are on or the game is over.
    pub fn analysis(&self, keeper: Seat) -> &Analysis {
        &self.analyses[keeper]
    }

    /// `None` unless a hint was asked for at this point of the game, and `Some(None)` until it comes.
    pub fn hint(&self) -> Option<Option<Hint>> {
        let (after, hint) = self.hint?;
        (after == self.events()).then_some(hint)
    }

    /// The aids are on, and can tell that a call is not the secret.
    pub fn warns_of(&self, call: Code) -> bool {
        let clues = self.session().record().clues_about(self.viewer().other());
        self.has_aids() && !could_be_secret(self.session().length(), &clues, call)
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
            Request::Aids(are_on) => {
                if are_on {
                    self.accept_help()?;
                }
                self.options.aids = are_on;
            }
            Request::Mark(marking) => self.mark(marking),
            Request::NextDuel => {
                match &mut self.source {
                    Source::Local(session) => session.begin_next_duel()?,
                    Source::Remote(game) => game.begin_next_duel().or(Err(Refusal::NotNow))?,
                }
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
        match &mut self.source {
            Source::Local(session) => session.keep_secret(seat, secret)?,
            Source::Remote(game) => game.keep_secret(secret).or(Err(Refusal::NotNow))?,
        }
        self.entry = Entry::default();
        self.save();
        Ok(())
    }

    fn act(&mut self, intent: Intent) -> Result<(), Refusal> {
        let seat = self.viewer();
        if intent != Intent::Resign || self.phase().is_over() {
            self.phase().actor()?;
        }
        match &mut self.source {
            Source::Local(session) => session.act(seat, intent)?,
            Source::Remote(game) => game.act(intent).or(Err(Refusal::NotNow))?,
        }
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
        self.cpu_asked_at = None;
        self.hint = None;
        self.entry = Entry::default();
        self.time_used = TimeUsed::default();
        self.duel = (self.session().record().duel(), false);
        self.response.effects.push(Effect::StopThinking);
        self.tell(Happening::NewGame);
    }

    fn take(&mut self, reply: Reply) -> Result<(), Refusal> {
        match (reply, self.phase(), &mut self.source) {
            (Reply::Cpu(intent), Phase::CpuThinking(seat), Source::Local(session)) => {
                session.act(seat, intent)?;
                self.save();
            }
            (Reply::Cpu(_), ..) => {}
            (Reply::Hint(hint), ..) => {
                self.hint = Some((self.events(), Some(hint)));
                // The entry opens the defence item, so that the digits in the hint go to it.
                let item = match hint {
                    Hint::Defence(Intent::Shuffle(_)) => Item::Shuffle,
                    Hint::Defence(Intent::Change { .. }) => Item::Change,
                    _ => return Ok(()),
                };
                self.obey(Request::Enter(Stroke::Use(item)))?;
            }
            (Reply::Why(why), ..) => self.tell(Happening::Explained(why)),
        }
        Ok(())
    }

    fn tell(&mut self, happening: Happening) {
        self.response.happened.push(happening);
    }

    fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.accept_help()?;
        if self.hint().is_none() {
            let (after, seat) = (self.events(), self.viewer());
            let (record, secret) = (self.session().record().clone(), self.session().secret(seat));
            self.hint = Some((after, None));
            self.think(Topic::Hint, move |stop| {
                Reply::Hint(hint(&record, seat, secret, stop))
            });
        }
        Ok(())
    }

    fn ask_why(&mut self, doubt: Doubt) -> Result<(), Refusal> {
        self.accept_help()?;
        let length = self.session().length();
        let clues = self.session().record().clues_about(self.viewer().other());
        self.think(Topic::Why, move |stop| {
            Reply::Why(doubt.explain(length, &clues, stop))
        });
        Ok(())
    }

    fn think(&mut self, topic: Topic, job: impl FnOnce(&Stop) -> Reply + Send + 'static) {
        let after = self.events();
        let job = Job::new(topic, move |stop| Request::Reply(after, job(stop)));
        self.response.effects.push(Effect::Think(job));
    }

    /// The one door for help that is asked for: the game is marked before any is given.
    fn accept_help(&mut self) -> Result<(), Refusal> {
        if !self.allows_help() {
            return Err(Refusal::NotNow);
        }
        if self.session().record().outcome().is_none() {
            self.mark_helped();
            self.save();
        }
        Ok(())
    }

    fn mark_helped(&mut self) {
        match &mut self.source {
            Source::Local(session) => session.mark_helped(),
            Source::Remote(game) => game.mark_helped(),
        }
    }

    fn save(&mut self) {
        match &mut self.source {
            Source::Local(session) => {
                (session.time_used, self.needs_saving) = (self.time_used, true)
            }
            Source::Remote(game) => game.edit_notes(|notes| notes.time_used = self.time_used),
        }
    }

    /// Sets going whatever the state of the game calls for.
    fn start_jobs(&mut self) {
        let is_over = self.phase().is_over();
        // Aids that were on from the start are saved with the first action.
        if self.has_aids() && !is_over && !self.session().marks().helped {
            self.mark_helped();
        }
        let after = self.events();
        if self.cpu_asked_at != Some(after)
            && let Some(turn) = self.session().cpu_turn()
        {
            self.cpu_asked_at = Some(after);
            self.think(Topic::Turn, move |stop| Reply::Cpu(turn.decide(stop)));
        }
        for keeper in Seat::BOTH {
            if self.has_aids() || is_over {
                let clues = self.session().record().clues_about(keeper);
                let job = self.analyses[keeper].follow(clues, Request::Surveyed);
                self.response.effects.extend(job.map(Effect::Think));
            } else {
                self.analyses[keeper].forget();
            }
        }
    }
}

impl Control for Controller {
    type Request = Request;
    type Happening = Happening;

    fn handle(&mut self, request: Request, now: Instant) -> Response<Self> {
        // What was entered too late is not played, least of all in the other person's turn.
        let is_late = self.run_clock(now) && matches!(request, Request::Enter(_) | Request::Act(_));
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
        self.start_jobs();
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
