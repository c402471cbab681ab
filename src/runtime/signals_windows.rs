//! Stands in for `signals` on Windows, which has no job control.

use std::io;
use std::sync::OnceLock;
use std::sync::mpsc::Sender;

use super::Message;

static EVENT_LOOP: OnceLock<Sender<Message>> = OnceLock::new();

/// Turns the closing of the window into a message, so that a clock stops and the game is saved.
#[allow(unsafe_code)]
pub fn watch(sender: Sender<Message>) -> io::Result<()> {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    }
    _ = EVENT_LOOP.set(sender);
    // SAFETY: the handler has the signature that Windows calls, and lives as long as the program.
    match unsafe { SetConsoleCtrlHandler(leave, 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Windows ends the process as soon as this returns, so it waits for the main thread to do that.
extern "system" fn leave(_reason: u32) -> i32 {
    _ = EVENT_LOOP.get().map(|sender| sender.send(Message::Leave));
    loop {
        std::thread::park();
    }
}

pub fn wait_for_foreground() {}

pub fn survive_file_size_limit() {}

pub fn stop_job() {}

pub fn is_in_background() -> bool {
    false
}
