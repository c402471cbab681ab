//! The assistant for a game played with cards: clues go in, candidates and the best call come out.

mod entry;

use ratatui::layout::{Constraint, Layout};
use ratatui::text::Span;

use super::deduction::Deduction;
use super::desk::{Contents, Desk, Request};
use super::history::{self, History};
use super::items::ItemRow;
use super::keypad::Keypad;
use super::layout::Areas;
use super::{Review, number};
use crate::game_core::numeron::{Format, Item, Refusal};
use crate::notation::numeron::parse_clue;
use crate::session::{AssistantSession, Session};
use crate::store::games::Slot;
use crate::text::keys::KeyLabel;
use crate::text::numeron::{self, NumeronText};
use crate::text::rules::RulesText;
use crate::text::{Count, Language, Say, sentences};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::geometry::inset;
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::dialog::{Popup, Routed};
use crate::ui::widgets::notice::Notice;
use entry::Kind;

pub struct Assistant {
    session: AssistantSession,
    slot: Slot,
    desk: Desk,
    kind: Kind,
    /// The entry that the next clue replaces.
    correcting: Option<usize>,
    deduction: Deduction,
    popup: Popup,
    notice: Option<Notice>,
}

impl Assistant {
    pub fn new(session: AssistantSession, slot: Slot) -> Assistant {
        let (desk, kind, deduction) = Default::default();
        Assistant {
            session,
            slot,
            desk,
            kind,
            correcting: None,
            deduction,
            popup: Popup::None,
            notice: None,
        }
    }

    fn contents(&self) -> Contents {
        let length = self.session.length();
        let row = |item: Item| {
            ItemRow::Item(
                item,
                if item.is_pointless(length) {
                    Err(Refusal::Pointless(item))
                } else {
                    Ok(())
                },
            )
        };
        Contents {
            length,
            histories: vec![self.session.clues().len()],
            items: Item::ALL.map(row).into(),
        }
    }

    fn chosen_entry(&self) -> Option<usize> {
        self.desk.chosen_row().map(|(_, row)| row)
    }

    fn begin(&mut self, kind: Kind, correcting: Option<usize>) {
        (self.kind, self.correcting) = (kind, correcting);
        self.desk.reset(Pane::Calls);
    }

    fn save(&self, context: &mut Context) {
        context.save(&self.slot, Session::Assistant(self.session.clone()));
    }

