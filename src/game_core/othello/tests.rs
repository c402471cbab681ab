//! The bitboard rules, held against a plain array.

use proptest::prelude::*;

use super::*;
use crate::testing::{othello_game, seeded_cases};

type Grid = [[Option<Color>; 8]; 8];

fn grid(position: Position) -> Grid {
    let mut grid = Grid::default();
    for square in Square::all() {
        grid[square.index() / 8][square.index() % 8] = position.disc_at(square);
    }
    grid
}

/// The grid after a move, walking each line cell by cell; `None` if the move is illegal.
fn plainly_placed(before: Grid, row: i32, column: i32, color: Color) -> Option<Grid> {
    let cell = |row: i32, column: i32| *before.get(row as usize)?.get(column as usize)?;
    let mut after = before;
    for (down, right) in [
        (0, 1),
        (0, -1),
        (1, 0),
        (-1, 0),
        (1, 1),
        (1, -1),
        (-1, 1),
        (-1, -1),
    ] {
        let mut steps = 1;
        while cell(row + down * steps, column + right * steps) == Some(!color) {
            steps += 1;
        }
        if steps > 1 && cell(row + down * steps, column + right * steps) == Some(color) {
            (0..steps).for_each(|step| {
                after[(row + down * step) as usize][(column + right * step) as usize] = Some(color)
            });
        }
    }
    (cell(row, column).is_none() && after != before).then_some(after)
}

fn any_position() -> impl Strategy<Value = Position> {
    any::<(u64, u64, u64, bool)>().prop_map(|(sparse, other, white, black_moves)| {
        let turn = if black_moves {
            Color::Black
        } else {
            Color::White
        };
        Position::new(SquareSet(sparse & other), SquareSet(white | other), turn)
    })
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn every_move_agrees_with_a_plain_array(position in any_position()) {
        for square in Square::all() {
            let expected = plainly_placed(grid(position), square.row().into(), square.column().into(), position.turn());
            prop_assert_eq!(position.place(square).ok().map(grid), expected);
            prop_assert_eq!(position.legal_moves().contains(square), expected.is_some());
        }
    }

    #[test]
    fn symmetries_keep_the_rules_and_can_be_undone(position in any_position()) {
        for symmetry in Symmetry::all() {
            let turned = symmetry.position(position);
            prop_assert_eq!(turned.legal_moves(), symmetry.set(position.legal_moves()));
            prop_assert_eq!(symmetry.inverse().position(turned), position);
            prop_assert_eq!(turned.canonical().0, position.canonical().0);
        }
    }

    #[test]
    fn a_position_survives_as_text(position in any_position()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }
}

#[test]
fn perft_matches_the_published_counts() {
    let counts: Vec<u64> = (1..=9).map(|depth| Position::START.perft(depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]);
}

#[test]
fn a_quarter_turn_is_clockwise() {
    assert_eq!(
        Symmetry::TURNS[1].square("a1".parse().unwrap()).to_string(),
        "h1"
    );
    assert_eq!(
        Symmetry::TURNS[1].square("h1".parse().unwrap()).to_string(),
        "h8"
    );
}

#[test]
fn the_winner_of_a_wipe_out_gets_the_empty_squares() {
    let position = othello_game("e6f4e3f6g5d6e7f5c5").position();
    assert_eq!(position.discs(Color::Black).len(), 13);
    assert_eq!(
        position.score(),
        Some(Score {
            black: 64,
            white: 0
        })
    );
    assert_eq!(position.apply(Move::Pass), Err(IllegalMove::GameOver));
}

#[test]
fn only_a_stuck_side_passes_and_a_refusal_changes_nothing() {
    assert_eq!(
        Position::START.apply(Move::Pass),
        Err(IllegalMove::PassNotForced)
    );
    let mut game = othello_game("f5f6d3g5h5h4f7h6");
    let stuck = game.clone();
    assert_eq!(
        game.place("a1".parse().unwrap()),
        Err(IllegalMove::NothingFlips)
    );
    assert_eq!(game.place("f5".parse().unwrap()), Err(IllegalMove::Taken));
    assert_eq!(game, stuck);
    game.place("c5".parse().unwrap()).unwrap();
    assert_eq!(game.plies()[8].mv, Move::Pass);
}
