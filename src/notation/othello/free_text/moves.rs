//! Plays the tokens of one game, and owns up to any that it leaves out.

use super::lines::{Content, Lines};
use super::numbering::without_labels;
use super::phrases;
use super::token::{Kind, Standing, Token, after};
use crate::game_core::othello::{Move, Position};
use crate::notation::othello::replay::Replay;
use crate::notation::othello::{GameRecord, Note, ReadError};

/// Far more than a game with remarks has. A longer text is not one game, and fails well before this.
pub const MOST_TOKENS: usize = 4096;

type Reading = Result<GameRecord, ReadError>;

/// Reads all of a text as the moves of one game, in a place where a file has nothing but moves.
pub fn read_moves(set_up: Option<Position>, text: &str) -> Reading {
    let (mut lines, mut tokens) = (Lines::default(), Vec::new());
    while let Some(line) = lines.next(text).filter(|_| tokens.len() < MOST_TOKENS) {
        match line.content {
            Content::Words(more) => tokens.extend(more),
            Content::Board { .. } => return Err(ReadError::BadBoard),
            Content::Detail { .. } => {}
        }
    }
    let tokens = without_labels(&tokens);
    let first = tokens.iter().find(|it| it.is_firm() && it.takes_a_turn());
    match first {
        Some(first) if !tokens.iter().any(Token::is_firm_square) => {
            Err(Replay::new(set_up).not_a_move(&first.text))
        }
        _ => read_unlabelled(set_up, &tokens),
    }
}

/// The moves in a text that has no more than numbers beside them.
pub fn bare_moves(text: &str) -> Option<Vec<Move>> {
    let (tokens, has_prose) = phrases::tokens(text);
    let moves = without_labels(&tokens).into_iter().map(|it| match it.kind {
        Kind::Move(mv) => Some(mv),
        _ => None,
    });
    moves.collect::<Option<_>>().filter(|_| !has_prose)
}

/// The game that some tokens spell, from a set-up position or else from the usual start.
pub fn read(set_up: Option<Position>, tokens: &[Token]) -> Reading {
    read_unlabelled(set_up, &without_labels(tokens))
}

fn read_unlabelled(set_up: Option<Position>, tokens: &[Token]) -> Reading {
    let is_firm_move = |it: &Token| it.is_firm() && matches!(it.kind, Kind::Move(_));
    if tokens.iter().all(is_firm_move) {
        return play(set_up, tokens, |_, _| true);
    }
    let is_last =
        |it: &Token| is_firm_move(it) || (it.is_firm() && it.kind == Kind::Slip && it.run > 0);
    let (Some(first), Some(last)) = (
        tokens.iter().position(Token::is_firm_square),
        tokens.iter().rposition(is_last),
    ) else {
        return read_remarks(set_up, tokens);
    };
    if let Some(slip) = mistyped_first_move(set_up, &tokens[..=first]) {
        return Err(Replay::new(set_up).not_a_move(&slip.text));
    }
    let before = &tokens[..first];
    let passes = before
        .iter()
        .rev()
        .take_while(|it| is_firm_move(it) && set_up.is_some());
    let first = first - passes.count();
    let likely = tokens[last + 1..]
        .iter()
        .take_while(|it| it.standing == Standing::Likely && matches!(it.kind, Kind::Move(_)));
    let likely = Some(likely.count())
        .filter(|&count| count >= 2)
        .unwrap_or(0);

    // Each reading uses the firm tokens, and the others up to some standing.
    let standings = [Standing::Likely, Standing::Firm, Standing::Remark];
    let mut best: Option<Reading> = None;
    for start in [first, 0] {
        for (end, loosest) in [last + likely, last]
            .into_iter()
            .flat_map(|end| standings.map(|it| (end, it)))
        {
            let reading = play(set_up, tokens, |at, token| match token.kind {
                Kind::Move(_) if token.is_firm() => at >= first,
                Kind::Move(_) => (start..=end).contains(&at) && token.standing <= loosest,
                Kind::Slip if at > last => token.is_firm() && !is_apart(&tokens[last], token),
                kind => kind == Kind::Slip && token.is_firm() && at >= first,
            });
            match &reading {
                Ok(record) if !record.notes.contains(&Note::Mirrored) => return reading,
                _ if best.as_ref().is_none_or(|best| is_better(&reading, best)) => {
                    best = Some(reading)
                }
                _ => {}
            }
        }
    }
    best.unwrap_or(Err(ReadError::NoGame))
}

/// The slip among the tokens up to the first firm square, unless it is some title or number.
fn mistyped_first_move(set_up: Option<Position>, tokens: &[Token]) -> Option<&Token> {
    let (first, before) = tokens.split_last()?;
    let is_near = |it: &&Token| it.standing <= Standing::Likely;
    let slip =
        (before.iter().filter(is_near)).rfind(|it| it.square().is_none() && it.takes_a_turn())?;
    if set_up.is_some() {
        return Some(slip).filter(|it| it.is_firm() && it.kind == Kind::Slip);
    }
    // No second move is a legal first one. But `cc3` may be what is left of two.
    let mut squares = tokens.iter().filter(is_near).filter_map(Token::square);
    let opens = squares.any(|square| after(Position::START, square).is_some());
    let is_two_moves = slip.text.len() == 3 && first.run == 2 && !first.opens_line;
    (!opens || slip.kind == Kind::Slip && (slip.is_glued || is_two_moves)).then_some(slip)
}

