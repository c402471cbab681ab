//! The colours, from `assets/art/themes.toml`. Every theme paints its own background, so it
//! reads alike on dark and light terminals.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ratatui::style::{Color, Style};

use super::art::mixed;
use super::fallback::ColorDepth;
use crate::game_core::othello;
use crate::store::settings::{Cloth, ThemeName};

#[derive(Clone, Copy, Debug, Default)]
pub struct Theme {
    /// Without colour, everything must be told apart by shape.
    pub has_color: bool,
    pub is_light: bool,
    /// Only the green board is dyed: the others have their colours for a reason.
    takes_dye: bool,
    pub base: Style,
    pub strong: Style,
    pub dim: Style,
    pub border: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub info: Style,
    pub bar: Style,
    pub selected: Style,
    pub button: Style,
    pub chosen_button: Style,
    pub warning: Style,
    pub board: BoardColors,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct BoardColors {
    /// The two shades of the chequered cloth.
    pub felt: [Color; 2],
    pub black: Color,
    pub white: Color,
    /// The cloth under the cursor.
    pub cursor: Color,
    /// The cloth under a sandwich.
    pub lit: Color,
    /// The cloth of a square that is pointed out.
    pub pointed: Color,
    /// The dots of legal moves.
    pub mark: Color,
    /// The cursor's corners and other things that must catch the eye.
    pub bright: Color,
    /// A move's value on its square, and the best move's.
    pub value: Color,
    pub best_value: Style,
    /// The spot on the last disc played, or the cloth under one too small for a spot.
    pub last_move: Color,
    pub under_last_move: Color,
    /// A black and a white disc that would flip.
    pub turning: [Color; 2],
    /// The frame, and the names of the columns and rows on it.
    pub frame: Color,
    pub label: Color,
    /// Behind the score: black and white digits both read on it.
    pub plate: Color,
}

impl BoardColors {
    pub fn disc(self, side: othello::Color) -> Color {
        match side {
            othello::Color::Black => self.black,
            othello::Color::White => self.white,
        }
    }
}

/// Tables of colours by name.
static TABLES: LazyLock<BTreeMap<String, BTreeMap<String, String>>> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("../../../assets/art/themes.toml"))
        .expect("a test reads it")
});

impl Theme {
    pub fn named(name: ThemeName, depth: ColorDepth) -> Theme {
        use {ColorDepth::*, ThemeName::*};
        let tables: &[&str] = match (name, depth) {
            (Mono, _) => return Theme::mono(),
            (Default, True) => &["dark", "green-board"],
            (Default, Indexed) => &["dark", "green-board-256", "green-board"],
            (Default, Sixteen) => &["dark-16", "common-16"],
            (Light, True) => &["light", "green-board"],
            (Light, Indexed) => &["light", "green-board-256", "green-board"],
            (Light, Sixteen) => &["light-16", "common-16"],
            (HighContrast, True | Indexed) => &["contrast", "blue-board"],
            (HighContrast, Sixteen) => &["contrast-16", "dark-16", "common-16"],
        };
        Theme {
            is_light: name == Light,
            takes_dye: tables.contains(&"green-board"),
            ..Theme::colored(|name| {
                tables
                    .iter()
                    .find_map(|&it| TABLES[it].get(name))?
                    .parse()
                    .ok()
            })
        }
    }

    pub fn with_cloth(mut self, cloth: Cloth) -> Theme {
        let dye = Color::from_u32(match cloth {
            Cloth::Green => return self,
            Cloth::Blue => 0x2a68a8,
            Cloth::Pink => 0xb04a78,
            Cloth::Teal => 0x157c80,
            Cloth::Violet => 0x6650a8,
            Cloth::Slate => 0x5a687c,
        });
        if self.takes_dye {
            let paler = |percent| mixed(dye, self.board.white, percent);
            self.board = BoardColors {
                felt: [dye, mixed(dye, self.board.black, 10)],
                plate: paler(8),
                lit: paler(18),
                cursor: paler(34),
                mark: paler(40),
                ..self.board
            };
        }
        self
    }

    fn colored(find: impl Fn(&str) -> Option<Color>) -> Theme {
        let color = |name| find(name).expect("a test reads every theme");
        let or = |name, usual| find(name).unwrap_or(color(usual));
        let ink = |name| Style::new().fg(color(name));
        let raised = Style::new().bg(color("raised"));
        let loud = Style::new().bold();
        Theme {
            has_color: true,
            base: ink("ink").bg(color("paper")),
            strong: ink("ink").bold(),
            dim: ink("faint"),
            border: ink("line"),
            accent: ink("accent"),
            good: ink("good"),
            bad: ink("bad"),
            info: ink("info"),
            bar: raised,
            selected: raised,
            button: raised.fg(color("ink")),
            chosen_button: loud.fg(or("on_chosen", "paper")).bg(or("chosen", "accent")),
            warning: loud.fg(or("on_warning", "paper")).bg(or("warning", "bad")),
            board: BoardColors {
                felt: ["felt", "other_felt"].map(color),
                black: color("black"),
                white: color("white"),
                cursor: color("cursor"),
                lit: color("lit"),
                pointed: color("pointed"),
                mark: color("mark"),
                bright: color("bright"),
                value: color("value"),
                best_value: Style {
                    bg: find("under_best_value"),
                    ..ink("bright")
                },
                last_move: color("last_move"),
                under_last_move: color("under_last_move"),
                turning: ["turning_black", "turning_white"].map(color),
                frame: color("frame"),
                label: color("label"),
                plate: color("plate"),
            },
            ..Theme::default()
        }
    }

    /// Everything has the terminal's own colours.
    fn mono() -> Theme {
        let (bold, reversed) = (Style::new().bold(), Style::new().reversed());
        Theme {
            strong: bold,
            accent: bold,
            good: bold,
            bad: bold,
            selected: reversed,
            chosen_button: reversed.bold(),
            warning: reversed,
            ..Theme::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;
    use crate::ui::framework::fallback::nearest;

    #[test]
    fn a_dyed_cloth_takes_another_dye() {
        let theme = Theme::named(ThemeName::Default, ColorDepth::True);
        let [first, again] =
            [theme, theme.with_cloth(Cloth::Blue)].map(|it| it.with_cloth(Cloth::Pink));
        assert_eq!(again.board.felt, first.board.felt);
    }

    #[test]
    fn the_chosen_button_stands_out_in_every_theme_and_terminal() {
        for depth in [ColorDepth::True, ColorDepth::Indexed, ColorDepth::Sixteen] {
            for &name in ThemeName::value_variants() {
                let theme = Theme::named(name, depth);
                let [chosen, other, page] = [theme.chosen_button, theme.button, theme.base]
                    .map(|style| style.bg.map(|color| nearest(color, depth)));
                let stands_out = chosen != other
                    && chosen != page
                    && chosen != Some(nearest(theme.board.plate, depth));
                assert!(stands_out || !theme.has_color, "{name:?} {depth:?}");
            }
        }
    }
}
