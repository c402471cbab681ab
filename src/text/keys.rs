//! What the keys do: a word for the footer, and a line for the help and the manual.

use super::messages;

messages! {
    pub enum KeyLabel {
        Arrows => "move", "移動", "うごく";
        Digits => "type", "入力", "うつ";
        Confirm => "choose", "決定", "きめる";
        Play => "play", "打つ", "おく";
        Call => "call", "コール";
        Start => "start", "はじめる";
        Mark => "mark", "印をつける", "しるし";
        Erase => "erase", "消す", "けす";
        NextPane => "panes", "切替", "となり";
        PageUp => "earlier", "前へ", "まえへ";
        PageDown => "later", "次へ", "つぎへ";
        Home => "first", "最初", "さいしょ";
        End => "last", "最後", "さいご";
        Back => "back", "戻る", "もどる";
        Help => "help", "ヘルプ";
        Quit => "quit", "終了", "おわる";
        Hint => "hint", "ヒント";
        Undo => "undo", "待った", "もどす";
        Redo => "redo", "やり直し", "すすめる";
        Resign => "give up", "降参", "こうさん";
        Rematch => "new game", "新しい対局", "もういちど";
        Review => "review", "振り返り", "ふりかえり";
        Values => "values", "評価値", "てんすう";
        Coach => "coach", "コーチ";
        ShowMe => "show me", "見せて";
        Lesson => "lesson", "レッスン";
        GoOn => "go on", "続ける", "つづける";
        NextStep => "next", "次へ", "つぎへ";
        Rotate => "rotate", "回転", "まわす";
        Copy => "copy", "コピー";
        Pause => "pause", "一時停止", "とめる";
        Step => "step", "1手進む", "1手すすむ";
        StepBack => "undo", "1手戻す", "もどす";
        Analyse => "study", "調べる", "しらべる";
        NextMistake => "next mistake", "次の悪手", "つぎのミス";
        BestLine => "best line", "最善の進行", "おてほん";
        PlayOn => "play on", "ここから対局", "ここからあそぶ";
        Edit => "set up", "局面編集", "ならべる";
        SwapTurn => "side", "手番", "じゅんばん";
        Clear => "empty", "空にする";
        Reset => "reset", "初期配置", "はじめのかたち";
        Filter => "filter", "絞り込み", "さがす";
        Find => "find", "検索", "さがす";
        Games => "games", "棋譜集", "ゲーム";
        Problems => "left out", "読めなかったもの", "よめないもの";
        Keep => "keep", "保存", "しまう";
        Decided => "turning point", "勝負どころ", "わかれめ";
        MistakeSide => "whose mistakes", "どちらの悪手", "だれのミス";
        Deepen => "deeper", "さらに深く", "もっと";
        Comment => "comment", "コメント", "メモ";
        UndoChange => "undo", "元に戻す", "もどす";
        RedoChange => "redo", "やり直す", "すすめる";
        Promote => "main line", "本譜にする", "いれかえる";
        Mine => "who played", "対局者", "じぶんの いろ";
        Dealt => "dealt moves", "抽選の手", "くじの 手";
        AddLine => "repertoire", "レパートリー", "おぼえる";
        Export => "export", "書き出し", "かきだす";
        Puzzles => "puzzles", "問題を解く", "パズル";
        Drill => "drill", "練習", "れんしゅう";
        Later => "Later", "あとで";
        Prizes => "prizes", "ごほうび";
        ForParents => "for parents", "おうちの人へ";
        Answer => "answer", "答え", "こたえ";
        OtherGame => "other game", "もう一方のゲーム", "べつのゲーム";
        Items => "items", "アイテム";
        Memo => "memo", "メモ";
        Aids => "aids", "推理補助", "おたすけ";
        Candidates => "list", "候補", "こうほ";
        Figures => "figures", "数値", "すうち";
        Why => "why?", "なぜ？";
        NewPlayer => "add", "追加", "ふやす";
        Rename => "rename", "名前と顔", "なまえと かお";
        Peek => "peek", "のぞく";
        Draw => "random", "おまかせ";
        Delete => "delete", "削除", "けす";
    }
}

