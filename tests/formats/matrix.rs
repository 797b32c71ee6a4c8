//! Adjacency matrices.

use crate::accounting::{check, check_refused, open};

#[test]
fn a_cell_is_the_weight_from_its_row_to_its_column() {
    let (numbered, named) = ("0 -- 1 4, 1 -> 2 2.5", "A -- B 4, B -> C 2.5");
    check(&[
        ("0 4 0\n4 0 2.5\n0 0 0\n", "--as=matrix", numbered, &[]),
        ("3\n0 4 -1\n4 0 2.5\n-1 -1 0\n", "--as=matrix", numbered, &[]),
        ("g = [[0, 4, INF],\n     [4, 0, 2.5],\n     [INF, INF, 0]]\n", "--as=matrix", numbered, &[]),
        (",0,1,2\n0,0,4,0\n1,4,0,2.5\n2,0,0,0\n", "--as=matrix", numbered, &[]),
        (",A,B,C\nA,,4,\nB,4,,2.5\nC,,,\n", "", named, &[]),
        ("Towns\nkm;A;B;C\nA;0;4;0\nB;4;0;2,5\nC;0;0;0\n", "", named, &["Towns"]),
        ("  A B C\nA - 4 -\nB 4 - 2.5\nC - - -\n", "", named, &[]),
        ("0 4\n4 0\n", "--as=matrix --directed", "0 -> 1 4, 1 -> 0 4", &[]),
    ]);
}

#[test]
fn a_bare_matrix_must_be_named_and_square() {
    check_refused(&[
        ("0 4 0 1\n4 0 2 0\n0 2 0 0\n1 0 0 0\n", "", "--as matrix"),
        (",A,B,C\nA,0,four,0\nB,4,0,2\nC,0,2,0\n", "", "line 2, column 5: \"four\" is not a weight"),
        ("0 4 0\n4 0 2\n", "--as=matrix", "2 rows and 3 columns"),
        ("0 -4\n4 0\n", "--as=matrix", "line 1, column 3: \"-4\" is a negative weight"),
        (",A,B,C\nA,0,4,0\nB,4,0,2\nD,0,2,0\n", "", "line 4: this row should be \"C\""),
    ]);
}

#[test]
fn names_may_stand_on_one_side_only() {
    let named = "A -- B 4, B -- C 2";
    check(&[
        ("A,B,C\n0,4,0\n4,0,2\n0,2,0\n", "--as=matrix", named, &[]),
        ("x,y,z\n0,4,0\n4,0,2\n0,2,0\n", "--as=matrix", "x -- y 4, y -- z 2", &[]),
        ("Towns\nA 0 4 0\nB 4 0 2\nC 0 2 0\n", "--as=matrix", named, &["Towns"]),
        ("node,1,2,3\n1,0,4,0\n2,4,0,2\n3,0,2,0\n", "--as=matrix", "1 -- 2 4, 2 -- 3 2", &[]),
        ("My road map\n0 4 0\n4 0 2\n0 2 0\n", "--as=matrix", "0 -- 1 4, 1 -- 2 2", &["My road map"]),
    ]);
    check_refused(&[
        ("A,B,C\n0,4,0\n4,0,2\n0,2,0\n", "", "--as matrix"),
        ("A,0,4,0\nB,4,0,2\nC,0,2,0\n", "", "--as matrix"),
        ("x,y,z\n0,4,0\n4,0,2\n0,2,0\n", "", "--as matrix"),
        (",A,B,C\nC,0,2,0\nA,0,4,0\nB,4,0,2\n", "--as=matrix", "line 2: this row should be \"A\""),
    ]);
}

#[test]
fn a_triangle_is_half_of_a_symmetric_matrix() {
    let roads = "0 -- 1 4, 0 -- 2 7, 1 -- 2 3";
    for upper in ["4 7\n3\n", "3\n4 7\n3\n", "0 4 7\n  0 3\n    0\n", "[[4, 7], [3]]"] {
        check(&[(upper, "--as=matrix", roads, &[])]);
    }
    for lower in ["4\n7,3\n", "3\n4\n7 3\n", "0\n4 0\n7 3 0\n"] {
        check(&[(lower, "--as=matrix", "1 -- 0 4, 2 -- 0 7, 2 -- 1 3", &[])]);
    }
    check(&[("A 0\nB 4 0\nC 7 3 0\n", "--as=matrix", "B -- A 4, C -- A 7, C -- B 3", &[])]);
    check_refused(&[("4\n4 1 20\n2 5\n9\n", "", "--as matrix")]);
}

#[test]
fn a_lower_half_may_run_on_or_have_two_columns_of_labels() {
    let table = "A,Low St,0,,,\nB,High St,5,0,,\nC,Mill St,7,3,0,\nD,The Quay,9,8,2,0\n";
    let named = "B -- A 5, C -- A 7, C -- B 3, D -- A 9, D -- B 8, D -- C 2";
    check(&[
        ("0 5 0 7\n3 0 9 8\n2 0\n", "--as=matrix", &open("0\n5 0\n7 3 0\n9 8 2 0\n", "--as=matrix").unwrap().0, &[]),
        (table, "--as=matrix --undirected", named, &["second column"]),
    ]);
    check_refused(&[("0 5 0 7\n3 0 9 8\n2 0\n", "", "--as matrix"), (table, "", "--as matrix --undirected")]);
}

#[test]
fn a_long_lower_half_with_names_is_read_to_its_end() {
    let table: String = (0..30).map(|row| format!("Town {row},{}0\n", "1,".repeat(row))).collect();
    assert_eq!(open(&table, "--as=matrix --undirected").unwrap().0.matches(" -- ").count(), 30 * 29 / 2);
}
