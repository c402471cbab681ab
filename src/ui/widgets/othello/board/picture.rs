//! A square of the board as a real picture, from the shapes in `assets/art/board.svg`.

use ratatui::layout::Rect;
use ratatui::style::{Color as Paint, Style};

use super::{Board, Label};
use crate::game_core::othello::{Color, Square};
use crate::ui::framework::art::{Art, Sheet, hex, mixed};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::centered;
use crate::ui::widgets::big_text::Strokes;
use crate::ui::widgets::othello::disc::{Disc, Mark};

const SQUARE: [i32; 4] = [-50, -50, 100, 100];

impl Board<'_> {
    pub(super) fn paint_square(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        square: Square,
        disc: Option<Disc>,
        is_legal: bool,
    ) {
        let colors = frame.theme.board;
        let (is_cursor, is_pointed) = (self.cursor == Some(square), self.pointed.contains(square));
        let ground = match self.ground(square, self.lit, area.height) {
            ground if ground == colors.cursor => colors.lit,
            ground => ground,
        };
        let turn = colors.disc(self.position.turn());
        let mut shapes = match (disc, self.labels.iter().find(|it| it.square == square)) {
            (Some(disc), _) => disc_shapes(disc),
            (None, Some(label)) => self.label_shapes(label, is_pointed),
            (None, None) if is_legal && (is_cursor || is_pointed) => shape("ghost", turn),
            (None, None) if is_legal => shape("dot", colors.mark),
            (None, None) => String::new(),
        };
        if is_cursor {
            shapes += &shape(
                "corners",
                if is_pointed {
                    colors.black
                } else {
                    colors.bright
                },
            );
        }
        let lines = shape("lines", mixed(colors.felt[1], colors.black, 30));
        let art = Art::new(Sheet::Board).stretched(SQUARE, &lines);
        frame.fill(area, Style::new().bg(ground));
        frame.art(area, art.fitted(SQUARE, &shapes));

        // A disc's middle is a picture of its own, so that a spot costs few bytes as it comes and goes.
        if let Some(disc) = disc {
            let rows = area.height;
            let middle = centered(area, area.width - 2 * (2 * rows / 3), rows - 2 * (rows / 3));
            let spot = disc.mark.map_or_else(String::new, |mark| match mark {
                Mark::LastMove => shape("spot", colors.last_move),
                Mark::WouldFlip => shape("spot", colors.disc(!disc.color)),
            });
            let [width, height] = [(middle.width, 2 * rows), (middle.height, rows)]
                .map(|(part, whole)| 100 * i32::from(part) / i32::from(whole));
            let view = [-width / 2, -height / 2, width, height];
            frame.art(middle, Art::new(Sheet::Board).fitted(view, &spot));
        }
    }

    fn label_shapes(&self, label: &Label, is_pointed: bool) -> String {
        let colors = self.look.theme.board;
        let (plate, ink) = match (is_pointed, label.stands_out) {
            (true, _) => (String::new(), colors.black),
            (false, true) => (shape("badge", colors.bright), colors.black),
            (false, false) => (String::new(), colors.value),
        };
        let value = Strokes::new(&label.text, ink).shapes;
        let exact = Strokes::new(if label.exact { "=" } else { "" }, ink).shapes;
        format!(
            "{plate}<g transform='scale(.46)'>{value}</g>\
             <g transform='translate(0 28) scale(.36)'>{exact}</g>"
        )
    }
}

fn shape(name: &str, color: Paint) -> String {
    format!("<use href='#{name}' color='{}'/>", hex(color))
}

/// A disc that turns is narrower, and rises towards the eye.
fn disc_shapes(Disc { color, width, .. }: Disc) -> String {
    let name = if color == Color::Black {
        "black"
    } else {
        "white"
    };
    let height = 1.0 + (1.0 - width) / 5.0;
    format!("<g transform='scale({width} {height})'><use href='#shadow'/><use href='#{name}'/></g>")
}
