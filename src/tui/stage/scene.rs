//! What the stage looks like and says, in each mode.

use super::playback::LONGEST_WAY;
use super::{Mode, Stage};
use crate::render::picture::Scene;
use crate::render::{BuildOverlay, Role, RouteLine, View};
use crate::tui::notice::Notice;
use crate::tui::search::Search;
use crate::words;
use crate::world::Node;

impl Stage {
    pub(in crate::tui) fn view(&self) -> View<'_> {
        let unmarked = || View { start: None, goals: &[], ..self.bare_view() };
        match &self.mode {
            Mode::Build(job) => job.get().map_or_else(unmarked, |built| View {
                world: built.world(),
                density: None,
                overlay: Box::new(BuildOverlay::new(built)),
                ..unmarked()
            }),
            Mode::Tree(job) => {
                job.get().map_or_else(unmarked, |tree| View { overlay: Box::new(tree.at(self.step())), ..unmarked() })
            }
            Mode::Play(game) => game.view(self.bare_view()),
            Mode::Edit(editor) => View { pen: editor.pen(), ..self.view_of(&self.search) },
            Mode::Watch | Mode::Race(_) => {
                let mut view = self.view_of(&self.search);
                view.traces.insert(0, RouteLine::whole(&self.way_to_cursor, Role::Track));
                view
            }
        }
    }

    /// A search as it stands at the step on show.
    pub(in crate::tui) fn view_of<'a>(&'a self, search: &'a Search) -> View<'a> {
        // In a race, one that has finished shows its path while the others go on.
        let traced = if matches!(self.mode, Mode::Watch) && !self.paused { self.traced } else { 1.0 };
        let mut view = View { traces: Vec::from_iter(search.trace(self.step(), traced)), ..self.bare_view() };
        if let Some(overlay) = search.overlay(self.maze(), self.step(), self.camera.zoom(self.area())) {
            view.overlay = Box::new(overlay);
        }
        view
    }

    fn bare_view(&self) -> View<'_> {
        View {
            world: self.maze().world(),
            spatial_index: self.document.spatial_index.as_ref(),
            density: self.document.density.as_ref(),
            overlay: Box::new(()),
            start: Some(self.maze().start()),
            goals: self.maze().goals(),
            player: None,
            traces: Vec::new(),
            cursor: self.pointed(),
            pen: None,
        }
    }

    /// How long the search's way to the cursor is, in words.
    pub(in crate::tui) fn moves_to_cursor(&self) -> Option<String> {
        let nodes = self.way_to_cursor.nodes().len();
        let moves = words::counted(nodes.checked_sub(1)? as u64, "move");
        Some(if nodes < LONGEST_WAY { moves } else { format!(">{moves}") })
    }

    /// In a race the timeline takes the status line's place.
    pub(in crate::tui) fn status(&self) -> Option<Notice> {
        let searching = || self.search.status(self.maze(), self.step());
        Some(match &self.mode {
            Mode::Watch => searching(),
            Mode::Build(job) => {
                Notice::plain(job.get().map_or_else(|| job.describe("Preparing"), |built| built.explain()))
            }
            Mode::Tree(job) => match job.get() {
                Some(tree) => tree.status(self.maze().world(), self.step()),
                None => Notice::plain(job.describe("Sorting the roads")),
            },
            Mode::Play(game) => game.status(),
            Mode::Edit(editor) => editor.prompt(self.maze().world()).unwrap_or_else(searching),
            Mode::Race(race) => {
                race.lanes.iter().find(|lane| lane.is_behind(self.step()))?.status(self.maze(), self.step())
            }
        })
    }

    /// The searches that are on show.
    pub(in crate::tui) fn searches(&self) -> &[Search] {
        match &self.mode {
            Mode::Watch | Mode::Edit(_) => std::slice::from_ref(&self.search),
            Mode::Race(race) => &race.lanes,
            _ => &[],
        }
    }

    /// Each of them as it stands, for a picture, with its solver's name.
    pub(in crate::tui) fn scenes(&self) -> Vec<(&'static str, Scene)> {
        let scene = |search: &Search| {
            let (moment, result) = (search.moment(self.step())?, search.result(self.step()));
            let zones = (0..self.maze().world().node_count() as Node).map(|node| moment.zone(node)).collect();
            let standing = result.map_or_else(|| format!("step {}", moment.step()), |trial| trial.headline());
            let (path, caption) =
                (result.map(|trial| trial.path.clone()), format!("{}: {standing}", search.solver.label));
            Some((search.solver.name, Scene { zones, path: path.unwrap_or_default(), caption }))
        };
        self.searches().iter().filter_map(scene).collect()
    }
}
