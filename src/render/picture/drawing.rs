//! A picture as a list of shapes. Lengths are pixels of the PNG, and y grows downwards.

use std::ops::{Add, Mul, Sub};

use color_eyre::Result;
use color_eyre::eyre::bail;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageResult, RgbImage};

use super::palette::{self, Colour};
use crate::words;
use crate::world::Endpoint;

/// The longest side of a map, which bounds the size of every picture.
pub(super) const LONGEST_SIDE: u32 = 2048;

/// A point or a displacement.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Vec2 {
    pub(super) x: f32,
    pub(super) y: f32,
}

pub(super) const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    pub(super) fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// The same direction at length 1, or zero for the zero vector.
    pub(super) fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-6))
    }

    /// A quarter turn anticlockwise.
    pub(super) fn turned(self) -> Self {
        vec2(self.y, -self.x)
    }

    pub(super) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }
}

impl Add for Vec2 {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        vec2(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        vec2(self.x * factor, self.y * factor)
    }
}

/// A part of an outline.
#[derive(Clone, Copy, Debug)]
pub(super) enum Piece {
    Move(Vec2),
    Line(Vec2),
    Curve {
        towards: Vec2,
        to: Vec2,
    },
    /// Less than half a turn; clockwise unless the radius is negative.
    Arc {
        radius: f32,
        to: Vec2,
    },
    Box {
        corner: Vec2,
        size: Vec2,
    },
    Circle {
        centre: Vec2,
        radius: f32,
    },
}

impl Piece {
    pub(super) fn square(centre: Vec2, radius: f32) -> Self {
        Self::Box { corner: centre - vec2(radius, radius), size: vec2(radius, radius) * 2.0 }
    }

    pub(super) fn segment(from: Vec2, to: Vec2) -> [Self; 2] {
        [Self::Move(from), Self::Line(to)]
    }

    /// One line through some points.
    pub(super) fn through(points: impl IntoIterator<Item = Vec2>) -> Vec<Self> {
        let mut points = points.into_iter();
        points.next().map(Self::Move).into_iter().chain(points.map(Self::Line)).collect()
    }

    /// A triangle whose tip is at `tip`.
    pub(super) fn arrowhead(tip: Vec2, heading: Vec2, length: f32) -> [Self; 3] {
        let shaft = heading.unit() * length;
        let wing = shaft.turned() * 0.42;
        [Self::Move(tip), Self::Line(tip - shaft + wing), Self::Line(tip - shaft - wing)]
    }
}

/// One line of text.
pub(super) struct Label {
    pub(super) text: String,
    pub(super) centre: Vec2,
    pub(super) size: f32,
    pub(super) colour: Colour,
}

impl Label {
    /// The height of a capital, as a share of the size.
    const CAPITAL: f32 = 0.73;

    pub(super) fn new(text: &str, centre: Vec2, size: f32, colour: Colour) -> Self {
        Self { text: words::printable(&words::canonical(text)), centre, size, colour }
    }

    pub(super) fn baseline(&self) -> f32 {
        self.centre.y + self.size * Self::CAPITAL / 2.0
    }
}

pub(super) enum Shape {
    Fill(Vec<Piece>, Colour),
    /// Of this width, with round ends and corners.
    Stroke(Vec<Piece>, Colour, f32),
    Text(Label),
    /// From the origin, each pixel enlarged this many times.
    Pixels(RgbImage, u32),
}

/// Shapes from back to front, on a sheet of paper.
#[derive(Default)]
pub(crate) struct Drawing {
    /// The sheet's top left corner.
    pub(super) corner: Vec2,
    pub(super) size: Vec2,
    pub(super) title: String,
    pub(super) shapes: Vec<Shape>,
    /// Names that the built-in font cannot set and that the picture can do without. Only an SVG has them, on top.
    pub(super) foreign_names: Vec<Shape>,
    /// How far the map's labels stand out to its left and above it.
    pub(super) overhang: Vec2,
    /// What there was no room for.
    pub(super) omission: Option<&'static str>,
    /// Whether that leaves nothing to see.
    pub(super) is_blank: bool,
    /// Whether values were asked for at each node, and there was no room for them either.
    pub(super) lacks_values: bool,
    /// What else a reader should know of it.
    pub(super) remark: Option<&'static str>,
    /// About how many microseconds it took to make, where that is much.
    pub(super) cost: f32,
}

const FOREIGN_NAMES: &str = "the built-in font cannot set the streets' names; an SVG (.svg) shows them";

