//! The page for a parent: what has been learned, what is hard now, and a question to ask.

use ratatui::layout::{Constraint, Layout};
use ratatui::text::Line;

use crate::learn::path::GameKind;
use crate::learn::runner::Task;
use crate::text::Say;
use crate::text::progress::{self, ProgressText, Question};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::geometry::{centered, inset};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::wrap;
use crate::ui::screens::dialog::Note;
use crate::ui::screens::lesson::Desk;
use crate::ui::widgets::cycled;
use crate::ui::widgets::list::Scroller;

struct Report<D: Desk> {
    question: Option<(Question, D::Task)>,
    scroller: Scroller,
}

pub fn of<D: Desk>(context: &Context) -> Box<dyn Screen> {
    let language = context.language().for_adults();
    let question = progress::question(&context.preferences.progress, D::GAME, language);
    Box::new(Report::<D> {
        question: question.and_then(|it| D::Task::find(&it.id).map(|task| (it, task))),
        scroller: Scroller::default(),
    })
}

impl<D: Desk> Screen for Report<D> {
    fn update(&mut self, event: Event, context: &mut Context) {
        let language = context.language().for_adults();
        match (&event, &self.question) {
            (Event::Command(Command::Answer), Some((question, _))) => context.open(Note::new(
                ProgressText::Answer.say(language),
                question.answer.clone(),
            )),
            (Event::Command(Command::OtherGame | Command::Left | Command::Right), _) => {
                context.replace(super::report(cycled(GameKind::BOTH, D::GAME, 1), context))
            }
            (Event::Command(Command::Back), _) => context.close(),
            _ => _ = self.scroller.update(&event),
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (theme, language, body) = (frame.theme, frame.language.for_adults(), frame.body());
        let title = ProgressText::Title { game: D::GAME }.say(language);
        frame.heading(&title, &frame.say(frame.progress.stars(D::GAME)));
        let side = 40 + (body.width - 78) / 3;
        let picture =
            (2 * body.height + 2).min(body.width - side - 2) * u16::from(self.question.is_some());
        let page = centered(body, picture + 2 + side, body.height);
        let widths = [Constraint::Length(picture), Constraint::Fill(1)];
        let [picture, side] = Layout::horizontal(widths).spacing(2).areas(page);
        let [learned, hard, next] = progress::summary(frame.progress, D::GAME, language);
        let asked = self.question.as_ref().map(|(question, task)| {
            D::preview(task, frame, picture);
            (ProgressText::Ask, question.words.clone())
        });
        let mut lines = Vec::new();
        for (heading, text) in asked.into_iter().chain([hard, learned, next]) {
            lines.push(Line::styled(heading.say(language), theme.accent.bold()));
            lines.extend(wrap(&text, side.width - 4).into_iter().map(Line::from));
            lines.push(Line::default());
        }
        lines.pop();
        let side = centered(side, side.width, lines.len() as u16 + 2);
        let inner = inset(frame.pane(side, Pane::Main, "", false), 1);
        frame.widget(inner, self.scroller.showing(frame.look(), lines));
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        let answer = self.question.iter().map(|_| Answer);
        answer.chain([OtherGame, Arrows, Back]).collect()
    }
}
