//! Carries out a controller's effects.

use crate::play::numeron::{Effect, Reply, Topic};
use crate::store::games::Slot;
use crate::ui::framework::context::Context;
use crate::ui::framework::job::Task;

/// The file that a game is saved in, and the work that is under way for it.
#[derive(Default)]
pub struct Jobs {
    slot: Slot,
    /// Newer work on a topic replaces the older, which stops it.
    tasks: Vec<(Topic, Task<Reply>)>,
}

impl Jobs {
    pub fn saving_to(slot: Slot) -> Jobs {
        Jobs {
            slot,
            tasks: Vec::new(),
        }
    }

    /// Says whether a new game has begun.
    pub fn carry_out(&mut self, effects: Vec<Effect>, context: &mut Context) -> bool {
        let mut is_new_game = false;
        for effect in effects {
            match effect {
                Effect::Save(session) => context.save(&self.slot, *session),
                Effect::Think(work) => {
                    let topic = work.topic();
                    let task = context.think(|worker| worker.reply(work.run(&worker.stop)));
                    self.tasks.retain(|&(other, _)| other != topic);
                    self.tasks.push((topic, task));
                }
                Effect::NewGame => {
                    *self = Jobs::default();
                    is_new_game = true;
                }
            }
        }
        is_new_game
    }

    pub fn replies(&self) -> Vec<Reply> {
        self.tasks
            .iter()
            .flat_map(|(_, task)| task.replies())
            .collect()
    }
}
