//! A search or a carving as an animated GIF, which lasts a few seconds however many steps it shows.

use gif::EncodingError;

use super::drawing::Drawing;
use super::gif::GifFile;
use super::map;
use super::page::{self, Legend};
use super::palette::{self, Colour};
use super::scene::Scene;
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

pub(crate) fn animate_carving(maze: &Maze, history: BuildHistory, caption: &str, progress: &Progress) -> Animated {
    let (world, nodes) = (maze.world(), 0..maze.world().node_count() as Node);
    let frame = |fills, caption| Scene { fills, caption, is_frame: true, ..Scene::default() };
    let last = frame(Vec::new(), caption.to_owned());
    let marks = if let BuildHistory::Steps { marks, .. } = &history { &marks[..] } else { &[] };
    let patches = marks.iter().map(|&(mark, name)| (mark_colour(mark), name)).filter(|patch| patch.0 != palette::PAPER);
    let mut animation = Animation::ending_with(maze, &last, Legend::of_animation(maze, &last).with_patches(patches))?;
    match history {
        BuildHistory::Steps { mut build, .. } => {
            for (step, delay) in animation.schedule(build.steps(), progress) {
                // A number maze is laid out in its first few steps, and then only improved.
                let eased = (step as f64 / build.steps() as f64).powi(3) * build.steps() as f64;
                let step = if matches!(world, World::Jumps(_)) { eased as u64 } else { step };
                build.seek(step);
                let fills = nodes.clone().map(|node| fill(&build, node)).collect();
                let scene = frame(fills, format!("Step {} of {}", words::grouped(step), words::grouped(build.steps())));
                let roads = with_roads(world, |edge| build.is_road_built(edge));
                animation.add(roads.as_ref().unwrap_or(build.world()), &scene, delay)?;
            }
        }
        BuildHistory::Order(order) => {
            let total = order.iter().copied().max().unwrap_or(0).into();
            for (done, delay) in animation.schedule(total, progress) {
                let is_done = |node: Node| u64::from(order[node as usize]) <= done;
                let fills = nodes.clone().map(|node| if is_done(node) { palette::PAPER } else { palette::UNCARVED });
                let scene = frame(fills.collect(), format!("{}% carved", done * 100 / total));
                let roads = with_roads(world, |edge| (edge as u64) * total < done * road_count(world));
                animation.add(roads.as_ref().unwrap_or(world), &scene, delay)?;
            }
        }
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

fn road_count(world: &World) -> u64 {
    if let World::Graph(graph) = world { graph.edges().len() as u64 } else { 0 }
}

/// A road map with only the roads whose indices are chosen; none for a grid.
fn with_roads(world: &World, is_built: impl Fn(usize) -> bool) -> Option<World> {
    let World::Graph(graph) = world else { return None };
    let edges = graph.edges().iter().enumerate().filter(|&(index, _)| is_built(index)).map(|(_, &edge)| edge);
    Some(World::Graph(Graph::new(graph.names().clone(), Some(graph.positions().to_vec()), edges.collect())))
}
