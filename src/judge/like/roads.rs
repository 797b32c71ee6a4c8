//! Writing road maps as a sample is written: a road on each line.

use std::collections::HashMap;
use std::ops::Range;

use super::alignment::spans;
use super::imitation::{Imitation, Refusal, line_after};
use super::margins::{Fact, Figures, Margins};
use crate::collections::IndirectSort;
use crate::judge::promises::{Material, Promises};
use crate::judge::road_case::{Naming, RoadCase};
use crate::world::{Graph, Maze, Node, Space, World};

/// What a field of a line gives.
#[derive(Clone, Copy, PartialEq)]
enum Column {
    From,
    To,
    Weight,
}

/// The text of a line: each piece, and the column that follows it.
type Pattern = Vec<(String, Option<Column>)>;

pub(in crate::judge) struct RoadTemplate {
    margins: Margins,
    line: Pattern,
    newline: &'static str,
    naming: Naming,
    is_one_way: bool,
    /// Whether each two-way road has a line for each way.
    is_doubled: bool,
}

impl RoadTemplate {
    pub(in crate::judge) fn csv() -> Self {
        let line = [("", Column::From), (",", Column::To), (",", Column::Weight)];
        Self {
            margins: Margins::plain("from,to,weight\n", "\n"),
            line: line.map(|(text, column)| (text.to_owned(), Some(column))).to_vec(),
            newline: "\n",
            naming: Naming::Words,
            is_one_way: false,
            is_doubled: false,
        }
    }

    pub(in crate::judge) fn write(&self, case: &RoadCase) -> (Maze, String) {
        let maze = case.maze_with(self.naming, self.is_one_way);
        let World::Graph(graph) = maze.world() else { unreachable!("roads make a graph") };
        let line = |from: Node, to: Node, weight: f64| {
            let fields = [graph.name(from), graph.name(to), weight.to_string()];
            let piece =
                |(text, column): &(String, Option<Column>)| text.clone() + column.map_or("", |it| &fields[it as usize]);
            self.line.iter().map(piece).collect::<String>()
        };
        let lines = graph.edges().iter().flat_map(|road| {
            [line(road.from, road.to, road.weight)]
                .into_iter()
                .chain(self.is_doubled.then(|| line(road.to, road.from, road.weight)))
        });
        let text = self.margins.around(&lines.collect::<Vec<_>>().join("\n"), &maze).replace('\n', self.newline);
        (maze, text)
    }
}

/// A line that gives a road.
struct RoadLine {
    span: Range<usize>,
    pattern: Pattern,
    ends: [Node; 2],
}

pub(super) fn imitate(text: &str, graph: &Graph, newline: &'static str) -> Result<Imitation<RoadTemplate>, Refusal> {
    let names: HashMap<String, Node> = (0..graph.node_count() as Node).map(|node| (graph.name(node), node)).collect();
    let lines = road_lines(text, graph, &names)?;
    let has_twin = |line: &RoadLine| lines.iter().any(|other| other.ends == [line.ends[1], line.ends[0]]);
    let is_doubled = lines.iter().take(200).all(has_twin);
    let is_one_way = !is_doubled && graph.edges().iter().all(|road| road.one_way);
    let numbers: Option<Vec<u32>> = names.keys().map(|name| name.parse().ok()).collect();
    let naming = match numbers {
        Some(numbers) => Naming::Numbers(u32::from(!numbers.contains(&0))),
        None if names.keys().all(|name| name.chars().count() == 1) => Naming::Letters,
        None => Naming::Words,
    };

    let (nodes, roads) = (Fact::Nodes, Fact::Roads(1 + usize::from(is_doubled)));
    let counts = [vec![nodes, roads], vec![roads, nodes], vec![roads], vec![nodes], Vec::new()];
    let ends = [Vec::new(), vec![Fact::Name(0), Fact::Name(1)], vec![Fact::Name(0)]];
    let orders = |count: &[Fact], ends: &[Fact]| [[count, ends].concat(), [ends, count].concat()];
    let plans: Vec<_> = counts.iter().flat_map(|count| ends.iter().flat_map(|ends| orders(count, ends))).collect();
    let states = |word: &str, fact: Fact| match fact {
        Fact::Nodes => word == names.len().to_string(),
        Fact::Roads(_) => word == lines.len().to_string(),
        // A last line of `0 0` closes the file.
        _ => names.contains_key(word) && (word, fact) != ("0", Fact::Name(1)),
    };
    let body = lines[0].span.start..lines[lines.len() - 1].span.end;
    let mut readings = Figures::new(text, body, &|word| names.contains_key(word)).explain(&plans, &states)?;
    let counted = |margins: &Margins| margins.facts().filter(|fact| !matches!(fact, Fact::Name(_))).collect::<Vec<_>>();
    if counted(&readings[0]).len() == 1 && names.len() == lines.len() {
        let cause = "it has as many roads as nodes, so its count could be of either; add a road".into();
        return Err(Refusal { line: 1, cause });
    }

    let mut notes = Vec::from_iter(is_one_way.then(|| "each road is one-way".to_owned()));
    if let Naming::Numbers(first) = naming {
        notes.push(format!("its nodes are numbers, so every start is {first}, and every goal the highest"));
    }
    let line = lines[0].pattern.clone();
    let has_small_numbers = line.iter().all(|piece| piece.1 != Some(Column::Weight));
    let template = RoadTemplate { margins: readings.swap_remove(0), line, newline, naming, is_one_way, is_doubled };
    let promises = Promises { has_small_numbers, ..Promises::none(Material::Roads) };
    Ok(Imitation { writer: template, promises, notes })
}

