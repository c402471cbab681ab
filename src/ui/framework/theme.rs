//! The colours. Every theme paints its own background, so it reads alike on dark and light terminals.

use ratatui::style::{Color, Style};

use super::art::mixed;
use super::fallback::ColorDepth;
use crate::game_core::othello;
use crate::store::settings::{Cloth, ThemeName};

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Without colour, everything must be told apart by shape.
    pub has_color: bool,
    pub is_light: bool,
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

#[derive(Clone, Copy, Debug)]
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

/// The few colours from which a theme's styles follow, as `0xRRGGBB`.
struct Palette {
    paper: u32,
    raised: u32,
    ink: u32,
    faint: u32,
    line: u32,
    accent: u32,
    good: u32,
    bad: u32,
    info: u32,
}

const fn rgb(color: u32) -> Color {
    Color::from_u32(color)
}

const DARK: Palette = Palette {
    paper: 0x14181f,
    raised: 0x28313f,
    ink: 0xe4e8ee,
    faint: 0x97a1b1,
    line: 0x465266,
    accent: 0xf2c14e,
    good: 0x74d693,
    bad: 0xff8f80,
    info: 0x79bfff,
};

const LIGHT: Palette = Palette {
    paper: 0xfbfaf7,
    raised: 0xe9e6f2,
    ink: 0x22242e,
    faint: 0x5f6475,
    line: 0xb4b1c4,
    accent: 0x6a3fd8,
    good: 0x0f7a3d,
    bad: 0xc42338,
    info: 0x0b66b3,
};

/// Blue against yellow and orange, which every common kind of colour blindness tells apart.
const CONTRAST: Palette = Palette {
    paper: 0x000000,
    raised: 0x303030,
    ink: 0xffffff,
    faint: 0xd0d0d0,
    line: 0xc0c0c0,
    accent: 0xffe600,
    good: 0x66c8ff,
    bad: 0xffa033,
    info: 0xffffff,
};

/// These are VGA's own colours, so each maps to one of the 16 exactly.
const DARK_16: Palette = Palette {
    paper: 0x000000,
    raised: 0x0000aa,
    ink: 0xffffff,
    faint: 0xaaaaaa,
    line: 0xaaaaaa,
    accent: 0xffff55,
    good: 0x55ff55,
    bad: 0xff5555,
    info: 0x55ffff,
};

const LIGHT_16: Palette = Palette {
    paper: 0xaaaaaa,
    raised: 0x00aaaa,
    ink: 0x000000,
    faint: 0x000000,
    line: 0x555555,
    accent: 0xaa00aa,
    good: 0x0000aa,
    bad: 0xaa0000,
    info: 0x0000aa,
};

const GREEN_BOARD: BoardColors = BoardColors {
    felt: [rgb(0x227848), rgb(0x1e6c41)],
    black: rgb(0x0e1013),
    white: rgb(0xf6f5ee),
    cursor: rgb(0x6f9a3c),
    lit: rgb(0x3c9c62),
    mark: rgb(0x6cbd8b),
    bright: rgb(0xffe066),
    value: rgb(0xf6f5ee),
    best_value: Style::new().fg(rgb(0xffe066)),
    last_move: rgb(0xf0483e),
    under_last_move: rgb(0xa8553a),
    pointed: rgb(0xffb627),
    turning: [rgb(0x3d434c), rgb(0xc4c9c2)],
    frame: rgb(0x4a3222),
    label: rgb(0xd9bf9a),
    plate: rgb(0x2f8f58),
};

/// The nearest of the 256 colours to the cloth would be teal, so these are picked by eye.
const GREEN_BOARD_256: BoardColors = BoardColors {
    felt: [Color::Indexed(28), Color::Indexed(22)],
    cursor: Color::Indexed(106),
    lit: Color::Indexed(35),
    mark: Color::Indexed(71),
    frame: Color::Indexed(237),
    plate: Color::Indexed(28),
    ..GREEN_BOARD
};

const BLUE_BOARD: BoardColors = BoardColors {
    felt: [rgb(0x2f74d0), rgb(0x2563bb)],
    black: rgb(0x000000),
    white: rgb(0xffffff),
    cursor: rgb(0x9a7400),
    lit: rgb(0x5a9cf0),
    mark: rgb(0xa8ccff),
    bright: rgb(0xffe600),
    value: rgb(0xffffff),
    best_value: Style::new().fg(rgb(0xffe600)),
    last_move: rgb(0xff7a00),
    under_last_move: rgb(0xc85a00),
    pointed: rgb(0xffe600),
    turning: [rgb(0x444444), rgb(0xc8c8c8)],
    frame: rgb(0x0c2a55),
    label: rgb(0xffffff),
    plate: rgb(0x2f74d0),
};

