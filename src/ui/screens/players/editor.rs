//! A player's name and face.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;

use crate::store::players::{BadName, LONGEST_NAME, Player, check_name, usual_face};
use crate::text::players::PlayersText;
use crate::text::shell::ShellText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::{Context, Preferences};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::cycled;
use crate::ui::widgets::face::{Character, Face, Mood};
use crate::ui::widgets::field::Field;

pub struct Editor {
    /// `None` for a new player.
    player: Option<Player>,
    name: Field,
    face: Character,
    refusal: Option<BadName>,
}

impl Editor {
    pub fn adding(preferences: &Preferences) -> Box<Editor> {
        Box::new(Editor {
            player: None,
            name: Field::new("", LONGEST_NAME),
            face: usual_face(preferences.players.len()),
            refusal: None,
        })
    }

    pub fn editing(player: Player) -> Box<Editor> {
        Box::new(Editor {
            name: Field::new(
                if player.is_named { &player.name } else { "" },
                LONGEST_NAME,
            ),
            face: player.face,
            player: Some(player),
            refusal: None,
        })
    }

    fn save(&self, context: &mut Context) -> Result<(), BadName> {
        let (face, id) = (self.face, self.player.as_ref().map(|player| player.id));
        let others = context
            .preferences
            .players
            .iter()
            .filter(|other| Some(other.id) != id);
        let name = match (check_name(self.name.text(), others), &self.player) {
            // A face can be chosen without giving a name.
            (Err(BadName::Empty), Some(player)) if !player.is_named => player.name.clone(),
            (checked, _) => checked?,
        };
        context.write(move |store| match id {
            Some(id) => store.of_player(id).edit_player(&name, face),
            None => store.add_player(&name, face).map(drop),
        });
        context.close();
        Ok(())
    }

    fn draw_faces(&self, frame: &mut DrawContext, area: Rect, width: u16) {
        let places = Layout::horizontal(Character::FOR_PLAYERS.map(|_| Constraint::Length(width)))
            .flex(Flex::Center)
            .split(area);
        for (index, (&place, face)) in places.iter().zip(Character::FOR_PLAYERS).enumerate() {
            let is_chosen = face == self.face;
            if is_chosen {
                frame.panel(place, "", true);
            }
            let mood = if is_chosen { Mood::Happy } else { Mood::Calm };
            frame.widget(
                centered(place, width - 2, place.height - 2),
                Face::new(frame.look(), face, mood),
            );
            frame.clickable(place, Target::Row(Pane::Main, index));
        }
    }
}

impl Screen for Editor {
    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Command(Command::Back) => context.close(),
            Event::Command(Command::Confirm) => self.refusal = self.save(context).err(),
            Event::Command(Command::Left | Command::Up | Command::PreviousPane) => {
                self.face = cycled(Character::FOR_PLAYERS, self.face, -1)
            }
            Event::Command(Command::Right | Command::Down | Command::NextPane) => {
                self.face = cycled(Character::FOR_PLAYERS, self.face, 1)
            }
            Event::Click(Target::Row(_, index)) => {
                self.face = Character::FOR_PLAYERS
                    .get(index)
                    .copied()
                    .unwrap_or(self.face)
            }
            event if self.name.update(&event) => self.refusal = None,
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let title = self
            .player
            .as_ref()
            .map_or(PlayersText::NewPlayer, |_| PlayersText::Edit);
        frame.heading(&frame.say(title), "");
        let (body, theme) = (frame.body(), frame.theme);
        let face = if body.width >= 5 * (Face::LARGE.width + 4) && body.height >= 26 {
            Face::LARGE
        } else {
            Face::SMALL
        };
        let height = face.height + 2;
        let page = centered(body, body.width, height + 10);
        frame.line(
            page,
            Line::styled(frame.say(PlayersText::AskFace), theme.strong).centered(),
        );
        self.draw_faces(
            frame,
            Rect {
                height,
                ..below(page, 2)
            },
            face.width + 3,
        );

        let form = below(page, height + 3);
        let name = centered(Rect { height: 3, ..form }, 2 * LONGEST_NAME as u16 + 6, 3);
        let inner = inset(frame.panel(name, &frame.say(PlayersText::Name), true), 1);
        frame.line(
            inner,
            self.name
                .line(inner.width, true)
                .style(theme.strong)
                .centered(),
        );
        if let Some(refusal) = self.refusal {
            frame.line(
                row(form, 3),
                Line::styled(frame.say(refusal), theme.bad).centered(),
            );
        }
        let buttons =
            Buttons::new(Command::Confirm, ShellText::Ok).and(Command::Back, ShellText::Cancel);
        buttons.draw(frame, row(form, 5));
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Confirm, Command::Back]
    }

    fn rules(&self, language: Language) -> String {
        PlayersText::Help.say(language)
    }

    fn is_typing(&self) -> bool {
        true
    }
}
