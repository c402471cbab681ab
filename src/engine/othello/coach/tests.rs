use std::collections::BTreeSet;

use super::*;
use crate::engine::othello::Level;
use crate::game_core::chance::seeded;
use crate::testing::othello_game;

/// A game between two of the levels 1 to 4, which differ with the seed.
fn beginners_game(engine: &mut Engine, seed: u8) -> Game {
    let levels = [seed % 4, seed / 4 % 4].map(|index| Level::new(index + 1).unwrap());
    let (mut game, mut chance) = (Game::default(), seeded(seed.into()));
    loop {
        let position = game.position().after_forced_pass();
        let level = levels[position.turn() as usize];
        match engine.choose(position, level, &mut chance, &Stop::default()) {
            Some(square) => game.place(square).unwrap(),
            None => return game,
        }
    }
}

/// Every move of some games, judged at a depth that keeps the test quick.
fn judgements(games: u8, taught: Ideas) -> Vec<Judgement> {
    let (mut engine, stop) = (Engine::new(1), Stop::default());
    let mut all = Vec::new();
    for seed in 0..games {
        for ply in beginners_game(&mut engine, seed).plies().iter().rev() {
            let goal = Reach::for_depth(4, ply.before.into());
            let mut search = engine.search(TABLE_BYTES, Limit::until(&stop));
            let review = (ply.mv.square())
                .and_then(|played| review_move(&mut search, ply.before, played, goal));
            all.extend(review.map(|it| Judgement::knowing(&it, taught)));
        }
    }
    all
}

fn has_corner(position: Position) -> bool {
    (SquareSet::CORNERS.iter()).any(|corner| position.place(corner).is_ok())
}

/// Checks a fact by the rules alone.
fn is_true(judgement: &Judgement, fact: Fact) -> bool {
    let Judgement { before, played, .. } = *judgement;
    let (mover, lit) = (before.turn(), judgement.squares());
    let next = before.place(played).unwrap();
    let better = before.place(judgement.best).unwrap();
    let end = judgement.plies().last().unwrap().after;
    let others = || before.legal_moves().without(played).iter();
    let after = |square| before.place(square).unwrap();
    let is_corner = |square| SquareSet::CORNERS.contains(square);
    let touches = |a: Square, b: Square| {
        a.row().abs_diff(b.row()) <= 1 && a.column().abs_diff(b.column()) <= 1
    };
    let faces_out = |disc| next.empties().iter().any(|empty| touches(disc, empty));
    let flips_inside = |position: Position, square| {
        let mut empties = position.place(square).unwrap().empties().iter();
        empties.all(|empty| {
            position
                .flips(square)
                .iter()
                .all(|disc| !touches(disc, empty))
        })
    };
    let is_closed = || {
        let mut outside = (before.empties() & !lit).iter();
        outside.all(|empty| lit.iter().all(|inside| !touches(inside, empty)))
    };
    let stays = |mut position: Position, discs: u8| {
        let color = !position.turn();
        while let Some(square) = position.after_forced_pass().legal_moves().iter().last() {
            position = position.after_forced_pass().place(square).unwrap();
        }
        lit.len() == discs && position.discs(color) & lit == lit
    };
    match fact {
        Fact::AllowsWipeOut { .. } => end.discs(mover).is_empty(),
        Fact::GivesCorner { corner } => {
            is_corner(corner) && next.place(corner) == Ok(end) && !has_corner(better)
        }
        Fact::MissesCorner { corner } => is_corner(corner) && after(corner) == better,
        Fact::BesideCorner { corner, .. } => {
            is_corner(corner) && touches(corner, played) && end.disc_at(corner) == Some(!mover)
        }
        Fact::LosesCorner { corner } => is_corner(corner) && end.disc_at(corner) == Some(!mover),
        Fact::MissesCornerAhead { corner } => {
            is_corner(corner) && end.disc_at(corner) != Some(mover)
        }
        Fact::Misses(Idea::ForcedPass) => better.must_pass() && !next.must_pass(),
        Fact::EvenRegion { size } => {
            let is_filled = (end.empties() & lit).is_empty();
            size % 2 == 0 && lit.len() == size && is_closed() && is_filled && end.turn() == mover
        }
        Fact::Miscounts { discs, best, .. } => {
            end.score().unwrap().of(mover) == discs
                && f32::from(best - discs) * 2.0 == judgement.loss
        }
        Fact::GivesStable { reply, discs } => stays(next.place(reply).unwrap(), discs),
        Fact::MissesStable { discs } => stays(better, discs),
        Fact::OpensMoves { moves, best } => {
            [moves, best] == [next, better].map(|it| it.legal_moves().len()) && moves > best
        }
        Fact::RunsShort { reply, moves } => next.place(reply).unwrap().legal_moves().len() == moves,
        Fact::Allows {
            idea: Idea::QuietMove,
            reply,
        } => flips_inside(next, reply),
        Fact::Misses(Idea::QuietMove) => {
            flips_inside(before, judgement.best) && !flips_inside(before, played)
        }
        Fact::LosesEdge { reply } => next.place(reply).unwrap().disc_at(played) == Some(!mover),
        Fact::Wall { discs } => {
            lit.len() == discs && before.flips(played) & lit == lit && lit.iter().all(faces_out)
        }
        Fact::Shows(Idea::Corner) => is_corner(played),
        Fact::Shows(Idea::NextMove) => {
            (next.legal_moves().iter()).all(|reply| has_corner(next.place(reply).unwrap()))
        }
        Fact::Shows(Idea::ForcedPass) => next.must_pass(),
        Fact::GuardsCorners => !has_corner(next) && lit.iter().all(|it| has_corner(after(it))),
        Fact::GainsStable { discs } => stays(next, discs),
        Fact::OddRegion { size } => size % 2 == 1 && lit.len() == size && is_closed(),
        Fact::LeavesFewMoves { moves } => {
            next.legal_moves().len() == moves
                && others().all(|other| after(other).legal_moves().len() > moves)
        }
        Fact::Shows(Idea::QuietMove) => flips_inside(before, played),
        Fact::Shows(idea) => idea.moves(before).contains(played),
        Fact::Misses(idea) => {
            idea.moves(before).contains(judgement.best) && !idea.moves(before).contains(played)
        }
        Fact::Allows { idea, reply } => idea.moves(next).contains(reply),
    }
}

