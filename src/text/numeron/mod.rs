//! What is said during a game of Numer0n.

mod hint;
mod narration;
pub mod review;
mod terms;

pub use narration::{found_in, narrate, player_name, progress, prompt, result, title};
pub use terms::{about, ordinal, short_answer, told};

use super::{Count, messages};
use crate::engine::numeron::Level;
use crate::game_core::numeron::{Answer, Code, Digit, Half, Halves, Item, ItemSet, Place};

messages! {
    pub enum NumeronText {
        Solo => "solo", "ひとりで";
        Daily { date: String } => "daily {date}", "日替わり {date}";
        AssistantTitle => "Numer0n · assistant", "ヌメロン · アシスタント";
        Easy => "Easy", "やさしい";
        Normal => "Normal", "ふつう";
        Hard => "Hard", "つよい";
        Master => "Master", "達人";
        Cpu { level: Level } => "{level}", "CPU（{level}）";
        Progress { digits: Count, turn: usize } => "{digits} · turn {turn}", "{digits} · {turn}ターン目";
        SecretNumber => "Secret number", "かくれた数字";
        YourNumber => "Your number", "あなたの数字";
        TheirNumber => "Their number", "相手の数字";
        NumberOf { name: String } => "{name} hides", "{name}の数";
        Calls => "Calls", "コール履歴";
        YourCalls => "Your calls", "あなたのコール";
        TheirCalls => "Their calls", "相手のコール";
        CallsOf { name: String } => "{name}'s calls", "{name}のコール";
        Left => "left", "残り";
        Memo => "Memo", "メモ";
        Items => "Items", "アイテム";
        NoItems => "You hold no items.", "持っているアイテムはありません。";
        NoCallsYet => "EAT: right digit, right place.\nBITE: right digit, wrong place.", "EAT: 数字も場所も合っている\nBITE: 数字は合うが場所がちがう";
        Used => "used", "使用済み";
        EndTurn => "End turn", "ターン終了";
        Ready => "Ready", "これで決定";
        EraseKey => "Del", "消す";
        OkKey => "OK", "決定";
        CallKey => "Call", "コール";
        DrawKey => "Random", "おまかせ";
        HowToPick => "Choose an item, or press its number, to take it or put it back.", "番号キーかクリックで選びます。もう一度押すと外れます。";
        ChooseToCorrect => "Choose the wrong entry with the arrows, then correct or delete it.", "まちがった行を矢印キーで選び、訂正するか削除してください。";
        CancelKey => "Cancel", "やめる";

        AskSecret { name: String, digits: Count } => "{name}: choose a secret number of {digits}, or press r to draw one.", "{name}の数字（{digits}）を決めてください。r でおまかせにできます。";
        AskOwnSecret { digits: Count } => "Choose your secret number of {digits}, or press r to draw one.", "あなたの数字（{digits}）を決めてください。r でおまかせにできます。";
        AskLoadout { name: String } => "{name}: pick up to three items", "{name}のアイテムを3つまで選ぶ";
        AskOwnLoadout => "Pick up to three items", "アイテムを3つまで選ぶ";
        AskCall { digits: Count } => "Type {digits}, all different, then Enter.", "ちがう数字を{digits}入力して、Enter を押してください。";
        YourTurn => "Your turn.", "あなたの番です。";
        TurnOf { name: String } => "{name}'s turn.", "{name}の番です。";
        LastTurn => "Last turn: a hit draws the game.", "ここで当てれば引き分け、外せば負けです。";
        TwoCalls => "DOUBLE: two calls in a row.", "DOUBLE: 2回続けてコールできます。";
        AskPlace => "DOUBLE: which place must they show? Type its number.", "DOUBLE: 相手に何桁目を見せてもらいますか？";
        AskDefence => "Use a defence item, or press Enter to end the turn.", "防御アイテムを使うか、Enter でターンを終えてください。";
        AskTarget => "TARGET: which digit? Esc cancels.", "TARGET: どの数字を調べますか？ Esc でやめます。";
        AskShuffle => "SHUFFLE: type your digits in their new order. Esc cancels.", "SHUFFLE: 自分の数字を新しい順に入力してください。Esc でやめます。";
        AskChange => "CHANGE: type the place, then its new digit. Esc cancels.", "CHANGE: 変える桁、新しい数字の順に入力してください。Esc でやめます。";
        AskReplacement { place: Place, digits: String } => "CHANGE: place {place} can become {digits}. Esc cancels.", "CHANGE: {place}桁目は {digits} に変えられます。Esc でやめます。";
        TenthPlace => "0 is place 10.", "10桁目は 0 です。";
        MemoHelp => "Enter or a digit marks it: x is no, o is yes.", "Enter か数字キーで印をつけます。x は「ない」、o は「ある」。";

        Again { reason: String } => "Again! {reason}", "Again! {reason}";
        NotADigit { letter: char } => "\"{letter}\" is not a digit.", "「{letter}」は数字ではありません。";
        Repeated { digit: Digit } => "{digit} appears twice: every digit must be different.", "{digit} が重なっています。同じ数字は使えません。";
        WrongLength { wanted: Count, given: usize } => "It needs {wanted}, and you typed {given}.", "{wanted}必要です（入力は{given}桁）。";
        MalformedSecret { digits: Count } => "It needs {digits}, all different.", "ちがう数字が{digits}必要です。";
        AlreadyUsed => "Already used.", "Already used. もう使えません。";
        GameOver => "The game is over.", "対局は終わっています。";
        OutOfTurn => "Just a moment: it is not your turn.", "ちょっと待ってね。今は相手の番です。";
        NotNow => "Not now: attack items come before your call, defence items after it.", "今は使えません。攻撃アイテムはコールの前、防御アイテムは後に使います。";
        NoSuchPlace => "The number has no such place.", "その桁はありません。";
        UnfitAnswer => "That answer is impossible at this length.", "この桁数ではありえない答えです。";
        NotHeld { item: Item } => "You do not have {item}.", "{item} は持っていません。";
        OneItemATurn => "One attack item a turn.", "攻撃アイテムは1ターンに1つだけです。";
        Pointless { item: Item } => "{item} would do nothing with this many digits.", "この桁数では {item} を使っても意味がありません。";
        PointlessHere => "no use at this length", "この桁数では使えません";
        TooManyItems => "Three items at most.", "アイテムは3つまでです。";
        HighLowWithSlash => "HIGH&LOW and SLASH cannot go together.", "HIGH&LOW と SLASH は同時に選べません。";
        NotAReordering => "SHUFFLE keeps the same digits, in any order.", "SHUFFLE では同じ数字を並べかえてください。";
        NoSuchReplacement => "CHANGE needs an unused digit of the same half (0-4 or 5-9). It is not spent.", "CHANGE には同じ側（0〜4 か 5〜9）の未使用の数字が必要です。アイテムは減りません。";

        Answered { call: Code, answer: Answer } => "{call}: {answer}.", "{call}: {answer}。";
        Called { name: String, call: Code, answer: Answer } => "{name} called {call}: {answer}.", "{name}のコール {call}: {answer}。";
        ItemAnswered { item: Item, answer: String } => "{item}: {answer}", "{item}: {answer}";
        ItemUsedBy { name: String, item: Item, answer: String } => "{name} used {item}: {answer}", "{name}の {item}: {answer}";
        ItemUsed { name: String, item: Item } => "{name} used {item}.", "{name}が {item} を使いました。";
        Picked { name: String, items: ItemSet } => "{name} picked {items}.", "{name}のアイテム: {items}。";
        Nothing => "nothing", "なし";
        TargetAt { digit: Digit, place: Place } => "{digit} → Place {place}", "{digit} → {place}桁目";
        TargetAbsent { digit: Digit } => "{digit} → Nothing.", "{digit} → ありません";
        Revealed { place: Place, digit: Digit } => "Place {place} is {digit}", "{place}桁目は {digit}";
        Changed { place: Place, half: Half } => "place {place}, {half}", "{place}桁目、{half}";
        Reordered => "reordered", "並べかえ";

        ToldCall { call: Code, eat: u8, bite: u8 } => "{call}: {eat} in the right place, {bite} elsewhere.", "{call}: 場所も合う数字が{eat}個、場所ちがいが{bite}個。";
        ToldHighLow { halves: Halves } => "{halves}: H is 5-9 and L is 0-4.", "{halves}: H は 5〜9、L は 0〜4。";
        ToldSlash { span: u8 } => "The largest digit minus the smallest is {span}.", "最大の数字と最小の数字の差は {span}。";
        ToldPlace { place: Place, digit: Digit } => "Place {place} holds {digit}.", "{place}桁目は {digit}。";
        ToldAbsent { digit: Digit } => "{digit} is not in the number.", "{digit} は使われていません。";
        ToldShuffle => "The same digits, perhaps in a new order.", "数字は同じで、順番が変わったかもしれません。";
        ToldChange { place: Place, half: Half } => "Place {place} became another {half} digit.", "{place}桁目が別の {half} の数字になりました。";
        ItLeft { candidates: Count } => "It left {candidates}.", "残りは{candidates}。";
        Outdated => "(~ outdated)", "（~ は変更前の情報）";

        OneCall => "ONE CALL", "ONE CALL";
        InCalls { calls: usize } => "Numer0n in {calls} Calls", "Numer0n in {calls} Calls";
        Wins { name: String } => "{name} wins!", "{name}の勝ち！";
        Draw => "Draw: both found it.", "どちらも当てて引き分け。";
        ItemsLeft { count: usize } => "{count} items left", "残りアイテム{count}個";
        GaveUp => "You gave up.", "降参しました。";
        GaveUpBy { name: String } => "{name} gave up.", "{name}が降参しました。";
        SecretWas { secret: Code } => "The secret was {secret}.", "正解は {secret} でした。";

        AidsOn => "Deduction is on. This game counts as helped.", "推理補助をオンにしました。記録は「補助あり」になります。";
        AidsOff => "Deduction is off.", "推理補助をオフにしました。";
        Candidates { count: Count } => "{count}", "候補 {count}";
        AndMore { count: u32 } => "… and {count} more", "… ほか{count}通り";
        CannotBeRight { call: Code } => "{call} cannot be the secret, but may still tell you something.", "{call} は正解ではありえません（手がかりにはなるかもしれません）。";
        LookingForHint => "Looking for a good call…", "よいコールを探しています…";

        AskClue => "Type a call, then its EAT, then its BITE, and press Enter.", "コール、EAT の数、BITE の数の順に入力して Enter を押してください。";
        AskAnswer => "Now type how many EAT, then how many BITE.", "続けて EAT の数、BITE の数を入力してください。";
        AskHalves => "HIGH&LOW: type H or L for each place.", "HIGH&LOW: 各桁の H か L を入力してください。";
        AskSpan => "SLASH: type the answer.", "SLASH: 答えの数を入力してください。";
        AskTargetAnswer => "TARGET: type the digit, then its place (0 if it is absent).", "TARGET: 数字、何桁目か（ないときは 0）の順に入力してください。";
        AskTargetPlace => "TARGET: type the digit, then its place.", "TARGET: 数字、何桁目かの順に入力してください。";
        AskReveal => "DOUBLE: type the place shown, then its digit.", "DOUBLE: 変える桁、見えた数字の順に入力してください。";
        AskChanged => "CHANGE: type the place, then H or L.", "CHANGE: 変わった桁、H か L の順に入力してください。";
        AskShuffled => "SHUFFLE: press Enter to note it.", "SHUFFLE: Enter で記録します。";
        Correcting { entry: usize } => "Correcting entry {entry}.", "{entry}番を訂正します。";
        Contradiction { entry: usize, clue: String } => "The clues contradict each other: entry {entry} ({clue}) cannot hold.", "手がかりが矛盾しています。{entry}番（{clue}）が成り立ちません。";
        HowToCorrect => "Enter corrects the chosen entry, and Delete removes it.", "選んだ行は Enter で訂正、Delete で削除できます。";
    }
}

