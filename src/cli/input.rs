//! Reads the file that a command names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

const MOST_BYTES: u64 = 256 << 20;

/// The bytes of a file, or of standard input for `-`. More than 256 MiB is refused.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || -> Result<Vec<u8>> {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            let file = File::open(path)?;
            ensure!(
                file.metadata()?.len() <= MOST_BYTES,
                "it is larger than 256 MiB"
            );
            Box::new(file)
        };
        let mut bytes = Vec::new();
        source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() as u64 <= MOST_BYTES,
            "it is larger than 256 MiB"
        );
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
