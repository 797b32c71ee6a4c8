//! The rules that choose a start and a goal.

use crate::support::convert;

/// The start and the goals, parted by spaces.
fn endpoints(text: &str, args: &[&str]) -> String {
    let native = convert(text, &[args, &["--format=native"]].concat()).unwrap();
    let places = native.lines().filter_map(|line| line.strip_prefix("start ").or(line.strip_prefix("goal ")));
    places.collect::<Vec<_>>().join(" ")
}

#[test]
fn options_come_before_markers_each_on_its_own() {
    assert_eq!(endpoints("S.#\n..G\n", &["--from=0,1"]), "0,1 2,1");
    assert_eq!(endpoints("S.#\n..G\n", &["--to=1"]), "0,0 1,0");
    assert_eq!(endpoints("S.S\n..G\n", &["--from=2,0"]), "2,0 2,1");
}

#[test]
fn several_goal_markers_are_one_set() {
    assert_eq!(endpoints("G.S\n#.g\n", &[]), "2,0 0,0 2,1");
}

#[test]
fn openings_are_taken_in_reading_order() {
    assert_eq!(endpoints("#####\n#....\n....#\n#####\n", &[]), "4,1 0,2");
    assert_eq!(endpoints("+--+  +\n|     |\n+  +--+\n      |\n+--+--+\n", &[]), "1,0 0,1");
}

#[test]
fn a_wide_opening_is_one_opening() {
    assert_eq!(endpoints("#..##\n#...#\n#.#.#\n#####\n", &[]), "1,0 3,2");
}

#[test]
fn a_default_leaves_the_other_endpoint_its_opening() {
    assert_eq!(endpoints("##G##\n#...#\n#####\n", &[]), "1,1 2,0");
    assert_eq!(endpoints("###.#\n#.#.#\n#...#\n#####\n", &["--to=3,0"]), "1,1 3,0");
    assert_eq!(endpoints("###.#\n#...#\n#S###\n", &[]), "1,2 3,0");
}

#[test]
fn without_openings_the_first_and_last_open_cells_serve() {
    assert_eq!(endpoints("#####\n##..#\n#..##\n#####\n", &[]), "2,1 2,2");
    assert_eq!(endpoints("..#.\n.##.\n....\n", &[]), "0,0 3,2");
    assert_eq!(endpoints("###\n#.#\n###\n", &[]), "1,1 1,1");
}

#[test]
fn numbered_nodes_go_by_number_and_names_by_the_file() {
    assert_eq!(endpoints("from,to\n30,7\n100,30\n", &[]), "7 100");
    assert_eq!(endpoints("from,to\nYew,Ash\nElm,Ash\n", &[]), "Yew Elm");
}

#[test]
fn a_notch_in_a_pictures_corner_is_no_opening() {
    let is_dark = |x: u32, y: u32| {
        let (dx, dy) = (x.min(63 - x), y.min(63 - y));
        let is_gap = y < 4 && (10..20).contains(&x) || y > 59 && (40..47).contains(&x);
        dx.min(dy) < 4 && dx.max(dy) >= 2 && !is_gap
    };
    let picture = image::GrayImage::from_fn(64, 64, |x, y| image::Luma([if is_dark(x, y) { 0 } else { 255 }]));
    let mut png = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let maze = hedgerow::read_maze(png.get_ref(), None).unwrap().maze;
    assert_eq!((maze.start(), maze.goals()), (10, &[63 * 64 + 46][..]));
}
