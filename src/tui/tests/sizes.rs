//! The default maze keeps its walls, its endpoints and its frontier in every mode, on a screen of any size.

use ratatui::layout::Rect;

use super::*;
use crate::render::{Camera, Extent, Role, Zoom};
use crate::tui::layout::ScreenLayout;
use crate::world::{Kind, Walls, World};

const FOUR_LANES: &str = "c<enter>";
/// The keys that open each mode.
const MODES: [&str; 11] =
    ["", "<tab>", "<up>", "b", "d", "i", "n", "p", "e", "c<down><down><down> <down> <enter>", FOUR_LANES];

/// Drawing every size would take minutes, so this asks each mode where the maze goes, and the camera what shows there.
#[test]
fn every_mode_at_every_size_has_every_cell_in_view_between_walls() {
    for keys in MODES {
        let mut app = standard();
        app.press(keys);
        let controller = app.app.controller.as_mut().unwrap();
        for (columns, rows) in (80..=220).flat_map(|columns| (24..=60).map(move |rows| (columns, rows))) {
            let layout = ScreenLayout::of(Rect::new(0, 0, columns, rows)).unwrap();
            let size = Extent::size_to_fill(Kind::Walls, layout.canvas());
            let extent = Extent::of(&World::Walls(Walls::closed(size)));
            (controller.workspace.layout, controller.workspace.document.extent) = (layout, extent);
            let state = controller.state();
            let camera = if state.is_fitted { Camera::fitted(extent) } else { Camera::new(extent) };
            let viewport = camera.viewport(state.areas.canvas);
            let last = (f64::from(size.width()) - 0.5, f64::from(size.height()) - 0.5);
            let has_walls = viewport.zoom == Zoom::Normal || (viewport.zoom == Zoom::Compact && keys == FOUR_LANES);
            assert!(has_walls && viewport.shows((0.5, 0.5)) && viewport.shows(last), "{keys} at {columns}x{rows}");
        }
    }
}

#[test]
fn and_draws_them_with_the_endpoints_and_the_frontier() {
    for (columns, rows) in [(80, 24), (81, 25), (99, 31), (120, 35), (139, 37), (143, 45), (200, 51), (220, 60)] {
        let mut app = Headless::start(Headless::launch(), Headless::host(), columns, rows);
        for keys in MODES.into_iter().filter(|keys| !["<up>", "b"].contains(keys)) {
            app.press(&format!("{keys}<home>"));
            let (text, canvas, theme) = (app.text(), app.viewport().area, app.app.theme);
            let is_pixels = app.viewport().zoom == Zoom::Compact;
            let has_wall = |at| match is_pixels {
                true => app.buffer[at].bg == theme.colour(Role::Seam),
                false => ["│", "┬", "┴", "├", "┤", "┼"].contains(&app.buffer[at].symbol()),
            };
            let walls = canvas.positions().filter(|&at| has_wall(at)).count();
            assert!(walls > app.maze().world().node_count() / 2, "{keys}\n{text}");
            let shows =
                |app: &Headless, signs: &str| canvas.positions().any(|at| signs.contains(app.buffer[at].symbol()));
            assert!(shows(&app, "S@") && shows(&app, "G"), "{keys}\n{text}");
            if ["", "i", "n"].contains(&keys) || keys.starts_with('c') {
                // In the lesson, the only node of the frontier may be the one that has just been found.
                let frontier = |step: &u64| app.workspace().search.moment(*step).unwrap().frontier();
                let step = (1..100).find(|step| frontier(step) > 2).unwrap();
                app.app.controller.as_mut().unwrap().workspace.pause_at(step);
                app.press("");
                let (text, colour) = (app.text(), theme.colour(Role::Frontier));
                let is_coloured = canvas.positions().any(|at| [app.buffer[at].fg, app.buffer[at].bg].contains(&colour));
                assert!(is_coloured && (is_pixels || shows(&app, "○")), "{keys}\n{text}");
            }
            app.press("<esc><esc>");
        }
    }
}

#[test]
fn a_maze_a_little_too_tall_keeps_its_box_drawing() {
    for (width, height, columns, rows) in [(16, 16, 120, 35), (16, 16, 120, 31), (13, 10, 80, 24), (13, 12, 80, 24)] {
        let mut app = Headless::new("kruskal", Size::new(width, height).unwrap(), columns, rows);
        assert_eq!(app.viewport().zoom, Zoom::Normal);
        app.see(" S ");
        app.press("<end>");
        app.see(" G ");
    }
}

#[test]
fn a_fitted_maze_uses_its_pane_and_a_click_finds_its_cell_at_every_scale() {
    for (width, height) in [(8, 6), (17, 9), (25, 9), (16, 12), (16, 16), (26, 19)] {
        let mut app = generated("kruskal", width, height);
        app.press("f");
        let (Viewport { area, scale, .. }, text) = (app.viewport(), app.text());
        let used = width as f64 * scale.0 * height as f64 * scale.1;
        assert!(used > 0.6 * f64::from(area.area()), "{text}");
        let goal = area.positions().find(|&at| app.buffer[at].symbol() == "G").unwrap();
        app.click(goal.x, goal.y);
        assert_eq!([app.workspace().cursor], app.maze().goals(), "{text}");
    }
}
