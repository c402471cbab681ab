//! What is said when a file cannot be read or written.

use std::io::ErrorKind;

use super::{Language, Say, messages};
use crate::store::{Problem, StoreError};
use crate::support::clean::printable;

messages! {
    pub enum SavingText {
        Damaged { file: String, cause: String } => "{file} is damaged and was kept as it is: {cause}", "{file} は壊れています。そのまま残しました: {cause}";
        Mistake { file: String, line: usize, cause: String } => "{file}, line {line}: {cause}. The defaults apply, and the file is left as it is.", "{file} の{line}行目に誤りがあります: {cause}。ファイルは変えずに、初期設定で動きます。";
        Newer { file: String } => "{file} is from a newer version of biteflip, and was kept as it is.", "{file} は新しい版の biteflip のファイルです。そのまま残しました。";
        Unreadable { file: String, cause: ErrorKind } => "Cannot read {file}: {cause}.", "{file} を読めません: {cause}。";
        Unwritable { cause: ErrorKind } => "Warning: could not save ({cause}). You can play on.", "保存できませんでした（{cause}）。このまま続けられます。", "ほぞん できませんでした（{cause}）。このまま つづけられます。";
        Locked => "Warning: another copy of biteflip holds the lock, and may be stopped. Saving goes on without it.", "別の biteflip がロックを持ったまま止まっているようです。待たずに保存を続けます。";
        PlayedElsewhere => "This daily game has gone on in another terminal, and there is only one attempt.", "今日のヌメロンは別の端末で進んでいます。挑戦は1日1回です。";
        SavedAfterAll => "Saving works again, and everything is saved.", "保存できるようになりました。すべて保存しました。", "ぜんぶ ほぞん できました。";
        NotSaved { file: String, cause: String } => "could not save {file}: {cause}", "{file} を保存できませんでした: {cause}";
        AlsoNotSaved { file: String } => "could not save {file}", "{file} を保存できませんでした";
        KeepThis { file: String } => "To go on with this game later, put the next line in the file {file}", "この対局を残すには、次の1行を {file} として保存してください。";
        InUse => "This player is playing in another terminal, and cannot be deleted now.", "このプレイヤーは別の端末で遊んでいるので、いまは削除できません。", "この 人は ほかの がめんで あそんでいるので、いまは けせません。";
        PlayersOwn { file: String, key: String } => "{file}: the line for {key} has no effect. Each player sets that on the Players or Settings screen.", "{file} の {key} の行は使われません。「プレイヤー」か「設定」の画面で、ひとりずつ設定してください。";
    }
}

impl Say for ErrorKind {
    fn say(&self, language: Language) -> String {
        let (english, japanese) = match self {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => (None, "空き容量がありません"),
            ErrorKind::ReadOnlyFilesystem => (None, "読み取り専用です"),
            ErrorKind::PermissionDenied => (None, "権限がありません"),
            ErrorKind::NotFound => (None, "見つかりません"),
            ErrorKind::FileTooLarge => (None, "大きすぎます"),
            ErrorKind::AlreadyExists | ErrorKind::NotADirectory => (
                Some("a file stands where a folder should"),
                "フォルダーのあるべき場所にファイルがあります",
            ),
            ErrorKind::IsADirectory => (Some("it is a folder"), "フォルダーです"),
            _ => return self.to_string(),
        };
        match language {
            Language::English => english.map_or_else(|| self.to_string(), String::from),
            Language::Japanese | Language::Kana => japanese.into(),
        }
    }
}

impl Say for StoreError {
    fn say(&self, language: Language) -> String {
        let file = self.file_name();
        let text = match self.problem.clone() {
            Problem::Damaged(cause) => SavingText::Damaged { file, cause },
            Problem::Mistake { line, cause } => SavingText::Mistake { file, line, cause },
            Problem::Newer => SavingText::Newer { file },
            Problem::Unreadable(cause) => SavingText::Unreadable { file, cause },
            Problem::Unlistable(cause) => {
                let file = self.path.display().to_string();
                SavingText::Unreadable { file, cause }
            }
            Problem::Unwritable(cause) => SavingText::Unwritable { cause },
            Problem::Locked => SavingText::Locked,
            Problem::PlayedElsewhere => SavingText::PlayedElsewhere,
            Problem::InUse => SavingText::InUse,
            Problem::PlayersOwn(key) => SavingText::PlayersOwn {
                file,
                key: key.into(),
            },
            Problem::BadName(why) => return why.say(language),
        };
        printable(&text.say(language))
    }
}

/// A failure to write, for a program that is about to leave: nobody can play on.
pub fn not_saved(error: &StoreError, language: Language) -> String {
    let (Problem::Unwritable(cause) | Problem::Unreadable(cause)) = error.problem else {
        return error.say(language);
    };
    let file = printable(&error.path.display().to_string());
    let cause = cause.say(language);
    SavingText::NotSaved { file, cause }.say(language)
}
