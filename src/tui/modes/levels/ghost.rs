//! A search, laid under what the player has done.

use crate::render::{Overlay, Role, SearchOverlay};
use crate::world::{Node, World};

/// The ghost shows only where the player can see, so it gives nothing away through the fog.
pub(super) struct WithGhost<'a> {
    pub(super) game: Box<dyn Overlay + 'a>,
    /// None until it has set out.
    pub(super) ghost: Option<SearchOverlay<'a>>,
    pub(super) world: &'a World,
}

impl Overlay for WithGhost<'_> {
    fn role(&self, node: Node) -> Role {
        let is_rough = matches!(self.world, World::Tiles(tiles) if tiles.cost(node) > Some(1.0));
        match (self.game.role(node), self.ghost.as_ref().map_or(Role::Plain, |ghost| ghost.role(node))) {
            // A hint must not be taken for the ghost, nor the ghost hide what the ground costs.
            (Role::Frontier, _) => Role::Choice,
            (Role::Plain, ghost) if !is_rough || ghost.is_frontier() => ghost,
            (own, _) => own,
        }
    }

    fn highlights(&self) -> Vec<Node> {
        self.game.highlights()
    }

    fn has_fog(&self) -> bool {
        self.game.has_fog()
    }
}
