//! A maze and its search as lines of text.

use unicode_width::UnicodeWidthStr;

use super::drawing::{LOST_VALUES, too_large_for};
use super::scene::{Annotation, Scene};
use crate::collections::IndirectSort;
use crate::render::plain::{self, Align};
use crate::render::{shape, shortened};
use crate::replay::Zone;
use crate::words;
use crate::world::{Direction, Jumps, Maze, Node, Shaped, Size, Tiles, Walls, World};

/// How text may be written.
#[derive(Clone, Copy)]
pub(crate) struct Lettering {
    pub(crate) ascii: bool,
    /// With the escape sequences of the sixteen colours.
    pub(crate) coloured: bool,
}

/// What a cell shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbol {
    Start,
    Goal,
    Path,
    Zone(Zone),
}

impl Lettering {
    /// The maze with its path; for a road map, the path's legs.
    pub(crate) fn draw(self, maze: &Maze, scene: &Scene) -> String {
        let mut on_path = vec![false; maze.world().node_count()];
        let cells =
            if let World::Tiles(tiles) = maze.world() { &tiles.size().cells_under(&scene.path) } else { &scene.path };
        cells.iter().for_each(|&node| on_path[node as usize] = true);
        let mut picture = TextPicture { lettering: self, maze, scene, on_path, text: String::new() };
        match maze.world() {
            World::Walls(walls) => picture.walls(walls),
            World::Tiles(tiles) => picture.tiles(tiles),
            World::Jumps(jumps) => picture.jumps(jumps),
            World::Shaped(shaped) => picture.shaped(shaped),
            World::Graph(_) => picture.legs(),
        }
        picture.text
    }

    /// The drawing under its caption, and above a legend.
    pub(crate) fn page(self, maze: &Maze, scene: &Scene) -> String {
        let mut text = self.draw(maze, scene);
        if !scene.caption.is_empty() {
            text.insert_str(0, &format!("{}\n\n", words::printable(&scene.caption)));
        }
        if !matches!(maze.world(), World::Graph(_)) && !scene.zones.is_empty() {
            let [path, explored, frontier] = [Symbol::Path, Symbol::Zone(Zone::Explored), Symbol::Zone(Zone::Frontier)]
                .map(|symbol| self.glyph(symbol));
            let path = if matches!(maze.world(), World::Jumps(_)) { "[ ]" } else { path };
            text += &format!("\nS start   G goal   {path} path   {explored} explored   {frontier} frontier\n");
        }
        if !scene.values.is_empty() {
            text += &format!("\n{}", table_of_values(maze.world(), scene));
        }
        if let World::Graph(graph) = maze.world() {
            text.extend(graph.credit().map(|credit| format!("\n{}\n", words::credit(credit, self.ascii))));
        }
        if self.ascii && !text.is_ascii() { plain::in_ascii(&text) } else { text }
    }

    /// A sentence on what `page` leaves out.
    pub(crate) fn omission(scene: &Scene) -> Option<String> {
        (scene.figures().next().is_some() && scene.values.is_empty()).then(|| too_large_for(LOST_VALUES))
    }

    /// The drawing, if it is no larger than this. A large maze is turned down without being drawn.
    pub(crate) fn draw_within(self, maze: &Maze, scene: &Scene, columns: usize, rows: usize) -> Option<String> {
        let is_hopeless = |size: Size| size.width() as usize > columns || size.height() as usize > rows;
        let size = if let World::Shaped(shaped) = maze.world() { Some(shaped.size()) } else { maze.world().size() };
        if size.map_or(scene.path.len() > rows, is_hopeless) {
            return None;
        }
        let bare = Self { coloured: false, ..self }.draw(maze, scene);
        let fits = bare.lines().count() <= rows && bare.lines().all(|line| line.width() <= columns);
        (fits && !bare.is_empty()).then(|| self.draw(maze, scene))
    }

    pub(super) fn either(self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.ascii { ascii } else { unicode }
    }

    /// Text between the sequences for a symbol's colour.
    fn styled(self, text: &str, symbol: Symbol) -> [&str; 3] {
        match symbol {
            Symbol::Start | Symbol::Goal if self.coloured => ["\x1b[1;7m", text, "\x1b[0m"],
            Symbol::Path if self.coloured => ["\x1b[1;35m", text, "\x1b[0m"],
            _ => ["", text, ""],
        }
    }

