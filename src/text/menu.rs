//! The words of the menu.

use super::shell::ShellText;
use super::{Language, Say, messages};
use crate::learn::path::GameKind;

messages! {
    pub enum MenuText {
        Continue => "Continue", "つづきから";
        StartHere => "Start here", "まずは ここから";
        Next => "Next", "つぎは";
        OfferKana => "Kana", "ひらがな";
        Play => "Play", "あそぶ";
        Learn => "Learn", "まなぶ";
        Puzzles => "Puzzles", "パズル";
        Daily => "Daily", "今日の1問", "きょうの 1もん";
        Study => "Study", "研究", "しらべる";
        TwoTerminals => "Two terminals", "通信対戦", "はなれて あそぶ";
        SavedGames => "Saved games", "保存した対局", "まえのゲーム";
        Records => "Records", "記録", "きろく";
        Players => "Players", "プレイヤー";
        Settings => "Settings", "設定", "せってい";
        DaysInARow { days: usize } => "{days} days in a row", "{days}日連続", "{days}日 れんぞく";
        AboutSuggestion => "Press Enter for this, or choose a game with the arrows.", "Enter で始めます。矢印キーで、ほかの遊び方も選べます。", "Enter で はじめよう。やじるしキーで ほかのも えらべるよ。";
        AboutNumeron => "Find the secret number from EAT and BITE, alone or in a duel.", "EAT と BITE を手がかりに、かくされた数字を当てます。", "EAT と BITE を 手がかりに、かくれた すうじを あてよう。";
        AboutOthello => "Sandwich discs to turn them over. Play the CPU or a friend.", "はさんで返して、石の多いほうが勝ち。CPU とも友だちとも遊べます。", "はさんで ひっくりかえそう。石の おおいほうが かち。";
        AboutLearn => "One path, from the first lesson to the last opponent.", "最初のレッスンから最後の相手まで、一本道で学べます。", "レッスンと しょうぶを すすめて、ほしを あつめよう。";
        AboutNumeronPuzzles => "A few clues leave just one number. Can you find it?", "いくつかの手がかりから、たったひとつの数字を見つけます。", "手がかりから、こたえの すうじを 見つけよう。";
        AboutOthelloPuzzles => "Find the best move: corners, passes, quiet moves and endings.", "角、パス、終盤など、テーマごとに最善の一手を探します。", "いちばん いい 手を 見つけよう。";
        AboutDaily => "One number a day, the same for everyone.", "1日1問、みんなが同じ数字に挑戦します。", "1日に 1もん。みんな おなじ すうじだよ。";
        AboutStudy => "Review any game, keep variations, and drill openings.", "棋譜の検討、変化の保存、定石の練習ができます。", "ゲームを くわしく しらべるよ。おとな むけ。";
        AboutTwoTerminals => "Play a friend at another computer.", "別のコンピューターの友だちと対戦します。", "べつの パソコンの ともだちと あそぶよ。";
        AboutSavedGames => "Resume, review or delete a game.", "対局の再開・振り返り・削除ができます。", "まえに あそんだ ゲームを 見られるよ。";
        AboutRecords => "Your wins, best scores and streaks.", "勝敗や自己ベスト、連続記録を見られます。", "かった かずや、いちばん いい きろくを 見られるよ。";
        AboutPlayers => "Give everyone at home their own name, face and stars.", "家族ひとりひとりの名前・顔・星を分けられます。", "じぶんの 名まえと かおを えらべるよ。";
        AboutSettings => "Language, colours, animation and aids.", "言語、配色、アニメーション、補助を変えられます。", "ことばや いろを かえられるよ。";
    }
}

impl Say for GameKind {
    fn say(&self, language: Language) -> String {
        match self {
            GameKind::Numeron => ShellText::Numeron,
            GameKind::Othello => ShellText::Othello,
        }
        .say(language)
    }
}
