//! Tells the moves of a line from the squares that its sentences mention.

use super::labels::is_aside;
use super::token::{Kind, Mark, Standing, Token};
use super::words::{self, Prose, is_one_of};
use crate::game_core::othello::Move;

/// Words that lead on to the next move.
const LINKING_WORDS: &str = "then and next played plays そして 次に";

/// Words that show the squares before them to be what a sentence is about.
const VERBS: &str = "is was are were would could should might may looks seems or instead vs v";

/// The same in Japanese, where the rest of the sentence follows without a blank.
const PARTICLES: [char; 7] = ['が', 'は', 'の', 'も', 'な', 'か', 'よ'];

/// The tokens of a line with their standing, and whether it has prose.
pub fn tokens(line: &str) -> (Vec<Token>, bool) {
    let (mut all, prose) = words::split(line);
    let mut tokens = Vec::new();
    if prose.is_empty() {
        let (list, remark) = split_remark(&mut all, None);
        judge(list, Standing::Firm);
        judge(remark, Standing::Remark);
        tokens = all;
    } else {
        let (mut from, mut since) = (0, 0);
        for next in 0..=prose.len() {
            let to = prose.get(next).map_or(all.len(), |word| word.at);
            let phrase = trimmed(&mut all[from..to], next > 0, next < prose.len());
            if !phrase.is_empty() {
                let (list, remark) = split_remark(phrase, prose.get(next));
                let word = prose.get(next).filter(|_| remark.is_empty());
                judge(list, standing(list, &prose[since..next], word, &tokens));
                judge(remark, Standing::Remark);
                if next < prose.len() {
                    doubt_square_after_run(phrase);
                }
                tokens.extend_from_slice(phrase);
                since = next;
            }
            from = to;
        }
    }
    if let Some(first) = tokens.first_mut() {
        first.opens_line = true;
    }
    (tokens, !prose.is_empty())
}

/// A phrase without the passes, numbers and letters that belong to the prose beside it.
fn trimmed(phrase: &mut [Token], after_prose: bool, before_prose: bool) -> &mut [Token] {
    let is_slip = |token: &Token| token.kind == Kind::Slip && !token.text.eq_ignore_ascii_case("a");
    let counts = |token: &Token| token.square().is_some() || is_slip(token);
    let (Some(first), Some(last)) = (
        phrase.iter().position(counts),
        phrase.iter().rposition(counts),
    ) else {
        return &mut [];
    };
    let is_numbering = |at: usize| match phrase[at].kind {
        Kind::Number(_, mark) => mark == Mark::Stop || last > first + 1,
        _ => false,
    };
    let start = match first {
        _ if !after_prose => 0,
        1.. if is_numbering(first - 1) || phrase[first - 1].is_glued => first - 1,
        _ => first,
    };
    let end = if before_prose { last + 1 } else { phrase.len() };
    // What trails a list of single moves may still be the last of them.
    let is_spaced = phrase[last].run == 1 && last > first;
    let is_number = |token: &Token| matches!(token.kind, Kind::Number(..) | Kind::Stray);
    let trailing = phrase[end..].iter_mut().take_while(|it| is_number(it));
    let kept = trailing
        .filter(|_| is_spaced)
        .map(|token| token.standing = Standing::Likely)
        .count();
    &mut phrase[start..end + kept]
}

fn follows_subject(prose: &Prose) -> bool {
    is_one_of(VERBS, prose.word) || prose.word.starts_with(PARTICLES)
}

/// Parts a list from its last squares, if a mark that it has nowhere else sets them off:
/// `f5 d6 c3 - d3 is best`, or `f5d6c3,d3` in a table. `next` is the word after them.
fn split_remark<'a>(
    phrase: &'a mut [Token],
    next: Option<&Prose>,
) -> (&'a mut [Token], &'a mut [Token]) {
    let is_step = |at: &usize| phrase[at - 1].square().is_some() && phrase[*at].square().is_some();
    let is_set_off = |&at: &usize| {
        let Some(mark) = phrase[at].after_mark else {
            return false;
        };
        let mut earlier = (1..at).filter(is_step).peekable();
        let is_new =
            earlier.peek().is_some() && earlier.all(|it| phrase[it].after_mark != Some(mark));
        let is_alone = at + 1 == phrase.len();
        let ends_clause = next.is_some() && !matches!(mark, ',' | '、' | '\t' | '|');
        is_new
            && (next.is_some_and(follows_subject)
                || is_alone && (ends_clause || phrase[at - 1].run >= 3))
    };
    let last_three = phrase.len().saturating_sub(3).max(1)..phrase.len();
    let start = last_three.filter(is_step).find(is_set_off);
    phrase.split_at_mut(start.unwrap_or(phrase.len()))
}

/// `before` are the words since the phrase before, and `earlier` the tokens up to there.
fn standing(
    phrase: &[Token],
    before: &[Prose],
    next: Option<&Prose>,
    earlier: &[Token],
) -> Standing {
    let is_subject = next.is_some_and(follows_subject);
    let is_numbered = matches!(phrase[0].kind, Kind::Number(..=60, _));
    let turns = phrase.iter().filter(|it| it.takes_a_turn()).count();
    let has_square = phrase.iter().any(|it| it.square().is_some());
    let follows_single_moves = earlier.last().is_some_and(|it| it.is_firm() && it.run <= 1);
    match before {
        [] if is_subject && is_numbered => Standing::Likely,
        _ if is_subject => Standing::Remark,
        [] if is_numbered || (turns >= 2 && has_square) => Standing::Firm,
        [] => Standing::Likely,
        [.., last] if is_aside(last.word) => Standing::Remark,
        [.., last] if last.before_colon => Standing::Labelled,
        [.., last] if is_one_of(LINKING_WORDS, last.word) && before.len() <= 2 => Standing::Likely,
        _ if follows_single_moves && matches!(phrase[0].kind, Kind::Number(_, Mark::Stop)) => {
            Standing::Firm
        }
        _ if matches!(phrase[0].kind, Kind::Number(_, Mark::Stop)) => Standing::Labelled,
        [_] if follows_single_moves => Standing::Likely,
        _ => Standing::Remark,
    }
}

fn judge(phrase: &mut [Token], standing: Standing) {
    // Lone squares before a transcript are a table's name or the like, as in `A1 f5d6c3`.
    let run = phrase.iter().position(|it| it.run >= 2);
    let has_pass = |at: usize| {
        phrase[..at]
            .iter()
            .any(|it| it.kind == Kind::Move(Move::Pass))
    };
    let lone = run.filter(|&at| phrase[at].run >= 3 && at <= 3 && !has_pass(at));
    let (lone, list) = phrase.split_at_mut(lone.unwrap_or(0));
    for token in lone.iter_mut().filter(|it| it.square().is_some()) {
        token.standing = standing.max(Standing::Likely);
        token.list = 1;
    }
    let squares = list.iter().filter(|it| it.square().is_some()).count();
    for token in list {
        token.standing = token.standing.max(standing);
        token.list = squares.min(u8::MAX.into()) as u8;
    }
}

/// In `f5d6c3 B2 league`, the last word goes with the prose.
fn doubt_square_after_run(phrase: &mut [Token]) {
    if let [.., run, last] = phrase
        && run.run >= 3
        && !run.is_glued
    {
        last.standing = Standing::Remark;
        last.list = 1;
    }
}
