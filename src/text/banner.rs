//! The words that are drawn large. `assets/art` must have each of their letters.

use super::messages;

messages! {
    pub enum BannerText {
        YouWin => "YOU WIN!", "かち！";
        NiceTry => "NICE TRY", "ドンマイ！";
        Draw => "DRAW", "ひきわけ";
        Bravo => "BRAVO!", "おみごと！";
    }
}
