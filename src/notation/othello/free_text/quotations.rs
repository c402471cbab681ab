//! Lists of moves inside sentences, which may be a game, the rest of one, or a remark.

use super::draft::{Draft, FEW_MOVES};
use super::lines::Gap;
use super::token::{Kind, Standing, Token, firmed, is_damaged_opening, opening_turns};

/// Whether a line of prose is part of the game in hand. A list in it becomes firm if it is a game's
/// beginning, or goes on with one in the same style.
pub fn takes_quotation(tokens: &mut [Token], gap: Gap, draft: &mut Draft) -> bool {
    let is_told = draft.quoted.is_some_and(|it| it != Standing::Labelled);
    let takes_pairs = is_told && draft.lines > 1;
    let is_listed = |it: &Token| {
        (it.list >= 3
            || it.run >= 2
            || it.list == 2 && (takes_pairs || it.standing == Standing::Labelled))
            && it.standing != Standing::Aside
    };
    let mut from = 0;
    while let Some(start) = tokens[from..]
        .iter()
        .position(is_listed)
        .map(|at| from + at)
    {
        let first = tokens[start];
        let mut squares = 0;
        let is_in_list = |it: &&Token| {
            squares += u8::from(it.square().is_some()) as usize;
            (it.list, it.standing) == (first.list, first.standing) && squares <= first.list.into()
        };
        from = start + tokens[start..].iter().take_while(is_in_list).count().max(1);
        let list = &mut tokens[start..from];
        let is_labelled = first.standing == Standing::Labelled;
        let legal = opening_turns(list, 4);
        let is_game = legal >= 2
            || (is_damaged_opening(list)
                && (is_labelled || first.list >= 4 || list.iter().any(|it| it.kind == Kind::Slip)));
        let goes_on = draft.lines > 0 && draft.goes_on_with(&firmed(list));
        let is_wanted = if draft.lines == 0 {
            is_game
        } else if goes_on {
            let is_same_style = match is_labelled {
                true => draft.quoted == Some(Standing::Labelled),
                false => {
                    is_told && !draft.is_title()
                        || draft.quoted.is_some() && usize::from(first.list) >= FEW_MOVES
                }
            };
            is_same_style && (!is_game || legal < usize::from(first.list.min(4)))
        } else {
            false
        };
        if is_wanted {
            if draft.lines > 0 && !is_labelled {
                draft.note_quoted_join(list);
            }
            draft.quoted = draft.quoted.or(Some(first.standing));
            list.copy_from_slice(&firmed(list));
            return true;
        }
        let is_weighty = is_labelled
            || legal == 4
            || first.list >= 6
            || draft.quoted.is_some()
            || gap == Gap::Blank && legal == 3;
        if is_game && is_weighty && (!goes_on || draft.quoted.is_some()) {
            return false;
        }
    }
    true
}
