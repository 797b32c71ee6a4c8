//! `a`: an explorer's sight, diagonal moves, the estimate and, folded away, the rules that differ between courses.

use std::sync::Arc;

use crate::search::{Course, GoalTest, Heuristic, Order, Revisit, SearchOptions, Setting, Solver, Ties};
use crate::tui::dialogs::dialog::Dialog;
use crate::tui::dialogs::form::{Field, Form, FormLogic, Value};
use crate::tui::request::Request;
use crate::tui::workspace::Workspace;
use crate::words;
use crate::world::{Diagonal, Maze, World};

// The fields are found by their labels, since those for sight and diagonals are not always there.
const SIGHT: &str = "Sight";
const HEURISTIC: &str = "Heuristic";
const WEIGHT: &str = "Weight";
const DIAGONALS: &str = "Diagonals";
const RULES: &str = "A course's rules";
const COURSE: &str = "Course";
const ORDER: &str = "Order";
const TIES: &str = "Ties";
const GOAL_TEST: &str = "Goal test";
const REVISIT: &str = "Revisit";

/// The choice that leaves a rule to the course, or else to the solver.
const USUAL: &str = "usual";

struct OptionsForm {
    maze: Arc<Maze>,
    solver: &'static Solver,
    /// As they were when the form opened.
    options: SearchOptions,
    /// None unless the maze is a tile map.
    diagonal: Option<Diagonal>,
}

pub(crate) fn options(workspace: &Workspace) -> Box<dyn Dialog> {
    let (options, world) = (workspace.preferences.options, workspace.maze().world());
    let diagonal = if let World::Tiles(tiles) = world { Some(tiles.diagonal()) } else { None };
    let optional = |label, unset: &'static str, names: &[&'static str], chosen: Option<&str>| {
        Field::choice(label, [unset].into_iter().chain(names.iter().copied()), chosen.unwrap_or(unset))
    };
    let order = options.order.filter(|order| order.suits(world)).map(|order| order.to_string());
    let (maze, solver) = (workspace.document.maze.clone(), workspace.search.algorithm.solver());
    let has_sight = solver.takes.contains(&Setting::Sight) || options.sight > 1;
    let mut fields = Vec::from_iter(has_sight.then(|| Field::text(SIGHT, options.sight.to_string(), "1")));
    fields.extend(diagonal.map(|rule| Field::choice(DIAGONALS, Diagonal::ALL.map(Diagonal::name), rule.name())));
    fields.extend([
        Field::choice(HEURISTIC, Heuristic::ALL.map(Heuristic::name), options.heuristic.name()),
        Field::text(WEIGHT, words::exact(options.weight), "1"),
        Field::new(RULES, Value::Fold(options.course.is_some() || options.sets_rules())),
        optional(COURSE, "none", &Course::ALL.map(Course::name), options.course.map(Course::name)),
        Field::text(ORDER, order.unwrap_or_default(), USUAL),
        optional(TIES, USUAL, &Ties::ALL.map(Ties::name), options.ties.map(Ties::name)),
        optional(GOAL_TEST, USUAL, &GoalTest::ALL.map(GoalTest::name), options.goal_test.map(GoalTest::name)),
        optional(REVISIT, USUAL, &Revisit::ALL.map(Revisit::name), options.revisit.map(Revisit::name)),
    ]);
    Form::open("Solver options", "apply", fields, OptionsForm { maze, solver, options, diagonal })
}

fn field<'a>(fields: &'a [Field], label: &str) -> Option<&'a Field> {
    fields.iter().find(|field| field.label == label)
}

/// The value of a field whose first choice is to have none.
fn optional<T: Copy>(fields: &[Field], label: &str, values: &[T]) -> Option<T> {
    values.get(field(fields, label)?.index().checked_sub(1)?).copied()
}

