use super::*;
use crate::ui::framework::testing::Rendered;

fn drawn(game: GameKind, progress: &Progress, chosen: usize, size: (u16, u16)) -> Rendered {
    Rendered::new(size.0, size.1, |look, area, buffer| {
        let map = PathMap {
            look,
            game,
            progress,
            face: Character::Penguin,
            chosen,
            suggested: Some(1),
        };
        map.render(area, buffer)
    })
}

/// The columns that the penguin's blue is in.
fn players_columns(map: &Rendered) -> Vec<u16> {
    let blue = ratatui::style::Color::from_u32(0x5b8ad8);
    let cells = map.buffer.area.positions();
    cells
        .filter(|&at| map.buffer[at].bg == blue)
        .map(|at| at.x)
        .collect()
}

#[test]
fn the_player_stands_on_the_chosen_step_which_a_click_there_opens() {
    for game in GameKind::BOTH {
        let last = game.path().len() - 1;
        for chosen in (0..last).step_by(7).chain([last]) {
            let map = drawn(game, &Progress::default(), chosen, (78, 18));
            let columns = players_columns(&map);
            assert!(!columns.is_empty(), "{chosen}");
            for x in columns {
                let target = map.targets.target_at((x, 9).into());
                assert_eq!(target, Some(Target::Row(Pane::Main, chosen)));
            }
        }
    }
}

#[test]
fn every_stage_is_in_view_and_what_is_done_has_its_stars() {
    let (game, mut progress) = (GameKind::Othello, Progress::default());
    assert!(!drawn(game, &progress, 1, (78, 18)).text().contains('★'));
    for id in &game.path()[0].tasks {
        progress.earn_star(id);
    }
    for size in [(78, 18), (198, 51)] {
        let map = drawn(game, &progress, 1, size);
        assert_eq!(map.target("─ 10 ─"), Some(Target::Row(Pane::Chart, 10)));
        assert_eq!(Some(map.cell("0 Start").bg), map.theme.chosen_button.bg);
        assert!(map.text().contains('★'));
    }
}
