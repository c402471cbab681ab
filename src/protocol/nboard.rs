//! The NBoard protocol, version 2.

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::{NAME, Player, moves_to_think_about, share};
use crate::engine::othello::{Analysis, Strength};
use crate::game_core::othello::{Color, Game, Move, Position, Square};
use crate::notation::othello::ggf::{self, TimedGame};
use crate::notation::othello::{ReadError, parse_move};
use crate::support::Stop;
use crate::support::clean::printable;
use crate::support::lines::{self, Line};

/// After `quit` or the end of the input, searches that were already asked for get this long. A
/// script that is piped in gets its answers, and a controller that has gone leaves nothing running.
const GRACE: Duration = Duration::from_secs(1);

/// How long a hint takes when no depth has been set.
const HINT_TIME: Duration = Duration::from_secs(2);

/// How deep `analyze` looks when no depth has been set.
const ANALYSIS_DEPTH: u8 = 10;

/// Answers commands until `quit` or the end of the input. A line that makes no sense is ignored.
pub fn serve(
    player: Player,
    input: impl BufRead + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    let (sender, commands) = mpsc::sync_channel(256);
    thread::Builder::new().spawn(move || listen(input, sender))?;
    let mut session = Session::new(player, output);
    commands
        .into_iter()
        .try_for_each(|(line, stop)| session.obey(&line, &stop))
}

/// Obeys a script on this thread, where a fuzzer can follow it.
#[cfg(any(fuzzing, test))]
pub fn obey_all(player: Player, script: &str) -> io::Result<()> {
    let mut session = Session::new(player, io::sink());
    (script.lines()).try_for_each(|line| session.obey(line.trim(), &Stop::default()))
}

