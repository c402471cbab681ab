//! The review, the position editor, archives and getting games in.

use std::fs;

use crossterm::event::{MouseButton, MouseEventKind};
use insta::assert_snapshot;

use crate::session::Session;
use crate::ui::Input;
use crate::ui::harness::Harness;

/// White's f5 lets Black take every disc.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
/// So late that every verdict is exact.
const ENDGAME: &str = "XOOXXO--OOXOOO--OOXXXOOOOOOXXXOOOOOOXXXOOOXOOXXO--XOOX---XXXXXX- X";

const CLUB: &str = r#"
[Event "Open"] [Date "2024"] [Black "Ann"] [White "Bo"] [Result "40-24"] 1. f5 d6 2. c3
[Event "Cup"] [Date "2025"] [Black "Bo"] [White "Cy"] [Result "20-44"] 1. d3 c5 2. e6
[Event "Cup"] [Date "2025"] [Black "Cy"] [White "Ann"] 1. f5 f5
[Event "Cup"] [Date "2025"] [Black "Cy"] [White "Ann"] [Result "32-32"] 1. f5 f6
"#;

/// Long enough for any job whose result does not matter.
const GLANCE: u64 = 10;

fn pasted(text: &str) -> Harness {
    let mut game = Harness::menu();
    game.budget = GLANCE;
    game.send(Input::Paste(text.into()));
    game
}

fn study_menu() -> Harness {
    let mut game = Harness::menu();
    game.budget = GLANCE;
    game.click("Study");
    game
}

#[test]
fn the_study_screens_look_right() {
    for (mut game, suffix) in Harness::menus() {
        game.send(Input::Paste(format!("{ENDGAME}; a7 h7 g7")))
            .shows("g7");
        assert_snapshot!(format!("othello_review_{suffix}"), game.keys("j").screen());
        assert_snapshot!(format!("editor_{suffix}"), game.keys("s").screen());
        game.budget = GLANCE;
        game.keys("Esc Esc").send(Input::Paste(CLUB.into()));
        assert_snapshot!(format!("archive_{suffix}"), game.screen());
    }
}

#[test]
fn a_review_fills_in_and_finds_the_blunder() {
    let mut game = Harness::menu();
    game.holds_jobs = true;
    game.send(Input::Paste(WIPE_OUT.into()))
        .shows("Analysing 0/9")
        .shows("Black wins 64-0");
    game.keys("Left t").shows("not been judged");
    game.holds_jobs = false;
    game.budget = 100;
    game.settle()
        .shows("White's f5 was a blunder")
        .shows("After move 8");
    game.budget = GLANCE;
    game.keys("Left t")
        .shows("trying other moves")
        .keys("Esc Right")
        .shows("White's f5 was a blunder");
    game.keys("Home").hides("blunder");
    let (_, row) = game.find("◆");
    game.click_at((76, row)).shows("After move 9");
}

#[test]
fn other_moves_can_be_tried_and_played_on() {
    let mut game = pasted("f5d6c3");
    game.keys("Left Left d6 Enter")
        .hides("trying")
        .shows("After move 2");
    game.keys("c5 Enter")
        .shows("trying other moves")
        .keys("a1 Enter")
        .shows("Nothing would flip");
    game.keys("p Right Enter f4 Enter")
        .shows("Othello · two players");
    let Session::Othello(saved) = game.saved() else {
        panic!()
    };
    assert_eq!(
        crate::notation::othello::transcript::squares(saved.game()),
        "f5d6c5f4"
    );
    game.keys("Esc Esc")
        .hides("trying")
        .shows("After move 2")
        .keys("y");
    assert_eq!(game.copied.as_deref(), Some("f5d6c3"));
}

#[test]
fn a_failed_paste_names_the_move_and_leaves_the_game_alone() {
    let mut game = Harness::menu();
    game.budget = GLANCE;
    game.keys("2 Right Enter d3 Enter");
    game.send(Input::Paste("no game here".into()))
        .shows("Cannot read")
        .shows("Player 1 played d3");
    game.send(Input::Paste("f5f5".into()))
        .shows("move 2 (f5)")
        .keys("Esc")
        .shows("Player 1 played d3");
    game.send(Input::Paste(WIPE_OUT.into()))
        .shows("review")
        .keys("Esc")
        .shows("Player 1 played d3");
}

#[test]
fn a_pasted_board_says_what_was_assumed_and_passes_if_it_must() {
    pasted(&ENDGAME[..64]).shows("is assumed");
    let stuck = crate::testing::othello_game("f5f6d3g5h5h4f7h6").position();
    pasted(&stuck.to_string())
        .shows("Black has no move")
        .shows("White to move");
}

