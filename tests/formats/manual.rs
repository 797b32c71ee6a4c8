//! The examples of the manual's pages on formats. A block whose fence says `text NAME` is a file of that format.

use hedgerow::read_maze;

use crate::support::formats;

#[test]
fn each_format_has_an_example_that_reads_as_the_manual_says() {
    let pages = [
        include_str!("../../docs/formats.md"),
        include_str!("../../docs/maps.md"),
        include_str!("../../docs/native.md"),
    ];
    let manual = pages.concat().replace('\r', "");
    let blocks = manual.split("```text ").skip(1).filter_map(|block| block.split_once("```")?.0.split_once('\n'));
    let examples: Vec<(&str, &str)> = blocks.collect();
    for &(format, text) in
        examples.iter().filter(|(format, _)| formats().any(|known| known == *format) && *format != "adjacency")
    {
        let maze = read_maze(text.as_bytes(), Some(format)).expect(text).maze;
        if format != "tile-rows" {
            assert_eq!(read_maze(text.as_bytes(), None).expect(text).maze, maze);
        }
    }
    let example = |name| examples.iter().find(|example| example.0 == name).expect(name).1;
    let scratch = tempfile::tempdir().unwrap();
    for (file, name) in [
        ("intersections.txt", "intersections"),
        ("adjacency_list.txt", "adjacency"),
        ("yard.map", "movingai"),
        ("yard.scen", "scenario"),
    ] {
        std::fs::write(scratch.path().join(file), example(name)).unwrap();
    }
    for command in [["solve", "intersections.txt"], ["scenario", "yard.scen"]] {
        crate::support::run(scratch.path(), &command, "").unwrap();
    }
    formats().filter(|&format| format != "image").for_each(|format| assert!(!example(format).is_empty()));
}
