use ratatui::style::Modifier;
use ratatui::widgets::{StatefulWidget, Widget};

use super::*;
use crate::game_core::numeron::{Answer, Clue, Digit, DigitSet, Item, Length, Refusal};
use crate::notation::numeron::parse_clue;
use crate::play::numeron::Marking;
use crate::play::numeron::facts::Shown;
use crate::session::numeron::memo::Memo;
use crate::store::settings::{Settings, ThemeName};
use crate::testing::code;
use crate::ui::framework::event::{Event, KeypadKey, Pane, Target};
use crate::ui::framework::fallback::{Capabilities, ColorDepth};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::testing::{Rendered, TRUE_COLOR};
use crate::ui::widgets::list::Selection;

const SEVEN: Digit = Digit::new(7).unwrap();

fn history(text: &str, chosen: Option<usize>, width: u16, height: u16) -> Rendered {
    let read = |word| parse_clue(word, Length::DEFAULT).unwrap();
    let clues: Vec<Clue> = text.split(' ').map(read).collect();
    let mut selection = chosen.map(Selection::choosing).unwrap_or_default();
    Rendered::new(width, height, |look, area, buffer| {
        let history = CallHistory {
            ..CallHistory::new(look, Length::DEFAULT, &clues)
        };
        history.render(area, buffer, &mut selection)
    })
}

#[test]
fn a_card_is_filled_with_its_tone_around_its_letter() {
    let cards = [Card::new('1', Tone::Good), Card::back()];
    let drawn = Rendered::new(19, 5, |look, area, buffer| {
        Cards::new(look, &cards).render(area, buffer)
    });
    let theme = drawn.theme;
    assert_eq!(Some(drawn.buffer[(1, 2)].bg), theme.good.fg);
    assert_eq!(Some(drawn.buffer[(4, 2)].bg), theme.base.bg);
    assert_eq!(Some(drawn.buffer[(11, 2)].bg), theme.border.fg);
}

#[test]
fn without_colour_a_card_has_a_border_that_tells_its_tone() {
    let settings = Settings {
        theme: ThemeName::Mono,
        ..Settings::default()
    };
    let drawn = Rendered::with(&settings, 7, 3, |look, area, buffer| {
        Cards::new(look, &[Card::new('5', Tone::Bad), Card::back()]).render(area, buffer)
    });
    assert_eq!(drawn.text(), "┏━┓ ╭─╮\n┃5┃ │?│\n┗━┛ ╰─╯\n");
}

#[test]
fn cards_turn_over_one_by_one() {
    let fronts = Card::of_code(code("529"), Tone::Good);
    let faces = |progress| -> String {
        let cards = Card::turning(&[Card::back(); 3], &fronts, progress);
        cards.iter().map(|card| card.face).collect()
    };
    assert_eq!(
        [0.0, 0.4, 0.7, 1.0].map(faces),
        ["???", "5??", "52?", "529"]
    );
}

#[test]
fn a_history_has_pegs_counts_and_a_mark_on_the_keepers_items() {
    let drawn = history("012=1-1 slash=7 shuffle", None, 34, 5);
    for row in ["1~ 0 1 2  ● ○ ·  1 EAT 1 BITE", "  SLASH 7", "◂SHUFFLE"] {
        assert!(drawn.text().contains(row), "{}", drawn.text());
    }
    assert_eq!(Some(drawn.cell("●").fg), drawn.theme.dim.fg);
    assert_eq!(Some(drawn.cell("SLASH").fg), drawn.theme.info.fg);
    assert_eq!(drawn.target("SLASH"), Some(Target::Row(Pane::Calls, 1)));
}

#[test]
fn a_roomy_history_has_large_calls_for_as_long_as_all_of_them_fit() {
    let large = history("047=1-0 slash=7", None, 56, 17);
    let call = "1  █ █ █▄█  ▄▀   ●  ·  ·  ▀█  EAT  █ █ BITE";
    assert!(large.text().contains(call), "{}", large.text());
    assert_eq!(large.target("SLASH"), Some(Target::Row(Pane::Calls, 1)));
    let many = history(&["047=1-0"; 6].join(" "), None, 56, 17);
    assert_eq!(many.text().matches("0 4 7").count(), 6);
}

