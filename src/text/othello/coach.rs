//! The coach's remarks.

use super::learn::Side;
use super::{Count, Language, Say, messages, sentences, wordings};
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

/// A colour, in words that a young reader can read too.
fn name(color: Color, language: Language) -> String {
    match language {
        Language::Kana => Side(color).say(language),
        _ => color.say(language),
    }
}

/// What a move by either side does that shows an idea, or else the idea's name.
fn shown(idea: Idea, mover: Color, language: Language) -> String {
    let they = name(!mover, language);
    wordings! { idea, language;
        Idea::Corner => "A disc in a corner can never be flipped.", "角の石は、もう返されません。", "かどの 石は、 もう かえされないよ。";
        Idea::FewerDiscs => "It takes the smallest bite.", "返す石がいちばん少ない手です。", "かえす 石が いちばん すくない 手だよ。";
        Idea::Centre => "It stays in the centre.", "中央の16マスから出ない手です。", "まん中の はこから 出ない 手だよ。";
        Idea::Wall => "It leaves {they}'s wall standing.", "{they}の壁を崩さない手です。", "{they}の かべを こわさない 手だよ。";
        Idea::QuietMove => "It is a quiet move: it flips only on the inside.", "内側の石だけを返す、中割りです。", "うちがわの 石だけを かえす、 なかわりだよ。";
        Idea::ForcedPass => "It leaves {they} no move at all.", "{they}は打てる場所がなくなり、パスになります。", "{they}は おけなくて、 パスに なるよ。";
        Idea::TheirReply => "It leaves {they} no quiet move.", "{they}に中割りを残さない手です。", "{they}に なかわりを させない 手だよ。";
        Idea::NextMove => "Whatever {they} does next, a corner falls.", "{they}がどこに打っても、次に角を取れます。", "{they}が どこに おいても、 つぎに かどが とれるよ。";
        Idea::FirstReplies => "It cuts across Black's row, and builds no wall.", "黒の列を断ち切り、壁を作らない手です。", "くろの れつを きって、 かべを つくらない 手だよ。";
        Idea::Openings => "It follows a well-known opening.", "定石どおりの手です。", "じょうせきの とおりだよ。";
        Idea::SharedSquare => "Both sides wanted that square, for a quiet move.", "どちらが打っても中割りになる急所です。", "ふたりとも なかわりが できる、 はやいもの がちの マスだよ。";
        Idea::TakingEdges => "It is on the edge, and {they} cannot take it back.", "辺に打って、{they}に取り返されない手です。", "へんに おいて、 {they}に とりかえされない 手だよ。";
        Idea::Tempo => "It gains a move: {they} gets no new square.", "{they}の打てる場所を増やさずに、1手かせげます。", "{they}の おける マスを ふやさずに、 1手 かせげるよ。";
        Idea::Wedge => "It is a wedge, and opens the way to a corner.", "辺に割り込んで、角をねらう手です。", "へんに わりこんで、 かどを ねらう 手だよ。";
        Idea::UnbalancedEdge => "It attacks an unbalanced edge: if {they} takes the corner, a wedge follows.", "ウイングを攻める手です。{they}が角を取ると割り込めます。", "ウイングを せめる 手だよ。 {they}が かどを とると わりこめるんだ。";
        Idea::CornerSacrifice => "It gives one corner to win another.", "角を1つ渡して、別の角を取る手です。", "かどを 1つ あげて、 べつの かどを もらう 手だよ。";
        Idea::Diagonal => "It wins the fight for the long diagonal.", "対角線の争いを制する手です。", "ながい ななめの とりあいに かつ 手だよ。";
        Idea::StonerTrap => "It is Stoner's trap: {they} cannot save both corners.", "ストーナーです。{they}は両方の角を守れません。", "ストーナーの わなだよ。 {they}は かどを りょうほうは まもれないんだ。";
        Idea::DoubleMove => "It wins both squares of a pair.", "2マスの空きを、両方とも打てます。", "2マスの かたまりに、 りょうほう おけるよ。";
        _, name = idea => "{name}", "{name}";
    }
}

