//! Who is playing: a card for each player, and one more that adds a player.

mod editor;
mod partner;

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::Screen;
use super::dialog::Confirmation;
use crate::learn::path::Progress;
use crate::store::choices::Choices;
use crate::store::players::{Player, PlayerId};
use crate::store::settings::OwnSettings;
use crate::store::{Store, StoreError};
use crate::text::players::PlayersText;
use crate::text::{Language, Say};
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{centered, row};
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::room::Room;
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::carousel::Carousel;
use crate::ui::widgets::face::{Face, Mood};
pub use editor::Editor;
pub use partner::Partner;

#[derive(Default)]
pub struct PlayersScreen {
    /// Each with their stars.
    players: Vec<(Player, usize)>,
    current: PlayerId,
    /// One past the last player is the card that adds one.
    cursor: usize,
    loading: Running,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Show,
    Switch,
}

/// What is on the disk now, and what of it is one player's.
struct Loaded {
    players: Vec<(Player, usize)>,
    current: PlayerId,
    settings: OwnSettings,
    choices: Choices,
    progress: Progress,
    problem: Option<StoreError>,
}

impl Loaded {
    /// If the store's player has been deleted, another takes over.
    fn read(store: &Store) -> Loaded {
        let with_stars = |player: Player| {
            let progress = store.of_player(player.id).read::<Progress>();
            (player, progress.unwrap_or_default().total_stars())
        };
        let players: Vec<_> = store.players().into_iter().map(with_stars).collect();
        let is_there = players
            .iter()
            .any(|(player, _)| player.id == store.player_id());
        let current = if is_there {
            store.player_id()
        } else {
            store.chosen_player()
        };
        let store = store.of_player(current);
        store.use_player();
        let (settings, problem) = store.settings_or_defaults();
        Loaded {
            players,
            current,
            settings: OwnSettings::of(&settings),
            choices: store.read().unwrap_or_default(),
            progress: store.progress().unwrap_or_default(),
            problem,
        }
    }
}

impl PlayersScreen {
    fn chosen(&self) -> Option<&Player> {
        self.players.get(self.cursor).map(|(player, _)| player)
    }

    fn load(&mut self, player: PlayerId, purpose: Purpose, context: &mut Context) {
        self.loading = context.start(
            move |worker| worker.reply(Loaded::read(&worker.store().of_player(player))),
            move |screen: &mut Self, loaded, context| screen.take_loaded(loaded, purpose, context),
        );
    }

    fn take_loaded(&mut self, loaded: Loaded, purpose: Purpose, context: &mut Context) {
        if purpose == Purpose::Switch {
            context.close();
        }
        let preferences = &mut *context.preferences;
        loaded.settings.apply_to(&mut preferences.settings);
        preferences.choices = loaded.choices;
        preferences.progress = loaded.progress;
        preferences.current = loaded.current;
        preferences.players = loaded
            .players
            .iter()
            .map(|(player, _)| player.clone())
            .collect();
        if self.players.is_empty() {
            let is_current = |(player, _): &(Player, usize)| player.id == loaded.current;
            self.cursor = loaded.players.iter().position(is_current).unwrap_or(0);
        }
        self.cursor = self.cursor.min(loaded.players.len());
        self.players = loaded.players;
        self.current = loaded.current;
        loaded
            .problem
            .into_iter()
            .for_each(|problem| context.warn(problem));
    }

    fn open(&mut self, index: usize, context: &mut Context) {
        self.cursor = index;
        match self.chosen().map(|player| player.id) {
            Some(player) => {
                context.write(move |store| store.of_player(player).choose_player());
                self.load(player, Purpose::Switch, context);
            }
            None => context.open(Editor::adding(context.preferences)),
        }
    }

