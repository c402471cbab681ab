//! What a heading, a label or a link says about a line of moves.

use super::diagram::is_rule;
use super::labels;
use super::words::{is_one_of, parse_move};

/// Words that head moves which were not played.
const ANALYSIS: &str = "note notes comment comments remark remarks hint hints best better \
                        alternative alternatives variation variations pv answer solution \
                        candidates analysis suggests suggested recommended";
const JAPANESE_ANALYSIS: &str = "メモ 備考 コメント 感想 ヒント 最善 変化 正解 解答 答え 候補 解析";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is a link, or stands under `Game 2` or a rule.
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
    pub fn under(heading: &str) -> Option<Role> {
        let heading = heading.trim_end_matches([' ', '\t', '*', '_']);
        let words = || {
            let words = heading.rsplit(|it: char| !it.is_alphabetic());
            words.filter(|it| !it.is_empty()).take(12)
        };
        let is_analysis = |word: &str| {
            is_one_of(ANALYSIS, word) || JAPANESE_ANALYSIS.split(' ').any(|it| word.starts_with(it))
        };
        let is_label = heading.ends_with(':');
        let is_verdict =
            words().count() > 2 && words().take(1).any(|it| is_one_of("best better", it));
        let is_sentence = heading.ends_with(['.', '!', '?', '。']) || is_verdict && !is_label;
        let heads_analysis = match is_label {
            true => words().any(is_analysis),
            false => !heading.contains(':') && words().take(1).any(is_analysis),
        };
        if is_sentence {
            None
        } else if heads_analysis {
            Some(Role::Analysis)
        } else {
            let names_game = |word| is_one_of("game round vs 局 局目 回戦 試合", word);
            (is_rule(heading) || words().any(names_game)).then_some(Role::NewGame)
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
