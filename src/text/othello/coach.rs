//! The coach's remarks.

use super::learn::Side;
use super::{Count, Language, Say, messages, sentences};
use crate::engine::othello::coach::{Fact, Judgement, Tone, merit};
use crate::game_core::othello::{Color, Position, Square};

messages! {
    pub enum CoachText {
        Title => "Coach", "コーチ";
        Waiting => "I am watching, and will speak when there is something to learn.", "見ています。気づいたことがあれば声をかけますね。", "見ているよ。 気づいた ことが あったら おしえるね。";
        TakeBack => "Take it back", "待ったする", "やりなおす";
        GoOn => "Go on", "このまま進む", "このまま すすむ";
        WellPlayed => "Well played!", "いい手です！", "いい 手だね！";
        Strongest => "Looking ahead, it turns out best.", "先まで読むと、いちばん得な手です。", "あとの ことまで かんがえると、 いちばん いい 手だよ。";
        OnlyMove => "It is your only move.", "打てるのはここだけです。", "おけるのは ここだけだよ。";
        MostDiscs => "Count to the end: no move keeps more discs.", "最後まで数えると、石がいちばん多く残ります。", "さいごまで かぞえると、 石が いちばん おおく のこるよ。";
        Proud { square: Square } => "Be proud of {square}!", "{square} はみごとな手でした！", "{square} は すごい 手だったよ！";
        AmongTheBest { moves: u8 } => "You had {moves} moves to choose from, and found one of the best.", "{moves}か所の中から、いい手を見つけました。", "{moves}マスの 中から、 いい 手を 見つけたね。";
    }
}

