//! Othello in line mode.

use anyhow::anyhow;

use super::console::{Console, Flow, Leave};
use super::driver::Driver;
use super::stopwatch;
use super::words::{self, Command};
use crate::game_core::othello::{Color, Position, Square};
use crate::play::othello::{Controller, Happening, Phase, Request};
use crate::session::OthelloSession;
use crate::text::othello::coach;
use crate::text::othello::{Narrator, OthelloText, clock_reading, notice, score_explained};
use crate::text::plain::PlainText;
use crate::text::shell::ShellText;
use crate::text::{Language, Say, sentences};

struct Dialogue<'c, 'a> {
    console: &'c mut Console<'a>,
    driver: Driver<Controller>,
    /// The board is told row by row in words, which suits a screen reader.
    in_words: bool,
    /// The position that was printed last.
    shown: Option<Position>,
}

pub fn play(console: &mut Console, session: OthelloSession) -> Flow {
    if session.clock().is_some() {
        stopwatch::notice_suspensions();
    }
    let mut game = Dialogue {
        console,
        driver: Driver::new(Controller::new(session).without_pauses()),
        in_words: false,
        shown: None,
    };
    let flow = game.run();
    if matches!(flow, Err(Leave::Quit)) {
        game.request(Request::Leave)?;
        // A flag may have fallen while the line was awaited.
        if game.driver.controller.phase() == Phase::Over {
            game.tell_result()?;
        }
    }
    flow
}

impl Dialogue<'_, '_> {
    fn run(&mut self) -> Flow {
        let is_watched = self.session().seating().is_watched();
        if !is_watched {
            self.console.say(PlainText::OthelloLegend)?;
        }
        self.tell_news()?;
        self.request(Request::SetCoach(self.console.settings.coach))?;
        self.request(Request::Resume)?;
        loop {
            if let Phase::CpuThinking { .. } = self.driver.controller.phase() {
                if is_watched {
                    self.show_board()?;
                }
                self.console.say(self.to_move())?;
            }
            match (self.driver.think(), self.driver.controller.phase()) {
                (Some(reply), _) => self.request(reply)?,
                (None, Phase::PersonToMove) => self.take_line()?,
                // A script could not know of the question, and `undo` answers it just as well.
                (None, Phase::Warned) => self.request(Request::GoOn)?,
                (None, Phase::Over) => return self.tell_result(),
                (None, _) => return Err(Leave::Failed(anyhow!("the CPU found no move"))),
            }
        }
    }

    fn session(&self) -> &OthelloSession {
        self.driver.controller.session()
    }

    fn request(&mut self, request: Request) -> Flow {
        let happened = self.driver.request(request, self.console)?;
        (happened.into_iter()).try_for_each(|happening| self.tell(happening))
    }

    fn tell(&mut self, happening: Happening) -> Flow {
        let language = self.console.language;
        match happening {
            Happening::Moved(_) | Happening::Redone => self.tell_news(),
            Happening::Hinted(square) => {
                let position = self.session().position();
                self.console.say(OthelloText::Hint { square })?;
                self.console.say(coach::hint_reason(
                    position,
                    square,
                    self.driver.controller.taught,
                    language,
                ))
            }
            Happening::Remarked => {
                let remark = self.driver.controller.remark();
                let words = remark.and_then(|remark| coach::judgement(remark, language));
                self.console.say_all(words)
            }
            other => self.console.say_all(notice(other)),
        }
    }

    fn to_move(&self) -> OthelloText {
        OthelloText::ToMove {
            color: self.session().position().turn(),
        }
    }

    fn take_line(&mut self) -> Flow {
        self.show_board()?;
        let language = self.console.language;
        let [black, white] = Color::BOTH.map(|color| self.session().time_left(color));
        let clocks = black.zip(white).map(|(black, white)| OthelloText::Clocks {
            black: clock_reading(black),
            white: clock_reading(white),
        });
        self.console.say_all(clocks)?;
        let squares = listed(self.session().position().legal_moves());
        let prompt = [
            self.to_move().say(language),
            PlainText::LegalMoves { squares }.say(language),
        ];
        let line = self.console.ask(sentences(prompt))?;
        self.request(Request::Tick)?;
        match (words::square(&line), words::command(&line)) {
            _ if self.driver.controller.phase() == Phase::Over => Ok(()),
            (Some(square), _) => self.request(Request::Place(square)),
            (_, Some(command)) => self.obey(command),
            _ => self.console.again(PlainText::NotASquare),
        }
    }

    fn obey(&mut self, command: Command) -> Flow {
        match command {
            Command::Quit => Err(Leave::Quit),
            Command::Help => self.console.say(PlainText::OthelloCommands),
            Command::Hint => self.request(Request::Hint),
            Command::Undo => self.request(Request::Undo),
            Command::Redo => self.request(Request::Redo),
            Command::Resign => self.request(Request::Resign),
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

    fn tell_news(&mut self) -> Flow {
        let console = &self.console;
        let narrator = Narrator::new(self.session(), &console.settings, console.language);
        let news = narrator.by_level().news();
        self.console
            .say_all(Some(news).filter(|news| !news.is_empty()))
    }

    fn tell_result(&mut self) -> Flow {
        self.show_board()?;
        let session = self.driver.controller.session();
        self.console.say_all(session.outcome())?;
        let language = self.console.language;
        let explained = score_explained(session.position());
        let explained = explained.map(|parts| sentences(parts.map(|part| part.say(language))));
        self.console.say_all(explained)?;
        self.console
            .say_all(session.person_has_won().then_some(ShellText::YouWin))
    }

    fn list_moves(&mut self) -> Flow {
        let plies = self.driver.controller.session().game().plies();
        let language = self.console.language;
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
        let position = self.session().position();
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
