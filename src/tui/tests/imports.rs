//! No files of the app import one another in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path below `tui`.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

fn read_modules(folder: &Path, parent: &[String], sources: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let module: Module = parent.iter().cloned().chain((stem != "mod").then(|| stem.to_owned())).collect();
        match stem {
            "tests" => {}
            _ if path.is_dir() => read_modules(&path, &module, sources),
            _ => drop(sources.insert(module, fs::read_to_string(&path).unwrap())),
        }
    }
}

/// Every path in some code, with those in a `use a::{b, c}` written out.
fn paths(code: &str) -> Vec<String> {
    let code = code.split("mod tests {").next().unwrap().lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = code.collect::<Vec<_>>().join(" ");
    let is_break = |glyph: char| !glyph.is_alphanumeric() && !"_:".contains(glyph);
    let mut paths: Vec<String> =
        code.split(is_break).filter(|path| path.contains("::") && !path.ends_with("::")).map(String::from).collect();
    for (at, _) in code.match_indices("::{") {
        let (stem, list) = (code[..at].rsplit(is_break).next().unwrap(), code[at + 3..].split('}').next().unwrap());
        paths.extend(
            list.split(',').map(str::trim).filter(|name| !name.is_empty()).map(|name| format!("{stem}::{name}")),
        );
    }
    paths
}

/// For each file, the others that it names.
fn imports(sources: &BTreeMap<Module, String>) -> Imports {
    let named = |own: &Module, path: String| {
        let (mut module, path) = path.strip_prefix("crate::tui::").map_or((own.clone(), &*path), |rest| (vec![], rest));
        for segment in path.split("::").filter(|&segment| segment != "self") {
            let child = [&module[..], &[segment.to_owned()]].concat();
            match segment {
                "super" => drop(module.pop()),
                _ if sources.contains_key(&child) => module = child,
                _ => break,
            }
        }
        (module != *own).then_some(module)
    };
    let of = |own: &Module, code: &str| paths(code).into_iter().filter_map(|path| named(own, path)).collect();
    sources.iter().map(|(own, code)| (own.clone(), of(own, code))).collect()
}

/// The files that are on a circle, or between two.
fn circular(mut imports: Imports) -> Vec<String> {
    loop {
        let before = imports.clone();
        imports.retain(|own, used| {
            used.iter().any(|other| before.contains_key(other)) && before.values().any(|used| used.contains(own))
        });
        if imports.len() == before.len() {
            return imports.keys().map(|module| module.join("::")).collect();
        }
    }
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let mut sources = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tui"), &[], &mut sources);
    assert_eq!(circular(imports(&sources)), [""; 0]);
    sources.get_mut(&vec!["notice".to_owned()]).unwrap().push_str("use super::{job, workspace};");
    assert!(circular(imports(&sources)).contains(&"workspace".to_owned()), "a circle is noticed");
}
