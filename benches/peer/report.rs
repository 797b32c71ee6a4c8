//! Timing, and the table.

use std::time::Instant;

/// Some work's answer, and how long it took.
pub struct Timed<T> {
    pub answer: T,
    pub milliseconds: f64,
}

pub fn timed<T>(work: impl FnOnce() -> T) -> Timed<T> {
    let began = Instant::now();
    let answer = work();
    Timed { answer, milliseconds: began.elapsed().as_secs_f64() * 1e3 }
}

/// The fastest of up to 15 runs: at least three, and more until three seconds have gone.
pub fn fastest<T>(mut run: impl FnMut() -> Timed<T>) -> Timed<T> {
    let began = Instant::now();
    let runs = (0..15).take_while(|&done| done < 3 || began.elapsed().as_secs() < 3).map(|_| run());
    runs.min_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds)).expect("at least one run")
}

pub fn heading() {
    println!("| {:<50} | {:>10} | {:>11} | {:>6} |", "Work", "hedgerow", "pathfinding", "Ratio");
    println!("| {:-<50} | {:->10} | {:->11} | {:->6} |", "", ":", ":", ":");
}

/// Prints a row, if both found the same answer.
pub fn row<T: PartialEq>(work: &str, ours: &Timed<T>, peer: &Timed<T>) {
    assert!(ours.answer == peer.answer, "{work}: the answers differ");
    let (ours, peer) = (ours.milliseconds, peer.milliseconds);
    println!("| {work:<50} | {ours:>7.1} ms | {peer:>8.1} ms | {:>5.1}x |", peer / ours);
}
