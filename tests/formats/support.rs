use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use assert_cmd::cargo::cargo_bin_cmd;
use proptest::test_runner::{Config, RngSeed};

/// The name of every format, as the library lists them to whoever names an unknown one.
static FORMATS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let refusal = hedgerow::read_maze(b"", Some("?")).unwrap_err().to_string();
    offered(&refusal).map(str::to_owned).collect()
});

pub fn formats() -> impl Iterator<Item = &'static str> {
    FORMATS.iter().map(String::as_str)
}

/// The formats that a refusal ends with, as in `...; use native (.maze), lines (.txt) or blocks (.txt)`.
pub fn offered(refusal: &str) -> impl Iterator<Item = &str> {
    let list = refusal.rsplit_once("; use ").expect(refusal).1;
    list.split([',', ' ']).filter(|word| !["", "or"].contains(word) && !word.starts_with('('))
}

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats")
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The files of every folder of `same`.
pub fn good_files() -> Vec<PathBuf> {
    entries(&root().join("same")).iter().flat_map(|group| entries(group)).collect()
}

pub fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

/// What the program prints, or else its message.
pub fn run(folder: &Path, args: &[&str], input: &str) -> Result<String, String> {
    run_with_notes(folder, args, input).map(|(printed, _)| printed)
}

fn run_with_notes(folder: &Path, args: &[&str], input: &str) -> Result<(String, Vec<String>), String> {
    let output = cargo_bin_cmd!().current_dir(folder).args(args).write_stdin(input).output().unwrap();
    let [printed, said] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    match output.status.code() {
        Some(0) => Ok((printed, said.lines().map(str::to_owned).collect())),
        Some(2) => Err(said.trim_start_matches("hedgerow: ").trim_end().to_owned()),
        other => panic!("{args:?} ended with {other:?}: {said}"),
    }
}

pub fn convert_with_notes(input: &str, args: &[&str]) -> Result<(String, Vec<String>), String> {
    run_with_notes(&root(), &[&["convert", "-"], args].concat(), input)
}

/// Converts text on standard input.
pub fn convert(input: &str, args: &[&str]) -> Result<String, String> {
    convert_with_notes(input, args).map(|(printed, _)| printed)
}

/// A file in the native format. One named `maze.as=costs.txt` is opened with `--as=costs`.
pub fn as_native(path: &Path) -> Result<String, String> {
    let stem = path.file_stem().unwrap().to_str().unwrap();
    let option = stem.split_once('.').map(|(_, option)| format!("--{option}"));
    let args: Vec<&str> = ["convert", name(path), "--format=native"].into_iter().chain(option.as_deref()).collect();
    run(path.parent().unwrap(), &args, "")
}

/// A fixed run, which `PROPTEST_CASES` and `PROPTEST_RNG_SEED` turn into a long or a new one.
pub fn config(times: u32) -> Config {
    let config = Config::default();
    let rng_seed = if config.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { config.rng_seed };
    Config { cases: config.cases * times, rng_seed, failure_persistence: None, ..config }
}
