//! The country that a stretch of the road winds through, from the shapes in `assets/art/map.svg`.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::ui::framework::Look;
use crate::ui::framework::art::{Art, CELL, Sheet, hex, mixed};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::geometry::{below, centered};
use crate::ui::widgets::face::Face;

pub const GOLD: Color = Color::from_u32(0xffc933);
const ROAD: Color = Color::from_u32(0xf0d9a4);

/// Its sky, far hills, ground and leaves, and the shapes of its trees and of what is in its sky.
type Country = ([u32; 4], &'static str, &'static str);

/// A path leads through a day: from meadows to the mountains at night.
const COUNTRIES: [Country; 4] = [
    ([0xa8dcff, 0x86cf86, 0x2c8a48, 0x1f7a2c], "tree", "cloud"),
    ([0x8fd0f0, 0x5fb59a, 0x22785f, 0x145c48], "pine", "cloud"),
    ([0xffd2a0, 0xe8a468, 0x96582e, 0xd65f36], "tree", "cloud"),
    ([0x1f2650, 0x454f92, 0x323a72, 0x6f86b8], "pine", "stars"),
];

#[derive(Clone, Copy)]
pub enum Stop {
    Lesson,
    Puzzle,
    Game,
    Done,
}

/// It has a column for each place on the road.
pub struct Land {
    area: Rect,
    places: u16,
    country: Country,
    /// The rows of a face, and of a stop.
    face: u16,
    stop: u16,
    /// Every other place lies this many rows lower.
    swing: u16,
    /// The first row of the higher stops.
    top: u16,
}

impl Land {
    /// `words` rows are kept under each stop. `way` is how much of the path lies behind, from 0 to 1.
    pub fn new(look: Look, area: Rect, places: u16, face: u16, words: u16, way: f32) -> Land {
        let stop = face / 2;
        let spare = area.height.saturating_sub(face + stop + words);
        // A steeper road would run through the words under its stops.
        let swing = spare.div_ceil(3).min(stop / 2) * u16::from(look.has_fine_art());
        Land {
            area,
            places,
            country: COUNTRIES[(way * COUNTRIES.len() as f32) as usize],
            face,
            stop,
            swing,
            top: area.y + face + (spare - swing) * 2 / 3,
        }
    }

    pub fn column(&self, place: u16) -> Rect {
        let edge = |place| self.area.x + self.area.width * place / self.places;
        let (x, width) = (edge(place), edge(place + 1) - edge(place));
        Rect {
            x,
            width,
            ..self.area
        }
    }

    fn band(&self, place: u16, y: u16, height: u16) -> Rect {
        Rect {
            y,
            height,
            ..self.column(place)
        }
    }

    fn top_of(&self, place: u16) -> u16 {
        self.top + self.swing * (place % 2)
    }

    /// Where somebody stands: on the road, or else on the top of a stop.
    pub fn standing(&self, look: Look, place: u16, is_on_stop: bool) -> Rect {
        let rows = Face::size_in(look, Size::new(self.column(place).width, self.face)).height;
        let feet = match (look.has_fine_art(), is_on_stop) {
            (true, true) => 0,
            (true, false) => self.stop,
            (false, _) => self.stop / 2,
        };
        self.band(place, self.top_of(place) + feet - rows, rows)
    }

    pub fn words(&self, place: u16) -> Rect {
        below(
            self.column(place),
            self.top_of(place) + self.stop - self.area.y,
        )
    }

    /// For words on the ground.
    pub fn ink(&self, look: Look) -> Style {
        match look.has_fine_art() {
            true => Style::new().fg(Color::from_u32(0xffffff)),
            false => Style::new(),
        }
    }

    pub fn draw(&self, frame: &mut DrawContext) {
        if !frame.look().has_fine_art() {
            for place in 0..self.places {
                let road = self.band(place, self.top + self.stop / 2, 1);
                frame.line(
                    road,
                    Span::styled("═".repeat(road.width.into()), frame.theme.dim),
                );
            }
            return;
        }
        let [sky, _, ground, _] = self.country.0.map(Color::from_u32);
        let horizon = self.top - 1;
        frame.fill(self.area, Style::new().bg(sky));
        frame.fill(
            below(self.area, horizon - self.area.y),
            Style::new().bg(ground),
        );
        // A column at a time, so that a step of the player's has few pictures to send again.
        let hills = (self.face * 5 / 6).min(horizon - self.area.y);
        let (_, bottom) = point(0, self.area.bottom());
        let flowers = format!("<use href='#flowers' y='{bottom}'/>");
        let bands = [
            (horizon - hills, hills, self.scenery(horizon, hills)),
            (self.top, self.stop + self.swing, self.road()),
            (self.area.bottom() - 2, 2, flowers),
        ];
        for place in 0..self.places {
            for (y, rows, shapes) in &bands {
                let band = self.band(place, *y, *rows);
                let [(x, y), (width, height)] =
                    [(band.x, band.y), (band.width, band.height)].map(|(x, y)| point(x, y));
                frame.art(
                    band,
                    Art::new(Sheet::Map).stretched([x, y, width, height], shapes),
                );
            }
        }
    }

