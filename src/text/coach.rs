//! The coach's remarks.

use super::{Count, messages};
use crate::engine::othello::coach::Remark;
use crate::game_core::othello::{Color, Square};

messages! {
    pub enum CoachText {
        Title => "Coach", "コーチ";
        Waiting => "Make a move, and I will say what it did.", "打ってみてください。どんな手だったかをお話しします。";
        AllowsWipeOut { opponent: Color, square: Square } => "That lets {opponent} flip all your discs from {square}.", "{opponent}が {square} に打つと、ぜんぶ返されてしまいます。";
        GivesCorner { opponent: Color, corner: Square } => "That gives {opponent} the corner {corner}.", "その手だと、{opponent}に角の {corner} を取られます。";
        MissedCorner { corner: Square } => "You could have taken the corner {corner}.", "角の {corner} を取れるチャンスでした。";
        BesideEmptyCorner { corner: Square } => "That is right next to the empty corner {corner}, which is risky.", "空いている角 {corner} のななめとなりは、あぶない場所です。";
        TookCorner { corner: Square } => "Well done: the corner {corner} can never be flipped.", "やったね！角の {corner} はもう返されません。";
        ForcesPass { opponent: Color } => "That leaves {opponent} with no move, so you go again.", "{opponent}の打てる場所がなくなったので、続けて打てます。";
        Plain { discs: Count, opponent: Color, squares: Count } => "That flipped {discs} and left {opponent} {squares} to choose from.", "{discs}返しました。{opponent}が打てる場所は{squares}です。";
        TakeBack => "Take it back", "待ったする";
        GoOn => "Go on", "このまま進む";
    }
}

/// A remark on a move by `mover`.
pub fn remark(remark: Remark, mover: Color) -> CoachText {
    let opponent = !mover;
    match remark {
        Remark::AllowsWipeOut(square) => CoachText::AllowsWipeOut { opponent, square },
        Remark::GivesCorner(corner) => CoachText::GivesCorner { opponent, corner },
        Remark::MissedCorner(corner) => CoachText::MissedCorner { corner },
        Remark::BesideEmptyCorner(corner) => CoachText::BesideEmptyCorner { corner },
        Remark::TookCorner(corner) => CoachText::TookCorner { corner },
        Remark::ForcesPass => CoachText::ForcesPass { opponent },
        Remark::Plain { flipped, replies } => CoachText::Plain {
            discs: Count::Discs(flipped),
            opponent,
            squares: Count::Squares(replies),
        },
    }
}