messages! {
    pub enum ItemText {
        HighLowBrief => "5-9 or 0-4, by place", "各桁が 5〜9 か 0〜4 か";
        SlashBrief => "largest minus smallest", "最大と最小の差";
        TargetBrief => "is a digit in? where?", "その数字はどこ？";
        DoubleBrief => "two calls, at a price", "2回続けてコール";
        ShuffleBrief => "reorder your number", "自分の数字を並べかえ";
        ChangeBrief => "swap one of your digits", "自分の数字を1つ交換";
        HighLow => "HIGH&LOW tells whether each place is HIGH (5-9) or LOW (0-4).", "HIGH&LOW: 各桁が HIGH（5〜9）か LOW（0〜4）かがわかります。";
        Slash => "SLASH tells the largest digit minus the smallest.", "SLASH: いちばん大きい数字といちばん小さい数字の差がわかります。";
        Target => "TARGET: name a digit, and learn its place or that it is absent.", "TARGET: 数字を1つ選ぶと、それが何桁目にあるか（ないか）がわかります。";
        Double => "DOUBLE gives two calls, but you show the digit at a place that they choose.", "DOUBLE: 2回コールできますが、相手が選んだ桁の数字を見せます。";
        Shuffle => "SHUFFLE, after your call: reorder your own number, or only pretend to.", "SHUFFLE: コールの後に自分の数字を並べかえます。ふりだけでも構いません。";
        Change => "CHANGE, after your call: swap one digit for an unused one of the same half.", "CHANGE: コールの後に、1桁を同じ側（HIGH か LOW）の別の数字に変えます。";
    }
}
