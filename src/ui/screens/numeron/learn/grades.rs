//! The five grades of puzzles, each with its stars.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::TaskScreen;
use crate::engine::numeron::explain::Grade;
use crate::learn::numeron::{Chapter, puzzles_solved};
use crate::learn::path::GameKind;
use crate::text::keys::KeyLabel;
use crate::text::numeron::learn::{CourseText, about};
use crate::text::othello::learn::LearnText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{centered, inset};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::path::ProgressTracker;
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::numeron::{Card, CardSize, Cards, Tone};

/// With so many stars in a grade, the list opens on the next.
const STARS_TO_MOVE_UP: usize = 5;

#[derive(Default)]
pub struct GradeList {
    tracker: ProgressTracker,
    list: Selection,
}

impl GradeList {
    fn open(&mut self, row: Option<usize>, context: &mut Context) {
        if let Some(&grade) = row.and_then(|row| Grade::ALL.get(row)) {
            self.list.chosen = row;
            let progress = self.tracker.progress();
            context.open(Box::new(TaskScreen::new(
                Chapter::endless(grade, progress),
                progress,
            )));
        }
    }

    fn draw_row(&self, frame: &mut DrawContext, area: Rect, grade: Grade, is_chosen: bool) {
        let (look, theme) = (frame.look(), frame.theme);
        let size = CardSize::fitting(1, Size::new(area.width, area.height));
        let widths = [Constraint::Length(size.width), Constraint::Fill(1)];
        let [number, rest] = Layout::horizontal(widths).spacing(1).areas(area);
        let digit = char::from(b'0' + grade.get());
        let card = [Card::new(
            digit,
            if is_chosen { Tone::Accent } else { Tone::Key },
        )];
        frame.widget(number, Cards::new(look, &card));

        let inner = inset(frame.panel(rest, "", is_chosen), 1);
        let widths = [
            Constraint::Fill(1),
            Constraint::Length(if inner.height < 3 {
                6
            } else {
                3 * inner.height + 6
            }),
        ];
        let [words, stars] = Layout::horizontal(widths).areas(inner);
        let (name, about) = about(grade);
        let style = if is_chosen {
            theme.accent
        } else {
            theme.strong
        };
        let lines = [
            Line::styled(look.say(name), style.bold()),
            Line::styled(look.say(about), theme.dim),
        ];
        frame.lines(centered(words, words.width, 2), lines);
        let solved = puzzles_solved(grade, self.tracker.progress());
        let style = if solved > 0 { theme.accent } else { theme.dim };
        let [star, count] =
            Layout::horizontal([Constraint::Length(2), Constraint::Fill(1)]).areas(stars);
        frame.line(centered(star, 2, 1), Span::styled("★", style));
        frame.widget(count, BigText::new(look, &solved.to_string(), style));
    }
}

impl Screen for GradeList {
    fn update(&mut self, event: Event, context: &mut Context) {
        if self.tracker.update(&event, context) && self.list.chosen.is_none() {
            let is_mastered =
                |&grade: &Grade| puzzles_solved(grade, self.tracker.progress()) >= STARS_TO_MOVE_UP;
            let above = Grade::ALL
                .iter()
                .rposition(is_mastered)
                .map_or(0, |row| row + 1);
            self.list.chosen = Some(above.min(Grade::ALL.len() - 1));
        }
        self.list.update(&event, Pane::Main, Grade::ALL.len());
        match event {
            Event::Command(Command::Back) => context.close(),
            Event::Command(Command::Confirm) | Event::Click(Target::Row(Pane::Main, _)) => {
                self.open(self.list.chosen, context)
            }
            _ => self.open(event.numbered_row(), context),
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let stars = self.tracker.stars(GameKind::Numeron);
        frame.heading(&frame.say(CourseText::Puzzles), &frame.say(stars));
        let (body, rows) = (frame.body(), Grade::ALL.len());
        let height = (body.height / rows as u16).min(9);
        let area = centered(body, 50 + 7 * height, height * rows as u16);
        for (index, place) in self.list.tall_rows(frame, area, Pane::Main, rows, height) {
            self.draw_row(
                frame,
                place,
                Grade::ALL[index],
                self.list.chosen == Some(index),
            );
        }
        frame.align_status_with(area);
        let how = Span::styled(frame.say(LearnText::HowToPick), frame.theme.dim);
        frame.status(Span::default(), how);
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Confirm, Command::Arrows, Command::Back]
    }

    fn confirm_label(&self) -> KeyLabel {
        KeyLabel::Start
    }

    fn rules(&self, language: Language) -> String {
        CourseText::Rules.say(language)
    }
}
