//! The door to today's Numer0n, and its result once it has been played.

use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Screen;
use crate::session::{NumeronSession, Session};
use crate::store::games::Slot;
use crate::store::records::{self, Records};
use crate::text::numeron::progress;
use crate::text::records::{DailyText, daily_result};
use crate::text::shell::ShellText;
use crate::text::{Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::framework::job::Task;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::columns;
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::cards::{self, Card, CardSize};
use crate::ui::widgets::list::Scroller;

pub struct Daily {
    /// Asked in a job, since a screen reads no clock.
    calendar: fn() -> Date,
    loading: Option<Task<(Date, records::Daily)>>,
    today: Option<Today>,
}

struct Today {
    date: Date,
    record: records::Daily,
    session: NumeronSession,
    slot: Slot,
    buttons: Buttons,
    scroller: Scroller,
    has_copied: bool,
}

impl Daily {
    pub fn new(calendar: fn() -> Date) -> Daily {
        Daily {
            calendar,
            loading: None,
            today: None,
        }
    }
}

impl Today {
    fn new(date: Date, record: records::Daily) -> Today {
        let (session, slot) = record.todays_game(date);
        let buttons = match (session.record().outcome(), session.record().events()) {
            (Some(_), _) => Buttons::new(Command::Copy, DailyText::CopyResult)
                .and(Command::Review, ShellText::Review),
            (None, []) => Buttons::new(Command::Confirm, DailyText::Play),
            (None, _) => Buttons::new(Command::Confirm, ShellText::Continue),
        };
        Today {
            date,
            record,
            session,
            slot,
            buttons: buttons.and(Command::Back, ShellText::Menu),
            scroller: Scroller::default(),
            has_copied: false,
        }
    }

    fn is_over(&self) -> bool {
        self.session.record().outcome().is_some()
    }

    fn update(&mut self, event: Event, context: &mut Context) {
        let Some(Event::Command(command)) = self
            .buttons
            .translate(event)
            .filter(|event| !self.scroller.update(event))
        else {
            return;
        };
        let session = Session::Numeron(self.session.clone());
        match (command, daily_result(&self.session, context.language())) {
            (Command::Back, _) => context.close(),
            (Command::Confirm, None) => context.open(super::play(session, self.slot.clone())),
            (Command::Review, _) => super::review(&session, context.preferences)
                .into_iter()
                .for_each(|screen| context.open(screen)),
            (Command::Copy, Some(result)) => {
                self.has_copied = true;
                context.copy(result);
            }
            _ => {}
        }
    }

    fn draw(&self, frame: &mut DrawContext) {
        let (theme, result) = (frame.theme, daily_result(&self.session, frame.language));
        let rows = result
            .as_ref()
            .map_or(7, |result| result.lines().take(100).count() as u16);
        let inner = inset(
            frame.pane(
                centered(frame.body(), 60, rows + 8),
                Pane::Main,
                &self.date.to_string(),
                true,
            ),
            1,
        );
        let middle = Rect {
            height: inner.height - 6,
            ..below(inner, 1)
        };
        let note = match (&result, self.session.record().events()) {
            (Some(_), _) => frame.say(DailyText::Tomorrow),
            (None, []) => frame.say(DailyText::AboutDaily),
            (None, _) => progress(&self.session, frame.language),
        };
        match result {
            Some(result) => self.draw_result(frame, middle, &result),
            None => self.draw_cards(frame, middle),
        }
        frame.line(
            row(inner, inner.height - 4),
            Line::styled(note, theme.dim).centered(),
        );
        self.buttons.draw(frame, row(inner, inner.height - 2));
        let (streak, area) = (frame.say(&self.record), frame.status_area());
        match self.has_copied {
            true => frame.status(
                Span::styled(frame.say(ShellText::Copied), theme.good),
                Span::styled(frame.say(ShellText::CopyByHand), theme.dim),
            ),
            false => frame.line(area, Line::from(streak).centered()),
        }
    }

    fn draw_cards(&self, frame: &mut DrawContext, area: Rect) {
        let count = u16::from(self.session.length().get());
        let size = CardSize::fitting(frame, count, area.width, area.height);
        let card = |_| Card {
            face: '?',
            style: frame.theme.accent,
        };
        let faces: Vec<Card> = (0..count).map(card).collect();
        cards::draw(
            frame,
            centered(area, size.row_width(count), size.height()),
            size,
            &faces,
        );
    }

    /// The very text that is copied, so that it can be selected by hand too.
    fn draw_result(&self, frame: &mut DrawContext, area: Rect, result: &str) {
        let theme = frame.theme;
        let mark = |letter: char| {
            let style = match letter {
                'E' => theme.good.bold(),
                'B' => theme.accent.bold(),
                _ => theme.dim,
            };
            Span::styled(letter.to_string(), style)
        };
        let line = |(index, text): (usize, &str)| match index {
            0 => Line::from(text.to_string()),
            1 => Line::styled(text.to_string(), theme.accent.bold()),
            _ if text.contains(|letter| !"EB-".contains(letter)) => {
                Line::styled(text.to_string(), theme.info)
            }
            _ => text.chars().map(mark).collect(),
        };
        let width = result.lines().map(columns).max().unwrap_or(0);
        self.scroller.draw(
            frame,
            centered(area, width + 1, area.height),
            result.lines().enumerate().map(line).collect(),
        );
    }
}

impl Screen for Daily {
    fn update(&mut self, event: Event, context: &mut Context) {
        match (event, &mut self.today) {
            (Event::Shown, _) => {
                let calendar = self.calendar;
                self.today = None;
                self.loading = Some(context.think(move |worker| {
                    let games = worker
                        .store()
                        .games()
                        .take_while(|_| !worker.stop.is_raised());
                    let date = calendar();
                    worker.reply((date, Records::of(games, date).daily));
                }));
            }
            (Event::Replied, None) => {
                let reply = self
                    .loading
                    .as_ref()
                    .and_then(|loading| loading.replies().next());
                self.today = reply.map(|(date, record)| Today::new(date, record));
            }
            (event, Some(today)) => today.update(event, context),
            (Event::Command(Command::Back), None) => context.close(),
            (_, None) => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(DailyText::Daily), "");
        match &self.today {
            Some(today) => today.draw(frame),
            None => frame.line(
                centered(frame.body(), u16::MAX, 1),
                Line::from(frame.say(ShellText::Loading)).centered(),
            ),
        }
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        match self.today.as_ref().is_some_and(Today::is_over) {
            true => vec![Arrows, Confirm, Copy, Review, Back],
            false => vec![Arrows, Confirm, Back],
        }
    }

    fn rules(&self, language: Language) -> String {
        DailyText::Help.say(language)
    }
}
