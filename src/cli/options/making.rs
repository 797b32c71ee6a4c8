//! The options that describe a new maze.

use clap::Args;
use color_eyre::Result;
use color_eyre::eyre::ensure;
use rand::TryRng;
use rand::rngs::SysRng;

use super::first_given;
use super::route::RouteFlags;
use crate::cli::values;
use crate::generate::{GENERATORS, Generator};
use crate::progress::Progress;
use crate::world::{Kind, Maze, Recipe, Size};

#[derive(Args)]
#[command(next_help_heading = "Making a maze")]
pub(in crate::cli) struct Making {
    /// How to make the maze [default: kruskal]
    #[arg(long, value_name = "NAME", value_parser = values::generator())]
    generator: Option<&'static Generator>,
    /// Columns by rows, such as 40x20 [default: a screenful]
    #[arg(long, value_name = "WxH")]
    pub(in crate::cli) size: Option<Size>,
    /// The same seed always gives the same maze [default: a new one]
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    pub(in crate::cli) seed: Option<u64>,
    /// Open this share of the dead ends
    #[arg(long, value_name = "PERCENT", value_parser = values::percent, allow_negative_numbers = true)]
    loops: Option<u8>,
}

impl Making {
    /// One of these options that was given.
    pub(in crate::cli) fn given(&self) -> Option<&'static str> {
        first_given([
            ("--generator", self.generator.is_some()),
            ("--size", self.size.is_some()),
            ("--seed", self.seed.is_some()),
            ("--loops", self.loops.is_some()),
        ])
    }

    /// The generator and its loops, if they go together and with the route.
    pub(in crate::cli) fn plan(&self, route: &RouteFlags) -> Result<(&'static Generator, u8)> {
        let (generator, loops) = (self.generator.unwrap_or(GENERATORS[0]), self.loops.unwrap_or(0));
        let (name, noun) = (generator.name, generator.kind.noun());
        ensure!(loops == 0 || generator.takes_loops, "--loops does not apply to {name}, which makes a {noun}");
        route.suits(generator.kind)?;
        Ok((generator, loops))
    }

    /// `usual_size` is for when no size was given.
    pub(in crate::cli) fn spec<'a>(
        &self,
        route: &'a RouteFlags,
        usual_size: impl Fn(Kind) -> Size,
    ) -> Result<MazeSpec<'a>> {
        let (generator, loops) = self.plan(route)?;
        Ok(MazeSpec { generator, size: self.size.unwrap_or_else(|| usual_size(generator.kind)), loops, route })
    }
}

/// The columns and rows of each kind of maze when no size is given.
pub(in crate::cli) struct UsualSizes {
    pub(in crate::cli) walls: (u64, u64),
    pub(in crate::cli) tiles: (u64, u64),
    pub(in crate::cli) jumps: (u64, u64),
    pub(in crate::cli) graph: (u64, u64),
}

impl UsualSizes {
    pub(in crate::cli) fn of(&self, kind: Kind) -> Size {
        let (width, height) = [self.walls, self.tiles, self.jumps, self.graph][kind as usize];
        Size::new(width, height).expect("these sizes are within the limits")
    }
}

/// All that decides a new maze but its seed.
#[derive(Clone, Copy)]
pub(in crate::cli) struct MazeSpec<'a> {
    pub(in crate::cli) generator: &'static Generator,
    pub(in crate::cli) size: Size,
    pub(in crate::cli) loops: u8,
    route: &'a RouteFlags,
}

impl MazeSpec<'_> {
    pub(in crate::cli) fn recipe(&self, seed: u64) -> Recipe {
        self.generator.recipe(self.size, seed, self.loops)
    }

    pub(in crate::cli) fn make(&self, seed: u64, progress: &Progress) -> Result<Maze> {
        let mut maze = self.generator.build(&self.recipe(seed), progress)?;
        self.route.options()?.reroute(&mut maze)?;
        Ok(maze)
    }

    pub(in crate::cli) fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }
}

/// A seed that is short enough to read off the screen and type.
pub(in crate::cli) fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| std::process::id().into()) % 1_000_000
}
