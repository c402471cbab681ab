//! Draws the menu.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::{Menu, MenuEntry};
use crate::learn::path::GameKind;
use crate::text::menu::MenuText;
use crate::text::{Language, shell};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{KeypadKey, Pane, Target};
use crate::ui::framework::geometry::{centered, inset, row};
use crate::ui::framework::room::Room;
use crate::ui::framework::text_layout::columns;
use crate::ui::widgets::big_text::{BigText, Font};
use crate::ui::widgets::buttons::{BigButton, ButtonRow};
use crate::ui::widgets::face::{Face, Mood};
use crate::ui::widgets::game_picture::GamePicture;

/// The rows of the pictures of the games, at their smallest.
const LEAST_PICTURE: u16 = 7;

fn target(entry: MenuEntry) -> Target {
    Target::Row(Pane::Main, entry.index())
}

impl Menu {
    pub(super) fn draw_menu(&self, frame: &mut DrawContext) {
        let window = frame.window();
        let page = Rect {
            height: window.height - 1,
            ..window
        };
        let room = frame.room();
        let width = (page.width * 9 / 10).clamp(78, 180).min(page.width - 2);
        let [title, button, pitch, lines, gap] = room.pick([
            [2, 1, 1, 2, 0],
            [5, 1, 1, 1, 0],
            [5, 3, 1, 1, 1],
            [11, 3, 2, 1, 1],
        ]);
        // The pictures take the rows that are left, as far as their width lets them grow.
        let panel = 1 + 5 * pitch;
        let spare = page.height - (title + button + panel + 2 * lines + 4 * gap);
        let picture = Some(spare.min((width / 2 - 5) / 14 * 3 + 1));
        let picture = picture.filter(|&rows| rows >= LEAST_PICTURE).unwrap_or(0);
        let heights = [title, button, panel + picture, lines, lines];
        let [title, suggestion, games, others, about] =
            Layout::vertical(Constraint::from_lengths(heights))
                .flex(Flex::Center)
                .spacing(gap)
                .areas(centered(page, width, page.height));
        frame.clickable(page, Target::Pane(Pane::Main));

        // With no gaps, the title keeps its own last row blank.
        let title = Rect {
            height: title.height - u16::from(room == Room::Small),
            ..title
        };
        draw_title(frame, title);
        if self.has_searched && room > Room::Tiny {
            self.draw_player(frame, title);
        } else if room == Room::Tiny {
            let name = Line::styled(frame.settings.name.trim(), frame.theme.strong);
            frame.line(row(title, 1), name.right_aligned());
        }
        // A child who reads no kanji could not find this in the settings.
        if frame.language == Language::Japanese {
            let label = format!("9 {}", frame.say(MenuText::OfferKana));
            let target = Target::Keypad(KeypadKey::Char('9'));
            frame.button(row(title, (title.height - 1) / 2), &label, false, target);
        }
        self.draw_suggestion(frame, suggestion);
        let halves = Layout::horizontal([Constraint::Fill(1); 2])
            .spacing(2)
            .split(games);
        for (side, game) in GameKind::BOTH.into_iter().enumerate() {
            let entries = MenuEntry::ROWS[1..=4].iter().map(|row| row[side]).collect();
            self.draw_game(frame, halves[side], game, entries, pitch);
        }
        let button = |&it: &MenuEntry| (frame.say(it.words().0), target(it), it == self.cursor);
        let (look, buttons) = (
            frame.look(),
            MenuEntry::ROWS[5].iter().map(button).collect(),
        );
        frame.widget(others, ButtonRow { look, buttons });
        let text = frame.say(self.cursor.words().1);
        frame.centered_paragraph(about, &text, frame.theme.dim);
    }

