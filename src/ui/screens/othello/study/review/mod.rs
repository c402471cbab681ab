//! Goes over a game of Othello, move by move, while the engine judges it ever more deeply.

mod commands;
mod draw;
mod export;
mod jobs;

use jiff::Timestamp;

use crate::game_core::othello::{Color, Position, Square};
use crate::notation::othello::GameRecord;
use crate::study::Study;
use crate::study::repertoire::Repertoire;
use crate::text::keys::KeyLabel;
use crate::text::othello::refusal;
use crate::text::othello::review::ReviewText;
use crate::text::othello::study::{self, StudyText};
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::othello::advisor::Advisor;
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::othello::cursor::{Cursor, Pointing};
use crate::ui::widgets::othello::move_list::MoveListState;
use export::Export;
use jobs::{Loading, Pass};

pub struct Review {
    study: Study,
    loading: Loading,
    pass: Option<Pass>,
    repertoire: Repertoire,
    moves: MoveListState,
    cursor: Cursor,
    focus: Pane,
    advisor: Advisor,
    wants_values: bool,
    /// Whose mistakes to go to. `None` is both sides'.
    mistakes_of: Option<Color>,
    /// Which of the game's details a prompt is asking for.
    detail_asked: usize,
    export: Export,
    /// What was guessed in reading the game. It stays in view until the first key.
    guess: Option<StudyText>,
    notice: Option<Notice>,
}

impl Review {
    /// Opens on the game's last position.
    pub fn new(record: GameRecord) -> Review {
        let guess = study::guess_made(&record);
        Review {
            guess,
            ..Review::of(Study::new(record))
        }
    }

    pub fn of(study: Study) -> Review {
        let is_bare_position = study.game().squares().next().is_none();
        Review {
            study,
            loading: Loading::Due(None),
            pass: None,
            repertoire: Repertoire::default(),
            moves: MoveListState::default(),
            cursor: Cursor::default(),
            focus: if is_bare_position {
                Pane::Board
            } else {
                Pane::Moves
            },
            advisor: Advisor::default(),
            wants_values: is_bare_position,
            mistakes_of: None,
            detail_asked: 0,
            export: Export::default(),
            guess: None,
            notice: None,
        }
    }

    /// For a game of this program's, which is dated by its file, or else today.
    pub fn saved_at(mut self, time: Option<Timestamp>) -> Review {
        self.loading = Loading::Due(Some(time.map_or(jobs::Day::Today, jobs::Day::Of)));
        self
    }

    /// Opens where the game reached a position, whichever way round.
    pub fn at(mut self, position: Position) -> Review {
        self.study.show_position(position);
        self
    }

    fn tell(&mut self, text: impl Say, context: &Context) {
        self.notice = Some(Notice::plain(context.say(text)));
    }

    /// The best play from the position on the board, and whether it is exact.
    fn best_line(&self) -> Option<(&[Square], bool)> {
        let best = self
            .advisor
            .values()
            .and_then(|values| values.moves.first());
        let valued = best.map(|best| (&best.line[..], best.exact));
        match self.study.best_line() {
            Some((line, true)) => Some((line, true)),
            judged => valued.or(judged),
        }
    }

    fn try_move(&mut self, square: Square, context: &mut Context) {
        let Err(why) = self.study.play(&[square]) else {
            return;
        };
        match self.study.latest_verdict().cloned() {
            // The square is marked as the best move of the side that has just played.
            Some(verdict) if verdict.best == square && verdict.played != square => {
                self.study.show(verdict.ply);
                _ = self.study.play(&verdict.line);
            }
            _ => self.notice = Some(Notice::bad(context.say(refusal(why, square)))),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        self.moves.browsing = Some(self.study.shown());
        if (self.moves).update(&event, self.study.line(), self.focus == Pane::Moves) {
            return self.study.show(self.moves.plies_shown(self.study.line()));
        }
        if let Some(notice) = self.export.update(&event, &self.study, context) {
            self.notice = Some(notice);
        }
        match (self.cursor.update(&event), event) {
            // Enter would otherwise play at a cursor that is not shown.
            (Some(Pointing::Chose(_)), Event::Command(_)) if self.focus == Pane::Moves => {
                self.focus = Pane::Board
            }
            (Some(Pointing::Chose(square)), _) => self.try_move(square, context),
            (Some(Pointing::Moved), Event::Char(_) | Event::Paste(_)) => self.focus = Pane::Board,
            (Some(_), _) => {}
            (_, Event::Command(command)) => self.command(command, context),
            (_, Event::Click(Target::Row(Pane::Chart, plies))) => self.study.show_in_game(plies),
            (_, Event::Wheel(Pane::Chart | Pane::Board, turn)) => self
                .study
                .show(self.study.shown().saturating_add_signed(turn)),
            (_, Event::Click(Target::Pane(pane @ (Pane::Board | Pane::Moves)))) => {
                self.focus = pane
            }
            (_, Event::Paste(text)) => {
                if let Some(screen) = super::screen_for_paste(&text, context) {
                    context.replace(screen);
                }
            }
            (_, answer) => self.take_answer(answer, context),
        }
    }
}

impl Screen for Review {
    fn update(&mut self, event: Event, context: &mut Context) {
        if event.is_deliberate() {
            self.notice = None;
            self.guess = None;
        }
        let is_hidden = event == Event::Hidden;
        self.take_replies(context);
        self.handle(event, context);
        self.ask_for_work(is_hidden || context.is_leaving(), context);
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        self.draw_all(frame);
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        let next = if self.study.is_kept() { Mine } else { Keep };
        let (first, own) = match self.study.is_in_game() {
            true => ([Arrows, NextMistake, BestLine, next, Back], Dealt),
            false => ([UndoChange, Comment, Promote, Delete, Back], Promote),
        };
        let all = [
            Arrows,
            NextMistake,
            BestLine,
            Keep,
            Decided,
            MistakeSide,
            Values,
            Deepen,
            Comment,
            Delete,
            UndoChange,
            RedoChange,
            Mine,
            own,
            AddLine,
            PlayOn,
            Edit,
            Rotate,
            Copy,
            Export,
        ];
        let rest = all.into_iter().filter(|command| !first.contains(command));
        first.into_iter().chain(rest).collect()
    }

    fn confirm_label(&self) -> KeyLabel {
        KeyLabel::Play
    }

    fn rules(&self, language: Language) -> String {
        ReviewText::Rules.say(language)
    }
}
