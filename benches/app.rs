//! What a frame and a seek cost in the app at 200x50, on a small maze and a vast one, and its memory; and how long
//! a key waits on the mazes that are hardest on the app. `cargo bench --bench app -- keys` measures only the last.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use hedgerow::{Headless, Size};
use nix::sys::resource::{UsageWho, getrusage};

const SIDES: [u32; 2] = [100, 4000];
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

fn finished(generator: &str, side: u32) -> Headless {
    let mut app = Headless::new(generator, Size::new(side, side).expect("a legal size"), 200, 50);
    app.press("<end>");
    while app.tick() {}
    app
}

/// A frame at each zoom with the search finished, then a seek to its start and one to its end, each drawn.
fn measure(generator: &str, side: u32) -> Vec<Duration> {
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

/// Keys as they come from a keyboard that repeats 30 times a second. Returns the longest that any took from its
/// arrival to its frame, queueing included, and how long the app was still at work after the last.
fn type_keys(app: &mut Headless, keys: &str) -> [Duration; 2] {
    const REPEAT: Duration = Duration::from_millis(33);
    let (start, mut longest, keys) = (Instant::now(), Duration::ZERO, Vec::from_iter(keys.chars()));
    let mut sent = 0;
    while sent < keys.len() {
        let due = start + REPEAT * sent as u32;
        sleep(due.saturating_duration_since(Instant::now()));
        // As in the event loop, all the keys that have arrived share a frame.
        let arrived = (start.elapsed().div_duration_f64(REPEAT) as usize + 1).clamp(sent + 1, keys.len());
        app.press(&String::from_iter(&keys[sent..arrived]));
        app.draw();
        (longest, sent) = (longest.max(due.elapsed()), arrived);
    }
    let end = Instant::now();
    longest = longest.max(settle(app));
    [longest, end.elapsed()]
}

/// Waits for the app's background work. Returns the longest frame, which is what a key would have waited.
fn settle(app: &mut Headless) -> Duration {
    let mut longest = Duration::ZERO;
    loop {
        let start = Instant::now();
        let is_busy = app.tick();
        app.draw();
        longest = longest.max(start.elapsed());
        if !is_busy {
            return longest;
        }
        sleep(Duration::from_millis(10));
    }
}

/// A DIMACS map whose first node has a road to each of a million others.
fn write_hub(folder: &Path) -> PathBuf {
    const NODES: u32 = 1_000_001;
    let lines = |line: fn(u32) -> String| (2..=NODES).map(line).collect::<String>();
    let roads = format!("p sp {NODES} {}\n{}", NODES - 1, lines(|node| format!("a 1 {node} 1\n")));
    let places = lines(|node| format!("v {node} {} {}\n", node % 1000, node / 1000));
    fs::write(folder.join("hub.gr"), roads).expect("room for the map");
    fs::write(folder.join("hub.co"), format!("p aux sp co {NODES}\nv 1 500 500\n{places}")).expect("room for the map");
    folder.join("hub.gr")
}

fn measure_keys() {
    let (folder, held) = (tempfile::tempdir().expect("a temporary folder"), |key: &str| key.repeat(90));
    let open = |file: Option<PathBuf>, generator: &str, side: u32| {
        let mut app = Headless::impatient(file, generator, Size::new(side, side).expect("a legal size"), 200, 50);
        settle(&mut app);
        app
    };
    let report = |app: &mut Headless, what: &str, keys: &str| {
        let [longest, behind] = type_keys(app, keys).map(|time| time.as_secs_f64() * 1e3);
        println!("{what:52}{longest:>12.0}{behind:>12.0}");
    };
    println!("{:52}{:>12}{:>12}", "Milliseconds, with keys held for 3 s", "slowest key", "work after");
    let mut app = open(Some(write_hub(folder.path())), "town", 2);
    report(&mut app, "a node with a million roads: play, choosing a road", &format!("p{}", held("l")));
    app = open(None, "town", 1000);
    report(&mut app, "town 1000x1000: carrying a node", &format!("eLm{}m", held("l")));
    report(&mut app, "town 1000x1000: adding nodes and roads", &"kkk ".repeat(4));
    report(&mut app, "town 1000x1000: undo", &held("u"));
    report(&mut app, "town 1000x1000: moving the start", &"Ls".repeat(45));
    app = open(None, "terrain", 4000);
    report(&mut app, "terrain 4000x4000: painting", &format!("e5{}", held("L")));
    app = open(None, "kruskal", 4000);
    report(&mut app, "kruskal 4000x4000: the lesson", &format!("i{}", held("l")));
}

/// A frame of a road map of a million nodes, with the search finished: the slowest of its zooms.
fn measure_road_map() {
    const ZOOMS: u32 = 9;
    let mut app = finished("town", 1000);
    let zoom = |_| {
        let time = median(|| app.draw());
        app.press("z");
        time
    };
    let slowest = (0..ZOOMS).map(zoom).max().unwrap_or_default();
    println!(
        "A frame of a town of a million nodes at 200x50, at its slowest zoom: {:.2} ms\n",
        slowest.as_secs_f64() * 1e3
    );
}

fn main() {
    if std::env::args().all(|argument| argument != "keys") {
        measure_frames();
    }
    measure_keys();
}

/// Memory comes first, since the peak is the whole process's.
fn measure_frames() {
    measure_memory();
    measure_road_map();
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
