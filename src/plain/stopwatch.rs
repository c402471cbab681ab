//! The time that a game's clock is charged: it stands still while the program is suspended.

use std::sync::{Mutex, Once, PoisonError};
use std::time::{Duration, Instant};

/// It is locked for as long as a suspension lasts, so nobody reads it before it is up to date.
static SUSPENDED: Mutex<Duration> = Mutex::new(Duration::ZERO);

pub fn now() -> Instant {
    let suspended = SUSPENDED.lock().unwrap_or_else(PoisonError::into_inner);
    Instant::now() - *suspended
}

/// From now on Ctrl-Z is timed. It suspends the program as before.
pub fn notice_suspensions() {
    static STARTED: Once = Once::new();
    STARTED.call_once(watch);
}

#[cfg(unix)]
fn watch() {
    use signal_hook::consts::SIGTSTP;
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGTSTP]) else {
        return;
    };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let mut suspended = SUSPENDED.lock().unwrap_or_else(PoisonError::into_inner);
            let start = Instant::now();
            _ = signal_hook::low_level::emulate_default_handler(signal);
            *suspended += start.elapsed();
        }
    });
}

#[cfg(not(unix))]
fn watch() {}
