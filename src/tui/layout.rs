//! Where the panes go.

use ratatui::layout::{Margin, Rect};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ScreenLayout {
    /// All but the two lines at the bottom.
    pub(super) body: Rect,
    pub(super) maze: Rect,
    /// Empty when the screen is too small for it.
    pub(super) side: Rect,
    pub(super) status: Rect,
    pub(super) hints: Rect,
}

impl ScreenLayout {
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

    /// The Maze pane, one side pane wide enough for pseudocode, and two rows for what is explained.
    pub(super) fn classroom(&self) -> Areas {
        let width = if self.side.is_empty() { 0 } else { self.side.width * 3 / 2 };
        let maze = Rect { width: self.body.width - width, height: self.body.height - 1, ..self.body };
        Areas { stats: Rect { x: maze.right(), width, ..maze }, extra_status_rows: 1, ..Areas::of_maze(maze) }
    }

    /// The usual three panes. The list shrinks, down to one row, to leave Stats its rows.
    pub(super) fn areas(&self, list_rows: usize, stats_rows: u16) -> Areas {
        let height = self.side.height.saturating_sub(stats_rows + 2).clamp(3, list_rows as u16 + 2);
        let algorithms = Rect { height, ..self.side }.intersection(self.side);
        let stats = Rect { y: algorithms.bottom(), height: self.side.height - algorithms.height, ..self.side };
        Areas { algorithms, stats, ..Areas::of_maze(self.maze) }
    }
}

/// Where a mode puts the parts that the mouse can use. A part that it leaves out is empty.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Areas {
    /// The Maze pane, with its border.
    pub(super) maze: Rect,
    /// Where the maze is drawn; in a race, the first lane.
    pub(super) canvas: Rect,
    pub(super) timeline: Rect,
    pub(super) algorithms: Rect,
    pub(super) stats: Rect,
    /// The rows at the foot of the body that it leaves to the status line.
    pub(super) extra_status_rows: u16,
}

impl Areas {
    /// The Maze pane alone, with the timeline along its bottom edge.
    pub(super) fn of_maze(maze: Rect) -> Self {
        let timeline = Rect { y: maze.bottom() - 1, height: 1, ..maze }.inner(Margin::new(1, 0));
        Self { maze, canvas: maze.inner(Margin::new(1, 1)), timeline, ..Self::default() }
    }
}
