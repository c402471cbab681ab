//! Transcripts: squares in the order played, such as `f5d6c3`, perhaps after a board string.

use super::board_string::{self, Board};
use super::encoding::{lines, take_line};
use super::replay::Replay;
use super::words::{self, Token};
use super::{GameRecord, ReadError};
use crate::game_core::othello::{Game, Move, Position};

/// How many lines or paragraphs are looked at to tell how a file is divided.
const SAMPLE: usize = 200;

/// Far more than a game with remarks has. A longer text is not one game, and fails well before this.
const MOST_TOKENS: usize = 4096;

/// The squares played, run together. A set-up position comes first, with a semicolon.
pub fn write(game: &Game) -> String {
    if game.start() == Position::START {
        squares(game)
    } else {
        with_board(game)
    }
}

/// The same, but the board if no move has been made, so that there is always something to copy.
pub fn write_for_copying(game: &Game) -> String {
    if game.plies().is_empty() {
        game.start().to_string()
    } else {
        write(game)
    }
}

/// The squares played, run together, whatever the start.
pub fn squares(game: &Game) -> String {
    game.squares().map(|square| square.to_string()).collect()
}

/// Like [`write`], but never empty, so that a game without moves keeps its line in a file. A second
/// semicolon closes it, or the next line could pass for its moves.
pub(super) fn write_line(game: &Game) -> String {
    if game.plies().is_empty() {
        with_board(game) + ";"
    } else {
        write(game)
    }
}

fn with_board(game: &Game) -> String {
    let line = format!("{}; {}", game.start(), squares(game));
    line.trim_end().to_owned()
}

/// How much of a file one game takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    File,
    Line,
    Paragraph,
}

impl Extent {
    /// Text that replays as one game is one. Otherwise, games begin where openings do.
    pub(super) fn of(text: &str) -> Extent {
        let Some(Err(_)) = read_game(text) else {
            return Extent::File;
        };
        let divides = |extent: Extent| {
            let later: Vec<_> = extent.parts(text).skip(1).take(SAMPLE).collect();
            let openings = later.iter().filter(|part| opens_game(part)).count();
            openings > 0 && 2 * openings >= later.len()
        };
        let bad_games = |extent: &Extent| {
            let games = extent.parts(text).take(SAMPLE).filter_map(read_game);
            games.filter(Result::is_err).count()
        };
        [Extent::Line, Extent::Paragraph]
            .into_iter()
            .filter(|&extent| divides(extent) || (extent == Extent::Line && is_list_of_games(text)))
            .min_by_key(bad_games)
            .or_else(|| has_whole_games_on_lines(text).then_some(Extent::Line))
            .unwrap_or(Extent::File)
    }

    /// Takes the next game off `rest`, which has been through `layout::tidy`.
    pub(super) fn next_game(self, rest: &mut &str) -> Option<Result<GameRecord, ReadError>> {
        match self {
            Extent::File => read_game(std::mem::take(rest)),
            _ => read_game(self.next_part(rest)?),
        }
    }

    fn parts(self, mut text: &str) -> impl Iterator<Item = &str> {
        std::iter::from_fn(move || self.next_part(&mut text))
    }

    /// The next line or paragraph that is more than a title.
    fn next_part<'a>(self, rest: &mut &'a str) -> Option<&'a str> {
        loop {
            let part = if self == Extent::Line || rest.is_empty() {
                take_line(rest)?
            } else {
                take_paragraph(rest)
            };
            if lines(part).any(has_game) {
                return Some(part);
            }
        }
    }
}

/// Takes lines off `rest` up to a blank one, or a title that follows some moves.
fn take_paragraph<'a>(rest: &mut &'a str) -> &'a str {
    let (whole, mut has_begun) = (*rest, false);
    while let Some(line) = take_line(rest) {
        let is_game = has_game(line);
        if line.is_empty() || (has_begun && !is_game && words::has_prose(line)) {
            break;
        }
        has_begun |= is_game;
    }
    &whole[..whole.len() - rest.len()]
}

fn has_game(line: &str) -> bool {
    board_string::split(line).is_some() || words::has_firm_token(line)
}

/// The text begins with a board, or with a few moves that can begin a game.
fn opens_game(text: &str) -> bool {
    if lines(text).any(|line| board_string::split(line).is_some()) {
        return true;
    }
    let opening: Vec<_> = firm_tokens(text).take(3).collect();
    let replayed = |count| play(None, opening.iter().copied().take(count));
    opening.len() >= 2
        && !is_numbered_pair(text)
        && replayed(2).is_ok_and(|record| !record.mirrored || replayed(3).is_ok())
}

/// There are several lines, and each is a game as it stands.
fn is_list_of_games(text: &str) -> bool {
    let lines = || Extent::Line.parts(text).take(SAMPLE);
    let is_game = |line| !is_numbered_pair(line) && matches!(read_game(line), Some(Ok(_)));
    lines().all(is_game) && lines().nth(1).is_some()
}

/// Signs that lines are games although many are bad: the first is a finished game, or a later one
/// begins on the same square as the first.
fn has_whole_games_on_lines(text: &str) -> bool {
    let mut lines = Extent::Line.parts(text).take(SAMPLE);
    let Some(first) = lines.next() else {
        return false;
    };
    let first_move = |line| match firm_tokens(line).next() {
        Some(Token::Move(mv @ Move::Place(_), _)) => Some(mv),
        _ => None,
    };
    let opening = first_move(first);
    matches!(read_game(first), Some(Ok(record)) if record.game.position().is_over())
        || (opening.is_some()
            && lines.any(|line| first_move(line) == opening && !is_numbered_pair(line)))
}

