//! A child who starts at the menu, and only ever takes the step that is offered.

use std::time::Duration;

use super::*;
use crate::engine::othello::Level;
use crate::game_core::chance::seeded;
use crate::text::othello::coach::CoachText;
use crate::text::path::PathText;
use crate::ui::framework::text_layout::columns;

#[derive(Clone, Copy, PartialEq)]
enum Device {
    Keys,
    Mouse,
}

struct Child {
    harness: Harness,
    device: Device,
    language: Language,
}

impl Child {
    fn sees(&mut self, text: impl Say) -> bool {
        let screen = self.harness.suits_young_readers().screen();
        screen.contains(&text.say(self.language))
    }

    fn must_see(&mut self, text: impl Say) {
        let text = text.say(self.language);
        self.harness.suits_young_readers().shows(&text);
    }

    /// Presses the button that is lit.
    fn press(&mut self, label: impl Say) {
        let label = label.say(self.language);
        self.must_see(&label);
        match self.device {
            Device::Keys => _ = self.harness.keys("Enter"),
            Device::Mouse => self.click(&label),
        }
    }

    /// Clicks the lowest place that shows a label, above the status and the footer that may repeat it.
    fn click(&mut self, label: &str) {
        let screen = self.harness.screen();
        let rows = (0..21).zip(screen.lines());
        let places = rows.filter_map(|(y, row)| Some((columns(&row[..row.rfind(label)?]), y)));
        let place = places.last();
        self.harness
            .click_at(place.unwrap_or_else(|| panic!("no {label}:\n{screen}")));
    }

    fn give(&mut self, answer: Answer) {
        match (self.device, answer.square()) {
            (Device::Keys, _) => type_answer(&mut self.harness, answer),
            (Device::Mouse, Some(square)) => {
                _ = self.harness.click_at(cell_of(&self.harness, square))
            }
            (Device::Mouse, None) => {
                let label = answer.say(self.language);
                let lit = format!("▸{label} ");
                let is_lit = self.sees(&lit);
                self.click(&if is_lit { lit } else { format!("  {label}  ") });
            }
        }
    }

    /// Gives what a copy of the attempt holds to be right.
    fn solve(&mut self, mut attempt: Attempt, engine: &mut Engine) {
        for _ in 0..100 {
            skip_replay(&mut self.harness, self.language);
            if self.sees(LessonText::HowToGoOn) {
                return self.press(LessonText::Next);
            } else if self.sees(LearnText::HowToRetry) {
                self.press(LessonText::TryAgain);
            }
            let answer = attempt.answers[0];
            attempt.answer(answer, engine, &Stop::default());
            self.give(answer);
        }
        panic!("it cannot be solved:\n{}", self.harness.screen());
    }

    /// Plays well, apart from ignoring the coach.
    fn win(&mut self) {
        let (mut engine, mut chance) = (Engine::new(1), seeded(1));
        self.give(Answer::Square("f5".parse().unwrap()));
        for _ in 0..200 {
            self.harness.pass(Duration::from_secs(5)).wait();
            let Session::Othello(game) = self.harness.saved() else {
                panic!("another game is being played");
            };
            if game.outcome().is_some() {
                return assert!(game.person_has_won());
            }
            if self.sees(CoachText::GoOn) {
                self.click(&CoachText::GoOn.say(self.language));
                continue;
            }
            let level = Level::new(8).unwrap();
            let square = engine.choose(game.position(), level, &mut chance, &Stop::default());
            self.give(Answer::Square(square.unwrap()));
        }
        panic!("the game does not end:\n{}", self.harness.screen());
    }

    fn lose(&mut self) {
        self.harness
            .keys("x")
            .suits_young_readers()
            .keys("y")
            .wait();
    }

    fn take_any_prize(&mut self) {
        if self.sees(PathText::NewPrize) {
            self.press(PathText::NewPrize);
            self.must_see(PathText::PrizeIsYours);
            self.harness.keys("Enter");
        }
    }

    fn next_step(&self) -> Step {
        progress(&self.harness).next_step(OTHELLO)
    }

    /// Wins the first game and loses every other, and so meets the gentler games too.
    fn walk(&mut self, steps: usize) {
        let mut engine = Engine::new(1);
        let is_left = |progress: Progress| progress.frontier(OTHELLO).is_some_and(|it| it < steps);
        self.harness.keys("4 Enter");
        while is_left(progress(&self.harness)) {
            let step = self.next_step();
            if step.is_game() {
                match step.tasks == ["othello/handicap"] {
                    true => self.win(),
                    false => self.lose(),
                }
                self.press(self.next_step());
                continue;
            }
            (tasks_of(&step).into_iter()).for_each(|task| self.solve(task, &mut engine));
            self.must_see(PathText::EveryStar);
            self.must_see(self.next_step());
            self.take_any_prize();
            self.press(PathText::Go);
        }
        let mut walked = OTHELLO.path()[..steps].iter().filter(|it| !it.is_game());
        assert!(walked.all(|step| progress(&self.harness).is_complete(step)));
    }
}

fn walk(device: Device, language: Language, steps: usize) {
    let harness = Harness::with(None, settings(language));
    Child {
        harness,
        device,
        language,
    }
    .walk(steps);
}

#[test]
fn by_keys_in_english() {
    walk(Device::Keys, Language::English, OTHELLO.path().len());
}

#[test]
fn by_mouse_as_a_young_reader_of_japanese() {
    walk(Device::Mouse, Language::Kana, 14);
}
