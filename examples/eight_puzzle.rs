//! The 8-puzzle, by A* over states that have no numbers: `cargo run --example eight_puzzle`.

/// Row by row, with 0 for the gap.
type Board = [u8; 9];

const SOLVED: Board = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn distance(a: usize, b: usize) -> u32 {
    ((a % 3).abs_diff(b % 3) + (a / 3).abs_diff(b / 3)) as u32
}

/// Each board that sliding one tile into the gap gives, for a cost of 1.
fn slides(&board: &Board) -> impl Iterator<Item = (Board, u32)> + use<> {
    let gap = board.iter().position(|&tile| tile == 0).unwrap_or_default();
    (0..9).filter(move |&place| distance(place, gap) == 1).map(move |place| {
        let mut next = board;
        next.swap(gap, place);
        (next, 1)
    })
}

/// Each tile must slide at least as far as it is from home.
fn estimate(board: &Board) -> u32 {
    (0..9).filter(|&place| board[place] != 0).map(|place| distance(place, usize::from(board[place]) - 1)).sum()
}

fn main() {
    let hardest = [8, 6, 7, 2, 5, 4, 3, 0, 1];
    match hedgerow::search_states(hardest, slides, estimate, |board| *board == SOLVED) {
        Some(path) => {
            path.nodes.iter().for_each(|board| println!("{board:?}"));
            println!("Solved in {} moves.", path.cost);
        }
        None => println!("This board cannot be solved."),
    }
}
