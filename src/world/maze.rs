use super::original::Original;
use super::{Address, Diagonal, Graph, Node, Recipe, World};
use crate::words;

/// A world with a start and one or more goals, of which the nearest wins.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(super) world: World,
    pub(super) start: Node,
    /// Ascending, and never empty.
    pub(super) goals: Vec<Node>,
    pub(super) recipe: Option<Recipe>,
    original: Option<Original>,
}

/// A maze that was read from a picture equals the same maze read from anything else.
impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        let Self { world, start, goals, recipe, original: _ } = self;
        (world, start, goals, recipe) == (&other.world, &other.start, &other.goals, &other.recipe)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Endpoint {
    Start,
    Goal,
}

impl Endpoint {
    pub(crate) fn name(self) -> &'static str {
        if self == Self::Start { "start" } else { "goal" }
    }
}

/// Why a start or goal cannot be where it was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EndpointError {
    /// It is not on the grid, or names no node.
    #[error("the {role} {place} is not in the maze; {remedy}")]
    #[non_exhaustive]
    Outside {
        /// `start` or `goal`.
        role: &'static str,
        /// The position as it was given.
        place: String,
        /// What a position in this maze looks like.
        remedy: String,
    },
    /// It is on a blocked tile.
    #[error("the {role} {place} is in a wall; choose an open tile")]
    #[non_exhaustive]
    Blocked {
        /// `start` or `goal`.
        role: &'static str,
        /// The position, as `X,Y`.
        place: String,
    },
    /// It names several streets or corners.
    #[error("the {role} {place} could be {choices}; give one of these, or its node")]
    #[non_exhaustive]
    Ambiguous {
        /// `start` or `goal`.
        role: &'static str,
        /// The position as it was given.
        place: String,
        /// What it could mean, each with its node.
        choices: String,
    },
    /// No goal was given.
    #[error("a maze needs a goal")]
    NoGoal,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Maze {
    /// It is an error if an endpoint is blocked or outside the world, or if there is no goal.
    pub fn new(world: World, start: Node, goals: Vec<Node>) -> Result<Self, EndpointError> {
        let mut maze = Self { world, start, goals: Vec::new(), recipe: None, original: None };
        maze.set_start(start)?;
        maze.set_goals(goals)?;
        Ok(maze)
    }

    pub(crate) fn with_recipe(self, recipe: Recipe) -> Self {
        Self { recipe: Some(recipe), ..self }
    }

    pub(crate) fn with_original(self, original: Option<Original>) -> Self {
        Self { original, ..self }
    }

    /// The picture that the maze was read from, if any.
    pub(crate) fn original(&self) -> Option<&Original> {
        self.original.as_ref()
    }

    /// The walls, tiles, numbers or roads.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The world alone, to be changed and searched with a [`Searcher`](crate::Searcher).
    pub fn into_world(self) -> World {
        self.world
    }

    /// Where a search begins.
    pub fn start(&self) -> Node {
        self.start
    }

    /// Where a search may end, in ascending order.
    pub fn goals(&self) -> &[Node] {
        &self.goals
    }

    pub(crate) fn is_goal(&self, node: Node) -> bool {
        self.goals.binary_search(&node).is_ok()
    }

    /// What generated the world, unless it has been changed since.
    pub(crate) fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref()
    }

    /// Moves the start.
    pub fn set_start(&mut self, start: Node) -> Result<(), EndpointError> {
        self.start = self.world.endpoint(Endpoint::Start, start)?;
        Ok(())
    }

    /// Replaces the goals.
    pub fn set_goals(&mut self, goals: impl IntoIterator<Item = Node>) -> Result<(), EndpointError> {
        let checked = goals.into_iter().map(|goal| self.world.endpoint(Endpoint::Goal, goal));
        let mut goals: Vec<Node> = checked.collect::<Result<_, _>>()?;
        if goals.is_empty() {
            return Err(EndpointError::NoGoal);
        }
        goals.sort_unstable();
        goals.dedup();
        self.goals = goals;
        Ok(())
    }

    /// Takes whichever of `--from`, `--to` and `--diagonal` a user gave.
    pub(crate) fn reroute(
        &mut self,
        from: Option<&str>,
        to: Option<&str>,
        rule: Option<Diagonal>,
    ) -> Result<(), EndpointError> {
        if let Some(from) = from {
            self.set_start(self.world.locate(Endpoint::Start, from)?)?;
        }
        if let Some(to) = to {
            self.set_goals([self.world.locate(Endpoint::Goal, to)?])?;
        }
        if let Some(rule) = rule {
            self.set_diagonal(rule);
        }
        Ok(())
    }

    /// Sets the rule for diagonal moves, and says whether this is a tile map, the only kind that has one.
    pub fn set_diagonal(&mut self, diagonal: Diagonal) -> bool {
        let World::Tiles(tiles) = &mut self.world else { return false };
        if tiles.diagonal() != diagonal {
            tiles.set_diagonal(diagonal);
        }
        true
    }
}

