//! A line for each node, with its neighbours: `A: B C`, `1, 2, 4` or `1 2,310 3,905`. Each entry is one-way.

use std::collections::HashSet;

use super::edges::{self, nodes};
use super::markers::Markers;
use super::names::NameTable;
use super::numbers::{self, Amounts};
use super::{Claim, Content, Draft, Flag, Format, ParseError, coordinates, grid, matrix, text};
use crate::world::{Edge, World};

pub(super) static FORMAT: Format = Format {
    name: "adjacency-list",
    summary: "a line for each node, with its neighbours",
    takes: &["--coords", "--directed", "--undirected", "--columns"],
    recognise,
    read,
    writer: None,
};

/// What may follow a node, before its neighbours.
const MARKS: [&str; 5] = [":", "-->", "->", "=>", "→"];
/// What some programs print at the end of a list.
const ENDINGS: [&str; 5] = ["None", "NULL", "null", "nil", "-1"];

struct Line<'a> {
    source: &'a str,
    node: &'a str,
    /// The names and numbers after the node.
    items: Vec<&'a str>,
}

struct List<'a> {
    lines: Vec<Line<'a>>,
    /// Titles, comments, and the counts above the list.
    others: Vec<&'a str>,
    has_marks: bool,
    nodes: HashSet<&'a str>,
}

fn marked(line: &str) -> Option<(&str, &str)> {
    let (node, list) = MARKS.iter().filter_map(|mark| line.split_once(mark)).min_by_key(|(node, _)| node.len())?;
    // `A B: 4` is a road, and in CSV a name may have a colon in it.
    let is_road =
        node.trim().contains(' ') && numbers::is_numeral(list.trim()) && !node.ends_with(|c: char| c.is_ascii_digit());
    (!is_road && !node.is_empty() && !node.contains([',', ';', '|', '{']))
        .then_some((node.trim().trim_matches(['"', '\'']), list))
}

/// With `has_spaced_names`, a space parts only a name from its weight.
fn items(list: &str, has_spaced_names: bool) -> Vec<&str> {
    let is_separator = |c: char| ",;:=|()[]{}<>→\t".contains(c) || c == ' ' && !has_spaced_names;
    let pieces = text::split_unquoted(list, is_separator)
        .map(|item| item.trim().trim_end_matches([' ', '-']).trim_matches(['"', '\'']));
    let mut items: Vec<&str> = pieces.filter(|item| !item.is_empty()).collect();
    items.pop_if(|last| ENDINGS.contains(last));
    items
}

