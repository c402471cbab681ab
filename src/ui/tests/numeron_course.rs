//! Numer0n's lessons and puzzles, and its whole path.

use ratatui::layout::Position;

use crate::engine::numeron::explain::Grade;
use crate::game_core::numeron::Step as Turn;
use crate::learn::numeron::{Attempt, Exercise, Goal, puzzle_id};
use crate::learn::path::{Activity, GameKind, Progress, Step};
use crate::learn::runner::Task;
use crate::session::Session;
use crate::store::settings::Settings;
use crate::text::lesson::LessonText;
use crate::text::numeron::NumeronText;
use crate::text::path::PathText;
use crate::text::{Language, Say};
use crate::ui::framework::event::{KeypadKey, Target};
use crate::ui::framework::text_layout::wrap;
use crate::ui::harness::Harness;
use crate::ui::screens::path;

fn lesson_step(wanted: &str) -> &'static Step {
    let is_wanted =
        |step: &&Step| matches!(&step.activity, Activity::Lesson { id, .. } if id == wanted);
    GameKind::Numeron.path().iter().find(is_wanted).unwrap()
}

/// A task of a lesson, counted from 0.
fn lesson(id: &str, task: usize) -> Harness {
    let screen = path::tasks(lesson_step(id), &Progress::default());
    let mut game = Harness::with(Some(screen), Settings::default());
    game.keys(&"PageDown ".repeat(task));
    game
}

fn progress(game: &Harness) -> Progress {
    game.store().read().unwrap()
}

#[test]
fn a_wrong_try_is_shown_the_clue_that_it_breaks() {
    let mut game = lesson("nothing", 3);
    game.keys("678 Enter")
        .shows("Not quite. If the number were 678, 912 would get 0 EAT 0")
        .shows("But it got 0 EAT 1 BITE.")
        .shows("▸3");
    insta::assert_snapshot!("wrong_try", game.screen());
    game.keys("679 Enter").wait().shows("Case solved!");
    assert!(progress(&game).has_star("numeron/nothing/first-case"));
    game.keys("t")
        .shows("3. With 1 and 2 out, the BITE in 912 is 9.");
}

#[test]
fn hints_go_step_by_step_and_then_put_off_the_star() {
    let (mut game, id) = (lesson("nothing", 3), "numeron/nothing/first-case");
    game.keys("t")
        .shows("012 got nothing, so 0, 1 and 2 are out.")
        .shows("▸1");
    game.click("Hint").shows("▸2").hides("▸1");
    insta::assert_snapshot!("second_hint", game.screen());
    assert!(!progress(&game).is_postponed(id));
    game.keys("t t t").shows("Try 679.");
    game.keys("679 Enter").shows("another day");
    assert!(progress(&game).is_postponed(id));
}

#[test]
fn the_memo_is_reached_and_left_by_the_arrows() {
    let mut game = lesson("memo", 3);
    game.keys("Up Right Enter").shows("Enter marks a square");
    let crosses = |game: &Harness| game.screen().matches(" x ").count();
    let marked = crosses(&game);
    game.keys("Enter");
    assert_eq!(marked - crosses(&game), 3);
    game.keys("Down Down Down Down")
        .hides("Enter marks a square");
    game.keys("287 Enter").shows("With a memo");
}

#[test]
fn a_digit_opens_a_grade_whose_puzzles_never_end() {
    let mut game = Harness::with(Some(path::puzzles(GameKind::Numeron)), Settings::default());
    insta::assert_snapshot!("grades", game.screen());
    game.keys("2").shows("Counting");
    for number in 1..=6 {
        let answer = Exercise::puzzle(crate::learn::numeron::LENGTH, Grade::Count, number).answer;
        game.keys(&format!("{answer} Enter Enter"));
        assert!(progress(&game).has_star(&puzzle_id(
            crate::learn::numeron::LENGTH,
            Grade::Count,
            number
        )));
        if number == 5 {
            game.click("More puzzles");
        }
    }
    game.keys("Esc")
        .shows("★ 6")
        .click("Thinking ahead")
        .shows("1 of 5");
}