impl World {
    /// The open node that a user means by `X,Y`, a cell number, a node's id or name, a street or a corner.
    pub(crate) fn locate(&self, role: Endpoint, text: &str) -> Result<Node, EndpointError> {
        let number = |text: &str| text.trim().parse::<i64>().ok();
        let node = match (self, text.split_once(',')) {
            (Self::Graph(graph), _) => {
                match graph.node(text).or_else(|| graph.node(text.trim())).or_else(|| Some(graph.snap(text)?.node)) {
                    None => self.locate_address(graph, role, text)?,
                    node => node,
                }
            }
            (Self::Shaped(shaped), _) => shaped.locate(text),
            (_, Some((x, y))) => self.size().and_then(|size| size.node_at(number(x)?, number(y)?)),
            (_, None) => text.trim().parse().ok(),
        };
        self.endpoint(role, node.ok_or_else(|| self.outside(role, words::printable(text)))?)
    }

    /// None if no street's name even begins that way.
    fn locate_address(&self, graph: &Graph, role: Endpoint, text: &str) -> Result<Option<Node>, EndpointError> {
        const MOST_CHOICES: usize = 6;
        let (role, place) = (role.name(), words::printable(text));
        let listed = |addresses: &[Address]| {
            let choice = |address: &Address| format!("\"{}\" ({})", address.label, self.place(address.node));
            let more = (addresses.len() > MOST_CHOICES).then(|| "others".to_owned());
            words::either(addresses.iter().take(MOST_CHOICES).map(choice).chain(more))
        };
        match &graph.addresses(text)[..] {
            [address] => Ok(Some(address.node)),
            [] => match &graph.near_misses(text, MOST_CHOICES + 1)[..] {
                [] => Ok(None),
                misses => Err(EndpointError::Outside { role, place, remedy: format!("try {}", listed(misses)) }),
            },
            several => Err(EndpointError::Ambiguous { role, place, choices: listed(several) }),
        }
    }

    fn endpoint(&self, role: Endpoint, node: Node) -> Result<Node, EndpointError> {
        if node as usize >= self.node_count() || matches!(self, Self::Shaped(shaped) if !shaped.contains(node)) {
            Err(self.outside(role, node.to_string()))
        } else if self.is_open(node) {
            Ok(node)
        } else {
            Err(EndpointError::Blocked { role: role.name(), place: self.place(node) })
        }
    }

    fn outside(&self, role: Endpoint, place: String) -> EndpointError {
        if let Self::Shaped(shaped) = self {
            return EndpointError::Outside { role: role.name(), place, remedy: shaped.naming_advice() };
        }
        let remedy = match (self.size(), self.node_count()) {
            (Some(size), _) => format!("give X,Y from 0,0 to {}", self.place(size.last())),
            (None, 0) => "it has no nodes".to_owned(),
            (None, _) if matches!(self, Self::Graph(graph) if graph.projection().is_some()) => {
                format!("give LAT,LON, a street, a corner as \"A & B\", or a node such as {}", self.place(0))
            }
            (None, count) => format!("give a node such as {} or {}", self.place(0), self.place(count as Node - 1)),
        };
        EndpointError::Outside { role: role.name(), place, remedy }
    }
}
