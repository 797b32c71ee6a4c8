//! The lesson on the selected solver.

use ratatui::layout::Rect;

use super::partial_step::{PartialStep, latest_explored};
use super::subject::LessonSubject;
use super::{pseudocode, wording};
use crate::render::{Tone, View, wrapped};
use crate::replay::Moment;
use crate::search::{Opening, Phase, Relaxation, Structure};
use crate::tui::modes::mode::Cause;
use crate::tui::notice::Notice;
use crate::tui::panes::lesson::{LessonPane, MOST_SHOWN, QueueRow, QueueSection, SetSection};
use crate::tui::panes::search_stats::{column_names, columns};
use crate::tui::search_run::{SearchRun, verdict};
use crate::tui::workspace::{Controls, Workspace};
use crate::words;
use crate::world::{Node, World};

const CODE_WIDTH: usize = 33;

pub(super) struct SearchLesson;

impl LessonSubject for SearchLesson {
    fn steps(&self, workspace: &Workspace) -> Option<u64> {
        workspace.search.steps()
    }

    fn lines_in(&self, step: u64, workspace: &Workspace) -> usize {
        PartialStep::at(step, 0, workspace).map_or(1, |step| step.lines.len())
    }

    fn catch_up(&mut self, _line: usize, workspace: &mut Controls) {
        workspace.record_to(workspace.timeline.wanted_step());
    }

    fn is_behind(&self, workspace: &Workspace) -> bool {
        workspace.search.is_behind(workspace.step())
    }

    fn survives(&self, _cause: Cause) -> bool {
        true
    }

    fn searches<'a>(&self, workspace: &'a Workspace) -> &'a [SearchRun] {
        std::slice::from_ref(&workspace.search)
    }

    fn latest(&self, workspace: &Workspace) -> Vec<Node> {
        workspace.search.latest(workspace.maze(), &workspace.timeline).into_iter().take(1).collect()
    }

    fn view<'a>(&'a self, line: usize, canvas: Rect, workspace: &'a Workspace) -> View<'a> {
        let (search, step) = (&workspace.search, workspace.step());
        let whole = workspace.view_of(search, canvas, 1.0);
        let is_plain = |partial: &PartialStep<'_>| {
            partial.is_whole() && (partial.result.is_some() || partial.execution().successor.is_none())
        };
        let partial = PartialStep::at(step, line, workspace).filter(|partial| !is_plain(partial));
        let overlay = |step: u64| search.overlay(workspace.maze(), step, workspace.camera.zoom(canvas));
        match (partial, overlay(step.saturating_sub(1)), overlay(step)) {
            (Some(partial), Some(before), Some(after)) => {
                View { overlay: Box::new(partial.overlay(before, after)), traces: Vec::new(), ..whole }
            }
            _ => whole,
        }
    }

    fn pane(&self, line: usize, workspace: &Workspace) -> LessonPane {
        let (algorithm, world) = (&workspace.search.algorithm, workspace.maze().world());
        let course = workspace.preferences.options.only(algorithm.solver().takes).course;
        let title = course
            .map_or(algorithm.label().to_owned(), |course| format!("{}, as in {}", algorithm.label(), course.name()));
        match (PartialStep::at(workspace.step(), line, workspace), workspace.search.moment(workspace.step())) {
            (Some(step), _) => LessonPane { title, ..in_full(&step, world) },
            (None, moment) => {
                let why = match pseudocode::is_loop(algorithm.solver()) {
                    true => "Only the first part of so large a search is kept line by line.",
                    false => "It is not a loop of pop and push, so it goes by whole steps. ↑↓ choose another solver.",
                };
                let code = wrapped(&format!("{} {}", algorithm.summary(), moment.map_or("", |_| why)), CODE_WIDTH);
                LessonPane { title, code, ..moment.map(|moment| in_outline(moment, world)).unwrap_or_default() }
            }
        }
    }

    fn explain(&self, line: usize, workspace: &Workspace) -> Notice {
        if let Some(notice) = workspace.search.review_status(workspace.maze(), workspace.step()) {
            return notice;
        }
        let Some(step) = PartialStep::at(workspace.step(), line, workspace) else {
            return workspace.search.status(workspace.maze(), workspace.step());
        };
        let explanation = wording::explain(&step, workspace.maze());
        match step.result.filter(|_| step.is_whole()) {
            Some(result) => verdict(result, explanation),
            None if workspace.step() == 0 => {
                Notice::plain(explanation).with_detail(workspace.search.remark().unwrap_or("→ runs the next line."))
            }
            None => Notice::plain(explanation),
        }
    }
}

fn in_full(step: &PartialStep<'_>, world: &World) -> LessonPane {
    let (solver, frontier, pushed) = (step.after.solver, step.frontier(), Vec::from_iter(step.pushed()));
    let code = pseudocode::of(solver, &step.rules, step.is_two_way);
    let row = |way: &&Opening| QueueRow {
        mark: pushed.iter().any(|new| std::ptr::eq(*new, *way)).then_some(match way.relaxation {
            Relaxation::New => ('+', Tone::Good),
            _ => ('*', Tone::Warning),
        }),
        name: world.describe(way.node) + if way.phase == Phase::Backward { " (back)" } else { "" },
        figures: columns(solver, way.g, way.h, words::decimal),
    };
    let bound = if step.is_whole() { step.after } else { step.before }.bound();
    let (explored, total) = step.explored(MOST_SHOWN);
    LessonPane {
        lit: code.iter().position(|line| line.0 == step.execution().statement),
        code: code.into_iter().map(|line| line.1).collect(),
        queue: QueueSection {
            heading: bound
                .map_or(heading(step.after).to_owned(), |bound| format!("Stack, bound {}", words::decimal(bound))),
            columns: column_names(solver),
            rows: frontier.iter().take(MOST_SHOWN).map(row).collect(),
            total: frontier.len(),
        },
        done: explored_set(&explored, total, world),
        ..LessonPane::default()
    }
}

/// As much as is known of a step that has no lines.
fn in_outline(moment: Moment<'_>, world: &World) -> LessonPane {
    let rows = moment.queue(MOST_SHOWN).into_iter().map(|(node, visit)| QueueRow {
        mark: None,
        name: world.describe(node),
        figures: columns(moment.solver, visit.g.into(), visit.h.into(), words::brief),
    });
    let (rows, heading): (Vec<_>, _) = (rows.collect(), heading(moment).to_owned());
    LessonPane {
        queue: QueueSection {
            heading,
            columns: column_names(moment.solver),
            total: moment.frontier().max(rows.len()),
            rows,
        },
        done: explored_set(&latest_explored(moment, MOST_SHOWN), moment.explored(), world),
        ..LessonPane::default()
    }
}

fn heading(moment: Moment<'_>) -> &'static str {
    match moment.solver.structure {
        Structure::Queue => "Queue, front first",
        Structure::Stack | Structure::Rounds => "Stack, top first",
        Structure::ByCost | Structure::ByEstimate => "Priority queue",
        Structure::None => "Next",
    }
}

fn explored_set(latest: &[Node], total: usize, world: &World) -> SetSection {
    let item =
        |(index, &node): (usize, &Node)| (world.describe(node), if index == 0 { Tone::Strong } else { Tone::Normal });
    let separator = if world.size().is_some() { " " } else { "," };
    let items = latest.iter().enumerate().map(item).collect();
    SetSection { heading: "Explored".into(), items, total, separator, is_history: true }
}
