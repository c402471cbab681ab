//! Runs libFuzzer on the parser that `FUZZ_TARGET` names. CONTRIBUTING.md says how.

#![no_main]

use std::sync::LazyLock;
use std::{env, process};

use biteflip::fuzzing::{TARGETS, Target};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let wanted = env::var("FUZZ_TARGET").unwrap_or_default();
    let Some(&(_, target)) = TARGETS.iter().find(|(name, _)| *name == wanted) else {
        let names = TARGETS.map(|(name, _)| name);
        eprintln!("set FUZZ_TARGET to one of: {}", names.join(" "));
        process::exit(2);
    };
    target
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
