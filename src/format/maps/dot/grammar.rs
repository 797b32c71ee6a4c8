//! The DOT language, as <https://graphviz.org/doc/info/lang.html> defines it.
//!
//! The crates that parse DOT are either under the GPL, or refuse such lines as `a -> {b c}` and `Zürich -- Bern`.

use winnow::Parser;
use winnow::ascii::{Caseless, digit0, digit1, multispace1};
use winnow::combinator::{alt, delimited, not, opt, preceded, repeat, separated, terminated};
use winnow::token::{any, one_of, take_till, take_until, take_while};

use super::syntax::{self, Parsed, SyntaxError, deeper, expect};
use crate::format::ParseError;
use crate::format::maps::attributes::Owner;

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

pub(super) type Assignments = Vec<(String, String)>;

#[derive(Clone, Copy)]
pub(super) struct GraphHeader {
    /// Whether an edge that is given again is the same edge.
    pub(super) is_strict: bool,
    pub(super) is_directed: bool,
}

pub(super) enum DotStatement<'a> {
    Defaults(Owner, Assignments),
    /// Ends with an edge between each and the next. One alone declares its nodes.
    Chain(Vec<End<'a>>, Assignments),
}

pub(super) enum End<'a> {
    /// Each name, and its text in the file.
    Nodes(Vec<(String, &'a str)>),
    /// With its name, if it has one.
    Subgraph(Option<String>, Vec<DotStatement<'a>>),
}

/// The header that `text` begins with, after any comments.
pub(super) fn header(text: &str) -> Option<GraphHeader> {
    syntax::parse(text, (opening, token('{'))).ok().map(|((header, _), _)| header)
}

/// The first graph, and the text after it and its comments.
pub(super) fn parse(text: &str) -> Result<((GraphHeader, Vec<DotStatement<'_>>), &str), ParseError> {
    syntax::parse(text, |input: &mut _| {
        let header = expect("graph or digraph", opening).parse_next(input)?;
        let body = expect("{", |input: &mut _| body(input, header, 0));
        Ok((header, terminated(body, (opt(token(';')), blank)).parse_next(input)?))
    })
}

fn opening(input: &mut &str) -> Parsed<GraphHeader> {
    let direction = alt((keyword("digraph").value(true), keyword("graph").value(false)));
    let (strict, is_directed, _name) = (opt(keyword("strict")), direction, opt(id)).parse_next(input)?;
    Ok(GraphHeader { is_strict: strict.is_some(), is_directed })
}

fn body<'a>(input: &mut &'a str, header: GraphHeader, depth: usize) -> Parsed<Vec<DotStatement<'a>>> {
    token('{').parse_next(input)?;
    let depth = deeper(input, depth)?;
    let statements = repeat(0.., terminated(|input: &mut _| statement(input, header, depth), opt(token(';'))));
    let wanted = match header.is_directed {
        true => "an edge such as A -> B, or the closing }",
        false => "an edge such as A -- B, or the closing }",
    };
    terminated(statements, expect(wanted, token('}'))).parse_next(input)
}

fn statement<'a>(input: &mut &'a str, header: GraphHeader, depth: usize) -> Parsed<DotStatement<'a>> {
    let owner = alt((
        keyword("graph").value(Owner::Graph),
        keyword("node").value(Owner::Node),
        keyword("edge").value(Owner::Edge),
    ));
    alt((
        (owner, attributes).map(|(owner, attributes)| DotStatement::Defaults(owner, attributes)),
        assignment.map(|assignment| DotStatement::Defaults(Owner::Graph, vec![assignment])),
        |input: &mut _| chain(input, header, depth),
    ))
    .parse_next(input)
}

fn chain<'a>(input: &mut &'a str, header: GraphHeader, depth: usize) -> Parsed<DotStatement<'a>> {
    let mut ends = vec![end(input, header, depth)?];
    while opt(token(if header.is_directed { "->" } else { "--" })).parse_next(input)?.is_some() {
        ends.push(expect("a node", |input: &mut _| end(input, header, depth)).parse_next(input)?);
    }
    Ok(DotStatement::Chain(ends, attributes(input)?))
}

