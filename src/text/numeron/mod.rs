//! What is said during a game of Numer0n.

mod hint;
pub mod learn;
mod narration;
pub mod reasons;
pub mod review;
mod stage;
mod talk;
mod terms;

pub use narration::{
    found_in, last_turn, narrate, player_name, progress, prompt, result, score, title,
};
pub use stage::{StageText, streak, verdict};
pub use talk::{cpu_name, remark};
pub use terms::{about, brief_answer, explain_row, gist, ordinal, short_answer};

use super::{Count, messages};
use crate::engine::numeron::Level;
use crate::game_core::numeron::{Answer, Code, Digit, Half, Item, ItemSet, Place};

messages! {
    pub enum NumeronText {
        Solo => "solo", "ひとりで";
        Daily { date: String } => "daily {date}", "日替わり {date}", "きょうの 1もん {date}";
        AssistantTitle => "Numer0n · assistant", "ヌメロン · アシスタント";
        Cpu { name: String, level: Level } => "{name} ({level})", "{name}（{level}）";
        Progress { digits: Count, turn: usize } => "{digits} · turn {turn}", "{digits} · {turn}ターン目", "{digits} · {turn}ターン目";
        SecretNumber => "Secret number", "かくれた数字", "かくれた すうじ";
        TheirNumber => "Their number", "相手の数字", "あいての すうじ";
        Calls => "Calls", "コール履歴", "コール";
        YourCalls => "Your calls", "あなたのコール", "きみの コール";
        TheirCalls { name: String } => "{name}'s calls", "相手のコール", "あいての コール";
        NoUse => "no use here", "使えません", "つかえない";
        CallsOf { name: String } => "{name}'s calls", "{name}のコール";
        Left => "possible", "候補", "のこり";
        Memo => "Memo", "メモ";
        Items => "Items", "アイテム";
        AboutEat => "right digit and place", "数字も場所も合っている", "ばしょも あたり";
        AboutBite => "right digit, wrong place", "数字だけ合っている", "すうじだけ あたり";
        EveryPlace => "all", "全桁", "ぜんぶ";
        OneUseInAll => "Items: one use only", "アイテム: 1回だけ", "どれか 1かいだけ";
        Used => "used", "使用済み", "つかった";
        EndTurn => "End turn", "ターン終了", "ターン おわり";
        Ready => "Ready", "これで決定", "これで きまり";
        EraseKey => "Del", "消す", "けす";
        OkKey => "OK", "決定", "きめる";
        CallKey => "Call", "コール";
        HintKey => "Hint", "ヒント";
        DrawKey => "Random", "おまかせ";
        HowToPick => "Choose an item, or press its number, to take it or put it back.", "番号キーかクリックで選びます。もう一度押すと外れます。", "ばんごうか クリックで えらぶよ。もういちど おすと はずれるよ。";
        ChooseToCorrect => "Choose the wrong entry with the arrows, then correct or delete it.", "まちがった行を矢印キーで選び、訂正するか削除してください。", "まちがえた ところを やじるしで えらんで、なおすか けしてね。";
        CancelKey => "Cancel", "やめる";

        AskSecret { name: String, digits: Count } => "{name}: choose a secret number of {digits}, or press r to draw one.", "{name}の数字（{digits}）を決めてください。r でおまかせにできます。", "{name}の すうじ（{digits}）を きめてね。r で おまかせに できるよ。";
        AskOwnSecret { digits: Count } => "Choose your secret number of {digits}, or press r to draw one.", "あなたの数字（{digits}）を決めてください。r でおまかせにできます。", "きみの すうじ（{digits}）を きめてね。r で おまかせに できるよ。";
        AskLoadout { name: String } => "{name}: pick up to three items", "{name}のアイテムを3つまで選ぶ", "{name}の アイテムを 3つまで えらぼう";
        AskOwnLoadout => "Pick up to three items", "アイテムを3つまで選ぶ", "アイテムを 3つまで えらぼう";
        AskCall { digits: Count } => "Type {digits}, all different, then Enter.", "ちがう数字を{digits}入力して、Enter を押してください。", "ちがう すうじを {digits} 入れて、Enter を おしてね。";
        YourTurn => "Your turn.", "あなたの番です。", "きみの ばんだよ。";
        TurnOf { name: String } => "{name}'s turn.", "{name}の番です。", "{name}の ばんだよ。";
        LastTurn => "Last turn: a hit draws the game.", "ここで当てれば引き分け、外せば負けです。", "さいごの チャンス！ あてれば ひきわけだよ。";
        LastTurnWins => "Last turn: a hit takes the duel, as you have more items left.", "最後の番です。アイテムが多いので、当てればこの1本を取れます。", "さいごの チャンス！ アイテムが おおいから、あてれば かちだよ。";
        LastTurnLoses => "Last turn, but they have more items left: even a hit loses the duel.", "最後の番ですが、アイテムが少ないので、当ててもこの1本は取れません。", "さいごの ばんだよ。アイテムが すくないから、あてても かてないんだ。";
        LastTurnReplays => "Last turn: hit without an item, and the duel is played again.", "最後の番です。アイテムを使わずに当てれば、この1本はやり直しです。", "さいごの チャンス！ アイテムなしで あてれば やりなおしだよ。";
        TwoCalls => "DOUBLE: two calls in a row.", "DOUBLE: 2回続けてコールできます。", "DOUBLE: 2かい つづけて コールできるよ。";
        AskPlace => "DOUBLE: which place must they show? Type its number.", "DOUBLE: 相手に何桁目を見せてもらいますか？", "DOUBLE: あいての なんけた目を 見せて もらう？";
        AskDefence => "Use a defence item, or press Enter to end the turn.", "防御アイテムを使うか、Enter でターンを終えてください。", "まもりの アイテムを つかうか、Enter で ターンを おえてね。";
        AskTarget => "TARGET: which digit? Esc cancels.", "TARGET: どの数字を調べますか？ Esc でやめます。", "TARGET: どの すうじを しらべる？ Esc で やめられるよ。";
        AskShuffle => "SHUFFLE: type your digits in their new order. Esc cancels.", "SHUFFLE: 自分の数字を新しい順に入力してください。Esc でやめます。", "SHUFFLE: じぶんの すうじを あたらしい じゅんばんで 入れてね。";
        AskChange => "CHANGE: type the place, then its new digit. Esc cancels.", "CHANGE: 変える桁、新しい数字の順に入力してください。Esc でやめます。", "CHANGE: なんけた目を かえるか、つぎに あたらしい すうじを 入れてね。";
        AskReplacement { place: Place, digits: String } => "CHANGE: place {place} can become {digits}. Esc cancels.", "CHANGE: {place}桁目は {digits} に変えられます。Esc でやめます。", "CHANGE: {place}けた目は {digits} に かえられるよ。";
        TenthPlace => "0 is place 10.", "10桁目は 0 です。", "10けた目は 0 だよ。";
        MemoHelp => "Enter or a digit marks it: x is no, o is yes. y asks why.", "Enter か数字キーで印をつけます。x は「ない」、o は「ある」。y で理由を聞けます。", "Enter で しるしを つけるよ。x は「ない」、o は「ある」。y で わけを きけるよ。";
        MemoTopHelp => "Enter or a digit: x is out of the number, ? is in it somewhere. ↓ for a place.", "Enter か数字キーで、x は「使われていない」、? は「どこかにある」。↓ で桁ごと。", "Enter で x は「ない」、? は「どこかに ある」。↓ で 1けたずつ。";
        PeekKey => "Peek", "のぞく";

        Again { reason: String } => "Again! {reason}", "Again! {reason}", "もういちど！ {reason}";
        NotADigit { letter: char } => "\"{letter}\" is not a digit.", "「{letter}」は数字ではありません。", "「{letter}」は すうじでは ないよ。";
        Repeated { digit: Digit } => "{digit} appears twice: every digit must be different.", "{digit} が重なっています。同じ数字は使えません。", "{digit} が 2つ あるよ。おなじ すうじは つかえないんだ。";
        WrongLength { wanted: Count, given: usize } => "It needs {wanted}, and you typed {given}.", "{wanted}必要です（入力は{given}桁）。", "{wanted} 入れてね（いまは {given}けた）。";
        MalformedSecret { digits: Count } => "It needs {digits}, all different.", "ちがう数字が{digits}必要です。", "ちがう すうじを {digits} 入れてね。";

        Answered { call: Code, answer: Answer } => "{call}: {answer}.", "{call}: {answer}。";
        Called { name: String, call: Code, answer: Answer } => "{name} called {call}: {answer}.", "{name}のコール {call}: {answer}。";
        ItemAnswered { item: Item, answer: String } => "{item}: {answer}", "{item}: {answer}";
        ItemUsedBy { name: String, item: Item, answer: String } => "{name} used {item}: {answer}", "{name}の {item}: {answer}";
        ItemUsed { name: String, item: Item } => "{name} used {item}.", "{name}が {item} を使いました。", "{name}が {item} を つかったよ。";
        Picked { name: String, items: ItemSet } => "{name} picked {items}.", "{name}のアイテム: {items}。";
        Nothing => "nothing", "なし";
        TargetAt { digit: Digit, place: Place } => "{digit} → Place {place}", "{digit} → {place}桁目", "{digit}は {place}けた目";
        TargetAbsent { digit: Digit } => "{digit} → Nothing.", "{digit} → ありません", "{digit}は ない";
        Revealed { place: Place, digit: Digit } => "Place {place} is {digit}", "{place}桁目は {digit}", "{place}けた目は {digit}";
        Changed { place: Place, half: Half } => "place {place}, {half}", "{place}桁目、{half}", "{place}けた目、{half}";
        BriefPlace { digit: Digit, place: String } => "{digit}→{place}", "{digit}は{place}";
        BriefAbsent { digit: Digit } => "no {digit}", "{digit}なし";
        Reordered => "reordered", "並べかえ", "ならべかえ";

        ItLeft { candidates: Count } => "It left {candidates}.", "残りは{candidates}。", "のこりは {candidates}。";
        Outdated => "(~ outdated)", "（~ は変更前の情報）", "（~ は かわる まえの こと）";

        OneCall => "ONE CALL", "ONE CALL";
        InCalls { calls: usize } => "Numer0n in {calls} Calls", "Numer0n in {calls} Calls", "{calls}かいで あたり！";
        Wins { name: String } => "{name} wins!", "{name}の勝ち！", "{name}の かち！";
        Draw => "Draw: both found it.", "どちらも当てて引き分け。", "どちらも あてて ひきわけ。";
        TakesDuel { name: String, duel: usize } => "Duel {duel} goes to {name}.", "{duel}本目は{name}が取りました。", "{duel}本目は {name}の かち。";
        YouTakeDuel { duel: usize } => "You take duel {duel}!", "{duel}本目はあなたが取りました！", "{duel}本目は きみの かち！";
        ByItems => "Both hit, so the items left decide.", "同じターンに当てたので、残りアイテムの数で決まります。", "いっしょに あてたから、アイテムの かずで きまるよ。";
        PlayedAgain => "Both hit with as many items left, so the duel is played again.", "同じターンに当て、アイテムも同数なので、やり直しです。", "いっしょに あてて アイテムも おなじ かず。やりなおしだよ。";
        BestOf { duels: u8 } => "best of {duels}", "{duels}本勝負", "{duels}本 しょうぶ";
        NextDuel => "Next duel", "次の1本へ", "つぎの しょうぶ";
        OutOfTime { name: String } => "{name} ran out of time.", "{name}は時間切れです。", "{name}は じかんぎれ。";
        ItemsLeft { count: usize } => "Items: {count} left", "アイテム 残り{count}個", "アイテム あと{count}こ";
        GaveUp => "You gave up.", "降参しました。", "こうさんしたよ。";
        GaveUpBy { name: String } => "{name} gave up.", "{name}が降参しました。", "{name}が こうさんしたよ。";
        SecretWas { secret: Code } => "The secret was {secret}.", "正解は {secret} でした。", "こたえは {secret} だったよ。";

        AidsOn => "Deduction is on. This game counts as helped.", "推理補助をオンにしました。記録は「補助あり」になります。", "おたすけを つけたよ。きろくは「おたすけ あり」に なるよ。";
        AidsOff => "Deduction is off.", "推理補助をオフにしました。", "おたすけを けしたよ。";
        Candidates { count: Count } => "{count}", "候補 {count}", "のこり {count}";
        AndMore { count: u32 } => "… and {count} more", "… ほか{count}通り", "… ほかに {count}とおり";
        CannotBeRight { call: Code } => "{call} cannot be the secret, but may tell you something.", "{call} は正解ではありえません（手がかりにはなるかもしれません）。", "{call} は あたりには ならないよ（手がかりには なるかも）。";
        LookingForHint => "Looking for a good call…", "よいコールを探しています…", "いい コールを さがしているよ…";

        AskClue => "Type a call, then its EAT, then its BITE, and press Enter.", "コール、EAT の数、BITE の数の順に入力して Enter を押してください。", "コール、EAT の かず、BITE の かずを じゅんに 入れて Enter を おしてね。";
        AskAnswer => "Now type how many EAT, then how many BITE.", "続けて EAT の数、BITE の数を入力してください。", "つぎに EAT の かずと BITE の かずを 入れてね。";
        AskHalves => "HIGH&LOW: type H or L for each place.", "HIGH&LOW: 各桁の H か L を入力してください。", "HIGH&LOW: 1けたずつ H か L を 入れてね。";
        AskSpan => "SLASH: type the answer.", "SLASH: 答えの数を入力してください。", "SLASH: こたえを 入れてね。";
        AskTargetAnswer => "TARGET: type the digit, then its place (0 if it is absent).", "TARGET: 数字、何桁目か（ないときは 0）の順に入力してください。", "TARGET: すうじ、なんけた目か（ないときは 0）を じゅんに 入れてね。";
        AskTargetPlace => "TARGET: type the digit, then its place.", "TARGET: 数字、何桁目かの順に入力してください。", "TARGET: すうじ、なんけた目かを じゅんに 入れてね。";
        AskReveal => "DOUBLE: type the place shown, then its digit.", "DOUBLE: 見せた桁、見えた数字の順に入力してください。", "DOUBLE: なんけた目か、見えた すうじを じゅんに 入れてね。";
        AskChanged => "CHANGE: type the place, then H or L.", "CHANGE: 変わった桁、H か L の順に入力してください。", "CHANGE: なんけた目か、H か L を じゅんに 入れてね。";
        AskShuffled => "SHUFFLE: press Enter to note it.", "SHUFFLE: Enter で記録します。", "SHUFFLE: Enter で かきとめるよ。";
        Correcting { entry: usize } => "Correcting entry {entry}.", "{entry}番を訂正します。", "{entry}ばんを なおすよ。";
        Contradiction { entry: usize, clue: String } => "The clues contradict each other: entry {entry} ({clue}) cannot hold.", "手がかりが矛盾しています。{entry}番（{clue}）が成り立ちません。", "手がかりが くいちがっているよ。{entry}ばん（{clue}）が おかしいね。";
        HowToCorrect => "Enter corrects the chosen entry, and Delete removes it.", "選んだ行は Enter で訂正、Delete で削除できます。", "えらんだ ところは Enter で なおせて、Delete で けせるよ。";
    }
}

