//! What is said around the lessons and puzzles of both games. The Japanese is for a child of seven.

use super::{Language, Say, messages};
use crate::learn::Topic;
use crate::learn::lesson::Words;

messages! {
    pub enum LessonText {
        Puzzles => "Puzzles", "パズル";
        OwnGames => "From your games", "じぶんの ゲームから";
        NoOwnGames => "Nothing here yet. Play a game to the end, and any chance that you missed will wait for you here.", "まだ なにも ないよ。 ゲームを さいごまで あそぶと、おしかった ところが ここに 出てくるよ。";
        OfDigits { digits: u8 } => "◀ {digits} digits ▶", "◀ {digits}桁 ▶", "◀ {digits}けた ▶";
        FromGrade { grade: u8 } => "◀ Grade {grade} of 5 ▶", "◀ むずかしさ {grade} / 5 ▶";
        HowToPick => "Pick a topic with its digit, a click, or the arrows and Enter.", "クリックするか、やじるしキーと Enter で えらんでね。";
        GoBack => "Go back", "もどる";
        StarLater => "You can win its star another day.", "ほしは、こんど ひとりで できたら もらえるよ。";
        TaskNumber { number: usize, all: usize } => "{number} of {all}", "{number} / {all}";
        WellDone => "Well done!", "よく できました！";
        ThatsIt => "That's it!", "せいかい！";
        Brilliant => "Brilliant!", "すごい！";
        Next => "Next", "つぎへ";
        TryAgain => "Try again", "もういちど";
        ShowAnswer => "Answer", "こたえ";
        YouDidIt => "You did it!", "できたね！";
        Hint => "Hint", "ヒント";
        HowToGoOn => "Press Enter to go on.", "Enter で つぎへ すすむよ。";
    }
}

impl Say for Words {
    fn say(&self, language: Language) -> String {
        match language {
            Language::English => &self.en,
            Language::Japanese => &self.ja,
            Language::Kana => self.kana.as_ref().unwrap_or(&self.ja),
        }
        .clone()
    }
}

impl Say for Topic {
    fn say(&self, language: Language) -> String {
        match self {
            Topic::Numeron(idea) => idea.say(language),
            Topic::Othello(idea) => idea.say(language),
        }
    }
}
