//! A guard walks to a gate while the way is blocked before it, and D* Lite repairs its path each time.
//!
//! `cargo run --example replanning`

use hedgerow::{DStarLite, Diagonal, Size, Tiles};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let size = Size::new(40, 11)?;
    let tile = |x, y| size.node(x, y).ok_or("off the map");
    let mut tiles = Tiles::from_fn(size, Diagonal::Clear, |_, _| Some(1.0))?;
    let (mut guard, gate) = (tile(0, 5)?, tile(39, 5)?);
    let (mut planner, mut trail) = (DStarLite::new(gate), vec![guard]);
    let mut ambushes = vec![26, 16, 6];

    while let Some(next) = planner.next_step(&tiles, guard) {
        guard = next;
        trail.push(guard);
        let (x, y) = size.position(guard);
        if ambushes.pop_if(|column| *column == x).is_some() {
            let before = planner.expanded();
            for row in y.saturating_sub(2)..=(y + 2).min(size.height() - 1) {
                let fence = tile(x + 3, row)?;
                tiles.set_cost(fence, None)?;
                planner.tile_changed(fence);
            }
            let path = planner.path(&tiles, guard).ok_or("the guard is shut in")?;
            let work = planner.expanded() - before;
            println!("A fence falls before {x},{y}: {:.1} to go, after {work} expansions.", path.cost);
        }
    }

    let sign = |tile| match tiles.cost(tile) {
        None => '#',
        Some(_) if trail.contains(&tile) => '*',
        Some(_) => '.',
    };
    for row in 0..size.height() {
        println!("{}", (0..size.width()).map(|column| sign(row * size.width() + column)).collect::<String>());
    }
    Ok(())
}
