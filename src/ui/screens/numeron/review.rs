//! Looks back over a game: how much of each call was skill, and how much luck.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart};

use crate::engine::numeron::{self as engine, CallReview};
use crate::game_core::numeron::{Clue, Format, Length};
use crate::game_core::seat::Seat;
use crate::session::{AssistantSession, NumeronSession};
use crate::text::numeron::{self, NumeronText};
use crate::text::shell::ShellText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{below, centered, inset};
use crate::ui::framework::job::Pending;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::{columns, padded};
use crate::ui::widgets::list::Selection;

/// One player's attack.
struct Side {
    seat: Seat,
    clues: Vec<Clue>,
    calls: Option<Pending<Vec<CallReview>>>,
}

pub struct Review {
    length: Length,
    /// For the players' names; the assistant has none.
    session: Option<NumeronSession>,
    /// The first is on the screen.
    sides: Vec<Side>,
    list: Selection,
}

impl Review {
    pub fn of_game(session: &NumeronSession) -> Review {
        let first = session.seating.person().unwrap_or(Seat::First);
        let seats =
            [first, first.other()]
                .into_iter()
                .take(if session.seating.format() == Format::Duel {
                    2
                } else {
                    1
                });
        let sides = seats
            .map(|seat| Side {
                seat,
                clues: session.record().clues_about(seat.other()),
                calls: None,
            })
            .collect();
        Review {
            length: session.length(),
            session: Some(session.clone()),
            sides,
            list: Selection::choosing(0),
        }
    }

    pub fn of_notes(session: &AssistantSession) -> Review {
        let sides = vec![Side {
            seat: Seat::First,
            clues: session.clues().into(),
            calls: None,
        }];
        Review {
            length: session.length(),
            session: None,
            sides,
            list: Selection::choosing(0),
        }
    }

    fn calls(&self) -> Option<&Vec<CallReview>> {
        self.sides.first()?.calls.as_ref()?.value()
    }

