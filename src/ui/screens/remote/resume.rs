//! Continue, for a game between two terminals. Where both sides share a home folder and neither is
//! running, it asks which the person was, or it might show them their friend's secret.

use super::picture;
use crate::session::RemoteSession;
use crate::store::games::Slot;
use crate::store::listing::RemoteSave;
use crate::text::remote::{RemoteText, side};
use crate::text::shell::ShellText;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::geometry::{below, centered, inset};
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::room::Room;
use crate::ui::widgets::face::Mood;
use crate::ui::widgets::list::Selection;

pub struct Resume {
    /// The host's comes first.
    sides: Vec<RemoteSave>,
    search: Running,
    list: Selection,
}

impl Resume {
    pub fn new(session: RemoteSession, slot: Slot) -> Resume {
        Resume {
            sides: vec![(session, slot)],
            search: Running::default(),
            list: Selection::choosing(0),
        }
    }

    fn take_counterpart(&mut self, other: Option<RemoteSave>, context: &mut Context) {
        let Some(other) = other else {
            return self.open(0, context);
        };
        self.sides.push(other);
        self.sides
            .sort_by_key(|(side, _)| !side.contact.role.is_host());
    }

    fn open(&self, index: usize, context: &mut Context) {
        if let Some((session, slot)) = self.sides.get(index).cloned() {
            context.replace(super::resume(session, slot));
        }
    }
}

impl Screen for Resume {
    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Command(Command::Back) => context.close(),
            Event::Shown if self.sides.len() == 1 => {
                let own = self.sides[0].0.clone();
                self.search = context.start(
                    move |worker| worker.reply(worker.store().free_counterpart(&own)),
                    Resume::take_counterpart,
                );
            }
            _ if self.sides.len() == 1 => {}
            _ => {
                if let Some(row) = self.list.pick(&event, Pane::Main, 2) {
                    self.open(row, context)
                }
            }
        }
    }

    fn least_room(&self) -> Room {
        Room::Tiny
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(ShellText::Continue), "");
        if self.sides.len() > 1 {
            let area = picture::draw(frame, Mood::Calm, "", 8);
            frame.centered_paragraph(area, &frame.say(RemoteText::WhichSeat), frame.theme.info);
            let pane = centered(below(area, 2), 30, 6);
            let inner = inset(frame.pane(pane, Pane::Main, "", false), 2);
            let line = |frame: &DrawContext, row: usize| {
                format!(" {}  {}", row + 1, frame.say(side(row == 0))).into()
            };
            let list = self.list.list(frame.look(), Pane::Main, 2, line);
            frame.widget(below(inner, 1), list);
        }
    }
}
