//! Any small maze, spelt out in the native format as the manual defines it.

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// A start and some goals, which may coincide, often at the two ends.
fn with_endpoints(head: String, places: Vec<String>, body: String) -> impl Strategy<Value = String> {
    (any::<bool>(), vec(any::<Index>(), 2..4)).prop_map(move |(at_ends, picks)| {
        let ends = vec![&places[0], &places[places.len() - 1]];
        let chosen = if at_ends { ends } else { picks.iter().map(|pick| pick.get(&places)).collect() };
        let goals: String = chosen[1..].iter().map(|goal| format!("goal {goal}\n")).collect();
        format!("hedgerow 1\n{head}start {}\n{goals}begin\n{body}end\n", chosen[0])
    })
}

fn sides() -> impl Strategy<Value = (usize, usize)> {
    (1..7usize, 1..7usize)
}

fn walls() -> impl Strategy<Value = String> {
    let grids = (sides(), select(vec![0.05, 0.5, 0.95])).prop_flat_map(|((width, height), share)| {
        (Just((width, height)), vec(proptest::bool::weighted(share), (2 * width + 1) * (2 * height + 1)))
    });
    grids.prop_flat_map(|((width, height), stands)| {
        let glyph = |x: usize, y: usize| {
            let is_drawn =
                x.is_multiple_of(2 * width) || y.is_multiple_of(2 * height) || stands[y * (2 * width + 1) + x];
            match (x % 2, y % 2) {
                (0, 0) => '+',
                (1, 0) if is_drawn => '-',
                (0, 1) if is_drawn => '|',
                _ => ' ',
            }
        };
        let body = (0..=2 * height).flat_map(|y| (0..=2 * width).map(move |x| glyph(x, y)).chain(['\n'])).collect();
        let head = format!("kind walls\nsize {width}x{height}\ngenerator kruskal {width}x{height} seed 7 loops 5\n");
        with_endpoints(head, (0..width * height).map(|cell| cell.to_string()).collect(), body)
    })
}

fn cells(settings: String, values: &'static [&'static str]) -> impl Strategy<Value = String> {
    let grids = sides().prop_flat_map(move |(width, height)| (Just(width), vec(select(values), width * height)));
    grids.prop_filter("all wall", |(_, cells)| cells.iter().any(|&cell| cell != "#")).prop_flat_map(
        move |(width, cells)| {
            let open = (0..cells.len()).filter(|&cell| cells[cell] != "#").map(|cell| cell.to_string()).collect();
            let body = cells.chunks(width).map(|row| row.join(" ") + "\n").collect();
            with_endpoints(format!("{settings}size {width}x{}\n", cells.len() / width), open, body)
        },
    )
}

fn tiles() -> impl Strategy<Value = String> {
    let costs: Vec<(u8, &[&str])> = vec![
        (0, &["#", "."]),
        (0, &["#", ".", ".", ".", ".", "."]),
        (0, &["0", "1"]),
        (0, &["#", "0", "1", "2", "3"]),
        (0, &["#", "1", "2", "3", "11", "4000000"]),
        (2, &["#", "1", "0", "2.5", "0.25"]),
    ];
    (select(costs), select(vec!["never", "never", "clear", "cut"])).prop_flat_map(|((decimals, values), diagonal)| {
        cells(format!("kind tiles\ndecimals {decimals}\ndiagonal {diagonal}\n"), values)
    })
}

fn jumps() -> impl Strategy<Value = String> {
    let numbers: Vec<&[&str]> = vec![&["0", "1", "2", "3"], &["10", "11", "22"], &["1", "2", "100", "4294967295"]];
    select(numbers).prop_flat_map(|values| cells("kind jumps\n".to_owned(), values))
}

fn graphs() -> impl Strategy<Value = String> {
    let name = prop_oneof!["[A-Z]", "[0-9]{1,2}", "[a-zé=+@'\",;|#%. -]{0,4}", any::<String>(), "end|from|to|\n\x1b"];
    let listed = btree_set(name, 1..6).prop_map(|names| {
        (String::new(), names.iter().map(|name| serde_json::to_string(name).unwrap()).collect::<Vec<_>>())
    });
    let numbered = (1..6u32, 0..3u32).prop_map(|(count, first)| {
        (format!("nodes {count} from {first}\n"), (first..first + count).map(|id| id.to_string()).collect())
    });
    let weight = prop_oneof![Just(1.0), 0.0..1e6];
    let edges = vec((any::<[Index; 2]>(), proptest::bool::weighted(0.05), weight), 0..9);
    (prop_oneof![listed, numbered], edges, proptest::option::of(-1e6..1e6)).prop_flat_map(
        |((nodes, names), edges, scale)| {
            let mut body = String::new();
            for (node, name) in (0..).zip(&names).filter(|_| nodes.is_empty() || scale.is_some()) {
                let place =
                    scale.map_or(String::new(), |scale: f64| format!("{} {scale}", scale / f64::from(node + 1)));
                body += &format!("node {name} {place}\n");
            }
            for ([from, to], one_way, weight) in edges {
                body += &format!(
                    "edge {} {} {} {weight}\n",
                    from.get(&names),
                    if one_way { "->" } else { "--" },
                    to.get(&names)
                );
            }
            with_endpoints(format!("kind graph\n{nodes}"), names, body)
        },
    )
}

pub fn native() -> impl Strategy<Value = String> {
    prop_oneof![2 => walls(), 3 => tiles(), 1 => jumps(), 2 => graphs()]
}
