//! The Go Text Protocol, version 2, as Othello programs use it.

use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use super::{NAME, Player, gogui, moves_to_think_about, share};
use crate::game_core::othello::{Color, Move, Position, Square};
use crate::notation::othello::picture;
use crate::support::Stop;
use crate::support::lines::{self, Line};

const COMMANDS: [&str; 25] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "list_games",
    "set_game",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
    "time_settings",
    "time_left",
    "gogui-rules_game_id",
    "gogui-rules_board_size",
    "gogui-rules_board",
    "gogui-rules_side_to_move",
    "gogui-rules_legal_moves",
    "gogui-rules_final_result",
];

/// The text of a success or of a failure.
type Reply = Result<String, &'static str>;

const SYNTAX_ERROR: &str = "syntax error";
const ILLEGAL_MOVE: &str = "illegal move";

/// Answers commands until `quit` or the end of the input.
pub fn serve(mut player: Player, input: impl BufRead, output: impl Write) -> io::Result<()> {
    let choose = |position, time| {
        Some(
            player
                .choose(position, None, time, &Stop::default())?
                .square,
        )
    };
    serve_with(choose, input, output)
}

/// The same for any player, who is given a position and the most time that it may take.
pub fn serve_with(
    mut choose: impl FnMut(Position, Option<Duration>) -> Option<Square>,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut session = Session {
        choose: &mut choose,
        position: Position::START,
        earlier: Vec::new(),
        time_settings: None,
        clocks: [None; 2],
    };
    while let Some(line) = lines::next(&mut input)? {
        let Line::Text(text) = line else {
            respond(&mut output, "", Err("line too long"))?;
            continue;
        };
        let uncommented = text.split('#').next().unwrap_or_default();
        let text = uncommented.replace(|letter: char| letter.is_control() && letter != '\t', "");
        let words: Vec<&str> = text.split_whitespace().collect();
        let (id, words) = match words.split_first() {
            None => continue,
            Some((&id, rest)) if id.bytes().all(|byte| byte.is_ascii_digit()) => (id, rest),
            Some(_) => ("", &words[..]),
        };
        respond(&mut output, id, session.obey(words))?;
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}

fn respond(output: &mut impl Write, id: &str, reply: Reply) -> io::Result<()> {
    let response = match reply {
        Ok(text) => format!("={id} {text}\n\n"),
        Err(cause) => format!("?{id} {cause}\n\n"),
    };
    output.write_all(response.as_bytes())?;
    output.flush()
}

/// A side's time. With `stones` it is overtime, and must last for that many moves.
#[derive(Clone, Copy)]
struct Clock {
    left: Duration,
    stones: u32,
}

/// What each side starts with, and what it gets whenever that has run out.
#[derive(Clone, Copy)]
struct TimeSettings {
    main: Duration,
    overtime: Clock,
}

struct Session<'a> {
    choose: &'a mut dyn FnMut(Position, Option<Duration>) -> Option<Square>,
    position: Position,
    /// The position before each move that `undo` can take back.
    earlier: Vec<Position>,
    time_settings: Option<TimeSettings>,
    clocks: [Option<Clock>; 2],
}

