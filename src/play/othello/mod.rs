//! A game of Othello in progress. It alone knows whose turn it is, what counts as help, what the
//! coach says, what the clocks read and when to save. It does no I/O, and reads no clock.

mod aids;
mod moves;
mod question;
mod request;
mod talk;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

pub use aids::note_study;
pub use question::Reply;
pub use request::{Happening, Rematch, Request};
pub use talk::Talk;

use super::sync::RemoteGame;
use super::{Control, Effect, Job, Response, Topic};
use crate::engine::othello::coach::{Debrief, Ideas, Judgement};
use crate::game_core::othello::{Color, Move, Position, Square};
use crate::session::remote::TakeBack;
use crate::session::{OthelloSession, Player, Session};
use aids::{Advice, is_worth_studying};
use question::{Answer, Question};

/// How long the CPU holds its move back, so that a person sees their own move, or a pass, first.
const PAUSE: Duration = Duration::from_millis(600);
const PAUSE_AFTER_A_PASS: Duration = Duration::from_millis(1300);

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The CPU is due, but the players have not come to the board yet.
    NotBegun,
    PersonToMove,
    RemoteToMove,
    /// The coach looks at a person's move before anything else happens.
    Judging {
        before: Position,
        played: Square,
    },
    /// The coach has warned. The move is to be taken back, or kept.
    Warned,
    CpuThinking {
        not_before: Instant,
    },
    CpuReady {
        square: Square,
        at: Instant,
    },
    /// A watched game is stopped.
    Paused,
    /// The CPU thinks of one move, and the game is then paused.
    Stepping,
    Over,
}

#[derive(Debug)]
enum Source {
    Local(Box<OthelloSession>),
    /// It applies both sides' moves itself. `known` is the game as it was last told of.
    Remote {
        game: Box<RemoteGame>,
        known: Box<OthelloSession>,
    },
}

pub struct Controller {
    source: Source,
    phase: Phase,
    /// The time of the latest request; `None` while the players are away.
    present: Option<Instant>,
    /// Between two terminals: the time on the present move that no message has told of yet, and
    /// whether it was running at the latest request.
    untold: Duration,
    was_running: bool,
    cpu_pauses: bool,
    coach_is_on: bool,
    /// Of two people at one keyboard, one whom the coach leaves alone.
    pub uncoached: Option<Color>,
    /// All that the coach, a hint or the look back may speak of.
    pub taught: Ideas,
    remark: Option<Judgement>,
    hint: Advice<Square>,
    debrief: Advice<Debrief>,
    needs_saving: bool,
    response: Response<Controller>,
}

impl Controller {
    pub fn new(session: OthelloSession) -> Controller {
        Controller::at(Source::Local(session.into()))
    }

    /// Gives the game back if the two terminals play something else.
    pub fn remote(game: RemoteGame) -> Result<Controller, Box<RemoteGame>> {
        let game = Box::new(game);
        match game.othello().cloned().map(Box::new) {
            Some(known) => Ok(Controller::at(Source::Remote { game, known })),
            None => Err(game),
        }
    }

    fn at(source: Source) -> Controller {
        let mut controller = Controller {
            source,
            phase: Phase::Over,
            present: None,
            untold: Duration::ZERO,
            was_running: false,
            cpu_pauses: true,
            coach_is_on: false,
            uncoached: None,
            taught: Ideas::ALL,
            remark: None,
            hint: Advice::Unasked,
            debrief: Advice::Unasked,
            needs_saving: false,
            response: Response::default(),
        };
        controller.phase = controller.phase_due();
        controller
    }

    /// The CPU plays as soon as it has its move, for a front end where nothing scrolls out of sight.
    pub fn without_pauses(self) -> Controller {
        Controller {
            cpu_pauses: false,
            ..self
        }
    }

    pub fn with_coach(self) -> Controller {
        Controller {
            coach_is_on: true,
            ..self
        }
    }

