use std::time::Duration;

use proptest::prelude::*;

use super::facts::{Shown, shown, still_holds};
use super::*;
use crate::engine::numeron::Level;
use crate::game_core::chance::seeded;
use crate::game_core::numeron::{Clue, Digit, Half, ItemRule, Length, Place, Question, Rules};
use crate::notation::numeron::parse_clue;
use crate::session::Seed;
use crate::session::numeron::Seating;
use crate::support::Stop;
use crate::testing::{code, seeded_cases};

const TICK: Duration = Duration::from_millis(50);

/// A front end that keeps the last save, and runs work at once unless it is told to hold it.
struct Driver {
    game: Controller,
    now: Instant,
    saved: Option<NumeronSession>,
    held: Option<Vec<Job<Request>>>,
}

impl Driver {
    fn new(session: NumeronSession, options: Options) -> Driver {
        let mut driver = Driver {
            game: Controller::new(session, options),
            now: Instant::now(),
            saved: None,
            held: None,
        };
        driver.ask(Request::Tick);
        driver
    }

    fn ask(&mut self, request: Request) -> &mut Driver {
        let response = self.game.handle(request, self.now);
        assert!(!matches!(response.happened[..], [Happening::Refused(_)]));
        for effect in response.effects {
            match (effect, &mut self.held) {
                (Effect::Think(work), Some(held)) => held.push(work),
                (Effect::Think(work), None) => {
                    self.ask(run(work));
                }
                (Effect::Save(session), _) => {
                    let Session::Numeron(session) = *session else {
                        panic!("not Numer0n")
                    };
                    self.saved = Some(session);
                }
                (Effect::NewFile, _) => self.saved = None,
                (Effect::Finish(_) | Effect::StopThinking, _) => {}
            }
        }
        self
    }

    fn call(&mut self, digits: &str) -> &mut Driver {
        self.ask(call(digits))
    }

    fn refusal(&mut self, request: Request) -> Option<Refusal> {
        match self.game.handle(request, self.now).happened[..] {
            [Happening::Refused(refusal)] => Some(refusal),
            _ => None,
        }
    }

    /// Lets time pass until the show rests, and says how much.
    fn watch(&mut self) -> Duration {
        let start = self.now;
        while self.game.show().is_playing() {
            self.now += TICK;
            self.ask(Request::Tick);
        }
        self.now - start
    }

    fn is_saved_as_helped(&self) -> bool {
        self.saved.as_ref().unwrap().marks().helped
    }
}

fn run(job: Job<Request>) -> Request {
    job.run(
        || -> Box<_> { panic!("Numer0n needs no engine") },
        &Stop::default(),
    )
}

fn call(digits: &str) -> Request {
    Request::Act(Intent::Ask(Question::Call(code(digits))))
}

fn solo(options: Options) -> Driver {
    let seed = Seed::chosen_or_fresh(Some(1));
    Driver::new(NumeronSession::solo_against(code("529"), seed), options)
}

fn duel(items: ItemRule, seed: u64, animation: bool) -> Driver {
    let rules = Rules {
        items,
        ..Rules::duel(Length::DEFAULT)
    };
    let seating = Seating::Cpu {
        level: Level::Easy,
        person: Seat::First,
    };
    let session = NumeronSession::new(rules, seating, Seed::chosen_or_fresh(Some(seed)));
    let aids = false;
    Driver::new(session, Options { aids, animation })
}

#[test]
fn a_duel_goes_through_its_phases() {
    let (mut driver, me) = (duel(ItemRule::Pick, 1, false), Seat::First);
    assert_eq!(driver.game.phase(), Phase::ChoosingSecret(me));
    assert_eq!(driver.refusal(call("012")), Some(Refusal::NotNow));
    driver.ask(Request::DrawSecret);
    assert_eq!(driver.game.phase(), Phase::PickingItems(me));
    let loadout = driver.game.session().record().rules().usual_loadout();
    driver.ask(Request::Act(Intent::Pick(loadout)));
    assert_eq!(driver.game.phase(), Phase::Attacking(me));
    assert_eq!(driver.call("012").game.phase(), Phase::Defending(me));
    driver.held = Some(Vec::new());
    driver.ask(Request::Act(Intent::Skip)).ask(Request::Tick);
    assert_eq!(driver.game.phase(), Phase::CpuThinking(me.other()));
    assert_eq!(driver.held.as_ref().unwrap().len(), 1);
    assert_eq!(driver.refusal(call("345")), Some(Refusal::OutOfTurn));
    assert_eq!(driver.saved.as_ref(), Some(driver.game.session()));
}

#[test]
fn a_late_decision_of_the_cpu_is_not_played() {
    let mut driver = duel(ItemRule::None, 1, false);
    driver.held = Some(Vec::new());
    driver.ask(Request::DrawSecret).call("012");
    let work = driver.held.as_mut().unwrap().remove(0);
    let reply = run(work);
    driver.ask(reply.clone()).call("345");
    driver.ask(reply);
    assert_eq!(driver.game.session().record().calls_by(Seat::Second), 1);
}

