//! `review --summary`: a line for each game, and totals for each player.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::hundredths;
use crate::cli::print_json;
use crate::game_core::othello::Color;
use crate::study::Study;
use crate::text::othello::review::how_lost;
use crate::text::{Language, Say};

/// How one player did, in one game or in all.
#[derive(Clone, Default, Serialize)]
pub struct Figures {
    player: String,
    games: usize,
    /// The moves in which there was a choice.
    moves: usize,
    accuracy: Option<f64>,
    lost: f64,
    mistakes: usize,
}

#[derive(Serialize)]
struct GameLine {
    game: usize,
    black: Figures,
    white: Figures,
    result: Option<String>,
    /// The number of the move that decided it.
    decided: Option<usize>,
}

pub struct Summary {
    json: bool,
    totals: BTreeMap<String, Figures>,
}

impl Figures {
    pub fn of(study: &Study, color: Color) -> Figures {
        let name = study.details().texts()[color as usize];
        let accuracy = study.accuracy(color, None);
        Figures {
            player: name.clone().unwrap_or_else(|| format!("{color:?}")),
            games: 1,
            moves: accuracy.map_or(0, |it| it.moves),
            accuracy: accuracy.map(|it| hundredths(it.percent)),
            lost: accuracy.map_or(0.0, |it| hundredths(it.lost)),
            mistakes: accuracy.map_or(0, |it| it.mistakes),
        }
    }

    /// Every move counts alike towards the accuracy.
    fn add(&mut self, game: &Figures) {
        let points = |it: &Figures| it.accuracy.unwrap_or(0.0) * it.moves as f64;
        let moves = self.moves + game.moves;
        let accuracy = (points(self) + points(game)) / moves as f64;
        *self = Figures {
            player: game.player.clone(),
            games: self.games + 1,
            moves,
            accuracy: (moves > 0).then(|| hundredths(accuracy as f32)),
            lost: hundredths((self.lost + game.lost) as f32),
            mistakes: self.mistakes + game.mistakes,
        };
    }

    pub fn words(&self) -> String {
        let Figures { lost, mistakes, .. } = self;
        match self.accuracy {
            Some(percent) => {
                format!("accuracy {percent:.0}%, discs lost {lost:.1}, mistakes {mistakes}")
            }
            None => "no move to judge".into(),
        }
    }
}

impl Summary {
    pub fn new(json: bool) -> Summary {
        let totals = BTreeMap::new();
        Summary { json, totals }
    }

    pub fn print_game(&mut self, number: usize, study: &Study) -> Result<()> {
        let line = GameLine {
            game: number,
            black: Figures::of(study, Color::Black),
            white: Figures::of(study, Color::White),
            result: study.outcome().map(|it| it.say(Language::English)),
            decided: study.decision().map(|it| it.number),
        };
        for side in [&line.black, &line.white] {
            let total = self.totals.entry(side.player.clone()).or_default();
            total.add(side);
        }
        if self.json {
            return print_json(&line);
        }
        let [black, white] =
            [&line.black, &line.white].map(|it| format!("{} ({})", it.player, it.words()));
        let result = line.result.as_deref().unwrap_or("Unfinished");
        let how = how_lost(study, Language::English).unwrap_or_default();
        let text = format!("{black} - {white}. {}. {how}", result.trim_end_matches('.'));
        Ok(writeln!(io::stdout(), "Game {number}: {}", text.trim())?)
    }

    pub fn print_totals(&self) -> Result<()> {
        self.totals.values().try_for_each(|it| {
            let text = format!("{}: games {}, {}.", it.player, it.games, it.words());
            match self.json {
                true => print_json(it),
                false => Ok(writeln!(io::stdout(), "{text}")?),
            }
        })
    }
}
