use super::*;
use crate::engine::othello::{Engine, Level, Skill};
use crate::game_core::othello::{Color, IllegalMove};
use crate::notation::othello::transcript;
use crate::play::sync;
use crate::session::Seed;
use crate::session::othello::{Opening, Outcome, Seating};
use crate::session::remote::Rules;
use crate::support::Stop;
use crate::testing::{othello_game, remote_pair};

/// White's f5 lets Black flip every disc.
const BEFORE_A_BLUNDER: &str = "e6f4e3f6g5d6e7";
const SECOND: Duration = Duration::from_secs(1);

/// A front end with a clock that the test turns, and an engine that thinks when it is told to.
struct Bench {
    controller: Controller,
    now: Instant,
    job: Option<Job<Request>>,
    saved: Option<OthelloSession>,
}

impl Bench {
    fn with(session: OthelloSession) -> Bench {
        Bench::of(Controller::new(session))
    }

    fn of(controller: Controller) -> Bench {
        let mut bench = Bench {
            controller,
            now: Instant::now(),
            job: None,
            saved: None,
        };
        bench.ask(Request::Resume);
        bench
    }

    fn new(moves: &str, seating: Seating) -> Bench {
        Bench::with(session(moves, seating))
    }

    fn timed(control: &str, seating: Seating) -> Bench {
        Bench::with(session("", seating).with_time_control(control.parse().ok()))
    }

    fn ask(&mut self, request: Request) -> Vec<Happening> {
        let response = self.controller.handle(request, self.now);
        for effect in response.effects {
            match effect {
                Effect::Think(job) => self.job = Some(job),
                Effect::StopThinking => self.job = None,
                Effect::Save(_) => self.saved = Some(self.controller.session().clone()),
                Effect::Finish(_) | Effect::NewFile => {}
            }
        }
        response.happened
    }

    fn place(&mut self, square: &str) -> Vec<Happening> {
        self.ask(Request::Place(square.parse().unwrap()))
    }

    fn pass(&mut self, time: Duration) -> Vec<Happening> {
        self.now += time;
        self.ask(Request::Tick)
    }

    fn work_out(&mut self) -> Request {
        let job = self.job.take().expect("a job is wanted");
        job.run(|| Box::new(Engine::new(1)), &Stop::default())
    }

    fn think(&mut self) -> Vec<Happening> {
        let answer = self.work_out();
        self.ask(answer)
    }

    fn moves(&self) -> String {
        transcript::write(self.controller.session().game())
    }

    fn is_saved_as_helped(&self) -> bool {
        self.saved
            .as_ref()
            .is_some_and(|saved| saved.flags().helped)
    }

    fn times(&self) -> [u128; 2] {
        Color::BOTH.map(|color| {
            self.controller
                .session()
                .time_left(color)
                .unwrap()
                .as_millis()
        })
    }
}

fn session(moves: &str, seating: Seating) -> OthelloSession {
    OthelloSession::from_game(othello_game(moves), seating, Seed::chosen_or_fresh(Some(1)))
}

fn against_cpu(person: Color) -> Seating {
    let level = Level::DEFAULT;
    Seating::Cpu { level, person }
}

fn watching() -> Seating {
    Seating::Watch {
        black: Level::DEFAULT,
        white: Level::DEFAULT,
    }
}

#[test]
fn the_cpu_answers_after_a_pause_and_each_move_is_saved() {
    let mut game = Bench::new("", against_cpu(Color::Black));
    assert!(game.job.is_none() && game.controller.next_tick().is_none());
    assert!(matches!(game.place("f5")[..], [Happening::Moved(_)]));
    assert_eq!(game.saved.as_ref(), Some(game.controller.session()));
    assert_eq!(game.place("f6"), [Happening::NotYourTurn]);
    assert_eq!(game.think(), []);
    assert_eq!(game.controller.next_tick(), Some(game.now + PAUSE));
    assert!(matches!(game.pass(PAUSE)[..], [Happening::Moved(_)]));
    assert_eq!(game.controller.phase(), Phase::PersonToMove);
    assert_eq!(game.saved.unwrap().game().plies().len(), 2);
}

