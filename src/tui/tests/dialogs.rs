use super::*;
use crate::world::{Cells, Kind, World};

#[test]
fn g_asks_for_the_kind_and_previews_it() {
    let mut app = standard();
    app.press("g");
    app.see_no("caves");
    app.click_on("hexagons");
    app.see("╲");
    app.see_no("division");
    app.click_on("tiles");
    ["caves", "terrain"].iter().for_each(|name| app.see(name));
    ["kruskal  ", "Loops", "Outline"].iter().for_each(|words| app.see_no(words));
    app.click_on("triangles");
    app.click_on("wilson");
    app.click_on("[ generate ]");
    assert!(matches!(app.maze().world(), World::Shaped(shaped) if shaped.cells() == Cells::Triangle));
    assert_eq!(app.maze().recipe().unwrap().generator, "wilson");
}

#[test]
fn a_surprise_has_a_shape_and_r_is_still_a_kruskal_rectangle() {
    let mut app = standard();
    app.press("R");
    assert_eq!(app.maze().world().kind(), Kind::Shaped);
    app.press("r");
    assert_eq!((app.maze().world().kind(), &*app.maze().recipe().unwrap().generator), (Kind::Walls, "kruskal"));
}

#[test]
fn a_leads_with_diagonals_and_folds_the_rules_away() {
    let mut app = generated("caves", 20, 12);
    app.press("a");
    app.see("▸ Diagonals");
    app.see_no("Goal test");
    app.click_on("A course's rules");
    app.see("Goal test");
    app.click(0, 0);
    app.see_no("Diagonals");
}

#[test]
fn keys_typed_ahead_never_answer_a_question() {
    let mut app = standard();
    app.press("e<s-right>ry<enter>");
    app.see("Unsaved edits");
    app.click_on("go back");
    assert!(app.workspace().document.has_unsaved_edits());
    app.press("r");
    app.press("y");
    assert!(!app.workspace().document.has_unsaved_edits());
}
