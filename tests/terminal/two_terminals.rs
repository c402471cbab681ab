//! Two real processes on loopback.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use tempfile::tempdir;

use crate::othello::squares;
use crate::peer::Peer;
use crate::pty::{DOWN, ENTER, RIGHT, Terminal, saved_games};
use crate::relay::{Meddling, Relay};

/// Starts a host on any free port, and reads the port and the code off its screen.
pub fn host(home: &Path, arguments: &str) -> (Terminal, u16, String) {
    let host = Terminal::start(home, &format!("host {arguments} --port 0"));
    let screen = host.wait_until("the guest's line", |screen| {
        screen.contains("biteflip join")
    });
    let mut words = screen
        .split("biteflip join 127.0.0.1:")
        .nth(1)
        .unwrap()
        .split_whitespace();
    let (port, code) = (
        words.next().unwrap().parse().unwrap(),
        words.next().unwrap().to_owned(),
    );
    (host, port, code)
}

pub fn join(home: &Path, port: u16, code: &str) -> Terminal {
    Terminal::start(home, &format!("join 127.0.0.1:{port} {code}"))
}

#[test]
fn a_whole_game_of_othello_and_a_rematch() {
    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    fs::write(homes[0].path().join("settings.toml"), "name = \"Ann\"").unwrap();
    let (mut black, port, code) = host(homes[0].path(), "othello");
    let mut white = join(homes[1].path(), port, &code);
    white.expect("against Ann");
    for (number, square) in (1..).zip(squares()) {
        let heading = format!("Move {number} ");
        let screens = [&black, &white]
            .map(|side| side.wait_until(&heading, |screen| screen.contains(&heading)));
        assert!(!screens[0].contains("hint"));
        let mover = if screens[0].contains("Black to move") {
            &mut black
        } else {
            &mut white
        };
        mover.enter(square);
    }
    black
        .expect("White wins 33-31")
        .send("n")
        .expect("You asked for a rematch");
    white
        .expect("You win")
        .expect("would like a rematch")
        .send(ENTER);
    white.expect("Move 1 ").enter("d3");
    black.expect("Guest played d3");
    assert_eq!(homes.map(|home| saved_games(home.path()).len()), [2, 2]);
}

