//! The app, driven by strings of keys.

mod dialogs;
mod drawing;
mod editing;
mod exploring;
mod files;
mod heat_map;
mod import;
mod keys;
mod levels;
mod looks;
mod monkey;
mod pictures;
mod playing;
mod racing;
mod safety;
mod scoreboard;
mod screens;
mod settings;
mod shapes;
mod sizes;
mod teaching;
mod towns;
mod watching;
mod writing;
mod yours;

use ratatui::layout::Position;

use super::controller::Controller;
use super::workspace::Workspace;
use super::{Headless, Launch};
use crate::render::Viewport;
use crate::terminal::{Event, Mouse, MouseAction};
use crate::world::{Maze, Size};

const KINDS: [&str; 4] = ["kruskal", "terrain", "numbers", "town"];

fn generated(generator: &str, width: u32, height: u32) -> Headless {
    Headless::new(generator, Size::counted(width.into(), height.into()).unwrap(), 80, 24)
}

/// The 13x9 maze of seed 7, which takes 32 moves.
fn standard() -> Headless {
    generated("kruskal", 13, 9)
}

fn launched(launch: Launch) -> Headless {
    Headless::start(launch, Headless::host(), 80, 24)
}

fn sample(name: &str) -> Headless {
    let mut app = standard();
    app.press(&format!("o{name}<enter><home>"));
    app
}

impl Headless {
    fn controller(&self) -> &Controller {
        self.app.controller.as_ref().unwrap()
    }

    fn workspace(&self) -> &Workspace {
        &self.controller().workspace
    }

    fn viewport(&self) -> Viewport {
        self.workspace().camera.viewport(self.controller().areas().canvas)
    }

    fn maze(&self) -> Maze {
        self.workspace().maze().clone()
    }

    fn text(&mut self) -> String {
        self.draw();
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>()).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn see(&mut self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "`{words}` is not on this screen:\n{text}");
    }

    #[track_caller]
    fn see_no(&mut self, words: &str) {
        let text = self.text();
        assert!(!text.contains(words), "`{words}` is on this screen:\n{text}");
    }

    /// The number after a label in Stats.
    #[track_caller]
    fn figure(&mut self, label: &str) -> u64 {
        let text = self.text();
        let rest = text.split_once(&format!(" {label} ")).unwrap_or_else(|| panic!("no {label} in\n{text}")).1;
        rest.trim_start().split([' ', '│']).next().unwrap().replace(',', "").parse().unwrap()
    }

    /// Ticks until the app is still, and returns the seconds that this took.
    fn run_out(&mut self) -> f64 {
        let frames = (1..10_000).find(|_| !self.tick()).expect("the app comes to rest");
        f64::from(frames) * 0.033
    }

    fn drag(&mut self, way: &[(u16, u16)]) {
        let event = |action, &(x, y): &(u16, u16)| Event::Mouse(Mouse { action, at: Position { x, y } });
        self.send([event(MouseAction::Press, &way[0])]);
        way[1..].iter().for_each(|at| self.send([event(MouseAction::Drag, at)]));
        self.send([event(MouseAction::Release, &way[way.len() - 1])]);
    }

    #[track_caller]
    fn click_on(&mut self, words: &str) {
        self.see(words);
        let text = self.text();
        let (y, before) = text.lines().enumerate().find_map(|(y, line)| Some((y, line.split_once(words)?.0))).unwrap();
        self.click(before.chars().count() as u16, y as u16);
    }

    fn click(&mut self, x: u16, y: u16) {
        self.drag(&[(x, y)]);
    }
}
