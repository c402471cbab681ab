use super::*;
use crate::engine::othello::{Effort, Engine};
use crate::notation::othello::{read, transcript};
use crate::support::Stop;
use crate::testing::{othello_game, square};

const ENDGAME: &str =
    "XOOXXO--OOXOOO--OOXXXOOOOOOXXXOOOOOOXXXOOOXOOXXO--XOOX---XXXXXX- X; a7 h7 g7";

fn study(moves: &str) -> Study {
    Study::new(othello_game(moves).into())
}

fn lines(study: &Study) -> [String; 2] {
    [study.game(), study.line()].map(transcript::squares)
}

fn try_at(study: &mut Study, plies: usize, name: &str) {
    study.show_in_game(plies);
    study.play(&[square(name)]).unwrap();
}

#[test]
fn variations_live_side_by_side_and_every_change_can_be_undone() {
    let mut study = study("f5d6c3");
    try_at(&mut study, 2, "c3");
    assert!(!study.is_kept() && study.is_in_game());
    try_at(&mut study, 2, "c5");
    try_at(&mut study, 2, "c4");
    study.set_comment("the cat");
    assert_eq!(study.continuations(2), ["c3", "c5", "c4"].map(square));
    assert_eq!((study.branch(), study.is_in_game()), (Some(2), false));

    study.promote();
    assert_eq!(lines(&study), ["f5d6c4", "f5d6c4"]);
    study.delete();
    assert_eq!((lines(&study)[0].as_str(), study.shown()), ("f5d6c3", 2));
    assert!(study.undo() && study.undo());
    assert_eq!(lines(&study), ["f5d6c3", "f5d6c4"]);
    assert_eq!(study.comment(3), Some("the cat"));
    assert!(study.undo() && study.undo() && study.undo() && !study.undo());
    assert_eq!(study.continuations(2), [square("c3")]);
}

#[test]
fn an_illegal_line_changes_nothing() {
    let mut study = study("f5");
    assert!(study.play(&[square("d6"), square("a1")]).is_err());
    assert!(lines(&study) == ["f5", "f5"] && study.take_unsaved().is_none());
}

#[test]
fn work_done_before_the_library_answers_overwrites_nothing() {
    let (mut kept, mut untouched, mut touched) = (study("f5d6"), study("f5d6"), study("f5d6"));
    kept.set_comment("from last week");
    untouched.show(1);
    untouched.resume(kept.clone());
    assert_eq!(
        (untouched.shown(), untouched.comment(2)),
        (1, Some("from last week"))
    );
    touched.set_comment("new");
    touched.resume(kept.clone());
    assert_eq!(touched.id(), kept.id());
    assert_eq!(touched.comment(2), Some("from last week new"));
}

fn read_study(text: &str) -> Study {
    Study::new(read(text.as_bytes()).unwrap().next().unwrap().unwrap())
}

#[test]
fn a_copy_of_a_kept_game_adds_its_notes_once_and_what_was_deleted_stays_away() {
    let friends = read_study("[Black \"Ann\"]\n1. f5 d6 {solid} (1... f6) 2. c3");
    let mut kept = read_study("[Black \"Ann\"]\n1. f5 d6 2. c3");
    assert_eq!(friends.id(), kept.id());
    kept.set_comment("mine");
    let reopened = |kept: Study| {
        let mut opened = friends.clone();
        opened.resume(kept);
        opened
    };
    let mut both = reopened(kept);
    assert_eq!(
        [2, 3].map(|at| both.comment(at)),
        [Some("solid"), Some("mine")]
    );
    assert_eq!(both.continuations(1), ["d6", "f6"].map(square));
    try_at(&mut both, 1, "f6");
    both.delete();
    assert_eq!(reopened(both).continuations(1), [square("d6")]);
}

#[test]
fn a_game_finds_its_own_line_again_after_another_was_promoted() {
    let (mut kept, mut opened) = (study("f5d6c3"), study("f5d6c3"));
    try_at(&mut kept, 1, "f6");
    kept.promote();
    kept.keep();
    opened.resume(kept);
    assert_eq!(lines(&opened), ["f5f6", "f5d6c3"]);
}

