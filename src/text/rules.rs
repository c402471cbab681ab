//! The longer explanations in the help overlay.

use super::messages;

messages! {
    pub enum RulesText {
        General => "Choose with the arrows and Enter, or click. Every word in the footer is a button too, and so is every key in this list.\n\n\
            A game is saved after each move, so you can quit at any time. Continue brings it back.\n\n\
            Press ? during a game to read its rules.",
            "矢印キーと Enter、またはクリックで選びます。画面の下の案内も、この一覧のキーも、クリックできます。\n\n\
            対局は1手ごとに保存されるので、いつ終了しても大丈夫です。「つづきから」で再開できます。\n\n\
            対局中に ? を押すと、そのゲームのルールが読めます。",
            "やじるしキーと Enter か、クリックで えらぼう。いちばん下の ことばも クリックできるよ。\n\n\
            ゲームは いつでも やめられるよ。「つづきから」で また あそべるよ。\n\n\
            あそんでいるときに ? を おすと、ルールが よめるよ。";
        Othello => "Place a disc so that some of the other colour's discs lie in a straight line between it and another of yours. They flip to your colour. Lines run across, down and diagonally.\n\n\
            Black starts. Every move must flip something: the dots show where you can play. With no move, you pass. When neither side can move, the one with more discs wins, and gets the empty squares too.\n\n\
            Click a square, or reach it with the arrows or by typing f5 or 65 (column, then row), and press Enter.\n\n\
            A tip: corners can never be flipped.",
            "自分の石で相手の石をはさむように打ちます。はさんだ石は裏返って自分の色になります。たて・よこ・ななめ、どの向きでもはさめます。\n\n\
            黒が先です。1枚も返せない場所には打てません。打てるマスには点がついています。打てる場所がなければパスです。どちらも打てなくなったら終わりで、石の多いほうが勝ち。空きマスは勝ったほうに数えます。\n\n\
            マスをクリックするか、矢印キー、f5、65（列・行の順）で選んで Enter を押します。\n\n\
            コツ: 角の石は決して返されません。",
            "じぶんの 石で あいての 石を はさもう。はさんだ 石は じぶんの いろに なるよ。たて・よこ・ななめ、どの むきでも はさめるよ。\n\n\
            くろが 先だよ。てんの ある マスに おけるよ。おけないときは パス。ふたりとも おけなくなったら おわりで、石の おおいほうが かち。\n\n\
            マスを クリックするか、やじるしキーで えらんで Enter を おしてね。\n\n\
            コツ: かどの 石は ひっくりかえらないよ。";
        Numeron => "The secret is a row of different digits, and may start with 0. Call a guess, and you are told:\n\
            EAT: right digit, right place.\n\
            BITE: right digit, wrong place.\n\
            Against 765, the call 746 is 1 EAT 1 BITE.\n\n\
            Alone, find it in few calls. In a duel, find theirs first. A turn is one attack item if you like, a call, then one defence item if you like. Each item works once.\n\n\
            In a match the items must last for all its duels. If both hit in the same turn, more items left takes the duel.\n\n\
            Attack items\n\
            HIGH&LOW: 5-9 or 0-4, for each place.\n\
            SLASH: largest digit minus smallest.\n\
            TARGET: where a digit is, if at all.\n\
            DOUBLE: two calls, but you show a digit.\n\n\
            Defence items\n\
            SHUFFLE: reorder your number.\n\
            CHANGE: swap one digit within its half.",
            "かくれた数字は、すべてちがう数字の並びです。0 から始まることもあります。予想をコールすると、答えが返ってきます。\n\
            EAT: 数字も場所も合っている\n\
            BITE: 数字は合うが場所がちがう\n\
            正解が 765 なら、746 は 1 EAT 1 BITE です。\n\n\
            ひとりのときは少ないコールで、対戦では相手より先に当てましょう。1ターンは「攻撃アイテム、コール、防御アイテム」の順です。アイテムは使わなくてもよく、どれも1回きりです。\n\n\
            3本勝負などでは、アイテムは全体を通して1回ずつです。同じターンに当てたら、アイテムを多く残したほうがその1本を取ります。\n\n\
            攻撃アイテム\n\
            HIGH&LOW: 各桁が 5〜9 か 0〜4 か\n\
            SLASH: 最大の数字と最小の数字の差\n\
            TARGET: 選んだ数字が何桁目にあるか\n\
            DOUBLE: 1桁見せて、2回コール\n\n\
            防御アイテム\n\
            SHUFFLE: 自分の数字を並べかえる\n\
            CHANGE: 1桁を同じ側の数字に変える",
            "かくれた すうじを あてよう。おなじ すうじは 2かい 出てこないよ。コールすると、こたえが かえってくるよ。\n\
            EAT: すうじも ばしょも あたり\n\
            BITE: すうじは あたり、ばしょが ちがう\n\
            こたえが 765 なら、746 は 1 EAT 1 BITE。\n\n\
            3本 しょうぶでは、アイテムは さいごまでに 1かいずつ。いっしょに あてたら、アイテムが おおい ほうの かち。\n\n\
            コールの まえに つかう アイテム\n\
            HIGH&LOW: 5〜9 か 0〜4 かが わかる\n\
            SLASH: いちばん 大きい すうじと 小さい すうじの ちがい\n\
            TARGET: えらんだ すうじの ばしょが わかる\n\
            DOUBLE: 1けた 見せて、2かい コール\n\n\
            コールの あとに つかう アイテム\n\
            SHUFFLE: じぶんの すうじを ならべかえる\n\
            CHANGE: 1けたを とりかえる";
        Assistant => "Playing with real cards? Enter what you learn about the other side's number, and the assistant keeps the candidates and the best call up to date.\n\n\
            For a call, type its digits, then its EAT, then its BITE: 01212 means that 012 got 1 EAT 2 BITE. For an item, choose it in the item pane.\n\n\
            To correct an entry, choose it with the arrows and press Enter. Delete removes it.",
            "カードで遊ぶときの助っ人です。相手の数字についてわかったことを入力すると、残りの候補と最善のコールを示します。\n\n\
            コールは、数字、EAT の数、BITE の数の順に入力します。01212 なら「012 が 1 EAT 2 BITE」です。アイテムの結果は、アイテム欄から選んで入力します。\n\n\
            まちがえた行は、矢印キーで選んで Enter で訂正、Delete で削除できます。";
    }
}
