//! Prints a generated maze on a page, and spoils it as printers, scanners and cameras do.

use std::collections::HashSet;
use std::f32::consts::{PI, TAU};

use hedgerow::{MazeBuilder, Node, Size, World};
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

pub type Colour = [f32; 3];
pub type Point = (f32, f32);

pub const BLACK: Colour = [0.0; 3];
pub const WHITE: Colour = [255.0; 3];
pub const RED: Colour = [230.0, 20.0, 20.0];
pub const GREEN: Colour = [0.0, 128.0, 0.0];

/// The square maze is stretched to fill its outline.
#[derive(Clone, Copy, PartialEq)]
pub enum Outline {
    Square,
    Round,
    Polygon(u8),
    /// Round with five hollows, and so not convex.
    Flower,
}

#[derive(Clone)]
pub struct Page {
    pub seed: u64,
    pub cells: u32,
    pub size: (u32, u32),
    pub outline: Outline,
    /// Whether the top wall and the bottom wall each have an opening.
    pub openings: [bool; 2],
    pub paper: Colour,
    pub ink: Colour,
    /// The ink of every third inner wall.
    pub second_ink: Option<Colour>,
    /// In cells.
    pub wall_width: f32,
    pub solution: Option<Colour>,
    /// The radius in cells of a green dot in the first cell, and of a red one in the last.
    pub dots: f32,
    pub has_title: bool,
    pub has_frame: bool,
    pub has_arrows: bool,
    pub table: Option<Colour>,
    /// In radians.
    pub turn: f32,
    pub perspective: f32,
    /// How much of the light is lost from one corner to the other.
    pub fading: f32,
    pub has_shadow: bool,
    pub noise: f32,
}

