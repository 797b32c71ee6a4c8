//! `hedgerow sheet`.

use std::collections::{HashMap, HashSet};
use std::fs;

use crate::pdf;
use crate::shell::Shell;

fn key(shell: &Shell, folder: &str) -> Vec<HashMap<String, String>> {
    shell.table(&format!("{folder}/key.csv"))
}

#[test]
fn a_folder_has_different_mazes_in_the_range_and_a_key_that_is_true() {
    let shell = Shell::new();
    for (folder, making, moves) in [
        ("walls", "--size 3x3", 4..=4),
        ("loops", "--size 8x8 --loops 30 --ends farthest", 19..=21),
        ("tiles", "--generator terrain --size 12x12 --from 1,0", 11..=14),
        ("jumps", "--generator numbers --size 3x4", 6..=11),
        ("roads", "--generator town --size 4x4", 6..=6),
    ] {
        shell.output(&format!(
            "hedgerow sheet {making} --seed 1 --count 5 --moves {}-{} -o {folder}/",
            moves.start(),
            moves.end()
        ));
        let (rows, mut worlds) = (key(&shell, folder), HashSet::new());
        assert_eq!((rows.len(), fs::read_dir(shell.path(folder)).unwrap().count()), (5, 6));
        for row in rows {
            let solved = shell.json(&format!("hedgerow solve {folder}/{}", row["file"]), 0);
            assert_eq!(solved["moves"].to_string(), row["moves"], "{folder}");
            assert!((solved["cost"].as_f64().unwrap() - row["cost"].parse::<f64>().unwrap()).abs() < 0.006);
            assert!(moves.contains(&(row["path"].split(' ').count() - 1)), "{folder}");
            let file = shell.read(&format!("{folder}/{}", row["file"]));
            assert_eq!(file, shell.output(&format!("hedgerow generate {making} --seed {}", row["seed"])));
            assert!(worlds.insert(file));
        }
    }
}

#[test]
fn without_a_range_the_mazes_are_alike_and_a_seed_gives_one_set() {
    let shell = Shell::new();
    for threads in [1, 3] {
        shell.output(&format!(
            "hedgerow sheet --generator backtracker --size 9x9 --seed 4 --threads {threads} --format svg -o {threads}/"
        ));
    }
    let moves: Vec<f64> = key(&shell, "1").iter().map(|row| row["moves"].parse().unwrap()).collect();
    assert!(moves.len() == 10 && moves.iter().all(|a| moves.iter().all(|b| a / b < 1.23)), "{moves:?}");
    assert_eq!(key(&shell, "1"), key(&shell, "3"));
    assert!(shell.read("1/maze-10.svg").starts_with("<svg"));
}

#[test]
fn a_pdf_has_numbered_pages_and_the_answers_at_the_back() {
    let shell = Shell::new();
    let pages = |options: &str| {
        shell.output(&format!("hedgerow sheet --seed 1 {options} -o set.pdf"));
        pdf::pages(&fs::read(shell.path("set.pdf")).unwrap())
    };
    let set = pages("--size 6x6 --count 5");
    shell.output("hedgerow sheet --seed 1 --size 6x6 --count 5 -o set/");
    assert_eq!(set.len(), 7);
    for (index, row) in key(&shell, "set").iter().enumerate() {
        let (puzzle, number) = (&set[index].lines, index + 1);
        assert_eq!([&puzzle[0], puzzle.last().unwrap()], [&format!("Maze {number}"), &format!("Page {number} of 7")]);
        assert!(!puzzle.concat().contains("moves") && !puzzle.concat().contains("seed"));
        assert!(set[5 + index / 4].lines.contains(&format!("Maze {number}: {} moves", row["moves"])));
    }
    assert_eq!(set[6].size, [595.276, 841.89]);
    assert_eq!(pages("--count 1 --paper Letter")[0].size, [612.0, 792.0]);
    assert_eq!(pages("--count 1 --paper letter --size 30x10")[0].size, [792.0, 612.0]);
}

#[test]
fn a_set_that_cannot_be_made_is_refused_and_leaves_nothing() {
    let shell = Shell::new();
    for (options, words) in [
        ("--size 5x5 --moves 25-30 -o set/", "no path through 5x5 has more than 24 moves"),
        ("--size 3x3 --moves 5 -o set/", "found no maze of 5 moves"),
        ("--size 2x2 --count 5 -o set/", "found only 4 different mazes of 2 moves"),
        ("--size 5x5 --from 9,9 -o set/", "the start 9,9 is not in the maze"),
        ("--moves 60-40 -o set/", "give the lower number first"),
        ("--count 0 -o set/", "from 1 to 1000"),
        ("--size 4000x4000 -o set/", "lower --count or --size"),
        ("--paper a4 -o set/", "--paper is for a PDF"),
        ("-o set", "a folder ending in /"),
    ] {
        shell.refuses(&format!("hedgerow sheet --seed 1 {options}"), words);
        assert!(!shell.path("set").exists());
    }
}

