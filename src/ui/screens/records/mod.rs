//! The records, with a page for each kind of game.

mod accuracy;
mod chart;
mod levels;
mod pace;
mod rivals;
mod solo;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::Screen;
use crate::records::{Records, Results};
use crate::store::records::today;
use crate::store::rivalries::Rival;
use crate::store::{Store, StoreError};
use crate::support::Stop;
use crate::text::records::{self, RecordsText};
use crate::text::shell::ShellText;
use crate::text::{Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{below, centered, row};
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::columns;
use crate::ui::widgets::cycled;
use crate::ui::widgets::list::Selection;

/// The rows of [`Target::Cell`] that stand for the two groups of tabs.
const PAGES: usize = 0;
const CLASSES: usize = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Solo,
    Levels,
    Pace,
    Accuracy,
    Rivals,
}

struct Loaded {
    records: Records,
    rivalries: Vec<Rival>,
    accuracy: Vec<[Option<f32>; 3]>,
    skipped: Vec<StoreError>,
}

impl Loaded {
    fn read(store: &Store, stop: &Stop) -> Result<Loaded, StoreError> {
        let (records, skipped) = store.records(today(), stop)?;
        Ok(Loaded {
            records,
            rivalries: store.rivals(),
            accuracy: store.library().map(|it| it.trend()).unwrap_or_default(),
            skipped,
        })
    }
}

#[derive(Default)]
pub struct RecordsScreen {
    loading: Running,
    loaded: Option<Result<Loaded, StoreError>>,
    page: Page,
    shows_assisted: bool,
    rows: Selection,
}

impl RecordsScreen {
    fn loaded(&self) -> Option<&Loaded> {
        self.loaded.as_ref()?.as_ref().ok()
    }

    fn results(&self) -> Option<&Results> {
        let records = &self.loaded()?.records;
        Some(if self.shows_assisted {
            &records.assisted
        } else {
            &records.unaided
        })
    }

    fn has_games(&self, page: Page) -> bool {
        let (Some(loaded), Some(results)) = (self.loaded(), self.results()) else {
            return false;
        };
        match page {
            Page::Solo => !results.solo.is_empty(),
            Page::Levels => {
                results.duels.levels.len()
                    + results.othello.levels.len()
                    + results.with_corners.games()
                    > 0
            }
            Page::Pace => !loaded.records.paced.is_empty(),
            Page::Accuracy => !loaded.accuracy.is_empty(),
            Page::Rivals => !loaded.rivalries.is_empty(),
        }
    }

    /// The last three appear with their first game.
    fn pages(&self) -> Vec<Page> {
        let rare = [Page::Pace, Page::Accuracy, Page::Rivals]
            .into_iter()
            .filter(|&page| self.has_games(page));
        [Page::Solo, Page::Levels].into_iter().chain(rare).collect()
    }

    /// Opens on a page that has something to show, and names a file that was skipped.
    fn arrive(&mut self, loaded: Result<Loaded, StoreError>, context: &mut Context) {
        self.loaded = Some(loaded);
        let Some(Loaded {
            records, skipped, ..
        }) = self.loaded()
        else {
            return;
        };
        skipped.first().inspect(|problem| context.warn(problem));
        self.shows_assisted = records.unaided.is_empty() && !records.assisted.is_empty();
        let page = self.pages().into_iter().find(|&page| self.has_games(page));
        self.show(page.unwrap_or_default(), self.shows_assisted);
    }

    /// Of the solo rules, it chooses the one that has been played most.
    fn show(&mut self, page: Page, assisted: bool) {
        self.page = page;
        self.shows_assisted = assisted;
        let rules = self
            .results()
            .into_iter()
            .flat_map(|results| results.solo.values());
        let favourite = rules.enumerate().max_by_key(|(_, solo)| solo.won());
        let favourite = favourite.filter(|_| page == Page::Solo);
        self.rows = Selection::choosing(favourite.map_or(0, |(index, _)| index));
    }

    fn row_count(&self) -> usize {
        match self.page {
            Page::Solo => self.results().map_or(0, |results| results.solo.len()),
            Page::Rivals => self.loaded().map_or(0, |loaded| loaded.rivalries.len()),
            Page::Levels | Page::Pace | Page::Accuracy => 0,
        }
    }

    fn has_classes(&self) -> bool {
        matches!(self.page, Page::Solo | Page::Levels)
    }

