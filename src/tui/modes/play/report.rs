//! How a game looks, and what it tells the player.

use super::game::Game;
use crate::render::{Overlay, Role, RouteLine, Tone, View, arrow};
use crate::search::Report;
use crate::tui::notice::Notice;
use crate::tui::panes::stats::Stat;
use crate::words;
use crate::world::{Diagonal, Direction, Edge, Kind, Node, World};

const WAYS: [&str; 8] = ["up", "right", "down", "left", "up-right", "down-right", "down-left", "up-left"];

struct GameOverlay<'a> {
    game: &'a Game,
    fog: bool,
    /// Where the moves from here land, in a maze that does not make it plain.
    landings: &'a [Node],
}

impl Overlay for GameOverlay<'_> {
    fn role(&self, node: Node) -> Role {
        // A win lights up the way that was walked, from its first step to its last.
        if let Some((_, place)) = self.game.trail.visits(node, node).next().filter(|_| self.game.has_arrived()) {
            return Role::heat(1.0 - place as f64 / self.game.trail.nodes().len() as f64);
        }
        match self.game.chosen() {
            _ if self.game.has_arrived() && self.game.visited.contains(&node) => Role::EXPLORED,
            Some(chosen) if chosen == node => Role::Frontier,
            _ if self.game.fork.is_some_and(|(choices, _)| choices.iter().any(|it| it.1 == node)) => Role::Choice,
            _ if self.landings.binary_search(&node).is_ok() => Role::Choice,
            _ if self.fog && !self.game.seen[node as usize] => Role::Hidden,
            _ => Role::Plain,
        }
    }

    fn road(&self, _index: usize, edge: &Edge) -> Role {
        let joins = |a: Node, b: Node| [(a, b), (b, a)].contains(&(edge.from, edge.to));
        match self.game.chosen() {
            Some(chosen) if joins(self.game.player(), chosen) => Role::Current,
            _ if [edge.from, edge.to].iter().any(|&end| self.role(end) == Role::Hidden) => Role::Hidden,
            _ => Role::Faint,
        }
    }

    fn highlights(&self) -> Vec<Node> {
        const MOST_LANDINGS: usize = 4096;
        self.landings
            .iter()
            .step_by(self.landings.len() / MOST_LANDINGS + 1)
            .copied()
            .chain(self.game.chosen())
            .collect()
    }

    fn has_fog(&self) -> bool {
        self.fog
    }
}

impl Game {
    pub(crate) fn view<'a>(&'a self, bare: View<'a>) -> View<'a> {
        let (world, is_over) = (self.maze.world(), self.has_arrived());
        let shows_landings = !is_over && matches!(world.kind(), Kind::Jumps | Kind::Graph);
        let landings = if shows_landings { &self.landings[..] } else { &[] };
        let best = self.best.get().filter(|_| is_over).map(|best| RouteLine::whole(&best.0, Role::Path));
        View {
            overlay: Box::new(GameOverlay { game: self, fog: self.fog && !is_over, landings }),
            player: Some(self.player()),
            traces: [RouteLine::whole(&self.trail, Role::Track)].into_iter().chain(best).collect(),
            ..bare
        }
    }

    pub(crate) fn status(&self) -> Notice {
        match self.best.get() {
            Some((_, best)) if self.has_arrived() => self.verdict(best),
            _ => self.prompt().unwrap_or_else(|| Notice::plain(self.rules())),
        }
    }

    /// What the player has to choose between, or has asked about.
    pub(crate) fn prompt(&self) -> Option<Notice> {
        let world = self.maze.world();
        Some(match (self.fork, self.choice, &self.hint) {
            (Some((choices, _)), ..) => {
                let [one, other] = choices.map(|(key, _)| arrow(key));
                let hinted = choices.iter().find(|choice| Some(choice.1) == self.hinted());
                let hint = hinted.map(|&(key, _)| format!(" Hint: {}.", arrow(key))).unwrap_or_default();
                Notice::new(Tone::Accent, format!("Two ways lead there: {one} or {other} picks one.{hint}"))
            }
            (_, Some((.., node)), _) => {
                let (place, cost) =
                    (world.describe(node), world.cost_in_words(world.move_cost(self.player(), node).unwrap_or(0.0)));
                Notice::plain(format!(
                    "The road to {place} costs {cost}. Enter takes it; the arrow again shows another."
                ))
            }
            (.., Some(hint)) => {
                hint.get().map_or_else(|| Notice::plain(hint.describe("Thinking")), |path| self.advice(path))
            }
            _ if self.landings.is_empty() => Notice::plain("This is a dead end. u takes a move back."),
            _ => return None,
        })
    }

