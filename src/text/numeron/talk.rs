//! The four CPUs: their names, and the few things that each says.

use crate::engine::numeron::Level;
use crate::game_core::numeron::{Action, Clue, Outcome, Record};
use crate::game_core::seat::Seat;
use crate::play::numeron::facts::is_close;
use crate::text::messages;

messages! {
    pub enum Talk {
        Hopper => "Hopper", "ケロすけ";
        HopperHello => "Ribbit! Hide it well!", "じょうずに かくしてケロ！";
        HopperAgain => "A new number? Ribbit!", "つぎの すうじだケロ！";
        HopperWarm => "Ooh! Am I close?", "あれ、ちかいケロ？";
        HopperWorried => "Eek! Not so near!", "わわっ、あぶないケロ！";
        HopperLastTry => "One more hop for me!", "さいごの ひととびケロ！";
        HopperWon => "A lucky hop!", "たまたま あたったケロ！";
        HopperLost => "Wow, you found it!", "みつかっちゃったケロ！";

        Biscuit => "Biscuit", "ポチ";
        BiscuitHello => "I'll sniff it out!", "くんくん、あてちゃうぞ";
        BiscuitAgain => "Again! Bury a new one!", "また かくしてワン！";
        BiscuitWarm => "I've got the scent!", "においが してきたワン！";
        BiscuitWorried => "Don't dig there!", "そこは ほらないで！";
        BiscuitLastTry => "Wait, one last sniff!", "さいごに ひとかぎ！";
        BiscuitWon => "Fetched it! Woof!", "みつけたワン！";
        BiscuitLost => "You dug it up!", "まいったワン！";

        Bandit => "Bandit", "ぽんきち";
        BanditHello => "Every lock has a number.", "あかない かぎは ないぜ";
        BanditAgain => "New lock, new tricks.", "つぎの 手は かんがえたぜ";
        BanditWarm => "I heard it click.", "カチッと きたぜ";
        BanditWorried => "Cold. Ice cold. Honest.", "ぜ、ぜんぜん ちがうぜ";
        BanditLastTry => "One pick left to try.", "まだ おわっちゃ いないぜ";
        BanditWon => "And it's open!", "いただきだぜ！";
        BanditLost => "Caught red-handed!", "一本 とられたぜ！";

        Sage => "Sage", "ゲンろうし";
        SageHello => "Spend wisely. I shall.", "さあ、ちえくらべじゃ";
        SageAgain => "I have counted your items.", "のこりの 手は おみとおしじゃ";
        SageWarm => "The mist is lifting.", "きりが はれてきたのう";
        SageWorried => "Hm. A sharp question.", "ほう、するどいのう";
        SageLastTry => "So. I have one call yet.", "まだ ひとこえ あるぞ";
        SageWon => "As the clues foretold.", "よみどおりじゃ";
        SageLost => "Splendidly reasoned.", "おみごとじゃ";
    }
}

/// A CPU's name, and then its words: to greet, at a later duel, when it is close, when the person
/// is, before its last turn, on a win and on a loss.
fn script(level: Level) -> [Talk; 8] {
    use Talk::*;
    match level {
        Level::Easy => [
            Hopper,
            HopperHello,
            HopperAgain,
            HopperWarm,
            HopperWorried,
            HopperLastTry,
            HopperWon,
            HopperLost,
        ],
        Level::Normal => [
            Biscuit,
            BiscuitHello,
            BiscuitAgain,
            BiscuitWarm,
            BiscuitWorried,
            BiscuitLastTry,
            BiscuitWon,
            BiscuitLost,
        ],
        Level::Hard => [
            Bandit,
            BanditHello,
            BanditAgain,
            BanditWarm,
            BanditWorried,
            BanditLastTry,
            BanditWon,
            BanditLost,
        ],
        Level::Master => [
            Sage,
            SageHello,
            SageAgain,
            SageWarm,
            SageWorried,
            SageLastTry,
            SageWon,
            SageLost,
        ],
    }
}

pub fn cpu_name(level: Level) -> Talk {
    let [name, ..] = script(level);
    name
}

/// What a CPU has to say at this point, which is seldom anything. It sees only what is public.
pub fn remark(level: Level, record: &Record, person: Seat) -> Option<Talk> {
    let [_, hello, again, warm, worried, last_try, won, lost] = script(level);
    let last_answer = record
        .events()
        .iter()
        .rev()
        .find_map(|event| match event.action {
            Action::Tell(Clue::Call { answer, .. }) => {
                Some((event.seat, is_close(answer, record.rules().length)))
            }
            _ => None,
        });
    match (record.duel_outcome(), last_answer) {
        (Some(Outcome::Won(seat)), _) => Some(if seat == person { lost } else { won }),
        (Some(_), _) => None,
        _ if record.is_last_turn() => (record.opener() == person).then_some(last_try),
        (_, None) => Some(if record.duel() == 1 { hello } else { again }),
        (_, Some((keeper, is_near))) => {
            is_near.then_some(if keeper == person { warm } else { worried })
        }
    }
}
