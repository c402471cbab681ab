//! The page on the architecture names only tests and files that exist.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

#[test]
fn the_architecture_names_real_tests_and_files() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = ["src", "tests"]
        .into_iter()
        .flat_map(|it| WalkDir::new(root.join(it)));
    let paths = Vec::from_iter(entries.map(|entry| entry.unwrap().into_path()));
    let code = String::from_iter(paths.iter().filter_map(|it| fs::read_to_string(it).ok()));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let quoted = |text| str::split(text, '`').skip(1).step_by(2);

    for file in quoted(&page).filter(|name| name.ends_with(".rs")) {
        assert!(paths.iter().any(|path| path.ends_with(file)), "{file}");
    }
    let ideas = Vec::from_iter(page.lines().filter(|line| line.starts_with("| **")));
    assert!(!ideas.is_empty());
    for idea in ideas {
        let tests = Vec::from_iter(quoted(idea.rsplit(" | ").next().unwrap()));
        let exists = |test: &&str| code.contains(&format!("fn {test}()"));
        assert!(!tests.is_empty() && tests.iter().all(exists), "{idea}");
    }
}
