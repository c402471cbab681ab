//! Runs the program in a pseudo-terminal and reads its screen.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, thread};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// How long to wait before calling it a hang. It is generous because the machine may be busy.
const PATIENCE: Duration = Duration::from_secs(60);

pub const ENTER: &str = "\r";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";

/// What an ordinary terminal says to the program's questions: three widths, and what it is.
const USUAL_ANSWERS: &str = "\x1b[1;2R\x1b[1;3R\x1b[1;3R\x1b[?62c";

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Arc<Mutex<Box<dyn Write + Send>>>,
    display: Arc<Mutex<vt100::Parser>>,
    frames: Arc<AtomicUsize>,
    pty: Box<dyn MasterPty + Send>,
}

impl Terminal {
    /// Starts `biteflip` with some arguments in an English terminal of 80x24.
    pub fn start(home: &Path, arguments: &str) -> Terminal {
        Terminal::run(home, env!("CARGO_BIN_EXE_biteflip"), arguments, &[])
    }

    pub fn run(
        home: &Path,
        program: &str,
        arguments: &str,
        variables: &[(&str, &str)],
    ) -> Terminal {
        Terminal::open(home, program, arguments, variables, USUAL_ANSWERS)
    }

    /// The same in a terminal that gives other answers, or none.
    pub fn answering(home: &Path, arguments: &str, answers: &'static str) -> Terminal {
        Terminal::open(
            home,
            env!("CARGO_BIN_EXE_biteflip"),
            arguments,
            &[],
            answers,
        )
    }

    fn open(
        home: &Path,
        program: &str,
        arguments: &str,
        variables: &[(&str, &str)],
        answers: &'static str,
    ) -> Terminal {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments.split_whitespace());
        command.env("BITEFLIP_HOME", home);
        command.env("LC_ALL", "C.UTF-8");
        command.env_remove("NO_COLOR");
        command.env("TERM", "xterm-256color");
        command.env("HOME", home);
        for (name, value) in variables {
            command.env(name, value);
        }
        command.cwd(home);
        let child = pair.slave.spawn_command(command).unwrap();
        let display = Arc::new(Mutex::new(vt100::Parser::new(24, 80, 0)));
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), display.clone());
        let frames = Arc::new(AtomicUsize::new(0));
        let counter = frames.clone();
        let keyboard = Arc::new(Mutex::new(pair.master.take_writer().unwrap()));
        let voice = Arc::downgrade(&keyboard);
        thread::spawn(move || {
            let (mut chunk, mut unfinished) = ([0; 4096], Vec::new());
            while let Ok(length @ 1..) = output.read(&mut chunk) {
                unfinished.extend(&chunk[..length]);
                // Like a real terminal, show a synchronised frame only when it is whole.
                let last = |code: &[u8]| {
                    unfinished
                        .windows(code.len())
                        .rposition(|window| window == code)
                };
                if last(b"\x1b[?2026h") <= last(b"\x1b[?2026l") {
                    if let (Some(_), Some(voice)) = (last(b"\x1b[c"), voice.upgrade()) {
                        _ = voice.lock().unwrap().write_all(answers.as_bytes());
                    }
                    let starts = unfinished.windows(8).filter(|code| code == b"\x1b[?2026h");
                    counter.fetch_add(starts.count(), Ordering::Relaxed);
                    shared
                        .lock()
                        .unwrap()
                        .process(&std::mem::take(&mut unfinished));
                }
            }
        });
        Terminal {
            child,
            keyboard,
            display,
            frames,
            pty: pair.master,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard
            .lock()
            .unwrap()
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    /// Types something and presses Enter.
    pub fn enter(&mut self, keys: &str) -> &mut Self {
        self.send(keys).send(ENTER)
    }

    /// Clicks a cell, counted from 0.
    pub fn click_at(&mut self, column: usize, row: usize) -> &mut Self {
        self.send(&format!(
            "\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m",
            column + 1,
            row + 1
        ))
    }

    /// Waits for `text`, and clicks the last place that shows it.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.wait_until(text, |screen| screen.contains(text));
        let places = screen
            .lines()
            .enumerate()
            .filter_map(|(row, line)| Some((line[..line.rfind(text)?].chars().count(), row)));
        let (column, row) = places.last().unwrap();
        self.click_at(column, row)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.display
            .lock()
            .unwrap()
            .screen_mut()
            .set_size(rows, cols);
        self.pty
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    /// Writes to the screen behind the program's back.
    pub fn spoil(&mut self, text: &str) {
        self.display.lock().unwrap().process(text.as_bytes());
    }

    /// How many frames have been drawn.
    pub fn frames(&self) -> usize {
        self.frames.load(Ordering::Relaxed)
    }

    pub fn screen(&self) -> String {
        let display = self.display.lock().unwrap();
        display
            .screen()
            .rows(0, display.screen().size().1)
            .map(|row| row + "\n")
            .collect()
    }

    /// The first screen that passes a test.
    #[track_caller]
    pub fn wait_until(&self, what: &str, test: impl Fn(&str) -> bool) -> String {
        let start = Instant::now();
        loop {
            let screen = self.screen();
            if test(&screen) {
                return screen;
            }
            assert!(start.elapsed() < PATIENCE, "never saw {what:?}:\n{screen}");
            thread::sleep(Duration::from_millis(3));
        }
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contains(text));
        self
    }

    /// Sends a signal by its name, such as `TERM`.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        self.kill(name, self.child.process_id().unwrap() as i32)
    }

    /// The same for the job that a shell is running.
    pub fn signal_foreground(&mut self, name: &str) -> &mut Self {
        self.kill(name, -self.pty.process_group_leader().unwrap())
    }

    fn kill(&mut self, name: &str, id: i32) -> &mut Self {
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &format!("kill -{name} {id}")])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Waits for the program to end well, with every mode of the terminal undone.
    #[track_caller]
    pub fn expect_clean_exit(&mut self) {
        self.expect_restored();
        assert!(self.child.wait().unwrap().success());
    }

    /// Waits for the program to end.
    pub fn exit_status(&mut self) -> u32 {
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub fn expect_restored(&mut self) {
        self.wait_until("the terminal restored", |_| {
            let display = self.display.lock().unwrap();
            let screen = display.screen();
            let reports_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(screen.alternate_screen()
                || screen.hide_cursor()
                || screen.bracketed_paste()
                || reports_mouse)
        });
    }
}

/// Dropping a terminal is `kill -9`.
impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal("KILL");
            _ = self.child.wait();
        }
    }
}

/// The saved games in a home folder, oldest first.
pub fn saved_games(home: &Path) -> Vec<serde_json::Value> {
    let files = fs::read_dir(home.join("players/0/games"))
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    let files = files.filter(|path| {
        path.extension()
            .is_some_and(|extension| extension == "json")
    });
    let mut games: Vec<serde_json::Value> = files
        .map(|path| serde_json::from_slice(&fs::read(path).unwrap()).unwrap())
        .collect();
    games.sort_by_key(|game| game["saved"].to_string());
    games
}
