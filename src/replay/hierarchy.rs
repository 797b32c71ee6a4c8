//! A contraction hierarchy on one timeline: its nodes go, its two searches climb, and their route unfolds.

use crate::search::{HierarchyStory, Shortcut};
use crate::world::Node;

/// A step takes out this share of the nodes that are left, so that any map takes seconds and its last nodes go singly.
const ONE_IN: usize = 16;
/// Shortcuts are drawn once this few nodes are left. Before that, they are too many to tell apart.
const MOST_LEFT_FOR_SHORTCUTS: usize = 2000;

/// What a step of the timeline shows, with the step of that stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Contracting(usize),
    Searching(u64),
    Unfolding(usize),
}

pub(crate) struct HierarchyReplay {
    /// With only the shortcuts that are ever drawn.
    story: HierarchyStory,
    /// After each step of the contraction, how many nodes have gone and how many shortcuts have been made.
    counts: Vec<(usize, usize)>,
    search_steps: u64,
}

impl HierarchyReplay {
    pub(crate) fn new(mut story: HierarchyStory, search_steps: u64) -> Self {
        let total = story.order.len();
        let next = |&gone: &usize| (gone + 1 < total).then(|| gone + ((total - gone) / ONE_IN).max(1));
        let made = |gone: usize| story.shortcuts.partition_point(|shortcut| (shortcut.made as usize) < gone);
        let counts = std::iter::successors(Some(0), next).map(|gone| (gone, made(gone))).collect();
        story.shortcuts.retain(|shortcut| shortcut.gone as usize + MOST_LEFT_FOR_SHORTCUTS >= total);
        story.shortcuts.shrink_to_fit();
        Self { story, counts, search_steps }
    }

    /// The steps at which the stages begin, and the last step, which shows the search's result.
    pub(crate) fn boundaries(&self) -> [u64; 4] {
        let searching = self.counts.len() as u64;
        let unfolding = searching + self.search_steps;
        [0, searching, unfolding, unfolding + self.story.unfolding.len().saturating_sub(1) as u64]
    }

    pub(crate) fn stage(&self, step: u64) -> Stage {
        match self.boundaries() {
            [_, searching, ..] if step < searching => Stage::Contracting(step as usize),
            [.., unfolding, end] if (unfolding..end).contains(&step) => Stage::Unfolding((step - unfolding) as usize),
            _ => Stage::Searching(self.search_step(step)),
        }
    }

    /// How far the search has got at a step of the timeline.
    pub(crate) fn search_step(&self, step: u64) -> u64 {
        step.saturating_sub(self.counts.len() as u64).min(self.search_steps)
    }

    pub(crate) fn contraction(&self, step: usize) -> Contraction<'_> {
        let [(gone_before, made_before), (gone, made)] = [step.saturating_sub(1), step].map(|step| self.counts[step]);
        let (story, just_made) = (&self.story, made - made_before);
        Contraction { story, just_gone: &story.order[gone_before..gone], left: &story.order[gone..], made, just_made }
    }

    /// The route after its shortcuts have been halved this many times.
    pub(crate) fn route(&self, level: usize) -> &[Node] {
        &self.story.unfolding[level]
    }

    /// Where the two searches met.
    pub(crate) fn summit(&self) -> Option<Node> {
        self.story.summit
    }
}

/// The map after a step of its contraction.
#[derive(Clone, Copy)]
pub(crate) struct Contraction<'a> {
    story: &'a HierarchyStory,
    pub(crate) just_gone: &'a [Node],
    /// The least important first.
    pub(crate) left: &'a [Node],
    /// Shortcuts, in all and in this step.
    pub(crate) made: usize,
    pub(crate) just_made: usize,
}

impl<'a> Contraction<'a> {
    pub(crate) fn gone(self) -> usize {
        self.story.order.len() - self.left.len()
    }

    /// For a node that is left: from 0 for the first to go up to 1 for the last, about evenly over the steps.
    pub(crate) fn importance(self, node: Node) -> Option<f32> {
        let (rank, total) = (self.story.ranks[node as usize] as usize, self.story.order.len());
        (rank >= self.gone()).then(|| 1.0 - ((total - rank) as f32).ln() / (total.max(2) as f32).ln())
    }

    /// The shortcuts between nodes that are left, each with whether this step made it.
    pub(crate) fn shortcuts(self) -> impl Iterator<Item = (&'a Shortcut, bool)> {
        let (gone, gone_before) = (self.gone() as u32, (self.gone() - self.just_gone.len()) as u32);
        let drawn = if self.left.len() <= MOST_LEFT_FOR_SHORTCUTS { &self.story.shortcuts[..] } else { &[] };
        let standing = drawn.iter().filter(move |shortcut| shortcut.made < gone && gone <= shortcut.gone);
        standing.map(move |shortcut| (shortcut, shortcut.made >= gone_before))
    }
}
