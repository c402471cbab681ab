//! The door to a day's Numer0n, and its result once it has been played.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::game_core::numeron::Outcome;
use crate::game_core::seat::Seat;
use crate::session::numeron::daily;
use crate::session::{NumeronSession, Session};
use crate::store::StoreError;
use crate::store::records::DailyGames;
use crate::text::numeron::{StageText, progress, streak};
use crate::text::records::{DailyText, LETTERS, SQUARES, daily_result};
use crate::text::shell::ShellText;
use crate::text::{Language, Say};
use crate::ui::framework::Look;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::geometry::{centered, row};
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::columns;
use crate::ui::screens::dialog::Note;
use crate::ui::screens::{self, Screen};
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::list::Scroller;
use crate::ui::widgets::numeron::{Caption, Card, Stage, Tone};

pub struct Daily {
    /// Asked in a job, since a screen reads no clock.
    calendar: fn() -> Date,
    days_back: i32,
    loading: Running,
    day: Option<Day>,
}

struct Day {
    date: Date,
    games: DailyGames,
    /// In letters, once the game is over.
    result: Option<String>,
    buttons: Buttons,
    scroller: Scroller,
}

impl Daily {
    pub fn new(calendar: fn() -> Date) -> Daily {
        Daily {
            calendar,
            days_back: 0,
            loading: Running::default(),
            day: None,
        }
    }

    fn load(&mut self, days_back: i32, context: &mut Context) {
        let calendar = self.calendar;
        self.days_back = days_back;
        self.loading = context.start(
            move |worker| {
                let today = calendar();
                let date = today
                    .saturating_sub(days_back.days())
                    .max(daily::FIRST_DAY)
                    .min(today);
                worker.reply((worker.store().daily_of(date, today), date, today))
            },
            Self::arrive,
        );
    }

    fn arrive(
        &mut self,
        (games, date, today): (Result<DailyGames, StoreError>, Date, Date),
        context: &mut Context,
    ) {
        let Ok(games) = games.map_err(|error| context.warn(error)) else {
            return context.close();
        };
        let (record, days) = (games.game.record(), games.record.streak.current);
        let mut buttons = match (record.outcome(), record.events()) {
            (Some(_), _) => Buttons::new(Command::Copy, DailyText::CopyResult)
                .and(Command::Review, ShellText::Review),
            (None, []) => Buttons::new(Command::Confirm, DailyText::Play),
            (None, _) => Buttons::new(Command::Confirm, ShellText::Continue),
        };
        buttons = buttons.and(Command::PageUp, DailyText::DayBefore);
        if date < today {
            buttons = buttons.and(Command::PageDown, DailyText::DayAfter);
        }
        self.days_back = (today - date).get_days();
        self.day = Some(Day {
            date,
            result: daily_result(&games.game, days, LETTERS, context.language()),
            games,
            buttons: buttons.and(Command::Back, ShellText::Menu),
            scroller: Scroller::default(),
        });
    }
}

/// Copies the result of a daily game, after so many days in a row.
pub(super) fn copy_result(session: &NumeronSession, days: usize, context: &mut Context) {
    let marks = if context.preferences.settings.ascii {
        LETTERS
    } else {
        SQUARES
    };
    if let Some(result) = daily_result(session, days, marks, context.language()) {
        Note::copy(result, context);
    }
}

