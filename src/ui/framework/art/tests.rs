use ratatui::buffer::{Buffer, CellDiffOption};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::*;
use crate::ui::framework::fallback::Glyphs;

fn square(color: &str) -> Art {
    let shape = format!("<rect width='1' height='1' fill='{color}'/>");
    Art::new(Sheet::Letters).stretched([0, 0, 1, 1], &shape)
}

fn gallery(protocol: Protocol) -> Gallery {
    let mut gallery = Gallery::default();
    let cell = Size::new(4, 8);
    gallery.set_graphics(Some(Graphics { protocol, cell }));
    gallery
}

/// The area of the sixel picture that begins in each cell.
fn parts(buffer: &Buffer) -> Vec<Rect> {
    let part = |at: ratatui::layout::Position| {
        let (_, raster) = buffer[at].symbol().split_once("q\"1;1;")?;
        let mut numbers = raster.split([';', '#']).flat_map(str::parse::<u16>);
        Some(Rect::new(
            at.x,
            at.y,
            numbers.next()? / 4,
            numbers.next()? / 8,
        ))
    };
    buffer.area.positions().filter_map(part).collect()
}

#[test]
fn a_picture_is_cut_around_whatever_is_drawn_over_it() {
    let (mut gallery, area) = (gallery(Protocol::Sixel), Rect::new(0, 0, 8, 3));
    let mut buffer = Buffer::empty(area);
    gallery.hang(square("red"), area, &mut buffer);
    buffer.set_string(1, 1, "勝 a", Style::new());
    gallery.finish(&mut buffer);
    let parts = parts(&buffer);
    for at in area.positions() {
        let is_text = at.y == 1 && (1..5).contains(&at.x);
        let covering = parts.iter().filter(|part| part.contains(at)).count();
        assert_eq!(covering, usize::from(!is_text), "{at}");
        assert_eq!(buffer[at].diff_option == CellDiffOption::None, is_text);
    }
}

#[test]
fn a_picture_shows_the_one_beneath_where_it_is_clear() {
    let (area, top) = (Rect::new(0, 0, 8, 3), Rect::new(2, 1, 2, 1));
    let drawn = |beneath: &str, above: Art| {
        let (mut gallery, mut buffer) = (gallery(Protocol::Sixel), Buffer::empty(area));
        gallery.hang(square(beneath), area, &mut buffer);
        gallery.hang(above, top, &mut buffer);
        gallery.finish(&mut buffer);
        buffer[top.as_position()].clone()
    };
    assert_eq!(drawn("red", square("none")), drawn("blue", square("red")));
    assert_ne!(drawn("red", square("none")), drawn("blue", square("none")));
}

#[test]
fn kitty_is_sent_a_tile_once_and_never_holds_many() {
    let (mut gallery, area) = (gallery(Protocol::Kitty), Rect::new(0, 0, 32, 16));
    let mut first_cell = |shade: u8| {
        let mut buffer = Buffer::empty(area);
        gallery.hang(square(&format!("#0000{shade:02x}")), area, &mut buffer);
        gallery.finish(&mut buffer);
        buffer[(0, 0)].clone()
    };
    assert!(first_cell(0).symbol().contains("\x1b_G"));
    assert!(!first_cell(0).symbol().contains("\x1b_G"));
    // A tile's number is its cells' colour.
    let numbers: std::collections::HashSet<_> =
        (1..100).map(|shade| first_cell(shade).fg).collect();
    assert!((20..50).contains(&numbers.len()), "{}", numbers.len());
}

#[test]
fn a_mosaic_follows_an_edge_through_a_cell_and_keeps_what_is_beneath() {
    let shape = "<rect y='3' width='1' height='5' fill='#f00'/>";
    let art = Art::new(Sheet::Letters).stretched([0, 0, 1, 8], shape);
    let mut buffer = Buffer::empty(Rect::new(0, 0, 1, 2));
    buffer.set_style(buffer.area, Style::new().bg(Color::Blue));
    mosaic::Mosaic::new(&art, Size::new(1, 2), Glyphs::All, false).render(buffer.area, &mut buffer);
    let (red, top) = (Color::Rgb(255, 0, 0), &buffer[(0, 0)]);
    assert_eq!((top.symbol(), top.fg, top.bg), ("▂", red, Color::Blue));
    assert_eq!(buffer[(0, 1)].bg, red);
}

/// The pixels that a terminal would paint, in hundredths.
fn decoded(text: &str, width: usize) -> Vec<[u32; 3]> {
    let (mut palette, mut pixels, mut top) = (Vec::new(), Vec::new(), 0);
    for part in text.strip_suffix("\x1b\\").unwrap().split('#').skip(1) {
        if let [_, 2, red, green, blue] = Vec::from_iter(part.split(';').flat_map(str::parse))[..] {
            palette.push([red, green, blue]);
            continue;
        }
        let (register, rest) = part.split_at(part.find(|it: char| !it.is_ascii_digit()).unwrap());
        let (color, mut x) = (palette[register.parse::<usize>().unwrap()], 0);
        for run in rest
            .split_inclusive(|it| it >= '?')
            .filter(|run| !run.starts_with('$'))
        {
            let (count, dots) = run.split_at(run.len() - 1);
            let count = count.strip_prefix('!').map_or(1, |it| it.parse().unwrap());
            for y in (0..6).filter(|y| (dots.as_bytes()[0] - b'?') >> y & 1 == 1) {
                pixels.resize(pixels.len().max((top + y + 1) * width), [999; 3]);
                pixels[(top + y) * width + x..][..count].fill(color);
            }
            x += count;
        }
        top += 6 * usize::from(part.ends_with('-'));
    }
    assert!(palette.len() <= 256);
    pixels
}

#[test]
fn sixel_keeps_a_flat_colour_exactly_and_a_thousand_others_nearly() {
    let shades = (0..1000u32).map(|at| [at % 10, at / 10 % 10, at / 100, 9].map(|it| 4 * it as u8));
    let pixels = Vec::from_iter([[51, 102, 255, 36]; 400].into_iter().chain(shades));
    let shown = decoded(&sixel::encode(&pixels, 100), 100);
    assert_eq!(shown.len(), pixels.len());
    assert_eq!(shown[..400], [[20, 40, 100]; 400]);
    for (pixel, shown) in pixels.iter().zip(shown) {
        let errors = (0..3).map(|at| (100 * u32::from(pixel[at]) / 255).abs_diff(shown[at]));
        assert!(errors.sum::<u32>() <= 16, "{pixel:?} {shown:?}");
    }
}
