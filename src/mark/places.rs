//! Reading a place in a style, and naming one in that style in a message.

use super::printout::{Label, Mention, Pair};
use super::terms::{Axes, Habits, Style};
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
        let node = match world {
            World::Shaped(shaped) => x.try_into().ok().zip(y.try_into().ok()).and_then(|(x, y)| shaped.node(x, y)),
            _ => world.size().and_then(|size| size.node_at(x, y)),
        };
        node.map_or(Self::Outside(x, y), Self::Node)
    }
}

impl Style {
    /// Each that a place could be written in, the likeliest first.
    pub(super) fn of_place(mention: Mention, habits: Habits) -> Vec<Self> {
        let Mention::Pair(Pair { label, .. }) = mention else {
            return vec![if matches!(mention, Mention::Cell(_)) { Self::Cells } else { Self::Names }];
        };
        let (origins, settled) = match habits.style {
            Some(Self::Pairs { axes, origin }) => (origin..=origin, Some(axes)),
            _ => (0..=1, habits.axes),
        };
        let fixed = if let Some(Label::RowAndColumn(axes)) = label { Some(axes) } else { settled };
        let orders = Axes::BOTH.into_iter().filter(|&axes| fixed.is_none_or(|fixed| fixed == axes));
        origins.flat_map(|origin| orders.clone().map(move |axes| Self::Pairs { axes, origin })).collect()
    }

    pub(super) fn target<'a>(self, world: &World, mention: Mention<'a>) -> Target<'a> {
        match (mention, self) {
            (Mention::Pair(Pair { numbers: (first, second), label, is_under }), Self::Pairs { axes, origin }) => {
                // The keys of a JSON object may come in any order.
                let axes = if let Some(Label::RowAndColumn(own)) = label { own } else { axes };
                let (x, y) = axes.turn((first - origin, second - origin));
                match (Target::at(world, x, y), world) {
                    (Target::Node(cell), World::Shaped(shaped)) if is_under => {
                        Target::Node(shaped.below(cell).unwrap_or(cell))
                    }
                    (target, _) => target,
                }
            }
            (Mention::Cell(cell), _) if (0..world.node_count() as i64).contains(&cell) => Target::Node(cell as Node),
            (Mention::Cell(cell), _) => Target::NoCell(cell),
            (Mention::Name(node), _) => Target::Node(node),
            (Mention::Unknown(name), _) => Target::Unknown(name),
            (Mention::Pair(_) | Mention::Move(_), _) => unreachable!("a style is chosen for its mentions"),
        }
    }

    /// A place as the printout would write it, or else as `X,Y`. It is safe to print.
    pub(super) fn name(self, world: &World, target: Target) -> String {
        let pair = |x: i64, y: i64| {
            let (axes, origin) =
                if let Self::Pairs { axes, origin } = self { (axes, origin) } else { (Axes::ColumnFirst, 0) };
            let (first, second) = axes.turn((x + origin, y + origin));
            format!("{first},{second}")
        };
        let position = |(x, y): (u32, u32)| pair(x.into(), y.into());
        match (target, world) {
            (Target::Node(cell), _) if self == Self::Cells => format!("cell {cell}"),
            (Target::Node(cell), World::Shaped(shaped)) => {
                position(shaped.position(cell)) + if shaped.is_under(cell) { ",under" } else { "" }
            }
            (Target::Node(node), _) => {
                world.size().map_or_else(|| world.place(node), |size| position(size.position(node)))
            }
            (Target::Outside(x, y), _) => pair(x, y),
            (Target::NoCell(cell), _) => format!("cell {cell}"),
            (Target::Unknown(name), _) => words::printable(&name.chars().take(40).collect::<String>()),
        }
    }
}
