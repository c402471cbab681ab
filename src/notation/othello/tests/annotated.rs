//! Variations, comments and dealt openings.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::game_core::chance::seeded;
use crate::game_core::othello::{IllegalMove, Move};
use crate::testing::{othello_game, seeded_cases};

fn place(square: &str) -> Move {
    square.parse().unwrap()
}

fn movetext(tree: &Tree) -> String {
    let pgn = write_annotated(&record_of(tree), Format::Pgn);
    pgn.split_once("\n\n").unwrap().1.to_owned()
}

fn record_of(tree: &Tree) -> GameRecord {
    GameRecord {
        tree: Some(tree.clone()),
        ..tree.game(tree.line_end(Tree::ROOT)).into()
    }
}

#[test]
fn a_line_is_added_promoted_and_deleted() {
    let mut tree = Tree::from(&othello_game("f5d6c3"));
    let f5 = tree.add(Tree::ROOT, place("f5")).unwrap();
    let f6 = tree.add(f5, place("f6")).unwrap();
    let e6 = tree.add(f6, place("e6")).unwrap();
    let f4 = tree.add(f5, place("f4")).unwrap();
    tree.set_comment(f6, " Diagonal\x1b ");
    assert_eq!(tree.add(f5, place("a1")), Err(IllegalMove::NothingFlips));
    assert_eq!(
        movetext(&tree),
        "1. f5 d6 (1... f6 {Diagonal} 2. e6) (1... f4) 2. c3 *"
    );
    tree.promote(e6);
    assert_eq!(
        movetext(&tree),
        "1. f5 f6 {Diagonal} (1... d6 2. c3) (1... f4) 2. e6 *"
    );
    tree.delete(f6);
    tree.delete(f4);
    assert_eq!(tree, Tree::from(&othello_game("f5d6c3")));
}

#[test]
fn a_forced_pass_is_added_with_the_move_after_it() {
    let mut tree = Tree::from(&othello_game(STUCK));
    let c5 = tree.add(tree.line_end(Tree::ROOT), place("c5")).unwrap();
    assert_eq!(tree.game(c5), othello_game(&format!("{STUCK}c5")));
    assert_eq!(tree.move_to(tree.parent(c5).unwrap()), Some(Move::Pass));
}

#[test]
fn pgn_and_sgf_give_the_same_tree() {
    let pgn = one(
        "[Event \"a\"]\n{Start} 1. f5 d6 {see [Event \"x\"] c4} (1... f6 ; diagonal\n2. e6 (2. d3)) 2. c3 *",
    );
    let sgf = one(
        "(;GM[2]C[Start];B[f5](;C[see [Event \"x\"\\] c4]W[d6];B[c3])(;W[ff]C[diagonal](;B[e6])(;B[d3])))",
    );
    assert_eq!((&pgn.game, &pgn.tree), (&sgf.game, &sgf.tree));
    assert_eq!(
        movetext(&pgn.tree.unwrap()),
        "{Start} 1. f5 d6 {see [Event \"x\"] c4} (1... f6 {diagonal} 2. e6 (2. d3)) 2. c3 *"
    );
    assert_eq!(one("[Event \"a\"]\n1. f5 d6 *").tree, None);
}

#[test]
fn marks_names_and_prefaces_stay_with_their_moves() {
    for (text, kept) in [
        (
            "[Event \"a\"]\n1. f5! d6 $2 2. c3?! *",
            "1. f5 {!} 1... d6 {$2} 2. c3 {?!} *",
        ),
        (
            "[Event \"a\"]\n1. f5 d6 ({Better is} 1... f6) *",
            "1. f5 d6 (1... f6 {Better is}) *",
        ),
        (
            "(;GM[2]GC[Final]C[Rain];N[Start]B[f5])",
            "{Final Rain} 1. f5 {Start} *",
        ),
    ] {
        assert_eq!(movetext(&one(text).tree.unwrap()), kept);
    }
}

#[test]
fn pgn_wraps_a_long_comment() {
    for word in ["a well-known line ", "長い"] {
        let mut tree = Tree::from(&othello_game("f5d6"));
        tree.set_comment(Tree::ROOT, &word.repeat(300));
        let pgn = write_annotated(&record_of(&tree), Format::Pgn);
        assert!(pgn.lines().all(|line| line.chars().count() <= 255), "{pgn}");
        let letters = |tree: &Tree| tree.comment(Tree::ROOT).unwrap().replace([' ', '\n'], "");
        assert_eq!(letters(&one(pgn).tree.unwrap()), letters(&tree));
    }
}

