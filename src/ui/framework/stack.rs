//! The stack of layers: screens, and the dialogs, prompts and help that lie over them.

use super::Screen;
use super::context::{Context, Navigation, Outside};
use super::event::Event;
use super::job::Listener;

/// A screen or an overlay, with the callbacks of the jobs that it has started.
struct Layer {
    screen: Box<dyn Screen>,
    listeners: Vec<Listener>,
}

/// Never empty: the first screen cannot be closed.
pub struct Stack {
    layers: Vec<Layer>,
}

impl Stack {
    pub fn new(first: Box<dyn Screen>) -> Stack {
        let mut stack = Stack { layers: Vec::new() };
        stack.push(first);
        stack
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        let listeners = Vec::new();
        self.layers.push(Layer { screen, listeners });
    }

    pub fn top(&self) -> &dyn Screen {
        self.layers[self.layers.len() - 1].screen.as_ref()
    }

    /// The full screen that is in view.
    pub fn screen(&self) -> &dyn Screen {
        self.layers[self.base()].screen.as_ref()
    }

    pub fn can_go_back(&self) -> bool {
        self.layers.len() > 1
    }

    fn base(&self) -> usize {
        let is_full = |layer: &Layer| !layer.screen.is_overlay();
        self.layers.iter().rposition(is_full).unwrap_or(0)
    }

    /// The full screen in view, and then whatever lies over it.
    pub fn visible(&self) -> impl Iterator<Item = &dyn Screen> {
        let layers = self.layers[self.base()..].iter();
        layers.map(|layer| layer.screen.as_ref())
    }

    pub fn visible_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn Screen>> {
        let base = self.base();
        self.layers[base..]
            .iter_mut()
            .map(|layer| &mut layer.screen)
    }

    /// Closes the screen in view, which has no say in it.
    pub fn close_screen(&mut self, outside: &mut Outside) {
        self.layers.truncate(self.base().max(1));
        outside.repaint();
        self.deliver_to(self.base(), Event::Shown, outside);
    }

    /// Time, replies and a change of view reach every layer in view, so a game goes on under its help.
    /// Anything else goes to the top layer, and falls through for as long as it is passed on.
    pub fn deliver(&mut self, event: Event, outside: &mut Outside) {
        if matches!(
            event,
            Event::Tick | Event::Replied | Event::Shown | Event::Hidden
        ) {
            for index in (self.base()..self.layers.len()).rev() {
                self.deliver_to(index, event.clone(), outside);
            }
        } else {
            self.deliver_to(self.layers.len() - 1, event, outside);
        }
    }

    fn deliver_to(&mut self, index: usize, event: Event, outside: &mut Outside) {
        let Some(Layer { screen, listeners }) = self.layers.get_mut(index) else {
            return;
        };
        let is_overlay = screen.is_overlay();
        let mut context = Context::new(outside);
        // Replies that came while the screen was hidden have waited for it.
        let takes_replies = matches!(event, Event::Replied | Event::Shown);
        screen.update(event, &mut context);
        if takes_replies {
            listeners
                .retain_mut(|hear| context.is_leaving() || hear(screen.as_mut(), &mut context));
        }
        if context.is_leaving() && !is_overlay {
            screen.update(Event::Hidden, &mut context);
        }
        listeners.append(&mut context.listeners);
        let (navigation, passed_on) = context.finish();

        let mut has_new_screen = false;
        for step in navigation {
            match step {
                Navigation::Open(layer) if layer.is_overlay() => self.push(layer),
                Navigation::Open(screen) => {
                    self.layers.truncate(self.base() + 1);
                    self.push(screen);
                    has_new_screen = true;
                }
                Navigation::Close => {
                    self.layers.truncate(index.max(1));
                    has_new_screen |= !is_overlay;
                }
                Navigation::CloseOverlays => self.layers.truncate(index + 1),
            }
        }
        if has_new_screen {
            outside.repaint();
            self.deliver_to(self.base(), Event::Shown, outside);
        } else if let (Some(event), true) = (passed_on, is_overlay) {
            self.deliver_to(index.saturating_sub(1), event, outside);
        }
    }
}
