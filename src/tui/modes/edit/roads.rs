//! Editing a road map, with a pen that moves freely and snaps to nodes.

use crate::render::{Place, Viewport, place_of};
use crate::terminal::{Mouse, MouseAction};
use crate::tui::document::EditKind;
use crate::tui::keys::Action;
use crate::tui::modes::mode::Outcome;
use crate::tui::workspace::{nearest_node, node_towards};
use crate::world::{Direction, Edge, Edit, Graph, Maze, Node, Point, RoadEdit, Space, World};

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    Empty,
    /// Drawing a road from a node, perhaps with a weight typed for it.
    Joining(Node, Option<u32>),
    /// A node, and whether it has moved yet.
    Carrying(Node, EditKind),
}

pub(crate) struct RoadEditor {
    pub(super) pen: Place,
    pub(super) hovered: Option<Node>,
    gesture: Gesture,
}

impl RoadEditor {
    pub(super) fn new(world: &World, node: Node) -> Self {
        Self { pen: place_of(world, node), hovered: Some(node), gesture: Gesture::Empty }
    }

    pub(super) fn anchor(&self) -> Option<Node> {
        if let Gesture::Joining(node, _) = self.gesture { Some(node) } else { None }
    }

    pub(super) fn let_go(&mut self, world: &World, viewport: &Viewport) {
        (self.gesture, self.hovered) = (Gesture::Empty, None);
        self.snap(world, viewport, self.pen);
    }

    pub(super) fn prompt(&self, world: &World) -> Option<String> {
        Some(match self.gesture {
            Gesture::Empty => return None,
            Gesture::Carrying(node, _) => {
                format!("Carrying {}. The arrows move it, and m puts it down.", world.place(node))
            }
            Gesture::Joining(node, None) => {
                format!("From {}: space on a node joins or parts. Digits give a weight.", world.place(node))
            }
            Gesture::Joining(node, Some(weight)) => {
                format!("From {}, of weight {weight}: space on the other node.", world.place(node))
            }
        })
    }

    pub(super) fn act(&mut self, action: Action, maze: &Maze, graph: &Graph, viewport: &Viewport) -> Outcome {
        let world = maze.world();
        match (action, self.gesture, self.hovered) {
            (Action::Move(way) | Action::Dash(way), Gesture::Carrying(..), _) => {
                return self.carry(graph, self.nudged(viewport, way));
            }
            (Action::Move(way), ..) => self.snap(world, viewport, self.nudged(viewport, way)),
            (Action::Dash(way), ..) => {
                if let Some(node) = node_towards(world, self.pen, way) {
                    (self.pen, self.hovered) = (place_of(world, node), Some(node));
                }
            }
            (Action::Carry | Action::Mark | Action::Leave, Gesture::Carrying(..), _)
            | (Action::Leave, Gesture::Joining(..), _) => {
                self.gesture = Gesture::Empty;
            }
            (Action::Mark, ..) => return self.mark(graph),
            (Action::Digit(digit), Gesture::Joining(node, typed), _) => {
                let weight = typed.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
                self.gesture = Gesture::Joining(node, weight.or(typed));
            }
            (Action::Digit(_), ..) => {
                return Outcome::refused("A weight is for a road: press space on a node first");
            }
            (Action::Erase, Gesture::Joining(node, typed), _) => {
                self.gesture = Gesture::Joining(node, typed.map(|weight| weight / 10).filter(|&weight| weight > 0));
            }
            (Action::Carry | Action::Erase, _, None) => {
                return Outcome::refused("Move onto a node first. Shift with an arrow hops to one.");
            }
            (Action::Carry, _, Some(node)) => self.gesture = Gesture::Carrying(node, EditKind::New),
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
        match (action, self.gesture, self.hovered) {
            (MouseAction::Press, ..) => {
                self.hovered = None;
                self.snap(maze.world(), viewport, viewport.place_at(at));
                self.gesture = if self.anchor().is_some() { self.gesture } else { Gesture::Empty };
            }
            (MouseAction::Release, Gesture::Carrying(..), _) => self.gesture = Gesture::Empty,
            (MouseAction::Release, ..) => return self.mark(graph),
            (_, Gesture::Carrying(..), _) => return self.carry(graph, viewport.place_at(at)),
            (_, _, Some(node)) => {
                self.gesture = Gesture::Carrying(node, EditKind::New);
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
        let Gesture::Carrying(node, kind) = self.gesture else { return Outcome::Done };
        (self.pen, self.gesture) = (place, Gesture::Carrying(node, EditKind::Continued));
        Outcome::Edit(vec![Edit::Roads(graph.moving(node, self.point()))], kind)
    }

    fn mark(&mut self, graph: &Graph) -> Outcome {
        let gesture = std::mem::replace(&mut self.gesture, Gesture::Empty);
        let weight = |from: Node, typed: Option<u32>| {
            typed.map_or_else(|| graph.fair_weight(graph.positions()[from as usize], self.point()), f64::from)
        };
        let edits = match (gesture, self.hovered) {
            (Gesture::Joining(from, _), Some(to)) if from == to => return Outcome::Done,
            (Gesture::Joining(from, None), Some(to)) if graph.roads_between(from, to).next().is_some() => {
                graph.parting(from, to)
            }
            (Gesture::Joining(from, typed), Some(to)) => graph.joining(from, to, weight(from, typed)),
            (_, Some(node)) => {
                self.gesture = Gesture::Joining(node, None);
                return Outcome::Done;
            }
            (gesture, None) => {
                let (mut edits, to) = (graph.adding(self.point()), graph.node_count() as Node);
                if let Gesture::Joining(from, typed) = gesture {
                    let edge = Edge { from, to, weight: weight(from, typed), one_way: false };
                    edits.push(RoadEdit::InsertEdge { index: graph.edges().len(), edge });
                }
                self.hovered = Some(to);
                edits
            }
        };
        Outcome::Edit(vec![Edit::Roads(edits)], EditKind::New)
    }

    fn remove(&mut self, maze: &Maze, graph: &Graph, node: Node) -> Outcome {
        if node == maze.start() || maze.is_goal(node) {
            return Outcome::refused("The start and the goal stay. s and t move them to other nodes.");
        }
        (self.gesture, self.hovered) = (Gesture::Empty, None);
        let renumbered = |other: &Node| other - Node::from(*other > node);
        let (start, goals) = (renumbered(&maze.start()), maze.goals().iter().map(renumbered).collect());
        Outcome::Edit(vec![Edit::Roads(graph.removing(node)), Edit::Start(start), Edit::Goals(goals)], EditKind::New)
    }
}
