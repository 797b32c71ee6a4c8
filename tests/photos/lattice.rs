//! Walls on a square lattice give a tile for each wall and cell, however they are drawn.

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

use crate::page::{Page, jpeg};
use crate::{SEEDS, png, solve};

#[track_caller]
fn assert_on_lattice(change: fn(Page) -> Page, save: &dyn Fn(&RgbImage) -> Vec<u8>) {
    for page in SEEDS.map(Page::new).map(change) {
        let (answer, route) = (solve(&save(&page.picture()), &[]), page.maze().0);
        assert_eq!((answer.moves, answer.cells(&page)), (Some(2 * route.len() as u32), route), "seed {}", page.seed);
    }
}

#[test]
fn a_clean_picture_keeps_a_tile_for_each_wall_and_corridor() {
    assert_on_lattice(|page| Page { size: (336, 336), wall_width: 0.2, ..page }, &png);
}

#[test]
fn blur_hairlines_and_a_title_leave_the_lattice_as_it_is() {
    assert_on_lattice(|page| page, &|picture| png(&imageops::blur(picture, 1.2)));
    assert_on_lattice(|page| page, &|picture| jpeg(picture, 40));
    assert_on_lattice(|page| Page { wall_width: 0.04, ..page }, &png);
    assert_on_lattice(|page| Page { has_title: true, has_arrows: true, fading: 0.4, ..page }, &png);
}

const ROWS: [&str; 7] = ["#.#######", "#.....#.#", "#####.#.#", "#...#...#", "#.#.###.#", "#.#.....#", "#.#######"];

fn is_wall(x: u32, y: u32) -> bool {
    ROWS[y as usize].as_bytes()[x as usize] == b'#'
}

#[test]
fn the_lines_of_a_grid_between_blocks_are_no_walls() {
    for line in [0, 128, 200] {
        let colour = |x: u32, y: u32| match (x / 20, y / 20) {
            _ if x.is_multiple_of(20) || y.is_multiple_of(20) => [line; 3],
            (1, 1) => [0, 200, 0],
            (1, 5) => [220, 0, 0],
            (x, y) => [if is_wall(x, y) || y % 6 == 0 { 0 } else { 255 }; 3],
        };
        assert_eq!(solve(&png(&RgbImage::from_fn(180, 140, |x, y| Rgb(colour(x, y)))), &[]).moves, Some(20), "{line}");
    }
}

#[test]
fn a_plot_in_two_colours_runs_between_the_doors_that_its_frame_closes() {
    let colour = |x: u32, y: u32| match (x.wrapping_sub(30), y.wrapping_sub(30)) {
        (182.., _) | (_, 142..) => [255; 3],
        (0 | 181, _) | (_, 0 | 141) => [0; 3],
        (x, y) if is_wall((x - 1) / 20, (y - 1) / 20) => [68, 1, 84],
        _ => [253, 231, 37],
    };
    assert_eq!(solve(&png(&RgbImage::from_fn(240, 200, |x, y| Rgb(colour(x, y)))), &[]).moves, Some(22));
}

#[test]
fn an_enlarged_picture_has_the_moves_of_the_small_one() {
    let shade = |x: u32, y: u32| if is_wall(x, y) { 0 } else { 255 };
    let small = RgbImage::from_fn(9, 7, |x, y| Rgb([shade(x, y); 3]));
    for filter in [FilterType::Nearest, FilterType::Triangle, FilterType::Lanczos3] {
        assert_eq!(solve(&png(&imageops::resize(&small, 212, 165, filter)), &[]).moves, Some(22), "{filter:?}");
    }
}

#[test]
fn walls_of_several_colours_are_all_walls() {
    assert_on_lattice(|page| Page { second_ink: Some([230.0, 20.0, 20.0]), ..page }, &png);
    assert_on_lattice(|page| Page { ink: [20.0, 40.0, 200.0], second_ink: Some([240.0, 150.0, 0.0]), ..page }, &png);
}
