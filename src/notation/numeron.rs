//! Numer0n clues as text: `012=1-2`, `highlow=HLH`, `slash=6`, `target:7=2`, `reveal:2=5`,
//! `shuffle` and `change:3=L`. Blanks may stand for `=` and `:`. A call's answer may also be
//! `1 2`, `1H2B`, `1A2B` or `1 EAT 2 BITE`.

use crate::game_core::numeron::{Answer, Clue, Code, CodeError, Digit, Half, Length, Place};
use crate::support::clean::narrow;

/// Why some text is not a clue. Each variant carries what is needed to show the right form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClueError {
    #[error(
        "a clue is one of {call}=1-0, highlow={halves}, slash=6, target:7=1, target:7=none, \
         reveal:1=5, shuffle and change:1=L",
        call = example_call(*.0),
        halves = example_halves(*.0)
    )]
    Unknown(Length),
    #[error("the call is malformed: {1}; write it as in {call}=1-0", call = example_call(*.0))]
    Call(Length, CodeError),
    #[error(
        "write the answer as EAT-BITE, together at most {0}, as in {call}=1-0",
        call = example_call(*.0)
    )]
    Answer(Length),
    #[error("write H or L for each place, as in highlow={halves}", halves = example_halves(*.0))]
    HighLow(Length),
    #[error("write the largest digit minus the smallest, 0 to 9, as in slash=6")]
    Slash,
    #[error("write the digit and its place, 1 to {0}, as in target:7=1 or target:7=none")]
    Target(Length),
    #[error("write the place, 1 to {0}, and its digit, as in reveal:1=5")]
    Reveal(Length),
    #[error("write shuffle with nothing after it")]
    Shuffle,
    #[error("write the place, 1 to {0}, and H or L, as in change:1=L")]
    Change(Length),
}

fn example_call(length: Length) -> &'static str {
    &"0123456789"[..length.digits()]
}

fn example_halves(length: Length) -> &'static str {
    &"HLHLHLHLHL"[..length.digits()]
}

/// Reads one clue, in any case and width. The clue fits the length, but may be untrue.
pub fn parse_clue(text: &str, length: Length) -> Result<Clue, ClueError> {
    // A Japanese keyboard types a long vowel mark or a minus sign for the hyphen.
    let text = narrow(text)
        .to_lowercase()
        .replace(['ー', '−', '‐', '–'], "-");
    if text
        .trim_start()
        .starts_with(|letter: char| letter.is_ascii_digit())
    {
        return call(text.trim(), length);
    }
    let mut words = text
        .split(|it: char| it.is_whitespace() || matches!(it, '=' | ':'))
        .filter(|it| !it.is_empty());
    let name = words.next().unwrap_or_default();
    let words: Vec<&str> = words.collect();
    let with_two = |read: fn(&str, &str) -> Option<Clue>| match words[..] {
        [subject, value] => read(subject, value),
        _ => None,
    };
    let (clue, error) = match name {
        "highlow" | "high&low" => (
            words.concat().parse().ok().map(Clue::HighLow),
            ClueError::HighLow(length),
        ),
        "slash" => (
            small_number(&words.join(" ")).map(Clue::Slash),
            ClueError::Slash,
        ),
        "target" => (with_two(target), ClueError::Target(length)),
        "reveal" => (with_two(reveal), ClueError::Reveal(length)),
        "change" => (with_two(change), ClueError::Change(length)),
        "shuffle" => (
            words.is_empty().then_some(Clue::Shuffle),
            ClueError::Shuffle,
        ),
        _ => return Err(ClueError::Unknown(length)),
    };
    clue.filter(|clue| clue.fits(length)).ok_or(error)
}

/// The clue as [`parse_clue`] reads it.
pub fn write_clue(clue: Clue) -> String {
    match clue {
        Clue::Call { call, answer } => format!("{call}={}-{}", answer.eat, answer.bite),
        Clue::HighLow(halves) => format!("highlow={halves}"),
        Clue::Slash(span) => format!("slash={span}"),
        Clue::Target { digit, place } => match place {
            Some(place) => format!("target:{digit}={place}"),
            None => format!("target:{digit}=none"),
        },
        Clue::Reveal { place, digit } => format!("reveal:{place}={digit}"),
        Clue::Shuffle => "shuffle".to_owned(),
        Clue::Change { place, half } => format!("change:{place}={}", half.letter()),
    }
}

