//! The words of Othello's review.

use std::io::ErrorKind;

use super::{Count, Language, Say, coach, messages, sentences};
use crate::engine::othello::coach::Judgement;
use crate::engine::othello::{Basis, Grade, MoveReview};
use crate::game_core::othello::{Color, Move, Square};
use crate::notation::othello::Format;
use crate::study::Study;
use crate::study::repertoire::{Departure, Repertoire};
use crate::text::othello::{OthelloText, clock_reading};

messages! {
    pub enum ReviewText {
        Title => "Othello · review", "オセロ · 振り返り", "オセロ · ふりかえり";
        Analysing { done: usize, all: usize } => "Analysing {done}/{all}", "解析中 {done}/{all}", "しらべています {done}/{all}";
        Deepening => "deepening", "深く解析中", "しらべています";
        Kept => "kept", "保存済み", "ほぞんしたよ";
        AfterMove { number: usize } => "After move {number}", "{number}手目まで";
        Trying => "trying other moves", "変化を検討中", "ほかの 手";
        Accuracy { percent: u8, mistakes: Count } => "{percent}% {mistakes}", "{percent}% 悪手{mistakes}";
        Mistakes { mistakes: Count } => "{mistakes}", "悪手{mistakes}", "ミス {mistakes}";
        Graph => "Who is ahead", "形勢", "どっちが かってる？";
        Ahead { color: Color, discs: String } => "{color} is ahead by {discs}", "{color}が{discs}石優勢", "{color}が {discs}こ リード";
        Even => "The game is even", "互角", "いい しょうぶ";

        TheGame => "The game", "この対局", "この ゲーム";
        Variation => "A variation", "変化", "ほかの 手";
        MoveNumber { number: usize } => "Move {number}", "{number}手目";
        Exact => "exact", "読切", "ぴったり";
        Book => "book", "定石", "じょうせき";
        Searched => "search", "探索", "よみ";
        Depth { depth: u8 } => "depth {depth}", "深さ{depth}", "{depth}手 よみ";
        Took { time: String } => "took {time}", "考慮 {time}", "{time}";
        MoveColumns => "Next   Value", "次の手 評価値", "つぎ てんすう";
        ArchiveColumn => "Archive", "棋譜集", "みんな";
        FilteredColumn => "Filtered", "絞り込み中", "みんな";
        ReadingArchive => "Loading…", "読込中…", "まってね";
        Mend { cause: String } => "On this sheet, {cause}. Play the right move, here or earlier. With a lit one the rest fits.", "{cause}。この局面かその前で、正しい手を打ってください。光る手なら最後まで並びます。";
        OwnColumn => "My games", "自分", "じぶん";
        InPlaceOf { played: Move } => "not {played}", "本譜{played}", "({played})";

        Dealt { square: Square } => "{square} was dealt with the opening.", "{square} は抽選で決まった手です。", "{square} は くじで きまった 手だよ。";
        Suggested { square: Square } => "{square} is from the engine's line.", "{square} はエンジンの読み筋の手です。", "{square} は おてほんの 手だよ。";
        Disc { color: Color, square: Square } => "{color}'s {square}", "{color}の {square}";
        Best { disc: String } => "{disc} was best.", "{disc} は最善手です。", "{disc} は いちばん いい 手！";
        Sound { disc: String } => "{disc} was as good as any.", "{disc} に損は見当たりません。", "{disc} は いい 手！";
        Slip { disc: String, loss: u8 } => "{disc} lost {loss} discs.", "{disc} は{loss}石の損です。", "{disc} は {loss}この そん。";
        Mistake { disc: String, loss: u8 } => "{disc} was a mistake: it lost {loss} discs.", "{disc} は悪手で、{loss}石の損です。", "{disc} は ミス。{loss}この そん。";
        Blunder { disc: String, loss: u8 } => "{disc} was a blunder: it lost {loss} discs.", "{disc} は大悪手で、{loss}石の損です。", "{disc} は 大きな ミス。{loss}この そん。";
        Decisive { disc: String, loss: u8 } => "{disc} changed the result: it lost {loss} discs.", "{disc} は{loss}石の損で、勝敗が変わりました。", "{disc} で かちまけが かわったよ。{loss}この そん。";
        Better { square: Square } => "{square} was better.", "{square} のほうが良い手でした。", "{square} の ほうが よかったね。";
        Decided { number: usize, disc: String } => "The game was decided at move {number}, by {disc}.", "勝負は{number}手目、{disc} で決まりました。", "しょうぶは {number}手目、{disc} で きまったよ。";
        Likely { number: usize, disc: String } => "The game was probably decided at move {number}, by {disc}.", "勝負の分かれ目は、おそらく{number}手目、{disc} です。", "しょうぶは たぶん {number}手目、{disc} で きまったよ。";
        Slipped { color: Color } => "No one move decided it: the game slipped away from {color}.", "決定的な一手はなく、{color}は少しずつ形勢を損ねました。", "{color}は すこしずつ はなされたよ。";
        NotDecided => "No move is known to have decided this game.", "勝負を決めた手は見つかっていません。", "しょうぶを きめた 手は 見つからないよ。";
        Left { number: usize, played: Square, color: Color, expected: String } => "Move {number}, {played}, left your {color} repertoire, which has {expected}.", "{number}手目の {played} で、{color}番のレパートリー（{expected}）を外れました。";
        BestLine { line: String } => "Best line from here: {line}", "ここからの最善: {line}", "おてほん: {line}";
        ExactLine { line: String } => "Best line from here, exact: {line}", "ここからの最善（読み切り）: {line}", "おてほん: {line}";
        HowToReview => "Play on the board to try a move. The arrows step through the moves.", "盤に打つと、その手を試せます。矢印キーで手を進めたり戻したりできます。", "ばんに おくと、その 手を ためせるよ。やじるしで すすむよ。";
        HowToTry => "Numbers show each move's value. Esc returns to the game.", "数字は各手の評価値です。Esc で本譜に戻ります。", "すうじは 手の てんすう。Esc で もどるよ。";

        NoMistakes => "No mistakes have been found.", "悪手は見つかっていません。", "ミスは 見つからないよ。";
        MistakesOf { color: Color } => "j now goes to {color}'s mistakes only.", "j は{color}の悪手だけをたどります。";
        MistakesOfBoth => "j now goes to both sides' mistakes.", "j は両者の悪手をたどります。";
        NotJudged => "This position has not been judged yet.", "この局面はまだ解析していません。", "まだ しらべていないよ。";
        WillDeepen { depth: u8, empties: u8 } => "The review will go {depth} moves deep, and be exact from {empties} empty squares.", "深さ{depth}まで解析し、残り{empties}マスから読み切ります。";
        AllExact => "Every verdict is exact already.", "すべての手を読み切っています。";
        DealtUpTo { number: usize } => "The moves up to number {number} count as dealt, and are not judged.", "{number}手目までは抽選の手とみなし、評価しません。";
        NoneDealt => "No moves count as dealt.", "抽選の手はないものとします。";
        IsKept => "The game is kept in your library, under Study.", "「研究」のライブラリに保存しました。", "この ゲームを ほぞんしたよ。";
        CountsAsYours => "The game is kept, and counts for your records and puzzles.", "保存しました。あなたの記録とパズルに反映されます。";
        AskComment => "A comment on this position:", "この局面へのコメント:";
        Promoted => "This line is now the main line. u undoes that.", "この変化を本譜にしました。u で元に戻せます。";
        DeleteFromGame => "This move is in the game itself. Delete it and all that follows, comments too?", "本譜の手です。この手から先を、コメントごと削除しますか？";
        Undone => "The last change is undone. The . key makes it again.", "直前の編集を元に戻しました。. キーでやり直せます。";
        NothingToUndo => "There is no change to undo. The arrows step back.", "元に戻す編集はありません。手を戻すには矢印キーを使います。", "やじるしで もどれるよ。";
        Deleted => "The move and all after it are deleted. u brings them back.", "この手から先を削除しました。u で元に戻せます。";

        Export => "Copy or save", "コピー・保存";
        CopyIt => "Copy it", "コピーする";
        SaveIt => "Save it as a file", "ファイルに保存する";
        Transcript => "The moves", "棋譜の文字列";
        GameAs { name: String } => "The game, as {name}", "対局（{name}）";
        StudyAs { name: String } => "The game with its variations, as {name}", "変化つきの対局（{name}）";
        Diagram => "This position, as a text diagram", "この局面（文字の図）";
        Picture => "This position, as an SVG picture", "この局面（SVG 画像）";
        Numbered => "The numbered diagram, as an SVG picture", "番号入りの棋譜図（SVG 画像）";
        AskFile { folder: String } => "A name for the file, in {folder}:", "ファイル名（{folder} に保存します）:";
        AskFileHere => "A name for the file, in the current folder:", "ファイル名（現在のフォルダーに保存します）:";
        SavedTo { path: String } => "Saved as {path}", "{path} に保存しました";
        NotSaved { cause: ErrorKind } => "The file was not saved: {cause}.", "保存できませんでした: {cause}。";

        Rules => "A review gives each move's loss: how many discs of the final margin it gave away, compared with the best move. ? marks a loss of 4 discs, or one that changes the result, and ?? a loss of 10. The engine looks deeper while the review is open, until the last 24 squares are exact.\n\n\
            The graph rises when Black is ahead and falls when White is. Click it to go there. After a mistake, the move that was best is lit: play it to see why.\n\n\
            The table has each move's value, and how often it was played and how it scored in the archive and in your own games. ★ marks your repertoire's move, and + one that this game has.\n\n\
            Play any move on the board to add a variation; Esc returns to the game. In the list, + marks a move with alternatives, and * a comment. k or a comment keeps the game in your library.\n\n\
            To review another game, paste it.",
            "振り返りでは、最善手と比べて最終的に何石損をしたかを、1手ごとに示します。? は4石以上の損か勝敗が変わる手、?? は10石以上の損です。開いている間に解析が深まり、最後の24マスは読み切ります。\n\n\
            グラフは、黒が優勢なら上に、白が優勢なら下に伸びます。クリックするとその局面へ移ります。悪手のあとは、最善だったマスが光り、そこに打つと手順が出ます。\n\n\
            表には、各手の評価値と、棋譜集と自分の対局での局数・勝率が並びます。★ はレパートリーの手、+ はこの棋譜にある手です。\n\n\
            盤に打つと、変化を追加できます。Esc で本譜に戻ります。棋譜の + は変化のある手、* はコメントのある手です。k を押すかコメントを書くと、ライブラリに保存されます。\n\n\
            ほかの棋譜を貼り付けると、その対局を振り返れます。",
            "やじるしで、ゲームを はじめから 見なおせるよ。? と ?? は ミスの しるし。ひかる マスが、いちばん いい 手だよ。\n\n\
            ばんに おくと、ほかの 手を ためせるよ。Esc で もとの ゲームに もどるよ。";
    }
}

