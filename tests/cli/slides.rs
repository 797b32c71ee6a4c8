//! `solve --step` and `--show`, PDF pictures, and animations.

use std::fs::{self, File};
use std::io::BufReader;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbaImage};

use crate::pdf;
use crate::pictures::is_explored;
use crate::shell::{Shell, assert_matches};

const HALL: &str = "#########\n#...S..G#\n####.####\n####.####\n#########\n";
const KINDS: [&str; 4] = ["hedges.txt", "swamp.txt", "hops.txt", "town.maze"];

fn lines_of_pdf(shell: &Shell, line: &str) -> Vec<String> {
    shell.output(&format!("{line} -o picture.pdf"));
    let mut pages = pdf::pages(&fs::read(shell.path("picture.pdf")).unwrap());
    assert_eq!(pages.len(), 1);
    pages.remove(0).lines
}

/// Checks that it lasts a few seconds and is small.
fn frames(shell: &Shell, name: &str) -> Vec<RgbaImage> {
    let decoder = GifDecoder::new(BufReader::new(File::open(shell.path(name)).unwrap())).unwrap();
    let frames = decoder.into_frames().collect_frames().unwrap();
    let milliseconds: u32 = frames.iter().map(|frame| frame.delay().numer_denom_ms()).map(|(n, d)| n / d).sum();
    assert!((2000..=7000).contains(&milliseconds), "{milliseconds}");
    assert!(fs::metadata(shell.path(name)).unwrap().len() < 2 << 20);
    frames.into_iter().map(|frame| frame.into_buffer()).collect()
}

fn pixels_of(frame: &RgbaImage, colour: [u8; 3]) -> usize {
    frame.pixels().filter(|pixel| pixel.0[..3].iter().zip(colour).all(|(a, b)| a.abs_diff(b) <= 3)).count()
}

#[test]
fn a_step_shows_the_search_and_its_values_as_they_stood() {
    let shell = Shell::new();
    shell.write("hall.txt", HALL);
    let table = "\nPlace  g  h  f  order\n4,1    0  3  3     #1\n5,1    1  2  3     #2\n\
                 3,1    1  4  5\n6,1    2  1  3\n4,2    1  4  5\n";
    assert_matches(
        &shell.output("hedgerow solve hall.txt --solver astar --step 2 --show values --ascii"),
        &format!("A*: step 2 of 4\n\n...\n##    o S * o G ##\n########o ########\n...{table}"),
    );
    assert_matches(
        &shell.output("hedgerow solve hall.txt --solver astar --step 0 --ascii"),
        "...##      S     G ##...",
    );
    let last = shell.output("hedgerow solve hall.txt --solver astar --step 4");
    assert_eq!(last, shell.output("hedgerow solve hall.txt --solver astar -o -"));
}

#[test]
fn a_late_step_of_a_long_search_is_reached() {
    let shell = Shell::new();
    shell.write("field.txt", &format!("#{}\n", ".".repeat(250)).repeat(250));
    assert!(
        shell
            .output("hedgerow solve field.txt --from 1,0 --to 250,249 --step 60000 --format svg")
            .contains(">Explored 60,000<")
    );
}

#[test]
fn show_chooses_what_is_drawn() {
    let shell = Shell::new();
    shell.write("hall.txt", HALL);
    let lines = |show: &str| lines_of_pdf(&shell, &format!("hedgerow solve hall.txt --solver astar --show {show}"));
    let has = |lines: &[String], wanted: [&str; 4]| wanted.map(|text| lines.iter().any(|line| line == text));
    let wanted = ["Explored 4", "#4", "f = g + h", "8"];
    assert_eq!(has(&lines("path"), wanted), [false; 4]);
    assert_eq!(has(&lines("search"), wanted), [true, false, false, false]);
    assert_eq!(has(&lines("order,coordinates"), wanted), [true, true, false, true]);
    assert_eq!(has(&lines("values"), wanted), [true; 4]);
}

