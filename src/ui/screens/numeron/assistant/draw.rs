//! How the assistant looks.

use ratatui::text::Span;

use super::super::layout::Areas;
use super::super::panes::Contents;
use super::Assistant;
use crate::game_core::numeron::Clue;
use crate::play::numeron::facts;
use crate::text::numeron::{self, NumeronText, StageText};
use crate::text::{Count, Language, Say, sentences};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::notice::Notice;
use crate::ui::widgets::face::{Character, Mood};
use crate::ui::widgets::numeron::{CallHistory, Caption, Card, PlayerPanel, Stage, Tone};

impl Assistant {
    pub(super) fn draw_all(&mut self, frame: &mut DrawContext) {
        let (look, contents) = (frame.look(), self.contents(frame.language));
        let (game, length) = (&self.driver.controller, contents.length);
        let (session, analysis) = (game.session(), game.analysis());
        frame.heading(
            &look.say(NumeronText::AssistantTitle),
            &look.say(Count::Digits(length.digits())),
        );
        let areas = Areas::new(frame, length, false, contents.items.len());
        frame.align_status_with(areas.whole);
        frame.widget(areas.stage, self.stage(look));
        for (area, panel) in areas.players.into_iter().zip(self.panels(look)) {
            frame.widget(area, panel);
        }
        let history = CallHistory {
            is_focused: self.panes.is_on_history(0),
            left: analysis.left(),
            numbers_every_row: true,
            faulty: analysis.contradiction(),
            ..CallHistory::new(look, length, session.clues())
        };
        frame.stateful_widget(areas.histories[0], history, &mut self.panes.histories[0]);
        let memo = facts::filled_in(session.memo(), length, session.clues());
        self.panes
            .draw(frame, &areas, &contents, Some((&memo, analysis.possible())));
        self.draw_status(frame, &contents);
    }

    /// The adviser with the count of candidates, and the hidden number.
    fn panels<'a>(&self, look: Look<'a>) -> [PlayerPanel<'a>; 2] {
        let (session, analysis) = (self.game().session(), self.game().analysis());
        let mood = match (analysis.contradiction(), self.game().advice()) {
            (Some(_), _) => Mood::Surprised,
            (None, None) => Mood::Thinking,
            (None, Some(advice)) if advice.candidates == 1 => Mood::Happy,
            (None, Some(_)) => Mood::Calm,
        };
        let count = analysis.candidates().map(Count::Candidates);
        let count = count.map(|count| look.say(NumeronText::Candidates { count }));
        let shown = facts::shown(session.length(), session.clues()).into_iter();
        [
            PlayerPanel {
                face: Some((Character::Wizard, mood)),
                note: count.map(|count| Span::styled(count, look.theme.info)),
                ..PlayerPanel::new(look, look.say(StageText::Assistant))
            },
            PlayerPanel {
                cards: shown.map(Card::of_shown).collect(),
                ..PlayerPanel::new(look, look.say(NumeronText::TheirNumber))
            },
        ]
    }

    /// What is being entered, or else the call to make.
    fn stage<'a>(&self, look: Look<'a>) -> Stage<'a> {
        let (session, theme, typed) = (self.game().session(), look.theme, &self.typed);
        let length = session.length();
        if let Some(item) = self.kind.0 {
            let cards = Card::of_entry(&typed[..typed.len().min(12)], self.kind.size(length));
            return Stage {
                banner: Some(theme.info),
                caption: Caption::Headline(look.say(item), theme.info),
                ..Stage::new(look, look.say(numeron::about(item).0), cards)
            };
        }
        if !typed.is_empty() || !self.panes.keypad.is_resting() || self.correcting.is_some() {
            let (call, answer) = typed.split_at(typed.len().min(length.digits()));
            let caption = match self.kind.read(typed, length) {
                Ok(Some(Clue::Call { answer, .. })) => Caption::Answer(answer),
                _ if self.is_writing_out() => Caption::Text(typed.clone()),
                _ => Caption::Text(format!("{answer:_<1.1} EAT   _ BITE")),
            };
            let cards = Card::of_entry(call, length.digits());
            return Stage {
                caption,
                ..Stage::new(look, look.say(StageText::YourCall), cards)
            };
        }
        let advice = self.game().advice();
        let (title, tone, caption) = match advice {
            Some(_) if session.is_solved() => (
                StageText::Found,
                Tone::Good,
                Caption::Headline("NUMER0N!".into(), theme.good),
            ),
            Some(_) => (
                StageText::TryThis,
                Tone::Info,
                Caption::Text(look.say(StageText::HowToUseAdvice)),
            ),
            None => (StageText::TryThis, Tone::Back, Caption::Text(String::new())),
        };
        let backs = vec![Card::back(); length.digits()];
        let cards = advice.map_or(backs, |advice| Card::of_code(advice.call, tone));
        Stage {
            caption,
            ..Stage::new(look, look.say(title), cards)
        }
    }

    /// The best call, or the entry that stands in its way.
    fn advice(&self, language: Language) -> Notice {
        let (session, analysis) = (self.game().session(), self.game().analysis());
        let faulty = analysis
            .contradiction()
            .and_then(|index| Some((index, session.clues().get(index)?)));
        match (faulty, self.game().advice()) {
            (Some((index, clue)), _) => {
                let (entry, clue) = (index + 1, clue.say(language));
                Notice::Bad(NumeronText::Contradiction { entry, clue }.say(language))
            }
            _ if session.is_solved() => {
                Notice::Good(numeron::found_in(session.calls()).say(language))
            }
            (None, Some(advice)) => Notice::Plain(advice.say(language)),
            (None, None) => Notice::Quiet(NumeronText::LookingForHint.say(language)),
        }
    }

    fn draw_status(&self, frame: &mut DrawContext, contents: &Contents) {
        let (language, theme, analysis) = (frame.language, frame.theme, self.game().analysis());
        let row = self.chosen_entry().and_then(|index| {
            numeron::explain_row(
                self.game().session().clues(),
                index,
                analysis.left(),
                language,
            )
        });
        let detail = self
            .panes
            .explanation(contents, language)
            .map(Notice::Plain);
        let prompt = frame.say(self.kind.prompt(&self.typed, contents.length));
        let (news, detail) = match (row, detail) {
            (Some(row), _) => (row, Notice::Plain(frame.say(NumeronText::HowToCorrect))),
            (None, None) if !frame.has_notice() && !self.can_cancel() && self.typed.is_empty() => {
                let mut advice = self.advice(language).span(theme);
                let how = analysis
                    .contradiction()
                    .map(|_| frame.say(NumeronText::ChooseToCorrect));
                advice.content = sentences([advice.content.into()].into_iter().chain(how)).into();
                return frame.status(advice, Span::default());
            }
            (None, detail) => {
                let entry = self.correcting.map(|index| index + 1);
                let news = entry.map(|entry| frame.say(NumeronText::Correcting { entry }));
                (
                    news.unwrap_or_default(),
                    detail.unwrap_or(Notice::Plain(prompt)),
                )
            }
        };
        frame.status(Span::raw(news), detail.span(theme));
    }
}
