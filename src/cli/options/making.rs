//! The options that describe a new maze.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use color_eyre::Result;
use color_eyre::eyre::{bail, ensure, eyre};
use rand::TryRng;
use rand::rngs::SysRng;

use super::route::RouteFlags;
use super::{called, first_given};
use crate::cli::values;
use crate::disk;
use crate::format;
use crate::generate::{GENERATORS, Generator, text_mask};
use crate::progress::Progress;
use crate::world::{Cells, Kind, Mask, Maze, Recipe, Shape, Size};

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
    /// The shape of the cells; polar is rings, W cells across [default: square]
    #[arg(long, value_name = "SHAPE", value_parser = cells(), ignore_case = true)]
    cells: Option<Cells>,
    /// Fill a circle, a heart, a star, or the dark parts of a picture
    #[arg(long, value_name = "circle|heart|star|FILE", conflicts_with = "text")]
    mask: Option<PathBuf>,
    /// Fill the letters of these words
    #[arg(long, value_name = "WORDS")]
    text: Option<String>,
    /// Let passages cross, trying this share of the squares
    #[arg(long, value_name = "PERCENT", value_parser = values::percent, allow_negative_numbers = true)]
    weave: Option<u8>,
    /// Worked out once, since a picture may come down a pipe.
    #[arg(skip)]
    shape: OnceLock<Shape>,
}

fn cells() -> impl TypedValueParser<Value = Cells> {
    let named = |name: String| Cells::ALL.into_iter().find(|cells| cells.name().eq_ignore_ascii_case(&name));
    PossibleValuesParser::new(Cells::ALL.map(Cells::name)).map(move |name| named(name).unwrap_or_default())
}

/// A built-in mask, or the dark parts of a picture as it would look on white paper.
fn load_mask(path: &Path) -> Result<Mask> {
    if let Some(mask) = path.to_str().and_then(|name| Mask::named(&name.to_ascii_lowercase())) {
        return Ok(mask);
    }
    if !disk::is_stream(path) && !path.exists() {
        bail!("there is no mask called {}; give circle, heart, star or a picture's file", called(path));
    }
    let picture = format::pixels_of(&disk::load_source(path, &Progress::default())?)?;
    Ok(Mask::from_fn(Size::new(picture.width(), picture.height())?, |x, y| {
        let [red, green, blue, opacity] = picture.get_pixel(x, y).0.map(u32::from);
        let darkness = 255 - (299 * red + 587 * green + 114 * blue) / 1000;
        2 * darkness * opacity > 255 * 255
    }))
}

impl Making {
    /// One of these options that was given.
    pub(in crate::cli) fn given(&self) -> Option<&'static str> {
        first_given([
            ("--generator", self.generator.is_some()),
            ("--size", self.size.is_some()),
            ("--seed", self.seed.is_some()),
            ("--loops", self.loops.is_some()),
            ("--cells", self.cells.is_some()),
            ("--mask", self.mask.is_some()),
            ("--text", self.text.is_some()),
            ("--weave", self.weave.is_some()),
        ])
    }

    pub(in crate::cli) fn shape(&self) -> Result<&Shape> {
        if let Some(shape) = self.shape.get() {
            return Ok(shape);
        }
        let mask = match (&self.mask, &self.text) {
            (Some(path), _) => Some(load_mask(path)?),
            (_, Some(text)) => Some(text_mask(text).map_err(|message| eyre!(message))?),
            _ => None,
        };
        Ok(self.shape.get_or_init(|| Shape {
            cells: self.cells.unwrap_or_default(),
            mask,
            weave: self.weave.unwrap_or(0),
        }))
    }

    /// The generator and its loops, if they go together, and with the shape, the size and the route.
    pub(in crate::cli) fn plan(&self, route: &RouteFlags) -> Result<(&'static Generator, u8)> {
        let (generator, loops) = (self.generator.unwrap_or(GENERATORS[0]), self.loops.unwrap_or(0));
        let (name, noun) = (generator.name, generator.kind.noun());
        ensure!(loops == 0 || generator.takes_loops, "--loops does not apply to {name}, which makes a {noun}");
        let shape = self.shape()?;
        generator.check(shape)?;
        if let Some(size) = self.size {
            shape.check_size(size)?;
        }
        route.suits(if shape.is_plain() { generator.kind } else { Kind::Shaped })?;
        Ok((generator, loops))
    }

    /// `usual_size` is for when no size was given.
    pub(in crate::cli) fn spec<'a>(
        &'a self,
        route: &'a RouteFlags,
        usual_size: impl Fn(Kind) -> Size,
    ) -> Result<MazeSpec<'a>> {
        let (generator, loops) = self.plan(route)?;
        let (shape, usual) = (self.shape()?, usual_size(generator.kind));
        let of_like_area = || shape.roomy(shape.cells.size_within((usual.width().into(), usual.height().into())));
        let size = self.size.unwrap_or_else(|| if shape.is_plain() { usual } else { of_like_area() });
        Ok(MazeSpec { generator, shape, size, loops, route }.with_size(size))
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
        let (width, height) = [self.walls, self.tiles, self.jumps, self.graph, self.walls][kind as usize];
        Size::counted(width, height).expect("these sizes are within the limits")
    }
}

/// All that decides a new maze but its seed.
#[derive(Clone, Copy)]
pub(in crate::cli) struct MazeSpec<'a> {
    pub(in crate::cli) generator: &'static Generator,
    pub(in crate::cli) shape: &'a Shape,
    pub(in crate::cli) size: Size,
    pub(in crate::cli) loops: u8,
    route: &'a RouteFlags,
}

impl MazeSpec<'_> {
    pub(in crate::cli) fn recipe(&self, seed: u64) -> Result<Recipe> {
        Ok(self.generator.shaped_recipe(self.shape, self.size, seed, self.loops)?)
    }

    pub(in crate::cli) fn make(&self, seed: u64, progress: &Progress) -> Result<Maze> {
        let mut maze = self.generator.build(&self.recipe(seed)?, progress)?;
        self.route.options()?.reroute(&mut maze)?;
        Ok(maze)
    }

    pub(in crate::cli) fn with_size(self, size: Size) -> Self {
        Self { size: self.shape.true_size(size), ..self }
    }
}

/// A seed that is short enough to read off the screen and type.
pub(in crate::cli) fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| std::process::id().into()) % 1_000_000
}