impl Day {
    fn draw(&self, frame: &mut DrawContext, is_past: bool) {
        let (theme, look, body) = (frame.theme, frame.look(), frame.body());
        let width = (body.width * 2 / 3).max(78);
        let whole = centered(body, width, (body.height * 3 / 4).max(20));
        let rows = [
            Constraint::Fill(1),
            Constraint::Length(4),
            Constraint::Length(1),
        ];
        let [top, streak, buttons] = Layout::vertical(rows).areas(whole);
        let beside = if self.result.is_some() { 38 } else { 0 };
        let [stage, sheet] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(beside)]).areas(top);
        frame.widget(stage, self.stage(look, is_past));
        if let Some(result) = &self.result {
            self.draw_result(frame, sheet, result);
        }
        self.draw_streak(frame, streak);
        frame.widget(buttons, self.buttons.row(frame.look()));
        let totals = StageText::DailyTotals {
            solved: self.games.record.solved,
            best: self.games.record.streak.best,
        };
        let totals = Line::styled(frame.say(totals), theme.dim).centered();
        frame.line(row(frame.status_area(), 1), totals);
    }

    fn stage<'a>(&self, look: Look<'a>, is_past: bool) -> Stage<'a> {
        let (game, record) = (&self.games.game, self.games.game.record());
        let note = match (record.outcome(), record.events()) {
            _ if game.marks().seeded => look.say(DailyText::AboutPast),
            (Some(_), _) if is_past => String::new(),
            (Some(_), _) => look.say(DailyText::Tomorrow),
            (None, []) => look.say(DailyText::AboutDaily),
            (None, _) => progress(record, None, look.language),
        };
        // The number stays hidden, since a friend who has not played yet may be looking on.
        let card = match record.outcome().map(Outcome::winner) {
            Some(Some(Seat::First)) => Card::new('!', Tone::Good),
            Some(_) => Card::back(),
            None => Card::new('?', Tone::Accent),
        };
        let title = format!("#{} · {}", daily::number(self.date), self.date);
        Stage {
            caption: Caption::Text(note),
            ..Stage::new(look, title, vec![card; game.length().digits()])
        }
    }

    /// A star for each day in a row, up to a week.
    fn draw_streak(&self, frame: &mut DrawContext, area: Rect) {
        let (theme, days) = (frame.theme, self.games.record.streak.current);
        let day = |index| match index < days {
            true => Span::styled(" ★ ", theme.accent),
            false => Span::styled(" ○ ", theme.border),
        };
        frame.line(area, Line::from_iter((0..7).map(day)).centered());
        if days > 0 {
            let words = Line::styled(frame.say(streak(days)), theme.accent.bold());
            frame.line(row(area, 1), words.centered());
        }
    }

    /// The text that is copied, without its title, and with pegs for its letters.
    fn draw_result(&self, frame: &mut DrawContext, area: Rect, result: &str) {
        let theme = frame.theme;
        let mark = |letter: char| match letter {
            'E' => Span::styled("● ", theme.good),
            'B' => Span::styled("○ ", theme.accent),
            _ => Span::styled("· ", theme.dim),
        };
        let line = |(index, text): (usize, &str)| match index {
            0 => Line::styled(text.to_string(), theme.accent.bold()),
            _ if text.chars().all(|letter| "EB-".contains(letter)) => {
                text.chars().map(mark).collect()
            }
            _ => Line::styled(text.to_string(), theme.info),
        };
        let texts = Vec::from_iter(result.lines().skip(1).flat_map(|line| line.split(" · ")));
        let width = texts.iter().map(|text| columns(text)).max().unwrap_or(0);
        let sheet = centered(area, area.width, texts.len().min(100) as u16 + 2);
        let inner = frame.pane(sheet, Pane::Main, "", false);
        let lines = texts.into_iter().enumerate().map(line).collect();
        let lines = self.scroller.showing(frame.look(), lines);
        frame.widget(centered(inner, width + 1, inner.height), lines);
    }
}

impl Screen for Daily {
    fn update(&mut self, event: Event, context: &mut Context) {
        let event = match &mut self.day {
            Some(day) => day.buttons.translate(event),
            None => Some(event),
        };
        match (event, &mut self.day) {
            (Some(Event::Shown), _) => {
                self.day = None;
                self.load(self.days_back, context)
            }
            (Some(Event::Command(Command::Back)), _) => context.close(),
            (Some(Event::Command(Command::PageUp)), _) => self.load(self.days_back + 1, context),
            (Some(Event::Command(Command::PageDown)), _) => self.load(self.days_back - 1, context),
            (
                Some(event),
                Some(Day {
                    games,
                    result,
                    scroller,
                    ..
                }),
            ) => {
                let session = Session::Numeron(games.game.clone());
                match event {
                    Event::Command(Command::Confirm) if result.is_none() => {
                        context.open(screens::play(session, games.slot.clone()))
                    }
                    Event::Command(Command::Review) => {
                        (screens::review(&session, context.preferences).into_iter())
                            .for_each(|screen| context.open(screen))
                    }
                    Event::Command(Command::Copy) => {
                        copy_result(&games.game, games.record.streak.current, context)
                    }
                    event => _ = scroller.update(&event),
                }
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(DailyText::Daily), "");
        self.day
            .iter()
            .for_each(|day| day.draw(frame, self.days_back > 0));
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        match self.day.as_ref().is_some_and(|day| day.result.is_some()) {
            true => vec![Arrows, Confirm, Copy, Review, Back, PageUp, PageDown],
            false => vec![Arrows, Confirm, Back, PageUp, PageDown],
        }
    }

    fn rules(&self, language: Language) -> String {
        DailyText::Help.say(language)
    }
}