impl OptionsForm {
    fn chosen(&self, fields: &[Field]) -> Result<SearchOptions, String> {
        let filled = |label: &str| field(fields, label).filter(|field| !field.typed().is_empty());
        let weight = filled(WEIGHT).map_or(Some(1.0), Field::number);
        let weight = weight.filter(|weight| (0.0..=SearchOptions::MAX_WEIGHT).contains(weight));
        let order = |field: &Field| field.typed().parse::<Order>().ok().filter(|order| order.suits(self.maze.world()));
        let sight = filled(SIGHT).map_or(Some(1), |field| field.typed().parse().ok()).filter(|&sight| sight > 0);
        Ok(SearchOptions {
            sight: sight.ok_or("Sight: give a whole number from 1")?,
            heuristic: Heuristic::ALL[field(fields, HEURISTIC).map_or(0, Field::index)],
            weight: weight.ok_or_else(|| format!("Weight: give a number from 0 to {}", SearchOptions::MAX_WEIGHT))?,
            course: optional(fields, COURSE, &Course::ALL),
            order: filled(ORDER)
                .map(|field| order(field).ok_or(format!("Order: give {}", self.orders())))
                .transpose()?,
            ties: optional(fields, TIES, &Ties::ALL),
            goal_test: optional(fields, GOAL_TEST, &GoalTest::ALL),
            revisit: optional(fields, REVISIT, &Revisit::ALL),
            ..self.options
        })
    }

    fn orders(&self) -> &'static str {
        if self.maze.world().size().is_some() { "each of N, E, S and W once, as in NSEW" } else { "name or file" }
    }

    fn promise(&self, options: &SearchOptions) -> &'static str {
        match Solver::A_STAR.can_overestimate(&self.maze, options) {
            true if Solver::A_STAR.uses_table(self.maze.world(), options) => {
                "The map's own are used, and are not consistent."
            }
            true => "This can overestimate, so A* may miss the shortest path.",
            false => "This never overestimates, so A* finds the shortest path.",
        }
    }

    /// What a rule comes to for the selected solver.
    fn in_force(&self, setting: Setting, value: &str) -> String {
        match self.solver.takes.contains(&setting) {
            true => format!("Now: {value}."),
            false => format!("{} has no use for it.", self.solver.label),
        }
    }
}

impl FormLogic for OptionsForm {
    fn note(&self, fields: &[Field], focus: usize) -> String {
        let options = self.chosen(fields).unwrap_or(self.options);
        let rules = self.solver.rules(self.maze.world(), &options);
        match fields[focus].label {
            SIGHT => "How far an explorer senses. Each 1 more adds a ring of cells around it.".into(),
            HEURISTIC => format!("How h estimates the cost from a node to the goal. {}", self.promise(&options)),
            WEIGHT => format!("f = g + weight × h. Above 1, A* hurries to the goal. {}", self.promise(&options)),
            RULES => "The order of successors, ties and the like, in which textbooks and courses differ.".into(),
            COURSE => "The four rules below, as in Russell and Norvig's book, Berkeley's CS188 or Harvard's CS50.".into(),
            ORDER => format!("The order of successors: {}. {}", self.orders(), self.in_force(Setting::Order, &rules.order.to_string())),
            TIES => format!("Among equals: the lowest h, the first or last pushed, or by name. {}", self.in_force(Setting::Ties, rules.ties.name())),
            GOAL_TEST => format!("As a node joins the frontier, or as it is taken. {}", self.in_force(Setting::GoalTest, rules.goal_test.name())),
            REVISIT => format!("cheaper reopens an explored node; always is tree search. {}", self.in_force(Setting::Revisit, rules.revisit.name())),
            _ => "clear: both tiles beside the move must be open. cut: one is enough. A diagonal costs 1.41 times as much.".into(),
        }
    }

    fn submit(&self, fields: &[Field]) -> Result<Request, String> {
        let diagonal = field(fields, DIAGONALS).map(|field| Diagonal::ALL[field.index()]);
        Ok(Request::SetOptions(self.chosen(fields)?, diagonal.filter(|_| diagonal != self.diagonal)))
    }
}
