//! A disk that fails, and a lock that is never given back.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::peer::Peer;
use crate::pty::{Terminal, saved_games};
use crate::two_terminals::host;

/// Nobody, not even root, can save through a file that stands where the folder of games should.
struct BrokenDisk(PathBuf);

impl BrokenDisk {
    fn new(home: &Path) -> BrokenDisk {
        fs::rename(home.join("players/0/games"), home.join("aside")).unwrap();
        fs::write(home.join("players/0/games"), "").unwrap();
        BrokenDisk(home.into())
    }

    /// The game is stopped meanwhile, so that it cannot try again between the two steps.
    fn mend(self, game: &mut Terminal) {
        game.signal("STOP");
        fs::remove_file(self.0.join("players/0/games")).unwrap();
        fs::rename(self.0.join("aside"), self.0.join("players/0/games")).unwrap();
        game.signal("CONT");
    }
}

fn saved_moves(home: &Path) -> Vec<Value> {
    let games = saved_games(home).into_iter();
    games.map(|game| game["moves"].clone()).collect()
}

/// Plays f5, breaks the disk, and plays d6 and c3.
fn play_on_a_broken_disk(home: &Path, flags: &str) -> (Terminal, BrokenDisk) {
    let mut game = Terminal::start(home, &format!("othello --mode two {flags}"));
    game.expect("Black to move")
        .enter("f5")
        .expect("White to move");
    let disk = BrokenDisk::new(home);
    game.enter("d6").expect("played d6");
    game.enter("c3").expect("played c3");
    (game, disk)
}

#[test]
fn moves_that_could_not_be_saved_are_saved_on_leaving() {
    for (flags, keys) in [("", "q"), ("--plain", "quit\r"), ("--plain", "\x03")] {
        let home = tempdir().unwrap();
        let (mut game, disk) = play_on_a_broken_disk(home.path(), flags);
        disk.mend(&mut game);
        game.send(keys).exit_status();
        assert_eq!(
            saved_moves(home.path()),
            [json!(["f5", "d6", "c3"])],
            "{keys:?}"
        );
    }
}

#[test]
fn a_game_that_still_cannot_be_saved_is_printed_and_the_status_is_1() {
    for (flags, keys) in [("", "q"), ("--plain", "quit\r"), ("--plain", "\x03")] {
        let home = tempdir().unwrap();
        let (mut game, _disk) = play_on_a_broken_disk(home.path(), flags);
        game.send(keys)
            .expect("f5d6c3")
            .expect("biteflip: could not save");
        assert_eq!(game.exit_status(), 1, "{keys:?}");
    }
}

#[test]
fn nothing_is_sent_or_acknowledged_before_it_is_saved() {
    let home = tempdir().unwrap();
    let (mut game, port, code) = host(home.path(), "othello --color white --code pass");
    let mut peer = Peer::join(port, &code, "Bo");
    peer.next("ack");
    let disk = BrokenDisk::new(home.path());
    peer.say(json!({"place": "f5"}));
    game.expect("could not save")
        .enter("d6")
        .expect("Black to move");
    // A ping is sent only when nothing else has been for two seconds.
    assert_eq!(peer.next("")["type"], "ping");
    disk.mend(&mut game);
    assert_eq!(peer.next("ack")["received"], 1);
    assert_eq!(peer.next("place")["message"]["place"], "d6");
    assert_eq!(
        saved_games(home.path())[0]["letters"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn a_lock_that_is_never_given_back_stops_neither_play_nor_quitting() {
    let home = tempdir().unwrap();
    let stopped_copy = File::create(home.path().join(".lock")).unwrap();
    stopped_copy.lock().unwrap();
    let mut game = Terminal::start(home.path(), "othello --mode two");
    game.expect("Black to move")
        .enter("f5")
        .expect("holds the lock");
    game.enter("d6").send("q").expect_clean_exit();
    assert_eq!(saved_moves(home.path()), [json!(["f5", "d6"])]);
}

#[test]
fn a_second_copy_gets_no_answer_in_the_daily_game() {
    let home = tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Terminal::start(home.path(), "--plain"));
    for copy in [&mut first, &mut second] {
        copy.enter("daily").expect("Call 1");
    }
    first.enter("012").expect("012: ");
    second.enter("345").expect("gone on in another terminal");
    assert_eq!(second.exit_status(), 1);
    assert!(!second.screen().contains("345: "));
    assert_eq!(saved_games(home.path()).len(), 1);
}