impl Drawing {
    pub(super) fn new(size: Vec2) -> Self {
        Self { size, ..Self::default() }
    }

    pub(super) fn of_pixels(image: RgbImage, zoom: u32) -> Self {
        let size = vec2(image.width() as f32, image.height() as f32) * zoom as f32;
        Self { shapes: vec![Shape::Pixels(image, zoom)], ..Self::new(size) }
    }

    /// A sentence on what there was no room for, and on what was made up.
    pub(crate) fn omission(&self) -> Option<String> {
        let lost: Vec<_> = self.omission.into_iter().chain(self.lacks_values.then_some(LOST_VALUES)).collect();
        let lost = (!lost.is_empty()).then(|| too_large_for(&lost.join(" or ")));
        let unnamed = (!self.foreign_names.is_empty()).then_some(FOREIGN_NAMES);
        let remarks = self.remark.into_iter().chain(unnamed).map(str::to_owned);
        lost.into_iter().chain(remarks).reduce(|first, second| format!("{first}; {second}"))
    }

    /// For a format that leaves the choice of font to its viewer.
    pub(crate) fn with_any_font(mut self) -> Self {
        self.shapes.append(&mut self.foreign_names);
        self
    }

    /// Refuses a picture in which the maze does not show.
    pub(super) fn unless_blank(self) -> Result<Self> {
        match self.omission.filter(|_| self.is_blank) {
            Some(what) => bail!("{} in a picture; write it as .maze or .txt", too_large_for(what)),
            None => Ok(self),
        }
    }

    /// The size of the text around a map. A large picture is seen scaled down, so its text is larger.
    pub(super) fn lettering(&self) -> f32 {
        (self.size.x.max(self.size.y) / 56.0).max(22.0).round()
    }

    pub(super) fn fill(&mut self, pieces: impl IntoIterator<Item = Piece>, colour: Colour) {
        let pieces: Vec<_> = pieces.into_iter().collect();
        if !pieces.is_empty() {
            self.shapes.push(Shape::Fill(pieces, colour));
        }
    }

    pub(super) fn stroke(&mut self, pieces: impl IntoIterator<Item = Piece>, colour: Colour, width: f32) {
        let pieces: Vec<_> = pieces.into_iter().collect();
        if !pieces.is_empty() {
            self.shapes.push(Shape::Stroke(pieces, colour, width));
        }
    }

    pub(super) fn write(&mut self, label: Label) {
        self.shapes.push(Shape::Text(label));
    }

    /// The path as one line, without the points that would not show.
    pub(super) fn trace(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32) {
        const MOST_POINTS: usize = 100_000;
        let mut corners: Vec<Vec2> = Vec::new();
        for next in points {
            match corners[..] {
                [.., last] if (next - last).length() < 2.0 => {}
                [.., a, ref mut b] if (*b - a).unit().dot((next - *b).unit()) > 0.999_999 => *b = next,
                _ => corners.push(next),
            }
        }
        let stride = corners.len() / MOST_POINTS + 1;
        self.stroke(Piece::through(corners.into_iter().step_by(stride)), palette::PATH, width);
    }

    /// The node that a search has just expanded.
    pub(super) fn mark_current(&mut self, centre: Vec2, radius: f32) {
        self.fill([Piece::Circle { centre, radius }], palette::PATH);
        self.fill([Piece::Circle { centre, radius: radius * 0.5 }], palette::PAPER);
    }

    /// The start is round and the goal square, so that they differ without colour.
    pub(super) fn endpoint(&mut self, role: Endpoint, centre: Vec2, radius: f32) {
        let (outline, colour, letter) = match role {
            Endpoint::Start => (Piece::Circle { centre, radius }, palette::START, "S"),
            Endpoint::Goal => (Piece::square(centre, radius * 0.9), palette::GOAL, "G"),
        };
        self.stroke([outline], palette::PAPER, radius * 0.25);
        self.fill([outline], colour);
        self.write(Label::new(letter, centre, radius * 1.35, palette::PAPER));
    }
}

pub(super) const LOST_VALUES: &str = "the values at each node";

pub(super) fn too_large_for(what: &str) -> String {
    format!("the maze is too large to show {what}")
}

pub(super) fn encode(image: &RgbImage) -> ImageResult<Vec<u8>> {
    let mut bytes = Vec::new();
    image.write_with_encoder(PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Up))?;
    Ok(bytes)
}