messages! {
    /// A fact about a move. `they` is the mover's opponent.
    pub enum FactText {
        AllowsWipeOut { they: Opponent, reply: Square } => "That lets {they} flip all your discs from {reply}.", "{they}が {reply} に打つと、石を全部返されてしまいます。", "{they}が {reply} に おくと、 ぜんぶ かえされちゃうよ。";
        GivesCorner { they: Opponent, corner: Square } => "That gives {they} the corner {corner}.", "その手だと、{they}に角の {corner} を取られます。", "その 手だと、 {they}に かどの {corner} を とられちゃうよ。";
        MissesCorner { corner: Square } => "You could have taken the corner {corner}.", "角の {corner} を取るチャンスでした。", "かどの {corner} を とる チャンスだったよ。";
        BesideCorner { they: Opponent, corner: Square } => "That disc touches the empty corner {corner}. {they} can use it as a bridge.", "空いている角 {corner} のとなりは、{they}が角を取る足がかりになります。", "あいている かど {corner} の となりだよ。 {they}に かどを ねらわれちゃう。";
        LosesCorner { they: Opponent, corner: Square } => "Now {they} can win the corner {corner}.", "このあと、{they}に角の {corner} を取られてしまいます。", "この あと、 {they}に かどの {corner} を とられちゃうよ。";
        MissesCornerAhead { best: Square, corner: Square } => "With {best} you could have gone on to win the corner {corner}.", "{best} に打てば、そのあと角の {corner} をねらえました。", "{best} に おけば、 あとで かどの {corner} を ねらえたよ。";
        MissesPass { they: Opponent, best: Square } => "{best} would have made {they} pass.", "{best} に打てば、{they}はパスでした。", "{best} に おけば、 {they}は パスだったよ。";
        EvenRegion { they: Opponent, size: u8 } => "You went first in a group of {size} empty squares, so {they} goes last there.", "{size}マスの空きに先に入ったので、そこの最後の1手は{they}のものです。", "{size}マスの かたまりに 先に おくと、 さいごは {they}に おかれちゃうよ。";
        Miscounts { discs: Count, best: Square, most: Count } => "Count to the end: that leaves you {discs}, and {best} leaves you {most}.", "最後まで数えると、その手では{discs}、{best} なら{most}残ります。", "さいごまで かぞえよう。 その 手だと {discs}、 {best} なら {most} のこるよ。";
        GivesStable { they: Opponent, reply: Square, discs: Count } => "{they} can answer {reply}, and keep {discs} for ever.", "{they}が {reply} に打つと、{discs}がもう返せなくなります。", "{they}が {reply} に おくと、 {discs}も かえせなく なっちゃうよ。";
        MissesStable { best: Square, discs: Count } => "{best} would have made {discs} yours for ever.", "{best} に打てば、もう返されない石が{discs}増えました。", "{best} に おけば、 かえされない 石が {discs} ふえたよ。";
        OpensMoves { they: Opponent, moves: Count, best: Square, fewer: Count } => "That gives {they} {moves} to play. After {best} it would be only {fewer}.", "{they}の打てる場所が{moves}になりました。{best} なら{fewer}だけでした。", "{they}は {moves}も おけるよ。 {best} なら {fewer}だけだったね。";
        RunsShort { they: Opponent, reply: Square, moves: Count } => "If {they} answers {reply}, you have only {moves} to play.", "{they}が {reply} に打つと、打てる場所が{moves}しか残りません。", "{they}が {reply} に おくと、 きみは {moves}しか おけないよ。";
        RunsOut { they: Opponent, reply: Square } => "If {they} answers {reply}, you have no move left.", "{they}が {reply} に打つと、打てる場所がなくなります。", "{they}が {reply} に おくと、 きみは どこにも おけないよ。";
        OpensSafeMoves { they: Opponent, moves: Count, best: Square, fewer: u8 } => "{they} now has {moves} to play without risking a corner. After {best} it would be {fewer}.", "{they}が安全に打てる場所が{moves}あります。{best} なら{fewer}マスでした。", "{they}が あんぜんに おける ところが {moves} あるよ。 {best} なら {fewer}マスだったね。";
        GivesQuietMove { they: Opponent, reply: Square } => "That hands {they} a quiet move: {reply} flips only on the inside.", "{they}に、内側だけを返す好手 {reply} を与えてしまいました。", "{they}に しずかな 手を あげちゃった。 {reply} で うちがわだけ かえされるよ。";
        MissesQuietMove { best: Square } => "{best} was a quiet move: it flips only on the inside.", "{best} なら、内側の石だけを静かに返せました。", "{best} なら、 うちがわの 石だけを しずかに かえせたよ。";
        LosesEdge { they: Opponent, reply: Square } => "{they} can answer {reply}, and take that disc along the edge.", "{they}が {reply} に打つと、辺に打った石を取り返されます。", "{they}が {reply} に おくと、 へりの 石を とりかえされちゃうよ。";
        Wall { discs: Count } => "That flips {discs} on the outside. They are a wall in your own way.", "外側の石を{discs}返しました。壁になって、自分の打つ場所をふさぎます。", "そとがわの 石を {discs} かえしたね。 かべに なって、 きみの じゃまを するよ。";
        TakesCorner => "A disc in a corner can never be flipped.", "角の石は、もう返されません。", "かどの 石は、 もう かえされないよ。";
        ForcesCorner { they: Opponent } => "Whatever {they} does next, you can take a corner.", "{they}がどこに打っても、次に角を取れます。", "{they}が どこに おいても、 つぎに かどが とれるよ。";
        ForcesPass { they: Opponent } => "It leaves {they} no move, so you go again.", "{they}はパスになるので、続けて打てます。", "{they}は パス。 つづけて おけるよ。";
        GuardsCorners => "It keeps the corners safe. Most other moves give one away.", "角を渡さない手です。ほかの手の多くは、角を取られます。", "かどを まもる 手だよ。 しるしの マスだと とられちゃうんだ。";
        GainsStable { discs: Count } => "It makes {discs} yours for ever.", "もう返されない石が{discs}増えます。", "かえされない 石が {discs} ふえるよ。";
        LastInRegion => "It takes a lone empty square, so you go last there.", "1マスだけの空きなので、そこの最後の1手を打てます。", "ひとりぼっちの マスだから、 きみが さいごに おけるね。";
        OddRegion { size: u8 } => "Go first in a group of {size} empty squares, and you can often go last there too.", "{size}マスの空きに先に入ると、そこの最後の1手も打ちやすくなります。", "{size}マスの かたまりに 先に おくと、 さいごも おきやすいよ。";
        LeavesFewMoves { they: Opponent, moves: Count } => "It leaves {they} {moves} to play, fewer than any other move.", "{they}の打てる場所が{moves}と、いちばん少なくなります。", "{they}の おける ところが {moves}。 いちばん すくなく なるよ。";
        Quiet => "It is a quiet move: it flips only on the inside.", "内側の石だけを返す、静かな手です。", "うちがわの 石だけを かえす、 しずかな 手だよ。";
    }
}

/// A colour that a young reader can read too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opponent(Color);

impl Say for Opponent {
    fn say(&self, language: Language) -> String {
        match language {
            Language::Kana => Side(self.0).say(language),
            _ => self.0.say(language),
        }
    }
}