impl Say for Format {
    fn say(&self, language: Language) -> String {
        let name = self.name().to_uppercase();
        match self {
            Format::Transcript => ReviewText::Transcript,
            Format::Ggf => ReviewText::GameAs { name },
            Format::Pgn | Format::Sgf => ReviewText::StudyAs { name },
            Format::Diagram => ReviewText::Diagram,
            Format::Svg => ReviewText::Picture,
        }
        .say(language)
    }
}

impl Say for Basis {
    fn say(&self, language: Language) -> String {
        [ReviewText::Exact, ReviewText::Book, ReviewText::Searched][*self as usize].say(language)
    }
}

impl Say for Departure {
    fn say(&self, language: Language) -> String {
        let text = ReviewText::Left {
            number: self.number,
            played: self.played,
            color: self.color,
            expected: squares(self.expected),
        };
        text.say(language)
    }
}

/// How the game was lost.
pub fn how_lost(study: &Study, language: Language) -> Option<String> {
    let Some(decision) = study.decision() else {
        let color = study.slipped_from()?;
        return Some(ReviewText::Slipped { color }.say(language));
    };
    let (number, color, square) = (decision.number, decision.loser, decision.square);
    let disc = ReviewText::Disc { color, square }.say(language);
    Some(match decision.is_proven {
        true => ReviewText::Decided { number, disc }.say(language),
        false => ReviewText::Likely { number, disc }.say(language),
    })
}

