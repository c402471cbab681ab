//! The records: solo Numer0n on one page, and the results against the CPU on the other.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::Screen;
use crate::store::records::{Book, Ladder, Records, Rung, Solo};
use crate::text::records::{self, RecordsText};
use crate::text::shell::ShellText;
use crate::text::{Count, Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::framework::job::Pending;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::columns;
use crate::ui::widgets::list::Selection;

/// The rows of [`Target::Cell`] that stand for the two groups of buttons.
const PAGES: usize = 0;
const BOOKS: usize = 1;

#[derive(Default)]
pub struct RecordsScreen {
    records: Option<Pending<Records>>,
    shows_cpu: bool,
    shows_apart: bool,
    lengths: Selection,
}

impl RecordsScreen {
    fn records(&self) -> Option<&Records> {
        self.records.as_ref()?.value()
    }

    fn book(&self) -> Option<&Book> {
        let records = self.records()?;
        Some(if self.shows_apart {
            &records.apart
        } else {
            &records.unaided
        })
    }

    /// Opens on a page that has something to show, and names a file that was skipped.
    fn arrive(&mut self, context: &mut Context) {
        let Some(records) = self.records() else {
            return;
        };
        records
            .problems
            .iter()
            .take(1)
            .for_each(|problem| context.warn(problem));
        self.show_book(records.unaided.is_empty() && !records.apart.is_empty());
        self.shows_cpu = self
            .book()
            .is_some_and(|book| book.solo.is_empty() && !book.is_empty());
    }

    /// Chooses the length that has been played most.
    fn show_book(&mut self, apart: bool) {
        self.shows_apart = apart;
        let lengths = self.book().into_iter().flat_map(|book| book.solo.values());
        let favourite = lengths.enumerate().max_by_key(|(_, solo)| solo.won());
        self.lengths = Selection::choosing(favourite.map_or(0, |(index, _)| index));
    }

    fn draw_buttons(&self, frame: &mut DrawContext, area: Rect) {
        for (group, labels, second_is_chosen) in [
            (
                PAGES,
                [RecordsText::Solo, RecordsText::AgainstCpu],
                self.shows_cpu,
            ),
            (
                BOOKS,
                [RecordsText::Unaided, RecordsText::Apart],
                self.shows_apart,
            ),
        ] {
            let labels = labels.map(|label| frame.say(label));
            let width = labels.iter().map(|label| columns(label) + 3).sum::<u16>() - 1;
            let x = if group == PAGES {
                area.x
            } else {
                area.right() - width
            };
            let mut rest = Rect { x, width, ..area };
            for (index, label) in labels.iter().enumerate() {
                let is_chosen = index == usize::from(second_is_chosen);
                rest = frame.button(
                    rest,
                    label,
                    is_chosen,
                    Target::Cell(Pane::Main, group, index),
                );
            }
        }
    }

    fn draw_solo(&self, frame: &mut DrawContext, area: Rect, book: &Book) {
        let (title, count) = (frame.say(RecordsText::Solo), book.solo.len());
        let Some((length, solo)) = book.solo.iter().nth(self.lengths.chosen.unwrap_or(0)) else {
            let inner = frame.panel(area, &title, false);
            let note = Line::styled(frame.say(RecordsText::NoGames), frame.theme.dim);
            return frame.line(centered(inner, u16::MAX, 1), note.centered());
        };
        let height = (count as u16 + 3).min(area.height / 2);
        let inner = frame.pane(Rect { height, ..area }, Pane::Main, &title, false);
        let table = records::solo_table(book, frame.language);
        let place = centered(inner, columns(&table[0]) + 3, inner.height);
        frame.line(
            place,
            Span::styled(format!("  {}", table[0]), frame.theme.dim),
        );
        self.lengths
            .draw(frame, below(place, 1), Pane::Main, count, |_, index| {
                format!(" {}", table[index + 1]).into()
            });
        let title = frame.say(RecordsText::Histogram {
            digits: Count::Digits(length.digits()),
        });
        let inner = frame.panel(below(area, height), &title, false);
        draw_histogram(frame, inner, solo);
    }
}

/// Upright bars, each with its count above and its calls below.
fn draw_histogram(frame: &mut DrawContext, area: Rect, solo: &Solo) {
    const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let (theme, bars) = (frame.theme, solo.histogram());
    let Some(most) = bars.iter().map(|&(_, games)| games).max() else {
        return;
    };
    let width = (area.width / bars.len() as u16).min(8);
    let area = centered(area, width * bars.len() as u16, area.height);
    let (floor, tallest) = (area.height - 1, usize::from(area.height - 2));
    for (index, (calls, games)) in (0..).zip(&bars) {
        let column = Rect {
            x: area.x + index * width,
            width,
            ..area
        };
        let eighths = (games * tallest * 8).div_ceil(most);
        let style = if *games == most {
            theme.accent
        } else {
            theme.good
        };
        let height = eighths.div_ceil(8) as u16;
        for level in 0..height {
            let block = EIGHTHS[(eighths - usize::from(level) * 8).min(8) - 1];
            let blocks = block.to_string().repeat(usize::from(width - 2));
            frame.line(
                row(column, floor - 1 - level),
                Line::styled(blocks, style).centered(),
            );
        }
        if *games > 0 {
            frame.line(
                row(column, floor - 1 - height),
                Line::from(games.to_string()).centered(),
            );
        }
        let label = Line::styled(records::calls_label(calls), theme.dim);
        frame.line(row(column, floor), label.centered());
    }
}

fn draw_ladder<L: Rung + Say>(
    frame: &mut DrawContext,
    area: Rect,
    title: impl Say,
    ladder: &Ladder<L>,
) {
    let (theme, language) = (frame.theme, frame.language);
    let inner = inset(frame.panel(area, &frame.say(title), false), 1);
    let table = records::ladder_table(ladder, L::ladder(), language);
    let inner = below(centered(inner, columns(&table[0]).max(30), inner.height), 1);
    let style_of = |level| match ladder.levels.get(&level) {
        Some(tally) if tally.won > tally.lost => theme.good.bold(),
        Some(_) => theme.base,
        None => theme.dim,
    };
    let styles = [theme.dim]
        .into_iter()
        .chain(L::ladder().into_iter().map(style_of));
    frame.lines(
        inner,
        table
            .into_iter()
            .zip(styles)
            .map(|(text, style)| Line::styled(text, style)),
    );
    let [streak, next_level] = records::ladder_notes(ladder, language);
    let notes = [
        Line::from(streak),
        Line::styled(next_level, theme.accent.bold()),
    ];
    frame.lines(below(inner, inner.height - 2), notes);
}

impl Screen for RecordsScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        let count = self.book().map_or(0, |book| book.solo.len());
        if !self.shows_cpu && self.lengths.update(&event, Pane::Main, count) {
            return;
        }
        match event {
            Event::Shown => {
                let task = context.think(|worker| {
                    let games = worker
                        .store()
                        .games()
                        .take_while(|_| !worker.stop.is_raised());
                    worker.reply(Records::of(games, Records::today()));
                });
                self.records = Some(task.into());
            }
            Event::Replied if self.records.as_mut().is_some_and(Pending::poll) => {
                self.arrive(context)
            }
            Event::Command(Command::Left | Command::Right) => self.shows_cpu ^= true,
            Event::Command(Command::NextPane | Command::PreviousPane) => {
                self.show_book(!self.shows_apart)
            }
            Event::Click(Target::Cell(_, PAGES, index)) => self.shows_cpu = index == 1,
            Event::Click(Target::Cell(_, BOOKS, index)) => self.show_book(index == 1),
            Event::Command(Command::Back) => context.close(),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(RecordsText::Records), "");
        let area = centered(frame.body(), 100, 30);
        let (Some(all), Some(book)) = (self.records(), self.book()) else {
            return frame.line(
                centered(area, u16::MAX, 1),
                Line::from(frame.say(ShellText::Loading)).centered(),
            );
        };
        self.draw_buttons(frame, row(area, 1));
        let page = below(area, 2);
        if self.shows_cpu {
            let page = Rect {
                height: page.height.min(18),
                ..page
            };
            let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(page);
            draw_ladder(frame, left, RecordsText::Duels, &book.duels);
            draw_ladder(frame, right, ShellText::Othello, &book.othello);
        } else {
            self.draw_solo(frame, page, book);
        }
        let detail = match self.shows_apart {
            true => frame.say(RecordsText::AboutApart),
            false => records::totals(all, frame.language),
        };
        frame.status(
            Span::raw(frame.say(&all.daily)),
            Span::styled(detail, frame.theme.dim),
        );
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::NextPane, Command::Back]
    }

    fn rules(&self, language: Language) -> String {
        RecordsText::Help.say(language)
    }
}
