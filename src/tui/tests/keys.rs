use super::*;
use crate::tui::keys::{Binding, KeyGroup, Keymap};

/// The keys that open each mode.
const MODES: [&str; 8] = ["", "<tab>", "i", "n", "d", "c<enter>", "p", "e"];

fn keymap(keys: &str) -> &'static Keymap {
    let mut app = standard();
    app.press(keys);
    app.controller().state().keys
}

fn row(Binding { label, help, kinds, .. }: &Binding) -> String {
    let kinds: Vec<_> = kinds.iter().map(|kind| format!("{}s", kind.noun())).collect();
    let only = if kinds.is_empty() { String::new() } else { format!(" ({})", kinds.join(", ")) };
    format!("| `{label}` | {help}{only} |\n")
}

#[test]
fn the_manual_lists_every_key() {
    let manual = include_str!("../../../docs/keys.md");
    let mut missing = Vec::new();
    for KeyGroup(heading, bindings) in MODES.into_iter().flat_map(|keys| keymap(keys).groups) {
        let rows: String = bindings.iter().map(row).filter(|row| !manual.contains(row)).collect();
        let section = format!("{heading}\n{rows}");
        missing.extend((!rows.is_empty() && !missing.contains(&section)).then_some(section));
    }
    assert!(missing.is_empty(), "the manual needs these rows:\n\n{}", missing.join("\n"));
}

#[test]
fn every_hint_is_the_label_of_a_key() {
    for keymap in MODES.map(keymap) {
        let bindings = || keymap.groups.iter().flat_map(|group| group.1);
        for label in keymap.hints {
            assert!(bindings().any(|binding| binding.label == *label && !binding.hint.is_empty()), "{label}");
        }
    }
}

#[test]
fn the_help_shows_every_key_whole_at_80x24() {
    for (keys, generator) in MODES.into_iter().flat_map(|keys| KINDS.map(|generator| (keys, generator))) {
        let mut app = generated(generator, 6, 5);
        app.press(keys);
        app.see_no("Keys");
        app.see("? keys");
        let help = app.app.keymap().help(app.app.situation());
        app.press("?");
        for (heading, rows) in help {
            app.see(heading);
            rows.into_iter().for_each(|(_, help)| app.see(&format!("{help} ")));
        }
        app.press("<esc>");
        app.see_no("Keys");
    }
}

#[test]
fn the_help_lists_only_keys_that_work_here() {
    let mut app = standard();
    app.press("?");
    ["spanning tree", "drop a wall", "notes on the file", "next maze", "goal to cursor"]
        .iter()
        .for_each(|help| app.see_no(help));
    app.see("being built");
    app.press("?oromania.maze<enter>?");
    ["spanning tree", "next maze"].iter().for_each(|help| app.see(help));
    ["being built", "style of the walls"].iter().for_each(|help| app.see_no(help));
}

#[test]
fn the_hints_keep_their_places_and_their_line() {
    for generator in KINDS {
        let mut app = generated(generator, 13, 9);
        let hints = |app: &mut Headless| app.text().lines().last().unwrap().to_owned();
        let first = hints(&mut app);
        for keys in ["<right>", "<end>", "<down><end>", "<down><right>", "m", "D"] {
            app.press(keys);
            assert_eq!(hints(&mut app), first, "{generator} {keys}");
        }
    }
}

#[test]
fn a_colon_finds_an_action_by_name_in_any_mode() {
    for keys in ["", "p", "e", "i"] {
        let mut app = standard();
        app.press(&format!("{keys}:heat<enter>"));
        app.see("Farthest");
    }
    let mut app = standard();
    app.press(":zzz<enter>");
    app.see("Nothing here is called that");
    app.press("<esc>:last st");
    app.click_on("▸ last step");
    app.see("Shortest path is 32 moves");
}