#[test]
fn a_position_is_set_up_by_hand() {
    let mut game = Harness::menu();
    game.click("Study")
        .keys("s x w")
        .shows("Neither side can move");
    game.keys("a1 Enter Enter b1 Enter z y");
    assert_eq!(game.copied, Some(format!("OX{} O", "-".repeat(62))));
    game.keys("Esc x u w").shows("+64 exact");
}

#[test]
fn an_archive_filters_and_follows_the_board() {
    let mut game = pasted(CLUB);
    game.shows("Games: 3")
        .keys("l")
        .shows("game 3: move 2 (f5)")
        .keys("Esc");
    game.keys("w c4 Enter").shows("2  50%").shows("1  50%");
    game.keys("e3 Enter /").shows("Games: 2");
    game.keys("/ cy")
        .shows("Games: 1")
        .keys("Up Up 2024")
        .shows("Games: 0");
    game.keys("Backspace Esc Enter")
        .shows("review · Cup · 2025")
        .shows("After move 2");
}

#[test]
fn files_and_folders_open_by_click_or_by_name() {
    let mut game = Harness::menu();
    game.budget = GLANCE;
    fs::create_dir(game.folder.join("club")).unwrap();
    fs::write(game.folder.join("club/a.pgn"), CLUB).unwrap();
    fs::write(game.folder.join("club/b b.txt"), WIPE_OUT).unwrap();
    fs::write(game.folder.join("notes.txt"), "no game here").unwrap();
    game.click("Study")
        .click("Files and")
        .click("notes.txt")
        .shows("Cannot open notes.txt");
    game.click("club/")
        .click("Open this folder")
        .shows("Games: 4")
        .keys("Esc");
    game.send(Input::Paste("'b b.txt' ".into()))
        .shows("Black wins 64-0")
        .keys("Esc");
    game.keys("f5d6 Enter")
        .shows("review")
        .shows("After move 2");
}

#[test]
fn bare_moves_are_given_names_and_exported_under_them() {
    let mut game = pasted("f5d6c3");
    game.keys("i Ann Tab ../Bo Tab Cup Tab 2026-04-01 Enter")
        .shows("Cup · 2026-04-01");
    game.keys("x 3 2").shows("Ann-Bo-2026-04-01.pgn");
    game.keys("Esc Esc")
        .click("Study")
        .keys("2 cup")
        .shows("Games: 1");
}

#[test]
fn an_opening_is_found_by_part_of_its_name() {
    let mut game = pasted("f5");
    game.keys("Esc").click("Study").click("The named openings");
    game.keys("/ buffalo").shows("f5 f6 e6 f4 c3");
    game.keys("zz").hides("Buffalo").keys("Esc").shows("Tiger");
}

