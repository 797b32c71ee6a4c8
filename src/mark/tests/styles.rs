//! Right and wrong paths, printed in every documented form, on mazes from two cells up.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::maze;
use crate::mark::{Habits, Marker, Terms, Verdict};
use crate::world::Node;

type Cell = (i32, i32);
const WAYS: [Cell; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Rows of `#`, `.`, `S` and `G`. It shares no code with the marker.
struct Grid(Vec<Vec<char>>);

impl Grid {
    fn random(rng: &mut impl RngExt) -> Self {
        let longest = [2, 3, 3, 4, 7][rng.random_range(0..5)];
        let (width, height) = (rng.random_range(1..=longest), rng.random_range(1..=longest));
        let mut cells: Vec<char> = (0..width * height).map(|_| if rng.random_bool(0.25) { '#' } else { '.' }).collect();
        for end in ['S', 'G'] {
            cells[rng.random_range(0..width * height)] = end;
        }
        if cells.contains(&'S') { Self(cells.chunks(width).map(<[char]>::to_vec).collect()) } else { Self::random(rng) }
    }

    fn at(&self, (x, y): Cell) -> Option<char> {
        self.0.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?).copied()
    }

    fn end(&self, sign: char) -> Cell {
        (0..).zip(&self.0).find_map(|(y, row)| Some((row.iter().position(|&own| own == sign)? as i32, y))).unwrap()
    }

    /// A shortest path or, at random, any that does not cross itself; through walls too if `ignores_walls`.
    fn path(&self, ignores_walls: bool, mut rng: Option<&mut Xoshiro256PlusPlus>) -> Option<Vec<Cell>> {
        let (mut open, mut seen) = (vec![vec![self.end('S')]], Vec::new());
        while !open.is_empty() {
            let path =
                open.remove(rng.as_mut().map_or(0, |rng| open.len() - 1 - rng.random_range(0..open.len().min(2))));
            let (x, y) = path[path.len() - 1];
            if self.at((x, y)) == Some('G') {
                return Some(path);
            }
            if !seen.contains(&(x, y)) {
                seen.push((x, y));
                let next = WAYS.map(|(dx, dy)| (x + dx, y + dy)).into_iter().filter(|cell| !seen.contains(cell));
                let next = next.filter(|&cell| self.at(cell).is_some_and(|sign| sign != '#' || ignores_walls));
                open.extend(next.map(|cell| [&path[..], &[cell]].concat()));
            }
        }
        None
    }

    fn verdict(&self, path: &[Cell]) -> Verdict {
        match () {
            () if path.iter().any(|&cell| self.at(cell) == Some('#')) => Verdict::Illegal,
            () if path[path.len() - 1] != self.end('G') => Verdict::Incomplete,
            () if self.path(false, None).is_some_and(|best| best.len() < path.len()) => Verdict::Longer,
            () => Verdict::Right,
        }
    }

    /// `signs` are for a wall, the floor, the path, the start and the goal.
    fn drawn(&self, path: &[Cell], signs: &str, gap: &str) -> String {
        let sign = |cell: Cell, own: char| {
            let index = if path.contains(&cell) && "#.".contains(own) { 2 } else { "#.*SG".find(own).unwrap() };
            signs.chars().nth(index).unwrap().to_string()
        };
        let row =
            |(y, row): (i32, &Vec<char>)| Vec::from_iter((0..).zip(row).map(|(x, &own)| sign((x, y), own))).join(gap);
        (0..).zip(&self.0).map(|it| row(it) + "\n").collect()
    }

    fn text(&self) -> String {
        self.drawn(&[], "#.*SG", "")
    }
}

fn places(path: &[Cell], gap: &str, write: impl Fn(i32, i32) -> String) -> String {
    path.iter().map(|&(x, y)| write(x, y)).collect::<Vec<_>>().join(gap)
}

