//! The coach's remarks.

use super::learn::Side;
use super::{Count, Language, Say, messages, sentences};
use crate::engine::othello::coach::{Fact, Idea, Ideas, Judgement, Tone, merit};
use crate::game_core::othello::{Color, Position, Square};

messages! {
    pub enum CoachText {
        Title => "Coach", "コーチ";
        TakeBack => "Take it back", "待ったする", "もどす";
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
        Better { best: Square } => "{best} was better.", "{best} がいい手でした。", "{best} が いい 手だったよ。";
        Answers { they: Opponent, reply: Square } => "Now {they} can answer {reply}.", "{they}に {reply} と打たれます。", "{they}に {reply} と おかれちゃうよ。";
        EvenRegion { they: Opponent, size: u8 } => "You went first in a group of {size} empty squares, so {they} goes last there.", "{size}マスの空きに先に入ったので、そこの最後の1手は{they}のものです。", "{size}マスの かたまりに 先に おくと、 さいごは {they}に おかれちゃうよ。";
        Miscounts { discs: Count, best: Square, most: Count } => "Count to the end: that leaves you {discs}, and {best} leaves you {most}.", "最後まで数えると、その手では{discs}、{best} なら{most}残ります。", "さいごまで かぞえよう。 その 手だと {discs}、 {best} なら {most} のこるよ。";
        GivesStable { they: Opponent, reply: Square, discs: Count } => "{they} can answer {reply}, and keep {discs} for ever.", "{they}が {reply} に打つと、{discs}がもう返せなくなります。", "{they}が {reply} に おくと、 {discs}も かえせなく なっちゃうよ。";
        MissesStable { best: Square, discs: Count } => "{best} would have made {discs} yours for ever.", "{best} に打てば、もう返されない石が{discs}増えました。", "{best} に おけば、 かえされない 石が {discs} ふえたよ。";
        OpensMoves { they: Opponent, moves: Count, best: Square, fewer: Count } => "That gives {they} {moves} to play. After {best} it would be only {fewer}.", "{they}の打てる場所が{moves}になりました。{best} なら{fewer}だけでした。", "{they}は {moves}も おけるよ。 {best} なら {fewer}だけだったね。";
        RunsShort { they: Opponent, reply: Square, moves: Count } => "If {they} answers {reply}, you have only {moves} to play.", "{they}が {reply} に打つと、打てる場所が{moves}しか残りません。", "{they}が {reply} に おくと、 きみは {moves}しか おけないよ。";
        RunsOut { they: Opponent, reply: Square } => "If {they} answers {reply}, you have no move left.", "{they}が {reply} に打つと、打てる場所がなくなります。", "{they}が {reply} に おくと、 きみは どこにも おけないよ。";
        OpensSafeMoves { they: Opponent, moves: Count, best: Square, fewer: u8 } => "{they} now has {moves} to play without risking a corner. After {best} it would be {fewer}.", "{they}が安全に打てる場所が{moves}あります。{best} なら{fewer}マスでした。", "{they}が あんぜんに おける ところが {moves} あるよ。 {best} なら {fewer}マスだったね。";
        LosesEdge { they: Opponent, reply: Square } => "{they} can answer {reply}, and take that disc along the edge.", "{they}が {reply} に打つと、辺に打った石を取り返されます。", "{they}が {reply} に おくと、 へんの 石を とりかえされちゃうよ。";
        Wall { discs: Count } => "That flips {discs} on the outside. They are a wall in your own way.", "外側の石を{discs}返しました。壁になって、自分の打つ場所をふさぎます。", "そとがわの 石を {discs} かえしたね。 かべに なって、 きみの じゃまを するよ。";
        GuardsCorners => "It keeps the corners safe. Most other moves give one away.", "角を渡さない手です。ほかの手の多くは、角を取られます。", "かどを まもる 手だよ。 しるしの マスだと とられちゃうんだ。";
        GainsStable { discs: Count } => "It makes {discs} yours for ever.", "もう返されない石が{discs}増えます。", "かえされない 石が {discs} ふえるよ。";
        LastInRegion => "It takes a lone empty square, so you go last there.", "1マスだけの空きなので、そこの最後の1手を打てます。", "ひとりぼっちの マスだから、 きみが さいごに おけるね。";
        OddRegion { size: u8 } => "Go first in a group of {size} empty squares, and you can often go last there too.", "{size}マスの空きに先に入ると、そこの最後の1手も打ちやすくなります。", "{size}マスの かたまりに 先に おくと、 さいごも おきやすいよ。";
        LeavesFewMoves { they: Opponent, moves: Count } => "It leaves {they} {moves} to play, fewer than any other move.", "{they}の打てる場所が{moves}と、いちばん少なくなります。", "{they}の おける ところが {moves}。 いちばん すくなく なるよ。";
    }
}

