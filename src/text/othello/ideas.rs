//! The name of each idea of the course.

use super::{Language, Say, wordings};
use crate::engine::othello::coach::Idea;

impl Say for Idea {
    fn say(&self, language: Language) -> String {
        wordings! { self, language;
            Idea::Flipping => "Flipping", "石の返し方", "はさんで かえす";
            Idea::Passing => "Passing", "パス", "パス";
            Idea::Ending => "The end of a game", "終局", "ゲームの おわり";
            Idea::PlayingWhite => "Playing White", "白番", "しろで あそぶ";
            Idea::Corner => "Taking corners", "角を取る", "かどを とる";
            Idea::GuardingCorners => "Guarding corners", "角を渡さない", "かどを まもる";
            Idea::XSquare => "X-squares", "X打ち", "Xの マス";
            Idea::CSquare => "C-squares", "C打ち", "Cの マス";
            Idea::StableDiscs => "Stable discs", "確定石", "かえされない 石";
            Idea::LastTwo => "The last two squares", "最後の2マス", "さいごの 2マス";
            Idea::FewerDiscs => "Fewer discs", "少なく返す", "すくなく かえす";
            Idea::Centre => "The centre", "中央に集める", "まん中に いる";
            Idea::Wall => "Walls", "壁", "かべ";
            Idea::QuietMove => "The quiet move", "中割り", "なかわり";
            Idea::Mobility => "Room to move", "打てる場所の数", "おける マスの かず";
            Idea::ForcedPass => "Forcing a pass", "パスさせる", "パスさせる";
            Idea::TheirReply => "Their reply", "相手の手を読む", "あいての 手を よむ";
            Idea::Parity => "Odd and even", "偶数理論", "きすうと ぐうすう";
            Idea::LastFour => "The last four squares", "最後の4マス", "さいごの 4マス";
            Idea::FirstReplies => "The second move", "縦取り・斜め取り・並び取り", "2手めの えらびかた";
            Idea::Openings => "Tiger, Cow and Rabbit", "虎・牛・兎定石", "とら・うし・うさぎ";
            Idea::TakingEdges => "Taking an edge", "辺を取る", "へんを とる";
            Idea::Tempo => "Gaining a move", "手得", "1手 かせぐ";
            Idea::SharedSquare => "A square that both want", "敵の急所", "はやいもの がち";
            Idea::NextMove => "Three moves ahead", "3手読み", "3手 よむ";
            Idea::Wedge => "The wedge", "割り込み", "わりこみ";
            Idea::UnbalancedEdge => "The unbalanced edge", "ウイング", "ウイング";
            Idea::CornerSacrifice => "Giving a corner", "角を捨てる", "かどを あげる";
            Idea::Diagonal => "The long diagonal", "対角線の通し", "ななめを とおす";
            Idea::StonerTrap => "Stoner's trap", "ストーナー", "ストーナーの わな";
            Idea::DoubleMove => "Two moves in a row", "連打", "れんだ";
            Idea::LastSix => "The last six squares", "最後の6マス", "さいごの 6マス";
            Idea::Endgame => "Reading to the end", "読み切り", "さいごまで よむ";
        }
    }
}
