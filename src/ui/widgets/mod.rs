//! The parts that screens are drawn with.

pub mod big_text;
pub mod buttons;
pub mod carousel;
pub mod confetti;
pub mod face;
pub mod field;
pub mod footer;
pub mod form;
pub mod game_picture;
pub mod list;
pub mod numeron;
pub mod othello;
pub mod path_map;
pub mod plate;
pub mod speech;
pub mod stars;
#[cfg(test)]
mod tests;

/// The value `step` places from `current` in `options`, going round at the ends.
pub fn cycled<T: Copy + PartialEq>(
    options: impl IntoIterator<Item = T>,
    current: T,
    step: isize,
) -> T {
    let options: Vec<T> = options.into_iter().collect();
    let at = options
        .iter()
        .position(|&option| option == current)
        .unwrap_or(0);
    let next = (at as isize + step).checked_rem_euclid(options.len() as isize);
    next.map_or(current, |next| options[next as usize])
}
