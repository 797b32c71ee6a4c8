use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A binary heap that gives up its smallest item first.
///
/// ```
/// let mut heap = hedgerow::MinHeap::from(vec![5, 2, 8]);
/// heap.insert(1);
/// assert_eq!(heap.get_min(), Some(&1));
/// assert_eq!(heap.extract_min(), Some(1));
/// assert_eq!(heap.extract_min(), Some(2));
/// assert_eq!(heap.len(), 2);
/// assert!(!heap.is_empty());
/// ```
#[derive(Clone, Debug)]
pub struct MinHeap<T>(BinaryHeap<Reverse<T>>);

impl<T: Ord> MinHeap<T> {
    /// An empty heap.
    pub fn new() -> Self {
        Self(BinaryHeap::new())
    }

    /// Adds an item, in logarithmic time.
    pub fn insert(&mut self, item: T) {
        self.0.push(Reverse(item));
    }

    /// The smallest item, in constant time.
    pub fn get_min(&self) -> Option<&T> {
        self.0.peek().map(|Reverse(item)| item)
    }

    /// Removes the smallest item, in logarithmic time.
    pub fn extract_min(&mut self) -> Option<T> {
        self.0.pop().map(|Reverse(item)| item)
    }

    /// How many items it holds.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

impl<T: Ord> Default for MinHeap<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// Takes linear time.
impl<T: Ord> From<Vec<T>> for MinHeap<T> {
    fn from(items: Vec<T>) -> Self {
        items.into_iter().collect()
    }
}

impl<T: Ord> FromIterator<T> for MinHeap<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().map(Reverse).collect())
    }
}
