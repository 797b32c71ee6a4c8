//! The letters that mark a start or a goal.

use super::{ParseError, ReadErrorKind, text};
use crate::world::{Endpoint, Maze, Node};

/// What a letter marks, in either case.
pub(super) fn role(letter: char) -> Option<Endpoint> {
    match letter.to_ascii_uppercase() {
        'S' | 'A' | 'P' => Some(Endpoint::Start),
        'E' | 'G' | 'F' | 'B' => Some(Endpoint::Goal),
        _ => None,
    }
}

/// Goals if there is just one, a start, and no other goal.
pub(super) const RARE_GOALS: &str = "XxTtDd$";

/// The letter that writers put on a node, if any.
pub(super) fn letter(maze: &Maze, node: Node) -> Option<u8> {
    if node == maze.start() { Some(b'S') } else { maze.is_goal(node).then_some(b'G') }
}

/// One cell cannot show two letters.
pub(super) fn overlap(maze: &Maze) -> Option<&'static str> {
    maze.is_goal(maze.start()).then_some("a start that is also a goal")
}

/// The endpoints that a file gives. A error in one matters only if the user does not give that endpoint.
pub(super) struct Markers {
    pub(super) start: Result<Option<Node>, ParseError>,
    pub(super) goals: Result<Vec<Node>, ParseError>,
    /// What the user is told chose them.
    pub(super) reason: &'static str,
    goal_letter: Option<String>,
}

impl Default for Markers {
    fn default() -> Self {
        Self::new(None, Vec::new())
    }
}

impl Markers {
    pub(super) fn new(start: Option<Node>, goals: Vec<Node>) -> Self {
        Self { start: Ok(start), goals: Ok(goals), reason: "marker", goal_letter: None }
    }

    /// The endpoints that every maze of a format has.
    pub(super) fn by_convention(start: Node, goals: Vec<Node>) -> Self {
        Self { reason: "convention", ..Self::new(Some(start), goals) }
    }

    /// Records the marker `piece`, a slice of the text.
    pub(super) fn mark(&mut self, role: Endpoint, node: Node, piece: &str) {
        let error = |message: String| ParseError::about(piece, message).of_kind(ReadErrorKind::Endpoint);
        match (role, &mut self.start, &mut self.goals) {
            (Endpoint::Start, Ok(start), _) if start.is_none_or(|start| start == node) => *start = Some(node),
            (Endpoint::Start, Ok(_), _) => {
                self.start = Err(error("marks a second start; keep one, or choose with --from".into()));
            }
            (Endpoint::Goal, _, Ok(goals)) => {
                let first = self.goal_letter.get_or_insert_with(|| piece.to_owned());
                if first.eq_ignore_ascii_case(piece) {
                    goals.push(node);
                } else {
                    let first = text::quoted(first);
                    self.goals =
                        Err(error(format!("and {first} could each mark the goal; keep one, or choose with --to")));
                }
            }
            _ => {}
        }
    }

    /// Lets no default stand in for an endpoint that the file may give in a way that was not understood.
    pub(super) fn doubt(&mut self, error: ParseError) {
        if matches!(self.start, Ok(None)) {
            self.start = Err(error.clone());
        }
        if self.goals.as_ref().is_ok_and(Vec::is_empty) {
            self.goals = Err(error);
        }
    }
}
