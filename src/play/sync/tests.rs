use std::collections::VecDeque;

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::*;
use crate::game_core::chance::seeded;
use crate::game_core::numeron::{self, Length, Question};
use crate::session::Seed;
use crate::session::othello::Opening;
use crate::session::remote::{Honesty, Rules};
use crate::testing::{code, remote_pair, seeded_cases};

/// One terminal, with a disk and the frames that are on their way to it.
struct Peer {
    game: RemoteGame,
    disk: RemoteSession,
    saves: usize,
    incoming: VecDeque<Frame>,
    hung_up: Option<HangUp>,
}

const HOST: usize = 0;
const GUEST: usize = 1;

struct Pair([Peer; 2]);

impl Pair {
    fn new(rules: Rules) -> Pair {
        let mut pair = Pair(remote_pair(rules).map(|session| Peer {
            game: RemoteGame::new(session.clone()),
            disk: session,
            saves: 0,
            incoming: VecDeque::new(),
            hung_up: None,
        }));
        pair.connect();
        pair.deliver_all();
        pair
    }

    fn othello() -> Pair {
        Pair::new(Rules::othello(
            Opening::Standard,
            None,
            Seed::chosen_or_fresh(Some(1)),
        ))
    }

    fn game(&mut self, side: usize) -> &mut RemoteGame {
        &mut self.0[side].game
    }

    fn place(&mut self, side: usize, square: &str) {
        self.game(side).place(square.parse().unwrap()).unwrap();
        self.carry_out(side);
    }

    fn plies(&self) -> [usize; 2] {
        let plies = |peer: &Peer| peer.game.othello().unwrap().game().plies().len();
        self.0.each_ref().map(plies)
    }

    fn connect(&mut self) {
        for (side, name) in [(HOST, "Hana"), (GUEST, "Goro")] {
            self.game(side).connected(name);
            self.carry_out(side);
        }
    }

    /// Whatever was on its way is lost.
    fn drop_link(&mut self) {
        for peer in &mut self.0 {
            peer.incoming.clear();
            peer.game.disconnected();
        }
    }

    fn restart(&mut self, side: usize) {
        self.drop_link();
        self.0[side].game = RemoteGame::new(self.0[side].disk.clone());
    }

    /// Also checks that no frame tells of more than the disk holds.
    fn carry_out(&mut self, side: usize) {
        for effect in self.game(side).take_effects() {
            let peer = &mut self.0[side];
            match effect {
                Effect::Save(session) => {
                    peer.disk = *session;
                    peer.saves += 1;
                }
                Effect::NewFile => assert!(peer.disk.has_rematch()),
                Effect::HangUp(why) => peer.hung_up = Some(why),
                Effect::Send(frame) => {
                    let (sent, received) = match &frame {
                        Frame::Hello(hello) => (hello.sent, hello.received),
                        Frame::Message { number, .. } => (*number, 0),
                        Frame::Ack { received, .. } => (0, *received),
                        _ => (0, 0),
                    };
                    assert!(sent <= peer.disk.sent().len(), "{frame:?}");
                    assert!(received <= peer.disk.received().len(), "{frame:?}");
                    self.0[1 - side].incoming.push_back(frame);
                }
            }
        }
    }

    fn deliver_one(&mut self, side: usize) -> bool {
        let Some(frame) = self.0[side].incoming.pop_front() else {
            return false;
        };
        self.game(side).receive(frame);
        self.carry_out(side);
        true
    }

    fn deliver_all(&mut self) {
        while self.deliver_one(HOST) || self.deliver_one(GUEST) {}
    }

    fn reconnect(&mut self) {
        self.drop_link();
        self.connect();
        self.deliver_all();
    }
}

#[test]
fn a_move_lost_with_the_link_arrives_once_on_the_next_connection() {
    let mut pair = Pair::othello();
    pair.place(HOST, "f5");
    pair.drop_link();
    assert_eq!(pair.plies(), [1, 0]);
    pair.reconnect();
    assert_eq!(pair.plies(), [1, 1]);

    pair.drop_link();
    pair.place(GUEST, "d6");
    assert!(pair.0[HOST].incoming.is_empty());
    pair.reconnect();
    pair.reconnect();
    assert_eq!(pair.plies(), [2, 2]);
    assert_eq!(
        pair.0[HOST].disk.notes().their_name.as_deref(),
        Some("Goro")
    );
}

