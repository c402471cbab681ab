//! What is kept on disk.

pub mod archive;
pub mod import;
