//! What is said during a game of Othello.

pub mod coach;
mod ideas;
pub mod learn;
mod options;
pub mod review;
pub mod study;
mod talk;

use std::time::Duration;

pub use options::OptionText;
pub use talk::talk;

use super::shell::{ShellText, name_or};
use super::{Count, Language, Say, messages, say_as_displayed, sentences, setup, wordings};
use crate::engine::othello::{Level, Skill};
use crate::game_core::othello::{Color, IllegalMove, Move, Position, Square};
use crate::notation::othello::OpeningName;
use crate::play::othello::Happening;
use crate::session::othello::{Outcome, Seating, TimeControl};
use crate::session::{OthelloSession, Player};
use crate::store::settings::Settings;

say_as_displayed!(Square);

messages! {
    pub enum OthelloText {
        Black => "Black", "黒", "くろ";
        White => "White", "白", "しろ";
        Level { number: String } => "Level {number}", "レベル{number}";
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
        NothingFlips { square: Square } => "Nothing would flip at {square}. Choose a square with a dot.", "{square} では1枚も返せません。点のあるマスを選びましょう。", "{square} では 1こも かえせないよ。てんの ある マスを えらんでね。";
        NoFreePass => "You can only pass when you have no move.", "打てる場所があるときはパスできません。", "おける ところが あるときは パスできないよ。";
        GameOver => "The game is over.", "対局は終わっています。", "ゲームは もう おわったよ。";
        NotYourTurn => "Just a moment: it is not your turn.", "ちょっと待ってね。今は相手の番です。", "ちょっと まってね。いまは あいての ばんだよ。";
        WarningStands => "First answer the coach: take the move back, or keep it.", "先にコーチに答えましょう。待ったをしますか、このまま進みますか？", "さきに コーチに こたえてね。もどす？ このまま すすむ？";
        Wins { color: Color, won: u8, lost: u8 } => "{color} wins {won}-{lost}", "{won}対{lost}で{color}の勝ち", "{won}たい{lost}で {color}の かち";
        Draw => "Draw 32-32", "32対32で引き分け", "32たい32で ひきわけ";
        Resigned { loser: Color, winner: Color } => "{loser} resigned. {winner} wins", "{loser}の投了で{winner}の勝ち", "{loser}が こうさん。{winner}の かち";
        OnTime { winner: Color } => "{winner} wins on time", "時間切れで{winner}の勝ち", "じかんぎれで {winner}の かち";
        Clocks { black: String, white: String } => "Time left: Black {black}, White {white}.", "残り時間は黒 {black}、白 {white}。", "のこりの じかんは くろ {black}、しろ {white}。";
        OnTheBoard { black: u8, white: u8 } => "On the board: Black {black}, White {white}.", "盤上の石は黒{black}枚、白{white}枚。", "石は くろ {black}こ、しろ {white}こ。";
        EmptiesToWinner { squares: Count } => "The winner also gets the {squares} left empty.", "空いた{squares}は勝ったほうに数えます。", "あいた {squares}は かった ほうの ものだよ。";
        EmptiesShared => "In a draw the empty squares are shared.", "引き分けでは空きマスを半分ずつ数えます。", "あいた マスは はんぶんこ。";
        TookBack => "Took it back.", "待ったをしました。", "ひとつ もどしたよ。";
        NothingToUndo => "There is nothing to take back.", "戻せる手がありません。", "これいじょう もどせないよ。";
        NothingToRedo => "There is nothing to play again.", "やり直せる手がありません。", "これいじょう すすめないよ。";
        Browsing { number: usize } => "Looking back at move {number}. Esc returns to the game.", "{number}手目の局面です。Esc で対局に戻ります。", "{number}手目を 見ているよ。Esc で もどれるよ。";
        BrowsingStart => "Looking back at the start. Esc returns to the game.", "最初の局面です。Esc で対局に戻ります。", "はじめの かたちだよ。Esc で もどれるよ。";
        LookingForHint => "Looking for a good move…", "よい手を探しています…", "いい 手を さがしているよ…";
        Hint { square: Square } => "Hint: try {square}.", "ヒント: {square} がおすすめです。", "ヒント: {square} が おすすめ。";
        ValuesAtDepth { depth: u8 } => "Values in discs, looking {depth} ahead.", "評価値（石差）: {depth}手先まで読んでいます。", "すうじが 大きいほど いい 手だよ（{depth}手 さきまで よんだ）。";
        ValuesExact => "Values are exact (=): the final margin with best play.", "読み切り（=）: 最善を尽くしたときの石差です。", "さいごまで よんだよ（=）。すうじは 石の かずの さ。";
        Paused => "Paused.", "一時停止中です。", "とめて いるよ。";
        HowToFlip => "Catch the other colour between two of your discs, and it flips.", "自分の石で相手の石をはさむと、裏返せます。", "じぶんの 石で あいての 石を はさむと、ひっくりかえせるよ。";
        OnlyShowing => "This is only a picture of it. Any key returns to the game.", "参考の盤面です。キーを押すと対局に戻ります。", "ためしに 見せて いるよ。キーを おすと もどるよ。";
        Counting => "Counting the discs…", "石を数えています…", "石を かぞえて いるよ…";
        AskForHint => "Hint", "ヒント";
        ShowMe => "Show me", "見せて";
        Lesson => "Lesson", "レッスン";
        Between { black: String, white: String } => "{black} against {white}", "{black} 対 {white}", "{black} たい {white}";
        NameWins { name: String } => "{name} wins", "{name}の勝ち", "{name}の かち";
        NextHandicap { name: String, corners: Count } => "In the next game {name} gets {corners}.", "次の対局は、{name}に角{corners}のハンデです。", "つぎは {name}に かど {corners}の ハンデだよ。";
        NextIsEven => "The next game is an even one, with no handicap!", "次の対局はハンデなしです！", "つぎは ハンデなしだよ！";
        CoachOn => "The coach is on.", "コーチをオンにしました。", "コーチを つけたよ。";
        CoachFor { color: Color } => "The coach is with {color} only.", "コーチは{color}だけにつきます。", "コーチは {color}だけに つくよ。";
        CoachOff => "The coach is off.", "コーチをオフにしました。", "コーチは お休みするよ。";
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
        let number = self.to_string();
        OthelloText::Level { number }.say(language)
    }
}

