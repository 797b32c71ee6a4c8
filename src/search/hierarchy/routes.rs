//! The nodes that each shortcut passes over.

use crate::world::Node;

/// A shortcut over no more nodes than this lists them, so that unfolding it is one copy.
const LONGEST_LISTED: u32 = 96;

/// The nodes between the ends of a link: a number in `Routes`, and in the lowest bit whether to read it backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Route(u32);

impl Route {
    /// That of a road of the map itself, which passes over nothing.
    pub(super) const DIRECT: Self = Self(0);

    pub(super) fn reversed(self) -> Self {
        if self == Self::DIRECT { self } else { Self(self.0 ^ 1) }
    }
}

#[derive(Clone, Copy)]
struct Stored {
    len: u32,
    via: Node,
    parts: Parts,
}

#[derive(Clone, Copy)]
enum Parts {
    /// Where its nodes begin in `Routes::listed`.
    Listed(u32),
    /// Before and after `via`.
    Halves([Route; 2]),
}

pub(super) struct Routes {
    stored: Vec<Stored>,
    listed: Vec<Node>,
}

impl Routes {
    pub(super) fn new() -> Self {
        Self { stored: vec![Stored { len: 0, via: 0, parts: Parts::Listed(0) }], listed: Vec::new() }
    }

    #[inline]
    fn stored(&self, route: Route) -> Stored {
        self.stored[route.0 as usize / 2]
    }

    /// How many nodes it passes over.
    #[inline]
    pub(super) fn len(&self, route: Route) -> u32 {
        self.stored(route).len
    }

    /// The node whose removal made the shortcut; none for a road.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(super) fn via(&self, route: Route) -> Option<Node> {
        (route != Route::DIRECT).then(|| self.stored(route).via)
    }

    pub(super) fn join(&mut self, before: Route, via: Node, after: Route) -> Route {
        let len = self.len(before).saturating_add(self.len(after)).saturating_add(1);
        let parts = match u32::try_from(self.listed.len()) {
            Ok(first) if len <= LONGEST_LISTED => {
                self.list_again(before);
                self.listed.push(via);
                self.list_again(after);
                Parts::Listed(first)
            }
            _ => Parts::Halves([before, after]),
        };
        self.stored.push(Stored { len, via, parts });
        Route(2 * (self.stored.len() as u32 - 1))
    }

    fn list_again(&mut self, route: Route) {
        let Stored { len, parts: Parts::Listed(first), .. } = self.stored(route) else { return };
        let end = self.listed.len();
        self.listed.extend_from_within(first as usize..first as usize + len as usize);
        if route.0 & 1 == 1 {
            self.listed[end..].reverse();
        }
    }

    /// Appends its nodes.
    pub(super) fn unfold(&self, route: Route, path: &mut Vec<Node>) {
        let Stored { len, via, parts } = self.stored(route);
        let is_reversed = route.0 & 1 == 1;
        match parts {
            Parts::Listed(first) => {
                let nodes = &self.listed[first as usize..][..len as usize];
                if is_reversed { path.extend(nodes.iter().rev()) } else { path.extend_from_slice(nodes) }
            }
            Parts::Halves([before, after]) => {
                let [before, after] = if is_reversed { [after.reversed(), before.reversed()] } else { [before, after] };
                self.unfold(before, path);
                path.push(via);
                self.unfold(after, path);
            }
        }
    }
}
