//! Printouts as programs in many languages write them. `printouts.txt` explains its own layout.

use super::{maze, with_axes};
use crate::mark::{Accept, Axes, Marker, Terms, Verdict, decode};

#[test]
fn each_printout_gets_its_verdict() {
    let (mut faults, mut count) = (Vec::new(), 0);
    for section in include_str!("printouts.txt").split("\n=== ").skip(1) {
        let mut parts = section.split("\n--- ");
        let (format, text) = parts.next().unwrap().split_once('\n').unwrap();
        let (format, rule) = format.split_once(' ').unwrap_or((format, ""));
        let mut maze = maze(format, text);
        if rule == "diagonal" {
            maze.set_diagonal(crate::world::Diagonal::Clear);
        }
        let accept = match rule {
            "legal" => Accept::Legal,
            "cost" => Accept::Cost,
            _ => Accept::Shortest,
        };
        let marker = Marker::new(&maze, Terms { accept, input: text, ..Terms::default() });
        for part in parts {
            let (expected, printout) = part.split_once('\n').unwrap_or((part, ""));
            let marking = marker.mark(printout);
            let (verdict, words) = expected.split_once(": ").unwrap_or((expected, ""));
            let said = format!("{} ({})", marking.reason, marking.reading.unwrap_or_default());
            if marking.verdict.name() != verdict || !said.contains(words) {
                faults.push(format!("{printout}\nis {}: {said}\nnot {expected}\n", marking.verdict.name()));
            }
            count += 1;
        }
    }
    assert!(count > 100 && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_fixed_order_of_pairs_is_kept_to_unless_they_are_labelled() {
    let maze = maze("blocks", "S..\n##G");
    let mark = |terms, text| Marker::new(&maze, terms).mark(text);
    let (pairs, columns_first) = ("(0,0) (0,1) (0,2) (1,2)", with_axes(Axes::ColumnFirst));
    assert_eq!(mark(Terms::default(), pairs).verdict, Verdict::Right);
    assert_eq!((mark(columns_first, pairs).verdict, mark(columns_first, pairs).step), (Verdict::Illegal, Some(1)));
    assert_eq!(mark(columns_first, "r0c0 r0c1 r0c2 r1c2").verdict, Verdict::Right);
    assert_eq!(mark(with_axes(Axes::RowFirst), "x=0 y=1, x=0 y=2, x=1 y=2").verdict, Verdict::Right);
}

#[test]
fn a_fixed_order_of_pairs_rules_out_cell_numbers() {
    let maze = maze("blocks", "S..\n##G");
    let verdict = |terms| Marker::new(&maze, terms).mark("0 -> 1 -> 2 -> 5").verdict;
    assert!(verdict(Terms::default()) == Verdict::Right && verdict(with_axes(Axes::RowFirst)) != Verdict::Right);
}

#[test]
fn colours_encodings_and_line_ends_change_nothing() {
    let maze = maze("blocks", "S..\n##G");
    let utf16: Vec<u8> = "\u{feff}0,0\r\n1,0\r\n2,0\r\n2,1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&utf16[..], b"S\x1b[1;31m**\x1b[0m\r\n##G", b"r\xe9sultat\nRRD", b"50%\r100%\rRRD"] {
        assert_eq!(Marker::new(&maze, Terms::default()).mark(&decode(bytes)).verdict, Verdict::Right, "{bytes:?}");
    }
}

/// Cuts and splices every printout into every maze.
#[test]
fn no_damage_makes_it_panic_or_pass_an_illegal_path() {
    use rand::{RngExt, SeedableRng};
    let rng = &mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let all = include_str!("printouts.txt");
    let glyphs: Vec<char> = all.chars().collect();
    for section in all.split("\n=== ").skip(1) {
        let (format, text) = section.split("\n--- ").next().unwrap().split_once('\n').unwrap();
        let maze = maze(format.split(' ').next().unwrap(), text);
        let marker = Marker::new(&maze, Terms::default());
        for _ in 0..100 {
            let piece = |_| {
                let start = rng.random_range(0..glyphs.len() - 60);
                &glyphs[start..start + rng.random_range(0..60)]
            };
            let printout: String = (0..3).flat_map(piece).collect();
            let marking = marker.mark(&printout);
            assert!(maze.world().path_cost(&marking.path).is_some(), "{printout}");
        }
    }
}

#[test]
fn a_longer_path_slips_where_it_leaves_every_shortest_one() {
    let maze = maze("blocks", "...\nS..\n..G");
    let marker = Marker::new(&maze, Terms::default());
    let marking = marker.mark("RURDD");
    let words = marker.explain_slip(&marking, &marker.slip(&marking).unwrap()).unwrap();
    assert!(words.starts_with("move 2, from 1,1 to 1,0; a shortest path goes to "), "{words}");
    assert!(words.contains("2,1") && words.contains("1,2"), "{words}");
}
