//! What a newcomer is asked after their name and face, and then their first step. Enter accepts each.

use ratatui::layout::{Flex, Layout, Rect};

use super::path;
use crate::learn::path::{Experience, GameKind};
use crate::text::welcome::WelcomeText::{self, *};
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::carousel::Carousel;
use crate::ui::widgets::face::{Character, Face, Mood};
use crate::ui::widgets::game_picture::GamePicture;

const QUESTIONS: [WelcomeText; 3] = [AskReading, AskGame, AskExperience];
const GAMES: [GameKind; 2] = [GameKind::Othello, GameKind::Numeron];
const READING: [(WelcomeText, WelcomeText); 2] = [(EasyWords, EasySample), (AnyWords, AnySample)];
const EXPERIENCE: [(Experience, WelcomeText, Character); 3] = [
    (Experience::None, NotYet, Character::Chick),
    (Experience::KnowsTheRules, KnowsTheRules, Character::Rabbit),
    (Experience::PlaysWell, PlaysWell, Character::Owl),
];

#[derive(Default)]
pub struct Welcome {
    question: usize,
    answers: [Carousel; 3],
}

impl Welcome {
    fn labels(&self, language: Language) -> Vec<String> {
        match QUESTIONS[self.question] {
            AskReading => READING.map(|it| it.0.say(language)).into(),
            AskGame => GAMES.map(|game| game.say(language)).into(),
            _ => EXPERIENCE.map(|it| it.1.say(language)).into(),
        }
    }

    fn finish(&self, context: &mut Context) {
        let [reading, game, experience] = self.answers.map(|answer| answer.chosen);
        let (game, experience) = (GAMES[game], EXPERIENCE[experience].0);
        context.change_settings(move |settings| {
            settings.young_reader = reading == 0;
            settings.coach = reading == 0 && experience != Experience::PlaysWell;
        });
        context.change_progress(move |progress| progress.welcome(game, experience));
        path::go_on(game, context);
    }

    fn draw_card(&self, frame: &mut DrawContext, area: Rect, card: usize) {
        let look = frame.look();
        match QUESTIONS[self.question] {
            AskReading => {
                let [face, place] = Layout::vertical([area.height - 2, 2]).areas(area);
                let reader = [Character::Chick, Character::Owl][card];
                frame.widget(face, Face::new(look, reader, Mood::Calm));
                frame.centered_paragraph(place, &look.say(&READING[card].1), look.theme.strong)
            }
            AskGame => frame.widget(area, GamePicture::new(look, GAMES[card])),
            _ => frame.widget(area, Face::new(look, EXPERIENCE[card].2, Mood::Happy)),
        }
    }
}

impl Screen for Welcome {
    fn update(&mut self, event: Event, context: &mut Context) {
        let cards = self.labels(context.language()).len();
        match (self.answers[self.question].update(&event, cards), event) {
            (true, _) if self.question + 1 == QUESTIONS.len() => self.finish(context),
            (true, _) => self.question += 1,
            (_, Event::Command(Command::Back)) if self.question > 0 => self.question -= 1,
            (_, Event::Command(Command::Back)) => context.close(),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (look, body, labels) = (frame.look(), frame.body(), self.labels(frame.language));
        frame.heading(&look.say(Title), "");
        let (width, height) = frame.room().pick([(58, 8), (78, 11), (96, 15), (132, 19)]);
        let rows = Layout::vertical([1, height, 1]).flex(Flex::Center);
        let [words, cards, how] = rows.spacing(2).areas(body);
        let question = look.say(&QUESTIONS[self.question]);
        frame.centered_paragraph(words, &question, look.theme.accent.bold());
        let picture = |frame: &mut DrawContext, area, card| self.draw_card(frame, area, card);
        let width = width / labels.len() as u16;
        self.answers[self.question].draw(frame, cards, width, &labels, picture);
        frame.centered_paragraph(how, &look.say(HowToChoose), look.theme.dim);
    }
}
