//! `i` in the road editor: a node's name and its estimate.

use std::sync::Arc;

use crate::tui::dialogs::dialog::Dialog;
use crate::tui::dialogs::form::{Field, Form, FormLogic};
use crate::tui::request::Request;
use crate::world::{Graph, Maze, Node, World};

const NAME: usize = 0;
const ESTIMATE: usize = 1;

struct NodeForm {
    maze: Arc<Maze>,
    node: Node,
    name: String,
    estimate: Option<f64>,
}

/// `graph` is the maze's.
pub(crate) fn node(maze: &Arc<Maze>, graph: &Graph, node: Node) -> Box<dyn Dialog> {
    let (name, estimate) = (graph.name(node), graph.estimates().map(|table| table[node as usize]));
    let fields = vec![
        Field::text("Name", name.clone(), ""),
        Field::text("Estimate", estimate.map(|h| h.to_string()).unwrap_or_default(), "none"),
    ];
    Form::open("Node", "apply", fields, NodeForm { maze: maze.clone(), node, name, estimate })
}

impl NodeForm {
    fn new_name(&self, typed: &str) -> Result<Option<String>, String> {
        let is_taken = || matches!(self.maze.world(), World::Graph(graph) if graph.node(typed).is_some_and(|other| other != self.node));
        match typed {
            _ if typed == self.name.trim() => Ok(None),
            "" => Err("Name: give the node a name".into()),
            _ if is_taken() => Err("Name: another node has that name".into()),
            _ => Ok(Some(typed.to_owned())),
        }
    }

    fn new_estimate(&self, field: &Field) -> Result<Option<f64>, String> {
        match field.number() {
            None if field.typed().is_empty() && self.estimate.is_none() => Ok(None),
            // Adding zero makes -0 into 0.
            Some(h) if h.is_finite() && h >= 0.0 => Ok(Some(h + 0.0).filter(|&h| Some(h) != self.estimate)),
            _ => Err("Estimate: give a number, 0 or more, such as 12 or 3.5".into()),
        }
    }
}

impl FormLogic for NodeForm {
    fn note(&self, _fields: &[Field], focus: usize) -> String {
        match (focus, self.estimate) {
            (NAME, _) => "Any text that no other node has.",
            (_, Some(_)) => "h: the cost that A* expects from here to the goal.",
            (_, None) => {
                "h: the cost that A* expects from here to the goal. The other nodes then get 0, until you set theirs."
            }
        }
        .into()
    }

    fn submit(&self, fields: &[Field]) -> Result<Request, String> {
        let (name, estimate) = (self.new_name(fields[NAME].typed())?, self.new_estimate(&fields[ESTIMATE])?);
        Ok(Request::LabelNode { node: self.node, name, estimate })
    }
}