#[test]
fn variations_and_comments_are_kept_at_once_and_found_again() {
    let mut game = pasted(r#"[Black "Ann"] [White "Bo"] 1. f5 d6 2. c3"#);
    assert!(game.store().library().unwrap().entries.is_empty());
    game.keys("Left c5 Enter n rabbit Enter")
        .shows("rabbit")
        .shows("not c3");
    game.keys("Esc c4 Enter Esc")
        .shows("c5+")
        .shows("c4+")
        .keys("Esc");
    game.click("Study")
        .click("My library")
        .keys("cy")
        .shows("Games: 0");
    game.keys("Backspace Backspace bo Enter Left");
    game.click_at(game.find("c5+")).shows("rabbit");
    game.keys("l")
        .hides("trying")
        .keys("Delete")
        .shows("in the game itself")
        .keys("y")
        .hides("rabbit");
    game.keys("u u u . x 4 1").shows("clipboard");
    let copied = game.copied.clone().unwrap();
    assert!(
        copied.contains("C[rabbit]") && copied.contains("PB[Ann]"),
        "{copied}"
    );
    game.keys("Esc Esc Delete y").shows("Games: 0");
}

#[test]
fn a_saved_file_never_replaces_another() {
    let mut game = pasted("f5d6");
    fs::write(game.folder.join("othello.svg"), "mine").unwrap();
    game.keys("x End Up Enter 2 Enter").shows("Saved as");
    let read = |name| fs::read_to_string(game.folder.join(name)).unwrap();
    assert!(read("othello.svg") == "mine" && read("othello-2.svg").contains("<svg"));
}

#[test]
fn a_game_that_was_mine_feeds_the_records() {
    let mut game = Harness::menu();
    game.send(Input::Paste(format!(
        "{ENDGAME}; a7 h7 g7 h8 g2 a8 g1 h1 h2 b7"
    )))
    .shows("Move 10 · exact");
    game.keys("Home Right z")
        .shows("a7 was dealt")
        .keys("z i Up Right Enter Esc");
    game.click("Records").shows("Endgame: ").shows("% lately");
    game.keys("Esc")
        .click("Settings")
        .keys("Left Down Right Esc");
    game.click("きろく").shows("おわり: ").suits_young_readers();
}

#[test]
fn a_named_opening_joins_the_repertoire_and_is_drilled() {
    let mut game = study_menu();
    game.click("The named openings")
        .keys("Down")
        .shows("f5 d6 c3 d3 c4");
    game.keys("r 1 Esc").click("My repertoire").shows("Tiger");
    game.keys("Enter f5 Enter c5 Enter")
        .shows("Not c5: your repertoire has c3");
    game.keys("Enter c4 Enter f6 Enter f5 Enter")
        .shows("Right, to the end");
    game.keys("Esc").shows("★").keys("Esc");
    game.send(Input::Paste("f5d6c5f4".into()))
        .shows("Move 3, c5, left your Black");
}

#[test]
fn a_file_of_positions_is_worked_through_with_the_answers_hidden() {
    let mut game = study_menu();
    // The scores are made up, to show that the file's own are used.
    let text = format!("{ENDGAME}; A7:+8; H2:+2;\n{ENDGAME}; A7:+8; H2:+2;\n");
    fs::write(game.folder.join("set.obf"), text).unwrap();
    game.keys("5 set.obf Enter p").shows("1 of 2").hides("+8");
    game.keys("h2 Enter")
        .shows("h2 ends +2, and there is better")
        .hides("+8");
    game.wait()
        .keys("Enter a7 Enter")
        .wait()
        .shows("Right!")
        .shows("+8");
    game.keys("Enter")
        .shows("2 of 2")
        .hides("a7")
        .keys("t t")
        .shows("a7");
}

#[test]
fn the_lit_square_is_the_better_move_even_where_the_other_side_could_play() {
    let mut game = Harness::menu();
    game.send(Input::Paste(format!("{ENDGAME}; a7 h7 g7")));
    game.keys("h2 Enter").shows("not g7").shows("After move 3");
}

#[test]
fn an_evenings_games_are_kept_and_reviewed_after_one_answer() {
    let sheet = |black, white| {
        format!(
            "[Black \"{black}\"]\n[White \"{white}\"]\n[Position \"{ENDGAME}\"]\n1. a7 h7 2. g7 {{oops}} h8 3. g2 a8 4. g1 h1 5. h2 b7\n\n"
        )
    };
    let mut game = Harness::menu();
    let evening = [sheet("Ann", "Bo"), sheet("Cy", "ann"), sheet("Bo", "Di")];
    game.send(Input::Paste(evening.concat()));
    game.keys("i")
        .shows("Ann (2)")
        .keys("Enter")
        .shows("library")
        .shows("Games: 2")
        .hides("to go");
    let rows = game.store().library().unwrap().entries;
    assert!(rows.iter().all(|row| row.percent.is_some()) && rows[0].mine != rows[1].mine);

    game.keys("oops")
        .shows("Games: 2")
        .keys("Tab x Enter")
        .shows("Saved as");
    let file = fs::read_to_string(game.folder.join("library.pgn")).unwrap();
    let games = crate::notation::othello::read(file.as_bytes()).unwrap();
    assert_eq!(games.flatten().filter(|it| it.tree.is_some()).count(), 2);
}

#[test]
fn the_board_shows_the_remembered_archive_the_repertoire_and_my_own_games() {
    let mut game = study_menu();
    fs::create_dir_all(game.folder.join("2025")).unwrap();
    fs::write(game.folder.join("2025/club.pgn"), CLUB).unwrap();
    game.keys("5 Enter / Tab Tab cup Enter")
        .shows("Games: 2")
        .keys("Esc Esc");
    game.send(Input::Paste("f5d6c3".into()))
        .keys("r 1 i Up Right Enter Esc");
    game.keys("2 perpendicular")
        .shows("Games: 1")
        .keys("Esc Esc 1");
    game.shows("Filtered")
        .shows("f5 ★")
        .shows("2  25%")
        .shows("1     ");
    game.send(Input::Paste("f5d6".into()))
        .shows("Perpendicular")
        .shows("c3 ★")
        .keys("/")
        .shows("Games: 1");
    let restarted = game
        .store()
        .bookmarked_archive(&Default::default())
        .unwrap();
    assert_eq!(
        (restarted.archive.len(), &*restarted.filter.texts[2]),
        (3, "cup")
    );
}

#[test]
fn pasted_moves_go_to_their_position_in_the_game() {
    let mut game = pasted("[Event \"Cup\"] 1. f5 d6 2. c3 d3");
    game.send(Input::Paste("c4e3".into()))
        .shows("Cup")
        .shows("After move 2");
}

#[test]
fn a_sheet_with_a_wrong_move_opens_there_and_is_mended() {
    let mut game = pasted("f5 d6 c3 d8 c4 f4 c5 b3");
    game.shows("move 4 (d8)").shows("After move 3");
    game.keys("d3 Enter").hides("d8").shows("After move 8");
    assert!(game.store().library().unwrap().entries.is_empty());
}

#[test]
fn dragging_paints_with_the_chosen_colour_and_is_undone_as_one() {
    let mut game = study_menu();
    game.keys("s x Tab Tab");
    let (x, y) = game.find("a   b");
    game.click_at((x, y + 1));
    for along in 1..12 {
        game.mouse(MouseEventKind::Drag(MouseButton::Left), (x + along, y + 1));
    }
    let copied = |game: &mut Harness| game.keys("y Esc").copied.clone().unwrap();
    assert!(copied(&mut game).starts_with("OOOO--"));
    assert!(copied(game.keys("u")).starts_with("------"));
}

#[test]
fn the_chosen_line_is_drilled_and_browsing_files_nothing() {
    let mut game = study_menu();
    game.keys("3 r 1 Down r 2 Enter f4 Enter t");
    assert!(game.store().library().unwrap().entries.is_empty());
    game.keys("Esc Esc 4 Down Enter").shows("You are White");
}

#[test]
fn a_position_with_only_an_event_is_listed_by_it() {
    let mut game = pasted(ENDGAME);
    game.keys("i Tab Tab Stoner Enter Esc")
        .click("Study")
        .keys("2")
        .shows("▸     Stoner");
}

#[test]
fn an_evenings_games_are_seen_against_the_archive_and_replace_it_only_when_asked() {
    let mut game = study_menu();
    let evening = "[Black \"Di\"] 1. f5 f4\n[Black \"Ed\"] 1. f5 f4 2. e3";
    fs::write(game.folder.join("club.pgn"), CLUB).unwrap();
    fs::write(game.folder.join("evening.pgn"), evening).unwrap();
    let remembered = |game: &Harness| {
        let view = game.store().bookmarked_archive(&Default::default());
        view.unwrap().archive.len()
    };
    game.keys("5 club Enter Esc Esc evening Enter")
        .shows("Games: 2");
    game.keys("Enter Home").shows("3  50%");
    assert_eq!(remembered(&game), 3);
    game.keys("Esc w /").shows("Games: 2");
    assert_eq!(remembered(&game), 2);
}

#[test]
fn a_long_comment_leaves_the_move_in_view() {
    let comment = "word ".repeat(40) + "END";
    let mut game = pasted(&format!("[Black \"Ann\"] 1. f5 d6 2. c3 {{{comment}}}"));
    game.shows("END").shows("3 c3 *");
}

#[test]
fn a_comment_that_overfills_its_box_scrolls_and_each_position_starts_at_its_top() {
    let comment = format!("TOP {}END", "word ".repeat(600));
    let mut game = pasted(&format!("[Black \"Ann\"] 1. f5 d6 2. c3 {{{comment}}}"));
    game.shows("TOP").hides("END");
    game.keys("Tab Tab Tab End").shows("END").hides("TOP");
    game.keys("Left Right").shows("TOP").shows("After move 3");
    let top = game.find("TOP");
    game.keys("Tab").mouse(MouseEventKind::ScrollDown, top);
    game.hides("TOP").shows("After move 3");
}

#[test]
fn a_sheet_that_was_left_out_of_the_evening_can_still_be_mended_and_is_then_kept() {
    let mut game = pasted(&format!(
        "[Black \"Ann\"] {WIPE_OUT}\n[Black \"Bo\"] f5 f6\n[Black \"Cy\"] f5 d6 c3 d8 c4 f4"
    ));
    game.keys("i").click("Ann (1)").shows("library");
    game.keys("Esc l Enter").shows("move 4 (d8)");
    let kept = |game: &Harness| game.store().library().unwrap().entries;
    assert_eq!(kept(&game).len(), 1);
    game.keys("d3 Enter").shows("After move 6");
    assert!(kept(&game).iter().any(|row| row.moves == "f5d6c3d3c4f4"));
}

#[test]
fn the_numbered_diagram_has_a_key_of_its_own_and_can_be_copied() {
    let mut game = pasted("f5d6c3");
    let copied = game.keys("x 7 1").copied.clone().unwrap();
    let record = crate::testing::othello_game("f5d6c3").into();
    assert_eq!(
        copied,
        crate::notation::othello::picture::numbered_svg(&record)
    );
}

#[test]
fn only_the_players_own_moves_are_praised() {
    let mut game = Harness::menu();
    game.send(Input::Paste(format!("{ENDGAME}; a7")))
        .shows("a7 was best")
        .hides("Well played");
    game.keys("i Up Right Enter").shows("Well played");
}
