//! Goes over a game of Othello, move by move, while the engine judges it.

mod draw;

use super::editor::Editor;
use crate::engine::othello::MoveReview;
use crate::game_core::othello::{Game, Position, Square};
use crate::notation::othello::{GameRecord, transcript};
use crate::session::study::Study;
use crate::text::keys::KeyLabel;
use crate::text::othello::{OthelloText, refusal};
use crate::text::study::{self, StudyText};
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::job::Task;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Note;
use crate::ui::screens::othello::advisor::Advisor;
use crate::ui::screens::othello::play_on;
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::othello::cursor::{Cursor, Pointing};
use crate::ui::widgets::othello::move_list::MoveListState;

pub struct Review {
    study: Study,
    judging: Option<Task<MoveReview>>,
    moves: MoveListState,
    cursor: Cursor,
    focus: Pane,
    advisor: Advisor,
    wants_values: bool,
    /// What was guessed in reading the game. It stays in view until the first key.
    guess: Option<StudyText>,
    notice: Option<Notice>,
}

impl Review {
    /// Opens on the game's last position.
    pub fn new(record: GameRecord) -> Review {
        let is_bare_position = record.game.squares().next().is_none();
        Review {
            guess: study::guess_made(&record),
            study: Study::new(record),
            judging: None,
            moves: MoveListState::default(),
            cursor: Cursor::default(),
            focus: if is_bare_position {
                Pane::Board
            } else {
                Pane::Moves
            },
            advisor: Advisor::default(),
            wants_values: is_bare_position,
            notice: None,
        }
    }

    /// Opens where the game reached a position, whichever way round.
    pub fn at(mut self, position: Position) -> Review {
        let mut plies = self.study.game().plies().iter();
        let ply = plies.position(|ply| ply.after.canonical().0 == position.canonical().0);
        self.moves.browsing = ply.map(|ply| ply + 1);
        self
    }

    fn plies_shown(&self) -> usize {
        self.moves.plies_shown(self.study.game())
    }

    fn game_shown(&self) -> Game {
        self.study.game().up_to(self.plies_shown())
    }

    fn tell(&mut self, text: impl Say, context: &Context) {
        self.notice = Some(Notice::plain(context.say(text)));
    }

    fn try_move(&mut self, square: Square, context: &mut Context) {
        let verdict = self.study.latest_verdict(self.plies_shown());
        let was_better =
            verdict.is_some_and(|verdict| verdict.best == square && verdict.played != square);

        match self.study.try_move(self.plies_shown(), square) {
            Ok(plies) => self.moves.browsing = Some(plies),
            // The square is marked as the best move of the side that has just played.
            Err(_) if was_better => self.command(Command::BestLine, context),
            Err(why) => self.notice = Some(Notice::bad(context.say(refusal(why, square)))),
        }
    }

    /// After the last mistake comes the first again.
    fn go_to_next_mistake(&mut self, context: &Context) {
        let shown = self.study.end_trial().unwrap_or(self.plies_shown());
        let mistakes = || self.study.mistakes().map(|mistake| mistake.ply + 1);
        let next = mistakes()
            .find(|&plies| plies > shown)
            .or(mistakes().next());
        (self.moves.browsing, self.focus) = (next.or(Some(shown)), Pane::Moves);
        if next.is_none() && self.study.unjudged().is_none() {
            self.tell(StudyText::NoMistakes, context);
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Back => match self.study.end_trial() {
                Some(plies) => (self.moves.browsing, self.focus) = (Some(plies), Pane::Moves),
                None => context.close(),
            },
            Command::NextPane | Command::PreviousPane => {
                self.focus = if self.focus == Pane::Board {
                    Pane::Moves
                } else {
                    Pane::Board
                };
            }
            Command::StepBack => {
                let disc = self.study.game().latest_disc(self.plies_shown());
                self.moves.browsing = Some(disc.map_or(0, |(ply, _)| ply));
            }
            Command::NextMistake => self.go_to_next_mistake(context),
            Command::BestLine => match self.study.try_best_line(self.plies_shown()) {
                Some(plies) => (self.moves.browsing, self.focus) = (Some(plies), Pane::Moves),
                None => self.tell(StudyText::NotJudged, context),
            },
            Command::Values => self.wants_values ^= true,
            Command::PlayOn if self.game_shown().position().is_over() => {
                self.tell(OthelloText::GameOver, context)
            }
            Command::PlayOn => {
                let screen = play_on(self.game_shown(), context);
                context.open(screen);
            }
            Command::Edit => context.open(Box::new(Editor::new(self.game_shown().position()))),
            Command::Copy => Note::copy(transcript::write_for_copying(self.study.game()), context),
            _ => {}
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if self
            .moves
            .update(&event, self.study.game(), self.focus == Pane::Moves)
        {
            return;
        }
        match (self.cursor.update(&event), event) {
            // Enter would otherwise play at a cursor that is not shown.
            (Some(Pointing::Chose(_)), Event::Command(_)) if self.focus == Pane::Moves => {
                self.focus = Pane::Board
            }
            (Some(Pointing::Chose(square)), _) => self.try_move(square, context),
            (Some(Pointing::Moved), Event::Char(_) | Event::Paste(_)) => self.focus = Pane::Board,
            (None, Event::Command(command)) => self.command(command, context),
            (None, Event::Click(Target::Row(Pane::Chart, plies))) => {
                self.study.end_trial();
                self.moves.browsing = Some(plies);
            }
            (None, Event::Wheel(Pane::Chart | Pane::Board, turn)) => {
                self.moves.browsing = Some(self.plies_shown().saturating_add_signed(turn))
            }
            (None, Event::Click(Target::Pane(pane @ (Pane::Board | Pane::Moves)))) => {
                self.focus = pane
            }
            (None, Event::Paste(text)) => {
                if let Some(screen) = super::screen_for_paste(&text, context) {
                    context.replace(screen);
                }
            }
            _ => {}
        }
    }

    /// Takes in the verdicts so far, and keeps the one engine on whatever is wanted next.
    fn follow(&mut self, context: &mut Context) {
        for verdict in self.judging.iter().flat_map(Task::replies) {
            self.study.note(verdict);
        }
        if context.is_leaving() {
            self.judging = None;
            return self.advisor.rest();
        }
        let unjudged = self.study.unjudged();
        self.advisor.shows_values = self.wants_values || self.study.is_trying();
        let shown = unjudged.is_none().then(|| self.game_shown().position());
        self.advisor.follow(shown, context);
        if let (None, Some(game)) = (&self.judging, unjudged) {
            self.judging = Some(context.think(move |worker| {
                worker
                    .engine()
                    .review(&game, &worker.stop, |verdict| worker.reply(verdict))
            }));
        }
    }
}

impl Screen for Review {
    fn update(&mut self, event: Event, context: &mut Context) {
        if event.is_deliberate() {
            (self.notice, self.guess) = (None, None);
        }
        self.handle(event, context);
        self.follow(context);
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        self.draw_all(frame);
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        let on_moves = if self.study.is_trying() {
            StepBack
        } else {
            BestLine
        };

        vec![
            Arrows,
            NextMistake,
            on_moves,
            Values,
            PlayOn,
            Edit,
            NextPane,
            Rotate,
            Copy,
            Back,
            PageUp,
            PageDown,
        ]
    }

    fn confirm_label(&self) -> KeyLabel {
        KeyLabel::Play
    }

    fn rules(&self, language: Language) -> String {
        StudyText::Rules.say(language)
    }
}
