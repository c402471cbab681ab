//! The character who sets a task, and what they say.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::TaskScreen;
use crate::learn::numeron::{Correction, Remark, Topic};
use crate::learn::path::GameKind;
use crate::text::numeron::learn::{self as text, CourseText};
use crate::text::othello::learn::LearnText;
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{centered, inset};
use crate::ui::framework::text_layout::wrap;
use crate::ui::widgets::face::{Face, Mood};

/// The border and the margin on both sides of the words.
const BUBBLE_MARGIN: u16 = 4;

impl TaskScreen {
    pub(super) fn draw_speech(&self, frame: &mut DrawContext, area: Rect) {
        let (look, attempt) = (frame.look(), self.chapter.attempt());
        let paragraphs = self.paragraphs(look);
        let room = usize::from(area.height - 2);
        let face = Face::size_in(look, Size::new(area.width / 4, area.height));
        let beside_face = area.width - face.width - 2 - BUBBLE_MARGIN;
        // A long step needs the face's room too.
        let fits =
            (paragraphs.last()).is_none_or(|(last, _)| wrap(last, beside_face).len() <= room);
        let widths = [
            Constraint::Length(if fits { face.width + 2 } else { 0 }),
            Constraint::Fill(1),
        ];
        let [portrait, bubble] = Layout::horizontal(widths).areas(area);
        let host = GameKind::Numeron.host_of(&attempt.task().id);
        frame.widget(
            Rect {
                width: portrait.width.saturating_sub(2),
                ..portrait
            },
            Face::new(look, host, self.mood()),
        );

        let title = match self.chapter.topic() {
            Topic::Endless(_, number) => look.say(CourseText::PuzzleNumber { number }),
            _ => look.say(LearnText::TaskNumber {
                number: self.chapter.index() + 1,
                all: self.chapter.ids().len(),
            }),
        };
        let inner = inset(frame.panel(bubble, &title, false), 1);
        if fits {
            frame.put(
                bubble.x - 1,
                bubble.y + bubble.height / 2,
                '◂',
                look.theme.border,
            );
        }
        let lines = latest_lines(&paragraphs, inner);
        frame.lines(centered(inner, inner.width, lines.len() as u16), lines);
    }

    fn mood(&self) -> Mood {
        match self.chapter.attempt().remark() {
            Remark::None | Remark::Wrong(Correction::Unfinished) => Mood::Calm,
            Remark::Hint => Mood::Thinking,
            Remark::Wrong(_) => Mood::Surprised,
            Remark::Crossed { .. } | Remark::Solved => Mood::Happy,
        }
    }

    /// What there is to say, oldest first.
    fn paragraphs(&self, look: Look) -> Vec<(String, Style)> {
        let (theme, language, attempt) = (look.theme, look.language, self.chapter.attempt());
        let task = attempt.task();
        let ask = text::ask(task, language);
        let (remark, style) = match attempt.remark() {
            Remark::None => return vec![(ask, theme.strong)],
            Remark::Solved => return self.cheer(look),
            Remark::Wrong(correction) => {
                (text::correction(correction, task, language), theme.accent)
            }
            &Remark::Crossed { left } => (look.say(CourseText::MoreToCross { left }), theme.good),
            Remark::Hint => {
                // More than the last two would be a wall of words.
                let hints = attempt.hints().iter().rev().take(2).rev();
                let hints = hints.map(|hint| (text::hint(hint, task.goal, language), theme.dim));
                let mut all: Vec<_> = [(ask, theme.dim)].into_iter().chain(hints).collect();
                all.last_mut()
                    .into_iter()
                    .for_each(|(_, style)| *style = theme.info.bold());
                return all;
            }
        };
        vec![(ask, theme.base), (remark, style.bold())]
    }

    fn cheer(&self, look: Look) -> Vec<(String, Style)> {
        let attempt = self.chapter.attempt();
        let cheers = [
            LearnText::ThatsIt,
            LearnText::WellDone,
            LearnText::Brilliant,
        ];
        let cheer = match attempt.was_shown() {
            true => look.say(LearnText::YouDidIt),
            false => format!(
                "★ {}",
                look.say(&cheers[self.chapter.index() % cheers.len()])
            ),
        };
        let mut all = vec![
            (cheer, look.theme.good.bold()),
            (
                text::praise(attempt.task(), look.language),
                look.theme.strong,
            ),
        ];
        if self.tracker.progress().is_postponed(&attempt.task().id) {
            all.push((look.say(LearnText::StarLater), look.theme.info));
        }
        all
    }
}

/// As many of the last paragraphs as fit whole, with a blank row between them if there is room.
fn latest_lines(paragraphs: &[(String, Style)], area: Rect) -> Vec<Line<'static>> {
    let styled = |(text, style): &(String, Style)| -> Vec<Line> {
        wrap(text, area.width)
            .into_iter()
            .map(|line| Line::styled(line, *style))
            .collect()
    };
    let mut blocks: Vec<Vec<Line>> = paragraphs.iter().map(styled).collect();
    while blocks.len() > 1 && blocks.concat().len() > area.height.into() {
        blocks.remove(0);
    }
    let airy = blocks.join(&Line::default());
    if airy.len() <= area.height.into() {
        airy
    } else {
        blocks.concat()
    }
}
