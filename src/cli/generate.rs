//! `hedgerow generate`.

use clap::Args;
use color_eyre::Result;

use super::Exit;
use super::console::{Console, watched};
use super::options::{Making, Route, Threads, Writing, fresh_seed};
use crate::world::{Kind, Size};

const EXAMPLES: &str = "\
Examples:
  hedgerow generate --size 12x8 --seed 7
  hedgerow generate --generator backtracker --loops 20 -o maze.svg
  hedgerow generate --generator caves --size 512x512 -o caves.maze";

/// Print a new maze
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Generate {
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    making: Making,
    #[command(flatten)]
    route: Route,
    #[command(flatten)]
    writing: Writing,
}

impl Generate {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        let (generator, loops) = self.making.plan(&self.route)?;
        let size = self.making.size.unwrap_or_else(|| screenful(generator.kind));
        let recipe = generator.recipe(size, self.making.seed.unwrap_or_else(fresh_seed), loops);
        let pool = self.threads.pool()?;
        let mut maze = watched("Generating", |progress| pool.install(|| generator.build(&recipe, progress)))?;
        maze.reroute(self.route.from.as_deref(), self.route.to.as_deref(), self.route.diagonal)?;
        self.writing.write(&maze, None, console)?;
        if self.making.seed.is_none() {
            console.note(&format!("seed {}", recipe.seed));
        }
        Ok(Exit::Done)
    }
}

/// A size that prints within 80x24.
fn screenful(kind: Kind) -> Size {
    let (width, height) = match kind {
        Kind::Walls => (19, 10),
        Kind::Tiles => (39, 20),
        Kind::Jumps => (8, 8),
        Kind::Graph => (4, 3),
    };
    Size::new(width, height).expect("these sizes are within the limits")
}
