//! The keys: one table for dispatch, the hint line, the overlay and the manual.

mod action;
mod binding;
mod table;
mod topic;

use std::collections::BTreeMap;

pub(super) use action::Action;
use binding::Binding;
pub(super) use binding::Context;
use table::BINDINGS;
use topic::KeyTopic;

use crate::terminal::Key;
use crate::world::Kind;

/// A key's label, and a word or two on what it does.
pub(super) type KeyHint = (&'static str, &'static str);

fn bindings(contexts: &[Context], kinds: &[Kind]) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |binding| {
        binding.contexts.iter().any(|context| contexts.contains(context))
            && (binding.kinds.is_empty() || binding.kinds.iter().any(|kind| kinds.contains(kind)))
    })
}

pub(super) fn action(key: Key, context: Context, kind: Kind) -> Option<Action> {
    bindings(&[context], &[kind]).flat_map(|binding| binding.keys).find(|bound| bound.0 == key).map(|bound| bound.1)
}

/// Labels with a word or two each: those for the pressing actions, then the rest in the table's order.
pub(super) fn hints(context: Context, kind: Kind, pressing: &[Action]) -> Vec<KeyHint> {
    let mut hinted: Vec<&Binding> = bindings(&[context], &[kind]).filter(|binding| !binding.hint.is_empty()).collect();
    // Only an explorer has a use for this key.
    hinted.retain(|binding| binding.keys[0].1 != Action::Drop || pressing.contains(&Action::Drop));
    hinted.sort_by_key(|binding| !binding.keys.iter().any(|bound| pressing.contains(&bound.1)));
    hinted.into_iter().map(|binding| (binding.label, binding.hint)).collect()
}

/// Under each heading, labels with what they do, each once.
pub(super) fn help(context: Context, kinds: &[Kind]) -> Vec<(&'static str, Vec<KeyHint>)> {
    let mut groups = BTreeMap::<KeyTopic, Vec<KeyHint>>::new();
    for binding in bindings(context.family(), kinds) {
        let rows = groups.entry(KeyTopic::of(binding.keys[0].1, context)).or_default();
        if !rows.contains(&(binding.label, binding.help)) {
            rows.push((binding.label, binding.help));
        }
    }
    groups.into_iter().map(|(topic, rows)| (topic.heading(context), rows)).collect()
}
