//! The time and the memory that it takes to carve and solve each shape, beside those of squares.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use hedgerow::{Cells, Mask, MazeBuilder, Size};

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call is passed on to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The median milliseconds and megabytes over five seeds, since the length of a search depends on the maze.
fn measure(side: f64, shape: fn(MazeBuilder) -> MazeBuilder) -> [f64; 2] {
    let size = Size::new(side as u32, side as u32).expect("a legal size");
    let runs = [1, 2, 3, 4, 5].map(|seed| {
        let (before, began) = (HELD.load(Relaxed), Instant::now());
        PEAK.store(before, Relaxed);
        let maze = shape(MazeBuilder::new(size, seed)).build().expect("a maze");
        assert!(maze.shortest_path().is_some());
        [began.elapsed().as_secs_f64() * 1e3, (PEAK.load(Relaxed) - before) as f64 / 1e6]
    });
    [0, 1].map(|figure| {
        let mut figures = runs.map(|run| run[figure]);
        figures.sort_by(f64::total_cmp);
        figures[2]
    })
}

fn main() {
    // Each with the side that gives it about a million cells.
    type Row = (&'static str, f64, fn(MazeBuilder) -> MazeBuilder);
    let shapes: [Row; 6] = [
        ("squares", 1000.0, |builder| builder),
        ("hexagons", 1000.0, |builder| builder.cells(Cells::Hex)),
        ("triangles", 1000.0, |builder| builder.cells(Cells::Triangle)),
        ("rings", 1128.0, |builder| builder.cells(Cells::Polar)),
        ("heart", 1278.0, |builder| builder.mask(Mask::HEART)),
        ("woven", 920.0, |builder| builder.weave(30)),
    ];
    println!("| A million cells | Time | Against squares | Memory | Against squares | Time for ten times the cells |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    let mut squares = None;
    for (name, side, shape) in shapes {
        let ([time, memory], [longer, _]) = (measure(side, shape), measure(side * 10f64.sqrt(), shape));
        let [square_time, square_memory] = *squares.get_or_insert([time, memory]);
        let (slower, larger, growth) = (time / square_time, memory / square_memory, longer / time);
        println!("| {name} | {time:.0} ms | {slower:.1}x | {memory:.1} MB | {larger:.1}x | {growth:.1}x |");
    }
}
