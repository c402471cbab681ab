use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::big_text::Font;
use super::confetti::Confetti;
use super::face::{Character, Face, Mood};
use super::speech::Speech;
use crate::store::settings::{Language, Settings};
use crate::text::Say;
use crate::text::banner::BannerText;
use crate::ui::framework::event::Target;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::testing::{Rendered, TRUE_COLOR};

#[test]
fn confetti_falls_past_the_text_and_is_gone_at_the_end() {
    let words = "勝ち".repeat(10);
    let at = |percent: u8| {
        let drawn = Rendered::new(40, 20, |look, area, buffer| {
            buffer.set_string(0, 5, &words, Style::new());
            let progress = f32::from(percent) / 100.0;
            Confetti { look, progress }.render(area, buffer)
        });
        drawn.text()
    };
    assert_ne!(at(40), at(48));
    assert!((0..=100).all(|percent| at(percent).contains(&words)));
    assert_eq!(at(100).trim(), words);
}

/// Every character that has a head in the drawings.
fn characters() -> Vec<Character> {
    let heads = include_str!("../../../assets/art/faces.svg").lines();
    let names = heads.filter_map(|line| line.strip_prefix("  <g id=")?.strip_suffix('>'));
    names.flat_map(serde_json::from_str).collect()
}

#[test]
fn every_character_looks_different_in_every_mood() {
    use Mood::*;
    assert_eq!(characters().len(), Character::Turtle as usize + 1);
    for (ascii, rows) in [(true, 1), (false, 3), (false, 6), (false, 9)] {
        let settings = Settings {
            ascii,
            ..Settings::default()
        };
        let mut seen = Vec::new();
        for character in characters() {
            for mood in [Calm, Happy, Sad, Surprised, Thinking] {
                let drawn = Rendered::with(&settings, 18, rows, |look, area, buffer| {
                    Face::new(look, character, mood).render(area, buffer)
                });
                assert_eq!(drawn.text().is_ascii(), ascii);
                assert!(
                    !seen.contains(&drawn.buffer),
                    "{character:?} {mood:?} {rows}"
                );
                seen.push(drawn.buffer);
            }
        }
    }
}

#[test]
fn the_chick_is_yellow_and_leaves_its_corners_clear() {
    use ratatui::style::Color;
    let chick = Rendered::new(12, 6, |look, area, buffer| {
        Face::new(look, Character::Chick, Mood::Calm).render(area, buffer)
    });
    assert_eq!(chick.cell("●").bg, Color::Rgb(0xff, 0xd9, 0x3b));
    assert_eq!(chick.buffer[(0, 0)].bg, Color::Reset);
}

#[test]
fn every_banner_can_be_drawn_large_in_cells_and_as_a_picture() {
    use BannerText::*;
    for word in [YouWin, NiceTry, Draw, Bravo] {
        for language in [Language::English, Language::Japanese] {
            let word = word.say(language);
            assert!(Font::large(1).letters(&word).is_some(), "{word}");
        }
    }
    let strokes = include_str!("../../../assets/art/letters.svg");
    let dots = include_str!("../../../assets/art/letters-large.txt");
    for letter in dots.lines().filter_map(|line| line.chars().next()) {
        let name = format!("id=\"u{:x}\"", u32::from(letter));
        assert!(letter == ' ' || strokes.contains(&name), "{letter}");
    }
}

#[test]
fn a_speakers_buttons_run_on_into_a_second_row_and_the_words_give_way_to_them() {
    let drawn = |height| {
        Rendered::new(30, height, |look, area, buffer| {
            let buttons = [
                (Command::Undo, "Take it back"),
                (Command::Hint, "Hint"),
                (Command::Review, "Review"),
            ];
            let button = |(command, label): (_, &str)| {
                (
                    label.into(),
                    Target::Command(command),
                    command == Command::Undo,
                )
            };
            let words = "Look out! That square gives a corner away.";
            let speech = Speech {
                buttons: buttons.map(button).into(),
                ..Speech::new(look, vec![(words.into(), Mood::Surprised)])
            };
            assert_eq!(speech.least_height(area.width), 5);
            speech.render(area, buffer)
        })
    };
    for (height, end) in [(5, "away."), (4, "…")] {
        let speech = drawn(height);
        assert!(speech.text().contains(end), "{}", speech.text());
        assert_eq!(Some(speech.cell("Take").bg), speech.theme.chosen_button.bg);
        assert_eq!(Some(speech.cell("Hint").bg), speech.theme.button.bg);
        assert_eq!(
            speech.target("Review"),
            Some(Target::Command(Command::Review))
        );
    }
}

#[test]
fn a_full_block_has_its_own_colour_behind_it() {
    let drawn = Rendered::fitted(TRUE_COLOR, 1, 1, |look, _, buffer| {
        buffer.set_string(0, 0, "█", look.theme.accent)
    });
    assert_eq!(Some(drawn.cell("█").bg), drawn.theme.accent.fg);
}
