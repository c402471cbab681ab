//! The words of the welcome. Nobody knows yet how well the newcomer reads, so the Japanese is in kana.

use super::messages;

messages! {
    pub enum WelcomeText {
        Title => "Welcome!", "ようこそ！";
        AskNameAndFace => "Hello! Choose your face with ← →, and type your name if you like.", "こんにちは！ ← → で かおを えらんでね。 名まえも うてるよ。";
        Name => "Name", "名まえ";
        AskReading => "How do you like to read?", "どちらが よみやすい？";
        AskGame => "Which game shall we learn?", "どちらで あそぶ？";
        AskExperience => "Do you know how to play it?", "あそびかたは しっている？";
        EasyWords => "Short, easy words", "ひらがなが いい";
        AnyWords => "I read anything", "かんじも よめる";
        EasySample => "You win!", "きみの かち！";
        AnySample => "Black wins by 12 discs, with an accuracy of 87%.", "黒の12石勝ち。正確度は87%です。";
        NotYet => "Not yet", "はじめて";
        KnowsTheRules => "I know the rules", "ルールは しっている";
        PlaysWell => "I play well", "とくい！";
        HowToChoose => "Click one, or use ← → and Enter.", "クリックするか、← → と Enter で えらんでね。";
    }
}
