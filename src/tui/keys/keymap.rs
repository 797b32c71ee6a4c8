//! What the keys mean in one mode.

use super::action::Action;
use crate::terminal::Key;
use crate::tui::workspace::Workspace;
use crate::world::Kind;

/// A key's label, and a word or two on what it does.
pub(crate) type KeyHint = (&'static str, &'static str);

/// All that decides whether a key has anything to do.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub(crate) workspace: &'a Workspace,
    /// Whether there is an earlier or a later maze.
    pub(crate) has_history: bool,
}

pub(crate) struct Binding {
    pub(crate) label: &'static str,
    /// For the hint line.
    pub(crate) hint: &'static str,
    /// At most 24 characters.
    pub(crate) help: &'static str,
    keys: &'static [(Key, Action)],
    /// The kinds of maze that it is for; empty for all.
    pub(crate) kinds: &'static [Kind],
    works: Option<fn(Situation) -> bool>,
    is_replaced: Option<fn(Situation) -> bool>,
    names: &'static [&'static str],
}

pub(crate) const fn bind(
    label: &'static str,
    hint: &'static str,
    help: &'static str,
    keys: &'static [(Key, Action)],
) -> Binding {
    Binding { label, hint, help, keys, kinds: &[], works: None, is_replaced: None, names: &[] }
}

impl Binding {
    /// On other kinds of maze, the key is free for another binding.
    pub(crate) const fn on(self, kinds: &'static [Kind]) -> Self {
        Self { kinds, ..self }
    }

    /// It is listed only where it works. Elsewhere the key still arrives, so that it can say why not.
    pub(crate) const fn when(self, works: fn(Situation) -> bool) -> Self {
        Self { works: Some(works), ..self }
    }

    /// It is listed everywhere else, and before the first maze has come.
    pub(crate) const fn unless(self, is_replaced: fn(Situation) -> bool) -> Self {
        Self { is_replaced: Some(is_replaced), ..self }
    }

    /// What `:` calls the actions of its first keys, where they are several.
    pub(crate) const fn each(self, names: &'static [&'static str]) -> Self {
        Self { names, ..self }
    }

    fn is_for(&self, kind: Kind) -> bool {
        self.kinds.is_empty() || self.kinds.contains(&kind)
    }

    fn works(&self, situation: Option<Situation>) -> bool {
        self.is_for(situation.map_or(Kind::Walls, |it| it.workspace.maze().world().kind()))
            && self.works.is_none_or(|works| situation.is_some_and(works))
            && !self.is_replaced.is_some_and(|is_replaced| situation.is_some_and(is_replaced))
    }

    /// Each action that can be asked for by name, with its key. A move, which is a way and no more, has none.
    pub(crate) fn named_actions(&self) -> impl Iterator<Item = (&'static str, Key, Action)> {
        let has_one_action = self.keys.iter().all(|bound| bound.1 == self.keys[0].1);
        let names = has_one_action.then_some(self.help).into_iter().chain(self.names.iter().copied());
        names.zip(self.keys).map(|(name, &(key, action))| (name, key, action))
    }
}

/// Bindings under a heading of the help. Groups may share a heading.
pub(crate) struct KeyGroup(pub(crate) &'static str, pub(crate) &'static [Binding]);

pub(crate) struct Keymap {
    /// The first binding that has a key wins it.
    pub(crate) groups: &'static [&'static KeyGroup],
    /// The labels of the bindings for the hint line. Where it is too narrow, the last two stay and those before them go.
    pub(crate) hints: &'static [&'static str],
}

impl Keymap {
    fn bindings(&self) -> impl Iterator<Item = &'static Binding> {
        self.groups.iter().flat_map(|group| group.1)
    }

    pub(crate) fn action(&self, key: Key, kind: Kind) -> Option<Action> {
        let mut keys = self.bindings().filter(|binding| binding.is_for(kind)).flat_map(|binding| binding.keys);
        keys.find(|bound| bound.0 == key).map(|bound| bound.1)
    }

    /// The bindings that work. There is no situation until the first maze has come.
    pub(crate) fn working(&self, situation: Option<Situation>) -> impl Iterator<Item = &'static Binding> {
        self.bindings().filter(move |binding| binding.works(situation))
    }

    pub(crate) fn hints(&self, situation: Option<Situation>) -> Vec<KeyHint> {
        let labelled = |label: &&str| self.working(situation).find(|binding| binding.label == *label);
        self.hints.iter().filter_map(labelled).map(|binding| (binding.label, binding.hint)).collect()
    }

    /// Under each heading, the labels that work, with what they do. Whoever reads it has found `?` already.
    pub(crate) fn help(&self, situation: Option<Situation>) -> Vec<(&'static str, Vec<KeyHint>)> {
        let mut sections: Vec<(&str, Vec<KeyHint>)> = Vec::new();
        for KeyGroup(heading, bindings) in self.groups {
            let rows =
                bindings.iter().filter(|it| it.works(situation) && it.label != "?").map(|it| (it.label, it.help));
            match sections.iter_mut().find(|section| section.0 == *heading) {
                Some(section) => section.1.extend(rows),
                None => sections.push((heading, rows.collect())),
            }
        }
        sections.retain(|section| !section.1.is_empty());
        sections
    }
}
