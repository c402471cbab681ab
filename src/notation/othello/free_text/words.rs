//! Splits a line into words, and spells out those that look like moves.

use super::token::{Kind, Mark, Standing, Token};
use crate::game_core::othello::{Color, Move, Square};

/// `pass` comes before `pa`, which it begins with.
const PASSES: [&str; 7] = ["pass", "pa", "ps", "pp", "--", "@@@@", "パス"];

/// Words that label moves, and so do not make a line prose.
const LABELS: &str = "x o black white move moves 黒 白 手 手目";

/// Words and names of two letters that are not a mistyped square.
const SHORT_WORDS: &str = "ah al am an as at au be bo by cf cy da de di do du ed eg eh en er es et \
                           ex fr gg gm go ha he hi";

/// More tokens than any game has, so that a longer line has already gone wrong.
pub const MOST_TOKENS: usize = 512;

/// What may part a list of moves from a remark on it.
const MARKS: [char; 12] = [
    ',', '、', '\t', '|', ';', '.', '。', '-', '–', '—', '→', '…',
];

/// A word that is not moves, and its place among the tokens of its line.
pub struct Prose<'a> {
    pub word: &'a str,
    /// How many tokens come before it.
    pub at: usize,
    pub before_colon: bool,
}

/// The move that a whole word spells.
pub fn parse_move(word: &str) -> Option<Move> {
    leading_move(word).and_then(|(mv, length)| (length == word.len()).then_some(mv))
}

/// The word is nothing but moves, perhaps after a number.
pub fn is_all_moves(word: &str) -> bool {
    let mut rest = without_number(word);
    while let Some((_, length)) = leading_move(rest) {
        rest = &rest[length..];
        if rest.is_empty() {
            return true;
        }
    }
    false
}

pub fn is_one_of(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it.eq_ignore_ascii_case(word))
}

/// The tokens of a line, and its other words.
pub fn split(line: &str) -> (Vec<Token>, Vec<Prose<'_>>) {
    let (mut tokens, mut prose) = (Vec::<Token>::new(), Vec::new());
    let mut rest = line;
    while let Some(first) = rest.chars().next().filter(|_| tokens.len() < MOST_TOKENS) {
        let before = &line[..line.len() - rest.len()];
        let end = rest.find(|letter| script(letter) != script(first));
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after;
        if script(first) == Script::Other {
            continue;
        }
        let at = tokens.len();
        if without_number(word).is_empty() {
            tokens.extend(number(before, word, &mut rest));
        } else if !(is_label(word, before, after) || spell(word, after, &mut tokens)) {
            if prose.len() == MOST_TOKENS {
                prose.pop();
            }
            let before_colon = after.trim_start_matches([' ', ')']).starts_with(':');
            prose.push(Prose {
                word,
                at,
                before_colon,
            });
        }
        if let Some(token) = tokens.get_mut(at) {
            let gap = before.chars().rev().take_while(|it| !it.is_alphanumeric());
            token.after_mark = gap.take(8).find(|it| MARKS.contains(it));
        }
    }
    (tokens, prose)
}

/// Letters of one word share this. Japanese has no blanks, so a change of script ends a word.
#[derive(PartialEq)]
enum Script {
    Ascii,
    Foreign,
    Dash,
    At,
    Other,
}

fn script(letter: char) -> Script {
    match letter {
        _ if letter.is_ascii_alphanumeric() => Script::Ascii,
        '-' => Script::Dash,
        '@' => Script::At,
        // Typed for a dash with a Japanese input method.
        'ー' => Script::Other,
        _ if !letter.is_ascii() && letter.is_alphabetic() => Script::Foreign,
        _ => Script::Other,
    }
}

/// A word that says nothing of the game: a label, an arrow, or a result as in `B34 W30` or `B+4`.
fn is_label(word: &str, before: &str, after: &str) -> bool {
    let is_count = |text: &str, side: u8| matches!(text.as_bytes(), [letter, b'0'..=b'9', b'0'..=b'9', ..] if letter | 0x20 == side);
    let is_pair = |letter: char| matches!(letter, ' ' | '-' | ':' | ',' | '/');
    let earlier = || (before.trim_end_matches(is_pair).rsplit(is_pair).next()).unwrap_or_default();
    match word.as_bytes() {
        [_, b'0'..=b'9'] => false,
        [b'B' | b'W'] if after.starts_with('+') => true,
        [b'-' | b'@', ..] => parse_move(word).is_none() || after.starts_with('>'),
        [_, b'0'..=b'9', b'0'..=b'9'] if is_count(word, b'b') => {
            is_count(after.trim_start_matches(is_pair), b'w') || is_count(earlier(), b'w')
        }
        [_, b'0'..=b'9', b'0'..=b'9'] => is_count(word, b'w'),
        _ => word.len() <= 6 && is_one_of(LABELS, word),
    }
}

