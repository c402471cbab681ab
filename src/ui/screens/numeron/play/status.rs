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
use crate::ui::canvas::Canvas;
use crate::ui::widgets::columns;
use crate::ui::widgets::notice::Notice;

impl Play {
    pub(super) fn draw_status(&self, canvas: &mut Canvas, contents: &Contents) {
        let detail = self
            .notice
            .clone()
            .or_else(|| self.line.as_ref()?.notice(canvas.language))
            .unwrap_or_else(|| self.detail(canvas, contents));
        canvas.status(Span::raw(self.news(canvas)), detail.span(canvas.theme));
    }

    /// What has happened since the viewer last asked something: as much of it as fits, newest kept.
    fn news(&self, canvas: &Canvas) -> String {
        let events = self.session.record().events();
        let is_viewers_question = |event: &Event| {
            event.seat == self.viewer() && matches!(event.action, Action::Ask(_) | Action::Double)
        };
        let since = events.iter().rposition(is_viewers_question).unwrap_or(0);
        let narrate =
            |&event| numeron::narrate(event, &self.session, canvas.settings, canvas.language);
        let mut parts: Vec<String> = events[since..].iter().filter_map(narrate).collect();
        // The first is the viewer's own answer, which they will want most.
        while parts.len() > 1 && columns(&sentences(parts.clone())) > canvas.status_area().width {
            parts.remove(usize::from(parts.len() > 2));
        }
        sentences(parts)
    }

    fn detail(&self, canvas: &Canvas, contents: &Contents) -> Notice {
        let (session, language) = (&self.session, canvas.language);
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
        let said = (row.or_else(|| numeron::result(session, canvas.settings, language)))
            .or_else(|| self.item_prompt(canvas))
            .or_else(|| self.desk.explanation(contents, language))
            .or_else(|| {
                impossible_call
                    .filter(|_| !is_the_hint)
                    .map(|call| canvas.say(NumeronText::CannotBeRight { call }))
            })
            .or_else(|| {
                self.shows_hint
                    .then(|| self.deductions[target].hint_text(language))
            });
        Notice::plain(said.unwrap_or_else(|| {
            self.with_tenth_place(canvas, numeron::prompt(session, canvas.settings, language))
        }))
    }

    fn item_prompt(&self, canvas: &Canvas) -> Option<String> {
        let text = match self.item_entry? {
            Entry::Target => NumeronText::AskTarget,
            Entry::Shuffle => NumeronText::AskShuffle,
            _ => self.replacements().unwrap_or(NumeronText::AskChange),
        };
        Some(canvas.say(text))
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

    fn with_tenth_place(&self, canvas: &Canvas, prompt: String) -> String {
        let needed = self.entry() == Some(Entry::Place) && self.session.length().get() == 10;
        sentences(
            [prompt]
                .into_iter()
                .chain(needed.then(|| canvas.say(NumeronText::TenthPlace))),
        )
    }
}
