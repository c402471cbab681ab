//! The event loop: feeds the terminal's input to the application, and carries out its effects.

mod backend;
mod cell_writer;
mod signals;
mod terminal;

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use crossterm::event::{self, Event};
use ratatui::Terminal;

use crate::store::Store;
use crate::text::shell::ShellText;
use crate::ui::{App, Effect, Input, Job, JobResources};
use backend::CompactBackend;
use terminal::Modes;
pub use terminal::color_depth;

/// The beat of animations and short pauses.
const TICK: Duration = Duration::from_millis(50);

/// What other threads tell the loop.
enum Message {
    Input(Input),
    Resized,
    /// The process was stopped and has been continued, so the terminal may be in any state.
    #[cfg(unix)]
    Continued,
    JobPanicked(String),
    Leave,
}

/// Fails with advice unless the program can take over a terminal. After a game has been piped in,
/// the keys come from the terminal itself.
pub fn require_terminal(game_was_piped: bool) -> Result<()> {
    ensure!(
        (game_was_piped || io::stdin().is_terminal()) && io::stdout().is_terminal(),
        "the full screen needs a terminal; for a pipe or a script, add --plain (as in `biteflip numeron --plain`)"
    );
    Ok(())
}

/// Runs the application full screen until it quits.
pub fn run(app: App, store: Store) -> Result<()> {
    let (sender, messages) = mpsc::channel();
    signals::watch(sender.clone())?;
    let _modes = Modes::enter()?;
    read_input(sender.clone());
    let waker = sender.clone();
    let resources = JobResources::new(store, move || {
        _ = waker.send(Message::Input(Input::Replied))
    });
    let mut event_loop = EventLoop {
        app,
        terminal: Terminal::new(CompactBackend::new(io::stdout()))?,
        resources,
        sender,
        messages,
        next_tick: None,
    };
    match event_loop.run() {
        // Everything is saved, and a terminal that has closed cannot be told anything.
        Err(_) if !io::stdout().is_terminal() => Ok(()),
        outcome => Ok(outcome?),
    }
}

/// Reads on a thread that is never joined: when the terminal closes, the read may never return.
fn read_input(sender: Sender<Message>) {
    thread::spawn(move || {
        loop {
            let message = match event::read() {
                Ok(Event::Key(key)) => Message::Input(Input::Key(key)),
                Ok(Event::Mouse(mouse)) => Message::Input(Input::Mouse(mouse)),
                Ok(Event::Paste(text)) => Message::Input(Input::Paste(text)),
                Ok(_) => Message::Resized,
                Err(_) => break,
            };
            _ = sender.send(message);
        }
        _ = sender.send(Message::Leave);
    });
}

struct EventLoop {
    app: App,
    terminal: Terminal<CompactBackend<io::Stdout>>,
    resources: Arc<JobResources>,
    sender: Sender<Message>,
    messages: Receiver<Message>,
    next_tick: Option<Instant>,
}

impl EventLoop {
    fn run(&mut self) -> io::Result<()> {
        let mut changed = true;
        self.terminal.clear()?;
        while self.carry_out_effects()? {
            // A frame after every input keeps clicks in step with what is shown.
            if changed {
                self.terminal
                    .draw(|frame| self.app.draw(frame.buffer_mut()))?;
            }
            changed = true;
            match self.next_message() {
                Message::Input(input) => changed = self.app.handle(input, Instant::now()),
                Message::Resized => self.terminal.clear()?,
                #[cfg(unix)]
                Message::Continued => {
                    terminal::set()?;
                    self.terminal.clear()?;
                }
                Message::JobPanicked(cause) => self.app.warn(ShellText::WorkFailed { cause }),
                Message::Leave => break,
            }
        }
        Ok(())
    }

    /// Sleeps until something happens. With nothing moving on the screen, there is no timer at all.
    fn next_message(&mut self) -> Message {
        self.next_tick =
            (self.app.is_ticking()).then(|| self.next_tick.unwrap_or(Instant::now() + TICK));
        let Some(due) = self.next_tick.into_iter().chain(self.app.wake_at()).min() else {
            return self.messages.recv().unwrap_or(Message::Leave);
        };
        match self
            .messages
            .recv_timeout(due.saturating_duration_since(Instant::now()))
        {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => {
                self.next_tick = None;
                Message::Input(Input::Tick)
            }
            Err(RecvTimeoutError::Disconnected) => Message::Leave,
        }
    }

    /// Says whether the program goes on.
    fn carry_out_effects(&mut self) -> io::Result<bool> {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Think(job) | Effect::Connect(job) => self.start(job),
                Effect::Send(wire, frame) => wire.send(frame),
                Effect::Write(writing) => {
                    writing(&self.resources.store).unwrap_or_else(|error| self.app.warn(error))
                }
                Effect::Copy(text) => terminal::copy(&text)?,
                Effect::Repaint => self.terminal.clear()?,
                Effect::Suspend => signals::suspend(&self.sender),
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
