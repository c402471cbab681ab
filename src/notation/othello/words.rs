//! Finds the moves in a line that may also hold numbering, a score and prose.

use std::iter;

use crate::game_core::othello::{Move, Square};

/// `pass` comes before `pa`, which it begins with.
const PASSES: [&str; 6] = ["pass", "pa", "ps", "--", "@@@@", "パス"];

/// Words that label moves, and so do not make a line prose.
const LABELS: [&str; 10] = [
    "b", "w", "black", "white", "move", "moves", "黒", "白", "手", "手目",
];

/// More tokens than any game has, so that a longer line has already gone wrong.
const MOST_TOKENS: usize = 256;

const MOST_WORDS: usize = 16 * MOST_TOKENS;

/// Something in a line that bears on the game, with its spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Move(Move, &'a str),
    /// A square alone in a sentence, as in "Table A1" or "g7 lost it": perhaps not a move at all.
    Mention(Square, &'a str),
    /// What was surely meant for a move, but is none.
    Slip(&'a str),
}

impl Token<'_> {
    pub fn is_firm(&self) -> bool {
        !matches!(self, Token::Mention(..))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Square,
    /// Several moves run together, perhaps with a slip among them.
    Run,
    /// A pass, or the likes of `j9`: a move among moves, but prose among prose.
    Doubtful,
    Prose,
}

/// The move that a whole word spells.
pub fn parse_move(word: &str) -> Option<Move> {
    leading_move(word).and_then(|(mv, length)| (length == word.len()).then_some(mv))
}

/// The word is nothing but moves, perhaps after a number.
pub fn is_all_moves(word: &str) -> bool {
    let mut tokens = spell_out(word).peekable();
    tokens.peek().is_some() && tokens.all(|token| matches!(token, Token::Move(..)))
}

/// The line has words that are neither moves nor their numbers and labels.
pub fn has_prose(line: &str) -> bool {
    words(line)
        .take(MOST_TOKENS)
        .any(|(_, kind)| kind == Kind::Prose)
}

/// The line has something that is surely meant for a move.
pub fn has_firm_token(line: &str) -> bool {
    tokens(line).iter().any(Token::is_firm)
}

/// The tokens of one line, in order.
pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let has_prose = has_prose(line);
    let is_numbered = line.starts_with(|letter: char| letter.is_ascii_digit());
    let mut tokens = Vec::new();
    let words: Vec<_> = words(line).take(MOST_WORDS).collect();
    let (mut after_prose, mut after_move, mut is_mention) = (false, false, false);
    for (index, &(word, kind)) in words.iter().enumerate() {
        if tokens.len() >= MOST_TOKENS {
            break;
        }
        let [next, then] = [1, 2].map(|ahead| words.get(index + ahead).map(|&(_, kind)| kind));
        if after_move && next.is_none() && is_half_a_square(word) {
            tokens.push(Token::Slip(word));
            break;
        }
        let opens_sentence = !after_move && !is_numbered && next == Some(Kind::Prose);
        // In a sentence, it takes three squares in a row to make a list of moves.
        let begins_list =
            next == Some(Kind::Square) && matches!(then, Some(Kind::Square | Kind::Doubtful));
        is_mention =
            kind == Kind::Square && (opens_sentence || is_mention || after_prose && !begins_list);
        after_prose = kind == Kind::Prose || (kind == Kind::Doubtful && has_prose && !after_move);
        after_move = !after_prose && !is_mention;
        if !after_prose {
            tokens.extend(spell_out(word).take(MOST_TOKENS).map(|token| match token {
                Token::Move(Move::Place(square), text) if is_mention => {
                    Token::Mention(square, text)
                }
                _ => token,
            }));
        }
    }
    tokens
}

/// The likes of `c`, `2h` and `hh2`. A `b` may stand for Black.
fn is_half_a_square(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'a' | b'c'..=b'h'] | [b'1'..=b'8', b'a'..=b'h'] | [b'a'..=b'z', b'a'..=b'h', b'1'..=b'8']
    )
}

