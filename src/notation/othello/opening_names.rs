//! The names of the best-known openings.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::free_text::read_moves;
use crate::game_core::othello::{Game, Position, Symmetry};

const TABLE: &str = include_str!("../../../assets/othello/opening-names.tsv");

/// No named position lies deeper in a game than this.
const MOST_PLIES: usize = 23;

/// What an opening is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningName {
    pub english: &'static str,
    pub japanese: &'static str,
}

/// An opening with its moves.
#[derive(Clone, Debug)]
pub struct NamedOpening {
    pub game: Game,
    pub name: OpeningName,
    /// How many other named openings it passes through.
    pub depth: usize,
}

/// Each opening, followed by those that grow out of it.
pub fn named_openings() -> &'static [NamedOpening] {
    static ALL: LazyLock<Vec<NamedOpening>> = LazyLock::new(|| {
        let opening = |(game, name): (Game, OpeningName)| {
            let named = game
                .plies()
                .iter()
                .filter(|ply| NAMES.contains_key(&ply.after));
            let depth = named.count() - 1;
            NamedOpening { game, name, depth }
        };
        rows().filter_map(parse_row).map(opening).collect()
    });
    &ALL
}

/// Every named position in all eight orientations, so that a look-up turns nothing.
static NAMES: LazyLock<HashMap<Position, OpeningName>> = LazyLock::new(|| {
    let orientations = |(game, name): (Game, OpeningName)| {
        Symmetry::all().map(move |symmetry| (symmetry.position(game.position()), name))
    };
    rows()
        .filter_map(parse_row)
        .flat_map(orientations)
        .collect()
});

/// The name of the latest named position in a game, whichever way round and in whatever order the
/// moves were played.
pub fn opening_name(game: &Game) -> Option<&'static OpeningName> {
    let opening = game.plies().iter().take(MOST_PLIES);
    opening.rev().find_map(|ply| name_of(ply.after))
}

/// The name of just this position.
pub fn name_of(position: Position) -> Option<&'static OpeningName> {
    NAMES.get(&position)
}

fn rows() -> impl Iterator<Item = &'static str> {
    TABLE.lines().filter(|line| !line.starts_with('#'))
}

fn parse_row(row: &'static str) -> Option<(Game, OpeningName)> {
    let (moves, names) = row.split_once('\t')?;
    let (english, japanese) = names.split_once('\t')?;
    let record = read_moves(Some(Position::START), moves).ok()?;
    Some((record.game, OpeningName { english, japanese }))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::testing::othello_game;

    fn english(transcript: &str) -> Option<&'static str> {
        opening_name(&othello_game(transcript)).map(|name| name.english)
    }

    #[test]
    fn every_row_names_a_position_of_its_own() {
        let mut seen = HashSet::new();
        for row in rows() {
            let (game, name) = parse_row(row).expect(row);
            assert!(seen.insert(game.position().canonical().0), "{row}");
            assert_eq!(opening_name(&game), Some(&name), "{row}");
        }
        assert!(seen.len() >= 85);
    }

    #[test]
    fn the_latest_name_holds_for_the_rest_of_the_game() {
        assert_eq!(english(""), None);
        assert_eq!(english("f5"), None);
        assert_eq!(english("f5d6c3d3"), Some("Perpendicular"));
        assert_eq!(english("f5d6c3d3c4f3c5e6f4e3f6c6c2b5a5b4"), Some("Tiger"));
    }

    #[test]
    fn turned_and_transposed_games_have_the_same_name() {
        for tiger in ["c4e3f6e6f5", "d3c5f6f5e6", "e6f4c3c4d3", "f5d6c4d3c3"] {
            assert_eq!(english(tiger), Some("Tiger"), "{tiger}");
        }
    }
}
