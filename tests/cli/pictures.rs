//! What `solve --output` draws.

use std::fs;

use image::RgbImage;

use crate::shell::{Shell, assert_matches};

const PATH: [u8; 3] = [0xc8, 0x32, 0x14];

/// Whether a pixel has one of the explored nodes' colours, which run from mint through blue to lilac.
pub fn is_explored([red, green, blue]: [u8; 3]) -> bool {
    let is_first_half = (0xb9..=0xbf).contains(&red) && (0xdf..=0xec).contains(&green) && (0xd4..=0xf7).contains(&blue);
    is_first_half || (0xbf..=0xd6).contains(&red) && (0xbf..=0xdf).contains(&green) && (0xf4..=0xf7).contains(&blue)
}

fn picture(shell: &Shell, name: &str) -> RgbImage {
    image::open(shell.path(name)).unwrap().into_rgb8()
}

/// Above the legend, which has every colour.
fn shows(picture: &RgbImage, is_wanted: fn([u8; 3]) -> bool) -> bool {
    picture.rows().take(picture.height() as usize * 3 / 4).flatten().any(|pixel| is_wanted(pixel.0))
}

#[test]
fn every_kind_is_drawn_with_its_search_as_png_and_svg_alike() {
    let shell = Shell::new();
    for file in ["hedges.txt", "swamp.txt", "hops.txt", "town.maze", "one-way.gr"] {
        let report = shell.output(&format!("hedgerow solve mazes/{file} -o search.png"));
        let (png, svg) =
            (picture(&shell, "search.png"), shell.output(&format!("hedgerow solve mazes/{file} --format svg")));
        assert!(shows(&png, |colour| colour == PATH) && shows(&png, is_explored), "{file}");
        let (width, height, headline) = (png.width(), png.height(), report.lines().next().unwrap());
        assert_matches(&svg, &format!("<svg ... {width} {height}\"...{headline}</title>...>Explored ...</svg>\n"));
    }
}

#[test]
fn text_shows_the_path_and_the_zones() {
    let shell = Shell::new();
    shell.write("hall.txt", "#########\n#...S..G#\n####.####\n####.####\n#########\n");
    assert_matches(
        &shell.output("hedgerow solve hall.txt --solver astar --ascii -o -"),
        "A*: Shortest path is 3 moves\n\n...\n##    o S * * G ##\n########o ########\n...S start   G goal   * path...",
    );
}

#[test]
fn names_stay_text() {
    let shell = Shell::new();
    shell.write("roads.csv", "from,to,weight\n<script>,a&b\x1b[2J,1\n");
    let svg = shell.output("hedgerow solve roads.csv --format svg");
    assert!(svg.contains(">&#60;script&#62;</text>") && svg.contains(">a&#38;b?[2J</text>"), "{svg}");
    for command in ["solve", "solve --format text", "solve --json", "compare", "mst"] {
        assert!(!shell.output(&format!("hedgerow {command} roads.csv")).contains('\x1b'), "{command}");
    }
}

#[test]
fn pictures_of_extreme_mazes_have_a_bounded_size() {
    let shell = Shell::new();
    for making in ["kruskal --size 1x1", "kruskal --size 50000x1", "numbers --size 2x3000", "town --size 100x100"] {
        shell.output(&format!("hedgerow generate --seed 1 --generator {making} -o big.maze"));
        assert_eq!(shell.run("hedgerow solve big.maze -o big.png && hedgerow solve big.maze -o big.svg").status, 0);
        let (width, height) = picture(&shell, "big.png").dimensions();
        assert!(width.max(height) < 3000 && fs::metadata(shell.path("big.svg")).unwrap().len() < 2 << 20, "{making}");
    }
}

#[test]
fn a_picture_says_what_it_has_no_room_for() {
    let ran = Shell::new().run("hedgerow generate --size 1100x4 --seed 1 | hedgerow solve - -o wide.svg");
    assert_eq!((ran.status, ran.stderr.as_str()), (0, "hedgerow: the maze is too large to show the walls\n"));
}

