//! How a printout writes places, so that they can be read, and named in the same way in messages.

use super::axes::Axes;
use super::printout::Mention;
use crate::words;
use crate::world::{Node, World};

/// What a mention points at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target<'a> {
    Node(Node),
    /// An x and a y that are off the grid.
    Outside(i64, i64),
    /// A cell number that is past the grid.
    NoCell(i64),
    /// A name that no node has.
    Unknown(&'a str),
}

impl Target<'_> {
    pub(super) fn node(self) -> Option<Node> {
        if let Self::Node(node) = self { Some(node) } else { None }
    }

    pub(super) fn at(world: &World, x: i64, y: i64) -> Self {
        world.size().and_then(|size| size.node(x, y)).map_or(Self::Outside(x, y), Self::Node)
    }
}

/// One way to write places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Convention {
    /// `origin` is the number of the first row and column: 0 or 1.
    Pairs {
        axes: Axes,
        origin: i64,
    },
    CellNumbers,
    /// Names on a road map, and x,y on a grid.
    Usual,
}

impl Convention {
    /// Each that a mention could be written in, the likeliest first.
    pub(super) fn choices(mention: Mention, fixed: Option<Axes>) -> Vec<Self> {
        let counted_from = |origin| Axes::choices(fixed).map(move |axes| Self::Pairs { axes, origin });
        match mention {
            Mention::Pair(..) => counted_from(0).chain(counted_from(1)).collect(),
            Mention::Cell(_) => vec![Self::CellNumbers],
            _ => vec![Self::Usual],
        }
    }

    pub(super) fn axes(self) -> Option<Axes> {
        if let Self::Pairs { axes, .. } = self { Some(axes) } else { None }
    }

    pub(super) fn counts_from_one(self) -> bool {
        matches!(self, Self::Pairs { origin: 1, .. })
    }

    pub(super) fn target<'a>(self, world: &World, mention: Mention<'a>) -> Target<'a> {
        match (mention, self) {
            (Mention::Pair(first, second), Self::Pairs { axes, origin }) => {
                let (x, y) = axes.turn((first - origin, second - origin));
                Target::at(world, x, y)
            }
            (Mention::Cell(cell), _) if (0..world.node_count() as i64).contains(&cell) => Target::Node(cell as Node),
            (Mention::Cell(cell), _) => Target::NoCell(cell),
            (Mention::Name(node), _) => Target::Node(node),
            (Mention::Unknown(name), _) => Target::Unknown(name),
            (Mention::Pair(..) | Mention::Move(..), _) => unreachable!("a convention is chosen for its mentions"),
        }
    }

    /// A place as the printout would write it, safe to print.
    pub(super) fn name(self, world: &World, target: Target) -> String {
        let pair = |x: i64, y: i64| {
            let (axes, origin) =
                if let Self::Pairs { axes, origin } = self { (axes, origin) } else { (Axes::ColumnFirst, 0) };
            let (first, second) = axes.turn((x + origin, y + origin));
            format!("{first},{second}")
        };
        match (target, world.size()) {
            (Target::Node(cell), _) if self == Self::CellNumbers => format!("cell {cell}"),
            (Target::Node(cell), Some(size)) => pair(size.position(cell).0.into(), size.position(cell).1.into()),
            (Target::Node(node), None) => world.place(node),
            (Target::Outside(x, y), _) => pair(x, y),
            (Target::NoCell(cell), _) => format!("cell {cell}"),
            (Target::Unknown(name), _) => words::printable(&name.chars().take(40).collect::<String>()),
        }
    }

    pub(super) fn describe(self) -> String {
        let pairs = match self.axes() {
            Some(Axes::ColumnFirst) => "(x, y) pairs",
            Some(Axes::RowFirst) => "(row, column) pairs",
            None if self == Self::CellNumbers => "cell numbers",
            None => "names",
        };
        format!("{pairs}{}", if self.counts_from_one() { " counted from 1" } else { "" })
    }
}
