//! A table as LaTeX that needs no package, fits the line and breaks across pages.
//!
//! `tabular` cannot break, and `longtable` needs a package and a page of one column. TeX's own `\halign` does neither.

/// A longer word may be broken, though only where nothing else will do.
const LONGEST_WORD: usize = 12;
/// Between two columns, in ems.
const GAP: f32 = 0.8;
/// The type gets smaller until the two lists have this many ems of the line.
const ROOM_FOR_LISTS: f32 = 16.0;

/// Letters that LaTeX has only in its T1 fonts, and their commands in the same order.
const T1_LETTERS: &str = "«»ÐðÞþĐđŊŋĄąĘęĮįŲų";
const T1_COMMANDS: &str =
    "guillemotleft guillemotright DH dh TH th DJ dj NG ng k{A} k{a} k{E} k{e} k{I} k{\\i} k{U} k{u}";

/// Whether pdflatex sets a letter without any package.
pub(super) fn is_built_in(letter: char) -> bool {
    letter < 'ſ' && !"ĦħĸĿŀŉŦŧ".contains(letter) || "ȘșȚț–—‘’“”•…€™←↑→↓".contains(letter)
}

/// The first row is the heading. Column `text` holds names, the last two hold lists, and the others figures.
pub(super) fn table(rows: &[Vec<String>], text: usize) -> String {
    let widths = (0..rows[0].len() - 2).map(|column| {
        let letters = |row: &Vec<String>| row[column].chars().count() as f32;
        let longest = rows[1..].iter().map(letters).fold(1.15 * letters(&rows[0]), f32::max);
        if column == text { (0.6 * longest + 0.6).min(8.0) } else { (0.56 * longest).min(0.56 * LONGEST_WORD as f32) }
    });
    let widths: Vec<f32> = widths.collect();
    let taken = widths.iter().map(|width| width + GAP).sum::<f32>() + GAP;
    let wanted = taken + ROOM_FOR_LISTS;
    let smaller = |size| format!("\\ifdim\\linewidth<{wanted:.1}em \\{size}\\fi");
    let sizes = ["footnotesize", "scriptsize", "tiny"].map(smaller).concat();
    let side = |column| if column == text { "right" } else { "left" };
    let fixed =
        widths.iter().enumerate().map(|(column, width)| format!("\\cell{{{width:.1}em}}\\{}skip{{#}}", side(column)));
    let lists =
        [11, 9].map(|twentieths| format!("\\cell{{(\\linewidth-{taken:.1}em)*{twentieths}/20}}\\rightskip{{#}}"));
    let columns = fixed.chain(lists).collect::<Vec<_>>().join(&format!("\\hskip{GAP}em&\n  "));
    let line = |row: &Vec<String>| row.iter().map(|cell| escaped(cell)).collect::<Vec<_>>().join(" & ") + " \\\\\n";
    let (heading, body) = (line(&rows[0]), rows[1..].iter().map(line).collect::<String>());
    format!(
        "\\par\\medskip\\begingroup\\small{sizes}
\\lineskip=3pt \\lineskiplimit=3pt \\let\\\\\\cr
\\def\\cell#1#2#3{{\\vtop{{\\hsize=\\dimexpr#1\\relax\\parfillskip=0pt #2=0pt plus 1fil\\noindent\\strut#3\\unskip\\strut}}}}
\\halign{{{columns}\\cr
\\noalign{{\\hrule\\nobreak\\smallskip}}
{heading}\\noalign{{\\nobreak\\hrule\\nobreak\\smallskip}}
{body}\\noalign{{\\nobreak\\hrule}}}}
\\endgroup\\medskip
"
    )
}

fn escaped(text: &str) -> String {
    let (mut written, mut word) = (String::new(), 0);
    for (letter, next) in text.chars().zip(text.chars().skip(1).chain([' '])) {
        match letter {
            '\\' => written += "\\textbackslash{}",
            '~' => written += "\\textasciitilde{}",
            '^' => written += "\\textasciicircum{}",
            '<' => written += "\\textless{}",
            '>' => written += "\\textgreater{}",
            '|' => written += "\\textbar{}",
            // The usual roman font has a curly quotation mark in its place.
            '"' => written += "\\texttt{\\char34}",
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => written.extend(['\\', letter]),
            _ if letter.is_ascii() => written.push(letter),
            _ => match T1_LETTERS.chars().zip(T1_COMMANDS.split(' ')).find(|pair| pair.0 == letter) {
                Some((_, command)) => written += &format!("{{\\fontencoding{{T1}}\\selectfont\\{command}}}"),
                None => written.push(letter),
            },
        }
        // TeX would join these into dashes, quotation marks and inverted signs.
        if matches!((letter, next), ('-', '-') | ('\'', '\'') | (',', ',') | ('`' | '!' | '?', '`')) {
            written += "{}";
        }
        word = if letter == ' ' { 0 } else { word + 1 };
        if word >= LONGEST_WORD && word % 4 == 0 && next != ' ' && next != ',' {
            written += "\\penalty900{}";
        }
    }
    written
}