/// The words of a line, without punctuation, numbers and labels.
fn words(mut rest: &str) -> impl Iterator<Item = (&str, Kind)> {
    let words = iter::from_fn(move || {
        let first = rest.chars().next()?;
        let end = rest.find(|letter| script(letter) != script(first));
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after;
        let word = word.get(..4 * MOST_TOKENS).unwrap_or(word);
        Some(if after.starts_with('.') {
            without_next_number(word)
        } else {
            word
        })
    });
    words.filter_map(|word| Some((word, kind(word)?)))
}

/// Letters of one word share this. Japanese has no blanks, so a change of script ends a word.
fn script(letter: char) -> u8 {
    match letter {
        _ if letter.is_ascii_alphanumeric() => 0,
        _ if letter.is_alphabetic() => 1,
        '-' => 2,
        '@' => 3,
        _ => 4,
    }
}

/// `1.f5d62.c3` numbers its moves with no blank before the number.
fn without_next_number(word: &str) -> &str {
    let letters = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
    word.get(..letters.len() + 1)
        .filter(|moves| is_all_moves(moves))
        .unwrap_or(word)
}

fn kind(word: &str) -> Option<Kind> {
    let body = without_number(word);
    let is_label = || LABELS.iter().any(|label| label.eq_ignore_ascii_case(body));
    if !(body.starts_with(char::is_alphabetic) || parse_move(body).is_some()) || is_label() {
        return None;
    }
    if !body.contains(|letter: char| letter.is_ascii_digit()) {
        return Some(if is_all_moves(body) {
            Kind::Doubtful
        } else {
            Kind::Prose
        });
    }
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    let squares = body.as_bytes().windows(2).filter(|pair| is_square(pair));
    let is_pair =
        |pair: &[u8]| matches!(pair, [letter, b'0'..=b'9'] if letter.is_ascii_alphabetic());
    let is_in_pairs = body.as_bytes().chunks(2).all(is_pair);
    let leading = spell_out(body).filter(|token| matches!(token, Token::Move(Move::Place(_), _)));
    Some(
        match (is_all_moves(body), squares.count(), leading.count()) {
            (true, ..) if body.len() == 2 => Kind::Square,
            (true, ..) | (_, _, 2..) => Kind::Run,
            (_, squares @ 3.., _) if squares * 3 >= body.len() => Kind::Run,
            (_, _, leading) => match word.as_bytes() {
                // A disc count, as in `B34 W30`.
                [b'b' | b'B' | b'w' | b'W', b'0'..=b'9', b'0'..=b'9'] => Kind::Prose,
                [_, b'0'..=b'9'] | [_, b'0'..=b'9', b'0'..=b'9'] => Kind::Doubtful,
                _ if leading == 1 || is_in_pairs => Kind::Doubtful,
                _ => Kind::Prose,
            },
        },
    )
}

fn without_number(word: &str) -> &str {
    word.trim_start_matches(|letter: char| letter.is_ascii_digit())
}

/// The moves of a word, up to and including its first slip.
fn spell_out(word: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = without_number(word);
    iter::from_fn(move || {
        if let Some((mv, length)) = leading_move(rest) {
            let (text, after) = rest.split_at(length);
            rest = after;
            return Some(Token::Move(mv, text));
        }
        let mut letters = rest.char_indices().skip(1);
        let end = letters.find(|(_, letter)| !letter.is_ascii_digit());
        let slip = &rest[..end.map_or(rest.len(), |(at, _)| at)];
        rest = "";
        (!slip.is_empty()).then_some(Token::Slip(slip))
    })
}

/// The move that `text` begins with, and its length. `a10` does not begin with `a1`.
fn leading_move(text: &str) -> Option<(Move, usize)> {
    if let Some(square) = text.get(..2).and_then(|pair| pair.parse().ok()) {
        let is_longer = text[2..].starts_with(|letter: char| letter.is_ascii_digit());
        return (!is_longer).then_some((Move::Place(square), 2));
    }
    let begins =
        |pass: &str| (text.get(..pass.len())).is_some_and(|it| it.eq_ignore_ascii_case(pass));
    let pass = PASSES.into_iter().find(|pass| begins(pass))?;
    Some((Move::Pass, pass.len()))
}
