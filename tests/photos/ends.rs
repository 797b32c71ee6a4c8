//! The ends are found, or else the picture is refused with flags that work.

use image::{ImageFormat, Rgb, RgbImage, imageops};

use crate::page::{Outline, Page, jpeg};
use crate::{Answer, SEEDS, assert_solved, encoded, pixel_in, png, refusal, solve};

/// What each remedy in a refusal gives.
#[track_caller]
fn offers(file: &[u8], cause: &str) -> Vec<Answer> {
    let message = refusal(file, &[]);
    assert!(message.contains(cause), "{message}");
    let flags = message.lines().filter_map(|line| Some(line.split_once("  # ")?.0.split_whitespace()));
    let answers: Vec<Answer> = flags.map(|flags| solve(file, &flags.collect::<Vec<_>>())).collect();
    assert!(!answers.is_empty() && answers.iter().all(|answer| answer.moves.is_some()), "{message}");
    answers
}

/// Paints the pixels that are within `radius` of the middle of a cell.
fn paint_dot(picture: &mut RgbImage, page: &Page, cell: u32, radius: f32, colour: [u8; 3]) {
    let (left, top) = pixel_in(page, cell);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if (x.abs_diff(left) as f32).hypot(y.abs_diff(top) as f32) <= radius {
            *pixel = Rgb(colour);
        }
    }
}

#[test]
fn markers_come_before_openings_down_to_one_pixel() {
    assert_solved(
        |page| Page { dots: 0.3, openings: [false; 2], ..page.photographed() },
        |picture| jpeg(picture, 70),
        &[],
    );
    let page = Page { outline: Outline::Round, ..Page::new(1) };
    let (route, mut picture) = (page.maze().0, page.picture());
    let [start, goal] = [route[6], route[2]].map(|cell| pixel_in(&page, cell));
    picture.put_pixel(start.0, start.1, Rgb([0, 255, 0]));
    picture.put_pixel(goal.0, goal.1, Rgb([255, 0, 0]));
    assert!(solve(&png(&picture), &[]).cells(&page).iter().eq(route[2..=6].iter().rev()));
}

#[test]
fn markers_outside_the_maze_are_not_joined_round_the_outside() {
    let page = Page::new(1);
    let ((left, top), (right, bottom), mut picture) = (pixel_in(&page, 0), pixel_in(&page, 48), page.picture());
    picture.put_pixel(left, top - 30, Rgb([0, 255, 0]));
    picture.put_pixel(right, bottom + 30, Rgb([255, 0, 0]));
    let answer = solve(&png(&picture), &[]);
    assert_eq!((answer.cells(&page), answer.pixels[0]), (page.maze().0, (left as f32, top as f32 - 30.0)));
}

#[test]
fn ends_given_in_pixels_settle_the_doubt() {
    let page = Page { openings: [false; 2], ..Page::new(2).photographed() };
    let file = jpeg(&page.picture(), 80);
    let [from, to] = [0, 48].map(|cell| pixel_in(&page, cell)).map(|(x, y)| format!("{x},{y}px"));
    let answer = solve(&file, &["--from", &from, "--to", &to]);
    answer.assert_notes(&[]);
    assert_eq!(answer.cells(&page), page.maze().0);
    assert!(refusal(&file, &["--from", "9000,9000px"]).contains("outside the maze"));
    assert!(refusal(&file, &["--from", "290,270"]).contains("write 290,270px"));
}

#[test]
fn a_speck_does_not_beat_an_opening() {
    let page = Page { turn: 0.1, ..Page::new(1) };
    let mut picture = page.picture();
    paint_dot(&mut picture, &page, 17, 2.0, [230, 210, 60]);
    paint_dot(&mut picture, &page, 30, 1.5, [210, 90, 70]);
    assert_eq!(solve(&png(&picture), &[]).cells(&page), page.maze().0);
}

#[test]
fn the_outline_of_a_marker_is_no_wall() {
    let page = Page { openings: [true, false], ..Page::new(1) };
    for radius in [7.0, 11.0] {
        let mut picture = page.picture();
        paint_dot(&mut picture, &page, 48, radius, [0; 3]);
        paint_dot(&mut picture, &page, 48, radius - 2.0, [230, 30, 30]);
        assert_eq!(solve(&png(&picture), &[]).cells(&page), page.maze().0);
    }
}

#[test]
fn one_opening_leads_to_the_middle_only_of_a_round_maze() {
    let page = Page { outline: Outline::Round, openings: [true, false], ..Page::new(1) };
    let ends = |cells: Vec<u32>| (cells[0], cells[cells.len() - 1]);
    assert_eq!(ends(solve(&png(&page.picture()), &[]).cells(&page)), (0, 24));
    let page = Page { outline: Outline::Square, ..page };
    assert_eq!(ends(offers(&png(&page.picture()), "one opening")[0].cells(&page)), (0, 24));
}