#[test]
fn a_move_typed_ahead_ends_the_pause() {
    let mut game = Bench::new("", against_cpu(Color::Black));
    game.place("f5");
    game.think();
    let Phase::CpuReady { square, .. } = game.controller.phase() else {
        panic!("the CPU has no move ready")
    };
    let next = game.controller.session().position().place(square).unwrap();
    game.ask(Request::Place(next.legal_moves().iter().next().unwrap()));
    assert_eq!(game.controller.session().game().plies().len(), 3);
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = Bench::new("", Seating::Shared);
    let taken = Happening::Refused(IllegalMove::Taken, "d4".parse().unwrap());
    assert_eq!(game.place("d4"), [taken]);
    assert!(game.saved.is_none());
}

#[test]
fn an_answer_to_an_abandoned_question_is_dropped() {
    let mut game = Bench::new("", against_cpu(Color::Black));
    game.place("f5");
    let late = game.work_out();
    game.ask(Request::Undo);
    game.place("d3");
    game.ask(late);
    assert!(matches!(game.controller.phase(), Phase::CpuThinking { .. }));
}

#[test]
fn every_aid_counts_as_help_while_the_game_goes_on() {
    for request in [Request::Values, Request::Study] {
        for (moves, seating, is_help) in [
            ("f5d6", Seating::Shared, true),
            ("f5d6", watching(), false),
            ("e6f4e3f6g5d6e7f5c5", Seating::Shared, false),
        ] {
            let mut game = Bench::new(moves, seating);
            game.ask(request.clone());
            assert_eq!(game.is_saved_as_helped(), is_help, "{request:?} {moves}");
        }
    }
    let mut game = Bench::new("", Seating::Shared);
    game.ask(Request::Study);
    game.ask(Request::SetCoach(true));
    assert!(game.saved.is_none());
    // The coach speaks only of a move that is made already.
    game.place("f5");
    assert!(!game.is_saved_as_helped());
}

#[test]
fn a_hint_asked_for_out_of_turn_comes_with_the_turn() {
    let mut game = Bench::new(&BEFORE_A_BLUNDER[..12], against_cpu(Color::White));
    game.ask(Request::Hint);
    game.think();
    game.pass(PAUSE);
    assert!(!game.is_saved_as_helped());
    assert!(matches!(game.think()[..], [Happening::Hinted(_)]));
    assert!(game.is_saved_as_helped());
}

#[test]
fn the_coach_is_silent_on_what_has_not_been_taught() {
    let speaks = |taught| {
        let mut game = Bench::new(BEFORE_A_BLUNDER, against_cpu(Color::White));
        game.controller.taught = taught;
        game.ask(Request::SetCoach(true));
        game.place("f5");
        game.think().contains(&Happening::Remarked)
    };
    assert_eq!([Ideas::NONE, Ideas::ALL].map(speaks), [false, true]);
}

#[test]
fn a_warning_holds_the_game_until_it_is_answered() {
    let mut game = Bench::new(BEFORE_A_BLUNDER, against_cpu(Color::White));
    game.ask(Request::SetCoach(true));
    game.place("f5");
    assert_eq!(game.think(), [Happening::Remarked]);
    assert_eq!(game.place("c5"), [Happening::WarningStands]);
    game.ask(Request::Leave);
    game.ask(Request::Resume);
    assert_eq!(game.pass(10 * SECOND), []);
    assert!(game.job.is_none());
    game.ask(Request::Undo);
    assert_eq!(game.moves(), BEFORE_A_BLUNDER);
    assert!(game.controller.remark().is_none());

    game.place("f5");
    game.think();
    game.ask(Request::GoOn);
    assert!(matches!(game.controller.phase(), Phase::CpuThinking { .. }));
}

#[test]
fn a_watched_game_pauses_and_steps() {
    let mut game = Bench::new("", watching());
    game.ask(Request::TogglePause);
    assert!(game.job.is_none());
    game.ask(Request::Step);
    game.think();
    assert_eq!(game.moves().len(), 2);
    assert_eq!(game.controller.phase(), Phase::Paused);
    game.ask(Request::TogglePause);
    assert!(game.job.is_some());
}

