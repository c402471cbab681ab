//! What only line mode says. Its prompts speak of words to type, where the screens speak of keys.

use super::{Count, messages};
use crate::game_core::numeron::{Code, ItemSet, Place};

messages! {
    pub enum PlainText {
        Welcome => "Type help for the rules and commands, or quit to leave.", "help で遊び方とコマンドを表示、quit で終了します。";
        Saved => "Saved. To go on, run biteflip --plain and choose Continue.", "保存しました。biteflip --plain の「つづきから」で再開できます。";
        TooLong => "That line is too long.", "行が長すぎます。";
        NotText => "That line is not UTF-8 text.", "UTF-8 の文字として読めません。";
        NotHere => "That command does nothing here. Type help for the ones that do.", "そのコマンドは、ここでは使えません。help で一覧を表示します。";
        NothingYet => "Nothing has been played yet.", "履歴はまだありません。";
        NoMasking => "line mode cannot hide two people's secrets from each other: leave out --plain, or use --mode cpu", "行モードでは、ふたりの数字をかくせません。--plain を外すか、--mode cpu を使ってください";
        NeedsTheScreen => "this needs the full screen: leave out --plain", "これは全画面でだけ使えます。--plain を外してください";

        AskMenu => "Type a number, or quit.", "番号を入力してください。quit で終了します。";
        NotOnTheMenu => "That is not on the menu.", "メニューにない番号です。";
        NothingToContinue => "There is no unfinished game that line mode can play.", "行モードで再開できる対局はありません。";
        SoloEntry => "Numer0n, solo", "ヌメロン（ひとりで）";
        DuelEntry => "Numer0n against the CPU", "ヌメロン（CPU と対戦）";
        OthelloEntry => "Othello against the CPU", "オセロ（CPU と対戦）";
        SharedOthelloEntry => "Othello for two people", "オセロ（ふたりで対戦）";

        AskSecret { digits: Count } => "Type your secret number of {digits}, or an empty line to draw one.", "あなたの数字（{digits}）を入力してください。空行でおまかせにできます。";
        AskLoadout { items: ItemSet, usual: ItemSet } => "Pick up to three of {items}, or type none. An empty line picks {usual}.", "{items} から3つまで入力してください。持たないときは none、空行なら {usual} になります。";
        NotAnItem => "Type the items by name, with blanks or commas between them.", "アイテムの名前を、空白かコンマで区切って入力してください。";
        AskCall { number: usize, digits: Count } => "Call {number}: type {digits}, all different.", "{number}コール目: ちがう数字を{digits}入力してください。";
        OrAnItem { items: ItemSet } => "Or use an item: {items}.", "使えるアイテム: {items}。";
        AskPlace { last: u8 } => "DOUBLE: which place must they show? Type 1 to {last}.", "DOUBLE: 相手に何桁目を見せてもらいますか？1〜{last} を入力してください。";
        PlaceChosen { place: Place } => "No place was given, so it is place {place}.", "桁の指定がないので、{place}桁目にします。";
        AskDefence { items: ItemSet } => "Use a defence item ({items}), or end the turn with an empty line or your next call.", "防御アイテム（{items}）を使えます。空行か次のコールでターンを終えます。";
        AskTarget => "TARGET: which digit? Type 0 to 9, or cancel.", "TARGET: どの数字を調べますか？0〜9 を入力してください。cancel でやめます。";
        AskShuffle { number: Code } => "SHUFFLE: type the digits of {number} in their new order, or cancel.", "SHUFFLE: {number} を新しい順に入力してください。cancel でやめます。";
        AskChange { number: Code } => "CHANGE: type a place of {number}, then its new digit, or cancel.", "CHANGE: {number} の変える桁、新しい数字の順に入力してください。cancel でやめます。";
        AskNewDigit => "CHANGE: which digit goes there? Type it, or cancel.", "CHANGE: その桁の新しい数字を入力してください。cancel でやめます。";
        YourNumberIs { number: Code } => "Your number is {number}.", "あなたの数字は {number} です。";
        NoItemsLeft => "You have no item to use.", "使えるアイテムはありません。";
        TheirItems { items: ItemSet } => "Their items: {items}.", "相手のアイテム: {items}。";
        YourItems { items: ItemSet } => "Your items: {items}.", "あなたのアイテム: {items}。", "きみのアイテム: {items}。";
        DuelBegins { duel: usize, name: String } => "Duel {duel}. First call: {name}.", "{duel}本目。先攻は{name}です。";
        Score { score: String } => "Score: {score}.", "スコア: {score}。";
        SecondsLeft { seconds: u32 } => "Time left: {seconds} s.", "残り{seconds}秒。";
        NoUndo => "An answer cannot be unseen, so Numer0n has no undo.", "見た答えは取り消せないので、ヌメロンに待ったはありません。";
        NumeronCommands => "Type a call as its digits, and an item by its name: target 7, shuffle 952, change 2 3.\n\
            Commands: hint, history, items, resign, help, quit.",
            "コールは数字で、アイテムは名前で入力します（例: ターゲット 7、シャッフル 952、チェンジ 2 3）。\n\
            コマンド: hint（ヒント）、history（履歴）、items（アイテム）、resign（降参）、help（ヘルプ）、quit（終了）";

        AskClue { number: usize } => "Clue {number}: type a call and its answer, in the form CALL=EAT-BITE.", "手がかり{number}: 「コール=EAT-BITE」の形で入力してください。";
        NotAClue { digits: Count } => "That is not a clue about {digits}. Type help for the forms.", "{digits}の手がかりとして読めません。help で書き方を表示します。";
        HowToCorrect { entry: usize } => "Type delete {entry} to remove it.", "delete {entry} で削除できます。";
        NoSuchClue => "There is no such clue.", "その手がかりはありません。";
        AssistantCommands => "Type what you learn about the other side's number, one clue a line. With three digits:\n\
            012=1-2, highlow=HLH, slash=6, target:7=2, target:7=none, reveal:2=5, shuffle, change:3=L\n\
            Commands: history, undo, delete NUMBER, help, quit.",
            "相手の数字についてわかったことを、1行に1つ入力します。3桁のときの例:\n\
            012=1-2, highlow=HLH, slash=6, target:7=2, target:7=none, reveal:2=5, shuffle, change:3=L\n\
            コマンド: history（履歴）、undo（取り消し）、delete 番号（削除）、help（ヘルプ）、quit（終了）";

        OthelloLegend => "X is Black, O is White, and a dot is a legal move. Type words to get the board in words.", "X は黒、O は白、点は打てるマスです。words で盤面をことばで表示します。";
        LegalMoves { squares: String } => "Legal moves: {squares}.", "打てるマス: {squares}。";
        Row { number: u8, discs: String } => "Row {number}: {discs}.", "{number}行目: {discs}。";
        NotASquare => "That is not a square. Type a column a-h and a row 1-8, as in f5, 6,5 or 6 5.", "マスとして読めません。f5、6,5、6 5 のように、列（a〜h）と行（1〜8）を入力してください。";
        OthelloCommands => "Place a disc so that some of the other colour's discs lie in a straight line between it and another of yours. They flip. With no move, you pass. When neither side can move, the one with more discs wins.\n\
            Type a square as f5, 6,5 or 6 5: the column, then the row.\n\
            Commands: hint, undo, redo, history, board, words, grid, resign, help, quit.",
            "自分の石で相手の石をはさむように打つと、はさんだ石が裏返ります。打てる場所がなければパスです。どちらも打てなくなったとき、石の多いほうが勝ちです。\n\
            マスは f5、6,5、6 5 のように、列・行の順に入力します。\n\
            コマンド: hint（ヒント）、undo（待った）、redo（やり直し）、history（棋譜）、board（盤面）、words（ことば）、grid（マス目）、resign（投了）、help（ヘルプ）、quit（終了）";
    }
}
