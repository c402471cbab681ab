//! What is said during a game of Othello.

use std::time::Duration;

use super::shell::{ShellText, name_or};
use super::{Count, Language, Say, messages, say_as_displayed, sentences, setup};
use crate::engine::othello::Level;
use crate::game_core::othello::{Color, IllegalMove, Move, Position, Square};
use crate::notation::othello::OpeningName;
use crate::play::othello::{Happening, Talk};
use crate::session::othello::{Outcome, Seating};
use crate::session::{OthelloSession, Player};
use crate::store::settings::Settings;

say_as_displayed!(Square);

messages! {
    pub enum OthelloText {
        Black => "Black", "黒", "くろ";
        White => "White", "白", "しろ";
        Level { number: u8 } => "Level {number}", "レベル{number}";
        Watching => "watching", "観戦", "見学";
        MoveNumber { number: usize } => "Move {number}", "{number}手目";
        Discs => "Discs", "石の数", "石の かず";
        Moves => "Moves", "棋譜", "きろく";
        Pass => "pass", "パス";
        ToMove { color: Color } => "{color} to move.", "{color}の番です。", "{color}の ばんだよ。";
        Played { name: String, square: Square } => "{name} played {square}.", "{name}が {square} に打ちました。", "{name}が {square} に おいたよ。";
        Passes { color: Color } => "{color} has no move and passes.", "{color}は打てる場所がないのでパスです。", "{color}は おけないので パス。";
        PlayedAgain { stuck: Color, color: Color, square: Square } => "{stuck} has no move, so {color} went again: {square}.", "{stuck}はパスなので、{color}が続けて {square} に打ちました。", "{stuck}は パス。{color}が つづけて {square} に おいたよ。";
        WouldFlip { square: Square, discs: Count } => "{square} would flip {discs}.", "{square} に打つと{discs}返せます。", "{square} に おくと {discs} かえせるよ。";
        HowToMove => "Choose a dotted square: click it, or use the arrows and Enter.", "点のあるマスに打てます。クリックするか、矢印キーと Enter で選びましょう。", "てんの ある マスを クリックしてね。やじるしと Enter でも おけるよ。";
        Taken { square: Square } => "{square} is taken. Choose an empty square with a dot.", "{square} にはもう石があります。点のあるマスを選びましょう。", "{square} には もう 石が あるよ。てんの ある マスを えらんでね。";
        NothingFlips { square: Square } => "Nothing would flip at {square}. Choose a square with a dot.", "{square} では1枚も返せません。点のあるマスを選びましょう。", "{square} では 1まいも かえせないよ。てんの ある マスを えらんでね。";
        NoFreePass => "You can only pass when you have no move.", "打てる場所があるときはパスできません。", "おける ところが あるときは パスできないよ。";
        GameOver => "The game is over.", "対局は終わっています。", "ゲームは もう おわったよ。";
        NotYourTurn => "Just a moment: it is not your turn.", "ちょっと待ってね。今は相手の番です。", "ちょっと まってね。いまは あいての ばんだよ。";
        WarningStands => "First answer the coach: take the move back, or keep it.", "先にコーチに答えましょう。待ったをしますか、このまま進みますか？", "さきに コーチに こたえてね。もどす？ このまま すすむ？";
        Wins { color: Color, won: u8, lost: u8 } => "{color} wins {won}-{lost}", "{won}対{lost}で{color}の勝ち", "{won}たい{lost}で {color}の かち";
        Draw => "Draw 32-32", "32対32で引き分け", "32たい32で ひきわけ";
        Resigned { loser: Color, winner: Color } => "{loser} resigned. {winner} wins", "{loser}の投了で{winner}の勝ち", "{loser}が こうさん。{winner}の かち";
        OnTime { winner: Color } => "{winner} wins on time", "時間切れで{winner}の勝ち", "じかんぎれで {winner}の かち";
        Clocks { black: String, white: String } => "Time left: Black {black}, White {white}.", "残り時間は黒 {black}、白 {white}。", "のこりの じかんは くろ {black}、しろ {white}。";
        OnTheBoard { black: u8, white: u8 } => "On the board: Black {black}, White {white}.", "盤上の石は黒{black}枚、白{white}枚。", "石は くろ {black}まい、しろ {white}まい。";
        EmptiesToWinner { squares: Count } => "The winner also gets the {squares} left empty.", "空いた{squares}は勝ったほうに数えます。", "あいた {squares}は かった ほうの ものだよ。";
        EmptiesShared => "In a draw the empty squares are shared.", "引き分けでは空きマスを半分ずつ数えます。", "あいた マスは はんぶんこ。";
        TookBack => "Took it back.", "待ったをしました。", "ひとつ もどしたよ。";
        NothingToUndo => "There is nothing to take back.", "戻せる手がありません。", "これいじょう もどせないよ。";
        NothingToRedo => "There is nothing to play again.", "やり直せる手がありません。", "これいじょう すすめないよ。";
        Browsing { number: usize } => "Looking back at move {number}. Esc returns to the game.", "{number}手目の局面です。Esc で対局に戻ります。", "{number}手目を 見ているよ。Esc で もどれるよ。";
        BrowsingStart => "Looking back at the start. Esc returns to the game.", "最初の局面です。Esc で対局に戻ります。", "はじめの かたちだよ。Esc で もどれるよ。";
        LookingForHint => "Looking for a good move…", "よい手を探しています…", "いい 手を さがしているよ…";
        Hint { square: Square } => "Hint: try {square}.", "ヒント: {square} がおすすめです。", "ヒント: {square} が おすすめ。";
        ValuesAtDepth { depth: u8 } => "Values in discs, looking {depth} ahead.", "評価値（石差）: {depth}手先まで読んでいます。", "すう字が 大きいほど いい 手だよ（{depth}手 さきまで よんだ）。";
        ValuesExact => "Values are exact (=): the final margin with best play.", "読み切り（=）: 最善を尽くしたときの石差です。", "さいごまで よんだよ（=）。すう字は 石の かずの さ。";
        Paused => "Paused.", "一時停止中です。", "とめて いるよ。";
        CoachOn => "The coach is on.", "コーチをオンにしました。", "コーチを つけたよ。";
        CoachOff => "The coach is off.", "コーチをオフにしました。", "コーチは お休みするよ。";
    }
}

