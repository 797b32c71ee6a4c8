//! The mazes that a program is tried on: random, and hard on purpose.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::flaw::Flaw;
use super::grid_case::GridCase;
use super::patterns::patterns;
use super::promises::{Material, Promises};
use super::road_case::RoadCase;
use super::test_case::TestCase;
use crate::collections::IndirectSort;
use crate::collections::threads;

/// Bred mazes are as large as is easy to follow by hand.
const BRED_SIZES: [(usize, usize); 4] = [(5, 5), (6, 4), (5, 5), (8, 3)];
/// How many mutations a bred maze is given.
const GENERATIONS: usize = 4000;

/// `count` different cases, the smallest first.
pub(super) fn suite(promises: &Promises, count: usize, seed: u64) -> Vec<TestCase> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut cases, mut known) = (Vec::new(), HashSet::new());
    let mut add = |case: TestCase, cases: &mut Vec<_>| {
        cases.extend(case.keeping(promises).filter(|case| known.insert(case.clone())));
    };
    patterns(promises.material).into_iter().for_each(|case| add(case, &mut cases));
    for case in hardest(promises, count, rng) {
        case.variants(rng).into_iter().for_each(|case| add(case, &mut cases));
    }
    // Only drawn cases are large or have no path, so a small suite keeps room for them.
    cases.truncate(count - count / 4);
    for turn in 0.. {
        if cases.len() == count {
            break;
        }
        add(drawn(promises, turn, rng), &mut cases);
    }
    cases.sort_indirect_by_key(TestCase::size);
    cases
}

/// One case in four is large, and one in five has no path.
fn drawn(promises: &Promises, turn: usize, rng: &mut Xoshiro256PlusPlus) -> TestCase {
    let (material, is_large) = (promises.material, turn % 4 == 3);
    let has_path = turn % 5 != 4 || promises.is_all_open && material == Material::Costs;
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
        let case = random(promises, nodes, size, density, rng);
        // A goal beside the start of a large maze would leave most of it untried.
        let least = if is_large && material != Material::Roads { case.size().isqrt() / 2 } else { 0 };
        if case.maze().shortest_path().map_or(!has_path, |path| has_path && path.moves() >= least) {
            return case;
        }
    }
}

fn random(promises: &Promises, nodes: usize, size: (usize, usize), density: f64, rng: &mut impl RngExt) -> TestCase {
    let side = (size.0 * size.1).isqrt().max(2);
    let case = match promises.material {
        Material::Roads => TestCase::Roads(RoadCase::random(nodes, rng)),
        material if promises.is_square => TestCase::Grid(GridCase::random(material, (side, side), density, rng)),
        material => TestCase::Grid(GridCase::random(material, size, density, rng)),
    };
    // In a single row, ends that must lie along its top and its bottom may meet.
    case.keeping(promises).unwrap_or_else(|| random(promises, nodes, (size.0 + 1, size.1 + 1), density, rng))
}

/// For each flaw that the material can show, the cases that mislead it most among several that were bred to.
fn hardest(promises: &Promises, count: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<TestCase> {
    let flaws: &[Flaw] = match promises.material {
        Material::Roads => &[Flaw::FirstParent, Flaw::EarlyGoal],
        Material::Jumps => &[Flaw::Overestimate],
        _ => &[Flaw::Overestimate, Flaw::FirstParent],
    };
    let kept = (count / 50).clamp(1, 20);
    let hardest_for = |&flaw: &Flaw| {
        let seeds: Vec<u64> = (0..2 * kept).map(|_| rng.random()).collect();
        let mut bred = threads::map(seeds, |seed| bred(promises, flaw, seed));
        bred.sort_indirect_by_key(|(misled, _)| std::cmp::Reverse(*misled));
        bred.into_iter().take(kept).map(|(_, case)| case)
    };
    flaws.iter().flat_map(hardest_for).collect()
}

/// Mutates a small maze, keeping each change that misleads no fewer searches with the flaw.
fn bred(promises: &Promises, flaw: Flaw, seed: u64) -> (usize, TestCase) {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = BRED_SIZES[rng.random_range(0..BRED_SIZES.len())];
    let (mut misled, mut case) = (0, random(promises, 6, size, 0.3, rng));
    for _ in 0..if promises.material == Material::Roads { GENERATIONS / 20 } else { GENERATIONS } {
        let Some(child) = case.mutated(rng).keeping(promises) else { continue };
        let score = if child == case { misled } else { flaw.misled_by(&child.maze()) };
        if score >= misled {
            (misled, case) = (score, child);
        }
    }
    (misled, case)
}