fn moves<'a>(path: &[Cell], names: [&'a str; 4]) -> Vec<&'a str> {
    let way = |two: &[Cell]| WAYS.iter().position(|&way| way == (two[1].0 - two[0].0, two[1].1 - two[0].1));
    path.windows(2).map(|two| names[way(two).unwrap()]).collect()
}

fn runs(path: &[Cell], names: [&str; 4], gap: &str, write: fn(&str, usize) -> String) -> String {
    moves(path, names).chunk_by(|a, b| a == b).map(|run| write(run[0], run.len())).collect::<Vec<_>>().join(gap)
}

const LETTERS: [&str; 4] = ["U", "R", "D", "L"];
const COMPASS: [&str; 4] = ["north", "east", "south", "west"];

const FORMS: [fn(&Grid, &[Cell]) -> String; 27] = [
    |_, path| format!("{path:?}"),
    |_, path| format!("Path: {}", places(path, " -> ", |x, y| format!("({y},{x})"))),
    |_, path| places(path, "\n", |x, y| format!("{x} {y}")),
    |_, path| format!("Solution: [{}]", places(&path[1..], ", ", |x, y| format!("({y}, {x})"))),
    |_, path| places(&Vec::from_iter(path.iter().rev().copied()), " <- ", |x, y| format!("{y},{x}")),
    |_, path| places(path, " ", |x, y| format!("({},{})", y + 1, x + 1)),
    |_, path| places(path, ", ", |x, y| format!("{{x: {x}, y: {y}}}")),
    |_, path| format!("[{}]", places(path, ",", |x, y| format!("{{\"row\":{y},\"col\":{x}}}"))),
    |_, path| places(path, " ", |x, y| format!("r{y}c{x}")),
    |_, path| format!("Path (row, col):\n{}", places(path, "\n", |x, y| format!("{y} {x}"))),
    |grid, path| format!("Path: [{}]", places(path, ", ", |x, y| (y * grid.0[0].len() as i32 + x).to_string())),
    |grid, path| places(path, " ", |x, y| (y * grid.0[0].len() as i32 + x).to_string()),
    |_, path| format!("YES\n{}\n{}", path.len() - 1, moves(path, LETTERS).concat()),
    |_, path| moves(path, ["n", "e", "s", "w"]).concat(),
    |_, path| format!("{:?}\nCost: {}", moves(path, COMPASS), path.len() - 1),
    |_, path| runs(path, LETTERS, " ", |way, count| format!("{way}{count}")),
    |_, path| runs(path, COMPASS, ", ", |way, count| format!("{count} {way}")),
    |_, path| moves(path, ["^", ">", "v", "<"]).concat(),
    |_, path| format!("Moves: {}", moves(path, ["W", "D", "S", "A"]).concat()),
    |grid, path| format!("{}\n{}", grid.text(), moves(path, LETTERS).concat()),
    |grid, path| format!("{}{path:?}\nPath length: {}", grid.text(), path.len()),
    |grid, path| grid.drawn(path, "#.*SG", "") + "\n",
    |grid, path| grid.drawn(path, "#.oSG", " "),
    |grid, path| format!("Maze:\n\n{}\nSolution:\n\n{}\n", grid.drawn(&[], "█ *AB", ""), grid.drawn(path, "█ *AB", "")),
    |grid, path| grid.drawn(path, "01***", " "),
    |grid, path| grid.drawn(path, "00111", " "),
    |grid, path| {
        let drawing = grid.drawn(path, "#.+SG", "");
        format!("Solved in {} steps\n{drawing}", drawing.matches('+').count() + 1)
    },
];

/// Each maze with a shortest path, a detour, a path through walls, and one that stops short.
fn cases() -> Vec<(Grid, Vec<Vec<Cell>>)> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let case = |_| {
        let grid = Grid::random(rng);
        let best = grid.path(false, None);
        let short = best.as_ref().filter(|best| best.len() > 2).map(|best| best[..best.len() - 1].to_vec());
        let paths = [best, short, grid.path(false, Some(rng)), grid.path(true, None), grid.path(true, Some(rng))];
        (grid, paths.into_iter().flatten().collect())
    };
    (0..400).map(case).collect()
}

