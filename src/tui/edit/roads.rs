//! Editing a road map, with a pen that moves freely and snaps to nodes.

use super::Outcome;
use crate::render::{Place, Viewport, place_of};
use crate::terminal::{Mouse, MouseAction};
use crate::tui::document::Stroke;
use crate::tui::keys::Action;
use crate::tui::stage::{nearest_node, node_towards};
use crate::world::{Direction, Edge, Edit, Graph, Maze, Node, Point, RoadEdit, Space, World};

#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Empty,
    /// Drawing a road from a node, perhaps with a weight typed for it.
    Joining(Node, Option<u32>),
    /// A node, and whether it has moved yet.
    Carrying(Node, Stroke),
}

pub(in crate::tui) struct RoadEditor {
    pub(super) pen: Place,
    pub(super) hovered: Option<Node>,
    hand: Hand,
}

impl RoadEditor {
    pub(super) fn new(world: &World, node: Node) -> Self {
        Self { pen: place_of(world, node), hovered: Some(node), hand: Hand::Empty }
    }

    pub(super) fn anchor(&self) -> Option<Node> {
        if let Hand::Joining(node, _) = self.hand { Some(node) } else { None }
    }

    pub(super) fn let_go(&mut self, world: &World, viewport: &Viewport) {
        (self.hand, self.hovered) = (Hand::Empty, None);
        self.snap(world, viewport, self.pen);
    }

    pub(super) fn prompt(&self, world: &World) -> Option<String> {
        Some(match self.hand {
            Hand::Empty => return None,
            Hand::Carrying(node, _) => {
                format!("Carrying {}. The arrows move it, and m puts it down.", world.place(node))
            }
            Hand::Joining(node, None) => {
                format!("From {}: space on a node joins or parts. Digits give a weight.", world.place(node))
            }
            Hand::Joining(node, Some(weight)) => {
                format!("From {}, of weight {weight}: space on the other node.", world.place(node))
            }
        })
    }

    pub(super) fn act(&mut self, action: Action, maze: &Maze, graph: &Graph, viewport: &Viewport) -> Outcome {
        let world = maze.world();
        match (action, self.hand, self.hovered) {
            (Action::Move(way) | Action::Dash(way), Hand::Carrying(..), _) => {
                return self.carry(graph, self.nudged(viewport, way));
            }
            (Action::Move(way), ..) => self.snap(world, viewport, self.nudged(viewport, way)),
            (Action::Dash(way), ..) => {
                if let Some(node) = node_towards(world, self.pen, way) {
                    (self.pen, self.hovered) = (place_of(world, node), Some(node));
                }
            }
            (Action::Carry | Action::Mark | Action::Leave, Hand::Carrying(..), _)
            | (Action::Leave, Hand::Joining(..), _) => {
                self.hand = Hand::Empty;
            }
            (Action::Mark, ..) => return self.mark(graph),
            (Action::Digit(digit), Hand::Joining(node, typed), _) => {
                let weight = typed.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
                self.hand = Hand::Joining(node, weight.or(typed));
            }
            (Action::Digit(_), ..) => {
                return Outcome::Refused("A weight is for a road: press space on a node first".into());
            }
            (Action::Erase, Hand::Joining(node, typed), _) => {
                self.hand = Hand::Joining(node, typed.map(|weight| weight / 10).filter(|&weight| weight > 0));
            }
            (Action::Carry | Action::Erase, _, None) => {
                return Outcome::Refused("Move onto a node first. Shift with an arrow hops to one.".into());
            }
            (Action::Carry, _, Some(node)) => self.hand = Hand::Carrying(node, Stroke::New),
            (Action::Erase, _, Some(node)) => return self.remove(maze, graph, node),
            _ => return Outcome::Unhandled,
        }
        Outcome::Done
    }

