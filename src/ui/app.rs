//! Turns the terminal's input into events for the stack of layers, and draws a frame.

use std::collections::VecDeque;
use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::framework::art::{Gallery, Graphics};
use super::framework::click_targets::ClickTargets;
use super::framework::context::{Effect, Outside, Preferences};
use super::framework::draw_context::DrawContext;
use super::framework::event::{Event, Target};
use super::framework::fallback::{self, Capabilities, ColorDepth, Glyphs};
use super::framework::keymap::Command;
use super::framework::room::Room;
use super::framework::stack::Stack;
use super::framework::theme::Theme;
use super::framework::{Look, Screen, geometry, text_layout};
use super::screens::help::Help;
use super::widgets::footer::Footer;
use crate::game_core::chance;
use crate::store::{Problem, StoreError};
use crate::support::clean::{narrow, printable};
use crate::support::keyboard_layout::latin_letter;
use crate::text::Say;
use crate::text::keys::{KeyLabel, KeyText};
use crate::text::shell::ShellText;

/// What `runtime` feeds to the application.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(KeyEvent),
    Mouse(MouseEvent),
    Paste(String),
    Resized(Size),
    Tick,
    Replied,
    /// These three come from signals.
    Quit,
    Suspend,
    Resumed,
}

impl Input {
    pub fn is_click(&self) -> bool {
        matches!(self, Input::Mouse(mouse) if matches!(mouse.kind, MouseEventKind::Down(_)))
    }
}

/// What typed characters mean to the top layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expecting {
    Keys,
    Moves,
    Text,
}

pub struct App {
    stack: Stack,
    outside: Outside,
    capabilities: Capabilities,
    graphics: Option<Graphics>,
    gallery: Gallery,
    /// What could be clicked in the last frame.
    pub(super) targets: ClickTargets,
    hovered: Option<Target>,
    /// The least room that the screen needs, while the window is smaller than that.
    lacks: Option<Room>,
    window: Size,
}

impl App {
    /// Starts on `screen` if there is one, with the menu beneath it. All chance comes from `seed`.
    pub fn new(
        menu: Box<dyn Screen>,
        screen: Option<Box<dyn Screen>>,
        preferences: Preferences,
        capabilities: Capabilities,
        now: Instant,
        seed: u64,
    ) -> App {
        let mut app = App {
            stack: Stack::new(menu),
            outside: Outside {
                preferences,
                effects: VecDeque::new(),
                warning: None,
                notice: None,
                now,
                chance: chance::seeded(seed),
            },
            capabilities,
            graphics: None,
            gallery: Gallery::default(),
            targets: ClickTargets::default(),
            hovered: None,
            lacks: None,
            window: Room::Small.least(),
        };
        if let Some(screen) = screen {
            app.stack.push(screen);
        }
        app.dispatch(Event::Shown);
        app
    }

    /// The oldest thing that has been asked for and not yet done.
    pub fn next_effect(&mut self) -> Option<Effect> {
        self.outside.effects.pop_front()
    }

    /// Keeps to the characters that the terminal draws well.
    pub fn limit_glyphs(&mut self, glyphs: Glyphs) {
        self.capabilities.glyphs = self.capabilities.glyphs.min(glyphs);
    }

    /// Says how the terminal shows pictures, and that it holds none, as after it was cleared.
    pub fn set_graphics(&mut self, graphics: Option<Graphics>) {
        self.graphics = graphics;
        self.gallery.set_graphics(None);
    }

    #[cfg(test)]
    pub fn targets(&self) -> &ClickTargets {
        &self.targets
    }

    pub fn expecting(&self) -> Expecting {
        match self.stack.top().confirm_label() {
            _ if self.is_typing() => Expecting::Text,
            KeyLabel::Play | KeyLabel::Call => Expecting::Moves,
            _ => Expecting::Keys,
        }
    }

    pub fn is_ticking(&self) -> bool {
        self.lacks.is_none() && self.stack.visible().any(|layer| layer.is_ticking())
    }

    pub fn wake_at(&self) -> Option<Instant> {
        let layers = self.stack.visible().filter(|_| self.lacks.is_none());
        layers.filter_map(|layer| layer.wake_at()).min()
    }

    pub fn warn(&mut self, text: impl Say) {
        self.outside.warning = Some(text.say(self.outside.preferences.language()));
    }

