//! A search or a carving as an animated GIF, which lasts a few seconds however many steps it shows.

use color_eyre::Result;

use super::drawing::Drawing;
use super::gif::GifFile;
use super::grid::{self, CellGrid};
use super::layers::Layers;
use super::page::{self, Legend};
use super::palette::{self, Colour};
use super::scene::Scene;
use super::{hops, map, shaped};
use crate::generate::Generator;
use crate::progress::Progress;
use crate::replay::{Construction, Mark};
use crate::words;
use crate::world::{Graph, Maze, Node, Recipe, World};

/// Times are in hundredths of a second.
const RUNNING_TIME: u64 = 400;
const LONGEST_DELAY: u64 = 60;
const PATH_DELAY: u16 = 8;
const LAST_DELAY: u16 = 200;
const MOST_FRAMES: u64 = 50;
/// The microseconds that all the frames may cost, and the fewest frames however dear they are.
const BUDGET: f32 = 2.8e6;
const FEWEST_FRAMES: u64 = 4;
/// To compare and compress any frame.
const FRAME_COST: f32 = 20_000.0;

/// A GIF file, and what its frames have no room for.
type Animated = Result<(Vec<u8>, Option<String>)>;

/// Frames that share the sheet and the legend of the last one.
struct Animation {
    legend: Legend,
    last: Drawing,
    file: GifFile,
    /// For the steps. A fifth as many again are for the path.
    most_frames: u64,
}

/// The world as a frame shows it, if that is not the maze's own, and what lies on it.
type Frame = (Option<World>, Scene);

impl Animation {
    /// Draws the frames from step 0 to just before the last of `steps`.
    fn of_steps(
        maze: &Maze,
        (steps, frame_at): (u64, &mut dyn FnMut(u64) -> Frame),
        (last, legend): (&Scene, Legend),
        progress: &Progress,
    ) -> Result<Self> {
        let (world, first) = frame_at(0);
        let (first, last) = (draw(maze, world.as_ref(), &first, &legend), draw(maze, None, last, &legend));
        last.check_text()?;
        let (layers, nodes) = (Layers::between(&first, &last), maze.world().node_count());
        // The mean of a step's frames, and a fifth of one of the path's.
        let cost = 0.5 * layers.cost(&first) + 0.7 * layers.cost(&last) + FRAME_COST + 0.02 * nodes as f32;
        // The frames of a large maze, or of one full of figures, take much room in the file.
        let is_detailed = nodes > 20_000 || matches!(maze.world(), World::Jumps(_));
        let most_frames = ((BUDGET / cost) as u64).clamp(FEWEST_FRAMES, MOST_FRAMES >> u8::from(is_detailed));
        let mut animation = Self { legend, file: GifFile::new(&last, layers)?, last, most_frames };
        let frames = steps.min(most_frames);
        let delay = (RUNNING_TIME / frames.max(1)).min(LONGEST_DELAY) as u16;
        if frames > 0 {
            animation.add_drawing(first, delay)?;
        }
        for frame in 1..frames {
            progress.report(frame, frames)?;
            let (world, mut scene) = frame_at(frame * steps / frames);
            // When frames skip steps, the way to the current node would only flicker.
            if steps > frames {
                (scene.path, scene.current) = (Vec::new(), None);
            }
            animation.add_drawing(draw(maze, world.as_ref(), &scene, &animation.legend), delay)?;
        }
        Ok(animation)
    }

    fn add_drawing(&mut self, drawing: Drawing, delay: u16) -> Result<()> {
        Ok(self.file.add(&Drawing { corner: self.last.corner, size: self.last.size, ..drawing }, delay)?)
    }

    fn finish(mut self) -> Animated {
        self.file.add(&self.last, LAST_DELAY)?;
        Ok((self.file.finish()?, self.last.omission()))
    }
}

