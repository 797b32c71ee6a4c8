use super::*;
use crate::tui::keys::{self, Context};
use crate::world::Kind;

const EVERY_KIND: [Kind; 4] = [Kind::Walls, Kind::Tiles, Kind::Jumps, Kind::Graph];
const MODES: [(Context, &str); 7] = [
    (Context::Solvers, ""),
    (Context::Lesson, "i"),
    (Context::Quiz, "n"),
    (Context::HeatMap, "d"),
    (Context::Race, "c<enter>"),
    (Context::Play, "p"),
    (Context::Edit, "e"),
];

fn rows(context: Context, kinds: &[Kind]) -> Vec<keys::KeyHint> {
    keys::help(context, kinds).into_iter().flat_map(|group| group.1).collect()
}

fn table(context: Context) -> String {
    let mut table = "| Key | Does | Only in |\n| --- | --- | --- |\n".to_owned();
    for row @ (label, help) in rows(context, &EVERY_KIND) {
        let kinds: Vec<_> = EVERY_KIND.into_iter().filter(|&kind| rows(context, &[kind]).contains(&row)).collect();
        let kinds: Vec<_> = kinds.iter().filter(|_| kinds.len() < 4).map(|kind| format!("{}s", kind.noun())).collect();
        table += &format!("| `{label}` | {help} | {} |\n", kinds.join(", "));
    }
    if [Context::Play, Context::Edit].contains(&context) {
        return table;
    }
    table.replace(" Only in |", "").replacen(" --- |", "", 1).replace(" |  |\n", " |\n")
}

#[test]
fn the_manual_lists_the_key_table() {
    let manual = include_str!("../../../docs/keys.md");
    let missing: Vec<String> =
        MODES.iter().map(|mode| table(mode.0)).filter(|table| !manual.contains(&format!("{table}\n"))).collect();
    assert!(missing.is_empty(), "docs/keys.md needs these tables:\n\n{}", missing.join("\n"));
}

#[test]
fn the_overlay_shows_every_key_whole_at_80x24() {
    for ((context, keys), (generator, kind)) in
        MODES.into_iter().flat_map(|mode| KINDS.into_iter().zip(EVERY_KIND).map(move |kind| (mode, kind)))
    {
        let mut app = generated(generator, 6, 5);
        app.press(keys);
        app.see_no("Keys");
        app.see("? keys");
        app.press("?");
        keys::help(context, &[kind]).into_iter().for_each(|(heading, _)| app.see(heading));
        rows(context, &[kind]).into_iter().for_each(|(_, help)| app.see(&format!("{help} ")));
        app.press("<esc>");
        app.see_no("Keys");
    }
}
