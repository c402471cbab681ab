//! An archive's positions as puzzles.

use ratatui::text::Span;

use super::Review;
use crate::game_core::othello::{Game, Square, SquareSet};
use crate::learn::othello::problems::{Problems, Standing};
use crate::learn::othello::puzzles;
use crate::text::keys::KeyLabel;
use crate::text::othello::refusal;
use crate::text::othello::review::squares;
use crate::text::othello::study::StudyText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Target};
use crate::ui::framework::geometry::{below, centered, inset};
use crate::ui::framework::job::Pending;
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::othello::board::{self, Board};
use crate::ui::widgets::othello::cursor::{Cursor, Pointing};

pub struct ProblemScreen {
    problems: Problems,
    solving: Option<Pending<Vec<(Square, i8)>>>,
    cursor: Cursor,
    notice: Option<Notice>,
}

impl ProblemScreen {
    pub fn new(problems: Problems) -> ProblemScreen {
        ProblemScreen {
            problems,
            solving: None,
            cursor: Cursor::default(),
            notice: None,
        }
    }

    fn is_answered(&self) -> bool {
        matches!(
            self.problems.standing(),
            Standing::Solved { .. } | Standing::Shown { .. }
        )
    }
}

impl Screen for ProblemScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.notice.take_if(|_| event.is_deliberate());
        if let Some(scores) = self.solving.as_mut().and_then(Pending::take) {
            self.problems.set_scores(scores);
        }
        let position = self.problems.position();
        match (self.cursor.update(&event), event) {
            (Some(Pointing::Chose(_)), _) if self.is_answered() => self.problems.turn(1),
            (Some(Pointing::Chose(square)), _) => {
                let refused = self.problems.guess(square).err();
                self.notice = refused.map(|why| Notice::bad(context.say(refusal(why, square))));
            }
            (None, Event::Command(Command::Answer)) => self.problems.show_answer(),
            (None, Event::Command(Command::PageDown)) => self.problems.turn(1),
            (None, Event::Command(Command::PageUp)) => self.problems.turn(-1),
            (None, Event::Command(Command::Analyse)) => {
                context.open(Box::new(Review::new(Game::new(position).into())))
            }
            (None, Event::Command(Command::Back)) => context.close(),
            _ => {}
        }
        if self.problems.standing() != Standing::Checking || context.is_leaving() {
            self.solving = None;
        } else if self.solving.is_none() {
            let task = context.think(move |worker| {
                let scores = puzzles::scores(position, &mut worker.engine(), &worker.stop);
                scores.into_iter().for_each(|scores| worker.reply(scores));
            });
            self.solving = Some(task.into());
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (look, position) = (frame.look(), self.problems.position());
        let (number, all, solved) = self.problems.progress();
        frame.heading(
            &look.say(StudyText::ProblemsTitle),
            &look.say(StudyText::SolvedCount { solved }),
        );
        let answer = |best, margin: i8| {
            let (best, margin) = (squares(best), format!("{margin:+}"));
            look.say(StudyText::Answer { best, margin })
        };
        let (theme, none) = (look.theme, SquareSet::EMPTY);
        let (words, style, pointed) = match self.problems.standing() {
            Standing::Asking => (
                look.say(StudyText::FindBest {
                    color: position.turn(),
                }),
                theme.strong,
                none,
            ),
            Standing::Checking => (look.say(StudyText::Checking), theme.dim, none),
            Standing::Wrong(square, Some(margin)) => {
                let margin = format!("{margin:+}");
                (
                    look.say(StudyText::EndsWorse { square, margin }),
                    theme.bad,
                    none,
                )
            }
            Standing::Wrong(square, None) => {
                (look.say(StudyText::NotBest { square }), theme.bad, none)
            }
            Standing::Solved { best, margin } => (
                look.say(StudyText::Right {
                    answer: answer(best, margin),
                }),
                theme.good,
                best,
            ),
            Standing::Shown { best, margin } => (answer(best, margin), theme.info, best),
        };
        let (board_area, side) = board::layout(frame.body());
        let board = Board {
            shows_legal_moves: true,
            pointed,
            ..self.cursor.board(look, position)
        };
        frame.widget(board_area, board);
        frame.align_status_with(board_area);
        let title = look.say(StudyText::ProblemNumber { number, all });
        let inner = inset(frame.panel(centered(side, side.width, 9), &title, false), 1);
        frame.paragraph(below(inner, 1), &words, style);
        let (label, command) = match self.is_answered() {
            true => (StudyText::NextProblem, Command::Confirm),
            false => (StudyText::ShowAnswer, Command::Answer),
        };
        frame.button(
            below(inner, inner.height - 1),
            &look.say(label),
            self.is_answered(),
            Target::Command(command),
        );
        if let Some(notice) = self.notice.clone() {
            frame.status(notice.span(theme), Span::default());
        }
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        vec![
            Confirm, Answer, PageDown, Analyse, Back, PageUp, Arrows, Rotate,
        ]
    }

    fn confirm_label(&self) -> KeyLabel {
        if self.is_answered() {
            KeyLabel::NextStep
        } else {
            KeyLabel::Play
        }
    }

    fn rules(&self, language: Language) -> String {
        StudyText::ArchiveRules.say(language)
    }
}
