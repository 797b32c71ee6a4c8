//! Two square pixels to a character, as half blocks.

use ratatui::style::{Color, Style};

use super::canvas::Canvas;
use super::{Role, Spot, Theme};

pub(super) struct Pixels {
    origin: Spot,
    width: usize,
    roles: Vec<Role>,
}

impl Pixels {
    pub(super) fn new(canvas: &Canvas<'_>) -> Self {
        let (width, height) = (usize::from(canvas.area.width), usize::from(canvas.area.height));
        Self { origin: (canvas.origin.0, 2 * canvas.origin.1), width, roles: vec![Role::Plain; 2 * width * height] }
    }

    /// The spot's row counts pixels.
    #[inline]
    pub(super) fn set(&mut self, (x, y): Spot, role: Role) {
        if let (Ok(x), Ok(y)) = (usize::try_from(x - self.origin.0), usize::try_from(y - self.origin.1))
            && x < self.width
            && let Some(pixel) = self.roles.get_mut(y * self.width + x)
        {
            *pixel = role;
        }
    }

    #[inline]
    pub(super) fn fill(&mut self, (left, top): Spot, (width, height): Spot, role: Role) {
        for y in top..top + height {
            (left..left + width).for_each(|x| self.set((x, y), role));
        }
    }

    /// Gives both pixels of a character on screen one colour, to be the background of a glyph. Floor wins over wall.
    pub(super) fn merge(&mut self, (x, y): Spot) {
        let upper = (2 * y - self.origin.1) as usize * self.width + (x - self.origin.0) as usize;
        let halves = [upper, upper + self.width].into_iter().filter_map(|index| self.roles.get(index).copied());
        let role = halves.filter(|&role| role != Role::Wall).max().unwrap_or(Role::Wall);
        // A path that skirts the frontier would otherwise change colour at every other step.
        let role = if role.is_frontier() { Role::EXPLORED } else { role };
        self.set((x, 2 * y), role);
        self.set((x, 2 * y + 1), role);
    }

    pub(super) fn paint(&self, theme: Theme, canvas: &mut Canvas<'_>) {
        for (rows, y) in self.roles.chunks(2 * self.width.max(1)).zip(canvas.origin.1..) {
            let (upper, lower) = rows.split_at(self.width);
            for ((&upper, &lower), x) in upper.iter().zip(lower).zip(canvas.origin.0..) {
                let (glyph, style) = match (theme.colour(upper), theme.colour(lower)) {
                    _ if !theme.has_pixels() => (theme.sign(upper.max(lower)), theme.fill(upper.max(lower))),
                    (Color::Reset, Color::Reset) => continue,
                    (upper, lower) if upper == lower => (' ', Style::new().bg(upper)),
                    // The terminal's own background cannot be a foreground.
                    (Color::Reset, lower) => ('▄', Style::new().fg(lower)),
                    (upper, lower) => ('▀', Style::new().fg(upper).bg(lower)),
                };
                canvas.put((x, y), glyph, style);
            }
        }
    }
}