#[test]
fn a_duel_goes_on_from_the_disk_and_ends_verified() {
    let mut pair = Pair::new(Rules::Numeron(numeron::Rules {
        items: numeron::ItemRule::None,
        equal_turns: false,
        ..numeron::Rules::duel(Length::DEFAULT)
    }));
    assert!(pair.game(HOST).keep_secret(code("5291")).is_err());
    for (side, secret) in [(HOST, "529"), (GUEST, "041")] {
        pair.game(side).keep_secret(code(secret)).unwrap();
        pair.carry_out(side);
    }
    pair.restart(GUEST);
    pair.reconnect();
    let call = Intent::Ask(Question::Call(code("041")));
    pair.game(HOST).act(call).unwrap();
    pair.carry_out(HOST);
    pair.deliver_one(GUEST);
    pair.restart(HOST);
    pair.reconnect();
    for peer in &pair.0 {
        let game = peer.game.numeron().unwrap();
        assert_eq!(game.secret(Seat::Second), Some(code("041")));
        assert_eq!(game.opponent().unwrap().honesty, Some(Honesty::Verified));
        assert!(peer.disk.is_settled());
    }
}

#[test]
fn stale_take_backs_and_repeats_are_not_saved() {
    let mut pair = Pair::othello();
    pair.place(HOST, "f5");
    pair.deliver_all();
    pair.game(GUEST).take_news();
    let saves = pair.0[GUEST].saves;
    let message = |number, message| Frame::Message {
        game: 1,
        number,
        message,
    };
    let repeat = message(1, Message::Place("f5".parse().unwrap()));
    let stale = (2..200).map(|number| message(number, Message::TakeBack { at: 0 }));
    pair.0[GUEST].incoming.extend(stale.chain([repeat]));
    pair.deliver_all();
    assert_eq!((pair.0[GUEST].saves, pair.0[GUEST].hung_up), (saves, None));
    assert_eq!(pair.game(GUEST).take_news(), None);
}

#[test]
fn a_rematch_begins_on_both_sides_although_the_link_drops_in_between() {
    let mut pair = Pair::othello();
    pair.game(HOST).resign().unwrap();
    pair.game(HOST).ask_for_rematch().unwrap();
    pair.carry_out(HOST);
    pair.deliver_all();
    pair.game(GUEST).ask_for_rematch().unwrap();
    assert_eq!(pair.game(GUEST).take_news(), Some(News::Rematch));
    pair.place(GUEST, "f5");
    pair.reconnect();
    assert_eq!(pair.game(HOST).take_news(), Some(News::Rematch));
    assert_eq!(
        (pair.game(HOST).seat(), pair.plies()),
        (Seat::Second, [1, 1])
    );
}

#[test]
fn a_refused_frame_hangs_up_and_nothing_after_it_is_heard() {
    let mut pair = Pair::othello();
    for square in ["a1", "f5"] {
        pair.game(GUEST).receive(Frame::Message {
            game: 1,
            number: 1,
            message: Message::Place(square.parse().unwrap()),
        });
    }
    let refusal = HangUp::Refused(ProtocolError::Illegal);
    assert_eq!(pair.game(GUEST).take_effects(), [Effect::HangUp(refusal)]);
    assert_eq!(pair.plies(), [0, 0]);
}

#[test]
fn a_guest_leaves_a_host_of_another_match() {
    let mut pair = Pair::othello();
    pair.0[HOST].game = Pair::othello().game(HOST).clone();
    pair.reconnect();
    assert_eq!(pair.0[GUEST].hung_up, Some(HangUp::OtherMatch));
}

