//! The end of a lesson or of some puzzles: their stars, and the next step.

use ratatui::layout::{Flex, Layout, Size};
use ratatui::text::{Line, Span};

use super::prizes::{self, Prizes};
use crate::learn::path::{Activity, Step};
use crate::text::path::{self as text, PathText};
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Target};
use crate::ui::framework::geometry::{centered, row};
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::face::Mood;
use crate::ui::widgets::speech::Speech;
use crate::ui::widgets::stars::BigStars;

/// The most stars that are drawn one by one.
const MOST_STARS: usize = 5;

pub struct Ending {
    /// What was just worked through.
    step: Step,
    buttons: Buttons,
}

impl Ending {
    pub fn after(step: &Step, context: &Context) -> Box<Ending> {
        let go = Buttons::new(Command::Confirm, PathText::Go);
        let buttons = match step.activity {
            _ if prizes::has_new(&context.preferences.progress) => {
                Buttons::new(Command::Prizes, PathText::NewPrize)
                    .and(Command::Confirm, PathText::Go)
            }
            Activity::Puzzles(_) => go.and(Command::Puzzles, PathText::MorePuzzles),
            _ => go,
        };
        Box::new(Ending {
            step: step.clone(),
            buttons: buttons.and(Command::Back, PathText::Back),
        })
    }
}

impl Screen for Ending {
    fn update(&mut self, event: Event, context: &mut Context) {
        match (self.buttons.translate(event), &self.step.activity) {
            (Some(Event::Command(Command::Prizes)), _) => context.open(Box::<Prizes>::default()),
            (Some(Event::Shown), _) => *self = *Ending::after(&self.step, context),
            (Some(Event::Command(Command::Back)), _) => context.close(),
            (Some(Event::Command(Command::Confirm)), _) => super::go_on(self.step.game, context),
            (Some(Event::Command(Command::Puzzles)), &Activity::Puzzles(topic)) => {
                let progress = &context.preferences.progress;
                let grade = topic.grade_of(&self.step.tasks[0]);
                context.replace(super::tasks(&progress.puzzles(topic, grade), progress));
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (theme, body, progress) = (frame.theme, frame.body(), frame.progress);
        let game = self.step.game;
        frame.heading(
            &frame.say(PathText::Path { game }),
            &frame.say(progress.stars(game)),
        );

        let stars = progress.stars_of(&self.step.tasks);
        let all = stars.all.min(MOST_STARS);
        let earned = stars.earned * all / stars.all.max(1);
        let big = BigStars::new(frame.look(), earned, all);
        let (width, face) = frame.room().pick([(58, 4), (70, 7), (84, 10), (100, 13)]);
        let room = Size::new(body.width, body.height - face - 5);
        let rows = Layout::vertical([big.size_in(room).height, 2, face, 1]);
        let gap = u16::from(body.height >= face + 13);
        let [picture, words, card, buttons] = rows.flex(Flex::Center).spacing(gap).areas(body);
        frame.widget(picture, big);

        let title = text::title(&self.step, frame.language);
        let cheer = Span::styled(frame.say(PathText::Complete { title }), theme.good.bold());
        frame.line(words, Line::from(cheer).centered());
        let note = match stars.earned == stars.all {
            true => PathText::EveryStar,
            false => PathText::StarsLater,
        };
        frame.line(row(words, 1), Line::from(frame.say(note)).centered());
        let (next, card) = (progress.next_step(game), centered(card, width, face));
        let said = vec![
            (frame.say(&next), Mood::Happy),
            (text::describe(&next, frame.language).1, Mood::Calm),
        ];
        let speech = Speech {
            character: next.character(),
            title: frame.say(PathText::UpNext),
            ..Speech::new(frame.look(), said)
        };
        frame.widget(card, speech);
        frame.clickable(card, Target::Button(Command::Confirm));
        frame.widget(buttons, self.buttons.row(frame.look()));
    }

    fn rules(&self, language: Language) -> String {
        PathText::Rules.say(language)
    }
}