/// Reads on while the engine thinks. Each line comes with a flag that the next `ping` raises.
fn listen(mut input: impl BufRead, commands: SyncSender<(String, Stop)>) {
    let mut stop = Stop::default();
    while let Ok(Some(line)) = lines::next(&mut input) {
        let Line::Text(text) = line else { continue };
        match first_word(&text) {
            ("quit", _) => break,
            ("ping", number) if is_ping_number(number) => std::mem::take(&mut stop).raise(),
            _ => {}
        }
        if commands.send((text, stop.clone())).is_err() {
            return;
        }
    }
    drop(commands);
    thread::sleep(GRACE);
    stop.raise();
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

fn is_ping_number(text: &str) -> bool {
    text.parse::<i64>().is_ok()
}

#[derive(Clone, Copy)]
struct Clock {
    left: Duration,
    increment: Duration,
}

struct Session<W> {
    player: Player,
    output: W,
    game: Game,
    /// Why the last `set game` was refused. Until the next, `game` is not the one that the GUI shows.
    refusal: Option<ReadError>,
    depth: Option<u8>,
    clocks: [Option<Clock>; 2],
}

fn say(output: &mut impl Write, line: &str) -> io::Result<()> {
    output.write_all(format!("{}\n", printable(line)).as_bytes())?;
    output.flush()
}

impl<W: Write> Session<W> {
    fn new(player: Player, output: W) -> Session<W> {
        Session {
            player,
            output,
            game: Game::default(),
            refusal: None,
            depth: None,
            clocks: [None; 2],
        }
    }

    fn obey(&mut self, line: &str, stop: &Stop) -> io::Result<()> {
        match first_word(line) {
            ("set", setting) => return self.set(setting),
            ("go" | "hint" | "analyze", _) if self.refusal.is_some() => return self.say_refusal(),
            ("move", played) => self.play(played),
            ("go", "") => return self.go(stop),
            ("hint", count) => return count.parse().map_or(Ok(()), |count| self.hint(count, stop)),
            ("analyze", "") => return self.analyze(stop),
            ("ping", number) if is_ping_number(number) => {
                return say(&mut self.output, &format!("pong {number}"));
            }
            ("learn", "") => return say(&mut self.output, "learned"),
            _ => {}
        }
        Ok(())
    }

    fn set(&mut self, setting: &str) -> io::Result<()> {
        match first_word(setting) {
            ("depth", depth) => {
                if let Ok(depth @ 1..) = depth.parse::<u32>() {
                    self.depth = Some(depth.min(60) as u8);
                    return say(&mut self.output, &format!("set myname {NAME}"));
                }
            }
            ("game", record) => {
                let read = ggf::read(record);
                self.refusal = read.as_ref().err().cloned();
                let Ok(timed) = read else {
                    return self.say_refusal();
                };
                self.clocks = Color::BOTH.map(|color| clock(&timed, color));
                self.game = timed.record.game;
            }
            _ => {}
        }
        Ok(())
    }

    fn say_refusal(&mut self) -> io::Result<()> {
        match &self.refusal {
            Some(cause) => say(
                &mut self.output,
                &format!("status the game was refused: {cause}"),
            ),
            None => Ok(()),
        }
    }

    /// Plays `F5`, `F5/eval` or `F5/eval/seconds`.
    fn play(&mut self, text: &str) {
        let mut fields = text.split('/').map(str::trim);
        let played = match fields.next().and_then(parse_move) {
            Some(Move::Place(square)) => self.game.place(square).is_ok(),
            Some(Move::Pass) => self.game.pass_if_forced(),
            None => false,
        };
        let seconds = fields.nth(1).and_then(|seconds| seconds.parse().ok());
        let used = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        if played && let Some(clock) = &mut self.clocks[!self.game.position().turn() as usize] {
            clock.left = clock
                .left
                .saturating_sub(used.unwrap_or_default())
                .saturating_add(clock.increment);
        }
    }

    fn go(&mut self, stop: &Stop) -> io::Result<()> {
        let position = self.game.position();
        let most_time = self.clocks[position.turn() as usize].map(|clock| {
            let steady =
                share(clock.left, moves_to_think_about(position)).saturating_add(clock.increment);
            steady.min(share(clock.left, 2))
        });
        let start = Instant::now();
        let Some(choice) =
            self.player
                .choose(position, self.depth.map(Strength::Depth), most_time, stop)
        else {
            return say(&mut self.output, "=== PA");
        };
        let seconds = start.elapsed().as_secs_f64();
        let square = spelled(&[choice.square]);
        say(
            &mut self.output,
            &format!("nodestats {} {seconds:.3}", choice.nodes),
        )?;
        match choice.discs {
            Some(discs) => say(
                &mut self.output,
                &format!("=== {square}/{discs:.2}/{seconds:.3}"),
            ),
            None => say(&mut self.output, &format!("=== {square}")),
        }
    }

    fn hint(&mut self, count: usize, stop: &Stop) -> io::Result<()> {
        let must_pass = self.game.position().must_pass();
        let position = self.game.position().after_forced_pass();
        say(&mut self.output, "status thinking")?;
        let mut written = Ok(());
        let report = |analysis: &Analysis| {
            for line in search_lines(analysis, count, must_pass) {
                if let Err(error) = say(&mut self.output, &line) {
                    written = Err(error);
                    stop.raise();
                }
            }
        };
        match self.player.strength(self.depth.map(Strength::Depth)) {
            Strength::Depth(depth) => self
                .player
                .engine
                .analyse_to_depth(position, depth, stop, report),
            Strength::Level(_) => self
                .player
                .engine
                .analyse(position, HINT_TIME, stop, report),
        };
        written?;
        say(&mut self.output, "status")
    }

    /// Reports Black's lead in every position. The last comes first, as it speeds up the others.
    fn analyze(&mut self, stop: &Stop) -> io::Result<()> {
        say(&mut self.output, "status analysing")?;
        let depth = match self.player.strength(self.depth.map(Strength::Depth)) {
            Strength::Depth(depth) => depth,
            _ => self.depth.unwrap_or(ANALYSIS_DEPTH),
        };
        for plies in (0..=self.game.plies().len()).rev() {
            let Some(lead) = self.black_lead(self.game.position_after(plies), depth, stop) else {
                break;
            };
            say(&mut self.output, &format!("analysis {plies} {lead:.2}"))?;
        }
        say(&mut self.output, "status")
    }

    /// `None` if the search was stopped.
    fn black_lead(&mut self, position: Position, depth: u8, stop: &Stop) -> Option<f32> {
        if let Some(score) = position.score() {
            return Some(f32::from(score.black) - f32::from(score.white));
        }
        let position = position.after_forced_pass();
        let analysis = (self.player.engine).analyse_to_depth(position, depth, stop, |_| {});
        let best = analysis.moves.first().filter(|_| !stop.is_raised())?;
        Some(match position.turn() {
            Color::Black => best.discs,
            Color::White => 0.0 - best.discs,
        })
    }
}

/// A game with no time on its clock has no clock.
fn clock(timed: &TimedGame, color: Color) -> Option<Clock> {
    let start = timed.clock(color).filter(|clock| !clock.main.is_zero())?;
    Some(Clock {
        left: timed.time_left(color)?,
        increment: start.increment,
    })
}

/// After a pass, the analysis is the opponent's, and its best move tells what the pass is worth.
fn search_lines(analysis: &Analysis, count: usize, after_pass: bool) -> Vec<String> {
    let (count, pass, sign) = if after_pass {
        (1, "PA", -1.0)
    } else {
        (count.max(1), "", 1.0)
    };
    let lines = analysis.moves.iter().take(count).map(|known| {
        let depth = if known.exact {
            "100%".into()
        } else {
            analysis.depth.to_string()
        };
        format!(
            "search {pass}{} {:.2} 0 {depth}",
            spelled(&known.line),
            sign * known.discs + 0.0
        )
    });
    lines.collect()
}

fn spelled(line: &[Square]) -> String {
    line.iter()
        .map(|square| square.to_string().to_uppercase())
        .collect()
}
