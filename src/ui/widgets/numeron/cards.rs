//! A row of cards.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use crate::game_core::numeron::{Clue, Code, Length};
use crate::play::numeron::facts::{Shown, shown};
use crate::ui::framework::Look;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Target;
use crate::ui::framework::geometry::centered;
use crate::ui::framework::text_layout::columns;
use crate::ui::framework::theme::Theme;
use crate::ui::widgets::big_text::{BigText, Font};
use crate::ui::widgets::plate::{Finish, Plate};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// An empty outline, where a card can go.
    Slot,
    /// The outline that is filled next.
    NextSlot,
    /// Face down.
    Back,
    /// A key to press.
    Key,
    /// A key that is of no use now.
    DimKey,
    Plain,
    Accent,
    Good,
    Bad,
    Info,
}

impl Tone {
    /// The card's colour, and its letter's.
    fn colors(self, theme: Theme) -> [Option<Color>; 2] {
        let paper = theme.base.bg;
        match self {
            Tone::Slot => [theme.border.fg, theme.dim.fg],
            Tone::NextSlot => [theme.accent.fg; 2],
            // Among 16 colours, both are the one grey.
            Tone::Back if theme.border.fg == theme.dim.fg => [theme.button.bg, theme.button.fg],
            Tone::Back => [theme.border.fg, theme.dim.fg],
            Tone::Key => [theme.button.bg, theme.button.fg],
            Tone::DimKey => [theme.button.bg, theme.border.fg],
            Tone::Plain => [theme.base.fg, paper],
            Tone::Accent => [theme.accent.fg, paper],
            Tone::Good => [theme.good.fg, paper],
            Tone::Bad => [theme.bad.fg, paper],
            Tone::Info => [theme.info.fg, paper],
        }
    }

    fn is_outline(self) -> bool {
        matches!(self, Tone::Slot | Tone::NextSlot)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    pub face: char,
    pub tone: Tone,
    /// How much of its width is seen, from 0 to 1. Less than all of it while it turns over.
    pub width: f32,
    pub target: Option<Target>,
}

impl Card {
    pub fn new(face: char, tone: Tone) -> Card {
        Card {
            face,
            tone,
            width: 1.0,
            target: None,
        }
    }

    pub fn back() -> Card {
        Card::new('?', Tone::Back)
    }

    pub fn of_code(code: Code, tone: Tone) -> Vec<Card> {
        let digits = code.digits().iter();
        digits
            .map(|digit| Card::new(digit.to_char(), tone))
            .collect()
    }

    /// A hidden card, with whatever the rules have shown of it.
    pub fn of_shown(shown: Shown) -> Card {
        match shown {
            Shown::Nothing => Card::back(),
            Shown::Half(half) => Card::new(half.letter(), Tone::Info),
            Shown::Digit(digit) => Card::new(digit.to_char(), Tone::Info),
        }
    }

    /// A call's digits, or what an item showed.
    pub fn of_clue(clue: Clue, length: Length) -> Vec<Card> {
        match clue {
            Clue::Call { call, .. } => Card::of_code(call, Tone::Plain),
            Clue::Slash(span) => vec![Card::new(char::from(b'0' + span), Tone::Info)],
            Clue::Target { digit, place: None } => vec![Card::new(digit.to_char(), Tone::Slot)],
            _ => Vec::from_iter(shown(length, &[clue]).into_iter().map(Card::of_shown)),
        }
    }

    /// What has been typed, and then a slot for each character that is still wanted.
    pub fn of_entry(typed: &str, wanted: usize) -> Vec<Card> {
        let length = typed.chars().count();
        let tone = if length > wanted {
            Tone::Bad
        } else {
            Tone::Accent
        };
        let slots = (length..wanted).map(|index| match index == length {
            true => Card::new(' ', Tone::NextSlot),
            false => Card::new(' ', Tone::Slot),
        });
        let typed = typed.chars().map(|face| Card::new(face, tone));
        typed.chain(slots).collect()
    }

    fn plate<'a>(self, look: Look<'a>, text: &'a str, font: Font, size: CardSize) -> Plate<'a> {
        let theme = look.theme;
        let [mut color, mut ink] = self.tone.colors(theme);
        // In cells, a dark letter that nearly fills its card is hard to read, and a bright one is not.
        let is_tight = font
            .letters("0")
            .is_some_and(|it| size.width < it.width() + 4);
        if is_tight && ink == theme.base.bg && !theme.is_light && !look.has_pictures() {
            (color, ink) = (theme.button.bg, color);
        }
        Plate {
            text,
            font: Some(font),
            ink: ink.unwrap_or_default(),
            finish: match self.tone {
                Tone::Slot | Tone::NextSlot => Finish::Outline,
                Tone::Back => Finish::Patterned,
                _ => Finish::Solid,
            },
            width: self.width,
            ..Plate::new(look, color.unwrap_or_default())
        }
    }

