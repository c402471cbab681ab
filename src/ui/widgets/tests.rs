use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::confetti::Confetti;
use crate::ui::framework::testing::Rendered;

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