    /// The player's face, name and stars, in the corner beside the title.
    fn draw_player(&self, frame: &mut DrawContext, title: Rect) {
        let stars = format!("★ {}", frame.progress.total_stars());
        let face = Face::size_in(frame.look(), Size::new(12, title.height + 1));
        let corner = Rect::new(title.right() - 12, title.y, 12, face.height + 2);
        let [picture, words] = Layout::vertical([face.height, 2]).areas(corner);
        frame.widget(
            picture,
            Face::new(frame.look(), frame.player.face, Mood::Calm),
        );
        let lines = [
            Line::styled(frame.settings.name.trim(), frame.theme.strong),
            Line::styled(stars, frame.theme.accent),
        ];
        let lines = lines.into_iter().filter(|line| line.width() > 0);
        frame.lines(words, lines.map(Line::centered));
        frame.clickable(corner, target(MenuEntry::Players));
    }

    fn draw_suggestion(&self, frame: &mut DrawContext, area: Rect) {
        let (settings, language) = (frame.settings, frame.language);
        let label = match (
            &self.unfinished,
            self.has_searched.then(|| frame.progress.suggestion()),
        ) {
            (Some(game), _) => format!(
                "{}: {} · {}",
                frame.say(MenuText::Continue),
                shell::title(&game.session, settings, language),
                shell::progress(&game.session, language)
            ),
            (None, _) if frame.progress.is_new() => frame.say(MenuText::StartHere),
            (None, Some(step)) => format!(
                "{}: {} · {}",
                frame.say(MenuText::Next),
                frame.say(step.game),
                frame.say(&step)
            ),
            (None, None) => return,
        };
        let place = centered(area, columns(&label) + 8, area.height);
        let button = BigButton {
            look: frame.look(),
            label,
            is_chosen: self.cursor == MenuEntry::Suggestion,
            target: target(MenuEntry::Suggestion),
        };
        frame.widget(place, button);
    }

    fn draw_game(
        &self,
        frame: &mut DrawContext,
        area: Rect,
        game: GameKind,
        entries: Vec<MenuEntry>,
        pitch: u16,
    ) {
        let theme = frame.theme;
        let inner = frame.panel(area, &frame.say(game), entries.contains(&self.cursor));
        let picture = Rect {
            height: inner.height + 1 - 5 * pitch,
            ..inset(inner, 1)
        };
        frame.widget(picture, GamePicture::new(frame.look(), game));
        frame.clickable(picture, target(MenuEntry::Play(game)));
        for (line, entry) in (0..).zip(entries) {
            let place = centered(row(inner, picture.height + (line + 1) * pitch - 1), 34, 1);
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

    fn note(&self, frame: &DrawContext, entry: MenuEntry) -> String {
        let streak = self.streak.get().copied().unwrap_or(0);
        match entry {
            MenuEntry::Learn(game) if self.has_searched => {
                let stars = frame.progress.stars(game);
                format!("★ {}/{}", stars.earned, stars.all)
            }
            MenuEntry::Daily if streak > 1 => frame.say(MenuText::DaysInARow { days: streak }),
            _ => String::new(),
        }
    }
}

/// BITE in the colour of a BITE, and FLIP in the colour of the cloth.
fn draw_title(frame: &mut DrawContext, area: Rect) {
    let (look, theme) = (frame.look(), frame.theme);
    let room = Size::new(area.width - 24, area.height);
    let Some(font) = Font::fitting(look, "BITEFLIP", room) else {
        let title = Line::styled("B I T E F L I P", theme.accent.bold()).centered();
        return frame.line(row(area, (area.height - 1) / 2), title);
    };
    let width = |text| font.letters(text).map_or(0, |letters| letters.width());
    let [bite, flip] = Layout::horizontal(Constraint::from_lengths([width("BITE"), width("FLIP")]))
        .flex(Flex::SpaceBetween)
        .areas(centered(area, width("BITEFLIP"), area.height));
    frame.widget(bite, BigText::new(look, "BITE", theme.accent).font(font));
    frame.widget(flip, BigText::new(look, "FLIP", theme.good).font(font));
}