    /// A row of the table, with its cells in their columns.
    fn table_row(&self, cells: [Span<'static>; 6]) -> Line<'static> {
        let (code, count) = (
            u16::from(self.length.get()).max(6) + 2,
            columns(&self.length.secrets().to_string()),
        );
        let widths = [5, code, (2 * count + 3).max(10) + 2, code, 17, 6];
        cells
            .into_iter()
            .zip(widths)
            .map(|(cell, width)| Span::styled(padded(&cell.content, width), cell.style))
            .collect()
    }

    fn call_row(&self, frame: &DrawContext, index: usize, call: &CallReview) -> Line<'static> {
        let theme = frame.theme;
        let skill_bar = "━".repeat((call.skill * 10.0).round() as usize);
        self.table_row([
            Span::styled(format!("{:>3}", index + 1), theme.dim),
            Span::styled(call.call.to_string(), theme.strong),
            Span::raw(format!("{} → {}", call.before, call.after)),
            Span::styled(call.best.to_string(), theme.info),
            Span::styled(
                format!("{:>3.0}% {skill_bar}", 100.0 * call.skill),
                if call.skill >= 0.9 {
                    theme.good
                } else {
                    theme.accent
                },
            ),
            Span::styled(
                format!("{:+.1}", call.luck),
                if call.luck >= 0.0 {
                    theme.good
                } else {
                    theme.bad
                },
            ),
        ])
    }

    /// Bars of the candidates before the first call and after each one.
    fn draw_chart(&self, frame: &mut DrawContext, area: Rect, calls: &[CallReview]) {
        let inner = inset(
            frame.panel(area, &frame.say(NumeronText::ChartTitle), false),
            1,
        );
        let width = columns(&self.length.secrets().to_string()).max(4);
        let (chosen, room) = (
            self.list.chosen.unwrap_or(0),
            usize::from(inner.width / (width + 1)),
        );
        let counts = calls
            .first()
            .map(|first| first.before)
            .into_iter()
            .chain(calls.iter().map(|call| call.after));
        let height = |count: u32| (100.0 * (1.0 + f64::from(count.max(1)).log2())) as u64;
        let shown: Vec<(usize, u32)> = counts
            .enumerate()
            .skip((chosen + 2).saturating_sub(room))
            .take(room)
            .collect();
        let bar = |&(index, count): &(usize, u32)| {
            let style = if index == chosen + 1 {
                frame.theme.accent
            } else {
                frame.theme.info
            };
            Bar::default()
                .value(height(count))
                .text_value(String::new())
                .label(Line::from(count.to_string()))
                .style(style)
        };
        let chart = BarChart::new(shown.iter().map(bar).collect::<Vec<_>>())
            .bar_width(width)
            .max(height(self.length.secrets()));
        frame.widget(inner, chart);
        for (column, &(index, _)) in (0..).zip(&shown) {
            frame.clickable(
                Rect {
                    x: inner.x + column * (width + 1),
                    width,
                    ..inner
                },
                Target::Row(Pane::Main, index.saturating_sub(1)),
            );
        }
    }
}

fn summary(calls: &[CallReview]) -> NumeronText {
    let skill = calls.iter().map(|call| call.skill).sum::<f32>() / calls.len() as f32;
    NumeronText::ReviewSummary {
        skill: format!("{:.0}%", 100.0 * skill),
        luck: format!("{:+.1}", calls.iter().map(|call| call.luck).sum::<f32>()),
    }
}

impl Screen for Review {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.list
            .update(&event, Pane::Main, self.calls().map_or(0, Vec::len));
        match event {
            Event::Command(Command::Back) => return context.close(),
            Event::Command(Command::NextPane | Command::PreviousPane) => {
                self.sides.reverse();
                self.list = Selection::choosing(0);
            }
            _ => {}
        }
        if let Some(Side { clues, calls, .. }) = self.sides.first_mut() {
            let (length, clues) = (self.length, clues.clone());
            calls
                .get_or_insert_with(|| {
                    context
                        .think(move |worker| {
                            worker.reply(engine::review(length, &clues, &worker.stop))
                        })
                        .into()
                })
                .poll();
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (theme, calls) = (frame.theme, self.calls().filter(|calls| !calls.is_empty()));
        frame.heading(
            &frame.say(NumeronText::ReviewTitle),
            &calls
                .map(|calls| frame.say(summary(calls)))
                .unwrap_or_default(),
        );
        let title = match (&self.session, self.sides.first()) {
            (Some(session), Some(side)) if session.seating.person() != Some(side.seat) => {
                NumeronText::CallsOf {
                    name: numeron::player_name(session, side.seat, frame.settings, frame.language),
                }
            }
            _ => NumeronText::YourCalls,
        };
        let [table, chart] = Layout::vertical([Constraint::Fill(3), Constraint::Fill(2)])
            .areas(centered(frame.body(), 100, 36));
        let inner = frame.pane(table, Pane::Main, &frame.say(title), false);
        let Some(calls) = calls else {
            let why = if self.calls().is_some() {
                frame.say(NumeronText::NothingToReview)
            } else {
                frame.say(ShellText::Loading)
            };
            return frame.line(inset(inner, 1), why);
        };
        let names = [
            NumeronText::CallColumn,
            NumeronText::CandidatesColumn,
            NumeronText::BestColumn,
            NumeronText::SkillColumn,
            NumeronText::LuckColumn,
        ];
        let [call, candidates, best, skill, luck] =
            names.map(|name| Span::styled(frame.say(name), theme.dim));
        frame.line(
            inset(inner, 1),
            self.table_row([Span::default(), call, candidates, best, skill, luck]),
        );
        self.list.draw(
            frame,
            below(inner, 1),
            Pane::Main,
            calls.len(),
            |frame, index| self.call_row(frame, index, &calls[index]),
        );
        self.draw_chart(frame, chart, calls);
        if let Some(chosen) = self.list.chosen.and_then(|index| calls.get(index)) {
            let [expected, most, gained] =
                [chosen.expected_bits, chosen.best_bits, chosen.gained_bits]
                    .map(|bits| format!("{bits:.1}"));
            let verdict = frame.say(NumeronText::ReviewOfCall {
                call: chosen.call,
                expected,
                best: chosen.best,
                most,
                gained,
            });
            frame.status(
                Span::raw(verdict),
                Span::styled(frame.say(NumeronText::AboutBits), theme.dim),
            );
        }
    }

    fn commands(&self) -> Vec<Command> {
        [Command::Arrows]
            .into_iter()
            .chain((self.sides.len() > 1).then_some(Command::NextPane))
            .chain([Command::Back])
            .collect()
    }

    fn rules(&self, language: Language) -> String {
        NumeronText::AboutBits.say(language)
    }
}