impl<'a> List<'a> {
    fn of(lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        let data = lines.clone().filter(|line| !text::is_comment(line));
        let has_marks = data.clone().filter_map(marked).count() * 2 > data.clone().count();
        // In `Vertex 0: 1 2`, the word is no part of the name.
        let label = data.clone().filter_map(marked).last().and_then(|(node, _)| Some(&node[..=node.rfind(' ')?]));
        let has_label = |label: &&str| {
            let entries = data.clone().filter_map(marked);
            entries.clone().all(|(_, list)| !list.contains(label))
                && entries.clone().filter(|(node, _)| node.starts_with(label)).count() + 1 >= entries.count().max(3)
        };
        let label = label.filter(has_label).unwrap_or_default();
        let entry = |line| marked(line).map(|(node, list)| (node.strip_prefix(label).unwrap_or(node), list));
        let has_spaced_names =
            has_marks && data.clone().filter_map(entry).any(|(node, list)| node.contains(' ') && !list.is_empty());
        let (mut found, mut others) = (Vec::<Line>::new(), Vec::new());
        for source in lines {
            let line = match entry(source).filter(|_| has_marks) {
                _ if text::is_comment(source) => None,
                Some((node, list)) => {
                    Some((node, items(list, has_spaced_names))).filter(|_| has_spaced_names || !node.contains(' '))
                }
                None if has_marks => None,
                None => items(source, false).split_first().map(|(node, items)| (*node, items.to_vec())),
            };
            match line {
                Some((node, items)) => found.push(Line { source, node, items }),
                None => others.push(source),
            }
        }
        // A title meets no other line, and counts say how many lines follow.
        while !has_marks && found.len() > 1 {
            let (first, rest) = (&found[0], &found[1..]);
            let meets = |word: &&str| {
                !numbers::is_numeral(word) && rest.iter().any(|line| line.node == *word || line.items.contains(word))
            };
            let is_title = grid::has_words(first.source, "") && !first.items.iter().chain([&first.node]).any(meets);
            let is_count = first.items.len() < 2
                && numbers::whole(first.node).is_some_and(|count| {
                    count == rest.len() as u64 && rest.iter().take(2).any(|line| ["0", "1"].contains(&line.node))
                });
            if !is_title && !is_count || others.len() > 20 {
                break;
            }
            others.push(found.remove(0).source);
        }
        let nodes: HashSet<&str> = found.iter().map(|line| line.node).collect();
        for line in found.iter_mut().filter(|_| has_spaced_names) {
            let weighted = |item: &'a str| {
                item.rsplit_once(' ').filter(|(_, weight)| numbers::is_numeral(weight) && !nodes.contains(item))
            };
            let split = |&item: &&'a str| weighted(item).map_or(vec![item], |(name, weight)| vec![name.trim(), weight]);
            line.items = line.items.iter().flat_map(split).collect();
        }
        Self { lines: found, others, has_marks, nodes }
    }

    fn all(&self, test: impl Fn(&Line<'a>) -> bool) -> bool {
        self.lines.iter().all(test)
    }

    /// Whether the items could be pairs of a neighbour and a weight.
    fn may_be_pairs(&self) -> bool {
        self.all(|line| {
            line.items.len() % 2 == 0 && line.items.iter().skip(1).step_by(2).all(|item| numbers::is_numeral(item))
        })
    }

    /// Whether a line shows pairs, by signs or by numbers among names.
    fn shows_pairs(&self) -> bool {
        self.lines.iter().any(|line| {
            let gap = |pair: &[&str]| {
                line.source[text::offset(line.source, pair[0]) + pair[0].len()..text::offset(line.source, pair[1])]
                    .trim()
            };
            let gaps: Vec<_> = line.items.windows(2).take(2).map(gap).collect();
            let is_number = |index: usize| numbers::is_numeral(line.items[index]);
            !gaps.is_empty()
                && is_number(1)
                && (!is_number(0) || gaps.len() == 2 && gaps[0] != gaps[1] || ["(", ":", "="].contains(&gaps[0]))
        })
    }

    /// Whether most of the neighbours, every `step` items, have a line of their own.
    fn links_up(&self, step: usize) -> bool {
        let neighbours = || self.lines.iter().flat_map(|line| line.items.iter().step_by(step));
        neighbours().filter(|item| self.nodes.contains(*item)).count() * 2 > neighbours().count()
    }

    /// What the columns are: as the user says, or else as the list shows.
    fn columns(&self, content: &'a Content) -> Result<&'a str, ParseError> {
        let ask = |message: &str, other: (&str, &str)| {
            let columns = |names: &str| [Flag::As(FORMAT.name), Flag::Columns(names.into())];
            Err(ParseError::doubt(message)
                .offer(other.0, columns(other.1))
                .offer("all are neighbours", columns("from,to")))
        };
        let has_count = |step: usize| {
            let counts = |line: &Line| {
                line.items.first().and_then(|count| numbers::whole(count))
                    == Some((line.items.len().saturating_sub(1) / step) as u64)
            };
            self.lines.len() > 2 && self.all(counts)
        };
        let has_strangers = || {
            self.lines
                .iter()
                .flat_map(|line| line.items.iter().skip(1).step_by(2))
                .any(|item| !self.nodes.contains(item))
        };
        let has_repeats = || !self.all(|line| line.items.iter().collect::<HashSet<_>>().len() == line.items.len());
        match content.options.columns.as_deref() {
            Some(columns) => Ok(columns),
            None if self.shows_pairs() => Ok("from,to,weight"),
            None if has_count(1) => {
                ask("the second number of a line may count its neighbours", ("it counts", "from,-,to"))
            }
            None if has_count(2) => {
                ask("the second number of a line may count its neighbours", ("it counts", "from,-,to,weight"))
            }
            None if self.may_be_pairs() && (has_strangers() && !self.has_marks || has_repeats()) => {
                ask("every other number may be a weight", ("neighbours and weights", "from,to,weight"))
            }
            None => Ok("from,to"),
        }
    }
}

fn recognise(content: &Content) -> Claim {
    // A row of tiles is one long item, and is not worth splitting.
    if !text::head(content.text)
        .take(30)
        .any(|line| line.contains([' ', '\t', ',', ';', ':', '>']) && line.starts_with(char::is_alphanumeric))
        || content.is_program()
    {
        return Claim::No;
    }
    let list = List::of(text::head(content.text).filter(|line| line.len() < 1 << 16));
    let (lines, has_pairs) = (&list.lines, list.shows_pairs() && list.may_be_pairs());
    let is_name = |name: &str| name.starts_with(char::is_alphanumeric) && !name.contains(['"', '+', '*', '#']);
    let are_names = list.all(|line| is_name(line.node) && line.items.iter().all(|item| is_name(item)));
    let widths = || lines.iter().map(|line| line.items.len());
    let (widest, step) = (widths().max().unwrap_or(0), 1 + usize::from(has_pairs));
    if lines.len() < 2 || list.nodes.len() < lines.len() || !are_names || edges::is_headed(content) {
        return Claim::No;
    }
    // Only the first lines are at hand, and their neighbours may come later.
    let numbers = || lines.iter().map(|line| line.node);
    let links_up = list.links_up(step) || lines.len() > 400 && grid::counts_up(numbers());
    let is_ragged = widths().min() < Some(widest);
    let is_simple = || {
        list.all(|line| {
            line.items.iter().step_by(step).chain([&line.node]).collect::<HashSet<_>>().len()
                == line.items.len() / step + 1
        })
    };
    let has_colons = list.has_marks
        && list.all(|line| text::after(line.source, line.node).trim_start_matches(['"', '\'', ' ']).starts_with(':'));
    match widest / step {
        1.. if has_colons => {
            Claim::sure_if(list.lines.iter().flat_map(|line| &line.items).any(|item| list.nodes.contains(item)))
        }
        _ if list.shows_pairs() && !has_pairs => Claim::No,
        2.. if list.has_marks || has_pairs => Claim::sure_if(links_up),
        3.. if is_ragged && links_up && is_simple() && lines.len() > 2 => Claim::Sure,
        2 if is_ragged && links_up && !numbers::is_numeral(lines[0].node) => Claim::Sure,
        2.. if (is_ragged || is_simple())
            && (links_up || list.may_be_pairs() && list.links_up(2) || grid::counts_up(numbers())) =>
        {
            Claim::Possible
        }
        _ => Claim::No,
    }
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let list = List::of(text::filled_lines(content.text));
    let is_among = |other: &&&str| {
        let is_between =
            |(first, last): (&Line, &Line)| (first.source.as_ptr()..last.source.as_ptr()).contains(&other.as_ptr());
        list.lines.first().zip(list.lines.last()).is_some_and(is_between) && !text::is_comment(other)
    };
    if let Some(other) = list.others.iter().find(is_among) {
        return Err(ParseError::about(other, "is not a node and its neighbours"));
    }
    list.others.iter().for_each(|line| content.notes.pass_over(line));
    let columns = list.columns(content)?.replace(' ', "");
    let entry = columns.strip_prefix("from,").unwrap_or_default();
    let skipped = (entry.len() - entry.trim_start_matches("-,").len()) / 2;
    let entry: Vec<&str> = entry.split(',').skip(skipped).collect();
    let [to, weight] = ["to", "weight"].map(|role| entry.iter().position(|name| *name == role));
    let Some(to) = to.filter(|_| entry.iter().all(|name| ["to", "weight", "-"].contains(name))) else {
        return Err(ParseError::new(
            "the columns of an adjacency list are from and then one entry, as in from,to,weight",
        ));
    };
    let (mut names, mut amounts, mut arcs) = (NameTable::default(), Amounts::new("weight", false), Vec::new());
    let heads: Vec<_> = list.lines.iter().map(|line| names.node(line.node)).collect();
    for (line, from) in list.lines.iter().zip(heads) {
        for fields in line.items.get(skipped..).unwrap_or_default().chunks(entry.len()) {
            if fields.len() < entry.len() {
                return Err(ParseError::about(fields[0], "has no weight, though others have; give it one"));
            }
            let weight = weight.map_or(Ok(1.0), |column| amounts.read(fields[column]))?;
            arcs.push(Edge { from, to: names.node(fields[to]), weight, one_way: true });
        }
    }
    amounts.finish(&content.notes)?;
    let names = nodes::in_order(names.into_names(), &mut arcs, None, content)?;
    let graph = coordinates::graph(names, matrix::roads(arcs, content)?, content.companion, &content.notes)?;
    Ok(Draft::new(World::Graph(graph), Markers::default()))
}