#[test]
fn every_kind_has_a_pdf_with_its_values_as_text() {
    let shell = Shell::new();
    for file in KINDS {
        let lines = lines_of_pdf(&shell, &format!("hedgerow solve mazes/{file} --solver astar --step 3 --show values"));
        let count = |text: &str| lines.iter().filter(|line| line.contains(text)).count();
        assert_eq!(
            ["A*: step 3 of", "#1", "#3", "#4", "Just expanded"].map(count),
            [1, 1, 1, 0, 1],
            "{file}: {lines:?}"
        );
    }
    shell.write("roads.csv", "from,to,weight\nZürich (alt),a\\b) Tj,1\n");
    let lines = lines_of_pdf(&shell, "hedgerow convert roads.csv");
    assert!(["Zürich (alt)", "a\\b) Tj"].iter().all(|name| lines.iter().any(|line| line == name)), "{lines:?}");
}

#[test]
fn what_cannot_be_shown_is_refused_or_noted() {
    let shell = Shell::new();
    shell.write("hall.txt", HALL);
    shell.refuses(
        "hedgerow solve hall.txt --solver astar --step 5",
        "astar ends after 4 steps; give --step from 0 to 4",
    );
    shell.refuses("hedgerow solve hall.txt --step -1", "give a number of steps");
    shell.refuses("hedgerow solve hall.txt --solver bfs --show g,h", "bfs has no estimate; leave h out of --show");
    shell.refuses("hedgerow solve mazes/town.maze --show coordinates", "a road map has no columns and rows");
    shell.refuses("hedgerow solve hall.txt --step 1 --json", "--json takes standard output");
    shell.refuses("hedgerow convert hall.txt --format gif", "there is nothing to animate");
    let ran = shell.run("hedgerow generate --size 60x4 --seed 1 | hedgerow solve - --show values -o wide.svg");
    assert_eq!(ran.stderr, "hedgerow: the maze is too large to show the values at each node\n");
}

#[test]
fn a_search_is_animated_from_nothing_to_its_picture() {
    let explored_in = |frame: &RgbaImage| frame.pixels().filter(|at| is_explored([at[0], at[1], at[2]])).count();
    let shell = Shell::new();
    shell.output("hedgerow generate --size 4x3 --seed 7 -o small.maze");
    shell.output("hedgerow solve small.maze -o search.gif && hedgerow solve small.maze -o search.png");
    let (frames, still) = (frames(&shell, "search.gif"), image::open(shell.path("search.png")).unwrap().into_rgba8());
    let explored: Vec<usize> = frames.iter().map(explored_in).collect();
    let (cell, last) = (64 * 64, frames.last().unwrap());
    assert!(explored[0] < cell / 2 && explored[5] > 2 * cell && explored[5] < 5 * cell, "{explored:?}");
    assert!(explored_in(last).abs_diff(explored_in(&still)) < cell / 4);
    assert!(pixels_of(last, [0xc8, 0x32, 0x14]).abs_diff(pixels_of(&still, [0xc8, 0x32, 0x14])) < cell / 4);
}

#[test]
fn every_kind_is_carved_frame_by_frame() {
    let shell = Shell::new();
    for making in ["wilson --size 4x3", "caves --size 9x4", "numbers --size 2x2", "town --size 2x2"] {
        shell.output(&format!("hedgerow generate --seed 1 --generator {making} -o carve.gif"));
        let frames = frames(&shell, "carve.gif");
        let map = |frame: &RgbaImage| frame.as_raw()[frame.len() / 3..].to_vec();
        assert!(frames.len() > 3 && map(&frames[0]) != map(frames.last().unwrap()), "{making}");
    }
}

/// Wilson's walk along this strip is too long to record, so only the order of its cells is kept.
#[test]
fn a_carving_too_large_to_record_is_animated_all_the_same() {
    let shell = Shell::new();
    let ran = shell.run("hedgerow generate --seed 1 --generator wilson --size 1600x2 -o carve.gif");
    assert_eq!((ran.status, ran.stderr.as_str()), (0, "hedgerow: the maze is too large to show the walls\n"));
    let uncarved: Vec<usize> =
        frames(&shell, "carve.gif").iter().map(|frame| pixels_of(frame, [0x9a, 0xa3, 0xb0])).collect();
    let [first, middle, last] = [0, 25, uncarved.len() - 1].map(|frame| uncarved[frame]);
    assert!(first > middle + 100 && middle > last + 100, "{uncarved:?}");
}