/// A line such as `2. c3 d3` goes on with a game, whatever its squares.
fn is_numbered_pair(line: &str) -> bool {
    line.starts_with(|letter: char| letter.is_ascii_digit())
        && line
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .all(|word| word.len() <= 2)
        && firm_tokens(line).nth(2).is_none()
}

fn firm_tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let tokens = lines(text).flat_map(words::tokens);
    tokens.skip_while(|token| !token.is_firm())
}

/// Reads all of `text` as one game. `None` if it has neither moves nor a board.
fn read_game(text: &str) -> Option<Result<GameRecord, ReadError>> {
    let mut rest = text;
    loop {
        let Some(line) = take_line(&mut rest) else {
            // Squares that only sentences mention are a game if two or more of them replay.
            let record = play(None, lines(text).flat_map(words::tokens)).ok()?;
            return (record.game.plies().len() >= 2).then_some(Ok(record));
        };
        if let Some(board) = board_string::split(line) {
            return Some(board.and_then(|(board, after)| read_from_board(board, after, rest)));
        }
        if has_game(line) {
            break;
        }
    }
    let read = read_moves(None, text);
    // A bare board below moves is a picture of that game. With a semicolon it begins another.
    let mut later = lines(rest).filter_map(board_string::split);
    if read.is_ok() && later.any(|board| board.is_ok_and(|(_, after)| after.contains(';'))) {
        return Some(Err(ReadError::BadBoard));
    }
    Some(read)
}

/// Reads the moves `after` a board on its line and those on the lines `below`.
fn read_from_board(board: Board, after: &str, below: &str) -> Result<GameRecord, ReadError> {
    let is_closed = after.matches(';').count() >= 2;
    let begins_another =
        |line| board_string::split(line).is_some() || (is_closed && has_game(line));
    if lines(below).any(begins_another) {
        return Err(ReadError::BadBoard);
    }
    // A problem's line goes on with scored answers such as `A2:+38`, which are not played.
    let fields = after.split('%').next().unwrap_or_default().split(';');
    let is_answer = |field: &&str| {
        let (mv, _) = field.split_once(':').unwrap_or_default();
        words::parse_move(mv.trim()).is_some()
    };
    let mut moves: String = fields
        .filter(|field| !is_answer(field))
        .flat_map(|field| [field, " "])
        .collect();
    moves.extend(["\n", below]);
    let position = board.position;
    let mut read = read_moves(Some(position), &moves);
    if board.assumed_turn {
        let other_side = position.with_turn(!position.turn());
        read = read.or_else(|error| read_moves(Some(other_side), &moves).or(Err(error)));
    }
    Ok(GameRecord {
        assumed_turn: board.assumed_turn,
        ..read?
    })
}

/// Reads the moves in `text`. Squares that sentences mention are played only where the game needs
/// them: before or among its moves if they fit, and after them if two or more go on with it.
pub(super) fn read_moves(set_up: Option<Position>, text: &str) -> Result<GameRecord, ReadError> {
    let tokens: Vec<Token> = lines(text)
        .flat_map(words::tokens)
        .take(MOST_TOKENS)
        .collect();
    let is_firm = Token::is_firm;
    let (Some(first), Some(last)) = (
        tokens.iter().position(is_firm),
        tokens.iter().rposition(is_firm),
    ) else {
        return play(set_up, tokens.into_iter());
    };
    let (moves, remarks) = tokens.split_at(last + 1);
    let read = |tail: &[Token]| {
        let from = |start: usize| moves[start..].iter().chain(tail).copied();
        let firm_alone = || {
            play(
                set_up,
                moves
                    .iter()
                    .filter(|token| token.is_firm())
                    .chain(tail)
                    .copied(),
            )
        };
        let fitting = play(set_up, from(0)).or_else(|_| play(set_up, from(first)));
        fitting.or_else(|error| firm_alone().or(Err(error)))
    };
    if remarks.len() >= 2
        && let Ok(record) = read(remarks)
    {
        return Ok(record);
    }
    let record = read(&[])?;
    let end = record.game.position().after_forced_pass();
    let left_out = match remarks.first() {
        Some(&Token::Mention(square, _)) => end.place(square).ok().map(|_| square),
        _ => None,
    };
    Ok(GameRecord { left_out, ..record })
}

fn play<'a>(
    set_up: Option<Position>,
    tokens: impl Iterator<Item = Token<'a>>,
) -> Result<GameRecord, ReadError> {
    let mut replay = Replay::new(set_up);
    for token in tokens {
        match token {
            Token::Mention(..) if replay.is_over() => {}
            Token::Mention(square, text) => replay.play(Move::Place(square), text)?,
            Token::Move(mv, text) => replay.play(mv, text)?,
            Token::Slip(text) => return Err(replay.not_a_move(text)),
        }
    }
    replay.finish()
}

/// The moves of an Othello Quest record, which is JSON with an `"m"` member for each.
pub(super) fn from_quest(text: &str) -> Option<String> {
    let mut transcripts = String::new();
    for (at, key) in text.match_indices("\"m") {
        let after = &text[at + key.len()..];
        if after.starts_with("oves\"") && !transcripts.is_empty() {
            transcripts.push('\n');
        }
        let value = (after.strip_prefix('"'))
            .and_then(|after| after.trim_start().strip_prefix(':'))
            .and_then(|after| after.trim_start().strip_prefix('"'))
            .and_then(|after| after.split('"').next());
        if let Some(value) = value {
            transcripts.extend([if value == "-" { "pass" } else { value }, " "]);
        }
    }
    (!transcripts.is_empty()).then_some(transcripts)
}