#[test]
fn nothing_is_counted_without_the_aids_and_help_after_the_end_is_free() {
    let mut driver = solo(Options::default());
    let counts = |driver: &Driver| driver.game.analysis(Seat::Second).left().to_vec();
    assert_eq!(counts(driver.call("012")), [0; 0]);
    assert_eq!(counts(driver.call("529")), [0; 0]);
    assert_eq!(counts(driver.ask(Request::Aids(true))), [252, 1]);
    assert!(!driver.ask(Request::Hint).is_saved_as_helped());
}

#[test]
fn every_kind_of_help_is_saved_as_such() {
    for request in [
        Request::Hint,
        Request::Aids(true),
        Request::Why(Doubt::Cell(Place::FIRST, Digit::ZERO)),
    ] {
        let mut driver = solo(Options::default());
        assert!(!driver.call("012").is_saved_as_helped());
        driver.ask(request).ask(Request::Aids(false));
        assert!(driver.is_saved_as_helped());
        assert_eq!(driver.game.analysis(Seat::Second).candidates(), None);
    }
    let mut driver = solo(Options {
        aids: true,
        animation: false,
    });
    assert!(driver.saved.is_none());
    assert!(driver.call("012").is_saved_as_helped());
    driver.ask(Request::Rematch(7)).call("012");
    assert!(driver.is_saved_as_helped());
}

#[test]
fn an_answer_waits_for_its_beat_unless_hurried() {
    let mut driver = duel(ItemRule::None, 1, true);
    driver.ask(Request::DrawSecret).call("012");
    let calls =
        |record: &crate::game_core::numeron::Record| Seat::BOTH.map(|seat| record.calls_by(seat));
    assert_eq!(calls(driver.game.session().record()), [1, 1]);
    assert_eq!(calls(driver.game.show().record()), [0, 0]);
    driver.ask(Request::Hurry);
    assert_eq!(calls(driver.game.show().record()), [1, 1]);
    assert!(!driver.game.show().is_playing());
}

#[test]
fn a_turn_of_the_cpu_takes_one_to_three_seconds() {
    let mut turns = 0;
    for seed in 0..12 {
        let mut driver = duel(ItemRule::All, seed, true);
        driver.ask(Request::DrawSecret);
        while !driver.game.phase().is_over() {
            let intent = match driver.game.phase() {
                Phase::Defending(_) => Intent::Skip,
                Phase::ChoosingPlace(_) => Intent::Ask(Question::Reveal(Place::FIRST)),
                _ => Intent::Ask(Question::Call(code("987"))),
            };
            let time = driver.ask(Request::Act(intent)).watch().as_secs_f32();
            assert_eq!(driver.game.show().record(), driver.game.session().record());
            if matches!(driver.game.phase(), Phase::Attacking(_)) {
                // The first 0.3 s may be the beat of the person's own call.
                assert!((1.0..=3.3).contains(&time), "{time} s with seed {seed}");
                turns += 1;
            }
        }
    }
    assert!(turns > 30);
}

fn clues(text: &str) -> Vec<Clue> {
    let read = |word| parse_clue(word, Length::DEFAULT).unwrap();
    text.split(' ').map(read).collect()
}

#[test]
fn clues_that_an_item_cannot_have_changed_still_hold() {
    for (text, holds) in [
        ("reveal:1=5 change:2=L", true),
        ("reveal:1=5 change:1=H", false),
        ("slash=7 shuffle", true),
        ("slash=7 change:1=H", false),
        ("013=0-0 shuffle", true),
        ("013=0-0 change:1=H", true),
        ("013=0-0 change:2=L", false),
        ("012=0-1 shuffle", false),
    ] {
        assert_eq!(still_holds(&clues(text), 0), holds, "{text}");
    }
    let five = Shown::Digit(Digit::new(5).unwrap());
    assert_eq!(
        shown(Length::DEFAULT, &clues("reveal:1=5 target:2=2 change:2=L")),
        [five, Shown::Half(Half::Low), Shown::Nothing]
    );
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn a_clue_that_still_holds_is_true_of_the_new_number(seed: u64, shuffles: bool) {
        let (chance, length) = (&mut seeded(seed), Length::DEFAULT);
        let (secret, other) = (Code::random(length, chance), Code::random(length, chance));
        let place = length.places().nth(seed as usize % 3).unwrap();
        let (item, after) = if shuffles {
            let mut digits = secret.digits().to_vec();
            digits.swap(0, place.index());
            (Clue::Shuffle, Code::new(&digits).unwrap())
        } else {
            let digit = secret.replacements(place).iter().next().unwrap();
            let half = digit.half();
            (Clue::Change { place, half }, secret.changed(place, digit).unwrap())
        };
        let questions = [Question::Call(other), Question::HighLow, Question::Slash]
            .into_iter()
            .chain(Digit::all().map(Question::Target))
            .chain(length.places().map(Question::Reveal));
        for question in questions {
            let clue = question.put_to(secret).unwrap();
            prop_assert!(!still_holds(&[clue, item], 0) || clue.links(after, after));
        }
    }
}