#[test]
fn a_chosen_row_lights_its_digits_in_the_others() {
    let drawn = history("047=1-0 789=0-1", Some(0), 34, 4);
    let is_lit = |text| drawn.cell(text).modifier.contains(Modifier::REVERSED);
    assert!(is_lit("7 8 9") && !is_lit("8 9"));
    assert_eq!(Some(drawn.cell("●").fg), drawn.theme.good.fg);
}

#[test]
fn the_legend_is_whole_in_the_lowest_history_that_has_it() {
    let drawn = Rendered::new(22, 8, |look, area, buffer| {
        let history = CallHistory::new(look, Length::DEFAULT, &[]);
        history.render(area, buffer, &mut Selection::default())
    });
    assert_eq!(drawn.text().matches("place").count(), 2);
}

#[test]
fn every_items_gist_fits_beside_its_name_at_80_columns() {
    use crate::text::{Language, Say, numeron::gist};
    for language in [Language::English, Language::Japanese, Language::Kana] {
        for gist in Item::ALL.map(|item| gist(item).say(language)) {
            let width = crate::ui::framework::text_layout::columns(&gist);
            assert!(width <= 11, "{gist}");
        }
    }
}

#[test]
fn the_item_panel_tells_the_classic_rule_and_what_is_spent() {
    let rows = [
        ItemRow {
            item: Item::Slash,
            usable: Ok(()),
        },
        ItemRow {
            item: Item::Target,
            usable: Err(Refusal::AlreadyUsed(Item::Target)),
        },
    ];
    let drawn = Rendered::new(36, 4, |look, area, buffer| {
        let panel = ItemPanel {
            look,
            rows: &rows,
            is_classic: true,
            is_theirs: false,
            is_focused: false,
        };
        panel.render(area, buffer, &mut Selection::default())
    });
    assert!(drawn.text().contains("TARGET   used") && drawn.text().contains("one use only"));
    assert_eq!(Some(drawn.cell("SLASH").fg), drawn.theme.info.fg);
    assert_eq!(Some(drawn.cell("TARGET").fg), drawn.theme.dim.fg);
}

#[test]
fn the_top_row_of_the_memo_stands_for_every_place() {
    let (mut memo, mut cursor, length) = (Memo::default(), MemoCursor::default(), Length::DEFAULT);
    memo.toggle_digit(SEVEN, length);
    let drawn = Rendered::new(26, 6, |look, area, buffer| {
        let grid = MemoGrid {
            look,
            length,
            memo: &memo,
            possible: &[],
            is_focused: false,
        };
        grid.render(area, buffer, &mut cursor)
    });
    assert_eq!(drawn.text().matches("· x ·").count(), 3);
    assert_eq!(Some(drawn.cell("x").fg), drawn.theme.bad.fg);
    let click = Event::Click(drawn.target("7").unwrap());
    let marked = MemoInput::Marked(Marking::Digit(SEVEN));
    assert_eq!(cursor.update(&click, length, false), Some(marked));
}

#[test]
fn the_keypad_rests_on_its_last_key_and_dims_what_is_ruled_out() {
    let keys: Vec<Key> = Key::digits().chain([Key::Submit("Call".into())]).collect();
    let mut state = KeypadState::default();
    let drawn = Rendered::new(60, 1, |look, area, buffer| {
        let keypad = Keypad {
            look,
            keys: &keys,
            dimmed: DigitSet::from_iter([SEVEN]),
            is_focused: true,
        };
        keypad.render(area, buffer, &mut state)
    });
    assert_eq!(Some(drawn.cell("Call").bg), drawn.theme.accent.fg);
    assert_eq!(Some(drawn.cell("7").fg), drawn.theme.border.fg);
    assert_eq!(Some(drawn.cell("8").fg), drawn.theme.button.fg);
    assert_eq!(state.translate(Event::Command(Command::Right), &keys), None);
    assert_eq!(
        state.translate(Event::Command(Command::Confirm), &keys),
        Some(Event::Click(Target::Keypad(KeypadKey::Char('1'))))
    );
}

