//! Goes through the lines of a text, and decides where one game ends and the next begins.

use std::collections::VecDeque;
use std::mem::take;

use super::draft::Draft;
use super::line::{Line, Moves, detail};
use super::rows::{self, Row};
use super::words::{self, Token};
use super::{link, squares_in};
use crate::game_core::othello::Color;
use crate::notation::othello::board_string::{self, Board};
use crate::notation::othello::error::LONGEST_LINE;
use crate::notation::othello::lines::{lines, narrowed, take_line};
use crate::notation::othello::{Details, GameRecord, Note, ReadError, Unsupported, record};

/// A game or its error, with the line that it begins on.
type Found = (usize, Result<GameRecord, ReadError>);

#[derive(Default)]
pub struct Games {
    /// How many lines have been read.
    line: usize,
    draft: Option<Draft>,
    ready: VecDeque<Found>,
    /// What has been said of a game that has not begun.
    details: Details,
    notes: Vec<Note>,
    side: Option<Color>,
    /// The line of the first text with moves in it, in case the file has no others.
    moves_in_text: Option<usize>,
    /// A blank line has come since the last move or board.
    is_apart: bool,
    follows_rows: bool,
    last_board_was_drawn: bool,
}

impl Games {
    /// Takes the lines of the next game off `rest`.
    pub fn next(&mut self, rest: &mut &str) -> Option<Found> {
        while self.ready.is_empty() {
            let Some(written) = take_line(rest) else {
                return self.last();
            };
            self.line += 1;
            if written.len() > LONGEST_LINE {
                self.begin(Some(Err(ReadError::LongLine)));
            } else if !self.read_rows(written, rest) {
                self.read_line(written, rest);
            }
        }
        self.ready.pop_front()
    }

    fn last(&mut self) -> Option<Found> {
        let Some(draft) = &mut self.draft else {
            let line = self.moves_in_text.take()?;
            return Some((line, Err(ReadError::MovesInText.on_line(line))));
        };
        draft.details.fill_from(take(&mut self.details));
        draft.notes.append(&mut self.notes);
        self.close();
        self.ready.pop_front()
    }

    fn close(&mut self) {
        if let Some(draft) = self.draft.take() {
            let first = draft.line;
            let game = draft.finish().map_err(|(line, cause)| cause.on_line(line));
            self.ready.push_back((first, game));
            self.moves_in_text = None;
        }
    }

    fn begin(&mut self, board: Option<Result<Board, ReadError>>) -> &mut Draft {
        self.close();
        let side = self.side.take();
        let set_up = board.clone().and_then(Result::ok);
        let mut draft = Draft::new(
            self.line,
            set_up.map(|it| side.map_or(it, |side| it.with_side(side))),
        );
        (draft.details, draft.notes) = (take(&mut self.details), take(&mut self.notes));
        if let Some(Err(cause)) = board {
            draft.fail(self.line, cause);
        }
        self.is_apart = false;
        self.draft.insert(draft)
    }

    /// Reads the board whose top row this is, if it is one.
    fn read_rows(&mut self, first: &str, rest: &mut &str) -> bool {
        let Some(top) = Row::read(&narrowed(first)) else {
            return false;
        };
        let (mut found, mut unread, mut after, mut taken) = (vec![top], *rest, *rest, 0);
        for count in 1..=32 {
            let Some(line) = take_line(&mut unread).filter(|it| it.len() <= LONGEST_LINE) else {
                break;
            };
            let line = narrowed(line);
            match Row::read(&line) {
                // A ninth row makes it unclear which eight are meant, but it may begin the next board.
                Some(_)
                    if found.len() == 8 && lines(unread).next().and_then(Row::read).is_some() =>
                {
                    break;
                }
                Some(row) => {
                    found.push(row);
                    (after, taken) = (unread, count);
                }
                None if found.len() < 8 && rows::is_rule(&line) => {}
                None => break,
            }
        }
        if found.len() < 8 && (found.len() < 4 || !found.iter().any(Row::has_disc)) {
            return false;
        }
        match rows::read(found) {
            Ok((Some(board), moves)) if moves.is_empty() => self.read_board(board, "", true),
            Ok((board, moves)) => self.read_whole(board, &moves),
            Err(cause) => _ = self.begin(Some(Err(cause))),
        }
        (*rest, self.line, self.follows_rows) = (after, self.line + taken, true);
        true
    }

