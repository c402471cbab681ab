//! What a heading, a label or a link says about a line of moves.

use super::labels;
use super::words::{is_one_of, parse_move};

/// Words that head moves which were not played.
const ANALYSIS: &str = "note notes comment comments remark remarks hint hints best better \
                        alternative alternatives variation variations pv answer solution \
                        candidates analysis suggests suggested recommends recommended legal \
                        instead";
const JAPANESE_ANALYSIS: &str =
    "メモ 備考 コメント 感想 ヒント 最善 変化 正解 解答 答え 候補 解析 参考 読み筋 合法手";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It stands under some other text.
    Titled,
    /// It is a link, or stands under `Game 2`.
    NewGame,
    /// It stands under `Best line:` or the like.
    Analysis,
    /// A square and its value, such as `d7 +2`: a move of the game, or a hint.
    ValuedMove,
    /// As in `Opening: Tiger (f5d6c3d3c4)`.
    Opening,
}

impl Role {
    /// The role that a line without moves gives to the moves below it.
    pub fn under(heading: &str) -> Role {
        let heading = heading.trim_end_matches([' ', '\t', '*', '_']);
        let words = || {
            let words = heading.rsplit(|it: char| !it.is_alphabetic());
            words.filter(|it| !it.is_empty()).take(12)
        };
        let is_analysis = |word: &str| {
            is_one_of(ANALYSIS, word) || JAPANESE_ANALYSIS.split(' ').any(|it| word.starts_with(it))
        };
        let last = words().next().unwrap_or_default();
        let heads_analysis = match words().count() {
            _ if heading.ends_with(':') => words().any(is_analysis),
            _ if heading.ends_with(['.', '!', '?', '。']) || heading.contains(':') => false,
            ..=2 => words().any(is_analysis),
            _ => is_analysis(last) && !is_one_of("best better", last),
        };
        let numbers_game =
            heading.contains(char::is_numeric) && is_one_of("game match 局 局目", last);
        match () {
            _ if heads_analysis => Role::Analysis,
            _ if numbers_game => Role::NewGame,
            _ => Role::Titled,
        }
    }

    /// The role that a line shows by itself.
    pub fn of(line: &str) -> Option<Role> {
        if let Some((square, rest)) = line.split_at_checked(2)
            && parse_move(square).is_some()
        {
            let value = rest.trim_start_matches([' ', '\t', ':', '(']).as_bytes();
            return matches!(value, [b'+' | b'-', b'0'..=b'9', ..]).then_some(Role::ValuedMove);
        }
        match labels::split(line) {
            Some((label, _)) if is_one_of("opening 定石", label) => Some(Role::Opening),
            _ => line.contains("://").then_some(Role::NewGame),
        }
    }
}