messages! {
    /// What a CPU opponent says.
    pub enum TalkText {
        ChickHello => "Peep! I'm new at this too.", "ぴよ！ぼくも はじめたばかりだよ。";
        KittenHello => "I love flipping discs. Let's play!", "ひっくりかえすの だいすき。あそぼ！";
        RabbitHello => "I hop straight for the corners!", "かどまで ぴょんと いっちゃうよ！";
        PandaHello => "No hurry. Let's have a nice game.", "のんびり いこうね。よろしく。";
        FoxHello => "I may have a trick or two.", "ふふ、ちょっと さくせんが あるんだ。";
        OwlHello => "Let us both think carefully.", "おたがい じっくり考えましょう。", "おたがい じっくり かんがえましょう。";
        WolfHello => "I count moves, not discs.", "石の数より、打てる場所の数さ。", "石の かずより、おける ばしょさ。";
        EagleHello => "I see the whole board from up here.", "ここからなら、盤のすみまで見える。", "ここからなら、すみずみまで 見える。";
        TigerHello => "Show me your best game.", "本気でかかっておいで。", "本気で かかって おいで。";
        DragonHello => "Welcome. I will give it my all.", "よく来た。全力でお相手しよう。", "よく きた。ぜん力で おあいて しよう。";
        LostCorner => "Oops, my corner!", "あっ、角を取られた！", "あっ、かどを とられた！";
        LostAnotherCorner => "Another corner! Well spotted.", "また角だ！よく見てるね。", "また かどだ！よく 見てるね。";
        TookCorner => "A corner for me!", "角、いただきます！", "かど、いただきます！";
        MustPass => "I can't move. Go again!", "打てないや。もう一度どうぞ！", "おけないや。もう一かい どうぞ！";
        GoesAgain => "You can't move, so it's me again.", "パスだね。続けて打つよ。", "パスだね。つづけて おくよ。";
        ManyFlipped => "Wow, so many at once!", "わあ、そんなにたくさん！", "わあ、そんなに たくさん！";
        NearTheEnd => "Nearly done. Every disc counts!", "もう少し。最後まで気がぬけないね。", "あと すこし。さいごまで がんばろう！";
        Lost => "You got me. Well played!", "まいりました。おみごと！";
        Won => "Good game! Shall we play again?", "いい勝負だったね。またやろう！", "たのしかったね。また やろう！";
        WonNarrowly => "That was close! One more?", "あぶなかった！もう一局どう？", "あぶなかった！もう一かい どう？";
        Drew => "Exactly even. What a game!", "ぴったり同じ。すごい勝負！", "ぴったり おなじ。すごいね！";
    }
}

