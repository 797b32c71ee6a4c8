//! hedgerow's own format, which holds every maze. docs/native.md defines it.

mod graph;
mod grids;
mod settings;
mod shaped;

use super::descriptor::Fit;
use super::markers::Markers;
use super::{Claim, Content, Draft, Format, ParseError, ReadErrorKind, Writer, costs, jumps, numbers, text};
use crate::world::{Endpoint, Kind, Maze, Node, Recipe, Shape, World};
use settings::Settings;

pub(super) static FORMAT: Format = Format {
    name: "native",
    summary: "hedgerow's own text, which holds any maze",
    takes: &[],
    recognise: |content| Claim::sure_if(signature(content.text).is_some()),
    read,
    writer: Some(Writer { extensions: &["maze"], kinds: &KINDS, fit: |_| Fit::Whole, write }),
};

/// The latest. A maze is written in the first version that holds it, so that earlier releases open all they can.
const VERSION: u64 = 3;
const KINDS: [Kind; 5] = [Kind::Walls, Kind::Tiles, Kind::Jumps, Kind::Graph, Kind::Shaped];

/// The line `hedgerow N`, and N.
fn signature(text: &str) -> Option<(&str, u64)> {
    text::head(text).take(20).find_map(|line| match text::first_word(line) {
        ("hedgerow", version) => Some((line, numbers::whole(version)?)),
        _ => None,
    })
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let unsigned = || ParseError::new("it does not begin with \"hedgerow 1\"; check the file and the format");
    let (line, version) = signature(content.text).ok_or_else(unsigned)?;
    if !(1..=VERSION).contains(&version) {
        let message = format!(
            "it is in version {version} of the format, and this program reads up to {VERSION}; upgrade hedgerow"
        );
        return Err(ParseError::at(line, message).of_kind(ReadErrorKind::Version));
    }
    let (settings, body) = Settings::split(text::after(content.text, line))?;
    content.notes.pass_over_around(
        content.text,
        text::span(content.text, line, &text::after(content.text, body)[.."end".len()]),
    );
    let kind = settings.parse("kind", "walls, tiles, jumps, graph or shaped", |name| {
        KINDS.into_iter().find(|kind| kind.name() == name)
    })?;
    let grid = |world: World| {
        let locate =
            |role: Endpoint, place| world.locate(role, place).map_err(|error| ParseError::from(error).placed(place));
        let cells = |role: Endpoint| {
            settings.all(role.name()).map(|place| locate(role, place)).collect::<Result<Vec<Node>, _>>()
        };
        let ends = [cells(Endpoint::Start)?, cells(Endpoint::Goal)?];
        Ok::<_, ParseError>((world, ends))
    };
    let (world, [mut starts, goals]) = match kind {
        Kind::Walls => grid(World::Walls(grids::read_walls(settings.size()?, body)?))?,
        Kind::Tiles => grid(World::Tiles(grids::read_tiles(&settings, body)?))?,
        Kind::Jumps => grid(World::Jumps(grids::read_jumps(settings.size()?, body)?))?,
        Kind::Shaped => grid(World::Shaped(shaped::read(&settings, body)?))?,
        Kind::Graph => graph::read(&settings, body, content).map(|(graph, ends)| (World::Graph(graph), ends))?,
    };
    settings.note_unused(kind, &content.notes);
    let markers = Markers::new(starts.pop(), goals);
    Ok(Draft { recipe: read_recipe(&settings, &world)?, ..Draft::new(world, markers) })
}

fn read_recipe(settings: &Settings, world: &World) -> Result<Option<Recipe>, ParseError> {
    let percent = |text: &str| text.parse().ok().filter(|&percent: &u8| percent <= 100);
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    let parse = |text: &str| {
        let words: Vec<&str> = text.split_whitespace().take(11).collect();
        let [generator, size, "seed", seed, "loops", loops, ref rest @ ..] = words[..] else { return None };
        let (mask, rest) = match *rest {
            ["mask", name, ref rest @ ..] if is_name(name) => (Some(name), rest),
            _ => (None, rest),
        };
        let size = size.parse().ok()?;
        let shape = match (world, mask, rest) {
            (World::Shaped(shaped), ..) if shaped.size() != size => return None,
            (World::Shaped(shaped), _, []) => Shape::of(shaped, mask, 0),
            (World::Shaped(shaped), _, ["weave", weave]) => Shape::of(shaped, mask, percent(weave)?),
            (_, None, []) => Shape::default(),
            _ => return None,
        };
        let (seed, loops) = (seed.parse().ok()?, percent(loops)?);
        is_name(generator).then(|| Recipe { generator: generator.to_owned(), size, seed, loops, shape })
    };
    settings.optional("generator", "a recipe such as kruskal 40x20 seed 7 loops 0", parse)
}

fn write(maze: &Maze, _ascii: bool) -> Vec<u8> {
    let world = maze.world();
    let version = match world {
        World::Graph(graph) => graph::version(graph),
        World::Shaped(_) => 3,
        _ => 1,
    };
    let mut head = format!("hedgerow {version}\nkind {}\n", world.kind().name());
    if let Some(size) = world.size() {
        head += &format!("size {size}\n");
    }
    match world {
        World::Tiles(tiles) if tiles.decimals() > 0 => {
            head += &format!("diagonal {}\ndecimals {}\n", tiles.diagonal().name(), tiles.decimals());
        }
        World::Tiles(tiles) => head += &format!("diagonal {}\n", tiles.diagonal().name()),
        World::Graph(graph) => head += &graph::settings(graph),
        World::Shaped(shaped) => head += &format!("cells {}\nsize {}\n", shaped.cells().name(), shaped.size()),
        _ => {}
    }
    let place = |node| if let World::Graph(graph) = world { graph::name(graph, node) } else { world.place(node) };
    head += &format!("start {}\n", place(maze.start()));
    head.extend(maze.goals().iter().map(|&goal| format!("goal {}\n", place(goal))));
    if let Some(Recipe { generator, size, seed, loops, shape }) = maze.recipe() {
        head += &format!("generator {generator} {size} seed {seed} loops {loops}");
        head.extend(shape.mask.as_ref().map(|mask| format!(" mask {}", mask.name())));
        head += &if shape.weave > 0 { format!(" weave {}\n", shape.weave) } else { "\n".to_owned() };
    }
    let mut text = (head + "begin\n").into_bytes();
    match world {
        World::Walls(walls) => grids::push_walls(&mut text, walls),
        World::Tiles(tiles) => {
            let is_plain = tiles.cost_range() == (1, 1) && tiles.decimals() == 0;
            costs::push_rows(&mut text, tiles, |tile| (is_plain && tiles.is_open(tile)).then_some(b'.'));
        }
        World::Jumps(numbers) => jumps::push_rows(&mut text, numbers),
        World::Shaped(cells) => shaped::push(&mut text, cells),
        World::Graph(graph) => graph::push(&mut text, graph),
    }
    text.extend(b"end\n");
    text
}
