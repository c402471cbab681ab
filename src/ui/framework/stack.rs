//! The stack of layers: screens, and the dialogs, prompts and help that lie over them.

use super::Screen;
use super::context::{Context, Navigation, Outside};
use super::event::Event;

/// Never empty: the first screen cannot be closed.
pub struct Stack {
    layers: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub fn new(first: Box<dyn Screen>) -> Stack {
        Stack {
            layers: vec![first],
        }
    }

    pub fn push(&mut self, layer: Box<dyn Screen>) {
        self.layers.push(layer);
    }

    pub fn top(&self) -> &dyn Screen {
        self.layers[self.layers.len() - 1].as_ref()
    }

    /// The index of the full screen that is in view.
    fn base(&self) -> usize {
        let is_full = |layer: &dyn Screen| !layer.is_overlay();
        let layers = self.layers.iter().map(Box::as_ref);
        layers.into_iter().rposition(is_full).unwrap_or(0)
    }

    /// The full screen in view, and then whatever lies over it.
    pub fn visible(&self) -> &[Box<dyn Screen>] {
        &self.layers[self.base()..]
    }

    pub fn visible_mut(&mut self) -> &mut [Box<dyn Screen>] {
        let base = self.base();
        &mut self.layers[base..]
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
        let Some(layer) = self.layers.get_mut(index) else {
            return;
        };
        let is_overlay = layer.is_overlay();
        let mut context = Context::new(outside);
        layer.update(event, &mut context);
        if context.is_leaving() && !is_overlay {
            layer.update(Event::Hidden, &mut context);
        }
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
