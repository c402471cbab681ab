//! The list of saved games: resume, review or delete one. Only the games near the cursor are read.

use std::ops::Range;
use std::sync::Arc;

use jiff::tz::TimeZone;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Row, Table};

use super::Screen;
use crate::game_core::seat::Seat;
use crate::play::othello::note_study;
use crate::session::Session;
use crate::store::StoreError;
use crate::store::games::SavedGame;
use crate::store::listing::GameList;
use crate::text::records::RecordsText;
use crate::text::remote::RemoteText;
use crate::text::shell::{self, ShellText};
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::centered;
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::padded;
use crate::ui::screens::dialog::Confirmation;
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::numeron::CallHistory;
use crate::ui::widgets::othello::board::Board;

/// The rows on either side of the cursor that are kept ready: more than any window shows.
const MARGIN: usize = 120;

type ListedGame = Result<SavedGame, StoreError>;

/// All the games by name, and some of them read.
struct Page {
    list: Arc<GameList>,
    first: usize,
    entries: Vec<ListedGame>,
    zone: TimeZone,
}

impl Page {
    fn read(list: Arc<GameList>, cursor: usize) -> Page {
        let rows = around(cursor, 2 * MARGIN, list.len());
        Page {
            first: rows.start,
            entries: list.read_from(rows.start).take(rows.len()).collect(),
            list,
            zone: TimeZone::system(),
        }
    }

    fn get(&self, index: usize) -> Option<&ListedGame> {
        self.entries.get(index.checked_sub(self.first)?)
    }
}

fn around(cursor: usize, margin: usize, length: usize) -> Range<usize> {
    cursor.saturating_sub(margin).min(length)..length.min(cursor + margin)
}

#[derive(Default)]
pub struct SavedGames {
    /// `None` until the folder has been listed.
    page: Option<Result<Page, StoreError>>,
    loading: Running,
    list: Selection,
}

impl SavedGames {
    fn page(&self) -> Option<&Page> {
        self.page.as_ref()?.as_ref().ok()
    }

    fn length(&self) -> usize {
        self.page().map_or(0, |page| page.list.len())
    }

    fn cursor(&self) -> usize {
        self.list.chosen.unwrap_or(0)
    }

    fn chosen(&self) -> Option<&ListedGame> {
        self.page()?.get(self.cursor())
    }

    fn list_again(&mut self, context: &mut Context) {
        let cursor = self.cursor();
        self.page = None;
        self.loading = context.start(
            move |worker| {
                worker.reply(
                    (worker.store().list_games()).map(|list| Page::read(list.into(), cursor)),
                )
            },
            Self::take_page,
        );
    }

    fn read_ahead(&mut self, context: &mut Context) {
        let (Some(page), false) = (self.page(), self.loading.is_waiting()) else {
            return;
        };
        let (list, cursor) = (page.list.clone(), self.cursor());
        if around(cursor, MARGIN, list.len()).any(|index| page.get(index).is_none()) {
            self.loading = context.start(
                move |worker| worker.reply(Ok(Page::read(list, cursor))),
                Self::take_page,
            );
        }
    }

    fn take_page(&mut self, page: Result<Page, StoreError>, context: &mut Context) {
        self.page = Some(page);
        self.list.chosen = Some(self.cursor().min(self.length().saturating_sub(1)));
        self.read_ahead(context);
    }

    /// Studying a game that can still go on is help.
    fn review(mut game: SavedGame, context: &mut Context) {
        if let Session::Othello(session) = &mut game.session
            && note_study(session)
        {
            context.save(&game.slot, game.session.clone());
        }
        match super::review_saved(&game, context.preferences) {
            Some(screen) => context.open(screen),
            None => context.warn(ShellText::ReviewWhenOver),
        }
    }

    fn draw_table(&self, frame: &mut DrawContext, area: Rect, page: &Page) {
        let inner = frame.pane(area, Pane::Main, "", false);
        let heading = [RecordsText::When, RecordsText::Game, RecordsText::Result];
        // What the date, the gaps and the cursor's mark leave for each of the other columns.
        let room = inner.width.saturating_sub(23) / 2;
        let table = Table::default()
            .widths([
                Constraint::Length(16),
                Constraint::Fill(1),
                Constraint::Fill(1),
            ])
            .column_spacing(2)
            .header(Row::new(heading.map(|title| frame.say(title))).style(frame.theme.dim));
        let cells_of = |frame: &DrawContext, index: usize| {
            page.get(index)
                .map(|entry| table_row(frame, entry, &page.zone, room))
                .unwrap_or_default()
        };
        let table = self
            .list
            .table(frame.look(), Pane::Main, table, page.list.len(), cells_of);
        frame.widget(inner, table);
    }
}