    /// Tells of a write that failed. A second attempt at a daily game ends before its answer is shown.
    pub fn fail(&mut self, error: StoreError) {
        if error.problem == Problem::PlayedElsewhere {
            self.stack.close_screen(&mut self.outside);
        }
        self.warn(error);
    }

    /// Handles one input, and says whether the screen may have changed.
    pub fn handle(&mut self, input: Input, now: Instant) -> bool {
        self.outside.now = now;
        let event = match input {
            Input::Key(key) => self.key_event(key),
            Input::Mouse(mouse) => self.mouse_event(mouse),
            Input::Paste(text) => Some(Event::Paste(text)),
            Input::Quit => Some(Event::Command(Command::Quit)),
            Input::Suspend => self.stop(Effect::Suspend),
            Input::Resumed => Some(Event::Shown),
            Input::Tick => Some(Event::Tick),
            Input::Replied => Some(Event::Replied),
            Input::Resized(window) => {
                self.window = window;
                None
            }
        };
        let has_changed = event.map(|event| self.dispatch(event)).is_some();
        self.fit_window();
        has_changed
    }

    /// A screen that does not fit is hidden, so that its clock stops.
    fn fit_window(&mut self) {
        let needed = self.stack.screen().least_room();
        let lacks = (!needed.fits(self.window)).then_some(needed);
        match (std::mem::replace(&mut self.lacks, lacks), lacks) {
            (None, Some(_)) => self.stack.deliver(Event::Hidden, &mut self.outside),
            (Some(_), None) => {
                self.stack.deliver(Event::Shown, &mut self.outside);
                self.stack.deliver(Event::Replied, &mut self.outside);
            }
            _ => {}
        }
    }

    /// Lets the screen stop its clock and save, before quitting or suspending.
    fn stop(&mut self, effect: Effect) -> Option<Event> {
        self.stack.deliver(Event::Hidden, &mut self.outside);
        self.outside.effects.push_back(effect);
        None
    }

    fn offered(&self) -> Vec<Command> {
        self.stack.top().commands()
    }

    fn is_typing(&self) -> bool {
        self.stack.top().is_typing()
    }

    fn key_event(&mut self, key: KeyEvent) -> Option<Event> {
        let held = key.modifiers - KeyModifiers::SHIFT;
        // Windows reports AltGr, which types a character, as Control and Alt together.
        let is_alt_gr = cfg!(windows) && held == KeyModifiers::CONTROL | KeyModifiers::ALT;
        if !(held.is_empty() || held == KeyModifiers::CONTROL || is_alt_gr) {
            return None;
        }
        let KeyCode::Char(letter) = key.code else {
            return Command::for_key(key.code, &self.offered()).map(Event::Command);
        };
        if held == KeyModifiers::CONTROL {
            return match latin_letter(letter).unwrap_or(letter.to_ascii_lowercase()) {
                'c' => self.stop(Effect::Quit),
                'z' => self.stop(Effect::Suspend),
                'l' => {
                    self.outside.repaint();
                    None
                }
                'h' => Some(Event::Command(Command::Erase)),
                'u' if self.is_typing() => Some(Event::Command(Command::Clear)),
                'j' => Some(Event::Command(Command::Confirm)),
                _ => None,
            };
        }
        if self.is_typing() {
            return printable(&letter.to_string())
                .chars()
                .next()
                .map(Event::Char);
        }
        // Konsole's Shift+F1 to F4 end in these capitals, and crossterm passes them on as typed.
        if matches!(letter, 'P'..='S') {
            return None;
        }
        let letter = printable(&narrow(&letter.to_string())).chars().next()?;
        let letter = latin_letter(letter).unwrap_or(letter);
        if letter.is_alphabetic() && !letter.is_ascii() {
            self.warn(KeyText::SwitchInputMethod);
            self.outside.repaint();
            return None;
        }
        Some(
            Command::for_key(KeyCode::Char(letter), &self.offered())
                .map_or(Event::Char(letter), Event::Command),
        )
    }

