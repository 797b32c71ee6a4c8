//! A search or a carving as an animated GIF, which lasts a few seconds however many steps it shows.

use gif::EncodingError;

use super::drawing::Drawing;
use super::gif::GifFile;
use super::grid::{self, CellGrid};
use super::page::{self, Legend};
use super::palette::{self, Colour};
use super::scene::Scene;
use super::{hops, map};
use crate::progress::Progress;
use crate::replay::{Construction, Mark};
use crate::words;
use crate::world::{Graph, Maze, Node, World};

/// Times are in hundredths of a second.
const RUNNING_TIME: u64 = 400;
const LONGEST_DELAY: u64 = 60;
const PATH_DELAY: u16 = 8;
const LAST_DELAY: u16 = 200;
const MOST_FRAMES: u64 = 50;
/// Of a path that is drawn from the start to the goal.
const PATH_FRAMES: usize = 10;

/// A GIF file, and what its frames have no room for.
type Animated = Result<(Vec<u8>, Option<String>), EncodingError>;

/// Frames that share the sheet and the legend of the last one.
struct Animation<'a> {
    maze: &'a Maze,
    legend: Legend,
    last: Drawing,
    file: GifFile,
}

impl<'a> Animation<'a> {
    fn ending_with(maze: &'a Maze, scene: &Scene, legend: Legend) -> Result<Self, EncodingError> {
        let last = page::surrounded(map::draw(maze.world(), maze, scene), maze, &scene.caption, &legend);
        Ok(Self { maze, legend, file: GifFile::new(&last)?, last })
    }

