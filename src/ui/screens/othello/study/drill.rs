//! The drill on a repertoire's lines.

use ratatui::text::Span;

use super::Review;
use crate::game_core::othello::{Square, SquareSet};
use crate::study::repertoire::{Drill, DrillState, Repertoire};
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
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::othello::board::{self, Board};
use crate::ui::widgets::othello::cursor::{Cursor, Pointing};

pub struct DrillScreen {
    repertoire: Repertoire,
    drill: Drill,
    cursor: Cursor,
}

impl DrillScreen {
    /// After this drill it goes on with the lines that are due.
    pub fn new(repertoire: Repertoire, drill: Drill) -> Box<DrillScreen> {
        Box::new(DrillScreen {
            repertoire,
            drill,
            cursor: Cursor::default(),
        })
    }

    fn is_over(&self) -> bool {
        self.drill.standing != DrillState::Asking
    }

    fn play(&mut self, square: Square, context: &mut Context) {
        if let Err(why) = self.drill.play(square, &self.repertoire) {
            context.refuse(refusal(why, square));
        } else if self.is_over() {
            let line = self.drill.line.clone();
            let was_right = self.drill.standing == DrillState::Done;
            self.repertoire.note_drill(&line, was_right);
            context.write(move |store| {
                store.update(move |it: &mut Repertoire| it.note_drill(&line, was_right))
            });
        }
    }
}

impl Screen for DrillScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        match (self.cursor.update(&event), event) {
            (Some(Pointing::Chose(_)), _) if self.is_over() => {
                let next = self.repertoire.next_to_drill().unwrap_or(&self.drill.line);
                self.drill = Drill::new(next, context.seed().value);
            }
            (Some(Pointing::Chose(square)), _) => self.play(square, context),
            (None, Event::Command(Command::Analyse)) => {
                context.open(Review::new(self.drill.game.clone()))
            }
            (None, Event::Command(Command::Back)) => context.close(),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(StudyText::DrillTitle), "");
        let (look, game, color) = (frame.look(), &self.drill.game, self.drill.line.color);
        let (mut pointed, theme) = (SquareSet::EMPTY, look.theme);
        let (words, style) = match self.drill.standing {
            DrillState::Asking => (StudyText::PlayYourLine { color }, theme.strong),
            DrillState::Done => (StudyText::LineDone, theme.good),
            DrillState::Missed { played, expected } => {
                pointed = expected;
                let expected = squares(expected);
                (StudyText::LineMissed { played, expected }, theme.bad)
            }
        };
        let (board_area, side) = board::layout(frame.body());
        let board = Board {
            shows_legal_moves: true,
            last_move: game.squares().last(),
            pointed,
            ..self.cursor.board(look, game.position())
        };
        frame.widget(board_area, board);
        frame.align_status_with(board_area);
        let inner = inset(frame.panel(centered(side, side.width, 8), "", false), 1);
        frame.paragraph(below(inner, 1), &look.say(words), style);
        if self.is_over() {
            let place = below(inner, inner.height - 1);
            let next = look.say(StudyText::NextLine);
            frame.button(place, &next, true, Target::Command(Command::Confirm));
        }
        frame.status(squares(game.squares()).into(), Span::default());
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        vec![Arrows, Confirm, Analyse, Rotate, Back]
    }

    fn confirm_label(&self) -> KeyLabel {
        match self.is_over() {
            true => KeyLabel::NextStep,
            false => KeyLabel::Play,
        }
    }

    fn rules(&self, language: Language) -> String {
        StudyText::RepertoireRules.say(language)
    }
}