/// The lines that give the roads, by the order of columns that fits the most. They are all alike, and not empty.
fn road_lines(text: &str, graph: &Graph, names: &HashMap<String, Node>) -> Result<Vec<RoadLine>, Refusal> {
    let is_weighted = graph.edges().iter().any(|road| road.weight != 1.0);
    let as_road = |span: Range<usize>, [from, to, weight]: [usize; 3]| {
        let line = &text[span.clone()];
        let fields = fields(line);
        let field = |index: usize| Some(&line[fields.get(index)?.clone()]);
        let ends = [*names.get(field(from)?)?, *names.get(field(to)?)?];
        let stated = field(weight).and_then(|weight| weight.parse::<f64>().ok());
        let mut is_there = false;
        graph.moves(ends[0], |to, cost| {
            is_there |= to == ends[1] && stated.map_or(!is_weighted, |stated| stated == cost)
        });
        let mut columns = vec![(from, Column::From), (to, Column::To)];
        columns.extend(stated.map(|_| (weight, Column::Weight)));
        columns.sort_indirect_by_key(|column| column.0);
        let (mut pattern, mut done) = (Pattern::new(), 0);
        for (index, column) in columns {
            let before = &line[done..fields[index].start];
            // The spaces that align columns vary, and one will do.
            let is_padding = before.len() > 1 && before.trim_matches(' ').is_empty();
            pattern.push((if is_padding { " " } else { before }.to_owned(), Some(column)));
            done = fields[index].end;
        }
        pattern.push((line[done..].trim_end().to_owned(), None));
        is_there.then_some(RoadLine { span, pattern, ends })
    };
    let orders = (0..64).map(|code| [code / 16, code / 4 % 4, code % 4]).filter(|[a, b, c]| a != b && b != c && a != c);
    let readings = orders.map(|order| spans(text, text.lines()).filter_map(|span| as_road(span, order)).collect());
    let mut lines: Vec<RoadLine> = readings.rev().max_by_key(Vec::len).unwrap_or_default();
    // A header of two counts may look like a road.
    let extra = lines.len().saturating_sub(graph.edges().len());
    lines.drain(..usize::from(extra == 1 && lines[0].span.start == 0));
    let Some(first) = lines.first() else {
        return Err(Refusal { line: 1, cause: "of road maps, only one with a road on each line can be".into() });
    };
    let squeezed = |line: &RoadLine| {
        line.pattern.iter().map(|(text, column)| (text.trim().to_owned(), *column)).collect::<Pattern>()
    };
    for (above, below) in lines.iter().zip(&lines[1..]) {
        let between = &text[above.span.end..below.span.start];
        if !between.trim().is_empty() || squeezed(below) != squeezed(first) {
            let line = line_after(&text[..below.span.start - between.trim_start().len()]);
            return Err(Refusal {
                line,
                cause: "it differs from the first road by more than its ends and its weight".into(),
            });
        }
    }
    Ok(lines)
}

/// The fields of a line, without their quotes and brackets. A name may hold spaces only if signs part the fields.
fn fields(line: &str) -> Vec<Range<usize>> {
    let signs = if line.contains([',', ';', '\t', '|']) { ",;\t|:" } else { " :->=" };
    let fields =
        line.split(|sign| signs.contains(sign)).map(|field| field.trim_matches(|sign| " \"'()[]".contains(sign)));
    spans(line, fields.filter(|field| !field.is_empty())).collect()
}