messages! {
    pub enum ItemText {
        HighLowBrief => "5-9 or 0-4, by place", "各桁が5〜9か0〜4か", "5〜9 か 0〜4 か";
        SlashBrief => "largest minus smallest", "最大と最小の差", "大きい ひく 小さい";
        TargetBrief => "is a digit in? where?", "その数字はどこ？", "その すうじは どこ？";
        DoubleBrief => "two calls, at a price", "2回続けてコール", "2かい つづけて コール";
        ShuffleBrief => "reorder your number", "自分の数を並べかえ", "じぶんのを ならべかえ";
        ChangeBrief => "swap one of yours", "自分の数字を1つ交換", "じぶんのを 1つ かえる";
        HighLowGist => "high or low", "各桁の大小", "大か 小か";
        SlashGist => "max - min", "大小の差", "大 ひく 小";
        TargetGist => "where is it", "数字の場所", "どこかな";
        DoubleGist => "call twice", "2回コール", "もう 1かい";
        ShuffleGist => "reorder", "並べかえ", "ならべかえ";
        ChangeGist => "swap one", "1桁を交換", "1つ かえる";
        HighLow => "HIGH&LOW tells whether each place is HIGH (5-9) or LOW (0-4).", "HIGH&LOW: 各桁が HIGH（5〜9）か LOW（0〜4）かがわかります。", "HIGH&LOW: どの けたが HIGH（5〜9）で どれが LOW（0〜4）か わかるよ。";
        Slash => "SLASH tells the largest digit minus the smallest.", "SLASH: いちばん大きい数字といちばん小さい数字の差がわかります。", "SLASH: いちばん 大きい すうじ ひく いちばん 小さい すうじが わかるよ。";
        Target => "TARGET: name a digit, and learn its place or that it is absent.", "TARGET: 数字を1つ選ぶと、それが何桁目にあるか（ないか）がわかります。", "TARGET: すうじを 1つ えらぶと、なんけた目に あるか（ないか）が わかるよ。";
        Double => "DOUBLE gives two calls, but you show the digit at a place that they choose.", "DOUBLE: 2回コールできますが、相手が選んだ桁の数字を見せます。", "DOUBLE: 2かい コールできるけれど、あいてが えらんだ けたを 見せるよ。";
        Shuffle => "SHUFFLE, after your call: reorder your own number, or only pretend to.", "SHUFFLE: コールの後に自分の数字を並べかえます。ふりだけでも構いません。", "SHUFFLE: コールの あとで じぶんの すうじを ならべかえるよ。ふりだけでも いいよ。";
        Change => "CHANGE, after your call: swap one digit for an unused one of the same half.", "CHANGE: コールの後に、1桁を同じ側（HIGH か LOW）の別の数字に変えます。", "CHANGE: コールの あとで、1けたを おなじ なかまの べつの すうじに かえるよ。";
    }
}
