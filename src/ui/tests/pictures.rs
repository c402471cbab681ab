//! The screens in a terminal that shows real pictures.

use ratatui::buffer::{Buffer, Cell, CellDiffOption};

use crate::store::settings::{Pictures, Settings, ThemeName};
use crate::ui::Protocol;
use crate::ui::harness::Harness;

/// The keys that lead from the menu to screens with art.
const WAYS: [&str; 5] = [
    "",
    "1 Enter 012 Enter",
    "2 Enter f5 Enter",
    "2 Enter ? Esc",
    "4 Right",
];

fn is_picture(cell: &Cell) -> bool {
    cell.symbol().starts_with('\x1b')
        || cell.symbol().starts_with('\u{10eeee}')
        || cell.diff_option == CellDiffOption::Skip
}

fn count_pictures(buffer: &Buffer) -> usize {
    buffer.content.iter().filter(|it| is_picture(it)).count()
}

#[test]
fn both_modes_have_the_same_words_and_the_same_targets() {
    let protocols = [Protocol::Kitty, Protocol::Sixel, Protocol::Iterm2];
    for (way, protocol) in WAYS.into_iter().zip(protocols.into_iter().cycle()) {
        for (width, height) in [(80, 22), (120, 35)] {
            let mut game = Harness::menu();
            game.resize(width, height).keys(way).wait();
            let cells = game.buffer.clone();
            let targets: Vec<_> = cells
                .area
                .positions()
                .map(|at| game.target_at(at))
                .collect();
            assert_eq!(count_pictures(&cells), 0);
            game.show_pictures(protocol);
            assert!(count_pictures(&game.buffer) > 0, "{way}");
            for (at, target) in cells.area.positions().zip(targets) {
                assert_eq!(game.target_at(at), target, "{way} {at}");
                let (cell, in_cells) = (&game.buffer[at], cells[at].symbol());
                let is_word = in_cells.starts_with(|it: char| it.is_ascii_lowercase());
                if is_word || (!is_picture(cell) && cell.symbol() != " ") {
                    assert_eq!(cell.symbol(), in_cells, "{way} {at}");
                }
            }
        }
    }
}

#[test]
fn some_settings_keep_to_cells() {
    let changes: [fn(&mut Settings); 3] = [
        |settings| settings.pictures = Pictures::Cells,
        |settings| settings.theme = ThemeName::Mono,
        |settings| settings.ascii = true,
    ];
    for change in changes {
        let mut settings = Settings::default();
        change(&mut settings);
        let mut game = Harness::with(None, settings);
        assert_eq!(
            count_pictures(&game.show_pictures(Protocol::Kitty).buffer),
            0
        );
    }
}

#[test]
fn a_dialog_takes_its_cells_from_the_pictures_and_gives_them_back() {
    let mut game = Harness::menu();
    game.show_pictures(Protocol::Sixel).keys("2 Enter").wait();
    let before = game.buffer.clone();
    let covered = game.keys("?").buffer.clone();
    assert!(count_pictures(&covered) < count_pictures(&before));
    assert_eq!(game.keys("Esc").buffer, before);
}
