//! What is said around Othello's lessons and puzzles.
//!
//! The Japanese is for a child of seven: kana and first-year kanji, with blanks between phrases.

use super::{Count, Language, Say, messages, sentences};
use crate::game_core::othello::{Color, Move, Ply, Score, Square};
use crate::session::learn::puzzles::Grade;
use crate::session::learn::{Answer, Exercise, Finding, Goal, Source, Topic, Words};

messages! {
    /// The menu entries, the lists and the frame of an exercise.
    pub enum LearnText {
        Lessons => "Othello lessons", "オセロのレッスン";
        Puzzles => "Othello puzzles", "オセロのパズル";
        AboutLessons => "Learn by playing, from the first flip to winning the endgame.", "はじめてでも だいじょうぶ。 あそびながら おぼえよう。";
        AboutPuzzles => "Find the one winning move, or mend a mistake from your own games.", "かてる 1手を さがそう。 じぶんの ゲームの やりなおしも できるよ。";
        Beginner => "Beginner", "はじめて";
        Easy => "Easy", "かんたん";
        Medium => "Medium", "ふつう";
        Hard => "Hard", "むずかしい";
        Expert => "Expert", "めいじん";
        AboutGrade { least: u8, most: u8 } => "Endgames with {least} to {most} empty squares. Exactly one move wins.", "のこり {least}マスから {most}マスの もんだい。 かてる 手は 1つだけだよ。";
        Mistakes => "From your games", "じぶんの ゲームから";
        AboutMistakes => "Moments near the end of your own games when there was a better move. Have another go!", "きみの ゲームの おわりごろに、もっと いい 手が あった ところだよ。 もういちど やってみよう！";
        Searching => "Looking through your games…", "きみの ゲームを しらべているよ…";
        NoMistakes => "Nothing here yet. Play a game of Othello to the end, and any chance you missed in its last moves will wait for you here.", "まだ なにも ないよ。 オセロを さいごまで あそぶと、おしかった ところが ここに 出てくるよ。";
        Solved { solved: usize, all: usize } => "{solved} of {all} solved", "{all}もん中 {solved}もん できた";
        AllDone => "You have solved them all. Wonderful!", "ぜんぶ できたね。 すごい！";
        TaskNumber { number: usize, all: usize } => "{number} of {all}", "{number}もんめ / {all}";
        Black => "Black", "くろ";
        White => "White", "しろ";
        You => "You", "きみ";
        Yes => "Yes", "はい";
        No => "No", "いいえ";
        WellDone => "Well done!", "よく できました！";
        ThatsIt => "That's it!", "せいかい！";
        Brilliant => "Brilliant!", "すごい！";
        LessonDone => "Lesson complete!", "レッスン クリア！";
        Next => "Next", "つぎへ";
        TryAgain => "Try again", "もういちど";
        Hint => "Hint", "ヒント";
        HowToPlay => "Click a square, or use the arrows and Enter.", "マスを クリックするか、やじるしキーと Enter で えらんでね。";
        HowToChoose => "Click your answer, or use ← → and Enter.", "こたえを クリックするか、← → と Enter で えらんでね。";
        HowToGoOn => "Press Enter to go on.", "Enter で つぎへ すすむよ。";
        HowToRetry => "Press Enter to put the discs back and try again.", "Enter で 石を もとに もどして、もういちど やってみよう。";
        Plays { side: Side, square: Square } => "{side} plays {square}.", "{side}が {square} に おいたよ。";
        Passes { side: Side } => "{side} has no move and passes.", "{side}は おけないので パス。";
        FindTheWin { side: Side } => "You are {side}. Only one move wins. Find it, and play on to the end.", "きみは {side}だよ。 かてる 手は 1つだけ。 見つけて、さいごまで うとう。";
        MissedWin { side: Side, played: Square } => "You were {side} in this game, and played {played}. Another move would have won. Find it, and play on to the end.", "この ゲームで、{side}の きみは {played} に おいたね。 じつは かてる 手が あったよ。 見つけて、さいごまで うとう。";
        MissedBest { side: Side, played: Square } => "You were {side} in this game, and played {played}. Find the move that ends with the most discs.", "この ゲームで、{side}の きみは {played} に おいたね。 さいごに 石が いちばん おおく のこる 手を さがそう。";
        HintFlips { discs: Discs } => "Look for a move that flips {discs}.", "{discs} かえす 手を さがしてみよう。";
        HintSquare { square: Square } => "Try {square}.", "{square} を えらんでみよう。";
        HintAnswer { answer: Answer } => "Try \"{answer}\".", "「{answer}」を えらんでみよう。";
        Rules => "Read the task beside the board, then try it. Nothing can go wrong: after a wrong try you see what would happen, and then you try again.\n\n\
            Click a square, or reach it with the arrows or by typing f5, and press Enter. For a question, click an answer, or pick it with the arrows and Enter.\n\n\
            Press t for a hint, and t again for the answer. PgUp and PgDn go to other tasks. What you solve is saved.\n\n\
            In an endgame the other side never makes a mistake. The winner also gets any empty squares.",
            "ばんの よこの もんだいを よんで、やってみよう。 まちがえても だいじょうぶ。 どうなるかを 見てから、やりなおせるよ。\n\n\
            マスは クリックするか、やじるしキーと Enter で えらぶよ。 こたえの ボタンも おなじだよ。\n\n\
            t を おすと ヒント、もういちど おすと こたえが 出るよ。 PgUp と PgDn で ほかの もんだいへ いけるよ。 できた もんだいは きろくされるよ。\n\n\
            さいごまで うつ もんだいでは、あいては ぜったいに まちがえないよ。 あいた マスは、かった ほうの ぶんに なるよ。";
    }
}

