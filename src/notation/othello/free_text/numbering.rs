//! Tells the numbers and colours that label moves from what is left of a mistyped one: in
//! `f5 d6 3 d3`, the `3` was `c3`.

use super::token::{Kind, Mark, Token};
use crate::game_core::othello::Color;

/// A game's tokens as moves, slips and strays alone. A stray that stands just where the layout has
/// a move is a slip.
pub fn without_labels(tokens: &[Token]) -> Vec<Token> {
    let has_colours = tokens
        .iter()
        .any(|it| it.kind == Kind::Colour(Color::White));
    let has_firm = tokens.iter().any(Token::is_firm_square);
    let mut kept: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut numbering = None;
    let (mut has_begun, mut values, mut opens_line) = (false, 0, false);
    for (at, &token) in tokens.iter().enumerate() {
        let previous = at.checked_sub(1).map(|at| &tokens[at]);
        let next = tokens.get(at + 1).filter(|it| !it.opens_line);
        opens_line |= token.opens_line;
        let is_half_a_square = match token.kind {
            Kind::Number(value, mark) if !has_begun => {
                numbering = Some(token).filter(|_| mark != Mark::Digit);
                let numbers_game = !token.is_glued && next.is_some_and(|it| it.run > 2);
                (mark == Mark::Digit && value == 1)
                    || (mark == Mark::None && (2..=8).contains(&value) && !numbers_game)
            }
            Kind::Number(..) if is_numbering(&token, numbering, previous, next) => {
                numbering = numbering.and(Some(token));
                continue;
            }
            Kind::Number(value, mark) => {
                values += 1;
                match mark {
                    Mark::Digit => numbering.is_some_and(|it| it.is_glued && follows(&it, value)),
                    _ => (1..=8).contains(&value) && !is_in_score(tokens, at),
                }
            }
            Kind::Colour(color) => {
                let is_repeated = previous.is_some_and(|it| matches!(it.kind, Kind::Colour(_)));
                let is_label =
                    has_colours && (!is_repeated || next.is_some_and(Token::takes_a_turn));
                color == Color::Black && has_begun && !is_label
            }
            _ => {
                has_begun |= token.square().is_some() && (token.is_firm() || !has_firm);
                kept.push(Token {
                    opens_line,
                    ..token
                });
                opens_line = false;
                continue;
            }
        };
        if is_half_a_square {
            let is_inside_word = has_begun && (token.is_glued || token.run > 0);
            let kind = if is_inside_word {
                Kind::Slip
            } else {
                Kind::Stray
            };
            kept.push(Token {
                kind,
                opens_line,
                ..token
            });
            opens_line = false;
        }
    }
    // A number after most of the moves is their time or value.
    if values >= 2 && 2 * values >= kept.iter().filter(|it| it.square().is_some()).count() {
        kept.retain(|it| it.kind != Kind::Stray || it.text.len() > 1);
    }
    harden_strays(&mut kept);
    kept
}

/// Whether a number after the first move labels a move. `last` is the latest that did.
fn is_numbering(
    token: &Token,
    last: Option<Token>,
    previous: Option<&Token>,
    next: Option<&Token>,
) -> bool {
    let Kind::Number(value, mark) = token.kind else {
        return false;
    };
    let after_number = previous.is_some_and(|it| matches!(it.kind, Kind::Number(..)));
    match (mark, last.map(|it| (it, it.kind))) {
        // The end of a word, as in `f5d62.c3`.
        (Mark::Stop, last) if token.run > 0 => last.is_some_and(|(it, _)| follows(&it, value)),
        (Mark::Stop, last) => last.is_some() || next.is_some(),
        (Mark::None, Some((last, Kind::Number(earlier, Mark::None)))) if next.is_some() => {
            (follows(&last, value) && !after_number) || (token.opens_line && value > earlier)
        }
        _ => false,
    }
}

/// Moves are numbered one by one, in pairs, or by twos.
fn follows(last: &Token, value: u8) -> bool {
    matches!(last.kind, Kind::Number(earlier, _) if matches!(value.checked_sub(earlier), Some(1 | 2)))
}

/// Two numbers between a move and the end of its line are the discs of each side.
fn is_in_score(tokens: &[Token], at: usize) -> bool {
    let is_count = |it: &Token| matches!(it.kind, Kind::Number(_, Mark::None)) && !it.opens_line;
    let is_large = |it: &Token| matches!(it.kind, Kind::Number(9.., _));
    (1..=2)
        .filter_map(|back| tokens.get(at.checked_sub(back)?..))
        .any(|rest| match rest {
            [mv, black, white, after @ ..] => {
                let ends_line = after.first().is_none_or(|it| it.opens_line);
                let is_numbered = tokens.iter().take_while(|it| it.square().is_none()).count() > 0;
                let is_pair =
                    is_count(black) && is_count(white) && (is_large(black) || is_large(white));
                mv.square().is_some() && is_pair && ends_line && !is_numbered
            }
            _ => false,
        })
}

fn harden_strays(tokens: &mut [Token]) {
    let (mut on_line, mut on_line_before, mut is_spaced) = (0, 0, false);
    for token in tokens {
        if token.opens_line {
            on_line_before = std::mem::take(&mut on_line);
        }
        let is_in_layout = is_spaced && (on_line > 0 || (1..=2).contains(&on_line_before));
        if token.kind == Kind::Stray && token.is_firm() && is_in_layout {
            token.kind = Kind::Slip;
        }
        if token.is_firm() && matches!(token.kind, Kind::Move(_)) {
            on_line += 1;
            is_spaced = token.run <= 1;
        }
    }
}