#[test]
fn a_key_fits_the_file_beside_it_in_every_format() {
    let shell = Shell::new();
    for (making, formats) in [
        ("--size 4x4", "native lines wall-list blocks image movingai"),
        ("--size 12x9 --generator caves", "native image movingai"),
        ("--size 12x9 --generator caves --diagonal never", "blocks costs"),
        ("--size 6x6 --generator terrain --diagonal never", "native costs"),
        ("--size 5x4 --cells hex", "native"),
        ("--size 7x7 --cells polar", "native"),
        ("--size 7x7 --weave 90", "native"),
        ("--size 3x3 --generator numbers", "native jumps"),
        ("--size 3x3 --generator town", "native edges dot graphml"),
    ] {
        for format in formats.split(' ') {
            let ran = shell.run(&format!("hedgerow sheet {making} --count 2 --seed 1 --format {format} -o s/"));
            assert_eq!((ran.status, fs::read_dir(shell.path("s")).unwrap().count()), (0, 3), "{ran:?}");
            for row in key(&shell, "s") {
                let solved = shell.json(&format!("hedgerow solve s/{}", row["file"]), 0);
                let place = |place: &serde_json::Value| place.to_string().replace(['[', ']', '"'], "");
                let path: Vec<_> = solved["path"].as_array().unwrap().iter().map(place).collect();
                let found = [&solved["moves"].to_string(), &path[0], path.last().unwrap(), &path.join(" ")];
                assert_eq!(found, ["moves", "start", "goal", "path"].map(|name| &row[name]), "{making} {format}");
                assert!((solved["cost"].as_f64().unwrap() - row["cost"].parse::<f64>().unwrap()).abs() < 0.006);
            }
        }
    }
    let ran = shell.run("hedgerow sheet --size 4x4 --count 1 --seed 1 --moves 12 --format blocks -o s/");
    assert_eq!((ran.stdout.as_str(), &*key(&shell, "s")[0]["start"]), ("Wrote 1 maze of 12 moves to s/\n", "1,1"));
    shell.refuses("hedgerow sheet --size 4x4 --seed 1 --from 2,2 --format movingai -o s/", "no place for a start");
}

#[test]
fn a_second_set_takes_the_place_of_the_first_and_of_nothing_else() {
    let shell = Shell::new();
    let sheet = |options: &str| format!("hedgerow sheet --size 5x5 {options} -o s/");
    let listed = || shell.output("ls -A s").replace('\n', " ");
    shell.output(&sheet("--seed 1 --count 5"));
    shell.output("echo mine > s/notes.txt; echo answer >> s/maze-04.txt");
    let before = listed();
    shell.refuses(&sheet("--seed 1 --count 5"), "s/maze-04.txt is not as sheet wrote it, and would be lost");
    shell.refuses(&sheet("--seed 50 --count 2"), "s/maze-04.txt is not as sheet wrote it, and would be left");
    assert_eq!(listed(), before);
    shell.output("mv s/maze-04.txt s/mine.txt");
    shell.output(&sheet("--seed 50 --count 2 --format svg"));
    let kept = "key.csv maze-01.svg maze-02.svg mine.txt notes.txt ";
    assert_eq!(listed(), kept);
    shell.output("sed -i 's/$/,mark/' s/key.csv");
    shell.refuses(&sheet("--seed 1 --count 1"), "s/key.csv is not as sheet wrote it");
    assert_eq!(listed(), kept);
}

#[test]
fn a_key_without_checksums_gives_up_only_the_mazes_that_it_lists() {
    let shell = Shell::new();
    shell.output("mkdir s; echo a > s/maze-07.txt; echo b > s/notes.txt; echo c > outside.txt");
    let rows = ["maze-07.txt", "notes.txt", "../outside.txt"].map(|file| format!("1,{file},,,,,,,,,\n"));
    shell.write(
        "s/key.csv",
        &format!("maze,file,generator,size,loops,seed,start,goal,moves,cost,path\n{}", rows.concat()),
    );
    shell.output("hedgerow sheet --size 5x5 --seed 1 --count 1 -o s/");
    assert_eq!(shell.output("ls -A s; cat outside.txt"), "key.csv\nmaze-01.txt\nnotes.txt\nc\n");
}