#[test]
fn a_variation_never_makes_the_game_longer() {
    for text in [
        "[Event \"a\"]\n1. f5 (1. f5 d6) *",
        "(;GM[2];B[f5](;)(;W[d6]))",
    ] {
        let record = one(text);
        assert_eq!(record.notes, [Note::BadVariation { token: "d6".into() }]);
        assert_eq!(movetext(&record.tree.unwrap()), "1. f5 {d6} *");
    }
}

#[test]
fn a_bad_variation_is_reported_and_kept_as_text() {
    for text in [
        "[Event \"a\"]\n1. f5 d6 (1... f6 2. a1 b2) 2. c3 *",
        "(;GM[2];B[f5](;W[d6];B[c3])(;W[f6];B[a1];W[b2]))",
    ] {
        let record = one(text);
        assert_eq!(
            record.notes,
            [Note::BadVariation {
                token: "a1".to_owned()
            }]
        );
        assert_eq!(
            movetext(&record.tree.unwrap()),
            "1. f5 d6 (1... f6 {a1 b2}) 2. c3 *"
        );
    }
    let remark = one("[Event \"a\"]\n1. f5 d6 (better than f4) 2. c3 *");
    assert_eq!(remark.notes, []);
    assert_eq!(
        movetext(&remark.tree.unwrap()),
        "1. f5 d6 {better than f4} 2. c3 *"
    );
}

#[test]
fn pgn_variations_nest_to_the_stated_limit() {
    let nested = |levels| {
        format!(
            "[Event \"a\"]\n1. f5 {}{} *\n",
            "(1. d3 ".repeat(levels),
            ")".repeat(levels)
        )
    };
    assert_eq!(
        summary(nested(501) + &nested(500)),
        ["variations nest deeper than 500 levels", "f5"]
    );
}

#[test]
fn a_dealt_opening_is_still_dealt_after_export() {
    for dealt in [0, 6, 8] {
        let record = GameRecord {
            dealt,
            ..othello_game("f5d6c4d3c2b3b4b5").into()
        };
        for format in [Format::Ggf, Format::Pgn, Format::Sgf] {
            assert_eq!(
                one(write(&record, format)).dealt_plies(),
                dealt,
                "{format:?}"
            );
        }
    }
}

#[test]
fn a_list_of_openings_knows_its_games_in_any_orientation() {
    let list = OpeningList::read(b"f5d6c3d3c4\nf5f6e6f4\n").unwrap();
    for (game, dealt) in [
        ("f5d6c3d3c4f4", 5),
        ("c4e3f6e6f5", 5),
        ("f5d6c4d3c3", 5),
        ("d3c3c4e3f4", 4),
        ("f5d6c3d3", 0),
    ] {
        assert_eq!(list.dealt_plies(&othello_game(game)), dealt, "{game}");
    }
    let game = list.deal(&mut seeded(1));
    assert!(list.dealt_plies(&game) >= 4);
    assert_eq!(OpeningList::read(b"f5d6\nf5f5").unwrap_err().number, 2);
}

#[test]
fn a_diagram_reads_back_as_its_position() {
    let record = one(STUCK);
    assert_eq!(
        one(write(&record, Format::Diagram)).game,
        Game::new(record.game.position())
    );
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn any_tree_survives_pgn_and_sgf(
        game in properties::game(),
        edits in vec((any::<[Index; 2]>(), "[a-c1-3 \n();\\[\\]\\\\\"*黒]{0,8}"), 1..40),
    ) {
        let mut tree = Tree::from(&game);
        for ([node, square], comment) in edits {
            let node = *node.get(&tree.nodes().collect::<Vec<_>>());
            let moves: Vec<_> = tree.game(node).position().after_forced_pass().legal_moves().iter().collect();
            if !moves.is_empty() {
                tree.add(node, Move::Place(*square.get(&moves))).unwrap();
            }
            tree.set_comment(node, &comment);
        }
        // SGF leaves out a last pass that nothing follows.
        let end = tree.line_end(Tree::ROOT);
        if tree.move_to(end) == Some(Move::Pass) {
            tree.set_comment(end, "stuck");
        }
        for format in [Format::Pgn, Format::Sgf] {
            let text = write_annotated(&record_of(&tree), format);
            let again = one(&text);
            prop_assert_eq!(&again.notes, &[], "{}", text);
            prop_assert!(again.tree.unwrap_or((&again.game).into()) == tree, "{}", text);
        }
    }
}
