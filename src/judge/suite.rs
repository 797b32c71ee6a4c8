//! The mazes that a program is tried on: random, and hard on purpose.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::flaw::Flaw;
use super::grid_case::GridCase;
use super::input_format::Material;
use super::patterns::patterns;
use super::road_case::RoadCase;
use super::test_case::TestCase;

/// Bred mazes are as large as is easy to follow by hand.
const BRED_SIZES: [(usize, usize); 4] = [(5, 5), (6, 4), (5, 5), (8, 3)];
/// How many mutations a bred maze is given.
const GENERATIONS: usize = 4000;

/// `count` different cases, the smallest first.
pub(super) fn suite(material: Material, count: usize, seed: u64) -> Vec<TestCase> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut cases, mut known) = (Vec::new(), HashSet::new());
    let mut add = |case: TestCase, cases: &mut Vec<_>| cases.extend(known.insert(case.clone()).then_some(case));
    patterns(material).into_iter().for_each(|case| add(case, &mut cases));
    for case in hardest(material, count, rng) {
        case.variants(rng).into_iter().for_each(|case| add(case, &mut cases));
    }
    cases.truncate(count);
    for turn in 0.. {
        if cases.len() == count {
            break;
        }
        add(drawn(material, turn, rng), &mut cases);
    }
    cases.sort_by_key(TestCase::size);
    cases
}

/// One case in four is large, and one in five has no path.
fn drawn(material: Material, turn: usize, rng: &mut Xoshiro256PlusPlus) -> TestCase {
    let (is_large, has_path) = (turn % 4 == 3, turn % 5 != 4);
    loop {
        let (nodes, size) = match is_large {
            true => (rng.random_range(7..=24), (rng.random_range(5..=26), rng.random_range(4..=16))),
            false => {
                let short = rng.random_range(1..=5);
                (rng.random_range(2..=6), (rng.random_range(short.max(2)..=(25 / short).min(12)), short))
            }
        };
        let size = if rng.random_bool(0.5) { size } else { (size.1, size.0) };
        let density = [0.0, 0.15, 0.3, 0.3, 0.4][rng.random_range(0..5)];
        let case = random(material, nodes, size, density, rng);
        // A goal beside the start of a large maze would leave most of it untried.
        let least = if is_large && material != Material::Roads { case.size().isqrt() / 2 } else { 0 };
        if case.maze().shortest_path().map_or(!has_path, |path| has_path && path.moves() >= least) {
            return case;
        }
    }
}

fn random(material: Material, nodes: usize, size: (usize, usize), density: f64, rng: &mut impl RngExt) -> TestCase {
    match material {
        Material::Roads => TestCase::Roads(RoadCase::random(nodes, rng)),
        _ => TestCase::Grid(GridCase::random(material, size, density, rng)),
    }
}

/// For each flaw that the material can show, the cases that mislead it most among several that were bred to.
fn hardest(material: Material, count: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<TestCase> {
    let flaws: &[Flaw] = match material {
        Material::Roads => &[Flaw::FirstParent, Flaw::EarlyGoal],
        Material::Jumps => &[Flaw::Overestimate],
        _ => &[Flaw::Overestimate, Flaw::FirstParent],
    };
    let kept = (count / 50).clamp(1, 20);
    let hardest_for = |&flaw: &Flaw| {
        let seeds: Vec<u64> = (0..2 * kept).map(|_| rng.random()).collect();
        let mut bred: Vec<_> = seeds.into_par_iter().map(|seed| bred(material, flaw, seed)).collect();
        bred.sort_by_key(|(misled, _)| std::cmp::Reverse(*misled));
        bred.into_iter().take(kept).map(|(_, case)| case)
    };
    flaws.iter().flat_map(hardest_for).collect()
}

/// Mutates a small maze, keeping each change that misleads no fewer searches with the flaw.
fn bred(material: Material, flaw: Flaw, seed: u64) -> (usize, TestCase) {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = BRED_SIZES[rng.random_range(0..BRED_SIZES.len())];
    let (mut misled, mut case) = (0, random(material, 6, size, 0.3, rng));
    for _ in 0..if material == Material::Roads { GENERATIONS / 20 } else { GENERATIONS } {
        let child = case.mutated(rng);
        let score = if child == case { misled } else { flaw.misled_by(&child.maze()) };
        if score >= misled {
            (misled, case) = (score, child);
        }
    }
    (misled, case)
}