fn draw(maze: &Maze, world: Option<&World>, scene: &Scene, legend: &Legend) -> Drawing {
    page::surrounded(map::draw(world.unwrap_or(maze.world()), maze, scene), maze, &scene.caption, legend)
}

/// `scene_after` gives the search after any number of steps up to `steps`.
pub(super) fn animate_search(
    maze: &Maze,
    steps: u64,
    scene_after: &dyn Fn(u64) -> Scene,
    progress: &Progress,
) -> Animated {
    let frame = |step| Scene { is_frame: true, ..scene_after(step) };
    let mut last = frame(steps);
    let (shows_search, legend) = (!last.zones.is_empty(), Legend::of_animation(maze, &last));
    let mut frame_at = |step| (None, frame(step));
    let shown = if shows_search { steps } else { 0 };
    let mut animation = Animation::of_steps(maze, (shown, &mut frame_at), (&last, legend), progress)?;
    if last.current.is_none() {
        let (path, most) = (std::mem::take(&mut last.path), animation.most_frames as usize);
        let frames = path.len().min(if shows_search { most.div_ceil(5) } else { most * 4 / 5 });
        for frame in 0..frames {
            last.path = path[..frame * path.len() / frames].to_vec();
            animation.add_drawing(draw(maze, None, &last, &animation.legend), PATH_DELAY)?;
        }
    }
    animation.finish()
}

/// A GIF of a generator making `maze` from a recipe.
pub(crate) fn animate_carving(maze: &Maze, generator: &Generator, recipe: &Recipe, progress: &Progress) -> Animated {
    let caption = generator.summary.trim_end_matches('.');
    if shows_steps(maze.world()) && Construction::is_watchable(generator, recipe.size) {
        let build = Construction::record(generator, recipe, progress)?;
        animate_steps(maze, build, &generator.mark_names(), caption, progress)
    } else {
        animate_order(maze, &generator.carving_order(recipe, progress)?, caption, progress)
    }
}

/// Whether frames of this world can show single steps. A grid without its walls or numbers shows only its order.
fn shows_steps(world: &World) -> bool {
    match world {
        World::Walls(walls) => CellGrid::fit(walls.size(), &Scene::default(), grid::WALL_CELLS).is_some(),
        World::Jumps(jumps) => CellGrid::fit(jumps.size(), &Scene::default(), hops::CELLS).is_some(),
        World::Shaped(shape) => shaped::has_room(shape),
        World::Tiles(_) | World::Graph(_) => true,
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
    let legend = Legend::of_animation(maze, &last).with_patches(patches);
    let mut frame_at = |step: u64| {
        // A number maze is laid out in its first few steps, and then only improved.
        let eased = (step as f64 / steps.max(1) as f64).powi(3) * steps as f64;
        let step = if matches!(world, World::Jumps(_)) { eased as u64 } else { step };
        build.seek(step);
        let fills = (0..world.node_count() as Node).map(|node| fill(&build, node)).collect();
        let scene = frame(fills, &format!("Step {} of {}", words::grouped(step), words::grouped(steps)));
        let roads = with_roads(world, |edge, _| build.is_road_built(edge));
        (Some(roads.unwrap_or_else(|| build.world().clone())), scene)
    };
    Animation::of_steps(maze, (steps, &mut frame_at), (&last, legend), progress)?.finish()
}

/// Uncovers the maze. Where its cells have nothing else to show, their colour says when they were carved.
/// `order` has each node's place from 1, or 0 for one that never changed.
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
    let patches = ends.into_iter().filter(|_| !shows_steps(world));
    let legend = Legend::of_animation(maze, &last).with_patches(patches);
    let mut frame_at = |done: u64| {
        let roads = with_roads(world, |edge, count| edge as u64 * total < done * count as u64);
        (roads, frame(fills(done), &format!("{}% carved", done * 100 / total.max(1))))
    };
    Animation::of_steps(maze, (total, &mut frame_at), (&last, legend), progress)?.finish()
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
