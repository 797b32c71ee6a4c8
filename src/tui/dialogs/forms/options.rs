//! `a`: heuristic, weight and diagonal moves.

use std::sync::Arc;

use crate::search::{Heuristic, SearchOptions, Solver};
use crate::tui::dialogs::dialog::Dialog;
use crate::tui::dialogs::form::{Field, Form, FormLogic};
use crate::tui::request::Request;
use crate::tui::workspace::Workspace;
use crate::words;
use crate::world::{Diagonal, Maze, World};

const HEURISTIC: usize = 0;
const WEIGHT: usize = 1;
const DIAGONAL: usize = 2;

struct OptionsForm {
    maze: Arc<Maze>,
    /// None unless the maze is a tile map.
    diagonal: Option<Diagonal>,
}

pub(crate) fn options(workspace: &Workspace) -> Box<dyn Dialog> {
    let options = workspace.preferences.options;
    let diagonal = if let World::Tiles(tiles) = workspace.maze().world() { Some(tiles.diagonal()) } else { None };
    let mut fields = vec![
        Field::choice("Heuristic", Heuristic::ALL.map(Heuristic::name), options.heuristic.name()),
        Field::text("Weight", words::decimal(options.weight), "1"),
    ];
    fields.extend(diagonal.map(|rule| Field::choice("Diagonals", Diagonal::ALL.map(Diagonal::name), rule.name())));
    Form::open("Solver options", "apply", fields, OptionsForm { maze: workspace.document.maze.clone(), diagonal })
}

fn chosen(fields: &[Field]) -> Result<SearchOptions, String> {
    let typed = fields[WEIGHT].typed().replace(',', ".");
    let weight = if typed.is_empty() { Some(1.0) } else { typed.parse().ok() };
    let weight = weight.filter(|weight| (0.0..=SearchOptions::MAX_WEIGHT).contains(weight));
    let weight = weight.ok_or_else(|| format!("Weight: give a number from 0 to {}", SearchOptions::MAX_WEIGHT))?;
    Ok(SearchOptions { heuristic: Heuristic::ALL[fields[HEURISTIC].index()], weight, ..SearchOptions::default() })
}

impl FormLogic for OptionsForm {
    fn note(&self, fields: &[Field], focus: usize) -> String {
        let promise = match chosen(fields) {
            Ok(options) if Solver::A_STAR.can_overestimate(&self.maze, &options) => {
                "This can overestimate, so A* may miss the shortest path."
            }
            Ok(_) => "This never overestimates, so A* finds the shortest path.",
            Err(_) => "",
        };
        match focus {
            HEURISTIC => format!("How h estimates the cost from a node to the goal. {promise}"),
            WEIGHT => format!("f = g + weight × h. Above 1, A* hurries to the goal. {promise}"),
            _ => "clear: both tiles beside the move must be open. cut: one is enough. A diagonal costs 1.41 times as much.".into(),
        }
    }

    fn submit(&self, fields: &[Field]) -> Result<Request, String> {
        let diagonal = fields.get(DIAGONAL).map(|field| Diagonal::ALL[field.index()]);
        Ok(Request::SetOptions(chosen(fields)?, diagonal.filter(|_| diagonal != self.diagonal)))
    }
}
