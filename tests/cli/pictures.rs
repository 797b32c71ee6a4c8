//! What `solve --output` draws.

use std::fs;

use image::RgbImage;

use crate::shell::{Shell, assert_matches};

const PATH: [u8; 3] = [0xc8, 0x32, 0x14];
const EXPLORED: [u8; 3] = [0xbf, 0xdf, 0xf7];

fn picture(shell: &Shell, name: &str) -> RgbImage {
    image::open(shell.path(name)).unwrap().into_rgb8()
}

/// Above the legend, which has every colour.
fn shows(picture: &RgbImage, colour: [u8; 3]) -> bool {
    picture.rows().take(picture.height() as usize * 3 / 4).flatten().any(|pixel| pixel.0 == colour)
}

#[test]
fn every_kind_is_drawn_with_its_search_as_png_and_svg_alike() {
    let shell = Shell::new();
    for file in ["hedges.txt", "swamp.txt", "hops.txt", "town.maze", "one-way.gr"] {
        let report = shell.output(&format!("hedgerow solve mazes/{file} -o search.png"));
        let (png, svg) =
            (picture(&shell, "search.png"), shell.output(&format!("hedgerow solve mazes/{file} --format svg")));
        assert!(shows(&png, PATH) && shows(&png, EXPLORED), "{file}");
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
