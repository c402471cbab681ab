//! Continue, for a game between two terminals. Where both sides share a home folder and neither is
//! running, it asks which the person was, or it might show them their friend's secret.

use super::Line;
use crate::session::RemoteSession;
use crate::store::games::Slot;
use crate::text::remote::{RemoteText, side};
use crate::text::shell::ShellText;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::event::{Event, Pane, Target};
use crate::ui::job::Task;
use crate::ui::keymap::Command;
use crate::ui::screens::Screen;
use crate::ui::widgets::list::List;
use crate::ui::widgets::{below, centered, inset};

type Side = (RemoteSession, Slot);

pub struct Resume {
    /// The host's comes first.
    sides: Vec<Side>,
    search: Task<Option<Side>>,
    list: List,
}

impl Resume {
    pub fn new(session: RemoteSession, slot: Slot, context: &mut Context) -> Resume {
        let own = session.clone();
        let search =
            context.think(move |worker| worker.reply(worker.store().free_counterpart(&own)));
        Resume {
            sides: vec![(session, slot)],
            search,
            list: List::choosing(0),
        }
    }

    fn open(&self, index: usize, context: &mut Context) {
        if let Some((session, slot)) = self.sides.get(index).cloned() {
            context.replace(super::play(Line::new(session, slot)));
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
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.heading(&canvas.say(ShellText::Continue), "");
        if self.sides.len() > 1 {
            let title = canvas.say(RemoteText::TwoTerminals);
            let inner = inset(
                canvas.pane(centered(canvas.body(), 66, 9), Pane::Main, &title, false),
                2,
            );
            canvas.paragraph(
                below(inner, 1),
                &canvas.say(RemoteText::WhichSeat),
                canvas.theme.info,
            );
            self.list
                .draw(canvas, below(inner, 4), Pane::Main, 2, |canvas, row| {
                    format!(" {}", canvas.say(side(row == 0))).into()
                });
        }
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Confirm, Command::Back]
    }
}
