//! Adding, renaming, switching and deleting players.

use insta::assert_snapshot;

use crate::game_core::numeron::{Intent, Length, Rules};
use crate::game_core::seat::Seat;
use crate::learn::character::Character;
use crate::session::numeron::Seating;
use crate::session::{NumeronSession, Seed, Session};
use crate::store::games::Slot;
use crate::store::players::at_keyboard;
use crate::store::settings::Settings;
use crate::ui::harness::Harness;
use crate::ui::screens::players::PlayersScreen;

fn players_screen() -> Harness {
    Harness::with(Some(Box::<PlayersScreen>::default()), Settings::default())
}

fn names(game: &Harness) -> Vec<String> {
    let players = game.store().players().into_iter();
    players.map(|player| player.name).collect()
}

#[test]
fn a_player_is_added_renamed_and_deleted_only_after_a_confirmation() {
    let mut game = players_screen();
    game.keys("Delete")
        .shows("only player")
        .keys("n Enter")
        .shows("Type a name");
    assert_snapshot!("editor", game.keys("Hana Right").screen());
    assert_snapshot!("cards", game.keys("Enter").screen());
    assert_eq!(game.store().players()[1].face, Character::Piglet);

    game.keys("Left r hana Enter").shows("already a player");
    game.keys("ko Enter").shows("hanako");
    game.click("Hana ")
        .click("Delete")
        .shows("Delete Hana")
        .keys("Enter");
    assert_eq!(names(&game), ["hanako", "Hana"]);
    game.keys("Delete y");
    assert_eq!(names(&game), ["hanako"]);
}

#[test]
fn two_players_do_not_see_each_others_games() {
    let mut game = players_screen();
    game.keys("n Hana Enter Enter");
    game.keys("1 Enter 012 Enter").wait().keys("Esc");
    game.click("Saved games").hides("No games yet").keys("Esc");
    game.click("Players").keys("1");
    game.click("Saved games").shows("No games yet").keys("Esc");

    // The deleted player's game goes with them, and the other takes over.
    game.click("Players")
        .keys("2")
        .click("Players")
        .keys("Delete y Esc");
    game.click("Saved games").shows("No games yet");
    assert_eq!(names(&game), ["Player 1"]);
}

#[test]
fn the_chosen_one_of_many_players_is_in_view() {
    let mut game = players_screen();
    for name in ["Aki", "Ben", "Cleo", "Dai", "Emi", "Fumi"] {
        game.keys(&format!("n {name} Enter")).shows(name);
    }
    game.hides("Aki")
        .keys(&"Left ".repeat(5))
        .shows("Aki")
        .hides("Fumi");
}

#[test]
fn a_young_reader_can_read_it() {
    let mut game = Harness::for_young_reader(Some(Box::<PlayersScreen>::default()));
    let young = |settings: &mut Settings| settings.young_reader = true;
    game.store().change_settings(young).unwrap();
    game.keys("n Esc");
    for keys in ["", "n Enter", "はな Enter", "Delete", "Esc ?"] {
        game.keys(keys).suits_young_readers();
    }
}

#[test]
fn a_resumed_duel_is_won_by_those_who_began_it() {
    let mut game = players_screen();
    game.keys("n Bob Enter n Cy Enter Esc 1 Right Right Down")
        .shows("A guest");
    game.keys("Right").shows("Bob").keys("Enter");
    let store = game.store().clone();
    let [bob, cy] = [1, 2].map(|index| store.of_player(store.players()[index].id));
    let people = at_keyboard(
        &store.players(),
        store.player_id(),
        &store.settings().unwrap(),
    );
    let mut duel = NumeronSession::new(
        Rules::duel(Length::DEFAULT),
        Seating::Shared,
        Seed::chosen_or_fresh(Some(1)),
    )
    .with_people(people);
    let (slot, id) = (Slot::default(), cy.player_id());
    store
        .save_game(&slot, &Session::Numeron(duel.clone()))
        .unwrap();
    store
        .change_settings(move |it| it.partner = Some(id))
        .unwrap();
    duel.act(Seat::First, Intent::Resign).unwrap();
    store.save_game(&slot, &Session::Numeron(duel)).unwrap();
    Harness::playing(bob.latest_game().unwrap().session).shows("Bob wins");
    assert_eq!(bob.rivals()[0].results.numeron.won, 1);
    assert_eq!(store.rivals()[0].results.numeron.lost, 1);
    assert!(cy.rivals().is_empty());
}
