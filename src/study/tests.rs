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
    for plies in 0..=3 {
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

#[test]
fn exact_values_on_the_board_replace_an_estimate() {
    let record = read(ENDGAME.as_bytes()).unwrap().next().unwrap().unwrap();
    let (game, mut study) = (record.game.clone(), Study::new(record));
    let glance = Effort {
        depth: 1,
        exact_empties: 0,
        time: None,
    };
    let (mut engine, stop) = (Engine::new(1), Stop::default());
    engine.review(&game, glance, &mut Verdicts::default(), &stop, |it| {
        study.note(it.clone())
    });
    assert!(!study.verdict(0).unwrap().exact);
    let values = engine.analyse(game.start(), Duration::MAX, &stop, |_| {});
    study.show(0);
    study.note_values(&values);
    let verdict = study.verdict(0).unwrap();
    assert!(verdict.exact && verdict.value + verdict.loss == values.moves[0].discs);
}
