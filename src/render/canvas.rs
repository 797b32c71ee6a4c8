//! Drawing in the coordinates of the whole maze, clipped to the pane.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

/// A column and a row of the whole drawing, most of which may be off screen.
pub(crate) type Spot = (i64, i64);

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) area: Rect,
    /// The spot at the top left of the area.
    pub(super) origin: Spot,
}

impl Canvas<'_> {
    #[inline]
    fn on_screen(&self, (x, y): Spot) -> Option<(u16, u16)> {
        let (x, y) = (u16::try_from(x - self.origin.0).ok()?, u16::try_from(y - self.origin.1).ok()?);
        (x < self.area.width && y < self.area.height).then(|| (self.area.x + x, self.area.y + y))
    }

    #[inline]
    pub(super) fn cell(&mut self, spot: Spot) -> Option<&mut Cell> {
        self.buffer.cell_mut(self.on_screen(spot)?)
    }

    pub(super) fn background(&mut self, spot: Spot) -> Color {
        self.cell(spot).map_or(Color::Reset, |cell| cell.bg)
    }

    /// Sets a character, and adds the style to what is there.
    #[inline]
    pub(super) fn put(&mut self, spot: Spot, glyph: char, style: Style) {
        if let Some(cell) = self.cell(spot) {
            // A new colour does not inherit the last one's weight, which could pale it.
            if style.fg.is_some() {
                cell.modifier.remove(Modifier::BOLD | Modifier::DIM);
            }
            cell.set_char(glyph).set_style(style);
        }
    }

    pub(super) fn fill(&mut self, (left, top): Spot, (width, height): Spot, glyph: char, style: Style) {
        for y in top..top + height {
            (left..left + width).for_each(|x| self.put((x, y), glyph, style));
        }
    }

    /// Marks a run of characters as the cursor, in the terminal's own two colours, swapped. Shades and blocks are
    /// dropped, since they look the same either way round.
    pub(super) fn invert(&mut self, (left, y): Spot, width: i64) {
        for x in left..left + width {
            let Some(cell) = self.cell((x, y)) else { continue };
            if cell.symbol().starts_with(|glyph| ('▀'..='▓').contains(&glyph)) {
                cell.set_char(' ');
            }
            cell.set_fg(Color::Reset).set_bg(Color::Reset).modifier.remove(Modifier::DIM);
            cell.modifier.toggle(Modifier::REVERSED);
        }
    }

    pub(super) fn shows(&self, spot: Spot) -> bool {
        self.on_screen(spot).is_some()
    }

    /// Text of our own, in which each character is one column wide.
    pub(super) fn text(&mut self, (left, y): Spot, text: &str, style: Style) {
        text.chars().zip(left..).for_each(|(glyph, x)| self.put((x, y), glyph, style));
    }

    /// Text that may hold wide characters, in place of what is there. All of it must be on screen.
    pub(super) fn label(&mut self, spot: Spot, text: &str, style: Style) {
        if let Some((x, y)) = self.on_screen(spot) {
            self.buffer.set_string(x, y, text, Style::reset().patch(style));
        }
    }
}