    fn mouse_event(&mut self, mouse: MouseEvent) -> Option<Event> {
        let at = Position::new(mouse.column, mouse.row);
        let target = self.targets.target_at(at);
        match (mouse.kind, target) {
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Command(command))) => {
                Some(Event::Command(command))
            }
            (MouseEventKind::Down(MouseButton::Left), _) => target.map(Event::Click),
            (MouseEventKind::ScrollDown, _) => Some(Event::Wheel(self.targets.pane_at(at)?, 1)),
            (MouseEventKind::ScrollUp, _) => Some(Event::Wheel(self.targets.pane_at(at)?, -1)),
            (MouseEventKind::Drag(MouseButton::Left), Some(Target::Square(square))) => {
                Some(Event::Drag(square))
            }
            (MouseEventKind::Moved, _) => match (
                std::mem::replace(&mut self.hovered, target) != target,
                target,
            ) {
                (true, Some(Target::Square(square))) => Some(Event::Hover(square)),
                _ => None,
            },
            _ => None,
        }
    }

    fn dispatch(&mut self, event: Event) {
        if event.is_deliberate() {
            self.outside.warning = None;
            self.outside.notice = None;
        }
        match event {
            Event::Command(Command::Quit) => _ = self.stop(Effect::Quit),
            // Nothing is played unseen, but Esc leads back to a screen that may fit.
            Event::Command(Command::Back)
                if self.lacks.is_some() && Room::Tiny.fits(self.window) =>
            {
                self.stack.close_screen(&mut self.outside)
            }
            _ if self.lacks.is_some() => {}
            Event::Command(Command::Help) if self.stack.top().has_help() => {
                let rules = self
                    .stack
                    .screen()
                    .rules(self.outside.preferences.language());
                self.stack.push(Box::new(Help::new(rules, self.offered())));
            }
            event => self.stack.deliver(event, &mut self.outside),
        }
    }

    /// Draws a whole frame into an empty buffer.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        let settings = self.outside.preferences.settings.clone();
        let graphics = self.graphics.filter(|_| settings.allows_pictures());
        self.gallery.set_graphics(graphics);
        let capabilities = Capabilities {
            glyphs: self.capabilities.glyphs.under(&settings),
            // A terminal with pictures has every colour, and its cells must match them.
            depth: graphics.map_or(self.capabilities.depth, |_| ColorDepth::True),
        };
        let look = Look {
            theme: Theme::named(settings.theme, capabilities.depth).with_cloth(settings.cloth),
            language: self.outside.preferences.language(),
            glyphs: capabilities.glyphs,
            settings: &settings,
            player: &self.outside.preferences.player(),
            progress: &self.outside.preferences.progress,
            targets: &self.targets,
            gallery: &self.gallery,
        };
        self.targets.clear();
        buffer.set_style(buffer.area, look.theme.base);
        let window = buffer.area;
        if let Some(room) = self.lacks {
            draw_too_small(&mut look.on(buffer), room);
        } else {
            let mut frame = look.on(buffer).with_notice(self.outside.notice.clone());
            for layer in self.stack.visible_mut() {
                layer.draw(&mut frame);
            }
            frame.finish();
        }
        if Room::Tiny.fits(window.as_size()) {
            let top = self.stack.top();
            let footer = Footer {
                look,
                commands: &self.lacks.map_or_else(|| top.footer(), |_| Vec::new()),
                confirm: top.confirm_label(),
                is_typing: top.is_typing(),
                can_go_back: self.stack.can_go_back(),
            };
            footer.render(geometry::row(window, window.height - 1), buffer);
            if let Some(warning) = &self.outside.warning {
                draw_warning(&mut look.on(buffer), warning);
            }
        }
        fallback::apply(buffer, capabilities);
        self.gallery.finish(buffer);
    }
}

fn draw_too_small(frame: &mut DrawContext, needed: Room) {
    let window = frame.window();
    let size = |size: Size| format!("{}x{}", size.width, size.height);
    let sizes = ShellText::SizeNeeded {
        needed: size(needed.least()),
        now: size(window.as_size()),
    };
    let text = format!("{}\n{}", frame.say(ShellText::TooSmall), frame.say(sizes));
    let height = text_layout::wrap(&text, window.width).len() as u16;
    let area = geometry::centered(window, window.width, height);
    frame.centered_paragraph(area, &text, frame.theme.base);
}

/// The banner takes the footer's place, so that it hides nothing of the game.
fn draw_warning(frame: &mut DrawContext, warning: &str) {
    let window = frame.window();
    let lines = text_layout::wrap(warning, window.width - 2);
    let height = lines.len().min(4) as u16;
    let area = Rect {
        y: window.bottom() - height,
        height,
        ..window
    };
    frame.fill(area, frame.theme.warning);
    frame.lines(geometry::inset(area, 1), lines.into_iter().map(Line::from));
}
