//! The controller of a game of Numer0n.
//!
//! A front end turns input into a [`Request`], carries out the [`Effect`]s that come back, and
//! shows the game as it then stands.

mod analysis;
mod assistant;
pub mod facts;
mod help;
mod phase;
mod request;
mod show;
#[cfg(test)]
mod tests;
mod work;

use std::time::Instant;

pub use analysis::Analysis;
pub use assistant::{AssistantGame, AssistantRequest};
pub use help::{Doubt, Explanation};
pub use phase::Phase;
pub use request::{Effect, Marking, Options, Request};
pub use show::{Scene, Show};
pub use work::{Reply, Topic, Work};

use super::sync::{News, RemoteGame};
use crate::engine::numeron::{Hint, could_be_secret, hint};
use crate::game_core::numeron::{Code, Intent, Item, Refusal};
use crate::game_core::seat::{PerSeat, Seat};
use crate::session::remote::ProtocolError;
use crate::session::{NumeronSession, Session};
use crate::support::Stop;

enum Source {
    Local(Box<NumeronSession>),
    Remote(Box<RemoteGame>),
}

pub struct Game {
    source: Source,
    options: Options,
    show: Show,
    /// What follows about each seat's number.
    analyses: PerSeat<Analysis>,
    /// How many events there were when the CPU was last set thinking.
    cpu_asked_at: Option<usize>,
    /// How many events there were when a hint was last asked for, and the hint once it has come.
    hint: Option<(usize, Option<Hint>)>,
    explanation: Option<Explanation>,
    effects: Vec<Effect>,
}

impl Source {
    fn session(&self) -> &NumeronSession {
        match self {
            Source::Local(session) => session,
            Source::Remote(game) => game.numeron().expect("it was opened as Numer0n"),
        }
    }
}

impl Game {
    pub fn new(session: NumeronSession, options: Options) -> Game {
        Game::of(Source::Local(session.into()), options)
    }

    /// `game` must be one of Numer0n.
    pub fn with_remote(game: RemoteGame, options: Options) -> Game {
        Game::of(Source::Remote(game.into()), options)
    }