    fn glyph(self, symbol: Symbol) -> &'static str {
        match symbol {
            Symbol::Start => "S",
            Symbol::Goal => "G",
            Symbol::Path => self.either("•", "*"),
            Symbol::Zone(Zone::Explored) => self.either("·", "."),
            Symbol::Zone(Zone::Frontier) => self.either("○", "o"),
            Symbol::Zone(Zone::Unexplored) => " ",
        }
    }
}

/// A path through a number maze as `down 4, right 5`, with so many hops on a line.
pub(super) fn hops_in_words(jumps: &Jumps, path: &[Node], per_line: usize) -> Vec<String> {
    let hops = path.windows(2).enumerate().map(|(index, hop)| {
        let way =
            jumps.size().heading(hop[0], hop[1]).map_or("", |way| ["up", "right", "down", "left"][way as usize % 4]);
        format!("{way} {}{}", jumps.number(hop[0]), if index + 2 < path.len() { "," } else { "" })
    });
    hops.collect::<Vec<_>>().chunks(per_line).map(|line| line.join(" ")).collect()
}

/// A table of a route, street by street. None for a map without street names.
pub(crate) fn street_legs(world: &World, path: &[Node]) -> Option<String> {
    const LONGEST_NAME: usize = 48;
    let World::Graph(graph) = world else { return None };
    let legs = graph.legs(path).filter(|legs| !legs.is_empty())?;
    let cut = |name: String| shortened(&name, LONGEST_NAME);
    let rows = legs.iter().map(|leg| [cut(leg.along()), world.cost_in_words(leg.cost), cut(leg.end(world))]);
    let heading = ["Along", if world.is_in_metres() { "Length" } else { "Cost" }, "To"].map(str::to_owned);
    Some(plain::table(&[heading].into_iter().chain(rows).collect::<Vec<_>>(), [Align::Left, Align::Right, Align::Left]))
}

/// A row for each node reached: those expanded in their order, then the frontier.
fn table_of_values(world: &World, scene: &Scene) -> String {
    let mut nodes: Vec<_> = scene.values.iter().collect();
    nodes.sort_indirect_by_key(|node| node.order.unwrap_or(usize::MAX));
    let row = |place: String, text: &dyn Fn(Annotation) -> String| {
        let mut figures = scene.figures().map(text);
        [Some(place), figures.next(), figures.next(), figures.next(), figures.next()].map(Option::unwrap_or_default)
    };
    let heading = row("Place".to_owned(), &|figure| figure.name().to_owned());
    let rows = nodes.iter().map(|node| row(world.place(node.node), &|figure| figure.figure(node).unwrap_or_default()));
    let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
    plain::table(&rows, [Align::Left, Align::Right, Align::Right, Align::Right, Align::Right])
}

struct TextPicture<'a> {
    lettering: Lettering,
    maze: &'a Maze,
    scene: &'a Scene,
    on_path: Vec<bool>,
    text: String,
}