/// A lone capital on a line of its own, below moves that are run together, is a title.
fn is_apart(last_move: &Token, slip: &Token) -> bool {
    slip.opens_line
        && last_move.run > 2
        && slip.text.starts_with(char::is_uppercase)
        && !last_move.text.starts_with(char::is_uppercase)
}

/// Of two readings that fail, the one that got further names the fault.
fn is_better(reading: &Reading, best: &Reading) -> bool {
    match (reading, best) {
        (_, Ok(_)) => false,
        (Ok(_), Err(_)) => true,
        (Err(error), Err(best)) => error.move_number() > best.move_number(),
    }
}

/// A text with no firm move. Its squares are the game if they all replay, and are two or more.
fn read_remarks(set_up: Option<Position>, tokens: &[Token]) -> Reading {
    if let Some(slip) = tokens
        .iter()
        .find(|it| it.is_firm() && it.kind == Kind::Slip)
        && set_up.is_some()
    {
        return Err(Replay::new(set_up).not_a_move(&slip.text));
    }
    let is_move = |it: &Token| matches!(it.kind, Kind::Move(_));
    let is_listed = |it: &Token| it.list >= 2 || it.is_firm();
    let readings = [
        play(set_up, tokens, |_, it| is_move(it)),
        play(set_up, tokens, |_, it| is_move(it) && is_listed(it)),
    ];
    let is_game = |record: &GameRecord| record.game.squares().count() >= 2;
    match readings.into_iter().flatten().find(is_game) {
        Some(record) => Ok(record),
        None if set_up.is_some() => play(set_up, tokens, |_, it| is_move(it) && it.is_firm()),
        // A list that does not replay is worth an error, though it may be no game at all.
        None => play(set_up, tokens, |_, it| it.list >= 3 || it.run >= 2),
    }
}

/// Plays the chosen tokens, and notes the first of the others that may have been meant for a move.
fn play(
    set_up: Option<Position>,
    tokens: &[Token],
    is_chosen: impl Fn(usize, &Token) -> bool,
) -> Reading {
    let mut replay = Replay::new(set_up);
    let (mut left_out, mut stray) = (None, None);
    let mut words = 0;
    for (at, token) in tokens.iter().enumerate() {
        let is_late = replay.has_begun() && !token.is_firm() && replay.is_over();
        match token.kind {
            _ if is_late || !is_chosen(at, token) => {
                if left_out.is_none() && is_notable(&tokens[at..], &replay, set_up.is_some(), words)
                {
                    left_out = Some(replay.left_out(&token.text));
                    stray = (token.kind == Kind::Stray).then(|| replay.not_a_move(&token.text));
                }
            }
            // With no square on its line, it is a rule or the start of a signature.
            Kind::Move(Move::Pass)
                if &token.text == "--" && token.list == 0 && !replay.position().must_pass() => {}
            Kind::Move(mv) => {
                words += usize::from(!token.is_glued);
                replay
                    .play(mv, &token.text)
                    .map_err(|error| stray.take().unwrap_or(error))?
            }
            _ if replay.is_over() && token.run == 0 => {
                if left_out.is_none() && are_misspelled_moves(&tokens[at..]) {
                    left_out = Some(replay.left_out(&token.text));
                }
            }
            _ => return Err(replay.not_a_move(&token.text)),
        }
    }
    let mut record = replay.finish()?;
    record.notes.extend(left_out);
    Ok(record)
}

/// A row of slips is a game in some other notation, such as `5f 6d 3c 3d`.
fn are_misspelled_moves(tokens: &[Token]) -> bool {
    let is_slip = |it: &Token| matches!(it.kind, Kind::Slip | Kind::Stray) && it.is_firm();
    tokens
        .get(..4)
        .is_some_and(|row| row.iter().all(is_slip) && row[0].kind == Kind::Slip)
}

/// Whether the first of `rest`, which is not played, could have been meant for the next move or for
/// another game. The game so far was written in that many `words`.
fn is_notable(rest: &[Token], replay: &Replay, is_set_up: bool, words: usize) -> bool {
    let token = &rest[0];
    let has_begun = replay.has_begun() || is_set_up;
    match (token.kind, token.square()) {
        (_, Some(_)) if token.list >= 3 || token.run >= 2 => true,
        _ if are_misspelled_moves(rest) => true,
        _ if !has_begun || replay.is_over() => false,
        (_, Some(square)) => {
            token.list >= 2
                || token.standing == Standing::Likely && !token.opens_line
                || after(replay.position(), replay.as_played(square)).is_some()
        }
        // A number after a transcript in one word is its length or its score.
        (Kind::Stray, _) => words > 1 || token.opens_line && words > 0,
        // A capital there is an initial.
        (Kind::Slip, _) => words > 1 || !token.text.chars().all(char::is_uppercase),
        _ => false,
    }
}