impl Session<'_> {
    fn obey(&mut self, words: &[&str]) -> Reply {
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok(NAME.into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["list_games" | "gogui-rules_game_id"] => return Ok("Othello".into()),
            ["showboard"] => return Ok(format!("\n{}", picture::rows(self.position))),
            ["gogui-rules_board_size"] => return Ok("8".into()),
            ["gogui-rules_board"] => return Ok(gogui::board(self.position)),
            ["gogui-rules_side_to_move"] => return Ok(gogui::side_to_move(self.position)),
            ["gogui-rules_legal_moves"] => return Ok(gogui::legal_moves(self.position)),
            ["gogui-rules_final_result"] => return Ok(gogui::final_result(self.position)),
            ["final_score"] => return final_score(self.position),
            ["genmove", side] => return self.generate(color(side)?, true),
            ["reg_genmove", side] => return self.generate(color(side)?, false),
            ["quit"] => {}
            ["set_game", game] if game.eq_ignore_ascii_case("Othello") => {}
            ["set_game", _, ..] => return Err("unsupported game"),
            ["boardsize", size] if number::<u32>(size)? == 8 => self.clear(),
            ["boardsize", _] => return Err("unacceptable size"),
            ["clear_board"] => self.clear(),
            ["komi", komi] => _ = number::<f64>(komi)?,
            ["play", side, mv] => self.play(color(side)?, mv.parse().or(Err(SYNTAX_ERROR))?)?,
            ["undo"] => self.position = self.earlier.pop().ok_or("cannot undo")?,
            ["time_settings", main, overtime, stones] => {
                self.set_time(seconds(main)?, clock(overtime, stones)?)
            }
            ["time_left", side, left, stones] => {
                self.clocks[color(side)? as usize] = Some(clock(left, stones)?)
            }
            [name, ..] if COMMANDS.contains(&name) => return Err(SYNTAX_ERROR),
            _ => return Err("unknown command"),
        }
        Ok(String::new())
    }

    fn clear(&mut self) {
        self.position = Position::START;
        self.earlier.clear();
        self.wind_clocks();
    }

    /// The position as `side` finds it, after the opponent's pass if that was never sent.
    fn turn_of(&self, side: Color) -> Option<Position> {
        [self.position, self.position.after_forced_pass()]
            .into_iter()
            .find(|position| position.turn() == side)
    }

    fn is_stuck(&self, side: Color) -> bool {
        self.position.with_turn(side).legal_moves().is_empty()
    }

    fn play(&mut self, side: Color, mv: Move) -> Result<(), &'static str> {
        let next = match mv {
            // Some controllers end a game as in Go, with a pass from each side.
            Move::Pass if self.position.is_over() => self.position,
            _ => self
                .turn_of(side)
                .and_then(|position| position.apply(mv).ok())
                .ok_or(ILLEGAL_MOVE)?,
        };
        self.earlier
            .push(std::mem::replace(&mut self.position, next));
        Ok(())
    }

    fn generate(&mut self, side: Color, play_it: bool) -> Reply {
        let position = match self.turn_of(side) {
            Some(position) => position,
            None if self.position.is_over() => self.position,
            None if self.is_stuck(side) => return Ok(Move::Pass.to_string()),
            None => return Err("it is the other side's turn"),
        };
        let start = Instant::now();
        let time = self.time_for(position);
        let mv = (self.choose)(position, time).map_or(Move::Pass, Move::Place);
        if play_it {
            self.play(side, mv)?;
            self.charge(side, start.elapsed());
        }
        Ok(mv.to_string())
    }

    fn set_time(&mut self, main: Duration, overtime: Clock) {
        // Overtime without stones is the protocol's way to say that there is no limit.
        let unlimited = overtime.stones == 0 && (main.is_zero() || !overtime.left.is_zero());
        self.time_settings = (!unlimited).then_some(TimeSettings { main, overtime });
        self.wind_clocks();
    }

    fn wind_clocks(&mut self) {
        self.clocks = [self.time_settings.map(|settings| Clock {
            left: settings.main,
            stones: 0,
        }); 2];
    }

    fn overtime(&self) -> Option<Clock> {
        self.time_settings
            .map(|settings| settings.overtime)
            .filter(|overtime| overtime.stones > 0)
    }

    fn time_for(&self, position: Position) -> Option<Duration> {
        let per_stone = |clock: Clock| share(clock.left, clock.stones);
        Some(match self.clocks[position.turn() as usize]? {
            Clock { left, stones: 0 } => share(left, moves_to_think_about(position))
                .max(self.overtime().map_or(Duration::ZERO, per_stone)),
            clock => per_stone(clock),
        })
    }

    /// Keeps the clock running for a controller that never sends `time_left`.
    fn charge(&mut self, side: Color, used: Duration) {
        let overtime = self.overtime();
        if let Some(clock) = &mut self.clocks[side as usize] {
            let left = clock.left.saturating_sub(used);
            let spent = clock.stones == 1 || (clock.stones == 0 && left.is_zero());
            let running = Clock {
                left,
                stones: clock.stones.saturating_sub(1),
            };
            *clock = overtime.filter(|_| spent).unwrap_or(running);
        }
    }
}

fn color(word: &str) -> Result<Color, &'static str> {
    match word.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err(SYNTAX_ERROR),
    }
}

fn number<T: std::str::FromStr>(word: &str) -> Result<T, &'static str> {
    word.parse().or(Err(SYNTAX_ERROR))
}

fn seconds(word: &str) -> Result<Duration, &'static str> {
    Duration::try_from_secs_f64(number(word)?).or(Err(SYNTAX_ERROR))
}

fn clock(left: &str, stones: &str) -> Result<Clock, &'static str> {
    Ok(Clock {
        left: seconds(left)?,
        stones: number(stones)?,
    })
}

fn final_score(position: Position) -> Reply {
    let score = position.score().ok_or("cannot score")?;
    let margin = score.black.abs_diff(score.white);
    Ok(match score.winner() {
        Some(Color::Black) => format!("B+{margin}"),
        Some(Color::White) => format!("W+{margin}"),
        None => "0".into(),
    })
}
