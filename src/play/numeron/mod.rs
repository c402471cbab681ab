//! The controller of a game of Numer0n.
//!
//! A front end turns input into a [`Request`], carries out the [`Effect`]s that come back, and
//! shows the game as it then stands.

mod analysis;
mod assistant;
pub mod facts;
mod phase;
mod show;
#[cfg(test)]
mod tests;
mod work;

use std::time::Instant;

pub use analysis::Analysis;
pub use assistant::{AssistantGame, AssistantRequest};
pub use phase::Phase;
pub use show::{Scene, Show};
pub use work::{Reply, Work};

use super::sync::{News, RemoteGame};
use crate::game_core::numeron::{Code, Digit, Intent, Length, Place, Refusal};
use crate::game_core::seat::{PerSeat, Seat};
use crate::session::memo::Memo;
use crate::session::remote::ProtocolError;
use crate::session::{NumeronSession, Session};

/// What a front end asks for, on behalf of the person who is to act.
#[derive(Clone, Debug)]
pub enum Request {
    /// Time has passed, or the other terminal may have spoken.
    Refresh,
    /// Finishes whatever is being played out.
    Hurry,
    KeepSecret(Code),
    /// Leaves the secret to chance.
    DrawSecret,
    Act(Intent),
    Hint,
    /// Turns the deduction aids on or off.
    Aids(bool),
    Mark(Marking),
    /// Begins the next game, with this chance unless the seed was chosen.
    Rematch(u64),
    /// The result of [`Effect::Think`].
    Take(Reply),
}

/// A change to the memo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Cell(Place, Digit),
    /// A digit at every place.
    Digit(Digit),
}

impl Marking {
    fn apply(self, memo: &mut Memo, length: Length) {
        match self {
            Marking::Cell(place, digit) => memo.cycle(place, digit),
            Marking::Digit(digit) => memo.toggle_digit(digit, length),
        }
    }
}

/// What a front end must do for the controller. A remote game saves and sends by itself.
pub enum Effect {
    /// Run this, and hand its reply back.
    Think(Work),
    Save(Box<Session>),
    /// Another game has begun: forget the last one's file and work.
    NewGame,
}

/// How a front end wants a game run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The deduction aids are on from the start.
    pub aids: bool,
    /// Calls and items take time to play out.
    pub animation: bool,
}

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
            analyses: PerSeat::from_fn(|_| Analysis::new(session.length())),
            source,
            options,
            cpu_asked_at: None,
            effects: Vec::new(),
        }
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

    /// What follows about a seat's number. It holds only what has been paid for: counts while the
    /// aids are on or once the game is over, and a hint once it was asked for.
    pub fn analysis(&self, keeper: Seat) -> &Analysis {
        &self.analyses[keeper]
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
            Request::Hint => {
                self.accept_help()?;
                self.analyses[viewer.other()].want_hint();
            }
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
        match self.phase() {
            Phase::Over(_) => return Err(Refusal::GameOver),
            _ if intent == Intent::Resign => {}
            Phase::ChoosingSecret(_) => return Err(Refusal::NotNow),
            Phase::CpuThinking(_) | Phase::WaitingForRemote => return Err(Refusal::OutOfTurn),
            _ => {}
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
        self.analyses = PerSeat::from_fn(|_| Analysis::new(session.length()));
        self.cpu_asked_at = None;
        self.effects.push(Effect::NewGame);
    }

    fn take(&mut self, reply: Reply) -> Result<(), Refusal> {
        let events = self.session().record().events().len();
        match (reply, self.phase(), &mut self.source) {
            (Reply::Cpu { after, intent }, Phase::CpuThinking(seat), Source::Local(session))
                if after == events =>
            {
                session.act(seat, intent)?;
                self.save();
            }
            (Reply::Cpu { .. }, ..) => {}
            (Reply::Finding(keeper, finding), ..) => self.analyses[keeper].take(finding),
        }
        Ok(())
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
        let after = self.session().record().events().len();
        if self.cpu_asked_at != Some(after)
            && let Some(turn) = self.session().cpu_turn()
        {
            self.cpu_asked_at = Some(after);
            self.effects.push(Effect::Think(Work::cpu(after, turn)));
        }
        let may_count = self.has_aids() || is_over;
        for keeper in Seat::BOTH {
            let clues = self.source.session().record().clues_about(keeper);
            let questions = self.analyses[keeper].follow(clues, may_count);
            let work = questions
                .into_iter()
                .map(|query| Work::query(keeper, query));
            self.effects.extend(work.map(Effect::Think));
        }
    }
}

fn refusal_of(error: ProtocolError) -> Refusal {
    match error {
        ProtocolError::OutOfTurn => Refusal::OutOfTurn,
        _ => Refusal::NotNow,
    }
}