#[test]
fn the_filed_result_and_the_times_belong_to_the_game_that_was_played() {
    let mut study = read_study("[Result \"1-0\"]\n1. f5 d6 2. c3")
        .played_here(None, |_| Some(Duration::from_secs(1)));
    let facts = |study: &Study| {
        let times = [0, 1].map(|ply| study.time_of(ply).is_some());
        let filed = study.record_to_export().details.result;
        (study.outcome(), filed, times)
    };
    let won = Some(Outcome::Winner(Color::Black));
    try_at(&mut study, 1, "f6");
    study.promote();
    assert_eq!(facts(&study), (None, None, [true, false]));
    study.undo();
    assert_eq!(facts(&study), (won, won, [true, true]));
}

#[test]
fn the_passes_deepen_to_24_empty_squares_and_further_when_asked() {
    let mut study = study("f5d6");
    let mut efforts = Vec::new();
    while let Some(effort) = study.due_pass() {
        efforts.push((effort.depth, effort.exact_empties));
        study.finish_pass();
    }
    assert_eq!(efforts, [(8, 14), (16, 20), (18, 24)]);
    assert_eq!(study.deepen().map(|it| it.exact_empties), Some(26));
    assert!(!study.is_kept());
}

#[test]
fn verdicts_follow_the_game_the_side_and_what_was_dealt() {
    let record = read(ENDGAME.as_bytes()).unwrap().next().unwrap().unwrap();
    let (game, mut study) = (record.game.clone(), Study::new(record));
    let (stop, mut verdicts) = (Stop::default(), Verdicts::default());
    Engine::new(1).review(&game, Effort::USUAL, &mut verdicts, &stop, |it| {
        study.note(it.clone())
    });
    assert_eq!(study.due_pass(), None);
    for plies in 0..3 {
        study.show(plies);
        let (line, exact) = study.best_line().unwrap();
        assert!(exact && study.position().after_forced_pass().place(line[0]).is_ok());
    }
    let first = study.mistakes(None).next().unwrap().clone();
    let side = first.before.turn();
    assert!(
        study
            .mistakes(Some(!side))
            .all(|it| it.before.turn() != side)
    );
    assert!(study.show_next_mistake(Some(side)));
    assert_eq!(study.latest_verdict(), Some(&first));
    study.set_dealt(3);
    assert!(!study.show_next_mistake(None) && study.latest_verdict().is_none());
    study.show(3);
    study.delete();
    assert_eq!(study.progress(), (2, 2));
    assert!(study.undo() && study.progress() == (3, 3));
    assert!(study.redo() && !study.redo() && study.progress() == (2, 2));
}

const CLUB_GAME: &str = "f5d6c5f4e3c6d3g5f6f3g6c3f2c4g4h4h3e6h5e2d1g3c2d2c1f7b3a3e8f1b4f8b5d8h2a6a5a4e1h7g7b1g2h1g1h6a1b6e7d7h8g8c8c7a2b2a7b7b8a8";

/// The club game's first forty moves, won by White, with made-up verdicts: Black's moves lose as
/// given by their numbers, and nothing else does.
fn lost_by(start: f32, losses: &[(usize, f32)], exact_from: usize) -> Study {
    let mut study = read_study(&format!("[Result \"0-1\"]\n{}", &CLUB_GAME[..80]));
    let mut lead = start;
    for (ply, it) in study.game().clone().plies().iter().enumerate() {
        let loss = losses
            .iter()
            .find(|it| it.0 == ply + 1)
            .map_or(0.0, |it| it.1);
        let played = it.mv.square().unwrap();
        let best = it
            .before
            .legal_moves()
            .without(played)
            .iter()
            .next()
            .unwrap_or(played);
        lead -= loss;
        study.note(crate::engine::othello::MoveReview {
            ply,
            before: it.before,
            played,
            best,
            line: vec![best],
            played_line: vec![played],
            value: if ply % 2 == 0 { lead } else { -lead },
            loss,
            exact: ply + 1 >= exact_from,
            depth: 18,
        });
    }
    study
}

