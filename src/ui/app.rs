//! The stack of screens. Turns the terminal's input into events for the top one, and draws it.

use crossterm::event::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;

use crate::support::clean::{narrow, printable};
use crate::text::Say;
use crate::text::shell::ShellText;
use crate::ui::framework::Screen;
use crate::ui::framework::context::{Context, Effect, Navigation, Preferences};
use crate::ui::framework::draw_context::{ClickTargets, DrawContext};
use crate::ui::framework::event::{Event, Target};
use crate::ui::framework::fallback::{self, ColorDepth};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::{geometry, text_layout};
use crate::ui::screens::help::Help;
use crate::ui::widgets::footer;

const LEAST_SIZE: Size = Size::new(80, 24);

/// What `runtime` feeds to the application.
#[derive(Clone, Debug)]
pub enum Input {
    Key(KeyEvent),
    Mouse(MouseEvent),
    Paste(String),
    Tick,
    Replied,
}

pub struct App {
    /// The first is never closed.
    screens: Vec<Box<dyn Screen>>,
    help: Option<Help>,
    preferences: Preferences,
    depth: ColorDepth,
    warning: Option<String>,
    effects: Vec<Effect>,
    /// What could be clicked in the last frame.
    hotspots: ClickTargets,
    hovered: Option<Target>,
}

impl App {
    /// Starts on the last of `screens`; going back leads through the others.
    pub fn new(screens: Vec<Box<dyn Screen>>, preferences: Preferences, depth: ColorDepth) -> App {
        let hotspots = ClickTargets::default();
        let mut app = App {
            screens,
            help: None,
            preferences,
            depth,
            warning: None,
            effects: Vec::new(),
            hotspots,
            hovered: None,
        };
        app.deliver(Event::Shown);
        app
    }

    /// What has been asked for since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn is_ticking(&self) -> bool {
        self.screens
            .last()
            .is_some_and(|screen| screen.is_ticking())
    }

    pub fn warn(&mut self, text: impl Say) {
        self.warning = Some(text.say(self.preferences.language()));
    }

    /// Handles one input, and says whether the screen may have changed.
    pub fn handle(&mut self, input: Input) -> bool {
        let event = match input {
            Input::Key(key) => self.key_event(key),
            Input::Mouse(mouse) => self.mouse_event(mouse),
            Input::Paste(text) => Some(Event::Paste(text)),
            Input::Tick => Some(Event::Tick),
            Input::Replied => Some(Event::Replied),
        };
        event.map(|event| self.dispatch(event)).is_some()
    }

    fn offered(&self) -> Vec<Command> {
        self.screens
            .last()
            .map(|screen| screen.commands())
            .unwrap_or_default()
    }

    fn is_typing(&self) -> bool {
        self.help.is_none() && self.screens.last().is_some_and(|screen| screen.is_typing())
    }

    fn key_event(&mut self, key: KeyEvent) -> Option<Event> {
        // Windows also reports releases.
        if key.kind == KeyEventKind::Release {
            return None;
        }
        let KeyCode::Char(letter) = key.code else {
            return Command::for_key(key.code, &self.offered()).map(Event::Command);
        };
        // Control and Alt together are AltGr, which types a character.
        if key.modifiers.contains(KeyModifiers::CONTROL)
            && !key.modifiers.contains(KeyModifiers::ALT)
        {
            match letter.to_ascii_lowercase() {
                'c' => self.effects.push(Effect::Quit),
                'z' => self.effects.push(Effect::Suspend),
                'h' => return Some(Event::Command(Command::Erase)),
                'u' if self.is_typing() => return Some(Event::Command(Command::Delete)),
                'j' => return Some(Event::Command(Command::Confirm)),
                _ => {}
            }
            return None;
        }
        if self.is_typing() {
            return printable(&letter.to_string())
                .chars()
                .next()
                .map(Event::Char);
        }
        let letter = printable(&narrow(&letter.to_string())).chars().next()?;
        Some(
            Command::for_key(KeyCode::Char(letter), &self.offered())
                .map_or(Event::Char(letter), Event::Command),
        )
    }

    fn mouse_event(&mut self, mouse: MouseEvent) -> Option<Event> {
        let at = Position::new(mouse.column, mouse.row);
        let target = self.hotspots.target_at(at);
        match (mouse.kind, target) {
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Command(command))) => {
                Some(Event::Command(command))
            }
            (MouseEventKind::Down(MouseButton::Left), _) => target.map(Event::Click),
            (MouseEventKind::ScrollDown, _) => Some(Event::Wheel(self.hotspots.pane_at(at)?, 1)),
            (MouseEventKind::ScrollUp, _) => Some(Event::Wheel(self.hotspots.pane_at(at)?, -1)),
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
            self.warning = None;
        }
        match (event, self.help.take()) {
            (Event::Command(Command::Quit), _) => self.effects.push(Effect::Quit),
            (Event::Command(Command::Help), None) => self.help = Some(Help::default()),
            (event, None) => self.deliver(event),
            (event, Some(help)) => {
                let (help, passed_on) = help.update(event, &self.offered());
                self.help = help;
                passed_on.into_iter().for_each(|event| self.deliver(event));
            }
        }
    }

    fn deliver(&mut self, event: Event) {
        let Some(screen) = self.screens.last_mut() else {
            return;
        };
        let (preferences, effects, warning) =
            (&mut self.preferences, &mut self.effects, &mut self.warning);
        let mut context = Context {
            preferences,
            effects,
            warning,
            navigation: Vec::new(),
        };
        screen.update(event, &mut context);
        let navigation = context.navigation;
        if navigation.is_empty() {
            return;
        }
        self.effects.push(Effect::Repaint);
        for step in navigation {
            match step {
                Navigation::Open(screen) => self.screens.push(screen),
                Navigation::Close => self.screens.truncate((self.screens.len() - 1).max(1)),
            }
        }
        self.deliver(Event::Shown);
    }

    /// Draws a whole frame into an empty buffer.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        let mut frame = DrawContext::new(buffer, &self.preferences, self.depth);
        let window = frame.window();
        if window.width < LEAST_SIZE.width || window.height < LEAST_SIZE.height {
            draw_too_small(&mut frame);
        } else if let Some(screen) = self.screens.last() {
            screen.draw(&mut frame);
            match &self.help {
                Some(help) => help.draw(&mut frame, screen.as_ref()),
                None => footer::draw(
                    &mut frame,
                    &screen.commands(),
                    screen.confirm_label(),
                    screen.is_typing(),
                ),
            }
            if let Some(warning) = &self.warning {
                draw_warning(&mut frame, warning);
            }
        }
        self.hotspots = frame.into_hotspots();
        fallback::apply(buffer, self.preferences.settings.ascii, self.depth);
    }
}

fn draw_too_small(frame: &mut DrawContext) {
    let window = frame.window();
    let size = |size: Size| format!("{}x{}", size.width, size.height);
    let sizes = ShellText::SizeNeeded {
        needed: size(LEAST_SIZE),
        now: size(window.as_size()),
    };
    let text = format!("{}\n{}", frame.say(ShellText::TooSmall), frame.say(sizes));
    let lines = text_layout::wrap(&text, window.width);
    let area = geometry::centered(window, window.width, lines.len() as u16);
    frame.lines(
        area,
        lines.into_iter().map(|line| Line::from(line).centered()),
    );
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
