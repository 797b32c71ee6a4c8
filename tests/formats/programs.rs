//! Arrays inside whole programs.

use hedgerow::read_maze;

use crate::accounting::{check_refused, open};

#[test]
fn the_one_array_of_a_program_is_its_maze() {
    let programs = [
        "STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n\"\"\"As in [[1, 1, 1],\n[1, 0, 1]]\"\"\"\nyard = np.array([[0, 1, 0],\n  [0, 0, 0]])\n",
        "int seen[2][3] = {{0, 0, 0},\n {0, 0, 0}};\n/* {{1, 1, 1},\n {1, 1, 0}} */\nint yard[2][3] = {\n /* a */ {0, 1, 0}, // top\n {0, 0, 0,},\n};\n",
        "class A {\n int[][] d = {{0, 1, 0, -1},\n {1, 0, -1, 0}};\n boolean[][] yard = new boolean[][] {\n  new boolean[] {false, true, false},\n  new boolean[] {false, false, false}};\n}\n",
        "// Don't edit.\nconst names = ['north', 'south',\n 'east'];\nexport const yard = [\n  '.#.',\n  '...',\n];\nconsole.log(`${yard[0]}`);\n",
        "{\"name\": \"yard\", \"author\": \"somebody or other\", \"grid\": [[0, 1, 0],\n [0, 0, 0]]}",
        "def yard():\n    rows = []\n    rows.append([0, 1, 0])\n    rows.append([0, 0, 0])\n    return rows\n",
        "import sys\nYARD = \"\"\"\\\n.#.\n...\n\"\"\"\nprint(YARD.split()[0])\n",
        "[0, 1, 0]\n[0, 0, 0]\n",
        "[[0 1 0]\n [0 0 0]]\n",
    ];
    for program in programs {
        assert_eq!(open(program, "--as=blocks").map(|opened| opened.0).as_deref(), Ok(".#., ..."), "{program}");
    }
}

#[test]
fn an_array_may_hold_a_matrix_or_roads() {
    let matrix = "inf = float('inf')\nroads = [[0, 4, float('inf')],\n  [4, 0, 3],\n  [float('inf'), 3, 0]]\n";
    assert_eq!(open(matrix, "--as=matrix").unwrap().0, "0 -- 1 4, 1 -- 2 3");
    let roads = "import networkx\nroads = [('A', 'B', 4),\n  ('B', 'C', 3)]\n";
    assert_eq!(open(roads, "").unwrap().0, "A -- B 4, B -- C 3");
}

#[test]
fn the_ends_that_a_program_states_are_heeded() {
    let program = "yard = [[0, 1, 0, 0],\n  [0, 0, 0, 1]]\nstart = (0, 3)\ngoal = (1, 0)\n";
    let maze = read_maze(program.as_bytes(), Some("blocks")).unwrap().maze;
    assert_eq!((maze.start(), maze.goals()), (3, &[4][..]));
}

#[test]
fn a_slip_in_an_array_is_refused_at_its_place() {
    check_refused(&[("yard = [[0, 1, 0],\n  [0, l, 0],\n  [0, 0, 0]]\n", "--as=blocks", "line 2, column 7")]);
}
