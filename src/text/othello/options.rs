//! The words of the choices that only Othello's set-up has.

use crate::text::messages;

messages! {
    pub enum OptionText {
        Opponent => "Opponent", "相手", "あいて";
        Monkey => "Monkey", "さる";
        KeepsPace => "Keeps pace", "おなじ強さ", "おなじ つよさ";
        AboutPace => "Gets stronger when you win and gentler when you lose, so that games stay close.", "勝つと強く、負けると弱くなるので、いつもいい勝負になります。", "きみが かつと つよく、まけると やさしく なるよ。";
        Rivalry { won: usize, lost: usize, drawn: usize } => "So far: {won} won, {lost} lost, {drawn} drawn. The handicap follows your results.", "ここまで{won}勝{lost}敗{drawn}分。ハンデは結果に合わせて変わります。", "いままで {won}かい かって、{lost}かい まけて、{drawn}かい ひきわけたよ。";
        AboutCoach => "Speaks up when there is something to learn. The game then counts as helped.", "学べることがあるときだけ声をかけます。記録は「補助あり」になります。", "だいじな ときに、コーチが おしえて くれるよ。";
        Clock => "Clock", "持ち時間", "じかん";
        NoClock => "None", "なし";
        Minutes { minutes: String } => "{minutes} min", "{minutes}分", "{minutes}ふん";
        MinutesAndSeconds { minutes: String, seconds: String } => "{minutes} min + {seconds} s a move", "{minutes}分 + 1手{seconds}秒", "{minutes}ふん + 1手 {seconds}びょう";
        AboutNoClock => "Take as long as you like.", "好きなだけ考えられます。", "ゆっくり かんがえて いいよ。";
        AboutClock => "Each side has this long for the whole game. Whoever runs out loses.", "1局でひとりが使える時間です。使い切ると負けになります。", "ひとりが つかえる じかんだよ。なくなると まけ。";
    }
}
