//! Stands in for `signals` on Windows, which has no job control.

use std::io;
use std::sync::mpsc::Sender;

use super::Message;

pub fn watch(_: Sender<Message>) -> io::Result<()> {
    Ok(())
}

pub fn wait_for_foreground() {}

pub fn survive_file_size_limit() {}

pub fn stop_job() {}

pub fn is_in_background() -> bool {
    false
}