    /// Turns the cards over from the left, as `progress` goes from 0 to 1.
    pub fn turning(backs: &[Card], fronts: &[Card], progress: f32) -> Vec<Card> {
        let turn = |(index, (back, front)): (usize, (&Card, &Card))| {
            let turned = (progress * fronts.len() as f32 - index as f32).clamp(0.0, 1.0);
            Card {
                width: (2.0 * turned - 1.0).abs(),
                ..if turned < 0.5 { *back } else { *front }
            }
        };
        backs.iter().zip(fronts).enumerate().map(turn).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardSize {
    pub width: u16,
    pub height: u16,
    font: Option<Font>,
}

impl CardSize {
    const BARE: CardSize = CardSize::new(1, 1, None);
    /// Largest first.
    const ALL: [CardSize; 12] = [
        CardSize::new(23, 15, Some(Font::large(3))),
        CardSize::new(16, 11, Some(Font::large(2))),
        CardSize::new(14, 9, Some(Font::large(2))),
        CardSize::new(10, 7, Some(Font::small(2))),
        CardSize::new(9, 6, Some(Font::large(1))),
        CardSize::new(9, 5, Some(Font::large(1))),
        CardSize::new(7, 5, Some(Font::small(1))),
        CardSize::new(5, 4, Some(Font::small(1))),
        CardSize::new(5, 3, None),
        CardSize::new(3, 3, None),
        CardSize::new(3, 1, None),
        CardSize::BARE,
    ];

    const fn new(width: u16, height: u16, font: Option<Font>) -> CardSize {
        CardSize {
            width,
            height,
            font,
        }
    }

    /// The largest size at which `count` cards fit in a row.
    pub fn fitting(count: usize, room: Size) -> CardSize {
        let fits =
            |size: &CardSize| size.row_width(count) <= room.width && size.height <= room.height;
        CardSize::ALL
            .into_iter()
            .find(fits)
            .unwrap_or(CardSize::BARE)
    }

    fn pitch(self) -> u16 {
        self.width + 1 + self.width / 14
    }

    pub fn row_width(self, count: usize) -> u16 {
        (self.pitch() * count.min(100) as u16).saturating_sub(self.pitch() - self.width)
    }
}

/// Draws cards in the middle of its area, as large as fits.
pub struct Cards<'a> {
    look: Look<'a>,
    cards: &'a [Card],
}

impl<'a> Cards<'a> {
    pub fn new(look: Look<'a>, cards: &'a [Card]) -> Cards<'a> {
        Cards { look, cards }
    }

    /// Where each card goes.
    pub fn places(&self, area: Rect) -> impl Iterator<Item = Rect> + use<> {
        let size = CardSize::fitting(self.cards.len(), area.as_size());
        let first = centered(area, size.row_width(self.cards.len()), size.height);
        (0..self.cards.len() as u16).map(move |index| {
            let x = first.x + index * size.pitch();
            Rect::new(x, first.y, size.width, size.height).intersection(area)
        })
    }
}

impl Widget for Cards<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let size = CardSize::fitting(self.cards.len(), area.as_size());
        let mut frame = self.look.on(buffer);
        // A picture's letter is large at any size.
        let is_pictured = self.look.has_pictures() && size.height >= 3;
        let font = size.font.or(is_pictured.then_some(Font::small(1)));
        for (&card, place) in self.cards.iter().zip(self.places(area)) {
            let face = card.face.to_string();
            let font =
                font.filter(|font| self.look.has_fine_art() && font.letters(&face).is_some());
            match font {
                Some(font) => frame.widget(place, card.plate(self.look, &face, font, size)),
                None => draw_labelled(&mut frame, place, &face, card),
            }
            if let Some(target) = card.target {
                frame.clickable(place, target);
            }
        }
    }
}

/// A card with ordinary text on it. Without colours or blocks, its border tells its tone.
pub(super) fn draw_labelled(frame: &mut DrawContext, area: Rect, label: &str, card: Card) {
    let (theme, look) = (frame.theme, frame.look());
    let [color, ink] = card.tone.colors(theme);
    let colored = |fg, bg| Style {
        fg,
        bg,
        ..Style::new()
    };
    let is_loud = matches!(
        card.tone,
        Tone::Accent | Tone::Good | Tone::Bad | Tone::NextSlot
    );
    let is_filled = theme.has_color && !card.tone.is_outline();
    let area = centered(
        area,
        (f32::from(area.width) * card.width).ceil() as u16,
        area.height,
    );
    let middle = centered(area, area.width, 1);
    if area.height >= 3 && (!is_filled || !look.has_fine_art()) {
        let kind = if is_loud {
            BorderType::Thick
        } else {
            BorderType::Rounded
        };
        let style = colored(if ink == theme.base.bg { color } else { ink }, None);
        let block = Block::bordered().border_type(kind).border_style(style);
        let inner = block.inner(area);
        frame.widget(area, block);
        let room = if card.face == ' ' {
            centered(inner, inner.width, 1)
        } else {
            inner
        };
        return frame.widget(room, BigText::new(look, label, style));
    }
    let style = match is_filled {
        true => colored(ink, color).bold(),
        false if is_loud && !theme.has_color => theme.chosen_button,
        false => colored(ink, None),
    };
    let label_row = match color.filter(|_| area.height >= 3) {
        Some(color) => {
            frame.widget(area, Plate::new(look, color));
            centered(middle, columns(label), 1)
        }
        None => middle,
    };
    let label = if card.tone.is_outline() && label == " " {
        "_"
    } else {
        label
    };
    frame.line(label_row, Line::styled(label, style).centered());
}
