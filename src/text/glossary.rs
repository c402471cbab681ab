//! One word for each thing in Japanese. A young reader's wording, and every lesson, speaks as an
//! older child would to a younger one. The other wording is polite.
//!
//! | English | For a young reader | Otherwise |
//! |---|---|---|
//! | you; the other side | きみ; あいて | あなた; 相手 |
//! | a disc, and how it is counted | 石, こ | 石, 枚 |
//! | play; flip | おく; かえす | 打つ; 返す |
//! | corner; edge; long diagonal | かど; へん; ながい ななめ | 角; 辺; 対角線 |
//! | X-square; C-square | Xの マス; Cの マス | X打ち; C打ち |
//! | stable disc; wall; quiet move | かえされない 石; かべ; なかわり | 確定石; 壁; 中割り |
//! | a lit square; a bridge to a corner | ひかっている マス; ふみだい | 光っているマス; 足がかり |
//! | a group of empty squares | かたまり | 空き |
//! | a place in a number | 1けた目, from the left | 1桁目 |
//! | undo; redo; try again | もどす; すすめる; もういちど | 待った; やり直し; もう一度 |
//! | reading to the end | さいごまで よむ; よみきり only in the lesson that explains it | 読み切り |

use std::fs;

use walkdir::WalkDir;

/// Words for which the table has another.
const AVOIDED: [&str; 9] = [
    "けため",
    "あなた",
    "}まい",
    "1まい",
    "2まい",
    "へり",
    "「まった",
    "\"まった",
    "やりなおす",
];

#[test]
fn a_young_reader_meets_only_the_words_of_the_glossary() {
    let folders = [
        "/src/text",
        "/assets/othello/lessons",
        "/assets/othello/puzzle-words.toml",
    ];
    let files = folders
        .iter()
        .flat_map(|it| WalkDir::new(env!("CARGO_MANIFEST_DIR").to_owned() + it));
    let mut checked = 0;
    for file in files.flatten().filter(|it| it.file_name() != "glossary.rs") {
        for line in fs::read_to_string(file.path()).unwrap_or_default().lines() {
            let wordings: Vec<&str> = line.split("\", ").collect();
            let kana = match wordings[..] {
                [_, _, kana] => kana,
                _ if line.contains(".ja = ") => line,
                _ => continue,
            };
            assert!(!AVOIDED.iter().any(|word| kana.contains(word)), "{line}");
            checked += 1;
        }
    }
    assert!(checked > 1000);
}
