//! Rows in brackets, as Python, GAP, Sage, MATLAB and JSON print them: `[(0, 1), (1, 2)]` or `{0: [1, 2]}`.

use std::borrow::Cow;

use hamlift_base::Result;

use super::{Rows, Syntax};
use crate::graph::{
    Graph, InputFormat,
    read::text::{Text, WHOLE, bracketed, is_space, quoted_string, real_number, whole_number, words},
};

const HINT: &str = "Write edges as “[(0, 1), (1, 2)]”, or neighbours as “{0: [1, 2], 1: [2]}”.";

const OPENERS: [char; 3] = ['(', '[', '{'];

/// What a function round the brackets says of them.
#[derive(Clone, Copy, PartialEq)]
enum Call {
    Neutral,
    Undirected,
    Directed,
    /// GAP's `Digraph`, which takes lists of neighbours.
    OutNeighbours,
}

/// Reads such an opening as `G = nx.Graph(`.
fn call(text: &mut Text) -> Option<Call> {
    text.skip_assignment();
    let mut ahead = *text;
    let call = match ahead.identifier().rsplit('.').next()? {
        "Graph" | "MultiGraph" => Call::Undirected,
        "DiGraph" | "MultiDiGraph" => Call::Directed,
        "Digraph" => Call::OutNeighbours,
        "array" | "matrix" | "Matrix" | "Immutable" | "AdjacencyView" => Call::Neutral,
        view if view.contains("Edge") && view.ends_with("View") => {
            if view.starts_with(['O', 'I']) {
                Call::Directed
            } else {
                Call::Neutral
            }
        }
        _ => return None,
    };
    ahead.eat("(").then(|| *text = ahead).map(|()| call)
}

pub(super) fn begins(text: Text) -> bool {
    let mut value = text;
    if call(&mut value).is_some() {
        return true;
    }
    value.peek().is_some_and(|first| OPENERS.contains(&first)) && !has_labels_in_brackets(text)
}

/// NetworkX names the vertices of a grid by tuples, and writes an edge as `(0, 0) (0, 1) {}`, one to a line.
fn has_labels_in_brackets(text: Text) -> bool {
    let mut lines = text.lines();
    let (Some(first), second) = (lines.next(), lines.next()) else { return false };
    if bracketed(first).is_none() || first[1..].trim_start().starts_with(['[', '{']) || first.contains("\":")
    {
        return false;
    }
    let is_one_bracket = |line: &&str| bracketed(line) == Some(line.trim_end_matches([',', ';']).len());
    let row = text.lines().take(1000).find(|line| !is_one_bracket(line));
    row.is_some_and(|row| {
        !row.ends_with(',') && (second.is_some() || row.starts_with('(') && row.ends_with('}'))
    })
}

pub(super) fn cut<'a>(text: &mut Text<'a>, rows: &mut Rows<'a>) -> Result<()> {
    let call = call(text);
    rows.is_undirected = call == Some(Call::Undirected);
    rows.options.directed |= matches!(call, Some(Call::Directed | Call::OutNeighbours));
    if call == Some(Call::OutNeighbours) {
        rows.options.format = rows.options.format.or(Some(InputFormat::Neighbours));
    }
    let mut parser = Parser { text: *text, rows, quoted_numbers: None };
    parser.value()?;
    *text = parser.text;
    if call.is_some() && !text.token(")") {
        return Err(text.expected("“)”", "Give the edges or the neighbours, and no other argument."));
    }
    while text.token(";") {}
    check_end(*text)
}

/// Only another graph in brackets may follow one.
pub(super) fn check_end(text: Text) -> Result<()> {
    match text.lines().next() {
        Some(line) if !begins(text) && !line.contains("Graph[") => {
            Err(text.fault(line, "this follows the last bracket", "Move it into the graph, or delete it."))
        }
        _ => Ok(()),
    }
}

struct Parser<'a, 'r> {
    text: Text<'a>,
    rows: &'r mut Rows<'a>,
    /// Whether the numbers at the ends of edges are in quotes. To Python, `1` and `'1'` are two vertices.
    quoted_numbers: Option<bool>,
}