#[test]
fn explored_cells_are_one_wave_from_the_start_to_the_end() {
    let shell = Shell::new();
    shell.write("hall.txt", &format!("S{}G\n", ".".repeat(24)));
    let fills = |options: &str| {
        let svg = shell.output(&format!("hedgerow solve hall.txt --format svg {options}"));
        assert!(svg.contains(">By layer, 0 to 24<"), "{svg}");
        let cell = |x: u32| svg.lines().find(|line| line.contains(&format!("M{} 0h48v48", x * 48))).unwrap();
        (0..25).map(|x| cell(x).split('"').nth(1).unwrap().to_owned()).collect::<Vec<_>>()
    };
    let wave = fills("");
    assert_eq!([&wave[0], &wave[12], &wave[24]], ["#b9ecd4", "#bfdff7", "#d6bff4"]);
    assert!(wave.windows(2).all(|pair| pair[0] != pair[1]));
    // With coordinates the search is recorded, and not just watched.
    assert_eq!(fills("--show coordinates"), wave);
}

const SHAPES: [&str; 6] = [
    "--size 6x5",
    "--size 6x5 --cells hex",
    "--size 8x5 --cells triangle",
    "--size 7x7 --cells polar",
    "--size 12x12 --mask heart",
    "--size 7x7 --weave 60",
];

/// Floods the picture from its margin, through all that is not ink.
#[test]
fn every_shape_can_be_entered_through_its_gaps_and_nowhere_else() {
    let shell = Shell::new();
    let reaches_the_middle = |options: &str| {
        shell.output(&format!("hedgerow generate --seed 1 {options} --format picture -o maze.png"));
        let mut png = picture(&shell, "maze.png");
        let floor = |png: &RgbImage| png.pixels().filter(|pixel| pixel.0.iter().all(|&part| part > 0xd0)).count();
        let (count, mut open) = (floor(&png), vec![(0u32, 0u32)]);
        while let Some((x, y)) = open.pop() {
            // Endpoints are no obstacle, and walls are.
            if let Some(pixel) = png.get_pixel_mut_checked(x, y).filter(|pixel| pixel.0.iter().any(|&part| part > 0x60))
            {
                pixel.0 = [0; 3];
                open.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
            }
        }
        floor(&png) < count / 100
    };
    for shape in &SHAPES[..5] {
        assert!(reaches_the_middle(shape), "{shape}");
    }
    assert!(!reaches_the_middle("--size 6x5 --from 2,2 --to 3,3"));
    assert!(!reaches_the_middle("--size 6x5 --cells hex --from 2,2 --to 3,3"));
}

#[test]
fn every_shape_is_drawn_in_every_format_and_rings_are_arcs() {
    let shell = Shell::new();
    for (index, shape) in SHAPES.iter().enumerate() {
        shell.output(&format!("hedgerow generate --seed 1 {shape} -o m.maze && hedgerow solve m.maze -o m.png"));
        let png = picture(&shell, "m.png");
        assert!(shows(&png, |colour| colour == PATH) && shows(&png, is_explored), "{shape}");
        let svg = shell.run("hedgerow solve m.maze --format svg --solver astar --step 2 --show values").stdout;
        assert!(svg.contains(">#2<") && svg.contains(" 0 0 1 ") == shape.contains("polar"), "{shape}");
        assert_matches(&shell.output("hedgerow solve m.maze -o -"), "Breadth-first: ...S...G...S start...");
        shell.output(&format!("hedgerow sheet --seed 1 --count 2 {shape} -o set.pdf"));
        shell.output(&format!("hedgerow sheet --seed 1 --count 2 {shape} -o {index}/"));
        let row = &shell.table(&format!("{index}/key.csv"))[1];
        assert_eq!(
            shell.json(&format!("hedgerow solve {index}/{}", row["file"]), 0)["moves"].to_string(),
            row["moves"]
        );
        assert_eq!(row["shape"], ["", "hex", "triangle", "polar", "heart", "woven"][index]);
    }
}
