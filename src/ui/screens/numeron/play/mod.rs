//! A game of Numer0n being played, alone or as a duel.

mod commands;
mod draw;
mod ending;
mod entry;
mod loadout;
mod remote;
mod status;

use super::deduction::Deduction;
use super::desk::{Contents, Desk, HISTORIES, Request};
use super::items::ItemRow;
use crate::game_core::numeron::{Format, Intent, Item, Refusal, Step};
use crate::game_core::seat::{PerSeat, Seat};
use crate::session::numeron::{Due, Seating};
use crate::session::{NumeronSession, Session};
use crate::store::games::Slot;
use crate::text::keys::KeyLabel;
use crate::text::numeron::NumeronText;
use crate::text::rules::RulesText;
use crate::text::shell::ShellText;
use crate::text::{Count, Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::job::Pending;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::remote::Line;
use crate::ui::widgets::dialog::{Popup, Routed};
use crate::ui::widgets::notice::Notice;
use ending::Ending;
use entry::{Entered, Entry};
use loadout::Loadout;

/// How many ticks the CPU waits before it attacks, so that the person sees their own answer first.
const PAUSE: u32 = 10;

/// A decision that the CPU is working out.
struct Thinking {
    intent: Pending<Intent>,
    ticks_to_wait: u32,
}

pub struct Play {
    session: NumeronSession,
    slot: Slot,
    /// The other terminal, if the game has one. It then does the saving.
    line: Option<Line>,
    desk: Desk,
    /// An item that is waiting for its digits.
    item_entry: Option<Entry>,
    loadout: Option<Loadout>,
    ending: Option<Ending>,
    popup: Popup,
    notice: Option<Notice>,
    thinking: Option<Thinking>,
    /// What follows about each seat's number.
    deductions: PerSeat<Deduction>,
    /// `None` until the screen is first shown.
    aids_are_on: Option<bool>,
    shows_hint: bool,
    is_peeking: bool,
}

impl Play {
    pub fn new(session: NumeronSession, slot: Slot) -> Play {
        Play {
            session,
            slot,
            line: None,
            desk: Desk::default(),
            item_entry: None,
            loadout: None,
            ending: None,
            popup: Popup::None,
            notice: None,
            thinking: None,
            deductions: PerSeat::default(),
            aids_are_on: None,
            shows_hint: false,
            is_peeking: false,
        }
    }

    /// The seats whose attacks the histories list, from the left.
    fn attackers(&self) -> Vec<Seat> {
        let left = self.session.seating.person().unwrap_or(Seat::First);
        if self.session.seating.format() == Format::Duel {
            vec![left, left.other()]
        } else {
            vec![left]
        }
    }

    /// Whose memo, items and hints are on the screen: at a shared keyboard, whoever is to act.
    fn viewer(&self) -> Seat {
        match self.session.due() {
            Due::Secret(seat) | Due::Person(seat) => seat,
            _ => self.attackers()[0],
        }
    }

    fn is_shared(&self) -> bool {
        self.session.seating == Seating::Shared
    }

    fn has_aids(&self) -> bool {
        self.aids_are_on == Some(true)
    }

    fn entry(&self) -> Option<Entry> {
        self.item_entry.or(Entry::due(&self.session))
    }

    fn is_defending(&self) -> bool {
        matches!(
            (self.session.due(), self.session.record().step()),
            (Due::Person(_), Step::Defend(_))
        )
    }

    fn contents(&self) -> Contents {
        let (record, viewer) = (self.session.record(), self.viewer());
        let items = record
            .loadout(viewer)
            .iter()
            .map(|item| ItemRow::Item(item, record.check_item(viewer, item)));
        // In the defence step only what can be chosen is listed, so the pane need not grow.
        let items = match self.is_defending() {
            true => [ItemRow::EndTurn]
                .into_iter()
                .chain(
                    items.filter(|row| matches!(row, ItemRow::Item(item, _) if item.is_defence())),
                )
                .collect(),
            false => items.collect(),
        };
        let histories = self
            .attackers()
            .into_iter()
            .map(|seat| record.clues_about(seat.other()).len())
            .collect();
        Contents {
            length: self.session.length(),
            histories,
            items,
        }
    }

    fn save(&mut self, context: &mut Context) {
        let (marks, memo) = (self.session.marks, &self.session.memos[self.viewer()]);
        match &mut self.line {
            Some(line) => line.note(
                |notes| (notes.marks, notes.memo) = (marks, memo.clone()),
                context,
            ),
            None => context.save(&self.slot, Session::Numeron(self.session.clone())),
        }
    }

    /// Empties the entry, and gives the keys to the viewer's history.
    fn clear_desk(&mut self) {
        self.desk
            .reset(HISTORIES[usize::from(self.viewer() != self.attackers()[0])]);
    }

    /// Sets the screen up for the step that the game has reached.
    fn begin_step(&mut self, context: &Context) {
        let is_picking = matches!(
            (self.session.due(), self.session.record().step()),
            (Due::Person(_), Step::Pick(_))
        );
        self.loadout = is_picking.then(|| Loadout::new(self.session.record().rules()));
        self.ending = Ending::of(&self.session, context.preferences.settings.animation);
        (self.item_entry, self.thinking, self.shows_hint) = (None, None, false);
        if self.is_defending() {
            self.desk.focus_on(Pane::Items);
        }
    }

    /// Takes in the result of something that a person here tried to do.
    fn conclude(&mut self, result: Result<(), Refusal>, context: &mut Context) {
        let was_masked = self.is_shared() && self.entry().is_some_and(Entry::is_private);
        self.clear_desk();
        let Err(refusal) = result else {
            self.begin_step(context);
            return self.save(context);
        };
        self.notice = Some(Notice::bad(match refusal {
            // The usual reason would quote a digit.
            Refusal::Malformed(_) if was_masked && self.entry() != Some(Entry::Change) => {
                let reason = context.say(NumeronText::MalformedSecret {
                    digits: Count::Digits(self.session.length().digits()),
                });
                context.say(NumeronText::Again { reason })
            }
            _ => context.say(refusal),
        }));
        if self.is_defending() && self.item_entry.is_none() {
            self.desk.focus_on(Pane::Items);
        }
    }

    fn act(&mut self, intent: Intent, context: &mut Context) {
        let result = self.session.table.act(self.viewer(), intent);
        let result = result.and_then(|()| self.send(|remote| remote.act(intent), context));
        self.conclude(result, context);
    }

    fn submit(&mut self, context: &mut Context) {
        let Some(entry) = self.entry() else {
            return match self.is_defending() {
                true => self.act(Intent::Skip, context),
                false => self.notice = Some(Notice::plain(context.say(Refusal::OutOfTurn))),
            };
        };
        match entry.read(&self.desk.typed, self.session.length()) {
            Ok(Entered::Intent(intent)) => self.act(intent, context),
            Ok(Entered::Secret(secret)) => {
                let result = self.session.table.keep_secret(self.viewer(), secret);
                let result =
                    result.and_then(|()| self.send(|remote| remote.keep_secret(secret), context));
                self.conclude(result, context);
            }
            Err(refusal) => self.conclude(Err(refusal), context),
        }
    }

    fn use_item(&mut self, item: Item, context: &mut Context) {
        let usable = match self.session.due() {
            Due::Secret(_) => Err(Refusal::NotNow),
            Due::Remote => Err(Refusal::OutOfTurn),
            _ => self.session.record().check_item(self.viewer(), item),
        };
        match (usable, Entry::for_item(item)) {
            (Err(refusal), _) => self.notice = Some(Notice::bad(context.say(refusal))),
            (Ok(()), Ok(intent)) => self.act(intent, context),
            (Ok(()), Err(entry)) => {
                self.clear_desk();
                self.item_entry = Some(entry);
            }
        }
    }

    fn open(&mut self, context: &Context) {
        self.aids_are_on = Some(context.preferences.settings.deduction && self.allows_help());
        self.session.marks.helped |= self.has_aids() && self.session.record().outcome().is_none();
        self.clear_desk();
        self.begin_step(context);
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Some(loadout) = &mut self.loadout {
            match (loadout.update(&event), event) {
                (Some(picked), _) => self.act(Intent::Pick(picked), context),
                (None, Event::Command(Command::Back)) => context.close(),
                _ => {}
            }
            return;
        }
        let event = match &mut self.ending {
            Some(ending) => ending.translate(event),
            None => Some(event),
        };
        match event.and_then(|event| self.desk.update(event, &self.contents())) {
            Some(Request::Submit) => self.submit(context),
            Some(Request::Use(ItemRow::EndTurn)) => self.act(Intent::Skip, context),
            Some(Request::Use(ItemRow::Item(item, _))) => self.use_item(item, context),
            Some(Request::Mark(place, digit)) => {
                let viewer = self.viewer();
                self.session.memos[viewer].cycle(place, digit);
                self.save(context);
            }
            Some(Request::Other(Event::Command(command))) => self.command(command, context),
            Some(Request::Other(Event::Tick)) => {
                self.thinking.iter_mut().for_each(|thinking| {
                    thinking.ticks_to_wait = thinking.ticks_to_wait.saturating_sub(1)
                });
            }
            _ => {}
        }
    }

    /// Starts whatever work the state of the game calls for, and takes in what is finished.
    fn carry_on(&mut self, context: &mut Context) {
        if let (Some(thinking), Due::Cpu(seat)) = (&mut self.thinking, self.session.due()) {
            thinking.intent.poll();
            if let Some(&intent) = thinking
                .intent
                .value()
                .filter(|_| thinking.ticks_to_wait == 0)
            {
                match self.session.table.act(seat, intent) {
                    Ok(()) => self.after_the_opponent(context),
                    Err(refusal) => context.warn(ShellText::WorkFailed {
                        cause: refusal.to_string(),
                    }),
                }
            }
        }
        if let (None, Some(turn)) = (&self.thinking, self.session.cpu_turn()) {
            let ticks_to_wait = if matches!(self.session.record().step(), Step::Attack(_)) {
                PAUSE
            } else {
                0
            };
            let task = context.think(move |worker| worker.reply(turn.decide(&worker.stop)));
            self.thinking = Some(Thinking {
                intent: task.into(),
                ticks_to_wait,
            });
        }
        for (side, attacker) in self.attackers().into_iter().enumerate() {
            let wanted = self.has_aids()
                || self.ending.is_some()
                || (self.desk.histories[side].chosen.is_some() && self.allows_help());
            let clues = self.session.record().clues_about(attacker.other());
            self.deductions[attacker.other()].follow(
                self.session.length(),
                &clues,
                wanted,
                context,
            );
        }
    }

    /// The person may have typed their next call meanwhile, and keeps it.
    fn after_the_opponent(&mut self, context: &mut Context) {
        if self.entry().is_some_and(|entry| entry != Entry::Call) {
            self.desk.typed.clear();
        }
        self.notice = None;
        self.begin_step(context);
        self.save(context);
    }
}

impl Screen for Play {
    fn update(&mut self, event: Event, context: &mut Context) {
        if self.aids_are_on.is_none() {
            self.open(context);
        }
        if event.is_deliberate() {
            // A peek lasts until the next key, so it cannot be left on for the other player.
            self.is_peeking = event == Event::Command(Command::Peek) && !self.is_peeking;
            self.notice = None;
        }
        match self
            .listen(event, context)
            .map(|event| self.popup.route(event))
        {
            Some(Routed::Passed(event)) => self.handle(event, context),
            Some(Routed::Confirmed) => self.act(Intent::Resign, context),
            Some(Routed::Taken) | None => {}
        }
        self.carry_on(context);
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        self.draw_all(frame);
    }

    fn commands(&self) -> Vec<Command> {
        self.offered()
    }

    fn confirm_label(&self) -> KeyLabel {
        let is_calling = self.entry() == Some(Entry::Call) && self.popup.commands().is_none();
        self.desk.confirm_label(if is_calling {
            KeyLabel::Call
        } else {
            KeyLabel::Confirm
        })
    }

    fn rules(&self, language: Language) -> String {
        RulesText::Numeron.say(language)
    }

    fn is_ticking(&self) -> bool {
        self.thinking
            .as_ref()
            .is_some_and(|thinking| thinking.ticks_to_wait > 0)
            || self.ending.as_ref().is_some_and(Ending::is_sparkling)
    }
}
