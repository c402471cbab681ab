use std::fmt::Write;

use crossterm::event::KeyCode;

use crate::text::{Language, Say};
use crate::ui::framework::keymap::Command;

#[test]
fn no_command_takes_a_key_that_types_a_square_or_a_call() {
    for command in Command::ALL {
        assert!(
            !command
                .keys()
                .iter()
                .any(|key| matches!(key, KeyCode::Char('a'..='h' | '0'..='9'))),
            "{command:?}"
        );
    }
}

/// `INSTA_UPDATE=always` rewrites the table, as it does the snapshots.
#[test]
fn the_manual_lists_the_keymap() {
    const HEADER: &str = "| Key | What it does | 日本語 |\n|---|---|---|\n";
    let mut table = HEADER.to_string();
    for listing in Command::ALL.iter().filter_map(|command| command.listing()) {
        let [english, japanese] =
            [Language::English, Language::Japanese].map(|language| listing.meaning.say(language));
        writeln!(table, "| `{}` | {english} | {japanese} |", listing.key).unwrap();
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
    let manual = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let wanted = format!("{}{table}", manual.split(HEADER).next().unwrap());
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        std::fs::write(path, &wanted).unwrap();
    } else {
        assert_eq!(manual, wanted, "run the tests with INSTA_UPDATE=always");
    }
}
