//! `hedgerow generate`.

use clap::Args;
use color_eyre::Result;

use super::console::{Console, watched};
use super::exit::Exit;
use super::options::{Making, RouteFlags, Threads, UsualSizes, Writing, fresh_seed};
use crate::render::picture::animate_carving;
use crate::world::Cells;

const EXAMPLES: &str = "\
Examples:
  hedgerow generate --size 12x8 --seed 7
  hedgerow generate --generator backtracker --loops 20 -o maze.svg
  hedgerow generate --cells hex --mask heart --size 40x32 -o heart.pdf
  hedgerow generate --generator wilson -o carve.gif
  hedgerow generate --generator caves --size 512x512 -o caves.maze";

/// Sizes that print within 80x24.
const SCREENFUL: UsualSizes = UsualSizes { walls: (19, 10), tiles: (39, 20), jumps: (8, 8), graph: (4, 3) };

/// The width and height of a drawing that prints within 80x24.
fn screenful(cells: Cells) -> (f64, f64) {
    match cells {
        Cells::Hex => (16.5, 10.0),
        Cells::Triangle => (32.1, 15.0),
        Cells::Polar => (11.0, 11.0),
        Cells::Square => (19.0, 10.0),
    }
}

/// Print a new maze, or animate its carving
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Generate {
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    making: Making,
    #[command(flatten)]
    route: RouteFlags,
    #[command(flatten)]
    writing: Writing,
}

impl Generate {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        let mut spec = self.making.spec(&self.route, |kind| SCREENFUL.of(kind))?;
        if self.making.size.is_none() && !spec.shape.is_plain() {
            spec = spec.with_size(spec.shape.roomy(spec.shape.cells.size_within(screenful(spec.shape.cells))));
        }
        let seed = self.making.seed.unwrap_or_else(fresh_seed);
        let maze = watched("Generating", |progress| self.threads.run(|| spec.make(seed, progress)))?;
        if self.writing.is_animation() {
            let recipe = spec.recipe(seed)?;
            self.writing.animate(|progress| animate_carving(&maze, spec.generator, &recipe, progress), console)?;
        } else {
            self.writing.write(&maze, None, console)?;
        }
        if self.making.seed.is_none() {
            console.note(&format!("seed {seed}"));
        }
        Ok(Exit::Done)
    }
}