    fn submit(&mut self, context: &mut Context) {
        if let Some((index, clue)) = self
            .chosen_entry()
            .and_then(|index| Some((index, self.session.clues().get(index)?)))
        {
            return self.begin(Kind(clue.item()), Some(index));
        }
        let (typed, length) = (&self.desk.typed, self.session.length());
        // The command line's form, such as 012=1-2, works here too.
        let read = parse_clue(typed, length)
            .map(Some)
            .or_else(|_| self.kind.read(typed, length));
        let index = self.correcting.unwrap_or(self.session.clues().len());
        match read.and_then(|clue| clue.map(|clue| self.session.enter(index, clue)).transpose()) {
            Ok(Some(())) => {
                self.begin(Kind::default(), None);
                self.save(context);
            }
            Ok(None) => {}
            Err(refusal) => {
                self.desk.typed.clear();
                self.notice = Some(Notice::bad(context.say(refusal)));
            }
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        match (command, self.chosen_entry()) {
            (Command::Back, _) if self.kind.0.is_some() || self.correcting.is_some() => {
                self.begin(Kind::default(), None)
            }
            (Command::Back, _) if !self.desk.step_back() => context.close(),
            (Command::Delete, Some(index)) => {
                self.session.remove(index);
                self.begin(Kind::default(), None);
                self.save(context);
            }
            (Command::Hint, _) => {
                if let Some(advice) = self.deduction.hint().map(|advice| advice.call.to_string()) {
                    self.begin(Kind::default(), None);
                    self.desk.typed = advice;
                }
            }
            (Command::Candidates, _) => {
                self.popup = self
                    .deduction
                    .listing(self.session.length(), context.language())
                    .unwrap_or_default()
            }
            (Command::Review, _) => context.open(Box::new(Review::of_notes(&self.session))),
            (Command::Rematch, _) => {
                *self = Assistant::new(
                    AssistantSession::new(self.session.length()),
                    Slot::default(),
                )
            }
            _ => {}
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match self.desk.update(event, &self.contents()) {
            Some(Request::Submit) => self.submit(context),
            Some(Request::Use(ItemRow::Item(item, Ok(())))) => {
                self.begin(Kind(Some(item)), self.correcting)
            }
            Some(Request::Use(ItemRow::Item(_, Err(refusal)))) => {
                self.notice = Some(Notice::bad(context.say(refusal)))
            }
            Some(Request::Mark(place, digit)) => {
                self.session.memo.cycle(place, digit);
                self.save(context);
            }
            Some(Request::Other(Event::Command(command))) => self.command(command, context),
            _ => {}
        }
    }

    /// The best call, or the entry that stands in its way.
    fn advice(&self, language: Language) -> Notice {
        let clues = self.session.clues();
        match self
            .deduction
            .contradiction()
            .and_then(|index| Some((index, clues.get(index)?)))
        {
            Some((index, clue)) => Notice::bad(
                NumeronText::Contradiction {
                    entry: index + 1,
                    clue: clue.say(language),
                }
                .say(language),
            ),
            None if self.session.is_solved() => Notice::plain(
                numeron::found_in(clues.iter().filter(|clue| clue.item().is_none()).count())
                    .say(language),
            ),
            None => Notice::plain(self.deduction.hint_text(language)),
        }
    }

    fn draw_status(&self, frame: &mut DrawContext, contents: &Contents) {
        let language = frame.language;
        let row = self.chosen_entry().and_then(|index| {
            history::explain(self.session.clues(), index, self.deduction.left(), language)
        });
        let correcting = self
            .correcting
            .map(|index| frame.say(NumeronText::Correcting { entry: index + 1 }));
        let (news, prompt) = match row {
            Some(row) => (row, frame.say(NumeronText::HowToCorrect)),
            None => {
                let advice = self
                    .deduction
                    .contradiction()
                    .map(|_| frame.say(NumeronText::ChooseToCorrect));
                (
                    sentences(correcting.or(advice)),
                    frame.say(self.kind.prompt(&self.desk.typed, contents.length)),
                )
            }
        };
        let detail = self.notice.clone().unwrap_or_else(|| {
            Notice::plain(self.desk.explanation(contents, language).unwrap_or(prompt))
        });
        frame.status(Span::raw(news), detail.span(frame.theme));
    }
}

impl Screen for Assistant {
    fn update(&mut self, event: Event, context: &mut Context) {
        if event.is_deliberate() {
            self.notice = None;
        }
        if let Routed::Passed(event) = self.popup.route(event) {
            self.handle(event, context);
        }
        self.deduction
            .follow(self.session.length(), self.session.clues(), true, context);
        self.deduction.ask_for_hint(self.session.length(), context);
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (contents, clues, theme) = (self.contents(), self.session.clues(), frame.theme);
        let length = contents.length;
        frame.heading(
            &frame.say(NumeronText::AssistantTitle),
            &frame.say(Count::Digits(length.digits())),
        );
        let areas = Areas::new(frame, Format::Solo, length, contents.items.len());
        let mut cards = number::face_down(length, clues, theme);
        number::overlay(
            &mut cards,
            if self.kind.0.is_none() {
                &self.desk.typed
            } else {
                ""
            },
            theme,
        );
        number::draw(
            frame,
            areas.numbers[0],
            areas.card_size,
            &frame.say(NumeronText::TheirNumber),
            &cards,
        );

        let [upper, lower] = Layout::vertical([Constraint::Fill(1), Constraint::Length(6)])
            .areas(areas.histories[0]);
        let (title, left, faulty) = (
            frame.say(NumeronText::Calls),
            self.deduction.left(),
            self.deduction.contradiction(),
        );
        let history = History {
            pane: Pane::Calls,
            title,
            length,
            clues,
            left,
            numbers_every_row: true,
            faulty,
        };
        history.draw(
            frame,
            upper,
            &self.desk.histories[0],
            self.desk.focus() == Pane::Calls,
        );
        let count = self.deduction.candidates(length).map(|count| {
            frame.say(NumeronText::Candidates {
                count: Count::Candidates(count),
            })
        });
        let inner = frame.panel(lower, &count.unwrap_or_default(), false);
        let advice = self.advice(frame.language).span(theme);
        frame.paragraph(inset(inner, 1), &advice.content, advice.style);

        self.desk.draw_tools(
            frame,
            &areas,
            &contents,
            &self.session.memo,
            self.deduction.possible(),
        );
        let typed = &self.desk.typed;
        let extra = (self.kind.0.is_some() || self.correcting.is_some())
            .then_some((Command::Back, NumeronText::CancelKey));
        Keypad {
            typed,
            wanted: self.kind.size(length),
            keys: self.kind.keys(typed),
            submit: NumeronText::OkKey,
            extra,
        }
        .draw(frame, areas.keypad);
        self.draw_status(frame, &contents);
        self.popup.draw(frame);
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        self.popup.commands().unwrap_or_else(|| match self.kind.0 {
            // The letters H and L are part of some items' answers.
            Some(_) => vec![Confirm, Back],
            None => vec![
                Digits, Confirm, Arrows, Items, Memo, Hint, Candidates, Delete, NextPane, Review,
                Rematch, Back,
            ],
        })
    }

    fn confirm_label(&self) -> KeyLabel {
        self.desk.confirm_label(KeyLabel::Confirm)
    }

    fn rules(&self, language: Language) -> String {
        RulesText::Assistant.say(language)
    }
}
