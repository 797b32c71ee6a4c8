use super::parents::Parent;
use super::traits::{Closed, NodeStore, OnCheaper};
use crate::search::event::Relaxation;
use crate::search::open_list::Entry;
use crate::world::{Cost, Node};

/// Nodes to a page. Neighbours often have close numbers, so most lookups are of a page that is there already.
const PAGE: usize = 16;
const FIRST_BUCKETS: usize = 512;
const NO_PAGE: u32 = u32::MAX;

/// A hash table of the pages of nodes that have been reached, so that a short search of a vast space pays only for
/// what it touches. It reopens nodes.
#[derive(Clone, Debug)]
pub(in crate::search) struct Hashed<C, P> {
    /// Each page's number and its place in `pages`. There is a power of two of these, at most a quarter in use.
    buckets: Vec<(u32, u32)>,
    pages: Vec<[Slot<C, P>; PAGE]>,
}

#[derive(Clone, Copy, Debug)]
struct Slot<C, P> {
    g: C,
    parent: P,
    is_closed: bool,
}

impl<C: Cost, P: Parent> Hashed<C, P> {
    pub(in crate::search) fn new() -> Self {
        Self { buckets: Vec::new(), pages: Vec::new() }
    }

    /// The bucket that holds a page, or the empty one that would.
    #[inline(always)]
    fn bucket_of(&self, page: u32) -> usize {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let mask = self.buckets.len() - 1;
        let mut index = (u64::from(page).wrapping_mul(GOLDEN) >> 32) as usize & mask;
        while self.buckets[index].0 != page && self.buckets[index].0 != NO_PAGE {
            index = (index + 1) & mask;
        }
        index
    }

    #[inline(always)]
    fn slot(&mut self, node: Node) -> &mut Slot<C, P> {
        let page = node / PAGE as u32;
        let (found, place) = self.buckets[self.bucket_of(page)];
        let place = if found == page { place } else { self.add_page(page) };
        &mut self.pages[place as usize][node as usize % PAGE]
    }

    #[inline(never)]
    fn add_page(&mut self, page: u32) -> u32 {
        if self.pages.len() * 4 >= self.buckets.len() {
            let larger = vec![(NO_PAGE, 0); self.buckets.len() * 4];
            for bucket in std::mem::replace(&mut self.buckets, larger).into_iter().filter(|bucket| bucket.0 != NO_PAGE)
            {
                let index = self.bucket_of(bucket.0);
                self.buckets[index] = bucket;
            }
        }
        let (index, place) = (self.bucket_of(page), self.pages.len() as u32);
        self.buckets[index] = (page, place);
        self.pages.push([Slot { g: C::ZERO, parent: P::UNREACHED, is_closed: false }; PAGE]);
        place
    }
}

impl<C: Cost, P: Parent> NodeStore for Hashed<C, P> {
    type Cost = C;
    type Parent = P;

    fn reset(&mut self, _: usize) {
        self.buckets.clear();
        self.buckets.resize(FIRST_BUCKETS, (NO_PAGE, 0));
        self.pages.clear();
        self.pages.reserve(FIRST_BUCKETS / 4);
    }

    #[inline(always)]
    fn relax(&mut self, node: Node, parent: P, g: C) -> Relaxation {
        let slot = self.slot(node);
        let relaxation = match slot.parent == P::UNREACHED {
            true => Relaxation::New,
            false => OnCheaper::Reopen.judge(slot.is_closed, slot.g, g),
        };
        if relaxation.is_kept() {
            *slot = Slot { g, parent, is_closed: false };
        }
        relaxation
    }

    #[inline(always)]
    fn close(&mut self, entry: Entry) -> Option<Closed<C, P>> {
        let Slot { g, parent, ref mut is_closed } = *self.slot(entry.node());
        (!std::mem::replace(is_closed, true)).then_some(Closed { node: entry.node(), g, parent })
    }

    fn parent(&self, node: Node) -> P {
        let (_, place) = self.buckets[self.bucket_of(node / PAGE as u32)];
        self.pages[place as usize][node as usize % PAGE].parent
    }
}
