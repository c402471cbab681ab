//! Signals and job control, on the systems that have them.

use std::io;
use std::sync::mpsc::Sender;

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::Message;

/// Turns each signal into a message, so that the event loop answers it in good order.
pub fn watch(sender: Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT])?;
    fail_reads_in_background();
    watch_for_hang_up(sender.clone());
    std::thread::spawn(move || {
        for signal in signals.forever() {
            _ = sender.send(match signal {
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Continued,
                _ => Message::Leave,
            });
        }
    });
    Ok(())
}

/// Such a read would otherwise stop the whole process, before it could answer a signal.
#[allow(unsafe_code)]
fn fail_reads_in_background() {
    // SAFETY: ignoring a signal installs no handler.
    unsafe { libc::signal(libc::SIGTTIN, libc::SIG_IGN) };
}

/// A wrapper may keep SIGHUP to itself, and crossterm would read a closed terminal for ever.
fn watch_for_hang_up(sender: Sender<Message>) {
    std::thread::spawn(move || {
        let output = io::stdout();
        let mut terminal = [PollFd::new(&output, PollFlags::empty())];
        _ = rustix::io::retry_on_intr(|| poll(&mut terminal, None));
        if terminal[0].revents().contains(PollFlags::HUP) {
            _ = sender.send(Message::Leave);
        }
    });
}

/// A job that was started in the background stops here, while a signal can still end it at once.
pub fn wait_for_foreground() {
    if is_in_background() {
        _ = rustix::termios::tcdrain(io::stdout());
    }
}

/// Makes a limit on the size of files fail the write, and not end the program.
pub fn survive_file_size_limit() {
    _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}

/// Stops the whole job, wrapper scripts too, as Ctrl-Z does outside raw mode. It returns when the
/// job goes on, and at once if there is no shell to return to.
#[allow(unsafe_code)]
pub fn stop_job() {
    // SAFETY: all zeros is the default action with no flags, both pointers are valid for the calls,
    // and the handler is put back as it was.
    unsafe {
        let default: libc::sigaction = std::mem::zeroed();
        let mut handler = default;
        libc::sigaction(SIGTSTP, &default, &mut handler);
        libc::kill(0, SIGTSTP);
        libc::sigaction(SIGTSTP, &handler, std::ptr::null_mut());
    }
}

/// The shell has the terminal, so using it would stop the process.
pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdout()).is_ok_and(|group| group != rustix::process::getpgrp())
}
