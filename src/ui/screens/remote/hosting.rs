//! What the host chooses: the game's own rules, and then who starts, with what help, and from where.

use super::{Choice, Invitation};
use crate::game_core::numeron::Format;
use crate::game_core::seat::Seat;
use crate::learn::path::GameKind;
use crate::session::remote::{Contact, DEFAULT_PORT, JoinCode, RemoteSession, Role, Rules, Terms};
use crate::session::{self, Seed};
use crate::text::remote::RemoteText;
use crate::text::shell::ShellText;
use crate::text::{Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::screens::setup::Options;
use crate::ui::screens::{Screen, numeron, othello};
use crate::ui::widgets::form::FormRow;

pub struct Hosting<O> {
    /// Set to two players. Its first row, which is that choice, is not shown.
    game: O,
    rules: fn(&O, Seed) -> Rules,
    seat: Seat,
    aids: bool,
    lan: bool,
}

impl Hosting<numeron::Options> {
    pub fn numeron(usual: session::numeron::Setup) -> Self {
        Hosting::new(numeron::Options::hosted(usual), |game, _| {
            Rules::Numeron(game.choice.rules(Format::Duel))
        })
    }
}

impl Hosting<othello::Options> {
    pub fn othello(usual: session::othello::Setup) -> Self {
        Hosting::new(othello::Options::hosted(usual), |game, seed| {
            Rules::othello(game.choice.opening, game.choice.clock, seed)
        })
    }
}

impl<O> Hosting<O> {
    fn new(game: O, rules: fn(&O, Seed) -> Rules) -> Self {
        Hosting {
            game,
            rules,
            seat: Seat::First,
            aids: false,
            lan: false,
        }
    }
}

impl<O: Options> Options for Hosting<O> {
    fn game(&self) -> GameKind {
        self.game.game()
    }

    fn rules(&self, language: Language) -> String {
        RemoteText::Rules.say(language)
    }

    fn rows(&self, language: Language) -> Vec<FormRow> {
        let first: &dyn Say = if self.seat == Seat::First {
            &ShellText::You
        } else {
            &RemoteText::Guest
        };
        let (reach, about_reach) = match self.lan {
            true => (RemoteText::Network, RemoteText::AboutNetwork),
            false => (RemoteText::ThisComputer, RemoteText::AboutThisComputer),
        };
        let own = [
            FormRow::new(language, RemoteText::Reach, reach, about_reach),
            FormRow::new(
                language,
                RemoteText::FirstMove,
                first,
                RemoteText::AboutFirstMove,
            ),
            FormRow::new(language, RemoteText::Aids, self.aids, RemoteText::AboutAids),
        ];
        own.into_iter()
            .chain(self.game.rows(language).into_iter().skip(1))
            .collect()
    }

    fn prepare(&mut self, context: &mut Context) {
        self.game.prepare(context);
    }

    fn change(&mut self, row: usize, step: isize) {
        match row {
            0 => self.lan ^= true,
            1 => self.seat = self.seat.other(),
            2 => self.aids ^= true,
            _ => self.game.change(row - 2, step),
        }
    }

    fn start(&self, context: &mut Context) -> Box<dyn Screen> {
        let seed = context.seed();
        let contact = Contact {
            code: JoinCode::fresh(),
            role: Role::Host {
                port: DEFAULT_PORT,
                lan: self.lan,
            },
        };
        let terms = Terms::new((self.rules)(&self.game, seed), self.seat, self.aids);
        match RemoteSession::new(contact, terms, seed) {
            Ok(session) => Box::new(Invitation::new(session)),
            Err(error) => {
                context.warn(error);
                Box::<Choice>::default()
            }
        }
    }
}
