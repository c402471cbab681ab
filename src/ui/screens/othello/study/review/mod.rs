//! The analysis board. It goes over a game or a position while the engine judges ever more deeply, and
//! shows what the player's files know of each position.

mod commands;
mod draw;
pub mod export;
mod jobs;
mod next_moves;

use jiff::Timestamp;

use crate::engine::othello::{Effort, Grade, MoveReview};
use crate::game_core::othello::{Color, Game, Square};
use crate::notation::othello::{GameRecord, Sheet};
use crate::store::archive::{Archive, ArchiveView};
use crate::store::import::ImportError;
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
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::othello::advisor::Advisor;
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::othello::cursor::{Cursor, Pointing};
use crate::ui::widgets::othello::move_list::MoveListState;
use next_moves::{Known, NextMove};

/// The later moves of an estimated line were hardly searched.
const TRUSTED_MOVES: usize = 6;

pub struct Review {
    study: Study,
    day: Option<jobs::Day>,
    /// The reading of the player's files, once it has begun.
    loading: Option<Running>,
    /// The engine's pass over the game, with what was asked of it.
    pass: Option<((Game, Effort), Running)>,
    advisor: Advisor,
    repertoire: Repertoire,

    archive: Option<ArchiveView>,
    reading_archive: Running,
    own_games: Archive,
    reading_own_games: Running,
    /// The score sheet that a move on the board mends.
    sheet: Option<Sheet>,
    known: Option<Known>,
    next_moves: Selection,
    moves: MoveListState,
    cursor: Cursor,
    focus: Pane,
    has_labels: bool,
    /// Whose mistakes to go to. `None` is both sides'.
    mistakes_of: Option<Color>,
    /// What is to be saved, while the file's name is asked for.
    exported: String,
    exporting: Running,
    /// What was guessed in reading the game, until it is told.
    guess: Option<StudyText>,
}

impl Review {
    /// Opens on the game's last position.
    pub fn new(record: impl Into<GameRecord>) -> Box<Review> {
        let record = record.into();
        let guess = study::guess_made(&record);
        Box::new(Review {
            guess,
            ..Review::of(Study::new(record))
        })
    }

    pub fn of(study: Study) -> Review {
        let is_bare_position = study.game().squares().next().is_none();
        let mut advisor = Advisor::default();
        advisor.shows_values = true;
        Review {
            study,
            day: None,
            loading: None,
            pass: None,
            advisor,
            repertoire: Repertoire::default(),
            archive: None,
            reading_archive: Running::default(),
            own_games: Archive::default(),
            reading_own_games: Running::default(),
            sheet: None,
            known: None,
            next_moves: Selection::choosing(0),
            moves: MoveListState::default(),
            cursor: Cursor::default(),
            focus: if is_bare_position {
                Pane::Board
            } else {
                Pane::Moves
            },
            has_labels: true,
            mistakes_of: None,
            exported: String::new(),
            exporting: Running::default(),
            guess: None,
        }
    }

    /// Opens at the wrong move, if that is why a game could not be read.
    pub fn of_sheet_in(error: &ImportError) -> Option<Box<Review>> {
        match error {
            ImportError::Content(error) => error.sheet().cloned().map(Review::of_sheet),
            _ => None,
        }
    }

    fn of_sheet(sheet: Sheet) -> Box<Review> {
        let mut review = Review::new(sheet.before.game.clone());
        (review.sheet, review.focus) = (Some(sheet), Pane::Board);
        review
    }

    /// For a game of this program's, which is dated by its file, or else today.
    pub fn saved_at(mut self, time: Option<Timestamp>) -> Review {
        self.day = Some(time.map_or(jobs::Day::Today, jobs::Day::Of));
        self
    }

    /// Shows what an archive's games played.
    pub fn beside(mut self: Box<Self>, archive: &ArchiveView) -> Box<Review> {
        self.archive = Some(archive.clone());
        self
    }

    /// Opens where the game reached the end of a line, whichever way round, unless that has no moves.
    pub fn at(mut self: Box<Self>, line: &Game) -> Box<Review> {
        if !line.plies().is_empty() {
            self.study.show_position(line.position());
        }
        self
    }