/// What `judge` would learn of a form.
fn habits(form: fn(&Grid, &[Cell]) -> String) -> Habits {
    let grid = Grid(["..#...", "S#..#.", "...##G"].map(|row| row.chars().collect()).to_vec());
    let (input, text) = (&grid.text(), form(&grid, &grid.path(false, None).unwrap()));
    Marker::new(&maze("blocks", input), Terms { input, ..Terms::default() }).habits(&text).expect(&text)
}

#[test]
fn no_form_gets_a_false_verdict() {
    let (mut faults, mut marked, mut unreadable) = (Vec::new(), 0, 0);
    let settled = FORMS.map(habits);
    for (grid, paths) in cases() {
        let (input, size) = (&grid.text(), (grid.0[0].len() as u32, grid.0.len() as u32));
        let size = crate::Size::counted(size.0.into(), size.1.into()).unwrap();
        let costs = grid.0.concat().into_iter().map(|sign| if sign == '#' { crate::Tiles::BLOCKED } else { 1 });
        let world = crate::World::Tiles(crate::Tiles::new(size, costs.collect(), crate::Diagonal::Never));
        let [start, goal]: [Node; 2] = ['S', 'G'].map(|end| grid.end(end)).map(|(x, y)| size.at(x as u32, y as u32));
        let maze = crate::Maze::new(world, start, vec![goal]).unwrap();
        let mark = |habits, text: &str| Marker::new(&maze, Terms { habits, input, ..Terms::default() }).mark(text);
        for (path, (form, habits)) in paths.iter().flat_map(|path| FORMS.iter().zip(settled).map(move |it| (path, it)))
        {
            let (text, due) = (form(&grid, path), grid.verdict(path));
            let (alone, held) = (mark(Habits::default(), &text), mark(habits, &text));
            // A drawing that lacks only its last cell may look whole.
            if due == Verdict::Incomplete && text == form(&grid, &grid.path(false, None).unwrap()) {
                continue;
            }
            let is_true = |verdict| {
                verdict == due || due != Verdict::Right && !matches!(verdict, Verdict::Right | Verdict::Miscounted)
            };
            // With nothing known of the program, the ends of a path that stops short may fit another reading exactly.
            let is_another = due == Verdict::Incomplete && alone.style != held.style && alone.verdict == Verdict::Right;
            let is_fair = is_true(alone.verdict) || alone.verdict == Verdict::Unreadable || is_another;
            if !is_fair || !is_true(held.verdict) {
                faults.push(format!("{input}{text}\nis {due:?}, not\n{}\n{}\n", alone.headline(), held.headline()));
            }
            marked += usize::from(due == Verdict::Right);
            unreadable += usize::from(due == Verdict::Right && alone.verdict == Verdict::Unreadable);
        }
    }
    faults.sort_by_key(String::len);
    faults.dedup();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults[..faults.len().min(30)].join("\n"));
    assert!(marked > 10_000 && unreadable * 10 < marked, "{unreadable} of {marked} right answers are unreadable");
}

#[test]
fn a_wrong_length_beside_a_right_path_is_miscounted_in_every_form() {
    let grid = Grid(["S.#...", ".#..#.", "....#G"].map(|row| row.chars().collect()).to_vec());
    let (input, path) = (&grid.text(), grid.path(false, None).unwrap());
    let maze = maze("blocks", input);
    for form in FORMS {
        let verdict = |cost: usize| {
            let text = format!("{}\nTotal cost: {cost}", form(&grid, &path).replace("Cost", "Length"));
            Marker::new(&maze, Terms { input, ..Terms::default() }).mark(&text).verdict
        };
        assert_eq!(
            [path.len() - 1, path.len()].map(verdict),
            [Verdict::Right, Verdict::Miscounted],
            "{}",
            form(&grid, &path)
        );
    }
}
