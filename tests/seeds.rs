//! The secrets that `--seed` gives, which no release may change.

use assert_cmd::Command;

/// What a game says when it is given up at once.
fn give_up(options: &str, input: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_biteflip"))
        .env("BITEFLIP_HOME", home.path())
        .args(["numeron", "--plain", "--lang", "en"])
        .args(options.split(' '))
        .write_stdin(format!("{input}resign\ny\n"))
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_seed_always_draws_the_same_secrets() {
    for (seed, hidden, own) in [
        (1, "2401568379", "6498701352"),
        (2, "7903824651", "9513024786"),
        (2026, "2958103476", "3410875269"),
        (u64::MAX, "3517406892", "6873209415"),
    ] {
        for digits in [3, 4, 10] {
            let options = format!("--seed {seed} --digits {digits}");
            let solo = give_up(&options, "");
            let duel = give_up(&format!("{options} --mode cpu --items none"), "\n");
            let hidden = format!("The secret was {}.", &hidden[..digits]);
            assert!(solo.contains(&hidden), "{options}: {solo}");
            assert!(duel.contains(&hidden), "{options}: {duel}");
            let own = format!("Your number is {}.", &own[..digits]);
            assert!(duel.contains(&own), "{options}: {duel}");
        }
    }
}