impl Page {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            cells: 7,
            size: (300, 280),
            outline: Outline::Square,
            openings: [true; 2],
            paper: WHITE,
            ink: BLACK,
            second_ink: None,
            wall_width: 0.14,
            solution: None,
            dots: 0.0,
            has_title: false,
            has_frame: false,
            has_arrows: false,
            table: None,
            turn: 0.0,
            perspective: 0.0,
            fading: 0.0,
            has_shadow: false,
            noise: 0.0,
        }
    }

    /// Titled, crooked, on a dark table, in poor light.
    pub fn photographed(self) -> Self {
        let table = Some([50.0, 40.0, 30.0]);
        Self { has_title: true, table, turn: 0.2, perspective: 0.12, fading: 0.5, noise: 12.0, ..self }
    }

    /// The cells from the top left to the bottom right, and each pair of cells with a wall between them.
    pub fn maze(&self) -> (Vec<Node>, HashSet<(Node, Node)>) {
        let maze = MazeBuilder::new(Size::new(self.cells, self.cells).unwrap(), self.seed).build().unwrap();
        let World::Walls(walls) = maze.world() else { panic!("the default generator makes walls") };
        (maze.shortest_path().unwrap().nodes, walls.pairs().collect())
    }

    /// Where a pixel is on the paper, on which the maze runs from -1 to 1.
    fn on_paper(&self, (x, y): Point) -> Point {
        let (width, height) = (self.size.0 as f32, self.size.1 as f32);
        let (x, y) = ((x - width / 2.0) / height * 3.2, (y - height / 2.0) / height * 3.2);
        let ((sin, cos), depth) = (self.turn.sin_cos(), 1.0 + self.perspective * y);
        ((x * cos - y * sin) / depth, (x * sin + y * cos) / depth)
    }

    /// Where a pixel is in the maze, in cells.
    pub fn in_maze(&self, pixel: Point) -> Point {
        let (x, y) = self.on_paper(pixel);
        let angle = y.atan2(x);
        let square = 1.0 / angle.cos().abs().max(angle.sin().abs());
        let radius = match self.outline {
            Outline::Square => square,
            Outline::Round => 1.15,
            Outline::Polygon(sides) => {
                let sector = TAU / f32::from(sides);
                1.4 * (sector / 2.0).cos() / ((angle + PI / 4.0).rem_euclid(sector) - sector / 2.0).cos()
            }
            Outline::Flower => 1.15 + 0.08 * (5.0 * angle).cos(),
        };
        let cells = |along: f32| (along * square / radius + 1.0) / 2.0 * self.cells as f32;
        (cells(x), cells(y))
    }

    /// None for a pixel outside the maze.
    pub fn cell(&self, pixel: Point) -> Option<Node> {
        let ((x, y), inside) = (self.in_maze(pixel), 0.0..self.cells as f32);
        (inside.contains(&x) && inside.contains(&y)).then(|| y as u32 * self.cells + x as u32)
    }

    pub fn picture(&self) -> RgbImage {
        let (route, walls) = self.maze();
        RgbImage::from_fn(self.size.0, self.size.1, |x, y| {
            let offsets = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
            let samples = offsets.map(|(dx, dy)| self.colour((x as f32 + dx, y as f32 + dy), &route, &walls));
            let (across, down) = (x as f32 / self.size.0 as f32, y as f32 / self.size.1 as f32);
            let shadow = if self.has_shadow && down > 0.3 + across / 2.0 { 0.55 } else { 1.0 };
            let light = (1.0 - self.fading * (across + down) / 2.0) * shadow;
            Rgb([0, 1, 2].map(|c| {
                let noise = (self.random(x, y * 3 + c as u32) % 201) as f32 / 100.0 - 1.0;
                (samples.iter().map(|sample| sample[c]).sum::<f32>() / 4.0 * light + noise * self.noise) as u8
            }))
        })
    }

    fn random(&self, a: u32, b: u32) -> u64 {
        let mix = |value: u64| (value ^ value >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mix(mix(u64::from(a) << 32 | u64::from(b)).wrapping_add(self.seed)) >> 32
    }

    fn colour(&self, pixel: Point, route: &[Node], walls: &HashSet<(Node, Node)>) -> Colour {
        let (x, y) = self.on_paper(pixel);
        let from_centre = x.abs().max(y.abs());
        // Letters of three by five squares, at random.
        let (column, row) = ((x + 0.8) * 25.0, (y.abs() - 1.14) * 25.0);
        let is_on_line = (0.0..40.0).contains(&column) && (0.0..5.0).contains(&row) && column as u32 % 4 < 3;
        let is_letter = is_on_line && !self.random(column as u32, row as u32).is_multiple_of(3);
        match self.table {
            Some(table) if from_centre > 1.45 => table,
            _ if self.has_title && is_letter || self.has_frame && (1.4..1.43).contains(&from_centre) => self.ink,
            _ => self.drawn(self.in_maze(pixel), route, walls).unwrap_or(self.paper),
        }
    }

    fn drawn(&self, (x, y): Point, route: &[Node], walls: &HashSet<(Node, Node)>) -> Option<Colour> {
        let (side, half) = (self.cells as f32, self.wall_width / 2.0);
        let is_arrow =
            |x: f32, ahead: f32| (-1.0..-0.25).contains(&ahead) && x.abs() < (-0.25 - ahead).min(0.25) % 0.25 + 0.06;
        if self.has_arrows && (is_arrow(x - 0.5, y) || is_arrow(x - side + 0.5, side - y)) {
            return Some(self.ink);
        }
        if x.min(y) < -half || x.max(y) > side + half {
            return None;
        }
        let (column, row) = (x.clamp(0.0, side - 0.5) as u32, y.clamp(0.0, side - 0.5) as u32);
        let (cell, last) = (row * self.cells + column, self.cells * self.cells - 1);
        let (dx, dy) = (x - column as f32 - 0.5, y - row as f32 - 0.5);
        let (is_east_or_west, is_north_or_south) = (dx.abs() > 0.5 - half, dy.abs() > 0.5 - half);
        let step =
            |at: u32, offset: f32| at.checked_add_signed(offset.signum() as i32).filter(|&next| next < self.cells);
        let neighbour = match dx.abs() > dy.abs() {
            true => step(column, dx).map(|column| row * self.cells + column),
            false => step(row, dy).map(|row| row * self.cells + column),
        };
        let is_opening = dy.abs() > dx.abs() && (cell == 0 && self.openings[0] || cell == last && self.openings[1]);
        let pair = neighbour.map(|next| (cell.min(next), cell.max(next)));
        let is_wall = pair.map_or(!is_opening, |pair| walls.contains(&pair));
        if is_east_or_west && is_north_or_south || (is_east_or_west || is_north_or_south) && is_wall {
            return self
                .second_ink
                .filter(|_| is_wall && pair.is_some_and(|(a, b)| (a + b) % 3 == 0))
                .or(Some(self.ink));
        }
        if dx.hypot(dy) < self.dots && (cell == 0 || cell == last) {
            return Some(if cell == 0 { GREEN } else { RED });
        }
        let is_on_way = || !is_wall && route.contains(&cell) && neighbour.is_none_or(|next| route.contains(&next));
        self.solution.filter(|_| dx.abs().min(dy.abs()) < 0.08 && is_on_way())
    }
}

pub fn jpeg(picture: &RgbImage, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, quality)).unwrap();
    bytes
}
