//! Which format a maze is written in, and what it looks like there.

use hedgerow::{WriteErrorKind, read_maze, write_maze};

use crate::support::convert;

fn written(text: &str, format: &str) -> Result<String, String> {
    let bytes =
        write_maze(&read_maze(text.as_bytes(), None).unwrap().maze, format).map_err(|error| error.to_string())?;
    Ok(String::from_utf8(bytes).unwrap())
}

#[test]
fn standard_output_gets_the_plainest_format_that_opens_without_flags() {
    assert_eq!(convert("+-+-+\n|S G|\n+-+-+\n", &[]).unwrap(), "┌───────┐\n│ S   G │\n└───────┘\n");
    assert_eq!(convert("+-+-+\n|S G|\n+-+-+\n", &["--ascii"]).unwrap(), "+---+---+\n| S   G |\n+---+---+\n");
    for same in ["S.#\n..G\n", "S9#\n12G\n", "2\n1\n1\n1\n0\n"] {
        assert_eq!(convert(same, &[]).unwrap(), same);
    }
    let needing_more: [(&str, &[&str]); 5] = [
        ("S.#\n..G\n", &["--diagonal=clear"]),
        ("S.#\n..G\n", &["--to=0,0"]),
        ("S0\n1G\n", &["--as=costs"]),
        ("121\n112\n", &["--as=jumps"]),
        ("from,to\nA,B\n", &[]),
    ];
    for (text, args) in needing_more {
        assert!(convert(text, args).unwrap().starts_with("hedgerow 1\n"), "{text} {args:?}");
    }
}

#[test]
fn a_refusal_names_the_formats_that_would_do() {
    let refusal = |text, format| written(text, format).unwrap_err();
    assert_eq!(
        refusal("S9#\n12G\n", "blocks"),
        "blocks cannot hold tile costs; use native (.maze), tiles (.json), costs (.txt) or tile-rows (.csv)"
    );
    assert_eq!(
        refusal("p sp 2 1\na 1 2 5\n", "edges"),
        "edges cannot hold one-way roads; use native (.maze), graphml (.graphml) or dot (.dot)"
    );
    assert_eq!(
        refusal("from,to\nA,B\n", "dimacs"),
        "dimacs is only read, not written; use native (.maze), graphml (.graphml), dot (.dot) or edges (.csv)"
    );
    assert!(
        refusal("+-+-+-+\n|G S G|\n+-+-+-+\n", "wall-list").starts_with("wall-list cannot hold several goals; use ")
    );
}

#[test]
fn refusals_can_be_matched() {
    let maze = read_maze(b"S9#\n12G\n", None).unwrap().maze;
    let kinds = ["jpeg", "dimacs", "blocks"].map(|format| write_maze(&maze, format).unwrap_err().kind());
    assert_eq!(kinds, [WriteErrorKind::Unrecognised, WriteErrorKind::ReadOnly, WriteErrorKind::Unsuitable]);
}

#[test]
fn no_name_in_csv_is_a_formula() {
    let csv = written("from,to,km\n=1+1,@home,2\n@home,-3,1.5\n", "edges").unwrap();
    assert_eq!(csv, "from,to,weight\n\"'=1+1\",\"'@home\",2\n\"'@home\",\"'-3\",1.5\n");
}

#[test]
fn no_name_in_native_is_an_escape_sequence() {
    assert!(written("from,to\n\x1b[2J,\u{202e}B\n", "native").unwrap().contains(r#"edge "\u001b[2J" -- "\u202eB" 1"#));
}

#[test]
fn one_column_of_costs_does_not_pass_for_a_number_maze() {
    let column = "hedgerow 1\nkind tiles\nsize 1x4\nbegin\n2\n1\n1\n1\nend\n";
    assert_eq!(written(column, "costs").unwrap(), "4 1\n2\n1\n1\nG\n");
}

#[test]
fn costs_read_back_when_numbers_come_late_or_never() {
    let none = "hedgerow 1\nkind tiles\nsize 4x1\ndecimals 2\nbegin\n# 1 1 #\nend\n";
    assert_eq!(written(none, "costs").unwrap(), "#SG#\n");
    let late = "# # #\n".repeat(30) + "S 12 G\n";
    assert_eq!(written(&late, "costs").unwrap(), late);
}

#[test]
fn a_first_row_of_digits_is_not_the_side_of_a_number_maze() {
    assert_eq!(written("01\n#2\n", "costs").unwrap(), "01\n#2\n");
}
