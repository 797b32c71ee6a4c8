//! A set of puzzles to print: one a page, then the answers.

use color_eyre::Result;
use color_eyre::eyre::bail;

use super::drawing::{Drawing, Label, Vec2, too_large_for, vec2};
use super::palette::{self, Colour};
use super::pdf::{PdfFile, PdfPage};
use super::scene::Scene;
use super::{font, map, page, text};
use crate::progress::Progress;
use crate::words;
use crate::world::{Diagonal, Maze, Node, World};

// Lengths are points, of which an inch has 72.
const MARGIN: f32 = 48.0;
const HEADING: f32 = 70.0;
const FOOTING: f32 = 14.0;
/// Between two answers, and above each for its caption.
const GUTTER: f32 = 20.0;
const CAPTION: f32 = 34.0;
const LINE: f32 = 12.0;
/// The most points for a pixel of a drawing, so that the cells of a tiny maze are no more than an inch or two.
const LARGEST_SCALE: f32 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub(crate) const ALL: [Self; 2] = [Self::A4, Self::Letter];

    pub(crate) fn name(self) -> &'static str {
        ["a4", "letter"][self as usize]
    }
}

/// A maze and a shortest path through it.
pub(crate) struct Puzzle {
    pub(crate) maze: Maze,
    pub(crate) path: Vec<Node>,
}

impl Puzzle {
    pub(crate) fn moves(&self) -> usize {
        self.path.len() - 1
    }

    fn drawing(&self, is_solved: bool) -> Drawing {
        let scene = Scene { path: if is_solved { self.path.clone() } else { Vec::new() }, ..Scene::default() };
        map::draw(self.maze.world(), &self.maze, &scene)
    }
}

/// Pages of one size, each with a heading.
struct Pages {
    file: PdfFile,
    size: Vec2,
    /// Where a page's maze may go.
    corner: Vec2,
    room: Vec2,
}

impl Pages {
    /// Turned on their side for a wide drawing. A maze that cannot be solved from its drawing is refused.
    fn suiting(drawing: &Drawing, paper: Paper) -> Result<Self> {
        drawing.check_text()?;
        if let Some(what) = drawing.omission {
            bail!("{}, so it could not be solved on paper", too_large_for(what));
        }
        let upright = match paper {
            Paper::A4 => vec2(595.276, 841.89),
            Paper::Letter => vec2(612.0, 792.0),
        };
        let size = if drawing.size.x > 1.25 * drawing.size.y { vec2(upright.y, upright.x) } else { upright };
        let room = size - vec2(2.0 * MARGIN, 2.0 * MARGIN + HEADING + FOOTING);
        Ok(Self { file: PdfFile::new(), size, corner: vec2(MARGIN, MARGIN + HEADING), room })
    }

    fn add(&mut self, [title, subtitle, footing]: [&str; 3], draw: &dyn Fn(&mut PdfPage)) {
        let (size, width) = (self.size, self.room.x);
        self.file.add_page(size, |page| {
            write(page, title, vec2(size.x / 2.0, MARGIN + 8.0), 22.0, width, palette::INK);
            for (line, down) in subtitle.lines().zip([35.0, 51.0]) {
                write(page, line, vec2(size.x / 2.0, MARGIN + down), 11.5, width, palette::FAINT);
            }
            draw(page);
            write(page, footing, vec2(size.x / 2.0, size.y - MARGIN + 6.0), 9.0, width, palette::FAINT);
        });
    }

    fn add_puzzle(&mut self, title: &str, maze: &Maze, drawing: &Drawing, footing: &str) {
        let (corner, room) = (self.corner, self.room);
        self.add([title, &task(maze.world()), footing], &|page| _ = fit(page, drawing, corner, room, 0.5));
    }
}

/// The PDF of one maze with its rules, and no answer.
pub(crate) fn puzzle_page(maze: &Maze, paper: Paper) -> Result<Vec<u8>> {
    let (drawing, subject) = (map::draw(maze.world(), maze, &Scene::default()), page::subject(maze));
    let mut pages = Pages::suiting(&drawing, paper)?;
    pages.add_puzzle("Maze", maze, &drawing, &subject);
    Ok(pages.file.finish(&subject))
}

