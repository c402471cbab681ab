//! The one random generator of the games.

use rand::SeedableRng;

/// A generator whose stream is fixed by its definition. How `rand` shuffles with it is not, so
/// `tests/seeds.rs` pins the secrets that some seeds give.
pub type Chance = rand::rngs::Xoshiro256PlusPlus;

/// The generator for a seed.
pub fn seeded(seed: u64) -> Chance {
    Chance::seed_from_u64(seed)
}

/// One of many independent generators of a seed: one for each turn of a game, say.
pub fn seeded_stream(seed: u64, stream: u64) -> Chance {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    seeded(
        seed ^ stream
            .wrapping_add(1)
            .wrapping_mul(GOLDEN_RATIO)
            .rotate_left(29),
    )
}