/// An opponent's words.
pub fn talk(talk: Talk, level: Level) -> TalkText {
    match (talk, level.get()) {
        (Talk::Hello, 1) => TalkText::ChickHello,
        (Talk::Hello, 2) => TalkText::KittenHello,
        (Talk::Hello, 3) => TalkText::RabbitHello,
        (Talk::Hello, 4) => TalkText::PandaHello,
        (Talk::Hello, 5) => TalkText::FoxHello,
        (Talk::Hello, 6) => TalkText::OwlHello,
        (Talk::Hello, 7) => TalkText::WolfHello,
        (Talk::Hello, 8) => TalkText::EagleHello,
        (Talk::Hello, 9) => TalkText::TigerHello,
        (Talk::Hello, _) => TalkText::DragonHello,
        (Talk::LostCorner, _) => TalkText::LostCorner,
        (Talk::LostAnotherCorner, _) => TalkText::LostAnotherCorner,
        (Talk::TookCorner, _) => TalkText::TookCorner,
        (Talk::MustPass, _) => TalkText::MustPass,
        (Talk::GoesAgain, _) => TalkText::GoesAgain,
        (Talk::ManyFlipped, _) => TalkText::ManyFlipped,
        (Talk::NearTheEnd, _) => TalkText::NearTheEnd,
        (Talk::Lost, _) => TalkText::Lost,
        (Talk::Won, _) => TalkText::Won,
        (Talk::WonNarrowly, _) => TalkText::WonNarrowly,
        (Talk::Drew, _) => TalkText::Drew,
    }
}

impl Say for Color {
    fn say(&self, language: Language) -> String {
        match self {
            Color::Black => OthelloText::Black.say(language),
            Color::White => OthelloText::White.say(language),
        }
    }
}

impl Say for Level {
    fn say(&self, language: Language) -> String {
        OthelloText::Level { number: self.get() }.say(language)
    }
}

impl Say for OpeningName {
    fn say(&self, language: Language) -> String {
        match language {
            Language::English => self.english.to_owned(),
            Language::Japanese | Language::Kana => self.japanese.to_owned(),
        }
    }
}

impl Say for Move {
    fn say(&self, language: Language) -> String {
        self.square().map_or_else(
            || OthelloText::Pass.say(language),
            |square| square.to_string(),
        )
    }
}

impl Say for Outcome {
    fn say(&self, language: Language) -> String {
        match (*self, self.winner()) {
            (Outcome::Resigned(loser), _) => OthelloText::Resigned {
                loser,
                winner: !loser,
            },
            (Outcome::OutOfTime(loser), _) => OthelloText::OnTime { winner: !loser },
            (Outcome::Scored(score), Some(color)) => OthelloText::Wins {
                color,
                won: score.of(color),
                lost: score.of(!color),
            },
            (Outcome::Scored(_), None) => OthelloText::Draw,
        }
        .say(language)
    }
}

/// Why a disc cannot go on a square.
pub fn refusal(why: IllegalMove, square: Square) -> OthelloText {
    match why {
        IllegalMove::Taken => OthelloText::Taken { square },
        IllegalMove::NothingFlips => OthelloText::NothingFlips { square },
        IllegalMove::PassNotForced => OthelloText::NoFreePass,
        IllegalMove::GameOver => OthelloText::GameOver,
    }
}

