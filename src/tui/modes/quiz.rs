//! The quiz: with the queue hidden, the user points at the node that the solver takes next.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::text::Line;

use super::lesson::{Lesson, wording};
use super::mode::{Cause, Mode, Outcome, State};
use crate::render::{Overlay, Role, Theme, Tone, View, place_of, wrapped};
use crate::search::{Opening, Solver, Structure};
use crate::terminal::Key::{self, Char};
use crate::terminal::{Layers, Mouse, MouseAction};
use crate::tui::keys::table::{APP, LEAVE, MAZES, MOVES, OPTIONS, VIEW};
use crate::tui::keys::{Action, KeyGroup, Keymap, bind};
use crate::tui::layout::Areas;
use crate::tui::notice::Notice;
use crate::tui::panes::maze::MazePane;
use crate::tui::panes::stats::{Stat, StatsPane};
use crate::tui::search_run::tone_of;
use crate::tui::workspace::{Controls, Workspace, nearest_towards};
use crate::words;
use crate::world::{Edge, Node, World};

#[rustfmt::skip]
pub(crate) static KEYS: Keymap = Keymap {
    groups: &[
        &KeyGroup("Answer", &[
            bind("arrows", "point", "to a waiting node; hjkl", MOVES),
            bind("tab", "next node", "to each of them in turn", &[(Key::Tab, Action::Cycle(true)), (Key::BackTab, Action::Cycle(false))]),
            bind("enter", "answer", "this one is next", &[(Key::Enter, Action::Take), (Char(' '), Action::Take)]),
            bind("home", "again", "begin again", &[(Key::Home, Action::First)]),
            bind(", .", "", "another solver", &[(Char(','), Action::Solver(false)), (Char('.'), Action::Solver(true))])
                .each(&["previous solver", "next solver"]),
            bind("i", "lesson", "lesson, from this step", &[(Char('i'), Action::Lesson)]),
        ]),
        &OPTIONS, &VIEW, &MAZES, &LEAVE, &APP,
    ],
    hints: &["arrows", "tab", "enter", "home", "i", "r", "g", "o", "z x", "esc", "?"],
};

#[derive(Default)]
pub(super) struct Quiz {
    /// The step on show. It is the quiz's own, so that nothing but an answer moves it.
    step: u64,
    /// Each node that was given as an answer, and whether it was right.
    answers: Vec<(Node, bool)>,
    feedback: Option<Notice>,
    /// Whether the cursor has been put where the question on show begins.
    is_cursor_placed: bool,
}

/// The frontier, in the solver's order. Its first is the node that comes next.
fn waiting(workspace: &Workspace) -> Option<Vec<&Opening>> {
    let (search, step) = (&workspace.search, workspace.step());
    let is_open = search.result(step).is_none() && search.algorithm.solver().structure != Structure::None;
    let mut ways = search.moment(step).filter(|moment| is_open && moment.step() == step)?.waiting()?;
    // A two-way search takes turns by a rule of its own, so only the side whose turn it is counts.
    let phase = ways.first()?.phase;
    ways.retain(|way| way.phase == phase);
    Some(ways)
}

/// In an order that gives nothing away.
fn candidates(workspace: &Workspace) -> Vec<Node> {
    let mut nodes: Vec<Node> = waiting(workspace).into_iter().flatten().map(|way| way.node).collect();
    nodes.sort_unstable();
    nodes.dedup();
    nodes
}