#[test]
fn names_that_the_font_cannot_draw_are_refused_but_in_svg() {
    let shell = Shell::new();
    for name in ["北京", "とうきょう", "दिल्ली", "القاهرة", "חיפה", "กรุงเทพ"]
    {
        shell.write("roads.csv", &format!("from,to,km\nA,{name},1\n"));
        for file in ["m.png", "m.gif", "m.pdf"] {
            shell.refuses(&format!("hedgerow solve roads.csv -o {file}"), "write an SVG");
            assert!(!shell.path(file).exists());
        }
        let letters: String = name.chars().map(|letter| format!("&#{};", u32::from(letter))).collect();
        assert!(shell.output("hedgerow solve roads.csv --format svg").contains(&letters));
    }
    shell.write("roads.csv", "from,to,km\nМосква,Αθήνα,1\nΑθήνα,Hue\u{302}\u{301},2\n");
    let lines = lines_of_pdf(&shell, "hedgerow convert roads.csv");
    assert!(["Москва", "Αθήνα", "Huế"].iter().all(|name| lines.iter().any(|line| line == name)), "{lines:?}");
}

#[test]
fn a_town_in_another_script_is_drawn_and_only_its_svg_names_the_ends() {
    let shell = Shell::new();
    let node = |id: u32| format!(r#"<node id="{id}" lat="35.{id:04}" lon="139.00{}"/>"#, id % 2);
    let nodes: String = (1..200).map(node).collect();
    let refs: String = (1..200).map(|id| format!(r#"<nd ref="{id}"/>"#)).collect();
    let way = format!(r#"<way id="1">{refs}<tag k="highway" v="residential"/><tag k="name" v="北通"/></way>"#);
    shell.write("town.osm", &format!(r#"<osm version="0.6">{nodes}{way}</osm>"#));
    for file in ["m.png", "m.gif", "m.pdf"] {
        let ran = shell.run(&format!("hedgerow solve town.osm -o {file}"));
        assert!(ran.status == 0 && ran.stderr.contains("an SVG (.svg) shows them"), "{ran:?}");
    }
    let ran = shell.run("hedgerow solve town.osm --format svg");
    assert!(ran.stdout.contains("&#21271;&#36890;") && !ran.stderr.contains("font"), "{ran:?}");
}

#[test]
fn a_small_map_has_every_weight_however_crowded() {
    let shell = Shell::new();
    let roads = (0..9).flat_map(|a| (0..a).map(move |b| format!("n{a},n{b},{}\n", 100 + 10 * a + b)));
    shell.write("roads.csv", &format!("from,to,km\n{}", roads.collect::<String>()));
    let lines = lines_of_pdf(&shell, "hedgerow convert roads.csv");
    assert_eq!(lines.iter().filter(|line| line.parse::<u32>().is_ok()).count(), 36);
}

#[test]
fn a_maze_alone_keeps_its_walls_or_is_refused() {
    let shell = Shell::new();
    shell.output("hedgerow generate --size 1100x4 --seed 1 --format picture -o wide.png");
    assert!(image::open(shell.path("wide.png")).unwrap().width() > 2200);
    shell.refuses("hedgerow generate --size 5000x2 --seed 1 -o wide.svg", "too large to show the walls");
    shell.refuses("hedgerow sheet --generator town --size 20x20 --count 1 --seed 1 -o set.pdf", "solved on paper");
}

#[test]
fn h_can_stand_at_every_node_with_or_without_the_search() {
    let shell = Shell::new();
    let lines = |options: &str| lines_of_pdf(&shell, &format!("hedgerow solve mazes/romania.maze {options}"));
    let estimates = |lines: &[String]| lines.iter().filter(|line| line.starts_with("h ")).count();
    let question = lines("--show maze,h");
    assert!(estimates(&question) == 20 && ["h 366", "h 234"].iter().all(|h| question.contains(&h.to_string())));
    assert!(!["A*", "Path", "Frontier", "418"].iter().any(|answer| question.concat().contains(answer)), "{question:?}");
    assert_eq!(["--step 1 --show g,h", "--step 1 --show values"].map(|options| estimates(&lines(options))), [20, 4]);
    shell.refuses("hedgerow solve mazes/romania.maze --show maze,g", "goes only with h and coordinates");
}
