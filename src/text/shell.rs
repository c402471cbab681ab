//! The menu, the settings and what is common to every screen.

use super::numeron::NumeronText;
use super::othello::OthelloText;
use super::{Count, Language, Say, messages, numeron, othello, remote};
use crate::session::Session;
use crate::store::settings::{Cloth, Settings, ThemeName};

messages! {
    pub enum ShellText {
        Tagline => "Numer0n and Othello", "ヌメロンとオセロ";
        Numeron => "Numer0n", "ヌメロン";
        Othello => "Othello", "オセロ";
        Continue => "Continue", "つづきから";
        SavedGames => "Saved games", "保存した対局", "まえの ゲーム";
        Settings => "Settings", "設定", "せってい";
        Keys => "Keys", "キー";
        Rules => "How to play", "遊び方", "あそびかた";
        TooSmall => "Please make the window a little larger.", "ウィンドウをもう少し大きくしてください。", "がめんを もうすこし 大きく してね。";
        SizeNeeded { needed: String, now: String } => "Needs {needed}, now {now}", "必要 {needed}、現在 {now}", "いまは {now}。{needed} に してね";
        Ok => "OK", "OK";
        Cancel => "Cancel", "やめる";
        Yes => "Yes", "はい";
        No => "No", "いいえ";
        On => "On", "オン";
        Off => "Off", "オフ";
        Close => "Close", "閉じる", "とじる";
        PlayAgain => "Play again", "もう一度", "もういちど";
        Rematch => "Rematch", "もう一度", "もういちど";
        Review => "Review", "振り返り", "ふりかえり";
        Menu => "Menu", "メニュー";
        You => "You", "あなた", "きみ";
        PlayerNumber { number: u8 } => "Player {number}", "プレイヤー{number}";
        Against { name: String } => "against {name}", "{name}と対戦", "{name}と しょうぶ";
        TwoPlayers => "two players", "ふたりで対戦", "ふたりで しょうぶ";
        Thinking { name: String } => "{name} is thinking", "{name}が考えています", "{name}が かんがえているよ";
        WaitingFor { name: String } => "Waiting for {name}.", "{name}を待っています。", "{name}を まっているよ。";
        YouWin => "You win!", "あなたの勝ち！", "きみの かち！";
        GiveUp => "Give up this game?", "降参しますか？", "こうさんする？";
        Helped => "with help", "補助あり", "おたすけ あり";
        Copied => "Sent to your terminal's clipboard", "端末にコピーを頼みました", "コピー";
        CopyByHand => "Not every terminal accepts that: tmux needs `set-clipboard on`. You can also select it here with Shift held down.", "コピーできない端末もあります（tmux では set-clipboard on が必要です）。そのときは、Shift を押しながらここを選択してください。", "コピーできないときは、Shift を おしながら ここを えらんでね。";
        Loading => "Loading…", "読み込み中…", "まってね…";
        NoSavedGames => "No games yet. Every game is saved as you play.", "まだ対局がありません。対局は自動で保存されます。", "まだ ゲームが ないよ。";
        Unfinished => "unfinished", "対局中", "とちゅう";
        DeleteGame => "Delete this game for good?", "この対局を削除しますか？元には戻せません。", "この ゲームを けす？もとには もどせないよ。";
        ReviewWhenOver => "This game can be reviewed once it is over.", "この対局の振り返りは、終わってからできます。", "ふりかえりは、ゲームが おわってから できるよ。";
        WorkFailed { cause: String } => "Something went wrong while thinking ({cause}). The game is safe.", "計算中に問題が起きました（{cause}）。対局は無事です。";
    }
}