/// Digits only: `str::parse` alone would take a sign too.
fn small_number(text: &str) -> Option<u8> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

fn digit(text: &str) -> Option<Digit> {
    Digit::new(small_number(text)?)
}

fn place(text: &str) -> Option<Place> {
    Place::new(small_number(text)?)
}

/// A call and its answer, with anything but a letter or a digit between them.
fn call(text: &str, length: Length) -> Result<Clue, ClueError> {
    let end = text.find(|letter: char| !letter.is_alphanumeric());
    let (call, rest) = text.split_at(end.unwrap_or(text.len()));
    // On a keypad the answer follows at once: `47111`.
    let is_run_together = rest.is_empty() && call.len() == length.digits() + 2 && call.is_ascii();
    let (call, answer) = if is_run_together {
        let (call, counts) = call.split_at(length.digits());
        (call, answer(&format!("{} {}", &counts[..1], &counts[1..])))
    } else {
        (call, answer(rest))
    };
    let call = Code::parse(call, length).map_err(|cause| ClueError::Call(length, cause))?;
    let clue = answer.map(|answer| Clue::Call { call, answer });
    clue.filter(|clue| clue.fits(length))
        .ok_or(ClueError::Answer(length))
}

/// Two counts with EAT first, or counts with their names in any order. A count that is left out
/// beside a named one is 0.
fn answer(text: &str) -> Option<Answer> {
    let pieces = |is_part: fn(char) -> bool| {
        let pieces = text.split(move |letter| !is_part(letter));
        pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>()
    };
    let names = pieces(char::is_alphabetic);
    let counts = pieces(|letter| letter.is_ascii_digit() || matches!(letter, '+' | '.'));
    let counts: Vec<u8> = counts
        .into_iter()
        .map(small_number)
        .collect::<Option<_>>()?;
    // In bulls and cows, B is the right place. Everywhere else it is the wrong one.
    let has_cows = names.iter().any(|name| name.starts_with('c'));
    let is_eat = |name: &str| match name.trim_end_matches('s') {
        // In number baseball, `s` is a strike.
        "" | "strike" => Some(true),
        "e" | "eat" | "h" | "hit" | "a" | "bull" | "イ" | "ヒット" => Some(true),
        "b" => Some(has_cows),
        "bite" | "blow" | "ball" | "c" | "cow" | "バイト" | "ブロ" => Some(false),
        _ => None,
    };
    // The long vowel in イート has become a hyphen, which splits the word.
    let names = names.into_iter().filter(|&name| name != "ト");
    let names: Vec<bool> = names.map(is_eat).collect::<Option<_>>()?;
    let (eat, bite) = match (&counts[..], &names[..]) {
        (&[eat, bite], [] | [true, false]) | (&[bite, eat], [false, true]) => (eat, bite),
        (&[eat], [true]) => (eat, 0),
        (&[bite], [false]) => (0, bite),
        _ => return None,
    };
    Some(Answer { eat, bite })
}

/// Joins the words of a command line into clues, so that `471 1 1` needs no quotes. A word that
/// begins no clue stays alone.
pub fn group_clues(mut words: &[String], length: Length) -> Vec<String> {
    /// As in `471 : 1 EAT , 1 BITE`.
    const MOST_WORDS: usize = 7;
    let mut clues = Vec::new();
    while !words.is_empty() {
        let is_clue = |&count: &usize| parse_clue(&words[..count].join(" "), length).is_ok();
        let count = (1..=words.len().min(MOST_WORDS))
            .rfind(is_clue)
            .unwrap_or(1);
        clues.push(words[..count].join(" "));
        words = &words[count..];
    }
    clues
}

fn target(subject: &str, value: &str) -> Option<Clue> {
    Some(Clue::Target {
        digit: digit(subject)?,
        place: match value {
            "none" => None,
            _ => Some(place(value)?),
        },
    })
}

fn reveal(subject: &str, value: &str) -> Option<Clue> {
    Some(Clue::Reveal {
        place: place(subject)?,
        digit: digit(value)?,
    })
}

