//! The review of a duel, or of each duel of a match: both sides' chances after every call and item.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::Review;
use super::table::clue_cells;
use crate::engine::numeron::race::{Stride, race, swing};
use crate::game_core::seat::{PerSeat, Seat};
use crate::session::NumeronSession;
use crate::text::numeron::review::ReviewText;
use crate::text::numeron::{player_name, result};
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{below, centered, row};
use crate::ui::framework::job::Later;
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::list::Selection;

pub struct Race {
    duels: Vec<NumeronSession>,
    shown: usize,
    strides: Later<Vec<Stride>>,
    rows: Selection,
}

impl Race {
    pub fn of(session: &NumeronSession) -> Race {
        let duels = session.duels();
        Race {
            shown: duels.len() - 1,
            duels,
            strides: Later::default(),
            rows: Selection::choosing(0),
        }
    }

    fn show(&mut self, step: isize, context: &mut Context) {
        self.shown = (self.shown as isize + step).rem_euclid(self.duels.len() as isize) as usize;
        self.rows = Selection::choosing(0);
        let record = self.duels[self.shown].record().clone();
        self.strides = context.load(move |worker| race(&record, &worker.stop));
    }

    fn draw_table(&self, frame: &mut DrawContext, strides: &[Stride], names: &PerSeat<String>) {
        let (theme, body, swing) = (frame.theme, frame.body(), swing(strides));
        let styles = PerSeat {
            first: theme.info,
            second: theme.accent,
        };
        let page = centered(
            body,
            (body.width * 3 / 4).max(78),
            strides.len().min(100) as u16 + 5,
        );
        let is_young = frame.settings.young_reader;
        let percent = |chance: f32| (100.0 * chance).round() as u8;
        let headline = match swing.map(|index| strides[index]) {
            Some(stride) => {
                let (name, item) = (
                    names[stride.seat].clone(),
                    clue_cells(stride.clue, frame)[0].to_string(),
                );
                let [from, to] = stride.own_chances().map(percent);
                match is_young {
                    true => ReviewText::Helped { name, item },
                    false => ReviewText::Swung {
                        name,
                        item,
                        from,
                        to,
                    },
                }
            }
            None => ReviewText::NoSwing,
        };
        frame.line(
            page,
            Line::styled(frame.say(headline), theme.strong).centered(),
        );
        let duel = ReviewText::Duel {
            duel: self.shown + 1,
            all: self.duels.len(),
        };
        let title = if self.duels.len() > 1 {
            frame.say(duel)
        } else {
            String::new()
        };
        let inner = frame.pane(below(page, 2), Pane::Main, &title, false);
        frame.clickable(row(page, 2), Target::Command(Command::Right));
        let cells = |stride: &Stride, frame: &DrawContext| {
            let [call, answer] = clue_cells(stride.clue, frame);
            [
                Line::styled(names[stride.seat].clone(), styles[stride.seat]),
                call,
                answer,
            ]
        };
        let widest = |column: usize| {
            (strides
                .iter()
                .map(|it| cells(it, frame)[column].width() as u16))
            .max()
            .unwrap_or(0)
            .min(16)
        };
        let [name, call, answer] = [0, 1, 2].map(widest);
        let width = usize::from(inner.width.saturating_sub(name + call + answer + 20));
        let legend = Seat::BOTH.map(|seat| {
            Span::styled(
                format!(
                    " {} {}",
                    if seat == Seat::First { '█' } else { '░' },
                    names[seat]
                ),
                styles[seat],
            )
        });
        let header = [
            Line::default(),
            Line::default(),
            Line::default(),
            Line::default(),
            Line::from_iter(legend).centered(),
        ];
        let table = Table::default()
            .widths([
                Length(3),
                Length(name),
                Length(call),
                Length(answer),
                Fill(1),
            ])
            .header(Row::new(header));
        let table_row = |frame: &DrawContext, index: usize| {
            let stride = &strides[index];
            let (first, own) = (
                (stride.after * width as f32).round() as usize,
                percent(stride.after).min(100),
            );
            let figure = |percent: u8| {
                if is_young {
                    " ".repeat(5)
                } else {
                    format!("{percent:>3}% ")
                }
            };
            let bar = Line::from_iter([
                Span::styled(figure(own) + &"█".repeat(first), styles.first),
                Span::styled(
                    "░".repeat(width.saturating_sub(first)) + &figure(100 - own),
                    styles.second,
                ),
            ]);
            let mark = if swing == Some(index) { "★" } else { " " };
            let round = Line::styled(format!("{:>2}{mark}", stride.round), theme.dim);
            Row::new([round].into_iter().chain(cells(stride, frame)).chain([bar]))
        };
        frame.widget(
            inner,
            self.rows
                .table(frame.look(), Pane::Main, table, strides.len(), table_row),
        );
        frame.align_status_with(page);
    }
}

impl Screen for Race {
    fn update(&mut self, event: Event, context: &mut Context) {
        let strides = self.strides.get().map_or(&[][..], Vec::as_slice);
        if let Some(index) = self.rows.pick(&event, Pane::Main, strides.len()) {
            return context.open(Box::new(Review::of_side(
                &self.duels[self.shown],
                strides[index].seat,
            )));
        }
        match event {
            Event::Shown if strides.is_empty() => self.show(0, context),
            Event::Command(Command::Left) => self.show(-1, context),
            Event::Command(Command::Right) => self.show(1, context),
            Event::Command(Command::Back) => context.close(),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (duel, settings, language) = (&self.duels[self.shown], frame.settings, frame.language);
        frame.heading(&frame.say(ReviewText::Title), "");
        if let Some(strides) = self.strides.get() {
            self.draw_table(
                frame,
                strides,
                &PerSeat::from_fn(|seat| player_name(duel, seat, settings, language)),
            );
        }
        let how = Span::styled(frame.say(ReviewText::HowToLookCloser), frame.theme.dim);
        frame.status(
            Span::raw(result(duel, settings, language).unwrap_or_default()),
            how,
        );
    }

    fn rules(&self, language: Language) -> String {
        ReviewText::AboutRace.say(language)
    }
}
