//! Graphviz's DOT, by the grammar of its manual.

use std::borrow::Cow;

use foldhash::fast::FixedState;
use hamlift_base::Result;
use hashbrown::{HashMap, HashSet};

use super::{
    Options,
    nodes::Nodes,
    text::{Text, WHOLE},
};
use crate::graph::{Graph, InputFormat};

const HINT: &str = "DOT is written “graph { a -- b; b -- c }”, with quotes round any other kind of name.";

/// The deepest nesting of subgraphs.
const MAX_DEPTH: usize = 100;

pub(super) fn begins(text: Text) -> bool {
    Lexer(text).header().is_some()
}

pub(super) fn read(text: &mut Text, options: Options) -> Result<Graph> {
    let mut lexer = Lexer(*text);
    let header = lexer.header().ok_or_else(|| text.expected("“graph {” or “digraph {”", HINT))?;
    let (mentioned, subgraphs) = Default::default();
    let nodes = Nodes::new(*text, options);
    let mut parser = Parser { lexer, nodes, directed: header.directed, mentioned, subgraphs, depth: 0 };
    parser.statements()?;
    parser.lexer.eat(";");
    *text = parser.lexer.0;
    let graph = parser.nodes.finish(InputFormat::Dot, header.directed)?;
    Ok(if header.is_strict { graph.without_repeats() } else { graph })
}

struct Header {
    is_strict: bool,
    directed: bool,
}

#[derive(Clone, Copy)]
struct Lexer<'a>(Text<'a>);

impl<'a> Lexer<'a> {
    fn skip_gaps(&mut self) {
        self.0.skip_gaps();
        while self.0.rest.starts_with("/*")
            && let Some(end) = self.0.rest[2..].find("*/")
        {
            self.0.take(end + 4);
            self.0.skip_gaps();
        }
    }

    fn eat(&mut self, mark: &str) -> bool {
        self.skip_gaps();
        self.0.eat(mark)
    }

    fn keyword(&mut self, keyword: &str) -> bool {
        self.skip_gaps();
        let Some((word, rest)) = self.0.rest.split_at_checked(keyword.len()) else { return false };
        (word.eq_ignore_ascii_case(keyword) && !rest.starts_with(is_letter))
            .then(|| self.0.rest = rest)
            .is_some()
    }

    /// Reads up to and with the first brace.
    fn header(&mut self) -> Option<Header> {
        let is_strict = self.keyword("strict");
        let directed = self.keyword("digraph");
        if !directed && !self.keyword("graph") {
            return None;
        }
        self.id();
        // NetworkX writes an edge between “graph” and “a” as `graph a {}`.
        let is_edge = self.0.rest.starts_with(" {}\n") && !self.0.rest[3..].trim().is_empty();
        (self.eat("{") && !is_edge).then_some(Header { is_strict, directed })
    }