/// A number on its own. Scores, times, footnotes and signed values give no token.
fn number(before: &str, word: &str, rest: &mut &str) -> Option<Token> {
    let unsigned = before.strip_suffix(['+', '-', '$', '#']);
    let is_signed = unsigned.is_some_and(|it| !it.ends_with(|it: char| it.is_ascii_digit()));
    let is_footnote = match before.strip_suffix('[') {
        Some(before) => rest.starts_with(']') && before.ends_with(|it: char| it.is_ascii_digit()),
        None => before
            .strip_suffix(['*', '※', '^'])
            .is_some_and(|it| it.ends_with(|it: char| it.is_ascii_digit())),
    };
    let whole = *rest;
    while let Some(next) = rest.strip_prefix(['.', ':', '-', '/', '–']) {
        let after = without_number(next);
        if after.len() == next.len() || after.starts_with(|it: char| it.is_ascii_alphabetic()) {
            break;
        }
        *rest = after;
    }
    let is_bracketed = before.ends_with(['(', '[']);
    let mark = match &whole.as_bytes()[..whole.len() - rest.len()] {
        [] if rest.starts_with(['.', ')', ':', '手']) && !is_bracketed => Mark::Stop,
        [] => Mark::None,
        [_, b'1'..=b'8'] => Mark::Digit,
        _ => return None,
    };
    let kind = Kind::Number(word.parse().unwrap_or(u8::MAX), mark);
    let mut token = Token::new(kind, word);
    if mark == Mark::Digit {
        token = Token::new(kind, &whole[1..2]);
    }
    let after_mark = rest.get(1..).filter(|_| !rest.starts_with(' '));
    token.is_glued = after_mark.is_some_and(|it| it.starts_with(|it: char| it.is_alphabetic()));
    (!is_signed && !is_footnote).then_some(token)
}

/// Adds the tokens of a word, and says whether it has any.
fn spell(word: &str, after: &str, tokens: &mut Vec<Token>) -> bool {
    if let Some(kind) = short_word(word, after) {
        let mut token = Token::new(kind, word);
        token.run = token.square().is_some().into();
        tokens.push(token);
        return true;
    }
    let first = tokens.len();
    let mut rest = without_number(word);
    if rest.len() < word.len() {
        let digits = &word[..word.len() - rest.len()];
        let kind = Kind::Number(digits.parse().unwrap_or(u8::MAX), Mark::None);
        tokens.push(Token::new(kind, digits));
    }
    let body = tokens.len();
    let mut examined = rest.len();
    while !rest.is_empty() && tokens.len() < first + MOST_TOKENS {
        let (kind, length) = next_in_run(rest, after);
        tokens.push(Token::new(kind, &rest[..length]));
        rest = &rest[length..];
    }
    examined -= rest.len();
    let spelled = &tokens[body..];
    let squares = spelled.iter().filter(|it| it.square().is_some()).count();
    let leading = spelled.iter().take_while(|it| it.square().is_some());
    let is_sound = |token: &Token| token.kind != Kind::Slip;
    let is_board_letter = |letter: u8| matches!(letter | 0x20, b'a'..=b'h' | b'1'..=b'8');
    let is_moves = spelled.iter().all(is_sound)
        || leading.count() >= 2
        || (squares >= 2 && 10 * squares >= 3 * examined)
        || (squares == 1 && examined <= 4 && spelled[0].square().is_some())
        || (squares >= 1 && word.bytes().all(is_board_letter));
    if !is_moves {
        tokens.truncate(first);
        // The likes of `Nf3` and `R2D2`, or an id.
        let is_odd = squares == 1 && word.len() <= 4 || squares >= 2;
        let standing = if squares >= 2 {
            Standing::Likely
        } else {
            Standing::Firm
        };
        tokens.extend(is_odd.then(|| Token {
            standing,
            ..Token::new(Kind::Stray, word)
        }));
        return is_odd;
    }
    let last = tokens.len() - 1;
    for (at, token) in tokens.iter_mut().enumerate().skip(first) {
        token.run = squares.min(u8::MAX.into()) as u8;
        token.is_glued = at < last;
    }
    true
}

