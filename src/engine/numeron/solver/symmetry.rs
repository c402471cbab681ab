//! Leaves out calls that are only another call under new names for digits and places.

use std::collections::HashMap;
use std::rc::Rc;

use crate::engine::numeron::columns::{Columns, codes_where};
use crate::game_core::numeron::{Clue, Code, Digit, DigitSet, Halves, Length, Place};

/// Sets of digits, in each of which any digit can stand for any other.
type Classes = [DigitSet; 3];

const EVERY_DIGIT: DigitSet = DigitSet(0b11111_11111);
const LOW_DIGITS: DigitSet = DigitSet(0b11111);

/// A reordering of places with a renaming of digits, which together leave every clue so far
/// as it is.
#[derive(Clone)]
struct Mirror {
    /// The place that each place takes its digit from, counted from 0.
    places: Code,
    /// The new name of each digit that a clue has tied down.
    names: [Option<Digit>; 10],
}

impl Mirror {
    /// For each place of a call: the digit that moves there, and the digit that is there.
    fn moves<'a>(&'a self, call: &'a Code) -> impl Iterator<Item = (Digit, Digit)> + 'a {
        let moved = |from: &Digit| call.digits()[usize::from(from.get())];
        (self.places.digits().iter().map(moved)).zip(call.digits().iter().copied())
    }

    /// The mirror that also gives these digits these new names, unless it has others for them.
    fn renaming(&self, pairs: impl IntoIterator<Item = (Digit, Digit)>) -> Option<Mirror> {
        let mut names = self.names;
        for (old, new) in pairs {
            let old = usize::from(old.get());
            match names[old] {
                None if !names.contains(&Some(new)) => names[old] = Some(new),
                name if name == Some(new) => {}
                _ => return None,
            }
        }
        Some(Mirror { names, ..*self })
    }

    fn keeps_digits_in_their_halves(&self) -> bool {
        (Digit::all().zip(self.names)).all(|(old, new)| new.is_none_or(|n| n.half() == old.half()))
    }

    fn keeps_halves_in_their_places(&self, halves: Halves) -> bool {
        let moved = |from: &Digit| halves.iter().nth(usize::from(from.get()));
        (self.places.digits().iter().filter_map(moved)).eq(halves.iter())
    }

    fn keeps_place(&self, place: Place) -> bool {
        (self.places.digit_at(place)).is_some_and(|from| usize::from(from.get()) == place.index())
    }

    /// Whether a call's image is lower, once it uses the lowest digits of each class.
    fn lowers(&self, call: Code, classes: Classes) -> bool {
        let mut taken = 0;
        for (moved, there) in self.moves(&call) {
            let image = self.names[usize::from(moved.get())].unwrap_or(moved);
            let lowest = match classes.iter().find(|class| class.contains(image)) {
                Some(class) => (class.0 & !taken).trailing_zeros() as u8,
                None => image.get(),
            };
            if lowest != there.get() {
                return lowest < there.get();
            }
            taken |= 1 << lowest;
        }
        false
    }
}

/// The ways to rename digits and places that the clues so far cannot tell apart.
#[derive(Clone, Default)]
pub struct Symmetry {
    uncalled: DigitSet,
    /// After HIGH&LOW a digit can stand only for another of its half.
    within_halves: bool,
    mirrors: Vec<Mirror>,
}

impl Symmetry {
    /// What is left of the symmetry after some clues.
    pub fn of(length: Length, clues: &[Clue]) -> Symmetry {
        let orders = codes_where(length, |_| DigitSet((1 << length.get()) - 1));
        let mirror = |&places: &Code| Mirror {
            places,
            names: [None; 10],
        };
        let start = Symmetry {
            uncalled: EVERY_DIGIT,
            within_halves: false,
            // The first order moves nothing.
            mirrors: orders[1..].iter().map(mirror).collect(),
        };
        (clues.iter()).fold(start, |symmetry, &clue| symmetry.after_clue(clue))
    }

    pub fn after(&self, call: Code) -> Symmetry {
        let mirrors = (self.mirrors.iter())
            .filter_map(|mirror| mirror.renaming(mirror.moves(&call)))
            .filter(|mirror| !self.within_halves || mirror.keeps_digits_in_their_halves());
        Symmetry {
            uncalled: DigitSet(self.uncalled.0 & !call.digit_set().0),
            within_halves: self.within_halves,
            mirrors: mirrors.collect(),
        }
    }

