//! The page that the screens before a remote game share: two terminals, and a form beneath them.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::text::remote::RemoteText;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::framework::room::Room;
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::face::{Face, Mood};

/// Draws the player's terminal and a friend's, with the code between them if there is one. Returns
/// the place of the `rows` that go beneath, which are all that a tiny window has.
pub fn draw(frame: &mut DrawContext, mood: Mood, code: &str, rows: u16) -> Rect {
    let (body, player) = (frame.body(), frame.player);
    if frame.room() == Room::Tiny {
        let room = if rows > body.height {
            frame.page()
        } else {
            body
        };
        return centered(room, room.width, rows);
    }
    let is_large = frame.room() >= Room::Medium && body.height >= Face::LARGE.height + rows + 4;
    let face = if is_large { Face::LARGE } else { Face::SMALL };
    let height = face.height + 3;
    // A screen with so many rows writes no status.
    let body = if height + rows > body.height {
        frame.page()
    } else {
        body
    };
    let gap = ((body.height - height).saturating_sub(rows) / 3).min(3);
    let width = frame.room().pick([58, 76, 116, 172]);
    let page = centered(body, width, height + gap + rows);
    let terminal = Constraint::Length(face.width + 4);
    let [own, between, other] = Layout::horizontal([terminal, Constraint::Fill(1), terminal])
        .areas(Rect { height, ..page });

    let names = [frame.say(player), frame.say(RemoteText::Friend)];
    let screen = draw_terminal(frame, own, &names[0]);
    frame.widget(screen, Face::new(frame.look(), player.face, mood));
    let screen = draw_terminal(frame, other, &names[1]);
    let mark = centered(screen, screen.width, screen.height * 2 / 3);
    frame.widget(mark, BigText::new(frame.look(), "?", frame.theme.dim));

    let cable = Line::styled("╌".repeat(between.width.into()), frame.theme.border);
    if code.is_empty() {
        frame.line(row(between, height / 2), cable);
    } else {
        frame.line(row(between, height - 3), cable);
        let label = Line::styled(frame.say(RemoteText::CodeField), frame.theme.dim);
        frame.line(row(between, 1), label.centered());
        let place = Rect {
            height: height - 5,
            ..inset(below(between, 2), 1)
        };
        frame.widget(place, BigText::new(frame.look(), code, frame.theme.accent));
    }
    centered(below(page, height + gap), 76, rows)
}

/// A monitor on its stand. Returns its screen.
fn draw_terminal(frame: &mut DrawContext, area: Rect, name: &str) -> Rect {
    let stand = Line::styled("▀".repeat(usize::from(area.width / 2)), frame.theme.border);
    frame.line(row(area, area.height - 1), stand.centered());
    frame.panel(
        Rect {
            height: area.height - 1,
            ..area
        },
        name,
        false,
    )
}
