//! How a game of Numer0n looks.

use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::LineGauge;

use super::super::layout::Areas;
use super::super::panes::{Contents, HISTORIES};
use super::Play;
use super::stage::TURNING;
use crate::game_core::numeron::Clue;
use crate::game_core::seat::Seat;
use crate::play::numeron::Phase;
use crate::play::numeron::facts;
use crate::session::Player;
use crate::session::numeron::Seating;
use crate::text::Count;
use crate::text::numeron::{self, NumeronText, StageText};
use crate::text::setup::SetupText;
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{below, row};
use crate::ui::framework::room::Room;
use crate::ui::widgets::confetti::Confetti;
use crate::ui::widgets::face::{Character, Mood};
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::numeron::{CallHistory, Card, ItemPanel, ItemRow, PlayerPanel, Tone};

/// With so few seconds left, the clock is red.
const HURRY: u32 = 10;

impl Play {
    pub(super) fn draw_all(&mut self, frame: &mut DrawContext) {
        let (look, contents) = (frame.look(), self.contents(frame.language));
        let [own, other] = Seat::BOTH.map(|seat| self.record().loadout(seat).len());
        let is_duel = self.seats().len() > 1;
        let areas = Areas::new(frame, contents.length, is_duel, own.max(other).into());
        frame.align_status_with(areas.whole);
        self.draw_heading(frame);
        let left = self.seats()[0];
        for (seat, area) in [left, left.other()].into_iter().zip(areas.players) {
            frame.widget(area, self.player_panel(look, seat));
        }
        self.draw_status(frame, &contents);
        if let Phase::PickingItems(_) = self.driver.controller.phase() {
            let title = numeron::prompt(self.session(), frame.language);
            self.loadouts[contents.own_side].draw(frame, areas.whole, &title);
        } else {
            self.draw_stage(frame, &areas);
            self.draw_panes(frame, &areas, &contents);
        }
        if let Some((connection, game)) = self.driver.remote() {
            connection.draw(game, frame);
        }
    }

    fn draw_panes(&mut self, frame: &mut DrawContext, areas: &Areas, contents: &Contents) {
        for (side, caller) in self.seats().into_iter().enumerate() {
            self.draw_history(frame, areas.histories[side], side, caller);
            if side != contents.own_side {
                self.draw_their_items(frame, areas.items[side], caller);
            }
        }
        let controller = &self.driver.controller;
        let (session, viewer) = (controller.session(), controller.viewer());
        let clues = controller.show().record().clues_about(viewer.other());
        let memo = facts::filled_in(&session.memos()[viewer], contents.length, &clues);
        let memo = (!self.shows_ending())
            .then_some((&memo, controller.analysis(viewer.other()).possible()));
        self.panes.draw(frame, areas, contents, memo);
        if self.shows_ending() {
            let audit = (self.driver.remote())
                .map(|(connection, game)| connection.audit(game, frame.language));
            self.ending.draw(frame, areas.memo, session, audit);
        }
    }

    fn draw_their_items(&self, frame: &mut DrawContext, area: Rect, seat: Seat) {
        let panel = ItemPanel {
            look: frame.look(),
            rows: &ItemRow::held_by(seat, self.show().record()),
            is_classic: false,
            is_focused: false,
            is_theirs: true,
        };
        frame.stateful_widget(area, panel, &mut Selection::default());
    }

    /// Draws the turn's clock above the stage, and gives the room that is left.
    fn draw_clock(&self, frame: &mut DrawContext, stage: Rect) -> Rect {
        let Some(whole) = self.record().rules().turn_time() else {
            return stage;
        };
        if let Some(left) = self.controller().time_left() {
            let seconds = left.as_secs_f32().ceil() as u32;
            let style = if seconds <= HURRY {
                frame.theme.bad
            } else {
                frame.theme.accent
            };
            let gauge = LineGauge::default()
                .ratio((f64::from(seconds) / whole.as_secs_f64()).min(1.0))
                .label(Span::styled(
                    format!(" {}", frame.say(SetupText::Seconds { seconds })),
                    style.bold(),
                ))
                .filled_symbol("━")
                .filled_style(style)
                .unfilled_style(frame.theme.border);
            frame.widget(row(stage, 0), gauge);
        }
        below(stage, 1)
    }

    fn draw_heading(&self, frame: &mut DrawContext) {
        let (game, language) = (self.controller(), frame.language);
        let person = self.session().seating().person();
        let mut corner = numeron::progress(self.show().record(), person, language);
        let count = game.analysis(game.viewer().other()).candidates();
        if let Some(count) = count.filter(|_| game.has_aids()).map(Count::Candidates) {
            let count = frame.say(NumeronText::Candidates { count });
            corner = format!("{count} · {corner}");
        }
        frame.heading(&numeron::title(self.session(), language), &corner);
    }

    fn draw_stage(&self, frame: &mut DrawContext, areas: &Areas) {
        let look = frame.look();
        let mut stage = self.stage(look, frame.has_notice());
        if let Some(words) = self.opponents_words(look) {
            stage.note = Some(Span::styled(words, look.theme.info.italic()));
        }
        let area = self.draw_clock(frame, areas.stage);
        frame.widget(area, stage);
        let finale = self.show().finale().filter(|_| self.is_celebrating());
        if let Some(progress) = finale.filter(|&progress| progress >= TURNING) {
            let confetti = Confetti {
                look,
                progress: (progress - TURNING) / (1.0 - TURNING),
            };
            frame.widget(areas.stage, confetti);
        }
    }

