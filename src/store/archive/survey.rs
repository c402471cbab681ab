//! Narrowing an archive, and looking a position up in it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::lines::forms_of;
use super::{Archive, PackedGame};
use crate::game_core::othello::{Color, Position, Square};
use crate::store::{Document, Store};
use crate::support::Stop;
use crate::support::clean::narrow;

/// Which games to select. The default selects all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Filter {
    /// Words that a player's name must all hold, whatever their case and accents; the same for the
    /// opponent's and for the event; and years, as `2025`, `2020-2025`, `2020-` or `-2025`.
    pub texts: [String; 4],
    /// The side that the player had.
    pub color: Option<Color>,
}

/// How often a move was played, and how it did for the side that played it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: usize,
    /// Those of them that have a result.
    pub results: usize,
    /// Two for a win, and one for a draw.
    pub points: usize,
}

/// What the games that pass a filter say about a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    pub moves: BTreeMap<Square, Tally>,
    /// The indexes of the games that went on from there. At the usual start, of them all.
    pub games: Vec<usize>,
}

/// An archive as its filter narrows it.
#[derive(Clone, Debug)]
pub struct ArchiveView {
    pub archive: Arc<Archive>,
    pub filter: Filter,
}

/// The board's archive, for all players.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Bookmark {
    pub path: String,
    pub filter: Filter,
}

impl Document for Bookmark {
    const FILE: &'static str = "archive.json";
    const IS_SHARED: bool = true;
}

impl Store {
    /// `None` if there is no bookmark, or its games are gone.
    pub fn bookmarked_archive(&self, stop: &Stop) -> Option<ArchiveView> {
        let Bookmark { path, filter } = self.read().ok()?;
        let archive = Archive::open(path.as_ref(), stop).ok()?.into();
        Some(ArchiveView { archive, filter })
    }
}

/// A year counts once it has all four digits.
fn years_in(text: &str) -> Option<RangeInclusive<u16>> {
    let text = narrow(text);
    let (from, to) = (text.split_once(['-', '~', '〜', 'ー'])).unwrap_or((&text, &text));
    let [from, to] = [from, to].map(|it| it.trim().parse().ok().filter(|&year| year >= 1000));
    (from.or(to)).map(|_| from.unwrap_or(0)..=to.unwrap_or(u16::MAX))
}

impl Archive {
    /// A test of whether a game passes a filter.
    fn sieve(&self, filter: &Filter) -> impl Fn(&PackedGame) -> bool {
        let [player, opponent, event, years] = &filter.texts;
        let [is_player, is_opponent, is_event] =
            [player, opponent, event].map(|it| self.texts.matcher(it));
        let years = years_in(years);
        move |game| {
            let [black, white, event, _] = game.texts;
            let had = |side, own, other| {
                filter.color.is_none_or(|it| it == side) && is_player(own) && is_opponent(other)
            };
            (had(Color::Black, black, white) || had(Color::White, white, black))
                && is_event(event)
                && (years.as_ref())
                    .is_none_or(|it| game.year.is_some_and(|year| it.contains(&year)))
        }
    }

    /// Looks a position up. A game counts whichever way round and in whatever order it got there.
    /// Moves that the position's own symmetry makes equal count as one. If the side to move is
    /// stuck, the moves are the other's.
    pub fn survey(&self, position: Position, filter: &Filter) -> Survey {
        let position = position.after_forced_pass();
        let (forms, passes) = (forms_of(position), self.sieve(filter));
        let mut survey = Survey::default();
        for (index, game) in self.games.iter().enumerate().filter(|it| passes(it.1)) {
            let reply = game.line.reply(&forms);
            if reply.is_some() || position == Position::START {
                survey.games.push(index);
            }
            let Some(square) = reply else { continue };
            let tally = survey.moves.entry(square).or_default();
            tally.games += 1;
            tally.results += usize::from(game.outcome.is_some());
            tally.points += match game.outcome.map(|it| it.winner()) {
                Some(None) => 1,
                Some(Some(winner)) if winner == position.turn() => 2,
                _ => 0,
            };
        }
        survey
    }
}