    fn of(source: Source, options: Options) -> Game {
        let session = source.session();
        Game {
            show: Show::new(session, options.animation),
            analyses: PerSeat::from_fn(|seat| Analysis::new(seat, session.length())),
            source,
            options,
            cpu_asked_at: None,
            hint: None,
            explanation: None,
            effects: Vec::new(),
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

    pub fn remote(&self) -> Option<&RemoteGame> {
        match &self.source {
            Source::Remote(game) => Some(game),
            Source::Local(_) => None,
        }
    }

    pub fn remote_mut(&mut self) -> Option<&mut RemoteGame> {
        match &mut self.source {
            Source::Remote(game) => Some(game),
            Source::Local(_) => None,
        }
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

    /// Between two terminals, help is for both or for neither.
    pub fn allows_help(&self) -> bool {
        self.remote().is_none_or(RemoteGame::allows_help)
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

    /// The answer to [`Request::Why`], once it has come.
    pub fn take_explanation(&mut self) -> Option<Explanation> {
        self.explanation.take()
    }

    /// The aids are on, and can tell that a call is not the secret.
    pub fn warns_of(&self, call: Code) -> bool {
        let clues = self.session().record().clues_about(self.viewer().other());
        self.has_aids() && !could_be_secret(self.session().length(), &clues, call)
    }

    /// Whether the viewer may use an item right now.
    pub fn check_item(&self, item: Item) -> Result<(), Refusal> {
        self.check_turn()?;
        self.session().record().check_item(self.viewer(), item)
    }

    fn check_turn(&self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Over(_) => Err(Refusal::GameOver),
            Phase::ChoosingSecret(_) => Err(Refusal::NotNow),
            Phase::CpuThinking(_) | Phase::WaitingForRemote => Err(Refusal::OutOfTurn),
            _ => Ok(()),
        }
    }

    fn events(&self) -> usize {
        self.session().record().events().len()
    }

    /// Does what is asked. A refusal changes nothing.
    pub fn handle(&mut self, request: Request, now: Instant) -> Result<Vec<Effect>, Refusal> {
        self.obey(request)?;
        if self.remote_mut().and_then(RemoteGame::take_news) == Some(News::Rematch) {
            self.begin_again();
        }
        self.show.follow(self.source.session().record(), now);
        self.start_work();
        Ok(std::mem::take(&mut self.effects))
    }

    fn obey(&mut self, request: Request) -> Result<(), Refusal> {
        let viewer = self.viewer();
        match request {
            Request::Refresh => {}
            Request::Hurry => {
                let cpu_is_thinking = matches!(self.phase(), Phase::CpuThinking(_));
                self.show.hurry(cpu_is_thinking);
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
            Request::Rematch(seed) => self.rematch(seed)?,
            Request::Take(reply) => self.take(reply)?,
        }
        Ok(())
    }

    fn keep_secret(&mut self, secret: Code) -> Result<(), Refusal> {
        let Phase::ChoosingSecret(seat) = self.phase() else {
            return Err(Refusal::NotNow);
        };
        match &mut self.source {
            Source::Local(session) => session.keep_secret(seat, secret)?,
            Source::Remote(game) => game.keep_secret(secret).map_err(refusal_of)?,
        }
        self.save();
        Ok(())
    }

    fn act(&mut self, intent: Intent) -> Result<(), Refusal> {
        let seat = self.viewer();
        if intent != Intent::Resign || self.phase().is_over() {
            self.check_turn()?;
        }
        match &mut self.source {
            Source::Local(session) => session.act(seat, intent)?,
            Source::Remote(game) => {
                // The protocol only says no, and the rules say why.
                if let Some(session) = game.numeron() {
                    session.check(seat, intent)?;
                }
                game.act(intent).map_err(refusal_of)?;
            }
        }
        self.show.slow_down();
        self.save();
        Ok(())
    }

    fn mark(&mut self, marking: Marking) {
        let (seat, length) = (self.viewer(), self.session().length());
        match &mut self.source {
            Source::Local(session) => marking.apply(session.memo_mut(seat), length),
            Source::Remote(game) => game.edit_memo(|memo| marking.apply(memo, length)),
        }
        self.save();
    }

    fn rematch(&mut self, seed: u64) -> Result<(), Refusal> {
        match &mut self.source {
            Source::Remote(game) => game.ask_for_rematch().map_err(refusal_of)?,
            Source::Local(session) if session.daily().is_some() => return Err(Refusal::NotNow),
            Source::Local(session) => {
                **session = session.rematch(seed);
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
        self.effects.push(Effect::NewGame);
    }

    fn take(&mut self, reply: Reply) -> Result<(), Refusal> {
        let events = self.events();
        match (reply, self.phase(), &mut self.source) {
            (Reply::Cpu { after, intent }, Phase::CpuThinking(seat), Source::Local(session))
                if after == events =>
            {
                session.act(seat, intent)?;
                self.save();
            }
            (Reply::Hint { after, hint }, ..) => self.hint = Some((after, Some(hint))),
            (Reply::Why { after, explanation }, ..) if after == events => {
                self.explanation = Some(explanation)
            }
            (Reply::Finding(keeper, finding), ..) => self.analyses[keeper].take(finding),
            (Reply::Cpu { .. } | Reply::Why { .. }, ..) => {}
        }
        Ok(())
    }

    fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.accept_help()?;
        if self.hint().is_none() {
            let (after, seat) = (self.events(), self.viewer());
            let (record, secret) = (self.session().record().clone(), self.session().secret(seat));
            self.hint = Some((after, None));
            self.think(Topic::Hint, move |stop| Reply::Hint {
                after,
                hint: hint(&record, seat, secret, stop),
            });
        }
        Ok(())
    }

    fn ask_why(&mut self, doubt: Doubt) -> Result<(), Refusal> {
        self.accept_help()?;
        let (after, length) = (self.events(), self.session().length());
        let clues = self.session().record().clues_about(self.viewer().other());
        self.think(Topic::Why, move |stop| Reply::Why {
            after,
            explanation: doubt.explain(length, &clues, stop),
        });
        Ok(())
    }

    fn think(&mut self, topic: Topic, job: impl FnOnce(&Stop) -> Reply + Send + 'static) {
        self.effects.push(Effect::Think(Work::new(topic, job)));
    }

    /// The one door for help that is asked for: the game is marked before any is given.
    fn accept_help(&mut self) -> Result<(), Refusal> {
        if !self.allows_help() {
            return Err(Refusal::NotNow);
        }
        if !self.phase().is_over() {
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
        if let Source::Local(session) = &self.source {
            let session = Session::Numeron(NumeronSession::clone(session));
            self.effects.push(Effect::Save(session.into()));
        }
    }

    /// Sets going whatever the state of the game calls for.
    fn start_work(&mut self) {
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
            self.think(Topic::Cpu, move |stop| Reply::Cpu {
                after,
                intent: turn.decide(stop),
            });
        }
        for keeper in Seat::BOTH {
            if self.has_aids() || is_over {
                let clues = self.session().record().clues_about(keeper);
                let work = self.analyses[keeper].follow(clues);
                self.effects.extend(work.map(Effect::Think));
            } else {
                self.analyses[keeper].forget();
            }
        }
    }
}

fn refusal_of(error: ProtocolError) -> Refusal {
    match error {
        ProtocolError::OutOfTurn => Refusal::OutOfTurn,
        _ => Refusal::NotNow,
    }
}