fn change(subject: &str, value: &str) -> Option<Clue> {
    Some(Clue::Change {
        place: place(subject)?,
        half: match value {
            "l" | "low" => Half::Low,
            "h" | "high" => Half::High,
            _ => return None,
        },
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded_cases;

    const THREE: Length = Length::DEFAULT;

    #[test]
    fn every_form_is_written_as_it_is_read() {
        let forms =
            "012=1-2 highlow=HLH slash=6 target:7=2 target:7=none reveal:2=5 shuffle change:3=L";
        for text in forms.split(' ') {
            assert_eq!(write_clue(parse_clue(text, THREE).unwrap()), text);
        }
    }

    #[test]
    fn case_width_and_blanks_do_not_matter() {
        for (typed, plain) in [
            ("５２９＝１ー２", "529=1-2"),
            ("HighLow=hlh", "highlow=HLH"),
            ("ＴＡＲＧＥＴ：７＝ＮＯＮＥ", "target:7=none"),
            (" Change:1 = h ", "change:1=H"),
            ("HIGH&LOW: H L H", "highlow=HLH"),
            ("slash 6", "slash=6"),
            ("target 7 none", "target:7=none"),
        ] {
            assert_eq!(write_clue(parse_clue(typed, THREE).unwrap()), plain);
        }
    }

    #[test]
    fn an_answer_is_read_as_any_game_of_the_kind_writes_it() {
        for text in [
            "471 1H2B",
            "471 1A2B",
            "471 1e2b",
            "471 1S2B",
            "471 1B2C",
            "471 1 2",
            "471 1-2",
            "471 1,2",
            "47112",
            "471: 1 EAT 2 BITE",
            "471 -> 2 bites, 1 eat",
            "471 EAT 1 BITE 2",
            "471 (1 hit, 2 blows)",
            "４７１＝１ー２",
            "４７１　１イート２バイト",
            "471→1ヒット2ブロー",
        ] {
            assert_eq!(write_clue(parse_clue(text, THREE).expect(text)), "471=1-2");
        }
        assert_eq!(
            write_clue(parse_clue("471 2 BITE", THREE).unwrap()),
            "471=0-2"
        );
        for text in [
            "471 1",
            "471 1 1 1",
            "471 1H1H",
            "471 1X1B",
            "471 1.5 1",
            "471 1H 1",
        ] {
            assert_eq!(
                parse_clue(text, THREE),
                Err(ClueError::Answer(THREE)),
                "{text}"
            );
        }
    }

    #[test]
    fn the_words_of_a_command_line_are_grouped_into_clues() {
        let words = "471 1 EAT 1 BITE 012 0 1 slash=6 oops 345 1H 678=0-1".split(' ');
        assert_eq!(
            group_clues(&words.map(String::from).collect::<Vec<_>>(), THREE),
            [
                "471 1 EAT 1 BITE",
                "012 0 1",
                "slash=6",
                "oops",
                "345 1H",
                "678=0-1"
            ]
        );
    }

    #[test]
    fn a_malformed_clue_is_told_its_own_form() {
        for (texts, form) in [
            ("011=1-0 01=1-0 01x=1-0 012 012=2-2 012=+1-0", "012=1-0"),
            ("highlow highlow=HL highlow:1=HLH", "highlow=HLH"),
            ("slash=10 slash=x", "slash=6"),
            ("target:7=4 target:7=0 target=2", "target:7=none"),
            ("reveal:4=5 reveal:1=10", "reveal:1=5"),
            ("change:4=L change:1=X", "change:1=L"),
            ("shuffle=1 shuffle:1", "shuffle with nothing"),
            ("double =", "one of 012=1-0"),
        ] {
            for text in texts.split(' ') {
                let message = parse_clue(text, THREE).unwrap_err().to_string();
                assert!(message.contains(form), "{text}: {message}");
            }
        }
    }

    proptest! {
        #![proptest_config(seeded_cases(500))]

        #[test]
        fn whatever_is_accepted_fits(
            text in "(012|target:|reveal:|change:|slash)[0-9]?=[0-9Lé]-?[0-9]?"
        ) {
            if let Ok(clue) = parse_clue(&text, THREE) {
                prop_assert!(clue.fits(THREE));
                prop_assert_eq!(parse_clue(&write_clue(clue), THREE), Ok(clue));
            }
        }
    }
}
