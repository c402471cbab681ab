//! The event loop: feeds the terminal's input to the application, and carries out its effects.

mod detect;
mod graphics;
mod input;
mod query;
mod saving;
#[cfg_attr(not(unix), path = "signals_windows.rs")]
mod signals;
mod terminal;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::{self, BufWriter, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::engine::othello::Engine;
use crate::store::Store;
use crate::text::shell::ShellText;
use crate::ui::{App, ColorDepth, Effect, Glyphs, Input, Job, JobResources};
pub use detect::capabilities;
use input::burst;
use saving::Saving;
pub use signals::survive_file_size_limit;
use terminal::Modes;

/// The beat of animations and short pauses.
const TICK: Duration = Duration::from_millis(50);

/// Under a flood of input, a frame is still drawn this often.
const LONGEST_FRAME_GAP: Duration = Duration::from_millis(100);

/// How long a job that was continued in the background waits for a signal to end it.
const BACKGROUND_WAIT: Duration = Duration::from_millis(300);

/// No real window is larger, and a frame must fit in memory whatever size is reported.
const MOST_CELLS_A_SIDE: u16 = 1000;

/// A frame of up to this many bytes reaches the terminal in one write.
const FRAME_BYTES: usize = 1 << 18;

/// What other threads tell the loop.
#[cfg_attr(not(unix), allow(dead_code))]
enum Message {
    Input(Input),
    /// What the terminal sent at one time.
    Burst(Vec<Input>),
    Resized,
    Focused,
    Suspend,
    /// The process was stopped and has been continued, so the terminal may be in any state.
    Continued,
    JobPanicked(String),
    SaveAgain,
    Leave,
}

/// Fails with advice unless the program can take over a terminal. After a game has been piped in,
/// the keys come from the terminal itself.
pub fn require_terminal(game_was_piped: bool) -> Result<()> {
    ensure!(
        (game_was_piped || io::stdin().is_terminal()) && io::stdout().is_terminal(),
        "the full screen needs a terminal; for a pipe or a script, add --plain (as in `biteflip numeron --plain`)"
    );
    ensure!(
        !detect::is_dumb(),
        "this terminal cannot draw a screen (TERM=dumb); add --plain (as in `biteflip numeron --plain`)"
    );
    Ok(())
}

/// Runs the application full screen until it quits.
pub fn run(mut app: App, store: Store) -> Result<()> {
    let (sender, messages) = mpsc::channel();
    signals::wait_for_foreground();
    signals::watch(sender.clone())?;
    let _modes = Modes::enter().context("cannot set up the terminal; --plain does without")?;
    let mut pictures = graphics::Support::default();
    if capabilities().glyphs != Glyphs::Ascii {
        let answers = query::ask(&detect::PROBES, graphics::QUESTIONS)?;
        let glyphs = detect::glyphs_after_probes(answers.cursor_columns());
        app.limit_glyphs(glyphs);
        if glyphs != Glyphs::Ascii && capabilities().depth != ColorDepth::Sixteen {
            pictures = graphics::Support::of(&answers.text);
        }
        _ = sender.send(Message::Burst(burst::keys_of(&answers.typed)));
    }
    input::start(sender.clone());
    let waker = sender.clone();
    let saving = Saving::new(store.clone());
    let resources = JobResources::new(store, Engine::on_every_core(), move || {
        _ = waker.send(Message::Input(Input::Replied))
    });
    let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
    let viewport = Viewport::Fixed(Rect::ZERO);
    let mut event_loop = EventLoop {
        app,
        terminal: Terminal::with_options(backend, TerminalOptions { viewport })?,
        window_to_clear: None,
        pictures,
        resources,
        saving,
        sender,
        messages,
        next_tick: None,
        burst: VecDeque::new(),
        stale_since: None,
    };
    let outcome = event_loop.run();
    if outcome.is_err() {
        // The terminal is gone, but a clock still has to stop and be saved.
        event_loop.app.handle(Input::Quit, Instant::now());
        _ = event_loop.carry_out_effects();
    }
    // Dropping it would show the cursor, as `Modes` does, and panic if the terminal has closed.
    std::mem::forget(event_loop.terminal);
    match outcome {
        // A terminal that has closed cannot be told anything.
        Err(_) if !io::stdout().is_terminal() => Ok(()),
        outcome => Ok(outcome?),
    }
}

struct EventLoop {
    app: App,
    terminal: Terminal<CrosstermBackend<BufWriter<io::Stdout>>>,
    /// Set while the next frame is to be a whole one.
    window_to_clear: Option<Rect>,
    pictures: graphics::Support,
    resources: Arc<JobResources>,
    saving: Saving,
    sender: Sender<Message>,
    messages: Receiver<Message>,
    next_tick: Option<Instant>,
    /// What is left of the input that arrived last.
    burst: VecDeque<Input>,
    /// Since when the terminal has shown an old frame.
    stale_since: Option<Instant>,
}

impl EventLoop {
    fn run(&mut self) -> io::Result<()> {
        self.repaint()?;
        while self.carry_out_effects()? {
            match self.next_message()? {
                Message::Input(input) => self.handle(input)?,
                Message::Burst(inputs) => {
                    let inputs = burst::without_remains(inputs);
                    self.burst = burst::find_pastes(inputs, self.app.expecting()).into()
                }
                Message::Resized => self.repaint()?,
                Message::Focused if self.pictures.may_be_lost() => self.repaint()?,
                Message::Focused => {}
                Message::Suspend => self.handle(Input::Suspend)?,
                Message::Continued => self.resume()?,
                Message::JobPanicked(cause) => {
                    self.app.warn(ShellText::WorkFailed { cause });
                    self.repaint()?;
                }
                Message::SaveAgain => {
                    if self.saving.try_again(&mut self.app) {
                        self.stale_since.get_or_insert_with(Instant::now);
                    }
                }
                Message::Leave => self.handle(Input::Quit)?,
            }
        }
        Ok(())
    }