/// What a word is that is one move long, or nearly.
fn short_word(word: &str, after: &str) -> Option<Kind> {
    if let Some(mv) = parse_move(word) {
        return Some(Kind::Move(mv));
    }
    if !word.is_ascii() {
        // A Cyrillic or Greek letter that looks like a column, or one typed with a Japanese input method.
        let is_letter = (word.len() == 2 || matches!(word, "あ" | "え"))
            && after.starts_with(|it: char| it.is_ascii_digit());
        return is_letter.then_some(Kind::Slip);
    }
    // A slip after its colour, as in `Wc33`. `We` may also be a word.
    match word
        .strip_prefix(['B', 'W', 'w'])
        .map(|it| (it, it.as_bytes()))
    {
        Some((_, [b'a'..=b'h'])) => return Some(Kind::Stray),
        Some((rest, [_, _] | [_, _, _]))
            if rest.contains(char::is_numeric) && short_word(rest, after) == Some(Kind::Slip) =>
        {
            return Some(Kind::Slip);
        }
        _ => {}
    }
    let mut letters = [0; 3];
    letters
        .get_mut(..word.len())?
        .copy_from_slice(word.as_bytes());
    letters.make_ascii_lowercase();
    Some(match letters[..word.len()] {
        [b'b'] => Kind::Colour(Color::Black),
        [b'w'] => Kind::Colour(Color::White),
        [b'b' | b'w', b'a'..=b'h', b'1'..=b'8'] => return None,
        [b'a'..=b'h', _] if is_one_of(SHORT_WORDS, word) => return None,
        [_, b'0'..=b'9', b'0'..=b'9'] if after.starts_with('.') && is_all_moves(&word[..2]) => {
            return None;
        }
        [b'a'..=b'h']
        | [b'a'..=b'h', _]
        | [b'1'..=b'8', b'a'..=b'h']
        | [b'a'..=b'h', b'0'..=b'9', b'0'..=b'9']
        | [b'a'..=b'h', b'a'..=b'h', b'1'..=b'8'] => Kind::Slip,
        [b'a'..=b'z', b'0'..=b'9'] | [b'a'..=b'z', b'0'..=b'9', b'0'..=b'9'] => Kind::Stray,
        _ => return None,
    })
}

/// The next token of moves that are run together, and its length. `after` follows their word.
fn next_in_run(text: &str, after: &str) -> (Kind, usize) {
    let is_numbering = |digits: &str| without_number(digits).is_empty() && after.starts_with('.');
    if let Some((mv, length)) = leading_move(text) {
        // Neither `c33` nor `a10` begins with a square, but `d63c` is `d6` and a slip.
        let is_longer = match text.as_bytes()[length - 1..] {
            _ if mv == Move::Pass => false,
            [_, b'1'..=b'8', b'a'..=b'h' | b'A'..=b'H', ..] => {
                text.as_bytes()[1] == text.as_bytes()[2] && square_at(text, 3).is_some()
            }
            [row, next @ b'0'..=b'9', ..] => row == next || matches!(next, b'0' | b'9'),
            _ => false,
        };
        if !is_longer || is_numbering(&text[length..]) {
            return (Kind::Move(mv), length);
        }
    }
    // `1.f5d62.c3` has no blank before its numbers.
    if is_numbering(text) {
        let kind = Kind::Number(text.parse().unwrap_or(u8::MAX), Mark::Stop);
        return (kind, text.len());
    }
    match (text.as_bytes()[0] | 0x20, square_at(text, 1)) {
        (b'b', Some(_)) => (Kind::Colour(Color::Black), 1),
        (b'w', Some(_)) => (Kind::Colour(Color::White), 1),
        _ => {
            let next = (1..text.len()).find(|&at| square_at(text, at).is_some());
            (Kind::Slip, next.unwrap_or(text.len()))
        }
    }
}

fn square_at(text: &str, at: usize) -> Option<Square> {
    text.get(at..at + 2)?.parse().ok()
}

fn without_number(word: &str) -> &str {
    word.trim_start_matches(|letter: char| letter.is_ascii_digit())
}

/// The move that `text` begins with, and its length.
fn leading_move(text: &str) -> Option<(Move, usize)> {
    if let Some(square) = square_at(text, 0) {
        return Some((Move::Place(square), 2));
    }
    let begins =
        |pass: &str| (text.get(..pass.len())).is_some_and(|it| it.eq_ignore_ascii_case(pass));
    let pass = PASSES.into_iter().find(|pass| begins(pass))?;
    Some((Move::Pass, pass.len()))
}
