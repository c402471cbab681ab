//! What a widget needs besides its own data.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::art::Gallery;
use super::click_targets::ClickTargets;
use super::draw_context::DrawContext;
use super::fallback::Glyphs;
use super::theme::Theme;
use crate::learn::path::Progress;
use crate::store::players::Player;
use crate::store::settings::Settings;
use crate::text::{Language, Say};

/// The colours, the language and the settings of this frame, and its list of click targets.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub theme: Theme,
    pub language: Language,
    /// What the terminal shows well, or less if the settings ask for ASCII.
    pub glyphs: Glyphs,
    pub settings: &'a Settings,
    pub player: &'a Player,
    pub progress: &'a Progress,
    pub targets: &'a ClickTargets,
    pub gallery: &'a Gallery,
}

impl<'a> Look<'a> {
    pub fn say(&self, text: impl Say) -> String {
        text.say(self.language)
    }

    /// Art is shown as real pictures. Only the widgets that draw art ask this.
    pub fn has_pictures(&self) -> bool {
        self.gallery.has_pictures()
    }

    /// Small things can be drawn: as pictures, or in coloured half blocks.
    pub fn has_fine_art(&self) -> bool {
        self.has_pictures() || (self.theme.has_color && self.glyphs.has_blocks())
    }

    /// A widget that `draw` draws, for a part that needs no type of its own.
    pub fn widget(self, draw: impl FnOnce(&mut DrawContext, Rect)) -> impl Widget {
        Drawing(self, draw)
    }

    /// Starts drawing on the buffer that a widget was given.
    pub fn on<'b>(self, buffer: &'b mut Buffer) -> DrawContext<'a, 'b> {
        DrawContext::new(self, buffer)
    }
}

struct Drawing<'a, F>(Look<'a>, F);

impl<F: FnOnce(&mut DrawContext, Rect)> Widget for Drawing<'_, F> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.1(&mut self.0.on(buffer), area)
    }
}