    fn handle(&mut self, input: Input) -> io::Result<()> {
        // A click is looked up in the last frame, which must show all that came before it.
        if input.is_click() {
            self.draw()?;
        }
        let now = Instant::now();
        if self.app.handle(input, now) {
            self.stale_since.get_or_insert(now);
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        if self.stale_since.take().is_none() {
            return Ok(());
        }
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        // `Terminal::clear` would ask where the cursor is, and wait for the thread that reads keys.
        if let Some(window) = self.window_to_clear.take() {
            self.terminal.resize(window)?;
        }
        self.terminal
            .draw(|frame| self.app.draw(frame.buffer_mut()))?;
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)
    }

    /// Measures the window, and makes the next frame a whole one.
    fn repaint(&mut self) -> io::Result<()> {
        let largest = Rect::new(0, 0, MOST_CELLS_A_SIDE, MOST_CELLS_A_SIDE);
        let window = largest.intersection(self.terminal.size()?.into());
        self.window_to_clear = Some(window);
        self.app.set_graphics(self.pictures.graphics());
        self.stale_since.get_or_insert_with(Instant::now);
        self.app
            .handle(Input::Resized(window.as_size()), Instant::now());
        Ok(())
    }

    /// Draws once all that has arrived is handled, and then sleeps until something happens. With
    /// nothing moving on the screen, there is no timer at all.
    fn next_message(&mut self) -> io::Result<Message> {
        if self
            .stale_since
            .is_some_and(|since| since.elapsed() > LONGEST_FRAME_GAP)
        {
            self.draw()?;
        }
        let waiting = self.burst.pop_front().map(Message::Input);
        if let Some(message) = waiting.or_else(|| self.messages.try_recv().ok()) {
            return Ok(message);
        }
        let next_tick = self.next_tick.unwrap_or(Instant::now() + TICK);
        self.next_tick = self.app.is_ticking().then_some(next_tick);
        self.draw()?;
        let next_try = self.saving.next_try();
        let timers = [self.next_tick, self.app.wake_at(), next_try];
        let Some(due) = timers.into_iter().flatten().min() else {
            return Ok(self.messages.recv().unwrap_or(Message::Leave));
        };
        let message = self
            .messages
            .recv_timeout(due.saturating_duration_since(Instant::now()));
        Ok(message.unwrap_or_else(|_| {
            if Some(due) == next_try {
                return Message::SaveAgain;
            }
            self.next_tick = None;
            Message::Input(Input::Tick)
        }))
    }

    /// Hands the terminal back and stops, until the job is in the foreground again or is ended.
    fn suspend(&mut self) -> io::Result<()> {
        terminal::unset();
        signals::stop_job();
        self.resume()
    }

    fn resume(&mut self) -> io::Result<()> {
        let mut held = Vec::new();
        while signals::is_in_background() {
            match self.messages.recv_timeout(BACKGROUND_WAIT) {
                Ok(Message::Leave) => return self.handle(Input::Quit),
                Ok(message) => held.push(message),
                Err(_) if signals::is_in_background() => signals::stop_job(),
                Err(_) => {}
            }
        }
        for message in held {
            _ = self.sender.send(message);
        }
        terminal::set()?;
        self.repaint()?;
        self.handle(Input::Resumed)
    }

    /// Says whether the program goes on.
    fn carry_out_effects(&mut self) -> io::Result<bool> {
        while let Some(effect) = self.app.next_effect() {
            match effect {
                Effect::Think(job) | Effect::Connect(job) => self.start(job),
                Effect::Send(sender, frame) => self.saving.send(sender, frame),
                Effect::Write(writing) => self.saving.write(writing, &mut self.app),
                Effect::Copy(text) => terminal::copy(&text)?,
                Effect::Repaint => self.repaint()?,
                Effect::Suspend => self.suspend()?,
                Effect::Quit => return Ok(false),
            }
        }
        Ok(true)
    }

    fn start(&mut self, job: Job) {
        let (resources, sender) = (self.resources.clone(), self.sender.clone());
        let started = thread::Builder::new().spawn(move || {
            if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(|| job.run(resources))) {
                let cause = payload
                    .downcast_ref::<String>()
                    .map(String::as_str)
                    .or(payload.downcast_ref::<&str>().copied());
                _ = sender.send(Message::JobPanicked(cause.unwrap_or_default().into()));
            }
        });
        if let Err(error) = started {
            self.app.warn(ShellText::WorkFailed {
                cause: error.to_string(),
            });
        }
    }
}
