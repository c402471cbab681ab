//! The door to today's Numer0n, and its result once it has been played.

use jiff::civil::Date;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::game_core::numeron::Outcome;
use crate::game_core::seat::Seat;
use crate::records;
use crate::session::{NumeronSession, Session};
use crate::store::StoreError;
use crate::store::games::Slot;
use crate::text::numeron::{StageText, progress, streak};
use crate::text::records::{DailyText, daily_result};
use crate::text::shell::ShellText;
use crate::text::{Language, Say};
use crate::ui::framework::Look;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::geometry::{centered, row};
use crate::ui::framework::job::Task;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::columns;
use crate::ui::screens::Screen;
use crate::ui::screens::dialog::Note;
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::list::Scroller;
use crate::ui::widgets::numeron::{Caption, Card, Stage, Tone};

pub struct Daily {
    /// Asked in a job, since a screen reads no clock.
    calendar: fn() -> Date,
    loading: Option<Task<Result<Loaded, StoreError>>>,
    today: Option<Today>,
}

type Loaded = (Date, records::Daily, NumeronSession, Slot);

struct Today {
    date: Date,
    record: records::Daily,
    session: NumeronSession,
    slot: Slot,
    buttons: Buttons,
    scroller: Scroller,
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
    fn new((date, record, session, slot): Loaded) -> Today {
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
            (Command::Confirm, None) => {
                context.open(crate::ui::screens::play(session, self.slot.clone()))
            }
            (Command::Review, _) => crate::ui::screens::review(&session, context.preferences)
                .into_iter()
                .for_each(|screen| context.open(screen)),
            (Command::Copy, Some(result)) => Note::copy(result, context),
            _ => {}
        }
    }

    fn draw(&self, frame: &mut DrawContext) {
        let (theme, look, body) = (frame.theme, frame.look(), frame.body());
        let result = daily_result(&self.session, frame.language);
        let width = (body.width * 2 / 3).max(78);
        let whole = centered(body, width, (body.height * 3 / 4).max(20));
        let rows = [
            Constraint::Fill(1),
            Constraint::Length(4),
            Constraint::Length(1),
        ];
        let [top, streak, buttons] = Layout::vertical(rows).areas(whole);
        let beside = if result.is_some() { 38 } else { 0 };
        let [stage, sheet] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(beside)]).areas(top);
        frame.widget(stage, self.stage(look));
        if let Some(result) = result {
            let height = result.lines().take(100).count() as u16 + 2;
            let inner = frame.pane(centered(sheet, beside, height), Pane::Main, "", false);
            self.draw_result(frame, inner, &result);
        }
        self.draw_streak(frame, streak);
        frame.widget(buttons, self.buttons.row(frame.look()));
        let totals = StageText::DailyTotals {
            solved: self.record.solved,
            best: self.record.streak.best,
        };
        let totals = Line::styled(frame.say(totals), theme.dim).centered();
        frame.line(row(frame.status_area(), 1), totals);
    }

    fn stage<'a>(&self, look: Look<'a>) -> Stage<'a> {
        let record = self.session.record();
        let note = match (record.outcome(), record.events()) {
            (Some(_), _) => look.say(DailyText::Tomorrow),
            (None, []) => look.say(DailyText::AboutDaily),
            (None, _) => progress(&self.session, look.language),
        };
        // The number stays hidden, since a friend who has not played yet may be looking on.
        let card = match record.outcome().map(Outcome::winner) {
            Some(Some(Seat::First)) => Card::new('!', Tone::Good),
            Some(_) => Card::back(),
            None => Card::new('?', Tone::Accent),
        };
        Stage {
            caption: Caption::Text(note),
            ..Stage::new(
                look,
                self.date.to_string(),
                vec![card; self.session.length().digits()],
            )
        }
    }

    /// A star for each day in a row, up to a week.
    fn draw_streak(&self, frame: &mut DrawContext, area: Rect) {
        let (theme, days) = (frame.theme, self.record.streak.current);
        let day = |index| match index < days {
            true => Span::styled(" ★ ", theme.accent),
            false => Span::styled(" ○ ", theme.border),
        };
        frame.line(area, Line::from_iter((0..7).map(day)).centered());
        if days > 0 {
            frame.line(
                row(area, 1),
                Line::styled(frame.say(streak(days)), theme.accent.bold()).centered(),
            );
        }
    }

    /// The text that is copied, with pegs for its letters.
    fn draw_result(&self, frame: &mut DrawContext, area: Rect, result: &str) {
        let theme = frame.theme;
        let mark = |letter: char| match letter {
            'E' => Span::styled("● ", theme.good),
            'B' => Span::styled("○ ", theme.accent),
            _ => Span::styled("· ", theme.dim),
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
        frame.widget(
            centered(area, width + 1, area.height),
            self.scroller
                .showing(frame.look(), result.lines().enumerate().map(line).collect()),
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
                    let date = calendar();
                    let games = worker.store().daily(date);
                    worker.reply(games.map(|games| (date, games.record, games.game, games.slot)));
                }));
            }
            (Event::Replied, None) => {
                let reply = self
                    .loading
                    .as_ref()
                    .and_then(|loading| loading.replies().next());
                match reply {
                    Some(Ok(loaded)) => self.today = Some(Today::new(loaded)),
                    Some(Err(error)) => {
                        context.warn(error);
                        context.close();
                    }
                    None => {}
                }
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