#[test]
fn a_game_is_decided_by_a_proven_move_or_a_real_mistake_or_else_slips_away() {
    let told = |start, losses: &[_]| {
        let study = lost_by(start, losses, 37);
        (
            study.decision().map(|it| (it.number, it.is_proven)),
            study.slipped_from(),
        )
    };
    assert_eq!(
        told(0.0, &[(3, 3.0), (15, 3.0), (21, 3.0)]),
        (None, Some(Color::Black))
    );
    assert_eq!(
        told(0.0, &[(3, 3.0), (15, 8.0), (25, 20.0)]),
        (Some((15, false)), None)
    );
    assert_eq!(
        told(0.0, &[(9, 4.0), (25, 20.0)]),
        (Some((25, false)), None)
    );
    assert_eq!(
        told(12.0, &[(9, 12.0), (37, 2.0), (39, 12.0)]),
        (Some((37, true)), None)
    );
    assert_eq!(
        told(0.0, &[(15, 4.0), (39, 20.0)]),
        (Some((15, false)), None)
    );
    assert_eq!(told(4.0, &[]), (None, None));
    assert_eq!(told(-30.0, &[(9, 12.0)]), (None, None));
}

#[test]
fn accuracy_stays_that_of_the_game_as_played() {
    let mut study = lost_by(0.0, &[(3, 8.0), (15, 8.0)], 37);
    study.set_mine(Some(Color::Black));
    let (accuracy, game) = (study.accuracy(Color::Black, None), study.game().clone());
    try_at(&mut study, 2, "c3");
    study.promote();
    let stored = Study::restored(String::new(), study.record(), study.findings().clone());
    assert_eq!(
        (stored.accuracy(Color::Black, None), stored.played()),
        (accuracy, game)
    );
    assert_eq!(accuracy.unwrap().mistakes, 2);
}

#[test]
fn the_engines_own_line_is_not_judged_and_browsing_files_nothing() {
    let mut study = study("f5d6");
    study.play_suggestion(&["c6", "f4"].map(square));
    study.show(4);
    study.play(&[square("e6")]).unwrap();
    let (game, effort) = (
        study.game().clone(),
        Effort {
            depth: 2,
            exact_empties: 0,
        },
    );
    Engine::new(1).review(
        &game,
        effort,
        &mut Verdicts::default(),
        &Stop::default(),
        |it| study.note(it.clone()),
    );
    assert_eq!(
        [1, 2, 3, 4].map(|ply| study.verdict(ply).is_some()),
        [true, false, false, true]
    );
    assert!(!study.is_kept());
    study.set_comment("odd");
    assert!(study.is_kept());
}

#[test]
fn a_sheet_is_mended_by_one_move_whatever_the_slip_was() {
    let whole = othello_game(CLUB_GAME);
    let names: Vec<String> = whole.squares().map(|it| it.to_string()).collect();
    let mended = |at: usize, written: &[&str]| {
        let text = format!(
            "{} {} {}",
            names[..at].join(" "),
            written.join(" "),
            names[at + 1..].join(" ")
        );
        let error = read(text.as_bytes()).unwrap().next().unwrap().unwrap_err();
        let (sheet, line) = (error.sheet().unwrap(), whole.up_to(at));
        assert!(sheet.cures(&line).contains(square(&names[at])), "{text}");
        sheet.mended(&line, square(&names[at])).unwrap().game
    };
    // A square that is taken, no square at all, a move left out, one too many, and a legal but wrong one.
    for written in [&["d4"][..], &["z9"], &[], &["d4", "d1"], &["b3"]] {
        assert!(
            mended(20, written).squares().eq(whole.squares()),
            "{written:?}"
        );
    }
}