/// With blanks between them.
pub fn squares(squares: impl IntoIterator<Item = Square>) -> String {
    let names: Vec<String> = squares.into_iter().map(|it| it.to_string()).collect();
    names.join(" ")
}

/// Who is ahead, from Black's lead and whether that is exact.
pub fn lead(lead: Option<(f32, bool)>) -> ReviewText {
    match lead {
        None => ReviewText::Graph,
        Some((lead, _)) if lead.abs() < 0.5 => ReviewText::Even,
        Some((lead, exact)) => ReviewText::Ahead {
            color: Color::BOTH[usize::from(lead < 0.0)],
            discs: format!("{:.*}", usize::from(!exact), lead.abs()),
        },
    }
}

pub fn best_line(line: &[Square], exact: bool) -> ReviewText {
    let line = squares(line.iter().copied());
    match exact {
        true => ReviewText::ExactLine { line },
        false => ReviewText::BestLine { line },
    }
}

/// What a move amounted to.
fn verdict(review: &MoveReview, language: Language) -> ReviewText {
    let (color, square) = (review.before.turn(), review.played);
    let disc = ReviewText::Disc { color, square }.say(language);
    let loss = review.loss as u8;
    match review.grade() {
        _ if loss == 0 && review.exact => ReviewText::Best { disc },
        _ if loss == 0 => ReviewText::Sound { disc },
        _ if review.changes_result() => ReviewText::Decisive { disc, loss },
        Grade::Sound => ReviewText::Slip { disc, loss },
        Grade::Mistake => ReviewText::Mistake { disc, loss },
        Grade::Blunder => ReviewText::Blunder { disc, loss },
    }
}

