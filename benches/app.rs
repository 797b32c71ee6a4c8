//! What a frame and a seek cost in the app at 200x50, on a small maze and a vast one, and its memory.

use std::time::{Duration, Instant};

use hedgerow::{Headless, Size};
use nix::sys::resource::{UsageWho, getrusage};

const SIDES: [u64; 2] = [100, 4000];
/// Each with the keys that reach it from the one before.
const ZOOMS: [(&str, &str); 4] = [("Overview", "f"), ("Compact", "zzzzzzzzzzxx"), ("Normal", "z"), ("Close", "z")];
const REPEATS: usize = 101;

fn median(mut work: impl FnMut()) -> Duration {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..REPEATS).map(time).collect();
    times.sort_unstable();
    times[REPEATS / 2]
}

fn finished(generator: &str, side: u64) -> Headless {
    let mut app = Headless::new(generator, Size::new(side, side).expect("a legal size"), 200, 50);
    app.press("<end>");
    while app.tick() {}
    app
}

/// A frame at each zoom with the search finished, then a seek to its start and one to its end, each drawn.
fn measure(generator: &str, side: u64) -> Vec<Duration> {
    let mut app = finished(generator, side);
    let mut times = Vec::new();
    for (_, keys) in ZOOMS {
        app.press(keys);
        times.push(median(|| app.draw()));
    }
    app.press("f");
    let mut there_and_back = || {
        for key in ["<home>", "<end>"] {
            app.press(key);
            app.draw();
        }
    };
    times.push(median(&mut there_and_back) / 2);
    times
}

/// The process's peak so far, in bytes for each cell of the vast maze.
fn peak() -> f64 {
    let peak = getrusage(UsageWho::RUSAGE_SELF).expect("this process's usage").max_rss();
    (peak * if cfg!(target_os = "macos") { 1 } else { 1024 }) as f64 / SIDES[1].pow(2) as f64
}

fn measure_memory() {
    const OTHER_SOLVERS: usize = 8;
    let mut app = finished("kruskal", SIDES[1]);
    println!("Peak bytes a cell at 4000x4000, with full rewind: {:.1} for BFS", peak());
    for _ in 0..OTHER_SOLVERS {
        app.press("<down><end>");
        while app.tick() {}
    }
    println!("and {:.1} once every solver has had its turn\n", peak());
}

fn main() {
    measure_memory();
    println!("{:28}{:>12}{:>12}{:>8}", "Milliseconds at 200x50", "100x100", "4000x4000", "ratio");
    for generator in ["kruskal", "terrain", "numbers"] {
        let [small, vast] = SIDES.map(|side| measure(generator, side));
        let rows = ZOOMS.map(|zoom| zoom.0).into_iter().chain(["seek and draw"]);
        for ((row, small), vast) in rows.zip(small).zip(vast) {
            let (small, vast) = (small.as_secs_f64() * 1e3, vast.as_secs_f64() * 1e3);
            println!("{:28}{small:>12.2}{vast:>12.2}{:>8.1}", format!("{generator}, {row}"), vast / small);
        }
    }
}
