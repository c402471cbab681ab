//! The title menu.

mod pictures;

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::daily::Daily;
use super::records::RecordsScreen;
use super::saved::SavedGames;
use super::settings::SettingsScreen;
use super::setup::SetupScreen;
use super::{Screen, numeron, othello, remote};
use crate::session::Session;
use crate::store::StoreError;
use crate::store::games::SavedGame;
use crate::store::records::Records;
use crate::text::learn::LearnText;
use crate::text::records::{DailyText, RecordsText};
use crate::text::remote::RemoteText;
use crate::text::shell::{self, ShellText};
use crate::text::study::StudyText;
use crate::text::{Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{centered, row};
use crate::ui::framework::job::Task;
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::cycled;

/// A line of the menu.
struct Entry {
    name: &'static dyn Say,
    about: &'static dyn Say,
    open: fn(&mut Context) -> Box<dyn Screen>,
}

/// Every line but Continue. The digit keys open them in this order.
const ENTRIES: &[Entry] = &[
    Entry {
        name: &ShellText::Numeron,
        about: &ShellText::AboutNumeron,
        open: |context| {
            Box::new(SetupScreen::new(numeron::Options(
                context.preferences.choices.numeron,
            )))
        },
    },
    Entry {
        name: &ShellText::Othello,
        about: &ShellText::AboutOthello,
        open: |context| {
            Box::new(SetupScreen::new(othello::Options::new(
                context.preferences.choices.othello,
            )))
        },
    },
    Entry {
        name: &DailyText::Daily,
        about: &DailyText::AboutDaily,
        open: |_| Box::new(Daily::new(Records::today)),
    },
    Entry {
        name: &LearnText::Lessons,
        about: &LearnText::AboutLessons,
        open: |_| super::path::map(crate::session::path::GameKind::Othello),
    },
    Entry {
        name: &LearnText::Puzzles,
        about: &LearnText::AboutPuzzles,
        open: |_| super::path::puzzles(crate::session::path::GameKind::Othello),
    },
    Entry {
        name: &StudyText::Study,
        about: &StudyText::AboutStudy,
        open: |context| Box::new(othello::study::Opener::new(context)),
    },
    Entry {
        name: &RemoteText::TwoTerminals,
        about: &RemoteText::AboutTwoTerminals,
        open: |_| Box::<remote::Choice>::default(),
    },
    Entry {
        name: &ShellText::SavedGames,
        about: &ShellText::AboutSavedGames,
        open: |_| Box::<SavedGames>::default(),
    },
    Entry {
        name: &RecordsText::Records,
        about: &RecordsText::AboutRecords,
        open: |_| Box::<RecordsScreen>::default(),
    },
    Entry {
        name: &ShellText::Settings,
        about: &ShellText::AboutSettings,
        open: |_| Box::<SettingsScreen>::default(),
    },
];

/// Rows count Continue as 0, whether or not it is shown.
const CONTINUE: usize = 0;
const NUMERON: usize = 1;
const OTHELLO: usize = 2;

/// The latest unfinished game, and the first bad file met on the way to it.
type Found = (Option<SavedGame>, Option<StoreError>);

#[derive(Default)]
pub struct Menu {
    unfinished: Option<SavedGame>,
    search: Option<Task<Found>>,
    /// Until the person moves, the cursor rests on the first row there is.
    cursor: Option<usize>,
    has_warned: bool,
}

impl Menu {
    /// `latest` lets the very first frame open on Continue, before the folder has been searched.
    pub fn new(latest: Option<SavedGame>) -> Menu {
        Menu {
            unfinished: latest.filter(SavedGame::can_go_on),
            ..Menu::default()
        }
    }

    fn rows(&self) -> std::ops::RangeInclusive<usize> {
        usize::from(self.unfinished.is_none())..=ENTRIES.len()
    }

    fn cursor(&self) -> usize {
        self.cursor.unwrap_or(CONTINUE).max(*self.rows().start())
    }

    fn open(&mut self, row: usize, context: &mut Context) {
        let screen = match row.checked_sub(1) {
            None => self.unfinished.take().map(|game| match game.session {
                Session::Remote(session) => {
                    Box::new(remote::Resume::new(*session, game.slot, context))
                }
                session => super::play(session, game.slot),
            }),
            Some(index) => ENTRIES.get(index).map(|entry| (entry.open)(context)),
        };
        if let Some(screen) = screen {
            // Whatever was found may be out of date by the time that the menu is back.
            (self.unfinished, self.search) = (None, None);
            self.cursor = Some(row).filter(|&row| row > OTHELLO);
            context.open(screen);
        }
    }

    fn search(&mut self, context: &mut Context) {
        self.search = Some(context.think(|worker| {
            let mut problem = None;
            let games = worker
                .store()
                .games()
                .take_while(|_| !worker.stop.is_raised());
            let mut readable = games
                .filter_map(|game| game.map_err(|error| _ = problem.get_or_insert(error)).ok());
            let unfinished = readable.find(SavedGame::can_go_on);
            // A few more are read, so that a bad file among the recent ones is named at once.
            readable.take(20).for_each(drop);
            worker.reply((unfinished, problem));
        }));
    }

    fn draw_entries(&self, frame: &mut DrawContext, area: Rect) {
        let count = self.rows().count() as u16;
        let pitch = if area.height >= 2 * count { 2 } else { 1 };
        let area = centered(area, area.width, (count - 1) * pitch + 1);
        for (line, index) in (0..).zip(self.rows()) {
            let (place, chosen, theme) =
                (row(area, line * pitch), index == self.cursor(), frame.theme);
            let (key, name) = match index.checked_sub(1) {
                None => (" ".to_string(), frame.say(ShellText::Continue)),
                Some(entry) => ((index % 10).to_string(), frame.say(ENTRIES[entry].name)),
            };
            if chosen {
                frame.fill(place, theme.chosen_button);
                frame.line(place, format!(" ▸ {key}  {name}"));
            } else {
                let style = if index <= OTHELLO {
                    theme.strong
                } else {
                    theme.base
                };
                frame.line(
                    place,
                    Line::from_iter([
                        Span::styled(format!("   {key}  "), theme.dim),
                        Span::styled(name, style),
                    ]),
                );
            }
            frame.clickable(place, Target::Row(Pane::Main, index));
        }
    }

    fn about(&self, frame: &DrawContext) -> String {
        match (self.cursor().checked_sub(1), &self.unfinished) {
            (Some(index), _) => frame.say(ENTRIES[index].about),
            (None, Some(SavedGame { session, .. })) => {
                let (settings, language): (_, Language) = (frame.settings, frame.language);
                format!(
                    "{} · {}",
                    shell::title(session, settings, language),
                    shell::progress(session, settings, language)
                )
            }
            (None, None) => String::new(),
        }
    }
}

impl Screen for Menu {
    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Shown => self.search(context),
            Event::Replied => {
                if let Some((unfinished, problem)) = self
                    .search
                    .as_ref()
                    .and_then(|search| search.replies().next())
                {
                    self.unfinished = unfinished;
                    if let Some(problem) = problem.filter(|_| !self.has_warned) {
                        self.has_warned = true;
                        context.warn(problem);
                    }
                }
            }
            Event::Command(Command::Up | Command::PreviousPane) | Event::Wheel(_, ..0) => {
                self.cursor = Some(cycled(self.rows(), self.cursor(), -1))
            }
            Event::Command(Command::Down | Command::NextPane) | Event::Wheel(..) => {
                self.cursor = Some(cycled(self.rows(), self.cursor(), 1))
            }
            Event::Command(Command::Left) => self.cursor = Some(NUMERON),
            Event::Command(Command::Right) => self.cursor = Some(OTHELLO),
            Event::Command(Command::Confirm) => self.open(self.cursor(), context),
            Event::Click(Target::Row(Pane::Main, row)) => self.open(row, context),
            Event::Paste(text) => othello::study::open_paste(&text, context),
            Event::Char('0') => self.open(10, context),
            Event::Char(key) => key
                .to_digit(10)
                .into_iter()
                .for_each(|row| self.open(row as usize, context)),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let scale = if frame.body().height >= 29 && frame.body().width >= 110 {
            2
        } else {
            1
        };
        let whole = centered(frame.body(), 78 + (scale - 1) * 40, 19 + (scale - 1) * 14);
        let [title, _, rest] = Layout::vertical([
            Constraint::Length(2 * scale + 2),
            Constraint::Length(1),
            Constraint::Fill(1),
        ])
        .areas(whole);
        pictures::draw_title(frame, title, scale);
        let sides = Constraint::Fill(1);
        let [left, middle, right] = Layout::horizontal([sides, Constraint::Length(26), sides])
            .flex(Flex::Center)
            .spacing(2)
            .areas(rest);
        frame.clickable(rest, Target::Pane(Pane::Main));
        pictures::draw_numeron(frame, left, scale);
        pictures::draw_othello(frame, right, scale);
        self.draw_entries(frame, middle);
        let about = Line::styled(self.about(frame), frame.theme.dim).centered();
        frame.line(frame.status_area(), about);
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Confirm]
    }
}
