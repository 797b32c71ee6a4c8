//! The question of how to read a file.

use std::fs;

use super::*;

fn opening(text: &str) -> Headless {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file.txt");
    fs::write(&path, text).unwrap();
    let mut app = launched(Launch { file: Some(path), ..Headless::launch() });
    app.see("How should this be read?");
    app
}

const DIGITS: &str = "3111\n1111\n1111\n3111\n";

#[test]
fn each_reading_is_a_picture_and_the_arrows_pick_one() {
    for (keys, flags, verdict) in [("", "--as jumps", "is 2 moves"), ("<right>", "--as costs", "is 6 moves")] {
        let mut app = opening(DIGITS);
        app.press(keys);
        app.see("how far to jump");
        app.see("what each tile costs");
        app.see_no("Reading…");
        app.see(flags);
        app.press("<enter><end>");
        app.see(verdict);
    }
}

#[test]
fn one_click_chooses_a_picture_and_another_opens_it() {
    let mut app = opening(DIGITS);
    app.click_on("what each tile costs");
    app.see("--as costs");
    app.click_on("what each tile costs");
    app.see("Read as costs");
}

#[test]
fn the_picture_and_the_flags_follow_a_correction() {
    let mut app = opening("#####\n#S?G#\n#...#\n#####\n");
    app.press("<down><down>");
    app.see("2 #S?G#");
    let before = app.text();
    app.press("#?");
    app.see("--wall '#?'");
    let pictures = |screen: &str| screen.split("Reading").next().unwrap().replace("as corrected", "");
    assert_ne!(
        pictures(&before).lines().take(12).collect::<String>(),
        pictures(&app.text()).lines().take(12).collect::<String>()
    );
    app.press("<enter><end>");
    app.see("is 4 moves");
}

#[test]
fn lines_and_columns_can_be_corrected_and_a_mistake_opens_nothing() {
    let mut app = opening("from,to,lanes,toll\nA,B,1,7\nB,C,2,9\nC,D,1,1\n");
    app.press("<up>from,two<enter>");
    app.see("is no column");
    app.press("<backspace><backspace>o,-,weight<up>3-2<enter>");
    app.see("give the first line and the last");
    app.press("<backspace>4");
    app.see("--lines 3-4 --columns from,to,-,weight");
    app.press("<enter><end>");
    assert_eq!(app.maze().shortest_path().unwrap().cost, 10.0);
}

#[test]
fn turning_the_question_down_leaves_a_maze_on_show() {
    let mut app = opening(DIGITS);
    app.press("<esc>");
    app.see("kruskal");
}
