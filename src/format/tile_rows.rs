//! A tile map for other programs: rows of costs with 0 for a wall, in JSON with its ends, or alone as CSV.

use super::descriptor::Fit;
use super::markers::Markers;
use super::numbers::Amounts;
use super::{Claim, Content, Draft, Format, ParseError, Writer, text};
use crate::world::{Diagonal, Endpoint, Kind, Maze, Node, Size, Tiles, World};

pub(super) static JSON: Format = Format {
    name: "tiles",
    summary: "JSON with rows of costs, where 0 is a wall",
    takes: &[],
    recognise,
    read: read_json,
    writer: Some(Writer { extensions: &["json"], kinds: &[Kind::Tiles], fit, write: write_json }),
};

pub(super) static CSV: Format = Format {
    name: "tile-rows",
    summary: "CSV with rows of costs, where 0 is a wall",
    takes: &[],
    // Nothing tells it from other grids of numbers.
    recognise: |_| Claim::No,
    read: read_csv,
    writer: Some(Writer { extensions: &["csv"], kinds: &[Kind::Tiles], fit: fit_csv, write: write_csv }),
};

/// Other programs have `tiles` too, in which 0 is the floor.
const KEYS: [&str; 3] = ["\"diagonal\"", "\"goals\"", "\"tiles\""];

fn recognise(content: &Content) -> Claim {
    let is_object = text::head(content.text).take(20).any(|line| line.starts_with('{'));
    Claim::sure_if(is_object && KEYS.iter().all(|key| content.text.contains(key)))
}

#[derive(serde::Deserialize)]
struct TileMap {
    width: u64,
    height: u64,
    start: [u32; 2],
    goals: Vec<[u32; 2]>,
    diagonal: String,
    tiles: Vec<Vec<f64>>,
}

fn tiles(rows: &[Vec<f64>], size: Size, diagonal: Diagonal) -> Result<World, ParseError> {
    let is_whole = |row: &Vec<f64>| row.len() == size.width() as usize;
    if rows.len() != size.height() as usize || !rows.iter().all(is_whole) {
        return Err(ParseError::new(format!("the rows do not fill a map of {size}; check that the file is whole")));
    }
    let cost = |x: u32, y: u32| Some(rows[y as usize][x as usize]).filter(|&cost| cost != 0.0);
    match Tiles::from_fn(size, diagonal, cost) {
        Ok(tiles) if tiles.has_real_costs() => Err(ParseError::new("its costs have too many digits; round them")),
        Ok(tiles) => Ok(World::Tiles(tiles)),
        Err(error) => Err(ParseError::new(error.to_string())),
    }
}

fn read_json(content: &Content) -> Result<Draft, ParseError> {
    let first = text::head(content.text).find(|line| line.starts_with('{')).unwrap_or(content.text);
    let json = &content.text[text::offset(content.text, first)..];
    let map: TileMap = serde_json::from_str(json).map_err(|error| {
        let (place, cause) = text::json_error(json, &error);
        ParseError::at(place, format!("the JSON is not a tile map here ({cause:.100})"))
    })?;
    content.notes.pass_over_around(content.text, json);
    let unknown = || {
        ParseError::new(format!("{} is no rule for diagonals; write never, clear or cut", text::quoted(&map.diagonal)))
    };
    let diagonal = Diagonal::ALL.into_iter().find(|rule| rule.name() == map.diagonal).ok_or_else(unknown)?;
    let world = tiles(&map.tiles, Size::counted(map.width, map.height)?, diagonal)?;
    let locate = |role, [x, y]: [u32; 2]| world.locate(role, &format!("{x},{y}")).map_err(ParseError::from);
    let mut markers = Markers::default();
    markers.start = locate(Endpoint::Start, map.start).map(Some);
    markers.goals = map.goals.iter().map(|&goal| locate(Endpoint::Goal, goal)).collect();
    Ok(Draft::new(world, markers))
}

fn read_csv(content: &Content) -> Result<Draft, ParseError> {
    let mut amounts = Amounts::new("cost", false);
    let row = |line: &str| line.split(',').map(|cell| amounts.read(cell.trim())).collect();
    let rows: Vec<Vec<f64>> = text::filled_lines(content.text).map(row).collect::<Result<_, _>>()?;
    let size = Size::counted(rows.first().map_or(0, Vec::len) as u64, rows.len() as u64)?;
    Ok(Draft::new(tiles(&rows, size, Diagonal::Never)?, Markers::default()))
}

fn fit(maze: &Maze) -> Fit {
    let World::Tiles(tiles) = maze.world() else { return Fit::Whole };
    let has_free_tiles = (0..=tiles.size().last()).any(|tile| tiles.cost(tile) == Some(0.0));
    if has_free_tiles { Fit::Lacks("a tile that costs 0, which is how it writes a wall") } else { Fit::Whole }
}

fn fit_csv(maze: &Maze) -> Fit {
    match fit(maze) {
        Fit::Whole => Fit::Omits("has no start, goal or rule for diagonals, and opens with --as tile-rows"),
        refusal => refusal,
    }
}

/// Each row, with `comma` between its costs.
fn rows<'a>(maze: &'a Maze, comma: &'a str) -> impl Iterator<Item = String> + 'a {
    let tiles = if let World::Tiles(tiles) = maze.world() { Some(tiles) } else { None };
    tiles.into_iter().flat_map(move |tiles| {
        let size = tiles.size();
        let cost = move |x, y| tiles.cost(size.at(x, y)).unwrap_or(0.0).to_string();
        (0..size.height()).map(move |y| (0..size.width()).map(|x| cost(x, y)).collect::<Vec<_>>().join(comma))
    })
}

fn write_json(maze: &Maze, _ascii: bool) -> Vec<u8> {
    let World::Tiles(tiles) = maze.world() else { return Vec::new() };
    let (width, height, diagonal) = (tiles.size().width(), tiles.size().height(), tiles.diagonal().name());
    let place = |&tile: &Node| format!("{:?}", <[u32; 2]>::from(tiles.size().position(tile)));
    let (start, goals) = (place(&maze.start()), maze.goals().iter().map(place).collect::<Vec<_>>().join(", "));
    let rows = rows(maze, ", ").collect::<Vec<_>>().join("],\n    [");
    format!(
        "{{\n  \"width\": {width},\n  \"height\": {height},\n  \"start\": {start},\n  \"goals\": [{goals}],\n  \
         \"diagonal\": \"{diagonal}\",\n  \"tiles\": [\n    [{rows}]\n  ]\n}}\n"
    )
    .into_bytes()
}

fn write_csv(maze: &Maze, _ascii: bool) -> Vec<u8> {
    rows(maze, ",").map(|row| row + "\n").collect::<String>().into_bytes()
}