impl Quiz {
    pub(super) fn open(workspace: &Workspace) -> Result<Box<dyn Mode>, &'static str> {
        match workspace.search.algorithm.solver().structure {
            Structure::None => Err("This solver walks, and has no frontier to choose from. ↑↓ choose another."),
            _ => Ok(Box::new(Self::default())),
        }
    }

    fn answer(&mut self, workspace: &mut Controls) -> Outcome {
        let Some(ways) = waiting(workspace) else { return Outcome::Done };
        let world = workspace.maze().world();
        let Some(given) = ways.iter().find(|way| way.node == workspace.cursor) else {
            return Outcome::refused(format!(
                "{} is not waiting its turn. The arrows and tab go to those that are.",
                world.describe(workspace.cursor)
            ));
        };
        let (is_right, feedback) = judged(given, ways[0], workspace);
        // Without a choice there is nothing to score.
        if candidates(workspace).len() > 1 {
            self.answers.push((given.node, is_right));
        }
        (self.step, self.feedback, self.is_cursor_placed) = (self.step + 1, Some(feedback), false);
        workspace.pause_at(self.step);
        Outcome::Done
    }

    fn score(&self) -> String {
        format!("{} of {}", self.answers.iter().filter(|answer| answer.1).count(), self.answers.len())
    }

    fn fill(&self, pane: &mut StatsPane, workspace: &Workspace) {
        let (algorithm, world) = (&workspace.search.algorithm, workspace.maze().world());
        let say = |pane: &mut StatsPane, text: &str, tone: Tone| {
            let lines = wrapped(text, pane.width - 1).into_iter();
            pane.lines.extend(lines.map(|line| Line::styled(format!(" {line}"), pane.theme.tone(tone))));
        };
        let ways = waiting(workspace);
        let question = format!("Which node does {} take next?", algorithm.label());
        say(pane, if ways.is_some() { &question } else { "No more questions." }, Tone::Accent);
        say(pane, algorithm.summary(), Tone::Normal);
        say(
            pane,
            if has_tie_rule(workspace) {
                "Ties go by the rule that is set."
            } else {
                "Any node tied for best is right."
            },
            Tone::Quiet,
        );
        pane.lines.push(Line::default());
        let streak = self.answers.iter().rev().take_while(|answer| answer.1).count() as u64;
        pane.stats([Stat::new("Score", self.score()), Stat::count("Right in a row", streak)]);
        if let Some(ways) = ways {
            pane.stats([Stat::count("Waiting", candidates(workspace).len() as u64).signed(Role::Frontier)]);
            pane.heading(&format!("Pointing at {}", world.describe(workspace.cursor)));
            let way = ways.into_iter().find(|way| way.node == workspace.cursor);
            let estimate = Stat::maybe("h, the estimate", way.map(|way| words::decimal(way.h)));
            pane.stats([Stat::maybe("g, so far", way.map(|way| words::decimal(way.g)))]);
            pane.stats(algorithm.solver().uses_heuristic().then_some(estimate));
        }
        self.list_answers(pane, world);
    }

    fn list_answers(&self, pane: &mut StatsPane, world: &World) {
        if self.answers.is_empty() || pane.room() < 2 {
            return;
        }
        pane.heading("Your answers");
        let latest = self.answers.iter().rev().take(pane.room()).rev();
        pane.lines.extend(latest.map(|&(node, is_right)| {
            let (word, tone) = if is_right { ("right", Tone::Good) } else { ("wrong", Tone::Bad) };
            Line::styled(format!(" {word}  {}", world.describe(node)), pane.theme.tone(tone))
        }));
    }
}

/// In a queue or a stack, the order of successors is the tie rule.
fn has_tie_rule(workspace: &Workspace) -> bool {
    let solver = workspace.search.algorithm.solver();
    let options = workspace.preferences.options.only(solver.takes);
    let is_ranked = matches!(solver.structure, Structure::ByCost | Structure::ByEstimate);
    options.course.is_some() || if is_ranked { options.ties.is_some() } else { options.order.is_some() }
}

/// Whether a way could be the next, and why.
fn judged(given: &Opening, next: &Opening, workspace: &Workspace) -> (bool, Notice) {
    let (solver, world) = (workspace.search.algorithm.solver(), workspace.maze().world());
    let [yours, its] = [given, next].map(|way| world.describe(way.node));
    let (your_figures, reason) = (wording::figures(solver, given), wording::reason(solver, next));
    let (is_tied, ties) = (is_tied(solver, given, next), solver.rules(world, &workspace.preferences.options).ties);
    let (is_right, why) = match () {
        () if given.node == next.node => (true, format!("{its} {reason}.")),
        () if is_tied && !has_tie_rule(workspace) => {
            (true, format!("{yours}, with {your_figures}, ties for best. This run takes {its}."))
        }
        () if is_tied => {
            (false, format!("{yours} ties with {its}, but {}: {its} is next.", wording::tie_rule(solver, ties)))
        }
        () => (false, format!("{its} is next: it {reason}. {yours} has {your_figures}.")),
    };
    let verdict = if is_right { Notice::new(Tone::Good, "Right.") } else { Notice::new(Tone::Warning, "No.") };
    (is_right, verdict.with_detail(why))
}

/// On a stack, only siblings could have been pushed the other way round.
fn is_tied(solver: &Solver, a: &Opening, b: &Opening) -> bool {
    match solver.structure {
        Structure::Stack | Structure::Rounds => a.parent == b.parent && a.position >> 64 == b.position >> 64,
        _ => wording::are_tied(solver, a, b),
    }
}

impl Mode for Quiz {
    fn state<'a>(&'a self, workspace: &'a Workspace) -> State<'a> {
        State {
            // There is no timeline to drag, since it would give the answers away.
            areas: Areas { timeline: Default::default(), ..workspace.layout.classroom() },
            steps: workspace.search.steps(),
            is_busy: workspace.search.is_behind(self.step),
            pointed: Some(workspace.cursor),
            ..State::with_keys(&KEYS, workspace)
        }
    }