#[test]
fn a_whole_duel_keeps_each_secret_in_its_own_file() {
    let home = tempdir().unwrap();
    let (mut first, port, code) = host(
        home.path(),
        "numeron --digits 9 --items all --code open-sesame",
    );
    let mut second = join(home.path(), port, &code);
    let secrets = ["918273645", "192837465", "564738291", "564738290"];
    first
        .expect("Your number")
        .enter(secrets[0])
        .expect("Waiting for");
    second.expect("Your number").enter(secrets[2]);
    first
        .expect("Your turn")
        .enter("012345678")
        .expect("defence")
        .enter(DOWN)
        .enter(secrets[1]);
    second
        .expect("Your turn")
        .enter("123456780")
        .expect("defence")
        .send(DOWN)
        .enter(RIGHT)
        .enter("90");
    first.expect("CHANGE: ").expect("▸ You");
    let files: Vec<_> = fs::read_dir(home.path().join("players/0/games"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert_eq!(files.len(), 2);
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        assert_ne!(text.contains(secrets[1]), text.contains(secrets[3]));
        assert_eq!(
            fs::metadata(file).unwrap().permissions().mode() & 0o777,
            0o600
        );
    }

    first.enter(secrets[3]);
    second.expect("Last turn").enter("123456780");
    first.expect("You win").expect("verified");
    second
        .expect("The secret was")
        .expect(&format!("{}.", secrets[1]))
        .expect("verified");
}

#[test]
fn either_side_resumes_after_a_kill_by_its_command_or_by_continue() {
    let home = tempdir().unwrap();
    let (mut first, port, code) = host(home.path(), "numeron --items none");
    let mut second = join(home.path(), port, &code);
    first.expect("Your number").enter("529");
    second.expect("Your number").enter("041");
    first.expect("Your turn");

    drop(second);
    first.expect("Link lost").enter("012").expect("Waiting for");
    second = join(home.path(), port, &code);
    first.expect("012: 1 EAT 1 BITE");

    drop(first);
    second.expect("Link lost").enter("592");
    first = Terminal::start(home.path(), "host numeron --items none");
    second.expect("592: 1 EAT 2 BITE");

    // The latest file is the one in use, so Continue has to pass over it.
    drop(second);
    first.expect("Link lost").enter("041").expect("Waiting for");
    second = Terminal::start(home.path(), "");
    second.expect("Continue").send(ENTER).expect("Last turn");
    drop(first);
    second.expect("Link lost").enter("529");
    first = Terminal::start(home.path(), "");
    first.expect("Continue").send(ENTER);
    for side in [&mut first, &mut second] {
        side.expect("verified");
    }
    assert_eq!(saved_games(home.path()).len(), 2);
}

#[test]
fn a_game_whose_file_is_damaged_is_said_not_to_resume() {
    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    let damage = |home: &Path| {
        for file in fs::read_dir(home.join("players/0/games")).unwrap() {
            fs::write(file.unwrap().path(), "{oops").unwrap();
        }
    };
    let (mut white, port, code) = host(homes[0].path(), "othello --color white");
    let mut black = join(homes[1].path(), port, &code);
    black.expect("Black to move").enter("f5");
    white.expect("White to move");
    drop(black);
    damage(homes[1].path());
    join(homes[1].path(), port, &code).expect("cannot be resumed");
    drop(white);
    damage(homes[0].path());
    host(homes[0].path(), "othello")
        .0
        .expect("cannot be resumed");
}

#[test]
fn a_frame_that_is_meddled_with_ends_the_connection_and_loses_nothing() {
    let home = tempdir().unwrap();
    let (black, port, code) = host(home.path(), "othello");
    let relay = Relay::to(port);
    let mut sides = [black, join(home.path(), relay.port, &code)];
    sides[1].expect("Black to move");
    let meddlings = [
        Meddling::Cut,
        Meddling::Change,
        Meddling::Replay,
        Meddling::Delay,
    ];
    for (turn, (meddling, square)) in meddlings
        .into_iter()
        .zip(["f5", "d6", "c3", "d3"])
        .enumerate()
    {
        let before = relay.connections();
        relay.meddle(meddling);
        sides[turn % 2]
            .expect(["Black to move", "White to move"][turn % 2])
            .enter(square);
        // Nothing on the screen tells of the second connection, so this waits for the relay.
        let mut waits = (0..3000).map(|_| std::thread::sleep(std::time::Duration::from_millis(10)));
        assert!(waits.any(|()| relay.connections() > before), "{meddling:?}");
        sides[1 - turn % 2].expect(&format!("played {square}"));
    }
    sides.iter_mut().for_each(|side| _ = side.expect("Move 5 "));
}

#[test]
fn an_onlooker_sees_no_name_move_or_code_and_cannot_replay_the_way_in() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "name = \"Rosalind\"").unwrap();
    let (mut black, port, code) = host(home.path(), "othello --code open-sesame");
    let relay = Relay::to(port);
    let mut white = join(home.path(), relay.port, &code);
    white.expect("Rosalind");
    black.expect("Black to move").enter("f5");
    white.expect("played f5");
    let traffic = relay.traffic();
    let (greeting, frames): (Vec<_>, Vec<_>) = traffic.lines().partition(|it| it.starts_with('{'));
    assert!(greeting.len() == 3 && frames.len() >= 3, "{traffic}");
    let bytes = hex::decode(frames.concat()).unwrap();
    let seen = greeting.concat() + &String::from_utf8_lossy(&bytes);
    assert!(
        !["Rosalind", "sesame", "place", "\"f5\""]
            .iter()
            .any(|it| seen.contains(it))
    );
    assert!(
        frames.iter().all(|it| it.len() == frames[0].len()),
        "lengths tell frames apart"
    );

    drop(white);
    black.expect("Link lost");
    let mut onlooker = Peer::connect(port);
    onlooker.next("challenge");
    onlooker.send(greeting[1]);
    assert_eq!(onlooker.next("")["type"], "wrong_code");
}

#[test]
fn a_take_back_needs_a_yes_and_resigning_does_not() {
    let home = tempdir().unwrap();
    let (mut white, port, code) = host(home.path(), "othello --color white --aids");
    let mut black = join(home.path(), port, &code);
    black
        .expect("t hint")
        .enter("f5")
        .expect("White to move")
        .send("u");
    white.expect("take a move back").click("No");
    black.expect("would rather play on").send("u");
    white
        .expect("take a move back")
        .click("Yes")
        .expect("Black to move");
    black.expect("was taken back").expect("Move 1");
    white.send("x").click("Yes");
    black.expect("White resigned");
}

#[test]
fn a_wrong_code_can_be_corrected_and_new_leaves_the_old_game() {
    let home = tempdir().unwrap();
    let (mut black, port, _) = host(home.path(), "othello --code tiger");
    let mut white = join(home.path(), port, "tige");
    white.expect("Wrong code");
    black.expect("Someone tried a wrong code");
    white.enter("R").expect("Black to move");
    black.expect("Black to move").enter("f5").expect("Move 2");
    // A game that is being played is not resumed a second time.
    host(home.path(), "othello").0.expect("Ask your friend");
    drop(black);
    let mut resumed = Terminal::start(home.path(), "host othello --aids");
    resumed.expect("Move 2").expect("--new starts another");
    drop(resumed);
    let mut fresh = Terminal::start(
        home.path(),
        &format!("host othello --code tiger --new --port {port}"),
    );
    white.expect("has started another game");
    fresh.expect("Ask your friend");
    assert_eq!(saved_games(home.path()).len(), 2);
}
