//! How a game of Numer0n looks.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::super::desk::HISTORIES;
use super::super::history::History;
use super::super::keypad::{self, DIGITS, Keypad};
use super::super::layout::Areas;
use super::super::number;
use super::Play;
use super::entry::Entry;
use crate::game_core::seat::Seat;
use crate::session::numeron::Seating;
use crate::text::Count;
use crate::text::numeron::{self, NumeronText};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{KeypadKey, Target};
use crate::ui::framework::geometry::{inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::columns;

impl Play {
    pub(super) fn draw_all(&self, frame: &mut DrawContext) {
        let (session, viewer, contents) = (&self.session, self.viewer(), self.contents());
        let deduction = &self.deductions[viewer.other()];
        let mut corner = numeron::progress(session, frame.language);
        if let Some(count) = deduction
            .candidates(contents.length)
            .filter(|_| self.has_aids())
        {
            corner = format!(
                "{} · {corner}",
                frame.say(NumeronText::Candidates {
                    count: Count::Candidates(count)
                })
            );
        }
        frame.heading(
            &numeron::title(session, frame.settings, frame.language),
            &corner,
        );

        let item_rows = session
            .record()
            .loadout(viewer)
            .iter()
            .count()
            .max(contents.items.len());
        let areas = Areas::new(frame, session.seating.format(), contents.length, item_rows);
        for (side, attacker) in self.attackers().into_iter().enumerate() {
            self.draw_number(frame, &areas, side, attacker.other());
            self.draw_history(frame, areas.histories[side], side, attacker);
        }
        match &self.ending {
            Some(ending) => ending.draw(frame, areas.tools(), session, self.audit(frame.language)),
            None => {
                let possible = if self.has_aids() {
                    deduction.possible()
                } else {
                    &[]
                };
                self.desk
                    .draw_tools(frame, &areas, &contents, &session.memos[viewer], possible);
                self.draw_keypad(frame, areas.keypad);
            }
        }
        self.draw_status(frame, &contents);
        if let Some(loadout) = &self.loadout {
            loadout.draw(
                frame,
                &numeron::prompt(session, frame.settings, frame.language),
            );
        }
        self.popup.draw(frame);
        self.line.iter().for_each(|line| line.draw(frame));
    }

    /// What has been typed, masked if the other player must not see it.
    fn typed_as_shown(&self) -> String {
        let is_masked =
            self.is_shared() && !self.is_peeking && self.entry().is_some_and(Entry::is_private);
        self.desk
            .typed
            .chars()
            .map(|key| if is_masked { '*' } else { key })
            .collect()
    }

    fn draw_number(&self, frame: &mut DrawContext, areas: &Areas, side: usize, keeper: Seat) {
        let (session, theme) = (&self.session, frame.theme);
        let is_own = keeper == self.viewer();
        let is_visible =
            self.ending.is_some() || (is_own && (!self.is_shared() || self.is_peeking));
        let mut cards = match session.secret(keeper).filter(|_| is_visible) {
            Some(secret) => number::face_up(secret, theme),
            None => number::face_down(
                session.length(),
                &session.record().clues_about(keeper),
                theme,
            ),
        };
        if matches!(
            (self.entry(), is_own),
            (Some(Entry::Call) | None, false) | (Some(Entry::Secret | Entry::Shuffle), true)
        ) && self.ending.is_none()
        {
            number::overlay(&mut cards, &self.typed_as_shown(), theme);
        }
        let label = match session.seating {
            Seating::Solo => frame.say(NumeronText::SecretNumber),
            Seating::Shared => frame.say(NumeronText::NumberOf {
                name: numeron::player_name(session, keeper, frame.settings, frame.language),
            }),
            _ => frame.say(if is_own {
                NumeronText::YourNumber
            } else {
                NumeronText::TheirNumber
            }),
        };
        let drawn = number::draw(frame, areas.numbers[side], areas.card_size, &label, &cards);
        if matches!(
            (self.entry(), is_own),
            (Some(Entry::Place), false) | (Some(Entry::Change), true)
        ) && self.desk.typed.is_empty()
        {
            for (area, place) in drawn.into_iter().zip(session.length().places()) {
                frame.clickable(area, Target::Keypad(KeypadKey::Char(keypad::key_of(place))));
            }
        }
    }

    fn draw_history(&self, frame: &mut DrawContext, area: Rect, side: usize, attacker: Seat) {
        let (session, pane) = (&self.session, HISTORIES[side]);
        let title = match (session.seating, side) {
            (Seating::Solo, _) => NumeronText::Calls,
            (Seating::Shared, _) => NumeronText::CallsOf {
                name: numeron::player_name(session, attacker, frame.settings, frame.language),
            },
            (_, 0) => NumeronText::YourCalls,
            _ => NumeronText::TheirCalls,
        };
        let history = History {
            pane,
            title: frame.say(title),
            length: session.length(),
            clues: &session.record().clues_about(attacker.other()),
            left: if self.has_aids() || self.ending.is_some() {
                self.deductions[attacker.other()].left()
            } else {
                &[]
            },
            numbers_every_row: false,
            faulty: None,
        };
        history.draw(
            frame,
            area,
            &self.desk.histories[side],
            self.desk.focus() == pane && self.ending.is_none(),
        );

        // Loadouts are public, so the other player's unspent items go along their pane's edge.
        let names: Vec<String> = session
            .record()
            .items_left(attacker)
            .iter()
            .map(|item| frame.say(item))
            .collect();
        if attacker != self.viewer() && !names.is_empty() {
            let edge = inset(row(area, area.height.saturating_sub(1)), 1);
            let count = frame.say(NumeronText::ItemsLeft { count: names.len() });
            let full = names.join(" ");
            let forms = [full.clone(), full.replace("HIGH&LOW", "H&L")];
            let text = forms
                .into_iter()
                .find(|text| columns(text) + 2 <= edge.width)
                .unwrap_or(count);
            frame.line(
                edge,
                Span::styled(format!(" {text} "), frame.theme.info).into_right_aligned_line(),
            );
        }
    }

    fn draw_keypad(&self, frame: &mut DrawContext, area: Rect) {
        let entry = self.entry().unwrap_or(Entry::Call);
        let extra = match entry {
            Entry::Secret => Some((Command::Draw, NumeronText::DrawKey)),
            _ => self
                .item_entry
                .map(|_| (Command::Back, NumeronText::CancelKey)),
        };
        let submit = if entry == Entry::Call && !self.is_defending() {
            NumeronText::CallKey
        } else {
            NumeronText::OkKey
        };
        Keypad {
            typed: &self.typed_as_shown(),
            wanted: entry.size(self.session.length()),
            keys: DIGITS,
            submit,
            extra,
        }
        .draw(frame, area);
    }
}
