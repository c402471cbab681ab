//! Continue, for a game between two terminals. Where both sides share a home folder and neither is
//! running, it asks which the person was, or it might show them their friend's secret.

use super::picture;
use crate::session::RemoteSession;
use crate::store::games::Slot;
use crate::store::listing::RemoteSave;
use crate::store::players::Player;
use crate::text::remote::{RemoteText, side};
use crate::text::shell::ShellText;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{below, centered, inset};
use crate::ui::framework::job::Task;
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::face::Mood;
use crate::ui::widgets::list::Selection;

pub struct Resume {
    /// The host's comes first.
    sides: Vec<RemoteSave>,
    search: Task<Option<RemoteSave>>,
    list: Selection,
    player: Player,
}

impl Resume {
    pub fn new(session: RemoteSession, slot: Slot, context: &mut Context) -> Resume {
        let own = session.clone();
        let search =
            context.think(move |worker| worker.reply(worker.store().free_counterpart(&own)));
        Resume {
            sides: vec![(session, slot)],
            search,
            player: context.preferences.player(),
            list: Selection::choosing(0),
        }
    }

    fn open(&self, index: usize, context: &mut Context) {
        if let Some((session, slot)) = self.sides.get(index).cloned() {
            context.replace(super::resume(session, slot));
        }
    }
}

impl Screen for Resume {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.list.update(&event, Pane::Main, self.sides.len());
        let found = self.search.replies().next();
        match (event, found) {
            (Event::Command(Command::Back), _) => context.close(),
            (_, Some(None)) => self.open(0, context),
            (_, Some(Some(other))) => {
                self.sides.push(other);
                self.sides
                    .sort_by_key(|(side, _)| !side.contact.role.is_host());
            }
            (Event::Command(Command::Confirm) | Event::Click(Target::Row(..)), _)
                if self.sides.len() > 1 =>
            {
                self.open(self.list.chosen.unwrap_or(0), context)
            }
            (Event::Char(key @ ('1' | '2')), _) if self.sides.len() > 1 => {
                self.open(usize::from(key == '2'), context)
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(ShellText::Continue), "");
        if self.sides.len() > 1 {
            let area = picture::draw(frame, &self.player, Mood::Calm, "", 8);
            frame.centered_paragraph(area, &frame.say(RemoteText::WhichSeat), frame.theme.info);
            let pane = centered(below(area, 2), 30, 6);
            let inner = inset(frame.pane(pane, Pane::Main, "", false), 2);
            (self.list).draw(frame, below(inner, 1), Pane::Main, 2, |frame, row| {
                format!(" {}  {}", row + 1, frame.say(side(row == 0))).into()
            });
        }
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Confirm, Command::Back]
    }
}
