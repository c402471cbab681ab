//! Sets up a position by hand, to study it or to play from it.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Span;

use super::Review;
use crate::game_core::othello::{Color, Game, Position, SquareSet};
use crate::text::othello::study::{self, StudyText};
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Target};
use crate::ui::framework::geometry::{inset, row};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Note;
use crate::ui::screens::othello::play_on;
use crate::ui::widgets::buttons::BigButton;
use crate::ui::widgets::othello::board;
use crate::ui::widgets::othello::counts::{Counts, StateLine};
use crate::ui::widgets::othello::cursor::{Cursor, Pointing};

const BUTTONS: [(Command, StudyText); 5] = [
    (Command::SwapTurn, StudyText::SwapTurn),
    (Command::Clear, StudyText::Clear),
    (Command::Reset, StudyText::Reset),
    (Command::Analyse, StudyText::Analyse),
    (Command::PlayOn, StudyText::PlayFrom),
];

pub struct Editor {
    position: Position,
    /// The positions that undo goes back through.
    earlier: Vec<Position>,
    cursor: Cursor,
}

impl Editor {
    pub fn new(position: Position) -> Editor {
        Editor {
            position,
            earlier: Vec::new(),
            cursor: Cursor::default(),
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
            Command::Analyse => context.open(Review::new(game)),
            Command::PlayOn => {
                let screen = play_on(game, context);
                context.open(screen);
            }
            Command::Copy => Note::copy(position.to_string(), context),
            Command::Back => context.close(),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        if let Some(record) = super::read_paste(text, context).and_then(|games| games.record(0)) {
            self.position = record.game.position();
            study::guess_made(&record).inspect(|guess| context.tell(guess));
        }
    }
}

impl Screen for Editor {
    fn update(&mut self, event: Event, context: &mut Context) {
        if event == Event::Command(Command::StepBack) {
            self.position = self.earlier.pop().unwrap_or(self.position);
            return;
        }
        let before = self.position;
        match (self.cursor.update(&event), event) {
            (Some(Pointing::Chose(square)), _) => {
                let next = match self.position.disc_at(square) {
                    None => Some(Color::Black),
                    Some(Color::Black) => Some(Color::White),
                    Some(Color::White) => None,
                };
                self.position = self.position.with_disc(square, next);
            }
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
        let pitch = frame.room().pick([2, 2, 3, 3]);
        let heights = Constraint::from_lengths([Counts::HEIGHT, 5 * pitch + 3]);
        let [counts, buttons] = Layout::vertical(heights).flex(Flex::Center).areas(side);
        let widget = Counts {
            look,
            position,
            to_move: Some(turn),
            names: Color::BOTH.map(|color| look.say(color)),
        };
        frame.widget(counts, widget);
        let inner = inset(
            frame.panel(buttons, &look.say(StudyText::Position), false),
            2,
        );
        for (index, (command, label)) in (0..).zip(BUTTONS) {
            let key = command.listing().map_or("", |listing| listing.key);
            let button = BigButton {
                look,
                label: format!("{} ({key})", look.say(label)),
                is_chosen: false,
                target: Target::Command(command),
            };
            let height = 2 * pitch - 3;
            frame.widget(
                Rect {
                    height,
                    ..row(inner, 1 + pitch * index)
                },
                button,
            );
        }
        let state = StateLine {
            look,
            news: String::new(),
            turn,
            result: position
                .is_over()
                .then(|| look.say(StudyText::NobodyCanMove)),
        };
        frame.widget(frame.status_area(), state);
        frame.detail(Span::styled(
            frame.say(StudyText::HowToEdit),
            frame.theme.dim,
        ));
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
