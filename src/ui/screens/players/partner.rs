//! The row of a set-up screen that names the second player at this keyboard.

use crate::game_core::seat::Seat;
use crate::records::Rivalry;
use crate::store::players::PlayerId;
use crate::store::rivalries::{Opponent, Rival};
use crate::text::players::PlayersText;
use crate::text::shell::name_or;
use crate::text::{Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::widgets::cycled;
use crate::ui::widgets::form::FormRow;

/// A player, or a guest. The results against a guest without a name are not kept.
#[derive(Clone, Default, PartialEq)]
struct Choice {
    player: Option<PlayerId>,
    name: String,
}

#[derive(Default)]
pub struct Partner {
    chosen: Choice,
    choices: Vec<Choice>,
    pub rivals: Vec<Rival>,
}

impl Partner {
    pub fn prepare(&mut self, context: &Context) {
        let preferences = &context.preferences;
        let others = (preferences.players.iter()).filter(|it| it.id != preferences.current);
        let others = others.map(|it| (Some(it.id), context.say(it)));
        let guests =
            [preferences.settings.second_name.clone(), String::new()].map(|name| (None, name));
        self.choices = (others
            .chain(guests)
            .map(|(player, name)| Choice { player, name }))
        .collect();
        self.choices.dedup();
        let player = preferences.people().players[Seat::Second];
        self.chosen =
            (self.choices.iter().find(|it| it.player == player).cloned()).unwrap_or_default();
    }

    pub fn change(&mut self, step: isize) {
        self.chosen = cycled(&self.choices, &self.chosen, step).clone();
    }

    /// The results against the chosen partner, once they have been read.
    pub fn rivalry(&self) -> Option<Rivalry> {
        let opponent = Opponent::of(self.chosen.player, &self.chosen.name)?;
        Some(
            self.rivals
                .iter()
                .find(|it| it.opponent == opponent)?
                .results,
        )
    }

    /// `results` stands beneath the row, if there are any.
    pub fn row(&self, results: Option<impl Say>, language: Language) -> FormRow {
        let name = name_or(&self.chosen.name, PlayersText::Guest, language);
        let about = results.map_or_else(
            || PlayersText::AboutPartner.say(language),
            |it| it.say(language),
        );
        FormRow::new(language, PlayersText::Partner, name, about)
    }

    /// The partner is a setting, which both games share.
    pub fn remember(&self, context: &mut Context) {
        let Choice { player, name } = self.chosen.clone();
        context.change_settings(move |settings| {
            settings.partner = player;
            if player.is_none() {
                settings.second_name = name.clone();
            }
        });
    }
}
