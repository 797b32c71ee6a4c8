use std::path::Path;

use super::*;
use crate::render::{Look, ThemeName, WallStyle};
use crate::tui::host::Host;

fn started(folder: &Path, look: Look) -> Headless {
    let host = Host { config_folder: Some(folder.to_owned()), ..Headless::host() };
    Headless::start(Launch { look, ..Headless::launch() }, host, 80, 24)
}

fn looks(app: &Headless) -> (ThemeName, WallStyle) {
    (app.app.theme.0.theme, app.app.theme.0.walls)
}

#[test]
fn the_theme_and_the_walls_are_remembered_and_a_flag_lasts_one_run() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings"), include_str!("fixtures/settings-1")).unwrap();
    assert_eq!(looks(&started(folder.path(), Look::default())), (ThemeName::ColourBlind, WallStyle::Double));
    let mut app = started(folder.path(), Look { walls: WallStyle::Heavy, are_walls_chosen: true, ..Look::default() });
    app.press("T");
    assert_eq!(looks(&app), (ThemeName::default(), WallStyle::Heavy));
    assert_eq!(looks(&started(folder.path(), Look::default())), (ThemeName::default(), WallStyle::Double));
}

#[test]
fn damaged_settings_are_reported_and_the_app_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings"), b"hedgerow settings 1\ntheme \xff\x1b\nend\n").unwrap();
    let mut app = started(folder.path(), Look::default());
    app.see("Your settings were damaged at line 2");
    app.press("<end>");
    app.see("Shortest path is");
    started(folder.path(), Look::default()).see_no("damaged");
}
