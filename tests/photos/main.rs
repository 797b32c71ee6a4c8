//! Generated mazes are printed and spoilt, and the route on the picture must pass through the maze's own solution.

mod ends;
mod lattice;
mod page;

use std::io::Cursor;
use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use hedgerow::Node;
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, RgbImage, imageops};
use page::{BLACK, Outline, Page, Point, RED, WHITE, jpeg};
use serde::Deserialize;

const SEEDS: [u64; 2] = [1, 2];

#[derive(Deserialize)]
struct Answer {
    pixels: Vec<Point>,
    notes: Vec<String>,
    moves: Option<u32>,
}

impl Answer {
    /// The middle of each pixel along the route.
    fn trace(&self) -> impl Iterator<Item = Point> {
        self.pixels.windows(2).flat_map(|pair| {
            let ((x, y), dx, dy) = (pair[0], pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
            let steps = dx.hypot(dy).ceil();
            (0..=steps as u32).map(move |step| (x + 0.5 + dx * step as f32 / steps, y + 0.5 + dy * step as f32 / steps))
        })
    }

    fn cells(&self, page: &Page) -> Vec<Node> {
        let mut cells: Vec<Node> = self.trace().filter_map(|pixel| page.cell(pixel)).collect();
        cells.dedup();
        cells
    }

    #[track_caller]
    fn assert_notes(&self, wanted: &[&str]) {
        let agree =
            self.notes.len() == wanted.len() && self.notes.iter().zip(wanted).all(|(note, word)| note.contains(word));
        assert!(agree, "{:?} are not about {wanted:?}", self.notes);
    }
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(picture: &RgbImage) -> Vec<u8> {
    encoded(picture, ImageFormat::Png)
}

fn run(file: &[u8], args: &[&str]) -> Output {
    cargo_bin_cmd!().args(["solve", "-"]).args(args).write_stdin(file).output().unwrap()
}

fn solve(file: &[u8], args: &[&str]) -> Answer {
    let output = run(file, &[args, &["--json"]].concat());
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}

fn refusal(file: &[u8], args: &[&str]) -> String {
    let output = run(file, args);
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

#[track_caller]
fn assert_solved(spoil: impl Fn(Page) -> Page, save: impl Fn(&RgbImage) -> Vec<u8>, notes: &[&str]) {
    for page in SEEDS.map(Page::new).map(spoil) {
        let answer = solve(&save(&page.picture()), &[]);
        answer.assert_notes(notes);
        assert_eq!(answer.cells(&page), page.maze().0, "seed {}", page.seed);
    }
}

/// A pixel near the middle of a cell.
fn pixel_in(page: &Page, cell: Node) -> (u32, u32) {
    let (column, row) = ((cell % page.cells) as f32 + 0.5, (cell / page.cells) as f32 + 0.5);
    let error = |&(x, y): &(u32, u32)| {
        let (x, y) = page.in_maze((x as f32 + 0.5, y as f32 + 0.5));
        ((x - column).hypot(y - row) * 1000.0) as u32
    };
    (0..page.size.0).flat_map(|x| (0..page.size.1).map(move |y| (x, y))).min_by_key(error).unwrap()
}

#[test]
fn the_outer_wall_may_have_any_shape() {
    for outline in [Outline::Round, Outline::Polygon(6), Outline::Polygon(3), Outline::Flower] {
        assert_solved(|page| Page { outline, size: (400, 380), ..page }, png, &[]);
    }
}

#[test]
fn titles_frames_and_arrows_are_no_part_of_the_maze() {
    assert_solved(|page| Page { has_title: true, ..page }, png, &[]);
    assert_solved(|page| Page { has_frame: true, ..page }, png, &[]);
    assert_solved(|page| Page { has_arrows: true, has_frame: true, has_title: true, ..page }, png, &[]);
}

#[test]
fn the_page_may_be_crooked() {
    assert_solved(|page| Page { turn: 0.3 * page.seed as f32, ..page }, png, &[]);
    assert_solved(|page| Page { perspective: 0.2, ..page }, png, &[]);
}

#[test]
fn the_light_may_be_uneven() {
    assert_solved(|page| Page { fading: 0.7, ..page }, png, &[]);
    assert_solved(|page| Page { has_shadow: true, noise: 10.0, ..page }, png, &[]);
}

#[test]
fn a_photograph_is_solved_through_heavy_compression() {
    assert_solved(Page::photographed, |picture| jpeg(picture, 20), &[]);
}

#[test]
fn thin_and_grey_walls_do_not_leak() {
    assert_solved(|page| Page { wall_width: 0.035, turn: 0.1, ..page }, png, &[]);
    assert_solved(|page| Page { second_ink: Some([180.0; 3]), ..page }, png, &[]);
}

#[test]
fn walls_may_be_light_or_coloured() {
    assert_solved(|page| Page { paper: BLACK, ink: WHITE, ..page }, png, &[]);
    assert_solved(|page| Page { paper: BLACK, ink: WHITE, dots: 0.45, openings: [false; 2], ..page }, png, &[]);
    assert_solved(|page| Page { paper: [250.0, 230.0, 160.0], ink: page::GREEN, turn: 0.1, ..page }, png, &[]);
}

#[test]
fn a_printed_solution_is_no_wall() {
    assert_solved(|page| Page { solution: Some(RED), ..page }, png, &["another colour"]);
    let in_blue = |page| Page { solution: Some(RED), ink: [20.0, 40.0, 200.0], ..page };
    assert_solved(in_blue, |picture| jpeg(picture, 70), &["another colour"]);
}

#[test]
fn each_format_is_read_the_right_way_up() {
    let crooked = |page| Page { turn: 0.1, ink: [40.0; 3], ..page };
    for format in [ImageFormat::WebP, ImageFormat::Bmp, ImageFormat::Gif] {
        assert_solved(crooked, |picture| encoded(picture, format), &[]);
    }
    let grey = |picture: &RgbImage| imageops::grayscale(picture).into_raw();
    assert_solved(crooked, |picture| [b"P5 300 280 255\n".to_vec(), grey(picture)].concat(), &[]);
    let numbers = |picture: &RgbImage| grey(picture).iter().map(|level| format!("{level}\n")).collect::<String>();
    assert_solved(crooked, |picture| format!("P2\n# scanned\n300 280\n255\n{}", numbers(picture)).into(), &[]);

    let on_its_side = |picture: &RgbImage| {
        // One EXIF entry: tag 0x112, the orientation, is 6, which asks for a quarter turn clockwise.
        let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        imageops::rotate270(picture).write_with_encoder(encoder).unwrap();
        bytes
    };
    assert_solved(crooked, on_its_side, &[]);
}

#[test]
fn the_route_is_drawn_on_the_picture_down_the_middle_of_the_corridors() {
    let page = Page { turn: 0.3, ..Page::new(1) };
    let (picture, file) = (page.picture(), png(&page.picture()));
    let drawn = image::load_from_memory(&run(&file, &["--format", "image"]).stdout).unwrap().into_rgb8();
    assert_eq!(drawn.dimensions(), picture.dimensions());
    for (x, y) in solve(&file, &[]).trace() {
        let (column, row) = page.in_maze((x, y));
        let from_middle = (column.fract() - 0.5).abs().min((row.fract() - 0.5).abs());
        assert!(from_middle < 0.2, "{x},{y} is {from_middle} of a cell from the middle");
        assert_ne!(drawn.get_pixel(x as u32, y as u32), picture.get_pixel(x as u32, y as u32));
    }
    let route = page.maze().0;
    let is_off_route = |x: u32, y: u32| page.cell((x as f32, y as f32)).is_some_and(|cell| !route.contains(&cell));
    assert!(picture.enumerate_pixels().all(|(x, y, pixel)| !is_off_route(x, y) || drawn.get_pixel(x, y) == pixel));
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    assert!(refusal(b"<?xml version=\"1.0\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"/>", &[]).contains("SVG"));
    assert!(refusal(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n\0", &[]).contains("pdftoppm"));
    assert!(refusal(b"\0\0\0\x18ftypheic\0\0\0\0", &[]).contains("HEIC"));

    let mut file = jpeg(&Page::new(1).picture(), 80);
    assert!(refusal(&file[..file.len() * 3 / 4], &[]).contains("cut short"));
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    assert!(refusal(&file, &[]).contains("12288x12288 is past the limit"));
    assert!(refusal(b"P5 90000 90000 255\n\0", &[]).contains("past the limit"));
}
