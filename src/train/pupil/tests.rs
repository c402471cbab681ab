use super::*;
use crate::engine::othello::coach::{Idea, Ideas};
use crate::learn::othello::stock;

fn at_stage(stage: usize) -> mind::Pupil {
    mind::Pupil {
        taught: path::taught_by(stage),
    }
}

#[test]
fn the_last_stage_has_taught_every_idea() {
    let taught = path::taught_by(parse_stage("last").unwrap());
    assert!(Idea::all().all(|idea| taught.contains(idea)));
    assert!(parse_stage("11").is_err());
}

#[test]
fn lessons_make_it_stronger() {
    let panda = Level::new(4).unwrap();
    let [before, after] = [1, 4].map(|stage| score(at_stage(stage), panda, 40, 1));
    assert!(before < 35.0 && after > 50.0, "{before} {after}");
}

#[test]
fn it_counts_the_last_squares_only_once_taught() {
    let solves_all = |taught| {
        let mut puzzles = stock::all().iter().filter(|it| it.idea == Idea::LastSix);
        let pupil = mind::Pupil { taught };
        puzzles.all(|it| pupil.choose(it.position, &mut seeded(0)) == Some(it.answer))
    };
    let the_rest = Idea::all().filter(|&idea| idea != Idea::LastSix).collect();
    assert_eq!([the_rest, Ideas::ALL].map(solves_all), [false, true]);
}