    /// A name, a numeral, quoted strings joined by `+`, or HTML.
    fn id(&mut self) -> Option<Cow<'a, str>> {
        self.skip_gaps();
        let mut ahead = *self;
        let id = match ahead.0.rest.chars().next()? {
            '"' => {
                let mut joined = ahead.quoted()?;
                while ahead.eat("+") {
                    joined += &ahead.quoted()?;
                }
                joined.into()
            }
            '<' => ahead.html()?.into(),
            '-' | '.' | '0'..='9' => ahead.numeral()?.into(),
            c if is_letter(c) => ahead.0.take_while(is_letter).into(),
            _ => return None,
        };
        *self = ahead;
        Some(id)
    }

    fn numeral(&mut self) -> Option<&'a str> {
        let start = self.0.rest;
        self.0.eat("-");
        let digits = self.0.take_while(|c| c.is_ascii_digit() || c == '.');
        let is_whole = digits.parse::<f64>().is_ok() && !self.0.rest.starts_with(is_letter);
        is_whole.then(|| &start[..start.len() - self.0.rest.len()])
    }

    /// A backslash escapes only a quote or the end of a line.
    fn quoted(&mut self) -> Option<String> {
        let mut string = String::new();
        self.eat("\"").then_some(())?;
        loop {
            string += self.0.take_while(|c| c != '"' && c != '\\');
            match () {
                _ if self.0.eat("\"") => return Some(string),
                _ if self.0.eat("\\\"") => string.push('"'),
                _ if self.0.eat("\\\\") => string += "\\\\",
                _ if self.0.eat("\\\n") || self.0.eat("\\\r\n") => {}
                _ if self.0.eat("\\") => string.push('\\'),
                _ => return None,
            }
        }
    }

    fn html(&mut self) -> Option<&'a str> {
        let mut depth = 0;
        let end = self.0.rest.find(|c| {
            depth += i32::from(c == '<') - i32::from(c == '>');
            depth == 0
        })?;
        Some(&self.0.take(end + 1)[1..end])
    }
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii() && !super::text::is_space(c)
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    nodes: Nodes<'a>,
    directed: bool,
    /// The nodes of the subgraphs that are open, as they were met.
    mentioned: Vec<u32>,
    /// The nodes of each subgraph that has a name, since a later one of that name adds to it.
    subgraphs: HashMap<Cow<'a, str>, Vec<u32>, FixedState>,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn id(&mut self, wanted: &str) -> Result<Cow<'a, str>> {
        self.lexer.id().ok_or_else(|| self.lexer.0.expected(wanted, HINT))
    }

    /// Reads up to and with the closing brace.
    fn statements(&mut self) -> Result<()> {
        while !self.lexer.eat("}") {
            let mut assignment = self.lexer;
            if self.lexer.0.rest.is_empty() {
                return Err(self.lexer.0.fault_here("the DOT ends before its last “}”", WHOLE));
            } else if self.lexer.eat(";") {
            } else if ["graph", "node", "edge"].iter().any(|keyword| self.lexer.keyword(keyword)) {
                if !{ self.lexer }.eat("[") {
                    return Err(self.lexer.0.expected("“[”", HINT));
                }
                self.attributes()?;
            } else if assignment.id().is_some() && assignment.eat("=") {
                self.lexer = assignment;
                self.id("a value")?;
            } else {
                self.nodes_or_edges()?;
            }
        }
        Ok(())
    }

    fn nodes_or_edges(&mut self) -> Result<()> {
        let (joint, other) = if self.directed { ("->", "--") } else { ("--", "->") };
        let mut tails = self.ends()?;
        let mut has_edges = false;
        while self.lexer.eat(joint) {
            let heads = self.ends()?;
            tails
                .iter()
                .try_for_each(|&tail| heads.iter().try_for_each(|&head| self.nodes.join([tail, head])))?;
            tails = heads;
            has_edges = true;
        }
        if self.lexer.0.rest.starts_with(other) {
            let hint = "A graph has “--”, and a digraph has “->”.";
            return Err(self.lexer.0.fault_here(format!("“{other}” stands where “{joint}” should"), hint));
        }
        if let Some(label) = self.attributes()?.filter(|_| !has_edges) {
            tails.iter().for_each(|&vertex| self.nodes.label(vertex, label.clone()));
        }
        Ok(())
    }

    /// A subgraph, or nodes parted by commas.
    fn ends(&mut self) -> Result<Vec<u32>> {
        if self.lexer.keyword("subgraph") || self.lexer.0.rest.starts_with('{') {
            return self.subgraph();
        }
        let mut ends = Vec::new();
        while ends.is_empty() || self.lexer.eat(",") {
            self.lexer.skip_gaps();
            let at = &self.lexer.0.rest[..0];
            if ["graph", "digraph", "node", "edge", "strict"]
                .iter()
                .any(|keyword| { self.lexer }.keyword(keyword))
            {
                return Err(self.lexer.0.expected("a node", HINT));
            }
            let id = self.id("a node")?;
            ends.push(self.nodes.imply(&id, at)?);
            while self.lexer.eat(":") {
                self.id("a port")?;
            }
        }
        if self.depth > 0 {
            self.mentioned.extend(&ends);
        }
        Ok(ends)
    }

    /// Reads a subgraph, and gives its nodes.
    fn subgraph(&mut self) -> Result<Vec<u32>> {
        let name = self.lexer.id();
        if !self.lexer.eat("{") {
            return Err(self.lexer.0.expected("“{”", HINT));
        }
        if self.depth == MAX_DEPTH {
            return Err(self
                .lexer
                .0
                .fault_here(format!("subgraphs are nested more than {MAX_DEPTH} deep"), HINT));
        }
        let start = self.mentioned.len();
        self.mentioned.extend(name.as_ref().and_then(|name| self.subgraphs.get(name)).into_iter().flatten());
        self.depth += 1;
        self.statements()?;
        self.depth -= 1;
        let mut seen = HashSet::with_hasher(FixedState::default());
        let members: Vec<u32> = self.mentioned.drain(start..).filter(|&vertex| seen.insert(vertex)).collect();
        if self.depth > 0 {
            self.mentioned.extend(&members);
        }
        self.subgraphs.extend(name.map(|name| (name, members.clone())));
        Ok(members)
    }

    /// Reads any lists of attributes, and gives the `label` among them, or else the `name` that igraph writes.
    fn attributes(&mut self) -> Result<Option<String>> {
        let (mut label, mut name) = (None, None);
        while self.lexer.eat("[") {
            while !self.lexer.eat("]") {
                let key = self.id("an attribute")?;
                let value = if self.lexer.eat("=") { self.id("a value")? } else { "true".into() };
                match &*key {
                    "label" => label = Some(value),
                    "name" => name = Some(value),
                    "weight" => self.nodes.leave_out_weights(),
                    _ => {}
                }
                _ = self.lexer.eat(",") || self.lexer.eat(";");
            }
        }
        Ok(label.or(name).map(|label| label.replace(r"\\", r"\")))
    }
}
