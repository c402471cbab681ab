//! Makes text from a keyboard, a file or a peer safe and easy to read.

use unicode_normalization::UnicodeNormalization;

/// Turns what a Japanese keyboard types (`５２９`, `ｆ５`) into plain digits and letters.
pub fn narrow(text: &str) -> String {
    text.nfkc().collect()
}

/// Text that cannot command a terminal or reorder its line: such characters become blanks.
pub fn printable(text: &str) -> String {
    let steers = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_width_characters_become_plain() {
        assert_eq!(narrow("５２９　Ｆ５"), "529 F5");
    }

    #[test]
    fn escape_codes_are_disarmed() {
        assert_eq!(printable("a\x1b[2Jb\u{9b}c\u{202e}d\n"), "a [2Jb c d ");
    }
}
