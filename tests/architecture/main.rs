//! Imports run one way, as the table in `docs/architecture.md` says.

mod circles;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const OUTSIDE_WORLD: [&str; 6] = ["std::fs", "std::env", "std::process", "Instant", "SystemTime", "println!"];

/// Each module in the table's order, with those that it may use.
fn table() -> Vec<(String, BTreeSet<String>)> {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/architecture.md")).unwrap();
    let quoted = |cell: &str| cell.split('`').skip(1).step_by(2).map(str::to_owned).collect::<BTreeSet<_>>();
    let rows =
        page.lines().skip_while(|line| !line.starts_with("| Module")).skip(2).take_while(|line| line.starts_with('|'));
    rows.map(|row| row.split('|').collect::<Vec<_>>())
        .map(|cells| (cells[1].trim().replace('`', ""), quoted(cells[3])))
        .collect()
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        _ if path.file_stem().is_some_and(|stem| stem == "tests") => vec![],
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|extension| extension == "rs").then_some(path)),
    }
}

/// A file's lines, without its comments and tests.
fn code_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split("mod tests {").next().unwrap().lines().filter(|line| !line.trim_start().starts_with("//"))
}

/// Each module's code.
fn modules() -> BTreeMap<String, String> {
    let (source, mut modules) = (Path::new(ROOT).join("src"), BTreeMap::<String, String>::new());
    for file in files(source.clone()) {
        let module = file.strip_prefix(&source).unwrap().iter().next().unwrap().to_str().unwrap().replace(".rs", "");
        let text = fs::read_to_string(&file).unwrap();
        modules.entry(module).or_default().extend(code_lines(&text).map(|line| format!("{line}\n")));
    }
    modules.retain(|name, _| name != "lib" && name != "main");
    modules
}

fn imports(code: &str) -> BTreeSet<String> {
    let first_word =
        |path: &str| path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap().to_owned();
    let named = |rest: &str| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').map(first_word).collect(),
        None => vec![first_word(rest)],
    };
    code.split("crate::").skip(1).flat_map(named).collect()
}

#[test]
fn each_module_uses_exactly_what_the_table_says_and_only_what_is_above_it() {
    let (modules, mut above) = (modules(), BTreeSet::new());
    for (name, allowed) in table() {
        let mut used = imports(&modules[&name]);
        used.retain(|other| ![&name, "words", "progress", "collections"].contains(&other.as_str()));
        assert_eq!(used, allowed, "{name}");
        assert!(allowed.is_subset(&above), "{name} uses a module below it");
        above.insert(name);
    }
    assert_eq!(above, modules.into_keys().collect());
}

#[test]
fn only_the_edges_touch_files_the_clock_or_the_terminal() {
    for (name, code) in modules() {
        if !["disk", "judge", "terminal", "tui", "cli"].contains(&name.as_str()) {
            assert_eq!(OUTSIDE_WORLD.iter().find(|word| code.contains(*word)), None, "{name}");
        }
    }
}