fn end<'a>(input: &mut &'a str, header: GraphHeader, depth: usize) -> Parsed<End<'a>> {
    let port = repeat::<_, _, (), _, _>(0..=2, (token(':'), id));
    let nodes = separated(1.., terminated(token(id.with_taken()), port), token(','));
    let subgraph = (opt(preceded(keyword("subgraph"), opt(id))), |input: &mut _| body(input, header, depth));
    alt((nodes.map(End::Nodes), subgraph.map(|(name, body)| End::Subgraph(name.flatten(), body)))).parse_next(input)
}

fn attributes(input: &mut &str) -> Parsed<Assignments> {
    let assignments = repeat::<_, _, Assignments, _, _>(0.., terminated(assignment, opt(token(one_of([',', ';'])))));
    let list =
        delimited(token('['), assignments, expect("an attribute such as weight=4, or the closing ]", token(']')));
    repeat(0.., list).map(|lists: Vec<Assignments>| lists.concat()).parse_next(input)
}

fn assignment(input: &mut &str) -> Parsed<(String, String)> {
    // Graphviz would split 1e-05 in two, but it is how Python prints a small weight.
    let exponent = token((numeral, one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1).take()).map(str::to_owned);
    (id, preceded(token('='), expect("a value", alt((exponent, id))))).parse_next(input)
}

fn id(input: &mut &str) -> Parsed<String> {
    let is_keyword = |word: &str| KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word));
    let word = take_while(1.., is_in_word)
        .verify(|word: &str| !word.starts_with(|c: char| c.is_ascii_digit()) && !is_keyword(word));
    // Graphviz reads 2a as two names, with a warning. It is never what was meant.
    let number = terminated(
        numeral,
        expect("a space, or the whole name in double quotes", not(one_of(|c| is_in_word(c) || c == '.'))),
    );
    let joined = separated(1.., token(quoted), token('+')).map(|parts: Vec<String>| parts.concat());
    token(alt((alt((word, number, html)).map(str::to_owned), joined))).parse_next(input)
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii() && !c.is_whitespace()
}

fn numeral<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    (opt('-'), alt((('.', digit1).void(), (digit1, opt(('.', digit0))).void()))).take().parse_next(input)
}

/// A doubled backslash is one, as Graphviz shows it. Other escapes, such as `\n`, stay as they are.
fn quoted(input: &mut &str) -> Parsed<String> {
    let line_break = ('\\', opt('\r'), '\n').value("");
    let piece = alt((take_till(1.., ['"', '\\']), preceded('\\', alt(("\"", "\\"))), line_break, "\\"));
    delimited('"', repeat(0.., piece), expect("a closing quote", '"')).parse_next(input)
}

/// The text between `<` and the `>` that matches it.
fn html<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    let inside = |input: &mut &'a str| {
        let mut open = 0usize;
        while open > 0 || !input.starts_with('>') {
            match expect("a closing >", any).parse_next(input)? {
                '<' => open += 1,
                '>' => open -= 1,
                _ => {}
            }
        }
        Ok(())
    };
    delimited('<', inside.take(), '>').parse_next(input)
}

fn keyword<'a>(word: &'static str) -> impl Parser<&'a str, (), SyntaxError> {
    token((Caseless(word), not(one_of(is_in_word)))).void()
}

fn token<'a, T>(parser: impl Parser<&'a str, T, SyntaxError>) -> impl Parser<&'a str, T, SyntaxError> {
    preceded(blank, parser)
}

fn blank(input: &mut &str) -> Parsed<()> {
    let block = delimited("/*", expect("a closing */", take_until(0.., "*/")), "*/");
    let space = take_while(1.., |c: char| !c.is_ascii() && c.is_whitespace());
    repeat(0.., alt((multispace1, space, preceded(alt(("//", "#")), take_till(0.., '\n')), block))).parse_next(input)
}