impl Theme {
    pub fn named(name: ThemeName, depth: ColorDepth) -> Theme {
        let green = if depth == ColorDepth::True {
            GREEN_BOARD
        } else {
            GREEN_BOARD_256
        };
        match name {
            ThemeName::Mono => Theme::mono(),
            _ if depth == ColorDepth::Sixteen => Theme::sixteen(name),
            ThemeName::Default => Theme::colored(DARK, green),
            ThemeName::Light => Theme::colored(LIGHT, green),
            ThemeName::HighContrast => Theme::colored(CONTRAST, BLUE_BOARD),
        }
    }

    /// Only the green board is dyed: the others have their colours for a reason.
    pub fn with_cloth(mut self, cloth: Cloth) -> Theme {
        let dye = rgb(match cloth {
            Cloth::Green => return self,
            Cloth::Blue => 0x2a68a8,
            Cloth::Pink => 0xb04a78,
            Cloth::Teal => 0x157c80,
            Cloth::Violet => 0x6650a8,
            Cloth::Slate => 0x5a687c,
        });
        if [GREEN_BOARD.felt, GREEN_BOARD_256.felt].contains(&self.board.felt) {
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

    fn colored(palette: Palette, board: BoardColors) -> Theme {
        let ink = |color| Style::new().fg(rgb(color));
        let raised = Style::new().bg(rgb(palette.raised));
        Theme {
            has_color: true,
            is_light: palette.paper > palette.ink,
            base: ink(palette.ink).bg(rgb(palette.paper)),
            strong: ink(palette.ink).bold(),
            dim: ink(palette.faint),
            border: ink(palette.line),
            accent: ink(palette.accent),
            good: ink(palette.good),
            bad: ink(palette.bad),
            info: ink(palette.info),
            bar: raised,
            selected: raised,
            button: raised.fg(rgb(palette.ink)),
            chosen_button: ink(palette.paper).bg(rgb(palette.accent)).bold(),
            warning: ink(palette.paper).bg(rgb(palette.bad)).bold(),
            board,
        }
    }

    /// The nearest of 16 colours to most of a theme would be black, so these are picked by eye.
    /// Backgrounds keep to the first eight, which are all that the Linux console has.
    fn sixteen(name: ThemeName) -> Theme {
        let [black, red, green, brown, blue, magenta, cyan] =
            [0, 1, 2, 3, 4, 5, 6].map(Color::Indexed);
        let [yellow, white] = [11, 15].map(Color::Indexed);
        let is_contrast = name == ThemeName::HighContrast;
        // Both are light in most terminals, and take dark marks.
        let [cloth, lit] = if is_contrast {
            [cyan, blue]
        } else {
            [green, cyan]
        };
        let board = BoardColors {
            felt: [cloth; 2],
            black,
            white,
            cursor: brown,
            lit,
            mark: blue,
            bright: yellow,
            value: black,
            best_value: Style::new().fg(yellow).bg(black),
            last_move: red,
            under_last_move: red,
            pointed: magenta,
            turning: [black, white],
            frame: black,
            label: white,
            plate: cloth,
        };
        let palette = match name {
            ThemeName::Light => LIGHT_16,
            ThemeName::HighContrast => Palette {
                good: 0x55ffff,
                ..DARK_16
            },
            _ => DARK_16,
        };
        Theme {
            chosen_button: match name {
                ThemeName::Light => Style::new().fg(white).bg(magenta),
                ThemeName::HighContrast => Style::new().fg(black).bg(brown),
                _ => Style::new().fg(black).bg(cyan),
            },
            warning: Style::new().fg(white).bg(red),
            ..Theme::colored(palette, board)
        }
    }

    fn mono() -> Theme {
        let (plain, bold, reversed, none) = (
            Style::new(),
            Style::new().bold(),
            Style::new().reversed(),
            Color::Reset,
        );
        Theme {
            has_color: false,
            is_light: false,
            base: plain,
            strong: bold,
            dim: plain,
            border: plain,
            accent: bold,
            good: bold,
            bad: bold,
            info: plain,
            bar: plain,
            selected: reversed,
            button: plain,
            chosen_button: reversed.bold(),
            warning: reversed,
            board: BoardColors {
                felt: [none; 2],
                black: none,
                white: none,
                cursor: none,
                lit: none,
                mark: none,
                bright: none,
                value: none,
                best_value: plain,
                last_move: none,
                under_last_move: none,
                pointed: none,
                turning: [none; 2],
                frame: none,
                label: none,
                plate: none,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;
    use crate::ui::framework::fallback::nearest;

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
