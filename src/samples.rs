//! The files of `mazes/`, built into the program.

pub(crate) struct Sample {
    pub(crate) name: &'static str,
    /// What it shows, in 44 characters at most.
    pub(crate) summary: &'static str,
    /// Opens with no options and no other file.
    pub(crate) bytes: &'static [u8],
}

macro_rules! sample {
    ($name:literal, $summary:literal) => {
        Sample { name: $name, summary: $summary, bytes: include_bytes!(concat!("../mazes/", $name)) }
    };
}

pub(crate) static SAMPLES: &[Sample] = &[
    sample!("hedges.txt", "A garden maze with a few loops"),
    sample!("island.txt", "An island that defeats the wall follower"),
    sample!("sealed.json", "No path: the goal is walled in"),
    sample!("meadow.txt", "Open ground, where A* far outruns BFS"),
    sample!("trap.txt", "A winding shortcut that fools greedy search"),
    sample!("swamp.txt", "The fewest moves are not the cheapest"),
    sample!("exits.maze", "Three exits, of which the nearest wins"),
    sample!("keep.map", "A castle with diagonal moves, for JPS"),
    sample!("scan.png", "A maze read from a picture"),
    sample!("hops.txt", "A small number maze with a long answer"),
    sample!("leaps.maze", "Long jumps, where near the goal is not close"),
    sample!("town.maze", "Named places, one-way streets, a slow ford"),
    sample!("ferries.csv", "Islands to join with a spanning tree"),
    sample!("one-way.gr", "Two ring roads that run opposite ways"),
    sample!("romania.maze", "The textbook's A* example; i for a lesson"),
    sample!("inconsistent.maze", "An estimate that needs A* to reopen a node"),
    sample!("overestimate.maze", "An estimate that costs A* the shortest path"),
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    use super::*;
    use crate::format::read_maze;

    #[test]
    fn every_sample_opens_and_all_four_kinds_are_there() {
        let kind = |sample: &Sample| read_maze(sample.bytes, None).expect(sample.name).maze.world().kind().name();
        assert_eq!(SAMPLES.iter().map(kind).collect::<BTreeSet<_>>().len(), 4);
    }

    #[test]
    fn every_maze_file_is_a_sample() {
        let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/mazes")).unwrap();
        let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
        let mazes: BTreeSet<_> = names.filter(|name| name != "README.md" && !name.ends_with(".scen")).collect();
        assert_eq!(mazes, SAMPLES.iter().map(|sample| sample.name.to_owned()).collect());
    }

    #[test]
    fn summaries_fit_the_menu() {
        SAMPLES.iter().for_each(|sample| assert!(sample.summary.len() <= 44, "{}", sample.name));
    }
}