#[test]
fn the_stage_shows_each_count_in_its_colour() {
    let drawn = Rendered::new(40, 11, |look, area, buffer| {
        let stage = Stage {
            look,
            title: "Hard calls".into(),
            banner: None,
            cards: Card::of_code(code("297"), Tone::Plain),
            caption: Caption::Answer(Answer { eat: 0, bite: 2 }),
            note: None,
        };
        stage.render(area, buffer)
    });
    assert_eq!(Some(drawn.cell("EAT").fg), drawn.theme.dim.fg);
    assert_eq!(Some(drawn.cell("BITE").fg), drawn.theme.accent.fg);
}

#[test]
fn a_player_sees_which_of_their_cards_are_known() {
    let drawn = Rendered::new(19, 5, |look, area, buffer| {
        let panel = PlayerPanel {
            look,
            name: "You".into(),
            is_acting: false,
            score: None,
            face: None,
            cards: Card::of_code(code("527"), Tone::Plain),
            shown: vec![Shown::Nothing, Shown::Nothing, Shown::Digit(SEVEN)],
            note: None,
        };
        panel.render(area, buffer)
    });
    assert_eq!(drawn.text().matches('▲').count(), 1);
    assert_eq!(Some(drawn.cell("▲").fg), drawn.theme.bad.fg);
}

#[test]
fn every_card_can_be_read_in_16_colours() {
    use cards::{Card, Cards, Tone::*};
    let terminal = Capabilities {
        depth: ColorDepth::Sixteen,
        ..TRUE_COLOR
    };
    for tone in [Back, Key, DimKey, Plain, Accent, Good, Bad, Info] {
        let drawn = Rendered::fitted(terminal, 3, 1, |look, area, buffer| {
            Cards::new(look, &[Card::new('7', tone)]).render(area, buffer)
        });
        assert_ne!(drawn.cell("7").fg, drawn.cell("7").bg, "{tone:?}");
    }
}

#[test]
fn a_call_takes_under_ten_presses_by_the_arrows_on_average() {
    let commands = ["Memo", "Items"].map(|label| Key::Command(Command::Memo, label.into()));
    let digits = Digit::all().map(|digit| Key::Char(digit.to_char()));
    let keys: Vec<Key> = (digits.chain([Key::Erase]).chain(commands))
        .chain([Key::Submit("Call".into())])
        .collect();
    let mut at_rest = KeypadState::default();
    Rendered::new(30, 3, |look, area, buffer| {
        let keypad = Keypad {
            look,
            keys: &keys,
            dimmed: DigitSet::NONE,
            is_focused: true,
        };
        keypad.render(area, buffer, &mut at_rest)
    });
    // The fewest presses that pick a digit, and where they leave the highlight.
    let pick = |from: KeypadState, digit: Digit| {
        let wanted = Some(Event::Click(Target::Keypad(KeypadKey::Char(
            digit.to_char(),
        ))));
        let mut queue = std::collections::VecDeque::from([(from, 1)]);
        loop {
            let (mut state, presses) = queue.pop_front().unwrap();
            if state.translate(Event::Command(Command::Confirm), &keys) == wanted {
                return (state, presses);
            }
            for arrow in [Command::Up, Command::Down, Command::Left, Command::Right] {
                let mut next = state;
                next.translate(Event::Command(arrow), &keys);
                queue.push_back((next, presses + 1));
            }
        }
    };
    let calls = (0..1000).filter_map(|number| {
        format!("{number:03}")
            .parse::<crate::game_core::numeron::Code>()
            .ok()
    });
    let presses = |call: crate::game_core::numeron::Code| {
        let step = |(state, sum), &digit| {
            let (state, presses) = pick(state, digit);
            (state, sum + presses)
        };
        call.digits().iter().fold((at_rest, 1), step).1
    };
    let total: u32 = calls.map(presses).sum();
    assert_eq!(format!("{:.1}", f64::from(total) / 720.0), "9.8");
}
