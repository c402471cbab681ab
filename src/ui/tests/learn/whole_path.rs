//! A child who starts at the menu, and only ever takes the step that is offered.

use std::time::Duration;

use super::*;
use crate::engine::othello::Level;
use crate::game_core::chance::seeded;
use crate::learn::path::Step;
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
                self.click(&if is_lit {
                    lit
                } else {
                    format!("  {label}    ")
                });
            }
        }
    }

    /// In an endgame, every move after the first is found by trying.
    fn solve(&mut self, task: &Exercise) {
        let tries = task.position.empties().iter().map(Answer::Square).cycle();
        for answer in task.answers.iter().copied().chain(tries).take(100) {
            self.give(answer);
            skip_replay(&mut self.harness, self.language);
            if self.sees(LearnText::HowToGoOn) {
                return self.press(LearnText::Next);
            } else if self.sees(LearnText::HowToRetry) {
                self.press(LearnText::TryAgain);
            }
        }
        panic!("{} cannot be solved:\n{}", task.id, self.harness.screen());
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
                return assert!(
                    game.person_has_won() && game.flags().helped,
                    "it is coached"
                );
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
        // After a loss, a rematch is offered first.
        self.harness.keys("Right");
    }

    fn next_step(&self) -> Step {
        progress(&self.harness).next_step(OTHELLO).unwrap()
    }

    fn walk(&mut self) {
        self.press(self.next_step());
        for (index, on_the_map) in OTHELLO.path().iter().enumerate() {
            let step = self.next_step();
            match Chapter::of(&step) {
                Some(chapter) => {
                    assert_eq!(&step, on_the_map);
                    chapter.exercises.iter().for_each(|task| self.solve(task));
                    self.must_see(PathText::EveryStar);
                    self.must_see(self.next_step());
                    self.press(PathText::Go);
                }
                None => {
                    assert!(on_the_map.is_game());
                    match OTHELLO.stage_of(index) {
                        0 => self.win(),
                        _ => self.lose(),
                    }
                    self.press(self.next_step());
                }
            }
        }
        let stars = progress(&self.harness).stars(OTHELLO);
        assert_eq!(stars.earned, stars.all - (OTHELLO.stages().count() - 1));
    }
}

fn walk(device: Device, language: Language) {
    let harness = Harness::with(None, settings(language));
    Child {
        harness,
        device,
        language,
    }
    .walk();
}

#[test]
fn by_keys_in_english() {
    walk(Device::Keys, Language::English);
}

#[test]
fn by_mouse_as_a_young_reader_of_japanese() {
    walk(Device::Mouse, Language::Kana);
}