#[test]
fn a_clock_runs_for_the_side_to_move_and_gains_its_increment() {
    let mut game = Bench::timed("1+2", Seating::Shared);
    game.pass(Duration::from_millis(4300));
    let next_second = game.now + Duration::from_millis(700);
    assert_eq!(game.controller.next_tick(), Some(next_second));
    game.place("f5");
    game.pass(SECOND);
    assert_eq!(game.times(), [57_700, 59_000]);
    assert_eq!(game.controller.next_tick(), Some(game.now + SECOND));
    let clock = game.controller.session().clock().unwrap();
    assert_eq!(clock.time_of(0), Some(Duration::from_millis(4300)));
    game.ask(Request::Undo);
    assert_eq!(game.times(), [60_000, 60_000]);
}

#[test]
fn leaving_stops_the_clock_and_saves_it() {
    let mut game = Bench::timed("1", Seating::Shared);
    game.place("f5");
    game.now += 5 * SECOND;
    game.ask(Request::Leave);
    assert_eq!(game.controller.next_tick(), None);
    game.pass(600 * SECOND);
    game.ask(Request::Resume);
    assert_eq!(game.times(), [60_000, 55_000]);
    assert_eq!(Bench::with(game.saved.unwrap()).times(), [60_000, 55_000]);
}

#[test]
fn a_flag_ends_the_game_even_as_a_move_arrives() {
    let mut game = Bench::timed("0.5+10", Seating::Shared);
    game.now += 30 * SECOND;
    assert_eq!(game.place("f5")[0], Happening::Ended);
    assert_eq!(game.moves(), "");
    let outcome = game.saved.unwrap().outcome();
    assert_eq!(outcome, Some(Outcome::OutOfTime(Color::Black)));
    assert_eq!(game.controller.next_tick(), None);
}

#[test]
fn the_cpu_is_not_charged_for_its_pause() {
    let mut game = Bench::timed("1", against_cpu(Color::White));
    game.now += Duration::from_millis(100);
    game.think();
    game.pass(PAUSE);
    assert_eq!(game.times(), [59_900, 60_000]);
}

#[test]
fn the_opponent_speaks_seldom_and_of_what_happened() {
    let talk = |moves| Talk::of(&session(moves, Seating::Shared), Color::White);
    assert_eq!(talk(""), Some(Talk::Hello));
    assert_eq!(talk("f5d6c3d3"), None);
    assert_eq!(talk("f5f6d3g5h5h4f7h6"), Some(Talk::GoesAgain));
    assert_eq!(talk("d3c3b3b2b1a1"), Some(Talk::TookCorner));
    assert_eq!(talk("e6f4e3f6g5d6e7f5c5"), Some(Talk::Lost));
}

/// Two controllers that are in step, Black's first.
fn two_terminals() -> [Bench; 2] {
    two_terminals_with("")
}

fn two_terminals_with(clock: &str) -> [Bench; 2] {
    let rules = Rules::othello(
        Opening::Standard,
        clock.parse().ok(),
        Seed::chosen_or_fresh(Some(1)),
    );
    let mut pair = remote_pair(rules).map(|session| {
        let mut game = RemoteGame::new(session);
        game.connected("");
        Bench::of(Controller::remote(game).unwrap())
    });
    deliver(&mut pair);
    pair
}

/// Carries frames both ways until none are left, and gives what each side then makes of them.
fn deliver(pair: &mut [Bench; 2]) -> [Vec<Happening>; 2] {
    for from in [0, 1, 0, 1] {
        let effects = pair[from]
            .controller
            .remote_game_mut()
            .unwrap()
            .take_effects();
        for effect in effects {
            if let sync::Effect::Send(frame) = effect {
                pair[1 - from]
                    .controller
                    .remote_game_mut()
                    .unwrap()
                    .receive(frame);
            }
        }
    }
    pair.each_mut().map(|side| side.ask(Request::Tick))
}

