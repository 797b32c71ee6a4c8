//! Editing a road map, with a pen that moves freely and snaps to nodes.

use std::sync::Arc;

use crate::render::{Place, Viewport, place_of};
use crate::terminal::{Mouse, MouseAction};
use crate::tui::dialogs;
use crate::tui::document::{Amendment, Document, EditKind};
use crate::tui::keys::Action;
use crate::tui::modes::mode::{Cause, Outcome};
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
    /// On a large map a carried node stays put until it is put down, since each move would rebuild the map.
    is_slow: bool,
}

impl RoadEditor {
    pub(super) fn new(world: &World, node: Node, is_slow: bool) -> Self {
        Self { pen: place_of(world, node), hovered: Some(node), gesture: Gesture::Empty, is_slow }
    }

    pub(super) fn anchor(&self) -> Option<Node> {
        match self.gesture {
            Gesture::Joining(node, _) => Some(node),
            Gesture::Carrying(node, _) if self.is_slow => Some(node),
            _ => None,
        }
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
                format!("From {}: space joins or parts, > goes one way. Digits give a weight.", world.place(node))
            }
            Gesture::Joining(node, Some(weight)) => {
                format!("From {}, of weight {weight}: space or > on the other node.", world.place(node))
            }
        })
    }

    pub(super) fn act(&mut self, action: Action, maze: &Arc<Maze>, graph: &Graph, viewport: &Viewport) -> Outcome {
        let world = maze.world();
        match (action, self.gesture, self.hovered) {
            (Action::Move(way) | Action::Dash(way), Gesture::Carrying(..), _) => {
                return self.carry(self.nudged(viewport, way));
            }
            (Action::Move(way), ..) => self.snap(world, viewport, self.nudged(viewport, way)),
            (Action::Dash(way), ..) => {
                if let Some(node) = node_towards(world, self.pen, way) {
                    (self.pen, self.hovered) = (place_of(world, node), Some(node));
                }
            }
            (Action::Carry | Action::Mark | Action::Leave, Gesture::Carrying(..), _) => return self.put_down(),
            (Action::Leave, Gesture::Joining(..), _) => {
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
            (Action::OneWay, Gesture::Joining(from, typed), Some(to)) if from != to => {
                return self.direct(from, to, typed);
            }
            (Action::OneWay, ..) => {
                return Outcome::refused("For a one-way road, press space on its first node and > on its last");
            }
            (Action::Label, _, Some(node)) => return Outcome::Ask(dialogs::node(maze, graph, node)),
            (Action::Carry | Action::Erase | Action::Label, _, None) => {
                return Outcome::refused("Move onto a node first. Shift with an arrow hops to one.");
            }
            (Action::Carry, _, Some(node)) => self.gesture = Gesture::Carrying(node, EditKind::New),
            (Action::Erase, _, Some(node)) => return self.remove(maze, node),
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
                self.gesture = if matches!(self.gesture, Gesture::Joining(..)) { self.gesture } else { Gesture::Empty };
            }
            (MouseAction::Release, Gesture::Carrying(..), _) => return self.put_down(),
            (MouseAction::Release, ..) => return self.mark(graph),
            (_, Gesture::Carrying(..), _) => return self.carry(viewport.place_at(at)),
            (_, _, Some(node)) => {
                self.gesture = Gesture::Carrying(node, EditKind::New);
                return self.carry(viewport.place_at(at));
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

    fn carry(&mut self, place: Place) -> Outcome {
        let Gesture::Carrying(node, kind) = self.gesture else { return Outcome::Done };
        (self.pen, self.gesture) = (place, Gesture::Carrying(node, EditKind::Continued));
        if self.is_slow { Outcome::Done } else { self.move_to_pen(node, kind) }
    }

    fn put_down(&mut self) -> Outcome {
        match std::mem::replace(&mut self.gesture, Gesture::Empty) {
            Gesture::Carrying(node, EditKind::Continued) if self.is_slow => self.move_to_pen(node, EditKind::New),
            _ => Outcome::Done,
        }
    }

    fn move_to_pen(&self, node: Node, kind: EditKind) -> Outcome {
        let point = self.point();
        amend(kind, move |graph| vec![Edit::Roads(graph.moving(node, point))])
    }

    fn mark(&mut self, graph: &Graph) -> Outcome {
        let (gesture, hovered, point) =
            (std::mem::replace(&mut self.gesture, Gesture::Empty), self.hovered, self.point());
        let road = if let Gesture::Joining(from, typed) = gesture { Some((from, typed)) } else { None };
        match (road, hovered) {
            (Some((from, _)), Some(to)) if from == to => return Outcome::Done,
            (None, Some(node)) => {
                self.gesture = Gesture::Joining(node, None);
                return Outcome::Done;
            }
            _ => self.hovered = hovered.or(Some(graph.node_count() as Node)),
        }
        amend(EditKind::New, move |graph| {
            vec![Edit::Roads(match (road, hovered) {
                (Some((from, None)), Some(to)) if graph.roads_between(from, to).next().is_some() => {
                    graph.parting(from, to)
                }
                (Some((from, typed)), Some(to)) => graph.joining(from, to, weight(graph, from, point, typed)),
                _ => {
                    let (index, to) = (graph.edges().len(), graph.node_count() as Node);
                    let edge = road.map(|(from, typed)| Edge {
                        from,
                        to,
                        weight: weight(graph, from, point, typed),
                        one_way: false,
                    });
                    graph
                        .adding(point)
                        .into_iter()
                        .chain(edge.map(|edge| RoadEdit::InsertEdge { index, edge }))
                        .collect()
                }
            })]
        })
    }

    /// Makes the road lead one way, and builds it if need be. If it does already, it goes both ways again.
    fn direct(&mut self, from: Node, to: Node, typed: Option<u32>) -> Outcome {
        let point = self.point();
        self.gesture = Gesture::Empty;
        let amendment = move |document: &mut Document| {
            let World::Graph(graph) = document.maze.world() else { return };
            let roads: Vec<Edge> = graph.roads_between(from, to).map(|index| graph.edges()[index]).collect();
            let is_built_now = roads.is_empty() || typed.is_some();
            let one_way = is_built_now || !roads.iter().all(|road| road.one_way && road.from == from);
            if is_built_now {
                document
                    .edit(vec![Edit::Roads(graph.joining(from, to, weight(graph, from, point, typed)))], EditKind::New);
            }
            let kind = if is_built_now { EditKind::Continued } else { EditKind::New };
            amendment(kind, move |graph| vec![Edit::Roads(graph.directing(from, to, one_way))])(document);
        };
        Outcome::Amend(Box::new(amendment), Cause::Edit)
    }

    fn remove(&mut self, maze: &Maze, node: Node) -> Outcome {
        if node == maze.start() || maze.is_goal(node) {
            return Outcome::refused("The start and the goal stay. s and t move them to other nodes.");
        }
        (self.gesture, self.hovered) = (Gesture::Empty, None);
        let renumbered = |other: &Node| other - Node::from(*other > node);
        let (start, goals) = (renumbered(&maze.start()), maze.goals().iter().map(renumbered).collect());
        amend(EditKind::New, move |graph| {
            vec![Edit::Roads(graph.removing(node)), Edit::Start(start), Edit::Goals(goals)]
        })
    }
}

/// The weight that was typed for a new road, or else one in proportion to its length.
fn weight(graph: &Graph, from: Node, to: Point, typed: Option<u32>) -> f64 {
    typed.map_or_else(|| graph.fair_weight(graph.positions()[from as usize], to), f64::from)
}

/// Gives a node a name, an estimate or both.
pub(crate) fn labelling(node: Node, name: Option<String>, estimate: Option<f64>) -> Amendment {
    amendment(EditKind::New, move |graph| {
        let renaming = name.and_then(|name| graph.renaming(node, &name));
        vec![Edit::Roads(renaming.into_iter().chain(estimate.map(|h| graph.estimating(node, h))).flatten().collect())]
    })
}

fn amend(kind: EditKind, plan: impl FnOnce(&Graph) -> Vec<Edit> + Send + 'static) -> Outcome {
    Outcome::Amend(amendment(kind, plan), Cause::Edit)
}

/// Working out an edit of a road map may take as long as making it, so both are left for later.
fn amendment(kind: EditKind, plan: impl FnOnce(&Graph) -> Vec<Edit> + Send + 'static) -> Amendment {
    Box::new(move |document| {
        if let World::Graph(graph) = document.maze.world() {
            document.edit(plan(graph), kind);
        }
    })
}
