//! Lines at any angle, in Braille dots: two across and four down to a character.

use std::collections::HashMap;

use super::canvas::Canvas;
use super::{Place, Role, Spot, Theme, Viewport};

/// A position in dots from the top left of the screen.
type Dot = (f64, f64);

pub(super) struct Dots<'a> {
    viewport: &'a Viewport,
    /// For each character, its dots and the role that it takes its colour from.
    characters: Vec<(u8, Role)>,
    /// Whether lines end in the middle of a character.
    snaps: bool,
}

impl<'a> Dots<'a> {
    pub(super) fn new(viewport: &'a Viewport) -> Self {
        Self { viewport, characters: vec![(0, Role::Plain); viewport.area.area() as usize], snaps: false }
    }

    /// For lines that run from one sign to another.
    pub(super) fn between_signs(viewport: &'a Viewport) -> Self {
        Self { snaps: true, ..Self::new(viewport) }
    }

    #[inline]
    fn in_view(&self, from: Place, to: Place) -> Option<(Dot, Dot)> {
        let end = |place: Place| if self.snaps { self.viewport.snapped(place) } else { place };
        clip(self.viewport, end(from), end(to))
    }

    /// Routes are drawn thick, so that they stand out without colour.
    pub(super) fn line(&mut self, from: Place, to: Place, role: Role) {
        self.stroke(from, to, role, role >= Role::Track);
    }

    pub(super) fn stroke(&mut self, from: Place, to: Place, role: Role, is_thick: bool) {
        let Some((from, to)) = self.in_view(from, to) else { return };
        let is_steep = (to.1 - from.1).abs() > (to.0 - from.0).abs();
        for (x, y) in dots_between(from, to) {
            self.set(x, y, role);
            if is_thick {
                self.set(x + usize::from(is_steep), y + usize::from(!is_steep), role);
            }
        }
    }

    /// A square of two dots each way, within one character.
    pub(super) fn blot(&mut self, place: Place, role: Role) {
        if let Some(((x, y), _)) = clip(self.viewport, place, place) {
            let (x, y) = (x as usize, y as usize);
            [(x, y), (x ^ 1, y), (x, y ^ 1), (x ^ 1, y ^ 1)].into_iter().for_each(|(x, y)| self.set(x, y, role));
        }
    }

    /// One dot in the character that holds a place, unless a line is there already.
    pub(super) fn stipple(&mut self, place: Place, role: Role) {
        let Some(((x, y), _)) = clip(self.viewport, place, place) else { return };
        let (column, row, width) = (x as usize / 2, y as usize / 4, usize::from(self.viewport.area.width));
        if column < width && self.characters.get(row * width + column).is_some_and(|&(dots, _)| dots == 0) {
            self.set(2 * column, 4 * row + 1, role);
        }
    }

    /// The characters on screen that a line passes through, in order.
    pub(super) fn spots_along(&self, from: Place, to: Place) -> Vec<Spot> {
        let dots = self.in_view(from, to).into_iter().flat_map(|(from, to)| dots_between(from, to));
        let (left, top) = self.viewport.origin;
        let mut spots: Vec<Spot> = dots.map(|(x, y)| (left + x as i64 / 2, top + y as i64 / 4)).collect();
        spots.dedup();
        spots
    }

    /// How many there are on screen.
    pub(super) fn characters(&self) -> usize {
        self.characters.len()
    }

    /// The characters that have dots.
    pub(super) fn inked(&self) -> impl Iterator<Item = (Spot, u8, Role)> {
        let (rows, (left, top)) =
            (self.characters.chunks(self.viewport.area.width.max(1).into()), self.viewport.origin);
        let all = rows.zip(top..).flat_map(move |(row, y)| row.iter().zip(left..).map(move |(ink, x)| ((x, y), ink)));
        all.filter(|(_, ink)| ink.0 != 0).map(|(spot, &(dots, role))| (spot, dots, role))
    }

    /// Drops the dots of each character that is not to be kept.
    pub(super) fn retain(&mut self, mut keeps: impl FnMut(Spot, Role) -> bool) {
        let (width, (left, top)) = (i64::from(self.viewport.area.width), self.viewport.origin);
        for ((dots, role), index) in self.characters.iter_mut().zip(0..) {
            if *dots != 0 && !keeps((left + index % width, top + index / width), *role) {
                *dots = 0;
            }
        }
    }

