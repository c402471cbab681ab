//! The menu, the settings and what is common to every screen.

use super::numeron::NumeronText;
use super::othello::OthelloText;
use super::{Count, Language, Say, messages, numeron, othello, remote};
use crate::session::Session;
use crate::store::settings::{Settings, ThemeName};

messages! {
    pub enum ShellText {
        Tagline => "Numer0n and Othello", "ヌメロンとオセロ";
        Numeron => "Numer0n", "ヌメロン";
        Othello => "Othello", "オセロ";
        Continue => "Continue", "つづきから";
        SavedGames => "Saved games", "保存した対局";
        Settings => "Settings", "設定";
        AboutNumeron => "Find the secret number from EAT and BITE, alone or in a duel.", "EAT と BITE を手がかりに、かくされた数字を当てます。";
        AboutOthello => "Sandwich discs to turn them over. Play the CPU or a friend.", "はさんで返して、石の多いほうが勝ち。CPU とも友だちとも遊べます。";
        AboutSavedGames => "Resume, review or delete a game.", "対局の再開・振り返り・削除ができます。";
        AboutSettings => "Language, colours, animation, aids and names.", "言語、配色、アニメーション、補助、名前を変えられます。";
        Keys => "Keys", "キー";
        Rules => "How to play", "遊び方";
        TooSmall => "Please make the window a little larger.", "ウィンドウをもう少し大きくしてください。";
        SizeNeeded { needed: String, now: String } => "Needs {needed}, now {now}", "必要 {needed}、現在 {now}";
        Ok => "OK", "OK";
        Cancel => "Cancel", "やめる";
        Yes => "Yes", "はい";
        No => "No", "いいえ";
        On => "On", "オン";
        Off => "Off", "オフ";
        Close => "Close", "閉じる";
        Rematch => "Rematch", "もう一度";
        Review => "Review", "振り返り";
        Menu => "Menu", "メニュー";
        Result => "Result", "結果";
        You => "You", "あなた";
        PlayerNumber { number: u8 } => "Player {number}", "プレイヤー{number}";
        Against { name: String } => "against {name}", "{name}と対戦";
        TwoPlayers => "two players", "ふたりで対戦";
        Thinking { name: String } => "{name} is thinking", "{name}が考えています";
        WaitingFor { name: String } => "Waiting for {name}.", "{name}を待っています。";
        YouWin => "You win!", "あなたの勝ち！";
        GiveUp => "Give up this game?", "降参しますか？";
        Helped => "with help", "補助あり";
        Copied => "Copied", "コピーしました";
        CopyByHand => "If your terminal did not take it, select it here with Shift held down.", "コピーできていないときは、Shift を押しながらここを選択してください。";
        Loading => "Loading…", "読み込み中…";
        NoSavedGames => "No games yet. Every game is saved as you play.", "まだ対局がありません。対局は自動で保存されます。";
        Unfinished => "unfinished", "対局中";
        DeleteGame => "Delete this game for good?", "この対局を削除しますか？元には戻せません。";
        ReviewWhenOver => "This game can be reviewed once it is over.", "この対局の振り返りは、終わってからできます。";
        WorkFailed { cause: String } => "Something went wrong while thinking ({cause}). The game is safe.", "計算中に問題が起きました（{cause}）。対局は無事です。";
    }
}

messages! {
    pub enum SettingsText {
        Language => "Language", "言語";
        Automatic => "Automatic", "自動";
        Theme => "Theme", "配色";
        Dark => "Default", "標準";
        Light => "Light", "ライト";
        HighContrast => "High contrast", "ハイコントラスト";
        Mono => "Monochrome", "モノクロ";
        Ascii => "ASCII only", "ASCII で描く";
        Animation => "Animation", "アニメーション";
        FlipPreview => "Flip preview", "返る石の表示";
        Coach => "Coach", "コーチ";
        Deduction => "Deduction aids", "推理補助";
        Name => "Your name", "あなたの名前";
        SecondName => "Second player", "ふたり目の名前";
        Preview => "Preview", "プレビュー";
        AboutLanguage => "Automatic follows your system's language.", "「自動」はシステムの言語に合わせます。";
        AboutTheme => "High contrast uses blue and yellow, and suits colour-blind players.", "ハイコントラストは青と黄が中心で、色の見分けにくい方にも向いています。";
        AboutAscii => "For terminals whose lines and discs look broken.", "罫線や石がくずれて見える端末向けです。";
        AboutAnimation => "Discs turn over, and a ONE CALL sparkles.", "石が返る動きや、ONE CALL の演出を表示します。";
        AboutFlipPreview => "Othello: shows the sandwich under the cursor.", "オセロ: カーソルの位置ではさめる石を示します。";
        AboutCoach => "Othello: says what your move did. Such a game counts as helped.", "オセロ: 打った手をひとことで解説します。記録は「補助あり」になります。";
        AboutDeduction => "Numer0n: counts candidates and fills the memo. Such a game counts as helped.", "ヌメロン: 候補を数え、メモを自動でうめます。記録は「補助あり」になります。";
        AboutName => "Type a name, or leave it empty.", "名前を入力してください。空欄でもかまいません。";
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
        Session::Numeron(session) => numeron::title(session, settings, language),
        Session::Assistant(_) => NumeronText::AssistantTitle.say(language),
        Session::Othello(session) => othello::title(session, settings, language),
        Session::Remote(session) => {
            let side = remote::side(session.contact.role.is_host()).say(language);
            format!(
                "{side} · {}",
                title(&session.game().into(), settings, language)
            )
        }
    }
}

/// How far a game has come, or how it ended.
pub fn progress(session: &Session, settings: &Settings, language: Language) -> String {
    match session {
        Session::Numeron(session) => numeron::result(session, settings, language)
            .unwrap_or_else(|| numeron::progress(session, language)),
        Session::Assistant(session) => Count::Digits(session.length().digits()).say(language),
        Session::Remote(session) => progress(&session.game().into(), settings, language),
        Session::Othello(session) => match session.outcome() {
            Some(outcome) => outcome.say(language),
            None => OthelloText::MoveNumber {
                number: session.game().squares().count() + 1,
            }
            .say(language),
        },
    }
}
