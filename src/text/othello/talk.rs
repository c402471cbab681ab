//! The few words of a CPU opponent. Each fits two lines of twenty-two columns.

use crate::learn::character::Character;
use crate::play::othello::Talk;
use crate::text::messages;

messages! {
    /// What a CPU opponent says.
    pub enum TalkText {
        ChickHello => "Peep! I'm new at this too.", "ぴよ！ ぼくも はじめた ばかり。";
        KittenHello => "I love flipping discs. Let's play!", "ひっくりかえすの だいすき。あそぼ！";
        RabbitHello => "I hop straight for the corners!", "かどまで ぴょんと いっちゃうよ！";
        PandaHello => "No hurry. Let's have a nice game.", "のんびり いこうね。よろしく。";
        FoxHello => "I may have a trick or two.", "ふふ、ちょっと さくせんが あるんだ。";
        OwlHello => "Let us both think carefully.", "おたがい じっくり考えましょう。", "おたがい じっくり かんがえましょう。";
        WolfHello => "I count moves, not discs.", "石の数より、打てる場所の数さ。", "石の かずより、おける ばしょさ。";
        EagleHello => "I see the whole board from up here.", "ここからなら、盤のすみまで見える。", "ここからなら、すみずみまで 見える。";
        TigerHello => "Show me your best game.", "本気でかかっておいで。", "本気で かかって おいで。";
        DragonHello => "Welcome. I will give it my all.", "よく来た。全力でお相手しよう。", "よく きた。ぜん力で おあいて しよう。";
        MonkeyHello => "As you get better, so do I!", "きみが強くなると、ぼくも強くなるよ！", "きみが つよく なると、ぼくも なるよ！";
        LostCorner => "Oops, my corner!", "あっ、角を取られた！", "あっ、かどを とられた！";
        LostAnotherCorner => "Another corner! Well spotted.", "また角を取られた！", "また かどを とられた！";
        TookCorner => "A corner for me!", "角、いただきます！", "かど、いただきます！";
        MustPass => "I can't move. Go again!", "打てないや。もう一度どうぞ！", "おけないや。もういちど どうぞ！";
        GoesAgain => "You can't move, so it's me again.", "パスだね。続けて打つよ。", "パスだね。つづけて おくよ。";
        ManyFlipped => "Wow, so many at once!", "わあ、そんなにたくさん！", "わあ、そんなに たくさん！";
        NearTheEnd => "Nearly done. Every disc counts!", "もう少し。最後まで気がぬけないね。", "あと すこし。さいごまで がんばろう！";
        ChickLost => "Peep! You won! You're so good!", "ぴよー、まけちゃった！ すごいね！";
        Lost => "Aww, you got me! That was fun!", "あーあ、まけちゃった。つよいね！";
        ElderLost => "You have beaten me. Well played.", "まいりました。おみごと。";
        ElderWon => "A good game. Come and try again.", "いい勝負だった。またおいで。", "いい しょうぶだった。また おいで。";
        ElderLostCorner => "Hm. There goes a corner.", "むむ、角を取られたか。", "むむ、かどを とられたか。";
        ElderMustPass => "I must pass. Your move again.", "パスだ。続けてどうぞ。", "パスだ。つづけて どうぞ。";
        ElderManyFlipped => "That was a big bite.", "ほう、大きく返したね。", "ほう、大きく かえしたね。";
        Won => "Good game! Shall we play again?", "いい勝負だったね。またやろう！", "たのしかったね。また やろう！";
        WonNarrowly => "That was close! One more?", "あぶなかった！もう1回どう？", "あぶなかった！もういちど どう？";
        Drew => "Exactly even. What a game!", "ぴったり同じ。すごい勝負！", "ぴったり おなじ。すごいね！";
    }
}

/// An opponent's words.
pub fn talk(talk: Talk, character: Character) -> TalkText {
    let is_elder = (Character::Owl..=Character::Dragon).contains(&character);
    match (talk, character) {
        (Talk::Hello, Character::Chick) => TalkText::ChickHello,
        (Talk::Hello, Character::Kitten) => TalkText::KittenHello,
        (Talk::Hello, Character::Rabbit) => TalkText::RabbitHello,
        (Talk::Hello, Character::Panda) => TalkText::PandaHello,
        (Talk::Hello, Character::Fox) => TalkText::FoxHello,
        (Talk::Hello, Character::Owl) => TalkText::OwlHello,
        (Talk::Hello, Character::Wolf) => TalkText::WolfHello,
        (Talk::Hello, Character::Eagle) => TalkText::EagleHello,
        (Talk::Hello, Character::Tiger) => TalkText::TigerHello,
        (Talk::Hello, Character::Dragon) => TalkText::DragonHello,
        (Talk::Hello, _) => TalkText::MonkeyHello,
        (Talk::Lost, Character::Chick) => TalkText::ChickLost,
        (Talk::Lost, _) if is_elder => TalkText::ElderLost,
        (Talk::Won | Talk::WonNarrowly, _) if is_elder => TalkText::ElderWon,
        (Talk::LostCorner, _) if is_elder => TalkText::ElderLostCorner,
        (Talk::MustPass, _) if is_elder => TalkText::ElderMustPass,
        (Talk::ManyFlipped, _) if is_elder => TalkText::ElderManyFlipped,
        (Talk::LostCorner, _) => TalkText::LostCorner,
        (Talk::LostAnotherCorner, _) => TalkText::LostAnotherCorner,
        (Talk::TookCorner, _) => TalkText::TookCorner,
        (Talk::MustPass, _) => TalkText::MustPass,
        (Talk::GoesAgain, _) => TalkText::GoesAgain,
        (Talk::ManyFlipped, _) => TalkText::ManyFlipped,
        (Talk::NearTheEnd, _) => TalkText::NearTheEnd,
        (Talk::Lost, _) => TalkText::Lost,
        (Talk::Won, _) => TalkText::Won,
        (Talk::WonNarrowly, _) => TalkText::WonNarrowly,
        (Talk::Drew, _) => TalkText::Drew,
    }
}