    fn read_line(&mut self, written: &str, rest: &mut &str) {
        let mut line = narrowed(written.trim_start_matches('\u{feff}').trim());
        // A mail program may wrap a transcript in the middle of a square.
        while ends_in_half_a_square(&line)
            && line.len() < LONGEST_LINE
            && rest.starts_with(|it| matches!(it, '1'..='8'))
        {
            *line.to_mut() += &narrowed(take_line(rest).unwrap_or_default().trim());
            self.line += 1;
        }
        let follows_rows = self.follows_rows;
        self.follows_rows &= rows::is_rule(&line);
        self.is_apart |= line.is_empty();
        let leads_to_board = || {
            let next = lines(rest)
                .take(4)
                .map(narrowed)
                .find(|it| Row::read(it).is_some() || !rows::is_rule(it));
            next.is_some_and(|it| {
                Row::read(&it).is_some() || matches!(Line::of(&it), Line::Heading | Line::Board(_))
            })
        };
        if let Some(found) = link::read(&line).filter(|_| !words::is_comment(&line)) {
            return match found {
                Ok((None, moves)) if moves.is_empty() => {}
                Ok((board, moves)) => self.read_whole(board, &moves),
                Err(cause) => _ = self.begin(Some(Err(cause))),
            };
        }
        match Line::of(&line) {
            Line::Nothing => {}
            Line::Heading if follows_rows || leads_to_board() => {}
            Line::Heading => _ = self.begin(Some(Err(ReadError::BadBoard))),
            Line::Board(Ok((_, after))) if board_string::find(after).is_some() => {
                self.begin(Some(Err(Unsupported::BoardsSideBySide.into())));
            }
            Line::Board(Ok((board, after))) => self.read_board(board, after, false),
            Line::Board(Err(cause)) => _ = self.begin(Some(Err(cause))),
            Line::Side(side) => {
                let is_for_next = self.is_apart && leads_to_board();
                let above = self.draft.as_ref().and_then(Draft::bare_board);
                match (
                    above.filter(|it| it.assumed_turn && !is_for_next),
                    &mut self.draft,
                ) {
                    (Some(board), Some(draft)) => draft.set_board(board.with_side(side)),
                    _ if leads_to_board() => self.side = Some(side),
                    // A `b` alone is also half a square.
                    _ => Moves::of(&line)
                        .into_iter()
                        .for_each(|it| self.read_moves(it, &line)),
                }
            }
            Line::Detail => self.read_details(written),
            // A server names the last move above the board that it led to.
            Line::Moves(moves)
                if moves.squares() == 1
                    && moves.number() > Some(1)
                    && self.draft.is_none()
                    && lines(rest).take(5).any(rows::is_column_heading) => {}
            Line::Moves(moves) => self.read_moves(moves, &line),
            Line::Text => self.read_text(&line),
        }
    }

    /// A game that a link or a numbered diagram holds from its start to its end.
    fn read_whole(&mut self, board: Option<Board>, moves: &str) {
        let line = self.line;
        let draft = self.begin(board.map(Ok));
        draft.play(line, &words::strictly(moves));
        draft.is_closed = true;
    }

    fn read_board(&mut self, board: Board, after: &str, is_drawn: bool) {
        if is_drawn
            && self
                .draft
                .as_ref()
                .is_some_and(|it| it.passes_through(board))
        {
            return;
        }
        let line = self.line;
        self.last_board_was_drawn = is_drawn;
        // Fields that a semicolon closes are a problem's answers, or whatever else a table holds.
        let after = after.trim_start_matches(' ');
        let after = after.strip_prefix(';').unwrap_or(after);
        let (field, has_fields) = after
            .split_once(';')
            .map_or((after, false), |(it, _)| (it, true));
        let is_played = |it: &Moves| it.squares() > usize::from(has_fields) && !field.contains(':');
        let draft = self.begin(Some(Ok(board)));
        draft.is_closed = has_fields;
        match Moves::of(field.trim()).filter(is_played) {
            Some(moves) => {
                draft.play(line, &moves.tokens);
                self.read_name(&moves);
            }
            None if has_fields || field.contains(':') => {}
            None => draft.notes.extend(draft.left_out(field)),
        }
    }

    /// Details go to the game that they stand directly under, unless it has its own.
    fn read_details(&mut self, written: &str) {
        let mut said = Details::default();
        for part in split_labels(written) {
            if let Some((place, value)) = detail(&mut said, part) {
                *place = record::detail(value);
            }
        }
        let is_under = !self.is_apart && self.details == Details::default();
        match &mut self.draft {
            Some(draft) if is_under && !draft.details.overlaps(&said) => {
                draft.details.fill_from(said)
            }
            _ => self.details.fill_from(said),
        }
        self.draft
            .iter_mut()
            .for_each(|it| it.is_closed |= !it.named.is_empty());
    }