impl<'a> Parser<'a, '_> {
    fn value(&mut self) -> Result<()> {
        let start = self.text;
        let closer = self.open()?;
        let mut ahead = Parser { text: self.text, rows: self.rows, quoted_numbers: None };
        if closer == "}" && ahead.item().is_ok() && ahead.text.token(":") {
            return self.dictionary();
        }
        let is_nested = self.text.peek().is_some_and(|c| OPENERS.contains(&c)) || { self.text }.token(closer);
        // `((0, 0), (0, 1))` is one edge if another follows it.
        let mut after = start;
        let is_edge = closer == ")" && {
            after.skip_gaps();
            after.take(bracketed(after.rest).unwrap_or(0));
            after.token(",") || after.token("(")
        };
        if is_nested && !is_edge {
            return self.items(closer, Self::row);
        }
        // The rows stand on their own, as in Sage's matrices.
        self.text = start;
        while self.text.peek().is_some_and(|c| OPENERS.contains(&c)) {
            self.row()?;
            _ = self.text.token(",") || self.text.token(";");
        }
        Ok(())
    }

    /// Reads an opening bracket, and gives the one that closes it.
    fn open(&mut self) -> Result<&'static str> {
        let pair =
            [("(", ")"), ("[", "]"), ("{", "}")].into_iter().find(|(opener, _)| self.text.token(opener));
        pair.map(|(_, closer)| closer).ok_or_else(|| self.text.expected("a bracket", HINT))
    }

    /// Calls `each` for every item, up to and with `closer`.
    fn items(&mut self, closer: &str, mut each: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        while !self.text.token(closer) {
            if self.text.rest.is_empty() {
                return Err(self.text.fault_here("a bracket is never closed", WHOLE));
            }
            each(self)?;
            _ = self.text.token(",");
        }
        Ok(())
    }

    fn row(&mut self) -> Result<()> {
        let at = self.text.rest;
        let closer = self.open()?;
        if self.rows.len() == 0 {
            self.rows.syntax = if closer == ")" { Syntax::Tuples } else { Syntax::Lists };
        }
        self.rows.begin(at)?;
        let mut column = 0;
        self.items(closer, |parser| {
            let at = parser.text.rest;
            // MATLAB parts the rows of a matrix by semicolons.
            if parser.text.eat(";") {
                return if { parser.text }.token(closer) {
                    Ok(())
                } else {
                    parser.rows.begin(parser.text.rest)
                };
            }
            let word = parser.item()?;
            column += 1;
            let is_quoted = at.starts_with(['"', '\'']);
            if column <= 2
                && whole_number(&word).is_some()
                && *parser.quoted_numbers.get_or_insert(is_quoted) != is_quoted
            {
                return Err(parser.text.fault(
                    &at[..0],
                    "only some of the numbers are in quotes",
                    "Quote all or none.",
                ));
            }
            parser.push(&word)
        })
    }

    /// Adds a word, or the range of GAP's that it begins.
    fn push(&mut self, word: &str) -> Result<()> {
        if !self.text.token("..") {
            return self.rows.push(word);
        }
        let at = self.text;
        let last = self.item().ok().and_then(|last| whole_number(&last));
        match whole_number(word).zip(last) {
            Some((first, last)) if last <= Graph::MAX_VERTICES as u64 && { self.text }.token("]") => {
                (first..=last).try_for_each(|number| self.rows.push(itoa::Buffer::new().format(number)))
            }
            _ => Err(at.fault_here("these dots stand for entries that were left out", "Print every entry.")),
        }
    }

    /// Reads `{vertex: neighbours, …}` after its first brace. The neighbours may be the keys of a dictionary.
    fn dictionary(&mut self) -> Result<()> {
        self.rows.syntax = Syntax::Headed;
        self.items("}", |parser| {
            let at = parser.text.rest;
            let head = parser.item()?;
            parser.rows.begin(at).and(parser.rows.push(&head))?;
            if !parser.text.token(":") {
                return Err(parser.text.expected("“:”", HINT));
            }
            if parser.text.token("set()") {
                return Ok(());
            }
            let closer = parser.open()?;
            parser.items(closer, Self::neighbour)
        })
    }

    fn neighbour(&mut self) -> Result<()> {
        let at = self.text;
        let neighbour = self.item()?;
        // pandas writes its tables so, where a key is a column's name or a value of 0 is no edge.
        if self.text.token(":") && real_number(&self.item()?).is_some_and(|weight| weight == 0.0) {
            let hint = "List only a vertex's neighbours, or save the table as CSV.";
            return Err(at.fault_here("this may be an edge of weight 0, or no edge", hint));
        }
        self.push(&neighbour)
    }

    /// A string without its quotes, or anything else as written.
    fn item(&mut self) -> Result<Cow<'a, str>> {
        self.text.skip_gaps();
        let start = self.text.rest;
        if let Some((string, length)) = quoted_string(start) {
            self.text.take(length);
            return Ok(string.into());
        }
        let name = self.text.take_while(|c| !is_space(c) && !",;:()[]{}'\"".contains(c));
        if let Some(dots) = name.find("..") {
            self.text.go_to(&name[dots..]);
        } else if self.text.rest.starts_with(OPENERS) && real_number(name).is_none() {
            let length = bracketed(self.text.rest)
                .ok_or_else(|| self.text.fault_here("a bracket is never closed", WHOLE))?;
            let argument = self.text.take(length);
            // NumPy prints 3 as np.int64(3).
            if name.starts_with("np.") {
                return Ok(argument[1..length - 1].trim_matches('\'').into());
            }
        }
        match &start[..start.len() - self.text.rest.len()] {
            "" => Err(self.text.expected("a vertex", HINT)),
            item if item.contains('\n') => Ok(words(item).collect::<Vec<_>>().join(" ").into()),
            item => Ok(item.into()),
        }
    }
}