/// A fact about a move by `mover`, where `best` was the best.
pub(super) fn fact(fact: Fact, mover: Color, best: Square) -> FactText {
    use Count::{Discs, Squares};
    use FactText::*;
    let they = Opponent(!mover);
    match fact {
        Fact::AllowsWipeOut { reply } => AllowsWipeOut { they, reply },
        Fact::GivesCorner { corner } => GivesCorner { they, corner },
        Fact::MissesCorner { corner } => MissesCorner { corner },
        Fact::BesideCorner { corner } => BesideCorner { they, corner },
        Fact::LosesCorner { corner } => LosesCorner { they, corner },
        Fact::MissesCornerAhead { corner } => MissesCornerAhead { best, corner },
        Fact::MissesPass => MissesPass { they, best },
        Fact::EvenRegion { size } => EvenRegion { they, size },
        Fact::Miscounts { discs, best: most } => Miscounts {
            discs: Discs(discs),
            best,
            most: Discs(most),
        },
        Fact::GivesStable { reply, discs } => GivesStable {
            they,
            reply,
            discs: Discs(discs),
        },
        Fact::MissesStable { discs } => MissesStable {
            best,
            discs: Discs(discs),
        },
        Fact::OpensMoves { moves, best: fewer } => OpensMoves {
            they,
            moves: Squares(moves),
            best,
            fewer: Squares(fewer),
        },
        Fact::RunsShort { reply, moves: 0 } => RunsOut { they, reply },
        Fact::RunsShort { reply, moves } => RunsShort {
            they,
            reply,
            moves: Squares(moves),
        },
        Fact::Wall { discs } => Wall {
            discs: Discs(discs),
        },
        Fact::OpensSafeMoves { moves, best: fewer } => OpensSafeMoves {
            they,
            moves: Squares(moves),
            best,
            fewer,
        },
        Fact::GivesQuietMove { reply } => GivesQuietMove { they, reply },
        Fact::MissesQuietMove => MissesQuietMove { best },
        Fact::LosesEdge { reply } => LosesEdge { they, reply },
        Fact::TakesCorner => TakesCorner,
        Fact::ForcesCorner => ForcesCorner { they },
        Fact::ForcesPass => ForcesPass { they },
        Fact::GuardsCorners => GuardsCorners,
        Fact::GainsStable { discs } => GainsStable {
            discs: Discs(discs),
        },
        Fact::OddRegion { size: 1 } => LastInRegion,
        Fact::OddRegion { size } => OddRegion { size },
        Fact::LeavesFewMoves { moves } => LeavesFewMoves {
            they,
            moves: Squares(moves),
        },
        Fact::Quiet => Quiet,
    }
}

/// Joins two sentences. Kana keeps a blank between them, where a line may break.
fn joined(first: impl Say, second: impl Say, language: Language) -> String {
    let parts = [first.say(language), second.say(language)];
    match language {
        Language::Kana => parts.join(" "),
        _ => sentences(parts),
    }
}

/// Why a move was good or bad, even where the coach would not speak up.
pub fn reason(judgement: &Judgement) -> Option<FactText> {
    let mover = judgement.before.turn();
    Some(fact(judgement.reason?.fact, mover, judgement.best))
}

/// What the coach says of a move, if anything.
pub fn judgement(judgement: &Judgement, language: Language) -> Option<String> {
    let reason = reason(judgement)?;
    Some(match judgement.tone? {
        Tone::Warn => reason.say(language),
        Tone::Praise => joined(CoachText::WellPlayed, reason, language),
    })
}

/// Why the engine's best move is good.
pub fn hint_reason(position: Position, square: Square, language: Language) -> String {
    /// With so few empty squares, a player can check the count.
    const COUNTABLE: u8 = 8;
    match merit(position, square) {
        Some(reason) => fact(reason.fact, position.turn(), square).say(language),
        None if position.legal_moves().len() == 1 => CoachText::OnlyMove.say(language),
        None if position.empties().len() <= COUNTABLE => CoachText::MostDiscs.say(language),
        None => CoachText::Strongest.say(language),
    }
}

/// The move to be proud of, after a game.
pub fn proud(judgement: &Judgement, language: Language) -> String {
    let moves = judgement.before.legal_moves().len();
    let why = match reason(judgement) {
        Some(reason) => reason.say(language),
        None => CoachText::AmongTheBest { moves }.say(language),
    };
    let square = judgement.played;
    joined(CoachText::Proud { square }, why, language)
}