    fn next_moves(&self) -> Vec<NextMove<'_>> {
        let in_study = self.study.continuations(self.study.shown());
        (self.known.iter())
            .flat_map(|known| known.moves(&in_study, self.advisor.values()))
            .collect()
    }

    /// The best play from the position on the board, and whether it is exact.
    fn best_line(&self) -> Option<(&[Square], bool)> {
        let best = self
            .advisor
            .values()
            .and_then(|values| values.moves.first());
        let valued = best.map(|best| (&best.line[..], best.exact));
        let (line, is_exact) = self.study.best_line().or(valued)?;
        let length = if is_exact {
            line.len()
        } else {
            line.len().min(TRUSTED_MOVES)
        };
        Some((&line[..length], is_exact))
    }

    /// The move that was better than the last one, which was a mistake.
    fn better_move(&self) -> Option<&MoveReview> {
        self.study
            .latest_verdict()
            .filter(|it| it.grade() != Grade::Sound && self.sheet.is_none())
    }

    fn play_best_line(&mut self, context: &mut Context) {
        match self.best_line().map(|(line, _)| line.to_vec()) {
            Some(line) => self.study.play_suggestion(&line),
            None => context.tell(ReviewText::NotJudged),
        }
    }

    /// The lit square is the better move of the side that has just played, even if the other could play there.
    fn try_move(&mut self, square: Square, context: &mut Context) {
        if let Some(ply) = self
            .better_move()
            .filter(|it| it.best == square)
            .map(|it| it.ply)
        {
            self.study.show(ply);
            self.play_best_line(context);
        } else {
            self.play(square, context);
        }
    }

    fn play(&mut self, square: Square, context: &mut Context) {
        let line = self.study.line_shown();
        match (self.study.play(&[square]), &self.sheet) {
            (Err(why), _) => context.refuse(refusal(why, square)),
            (Ok(()), Some(sheet)) => context.replace(
                sheet
                    .mended(&line, square)
                    .map_or_else(|it| Review::of_sheet(*it), Review::new),
            ),
            (Ok(()), None) => {}
        }
    }

    /// Bare moves that lead to a position of this game go there. Anything else takes the game's place.
    fn paste(&mut self, text: &str, context: &mut Context) {
        let record = Archive::from_text(text)
            .ok()
            .and_then(|it| it.lone_record());
        let line = record.filter(|it| it.details == Default::default() && it.tree.is_none());
        if !line.is_some_and(|it| {
            self.study
                .show_position(it.game.position().after_forced_pass())
        }) && let Some(screen) = super::screen_for_paste_or_sheet(text, context)
        {
            context.replace(screen);
        }
    }

    /// Lets the table of moves have the event if it is the table's, and says whether it was.
    fn use_table(&mut self, event: &Event, context: &mut Context) -> bool {
        let squares: Vec<Square> = self.next_moves().iter().map(|row| row.square).collect();
        let row = match *event {
            Event::Command(_) if self.focus != Pane::Main => return false,
            Event::Command(Command::Confirm) => self.next_moves.chosen,
            Event::Click(Target::Row(Pane::Main, row)) => Some(row),
            _ => return self.next_moves.update(event, Pane::Main, squares.len()),
        };
        if let Some(&square) = row.and_then(|row| squares.get(row)) {
            self.play(square, context);
        }
        true
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if self.use_table(&event, context) {
            return;
        }
        self.moves.browsing = Some(self.study.shown());
        if (self.moves).update(&event, self.study.line(), self.focus != Pane::Board) {
            return self.study.show(self.moves.plies_shown(self.study.line()));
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
            (_, Event::Click(Target::Pane(pane @ (Pane::Board | Pane::Moves | Pane::Main)))) => {
                self.focus = pane
            }
            (_, Event::Paste(text)) => self.paste(&text, context),
            (_, answer) => self.take_answer(answer, context),
        }
    }
}

impl Screen for Review {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.guess.take().inspect(|guess| context.tell(guess));
        if event == Event::Shown {
            self.follow_bookmark(context);
        }
        let is_hidden = event == Event::Hidden;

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
            Games,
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