messages! {
    /// What an answer led to. `they` is the learner's opponent.
    pub enum FindingText {
        Taken => "There is a disc there already. Choose an empty square.", "そこには もう 石が あるよ。 あいている マスを えらぼう。";
        NoNeighbour { they: Side } => "No sandwich there: your disc must touch one of {they}'s.", "そこでは はさめないよ。 {they}の となりの マスを さがそう。";
        OpenEnded => "No sandwich there: you have no disc at the other end of the marked ones.", "そこでは はさめないよ。 しるしの 石の むこうがわに、きみの 石が ないね。";
        TooFewFlips { discs: Discs } => "That flips only {discs}. You can flip more!", "かえったのは {discs}だけ。 もっと かえせる マスが あるよ。";
        OneLine => "That flips in just one direction.", "はさめた むきは 1つだけだね。";
        TooFewLines { lines: u8 } => "That flips in only {lines} directions.", "はさめた むきは {lines}つだけだね。";
        MissedTheDisc => "A good sandwich, but the marked disc is not in it.", "はさめたね。 でも、しるしの 石は そのままだよ。";
        TooManyFlips { discs: Discs, they: Side, squares: Count } => "That flips {discs}, and gives {they} {squares} to play. Try a smaller bite.", "{discs} かえったね。 {they}は {squares}も おけるよ。 もっと すくなく かえそう。";
        TooManyReplies { they: Side, squares: Count } => "Now {they} has {squares} to play. You can leave fewer.", "これだと {they}は {squares}も おけるよ。 もっと へらせるかな？";
        CanStillMove { they: Side, square: Square } => "{they} still has a move, and plays {square}.", "{they}は まだ {square} に おけたね。";
        DiscsRemain { they: Side, discs: Discs } => "{they} still has {discs}.", "{they}が まだ {discs} のこっているよ。";
        NotACorner => "That is not a corner. The corners are a1, h1, a8 and h8.", "そこは かどでは ないよ。 かどは a1、h1、a8、h8 だよ。";
        LostCorner { they: Side, corner: Square } => "Oh no! {they} takes the corner {corner}, and keeps it for ever.", "あっ！ {they}に かどの {corner} を とられちゃった。 もう とりかえせないよ。";
        Escaped { they: Side, square: Square } => "{they} plays {square}, and you cannot reach a corner.", "{they}に {square} へ にげられて、かどは とれないね。";
        CanBeFlipped { they: Side, square: Square } => "That disc is not safe: {they} can flip it from {square}.", "その 石は、{they}が {square} に おくと かえされてしまうよ。";
        NotSandwiched => "Look: that one stays as it is. It is not in a sandwich with the new disc.", "ほら、その 石は そのままだね。 おいた 石では はさめていないんだ。";
        NotYourDisc => "Choose one of your own discs.", "きみの いろの 石を えらんでね。";
        NotRisky => "Not that one. Go one slanting step from a marked corner.", "そこでは ないよ。 しるしの かどから、ななめに 1マスの ところだよ。";
        EvenHole { squares: Count } => "That group has {squares}. Look for another.", "その かたまりは {squares}だね。 ほかを さがそう。";
        NotThatOne => "Not that one. Have another look.", "そこでは ないよ。 もういちど 見てみよう。";
        MoreToFind { left: usize } => "Yes! {left} more to find.", "そう！ あと {left}つ。";
        FoundAlready => "You have found that one already.", "そこは もう 見つけたね。";
        Miscounted => "Not quite. Count the marked squares, one by one.", "おしい！ しるしの マスを 1つずつ かぞえてみよう。";
        HasMove { side: Side, square: Square } => "Look: {side} can still play {square}.", "ほら、{side}は まだ {square} に おけるよ。";
        HasNoMove => "There is no empty square where you can make a sandwich.", "どの マスに おいても、はさめないよ。";
        NobodyCanMove => "Neither colour can make a sandwich on a marked square.", "しるしの マスでは、くろも しろも はさめないよ。";
        Tally { black: Discs, white: Discs } => "Black has {black}, and White has {white}.", "くろは {black}、しろは {white}だよ。";
        StillWinning => "Good, you are on the way to a win. Keep going!", "いいね！ その ちょうしで つづけよう。";
        Won { own: u8, other: u8 } => "You win {own}-{other}.", "{own}たい{other}で きみの かち！";
        Lost { own: u8, other: u8 } => "After that, best play ends in a loss, {own}-{other}.", "その 手だと、がんばっても {own}たい{other}で まけてしまうよ。";
        Drawn => "After that, best play ends in a draw, 32-32. You can win!", "その 手だと ひきわけ。 かてる 手が あるよ！";
        BestEnding { discs: Discs } => "You end with {discs}, and no move gets more.", "さいごは {discs}。 これが いちばん おおいよ。";
        NotBest { discs: Discs } => "After that, best play ends with {discs} for you. Another move gets more.", "その 手だと、きみの 石は さいごに {discs}。 もっと おおく のこせるよ。";
    }
}

