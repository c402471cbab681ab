//! The list of saved games: resume, review or delete one.

use jiff::tz::TimeZone;
use ratatui::text::{Line, Span};

use super::Screen;
use crate::store::StoreError;
use crate::store::games::SavedGame;
use crate::text::remote::RemoteText;
use crate::text::shell::{self, ShellText};
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{centered, inset};
use crate::ui::framework::job::Task;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::padded;
use crate::ui::screens::dialog::Confirmation;
use crate::ui::widgets::list::Selection;

type Entry = Result<SavedGame, StoreError>;

#[derive(Default)]
pub struct SavedGames {
    /// `None` until the folder has been read.
    entries: Option<Vec<Entry>>,
    zone: Option<TimeZone>,
    loading: Option<Task<(Vec<Entry>, TimeZone)>>,
    list: Selection,
}

impl SavedGames {
    fn entries(&self) -> &[Entry] {
        self.entries.as_deref().unwrap_or_default()
    }

    fn chosen(&self) -> Option<&Entry> {
        self.entries().get(self.list.chosen?)
    }

    fn chosen_game(&self) -> Option<&SavedGame> {
        self.chosen()?
            .as_ref()
            .ok()
            .filter(|game| !game.is_open_elsewhere)
    }

    fn delete(&mut self, context: &mut Context) {
        let (Some(entries), Some(index)) = (&mut self.entries, self.list.chosen) else {
            return;
        };
        if let Some(Ok(game)) = (index < entries.len()).then(|| entries.remove(index)) {
            context.write(move |store| store.delete_game(&game.slot));
        }
        self.list.chosen = Some(index.min(entries.len().saturating_sub(1)));
    }

    fn line(&self, frame: &DrawContext, entry: &Entry, width: u16) -> Line<'static> {
        let (settings, language, theme) = (frame.settings, frame.language, frame.theme);
        let game = match entry {
            Ok(game) => game,
            Err(error) => return Line::styled(format!(" {}", frame.say(error)), theme.bad),
        };
        let when = game
            .saved
            .to_zoned(self.zone.clone().unwrap_or(TimeZone::UTC))
            .strftime("%Y-%m-%d %H:%M ")
            .to_string();
        let progress = shell::progress(&game.session, settings, language);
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
        let title = padded(
            &shell::title(&game.session, settings, language),
            (width - 24) / 2,
        );
        Line::from_iter([Span::styled(when, theme.dim), Span::raw(title + " "), state])
    }
}

impl Screen for SavedGames {
    fn update(&mut self, event: Event, context: &mut Context) {
        let clicked_again = self
            .list
            .chosen
            .is_some_and(|row| event == Event::Click(Target::Row(Pane::Main, row)));
        if !clicked_again && self.list.update(&event, Pane::Main, self.entries().len()) {
            return;
        }
        match (event, self.chosen_game()) {
            (Event::Shown, _) => {
                self.entries = None;
                self.loading = Some(context.think(|worker| {
                    let games = worker
                        .store()
                        .games()
                        .take_while(|_| !worker.stop.is_raised());
                    worker.reply((games.collect(), TimeZone::system()));
                }));
            }
            (Event::Replied, _) => {
                if let Some((entries, zone)) = self
                    .loading
                    .as_ref()
                    .and_then(|loading| loading.replies().next())
                {
                    self.list.chosen = Some(
                        self.list
                            .chosen
                            .filter(|&row| row < entries.len())
                            .unwrap_or(0),
                    );
                    (self.entries, self.zone) = (Some(entries), Some(zone));
                }
            }
            (Event::Confirmed(_), _) => self.delete(context),
            (Event::Command(Command::Back), _) => context.close(),
            (Event::Command(Command::Confirm) | Event::Click(Target::Row(..)), Some(game)) => {
                context.open(super::play(game.session.clone(), game.slot.clone()));
            }
            (Event::Command(Command::Review), Some(game)) => {
                match super::review(&game.session, context.preferences) {
                    Some(screen) => context.open(screen),
                    None => context.warn(ShellText::ReviewWhenOver),
                }
            }
            (Event::Command(Command::Delete | Command::Erase), Some(_)) => {
                context.open(Confirmation::new(
                    context.say(ShellText::DeleteGame),
                    Command::Delete,
                ));
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(
            &frame.say(ShellText::SavedGames),
            &self.entries().len().to_string(),
        );
        let area = centered(frame.body(), 110, u16::MAX);
        frame.align_status_with(area);
        let inner = frame.pane(area, Pane::Main, "", false);
        match self.entries.as_deref() {
            None => frame.line(inset(inner, 1), frame.say(ShellText::Loading)),
            Some([]) => frame.line(inset(inner, 1), frame.say(ShellText::NoSavedGames)),
            Some(entries) => {
                self.list
                    .draw(frame, inner, Pane::Main, entries.len(), |frame, index| {
                        self.line(frame, &entries[index], inner.width)
                    })
            }
        }
        // A row may be cut short, so the chosen one is given whole.
        let (settings, language) = (frame.settings, frame.language);
        match self.chosen() {
            Some(Ok(SavedGame { session, .. })) => frame.status(
                Span::raw(shell::title(session, settings, language)),
                Span::styled(
                    shell::progress(session, settings, language),
                    frame.theme.dim,
                ),
            ),
            Some(Err(error)) => frame.status(
                Span::styled(frame.say(error), frame.theme.bad),
                Span::default(),
            ),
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