    /// CHANGE is taken to leave no symmetry.
    pub fn after_clue(&self, clue: Clue) -> Symmetry {
        match clue {
            Clue::Call { call, .. } => self.after(call),
            Clue::HighLow(halves) => self.after_halves(halves),
            Clue::Slash(_) => self.keeping_distances(),
            Clue::Target { digit, place } => self.after_digit(digit, place),
            Clue::Reveal { place, digit } => self.after_digit(digit, Some(place)),
            Clue::Shuffle => self.clone(),
            Clue::Change { .. } => Symmetry::default(),
        }
    }

    fn after_halves(&self, halves: Halves) -> Symmetry {
        let mirrors = (self.mirrors.iter())
            .filter(|mirror| mirror.keeps_digits_in_their_halves())
            .filter(|mirror| mirror.keeps_halves_in_their_places(halves));
        Symmetry {
            uncalled: self.uncalled,
            within_halves: true,
            mirrors: mirrors.cloned().collect(),
        }
    }

    fn after_digit(&self, digit: Digit, place: Option<Place>) -> Symmetry {
        let mirrors = (self.mirrors.iter())
            .filter(|mirror| place.is_none_or(|place| mirror.keeps_place(place)))
            .filter_map(|mirror| mirror.renaming([(digit, digit)]));
        Symmetry {
            uncalled: DigitSet(self.uncalled.0 & !(1 << digit.get())),
            within_halves: self.within_halves,
            mirrors: mirrors.collect(),
        }
    }

    /// The part that leaves digits as they are, or counts them down from 9. Only that survives
    /// SLASH, and only that makes two calls alike while an item may still be used.
    pub fn keeping_distances(&self) -> Symmetry {
        let mut mirrors = Vec::new();
        for mirror in &self.mirrors {
            mirrors.extend(mirror.renaming(Digit::all().zip(Digit::all())));
            if !self.within_halves {
                mirrors.extend(mirror.renaming(Digit::all().zip(Digit::all().rev())));
            }
        }
        Symmetry {
            uncalled: DigitSet::default(),
            within_halves: self.within_halves,
            mirrors,
        }
    }
}

/// Makes the lists of calls that are worth trying, and keeps those that come up again.
pub struct CallLists {
    length: Length,
    by_classes: HashMap<Classes, Rc<Columns>>,
}

impl CallLists {
    /// With fewer secrets, trying a call is quicker than looking at its mirror images.
    const MIRRORS_PAY_FROM: usize = 40;

    pub fn new(length: Length) -> CallLists {
        CallLists {
            length,
            by_classes: HashMap::new(),
        }
    }

    /// Ascending calls, among which is the lowest of each family that splits the secrets alike.
    pub fn distinct(&mut self, secrets: &[Code], symmetry: &Symmetry) -> Rc<Columns> {
        let present = (secrets.iter()).fold(0, |digits, secret| digits | secret.digit_set().0);
        let absent = EVERY_DIGIT.0 & !present;
        let uncalled = symmetry.uncalled.0 & present;
        let low = match symmetry.within_halves {
            true => uncalled & LOW_DIGITS.0,
            false => 0,
        };
        // A class of one digit saves nothing, and would only make the list harder to reuse.
        let classes = [absent, low, uncalled & !low]
            .map(|class| DigitSet(if class.count_ones() > 1 { class } else { 0 }));
        let length = self.length;
        let calls = (self.by_classes.entry(classes))
            .or_insert_with(|| Rc::new(Columns::new(length, ascending_in(classes, length))));
        if symmetry.mirrors.is_empty() || secrets.len() < Self::MIRRORS_PAY_FROM {
            return Rc::clone(calls);
        }
        let is_lowest =
            |&call: &Code| !(symmetry.mirrors.iter()).any(|mirror| mirror.lowers(call, classes));
        let lowest = calls.codes().iter().copied().filter(is_lowest).collect();
        Rc::new(Columns::new(length, lowest))
    }
}

/// The calls that bring in the digits of each class from the lowest up.
fn ascending_in(classes: Classes, length: Length) -> Vec<Code> {
    codes_where(length, |used| {
        // Clearing the lowest bit of a class's unused digits leaves those that must wait.
        let unused = classes.map(|class| class.0 & !used.0);
        let [a, b, c] = unused.map(|digits| digits & digits.wrapping_sub(1));
        DigitSet(!(a | b | c))
    })
}
