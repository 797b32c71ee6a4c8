//! A set of puzzles to print: one a page, then the answers.

use super::drawing::{Drawing, Label, Vec2, vec2};
use super::palette::{self, Colour};
use super::pdf::{PdfFile, PdfPage};
use super::scene::Scene;
use super::{font, map, page, text};
use crate::progress::{Cancelled, Progress};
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

/// A maze and a shortest path through it.
pub(crate) struct Puzzle {
    pub(crate) maze: Maze,
    pub(crate) path: Vec<Node>,
}

impl Puzzle {
    pub(crate) fn moves(&self) -> usize {
        self.path.len() - 1
    }

    pub(crate) fn cost(&self) -> f64 {
        self.maze.world().path_cost(&self.path).expect("a solver's path is legal")
    }

    fn drawing(&self, is_solved: bool) -> Drawing {
        let scene = Scene { path: if is_solved { self.path.clone() } else { Vec::new() }, ..Scene::default() };
        map::draw(self.maze.world(), &self.maze, &scene)
    }
}

/// The PDF of one or more puzzles of one size, and what its pictures have no room for.
pub(crate) fn worksheet(
    puzzles: &[Puzzle],
    paper: Paper,
    progress: &Progress,
) -> Result<(Vec<u8>, Option<String>), Cancelled> {
    let first = puzzles[0].drawing(false);
    let upright = match paper {
        Paper::A4 => vec2(595.276, 841.89),
        Paper::Letter => vec2(612.0, 792.0),
    };
    let size = if first.size.x > 1.25 * first.size.y { vec2(upright.y, upright.x) } else { upright };
    let (corner, room) = (vec2(MARGIN, MARGIN + HEADING), size - vec2(2.0 * MARGIN, 2.0 * MARGIN + HEADING + FOOTING));
    // Answers share a page where their paths can still be followed.
    let across: usize = if puzzles.len() > 1 && puzzles[0].maze.world().node_count() <= 4000 { 2 } else { 1 };
    let total = puzzles.len() + puzzles.len().div_ceil(across * across);

    let (mut file, mut number) = (PdfFile::new(), 0);
    let mut add_page = |title: &str, subtitle: &str, draw: &dyn Fn(&mut PdfPage)| {
        number += 1;
        file.add_page(size, |page| {
            write(page, title, vec2(size.x / 2.0, MARGIN + 8.0), 22.0, room.x, palette::INK);
            for (line, down) in subtitle.lines().zip([35.0, 51.0]) {
                write(page, line, vec2(size.x / 2.0, MARGIN + down), 11.5, room.x, palette::FAINT);
            }
            draw(page);
            let footing = format!("Page {number} of {total}");
            write(page, &footing, vec2(size.x / 2.0, size.y - MARGIN + 6.0), 9.0, room.x, palette::FAINT);
        });
        progress.report(number, total as u64)
    };
    let numbered: Vec<(usize, &Puzzle)> = (1..).zip(puzzles).collect();
    for &(index, puzzle) in &numbered {
        let draw = |page: &mut PdfPage| _ = fit(page, &puzzle.drawing(false), corner, room, 0.5);
        add_page(&format!("Maze {index}"), &task(puzzle.maze.world()), &draw)?;
    }
    let pitch = (room + vec2(GUTTER, GUTTER)) * (1.0 / across as f32);
    for answers in numbered.chunks(across * across) {
        add_page("Answers", "", &|page| {
            for (slot, &(index, puzzle)) in answers.iter().enumerate() {
                let offset = vec2(pitch.x * (slot % across) as f32, pitch.y * (slot / across) as f32 - GUTTER);
                draw_answer(page, index, puzzle, corner + offset, pitch - vec2(GUTTER, GUTTER));
            }
        })?;
    }
    Ok((file.finish(&format!("{} with answers", words::counted(puzzles.len() as u64, "maze"))), first.omission()))
}

/// The rules, for someone who has only the page, in one line or two.
fn task(world: &World) -> String {
    match world {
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
    if !puzzle.maze.world().has_equal_moves() {
        length += &format!(", cost {}", words::decimal(puzzle.cost()));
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