#[test]
fn a_game_between_two_terminals_is_followed_on_both_sides() {
    let mut pair = two_terminals();
    assert_eq!(pair[1].place("f5"), [Happening::NotYourTurn]);
    assert!(matches!(pair[0].place("f5")[..], [Happening::Moved(_)]));
    let [black, white] = deliver(&mut pair);
    assert!(black.is_empty() && matches!(white[..], [Happening::Moved(_)]));

    assert_eq!(pair[0].ask(Request::Undo), []);
    deliver(&mut pair);
    let white = pair[1].controller.remote_game_mut().unwrap();
    white.answer_take_back(true).unwrap();
    assert_eq!(deliver(&mut pair), [[Happening::TookBack]; 2]);

    assert_eq!(pair[1].ask(Request::Resign), [Happening::Ended]);
    assert_eq!(deliver(&mut pair)[0], [Happening::Ended]);
    for side in &mut pair {
        side.ask(Request::Rematch(Rematch::default()));
    }
    assert_eq!(deliver(&mut pair), [[Happening::NewGame]; 2]);
    assert_eq!(pair[1].controller.phase(), Phase::PersonToMove);
    assert!(pair.iter().all(|side| side.saved.is_none()));
}

#[test]
fn two_terminals_that_agreed_on_no_aids_get_none() {
    let [mut black, _] = two_terminals();
    black.ask(Request::SetCoach(true));
    black.ask(Request::Hint);
    black.place("f5");
    assert!(black.job.is_none() && !black.controller.session().flags().helped);
}

#[test]
fn the_opponent_that_keeps_pace_takes_its_new_skill_into_a_rematch() {
    let [before, after] = [3.4, 4.6].map(|skill| Skill::try_from(skill).ok());
    let mut game = Bench::with(session("", against_cpu(Color::Black)).with_skill(before));
    game.ask(Request::Rematch(Rematch {
        skill: after,
        ..Rematch::default()
    }));
    let next = game.controller.session();
    assert_eq!(next.skill(), after);
    assert_eq!(next.due(), Level::new(5).map(Player::Cpu));
}

/// Lets seconds pass on each side's own clock, and gives both clocks as both sides then read them.
fn after(pair: &mut [Bench; 2], seconds: [u32; 2]) -> [[u64; 2]; 2] {
    for (side, seconds) in pair.iter_mut().zip(seconds) {
        side.now += seconds * SECOND;
        side.ask(Request::Tick);
    }
    let read =
        |side: &Bench| Color::BOTH.map(|it| side.controller.time_left(it).unwrap().as_secs());
    pair.each_ref().map(read)
}

#[test]
fn between_two_terminals_each_sides_own_clock_decides() {
    let mut pair = two_terminals_with("1+2");
    assert_eq!(after(&mut pair, [10, 90]), [[50, 60], [0, 60]]);
    assert_eq!(pair[1].controller.phase(), Phase::RemoteToMove);
    pair[0].place("f5");
    deliver(&mut pair);
    assert_eq!(after(&mut pair, [0, 0]), [[52, 60]; 2]);

    // White's flag falls while Black asks to take the move back.
    pair[0].ask(Request::Undo);
    after(&mut pair, [0, 60]);
    deliver(&mut pair);
    for side in &mut pair {
        assert_eq!(
            side.controller.session().outcome(),
            Some(Outcome::OutOfTime(Color::White))
        );
        assert!(side.controller.remote_game().unwrap().is_linked());
        side.ask(Request::Rematch(Rematch::default()));
    }
    deliver(&mut pair);
    assert_eq!(after(&mut pair, [1, 1]), [[59, 60]; 2]);
}

#[test]
fn a_broken_link_stops_the_clocks_and_leaving_keeps_what_was_spent() {
    let mut pair = two_terminals_with("1");
    after(&mut pair, [5, 5]);
    for side in &mut pair {
        side.controller.remote_game_mut().unwrap().disconnected();
        side.ask(Request::Tick);
        assert_eq!(side.controller.next_tick(), None);
        side.now += 600 * SECOND;
        side.controller.remote_game_mut().unwrap().connected("");
    }
    deliver(&mut pair);
    assert_eq!(after(&mut pair, [1, 1]), [[54, 60]; 2]);
    pair[0].ask(Request::Leave);
    let saved = pair[0].controller.remote_game().unwrap().othello().unwrap();
    assert_eq!(saved.time_left(Color::Black), Some(54 * SECOND));
}