/// Someone who has only the arrows and Enter, or only the mouse.
struct Child {
    game: Harness,
    language: Language,
    has_mouse: bool,
}

impl Child {
    fn look(&mut self) {
        self.game.wait().suits_young_readers();
    }

    /// Clicks a button, or presses Enter, which must rest on it.
    fn choose(&mut self, label: impl Say) {
        let label = label.say(self.language);
        match self.has_mouse {
            true => self.game.click(&label),
            false => self.game.shows(&label).keys("Enter"),
        };
        self.look();
    }

    /// Where each key of the keypad begins, in reading order.
    fn keypad(&self) -> Vec<(KeypadKey, Position)> {
        let mut keys: Vec<(KeypadKey, Position)> = Vec::new();
        for at in self.game.buffer.area.positions() {
            match self.game.target_at(at) {
                Some(Target::Keypad(key)) if keys.iter().all(|it| it.0 != key) => {
                    keys.push((key, at))
                }
                _ => {}
            }
        }
        keys
    }

    fn click_key(&mut self, key: KeypadKey) {
        let found = self.keypad().into_iter().find(|it| it.0 == key);
        let (_, at) = found.unwrap_or_else(|| panic!("no {key:?}:\n{}", self.game.screen()));
        self.game.click_at(at.into());
    }

    fn press(&mut self, digits: &str) {
        let keys = self.keypad();
        let rows: Vec<_> = keys.chunk_by(|a, b| a.1.y == b.1.y).collect();
        // The highlight rests on the last key, which is just before the first.
        let (mut row, mut column) = (rows.len() - 1, -1);
        for key in digits.chars().map(KeypadKey::Char) {
            if self.has_mouse {
                self.click_key(key);
                continue;
            }
            let place_in = |row: usize| Some((row, rows[row].iter().position(|it| it.0 == key)?));
            let wanted = (0..rows.len()).find_map(place_in).unwrap();
            if rows.len() > 1 {
                self.game.keys(&"Down ".repeat(rows.len() - row + wanted.0));
                column = 0;
            }
            let steps = wanted.1 as isize - column;
            let way = if steps > 0 { "Right " } else { "Left " };
            self.game.keys(&way.repeat(steps.unsigned_abs()));
            self.game.keys("Enter");
            (row, column) = (wanted.0, wanted.1 as isize);
        }
        self.look();
    }

    fn enter(&mut self, digits: &str) {
        self.press(digits);
        if self.has_mouse {
            self.click_key(KeypadKey::Submit);
        } else {
            self.game.keys("Enter");
        }
        self.look();
    }

    fn solve(&mut self, step: &Step) {
        for id in &step.tasks {
            let task = Attempt::find(id).unwrap().exercise;
            // One hint is free. Left of the last key is the key for it.
            if self.has_mouse {
                self.choose(NumeronText::HintKey);
            } else {
                self.game.keys("Left Enter Right");
            }
            self.look();
            match task.goal {
                Goal::CrossOut => self.press(&task.answer.to_string()),
                _ => self.enter(&task.answer.to_string()),
            }
            self.choose(LessonText::Next);
        }
        self.game.shows(&PathText::EveryStar.say(self.language));
        if self
            .game
            .screen()
            .contains(&PathText::NewPrize.say(self.language))
        {
            self.choose(PathText::NewPrize);
            self.game.keys("Enter");
        }
        self.choose(PathText::Go);
    }

    /// Wins by looking into the saved game.
    fn win(&mut self) {
        // It is the first call of a solo game, and the child's own number in a duel.
        self.enter("529");
        for _ in 0..20 {
            let Session::Numeron(session) = self.game.saved() else {
                panic!("not Numer0n")
            };
            let rival = session.seating().person().unwrap().other();
            match session.record().step() {
                Turn::Pick(_) => self.choose(NumeronText::Ready),
                Turn::Attack(_) => self.enter(&session.secret(rival).unwrap().to_string()),
                Turn::ChoosePlace(_) => self.enter("1"),
                Turn::Over(_) => {
                    return assert!(!session.marks().helped, "the win is not their own");
                }
                other => panic!("{other:?} is not the child's:\n{}", self.game.screen()),
            }
        }
        panic!("the game never ends:\n{}", self.game.screen());
    }

