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

#[test]
fn an_enlarged_picture_has_the_moves_of_the_small_one() {
    let rows = ["#.#######", "#.....#.#", "#####.#.#", "#...#...#", "#.#.###.#", "#.#.....#", "#.#######"];
    let shade = |x: u32, y: u32| if rows[y as usize].as_bytes()[x as usize] == b'#' { 0 } else { 255 };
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
