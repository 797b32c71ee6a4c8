/// The numbers `0..len`, in sets that can be merged.
///
/// ```
/// let mut sets = hedgerow::DisjointSet::new(3);
/// assert!(sets.union(0, 2));
/// assert!(!sets.union(2, 0));
/// assert_eq!(sets.find(0), sets.find(2));
/// assert_eq!(sets.set_count(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct DisjointSet {
    parent: Vec<u32>,
    rank: Vec<u8>,
    set_count: usize,
}

impl DisjointSet {
    /// Puts each of `0..len` in a set of its own.
    pub fn new(len: u32) -> Self {
        Self { parent: (0..len).collect(), rank: vec![0; len as usize], set_count: len as usize }
    }

    /// The member that stands for the set holding `member`.
    ///
    /// # Panics
    /// If `member` is not below the length.
    pub fn find(&mut self, mut member: u32) -> u32 {
        loop {
            let parent = self.parent[member as usize];
            if parent == member {
                return member;
            }
            let grandparent = self.parent[parent as usize];
            self.parent[member as usize] = grandparent;
            member = grandparent;
        }
    }

    /// Merges the sets of `a` and `b`, and says whether they were apart.
    ///
    /// # Panics
    /// If either is not below the length.
    pub fn union(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a) as usize, self.find(b) as usize);
        if a == b {
            return false;
        }
        let (low, high) = if self.rank[a] < self.rank[b] { (a, b) } else { (b, a) };
        self.parent[low] = high as u32;
        self.rank[high] += u8::from(self.rank[low] == self.rank[high]);
        self.set_count -= 1;
        true
    }

    /// How many sets there are now.
    pub fn set_count(&self) -> usize {
        self.set_count
    }
}
