//! Draws the menu.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::{Entry, Menu};
use crate::learn::path::GameKind;
use crate::text::menu::MenuText;
use crate::text::{Language, shell};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{KeypadKey, Pane, Target};
use crate::ui::framework::geometry::{centered, inset, row};
use crate::ui::framework::text_layout::columns;
use crate::ui::widgets::big_text::{BigText, Font};
use crate::ui::widgets::buttons::BigButton;
use crate::ui::widgets::face::{Face, Mood};
use crate::ui::widgets::game_picture::GamePicture;

/// How large the parts are in a window.
struct Scale {
    width: u16,
    title: u16,
    button: u16,
    picture: u16,
    /// Rows from one of a game's entries to the next.
    pitch: u16,
    gap: u16,
}

impl Scale {
    fn fitting(room: Size) -> Scale {
        let [width, title, button, picture, pitch, gap] = match (room.width, room.height) {
            (150.., 51..) => [148, 11, 3, 16, 2, 1],
            (100.., 40..) => [104, 7, 3, 10, 2, 1],
            (100.., 32..) => [104, 5, 3, 10, 1, 1],
            _ => [78, 4, 1, 7, 1, 0],
        };
        Scale {
            width,
            title,
            button,
            picture,
            pitch,
            gap,
        }
    }
}

fn target(entry: Entry) -> Target {
    Target::Row(Pane::Main, entry.index())
}

impl Menu {
    pub(super) fn draw_menu(&self, frame: &mut DrawContext) {
        let window = frame.window();
        let room = Rect {
            height: window.height - 1,
            ..window
        };
        let scale = Scale::fitting(room.as_size());
        let games_height = 1 + scale.picture + 5 * scale.pitch;
        let heights = [scale.title, scale.button, games_height, 1, 1];
        let [title, suggestion, games, others, about] =
            Layout::vertical(Constraint::from_lengths(heights))
                .flex(if scale.gap == 0 && room.height < 28 {
                    Flex::SpaceBetween
                } else {
                    Flex::Center
                })
                .spacing(scale.gap.max(u16::from(room.height >= 28)))
                .areas(centered(room, scale.width, room.height));
        frame.clickable(room, Target::Pane(Pane::Main));

        draw_title(frame, title);
        if self.has_searched {
            self.draw_player(frame, title);
        }
        // A child who reads no kanji could not find this in the settings.
        if frame.language == Language::Japanese {
            let label = format!("9 {}", frame.say(MenuText::OfferKana));
            let target = Target::Keypad(KeypadKey::Char('9'));
            frame.button(row(title, title.height / 2), &label, false, target);
        }
        self.draw_suggestion(frame, suggestion);
        let halves = Layout::horizontal([Constraint::Fill(1); 2])
            .spacing(2)
            .split(games);
        for (side, game) in GameKind::BOTH.into_iter().enumerate() {
            let entries = Entry::ROWS[1..=4].iter().map(|row| row[side]).collect();
            self.draw_game(frame, halves[side], game, entries, &scale);
        }
        self.draw_others(frame, others);
        let text = frame.say(self.cursor.words().1);
        frame.line(about, Line::styled(text, frame.theme.dim).centered());
    }

    /// The player's face, name and stars, in the corner beside the title.
    fn draw_player(&self, frame: &mut DrawContext, title: Rect) {
        let stars = format!("★ {}", frame.progress.total_stars());
        let corner = Rect {
            x: title.right() - 12,
            width: 12,
            ..title
        };
        let size = Face::size_in(frame.look(), Size::new(12, title.height + 1));
        let area = centered(corner, 12, size.height + 2);
        let face = Face::new(frame.look(), self.face, Mood::Calm);
        frame.widget(
            Rect {
                height: size.height,
                ..area
            },
            face,
        );
        let lines = [
            Line::styled(frame.settings.name.trim(), frame.theme.strong),
            Line::styled(stars, frame.theme.accent),
        ];
        let words = Rect {
            y: area.y + size.height,
            height: 2,
            ..area
        };
        frame.lines(
            words,
            lines
                .into_iter()
                .filter(|line| line.width() > 0)
                .map(Line::centered),
        );
        frame.clickable(corner, target(Entry::Players));
    }

