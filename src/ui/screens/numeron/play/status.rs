//! The two lines under a game of Numer0n: what has just happened, and what to do next.

use ratatui::text::{Line, Span};

use super::super::panes::Contents;
use super::Play;
use crate::engine::numeron::Hint;
use crate::game_core::numeron::{Action, Clue, Code, Event, Intent, Item};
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

/// Leaves out the oldest sentences, items before calls, until the rows are good enough.
fn shorten(mut parts: Vec<Sentence>, width: u16, fits: impl Fn(&[String]) -> bool) -> Vec<String> {
    while parts.len() > 1 && !fits(&pack(&parts, width)) {
        let earlier = &parts[..parts.len() - 1];
        parts.remove(earlier.iter().position(|part| !part.is_call).unwrap_or(0));
    }
    pack(&parts, width)
}

impl Play {
    pub(super) fn draw_status(&self, frame: &mut DrawContext, contents: &Contents) {
        let (theme, area, news) = (frame.theme, frame.status_area(), self.news(frame));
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
            let news = shorten(news, area.width, |rows| rows.len() < 2).concat();
            let detail = answer.unwrap_or(Notice::Plain(prompt));
            return frame.status(Span::raw(news), detail.span(theme));
        }
        // Long news takes the second row too, and the prompt shrinks unless the game hangs on it.
        let is_vital = self.shows_ending() || self.controller().show().record().is_last_turn();
        let first_sentence = prompt
            .split_inclusive(['.', '。'])
            .next()
            .unwrap_or_default();
        let least = if is_vital { &prompt } else { first_sentence };
        let has_room = |row: &str, text: &str| columns(row) + columns(text) < area.width;
        let rows = shorten(news, area.width, |rows| match rows {
            [_, last] => has_room(last, least),
            _ => rows.len() < 2,
        });
        let last = rows.get(1).cloned().unwrap_or_default();
        let prompt = [&prompt, first_sentence]
            .into_iter()
            .find(|text| has_room(&last, text));
        let gap = if last.is_empty() { "" } else { " " };
        let second = [
            Span::raw(last + gap),
            Span::styled(prompt.unwrap_or_default(), theme.info),
        ];
        frame.lines(
            area,
            [Line::from(rows[0].as_str()), Line::from_iter(second)],
        );
    }

    /// What has been played out since the viewer last asked something.
    fn news(&self, frame: &DrawContext) -> Vec<Sentence> {
        let events = self.controller().show().record().events();
        let is_viewers_question = |event: &Event| {
            event.seat == self.controller().viewer()
                && matches!(event.action, Action::Ask(_) | Action::Double)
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
        if self.controller().show().record() != session.record() {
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
        let row = self.panes.chosen_row().and_then(|(side, row)| {
            let keeper = self.seats().get(side)?.other();
            let clues = self.controller().show().record().clues_about(keeper);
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
            .or_else(|| Some(self.item_prompt()?.say(language)))
            .or_else(|| {
                let is_kept = self.controller().prompt() == Prompt::Place
                    && self.controller().entry().is_ahead();
                is_kept.then(|| StageText::PlaceFirst.say(language))
            })
            .or_else(|| {
                let warning = NumeronText::CannotBeRight {
                    call: self.hopeless_call()?,
                };
                Some(sentences([
                    warning.say(language),
                    StageText::AskWhy.say(language),
                ]))
            })
            .or_else(|| {
                Some(
                    StageText::CalledBefore {
                        call: self.repeated_call()?,
                    }
                    .say(language),
                )
            })
            .or_else(|| self.hint(language))
    }

    /// The call that has been typed, if its answer is already in the history and still holds.
    fn repeated_call(&self) -> Option<Code> {
        let typed = Code::parse(self.typed(), self.session().length()).ok()?;
        let clues = self
            .controller()
            .show()
            .record()
            .clues_about(self.controller().viewer().other());
        let is_it = |clue: &Clue| matches!(clue, &Clue::Call { call, .. } if call == typed);
        let latest = clues.iter().rposition(is_it)?;
        (self.controller().prompt() == Prompt::Call && still_holds(&clues, latest)).then_some(typed)
    }

    /// The call that has been typed, if the aids can tell that it is not the secret.
    fn hopeless_call(&self) -> Option<Code> {
        let call = Code::parse(self.typed(), self.session().length()).ok()?;
        let is_the_hint = matches!(self.controller().hint(), Some(Some(Hint::Attack(advice))) if advice.call == call);
        let is_calling = self.controller().prompt() == Prompt::Call;
        (is_calling && !is_the_hint && self.controller().warns_of(call)).then_some(call)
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

    fn item_prompt(&self) -> Option<NumeronText> {
        Some(match self.controller().entry().item()? {
            Item::Target => NumeronText::AskTarget,
            Item::Shuffle => NumeronText::AskShuffle,
            _ => self
                .replacements()
                .map_or(NumeronText::AskChange, |(place, digits)| {
                    let digits: Vec<String> =
                        digits.iter().map(|digit| digit.to_string()).collect();
                    match digits.join(" ") {
                        digits if digits.is_empty() => NumeronText::NoSuchReplacement,
                        digits => NumeronText::AskReplacement { place, digits },
                    }
                }),
        })
    }
}