    fn draw_tabs(&self, frame: &mut DrawContext, area: Rect) {
        let pages = self.pages();
        let title = |page: &Page| match page {
            Page::Solo => RecordsText::SoloTab,
            Page::Levels => RecordsText::AgainstCpu,
            Page::Pace => RecordsText::PaceTab,
            Page::Accuracy => RecordsText::AccuracyTab,
            Page::Rivals => RecordsText::RivalsTab,
        };
        let chosen = pages
            .iter()
            .position(|&page| page == self.page)
            .unwrap_or(0);
        draw_tabs(frame, area, PAGES, pages.iter().map(title), chosen);
        if self.has_classes() {
            let titles = [RecordsText::Unaided, RecordsText::Assisted];
            draw_tabs(frame, area, CLASSES, titles, self.shows_assisted.into());
        }
    }
}

/// The pages stand at the left, and the classes of games at the right.
fn draw_tabs(
    frame: &mut DrawContext,
    area: Rect,
    group: usize,
    titles: impl IntoIterator<Item = RecordsText>,
    chosen: usize,
) {
    let titles = Vec::from_iter(titles.into_iter().map(|it| frame.say(it)));
    let width: u16 = titles.iter().map(|title| columns(title) + 2).sum();
    let mut x = match group {
        PAGES => area.x,
        _ => area.right().saturating_sub(width),
    };
    for (index, title) in titles.iter().enumerate() {
        let target = Target::Cell(Pane::Main, group, index);
        frame.button(Rect { x, ..area }, title, index == chosen, target);
        x += columns(title) + 2;
    }
}

/// A row of a table, with its first `words` cells to the left and the figures to the right.
fn table_row(cells: impl IntoIterator<Item = String>, words: usize) -> Row<'static> {
    let aligned = |(column, text)| match column < words {
        true => Line::from(text),
        false => Line::from(text).right_aligned(),
    };
    cells.into_iter().enumerate().map(aligned).collect()
}

impl Screen for RecordsScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        let count = self.row_count();
        if self.rows.update(&event, Pane::Main, count) {
            return;
        }
        let (page, assisted) = (self.page, self.shows_assisted);
        match event {
            Event::Shown => {
                self.loading = context.start(
                    |worker| worker.reply(Loaded::read(worker.store(), &worker.stop)),
                    Self::arrive,
                );
            }
            Event::Command(Command::Left) => self.show(cycled(self.pages(), page, -1), assisted),
            Event::Command(Command::Right) => self.show(cycled(self.pages(), page, 1), assisted),
            Event::Command(Command::NextPane | Command::PreviousPane) => self.show(page, !assisted),
            Event::Click(Target::Cell(_, PAGES, index)) => {
                self.show(self.pages().get(index).copied().unwrap_or(page), assisted)
            }
            Event::Click(Target::Cell(_, CLASSES, index)) => self.show(page, index == 1),
            Event::Command(Command::Back) => context.close(),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(RecordsText::Records), &frame.settings.name);
        let body = frame.body();
        let area = centered(body, (body.width * 7 / 8).clamp(118, 170), 46);
        let (Some(loaded), Some(results)) = (self.loaded(), self.results()) else {
            let (text, style) = match &self.loaded {
                Some(Err(error)) => (frame.say(error), frame.theme.bad),
                _ => (frame.say(ShellText::Loading), frame.theme.dim),
            };
            return frame.centered_paragraph(centered(area, 70, 3), &text, style);
        };
        self.draw_tabs(frame, row(area, 1));
        let page = below(area, frame.room().pick([2, 2, 2, 3]));
        match self.page {
            Page::Solo => solo::draw(frame, page, results, &self.rows),
            Page::Levels => levels::draw(frame, page, results),
            Page::Pace => pace::draw(frame, page, &loaded.records),
            Page::Accuracy => accuracy::draw(frame, page, &loaded.accuracy),
            Page::Rivals => rivals::draw(frame, page, &loaded.rivalries, &self.rows),
        }
        let detail = match self.shows_assisted && self.has_classes() {
            true => frame.say(RecordsText::AboutAssisted),
            false => records::totals(&loaded.records, loaded.skipped.len(), frame.language),
        };
        frame.align_status_with(area);
        frame.status(
            Span::raw(frame.say(loaded.records.daily)),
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
