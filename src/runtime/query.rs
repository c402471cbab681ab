//! Asks the terminal about itself, once, before crossterm reads any key.

use std::io;

use crossterm::{cursor, execute, style};

/// What the terminal said, and what was typed before it spoke.
#[derive(Default)]
pub struct Answers {
    pub text: String,
    pub typed: String,
}

impl Answers {
    /// The column, counted from 0, of each report of the cursor's place.
    pub fn cursor_columns(&self) -> impl Iterator<Item = u16> {
        self.text.split("\x1b[").filter_map(|answer| {
            let (_row, column) = answer.split_once('R')?.0.split_once(';')?;
            column.parse::<u16>().ok()?.checked_sub(1)
        })
    }
}

/// Writes each probe in the corner and asks where the cursor is, and then writes `questions`.
#[cfg(unix)]
pub fn ask(probes: &[&str], questions: &str) -> io::Result<Answers> {
    use std::fs::File;
    use std::io::{IsTerminal, Read};
    use std::os::fd::AsFd;
    use std::time::{Duration, Instant};

    use rustix::termios::{OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

    /// Only a terminal that never answers is waited for this long.
    const PATIENCE: Duration = Duration::from_millis(380);
    /// Every terminal answers this, so it goes last, and its answer ends the wait.
    const WHAT_ARE_YOU: &str = "\x1b[c";

    // After a game has been piped in, the answers come from the terminal itself.
    let mut terminal = match io::stdin().is_terminal() {
        true => File::from(io::stdin().as_fd().try_clone_to_owned()?),
        false => File::open("/dev/tty")?,
    };
    // Each read gives up after a tenth of a second. `poll` would fail on macOS's /dev/tty.
    let usual = tcgetattr(&terminal)?;
    let mut impatient = usual.clone();
    impatient.special_codes[SpecialCodeIndex::VMIN] = 0;
    impatient.special_codes[SpecialCodeIndex::VTIME] = 1;
    tcsetattr(&terminal, OptionalActions::Now, &impatient)?;
    for probe in probes {
        let corner = cursor::MoveTo(0, 0);
        execute!(
            io::stdout(),
            corner,
            style::Print(probe),
            style::Print("\x1b[6n")
        )?;
    }
    execute!(
        io::stdout(),
        style::Print(questions),
        style::Print(WHAT_ARE_YOU)
    )?;

    let (start, mut bytes) = (Instant::now(), Vec::new());
    let is_all = |bytes: &[u8]| bytes.ends_with(b"c") && bytes.windows(3).any(|it| it == b"\x1b[?");
    while start.elapsed() < PATIENCE && !is_all(&bytes) {
        // One byte at a time, so that the keys after the answers are left for crossterm.
        let mut byte = [0];
        if let Ok(1) = terminal.read(&mut byte) {
            bytes.extend(byte);
        }
    }
    tcsetattr(&terminal, OptionalActions::Now, &usual)?;
    let mut typed = String::from_utf8_lossy(&bytes).into_owned();
    let text = typed.split_off(typed.find('\x1b').unwrap_or(typed.len()));
    Ok(Answers { text, typed })
}

/// The Windows console tells where the cursor is at once, and is asked nothing else.
#[cfg(not(unix))]
pub fn ask(probes: &[&str], _questions: &str) -> io::Result<Answers> {
    let mut answers = Answers::default();
    for probe in probes {
        execute!(io::stdout(), cursor::MoveTo(0, 0), style::Print(probe))?;
        answers.text += &format!("\x1b[1;{}R", cursor::position()?.0 + 1);
    }
    Ok(answers)
}
