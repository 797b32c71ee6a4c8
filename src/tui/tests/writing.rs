//! `w`: all that it writes, and what it says before it replaces the opened file.

use std::fs;
use std::path::Path;

use super::*;

fn opened(path: &Path) -> Headless {
    launched(Launch { file: Some(path.to_owned()), ..Headless::launch() })
}

/// The screen's words, whatever its line breaks and frames.
fn words_of(app: &mut Headless) -> String {
    let text = app.text();
    text.split([' ', '\n', '│']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_choice_writes_its_own_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = generated("kruskal", 3, 2);
    for (typed, keys, name, mark) in [
        ("a.gif", "", "a.gif", "GIF89a"),
        ("b.tex", "", "b.tex", "Step & Node & g & h & f & Frontier & Explored"),
        ("c.md", "", "c.md", "| Step | Node |"),
        ("d", "<down><right><right><right>", "d.pdf", "/MediaBox [0 0 841.89 595.276]"),
        ("e", "<down><right><right><right><down><right>", "e.pdf", "/MediaBox [0 0 792 612]"),
        ("f", "<down><left>", "f.gif", "GIF89a"),
        ("g.svg", "<down><down><right><right>", "g.svg", "g, cost so far"),
        ("h", "<down><down><right>", "h.maze", "kruskal"),
    ] {
        app.press(&format!("w{}{keys}<enter>", folder.path().join(typed).display()));
        let bytes = fs::read(folder.path().join(name)).unwrap_or_else(|_| panic!("{name}:\n{}", app.text()));
        assert!(String::from_utf8_lossy(&bytes).contains(mark), "{name}");
    }
    assert_ne!(fs::read(folder.path().join("a.gif")).unwrap(), fs::read(folder.path().join("f.gif")).unwrap());
}

#[test]
fn saving_over_the_opened_file_says_what_would_be_lost_and_offers_another_name() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text, lost) in [
        ("a.csv", "from,to,km,toll\nA,B,1,yes\n", "columns"),
        ("b.dot", "graph { a -- b [color=red] }\n", "styling"),
        ("c.txt", "Exercise one\nS.#\n..G\n", "Exercise"),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        let mut app = opened(&path);
        app.press(&format!("w{}<enter>", path.display()));
        app.see("This would lose something");
        assert!(words_of(&mut app).contains(lost), "{}", app.text());
        app.press("<enter>");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        let copy = crate::read_maze(&fs::read(path.with_extension("maze")).unwrap(), None).unwrap().maze;
        assert_eq!(copy, app.maze());
        app.press("w<enter>");
        app.see("File exists");
    }
}

#[test]
fn what_w_says_advises_no_flag() {
    let folder = tempfile::tempdir().unwrap();
    for (generator, name, said) in [("kruskal", "a.map", "start"), ("kruskal", "b.xyz", "extension")] {
        let mut app = Headless::new(generator, Size::new(8, 8).unwrap(), 300, 24);
        app.press(&format!("w{}<enter>", folder.path().join(name).display()));
        app.see(said);
        app.see_no(" --");
    }
}