impl TextPicture<'_> {
    fn symbol(&self, node: Node) -> Symbol {
        match node {
            _ if node == self.maze.start() => Symbol::Start,
            _ if self.maze.is_goal(node) => Symbol::Goal,
            _ if self.on_path[node as usize] => Symbol::Path,
            _ => Symbol::Zone(self.scene.zone(node)),
        }
    }

    fn put(&mut self, text: &str, symbol: Symbol) {
        self.text.extend(self.lettering.styled(text, symbol));
    }

    fn end_line(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }

    fn walls(&mut self, walls: &Walls) {
        let size = walls.size();
        let way = |first: Node, second: Node| size.heading(second, first).map_or(0, Direction::bit);
        // The passages that the path takes, each at its eastern or southern cell.
        let mut trodden = vec![0; size.cells()];
        for step in self.scene.path.windows(2) {
            let (first, second) = (step[0].min(step[1]), step[0].max(step[1]));
            trodden[second as usize] |= way(first, second);
        }
        self.text = walls.in_lines(self.lettering.ascii, |text, first, second| {
            let symbol = match trodden[second as usize] {
                _ if first == second => self.symbol(first),
                ways if ways != 0 && ways & way(first, second) != 0 => Symbol::Path,
                _ => Symbol::Zone(Zone::Unexplored),
            };
            text.extend(self.lettering.styled(self.lettering.glyph(symbol), symbol));
        });
    }

    fn shaped(&mut self, shaped: &Shaped) {
        let sign = |symbol| self.lettering.styled(self.lettering.glyph(symbol), symbol).concat();
        let at = |cell| Some(self.symbol(cell)).filter(|&symbol| symbol != Symbol::Zone(Zone::Unexplored)).map(sign);
        self.text = shape::in_text(shaped, &self.scene.path, &at, &sign(Symbol::Path), self.lettering.ascii);
    }

    /// Two characters a tile, which is about square: its symbol, then its cost if that is above the cheapest.
    fn tiles(&mut self, tiles: &Tiles) {
        let (size, lettering) = (tiles.size(), self.lettering);
        // A map with no wall around it gets a frame, or its edges would not show.
        let is_framed = tiles.is_open(0) || tiles.is_open(size.last());
        let border = |left, right| {
            let [left, line, right] = [(left, "+"), ("──", "--"), (right, "+")].map(|(a, b)| lettering.either(a, b));
            if is_framed { format!("{left}{}{right}\n", line.repeat(size.width() as usize)) } else { String::new() }
        };
        let side = if is_framed { lettering.either("│", "|") } else { "" };
        self.text += &border("┌", "┐");
        for y in 0..size.height() {
            self.text.push_str(side);
            (0..size.width()).for_each(|x| self.put_tile(tiles, size.at(x, y)));
            self.text.push_str(side);
            self.end_line();
        }
        self.text += &border("└", "┘");
    }

    fn put_tile(&mut self, tiles: &Tiles, tile: Node) {
        let Some(cost) = tiles.cost(tile) else { return self.text.push_str(self.lettering.either("██", "##")) };
        let symbol = self.symbol(tile);
        self.put(self.lettering.glyph(symbol), symbol);
        let digit = char::from_digit(cost.round() as u32, 10).unwrap_or('+');
        self.text.push(if tiles.units(tile) == tiles.cost_range().0 { ' ' } else { digit });
    }

    /// The numbers, with the path's in brackets, then the hops in order.
    fn jumps(&mut self, jumps: &Jumps) {
        let size = jumps.size();
        let digits = (0..=size.last()).map(|cell| jumps.number(cell)).max().unwrap_or(0).to_string().len();
        for cell in 0..=size.last() {
            let (symbol, number) = (self.symbol(cell), jumps.number(cell));
            let shown = match symbol {
                Symbol::Start => format!("S{number:>digits$} "),
                Symbol::Goal => format!(" {:>digits$} ", "G"),
                Symbol::Path => format!("[{number:>digits$}]"),
                Symbol::Zone(_) => format!(" {number:>digits$}{}", self.lettering.glyph(symbol)),
            };
            self.put(&shown, symbol);
            self.text.push(' ');
            if (cell + 1).is_multiple_of(size.width()) {
                self.end_line();
            }
        }
        let lines = hops_in_words(jumps, &self.scene.path, 7);
        if !lines.is_empty() {
            self.text += &format!("\n{}\n", lines.join("\n"));
        }
    }

    /// The streets of the path, or else each place on it with the cost of the leg to it and the total so far.
    fn legs(&mut self) {
        let (world, path) = (self.maze.world(), &self.scene.path);
        let Some(&start) = path.first() else { return };
        self.text = street_legs(world, path).unwrap_or_else(|| {
            let first = [world.place(start), String::new(), world.cost_in_words(0.0)];
            let (mut rows, mut total) = (vec![["Place", "Leg", "Total"].map(str::to_owned), first], 0.0);
            for leg in path.windows(2) {
                let cost = world.move_cost(leg[0], leg[1]).unwrap_or(0.0);
                total += cost;
                rows.push([world.place(leg[1]), world.cost_in_words(cost), world.cost_in_words(total)]);
            }
            plain::table(&rows, [Align::Left, Align::Right, Align::Right])
        });
    }
}