    /// A click does what space does, and a drag carries a node.
    pub(super) fn mouse(
        &mut self,
        Mouse { action, at }: Mouse,
        maze: &Maze,
        graph: &Graph,
        viewport: &Viewport,
    ) -> Outcome {
        match (action, self.hand, self.hovered) {
            (MouseAction::Press, ..) => {
                self.hovered = None;
                self.snap(maze.world(), viewport, viewport.place_at(at));
                self.hand = if self.anchor().is_some() { self.hand } else { Hand::Empty };
            }
            (MouseAction::Release, Hand::Carrying(..), _) => self.hand = Hand::Empty,
            (MouseAction::Release, ..) => return self.mark(graph),
            (_, Hand::Carrying(..), _) => return self.carry(graph, viewport.place_at(at)),
            (_, _, Some(node)) => {
                self.hand = Hand::Carrying(node, Stroke::New);
                return self.carry(graph, viewport.place_at(at));
            }
            _ => self.pen = viewport.place_at(at),
        }
        Outcome::Done
    }

    /// Two columns or one row on, which look the same length.
    fn nudged(&self, viewport: &Viewport, way: Direction) -> Place {
        let (dx, dy) = way.offset();
        (self.pen.0 + 2.0 * dx as f64 / viewport.scale.0, self.pen.1 + dy as f64 / viewport.scale.1)
    }

    /// Puts the pen at a place, or on a node beside it other than the one that it is leaving.
    fn snap(&mut self, world: &World, viewport: &Viewport, place: Place) {
        let node = nearest_node(world, place);
        let (x, y) = place_of(world, node);
        let is_near = (x - place.0).abs() * viewport.scale.0 < 1.6 && (y - place.1).abs() * viewport.scale.1 < 0.8;
        self.hovered = (is_near && self.hovered != Some(node)).then_some(node);
        self.pen = if self.hovered.is_some() { (x, y) } else { place };
    }

    fn point(&self) -> Point {
        Point { x: self.pen.0, y: -self.pen.1 }
    }

    fn carry(&mut self, graph: &Graph, place: Place) -> Outcome {
        let Hand::Carrying(node, stroke) = self.hand else { return Outcome::Done };
        (self.pen, self.hand) = (place, Hand::Carrying(node, Stroke::Continued));
        Outcome::Change(vec![Edit::Roads(graph.moving(node, self.point()))], stroke)
    }

    fn mark(&mut self, graph: &Graph) -> Outcome {
        let hand = std::mem::replace(&mut self.hand, Hand::Empty);
        let weight = |from: Node, typed: Option<u32>| {
            typed.map_or_else(|| graph.fair_weight(graph.positions()[from as usize], self.point()), f64::from)
        };
        let edits = match (hand, self.hovered) {
            (Hand::Joining(from, _), Some(to)) if from == to => return Outcome::Done,
            (Hand::Joining(from, None), Some(to)) if graph.roads_between(from, to).next().is_some() => {
                graph.parting(from, to)
            }
            (Hand::Joining(from, typed), Some(to)) => graph.joining(from, to, weight(from, typed)),
            (_, Some(node)) => {
                self.hand = Hand::Joining(node, None);
                return Outcome::Done;
            }
            (hand, None) => {
                let (mut edits, to) = (graph.adding(self.point()), graph.node_count() as Node);
                if let Hand::Joining(from, typed) = hand {
                    let edge = Edge { from, to, weight: weight(from, typed), one_way: false };
                    edits.push(RoadEdit::InsertEdge { index: graph.edges().len(), edge });
                }
                self.hovered = Some(to);
                edits
            }
        };
        Outcome::Change(vec![Edit::Roads(edits)], Stroke::New)
    }

    fn remove(&mut self, maze: &Maze, graph: &Graph, node: Node) -> Outcome {
        if node == maze.start() || maze.is_goal(node) {
            return Outcome::Refused("The start and the goal stay. s and t move them to other nodes.".into());
        }
        (self.hand, self.hovered) = (Hand::Empty, None);
        let renumbered = |other: &Node| other - Node::from(*other > node);
        let (start, goals) = (renumbered(&maze.start()), maze.goals().iter().map(renumbered).collect());
        Outcome::Change(vec![Edit::Roads(graph.removing(node)), Edit::Start(start), Edit::Goals(goals)], Stroke::New)
    }
}
