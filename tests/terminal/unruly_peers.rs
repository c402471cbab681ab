//! Strangers, liars and other programs at the far end of the link.

use std::io::Write;
use std::net::TcpListener;

use serde_json::json;
use tempfile::tempdir;

use crate::peer::{Peer, SALT};
use crate::pty::saved_games;
use crate::two_terminals::{host, join};

#[test]
fn a_lie_is_named_and_so_is_leaving_without_opening() {
    for opens in [true, false] {
        let home = tempdir().unwrap();
        let (mut game, port, code) = host(home.path(), "numeron --items none --code pass");
        let mut liar = Peer::join(port, &code, "\u{1b}[2JEve");
        liar.seal("041");
        game.expect("against [2JEve")
            .enter("529")
            .expect("Your turn")
            .enter("041");
        liar.next("ask");
        assert!(liar.heard.contains("\"041\"") && !liar.heard.contains("\"529\""));
        liar.say(json!({"act": {"action": {"tell": {"call": {"call": "041", "answer": {"eat": 2, "bite": 1}}}}}}));
        liar.say(json!("resign"));
        assert_eq!(liar.next("open")["message"]["open"][0]["number"], "529");
        if opens {
            liar.say(json!({"open": [{"number": "041", "salt": SALT}]}));
            game.expect("False answer: \"041: 2").expect("of 041.");
        } else {
            drop(liar);
            game.expect("Not checked");
        }
        // No number fits that answer, which the review must survive.
        game.send("w")
            .expect("Numer0n · review")
            .expect("no calls to review");
    }
}

#[test]
fn a_bad_message_ends_the_connection_with_its_reason_and_the_game_stays() {
    let message = |message| {
        json!({"type": "message", "game": 1, "number": 1, "message": message}).to_string()
    };
    let home = tempdir().unwrap();
    let (mut game, port, code) = host(home.path(), "othello --code pass");
    for (line, reason, shown) in [
        (
            message(json!({"place": "f5"})),
            "out_of_turn",
            "an action out of turn",
        ),
        (message(json!("allow")), "illegal", "an illegal action"),
        (
            message(json!({"place": "z9"})),
            "malformed",
            "a malformed message",
        ),
        ("x".repeat(32 << 10), "oversized", "an oversized message"),
        ("[".repeat(30_000), "malformed", "a malformed message"),
    ] {
        let mut peer = Peer::join(port, &code, "");
        peer.next("ack");
        peer.send(line);
        assert_eq!(peer.next("bye")["reason"], reason);
        game.expect(shown).expect("Link lost");
    }
    assert_eq!(saved_games(home.path()).len(), 1);
}

#[test]
fn strangers_neither_block_the_guest_nor_disturb_the_game() {
    let home = tempdir().unwrap();
    let (mut black, port, code) = host(home.path(), "othello --code pass");
    let _silent: Vec<Peer> = (0..40).map(|_| Peer::connect(port)).collect();
    Peer::connect(port).send("GET / HTTP/1.0");
    let mut white = join(home.path(), port, &code);
    black.expect("Black to move").enter("f5");
    assert_eq!(Peer::connect(port).knock("guess"), "wrong_code");
    assert_eq!(Peer::connect(port).knock(&code), "busy");
    white.expect("played f5").enter("d6");
    assert!(!black.expect("played d6").screen().contains("wrong"));
}

#[test]
fn a_peer_that_falls_silent_is_reported_lost() {
    let home = tempdir().unwrap();
    let (mut game, port, code) = host(home.path(), "othello --code pass");
    let _peer = Peer::join(port, &code, "Bo");
    game.expect("against Bo").expect("Link lost");
}

#[test]
fn other_versions_and_other_programs_are_told_apart() {
    let home = tempdir().unwrap();
    let (mut game, port, _) = host(home.path(), "numeron");
    let mut older = Peer::connect(port);
    older.send(json!({"protocol": 1, "type": "proof", "nonce": SALT}));
    assert_eq!(older.next("wrong_version")["protocol"], 2);
    game.expect("versions differ: 1 there, 2 here");

    for (greeting, shown) in [
        ("{\"protocol\":3}\n", "versions differ: 3 there"),
        ("SSH-2.0\n", "is not biteflip"),
    ] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut guest = join(home.path(), listener.local_addr().unwrap().port(), "pass");
        let (mut stream, _) = listener.accept().unwrap();
        stream.write_all(greeting.as_bytes()).unwrap();
        guest.expect(shown);
    }
}

#[test]
fn a_flood_of_stale_take_backs_is_not_saved_and_keeps_nobody_from_quitting() {
    let home = tempdir().unwrap();
    let (mut game, port, code) = host(home.path(), "othello --color white --code pass");
    let mut peer = Peer::join(port, &code, "Bo");
    peer.say(json!({"place": "f5"}));
    game.expect("White to move");
    let saved = saved_games(home.path());
    (0..1500).for_each(|_| peer.say(json!({"take_back": {"at": 0}})));
    // The refusal shows that all before it has been taken in.
    peer.say(json!("allow"));
    peer.next("bye");
    game.send("q").expect_clean_exit();
    assert_eq!(saved_games(home.path()), saved);
}
