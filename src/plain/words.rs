//! Reads what people type: commands, items and squares, in either language and any case.

use crate::game_core::numeron::{Item, ItemSet};
use crate::game_core::othello::Square;
use crate::support::keyboard_layout::latin_letter;

/// A word that stands alone on its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Quit,
    Hint,
    Undo,
    Redo,
    Resign,
    History,
    Board,
    Words,
    Grid,
    Items,
    /// Declines what is offered.
    Skip,
    /// Leaves a choice to chance.
    Draw,
}

/// Spellings are in lower case and katakana, with nothing between their words.
const COMMANDS: [(Command, &str); 13] = [
    (Command::Help, "help h rules ヘルプ ルール"),
    (Command::Quit, "quit q exit bye 終了 シュウリョウ"),
    (Command::Hint, "hint t ヒント"),
    (Command::Undo, "undo u 待ッタ マッタ 取リ消シ"),
    (Command::Redo, "redo ヤリ直シ ヤリナオシ"),
    (Command::Resign, "resign giveup 降参 投了 コウサン"),
    (Command::History, "history moves calls 履歴 棋譜 リレキ"),
    (Command::Board, "board show status 盤 盤面"),
    (Command::Words, "words コトバ 言葉"),
    (Command::Grid, "grid マス目"),
    (Command::Items, "items item アイテム"),
    (
        Command::Skip,
        "skip pass pa end endturn no none nothing cancel パス ナシ ヤメル キャンセル",
    ),
    (Command::Draw, "draw drawone random auto r オマカセ"),
];

const ITEMS: [(Item, &str); 6] = [
    (
        Item::HighLow,
        "highlow highandlow highorlow highnlow hilow hilo hiandlow hiandlo hl \
         ハイアンドロー ハイアンドロウ ハイロー ハイロウ",
    ),
    (Item::Slash, "slash スラッシュ"),
    (Item::Target, "target ターゲット"),
    (Item::Double, "double ダブル"),
    (Item::Shuffle, "shuffle シャッフル"),
    (Item::Change, "change チェンジ"),
];

fn is_separator(letter: char) -> bool {
    !letter.is_alphanumeric()
}

/// Lower case for Latin letters, and katakana for hiragana.
fn folded(letter: char) -> char {
    const TO_KATAKANA: u32 = 'ァ' as u32 - 'ぁ' as u32;
    match letter {
        'ぁ'..='ゖ' => char::from_u32(u32::from(letter) + TO_KATAKANA).unwrap_or(letter),
        _ => letter.to_ascii_lowercase(),
    }
}

/// What follows one of `spellings` at the start of a text, whatever its case and punctuation.
pub fn after<'t>(spellings: &str, text: &'t str) -> Option<&'t str> {
    spellings.split(' ').find_map(|spelling| {
        let mut rest = text;
        for wanted in spelling.chars() {
            rest = rest
                .trim_start_matches(is_separator)
                .strip_prefix(|letter| folded(letter) == wanted)?;
        }
        let ends_there = !rest.starts_with(|letter: char| letter.is_ascii_alphabetic());
        ends_there.then(|| rest.trim_start_matches(is_separator))
    })
}

/// The whole line is one of `spellings`.
pub fn is(spellings: &str, line: &str) -> bool {
    spellings
        .split(' ')
        .any(|spelling| after(spelling, line) == Some(""))
}

pub fn command(line: &str) -> Option<Command> {
    let keys = in_latin_letters(line);
    let spelled =
        (COMMANDS.iter()).find(|(_, spellings)| is(spellings, line) || is(spellings, &keys));
    spelled
        .map(|&(command, _)| command)
        .or((line == "?").then_some(Command::Help))
}

/// The item that a line starts with, and the rest of the line.
pub fn item(line: &str) -> Option<(Item, &str)> {
    let line = after("use pick and ト", line).unwrap_or(line);
    ITEMS
        .iter()
        .find_map(|&(item, spellings)| Some((item, after(spellings, line)?)))
}

/// A line of nothing but items.
pub fn items(mut line: &str) -> Option<ItemSet> {
    let mut items = ItemSet::EMPTY;
    while !line.is_empty() {
        let (item, rest) = item(line)?;
        (items, line) = (items.with(item), rest);
    }
    Some(items)
}

/// What the same keys type with no input method, on a Latin layout.
fn in_latin_letters(line: &str) -> String {
    line.chars()
        .map(|it| latin_letter(it).unwrap_or(it))
        .collect()
}

/// The line without its blanks, so that `0 1 2` is a call too.
pub fn unspaced(line: &str) -> String {
    line.split_whitespace().collect()
}

/// Reads `f5`, or the column's number and then the row: `6,5`, `6 5`, `65`.
pub fn square(line: &str) -> Option<Square> {
    let text = in_latin_letters(&unspaced(line)).replace([',', '、', '(', ')'], "");
    match *text.as_bytes() {
        [column @ b'1'..=b'8', row] => Square::new(column - b'1', row.wrapping_sub(b'1')),
        _ => text.parse().ok(),
    }
}
