//! The words of the set-up screens.

use super::{Count, Language, Say, messages};
use crate::engine::{numeron as numeron_engine, othello as othello_engine};
use crate::game_core::numeron::ItemRule;
use crate::game_core::othello::Color;
use crate::session::{numeron, othello};

messages! {
    pub enum SetupText {
        NewGame { game: String } => "{game} · new game", "{game} · 新しい対局", "{game} · あたらしい ゲーム";
        Start => "Start", "はじめる";
        Mode => "Play", "遊び方", "あそびかた";
        Solo => "Solo", "ひとりで";
        Cpu => "Against the CPU", "CPU と対戦", "CPU と しょうぶ";
        Two => "Two players", "ふたりで対戦", "ふたりで しょうぶ";
        Assist => "Assistant", "アシスタント";
        Watch => "Watch the CPU", "CPU どうしを観戦", "CPU どうしを 見る";
        AboutSolo => "Find a drawn number in as few calls as you can.", "かくされた数字を、できるだけ少ないコールで当てます。", "かくれた すうじを、すくない コールで あてよう。";
        AboutDuel => "Each side hides a number. The first to find the other's wins.", "おたがいに数字をかくし、先に当てたほうが勝ちです。", "すうじを かくしあって、先に あてたほうが かち。";
        AboutShared => "Take turns at this keyboard.", "このキーボードで交代に遊びます。", "この キーボードで、かわりばんこに あそぶよ。";
        AboutAssist => "For a game with real cards: enter the clues, and get the best call.", "カードで遊ぶときに。手がかりを入力すると、最善のコールがわかります。", "カードで あそぶときに、いい コールを おしえてくれるよ。";
        AboutOthelloCpu => "Ten levels, from a first game to club strength.", "はじめての人から有段者まで、10段階の相手がいます。", "ひよこから りゅうまで、いろんな あいてが いるよ。";
        AboutWatch => "Two levels play each other. You can pause and step.", "CPU どうしの対局です。止めたり、1手ずつ進めたりできます。", "CPU どうしの しょうぶを 見るよ。とちゅうで とめられるよ。";
        Digits => "Digits", "桁数", "けたすう";
        AboutDigits { secrets: u32 } => "There are {secrets} possible numbers.", "ありうる数字は{secrets}通りです。", "すうじは ぜんぶで {secrets}とおり あるよ。";
        Level => "Level", "強さ", "あいて";
        AboutEasy => "Forgets clues now and then, as a child would.", "手がかりをときどき忘れます。小さなお子さんに。", "手がかりを ときどき わすれちゃうよ。";
        AboutNormal => "Remembers every clue.", "手がかりをすべて覚えています。", "手がかりを ぜんぶ おぼえているよ。";
        AboutHard => "Chooses its calls and items with care.", "コールもアイテムもよく考えて選びます。", "コールも アイテムも よく かんがえて えらぶよ。";
        AboutMaster => "Probes, weighs the odds, and takes risks when you are close.", "探りを入れ、確率を読み、追いつめられると勝負に出ます。", "いちばん つよい あいてだよ。";
        Items => "Items", "アイテム";
        Classic => "Classic", "クラシック";
        Pick => "Pick three", "3つ選ぶ", "3つ えらぶ";
        All => "All", "すべて";
        NoItems => "None", "なし";
        AboutClassic => "One use in the whole game: HIGH&LOW, SLASH or TARGET.", "HIGH&LOW、SLASH、TARGET のどれかを、1回だけ使えます。", "HIGH&LOW、SLASH、TARGET の どれかを、1かいだけ つかえるよ。";
        AboutPick => "Each player picks up to three of the six items.", "6種類の中から、それぞれ3つまで選びます。", "6つの 中から、3つまで えらべるよ。";
        AboutAll => "Every item, once each.", "どのアイテムも1回ずつ使えます。", "どの アイテムも 1かいずつ つかえるよ。";
        AboutNoItems => "Calls alone.", "コールだけで勝負します。", "コールだけで しょうぶするよ。";
        Duels => "Length", "勝負の長さ", "しょうぶの ながさ";
        BestOf { duels: u8 } => "Match, best of {duels}", "{duels}本勝負", "{duels}本 しょうぶ";
        OneDuel => "One duel", "1本勝負", "1本 しょうぶ";
        Show => "One duel, as on the show", "1本勝負（番組ルール）", "1本 しょうぶ（はやいものがち）";
        AboutMatch => "Each item works once in the whole match. If both hit in the same turn, more items left wins the duel.", "アイテムは全体で1回ずつ。同じターンに当てたら、アイテムを多く残したほうがその1本を取ります。", "アイテムは さいごまでに 1かいずつ。いっしょに あてたら、アイテムが おおい ほうの かち。";
        TurnClock => "Time for a turn", "1ターンの持ち時間", "1ターンの じかん";
        NoTurnClock => "No limit", "制限なし", "なし";
        Seconds { seconds: u32 } => "{seconds} s", "{seconds}秒", "{seconds}びょう";
        AboutTurnClock => "A turn that runs out passes without a call.", "時間が切れると、コールできずに相手の番になります。", "じかんが なくなると、あいての ばんに なるよ。";
        FirstCall => "First call", "先攻", "先に コールする 人";
        Toss => "A toss", "くじで決める", "くじで きめる";
        AboutFirstCall => "In a match, the two then take turns to call first.", "2本目からは、先攻と後攻を交代します。", "2本目からは かわりばんこだよ。";
        AboutEqualTurns => "When the first player hits, the second gets a last turn to draw.", "先攻が当てても、後攻が次に当てれば引き分けです。", "先に あてられても、つぎに あてれば ひきわけ。";
        AboutShow => "As on television: the first hit wins at once.", "テレビ番組と同じで、先に当てたほうがその場で勝ちです。", "先に あてたほうが、すぐに かち。";
        YourColor => "Your colour", "あなたの石", "きみの石";
        Random => "Random", "おまかせ";
        AboutColor => "Black moves first.", "黒が先に打ちます。", "くろが 先に おくよ。";
        Opening => "Start from", "はじめの形", "はじめの かたち";
        Standard => "The usual four", "ふつう";
        Balanced => "A random opening", "ランダムな序盤", "とちゅうから";
        Handicap { corners: Count } => "{corners} for you", "ハンデ: 角{corners}", "ハンデ: かど{corners}";
        HandicapFor { corners: Count, color: Color } => "{corners} for {color}", "{color}に角{corners}", "{color}に かど{corners}";
        AboutStandard => "Two discs each in the middle.", "まん中に2枚ずつ置いて始めます。", "まん中に 2こずつ おいて はじめるよ。";
        AboutBalanced => "Eight moves are played for you, and leave the game even.", "互角になる8手が打たれた局面から始めます。", "8手 すすんだ ところから はじめるよ。";
        AboutSharedHandicap => "You are Black, and the other player is White. Corners can never be flipped.", "あなたが黒、相手が白です。角の石は決して返されません。", "きみが くろ、あいてが しろだよ。かどの 石は ひっくりかえらないよ。";
        AboutHandicap => "A head start for a child: corners can never be flipped.", "お子さん向けのハンデです。角の石は決して返されません。", "かどを もらって はじめるよ。かどの 石は ひっくりかえらないよ。";
    }
}

