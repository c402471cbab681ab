//! Holds the order of the modules: imports point down, and the two games stay apart.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top down. A module may name only those after it.
const ORDER: [&str; 22] = [
    "cli",
    "plain",
    "train",
    "runtime",
    "ui::app",
    "ui::screens",
    "ui::widgets",
    "ui::framework",
    "text",
    "protocol",
    "net",
    "store",
    "play",
    "learn",
    "study",
    "records",
    "session",
    "engine",
    "notation",
    "game_core",
    "support",
    "testing",
];

/// Each file's module path and its code, without its tests.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut paths: Vec<PathBuf> = vec![root.clone()];
    let mut found = Vec::new();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let module = path.strip_prefix(&root).unwrap().with_extension("");
            let module = module.to_string_lossy().replace(['/', '\\'], "::");
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("mod tests {").next().unwrap();
            let is_test = module.contains("test");
            found.extend((!is_test).then(|| (module, code.to_owned())));
        }
    }
    found
}

/// The paths that some code names, from the crate's root.
fn named_paths(module: &str, code: &str) -> Vec<String> {
    let code = code.lines().filter(|line| !line.trim().starts_with("//"));
    let words =
        code.flat_map(|line| line.split(|c: char| !(c.is_alphanumeric() || "_:".contains(c))));
    let resolve = |word: &str| {
        let mut parents: Vec<&str> = module.trim_end_matches("::mod").split("::").collect();
        let mut rest = word;
        while let Some(shorter) = rest.strip_prefix("super::") {
            parents.pop();
            rest = shorter;
        }
        let relative = (rest != word).then(|| format!("{}::{rest}", parents.join("::")));
        relative.or(word.strip_prefix("crate::").map(String::from))
    };
    // `pub(in crate::ui)` is no import.
    words
        .filter(|&word| word != "crate::ui")
        .filter_map(resolve)
        .collect()
}

/// What `ui` exports counts as its top.
fn rank(path: &str) -> Option<usize> {
    let is_in = |layer: &str| path == layer || path.starts_with(&format!("{layer}::"));
    let layer = ORDER.iter().position(|layer| is_in(layer));
    layer.or(ORDER
        .iter()
        .position(|layer| is_in("ui") && layer.starts_with("ui")))
}

#[test]
fn imports_point_down() {
    let mut checked = 0;
    for (module, code) in sources() {
        let Some(own) = rank(&module) else { continue };
        for path in named_paths(&module, &code) {
            checked += 1;
            assert!(
                rank(&path).is_none_or(|other| other >= own),
                "{module} imports {path}"
            );
        }
    }
    assert!(checked > 500, "only {checked} imports were found");
}

/// The game whose code this is: that of its folder, or Othello for the layers that only it has.
fn game(path: &str) -> Option<&'static str> {
    let is_in = |name: &str| path.split("::").any(|part| part == name);
    let named = ["numeron", "othello"].into_iter().find(|game| is_in(game));
    named.or(["study", "protocol", "train", "archive", "library"]
        .into_iter()
        .any(is_in)
        .then_some("othello"))
}

#[test]
fn the_two_games_never_import_each_other() {
    for (module, code) in sources() {
        for path in named_paths(&module, &code) {
            let games = game(&module).zip(game(&path));
            assert!(
                games.is_none_or(|(own, other)| own == other),
                "{module} imports {path}"
            );
        }
    }
}

#[test]
fn only_the_screen_names_the_terminal_and_only_the_outside_reads_a_clock() {
    for (module, code) in sources() {
        let is_in = |layers: &[&str]| layers.iter().any(|layer| module.starts_with(layer));
        let mut banned = Vec::new();
        if !is_in(&["ui", "runtime", "layers"]) {
            banned.extend(["ratatui::", "crossterm::"]);
        }
        if is_in(&["ui::screens", "ui::widgets", "play", "game_core"]) {
            banned.extend(["::now()", "rand::random", "std::fs", "std::thread"]);
        }
        for word in banned {
            assert!(!code.contains(word), "{module} uses {word}");
        }
    }
}