/// The words for a happening that needs nothing else to be told.
pub fn notice(happening: Happening) -> Option<OthelloText> {
    match happening {
        Happening::Refused(why, square) => Some(refusal(why, square)),
        Happening::NotYourTurn => Some(OthelloText::NotYourTurn),
        Happening::WarningStands => Some(OthelloText::WarningStands),
        Happening::TookBack => Some(OthelloText::TookBack),
        Happening::NothingToUndo => Some(OthelloText::NothingToUndo),
        Happening::NothingToRedo => Some(OthelloText::NothingToRedo),
        _ => None,
    }
}

/// `4:59`. It rounds up, so that only a fallen flag reads `0:00`.
pub fn clock_reading(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Tells of one game, with its players' names.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    session: &'a OthelloSession,
    settings: &'a Settings,
    language: Language,
    by_level: bool,
}

impl<'a> Narrator<'a> {
    pub fn new(session: &'a OthelloSession, settings: &'a Settings, language: Language) -> Self {
        Narrator {
            session,
            settings,
            language,
            by_level: false,
        }
    }

    /// Calls the CPU `Level 2`, and not `Kitten`.
    pub fn by_level(self) -> Self {
        Narrator {
            by_level: true,
            ..self
        }
    }

    /// Who plays a colour.
    pub fn name(self, color: Color) -> String {
        let (seating, language) = (self.session.seating(), self.language);
        let given = self.session.names()[color.seat()].as_deref();
        let given = given.unwrap_or_default();
        match seating.player(color) {
            Player::Cpu(level) if self.by_level => level.say(language),
            Player::Cpu(level) => setup::othello_level(level).0.say(language),
            Player::Remote => {
                let is_guest = matches!(seating, Seating::Remote { is_host: false, .. });
                name_or(given, super::remote::side(is_guest), language)
            }
            Player::Person if seating != Seating::Shared => {
                name_or(&self.settings.name, ShellText::You, language)
            }
            Player::Person => {
                let own = match color {
                    Color::Black => &self.settings.name,
                    Color::White => &self.settings.second_name,
                };
                name_or(given, name_or(own, color, language), language)
            }
        }
    }

    pub fn title(self) -> String {
        let (seating, language) = (self.session.seating(), self.language);
        let against = match seating.person() {
            Some(person) => {
                let name = self.name(!person);
                ShellText::Against { name }.say(language)
            }
            None if seating.is_watched() => OthelloText::Watching.say(language),
            None => ShellText::TwoPlayers.say(language),
        };
        format!("{} · {against}", ShellText::Othello.say(language))
    }

    /// The latest move, with any pass before or after it.
    pub fn news(self) -> String {
        let plies = self.session.game().plies().iter();
        let mut latest =
            (plies.skip(self.session.dealt_plies()).rev()).map(|ply| (ply.before.turn(), ply.mv));
        let played = |color, square| OthelloText::Played {
            name: self.name(color),
            square,
        };
        let texts = match (latest.next(), latest.next()) {
            (Some((color, Move::Place(square))), Some((stuck, Move::Pass))) => {
                vec![OthelloText::PlayedAgain {
                    stuck,
                    color,
                    square,
                }]
            }
            (Some((color, Move::Place(square))), _) => vec![played(color, square)],
            (Some((stuck, Move::Pass)), Some((color, Move::Place(square)))) => {
                vec![played(color, square), OthelloText::Passes { color: stuck }]
            }
            (Some((stuck, Move::Pass)), _) => vec![OthelloText::Passes { color: stuck }],
            (None, _) => vec![],
        };
        sentences(texts.iter().map(|text| text.say(self.language)))
    }
}

/// What kind of game this is, and against whom: `Othello · against Kitten`.
pub fn title(session: &OthelloSession, settings: &Settings, language: Language) -> String {
    Narrator::new(session, settings, language).title()
}

/// Why the official score differs from the discs, when a game ends with empty squares.
pub fn score_explained(position: Position, language: Language) -> Option<String> {
    let score = position
        .score()
        .filter(|_| !position.empties().is_empty())?;
    let discs = OthelloText::OnTheBoard {
        black: position.discs(Color::Black).len(),
        white: position.discs(Color::White).len(),
    };
    let rule = match score.winner() {
        Some(_) => OthelloText::EmptiesToWinner {
            squares: Count::Squares(position.empties().len()),
        },
        None => OthelloText::EmptiesShared,
    };
    Some(sentences([discs.say(language), rule.say(language)]))
}
