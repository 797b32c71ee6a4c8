//! Lines at any angle, in Braille dots: two across and four down to a character.

use super::canvas::Canvas;
use super::{Place, Role, Theme, Viewport};

pub(super) struct Dots<'a> {
    viewport: &'a Viewport,
    /// For each character, its dots and the role that it takes its colour from.
    characters: Vec<(u8, Role)>,
}

impl<'a> Dots<'a> {
    pub(super) fn new(viewport: &'a Viewport) -> Self {
        Self { viewport, characters: vec![(0, Role::Plain); viewport.area.area() as usize] }
    }

    /// Routes are drawn thick, so that they stand out without colour.
    pub(super) fn line(&mut self, from: Place, to: Place, role: Role) {
        let Some((from, to)) = self.clip(self.dot(from), self.dot(to)) else { return };
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let parts = dx.abs().max(dy.abs()).ceil().max(1.0);
        for part in 0..=parts as u32 {
            let share = f64::from(part) / parts;
            let (x, y) = ((from.0 + dx * share) as usize, (from.1 + dy * share) as usize);
            self.set(x, y, role);
            if role >= Role::Track {
                self.set(x + usize::from(dy.abs() > dx.abs()), y + usize::from(dy.abs() <= dx.abs()), role);
            }
        }
    }

    pub(super) fn paint(&self, theme: Theme, canvas: &mut Canvas<'_>) {
        for (row, y) in self.characters.chunks(self.viewport.area.width.max(1).into()).zip(canvas.origin.1..) {
            for (&(dots, role), x) in row.iter().zip(canvas.origin.0..).filter(|(character, _)| character.0 != 0) {
                let glyph = match role {
                    _ if !theme.0.ascii => char::from_u32(0x2800 + u32::from(dots)).unwrap_or(' '),
                    Role::Faint => '.',
                    _ if role >= Role::Track => role.glyph(),
                    _ => ':',
                };
                canvas.put((x, y), glyph, theme.ink(role));
            }
        }
    }

    fn dot(&self, place: Place) -> (f64, f64) {
        let ((x, y), origin) = (self.viewport.project(place), self.viewport.origin);
        ((x - origin.0 as f64) * 2.0, (y - origin.1 as f64) * 4.0)
    }

    fn set(&mut self, x: usize, y: usize, role: Role) {
        const BITS: [[u8; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
        let width = usize::from(self.viewport.area.width);
        let Some((dots, own)) = self.characters.get_mut(y / 4 * width + x / 2).filter(|_| x / 2 < width) else {
            return;
        };
        // A character has one colour, so a lesser line's dots would pass for the greater one's.
        if role > *own {
            (*dots, *own) = (0, role);
        }
        if role == *own {
            *dots |= BITS[x % 2][y % 4];
        }
    }

    /// The part of a line that is on screen, by Liang and Barsky's method.
    fn clip(&self, from: (f64, f64), to: (f64, f64)) -> Option<((f64, f64), (f64, f64))> {
        let (width, height) = (f64::from(self.viewport.area.width) * 2.0, f64::from(self.viewport.area.height) * 4.0);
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
}