    pub fn session(&self) -> &OthelloSession {
        match &self.source {
            Source::Local(session) | Source::Remote { known: session, .. } => session,
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether the clock of the side to move is running.
    pub fn clock_runs(&self) -> bool {
        let is_on_the_move = matches!(
            self.phase,
            Phase::PersonToMove | Phase::RemoteToMove | Phase::CpuThinking { .. } | Phase::Stepping
        );
        let is_held = |game: &RemoteGame| {
            !game.is_linked() || matches!(game.take_back(), Some(TakeBack::Asked(_)))
        };
        is_on_the_move
            && self.present.is_some()
            && self.session().clock().is_some()
            && !self.remote_game().is_some_and(is_held)
    }

    /// What a side's clock reads. The other terminal's is a guess until that has moved.
    pub fn time_left(&self, color: Color) -> Option<Duration> {
        let left = self.session().time_left(color)?;
        let is_due = color == self.session().position().turn();
        Some(if is_due {
            left.saturating_sub(self.untold)
        } else {
            left
        })
    }

    /// When the next [`Request::Tick`] is due: at the CPU's move, or when the clock shows another
    /// second. `None` while nothing changes by itself.
    pub fn next_tick(&self) -> Option<Instant> {
        let now = self.present?;
        if let Phase::CpuReady { at, .. } = self.phase {
            return Some(at);
        }
        let left = self.time_left(self.session().position().turn())?;
        let milliseconds = (left.subsec_millis() + 999) % 1000 + 1;
        self.clock_runs()
            .then(|| now + Duration::from_millis(milliseconds.into()))
    }

    /// The CPU plays both sides of a game that is not over.
    fn is_watched(&self) -> bool {
        self.session().seating().is_watched() && self.phase != Phase::Over
    }

    fn resume(&mut self, now: Instant) {
        match (self.present.replace(now), self.phase) {
            (None, Phase::NotBegun) => self.begin_turn(),
            (None, phase) => self.enter(phase),
            (Some(_), _) => {}
        }
    }

    fn leave(&mut self) {
        self.tell_time();
        if self.clock_runs() && self.has_begun() {
            self.save();
        }
        self.present = None;
        self.response.effects.push(Effect::StopThinking);
    }

    /// A game that nobody has moved in is not worth a file.
    fn has_begun(&self) -> bool {
        let game = self.session().game();
        game.plies().len() + game.undone().len() > self.session().dealt_plies()
    }

    /// Charges the time since the last request to the side to move, whose flag may then fall.
    fn run_clock(&mut self, now: Instant) {
        let Some(since) = self.present else { return };
        // The clock counts whole milliseconds, so the rest is left for the next request.
        let passed = Duration::from_millis(now.saturating_duration_since(since).as_millis() as u64);
        self.present = Some(since + passed);
        match &mut self.source {
            _ if !self.was_running => {}
            Source::Local(session) => {
                session.spend(passed);
                if session.outcome().is_some() {
                    self.save();
                    self.begin_turn();
                }
            }
            Source::Remote { .. } => {
                self.untold += passed;
                if self.time_left(self.session().position().turn()) == Some(Duration::ZERO) {
                    self.tell_time();
                }
            }
        }
    }

    /// Tells the other terminal what the person here has spent.
    fn tell_time(&mut self) {
        if let (Source::Remote { game, .. }, Phase::PersonToMove) = (&mut self.source, self.phase)
            && !self.untold.is_zero()
            && game.spend(self.untold).is_ok()
        {
            self.untold = Duration::ZERO;
        }
    }

    fn phase_due(&self) -> Phase {
        let session = self.session();
        match (session.due(), self.present) {
            (None, _) => Phase::Over,
            (Some(Player::Person), _) => Phase::PersonToMove,
            (Some(Player::Remote), _) => Phase::RemoteToMove,
            (Some(Player::Cpu(_)), None) => Phase::NotBegun,
            (Some(Player::Cpu(_)), Some(now)) => {
                let pause = match session.game().plies().last() {
                    _ if !self.cpu_pauses => Duration::ZERO,
                    Some(ply) if ply.mv == Move::Pass => PAUSE_AFTER_A_PASS,
                    _ => PAUSE,
                };
                Phase::CpuThinking {
                    not_before: now + pause,
                }
            }
        }
    }

    /// Hands the game to whoever must move, or ends it.
    fn begin_turn(&mut self) {
        let phase = self.phase_due();
        if phase == Phase::Over && self.phase != Phase::Over {
            self.tell(Happening::Ended);
        }
        self.enter(phase);
    }

    /// Every change of phase comes through here, so the job that runs always suits the phase.
    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        let (position, taught) = (self.session().position(), self.taught);
        let effect = match self.question().filter(|_| self.present.is_some()) {
            Some(question) => Effect::Think(Job::on_engine(Topic::Turn, move |engine, stop| {
                Request::Reply(question.put_to(engine, position, taught, stop))
            })),
            None => Effect::StopThinking,
        };
        self.response.effects.push(effect);
    }

    /// Whether the game needs the engine, which then has no time for the values of moves.
    pub fn is_thinking(&self) -> bool {
        self.question().is_some()
    }

    fn question(&self) -> Option<Question> {
        let session = self.session();
        match self.phase {
            Phase::CpuThinking { .. } | Phase::Stepping => {
                Some(Question::Move(session.cpu_turn()?.into()))
            }
            Phase::Judging { before, played } => Some(Question::Judgement { before, played }),
            Phase::PersonToMove if self.hint.is_wanted() => Some(Question::Hint),
            Phase::Over if self.debrief.is_wanted() => Some(Question::Debrief {
                game: session.game().clone(),
                color: session.seating().person()?,
                dealt: session.dealt_plies(),
            }),
            _ => None,
        }
    }

    /// An answer about another position, or to a question that is no longer asked, is dropped.
    fn take_reply(&mut self, reply: Reply) {
        if reply.position != self.session().position() {
            return;
        }
        match (reply.answer, self.phase) {
            (Answer::Move(Some(square)), Phase::CpuThinking { not_before: at }) => {
                self.enter(Phase::CpuReady { square, at })
            }
            (Answer::Move(Some(square)), Phase::Stepping) => self.play_for_cpu(square),
            (Answer::Judgement(judgement), Phase::Judging { .. }) => {
                self.take_judgement(judgement.map(|judgement| *judgement))
            }
            (Answer::Hint(square), Phase::PersonToMove) => self.take_hint(square),
            (Answer::Debrief(debrief), Phase::Over) => {
                self.debrief = Advice::Given(debrief.map(|debrief| *debrief).unwrap_or_default());
                self.tell(Happening::Debriefed);
            }
            _ => {}
        }
    }

    fn tell(&mut self, happening: Happening) {
        self.response.happened.push(happening);
    }

    fn save(&mut self) {
        self.needs_saving = matches!(self.source, Source::Local(_));
    }
}

impl Control for Controller {
    type Request = Request;
    type Happening = Happening;