    /// What the CPU says, if it has something to say and is allowed to.
    fn opponents_words(&self, look: Look) -> Option<String> {
        let Seating::Cpu { level, person } = self.session().seating() else {
            return None;
        };
        let show = self.show();
        let is_item = show.scene().is_some_and(|scene| scene.item().is_some());
        let is_quiet = !look.settings.opponent_talks
            || show.beat().is_some()
            || self.controller().hinted().is_some()
            || (is_item && !self.shows_ending());
        let words = look.say(numeron::remark(level, show.record(), person).filter(|_| !is_quiet)?);
        let name = self.name(person.other(), look.language);
        Some(look.say(StageText::Says { name, words }))
    }

    fn mood(&self, seat: Seat) -> Mood {
        let show = self.show();
        let scene = show.scene();
        let is_near = |answer| {
            let length = self.session().length();
            facts::is_close(answer, length) || answer.is_hit(length)
        };
        match scene.map(|scene| (scene.actor == seat, scene.action.clue())) {
            _ if self.shows_ending() && self.winner() == Some(seat.other()) => {
                match self.session().seating().player(seat) {
                    Player::Cpu(_) => Mood::Sad,
                    _ => Mood::Calm,
                }
            }
            _ if self.shows_ending() => Mood::Happy,
            Some((true, _)) if show.beat().is_some() => Mood::Thinking,
            _ if self.driver.controller.phase() == Phase::CpuThinking(seat) => Mood::Thinking,
            _ if show.beat().is_some() => Mood::Calm,
            Some((true, Some(Clue::Call { answer, .. }))) if is_near(answer) => Mood::Happy,
            Some((false, Some(Clue::Call { answer, .. }))) if is_near(answer) => Mood::Surprised,
            _ => Mood::Calm,
        }
    }

    fn player_panel<'a>(&self, look: Look<'a>, seat: Seat) -> PlayerPanel<'a> {
        let (session, show) = (self.session(), self.show());
        let rules = self.record().rules();
        let is_solo = session.seating() == Seating::Solo;
        let shown = facts::shown(session.length(), &show.record().clues_about(seat));
        let is_visible = seat == self.viewer() && (!self.is_shared() || self.is_peeking);
        let own = session.secret(seat).filter(|_| is_visible);
        let cards = match (session.record().duel_outcome().zip(show.finale()), own) {
            _ if is_solo && seat == Seat::First => Vec::new(),
            (Some((outcome, _)), Some(_)) => self.revealed(seat, outcome, 1.0),
            (Some((outcome, progress)), None) => self.revealed(seat, outcome, progress),
            (None, Some(own)) => Card::of_code(own, Tone::Plain),
            (None, None) => shown.iter().copied().map(Card::of_shown).collect(),
        };
        let is_exposed = own.is_some() && !self.shows_ending();
        let best = (self.ending.best()).filter(|_| is_solo && seat == Seat::First);
        let note = best.map(|best| Span::styled(look.say(best), look.theme.dim));
        let character = match session.seating().player(seat) {
            Player::Cpu(level) => Character::of_numeron_level(level),
            _ => self.faces[usize::from(seat != self.seats()[0])],
        };
        let is_keeper_only = is_solo && seat == Seat::Second;
        let (phase, step) = (self.controller().phase(), self.record().step());
        let acting = match show.scene().filter(|_| show.record() != session.record()) {
            Some(scene) => Some(scene.actor),
            None => phase.person().or(step.seat()),
        };
        PlayerPanel {
            look,
            name: if is_keeper_only {
                look.say(NumeronText::SecretNumber)
            } else {
                self.name(seat, look.language)
            },
            is_acting: !is_solo && acting == Some(seat),
            score: (rules.best_of).map(|_| (show.record().score()[seat], rules.wins_needed())),
            face: (!is_keeper_only).then(|| (character, self.mood(seat))),
            cards,
            shown: if is_exposed { shown } else { Vec::new() },
            note,
        }
    }

    fn draw_history(&mut self, frame: &mut DrawContext, area: Rect, side: usize, caller: Seat) {
        let (look, record) = (frame.look(), self.show().record());
        let name = self.name(caller, look.language);
        let title = match (self.session().seating(), side) {
            _ if frame.room() == Room::Tiny => NumeronText::Calls,
            (Seating::Solo, _) => NumeronText::Calls,
            (Seating::Cpu { .. } | Seating::Remote { .. }, 0) => NumeronText::YourCalls,
            (Seating::Shared, _) => NumeronText::CallsOf { name },
            _ => NumeronText::TheirCalls { name },
        };
        let clues = record.clues_about(caller.other());
        let (left, is_own) = (
            self.driver.controller.analysis(caller.other()).left(),
            caller == self.viewer(),
        );
        let history = CallHistory {
            pane: HISTORIES[side],
            title: look.say(title),
            is_focused: self.panes.is_on_history(side),
            left,
            lit_rows: if is_own { &self.lit_rows } else { &[] },
            ..CallHistory::new(look, record.rules().length, &clues)
        };
        frame.stateful_widget(area, history, &mut self.panes.histories[side]);
    }
}
