//! Which expanders and which node store suit each kind of maze.

use super::expander::{Arrivals, Expander, GridMoves, Moves};
use super::node_store::{Dense, NodeStore, Packed, Parent};
use crate::world::{Adjacency, Graph, Jumps, Node, Shaped, Space, Tiles, Walls, World};

/// A type that a `World` can be seen as.
pub(super) trait InWorld: Space + Sized + 'static {
    /// The world, which must be of this kind.
    fn of(world: &World) -> &Self;
}

/// One of the five kinds.
pub(super) trait Searchable: InWorld {
    /// Whether every move can be taken back, and no two join the same nodes.
    const IS_TWO_WAY: bool;

    type Parent: Parent;
    type Forward: Expander<Self, Cost = Self::Cost, Parent = Self::Parent> + Default + Send + 'static;
    /// Its successors are the predecessors.
    type Backward: Expander<Self, Cost = Self::Cost, Parent = Self::Parent> + Send + 'static;
    /// The leanest that serves Dijkstra, and A* with the space's own bound.
    type Store: NodeStore<Cost = Self::Cost, Parent = Self::Parent> + Default + Send + 'static;

    fn forward(&self) -> Self::Forward {
        Self::Forward::default()
    }

    fn backward(&self) -> Self::Backward;
}

impl InWorld for World {
    fn of(world: &World) -> &Self {
        world
    }
}

macro_rules! in_world {
    ($($kind:ident),*) => {$(
        impl InWorld for $kind {
            fn of(world: &World) -> &Self {
                if let World::$kind(space) = world { space } else { unreachable!("the search began on another kind") }
            }
        }
    )*};
}
in_world!(Walls, Tiles, Jumps, Graph, Shaped);

impl Searchable for Walls {
    const IS_TWO_WAY: bool = true;

    type Parent = u8;
    type Forward = GridMoves<false>;
    type Backward = GridMoves<false>;
    type Store = Packed;

    fn backward(&self) -> Self::Backward {
        GridMoves::default()
    }
}

impl Searchable for Tiles {
    const IS_TWO_WAY: bool = true;

    type Parent = u8;
    type Forward = GridMoves<false>;
    type Backward = GridMoves<true>;
    type Store = Dense<u64, u8>;

    fn backward(&self) -> Self::Backward {
        GridMoves::default()
    }
}

impl Searchable for Jumps {
    const IS_TWO_WAY: bool = false;

    type Parent = Node;
    type Forward = Moves;
    type Backward = Arrivals;
    type Store = Dense<u32, Node>;

    fn backward(&self) -> Arrivals {
        Arrivals::new(self)
    }
}

impl Searchable for Graph {
    const IS_TWO_WAY: bool = false;

    type Parent = Node;
    type Forward = Moves;
    type Backward = Adjacency;
    type Store = Dense<f64, Node>;

    fn backward(&self) -> Adjacency {
        self.reversed()
    }
}

impl Searchable for Shaped {
    const IS_TWO_WAY: bool = true;

    type Parent = Node;
    type Forward = Moves;
    type Backward = Moves;
    type Store = Dense<u32, Node>;

    fn backward(&self) -> Moves {
        Moves
    }
}
