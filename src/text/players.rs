//! What is said about the people who play here.

use super::{Language, Say, messages};
use crate::store::players::{BadName, LONGEST_NAME};

messages! {
    pub enum PlayersText {
        Players => "Players", "プレイヤー";
        AboutPlayers => "Everyone has their own games, stars and records.", "対局も星も記録も、ひとりずつ別に残ります。", "ゲームも ほしも きろくも、ひとりずつ のこります。";
        Added { name: String } => "Added {name}.", "{name}を追加しました。", "{name}を ふやしました。";
        Unknown { name: String, players: String } => "there is no player \"{name}\". The players are: {players}", "「{name}」というプレイヤーはいません。プレイヤー: {players}";
        NoName => "Type a name.", "名前を入力してください。", "なまえを いれてね。";
        LongName { most: usize } => "A name has at most {most} characters.", "名前は{most}文字までです。", "なまえは {most}もじ までです。";
        OddName => "A name cannot hold control characters.", "名前に制御文字は使えません。", "つかえない もじが あります。";
        TakenName => "There is already a player with that name.", "同じ名前のプレイヤーがいます。", "おなじ なまえの 人が います。";
    }
}

impl Say for BadName {
    fn say(&self, language: Language) -> String {
        match self {
            BadName::Empty => PlayersText::NoName,
            BadName::TooLong => PlayersText::LongName { most: LONGEST_NAME },
            BadName::NotText => PlayersText::OddName,
            BadName::Taken => PlayersText::TakenName,
        }
        .say(language)
    }
}
