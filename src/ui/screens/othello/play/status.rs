//! The heading, and the two lines of status below the board.

use super::{Play, Scene};
use crate::engine::othello::Analysis;
use crate::play::othello::Phase;
use crate::text::othello::coach::CoachText;
use crate::text::othello::{self, Narrator, OthelloText};
use crate::text::shell::ShellText;
use crate::text::{Count, sentences};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::notice::Notice;
use crate::ui::widgets::othello::counts::StateLine;

impl Play {
    fn narrator<'a>(&'a self, look: Look<'a>) -> Narrator<'a> {
        Narrator::new(self.session(), look.settings, look.language)
    }

    pub(super) fn draw_heading(&self, frame: &mut DrawContext) {
        let number = self.session().game().squares().count() + 1;
        let corner = match self.session().outcome() {
            None if self.controller().coach_is_on() => {
                let number = frame.say(OthelloText::MoveNumber { number });
                format!("{} · {number}", frame.say(CoachText::Title))
            }
            None => frame.say(OthelloText::MoveNumber { number }),
            Some(_) => String::new(),
        };
        let narrator = self.narrator(frame.look());
        let level = self
            .session()
            .seating()
            .cpu_opponent()
            .map(|cpu| format!(" · {}", narrator.by_level().name(cpu)));
        frame.heading(&(narrator.title() + &level.unwrap_or_default()), &corner);
    }

    pub(super) fn draw_status(&self, frame: &mut DrawContext) {
        let (look, area, session) = (frame.look(), frame.status_area(), self.session());
        let explained = othello::score_explained(session.position());
        let state = StateLine {
            look,
            news: match &explained {
                Some([discs, _]) => look.say(discs),
                None => self.narrator(look).news(),
            },
            turn: session.position().turn(),
            result: session.outcome().map(|outcome| look.say(outcome)),
        };
        frame.widget(area, state);
        let remote = self.driver.remote();
        let detail = remote
            .and_then(|(connection, game)| connection.notice(game, look.language))
            .or_else(|| self.detail(look))
            .or_else(|| explained.map(|[_, rule]| Notice::Quiet(look.say(rule))));
        frame.detail(detail.map(|it| it.span(look.theme)).unwrap_or_default());
    }

    /// The second line of the status, when there is no notice.
    fn detail(&self, look: Look) -> Option<Notice> {
        let plain = |text: OthelloText| Some(Notice::Plain(look.say(text)));
        let (position, square) = (self.session().position(), self.cursor.square);
        let name = self.narrator(look).name(position.turn());
        if let Scene::Punishment(_) = self.scene {
            return plain(OthelloText::OnlyShowing);
        }
        if let Some(plies) = self.moves.browsing {
            return plain(match self.session().game().up_to(plies).squares().count() {
                0 => OthelloText::BrowsingStart,
                number => OthelloText::Browsing { number },
            });
        }
        let quiet = match (self.controller().phase(), self.values.values()) {
            (Phase::CpuThinking { .. } | Phase::CpuReady { .. } | Phase::Stepping, _) => {
                look.say(ShellText::Thinking { name }) + "…"
            }
            _ if self.controller().is_seeking_hint() => return plain(OthelloText::LookingForHint),
            (_, Some(analysis)) => {
                return Some(Notice::Plain(self.values_explained(look, analysis)));
            }
            (Phase::Paused, _) => return plain(OthelloText::Paused),
            (Phase::Warned, _) => return plain(OthelloText::WarningStands),
            (Phase::RemoteToMove, _) => look.say(ShellText::WaitingFor { name }),
            (Phase::PersonToMove, _) => look.say(match position.flips(square).len() {
                0 => OthelloText::HowToMove,
                flipped => OthelloText::WouldFlip {
                    square,
                    discs: Count::Discs(flipped),
                },
            }),
            (Phase::NotBegun | Phase::Judging { .. } | Phase::Over, _) => return None,
        };
        Some(Notice::Quiet(quiet))
    }

    /// How deep the values go, after the finer value of the move under the cursor.
    fn values_explained(&self, look: Look, analysis: &Analysis) -> String {
        let under_cursor = (analysis.moves.iter()).find(|value| value.square == self.cursor.square);
        let value = under_cursor.map(|value| format!("{} {:+.1} ·", value.square, value.discs));
        let depth = match analysis.moves.iter().all(|value| value.exact) {
            true => OthelloText::ValuesExact,
            false => OthelloText::ValuesAtDepth {
                depth: analysis.depth,
            },
        };
        sentences([value.unwrap_or_default(), look.say(depth)])
    }
}
