//! Scraps of paper that fall through the blank cells of an area.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::ui::framework::Look;

pub struct Confetti<'a> {
    pub look: Look<'a>,
    /// From 0, when it is thrown, to 1, when the last scrap has fallen out of sight.
    pub progress: f32,
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.look.theme;
        let inks = [theme.accent, theme.good, theme.bad, theme.info];
        for scrap in 0..2 * area.width {
            // Scattered by a multiplicative hash, as drawing has no source of chance.
            let scatter = u32::from(scrap).wrapping_mul(0x9e37_79b9).rotate_left(9);
            let [start, speed, kind, _] = scatter.wrapping_mul(0x85eb_ca6b).to_be_bytes();
            let falling = self.progress - f32::from(start) / 512.0;
            let fallen = falling * (2.0 + f32::from(speed) / 256.0);
            let turns = (16.0 * falling) as u16 + u16::from(kind);
            let x = scrap / 2 + turns % 2;
            if !(0.0..1.0).contains(&fallen) || x == 0 || x + 1 >= area.width {
                continue;
            }
            let (x, y) = (
                area.x + x,
                area.y + (fallen * f32::from(area.height)) as u16,
            );
            // Not between two words, nor over half of a wide letter.
            if (x - 1..=x + 1).all(|x| buffer[(x, y)].symbol() == " ") {
                buffer[(x, y)]
                    .set_char(['▪', '◆', '•', '▴'][usize::from(turns % 4)])
                    .set_style(inks[usize::from(kind / 4 % 4)]);
            }
        }
    }
}
