//! What is said during a game of Othello.

use super::shell::{ShellText, name_or};
use super::{Count, Language, Say, messages, say_as_displayed, sentences};
use crate::engine::othello::Level;
use crate::game_core::othello::{Color, IllegalMove, Move, Position, Square};
use crate::notation::othello::OpeningName;
use crate::session::othello::{Outcome, Seating};
use crate::session::{OthelloSession, Player};
use crate::store::settings::Settings;

say_as_displayed!(Square);

messages! {
    pub enum OthelloText {
        Black => "Black", "黒";
        White => "White", "白";
        Level { number: u8 } => "Level {number}", "レベル{number}";
        Watching => "watching", "観戦";
        MoveNumber { number: usize } => "Move {number}", "{number}手目";
        Discs => "Discs", "石の数";
        Moves => "Moves", "棋譜";
        Pass => "pass", "パス";
        ToMove { color: Color } => "{color} to move.", "{color}の番です。";
        Played { name: String, square: Square } => "{name} played {square}.", "{name}が {square} に打ちました。";
        Passes { color: Color } => "{color} has no move and passes.", "{color}は打てる場所がないのでパスです。";
        PlayedAgain { stuck: Color, color: Color, square: Square } => "{stuck} has no move, so {color} went again: {square}.", "{stuck}はパスなので、{color}が続けて {square} に打ちました。";
        WouldFlip { square: Square, discs: Count } => "{square} would flip {discs}.", "{square} に打つと{discs}返せます。";
        HowToMove => "Choose a dotted square: click it, or use the arrows and Enter.", "点のあるマスに打てます。クリックするか、矢印キーと Enter で選びましょう。";
        Taken { square: Square } => "{square} is taken. Choose an empty square with a dot.", "{square} にはもう石があります。点のあるマスを選びましょう。";
        NothingFlips { square: Square } => "Nothing would flip at {square}. Choose a square with a dot.", "{square} では1枚も返せません。点のあるマスを選びましょう。";
        NoFreePass => "You can only pass when you have no move.", "打てる場所があるときはパスできません。";
        GameOver => "The game is over.", "対局は終わっています。";
        NotYourTurn => "Just a moment: it is not your turn.", "ちょっと待ってね。今は相手の番です。";
        Wins { color: Color, won: u8, lost: u8 } => "{color} wins {won}-{lost}", "{won}対{lost}で{color}の勝ち";
        Draw => "Draw 32-32", "32対32で引き分け";
        Resigned { loser: Color, winner: Color } => "{loser} resigned. {winner} wins", "{loser}の投了で{winner}の勝ち";
        OnTime { winner: Color } => "{winner} wins on time", "時間切れで{winner}の勝ち", "じかんぎれで {winner}の かち";
        OnTheBoard { black: u8, white: u8 } => "On the board: Black {black}, White {white}.", "盤上の石は黒{black}枚、白{white}枚。";
        EmptiesToWinner { squares: Count } => "The winner also gets the {squares} left empty.", "空いた{squares}は勝ったほうに数えます。";
        EmptiesShared => "In a draw the empty squares are shared.", "引き分けでは空きマスを半分ずつ数えます。";
        TookBack => "Took it back.", "待ったをしました。";
        NothingToUndo => "There is nothing to take back.", "戻せる手がありません。";
        NothingToRedo => "There is nothing to play again.", "やり直せる手がありません。";
        Browsing { number: usize } => "Looking back at move {number}. Esc returns to the game.", "{number}手目の局面です。Esc で対局に戻ります。";
        BrowsingStart => "Looking back at the start. Esc returns to the game.", "最初の局面です。Esc で対局に戻ります。";
        LookingForHint => "Looking for a good move…", "よい手を探しています…";
        Hint { square: Square } => "Hint: try {square}.", "ヒント: {square} がおすすめです。";
        ValuesAtDepth { depth: u8 } => "Values in discs, looking {depth} ahead.", "評価値（石差）: {depth}手先まで読んでいます。";
        ValuesExact => "Values are exact (=): the final margin with best play.", "読み切り（=）: 最善を尽くしたときの石差です。";
        Paused => "Paused.", "一時停止中です。";
        CoachOn => "The coach is on.", "コーチをオンにしました。";
        CoachOff => "The coach is off.", "コーチをオフにしました。";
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

/// Who plays a colour.
pub fn player_name(
    session: &OthelloSession,
    color: Color,
    settings: &Settings,
    language: Language,
) -> String {
    let given = session.names()[color.seat()].as_deref().unwrap_or_default();
    match session.seating().player(color) {
        Player::Cpu(level) => level.say(language),
        Player::Remote => {
            let is_guest = matches!(session.seating(), Seating::Remote { is_host: false, .. });
            name_or(given, super::remote::side(is_guest), language)
        }
        Player::Person if session.seating() != Seating::Shared => {
            name_or(&settings.name, ShellText::You, language)
        }
        Player::Person => {
            let own = if color == Color::Black {
                &settings.name
            } else {
                &settings.second_name
            };
            name_or(given, name_or(own, color, language), language)
        }
    }
}

pub fn title(session: &OthelloSession, settings: &Settings, language: Language) -> String {
    let against = match (session.seating(), session.seating().person()) {
        (_, Some(person)) => ShellText::Against {
            name: player_name(session, !person, settings, language),
        }
        .say(language),
        (Seating::Watch { .. }, None) => OthelloText::Watching.say(language),
        (_, None) => ShellText::TwoPlayers.say(language),
    };
    format!("{} · {against}", ShellText::Othello.say(language))
}

/// The latest move, with any pass before or after it.
pub fn news(session: &OthelloSession, settings: &Settings, language: Language) -> String {
    let plies = session.game().plies();
    let mut latest = plies[session.dealt_plies().min(plies.len())..]
        .iter()
        .rev()
        .map(|ply| (ply.before.turn(), ply.mv));
    let played = |color, square| OthelloText::Played {
        name: player_name(session, color, settings, language),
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
    sentences(texts.iter().map(|text| text.say(language)))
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