/// What the last move shown was.
pub fn news(study: &Study, language: Language) -> String {
    let Some(ply) = study.line().plies()[..study.shown()].last() else {
        return String::new();
    };
    let color = ply.before.turn();
    match (ply.mv.square(), study.latest_verdict()) {
        (None, _) => OthelloText::Passes { color }.say(language),
        (_, Some(review)) => verdict(review, language).say(language),
        (Some(square), _) if study.is_in_game() && study.shown() <= study.dealt() => {
            ReviewText::Dealt { square }.say(language)
        }
        (Some(square), _) if study.is_suggested(ply.after) => {
            ReviewText::Suggested { square }.say(language)
        }
        _ => String::new(),
    }
}

/// The last move's number, how deep its verdict is, and how long it took.
pub fn caption(study: &Study, language: Language) -> String {
    let ply = match study.line().latest_disc(study.shown()) {
        _ if !study.is_in_game() => return ReviewText::Variation.say(language),
        None => return ReviewText::TheGame.say(language),
        Some((ply, _)) => ply,
    };
    let number = study.line().up_to(ply + 1).squares().count();
    let depth = study.verdict(ply).map(|it| match it.basis() {
        Basis::Exact => ReviewText::Exact,
        Basis::Book => ReviewText::Book,
        Basis::Searched => ReviewText::Depth { depth: it.depth },
    });
    let time = (study.time_of(ply).map(clock_reading)).map(|time| ReviewText::Took { time });
    let parts = [Some(ReviewText::MoveNumber { number }), depth, time];
    let parts: Vec<String> = parts.iter().flatten().map(|it| it.say(language)).collect();
    parts.join(" · ")
}

/// What there is to say of the last move shown: why it was a mistake, or why the player's own was good.
/// At the end of the game, and wherever the move needs no word, it is where the game was decided.
pub fn story(study: &Study, repertoire: &Repertoire, language: Language) -> String {
    if !study.is_in_game() {
        return ReviewText::HowToTry.say(language);
    }
    let mut told = Vec::new();
    match study.latest_verdict() {
        Some(review) if review.grade() != Grade::Sound => {
            let square = review.best;
            told.extend(coach::reason(&Judgement::of(review), language));
            told.push(ReviewText::Better { square }.say(language));
        }
        Some(review) if study.mine() == Some(review.before.turn()) => {
            told.extend(coach::judgement(&Judgement::of(review), language))
        }
        _ => {}
    }
    let is_at_end = study.shown() == study.game().plies().len();
    let is_here = |ply: usize| is_at_end || ply + 1 == study.shown();
    if is_at_end || told.is_empty() || study.decision().is_some_and(|it| is_here(it.ply)) {
        told.extend(how_lost(study, language));
    }
    // A game with names, in which the player has no side, is other people's.
    let is_players = |&color: &Color| match study.mine() {
        Some(mine) => mine == color,
        None => study.details().black.is_none(),
    };
    let sides = Color::BOTH.into_iter().filter(is_players);
    let departures = sides.filter_map(|color| repertoire.departure(color, study.game()));
    let departures = departures.filter(|it| it.ply >= study.dealt() && is_here(it.ply));
    told.extend(departures.map(|it| it.say(language)));
    match told.is_empty() {
        true => ReviewText::HowToReview.say(language),
        false => sentences(told),
    }
}