/// A colour, in words that a small child can read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Side(pub Color);

/// A number of discs, counted as a small child does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Discs(u8);

impl Say for Side {
    fn say(&self, language: Language) -> String {
        match self.0 {
            Color::Black => LearnText::Black.say(language),
            Color::White => LearnText::White.say(language),
        }
    }
}

impl Say for Discs {
    fn say(&self, language: Language) -> String {
        match language {
            Language::English => Count::Discs(self.0).say(language),
            Language::Japanese | Language::Kana => format!("{}こ", self.0),
        }
    }
}

impl Say for Words {
    fn say(&self, language: Language) -> String {
        match language {
            Language::English => self.en.clone(),
            Language::Japanese | Language::Kana => self.ja.clone(),
        }
    }
}

impl Say for Answer {
    fn say(&self, language: Language) -> String {
        match *self {
            Answer::Square(square) => square.say(language),
            Answer::Number(number) => number.say(language),
            Answer::Truth(true) => LearnText::Yes.say(language),
            Answer::Truth(false) => LearnText::No.say(language),
            Answer::Side(color) => Side(color).say(language),
        }
    }
}

/// A chapter's title.
impl Say for Topic {
    fn say(&self, language: Language) -> String {
        match self {
            Topic::Lesson { title, .. } => return title.say(language),
            Topic::Puzzles(Grade::Beginner) => LearnText::Beginner,
            Topic::Puzzles(Grade::Easy) => LearnText::Easy,
            Topic::Puzzles(Grade::Medium) => LearnText::Medium,
            Topic::Puzzles(Grade::Hard) => LearnText::Hard,
            Topic::Puzzles(Grade::Expert) => LearnText::Expert,
            Topic::Mistakes => LearnText::Mistakes,
        }
        .say(language)
    }
}

