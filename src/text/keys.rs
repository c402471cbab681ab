//! What the keys do: a word for the footer, and a line for the help and the manual.

use super::messages;

messages! {
    pub enum KeyLabel {
        Arrows => "move", "移動";
        Digits => "type", "入力";
        Confirm => "choose", "決定";
        Play => "play", "打つ";
        Call => "call", "コール";
        Start => "start", "はじめる";
        Mark => "mark", "印をつける";
        Erase => "erase", "消す";
        NextPane => "panes", "切替";
        PageUp => "earlier", "前へ";
        PageDown => "later", "次へ";
        Home => "first", "最初";
        End => "last", "最後";
        Back => "back", "戻る";
        Help => "help", "ヘルプ";
        Quit => "quit", "終了";
        Hint => "hint", "ヒント";
        Undo => "undo", "待った";
        Redo => "redo", "やり直し";
        Resign => "give up", "降参";
        Rematch => "new game", "新しい対局";
        Review => "review", "振り返り";
        Values => "values", "評価値";
        Coach => "coach", "コーチ";
        Rotate => "rotate", "回転";
        Copy => "copy", "コピー";
        Pause => "pause", "一時停止";
        Step => "step", "1手進む";
        StepBack => "undo", "1手戻す";
        Analyse => "study", "調べる";
        NextMistake => "next mistake", "次の悪手";
        BestLine => "best line", "最善の進行";
        PlayOn => "play on", "ここから対局";
        Edit => "set up", "局面編集";
        SwapTurn => "side", "手番";
        Clear => "empty", "空にする";
        Reset => "reset", "初期配置";
        Filter => "filter", "絞り込み";
        Problems => "left out", "読めなかったもの";
        Items => "items", "アイテム";
        Memo => "memo", "メモ";
        Aids => "aids", "推理補助";
        Candidates => "list", "候補";
        Peek => "peek", "のぞく";
        Draw => "random", "おまかせ";
        Delete => "delete", "削除";
    }
}

messages! {
    pub enum KeyMeaning {
        Arrows => "Move the cursor", "カーソルを動かす";
        Digits => "Type a number", "数字を入力する";
        Confirm => "Play, call or choose", "打つ・コール・決定";
        Erase => "Erase the last key", "1文字消す";
        NextPane => "Go to the next pane", "次の枠へ移る";
        PageUp => "Browse back", "履歴をさかのぼる";
        PageDown => "Browse forward", "履歴を先へ進む";
        Home => "Go to the first", "最初へ";
        End => "Go to the last", "最後へ";
        Back => "Cancel, or go back", "取り消す・戻る";
        Help => "Show rules and keys", "ルールとキーを見る";
        Quit => "Save and quit", "保存して終了する";
        Hint => "Ask for a hint", "ヒントをもらう";
        Undo => "Take a move back", "1手戻す";
        Redo => "Play it again", "戻した手を打ち直す";
        Resign => "Give up", "降参する";
        Rematch => "Start a new game", "新しい対局を始める";
        Review => "Review the game", "対局を振り返る";
        Values => "Show each move's value", "各手の評価値を出す";
        Coach => "Coach on or off", "コーチのオン・オフ";
        Rotate => "Turn the board", "盤を回す";
        Copy => "Copy the game", "記録をコピーする";
        Pause => "Pause or go on", "止める・再開する";
        Step => "Play one move", "1手だけ進める";
        StepBack => "Go one step back", "ひとつ前に戻す";
        Analyse => "Study this position", "この局面を調べる";
        NextMistake => "Go to the next mistake", "次の悪手へ進む";
        BestLine => "Play out the best line", "最善の進行を並べる";
        PlayOn => "Play on from here", "この局面から対局する";
        Edit => "Edit this position", "この局面を編集する";
        SwapTurn => "Change who is to move", "手番を入れ替える";
        Clear => "Empty the board", "盤を空にする";
        Reset => "Set up the usual start", "初期配置に戻す";
        Filter => "Filter the games", "対局を絞り込む";
        Problems => "List unreadable games", "読めない棋譜の一覧";
        Items => "Go to the items", "アイテム欄へ移る";
        Memo => "Go to the memo", "メモ欄へ移る";
        Aids => "Deduction on or off", "推理補助のオン・オフ";
        Candidates => "List the candidates", "候補を一覧する";
        Peek => "See your own number", "自分の数字を見る";
        Draw => "Leave it to chance", "数字をおまかせにする";
        Delete => "Delete what is chosen", "選んだものを削除する";
    }
}
