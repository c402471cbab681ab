//! What `bench` and `match` share: threads, and a progress bar.

use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// The threads asked for, or else one for each core; more than that would only take turns.
pub fn threads(asked: Option<NonZeroUsize>) -> NonZeroUsize {
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    asked.map_or(cores, |asked| asked.min(cores))
}

/// A bar on standard error, if that is a terminal. It is wiped when dropped.
pub fn progress_bar(steps: u32, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed:>3} [{wide_bar}] {pos}/{len} {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(steps.into())
        .with_style(style.progress_chars("=> "))
        .with_message(unit)
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}