    fn begin(&mut self, _cause: Cause, workspace: &mut Controls) -> bool {
        // The first step takes the start, which is no question.
        *self = Self { step: 1, ..Self::default() };
        workspace.pause_at(self.step);
        workspace.camera_mut().follows = true;
        true
    }

    fn act(&mut self, action: Action, workspace: &mut Controls) -> Outcome {
        let (nodes, world, cursor) = (candidates(workspace), workspace.maze().world(), workspace.cursor);
        let pointed = match action {
            Action::Move(way) => nearest_towards(world, place_of(world, cursor), way, nodes.into_iter()),
            Action::Cycle(true) => nodes.iter().find(|&&node| node > cursor).or(nodes.first()).copied(),
            Action::Cycle(false) => nodes.iter().rfind(|&&node| node < cursor).or(nodes.last()).copied(),
            Action::Take => return self.answer(workspace),
            Action::Lesson => return Outcome::Enter(Lesson::of_search(workspace.step())),
            Action::Leave => return Outcome::Leave,
            Action::First => {
                self.begin(Cause::Opened, workspace);
                None
            }
            _ => return Outcome::Unhandled,
        };
        *workspace.cursor_mut() = pointed.unwrap_or(cursor);
        Outcome::Done
    }

    /// A click on a node that is waiting answers with it. Anywhere else it begins a pan.
    fn mouse(&mut self, Mouse { action, at }: Mouse, workspace: &mut Controls) -> Outcome {
        let canvas = self.state(workspace).areas.canvas;
        match workspace.node_at(canvas, at).filter(|node| canvas.contains(at) && candidates(workspace).contains(node)) {
            _ if action != MouseAction::Press => Outcome::Unhandled,
            Some(node) => {
                *workspace.cursor_mut() = node;
                self.answer(workspace)
            }
            None => Outcome::Done,
        }
    }

    /// A question begins with the cursor on the node just taken, or on the only one that waits.
    fn update(&mut self, _frame: Option<Duration>, workspace: &mut Controls) {
        workspace.record_to(self.step);
        if !self.is_cursor_placed && !workspace.search.is_behind(self.step) {
            let taken = workspace.search.moment(self.step).and_then(|moment| moment.current());
            let first =
                if let [only] = candidates(workspace)[..] { only } else { taken.unwrap_or(workspace.maze().start()) };
            self.is_cursor_placed = true;
            *workspace.cursor_mut() = first;
            let (canvas, place) = (self.state(workspace).areas.canvas, place_of(workspace.maze().world(), first));
            workspace.camera_mut().reveal(canvas, place);
        }
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        let areas = self.state(workspace).areas;
        let mut pane = StatsPane::new(areas.stats, theme);
        if !areas.stats.is_empty() {
            self.fill(&mut pane, workspace);
        }
        pane.draw("Quiz", buffer);
        let mut view = View { cursor: Some(workspace.cursor), ..workspace.unranked_view(areas.canvas) };
        view.overlay = Box::new(WithoutFigures(view.overlay));
        MazePane::tagged(view, &format!("quiz {}", self.score()), Tone::Accent).draw(workspace, areas, theme, buffer)
    }

    fn status(&self, workspace: &Workspace) -> Option<Notice> {
        let (search, step) = (&workspace.search, workspace.step());
        let feedback = self.feedback.clone();
        Some(match (search.result(step), waiting(workspace)) {
            (Some(result), _) => {
                let ending = format!("{}. You scored {}.", result.headline(), self.score());
                let continued = |last: Notice| Notice { detail: format!("{} {ending}", last.detail), ..last };
                feedback.map_or(Notice::new(tone_of(result), &ending), continued)
            }
            _ if search.is_behind(step) => search.status(workspace.maze(), step),
            (_, None) => Notice::refusal("There is no frontier to ask about here. , and . choose another solver."),
            _ => feedback.unwrap_or_else(|| {
                Notice::plain("The start has been taken. Point at the ○ that comes next, and press enter.")
            }),
        })
    }
}

/// The figure beside each node would be the queue over again.
struct WithoutFigures<'a>(Box<dyn Overlay + 'a>);

impl Overlay for WithoutFigures<'_> {
    fn role(&self, node: Node) -> Role {
        self.0.role(node)
    }

    fn road(&self, index: usize, edge: &Edge) -> Role {
        self.0.road(index, edge)
    }

    fn highlights(&self) -> Vec<Node> {
        self.0.highlights()
    }
}
