//! The two lines under a game of Numer0n: what has just happened, and what to do next.

use ratatui::text::{Line, Span};

use super::super::panes::Contents;
use super::Play;
use crate::engine::numeron::Hint;
use crate::game_core::numeron::{
    Action, Clue, Code, DigitSet, Event, Intent, Item, Question, Refusal,
};
use crate::play::numeron::Prompt;
use crate::play::numeron::facts::still_holds;
use crate::text::numeron::{self, NumeronText, StageText};
use crate::text::{Language, Say, sentences};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::notice::Notice;
use crate::ui::framework::room::Room;
use crate::ui::framework::text_layout::columns;

/// A sentence of the status. It is never broken across rows, since people script against some.
struct Sentence {
    text: String,
    is_call: bool,
}

/// Fills rows with whole sentences.
fn pack(parts: &[Sentence], width: u16) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for part in parts {
        let joined = rows
            .last()
            .map(|row| sentences([row.clone(), part.text.clone()]));
        match (rows.last_mut(), joined.filter(|row| columns(row) <= width)) {
            (Some(row), Some(joined)) => *row = joined,
            _ => rows.push(part.text.clone()),
        }
    }
    rows
}

/// Leaves out the oldest sentences, items before calls, until so many rows are enough.
fn shorten(mut parts: Vec<Sentence>, width: u16, rows: usize) -> Vec<String> {
    while parts.len() > 1 && pack(&parts, width).len() > rows {
        let earlier = &parts[..parts.len() - 1];
        parts.remove(earlier.iter().position(|part| !part.is_call).unwrap_or(0));
    }
    pack(&parts, width)
}

impl Play {
    pub(super) fn draw_status(&self, frame: &mut DrawContext, contents: &Contents) {
        let (theme, area, mut news) = (frame.theme, frame.status_area(), self.news(frame));
        let remote = self.driver.remote();
        let answer = remote
            .and_then(|(connection, game)| connection.notice(game, frame.language))
            .or_else(|| {
                // A tiny window has no room for the notes of the ending.
                let (connection, game) =
                    remote.filter(|_| self.shows_ending() && frame.room() == Room::Tiny)?;
                Some(connection.audit(game, frame.language))
            })
            .or_else(|| self.detail(frame.language, contents).map(Notice::Plain));
        let prompt = self.prompt(frame);
        if answer.is_some() || frame.has_notice() || pack(&news, area.width).len() < 2 {
            let news = shorten(news, area.width, 1).concat();
            let detail = answer.unwrap_or(Notice::Plain(prompt));
            return frame.status(Span::raw(news), detail.span(theme));
        }
        // Long news takes the second row too, and the prompt shrinks unless the game hangs on it.
        let is_vital = self.shows_ending() || self.show().record().is_last_turn();
        let first = prompt
            .split_inclusive(['.', '。'])
            .next()
            .filter(|_| !is_vital);
        let text = first.unwrap_or(&prompt).to_owned();
        news.push(Sentence {
            text,
            is_call: true,
        });
        let rows = shorten(news, area.width, 2);
        frame.lines(area, rows.into_iter().map(Line::from));
    }

    /// What has been played out since the viewer last asked something.
    fn news(&self, frame: &DrawContext) -> Vec<Sentence> {
        let events = self.show().record().events();
        let is_viewers_question = |event: &Event| {
            event.seat == self.viewer() && matches!(event.action, Action::Ask(_) | Action::Double)
        };
        let since = events.iter().rposition(is_viewers_question).unwrap_or(0);
        let sentence = |&event: &Event| {
            Some(Sentence {
                text: numeron::narrate(event, self.session(), frame.language)?,
                is_call: matches!(event.action, Action::Tell(Clue::Call { .. })),
            })
        };
        events[since..].iter().filter_map(sentence).collect()
    }