    pub(super) fn paint(&self, theme: Theme, canvas: &mut Canvas<'_>) {
        // Finding a legible colour is slow beside drawing with it.
        let mut styles = HashMap::new();
        for (spot, dots, role) in self.inked() {
            let over = canvas.background(spot);
            let style = *styles.entry((role, over)).or_insert_with(|| theme.line(role, over));
            canvas.put(spot, glyph(dots, role, theme), style);
        }
    }

    #[inline]
    fn set(&mut self, x: usize, y: usize, role: Role) {
        let width = usize::from(self.viewport.area.width);
        let Some((dots, own)) = self.characters.get_mut(y / 4 * width + x / 2).filter(|_| x / 2 < width) else {
            return;
        };
        // A character has one colour. Roads share it, so that none is broken, but a route keeps its outline clean.
        if role > *own && role >= Role::Track {
            *dots = 0;
        }
        *own = role.max(*own);
        if role == *own || *own < Role::Track {
            *dots |= BITS[x % 2][y % 4];
        }
    }
}

const BITS: [[u8; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];

fn glyph(dots: u8, role: Role, theme: Theme) -> char {
    match role {
        _ if theme.has_braille() => char::from_u32(0x2800 + u32::from(dots)).unwrap_or(' '),
        Role::SideStreet | Role::Faint => '.',
        _ if role.is_region() => ':',
        _ => role.glyph(),
    }
}

/// How many dots long the part of a line on screen is; None if none of it is.
#[inline]
pub(super) fn length_in_view(viewport: &Viewport, from: Place, to: Place) -> Option<f64> {
    clip(viewport, from, to).map(|(from, to)| (to.0 - from.0).abs().max((to.1 - from.1).abs()))
}

/// One dot for each step along the longer axis.
fn dots_between(from: Dot, to: Dot) -> impl Iterator<Item = (usize, usize)> {
    let [left, top, right, bottom] = [from.0, from.1, to.0, to.1].map(|value| f64::from(value as u32));
    let parts = (right - left).abs().max((bottom - top).abs());
    let (dx, dy) = ((right - left) / parts.max(1.0), (bottom - top) / parts.max(1.0));
    (0..=parts as u32)
        .map(f64::from)
        .map(move |part| ((left + 0.5 + dx * part) as usize, (top + 0.5 + dy * part) as usize))
}

/// The part of a line that is on screen, by Liang and Barsky's method.
#[inline]
fn clip(viewport: &Viewport, from: Place, to: Place) -> Option<(Dot, Dot)> {
    let dot = |place: Place| {
        let ((x, y), origin) = (viewport.project(place), viewport.origin);
        ((x - origin.0 as f64) * 2.0, (y - origin.1 as f64) * 4.0)
    };
    let (from, to) = (dot(from), dot(to));
    let (width, height) = (f64::from(viewport.area.width) * 2.0, f64::from(viewport.area.height) * 4.0);
    if [from, to].iter().all(|(x, y)| (0.0..width).contains(x) && (0.0..height).contains(y)) {
        return Some((from, to));
    }
    if from.0.max(to.0) < 0.0 || from.1.max(to.1) < 0.0 || from.0.min(to.0) > width || from.1.min(to.1) > height {
        return None;
    }
    let (dx, dy, mut enter, mut leave) = (to.0 - from.0, to.1 - from.1, 0f64, 1f64);
    for (rate, room) in [(-dx, from.0), (dx, width - from.0), (-dy, from.1), (dy, height - from.1)] {
        match rate {
            0.0 if room < 0.0 => return None,
            0.0 => {}
            ..0.0 => enter = enter.max(room / rate),
            _ => leave = leave.min(room / rate),
        }
    }
    let at = |share: f64| ((from.0 + dx * share).clamp(0.0, width), (from.1 + dy * share).clamp(0.0, height));
    (enter <= leave && dx.is_finite() && dy.is_finite()).then(|| (at(enter), at(leave)))
}