messages! {
    pub enum KeyMeaning {
        Arrows => "Move the cursor", "カーソルを動かす", "カーソルを うごかす";
        Digits => "Type a number", "数字を入力する", "すうじを うつ";
        Confirm => "Play or choose", "打つ・決定", "きめる";
        Erase => "Erase the last key", "1文字消す", "1文字 けす";
        NextPane => "Go to the next pane", "次の枠へ移る", "となりの わくへ";
        PageUp => "Browse back", "履歴をさかのぼる", "まえを 見る";
        PageDown => "Browse forward", "履歴を先へ進む", "つぎを 見る";
        Home => "Go to the first", "最初へ", "さいしょへ";
        End => "Go to the last", "最後へ", "さいごへ";
        Back => "Cancel, or go back", "取り消す・戻る", "やめる・もどる";
        Help => "Show rules and keys", "ルールとキーを見る";
        Quit => "Save and quit", "保存して終了する", "ほぞんして おわる";
        Hint => "Ask for a hint", "ヒントをもらう";
        Undo => "Take a move back", "1手戻す", "1手 もどす";
        Redo => "Play it again", "戻した手を打ち直す", "もどした手を おく";
        Resign => "Give up", "降参する", "こうさんする";
        Rematch => "Start a new game", "新しい対局を始める", "あたらしく はじめる";
        Review => "Review the game", "対局を振り返る", "ゲームを ふりかえる";
        Values => "Show each move's value", "各手の評価値を出す", "手の てんすうを 出す";
        Coach => "Coach on or off", "コーチのオン・オフ";
        ShowMe => "Play out what the coach means", "コーチの言う手順を見る", "コーチの いう 手を 見る";
        Lesson => "Open the lesson on this", "このテーマのレッスンを開く", "レッスンを ひらく";
        GoOn => "Keep the move, and go on", "このまま進む", "このまま すすむ";
        NextStep => "Go to the next step", "次のステップへ進む", "つぎへ すすむ";
        Rotate => "Turn the board", "盤を回す", "ばんを まわす";
        Copy => "Copy the game", "記録をコピーする", "きろくを コピーする";
        Pause => "Pause or go on", "止める・再開する", "とめる・つづける";
        Step => "Play one move", "1手だけ進める", "1手だけ すすめる";
        StepBack => "Go one step back", "ひとつ前に戻す", "ひとつ まえに もどす";
        Analyse => "Study this position", "この局面を調べる", "ここを しらべる";
        NextMistake => "Go to the next mistake", "次の悪手へ進む", "つぎの ミスへ すすむ";
        BestLine => "Play out the best line", "最善の進行を並べる", "おてほんを ならべる";
        PlayOn => "Play on from here", "この局面から対局する", "ここから あそぶ";
        Edit => "Edit this position", "この局面を編集する", "石を ならべかえる";
        SwapTurn => "Change who is to move", "手番を入れ替える", "じゅんばんを かえる";
        Clear => "Empty the board", "盤を空にする", "からにする";
        Reset => "Set up the usual start", "初期配置に戻す", "はじめの かたちにする";
        Filter => "Filter the games", "対局を絞り込む", "ゲームを さがす";
        Find => "Find by name", "名前で探す", "なまえで さがす";
        Games => "List the archive's games", "この局面の棋譜を一覧する", "ゲームを さがす";
        Problems => "List unreadable games", "読めない棋譜の一覧", "よめない きろくを 見る";
        Keep => "Keep it in the library", "ライブラリに保存する", "ゲームを しまう";
        Decided => "Go to the deciding move", "勝負を決めた手へ移る", "わかれめの 手へ";
        MistakeSide => "Whose mistakes j finds", "たどる悪手の手番を選ぶ", "だれの ミスを 見るか";
        Deepen => "Review more deeply", "さらに深く解析する", "もっと しらべる";
        Comment => "Write a comment", "コメントを書く", "メモを かく";
        UndoChange => "Undo the last change", "直前の編集を元に戻す", "かえた ところを もどす";
        RedoChange => "Make the change again", "戻した編集をやり直す", "もどすのを やめる";
        Promote => "Make this the main line", "この変化を本譜にする", "この 手に いれかえる";
        Mine => "Your side, and the names", "自分の手番と対局者名", "じぶんは どっち？";
        Dealt => "Dealt up to here", "ここまでを抽選の手とする", "ここまでは くじの 手";
        AddLine => "Add to the repertoire", "レパートリーに加える", "この ならびを おぼえる";
        Export => "Copy or save in a format", "形式を選んで書き出す", "ファイルに する";
        Puzzles => "Solve them as puzzles", "問題として解く", "パズルに して とく";
        Later => "Put a missed task off until a warm-up", "まちがえた問題をあとにまわす", "この もんだいは あとで やる";
        Prizes => "See what your stars have won", "星でもらえるごほうびを見る", "ほしで もらえる ごほうびを 見る";
        ForParents => "Show the page for a parent", "保護者向けのページを開く", "おうちの 人に 見せる ページ";
        Answer => "Show the answer", "答えを見る", "こたえを 見る";
        OtherGame => "Turn to the other game", "もう一方のゲームを見る", "べつの ゲームを 見る";
        Items => "Go to the items", "アイテム欄へ移る", "アイテムを えらぶ";
        Memo => "Go to the memo", "メモ欄へ移る", "メモを つける";
        Aids => "Deduction on or off", "推理補助のオン・オフ", "おたすけの オン・オフ";
        Candidates => "List the candidates", "候補を一覧する", "こうほを ぜんぶ 見る";
        Figures => "Figures, or plain words", "数値と言葉を切り替える", "すうちと ことばを きりかえる";
        Why => "Explain a memo cell or a call", "メモやコールの理由を聞く", "メモや コールの わけを きく";
        NewPlayer => "Add a player", "プレイヤーを追加する", "プレイヤーを ふやす";
        Rename => "Change a name or face", "名前と顔を変える", "なまえと かおを かえる";
        Peek => "See your own number", "自分の数字を見る", "じぶんの すうじを 見る";
        Draw => "Leave it to chance", "数字をおまかせにする", "すうじを おまかせにする";
        Delete => "Delete what is chosen", "選んだものを削除する", "えらんだものを けす";
    }
}

messages! {
    pub enum KeyText {
        SwitchInputMethod => "Please switch your keyboard's input method to plain letters (a-z).", "日本語入力をオフ（半角英数）にしてください。", "キーボードを えいごの 入力に してね。";
    }
}
