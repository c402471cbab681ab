//! Lines that say what they hold: `Black: Ann`, `Notes: c4 was better`, `White to move`.

use super::words::is_one_of;
use crate::game_core::othello::Color;
use crate::notation::othello::Details;
use crate::notation::othello::board_string::split_side;

/// Words that show what follows them to be about a game, and no part of it.
const ASIDES: &str = "note notes comment comments remark remarks id url link source legal hint best \
                      better not or instead alternative variation pv annotator \
                      メモ 備考 コメント 感想 ヒント 最善 変化 打てるマス";

/// A detail of a game that a label can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Player(Color),
    Event,
    Date,
}

impl Field {
    /// The field that a label or a key names, as in `Black player` or `black_name`.
    pub fn named(label: &str) -> Option<Field> {
        let mut words = label.split([' ', '_', '-']).filter(|it| !it.is_empty());
        let first = words.next()?;
        let fields = [
            (
                Field::Player(Color::Black),
                "black blackname blackplayer 黒 黒番 先手",
            ),
            (
                Field::Player(Color::White),
                "white whitename whiteplayer 白 白番 後手",
            ),
            (Field::Event, "event tournament 大会 大会名"),
            (Field::Date, "date year 日付 日時 対局日"),
        ];
        let (field, _) = fields
            .into_iter()
            .find(|(_, names)| is_one_of(names, first))?;
        words
            .all(|it| is_one_of("name player", it))
            .then_some(field)
    }

    pub fn of(self, details: &mut Details) -> &mut Option<String> {
        match self {
            Field::Player(Color::Black) => &mut details.black,
            Field::Player(Color::White) => &mut details.white,
            Field::Event => &mut details.event,
            Field::Date => &mut details.date,
        }
    }
}

pub fn is_aside(word: &str) -> bool {
    is_one_of(ASIDES, word)
}

/// The label of a line such as `Round: 2` or `Black = Ann`, and its value.
pub fn split(line: &str) -> Option<(&str, &str)> {
    let (label, value) = line.split_once([':', '='])?;
    let is_words = label
        .chars()
        .all(|it| it.is_alphabetic() || matches!(it, ' ' | '_' | '-'));
    (is_words && label.len() <= 40).then(|| (label.trim(), value.trim()))
}

/// A line up to its second label, as in `Black: Ann, White: Bo`, and the rest.
pub fn split_second(line: &str) -> (&str, &str) {
    let colon = line.match_indices(':').nth(1).map(|(at, _)| at);
    let start = colon.map_or(line.len(), |at| {
        line[..at].trim_end_matches(char::is_alphabetic).len()
    });
    (
        line[..start].trim_end_matches([' ', '\t', ',', ';', '/', '、']),
        &line[start..],
    )
}

/// A line up to the label of an aside, as in `White to move. Legal moves: f4`, and the rest.
pub fn split_aside(line: &str) -> (&str, &str) {
    let mut from = 0;
    for (colon, _) in line.match_indices(':').take(8) {
        let is_in_label = |it: char| it.is_alphabetic() || matches!(it, ' ' | '_');
        let start = from + line[from..colon].trim_end_matches(is_in_label).len();
        let label = line[start..colon].trim();
        let names_opening = label.ends_with(" variation") && label.starts_with(char::is_uppercase);
        if label.split([' ', '_']).any(is_aside)
            && (!names_opening || label.starts_with("Principal"))
        {
            return (&line[..start], &line[colon + 1..]);
        }
        from = colon + 1;
    }
    (line, "")
}

/// The side of a line that says nothing else, such as `O` or `White to move`.
pub fn side_alone(line: &str) -> Option<Color> {
    let (side, rest) = split_side(line)?;
    let rest = rest.trim().to_lowercase();
    let is_to_move = rest.starts_with("to ") && !rest[1..].contains(" to move");
    let is_bare = rest.is_empty() || rest.starts_with(';') || is_to_move;
    is_bare.then_some(side)
}

/// The side that a sentence says is to move, unless it says so of both.
pub fn side_to_move(text: &str) -> Option<Color> {
    let text = text.get(..200).unwrap_or(text).to_lowercase();
    // `Black forces White to play` and `after White's turn` say something else.
    let subject = |text: &str| {
        let text = text.trim_end_matches([' ', '\'', '’']);
        let word = text
            .rsplit([' ', '(', '[', '|', ',', '.', '。', '、', 'は'])
            .next()?;
        let earlier = text[..text.len() - word.len()].trim_end();
        let last = earlier
            .rsplit(|it: char| !it.is_ascii_alphabetic() && it != '\'')
            .next()?;
        let opens_clause = last.is_empty() || is_one_of("is it's now with and but so", last);
        Some(split_side(word.trim_end_matches("'s"))?.0).filter(|_| opens_clause)
    };
    let goes_on = |rest: &str| rest.starts_with(" is ") || rest.starts_with(['が', 'な']);
    let mut named = [" to move", " to play", " turn", "の番", "の手番", "番です"]
        .into_iter()
        .flat_map(|phrase| text.match_indices(phrase))
        .filter(|&(at, phrase)| !goes_on(&text[at + phrase.len()..]))
        .filter_map(|(at, _)| subject(&text[..at]));
    let before = named.next();
    if named.any(|other| Some(other) != before) {
        return None;
    }
    let labelled = split(&text).filter(|(label, _)| {
        [
            "turn",
            "side",
            "side to move",
            "to move",
            "to play",
            "next",
            "手番",
        ]
        .contains(label)
    });
    before.or_else(|| Some(split_side(labelled?.1)?.0))
}