    /// What the game asks for, or its result. Nothing while there is more to be played out.
    fn prompt(&self, frame: &DrawContext) -> String {
        let (session, language) = (self.session(), frame.language);
        if self.shows_ending() {
            return numeron::result(session, language).unwrap_or_default();
        }
        if self.show().record() != session.record() {
            return String::new();
        }
        let has_tenth = self.controller().prompt() == Prompt::Place && session.length().get() == 10;
        let tenth = has_tenth.then(|| frame.say(NumeronText::TenthPlace));
        sentences(
            [numeron::prompt(session, language)]
                .into_iter()
                .chain(tenth),
        )
    }

    /// An answer to something that the person is doing, or has asked for.
    fn detail(&self, language: Language, contents: &Contents) -> Option<String> {
        if self.controller().is_deserted() {
            return Some(StageText::ClockWaits.say(language));
        }
        let row = self.panes.chosen_row().and_then(|(side, row)| {
            let keeper = self.seats().get(side)?.other();
            let clues = self.show().record().clues_about(keeper);
            numeron::explain_row(
                &clues,
                row,
                self.controller().analysis(keeper).left(),
                language,
            )
        });
        let recall = self
            .call_to_recall()
            .map(|_| StageText::HowToRecall.say(language));
        let row = row.map(|row| sentences([row].into_iter().chain(recall)));
        row.or_else(|| self.panes.explanation(contents, language))
            .or_else(|| self.controller().hinted().and_then(|_| self.hint(language)))
            .or_else(|| self.item_prompt(language))
            .or_else(|| {
                let is_kept = self.controller().prompt() == Prompt::Place
                    && self.controller().entry().is_ahead();
                is_kept.then(|| StageText::PlaceFirst.say(language))
            })
            .or_else(|| self.warning(language))
            .or_else(|| self.hint(language))
    }

    /// Says so if the typed call was answered before or, with the aids on, cannot be the secret.
    fn warning(&self, language: Language) -> Option<String> {
        let (game, is_calling) = (
            self.controller(),
            self.controller().prompt() == Prompt::Call,
        );
        let call = Code::parse(self.typed(), self.session().length())
            .ok()
            .filter(|_| is_calling)?;
        let is_the_hint = matches!(game.hint(), Some(Some(Hint::Attack(it))) if it.call == call);
        if !is_the_hint && game.warns_of(call) {
            let warning = NumeronText::CannotBeRight { call }.say(language);
            return Some(sentences([warning, StageText::AskWhy.say(language)]));
        }
        let clues = self.show().record().clues_about(self.viewer().other());
        let latest = clues
            .iter()
            .rposition(|it| it.question() == Some(Question::Call(call)))?;
        still_holds(&clues, latest).then(|| StageText::CalledBefore { call }.say(language))
    }

    fn hint(&self, language: Language) -> Option<String> {
        let only_name = |item| StageText::HintItem { item }.say(language);
        Some(match self.controller().hint()? {
            None => NumeronText::LookingForHint.say(language),
            // The whole hint would show the new number to the other player.
            Some(Hint::Defence(Intent::Shuffle(_))) if self.is_shared() => only_name(Item::Shuffle),
            Some(Hint::Defence(Intent::Change { .. })) if self.is_shared() => {
                only_name(Item::Change)
            }
            Some(hint) => hint.say(language),
        })
    }

    fn item_prompt(&self, language: Language) -> Option<String> {
        let text = match (self.controller().entry().item()?, self.replacements()) {
            (Item::Target, _) => NumeronText::AskTarget,
            (Item::Shuffle, _) => NumeronText::AskShuffle,
            (_, None) => NumeronText::AskChange,
            (_, Some((_, DigitSet::NONE))) => {
                return Some(Refusal::NoSuchReplacement.say(language));
            }
            (_, Some((place, digits))) => {
                let digits = Vec::from_iter(digits.iter().map(|it| it.to_string())).join(" ");
                NumeronText::AskReplacement { place, digits }
            }
        };
        Some(text.say(language))
    }
}