#[test]
fn beginners_get_true_reasons_for_most_bad_moves_and_no_false_cheer() {
    let all = judgements(16, Ideas::ALL);
    let mut names = BTreeSet::new();
    for judgement in &all {
        match judgement.tone {
            Some(Tone::Warn) => assert!(judgement.loss >= 2.0, "{judgement:?}"),
            Some(Tone::Praise) => assert!(judgement.loss < 4.0, "{judgement:?}"),
            None => {}
        }
        assert!(judgement.tone.is_none() || !judgement.squares().is_empty());
        if let Some(Reason { fact, .. }) = judgement.reason {
            assert!(is_true(judgement, fact), "{judgement:?}");
            names.insert(fact.name());
        }
    }
    assert!(names.len() >= 12, "{names:?}");
    let count = |counts: fn(&Judgement) -> bool| all.iter().filter(|it| counts(it)).count();
    let bad = count(|it| it.loss >= 8.0);
    let explained = count(|it| it.loss >= 8.0 && it.tone == Some(Tone::Warn));
    let (silent, grave) = (count(|it| it.tone.is_none()), count(Judgement::is_grave));
    let moves = all.len();
    println!("{explained} of {bad} explained; of {moves} moves, {silent} silent and {grave} grave");
    assert!(bad >= 100 && explained * 100 >= bad * 70);
    assert!(silent * 2 >= moves);
}

#[test]
fn it_speaks_only_of_what_was_taught() {
    let taught = Ideas::NONE.with(Idea::Corner).with(Idea::XSquare);
    let reasons = judgements(4, taught).into_iter().filter_map(|it| it.reason);
    assert_eq!(reasons.map(Reason::idea).collect::<Ideas>(), taught);
}

#[test]
fn it_sees_the_shortest_wipe_out_coming() {
    let before = othello_game("e6f4e3f6g5d6e7").position();
    let judged = Engine::new(1).judge(before, "f5".parse().unwrap(), Ideas::ALL, &Stop::default());
    let (judgement, reply) = (judged.unwrap(), "c5".parse().unwrap());
    assert_eq!(
        judgement.reason.unwrap().fact,
        Fact::AllowsWipeOut { reply }
    );
    assert!(judgement.is_grave());
}

#[test]
fn a_corner_that_throws_the_game_away_is_not_cheered() {
    let before: Position = "OXXXOOOXOXXOOOOXOXXXOXOXOXOOOXOXOXOOOXOXOXOOOOOXOXXXXOO-OXOOO-O- X"
        .parse()
        .unwrap();
    let judged = Engine::new(1).judge(before, "h8".parse().unwrap(), Ideas::ALL, &Stop::default());
    assert_eq!(judged.unwrap().tone, Some(Tone::Warn));
}

#[test]
fn a_debrief_picks_from_the_moves_of_one_side() {
    let (mut engine, stop) = (Engine::new(1), Stop::default());
    let game = beginners_game(&mut engine, 0);
    let (color, skipped) = (game.start().turn(), 48);
    let debrief = engine
        .debrief(
            &game,
            color,
            skipped,
            Idea::all().filter(|&it| it != Idea::TheirReply).collect(),
            &stop,
        )
        .unwrap();
    let (proud, Retry { judgement, answers }) = (debrief.proud.unwrap(), debrief.retry.unwrap());
    assert!(proud.loss < 2.0 && judgement.loss >= 2.0);
    assert!(answers.contains(judgement.best) && !answers.contains(judgement.played));
    for picked in [proud, judgement] {
        assert_eq!(picked.before.turn(), color);
        assert!(game.plies()[skipped..].contains(&picked.plies()[0]));
    }
    stop.raise();
    assert_eq!(engine.debrief(&game, color, 0, Ideas::ALL, &stop), None);
}
