//! What is said around Othello's lessons and puzzles.
//!
//! The Japanese is for a child of seven: kana and first-year kanji, with blanks between phrases.

use super::{Count, Language, Say, coach, messages, sentences, wordings};
use crate::engine::othello::coach::Idea;
use crate::game_core::othello::{Color, Move, Ply, Square};
use crate::learn::othello::puzzles;
use crate::learn::othello::{Answer, Attempt, Exercise, Finding, Goal, Hint, Manner, Source};

messages! {
    /// The frame of an exercise.
    pub enum LearnText {
        Problems => "Problems", "問題集", "もんだいしゅう";
        FindBest { side: Side } => "{side} to move. Find the best move.", "{side}の ばん。 いちばん いい 手を 見つけよう。";
        AsSide { side: Side, ask: String } => "You are {side}. {ask}", "きみは {side}。 {ask}";
        Judging => "Let me see…", "ええと…";
        HowToSkip => "Watch the board, or press Enter to skip.", "ばんを 見ていてね。 Enter で とばせるよ。";
        HowYouWon => "And this is how you finished it. Well played!", "そして、こうやって かったね。 よく がんばった！";
        HowItEnded => "This is how it ended. Every game teaches your eyes something new.", "さいごは こう なったね。 あそぶたびに、つよく なっているよ。";
        Black => "Black", "くろ";
        White => "White", "しろ";
        You => "You", "きみ";
        Yes => "Yes", "はい";
        No => "No", "いいえ";
        HowToPlay => "Click a square, or use the arrows and Enter.", "マスを クリックするか、やじるしキーと Enter で えらんでね。";
        HowToChoose => "Click your answer, or use ← → and Enter.", "こたえを クリックするか、← → と Enter で えらんでね。";
        HowToRetry => "Press Enter to put the discs back and try again.", "Enter で 石を もとに もどして、もういちど やってみよう。";
        Plays { side: Side, square: Square } => "{side} plays {square}.", "{side}が {square} に おいたよ。";
        Passes { side: Side } => "{side} has no move and passes.", "{side}は おけないので パス。";
        MissedWin { side: Side, played: Square } => "You were {side} in this game, and played {played}. Another move would have won. Find it, and play on to the end.", "この ゲームで、{side}の きみは {played} に おいたね。 じつは かてる 手が あったよ。 見つけて、さいごまで おこう。";
        MissedBest { side: Side, played: Square } => "You were {side} in this game, and played {played}. Find the move that ends with the most discs.", "この ゲームで、{side}の きみは {played} に おいたね。 さいごに 石が いちばん おおく のこる 手を さがそう。";
        MissedBetter { side: Side, played: Square } => "You were {side}, and played {played} here. Can you find a better move?", "{side}の きみは、ここで {played} に おいたね。 もっと いい 手を 見つけられるかな？";
        HintFlips { discs: Discs } => "Look for a move that flips {discs}.", "{discs} かえす 手を さがしてみよう。";
        HintSquare { square: Square } => "Try {square}.", "{square} を えらんでみよう。";
        HintAnswer { answer: Answer } => "Try \"{answer}\".", "「{answer}」を えらんでみよう。";
        Rules => "Read the task beside the board, then try it. Nothing can go wrong: after a wrong try you see what would happen, and then you try again.\n\n\
            Click a square, or reach it with the arrows or by typing f5, and press Enter. For a question, click an answer, or pick it with the arrows and Enter.\n\n\
            Press t for a hint, and t again for the answer. A task whose answer you saw comes back later, and earns its star then. PgUp and PgDn go to other tasks. What you solve is saved.\n\n\
            In an endgame the other side never makes a mistake. The winner also gets any empty squares.",
            "ばんの よこの もんだいを よんで、やってみよう。 まちがえても だいじょうぶ。 どうなるかを 見てから、もういちど できるよ。\n\n\
            マスは クリックするか、やじるしキーと Enter で えらぶよ。 こたえの ボタンも おなじだよ。\n\n\
            t を おすと ヒント、もういちど おすと こたえが 出るよ。 こたえを 見た もんだいは、あとで ひとりで できたら ほしが もらえるよ。 PgUp と PgDn で ほかの もんだいへ いけるよ。 できた もんだいは きろくされるよ。\n\n\
            さいごまで おく もんだいでは、あいては ぜったいに まちがえないよ。 あいた マスは、かった ほうの ぶんに なるよ。";
    }
}