    fn walk_the_path(mut self) {
        let path = GameKind::Numeron.path();
        self.look();
        match self.has_mouse {
            true => self.game.click("Enter start"),
            false => self.game.keys("Enter"),
        };
        for (index, step) in path.iter().enumerate() {
            if !step.is_game() {
                self.solve(step);
                continue;
            }
            self.win();
            if let Some(next) = path.get(index + 1) {
                self.choose(next);
            }
        }
        let stars = progress(&self.game).stars(GameKind::Numeron);
        assert_eq!(stars.earned, stars.all);
    }
}

#[test]
fn a_young_reader_walks_the_whole_path_with_the_arrows_and_enter() {
    let game = Harness::for_young_reader(Some(path::map(GameKind::Numeron)));
    Child {
        game,
        language: Language::Kana,
        has_mouse: false,
    }
    .walk_the_path();
}

#[test]
fn the_whole_path_is_walked_with_the_mouse() {
    let settings = Settings {
        animation: false,
        ..Settings::default()
    };
    let game = Harness::with(Some(path::map(GameKind::Numeron)), settings);
    Child {
        game,
        language: Language::English,
        has_mouse: true,
    }
    .walk_the_path();
}

#[test]
fn the_hardest_puzzles_suit_a_young_reader_and_the_smallest_window() {
    let mut game = Harness::for_young_reader(Some(path::puzzles(GameKind::Numeron)));
    game.suits_young_readers()
        .keys("5 ?")
        .suits_young_readers()
        .keys("Esc");
    for number in 1..=4 {
        let task = Exercise::puzzle(crate::learn::numeron::LENGTH, Grade::Follow, number);
        for step in task.steps() {
            for language in [Language::English, Language::Japanese, Language::Kana] {
                assert!(wrap(&step.say(language), 74).len() <= 6, "{step:?}");
            }
            game.keys("t").suits_young_readers();
        }
        game.keys("012 Enter").suits_young_readers();
        game.keys(&format!("{} Enter t", task.answer))
            .suits_young_readers();
        game.keys("Esc Enter").shows(&format!("{} / 5", number + 1));
    }
}

#[test]
fn puzzles_of_four_and_five_digits_are_solved_in_the_smallest_window() {
    use crate::engine::numeron::{explain::Grade, puzzle::Puzzle};
    use crate::game_core::numeron::Length;

    for (digits, keys) in [(4, "Right"), (5, "Right Right")] {
        let puzzle = Puzzle::generate(Length::new(digits).unwrap(), Grade::Follow, 1);
        let mut game = Harness::with(Some(path::puzzles(GameKind::Numeron)), Settings::default());
        game.resize(80, 22)
            .keys(keys)
            .shows(&format!("{digits} digits"))
            .keys("5");
        for clue in &puzzle.clues {
            if let crate::game_core::numeron::Clue::Call { call, .. } = clue {
                assert!(game.screen().replace(' ', "").contains(&call.to_string()));
            }
        }
        game.keys(&format!("t t {} Enter", puzzle.answer));
        let id = format!("numeron/puzzles-5/1x{digits}");
        assert!(
            game.store()
                .read::<crate::learn::path::Progress>()
                .unwrap()
                .has_star(&id)
        );
    }
}

#[test]
fn a_young_reader_looks_back_on_a_few_moments_of_their_game() {
    let mut game = Harness::for_young_reader(Some(path::map(GameKind::Numeron)));
    game.keys("Right Right Right Enter 012 Enter");
    let Session::Numeron(session) = game.saved() else {
        panic!("not Numer0n")
    };
    let rival = session.seating().person().unwrap().other();
    let secret = session.secret(rival).unwrap().to_string();
    for call in ["345", "678", "901", &secret] {
        game.wait().keys(call).keys("Enter");
    }
    game.wait().keys("w").shows("1 / 3").suits_young_readers();
    for _ in 0..3 {
        game.keys(&secret).keys("Enter").wait().shows("★");
        game.suits_young_readers().keys("Enter");
    }
    game.hides("3 / 3").shows("ふりかえり");
}