    pub(crate) fn stats(&self) -> Vec<Stat> {
        let best = self.best.get().filter(|_| self.has_arrived()).map(|best| &best.1);
        let mut stats = vec![
            Stat::new("You", self.maze.world().describe(self.player())).signed(Role::Player),
            Stat::count("Your moves", self.moves()).signed(Role::Track),
            Stat::maybe("Shortest", best.and_then(Report::moves).map(|n| words::grouped(n as u64))).signed(Role::Path),
        ];
        if !self.maze.world().has_equal_moves() {
            stats.push(Stat::new("Your cost", self.maze.world().cost_in_words(self.cost())));
            stats.push(Stat::maybe(
                "Lowest cost",
                best.and_then(|best| best.cost).map(|cost| self.maze.world().cost_in_words(cost)),
            ));
        }
        stats.push(Stat::count("Hints", self.hints_taken));
        stats.push(Stat::new("Time", self.clock.text()));
        stats
    }

    pub(crate) fn moves(&self) -> u64 {
        self.trail.nodes().len() as u64 - 1
    }

    pub(crate) fn is_shortest(&self, best: &Report) -> bool {
        self.maze.world().compare_paths(self.trail.nodes(), &best.path).is_le()
    }

    /// How much more the player's way costs than the best, if it does.
    pub(crate) fn excess(&self, best: &Report) -> Option<String> {
        (!self.is_shortest(best)).then(|| match self.maze.world().has_equal_moves() {
            true => words::counted(self.moves() - best.moves().unwrap_or(0) as u64, "move"),
            false => self.maze.world().cost_in_words(self.cost() - best.cost.unwrap_or(0.0)),
        })
    }

    fn rules(&self) -> String {
        let world = self.maze.world();
        match world {
            World::Jumps(jumps) => {
                format!(
                    "Reach G. An arrow jumps {} from here.",
                    words::counted(jumps.number(self.player()).into(), "cell")
                )
            }
            World::Graph(_) => "Reach G. Choose a road with the arrows, and take it with Enter.".into(),
            World::Tiles(tiles) if tiles.diagonal() != Diagonal::Never => {
                "Walk to G with the arrows. 7 9 1 3 go diagonally, as on a number pad.".into()
            }
            _ => "Walk to G with the arrows. Shift with an arrow runs to the next junction.".into(),
        }
    }

    fn advice(&self, path: &Report) -> Notice {
        let (world, remaining) = (self.maze.world(), path.moves().unwrap_or(0) as u64);
        let Some(next) = self.hinted() else {
            let remedy = if self.moves() > 0 { " any more. u takes a move back." } else { " in this maze." };
            return Notice::new(Tone::Bad, format!("The goal cannot be reached{remedy}"));
        };
        let way = match world {
            World::Shaped(shaped) => shaped.arrows_to(self.player(), next),
            _ => world.size().and_then(|size| size.heading(self.player(), next)).map(|way| vec![way]),
        };
        let named = |way: Direction| format!("{} {}", WAYS[way as usize], arrow(way));
        let way = way.map_or_else(
            || format!("take the road to {} (Enter)", world.describe(next)),
            |keys| format!("go {}", Vec::from_iter(keys.into_iter().map(named)).join(", then ")),
        );
        Notice::new(Tone::Accent, format!("Hint: {way}. The goal is {} away.", words::counted(remaining, "move")))
    }

    fn verdict(&self, best: &Report) -> Notice {
        let (moves, lowest) = (words::counted(self.moves(), "move"), best.cost.unwrap_or(0.0));
        let arrived = format!("Arrived in {moves} and {}", self.clock.text());
        match best.moves().filter(|_| self.maze.world().has_equal_moves()) {
            _ if self.is_shortest(best) => {
                Notice::new(Tone::Good, format!("{arrived}: a shortest path! r deals the next."))
            }
            Some(fewest) => Notice::refusal(format!("{arrived}; the shortest is {fewest}. r deals the next.")),
            None => {
                let [cost, lowest] = words::apart(self.cost(), lowest);
                Notice::refusal(format!("{arrived}, at a cost of {cost}; the lowest is {lowest}."))
            }
        }
    }
}
