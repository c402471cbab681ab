//! The analysis board. It goes over a game or a position while the engine judges ever more deeply, and
//! shows what the player's files know of each position.

mod commands;
mod draw;
pub mod export;
mod jobs;
mod next_moves;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::engine::othello::{Effort, Grade, MoveReview};
use crate::game_core::othello::{Color, Game, Position, Square};
use crate::notation::othello::{GameRecord, Sheet};
use crate::store::archive::{Archive, ArchiveView, Survey};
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
use crate::ui::framework::job::{Later, Running};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::othello::advisor::Advisor;
use crate::ui::widgets::list::{Scroller, Selection};
use crate::ui::widgets::othello::cursor::{Cursor, Pointing};
use crate::ui::widgets::othello::move_list::MoveListState;

/// The later moves of an estimated line were hardly searched.
const TRUSTED_MOVES: usize = 6;

#[derive(Default)]
pub struct Review {
    study: Study,
    /// The score sheet that a move on the board mends.
    sheet: Option<Sheet>,
    /// What was guessed in reading the game, until it is told.
    guess: Option<StudyText>,

    /// The reading of the player's files, once it has begun.
    loading: Option<Running>,
    /// The engine's pass over the game, with what was asked of it.
    pass: Option<((Game, Effort), Running)>,
    advisor: Advisor,
    repertoire: Repertoire,
    archive: Option<ArchiveView>,
    bookmarked: Later<Option<ArchiveView>>,
    own_games: Later<Archive>,
    /// What the archive and those games say of a position, and its key: the position, and which were read.
    surveys: [Survey; 2],
    surveyed: Option<(Position, [bool; 2])>,

    words: Scroller,
    table: Selection,
    moves: MoveListState,
    cursor: Cursor,
    focus: Pane,
    hides_values: bool,
    /// Whose mistakes to go to. `None` is both sides'.
    mistakes_of: Option<Color>,
    /// What is to be copied or saved, and the name that is offered for its file.
    exported: String,
    export_name: String,
    exporting: Running,
}

impl Review {
    /// Opens on the game's last position.
    pub fn new(record: impl Into<GameRecord>) -> Box<Review> {
        let record = record.into();
        let guess = study::guess_made(&record);
        let review = Review::of(Study::new(record));
        Box::new(Review { guess, ..review })
    }