    /// Two rows of hills that end on the horizon, with trees between the places, and the sky above.
    fn scenery(&self, horizon: u16, rows: u16) -> String {
        let (colors, tree, cloud) = self.country;
        let [_, far, near, leaves] = colors.map(|color| hex(Color::from_u32(color)));
        let ((left, base), (width, height)) =
            (point(self.area.x, horizon), point(self.area.width, rows));
        let hills = |color: &str, length: i32, rise: i32| {
            let waves = format!("t{length} 0").repeat((width / length + 1) as usize);
            let (x, y) = (left - length / 2, base - rise);
            let first = format!("q{} -{} {length} 0", length / 2, rise * 2 / 3);
            format!(
                "<path d='M{x} {y}{first}{waves}V{0}H{x}Z' fill='{color}'/>",
                base + 9
            )
        };
        let put = |shape: &str, x: i32, y: i32, size: f32| {
            let scale = size * height as f32 / 100.0;
            format!(
                "<use href='#{shape}' color='{leaves}' transform='translate({x} {y}) scale({scale})'/>"
            )
        };
        let mut shapes =
            hills(&far, 5 * height / 2, height * 2 / 5) + &hills(&near, 4 * height, height / 8);
        for place in 0..=i32::from(self.places) {
            let x = left + width * place / i32::from(self.places);
            shapes += &match place % 2 {
                0 => put(cloud, x + height / 2, base - height * 3 / 5, 0.9),
                _ => put(tree, x, base - height / 20, 1.0 + (place % 3) as f32 / 8.0),
            };
        }
        shapes
    }

    fn road(&self) -> String {
        let middle = |place: u16| {
            let band = self.band(place, self.top_of(place), self.stop);
            let (x, y) = point(band.x + band.right(), band.y + band.bottom());
            (x / 2, y / 2)
        };
        let (mut x, mut y) = (-100, middle(0).1);
        let mut way = format!("M{x} {y}");
        for (next_x, next_y) in (0..self.places).map(middle) {
            way += &format!("C{0} {y} {0} {next_y} {next_x} {next_y}", (x + next_x) / 2);
            (x, y) = (next_x, next_y);
        }
        let (width, edge) = (12 * self.stop, hex(mixed(ROAD, Color::Black, 22)));
        format!(
            "<g fill='none'><path id='way' d='{way}h2000'/>\
             <use href='#way' class='fine' y='4' stroke='{edge}' stroke-width='{width}'/>\
             <use href='#way' stroke='{}' stroke-width='{width}'/>\
             <use href='#way' class='fine' stroke='#fff' stroke-width='3' stroke-dasharray='9 11'/></g>",
            hex(ROAD)
        )
    }

    pub fn draw_stop(&self, frame: &mut DrawContext, place: u16, stop: Stop) {
        let (shape, color, symbol) = match stop {
            Stop::Lesson => ("lesson", Color::from_u32(0x3f8fe0), '○'),
            Stop::Puzzle => ("puzzle", Color::from_u32(0x9a62d8), '?'),
            Stop::Game => ("game", Color::from_u32(0xe8594a), '!'),
            Stop::Done => ("done", Color::from_u32(0xf0a818), '★'),
        };
        let look = frame.look();
        if !look.has_fine_art() {
            let sign = centered(self.band(place, self.top + self.stop / 2, 1), 5, 1);
            frame.line(
                sign,
                Span::styled(format!("( {symbol} )"), frame.theme.strong),
            );
            return;
        }
        let band = self.band(place, self.top_of(place), self.stop);
        let sign = centered(band, 2 * self.stop + 1, self.stop);
        let shapes = format!(
            "<use href='#stop' color='{}'/><use href='#{shape}'/>",
            hex(color)
        );
        frame.art(
            sign,
            Art::new(Sheet::Map).fitted([-50, -50, 100, 100], &shapes),
        );
        if !look.has_pictures() {
            let (x, y) = (sign.x + self.stop, sign.y + (self.stop - 1) / 2);
            frame.put(x, y, symbol, self.ink(look).bold());
        }
    }
}

/// The corner of a cell, in the units of art.
fn point(column: u16, row: u16) -> (i32, i32) {
    let [x, y] = [column, row].map(i32::from);
    (x * i32::from(CELL.width), y * i32::from(CELL.height))
}
