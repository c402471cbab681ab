//! A player's name and face.

use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use crate::store::players::{BadName, LONGEST_NAME, Player, check_name, usual_face};
use crate::text::players::PlayersText;
use crate::text::shell::ShellText;
use crate::text::welcome::WelcomeText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::{Context, Preferences};
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::geometry::{centered, inset};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::welcome::Welcome;
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::carousel::Carousel;
use crate::ui::widgets::face::{Character, Face, Mood};
use crate::ui::widgets::field::Field;

pub struct Editor {
    /// `None` for a new player.
    player: Option<Player>,
    name: Field,
    /// Everyone's, and the player's own if that is a prize.
    faces: Vec<Character>,
    cards: Carousel,
    /// It is the first page of the welcome.
    is_welcome: bool,
}

impl Editor {
    pub fn adding(preferences: &Preferences) -> Box<Editor> {
        Editor::of(None, usual_face(preferences.players.len()))
    }

    pub fn editing(player: Player) -> Box<Editor> {
        Editor::of(Some(player.clone()), player.face)
    }

    pub fn welcoming(player: Player) -> Box<Editor> {
        let mut editor = Editor::editing(player);
        editor.is_welcome = true;
        editor
    }

    fn of(player: Option<Player>, face: Character) -> Box<Editor> {
        let mut faces = Vec::from(Character::FOR_PLAYERS);
        faces.extend(Some(face).filter(|face| !faces.contains(face)));
        let chosen = faces.iter().position(|&it| it == face).unwrap_or(0);
        let named = player.as_ref().filter(|player| player.is_named);
        Box::new(Editor {
            name: Field::new(named.map_or("", |player| &player.name), LONGEST_NAME),
            player,
            faces,
            cards: Carousel { chosen },
            is_welcome: false,
        })
    }

    fn save(&self, context: &mut Context) -> Result<(), BadName> {
        let id = self.player.as_ref().map(|player| player.id);
        let others = (context.preferences.players.iter()).filter(|other| Some(other.id) != id);
        let name = match (check_name(self.name.text(), others), &self.player) {
            // A face can be chosen without giving a name.
            (Err(BadName::Empty), Some(player)) if !player.is_named => player.name.clone(),
            (checked, _) => checked?,
        };
        let face = self.faces[self.cards.chosen];
        context.close();
        match id {
            _ if self.is_welcome => {
                context.edit_player(name, face);
                context.open(Box::<Welcome>::default());
            }
            Some(id) => context.write(move |store| store.of_player(id).edit_player(&name, face)),
            None => context.write(move |store| store.add_player(&name, face).map(drop)),
        }
        Ok(())
    }
}

impl Screen for Editor {
    fn update(&mut self, event: Event, context: &mut Context) {
        let faces = self.faces.len();
        match event {
            Event::Command(Command::Back) => context.close(),
            Event::Command(Command::Confirm) => {
                self.save(context).unwrap_or_else(|why| context.refuse(why))
            }
            // The arrows choose the face, and do not move in the name.
            Event::Command(key) if key.arrow().is_some() => _ = self.cards.update(&event, faces),
            Event::Click(_) => _ = self.cards.update(&event, faces),
            _ => _ = self.name.update(&event),
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (look, body) = (frame.look(), frame.body());
        let (title, question) = match &self.player {
            _ if self.is_welcome => (
                look.say(WelcomeText::Title),
                look.say(WelcomeText::AskNameAndFace),
            ),
            Some(_) => (look.say(PlayersText::Edit), look.say(PlayersText::AskFace)),
            None => (
                look.say(PlayersText::NewPlayer),
                look.say(PlayersText::AskFace),
            ),
        };
        frame.heading(&title, "");
        let face = Face::size_in(look, Size::new(body.width / 5 - 3, body.height - 12));
        let rows = Layout::vertical([2, face.height + 3, 4, 1]).flex(Flex::Center);
        let [words, cards, name, buttons] = rows.areas(body);
        frame.line(
            words,
            Line::styled(question, look.theme.accent.bold()).centered(),
        );
        let picture = |frame: &mut DrawContext, area, card: usize| {
            let mood = if card == self.cards.chosen {
                Mood::Happy
            } else {
                Mood::Calm
            };
            frame.widget(area, Face::new(look, self.faces[card], mood));
        };
        let labels = vec![String::new(); self.faces.len()];
        self.cards
            .draw(frame, cards, face.width + 2, &labels, picture);

        let name = centered(Rect { height: 3, ..name }, 2 * LONGEST_NAME as u16 + 6, 3);
        let inner = inset(frame.panel(name, &look.say(WelcomeText::Name), true), 1);
        let typed = self.name.line(inner.width, true);
        frame.line(inner, typed.style(look.theme.strong).centered());
        let ok = Buttons::new(Command::Confirm, ShellText::Ok);
        frame.widget(buttons, ok.and(Command::Back, ShellText::Cancel).row(look));
        frame.align_status_with(name);
        frame.status(Span::default(), Span::default());
    }

    fn rules(&self, language: Language) -> String {
        PlayersText::Help.say(language)
    }

    fn is_typing(&self) -> bool {
        true
    }
}
