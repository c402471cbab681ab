//! Runs the `othello` subcommands of the built program.

use assert_cmd::Command;
use serde_json::Value;

/// The exit status, standard output and standard error of `biteflip othello ...`.
pub fn othello(arguments: &[&str], input: &str) -> (i32, String, String) {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_biteflip"));
    command
        .env("BITEFLIP_HOME", home.path())
        .arg("othello")
        .args(arguments);
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

/// The objects that `--json` printed.
pub fn objects(output: &str) -> Vec<Value> {
    output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
