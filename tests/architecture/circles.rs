//! No files import one another in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::{ROOT, code_lines};

/// A module's path below the crate's root.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

fn read_modules(folder: &Path, parent: &[String], sources: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let module: Module =
            parent.iter().cloned().chain((stem != "mod" && stem != "lib").then(|| stem.to_owned())).collect();
        match stem {
            "tests" | "main" => {}
            _ if path.is_dir() => read_modules(&path, &module, sources),
            _ => drop(sources.insert(module, code_of(&fs::read_to_string(&path).unwrap()))),
        }
    }
}

/// On one line, without comments, tests and the paths that only limit visibility.
fn code_of(text: &str) -> String {
    code_lines(text).collect::<Vec<_>>().join(" ").replace("pub(in crate::", "pub(in ")
}

/// Every path in some code, with those in a `use a::{b, c}` written out.
fn paths(code: &str) -> Vec<String> {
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

/// The file that defines what a path names, however often it has been re-exported.
fn definer(sources: &BTreeMap<Module, String>, own: &Module, path: &str) -> Module {
    let mut module = own.clone();
    for segment in path.split("::").filter(|&segment| segment != "self") {
        let child = [&module[..], &[segment.to_owned()]].concat();
        match segment {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            _ if sources.contains_key(&child) => module = child,
            _ if module == *own => break,
            name if sources[&module].contains(&format!("type {name} =")) => return module,
            name => {
                let uses = sources[&module].split(';').filter(|statement| statement.contains("use "));
                let source = uses.flat_map(paths).find(|path| path.rsplit("::").next() == Some(name));
                return source.map_or(module.clone(), |path| definer(sources, &module, &path));
            }
        }
    }
    module
}

/// For each file, the others that it uses. To re-export something is not to use it.
fn imports(sources: &BTreeMap<Module, String>) -> Imports {
    let is_re_export = |statement: &&str| statement.contains("pub use ") || statement.contains(") use ");
    let of = |own: &Module, code: &str| {
        let named = code.split(';').filter(|statement| !is_re_export(statement)).flat_map(paths);
        named.map(|path| definer(sources, own, &path)).filter(|module| module != own).collect()
    };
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
    read_modules(&Path::new(ROOT).join("src"), &[], &mut sources);
    assert_eq!(circular(imports(&sources)), [""; 0]);
    sources.get_mut(&vec!["tui".to_owned(), "notice".to_owned()]).unwrap().push_str("use super::{job, workspace};");
    assert!(circular(imports(&sources)).contains(&"tui::workspace".to_owned()), "a circle is noticed");
}