    fn draw_suggestion(&self, frame: &mut DrawContext, area: Rect) {
        let (settings, language) = (frame.settings, frame.language);
        let is_new = frame.progress.total_stars() == 0;
        let label = match (
            &self.unfinished,
            self.has_searched.then(|| frame.progress.suggestion()),
        ) {
            (Some(game), _) => format!(
                "{}: {} · {}",
                frame.say(MenuText::Continue),
                shell::title(&game.session, settings, language),
                shell::progress(&game.session, settings, language)
            ),
            (None, Some(step)) => format!(
                "{}: {} · {}",
                frame.say(if is_new {
                    MenuText::StartHere
                } else {
                    MenuText::Next
                }),
                frame.say(step.game),
                frame.say(&step)
            ),
            (None, None) => return,
        };
        let place = centered(area, columns(&label) + 8, area.height);
        let button = BigButton {
            look: frame.look(),
            label,
            is_chosen: self.cursor == Entry::Suggestion,
            target: target(Entry::Suggestion),
        };
        frame.widget(place, button);
    }

    fn draw_game(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        game: GameKind,
        entries: Vec<Entry>,
        scale: &Scale,
    ) {
        let theme = frame.theme;
        let inner = frame.panel(area, &frame.say(game), entries.contains(&self.cursor));
        let picture = Rect {
            height: scale.picture,
            ..inset(inner, 1)
        };
        frame.widget(picture, GamePicture::new(frame.look(), game));
        frame.clickable(picture, target(Entry::Play(game)));
        for (line, entry) in (0..).zip(entries) {
            let place = centered(
                row(inner, scale.picture + (line + 1) * scale.pitch - 1),
                34,
                1,
            );
            let [number, name, note] = match entry == self.cursor {
                true => [theme.chosen_button; 3],
                false => [theme.dim, theme.strong, theme.accent],
            };
            let marker = if entry == self.cursor { '▸' } else { ' ' };
            if entry == self.cursor {
                frame.fill(place, theme.chosen_button);
            }
            let spans = [
                Span::styled(format!(" {marker} {}  ", entry.index()), number),
                Span::styled(frame.say(entry.words().0), name),
            ];
            frame.line(place, Line::from_iter(spans));
            let text = Span::styled(self.note(frame, entry), note);
            frame.line(inset(place, 2), Line::from(text).right_aligned());
            frame.clickable(place, target(entry));
        }
    }

    fn note(&self, frame: &DrawContext, entry: Entry) -> String {
        let streak = self.streak.get().copied().unwrap_or(0);
        match entry {
            Entry::Learn(game) if self.has_searched => {
                let stars = frame.progress.stars(game);
                format!("★ {}/{}", stars.earned, stars.all)
            }
            Entry::Daily if streak > 1 => frame.say(MenuText::DaysInARow { days: streak }),
            _ => String::new(),
        }
    }

    fn draw_others(&self, frame: &mut DrawContext, area: Rect) {
        let entries = Entry::ROWS[5];
        let names: Vec<String> = entries
            .iter()
            .map(|entry| frame.say(entry.words().0))
            .collect();
        let widths = names.iter().map(|name| columns(name) + 2);
        let places = Layout::horizontal(Constraint::from_lengths(widths))
            .flex(Flex::Center)
            .spacing(area.width / 36)
            .split(area);
        for ((&entry, name), &place) in entries.iter().zip(&names).zip(places.iter()) {
            frame.button(place, name, entry == self.cursor, target(entry));
        }
    }
}

/// BITE in the colour of a BITE, and FLIP in the colour of the cloth.
fn draw_title(frame: &mut DrawContext, area: Rect) {
    let (look, theme) = (frame.look(), frame.theme);
    let room = Size::new(area.width - 24, area.height);
    let Some(font) = Font::fitting(look, "BITEFLIP", room) else {
        let title = Line::styled("B I T E F L I P", theme.accent.bold()).centered();
        return frame.line(centered(area, area.width, 1), title);
    };
    let width = |text| font.letters(text).map_or(0, |letters| letters.width());
    let [bite, flip] = Layout::horizontal(Constraint::from_lengths([width("BITE"), width("FLIP")]))
        .flex(Flex::SpaceBetween)
        .areas(centered(area, width("BITEFLIP"), area.height));
    frame.widget(bite, BigText::new(look, "BITE", theme.accent).font(font));
    frame.widget(flip, BigText::new(look, "FLIP", theme.good).font(font));
}