proptest! {
    #![proptest_config(seeded_cases(25))]

    #[test]
    fn othello_ends_alike_whenever_the_link_drops_or_a_side_restarts(seed: u64) {
        let mut chance = seeded(seed);
        let mut pair = Pair::othello();
        while !pair.0.iter().all(|peer| peer.game.session().is_over()) {
            let side = chance.random_range(0..2);
            let moves = pair.game(side).othello().unwrap().position().legal_moves();
            match chance.random_range(0..40) {
                0 => {
                    pair.drop_link();
                    pair.connect();
                }
                1 => {
                    pair.restart(side);
                    pair.connect();
                }
                2 => _ = pair.game(side).ask_to_take_back(),
                3..8 => _ = pair.game(side).answer_take_back(chance.random_ratio(1, 4)),
                8..20 => _ = moves.iter().choose(&mut chance).map(|at| pair.game(side).place(at)),
                _ => _ = pair.deliver_one(side),
            }
            pair.carry_out(side);
            prop_assert_eq!(pair.0[side].hung_up, None);
        }
        pair.deliver_all();
        let [host, guest] = pair.0.map(|peer| peer.disk);
        prop_assert!(host.is_settled() && guest.is_settled());
        prop_assert_eq!(host.othello().unwrap().game(), guest.othello().unwrap().game());
    }
}

#[test]
fn a_guest_who_has_lost_the_game_is_not_given_an_empty_one() {
    let mut pair = Pair::othello();
    let joined = |pair: &Pair, saved: &[&RemoteSession]| {
        let [host, guest] = &pair.0;
        let saved = saved.iter().map(|&game| (game.clone(), ())).collect();
        let seed = Seed::chosen_or_fresh(Some(1));
        let game = game_to_join(&guest.disk.contact, &host.disk.hello(""), saved, seed);
        game.map(|(game, ())| game.log().len())
    };
    pair.place(HOST, "f5");
    pair.deliver_all();
    assert_eq!(
        joined(&pair, &[]),
        Ok(0),
        "the host can send all that there is"
    );
    pair.place(GUEST, "d6");
    pair.deliver_all();
    assert_eq!(joined(&pair, &[]), Err(CannotJoin::NotSavedHere));
    assert_eq!(joined(&pair, &[&pair.0[GUEST].disk]), Ok(2));
}

fn a_match() -> Pair {
    let rules = numeron::Rules::match_of(numeron::BestOf::Three, Length::DEFAULT);
    Pair::new(Rules::Numeron(numeron::Rules {
        equal_turns: false,
        ..rules
    }))
}

/// Both choose a number, and the one who calls first finds the other's at once.
fn play_duel(pair: &mut Pair, opener: usize) {
    for side in [HOST, GUEST] {
        pair.game(side).begin_next_duel_if_due();
        pair.game(side).keep_secret(code("529")).unwrap();
        pair.carry_out(side);
        pair.deliver_all();
    }
    pair.game(opener)
        .act(Intent::Ask(Question::Call(code("529"))))
        .unwrap();
    pair.carry_out(opener);
}

impl RemoteGame {
    fn begin_next_duel_if_due(&mut self) {
        if self.numeron().unwrap().record().next_duel().is_some() {
            self.begin_next_duel().unwrap();
        }
    }
}

#[test]
fn a_match_goes_on_duel_by_duel_whatever_becomes_of_the_link() {
    let mut pair = a_match();
    for (duel, opener) in [(1, HOST), (2, GUEST), (3, HOST)] {
        play_duel(&mut pair, opener);
        pair.deliver_one(1 - opener);
        pair.restart(opener);
        pair.reconnect();
        for peer in &pair.0 {
            let game = peer.game.numeron().unwrap();
            assert_eq!((game.record().duel(), game.duels().len()), (duel, duel));
            assert_eq!(game.opponent().unwrap().honesty, Some(Honesty::Verified));
            assert_eq!(peer.disk.is_settled(), duel == 3);
        }
    }
    let outcome = pair.game(GUEST).numeron().unwrap().record().outcome();
    assert_eq!(outcome, Some(numeron::Outcome::Won(Seat::First)));
}

#[test]
fn a_resignation_that_crosses_the_end_of_a_duel_ends_the_match_on_both_sides() {
    let mut pair = a_match();
    play_duel(&mut pair, HOST);
    pair.game(HOST).resign().unwrap();
    pair.carry_out(HOST);
    pair.deliver_all();
    for peer in &pair.0 {
        let outcome = peer.game.numeron().unwrap().record().outcome();
        assert_eq!(outcome, Some(numeron::Outcome::Resigned(Seat::First)));
        assert!(peer.disk.is_settled() && peer.hung_up.is_none());
    }
}
