//! Draws a widget on a bare buffer, for its tests.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};

use super::Look;
use super::art::Gallery;
use super::click_targets::ClickTargets;
use super::event::Target;
use super::fallback::{self, Capabilities, ColorDepth, Glyphs};
use super::text_layout::columns;
use super::theme::Theme;
use crate::store::settings::{Language, Settings};

pub const TRUE_COLOR: Capabilities = Capabilities {
    depth: ColorDepth::True,
    glyphs: Glyphs::All,
};

pub struct Rendered {
    pub buffer: Buffer,
    pub theme: Theme,
    pub targets: ClickTargets,
}

impl Rendered {
    pub fn new(width: u16, height: u16, render: impl FnOnce(Look, Rect, &mut Buffer)) -> Rendered {
        Rendered::with(&Settings::default(), width, height, render)
    }

    pub fn with(
        settings: &Settings,
        width: u16,
        height: u16,
        render: impl FnOnce(Look, Rect, &mut Buffer),
    ) -> Rendered {
        Rendered::drawn(settings, TRUE_COLOR, width, height, render)
    }

    /// As a plainer terminal shows it.
    pub fn fitted(
        capabilities: Capabilities,
        width: u16,
        height: u16,
        render: impl FnOnce(Look, Rect, &mut Buffer),
    ) -> Rendered {
        let mut drawn = Rendered::drawn(&Settings::default(), capabilities, width, height, render);
        fallback::apply(&mut drawn.buffer, capabilities);
        drawn
    }

    fn drawn(
        settings: &Settings,
        Capabilities { depth, glyphs }: Capabilities,
        width: u16,
        height: u16,
        render: impl FnOnce(Look, Rect, &mut Buffer),
    ) -> Rendered {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let targets = ClickTargets::default();
        let theme = Theme::named(settings.theme, depth).with_cloth(settings.cloth);
        let look = Look {
            theme,
            language: settings.language_or(Language::English),
            glyphs: glyphs.under(settings),
            settings,
            player: &Default::default(),
            progress: &Default::default(),
            targets: &targets,
            gallery: &Gallery::default(),
        };
        render(look, buffer.area, &mut buffer);
        Rendered {
            buffer,
            theme,
            targets,
        }
    }

    pub fn text(&self) -> String {
        text_of(&self.buffer)
    }

    /// The first cell of the last place that shows `text`.
    #[track_caller]
    pub fn cell(&self, text: &str) -> &Cell {
        &self.buffer[find(&self.buffer, text)]
    }

    /// What a click on `text` would hit.
    #[track_caller]
    pub fn target(&self, text: &str) -> Option<Target> {
        self.targets.target_at(find(&self.buffer, text))
    }
}

/// The characters in a buffer.
pub fn text_of(buffer: &Buffer) -> String {
    let line = |row: Rect| {
        let mut text = String::new();
        let mut x = 0;
        while x < row.width {
            let symbol = buffer[(x, row.y)].symbol();
            text += symbol;
            x += columns(symbol).max(1);
        }
        text.trim_end().to_string() + "\n"
    };
    buffer.area.rows().map(line).collect()
}

/// Where the last place that shows `text` begins.
#[track_caller]
pub fn find(buffer: &Buffer, text: &str) -> Position {
    let screen = text_of(buffer);
    let places = (0..)
        .zip(screen.lines())
        .filter_map(|(row, line)| Some(Position::new(columns(&line[..line.rfind(text)?]), row)));
    match places.last() {
        Some(place) => place,
        None => panic!("{text:?} is not on the screen:\n{screen}"),
    }
}
