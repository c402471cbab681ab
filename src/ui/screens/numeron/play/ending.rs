//! The end of a game: its result, the player's standing, and what to do next.

use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::game_core::numeron::Outcome;
use crate::game_core::seat::Seat;
use crate::learn::path::{GameKind, Step};
use crate::records::Tally;
use crate::session::NumeronSession;
use crate::session::RecordFlags;
use crate::session::numeron::Seating;
use crate::text::numeron::{self, NumeronText, StageText};
use crate::text::records::DailyText;
use crate::text::shell::ShellText;
use crate::text::{Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::centered;
use crate::ui::framework::job::Later;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::notice::Notice;
use crate::ui::framework::text_layout::wrap;
use crate::ui::widgets::numeron::Key;

#[derive(Default)]
pub struct Ending {
    pub is_on_path: bool,
    /// Only one duel against the CPU, or a solo game of one's own, leads along the path.
    pub next: Option<Step>,
    /// The fewest calls of an unaided solo game of this length, before this one.
    best: Later<Option<Option<usize>>>,
    /// The days in a row on which the daily game was solved, with this one.
    streak: Later<usize>,
    /// The results between two named players at one keyboard, with this one.
    rivalry: Later<Tally>,
}

impl Ending {
    pub fn days_in_a_row(&self) -> usize {
        self.streak.get().map_or(0, |&days| days)
    }

    /// Reads what a game has to beat or, once it is over, what it has changed.
    pub fn look_up(&mut self, session: &NumeronSession, context: &mut Context) {
        if session.record().outcome().is_some() {
            return self.finish(session, context);
        }
        (self.streak, self.rivalry, self.next) = Default::default();
        if session.seating() == Seating::Solo {
            let rule = session.record().rules().into();
            // No date matters here, and with no records to read nothing is claimed.
            self.best = context.load(move |worker| {
                let (records, _) = worker.store().records(Date::ZERO, &worker.stop).ok()?;
                Some(records.unaided.solo.get(&rule).and_then(|solo| solo.best()))
            });
        }
    }

    fn finish(&mut self, session: &NumeronSession, context: &mut Context) {
        let leads_on = matches!(session.seating(), Seating::Solo | Seating::Cpu { .. })
            && session.daily().is_none()
            && session.record().rules().best_of.is_none();
        let progress = &context.preferences.progress;
        self.next = leads_on.then(|| progress.next_step(GameKind::Numeron));
        if session.seating() == Seating::Shared {
            let people = session.people().clone();
            self.rivalry = context.load(move |worker| worker.store().rivalry(&people).numeron);
        }
        if let Some(date) = session.daily().filter(|_| !session.marks().seeded) {
            self.streak = context.load(move |worker| {
                worker
                    .store()
                    .daily(date)
                    .map_or(0, |daily| daily.record.streak.current)
            });
        }
    }

    /// The best before this game, once it is known.
    fn best_before(&self) -> Option<Option<usize>> {
        *self.best.get()?
    }

    pub fn is_new_record(&self, session: &NumeronSession) -> bool {
        let calls = session.record().calls_by(Seat::First);
        session.marks() == RecordFlags::default()
            && session.record().outcome() == Some(Outcome::Won(Seat::First))
            && (self.best_before()).is_some_and(|best| best.is_none_or(|best| calls < best))
    }

    /// The record to beat, if there is one.
    pub fn best(&self) -> Option<StageText> {
        Some(match self.best_before()?? {
            1 => StageText::BestIsOne,
            calls => StageText::Best { calls },
        })
    }

    pub fn keys(&self, session: &NumeronSession, language: Language) -> Vec<Key> {
        let key = |command, label: &dyn Say| Key::Command(command, label.say(language));
        let again = match (
            session.daily(),
            session.record().outcome(),
            session.seating(),
        ) {
            (Some(_), ..) => key(Command::Copy, &DailyText::CopyResult),
            (_, None, _) => key(Command::NextStep, &NumeronText::NextDuel),
            (.., Seating::Solo) => key(Command::Rematch, &ShellText::PlayAgain),
            _ => key(Command::Rematch, &ShellText::Rematch),
        };
        let next = self.next.as_ref().map(|step| step.say(language));
        let next = next.map(|step| key(Command::NextStep, &format!("{step} →")));
        let leave = session
            .daily()
            .map_or(ShellText::Menu, |_| ShellText::Close);
        let rest = [
            key(Command::Review, &ShellText::Review),
            key(Command::Back, &leave),
        ];
        // The natural next step comes first: on the path its next step, and else another game.
        let onward = match (self.is_on_path, next) {
            (true, Some(next)) => vec![next],
            (_, next) => [again].into_iter().chain(next).collect(),
        };
        onward.into_iter().chain(rest).take(3).collect()
    }

    /// What the result means. `audit` is what became of checking another terminal's answers.
    pub fn draw(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        session: &NumeronSession,
        audit: Option<Notice>,
    ) {
        let (theme, language) = (frame.theme, frame.language);
        let secret = (session.seating().person()).and_then(|person| session.secret(person.other()));
        let streak = self.streak.get().filter(|&&days| days > 0);
        let helped = session
            .marks()
            .helped
            .then(|| format!("({})", frame.say(ShellText::Helped)));
        let tally = self.rivalry.get();
        let score = tally
            .filter(|&&tally| tally != Tally::default())
            .map(|tally| {
                let [first, second] =
                    Seat::BOTH.map(|seat| numeron::player_name(session, seat, language));
                format!("{first} {} - {} {second}", tally.won, tally.lost)
            });
        let notes = [
            audit,
            numeron::score(session, language)
                .or(score)
                .map(Notice::Plain),
            secret.map(|secret| Notice::Quiet(frame.say(NumeronText::SecretWas { secret }))),
            streak.map(|&days| Notice::Good(frame.say(numeron::streak(days)))),
            helped.map(Notice::Quiet),
        ];
        let mut lines = Vec::new();
        for text in notes.into_iter().flatten().map(|note| note.span(theme)) {
            lines.extend((area.height >= 12 && !lines.is_empty()).then(Line::default));
            let parts = wrap(&text.content, area.width).into_iter();
            lines.extend(parts.map(|part| Line::styled(part, text.style).centered()));
        }
        frame.lines(centered(area, area.width, lines.len() as u16), lines);
    }
}
