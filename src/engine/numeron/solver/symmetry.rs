//! Leaves out calls that are only another call under new names for digits and places.

use std::collections::HashMap;
use std::rc::Rc;

use crate::engine::numeron::columns::{Columns, codes_where};
use crate::game_core::numeron::{Clue, Code, Digit, DigitSet, Length};

/// Two sets of digits, in each of which any digit can stand for any other.
type Classes = [DigitSet; 2];

/// A reordering of places with a renaming of digits, which together leave every call so far
/// as it is.
#[derive(Clone)]
struct Mirror {
    /// The place that each place takes its digit from, counted from 0.
    places: Code,
    /// The new name of each digit that has been called.
    names: [Option<Digit>; 10],
}

impl Mirror {
    /// For each place of a call: the digit that moves there, and the digit that is there.
    fn moves<'a>(&'a self, call: &'a Code) -> impl Iterator<Item = (Digit, Digit)> + 'a {
        let moved = |from: &Digit| call.digits()[usize::from(from.get())];
        (self.places.digits().iter().map(moved)).zip(call.digits().iter().copied())
    }

    /// The mirror with the names that it needs to leave this call as it is too, if any do.
    fn keeping(&self, call: Code) -> Option<Mirror> {
        let mut names = self.names;
        for (moved, there) in self.moves(&call) {
            let moved = usize::from(moved.get());
            match names[moved] {
                None if !names.contains(&Some(there)) => names[moved] = Some(there),
                name if name == Some(there) => {}
                _ => return None,
            }
        }
        Some(Mirror { names, ..*self })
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

/// The ways to rename digits and places that the calls so far cannot tell apart.
#[derive(Clone, Default)]
pub struct Symmetry {
    uncalled: DigitSet,
    mirrors: Vec<Mirror>,
}

impl Symmetry {
    /// What is left of the symmetry after some clues. Items other than SHUFFLE are taken to
    /// leave none.
    pub fn of(length: Length, clues: &[Clue]) -> Symmetry {
        let orders = codes_where(length, |_| DigitSet((1 << length.get()) - 1));
        let mirror = |&places: &Code| Mirror {
            places,
            names: [None; 10],
        };
        let start = Symmetry {
            uncalled: Digit::all().collect(),
            // The first order moves nothing.
            mirrors: orders[1..].iter().map(mirror).collect(),
        };
        clues.iter().fold(start, |symmetry, clue| match clue {
            Clue::Call { call, .. } => symmetry.after(*call),
            Clue::Shuffle => symmetry,
            _ => Symmetry::default(),
        })
    }

    pub fn after(&self, call: Code) -> Symmetry {
        Symmetry {
            uncalled: DigitSet(self.uncalled.0 & !call.digit_set().0),
            mirrors: (self.mirrors.iter())
                .filter_map(|mirror| mirror.keeping(call))
                .collect(),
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
        let absent = DigitSet::from_iter(Digit::all()).0 & !present;
        // A class of one digit saves nothing, and would only make the list harder to reuse.
        let classes = [absent, symmetry.uncalled.0 & present]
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
        let [a, b] = classes.map(|class| class.0 & !used.0);
        DigitSet(!(a & a.wrapping_sub(1) | b & b.wrapping_sub(1)))
    })
}
