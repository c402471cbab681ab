//! What stars win: faces, and cloths for the board.

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use crate::game_core::othello::Position;
use crate::learn::path::Progress;
use crate::store::settings::Cloth;
use crate::text::path::PathText;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::geometry::centered;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::{Look, Screen};
use crate::ui::widgets::carousel::Carousel;
use crate::ui::widgets::face::{Character, Face, Mood};
use crate::ui::widgets::othello::board::{Board, BoardMiddle};

#[derive(Clone, Copy)]
enum Prize {
    Face(Character),
    Cloth(Cloth),
}

/// With the stars that each takes. The first is everyone's, and the second comes on the first day.
#[rustfmt::skip]
const PRIZES: [(usize, Prize); 10] = [
    (0, Prize::Cloth(Cloth::ALL[0])), (6, Prize::Cloth(Cloth::ALL[1])), (15, Prize::Face(Character::PRIZES[0])),
    (30, Prize::Cloth(Cloth::ALL[2])), (50, Prize::Face(Character::PRIZES[1])), (75, Prize::Cloth(Cloth::ALL[3])),
    (105, Prize::Face(Character::PRIZES[2])), (140, Prize::Cloth(Cloth::ALL[4])),
    (180, Prize::Face(Character::PRIZES[3])), (230, Prize::Cloth(Cloth::ALL[5])),
];

/// The index of the latest prize that is won.
fn latest(progress: &Progress) -> usize {
    let stars = progress.total_stars();
    PRIZES.iter().rposition(|it| it.0 <= stars).unwrap_or(0)
}

pub fn has_new(progress: &Progress) -> bool {
    latest(progress) > progress.prizes_seen
}

#[derive(Default)]
pub struct Prizes {
    cards: Carousel,
    is_shown: bool,
}

impl Screen for Prizes {
    fn update(&mut self, event: Event, context: &mut Context) {
        let latest = latest(&context.preferences.progress);
        if !std::mem::replace(&mut self.is_shown, true) {
            self.cards.chosen = latest;
            context.change_progress(move |progress| progress.prizes_seen = latest);
        }
        let is_taken = self.cards.update(&event, PRIZES.len()) && self.cards.chosen <= latest;
        match PRIZES[self.cards.chosen].1 {
            _ if event == Event::Command(Command::Back) => context.close(),
            Prize::Face(face) if is_taken => {
                context.edit_player(context.preferences.player().name, face)
            }
            Prize::Cloth(cloth) if is_taken => context.change_settings(move |it| it.cloth = cloth),
            _ => {}
        }
        if is_taken {
            context.close();
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (look, body, stars) = (frame.look(), frame.body(), frame.progress.total_stars());
        frame.heading(&look.say(PathText::Prizes), &format!("★ {stars}"));
        let label = |&(price, _): &(usize, Prize)| {
            format!("{} {price}", if price <= stars { '★' } else { '☆' })
        };
        let picture = |frame: &mut DrawContext, area: Rect, card: usize| match PRIZES[card].1 {
            Prize::Face(face) => frame.widget(area, Face::new(look, face, Mood::Happy)),
            Prize::Cloth(cloth) => {
                let theme = look.theme.with_cloth(cloth);
                frame.widget(
                    area,
                    BoardMiddle(Board::new(Look { theme, ..look }, Position::START)),
                )
            }
        };
        let size = Face::size_in(look, Size::new(body.width / 5, body.height - 4))
            .height
            .max(8);
        let area = centered(body, body.width, size + 3);
        let labels: Vec<String> = PRIZES.iter().map(label).collect();
        self.cards.draw(frame, area, 2 * size + 4, &labels, picture);

        let (price, prize) = PRIZES[self.cards.chosen];
        let (name, is_in_use) = match prize {
            Prize::Face(face) => (look.say(PathText::PrizeFace), look.player.face == face),
            Prize::Cloth(cloth) => (look.say(cloth), look.settings.cloth == cloth),
        };
        let how = match price.saturating_sub(stars) {
            0 if is_in_use => PathText::PrizeInUse,
            0 => PathText::PrizeIsYours,
            stars => PathText::StarsToGo { stars },
        };
        frame.align_status_with(centered(body, 78, 1));
        frame.status(
            Span::styled(name, look.theme.strong),
            Span::styled(look.say(how), look.theme.accent),
        );
    }
}
