//! Othello in line mode.

use std::time::Duration;

use anyhow::anyhow;

use super::console::{Console, Flow, Leave};
use super::words::{self, Command};
use crate::engine::othello::{Engine, coach};
use crate::game_core::othello::{Color, Position, Square};
use crate::session::othello::Seating;
use crate::session::{OthelloSession, Player, Session};
use crate::support::Stop;
use crate::text::coach::remark;
use crate::text::othello::{OthelloText, news, refusal, score_explained};
use crate::text::plain::PlainText;
use crate::text::shell::ShellText;
use crate::text::{Language, Say, sentences};

const HINT_TIME: Duration = Duration::from_millis(400);

struct Game<'c, 'a> {
    console: &'c mut Console<'a>,
    session: OthelloSession,
    engine: Engine,
    /// The board is told row by row in words, which suits a screen reader.
    in_words: bool,
    /// The position that was printed last.
    shown: Option<Position>,
}

pub fn play(console: &mut Console, session: OthelloSession) -> Flow {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    Game {
        console,
        session,
        engine: Engine::new(threads),
        in_words: false,
        shown: None,
    }
    .run()
}

impl Game<'_, '_> {
    fn run(&mut self) -> Flow {
        let is_watched = matches!(self.session.seating(), Seating::Watch { .. });
        if !is_watched {
            self.console.say(PlainText::OthelloLegend)?;
        }
        self.tell_news()?;
        while let Some(player) = self.session.due() {
            if player == Player::Person || is_watched {
                self.show_board()?;
            }
            match player {
                Player::Person => self.take_line()?,
                _ => self.let_the_cpu_move()?,
            }
        }
        self.show_board()?;
        self.console.say_all(self.session.outcome())?;
        let explained = score_explained(self.session.position(), self.console.language);
        self.console.say_all(explained)?;
        let winner = self.session.outcome().and_then(|outcome| outcome.winner());
        let has_won = winner.is_some() && winner == self.session.seating().person();
        self.console.say_all(has_won.then_some(ShellText::YouWin))
    }

    fn to_move(&self) -> OthelloText {
        OthelloText::ToMove {
            color: self.session.position().turn(),
        }
    }

    fn let_the_cpu_move(&mut self) -> Flow {
        self.console.say(self.to_move())?;
        let square = self
            .session
            .cpu_turn()
            .and_then(|turn| turn.decide(&mut self.engine, &Stop::default()));
        match square.map(|square| self.session.play(square)) {
            Some(Ok(_)) => self.save().and_then(|()| self.tell_news()),
            _ => Err(Leave::Failed(anyhow!("the CPU found no move"))),
        }
    }

    fn take_line(&mut self) -> Flow {
        let language = self.console.language;
        let squares = listed(self.session.position().legal_moves());
        let prompt = [
            self.to_move().say(language),
            PlainText::LegalMoves { squares }.say(language),
        ];
        let line = self.console.ask(sentences(prompt))?;
        match (words::square(&line), words::command(&line)) {
            (Some(square), _) => self.place(square),
            (_, Some(command)) => self.obey(command),
            _ => self.console.again(PlainText::NotASquare),
        }
    }

    fn place(&mut self, square: Square) -> Flow {
        let before = match self.session.play(square) {
            Ok(ply) => ply.before,
            Err(why) => return self.console.say(refusal(why, square)),
        };
        let noticed = self
            .console
            .settings
            .coach
            .then(|| coach::remark(before, square))
            .flatten();
        if noticed.is_some() {
            self.session.mark_helped();
        }
        self.save()?;
        self.tell_news()?;
        self.console
            .say_all(noticed.map(|noticed| remark(noticed, before.turn())))
    }

