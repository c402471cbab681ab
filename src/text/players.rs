//! What is said about the people who play here.

use super::shell::name_or;
use super::{Language, Say, messages};
use crate::store::players::{BadName, LONGEST_NAME, Player};
use crate::store::rivalries::Rival;

messages! {
    pub enum PlayersText {
        Players => "Players", "プレイヤー";
        AboutPlayers => "Everyone has their own games, stars and records.", "対局も星も記録も、ひとりずつ別に残ります。", "ゲームも ほしも きろくも、ひとりずつ のこります。";
        WhoPlays => "Who is playing?", "だれが遊びますか？", "だれが あそぶ？";
        Playing => "playing", "プレイ中", "いまの 人";
        NewPlayer => "New player", "新しく作る", "あたらしい 人";
        Play => "Play", "この人で遊ぶ", "この 人で あそぶ";
        Add => "Add a player", "プレイヤーを追加", "プレイヤーを ふやす";
        Edit => "Name and face", "名前と顔", "なまえと かお";
        Delete => "Delete", "削除", "けす";
        AskFace => "Choose a face with ← and →, and type a name.", "← → で顔を選び、名前を入力してください。", "← → で かおを えらんで、なまえを いれてね。";
        OnlyPlayer => "The only player cannot be deleted.", "プレイヤーがひとりのときは削除できません。", "ひとりしか いないので、けせません。";
        DeleteForGood { name: String } => "Delete {name}, with their games, stars and records? This cannot be undone. Other players keep their games against {name}.", "{name}を削除しますか？対局も星も記録も消え、元には戻せません。対戦した相手の記録は残ります。", "{name}を けす？ ゲームも ほしも きえて、もとに もどせないよ。";
        Help => "Each player has their own games, stars, records, daily game and aids. The language and the colours are the same for everyone.\n\n\
            The program starts with the player who was chosen last. --player NAME chooses another for one run.",
            "対局、星、記録、今日のヌメロン、補助の設定は、プレイヤーごとに別です。言語と配色は全員で共通です。\n\n\
            次に起動したときは、最後に選んだ人から始まります。--player 名前 を付けると、その回だけ別の人で遊べます。",
            "ゲームも ほしも きろくも、ひとりずつ べつに のこるよ。\n\n\
            じぶんの かおを えらんで、Enter を おしてね。";
        Partner => "Against", "相手", "あいて";
        Guest => "A guest", "ゲスト";
        AboutPartner => "Add a player on the Players screen, and your results against each other are kept.", "「プレイヤー」で名前を登録すると、ふたりの対戦成績が残ります。", "「プレイヤー」で なまえを いれると、かちまけが のこるよ。";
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

impl Say for Rival {
    fn say(&self, language: Language) -> String {
        match &self.player {
            Some(player) => player.say(language),
            None => name_or(&self.name, PlayersText::Guest, language),
        }
    }
}

impl Say for Player {
    fn say(&self, language: Language) -> String {
        match language {
            Language::Japanese | Language::Kana if !self.is_named => {
                self.name.replace("Player ", "プレイヤー")
            }
            _ => self.name.clone(),
        }
    }
}
