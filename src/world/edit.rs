//! Changes to a maze. Making one gives back the change that undoes it.

use std::mem::replace;

use super::{Diagonal, Direction, Maze, Node, Recipe, RoadEdit, World};

/// An edit that does not suit the maze's kind does nothing. A list of them must leave the endpoints on open nodes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Wall {
        cell: Node,
        side: Direction,
        open: bool,
    },
    Tile {
        tile: Node,
        units: u32,
    },
    Number {
        cell: Node,
        number: u32,
    },
    Roads(Vec<RoadEdit>),
    Diagonal(Diagonal),
    Start(Node),
    /// Ascending, and not empty.
    Goals(Vec<Node>),
    Recipe(Option<Recipe>),
}

impl Maze {
    /// Makes the edits in order, and returns the list that undoes them.
    pub(crate) fn edit(&mut self, edits: Vec<Edit>) -> Vec<Edit> {
        let mut undo = Vec::new();
        for edit in edits {
            let is_rebuilding =
                matches!(edit, Edit::Wall { .. } | Edit::Tile { .. } | Edit::Number { .. } | Edit::Roads(_));
            if is_rebuilding && self.recipe.is_some() {
                undo.push(Edit::Recipe(self.recipe.take()));
            }
            undo.push(self.apply(edit));
        }
        undo.reverse();
        undo
    }

    fn apply(&mut self, edit: Edit) -> Edit {
        match (edit, &mut self.world) {
            (Edit::Wall { cell, side, open }, World::Walls(walls)) => {
                let undo = Edit::Wall { cell, side, open: walls.is_open(cell, side) };
                walls.set_open(cell, side, open);
                walls.revise();
                undo
            }
            (Edit::Wall { cell, side, open }, World::Shaped(shaped)) => {
                let undo = Edit::Wall { cell, side, open: shaped.is_open(cell, side) };
                shaped.set_open(cell, side, open);
                shaped.revise();
                undo
            }
            (Edit::Tile { tile, units }, World::Tiles(tiles)) => {
                let undo = Edit::Tile { tile, units: tiles.units(tile) };
                tiles.set_units(tile, units);
                undo
            }
            (Edit::Diagonal(rule), World::Tiles(tiles)) => {
                let undo = Edit::Diagonal(tiles.diagonal());
                tiles.set_diagonal(rule);
                undo
            }
            (Edit::Number { cell, number }, World::Jumps(jumps)) => {
                let undo = Edit::Number { cell, number: jumps.number(cell) };
                jumps.set_number(cell, number);
                undo
            }
            (Edit::Roads(edits), World::Graph(graph)) => Edit::Roads(graph.edit(edits)),
            (Edit::Start(node), _) => Edit::Start(replace(&mut self.start, node)),
            (Edit::Goals(nodes), _) => Edit::Goals(replace(&mut self.goals, nodes)),
            (Edit::Recipe(recipe), _) => Edit::Recipe(replace(&mut self.recipe, recipe)),
            (unsuited, _) => unsuited,
        }
    }
}