    fn obey(&mut self, command: Command) -> Flow {
        match command {
            Command::Quit => Err(Leave::Quit),
            Command::Help => self.console.say(PlainText::OthelloCommands),
            Command::Hint => self.hint(),
            Command::Undo if self.session.undo() => {
                self.save()?;
                self.console.say(OthelloText::TookBack)
            }
            Command::Undo => self.console.say(OthelloText::NothingToUndo),
            Command::Redo if self.session.redo() => self.save().and_then(|()| self.tell_news()),
            Command::Redo => self.console.say(OthelloText::NothingToRedo),
            Command::Resign => {
                self.session.resign();
                self.save()
            }
            Command::History => self.list_moves(),
            Command::Board | Command::Words | Command::Grid => {
                if command != Command::Board {
                    self.in_words = command == Command::Words;
                }
                self.shown = None;
                Ok(())
            }
            Command::Skip => self.console.say(OthelloText::NoFreePass),
            Command::Items | Command::Draw => self.console.say(PlainText::NotHere),
        }
    }

    fn hint(&mut self) -> Flow {
        self.session.mark_helped();
        self.save()?;
        let analysis =
            self.engine
                .analyse(self.session.position(), HINT_TIME, &Stop::default(), |_| {});
        let best = analysis.moves.first();
        self.console.say_all(best.map(|best| OthelloText::Hint {
            square: best.square,
        }))
    }

    fn save(&mut self) -> Flow {
        self.console.save(Session::Othello(self.session.clone()))
    }

    fn tell_news(&mut self) -> Flow {
        let news = news(&self.session, &self.console.settings, self.console.language);
        self.console
            .say_all(Some(news).filter(|news| !news.is_empty()))
    }

    fn list_moves(&mut self) -> Flow {
        let (plies, language) = (self.session.game().plies(), self.console.language);
        if plies.is_empty() {
            return self.console.say(PlainText::NothingYet);
        }
        let mut number = 0;
        self.console.say_all(plies.iter().map(|ply| {
            let played = format!(
                "{} {}",
                ply.before.turn().say(language),
                ply.mv.say(language)
            );
            if ply.mv.square().is_none() {
                return played;
            }
            number += 1;
            format!("{number}. {played}")
        }))
    }

    /// Prints the board, unless it is the one printed last.
    fn show_board(&mut self) -> Flow {
        let position = self.session.position();
        if self.shown.replace(position) == Some(position) {
            return Ok(());
        }
        self.console.say_all(match self.in_words {
            true => rows_in_words(position, self.console.language),
            false => grid(position),
        })?;
        let [black, white] = Color::BOTH.map(|color| position.discs(color).len());
        // The result repeats the count where it differs from the score.
        let is_told_later = position.is_over() && !position.empties().is_empty();
        self.console
            .say_all((!is_told_later).then_some(OthelloText::OnTheBoard { black, white }))
    }
}

fn listed(squares: impl IntoIterator<Item = Square>) -> String {
    let names: Vec<String> = squares
        .into_iter()
        .map(|square| square.to_string())
        .collect();
    names.join(" ")
}

fn squares_of(row: u8) -> impl Iterator<Item = Square> {
    Square::all().filter(move |square| square.row() == row)
}

fn grid(position: Position) -> Vec<String> {
    let cell = |square| match position.disc_at(square) {
        Some(Color::Black) => " X",
        Some(Color::White) => " O",
        None if position.legal_moves().contains(square) => " .",
        None => " -",
    };
    let line = |row| {
        format!(
            "{}{}",
            row + 1,
            squares_of(row).map(cell).collect::<String>()
        )
    };
    ["  a b c d e f g h".into()]
        .into_iter()
        .chain((0..8).map(line))
        .collect()
}

/// A sentence for each row that has discs: `Row 4: Black e4; White d4.`
fn rows_in_words(position: Position, language: Language) -> Vec<String> {
    let line = |row| {
        let of_color = |&color: &Color| {
            let squares =
                listed(squares_of(row).filter(|&square| position.disc_at(square) == Some(color)));
            (!squares.is_empty()).then(|| format!("{} {squares}", color.say(language)))
        };
        let discs = Color::BOTH
            .iter()
            .filter_map(of_color)
            .collect::<Vec<_>>()
            .join("; ");
        (!discs.is_empty()).then(|| {
            PlainText::Row {
                number: row + 1,
                discs,
            }
            .say(language)
        })
    };
    (0..8).filter_map(line).collect()
}