impl Say for Skill {
    fn say(&self, language: Language) -> String {
        let number = self.to_string();
        OthelloText::Level { number }.say(language)
    }
}

impl Say for TimeControl {
    fn say(&self, language: Language) -> String {
        let minutes = (self.initial().as_secs_f64() / 60.0).to_string();
        let seconds = self.increment().as_secs_f64().to_string();
        match self.increment().is_zero() {
            true => OptionText::Minutes { minutes }.say(language),
            false => OptionText::MinutesAndSeconds { minutes, seconds }.say(language),
        }
    }
}

/// The character that plays a level.
pub fn opponent_name(level: Level) -> impl Say {
    setup::othello_level(level).0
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
        let given = match (seating, seating.player(color)) {
            (Seating::Shared, _) | (_, Player::Remote) => self.session.people().name(color.seat()),
            _ => &self.settings.name,
        };
        // Line mode writes only ASCII in English.
        let is_writable = given.is_ascii() || !self.by_level || language != Language::English;
        let given = if is_writable { given } else { "" };
        match seating.player(color) {
            Player::Cpu(level) => match (self.session.skill(), self.by_level) {
                (None, true) => level.say(language),
                (None, false) => opponent_name(level).say(language),
                (Some(skill), true) => skill.say(language),
                (Some(_), false) => OptionText::Monkey.say(language),
            },
            Player::Remote => {
                let is_guest = matches!(seating, Seating::Remote { is_host: false, .. });
                name_or(given, super::remote::side(is_guest), language)
            }
            Player::Person if seating != Seating::Shared => {
                name_or(given, ShellText::You, language)
            }
            // A line of text has no disc beside the name.
            Player::Person if self.by_level => name_or(given, color, language),
            Player::Person => {
                let number = self.session.people().number(color.seat());
                name_or(given, ShellText::PlayerNumber { number }, language)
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
            None if self.session.people().names.second.is_some() && !self.by_level => {
                let [black, white] = Color::BOTH.map(|color| self.name(color));
                OthelloText::Between { black, white }.say(language)
            }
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
pub fn score_explained(position: Position) -> Option<[OthelloText; 2]> {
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
    Some([discs, rule])
}
