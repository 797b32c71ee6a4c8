//! The figures that Stats can show.

use crate::render::{Role, arrow};
use crate::replay::{Moment, Zone};
use crate::search::Ranking;
use crate::tui::stage::Stage;
use crate::words;
use crate::world::{Node, Survey, World};

pub(in crate::tui) struct Figure {
    /// The role whose sign and colour it is the legend for.
    pub(super) sign: Role,
    pub(super) label: &'static str,
    pub(super) value: String,
}

impl Figure {
    pub(in crate::tui) fn new(label: &'static str, value: String) -> Self {
        Self { sign: Role::Plain, label, value }
    }

    pub(in crate::tui) fn count(label: &'static str, count: u64) -> Self {
        Self::new(label, words::grouped(count))
    }

    /// A dash stands for what is not known yet.
    pub(in crate::tui) fn maybe(label: &'static str, value: Option<String>) -> Self {
        Self::new(label, value.unwrap_or_else(|| "–".into()))
    }

    pub(in crate::tui) fn signed(self, sign: Role) -> Self {
        Self { sign, ..self }
    }
}

pub(super) fn of_search(stage: &Stage) -> Vec<Figure> {
    let (moment, result) = (stage.search.moment(stage.step()), stage.search.result(stage.step()));
    let count = |count: fn(Moment<'_>) -> usize| moment.map_or(0, count) as u64;
    let (explored, frontier) = (count(|moment| moment.explored()), count(|moment| moment.frontier()));
    let rank = match stage.search.solver.ranking {
        Ranking::Layer => "Layer",
        Ranking::LowestG => "Lowest g",
        Ranking::LowestF => "Lowest f",
        Ranking::LowestH => "Lowest h",
        Ranking::Unranked => "",
    };
    let moves = result.map(|trial| trial.moves().map_or("none".into(), |moves| words::counted(moves as u64, "move")));
    vec![
        Figure::count("Explored", explored).signed(Role::EXPLORED),
        Figure::count("Frontier", frontier).signed(Role::Frontier),
        Figure::count("Unexplored", stage.maze().world().open_count() as u64 - explored - frontier),
        Figure::count("Peak frontier", count(|moment| moment.peak_frontier())),
        match moment.and_then(Moment::rank) {
            _ if rank.is_empty() => Figure::count("Steps", moment.map_or(0, Moment::step)),
            value => Figure::maybe(rank, value.map(words::decimal)),
        }
        .signed(Role::Current),
        Figure::maybe("Path", moves).signed(Role::Path),
        Figure::maybe("Cost", result.and_then(|trial| trial.cost).map(words::decimal)),
        Figure::maybe("Search time", stage.search.trial().map(|trial| words::duration(trial.time))),
    ]
}

/// What a node is, and how the search stands with it.
pub(super) fn of_node(stage: &Stage, node: Node) -> Vec<Figure> {
    let (world, moment) = (stage.maze().world(), stage.search.moment(stage.step()));
    let ways = words::grouped(world.neighbours(node).len() as u64);
    let mut figures = vec![match world {
        World::Tiles(tiles) => Figure::new("Tile cost", tiles.cost(node).map_or("blocked".into(), words::decimal)),
        World::Jumps(jumps) => Figure::count("Number", jumps.number(node).into()),
        _ => Figure::new("Ways out", ways),
    }];
    let Some((moment, visit)) = moment.and_then(|moment| Some((moment, moment.visit(node)?))) else { return figures };
    let (zone, sign) =
        if moment.zone(node) == Zone::Explored { ("explored", Role::EXPLORED) } else { ("frontier", Role::Frontier) };
    figures.push(Figure::new("Zone", zone.into()).signed(sign));
    let [g, h, f] = [visit.g, visit.h, visit.g + visit.h].map(|value| words::brief(value.into()));
    figures.push(match moment.solver.ranking {
        Ranking::LowestF | Ranking::LowestH => Figure::new("g+h=f", format!("{g}+{h}={f}")),
        _ => Figure::new("g so far", g),
    });
    let way = |parent: Node| world.size().and_then(|size| size.heading(node, parent)).map_or(' ', arrow);
    figures
        .push(Figure::maybe("Parent", visit.parent.map(|parent| format!("{} {}", way(parent), world.place(parent)))));
    figures.extend(stage.moves_to_cursor().map(|moves| Figure::new("Route", moves).signed(Role::Track)));
    figures
}

pub(super) fn of_survey(survey: Option<&Survey>) -> Vec<Figure> {
    let figure = |label: &'static str, count: fn(&Survey) -> usize| {
        Figure::maybe(label, survey.map(|survey| words::grouped(count(survey) as u64)))
    };
    vec![
        figure("Dead ends", |survey| survey.dead_ends),
        figure("Junctions", |survey| survey.junctions),
        figure("Loops", |survey| survey.loops),
        figure("Regions", |survey| survey.regions),
    ]
}