/// The PDF of one or more puzzles of one size.
pub(crate) fn worksheet(puzzles: &[Puzzle], paper: Paper, progress: &Progress) -> Result<Vec<u8>> {
    let mut pages = Pages::suiting(&puzzles[0].drawing(false), paper)?;
    // Answers share a page where their paths can still be followed.
    let across: usize = if puzzles.len() > 1 && puzzles[0].maze.world().open_count() <= 4000 { 2 } else { 1 };
    let (mut number, total) = (0, puzzles.len() + puzzles.len().div_ceil(across * across));
    let mut next_footing = || {
        number += 1;
        progress.report(number, total as u64).map(|()| format!("Page {number} of {total}"))
    };
    let numbered: Vec<(usize, &Puzzle)> = (1..).zip(puzzles).collect();
    for &(index, puzzle) in &numbered {
        pages.add_puzzle(&format!("Maze {index}"), &puzzle.maze, &puzzle.drawing(false), &next_footing()?);
    }
    let (corner, pitch) = (pages.corner, (pages.room + vec2(GUTTER, GUTTER)) * (1.0 / across as f32));
    for answers in numbered.chunks(across * across) {
        pages.add(["Answers", "", &next_footing()?], &|page| {
            for (slot, &(index, puzzle)) in answers.iter().enumerate() {
                let offset = vec2(pitch.x * (slot % across) as f32, pitch.y * (slot / across) as f32 - GUTTER);
                draw_answer(page, index, puzzle, corner + offset, pitch - vec2(GUTTER, GUTTER));
            }
        });
    }
    Ok(pages.file.finish(&format!("{} with answers", words::counted(puzzles.len() as u64, "maze"))))
}

/// The rules, for someone who has only the page, in one line or two.
fn task(world: &World) -> String {
    match world {
        World::Shaped(shaped) if !shaped.crossings().is_empty() => {
            "Find the shortest way from S to G.\nWhere passages cross, one goes straight on under the other.".to_owned()
        }
        World::Walls(_) | World::Shaped(_) => "Find the shortest way from S to G.".to_owned(),
        World::Tiles(tiles) => {
            let (cheapest, dearest) = tiles.cost_range();
            let aim = match cheapest < dearest {
                true => "Find the cheapest way from S to G. Darker tiles cost more to enter.",
                false => "Find the shortest way from S to G.",
            };
            let diagonals = match tiles.diagonal() {
                Diagonal::Never => "No diagonal moves.",
                Diagonal::Clear => "A diagonal move costs √2 and may not cut a corner.",
                Diagonal::Cut => "A diagonal move costs √2 and may cut one corner.",
            };
            format!("{aim}\n{diagonals}")
        }
        World::Jumps(_) => {
            "Get from S to G in the fewest jumps.\nFrom each cell, jump as far as its number says: up, down, left or right.".to_owned()
        }
        World::Graph(_) => "Find the shortest route from S to G.".to_owned(),
    }
}

fn draw_answer(page: &mut PdfPage, index: usize, puzzle: &Puzzle, corner: Vec2, room: Vec2) {
    let mut length = words::counted(puzzle.moves() as u64, "move");
    if let Some(cost) = puzzle.maze.world().path_cost(&puzzle.path).filter(|_| !puzzle.maze.world().has_equal_moves()) {
        length += &format!(", cost {}", words::decimal(cost));
    }
    let middle = corner + vec2(room.x / 2.0, 0.0);
    write(page, &format!("Maze {index}: {length}"), middle + vec2(0.0, 6.0), 12.0, room.x, palette::INK);
    write(page, &page::subject(&puzzle.maze), middle + vec2(0.0, 21.0), 8.0, room.x, palette::FAINT);
    // Jumps cross one another, so they are easier to check in words.
    let mut hops = Vec::new();
    if let (World::Jumps(jumps), ..=48) = (puzzle.maze.world(), puzzle.moves()) {
        hops = text::hops_in_words(jumps, &puzzle.path, 6);
    }
    let (corner, below) = (corner + vec2(0.0, CAPTION), hops.len() as f32 * LINE);
    let bottom = fit(page, &puzzle.drawing(true), corner, room - vec2(0.0, CAPTION + below), 0.0);
    for (line, hops) in (1u8..).zip(&hops) {
        write(page, hops, vec2(middle.x, bottom + f32::from(line) * LINE), 8.5, room.x, palette::INK);
    }
}

/// Draws as large as the room allows, with this share of the spare height above. Returns where it ends.
fn fit(page: &mut PdfPage, drawing: &Drawing, corner: Vec2, room: Vec2, share_above: f32) -> f32 {
    let scale = (room.x / drawing.size.x).min(room.y / drawing.size.y).min(LARGEST_SCALE);
    let spare = room - drawing.size * scale;
    page.place(drawing, corner + vec2(spare.x / 2.0, spare.y * share_above), scale);
    corner.y + spare.y * share_above + drawing.size.y * scale
}

fn write(page: &mut PdfPage, text: &str, centre: Vec2, size: f32, room: f32, colour: Colour) {
    page.write(&Label::new(text, centre, font::fitted(text, size, room), colour));
}