    /// The steps to show out of so many, from 0 and without the last, each with its delay.
    fn schedule(&self, steps: u64, progress: &'a Progress) -> impl Iterator<Item = (u64, u16)> + use<'a> {
        // The frames of a large maze, or of one full of figures, are slow to draw and to store, so it has fewer.
        let is_detailed = self.maze.world().node_count() > 20_000 || matches!(self.maze.world(), World::Jumps(_));
        let frames = steps.min(if is_detailed { MOST_FRAMES / 2 } else { MOST_FRAMES });
        let delay = (RUNNING_TIME / frames.max(1)).min(LONGEST_DELAY) as u16;
        (0..frames).map(move |frame| {
            _ = progress.report(frame, frames);
            (frame * steps / frames, delay)
        })
    }

    fn add(&mut self, world: &World, scene: &Scene, delay: u16) -> Result<(), EncodingError> {
        let drawing = page::surrounded(map::draw(world, self.maze, scene), self.maze, &scene.caption, &self.legend);
        self.file.add(&Drawing { corner: self.last.corner, size: self.last.size, ..drawing }, delay)
    }

    fn finish(mut self) -> Animated {
        self.file.add(&self.last, LAST_DELAY)?;
        Ok((self.file.finish()?, self.last.omission()))
    }
}

/// `scene_after` gives the search after any number of steps up to `steps`.
pub(crate) fn animate_search(
    maze: &Maze,
    steps: u64,
    scene_after: impl Fn(u64) -> Scene,
    progress: &Progress,
) -> Animated {
    let mut last = Scene { is_frame: true, ..scene_after(steps) };
    let mut animation = Animation::ending_with(maze, &last, Legend::of_animation(maze, &last))?;
    let shows_search = !last.zones.is_empty();
    for (step, delay) in animation.schedule(if shows_search { steps } else { 0 }, progress) {
        let mut scene = Scene { is_frame: true, ..scene_after(step) };
        // When frames skip steps, the way to the current node would only flicker.
        if steps > MOST_FRAMES {
            (scene.path, scene.current) = (Vec::new(), None);
        }
        animation.add(maze.world(), &scene, delay)?;
    }
    if last.current.is_none() {
        let path = std::mem::take(&mut last.path);
        let frames = path.len().min(if shows_search { PATH_FRAMES } else { 4 * PATH_FRAMES });
        for frame in 0..frames {
            last.path = path[..frame * path.len() / frames].to_vec();
            animation.add(maze.world(), &last, PATH_DELAY)?;
        }
    }
    animation.finish()
}

/// What is known of how a maze was made.
pub(crate) enum BuildHistory {
    /// Every step.
    Steps {
        build: Box<Construction>,
        /// What the generator calls the cells with each mark.
        marks: Vec<(Mark, &'static str)>,
    },
    /// For each node, its place from 1 in the order that they were carved; 0 for one that never changed.
    Order(Vec<u32>),
}

impl BuildHistory {
    /// Whether frames of this world can show single steps. A grid without its walls or numbers shows only its order.
    pub(crate) fn shows_steps(world: &World) -> bool {
        match world {
            World::Walls(walls) => CellGrid::fit(walls.size(), &Scene::default(), grid::WALL_CELLS).is_some(),
            World::Jumps(jumps) => CellGrid::fit(jumps.size(), &Scene::default(), hops::CELLS).is_some(),
            _ => true,
        }
    }
}

pub(crate) fn animate_carving(maze: &Maze, history: BuildHistory, caption: &str, progress: &Progress) -> Animated {
    match history {
        BuildHistory::Steps { build, marks } => animate_steps(maze, *build, &marks, caption, progress),
        BuildHistory::Order(order) => animate_order(maze, &order, caption, progress),
    }
}

fn frame(fills: Vec<Colour>, caption: &str) -> Scene {
    Scene { fills, caption: caption.to_owned(), is_frame: true, ..Scene::default() }
}

fn animate_steps(
    maze: &Maze,
    mut build: Construction,
    marks: &[(Mark, &'static str)],
    caption: &str,
    progress: &Progress,
) -> Animated {
    let (world, steps, last) = (maze.world(), build.steps(), frame(Vec::new(), caption));
    let patches = marks.iter().map(|&(mark, name)| (mark_colour(mark), name)).filter(|patch| patch.0 != palette::PAPER);
    let mut animation = Animation::ending_with(maze, &last, Legend::of_animation(maze, &last).with_patches(patches))?;
    for (step, delay) in animation.schedule(steps, progress) {
        // A number maze is laid out in its first few steps, and then only improved.
        let eased = (step as f64 / steps as f64).powi(3) * steps as f64;
        let step = if matches!(world, World::Jumps(_)) { eased as u64 } else { step };
        build.seek(step);
        let fills = (0..world.node_count() as Node).map(|node| fill(&build, node)).collect();
        let scene = frame(fills, &format!("Step {} of {}", words::grouped(step), words::grouped(steps)));
        let roads = with_roads(world, |edge, _| build.is_road_built(edge));
        animation.add(roads.as_ref().unwrap_or(build.world()), &scene, delay)?;
    }
    animation.finish()
}

/// Uncovers the maze. Where its cells have nothing else to show, their colour says when they were carved.
fn animate_order(maze: &Maze, order: &[u32], caption: &str, progress: &Progress) -> Animated {
    let (world, total) = (maze.world(), order.iter().copied().max().map_or(0, u64::from));
    let fills = |done: u64| {
        let band = |place: u64| palette::AGES[(place * palette::AGES.len() as u64 / (total + 1)) as usize];
        order
            .iter()
            .map(|&place| if u64::from(place) <= done { band(place.into()) } else { palette::UNCARVED })
            .collect()
    };
    let last = frame(fills(total), caption);
    let ends = [(palette::AGES[0], "Carved first"), (palette::AGES[palette::AGES.len() - 1], "Carved last")];
    let patches = ends.into_iter().filter(|_| !BuildHistory::shows_steps(world));
    let mut animation = Animation::ending_with(maze, &last, Legend::of_animation(maze, &last).with_patches(patches))?;
    for (done, delay) in animation.schedule(total, progress) {
        let roads = with_roads(world, |edge, count| edge as u64 * total < done * count as u64);
        let scene = frame(fills(done), &format!("{}% carved", done * 100 / total));
        animation.add(roads.as_ref().unwrap_or(world), &scene, delay)?;
    }
    animation.finish()
}

fn fill(build: &Construction, node: Node) -> Colour {
    match (build.world(), build.mark(node), build.set_of(node)) {
        // A tile shows its own state.
        (World::Tiles(_), ..) => palette::PAPER,
        (_, _, Some(set)) => palette::SETS[(set.wrapping_mul(0x9e37_79b9) >> 16) as usize % palette::SETS.len()],
        (_, mark, None) => mark_colour(mark),
    }
}

fn mark_colour(mark: Mark) -> Colour {
    match mark {
        Mark::Untouched => palette::UNCARVED,
        Mark::Candidate => palette::FRONTIER,
        Mark::Trail => palette::EXPLORED,
        Mark::Done => palette::PAPER,
    }
}

/// A road map with only some roads, chosen by their index and the number of roads; none for a grid.
fn with_roads(world: &World, is_built: impl Fn(usize, usize) -> bool) -> Option<World> {
    let World::Graph(graph) = world else { return None };
    let edges = graph
        .edges()
        .iter()
        .enumerate()
        .filter(|&(index, _)| is_built(index, graph.edges().len()))
        .map(|(_, &edge)| edge);
    Some(World::Graph(Graph::new(graph.names().clone(), Some(graph.positions().to_vec()), edges.collect())))
}
