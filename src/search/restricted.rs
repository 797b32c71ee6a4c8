//! Obeying turn restrictions without any solver knowing of them.
//!
//! A road map that has some gives a plain graph of its legal routes, in which a place may have several nodes. A solver
//! searches that, and its events and its path are turned back into places. So a place can be expanded twice, and be
//! twice in a path.

use super::driver::{Effort, Search};
use super::event::{Observer, Opening, Phase, Status};
use super::walk::Walker;
use crate::world::{Node, PlaceMap, Places, World};

/// The search that `make` gives for the world, or for its legal routes.
pub(super) fn obeying(world: &World, make: impl FnOnce(&World) -> Box<dyn Search>) -> Box<dyn Search> {
    let Some(approaches) = world.approaches() else { return make(world) };
    let routes = approaches.world();
    Box::new(Restricted { search: make(&routes), routes, places: approaches.places().clone() })
}

struct Restricted {
    search: Box<dyn Search>,
    routes: World,
    places: Places,
}

impl Search for Restricted {
    fn restart(&mut self, world: &World, start: Node, goals: &[Node]) {
        let start = if world.has_open(start) { start } else { Node::MAX };
        self.search.restart(&self.routes, start, &self.places.nodes_at(goals));
    }

    fn advance(&mut self, _: &World, steps: u64, observer: Option<&mut dyn Observer>) -> Status {
        let mut at_places = observer.map(|observer| AtPlaces { observer, places: &self.places });
        self.search.advance(&self.routes, steps, at_places.as_mut().map(|observer| observer as _))
    }

    fn status(&self) -> Status {
        self.search.status()
    }

    fn effort(&self) -> &Effort {
        self.search.effort()
    }

    fn walker(&self) -> Option<&Walker> {
        None
    }

    fn path(&self, _: &World) -> Vec<Node> {
        self.search.path(&self.routes).into_iter().map(|node| self.places.place(node)).collect()
    }

    fn cost(&self, _: &World) -> Option<f64> {
        self.search.cost(&self.routes)
    }
}

/// Passes every event on, with places for nodes.
pub(super) struct AtPlaces<'a> {
    pub(super) observer: &'a mut dyn Observer,
    pub(super) places: &'a dyn PlaceMap,
}

impl AtPlaces<'_> {
    fn placed(&self, opening: Opening) -> Opening {
        let place = |node| self.places.place(node);
        Opening { node: place(opening.node), parent: opening.parent.map(place), ..opening }
    }
}

impl Observer for AtPlaces<'_> {
    fn expanded(&mut self, node: Node, phase: Phase) {
        self.observer.expanded(self.places.place(node), phase);
    }

    fn opened(&mut self, opening: Opening) {
        self.observer.opened(self.placed(opening));
    }

    fn dropped(&mut self, opening: Opening) {
        self.observer.dropped(self.placed(opening));
    }

    fn wants_every_successor(&self) -> bool {
        self.observer.wants_every_successor()
    }

    fn restarted(&mut self, bound: f64) {
        self.observer.restarted(bound);
    }
}