    fn read_text(&mut self, text: &str) {
        if rows::is_rule(text) {
            return;
        }
        if squares_in(text).nth(1).is_some() {
            self.moves_in_text.get_or_insert(self.line);
        }
        // One note for a game is enough to send its reader back to the text.
        if let Some(draft) = &mut self.draft {
            draft.is_closed = true;
            if let Some(note) = draft.left_out(text) {
                return draft.notes.extend(draft.notes.is_empty().then_some(note));
            }
        }
        if self.notes.is_empty() && squares_in(text).nth(1).is_some() {
            self.notes.extend(Draft::new(0, None).left_out(text));
        }
    }

    fn read_name(&mut self, moves: &Moves) {
        if let Some(draft) = self.draft.as_mut().filter(|_| !moves.name.is_empty()) {
            draft.notes.extend(draft.left_out(moves.name));
            draft.is_closed |= moves.number().is_none();
        }
    }

    fn read_moves(&mut self, moves: Moves, text: &str) {
        let line = self.line;
        let place = self
            .draft
            .as_ref()
            .map_or(Place::NewGame, |above| place_of(&moves, above));
        // What has no square and is no first move is a count, or a title.
        let is_title =
            moves.squares() == 0 && (moves.number() != Some(1) || moves.tokens.len() == 1);
        match (place, &mut self.draft) {
            (Place::NewGame, _) if is_title => return self.read_text(text),
            (Place::Unclear, Some(draft)) => draft.fail(line, ReadError::MovesApart),
            (Place::SameGame, Some(draft)) => {
                draft.play(line, &moves.tokens);
                (draft.is_closed, self.is_apart) = (false, false);
            }
            _ => {
                let picture = self
                    .draft
                    .as_ref()
                    .and_then(Draft::bare_board)
                    .filter(|_| self.last_board_was_drawn);
                let draft = self.begin(None);
                draft.play(line, &moves.tokens);
                if picture.is_some_and(|it| draft.passes_through(it)) {
                    self.ready.pop_back();
                }
            }
        }
        self.read_name(&moves);
    }
}

/// Where a line of moves belongs.
enum Place {
    SameGame,
    NewGame,
    /// It would go on with the game above, but text stands between them: it may be a suggestion.
    Unclear,
}

fn place_of(moves: &Moves, above: &Draft) -> Place {
    let count = moves.squares();
    if count > 0 && above.is_over() {
        return Place::NewGame;
    }
    // No game plays a square twice, though a slip may.
    let squares = moves.tokens.iter().filter_map(Token::square);
    let repeats = squares.filter(|&it| above.named.contains(it)).count();
    let anew = moves.reach_from_start();
    if above.is_broken() {
        let is_transcript = anew == count && moves.is_run_together;
        return if repeats > 1 || anew > 3 || is_transcript {
            Place::NewGame
        } else {
            Place::SameGame
        };
    }
    let (onward, has_begun) = (above.reach(&moves.tokens), !above.named.is_empty());
    let is_set_off =
        above.is_closed || (has_begun && (moves.has_label || moves.number() == Some(1)));
    let numbers = moves.tokens.iter().filter(|it| it.is_number()).count();
    let counts_on =
        has_begun && moves.number() > Some(1) && count <= 2 * numbers && !moves.is_run_together;
    if counts_on && !is_set_off {
        Place::SameGame
    } else if repeats > 1
        || anew > onward
        || (is_set_off && anew == onward && (anew > 0 || above.is_closed))
    {
        Place::NewGame
    } else if above.is_closed {
        Place::Unclear
    } else {
        Place::SameGame
    }
}

fn ends_in_half_a_square(line: &str) -> bool {
    matches!(
        line.as_bytes(),
        [
            ..,
            b'a'..=b'h' | b'A'..=b'H',
            b'1'..=b'8',
            b'a'..=b'h' | b'A'..=b'H',
        ]
    )
}

/// The parts of a line such as `Black: Ann, White: Bo`.
fn split_labels(line: &str) -> [&str; 2] {
    let is_label = |&at: &usize| detail(&mut Details::default(), &line[at..]).is_some();
    let mut gaps = line
        .match_indices([' ', '\t', '　'])
        .take(64)
        .map(|(at, _)| at);
    let (first, second) = line.split_at(
        gaps.find(|at| *at > 0 && is_label(at))
            .unwrap_or(line.len()),
    );
    [first.trim_end_matches([' ', ',', ';', '/', '、']), second]
}