messages! {
    pub enum SettingsText {
        Language => "Language", "言語", "ことば";
        Automatic => "Automatic", "自動", "おまかせ";
        Theme => "Theme", "配色", "いろ";
        Dark => "Default", "標準", "ふつう";
        Light => "Light", "ライト";
        HighContrast => "High contrast", "ハイコントラスト";
        Mono => "Monochrome", "モノクロ";
        Ascii => "ASCII only", "ASCII で描く", "ASCII で かく";
        Pictures => "Real pictures", "画像で描く", "きれいな え";
        AboutPictures => "Smooth discs, cards and faces, in a terminal that can show pictures.", "画像を表示できる端末では、石やカードや顔をなめらかに描きます。", "えを 出せる がめんでは、石や かおが きれいに なるよ。";
        Green => "Green", "緑", "みどり";
        Blue => "Blue", "青";
        Pink => "Pink", "ピンク";
        Teal => "Teal", "青緑", "青みどり";
        Violet => "Violet", "紫", "むらさき";
        Slate => "Grey", "灰色", "はいいろ";
        Animation => "Animation", "アニメーション";
        FlipPreview => "Flip preview", "返る石の表示", "はさめる 石を 見る";
        Coach => "Coach", "コーチ";
        Deduction => "Deduction aids", "推理補助", "おたすけ";
        YoungReader => "Young reader", "こども向け表示", "こどもむけ";
        OpponentTalks => "Opponents talk", "相手のおしゃべり", "あいての おしゃべり";
        Preview => "Preview", "プレビュー";
        AboutLanguage => "Automatic follows your system's language.", "「自動」はシステムの言語に合わせます。", "「おまかせ」は パソコンの ことばに あわせるよ。";
        AboutTheme => "High contrast uses blue and yellow, and suits colour-blind players.", "ハイコントラストは青と黄が中心で、色の見分けにくい方にも向いています。", "ハイコントラストは 青と きいろで、見わけやすいよ。";
        AboutPlainTerminal => "Simple shapes are in use, as this terminal draws others wide or not at all.", "いまは簡易表示です。端末の「あいまいな文字幅」を半角にすると絵が出ます。", "この たんまつでは、かんたんな えに なるよ。";
        AboutAscii => "For terminals whose lines and discs look broken.", "罫線や石がくずれて見える端末向けです。", "せんや 石が くずれて 見えるときに つかうよ。";
        AboutAnimation => "Discs and cards turn over, and a win is celebrated.", "石やカードが返る動きと、勝ったときの演出を表示します。", "石や カードが うごくよ。";
        AboutFlipPreview => "Othello: shows the sandwich under the cursor.", "オセロ: カーソルの位置ではさめる石を示します。", "オセロ: はさめる 石を 見せてくれるよ。";
        AboutCoach => "Othello: speaks up when a move has something to teach. Such a game counts as helped.", "オセロ: 大事な場面で助言します。記録は「補助あり」になります。", "オセロ: だいじな ところで コーチが おしえてくれるよ。";
        AboutDeduction => "Numer0n: counts candidates and fills the memo. Such a game counts as helped.", "ヌメロン: 候補を数え、メモを自動でうめます。記録は「補助あり」になります。", "ヌメロン: のこりの かずを かぞえて、メモを うめてくれるよ。";
        AboutYoungReader => "Hides move lists, opening names and percentages. Japanese is written in kana.", "ひらがなと1年生の漢字だけで表示し、棋譜や定石名、パーセントを隠します。", "ひらがなと 1年生の かん字だけに するよ。";
        AboutOpponentTalks => "A CPU opponent says a kind word now and then.", "CPU の相手が、ときどきひとこと話します。", "あいてが ときどき おはなしするよ。";
    }
}

impl Say for ThemeName {
    fn say(&self, language: Language) -> String {
        match self {
            ThemeName::Default => SettingsText::Dark,
            ThemeName::Light => SettingsText::Light,
            ThemeName::HighContrast => SettingsText::HighContrast,
            ThemeName::Mono => SettingsText::Mono,
        }
        .say(language)
    }
}

impl Say for Cloth {
    fn say(&self, language: Language) -> String {
        match self {
            Cloth::Green => SettingsText::Green,
            Cloth::Blue => SettingsText::Blue,
            Cloth::Pink => SettingsText::Pink,
            Cloth::Teal => SettingsText::Teal,
            Cloth::Violet => SettingsText::Violet,
            Cloth::Slate => SettingsText::Slate,
        }
        .say(language)
    }
}

impl Say for bool {
    fn say(&self, language: Language) -> String {
        if *self { ShellText::On } else { ShellText::Off }.say(language)
    }
}

/// A name from the settings, or a stand-in for an empty one.
pub fn name_or(name: &str, stand_in: impl Say, language: Language) -> String {
    if name.trim().is_empty() {
        stand_in.say(language)
    } else {
        name.trim().into()
    }
}

/// What kind of game this is, and against whom: `Othello · against Level 3`.
pub fn title(session: &Session, settings: &Settings, language: Language) -> String {
    match session {
        Session::Numeron(session) => numeron::title(session, language),
        Session::Assistant(_) => NumeronText::AssistantTitle.say(language),
        Session::Othello(session) => othello::title(session, settings, language),
        Session::Remote(session) => {
            let side = remote::side(session.contact.role.is_host()).say(language);
            format!("{side} · {}", title(&session.game(), settings, language))
        }
    }
}

/// How far a game has come, or how it ended.
pub fn progress(session: &Session, language: Language) -> String {
    match session {
        Session::Numeron(game) if session.is_finished() => {
            numeron::result(game, language).unwrap_or_default()
        }
        Session::Numeron(game) => {
            numeron::progress(game.record(), game.seating().person(), language)
        }
        Session::Assistant(session) => Count::Digits(session.length().digits()).say(language),
        Session::Remote(session) => progress(&session.game(), language),
        Session::Othello(session) => match session.outcome() {
            Some(outcome) => outcome.say(language),
            None => OthelloText::MoveNumber {
                number: session.game().squares().count() + 1,
            }
            .say(language),
        },
    }
}