messages! {
    /// What a move does that shows an idea. It suits a move by either side.
    pub enum ShownText {
        Corner => "A disc in a corner can never be flipped.", "角の石は、もう返されません。", "かどの 石は、 もう かえされないよ。";
        FewerDiscs => "It takes the smallest bite.", "返す石がいちばん少ない手です。", "かえす 石が いちばん すくない 手だよ。";
        Centre => "It stays in the centre.", "中央の16マスから出ない手です。", "まん中の はこから 出ない 手だよ。";
        Wall { they: Opponent } => "It leaves {they}'s wall standing.", "{they}の壁を崩さない手です。", "{they}の かべを こわさない 手だよ。";
        QuietMove => "It is a quiet move: it flips only on the inside.", "内側の石だけを返す、中割りです。", "うちがわの 石だけを かえす、 なかわりだよ。";
        ForcedPass { they: Opponent } => "It leaves {they} no move at all.", "{they}は打てる場所がなくなり、パスになります。", "{they}は おけなくて、 パスに なるよ。";
        TheirReply { they: Opponent } => "It leaves {they} no quiet move.", "{they}に中割りを残さない手です。", "{they}に なかわりを させない 手だよ。";
        NextMove { they: Opponent } => "Whatever {they} does next, a corner falls.", "{they}がどこに打っても、次に角を取れます。", "{they}が どこに おいても、 つぎに かどが とれるよ。";
        FirstReplies => "It cuts across Black's row, and builds no wall.", "黒の列を断ち切り、壁を作らない手です。", "くろの れつを きって、 かべを つくらない 手だよ。";
        Openings => "It follows one of the openings that you learned.", "習った定石どおりの手です。", "ならった じょうせきの とおりだよ。";
        SharedSquare => "Both sides wanted that square, for a quiet move.", "どちらが打っても中割りになる急所です。", "ふたりとも なかわりが できる、 はやいもの がちの マスだよ。";
        TakingEdges { they: Opponent } => "It is on the edge, and {they} cannot take it back.", "辺に打って、{they}に取り返されない手です。", "へんに おいて、 {they}に とりかえされない 手だよ。";
        Tempo { they: Opponent } => "It gains a move: {they} gets no new square.", "{they}の打てる場所を増やさずに、1手かせげます。", "{they}の おける マスを ふやさずに、 1手 かせげるよ。";
        Wedge => "It is a wedge, and opens the way to a corner.", "辺に割り込んで、角をねらう手です。", "へんに わりこんで、 かどを ねらう 手だよ。";
        UnbalancedEdge { they: Opponent } => "It attacks an unbalanced edge: if {they} takes the corner, a wedge follows.", "ウイングを攻める手です。{they}が角を取ると割り込めます。", "ウイングを せめる 手だよ。 {they}が かどを とると わりこめるんだ。";
        CornerSacrifice => "It gives one corner to win another.", "角を1つ渡して、別の角を取る手です。", "かどを 1つ あげて、 べつの かどを もらう 手だよ。";
        Diagonal => "It wins the fight for the long diagonal.", "対角線の争いを制する手です。", "ながい ななめの とりあいに かつ 手だよ。";
        StonerTrap { they: Opponent } => "It is Stoner's trap: {they} cannot save both corners.", "ストーナーです。{they}は両方の角を守れません。", "ストーナーの わなだよ。 {they}は かどを りょうほうは まもれないんだ。";
        DoubleMove => "It wins both squares of a pair.", "2マスの空きを、両方とも打てます。", "2マスの かたまりに、 りょうほう おけるよ。";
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

/// What a move against `they` does that shows an idea, or else the idea's name.
fn shown(idea: Idea, they: Opponent, language: Language) -> String {
    use ShownText::*;
    let text = match idea {
        Idea::Corner => Corner,
        Idea::FewerDiscs => FewerDiscs,
        Idea::Centre => Centre,
        Idea::Wall => Wall { they },
        Idea::QuietMove => QuietMove,
        Idea::ForcedPass => ForcedPass { they },
        Idea::TheirReply => TheirReply { they },
        Idea::NextMove => NextMove { they },
        Idea::FirstReplies => FirstReplies,
        Idea::Openings => Openings,
        Idea::SharedSquare => SharedSquare,
        Idea::TakingEdges => TakingEdges { they },
        Idea::Tempo => Tempo { they },
        Idea::Wedge => Wedge,
        Idea::UnbalancedEdge => UnbalancedEdge { they },
        Idea::CornerSacrifice => CornerSacrifice,
        Idea::Diagonal => Diagonal,
        Idea::StonerTrap => StonerTrap { they },
        Idea::DoubleMove => DoubleMove,
        _ => return idea.say(language),
    };
    text.say(language)
}

/// A fact about a move by `mover`, where `best` was the best.
pub(super) fn fact(fact: Fact, mover: Color, best: Square, language: Language) -> String {
    use Count::{Discs, Squares};
    use FactText::*;
    let they = Opponent(!mover);
    let text = match fact {
        Fact::Shows(idea) => return shown(idea, they, language),
        Fact::Misses(idea) => {
            return joined(Better { best }, shown(idea, they, language), language);
        }
        Fact::Allows { idea, reply } => {
            let blow = shown(idea, Opponent(mover), language);
            return joined(Answers { they, reply }, blow, language);
        }
        Fact::AllowsWipeOut { reply } => AllowsWipeOut { they, reply },
        Fact::GivesCorner { corner } => GivesCorner { they, corner },
        Fact::MissesCorner { corner } => MissesCorner { corner },
        Fact::BesideCorner { corner, .. } => BesideCorner { they, corner },
        Fact::LosesCorner { corner } => LosesCorner { they, corner },
        Fact::MissesCornerAhead { corner } => MissesCornerAhead { best, corner },
        Fact::EvenRegion { size } => EvenRegion { they, size },
        Fact::Miscounts {
            discs, best: most, ..
        } => Miscounts {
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
        Fact::LosesEdge { reply } => LosesEdge { they, reply },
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
    };
    text.say(language)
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
pub fn reason(judgement: &Judgement, language: Language) -> Option<String> {
    let mover = judgement.before.turn();
    Some(fact(
        judgement.reason?.fact,
        mover,
        judgement.best,
        language,
    ))
}

/// What the coach says of a move, if anything.
pub fn judgement(judgement: &Judgement, language: Language) -> Option<String> {
    let reason = reason(judgement, language)?;
    Some(match judgement.tone? {
        Tone::Warn => reason,
        Tone::Praise => joined(CoachText::WellPlayed, reason, language),
    })
}

/// Why the engine's best move is good.
pub fn hint_reason(
    position: Position,
    square: Square,
    taught: Ideas,
    language: Language,
) -> String {
    /// With so few empty squares, a player can check the count.
    const COUNTABLE: u8 = 8;
    match merit(position, square, taught) {
        Some(reason) => fact(reason.fact, position.turn(), square, language),
        None if position.legal_moves().len() == 1 => CoachText::OnlyMove.say(language),
        None if position.empties().len() <= COUNTABLE => CoachText::MostDiscs.say(language),
        None => CoachText::Strongest.say(language),
    }
}

/// The move to be proud of, after a game.
pub fn proud(judgement: &Judgement, language: Language) -> String {
    let moves = judgement.before.legal_moves().len();
    let among = || CoachText::AmongTheBest { moves }.say(language);
    let why = reason(judgement, language).unwrap_or_else(among);
    let square = judgement.played;
    joined(CoachText::Proud { square }, why, language)
}
