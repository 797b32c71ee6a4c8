use super::path::Path;
use crate::search::exact::{refine, shortest_search};
use crate::world::Maze;

impl Maze {
    /// The cheapest path from the start to the nearest goal; none if there is no path.
    ///
    /// ```
    /// let maze = hedgerow::read_maze(b"S#G\n...\n", None)?.maze;
    /// assert_eq!(maze.shortest_path().unwrap().nodes, [0, 3, 4, 5, 2]);
    /// # Ok::<(), hedgerow::ReadError>(())
    /// ```
    pub fn shortest_path(&self) -> Option<Path> {
        let mut search = shortest_search(self);
        search.advance(self.world(), u64::MAX, None);
        let path = Path::through(self.world(), search.path(self.world()))?;
        // From here up, floats round the sums of whole numbers.
        const EXACT_SUMS: f64 = (1u64 << 53) as f64;
        if path.cost < EXACT_SUMS { Some(path) } else { Path::through(self.world(), refine(self, path.nodes)) }
    }
}
