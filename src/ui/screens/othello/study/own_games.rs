//! Says once who the player is in a list of games, and keeps all of theirs.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::archive::ArchiveShelf;
use super::library::LibraryShelf;
use crate::game_core::othello::Color;
use crate::store::archive::{Archive, fold};
use crate::store::{Store, StoreError};
use crate::study::Study;
use crate::text::othello::study::StudyText;
use crate::ui::framework::context::Context;
use crate::ui::framework::job::{Running, Worker};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Picker;
use crate::ui::screens::picker::PreviewPicker;

/// More are an archive, and nobody's own. Each is reviewed, which takes some seconds.
pub const MOST_GAMES: usize = 500;

/// A name, with its games and its side in each.
type Player = (String, Vec<(usize, Color)>);

/// The most frequent first. A side without a name goes by its colour.
fn players(archive: &Archive, games: &[usize], context: &Context) -> Vec<Player> {
    let mut players = HashMap::new();
    for &index in games {
        let details = archive.record(index).details;
        for (name, color) in [details.black, details.white].into_iter().zip(Color::BOTH) {
            let name = name.unwrap_or_else(|| context.say(color));
            let (_, games) = players.entry(fold(&name)).or_insert((name, Vec::new()));
            games.push((index, color));
        }
    }
    let mut players: Vec<_> = players.into_values().collect();
    players.sort_by_cached_key(|(name, games)| (Reverse(games.len()), name.clone()));
    players
}

/// The row that is picked goes to [`keep`].
pub fn ask(archive: &Archive, games: &[usize], context: &mut Context) {
    if games.len() > MOST_GAMES {
        return context.refuse(StudyText::TooManyToKeep { most: MOST_GAMES });
    }
    let rows = players(archive, games, context).into_iter();
    let rows = rows.map(|(name, games)| format!("{name} ({})", games.len()));
    let question = context.say(StudyText::WhoAreYou);
    context.open(Picker::new(question, Command::Mine, rows.collect()));
}

/// The library then opens and reviews them. The list stays beneath it, with any sheet still to mend.
pub fn keep(archive: &Arc<Archive>, games: &[usize], row: usize, context: &mut Context) -> Running {
    let (_, own) = players(archive, games, context).swap_remove(row);
    let archive = archive.clone();
    let keep_one = move |store: &Store, (index, color)| {
        let mut study = Study::new(archive.record(index));
        study.resume(store.find_study(study.clone())?);
        study.set_mine(Some(color));
        store.save_study(study)
    };
    // A game that cannot be saved now waits its turn, so the rest are still handed in.
    let keep_all = move |worker: &Worker<Option<StoreError>>| {
        let results = own.into_iter().map(|it| keep_one(worker.store(), it));
        worker.reply(results.filter_map(Result::err).reduce(|first, _| first))
    };
    let take = |_: &mut PreviewPicker<ArchiveShelf>, problem: Option<_>, context: &mut Context| {
        problem.inspect(|problem| context.warn(problem));
        context.open(PreviewPicker::of(LibraryShelf::default()));
    };
    context.start(keep_all, take)
}
