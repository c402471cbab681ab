//! Keys typed with an input method on, or on a layout that has no Latin letters.

/// The letter on the key that typed this, where that can be known.
pub fn latin_letter(typed: char) -> Option<char> {
    const TYPED: &str = "あいうえお・йцукенгшщзфывапролдячсмитьі;ςερτυθιοπασδφγηξκλζχψωβνμ";
    const LATIN: &str = "aiueo/qwertyuiopasdfghjklzxcvbnmsqwertyuiopasdfghjklzxcvbnm";
    let typed = typed
        .to_lowercase()
        .next()
        .filter(|letter| !letter.is_ascii())?;
    let mut pairs = TYPED.chars().zip(LATIN.chars());
    pairs.find(|pair| pair.0 == typed).map(|pair| pair.1)
}