#[test]
fn ends_that_cannot_be_told_are_refused_with_the_candidates() {
    let closed = Page { outline: Outline::Round, openings: [false; 2], ..Page::new(1) };
    offers(&png(&closed.picture()), "no openings");

    let page = Page { turn: 0.1, ..Page::new(1) };
    let mut spotted = page.picture();
    paint_dot(&mut spotted, &page, 17, 7.0, [230, 30, 30]);
    let routes: Vec<_> = offers(&png(&spotted), "spots").iter().map(|answer| answer.cells(&page)).collect();
    assert!(routes.contains(&page.maze().0) && routes.iter().any(|route| route.last() == Some(&17)), "{routes:?}");

    let torn = imageops::crop_imm(&Page { cells: 16, ..Page::new(1) }.picture(), 70, 60, 160, 160).to_image();
    offers(&jpeg(&torn, 80), "more than two openings");
}

#[test]
fn each_of_two_mazes_is_offered() {
    let mut two = RgbImage::new(600, 280);
    SEEDS.iter().zip([0, 300]).for_each(|(&seed, x)| imageops::replace(&mut two, &Page::new(seed).picture(), x, 0));
    let mut answers = offers(&png(&two), "more than one maze");
    answers.sort_by_key(|answer| answer.pixels[0].0 as u32);
    answers[1].pixels.iter_mut().for_each(|pixel| pixel.0 -= 300.0);
    for (answer, page) in answers.iter().zip(SEEDS.map(Page::new)) {
        assert_eq!(answer.cells(&page), page.maze().0);
    }
}

#[test]
fn corridors_that_pass_under_others_are_refused() {
    let weave = ["generate", "--weave", "60", "--size", "14x14", "--seed", "1", "--format", "picture"];
    let file = assert_cmd::cargo::cargo_bin_cmd!().args(weave).output().unwrap().stdout;
    assert!(refusal(&file, &[]).contains("pass under"));
}

#[test]
fn each_pair_of_three_openings_is_offered() {
    let page = Page { turn: 0.1, ..Page::new(1) };
    let mut picture = page.picture();
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let (column, row) = page.in_maze((x as f32 + 0.5, y as f32 + 0.5));
        if column.abs() < 0.3 && (4.08..4.92).contains(&row) {
            *pixel = Rgb([255; 3]);
        }
    }
    let routes: Vec<_> = offers(&png(&picture), "more than two").iter().map(|answer| answer.cells(&page)).collect();
    assert!(routes.len() == 3 && routes.contains(&page.maze().0), "{routes:?}");
}

#[test]
fn an_obstacle_on_an_open_map_is_no_maze() {
    let rows = ["#.......", "..####..", ".....#..", ".....#..", "........", "##.....#"];
    let is_wall = |x: u32, y: u32| rows[y as usize / 16].as_bytes()[x as usize / 16] == b'#';
    let file = png(&RgbImage::from_fn(128, 96, |x, y| Rgb([if is_wall(x, y) { 0 } else { 255 }; 3])));
    offers(&file, "no whole outer wall");
    assert_eq!(solve(&file, &["--from", "24,8px", "--to", "104,88px"]).moves, Some(10));
}

#[test]
fn thick_dark_walls_are_not_taken_for_corridors() {
    let rows = ["#######", "#.....#", "#.###.#", "#...#.#", "###.#.#", "#...#.#", "#######"].map(str::as_bytes);
    let is_wall = |x: u32, y: u32| {
        let column = x.checked_sub(y / 5).map(|x| x as usize / 18);
        column.and_then(|column| rows[y as usize / 18].get(column)) == Some(&b'#')
    };
    let picture = RgbImage::from_fn(160, 126, |x, y| if is_wall(x, y) { Rgb([0; 3]) } else { Rgb([255; 3]) });
    for answer in offers(&png(&picture), "no pair of markers") {
        assert!(answer.trace().all(|(x, y)| !is_wall(x as u32, y as u32)));
    }
}

#[test]
fn the_unknown_grey_of_a_robots_map_is_no_floor() {
    let shade = |x: u32, y: u32| match (x, y) {
        (0 | 59, _) | (_, 0 | 39) => 0,
        (25..35, 10..) => 205,
        _ => 254,
    };
    let file = encoded(&RgbImage::from_fn(60, 40, |x, y| Rgb([shade(x, y); 3])), ImageFormat::Pnm);
    offers(&file, "robot's map");
    assert_eq!(solve(&file, &["--from", "10,30px", "--to", "50,30px"]).moves, Some(40 + 2 * 21));
}