messages! {
    /// A worksheet of puzzles.
    pub enum SheetText {
        Title => "Othello puzzles", "オセロの もんだい";
        ToPlay { number: u32, side: Side } => "{number}. {side} to play the best move", "{number}. {side}の ばん。 いちばん いい 手は？";
        ToWin { number: u32, side: Side } => "{number}. {side} to play and win", "{number}. {side}の ばん。 かてる 手は？";
        About { idea: Idea, grade: u8 } => "{idea}, grade {grade}", "{idea} · レベル{grade}";
        Key => "Answers", "こたえ";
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

/// What the learner is asked to do.
pub fn task(exercise: &Exercise, language: Language) -> String {
    let side = Side(exercise.position.turn());
    match (&exercise.source, exercise.goal) {
        (Source::Lesson(words), goal) if goal.manner() == Manner::Play => {
            let ask = words.ask.say(language);
            LearnText::AsSide { side, ask }
        }
        (Source::Lesson(words), _) => return words.ask.say(language),
        (Source::Page(words), _) => return words.say(language),
        (Source::Proud(proud), _) => return coach::proud(proud, language),
        (Source::End { is_won: true }, _) => LearnText::HowYouWon,
        (Source::End { .. }, _) => LearnText::HowItEnded,
        (Source::File(_), _) => LearnText::FindBest { side },
        (&Source::Mistake { played }, Goal::Win) => LearnText::MissedWin { side, played },
        (&Source::Mistake { played }, Goal::Improve) => LearnText::MissedBetter { side, played },
        (&Source::Mistake { played }, _) => LearnText::MissedBest { side, played },
    }
    .say(language)
}

pub fn hint(hint: Hint, attempt: &Attempt, language: Language) -> String {
    let exercise = &attempt.exercise;
    let is_first_move = attempt.position == exercise.position;
    match (hint, &exercise.source) {
        (Hint::Answer(Answer::Square(square)), _) => LearnText::HintSquare { square }.say(language),
        (Hint::Answer(answer), _) => LearnText::HintAnswer { answer }.say(language),
        (Hint::Nudge, Source::Lesson(words)) if is_first_move => words.hint.say(language),
        (Hint::Nudge, _) => {
            let good = attempt.answers.first().and_then(|it| it.square());
            let discs = Discs(good.map_or(0, |square| attempt.position.flips(square).len()));
            LearnText::HintFlips { discs }.say(language)
        }
    }
}

/// What a solved exercise has shown. A page goes on saying what it said.
pub fn praise(exercise: &Exercise, language: Language) -> Option<String> {
    match &exercise.source {
        Source::Lesson(words) => Some(words.praise.say(language)),
        _ if exercise.goal == Goal::Watch => None,
        _ => Some(String::new()),
    }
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

/// What an answer led to. It is empty if there is nothing to add to the praise.
pub fn finding(finding: Finding, learner: Color, language: Language) -> String {
    use Count::Squares;
    use Finding::*;
    let they = Side(!learner).say(language);
    let miss = |idea| puzzles::words(idea).and_then(|it| it.miss.as_ref());
    let miss = |idea| {
        miss(idea).map_or(self::finding(NotThatOne, learner, language), |it| {
            it.say(language)
        })
    };
    wordings! { finding, language;
        Right => "", "";
        Coached { fact, best }, words = coach::fact(fact, learner, best, language) => "{words}", "{words}";
        Unlike(idea), words = miss(idea) => "{words}", "{words}";
        Taken => "There is a disc there already. Choose an empty square.", "そこには もう 石が あるよ。 あいている マスを えらぼう。";
        NoNeighbour => "No sandwich there: your disc must touch one of {they}'s.", "そこでは はさめないよ。 {they}の となりの マスを さがそう。";
        OpenEnded => "No sandwich there: nothing of yours is at the far end. Try another square.", "そこでは はさめないよ。 むこうに きみの 石が ないね。 ほかの マスに しよう。";
        TooFewFlips(discs), discs = Discs(discs) => "That flips only {discs}. You can flip more!", "かえったのは {discs}だけ。 もっと かえせる マスが あるよ。";
        TooFewLines(1) => "That flips in just one direction.", "はさめた むきは 1つだけだね。";
        TooFewLines(lines) => "That flips in only {lines} directions.", "はさめた むきは {lines}つだけだね。";
        MissedTheDisc => "A good sandwich, but the lit disc is not in it.", "はさめたね。 でも、ひかっている 石は そのままだよ。";
        TooManyFlips(discs), discs = Discs(discs) => "That flips {discs}. Try a smaller bite.", "{discs} かえったね。 もっと すくなく かえせるよ。";
        TooManyReplies(replies), squares = Squares(replies) => "Now {they} has {squares} to play. You can leave fewer.", "これだと {they}は {squares}も おけるよ。 もっと へらせるかな？";
        FlipsOutside(discs), discs = Discs(discs) => "That flips {discs} beside empty squares. Find a move that flips only on the inside.", "あいた マスの となりの 石を {discs} かえしたね。 うちがわだけを かえす 手を さがそう。";
        CanDoBetter | WorseMargin(_, None) => "Not that one: there is a better move. Have another look.", "もっと いい 手が あるよ。 もういちど 見てみよう。";
        CanStillMove(square) => "{they} still has a move, and plays {square}.", "{they}は パスに ならないね。 {square} に おかれたよ。";
        DiscsRemain(discs), discs = Discs(discs) => "{they} still has {discs}.", "{they}が まだ {discs} のこっているよ。";
        OffTheLine => "That move is allowed, but it is not the one asked for. Have another look.", "そこにも おけるけれど、いま さがしている 手とは ちがうよ。";
        OpensSquares => "That lets {they} play the lit squares too.", "それだと、{they}は ひかっている マスにも おけるように なるよ。";
        NoReply => "Look: after that move, {they} has no sandwich there.", "ほら、おいた あとでも、{they}は そこでは はさめないね。";
        IsSafe => "Look: {they} cannot do it. This time the move is safe.", "ほら、{they}には できないね。 この 手は だいじょうぶ。";
        LostCorner(corner) => "Oh no! {they} takes the corner {corner}, and keeps it for ever.", "あっ！ {they}に かどの {corner} を とられちゃった。 もう とりかえせないよ。";
        WrongGift(corner) => "{they} takes the corner {corner}. Is there a move that makes sure of a corner in return?", "{they}に かどの {corner} を とられたね。 おかえしに かどが きっと もらえる 手を さがそう。";
        Escaped(square) => "{they} plays {square}, and you cannot reach a corner.", "{they}に {square} へ にげられて、かどは とれないね。";
        CanBeFlipped(square) => "That disc is not safe: {they} can flip it from {square}.", "その 石は、{they}が {square} に おくと かえされてしまうよ。";
        NotSandwiched => "Look: that one stays as it is. It is not in a sandwich with the new disc.", "ほら、その 石は そのままだね。 おいた 石では はさめていないんだ。";
        NotYourDisc => "Choose one of your own discs.", "きみの いろの 石を えらんでね。";
        EvenRegion(size), squares = Squares(size) => "That group has {squares}. Look for another.", "その かたまりは {squares}だね。 ほかを さがそう。";
        NotThatOne => "Not that one. Have another look.", "そこでは ないよ。 もういちど 見てみよう。";
        MoreToFind(left) => "Yes! {left} more to find.", "そう！ あと {left}つ。";
        FoundAlready => "You have found that one already.", "そこは もう 見つけたね。";
        Miscounted => "Not quite. Count the lit squares, one by one.", "おしい！ ひかっている マスを 1つずつ かぞえてみよう。";
        HasMove(color, square), side = Side(color) => "Look: {side} can still play {square}.", "ほら、{side}は まだ {square} に おけるよ。";
        HasNoMove => "There is no empty square where you can make a sandwich.", "どの マスに おいても、はさめないよ。";
        NobodyCanMove => "Neither colour can make a sandwich on a lit square.", "ひかっている マスでは、くろも しろも はさめないよ。";
        Tally { black, white }, black = Discs(black), white = Discs(white) => "Black has {black}, and White has {white}.", "くろは {black}、しろは {white}だよ。";
        StillWinning => "Good, you are on the way to a win. Keep going!", "いいね！ その ちょうしで つづけよう。";
        Won(score), own = score.of(learner), other = score.of(!learner) => "You win {own}-{other}.", "{own}たい{other}で きみの かち！";
        NoWin(score) if score.winner().is_none() => "That way it is a draw, 32-32. You can win!", "その 手だと ひきわけ。 かてる 手が あるよ！";
        NoWin(score), own = score.of(learner), other = score.of(!learner) => "That way you lose {own}-{other}, however hard you try.", "その 手だと、がんばっても {own}たい{other}で まけてしまうよ。";
        YourMove => "Your move.", "きみの ばんだよ。";
        GameLost(score), own = score.of(learner), other = score.of(!learner) => "It ended {own}-{other}. You can win this one. Have another go!", "{own}たい{other}で おしまい。 かてる ゲームだから、もういちど やってみよう！";
        BestMargin(best, margin), best = super::review::squares(best) => "Right! Best is {best}, which ends {margin:+}.", "正解です！最善手は {best}、石差は {margin:+} です。", "せいかい！ {best} が いちばんで、さは {margin:+}。";
        WorseMargin(square, Some(margin)) => "{square} ends {margin:+}, and there is better.", "{square} だと石差は {margin:+} です。もっといい手があります。", "{square} だと さは {margin:+}。 もっと いい 手が あるよ。";
        BestEnding(score), discs = Discs(score.of(learner)) => "You end with {discs}, and no move gets more.", "さいごは {discs}。 これが いちばん おおいよ。";
        NotBest(score), discs = Discs(score.of(learner)) => "That way you end with {discs}. Another move gets more.", "その 手だと、きみの 石は さいごに {discs}。 もっと おおく のこせるよ。";
    }
}