impl Say for numeron::Mode {
    fn say(&self, language: Language) -> String {
        match self {
            numeron::Mode::Solo => SetupText::Solo,
            numeron::Mode::Cpu => SetupText::Cpu,
            numeron::Mode::Two => SetupText::Two,
            numeron::Mode::Assist => SetupText::Assist,
        }
        .say(language)
    }
}

impl Say for numeron::FirstCall {
    fn say(&self, language: Language) -> String {
        match self {
            numeron::FirstCall::Person => super::shell::ShellText::You.say(language),
            numeron::FirstCall::Cpu => "CPU".into(),
            numeron::FirstCall::Toss => SetupText::Toss.say(language),
        }
    }
}

pub fn about_numeron_mode(mode: numeron::Mode) -> SetupText {
    match mode {
        numeron::Mode::Solo => SetupText::AboutSolo,
        numeron::Mode::Cpu | numeron::Mode::Two => SetupText::AboutDuel,
        numeron::Mode::Assist => SetupText::AboutAssist,
    }
}

pub fn about_numeron_level(level: numeron_engine::Level) -> SetupText {
    match level {
        numeron_engine::Level::Easy => SetupText::AboutEasy,
        numeron_engine::Level::Normal => SetupText::AboutNormal,
        numeron_engine::Level::Hard => SetupText::AboutHard,
        numeron_engine::Level::Master => SetupText::AboutMaster,
    }
}

