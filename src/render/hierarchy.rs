//! A contraction hierarchy on the maze: the nodes that are left, and shortcuts as straight lines.

use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::canvas::Canvas;
use super::dots::Dots;
use super::{Overlay, Role, Theme, View, Viewport, Zoom, place_of};
use crate::replay::Contraction;
use crate::world::{Edge, Node};

impl Overlay for Contraction<'_> {
    fn role(&self, node: Node) -> Role {
        match self.importance(node) {
            Some(share) => Role::Explored(Role::shade(share)),
            None if self.just_gone == [node] => Role::Current,
            None => Role::Plain,
        }
    }

    fn road(&self, _index: usize, edge: &Edge) -> Role {
        let ends = self.importance(edge.from).zip(self.importance(edge.to));
        ends.map_or(Role::Hidden, |(from, to)| Role::Explored(Role::shade(from.min(to))))
    }

    fn highlights(&self) -> Vec<Node> {
        const MOST: usize = 200;
        let current = if self.just_gone.len() == 1 { self.just_gone } else { &[] };
        if self.left.len() <= MOST { [current, self.left].concat() } else { Vec::new() }
    }

    fn shortcuts(&self) -> Vec<([Node; 2], Role)> {
        let role = |is_new: bool| if is_new { Role::Frontier } else { Role::SHORTCUT };
        Contraction::shortcuts(*self).map(|(shortcut, is_new)| ([shortcut.from, shortcut.to], role(is_new))).collect()
    }
}

/// A route that still has shortcuts in it, over the search that found it.
pub(crate) struct UnfoldingOverlay<'a> {
    pub(crate) search: Box<dyn Overlay + 'a>,
    pub(crate) route: &'a [Node],
    pub(crate) summit: Option<Node>,
}

impl Overlay for UnfoldingOverlay<'_> {
    fn role(&self, node: Node) -> Role {
        if self.summit == Some(node) { Role::Current } else { self.search.role(node) }
    }

    fn highlights(&self) -> Vec<Node> {
        Vec::from_iter(self.summit)
    }

    fn shortcuts(&self) -> Vec<([Node; 2], Role)> {
        self.route.windows(2).map(|ends| ([ends[0], ends[1]], Role::Path)).collect()
    }
}

pub(super) fn draw_shortcuts(view: &View<'_>, shortcuts: Vec<([Node; 2], Role)>, dots: &mut Dots<'_>) {
    for ([from, to], role) in shortcuts {
        dots.line(place_of(view.world, from), place_of(view.world, to), role);
    }
}

/// On a maze of cells, shortcuts pass over the walls.
pub(super) fn draw_over_cells(view: &View<'_>, viewport: &Viewport, theme: Theme, canvas: &mut Canvas<'_>) {
    let shortcuts = view.overlay.shortcuts();
    if !shortcuts.is_empty() {
        let mut dots = Dots::between_signs(viewport);
        draw_shortcuts(view, shortcuts, &mut dots);
        // Where cells are large, a line runs between their fills, as in a diagram. Only the route crosses them.
        let has_room = matches!(viewport.zoom, Zoom::Close | Zoom::Normal);
        dots.retain(|spot, role| {
            let is_sign =
                |cell: &Cell| cell.symbol().starts_with(|glyph: char| glyph.is_alphanumeric() || "○●".contains(glyph));
            canvas
                .cell(spot)
                .is_some_and(|cell| !is_sign(cell) && (role == Role::Path || !has_room || cell.bg == Color::Reset))
        });
        dots.paint(theme, canvas);
    }
}
