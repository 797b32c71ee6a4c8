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

/// One thing that some signs or numbers may mean.
pub(super) struct Hint {
    pub(super) meaning: String,
    /// The start and the goal, as a user would give them.
    pub(super) places: [Option<String>; 2],
}

impl Hint {
    /// The ways to count the pairs of numbers that give the start and the goal.
    pub(super) fn of_pairs(pairs: [Option<[u64; 2]>; 2], may_count_from_one: bool) -> Vec<Self> {
        let is_positive = !pairs.iter().flatten().flatten().any(|&number| number == 0);
        let hint = |(first, order, [x, y]): (u64, &str, [usize; 2])| Self {
            meaning: format!("{order}, from {first}"),
            places: pairs.map(|pair| pair.map(|pair| format!("{},{}", pair[x] - first, pair[y] - first))),
        };
        let orders = |first| [(first, "row then column", [1, 0]), (first, "column then row", [0, 1])];
        (0..=u64::from(may_count_from_one && is_positive)).flat_map(orders).map(hint).collect()
    }

    /// The roles that one or two cells with unknown signs may have.
    pub(super) fn of_signs(signs: &[(Node, &str)]) -> Vec<Self> {
        let hint = |ends: [Option<&(Node, &str)>; 2]| {
            let ends_with_words = ends.iter().zip(["from", "to"]);
            let words =
                ends_with_words.filter_map(|(end, word)| Some(format!("{word} {}", text::quoted(end.as_ref()?.1))));
            let meaning = words.collect::<Vec<_>>().join(" ");
            Self { meaning, places: ends.map(|end| end.map(|(cell, _)| cell.to_string())) }
        };
        vec![hint([signs.first(), signs.get(1)]), hint([signs.get(1), signs.first()])]
    }
}

/// Something in a file that may give its endpoints, and so keeps the defaults from standing in unasked.
pub(super) struct Clue {
    pub(super) error: ParseError,
    pub(super) hints: Vec<Hint>,
    /// Whether it does give them, so that a hint without a rival is right.
    pub(super) is_statement: bool,
}

/// The endpoints that a file gives. An error in one matters only if the user does not give that endpoint.
pub(super) struct Markers {
    pub(super) start: Result<Option<Node>, ParseError>,
    pub(super) goals: Result<Vec<Node>, ParseError>,
    /// What the user is told chose them.
    pub(super) reason: &'static str,
    /// For a start or a goal that is marked twice, the first few marks.
    pub(super) rivals: [Vec<Node>; 2],
    pub(super) clue: Option<Clue>,
    goal_letter: Option<String>,
}

impl Default for Markers {
    fn default() -> Self {
        Self::new(None, Vec::new())
    }
}

impl Markers {
    pub(super) fn new(start: Option<Node>, goals: Vec<Node>) -> Self {
        Self {
            start: Ok(start),
            goals: Ok(goals),
            reason: "marker",
            rivals: Default::default(),
            clue: None,
            goal_letter: None,
        }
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
            (Endpoint::Start, Ok(first), _) => {
                self.rivals[0] = first.iter().copied().chain([node]).collect();
                self.start = Err(error("marks a second start".into()));
            }
            (Endpoint::Start, Err(_), _) if self.rivals[0].len() < 4 => self.rivals[0].push(node),
            (Endpoint::Goal, _, Ok(goals)) => {
                let first = self.goal_letter.get_or_insert_with(|| piece.to_owned());
                if first.eq_ignore_ascii_case(piece) {
                    goals.push(node);
                } else {
                    let first = text::quoted(first);
                    self.rivals[1] = goals.first().copied().into_iter().chain([node]).collect();
                    self.goals = Err(error(format!("and {first} could each mark the goal")));
                }
            }
            _ => {}
        }
    }

    /// Records something that may give the endpoints.
    pub(super) fn suspect(&mut self, error: ParseError, hints: Vec<Hint>) {
        self.clue.get_or_insert(Clue { error, hints, is_statement: false });
    }

    /// Records something that does give them.
    pub(super) fn state(&mut self, error: ParseError, hints: Vec<Hint>) {
        self.clue = Some(Clue { error, hints, is_statement: true });
    }
}