fn table_row(frame: &DrawContext, entry: &ListedGame, zone: &TimeZone, room: u16) -> Row<'static> {
    let (settings, language, theme) = (frame.settings, frame.language, frame.theme);
    let game = match entry {
        Ok(game) => game,
        Err(error) => {
            let cells = [
                String::new(),
                error.file_name(),
                frame.say(RecordsText::CannotOpen),
            ];
            return Row::new(cells).style(theme.bad);
        }
    };
    let when = game.saved.to_zoned(zone.clone()).strftime("%Y-%m-%d %H:%M");
    let progress = shell::progress(&game.session, language);
    let state = match game.session.is_finished() {
        _ if game.is_open_elsewhere => {
            Span::styled(frame.say(RemoteText::OpenElsewhere), theme.dim)
        }
        true => Span::raw(progress),
        false => Span::styled(
            format!("{} · {progress}", frame.say(ShellText::Unfinished)),
            theme.accent,
        ),
    };
    let title = shell::title(&game.session, settings, language);
    Row::new([
        Span::styled(when.to_string(), theme.dim),
        Span::raw(padded(&title, room)),
        Span::styled(padded(&state.content, room), state.style),
    ])
}

/// The board, or the calls that the person made.
fn draw_preview(frame: &mut DrawContext, area: Rect, session: Session) {
    let (length, clues) = match session.into_local() {
        Session::Othello(game) => {
            let mut board = Board::new(frame.look(), game.position());
            board.last_move = game.game().squares().last();
            return frame.widget(area, board);
        }
        Session::Numeron(game) => {
            let person = game.seating().person().unwrap_or(Seat::First);
            (game.length(), game.record().clues_about(person.other()))
        }
        Session::Assistant(notes) => (notes.length(), notes.clues().to_vec()),
        Session::Remote(_) => return,
    };
    let history = CallHistory::new(frame.look(), length, &clues);
    frame.stateful_widget(area, history, &mut Selection::default());
}

impl Screen for SavedGames {
    fn update(&mut self, event: Event, context: &mut Context) {
        let clicked_again = event == Event::Click(Target::Row(Pane::Main, self.cursor()));
        let length = self.length();
        if !clicked_again && self.list.update(&event, Pane::Main, length) {
            return self.read_ahead(context);
        }
        let game = self.chosen().and_then(|entry| entry.as_ref().ok());
        match (event, game.filter(|game| !game.is_open_elsewhere).cloned()) {
            (Event::Shown, _) => self.list_again(context),
            (Event::Command(Command::Back), _) => context.close(),
            (
                Event::Command(Command::Confirm) | Event::Click(Target::Row(Pane::Main, _)),
                Some(game),
            ) => {
                context.open(super::play(game.session, game.slot));
            }
            (Event::Command(Command::Review), Some(game)) => SavedGames::review(game, context),
            (Event::Command(Command::Delete | Command::Erase), Some(_)) => {
                context.open(Confirmation::new(
                    context.say(ShellText::DeleteGame),
                    Command::Delete,
                ));
            }
            (Event::Confirmed(Command::Delete), Some(game)) => {
                context.write(move |store| store.delete_game(&game.slot));
                self.list_again(context);
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let count = self.page().map(|page| page.list.len().to_string());
        frame.heading(
            &frame.say(ShellText::SavedGames),
            &count.unwrap_or_default(),
        );
        let (body, theme) = (frame.body(), frame.theme);
        let Some(page) = self.page().filter(|page| page.list.len() > 0) else {
            let (text, style) = match &self.page {
                None => (frame.say(ShellText::Loading), theme.dim),
                Some(Ok(_)) => (frame.say(ShellText::NoSavedGames), theme.base),
                Some(Err(error)) => (frame.say(error), theme.bad),
            };
            return frame.centered_paragraph(centered(body, 70, 3), &text, style);
        };
        let (preview_width, least_height) =
            frame.room().pick([(0, 20), (0, 20), (38, 20), (72, 36)]);
        let height = (page.list.len().min(1000) as u16 + 3).max(least_height);
        let area = centered(body, 104 + preview_width, height);
        let [table, preview] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(preview_width)])
                .areas(area);
        self.draw_table(frame, table, page);
        frame.align_status_with(area);
        // A row may be cut short, so the chosen one is given whole.
        let (settings, language) = (frame.settings, frame.language);
        match self.chosen() {
            Some(Ok(SavedGame { session, .. })) => {
                draw_preview(
                    frame,
                    Rect {
                        height: least_height,
                        ..preview
                    },
                    session.clone(),
                );
                frame.status(
                    Span::raw(shell::title(session, settings, language)),
                    Span::styled(shell::progress(session, language), theme.dim),
                );
            }
            Some(Err(error)) => {
                frame.status(Span::styled(frame.say(error), theme.bad), Span::default())
            }
            None => {}
        }
    }

    fn commands(&self) -> Vec<Command> {
        vec![
            Command::Arrows,
            Command::Confirm,
            Command::Review,
            Command::Delete,
            Command::Back,
        ]
    }
}
