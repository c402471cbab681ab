//! The row of a set-up screen that names the second player at this keyboard.

use crate::records::Rivalry;
use crate::text::players::PlayersText;
use crate::text::shell::name_or;
use crate::text::{Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Event;
use crate::ui::framework::job::Pending;
use crate::ui::widgets::cycled;
use crate::ui::widgets::form::FormRow;

#[derive(Default)]
pub struct Partner {
    /// Empty for a guest, whose results are not kept.
    name: String,
    choices: Vec<String>,
    rivalries: Option<Pending<Vec<(String, Rivalry)>>>,
}

impl Partner {
    /// Says whether the results have just been read.
    pub fn update(&mut self, event: &Event, context: &mut Context) -> bool {
        if let Some(rivalries) = &mut self.rivalries {
            return rivalries.poll();
        }
        if *event == Event::Shown {
            let preferences = &context.preferences;
            let others = preferences
                .players
                .iter()
                .filter(|it| it.id != preferences.current);
            self.name = preferences.settings.second_name.clone();
            self.choices = others.map(|player| player.name.clone()).collect();
            for name in [self.name.clone(), String::new()] {
                if !self.choices.contains(&name) {
                    self.choices.push(name);
                }
            }
            self.rivalries = Some(
                context
                    .think(|worker| worker.reply(worker.store().rivalries()))
                    .into(),
            );
        }
        false
    }

    pub fn change(&mut self, step: isize) {
        self.name = cycled(&self.choices, &self.name, step).clone();
    }

    /// The results against the chosen partner, once they have been read.
    pub fn rivalry(&self) -> Option<Rivalry> {
        let mut rivalries = self.rivalries.as_ref()?.value()?.iter();
        Some(rivalries.find(|(name, _)| *name == self.name)?.1)
    }

    /// `results` stands beneath the row, if there are any.
    pub fn row(&self, results: Option<impl Say>, language: Language) -> FormRow {
        let name = name_or(&self.name, PlayersText::Guest, language);
        let about = results.map_or_else(
            || PlayersText::AboutPartner.say(language),
            |it| it.say(language),
        );
        FormRow::new(language, PlayersText::Partner, name, about)
    }

    /// The partner is a setting, which both games share.
    pub fn remember(&self, context: &mut Context) {
        if context.preferences.settings.second_name != self.name {
            let name = self.name.clone();
            context.preferences.settings.second_name = name.clone();
            context.write(move |store| store.change_settings(|saved| saved.second_name = name));
        }
    }
}