/// What the learner is asked to do.
pub fn task(exercise: &Exercise, language: Language) -> String {
    let side = Side(exercise.position.turn());
    match (&exercise.source, exercise.goal) {
        (Source::Lesson { ask, .. }, _) => return ask.say(language),
        (Source::Puzzle, _) => LearnText::FindTheWin { side },
        (&Source::Mistake { played }, Goal::Win) => LearnText::MissedWin { side, played },
        (&Source::Mistake { played }, _) => LearnText::MissedBest { side, played },
    }
    .say(language)
}

/// A hint that tells how many discs a good move flips.
pub fn hint_of_flips(flipped: u8) -> LearnText {
    let discs = Discs(flipped);
    LearnText::HintFlips { discs }
}

/// A move that is being shown, after the one before it if there was one.
pub fn narration(plies: &[Ply], language: Language) -> String {
    let tell = |ply: &Ply| {
        let side = Side(ply.before.turn());
        match ply.mv {
            Move::Place(square) => LearnText::Plays { side, square }.say(language),
            Move::Pass => LearnText::Passes { side }.say(language),
        }
    };
    sentences(plies[plies.len().saturating_sub(2)..].iter().map(tell))
}

/// A finding in words, if there is anything to say.
pub fn finding(finding: Finding, learner: Color) -> Option<FindingText> {
    use FindingText::*;
    let they = Side(!learner);
    let sides = |score: Score| (score.of(learner), score.of(!learner));
    Some(match finding {
        Finding::Right => return None,
        Finding::Taken => Taken,
        Finding::NoNeighbour => NoNeighbour { they },
        Finding::OpenEnded => OpenEnded,
        Finding::TooFewFlips(n) => TooFewFlips { discs: Discs(n) },
        Finding::TooFewLines(1) => OneLine,
        Finding::TooFewLines(lines) => TooFewLines { lines },
        Finding::MissedTheDisc => MissedTheDisc,
        Finding::TooManyFlips { flipped, replies } => TooManyFlips {
            discs: Discs(flipped),
            they,
            squares: Count::Squares(replies),
        },
        Finding::TooManyReplies(replies) => TooManyReplies {
            they,
            squares: Count::Squares(replies),
        },
        Finding::CanStillMove(square) => CanStillMove { they, square },
        Finding::DiscsRemain(left) => DiscsRemain {
            they,
            discs: Discs(left),
        },
        Finding::NotACorner => NotACorner,
        Finding::LostCorner(corner) => LostCorner { they, corner },
        Finding::Escaped(square) => Escaped { they, square },
        Finding::CanBeFlipped(square) => CanBeFlipped { they, square },
        Finding::NotSandwiched => NotSandwiched,
        Finding::NotYourDisc => NotYourDisc,
        Finding::NotRisky => NotRisky,
        Finding::EvenHole(size) => EvenHole {
            squares: Count::Squares(size),
        },
        Finding::NotThatOne => NotThatOne,
        Finding::MoreToFind(left) => MoreToFind { left },
        Finding::FoundAlready => FoundAlready,
        Finding::Miscounted => Miscounted,
        Finding::HasMove(color, square) => HasMove {
            side: Side(color),
            square,
        },
        Finding::HasNoMove => HasNoMove,
        Finding::NobodyCanMove => NobodyCanMove,
        Finding::Discs { black, white } => Tally {
            black: Discs(black),
            white: Discs(white),
        },
        Finding::StillWinning => StillWinning,
        Finding::Won(score) | Finding::NoWin(score) => match sides(score) {
            (own, other) if own > other => Won { own, other },
            (own, other) if own < other => Lost { own, other },
            _ => Drawn,
        },
        Finding::BestEnding(score) => BestEnding {
            discs: Discs(score.of(learner)),
        },
        Finding::NotBest(score) => NotBest {
            discs: Discs(score.of(learner)),
        },
    })
}
