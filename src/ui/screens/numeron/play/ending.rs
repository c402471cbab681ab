//! The result of a game, with a flourish for ONE CALL.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game_core::numeron::Outcome;
use crate::session::NumeronSession;
use crate::text::numeron::{self, NumeronText};
use crate::text::records::DailyText;
use crate::text::shell::ShellText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{centered, row};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::wrap;
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::notice::Notice;

const SPARKLE_TICKS: u16 = 40;

pub struct Ending {
    buttons: Buttons,
    is_one_call: bool,
    sparkle_ticks_left: u16,
}

impl Ending {
    /// `None` while the game goes on.
    pub fn of(session: &NumeronSession, animated: bool) -> Option<Ending> {
        let is_one_call = matches!(session.record().outcome()?, Outcome::Won(seat) if session.record().calls_by(seat) == 1);
        let sparkle_ticks_left = if is_one_call && animated {
            SPARKLE_TICKS
        } else {
            0
        };
        Some(Ending {
            buttons: match session.daily {
                Some(_) => Buttons::new(Command::Copy, DailyText::CopyResult)
                    .and(Command::Review, ShellText::Review)
                    .and(Command::Back, ShellText::Close),
                None => Buttons::after_a_game(),
            },
            is_one_call,
            sparkle_ticks_left,
        })
    }

    pub fn is_sparkling(&self) -> bool {
        self.sparkle_ticks_left > 0
    }

    /// Works the buttons, and lets through only what still makes sense: commands and browsing.
    pub fn translate(&mut self, event: Event) -> Option<Event> {
        match event {
            Event::Tick => self.sparkle_ticks_left = self.sparkle_ticks_left.saturating_sub(1),
            Event::Char(_)
            | Event::Paste(_)
            | Event::Command(Command::NextPane | Command::PreviousPane) => {}
            Event::Click(Target::Pane(Pane::Memo | Pane::Items)) => {}
            other => return self.buttons.translate(other),
        }
        None
    }

    /// `audit` is what became of checking another terminal's answers.
    pub fn draw(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        session: &NumeronSession,
        audit: Option<Notice>,
    ) {
        let inner = frame.panel(area, &frame.say(ShellText::Result), true);
        if self.is_one_call {
            self.draw_sparkles(frame, inner);
        }
        let result = numeron::result(session, frame.settings, frame.language).unwrap_or_default();
        let secret = (session.seating.person()).and_then(|person| session.secret(person.other()));
        let secret = secret.map(|secret| frame.say(NumeronText::SecretWas { secret }));
        let helped = (session.marks.helped).then(|| format!("({})", frame.say(ShellText::Helped)));
        let notes = [
            secret.map(Notice::quiet),
            audit.or(helped.map(Notice::quiet)),
        ];
        let theme = frame.theme;
        let notes = notes.into_iter().flatten().map(|note| note.span(theme));
        let mut lines = Vec::new();
        for text in [Span::styled(result, theme.accent.bold())]
            .into_iter()
            .chain(notes)
        {
            let parts = wrap(&text.content, inner.width.saturating_sub(2)).into_iter();
            lines
                .extend(parts.map(|part| Line::styled(format!(" {part} "), text.style).centered()));
        }
        let place = centered(inner, inner.width, lines.len().max(3) as u16 + 1);
        frame.lines(place, lines);
        self.buttons
            .draw(frame, row(place, place.height.saturating_sub(1)));
    }

    /// Stars that twinkle, and then stay.
    fn draw_sparkles(&self, frame: &mut DrawContext, area: Rect) {
        let theme = frame.theme;
        let stars = [
            ('*', theme.accent),
            ('+', theme.good),
            ('·', theme.info),
            ('✦', theme.accent),
            ('·', theme.bad),
        ];
        for cell in area.positions() {
            // Any scrambling of the position will do.
            let scrambled = ((u32::from(cell.x) * 7919) ^ (u32::from(cell.y) * 104_729))
                .wrapping_mul(2_654_435_761)
                >> 16;
            if scrambled % 9 == 0 {
                let (star, style) = stars[(scrambled / 9 + u32::from(self.sparkle_ticks_left / 2))
                    as usize
                    % stars.len()];
                frame.put(cell.x, cell.y, star, style);
            }
        }
    }
}
