//! A* stepped by hand, with an observer that narrates: `cargo run --example step_by_step`.

use std::error::Error;

use hedgerow::{AStar, MazeBuilder, Node, Observer, Opening, Phase, Size, Status};

struct Narrator(Size);

impl Observer for Narrator {
    fn expanded(&mut self, node: Node, _: Phase) {
        println!("expand {:?}", self.0.position(node));
    }

    fn opened(&mut self, Opening { node, g, h, .. }: Opening) {
        println!("  open {:?}: f {} = g {g} + h {h}", self.0.position(node), g + h);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let size = Size::new(4, 3)?;
    let maze = MazeBuilder::new(size, 7).build()?;
    println!("{}", String::from_utf8(hedgerow::write_maze(&maze, "lines")?)?);

    // The search borrows nothing, so a game could keep it in its state and take a few steps each frame.
    let mut search = AStar::new(maze.world(), maze.start(), maze.goals());
    while search.step(maze.world(), &mut Narrator(size)) == Status::Running {}

    match search.path() {
        Some(path) => println!("\nShortest path is {} moves, through cells {:?}", path.moves(), path.nodes),
        None => println!("\nPath not found"),
    }
    Ok(())
}
