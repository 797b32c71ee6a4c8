use super::page_table::PageTable;
use super::parents::Parent;
use super::traits::{Closed, NodeStore, OnCheaper};
use crate::search::event::Relaxation;
use crate::search::open_list::Entry;
use crate::world::{Cost, Node};

/// Nodes to a page. Neighbours often have close numbers, so most lookups are of a page that is there already.
const PAGE: usize = 16;
const FIRST_PAGES: usize = 128;

/// Only the pages of nodes that have been reached, so that a short search of a vast space pays for no more than it
/// touches. It reopens nodes.
#[derive(Clone, Debug)]
pub(in crate::search) struct Paged<C, P> {
    table: PageTable,
    pages: Vec<[Slot<C, P>; PAGE]>,
}

#[derive(Clone, Copy, Debug)]
struct Slot<C, P> {
    g: C,
    parent: P,
    is_closed: bool,
}

impl<C: Cost, P: Parent> Paged<C, P> {
    pub(in crate::search) fn new() -> Self {
        Self { table: PageTable::default(), pages: Vec::new() }
    }

    #[inline(always)]
    fn slot(&mut self, node: Node) -> &mut Slot<C, P> {
        let page = node / PAGE as u32;
        let place = self.table.get(page).unwrap_or_else(|| self.add_page(page));
        &mut self.pages[place][node as usize % PAGE]
    }

    #[inline(never)]
    fn add_page(&mut self, page: u32) -> usize {
        self.table.push(page);
        self.pages.push([Slot { g: C::FARTHEST, parent: P::UNREACHED, is_closed: false }; PAGE]);
        self.pages.len() - 1
    }
}

impl<C: Cost, P: Parent> NodeStore for Paged<C, P> {
    type Cost = C;
    type Parent = P;

    fn reset(&mut self, _: usize) {
        self.table.clear();
        self.pages.clear();
        self.pages.reserve(FIRST_PAGES);
    }

    #[inline(always)]
    fn relax(&mut self, node: Node, parent: P, g: C) -> Relaxation {
        let slot = self.slot(node);
        // A new node's g is the farthest, so that one hard-to-predict branch serves for new and cheaper alike.
        let relaxation = OnCheaper::Reopen.judge(slot.is_closed, slot.g, g);
        let is_new = slot.parent == P::UNREACHED;
        if !relaxation.is_kept() && !is_new {
            return relaxation;
        }
        *slot = Slot { g, parent, is_closed: false };
        std::hint::select_unpredictable(is_new, Relaxation::New, relaxation)
    }

    #[inline(always)]
    fn close(&mut self, entry: Entry) -> Option<Closed<C, P>> {
        let Slot { g, parent, ref mut is_closed } = *self.slot(entry.node());
        (!std::mem::replace(is_closed, true)).then_some(Closed { node: entry.node(), g, parent })
    }

    fn parent(&self, node: Node) -> P {
        let place = self.table.get(node / PAGE as u32);
        place.map_or(P::UNREACHED, |place| self.pages[place][node as usize % PAGE].parent)
    }
}