    fn draw_card(&self, frame: &mut DrawContext, area: Rect, index: usize) {
        let (theme, is_chosen) = (frame.theme, index == self.cursor);
        let number = if index < 9 {
            (index + 1).to_string()
        } else {
            String::new()
        };
        let inner = frame.panel(area, &number, is_chosen);
        let [picture, name, stars] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(1),
        ])
        .areas(inner);
        let style = if is_chosen {
            theme.accent.bold()
        } else {
            theme.strong
        };
        let Some((player, earned)) = self.players.get(index) else {
            let sign = centered(picture, picture.width, picture.height * 2 / 3);
            frame.widget(sign, BigText::new(frame.look(), "+", theme.dim));
            return frame.line(
                name,
                Line::styled(frame.say(PlayersText::NewPlayer), style).centered(),
            );
        };
        let mood = if is_chosen { Mood::Happy } else { Mood::Calm };
        frame.widget(picture, Face::new(frame.look(), player.face, mood));
        frame.line(name, Line::styled(frame.say(player), style).centered());
        let count = [
            Span::styled("★ ", theme.accent),
            Span::raw(earned.to_string()),
        ];
        frame.line(stars, Line::from_iter(count).centered());
        if player.id == self.current {
            let note = Span::styled(format!(" {} ", frame.say(PlayersText::Playing)), theme.good);
            frame.line(row(area, area.height - 1), note.into_centered_line());
        }
    }

    fn buttons(&self) -> Buttons {
        if self.chosen().is_none() {
            return Buttons::new(Command::Confirm, PlayersText::Add);
        }
        let buttons = Buttons::new(Command::Confirm, PlayersText::Play)
            .and(Command::Rename, PlayersText::Edit);
        match self.players.len() {
            1 => buttons,
            _ => buttons.and(Command::Delete, PlayersText::Delete),
        }
    }
}

impl Screen for PlayersScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        let last = self.players.len();
        match (&event, self.chosen().cloned()) {
            (Event::Shown, _) => self.load(context.preferences.current, Purpose::Show, context),
            (Event::Command(Command::Back), _) => context.close(),
            _ if self.players.is_empty() => {}
            (Event::Command(Command::Left | Command::Up) | Event::Wheel(_, ..0), _) => {
                self.cursor = self.cursor.saturating_sub(1)
            }
            (Event::Command(Command::Right | Command::Down) | Event::Wheel(..), _) => {
                self.cursor = last.min(self.cursor + 1)
            }
            (Event::Command(Command::Confirm), _) => self.open(self.cursor, context),
            // The first click only chooses a player, so that the buttons can be reached by mouse.
            (&Event::Click(Target::Row(_, index)), _) if index != self.cursor && index < last => {
                self.cursor = index
            }
            (&Event::Click(Target::Row(_, index)), _) => self.open(index.min(last), context),
            (Event::Command(Command::NewPlayer), _) => self.open(last, context),
            (Event::Command(Command::Rename), Some(player)) => {
                context.open(Editor::editing(player))
            }
            (Event::Command(Command::Delete | Command::Erase), Some(_)) if last == 1 => {
                context.warn(PlayersText::OnlyPlayer)
            }
            (Event::Command(Command::Delete | Command::Erase), Some(player)) => {
                let question = PlayersText::DeleteForGood {
                    name: context.say(&player),
                };
                context.open(Confirmation::new(context.say(question), Command::Delete));
            }
            (Event::Confirmed(Command::Delete), Some(player)) => {
                context.write(move |store| store.of_player(player.id).delete_player());
                self.cursor = self.cursor.saturating_sub(1);
                self.load(context.preferences.current, Purpose::Show, context);
            }
            _ => {
                if let Some(index) = event.numbered_row().filter(|&index| index <= last) {
                    self.open(index, context);
                }
            }
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(PlayersText::Players), "");
        if self.players.is_empty() {
            return;
        }
        let (width, height) = frame.room().pick([(18, 8), (19, 11), (29, 18), (35, 20)]);
        let gap = u16::from(frame.room() > Room::Tiny);
        let rows = Layout::vertical([1, height, 1, 2]).flex(Flex::Center);
        let [question, cards, buttons, about] = rows.spacing(gap).areas(frame.page());
        frame.clickable(cards, Target::Pane(Pane::Main));
        frame.centered_paragraph(
            question,
            &frame.say(PlayersText::WhoPlays),
            frame.theme.strong,
        );
        let chosen = self.cursor;
        for (index, place) in
            (Carousel { chosen }).places(frame, cards, width, self.players.len() + 1)
        {
            self.draw_card(frame, centered(place, width - 1, height), index);
        }
        frame.widget(buttons, self.buttons().row(frame.look()));
        frame.centered_paragraph(
            about,
            &frame.say(PlayersText::AboutPlayers),
            frame.theme.dim,
        );
    }

    fn least_room(&self) -> Room {
        Room::Tiny
    }

    fn commands(&self) -> Vec<Command> {
        vec![
            Command::Confirm,
            Command::NewPlayer,
            Command::Rename,
            Command::Delete,
            Command::Back,
            Command::Arrows,
        ]
    }

    fn rules(&self, language: Language) -> String {
        PlayersText::Help.say(language)
    }
}
