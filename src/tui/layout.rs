//! Where the panes go.

use ratatui::layout::{Margin, Rect};

use crate::search::SOLVERS;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    /// All but the two lines at the bottom.
    pub(super) body: Rect,
    pub(super) maze: Rect,
    /// Empty when the screen is too small for it.
    pub(super) side: Rect,
    pub(super) status: Rect,
    pub(super) hints: Rect,
}

impl Layout {
    /// None for a screen too small to use.
    pub(super) fn of(screen: Rect) -> Option<Self> {
        if screen.width < 20 || screen.height < 7 {
            return None;
        }
        let side_width = match screen.width {
            _ if screen.height < 14 => 0,
            ..70 => 0,
            70..140 => 24,
            _ => 32,
        };
        let body = Rect { height: screen.height - 2, ..screen };
        let maze = Rect { width: screen.width - side_width, ..body };
        let line = |y: u16| Rect { y, height: 1, ..screen }.inner(Margin::new(1, 0));
        let side = Rect { x: maze.right(), width: side_width, ..body };
        Some(Self { body, maze, side, status: line(body.bottom()), hints: line(body.bottom() + 1) })
    }

    /// The layout to think in when there is no usable screen.
    pub(super) fn standard() -> Self {
        Self::of(Rect::new(0, 0, 80, 24)).unwrap_or_default()
    }

    /// The inside of the Maze pane.
    pub(super) fn canvas(&self) -> Rect {
        self.maze.inner(Margin::new(1, 1))
    }

    /// The Algorithms and Stats panes. The list shrinks, down to the selected solver, to leave Stats its rows.
    pub(super) fn side_panes(&self, stats_rows: u16) -> (Rect, Rect) {
        let height = self.side.height.saturating_sub(stats_rows + 2).clamp(3, SOLVERS.len() as u16 + 2);
        let algorithms = Rect { height, ..self.side }.intersection(self.side);
        (algorithms, Rect { y: algorithms.bottom(), height: self.side.height - algorithms.height, ..self.side })
    }
}
