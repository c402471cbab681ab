//! The two lines under a game of Numer0n: what has just happened, and what to do next.

use ratatui::text::Span;

use super::super::desk::Contents;
use super::super::{history, keypad};
use super::Play;
use super::entry::Entry;
use crate::engine::numeron::could_be_secret;
use crate::game_core::numeron::{Action, Code, Digit, Event};
use crate::text::numeron::{self, NumeronText};
use crate::text::sentences;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::text_layout::columns;
use crate::ui::widgets::notice::Notice;

impl Play {
    pub(super) fn draw_status(&self, frame: &mut DrawContext, contents: &Contents) {
        let detail = self
            .notice
            .clone()
            .or_else(|| self.line.as_ref()?.notice(frame.language))
            .unwrap_or_else(|| self.detail(frame, contents));
        frame.status(Span::raw(self.news(frame)), detail.span(frame.theme));
    }

    /// What has happened since the viewer last asked something: as much of it as fits, newest kept.
    fn news(&self, frame: &DrawContext) -> String {
        let events = self.session.record().events();
        let is_viewers_question = |event: &Event| {
            event.seat == self.viewer() && matches!(event.action, Action::Ask(_) | Action::Double)
        };
        let since = events.iter().rposition(is_viewers_question).unwrap_or(0);
        let narrate =
            |&event| numeron::narrate(event, &self.session, frame.settings, frame.language);
        let mut parts: Vec<String> = events[since..].iter().filter_map(narrate).collect();
        // The first is the viewer's own answer, which they will want most.
        while parts.len() > 1 && columns(&sentences(parts.clone())) > frame.status_area().width {
            parts.remove(usize::from(parts.len() > 2));
        }
        sentences(parts)
    }

    fn detail(&self, frame: &DrawContext, contents: &Contents) -> Notice {
        let (session, language) = (&self.session, frame.language);
        let target = self.viewer().other();
        let row = self.desk.chosen_row().and_then(|(side, row)| {
            let keeper = self.attackers().get(side)?.other();
            history::explain(
                &session.record().clues_about(keeper),
                row,
                self.deductions[keeper].left(),
                language,
            )
        });
        let impossible_call = Code::parse(&self.desk.typed, contents.length)
            .ok()
            .filter(|&call| {
                self.has_aids()
                    && self.entry() == Some(Entry::Call)
                    && !could_be_secret(
                        contents.length,
                        &session.record().clues_about(target),
                        call,
                    )
            });
        let is_the_hint = self.shows_hint
            && self.deductions[target].hint().map(|hint| hint.call) == impossible_call;
        let said = (row.or_else(|| numeron::result(session, frame.settings, language)))
            .or_else(|| self.item_prompt(frame))
            .or_else(|| self.desk.explanation(contents, language))
            .or_else(|| {
                impossible_call
                    .filter(|_| !is_the_hint)
                    .map(|call| frame.say(NumeronText::CannotBeRight { call }))
            })
            .or_else(|| {
                self.shows_hint
                    .then(|| self.deductions[target].hint_text(language))
            });
        Notice::plain(said.unwrap_or_else(|| {
            self.with_tenth_place(frame, numeron::prompt(session, frame.settings, language))
        }))
    }

    fn item_prompt(&self, frame: &DrawContext) -> Option<String> {
        let text = match self.item_entry? {
            Entry::Target => NumeronText::AskTarget,
            Entry::Shuffle => NumeronText::AskShuffle,
            _ => self.replacements().unwrap_or(NumeronText::AskChange),
        };
        Some(frame.say(text))
    }

    /// Once CHANGE has its place, the digits that may go there; never at a shared keyboard.
    fn replacements(&self) -> Option<NumeronText> {
        let secret = self
            .session
            .secret(self.viewer())
            .filter(|_| !self.is_shared())?;
        let place = keypad::place_of(
            Digit::from_char(self.desk.typed.chars().next()?)?,
            secret.length(),
        )
        .ok()?;
        let digits: Vec<String> = secret
            .replacements(place)
            .iter()
            .map(|digit| digit.to_string())
            .collect();
        Some(if digits.is_empty() {
            NumeronText::NoSuchReplacement
        } else {
            NumeronText::AskReplacement {
                place,
                digits: digits.join(" "),
            }
        })
    }

    fn with_tenth_place(&self, frame: &DrawContext, prompt: String) -> String {
        let needed = self.entry() == Some(Entry::Place) && self.session.length().get() == 10;
        sentences(
            [prompt]
                .into_iter()
                .chain(needed.then(|| frame.say(NumeronText::TenthPlace))),
        )
    }
}