/// An item rule's name, and what it means.
pub fn item_rule(rule: ItemRule) -> (SetupText, SetupText) {
    match rule {
        ItemRule::Classic => (SetupText::Classic, SetupText::AboutClassic),
        ItemRule::Pick => (SetupText::Pick, SetupText::AboutPick),
        ItemRule::All => (SetupText::All, SetupText::AboutAll),
        ItemRule::None => (SetupText::NoItems, SetupText::AboutNoItems),
    }
}

/// A mode's name, and what it means.
pub fn othello_mode(mode: othello::Mode) -> (SetupText, SetupText) {
    match mode {
        othello::Mode::Cpu => (SetupText::Cpu, SetupText::AboutOthelloCpu),
        othello::Mode::Two => (SetupText::Two, SetupText::AboutShared),
        othello::Mode::Watch => (SetupText::Watch, SetupText::AboutWatch),
    }
}

impl Say for othello::ColorChoice {
    fn say(&self, language: Language) -> String {
        match self {
            othello::ColorChoice::Black => Color::Black.say(language),
            othello::ColorChoice::White => Color::White.say(language),
            othello::ColorChoice::Random => SetupText::Random.say(language),
        }
    }
}

messages! {
    pub enum LevelText {
        Chick => "Chick", "ひよこ";
        Kitten => "Kitten", "こねこ";
        Rabbit => "Rabbit", "うさぎ";
        Panda => "Panda", "パンダ";
        Fox => "Fox", "きつね";
        Owl => "Owl", "ふくろう";
        Wolf => "Wolf", "おおかみ";
        Eagle => "Eagle", "わし";
        Tiger => "Tiger", "とら";
        Dragon => "Dragon", "りゅう";
        ForChick => "For your very first game. It plays almost anywhere.", "はじめて遊ぶ人に。ほとんど考えずに打ちます。", "はじめての 人は ここから。";
        ForKitten => "For a child who knows the rules. It loves flipping many discs.", "ルールを覚えた子に。たくさん返すのが大好きです。", "たくさん ひっくりかえすのが 大すき。";
        ForRabbit => "For a child who has found out about corners.", "角の大切さがわかってきた子に。", "かどが だいじだと しっているよ。";
        ForPanda => "For someone who plays now and then.", "ときどき遊ぶ人に。", "ときどき あそぶ 人と おなじくらい。";
        ForFox => "For someone who thinks about the reply.", "相手の次の手まで考える人に。", "あいての つぎの 手まで かんがえるよ。";
        ForOwl => "For the best player in the family.", "家族でいちばん強い人に。", "かぞくで いちばん つよい 人くらい。";
        ForWolf => "For someone who counts moves, not discs.", "石の数より、打てる場所の数を気にする人に。", "石の かずより、おける ばしょの かずを 見ているよ。";
        ForEagle => "For a club player.", "大会に出る人に。", "たいかいに 出る 人くらい つよいよ。";
        ForTiger => "For a strong club player.", "有段者に。", "たいかいで かつ 人くらい つよいよ。";
        ForDragon => "Full strength, at about two seconds a move.", "全力です。1手に2秒ほど考えます。", "ほん気だよ。いちばん つよいよ。";
    }
}

/// An Othello level's name, and whom it suits.
pub fn othello_level(level: othello_engine::Level) -> (LevelText, LevelText) {
    match level.get() {
        1 => (LevelText::Chick, LevelText::ForChick),
        2 => (LevelText::Kitten, LevelText::ForKitten),
        3 => (LevelText::Rabbit, LevelText::ForRabbit),
        4 => (LevelText::Panda, LevelText::ForPanda),
        5 => (LevelText::Fox, LevelText::ForFox),
        6 => (LevelText::Owl, LevelText::ForOwl),
        7 => (LevelText::Wolf, LevelText::ForWolf),
        8 => (LevelText::Eagle, LevelText::ForEagle),
        9 => (LevelText::Tiger, LevelText::ForTiger),
        _ => (LevelText::Dragon, LevelText::ForDragon),
    }
}
