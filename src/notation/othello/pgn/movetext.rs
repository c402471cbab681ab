//! What follows a game's tags: moves, `{comments}`, `; comments` and `(variations)`.

use super::tags::begins_with_tag;
use crate::notation::othello::annotations::Annotations;
use crate::notation::othello::error::MOST_LEVELS;
use crate::notation::othello::free_text::{Moves, bare_moves};
use crate::notation::othello::lines::{LINE_BREAKS, lines, narrowed};
use crate::notation::othello::properties::first_key;
use crate::notation::othello::{GameRecord, ReadError, Unsupported};

/// What begins a verdict on a move: `!`, `?!` or `$1`.
const MARKS: [char; 3] = ['!', '?', '$'];

#[derive(Default)]
pub struct Movetext<'a> {
    /// The text without its comments and variations.
    pub main_line: String,
    /// All of it, if it has any of those.
    annotated: Option<&'a str>,
}

enum Piece<'a> {
    /// Text up to the next other piece, within one line.
    Words(&'a str),
    Comment(&'a str),
    Open,
    Close,
}

impl<'a> Movetext<'a> {
    /// Takes the moves off `rest`. They end at their result, or where another game begins.
    pub fn take(rest: &mut &'a str) -> Result<Movetext<'a>, ReadError> {
        let whole = *rest;
        let (mut main_line, mut fault) = (String::new(), None);
        let (mut depth, mut is_annotated, mut has_ended) = (0usize, false, false);
        let mut has_moves = false;
        loop {
            let is_set_off = has_moves && depth == 0 && main_line.ends_with("\n\n");
            let is_text =
                |line: &str| line.starts_with(char::is_alphabetic) && Moves::of(line).is_none();
            if begins_record(rest) || is_set_off && lines(rest).next().is_some_and(is_text) {
                break;
            }
            let before = *rest;
            match next_piece(rest) {
                None => break,
                Some(Err(error)) => fault = Some(error),
                Some(Ok(Piece::Words(words))) if depth == 0 => {
                    if has_ended && !words.trim().is_empty() {
                        *rest = before;
                        break;
                    }
                    is_annotated |= words.contains(MARKS);
                    has_moves = has_moves || words.contains(|it: char| it.is_ascii_digit());
                    has_ended |= words.split_whitespace().next_back().is_some_and(is_result);
                    main_line += if words.trim().is_empty() {
                        ""
                    } else {
                        words.trim_end_matches(LINE_BREAKS)
                    };
                    main_line.extend(words.ends_with(LINE_BREAKS).then_some('\n'));
                }
                Some(Ok(Piece::Words(_))) => {}
                Some(Ok(piece)) => {
                    match piece {
                        Piece::Open => depth += 1,
                        Piece::Close => depth = depth.saturating_sub(1),
                        _ => {}
                    }
                    if depth > MOST_LEVELS {
                        fault = Some(Unsupported::TooDeep.into());
                    }
                    is_annotated = true;
                    main_line.push(' ');
                }
            }
        }
        if let Some(fault) = fault.or((depth > 0).then_some(ReadError::CutShort)) {
            return Err(fault);
        }
        let annotated = is_annotated.then(|| &whole[..whole.len() - rest.len()]);
        Ok(Movetext {
            main_line,
            annotated,
        })
    }

    /// It has no move and no result, as between two tags.
    pub fn is_blank(&self) -> bool {
        !self
            .main_line
            .contains(|letter: char| letter.is_numeric() || letter == '*')
    }

    /// The result that ends it.
    pub fn result(&self) -> Option<&str> {
        let last = self.main_line.split_whitespace().next_back();
        last.filter(|word| is_result(word))
    }

    /// It has at most a result.
    pub fn is_empty(&self) -> bool {
        self.main_line.split_whitespace().all(is_result)
    }

    /// Gives the game of the main line its comments and variations.
    pub fn annotate(&self, record: &mut GameRecord) {
        let Some(mut rest) = self.annotated else {
            return;
        };
        let mut annotations = Annotations::of(record);
        while let Some(Ok(piece)) = next_piece(&mut rest) {
            match piece {
                Piece::Open => annotations.open_instead(),
                Piece::Close => annotations.close(),
                Piece::Comment(text) => annotations.comment(text),
                Piece::Words(words) => {
                    for word in words.split_whitespace() {
                        match bare_moves(&narrowed(word)) {
                            Some(moves) => {
                                moves.into_iter().for_each(|mv| annotations.play(mv));
                                annotations.comment(word.find(MARKS).map_or("", |at| &word[at..]));
                            }
                            None => annotations.remark(word),
                        }
                    }
                }
            }
        }
        annotations.give_to(record);
    }
}

fn begins_record(text: &str) -> bool {
    let opens_ggf = |inside| first_key(inside).is_some_and(|key| !key.is_empty());
    begins_with_tag(text) || text.strip_prefix('(').is_some_and(opens_ggf)
}

/// `*`, `1-0`, `1/2-1/2` or `34-30`.
fn is_result(word: &str) -> bool {
    let total =
        |(black, white): (&str, &str)| black.parse::<u8>().ok()?.checked_add(white.parse().ok()?);
    matches!(word, "*" | "1/2-1/2" | "1-0" | "0-1")
        || word.split_once('-').and_then(total) == Some(64)
}

fn next_piece<'a>(rest: &mut &'a str) -> Option<Result<Piece<'a>, ReadError>> {
    let text = *rest;
    let first = text.chars().next()?;
    let inside = &text[first.len_utf8()..];
    let (piece, after) = match first {
        '(' | '（' => (Piece::Open, inside),
        ')' | '）' => (Piece::Close, inside),
        ';' | '；' => {
            let (comment, after) =
                inside.split_at(inside.find(LINE_BREAKS).unwrap_or(inside.len()));
            (Piece::Comment(comment), after)
        }
        '{' | '｛' => match comment(inside, if first == '{' { '}' } else { '｝' }) {
            Ok((comment, after)) => (Piece::Comment(comment), after),
            Err(next_game) => {
                *rest = next_game;
                return Some(Err(ReadError::CutShort));
            }
        },
        _ => {
            let is_mark =
                |it| matches!(it, '(' | '（' | ')' | '）' | ';' | '；' | '{' | '｛' | '[');
            let ends =
                |&(at, it): &(usize, char)| (at > 0 && is_mark(it)) || LINE_BREAKS.contains(&it);
            let end = match text.char_indices().find(ends) {
                Some((at, _)) if text[at..].starts_with("\r\n") => at + 2,
                Some((at, letter)) => at + usize::from(!is_mark(letter)),
                None => text.len(),
            };
            (Piece::Words(&text[..end]), &text[end..])
        }
    };
    *rest = after;
    Some(Ok(piece))
}

/// The comment that `text` begins just inside of, and what follows it. One that is never closed
/// ends at the next line that begins with a tag, and the text from there is the error.
fn comment(text: &str, closer: char) -> Result<(&str, &str), &str> {
    let mut next_game = None;
    for (at, letter) in text.char_indices() {
        match (letter, next_game) {
            _ if letter == closer => return Ok((&text[..at], &text[at + letter.len_utf8()..])),
            ('{', Some(next_game)) => return Err(next_game),
            ('[', None) if text[..at].ends_with(LINE_BREAKS) && begins_with_tag(&text[at..]) => {
                next_game = Some(&text[at..]);
            }
            _ => {}
        }
    }
    Err(next_game.unwrap_or_default())
}