    fn handle(&mut self, request: Request, now: Instant) -> Response<Self> {
        self.run_clock(now);
        self.catch_up();
        match request {
            Request::Resume => self.resume(now),
            Request::Leave => self.leave(),
            Request::Tick => {}
            Request::Reply(reply) => self.take_reply(reply),
            Request::Place(square) => self.place(square),
            Request::Undo => self.undo(),
            Request::Redo => self.redo(),
            Request::Resign => self.resign(),
            Request::Rematch(rematch) => self.rematch(rematch),
            Request::Hint => self.ask_for_hint(),
            Request::Values => self.note_help(),
            Request::Study if is_worth_studying(self.session()) => self.note_help(),
            Request::Debrief => self.ask_for_debrief(),
            Request::SetCoach(is_on) => self.set_coach(is_on),
            Request::GoOn if self.phase == Phase::Warned => self.begin_turn(),
            Request::TogglePause if self.phase == Phase::Paused => self.begin_turn(),
            Request::TogglePause if self.is_watched() => self.enter(Phase::Paused),
            Request::Step if self.is_watched() => self.enter(Phase::Stepping),
            Request::Study | Request::GoOn | Request::TogglePause | Request::Step => {}
        }
        if let Phase::CpuReady { square, at } = self.phase
            && self.present.is_some()
            && at <= now
        {
            self.play_for_cpu(square);
        }
        if std::mem::take(&mut self.needs_saving) {
            let has_ended = self.response.happened.contains(&Happening::Ended);
            self.response
                .save(Session::Othello(self.session().clone()), has_ended);
        }
        self.was_running = self.clock_runs();
        std::mem::take(&mut self.response)
    }

    fn remote_game(&self) -> Option<&RemoteGame> {
        match &self.source {
            Source::Local(_) => None,
            Source::Remote { game, .. } => Some(game),
        }
    }

    fn remote_game_mut(&mut self) -> Option<&mut RemoteGame> {
        match &mut self.source {
            Source::Local(_) => None,
            Source::Remote { game, .. } => Some(game),
        }
    }
}