/// A fact about a move by `mover`, where `best` was the best.
pub(super) fn fact(fact: Fact, mover: Color, best: Square, language: Language) -> String {
    use Count::{Discs, Squares};
    use Fact::*;
    let they = name(!mover, language);
    wordings! { fact, language;
        Shows(idea), does = shown(idea, mover, language) => "{does}", "{does}";
        Misses(idea), does = shown(idea, mover, language) => "{best} was better. {does}", "{best} がいい手でした。{does}", "{best} が いい 手だったよ。 {does}";
        Allows { idea, reply }, does = shown(idea, !mover, language) => "Now {they} can answer {reply}. {does}", "{they}に {reply} と打たれます。{does}", "{they}に {reply} と おかれちゃうよ。 {does}";
        AllowsWipeOut { reply } => "That lets {they} flip all your discs from {reply}.", "{they}が {reply} に打つと、石を全部返されてしまいます。", "{they}が {reply} に おくと、 ぜんぶ かえされちゃうよ。";
        GivesCorner { corner } => "That gives {they} the corner {corner}.", "その手だと、{they}に角の {corner} を取られます。", "その 手だと、 {they}に かどの {corner} を とられちゃうよ。";
        MissesCorner { corner } => "You could have taken the corner {corner}.", "角の {corner} を取るチャンスでした。", "かどの {corner} を とる チャンスだったよ。";
        BesideCorner { corner, .. } => "That disc touches the empty corner {corner}. {they} can use it as a bridge.", "空いている角 {corner} のとなりは、{they}が角を取る足がかりになります。", "あいている かど {corner} の となりだよ。 {they}に かどを ねらわれちゃう。";
        LosesCorner { corner } => "Now {they} can win the corner {corner}.", "このあと、{they}に角の {corner} を取られてしまいます。", "この あと、 {they}に かどの {corner} を とられちゃうよ。";
        MissesCornerAhead { corner } => "With {best} you could have gone on to win the corner {corner}.", "{best} に打てば、そのあと角の {corner} をねらえました。", "{best} に おけば、 あとで かどの {corner} を ねらえたよ。";
        EvenRegion { size } => "You went first in a group of {size} empty squares, so {they} goes last there.", "{size}マスの空きに先に入ったので、そこの最後の1手は{they}のものです。", "{size}マスの かたまりに 先に おくと、 さいごは {they}に おかれちゃうよ。";
        Miscounts { discs, best: most, .. }, discs = Discs(discs), most = Discs(most) => "Count to the end: that leaves you {discs}, and {best} leaves you {most}.", "最後まで数えると、その手では{discs}、{best} なら{most}残ります。", "さいごまで かぞえよう。 その 手だと {discs}、 {best} なら {most} のこるよ。";
        GivesStable { reply, discs }, discs = Discs(discs) => "{they} can answer {reply}, and keep {discs} for ever.", "{they}が {reply} に打つと、{discs}がもう返せなくなります。", "{they}が {reply} に おくと、 {discs}も かえせなく なっちゃうよ。";
        MissesStable { discs }, discs = Discs(discs) => "{best} would have made {discs} yours for ever.", "{best} に打てば、もう返されない石が{discs}増えました。", "{best} に おけば、 かえされない 石が {discs} ふえたよ。";
        OpensMoves { moves, best: fewer }, moves = Squares(moves), fewer = Squares(fewer) => "That gives {they} {moves} to play. After {best} it would be only {fewer}.", "{they}の打てる場所が{moves}になりました。{best} なら{fewer}だけでした。", "{they}は {moves}も おけるよ。 {best} なら {fewer}だけだったね。";
        RunsShort { reply, moves: 0 } => "If {they} answers {reply}, you have no move left.", "{they}が {reply} に打つと、打てる場所がなくなります。", "{they}が {reply} に おくと、 きみは どこにも おけないよ。";
        RunsShort { reply, moves }, moves = Squares(moves) => "If {they} answers {reply}, you have only {moves} to play.", "{they}が {reply} に打つと、打てる場所が{moves}しか残りません。", "{they}が {reply} に おくと、 きみは {moves}しか おけないよ。";
        LosesEdge { reply } => "{they} can answer {reply}, and take that disc along the edge.", "{they}が {reply} に打つと、辺に打った石を取り返されます。", "{they}が {reply} に おくと、 へんの 石を とりかえされちゃうよ。";
        Wall { discs }, discs = Discs(discs) => "That flips {discs} on the outside. They are a wall in your own way.", "外側の石を{discs}返しました。壁になって、自分の打つ場所をふさぎます。", "そとがわの 石を {discs} かえしたね。 かべに なって、 きみの じゃまを するよ。";
        GuardsCorners => "It keeps the corners safe. Most other moves give one away.", "角を渡さない手です。ほかの手の多くは、角を取られます。", "かどを まもる 手だよ。 ひかっている マスだと とられちゃうんだ。";
        GainsStable { discs }, discs = Discs(discs) => "It makes {discs} yours for ever.", "もう返されない石が{discs}増えます。", "かえされない 石が {discs} ふえるよ。";
        OddRegion { size: 1 } => "It takes a lone empty square, so you go last there.", "1マスだけの空きなので、そこの最後の1手を打てます。", "ひとりぼっちの マスだから、 きみが さいごに おけるね。";
        OddRegion { size } => "Go first in a group of {size} empty squares, and you can often go last there too.", "{size}マスの空きに先に入ると、そこの最後の1手も打ちやすくなります。", "{size}マスの かたまりに 先に おくと、 さいごも おきやすいよ。";
        LeavesFewMoves { moves }, moves = Squares(moves) => "It leaves {they} {moves} to play, fewer than any other move.", "{they}の打てる場所が{moves}と、いちばん少なくなります。", "{they}の おける ところが {moves}。 いちばん すくなく なるよ。";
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
