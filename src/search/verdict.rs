//! A report in words.

use super::event::Status;
use super::report::Report;
use crate::words;
use crate::world::metres_in_words;

impl Report {
    /// The status line at the end, such as `Shortest path is 32 moves`.
    pub(crate) fn headline(&self) -> String {
        // An explorer's walk needs no mention where it is the path.
        match self.walk.as_ref().filter(|walk| **walk != self.path && self.status != Status::GaveUp) {
            Some(walk) => {
                format!("{}, after a walk of {}", self.outcome(), words::counted(walk.len() as u64 - 1, "move"))
            }
            None => self.outcome(),
        }
    }

    fn outcome(&self) -> String {
        let length = |moves: usize, cost: &str| {
            let moves = if moves == 1 { "1 move".to_owned() } else { format!("{moves} moves") };
            match self.costs_differ {
                _ if self.is_in_metres => cost.to_owned(),
                true => format!("{moves}, cost {cost}"),
                false => moves,
            }
        };
        let in_words = |cost: f64| if self.is_in_metres { metres_in_words(cost) } else { words::decimal(cost) };
        let gave_up = match (self.limit, self.work_limit) {
            (_, Some(limit)) => format!("Gave up at its limit of {}", words::grouped(limit)),
            (Some(limit), _) => format!("Gave up at its limit of {}", words::counted(limit.into(), "node")),
            _ => "Gave up, going in circles".to_owned(),
        };
        match (self.moves().zip(self.cost), self.better) {
            (Some((lines, cost)), _) if self.on_grid.is_some() => {
                let lines = words::counted(lines as u64, "line");
                let on_grid = words::decimal(self.on_grid.unwrap_or(cost));
                format!(
                    "Found {lines} of length {}, {} ({on_grid})",
                    words::decimal(cost),
                    self.beside_grid("the best grid path")
                )
            }
            (Some((moves, cost)), None) => format!("Shortest path is {}", length(moves, &in_words(cost))),
            (Some((moves, cost)), Some(best)) => {
                let [cost, least] = match [cost, best.cost].map(in_words) {
                    [long, short] if self.is_in_metres && long != short => [long, short],
                    _ if self.is_in_metres => words::apart(cost, best.cost).map(|metres| metres + " m"),
                    _ => words::apart(cost, best.cost),
                };
                let least = if self.costs_differ || self.is_in_metres { least } else { best.moves.to_string() };
                format!("Found a path of {}, {} than the shortest ({least})", length(moves, &cost), self.verdict())
            }
            (None, _) if self.status == Status::NoPath => "Path not found".to_owned(),
            (None, Some(best)) => {
                format!("{gave_up}; it missed a path of {}", length(best.moves, &in_words(best.cost)))
            }
            (None, None) => format!("{gave_up}; it cannot tell whether there is a path"),
        }
    }

    /// For a table: `shortest`, `25% longer`, `no path` or `gave up`.
    pub(crate) fn verdict(&self) -> String {
        match (self.cost, self.better) {
            _ if self.on_grid.is_some() => self.beside_grid("grid"),
            (Some(_), None) => "shortest".to_owned(),
            (Some(cost), Some(best)) => longer(cost, best.cost),
            (None, _) if self.status == Status::NoPath => "no path".to_owned(),
            (None, _) => "gave up".to_owned(),
        }
    }

    /// Such as `4% under grid`, for a path of waypoints.
    fn beside_grid(&self, grid: &str) -> String {
        match self.cost.zip(self.on_grid) {
            Some((cost, least)) if (cost - least).abs() > 1e-9 * least => {
                format!(
                    "{} {} {grid}",
                    percent((cost - least).abs() / least),
                    if cost < least { "under" } else { "over" }
                )
            }
            _ => format!("equal to {grid}"),
        }
    }
}

fn longer(cost: f64, least: f64) -> String {
    let excess = (cost - least) / least;
    if excess.is_finite() { format!("{} longer", percent(excess)) } else { "longer".to_owned() }
}

/// Never rounds a real difference to 0%.
fn percent(share: f64) -> String {
    match share * 100.0 {
        ..0.1 => "<0.1%".to_owned(),
        percent @ ..0.95 => format!("{percent:.1}%"),
        percent => format!("{}%", words::grouped(percent.round() as u64)),
    }
}
