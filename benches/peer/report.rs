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

/// Up to 15: at least three, and more until three seconds have gone.
fn rounds() -> impl Iterator<Item = u32> {
    let began = Instant::now();
    (0..15).take_while(move |&done| done < 3 || began.elapsed().as_secs() < 3)
}

fn quickest<T>(runs: impl IntoIterator<Item = Timed<T>>) -> Timed<T> {
    runs.into_iter().min_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds)).expect("at least one run")
}

pub fn fastest<T>(mut run: impl FnMut() -> Timed<T>) -> Timed<T> {
    quickest(rounds().map(|_| run()))
}

/// Prints a row from the fastest runs of each. They take turns, so that a busy spell of the machine falls on both.
pub fn contest<T: PartialEq>(work: &str, mut ours: impl FnMut() -> Timed<T>, mut peer: impl FnMut() -> Timed<T>) {
    let (ours, peer): (Vec<_>, Vec<_>) = rounds().map(|_| (ours(), peer())).unzip();
    row(work, &quickest(ours), &quickest(peer));
}

pub fn heading(peer: &str) {
    println!("| {:<50} | {:>10} | {:>11} | {:>6} |", "Work", "hedgerow", peer, "Ratio");
    println!("| {:-<50} | {:->10} | {:->11} | {:->6} |", "", ":", ":", ":");
}

/// Prints a row, if both found the same answer.
pub fn row<T: PartialEq>(work: &str, ours: &Timed<T>, peer: &Timed<T>) {
    assert!(ours.answer == peer.answer, "{work}: the answers differ");
    let (ours, peer) = (ours.milliseconds, peer.milliseconds);
    println!("| {work:<50} | {ours:>7.1} ms | {peer:>8.1} ms | {:>5.1}x |", peer / ours);
}