    pub fn of(study: Study) -> Review {
        let focus = study.game().squares().next().map(|_| Pane::Moves);
        Review {
            study,
            focus: focus.unwrap_or(Pane::Board),
            ..Review::default()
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

    /// A game of this program's is dated by its file.
    pub fn saved_at(mut self, time: Timestamp) -> Review {
        let date = time.to_zoned(TimeZone::system()).date();
        self.study.date_if_own(date.to_string());
        self
    }

    /// Opens where the game reached the end of a line, if that has any moves.
    pub fn at(mut self: Box<Self>, line: &Game) -> Box<Review> {
        if !line.plies().is_empty() {
            self.study.show_position(line.position());
        }
        self
    }

    /// The best play from the position on the board, and whether it is exact.
    fn best_line(&self) -> Option<(&[Square], bool)> {
        let valued = self.values().first().map(|it| (&it.line[..], it.exact));
        let (line, is_exact) = self.study.best_line().or(valued)?;
        let most = if is_exact { usize::MAX } else { TRUSTED_MOVES };
        Some((&line[..line.len().min(most)], is_exact))
    }

    /// The verdict on the last move, if that was a mistake and the better square is lit. While a game is
    /// being entered, a square that its next move could take is not.
    fn better_move(&self) -> Option<&MoveReview> {
        let (study, verdict) = (&self.study, self.study.latest_verdict()?);
        let is_at_end = study.continuations(study.shown()).is_empty();
        let may_be_next = is_at_end && study.position().place(verdict.best).is_ok();
        (verdict.grade() != Grade::Sound && !may_be_next && self.sheet.is_none()).then_some(verdict)
    }

    fn play_best_line(&mut self, context: &mut Context) {
        match self.best_line().map(|(line, _)| line.to_vec()) {
            Some(line) => self.study.play_suggestion(&line),
            None => context.tell(ReviewText::NotJudged),
        }
    }

    /// The lit square is the better move of the side that has just played, even if the other could play there.
    fn try_move(&mut self, square: Square, context: &mut Context) {
        match self.better_move() {
            Some(&MoveReview { ply, best, .. }) if best == square => {
                self.study.show(ply);
                self.play_best_line(context);
            }
            _ => self.play(square, context),
        }
    }

    fn play(&mut self, square: Square, context: &mut Context) {
        let line = self.study.line_shown();
        if let Err(why) = self.study.play(&[square]) {
            context.refuse(refusal(why, square));
        } else if let Some(mended) = self.sheet.as_ref().map(|it| it.mended(&line, square)) {
            let mut review = mended.map_or_else(|it| Review::of_sheet(*it), Review::new);
            if review.sheet.is_none() {
                review.study.keep_if_a_game();
            }
            context.replace(review);
        }
    }

    /// Bare moves that lead to a position of this game go there. Anything else takes the game's place.
    fn paste(&mut self, text: &str, context: &mut Context) {
        let record = Archive::from_text(text).unwrap_or_default().lone_record();
        let line = record.filter(|it| it.details.texts() == [&None; 4] && it.tree.is_none());
        let position = line.map(|it| it.game.position().after_forced_pass());
        if !position.is_some_and(|it| self.study.show_position(it))
            && let Some(screen) = super::screen_for_paste(text, context)
        {
            context.replace(screen);
        }
    }

    /// Lets the table of moves have the event if it is the table's, and says whether it was.
    fn use_table(&mut self, event: &Event, context: &mut Context) -> bool {
        let rows = self.next_moves();
        let row = match *event {
            Event::Command(_) if self.focus != Pane::Main => return false,
            Event::Command(Command::Confirm) => self.table.chosen,
            Event::Click(Target::Row(Pane::Main, row)) => Some(row),
            _ => return self.table.update(event, Pane::Main, rows.len()),
        };
        if let Some(&square) = row.and_then(|row| rows.get(row)) {
            self.play(square, context);
        }
        true
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        let is_for_words = match event {
            Event::Wheel(pane, _) => pane == Pane::Words,
            _ => self.focus == Pane::Words,
        };
        if (is_for_words && self.words.update(&event)) || self.use_table(&event, context) {
            return;
        }
        self.moves.browsing = Some(self.study.shown());
        if (self.moves).update(&event, self.study.line(), self.focus != Pane::Board) {
            return self.study.show(self.moves.plies_shown(self.study.line()));
        }
        match (self.cursor.update(&event), event) {
            // Enter would otherwise play at a cursor that is not shown.
            (Some(Pointing::Chose(_)), Event::Command(_)) if self.focus != Pane::Board => {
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
            (_, Event::Click(Target::Pane(pane))) if pane != Pane::Chart => self.focus = pane,
            (_, Event::Paste(text)) => self.paste(&text, context),
            (_, answer) => self.take_answer(answer, context),
        }
    }
}

impl Screen for Review {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.guess.take().inspect(|guess| context.tell(guess));
        // The archive may have been filtered or changed meanwhile.
        self.surveyed.take_if(|_| event == Event::Shown);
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
        let first = match (self.study.is_in_game(), self.study.outcome()) {
            (false, _) => [UndoChange, Comment, Promote, Delete],
            (true, Some(_)) => [NextMistake, Decided, BestLine, next],
            (true, None) => [BestLine, Games, AddLine, next],
        };
        let going = [Arrows, NextMistake, Decided, MistakeSide, Games, Back];
        let judging = [BestLine, Values, Deepen, Dealt, Rotate, PlayOn, Edit];
        let changing = [Comment, Promote, Delete, UndoChange, RedoChange];
        let keeping = [Keep, Mine, AddLine, Copy, Export];
        let mut rest = [&going[..], &judging, &changing, &keeping].concat();
        rest.retain(|command| !first.contains(command));
        [first.into(), rest].concat()
    }

    fn confirm_label(&self) -> KeyLabel {
        KeyLabel::Play
    }

    fn rules(&self, language: Language) -> String {
        ReviewText::Rules.say(language)
    }
}
