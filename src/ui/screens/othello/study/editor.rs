//! Sets up a position by hand, to study it or to play from it.

use ratatui::layout::{Constraint, Flex, Layout};
use ratatui::text::Span;

use super::Review;
use super::form::SIDES;
use crate::game_core::othello::{Color, Game, Position, SquareSet};
use crate::store::archive::Archive;
use crate::text::othello::OthelloText;
use crate::text::othello::study::{self, StudyText};
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::inset;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::padded;
use crate::ui::screens::dialog::Note;
use crate::ui::screens::othello::play_on;
use crate::ui::widgets::cycled;
use crate::ui::widgets::othello::board;
use crate::ui::widgets::othello::counts::count_line;
use crate::ui::widgets::othello::cursor::{Cursor, Pointing};

const BUTTONS: [(Command, StudyText); 5] = [
    (Command::SwapTurn, StudyText::SwapTurn),
    (Command::Clear, StudyText::Clear),
    (Command::Reset, StudyText::Reset),
    (Command::Analyse, StudyText::Analyse),
    (Command::PlayOn, StudyText::PlayFrom),
];

/// What a click makes of a square. The first gives it the next of black, white and empty.
const BRUSHES: [(StudyText, Option<Option<Color>>); 4] = [
    (StudyText::InTurn, None),
    (StudyText::Black, Some(Some(Color::Black))),
    (StudyText::White, Some(Some(Color::White))),
    (StudyText::NoDisc, Some(None)),
];

pub struct Editor {
    position: Position,
    /// The positions that undo goes back through.
    earlier: Vec<Position>,
    cursor: Cursor,
    brush: usize,
    /// What the last click made of its square, which dragging spreads.
    paint: Option<Option<Color>>,
}

impl Editor {
    pub fn new(position: Position) -> Editor {
        Editor {
            position,
            earlier: Vec::new(),
            cursor: Cursor::default(),
            brush: 0,
            paint: None,
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        let (position, game) = (self.position, Game::new(self.position));
        match command {
            Command::SwapTurn => self.position = position.with_turn(!position.turn()),
            Command::Clear => {
                self.position = Position::new(SquareSet::EMPTY, SquareSet::EMPTY, position.turn())
            }
            Command::Reset => self.position = Position::START,
            Command::Analyse | Command::PlayOn if position.is_over() => {
                context.refuse(StudyText::NobodyCanMove)
            }
            Command::NextPane => self.brush = cycled(0..BRUSHES.len(), self.brush, 1),
            Command::Analyse => context.open(Review::new(game)),
            Command::PlayOn => context.open(play_on(game, context)),
            Command::Copy => Note::copy(position.to_string(), context),
            Command::Back => context.close(),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        match Archive::from_text(text).map(|games| games.record(0)) {
            Ok(record) => {
                self.position = record.game.position();
                study::guess_made(&record).inspect(|guess| context.tell(guess));
            }
            Err(error) => context.warn(StudyText::CannotPaste {
                cause: context.say(error),
            }),
        }
    }
}

impl Screen for Editor {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.paint.take_if(|_| event.is_deliberate());
        if event == Event::Command(Command::StepBack) {
            self.position = self.earlier.pop().unwrap_or(self.position);
            return;
        }
        let before = self.position;
        match (self.cursor.update(&event), event) {
            (Some(Pointing::Chose(square)), _) => {
                let (_, brush) = BRUSHES[self.brush];
                let next = brush.unwrap_or(cycled(SIDES, before.disc_at(square), 1));
                (self.position, self.paint) = (before.with_disc(square, next), Some(next));
                self.earlier.push(before);
                return;
            }
            (None, Event::Drag(square)) if self.paint.is_some() => {
                self.cursor.square = square;
                self.position = before.with_disc(square, self.paint.flatten());
                return;
            }
            (None, Event::Click(Target::Row(Pane::Main, brush))) => self.brush = brush,
            (None, Event::Command(command)) => self.command(command, context),
            (None, Event::Paste(text)) => self.paste(&text, context),
            _ => {}
        }
        self.earlier
            .extend((self.position != before).then_some(before));
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(StudyText::EditorTitle), "");
        let (board_area, side) = board::layout(frame.body());
        let (look, position, turn) = (frame.look(), self.position, self.position.turn());
        frame.widget(board_area, self.cursor.board(look, position));
        frame.align_status_with(board_area);
        let heights = Constraint::from_lengths([4, 3, 2 * BUTTONS.len() as u16 + 1]);
        let [counts, brushes, buttons] = Layout::vertical(heights).flex(Flex::Center).areas(side);
        let name = |color| padded(&look.say(color), 13);
        let count = |color| count_line(look, position, color, &name(color), color == turn);
        let counts = frame.panel(counts, &look.say(OthelloText::Discs), false);
        frame.lines(counts, Color::BOTH.map(count));
        let mut rest = frame.panel(brushes, &look.say(StudyText::Brush), false);
        for (index, (name, _)) in BRUSHES.iter().enumerate() {
            let target = Target::Row(Pane::Main, index);
            rest = frame.button(rest, &look.say(name), index == self.brush, target);
        }
        let inner = frame.panel(buttons, &look.say(StudyText::Position), false);
        for (place, (command, label)) in inset(inner, 1).rows().step_by(2).zip(BUTTONS) {
            let key = command.listing().map_or("", |it| it.key);
            let label = format!("{key}  {}", look.say(label));
            frame.button(place, &label, false, Target::Command(command));
        }
        let state = look.say(OthelloText::ToMove { color: turn });
        let advice = Span::styled(look.say(StudyText::HowToEdit), look.theme.dim);
        frame.status(Span::styled(state, look.theme.strong), advice);
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        vec![
            Confirm, StepBack, Analyse, PlayOn, Back, Arrows, SwapTurn, Clear, Reset, Rotate, Copy,
        ]
    }

    fn rules(&self, language: Language) -> String {
        StudyText::EditorRules.say(language)
    }
}
