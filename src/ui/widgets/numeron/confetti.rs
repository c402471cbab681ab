//! Confetti that falls behind whatever is drawn after it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::ui::framework::Look;

pub struct Confetti<'a> {
    pub look: Look<'a>,
    /// From 0, when it is thrown, to 1, when it has come to rest.
    pub progress: f32,
    /// One cell in so many has a piece.
    pub sparseness: u32,
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut frame = self.look.on(buffer);
        let theme = frame.theme;
        let pieces = [
            ('✦', theme.accent),
            ('•', theme.good),
            ('*', theme.info),
            ('▪', theme.bad),
            ('·', theme.accent),
        ];
        for rest in area.positions() {
            // Any scrambling of the position will do.
            let mixed = (u32::from(rest.x) * 7919) ^ (u32::from(rest.y) * 104_729);
            let mixed = mixed.wrapping_mul(2_654_435_761) >> 12;
            let kind = (mixed / self.sparseness) as usize % pieces.len();
            let to_fall =
                (1.0 - self.progress).powi(2) * f32::from(area.height) * (1.0 + kind as f32 / 4.0);
            let y = rest
                .y
                .checked_sub(to_fall.round() as u16)
                .filter(|&y| y >= area.y);
            if let (Some(y), 0) = (y, mixed % self.sparseness) {
                frame.put(rest.x, y, pieces[kind].0, pieces[kind].1);
            }
        }
    }
}
