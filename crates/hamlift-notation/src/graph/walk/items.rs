//! The text of walks, cut into vertices and lists of them. The graph's labels say where a word ends.

use std::{borrow::Cow, cell::OnceCell};

use foldhash::fast::FixedState;
use hamlift_base::{Error, Result};
use hashbrown::HashMap;
use serde::Deserialize;

use crate::graph::{
    Graph, Label,
    label::{Labels, likeness},
    read::{
        joint,
        text::{Text, WHOLE, bracketed, is_comment, is_space, quoted_string, trim, words},
        tsplib_entry,
    },
};

/// Lists of tours of edges are three deep, and Mathematica adds one.
const MAX_DEPTH: usize = 8;

pub(super) struct Item {
    pub(super) shape: Shape,
    /// The line on which it starts, from 0.
    pub(super) line: usize,
}

pub(super) enum Shape {
    Vertex(usize),
    /// What brackets enclose, or dashes join.
    List(Vec<Item>),
}

impl Item {
    pub(super) fn vertex(&self) -> Option<usize> {
        match self.shape {
            Shape::Vertex(vertex) => Some(vertex),
            Shape::List(_) => None,
        }
    }

    pub(super) fn edge(&self) -> Option<[usize; 2]> {
        match &self.shape {
            Shape::List(ends) if ends.len() == 2 => Some([ends[0].vertex()?, ends[1].vertex()?]),
            Shape::List(only) if only.len() == 1 && only[0].vertex().is_none() => only[0].edge(),
            _ => None,
        }
    }

    /// A list that no line break parts.
    fn tour(vertices: Vec<usize>) -> Self {
        let items = vertices.into_iter().map(|vertex| Self { shape: Shape::Vertex(vertex), line: 0 });
        Self { shape: Shape::List(items.collect()), line: 0 }
    }
}

pub(super) struct Reader<'a> {
    graph: &'a Graph,
    text: Text<'a>,
    line: usize,
    /// The bytes of text that a label may take, with room for spaces that it does not have.
    longest: usize,
    /// The named vertices by the likeness of their names.
    alike: OnceCell<HashMap<Cow<'a, str>, usize, FixedState>>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(graph: &'a Graph, text: Text<'a>) -> Self {
        let longest = 3 * names(graph).iter().map(String::len).max().unwrap_or(0);
        Self { graph, text, line: 0, longest, alike: OnceCell::new() }
    }

    pub(super) fn read(mut self) -> Result<Vec<Item>> {
        let is_heading = |line: &&str| line.starts_with(char::is_alphabetic);
        if self.text.lines().take_while(is_heading).any(|line| tsplib_entry(line).0 == "TOUR_SECTION") {
            return self.tsplib_tours();
        }
        let mut ahead = self.text;
        let is_object = ahead.token("{") && ahead.token("\"") && {
            ahead.take_while(|c| c != '"');
            ahead.eat("\"") && ahead.token(":")
        };
        if is_object { self.json_cycles() } else { self.items(None, 0) }
    }

    /// Each tour ends with -1.
    fn tsplib_tours(mut self) -> Result<Vec<Item>> {
        while self.text.line().is_some_and(|line| tsplib_entry(line).0 != "TOUR_SECTION") {}
        let mut tours = Vec::new();
        let mut tour = Vec::new();
        for word in self.text.lines().flat_map(words) {
            match word {
                "-1" | "EOF" if tour.is_empty() => {}
                "-1" | "EOF" => tours.push(Item::tour(std::mem::take(&mut tour))),
                _ => tour.push(self.find(word).ok_or_else(|| self.not_a_vertex(word))?),
            }
        }
        if !tour.is_empty() {
            let end = &self.text.rest[self.text.rest.len()..];
            return Err(self.text.fault(end, "the tour ends with neither -1 nor EOF", WHOLE));
        }
        Ok(tours)
    }

    /// What `find` and `compression` print as JSON.
    fn json_cycles(mut self) -> Result<Vec<Item>> {
        #[derive(Deserialize)]
        struct Answer {
            cycle: Vec<Label>,
        }
        self.text.skip_gaps();
        let no_cycle = |_| Error::Invalid("the JSON has no “cycle” that is a list of vertices".into());
        let vertex = |label: &Label| {
            let label = label.to_string();
            self.find(&label).ok_or_else(|| {
                self.text.fault_in_label(&label, format!("“{label:.40}” is not a vertex"), self.hint())
            })
        };
        let answers = serde_json::Deserializer::from_str(self.text.rest).into_iter::<Answer>();
        answers
            .map(|answer| {
                answer.map_err(no_cycle)?.cycle.iter().map(vertex).collect::<Result<_>>().map(Item::tour)
            })
            .collect()
    }

    /// The items up to and with `closer`, or to the end.
    fn items(&mut self, closer: Option<char>, depth: usize) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        loop {
            self.skip_gaps(",;");
            match closer {
                None if self.text.rest.is_empty() => return Ok(items),
                Some(_) if self.text.rest.is_empty() => {
                    return Err(self.text.fault_here("a bracket is never closed", WHOLE));
                }
                Some(closer) if self.text.eat(closer.encode_utf8(&mut [0; 4])) => return Ok(items),
                // Some solvers end a bare list as TSPLIB does.
                None if matches!(trim(self.text.rest), "-1" | "EOF") && self.word_vertex().is_none() => {
                    return Ok(items);
                }
                _ => items.push(self.chain(depth)?),
            }
        }
    }

    /// An item, or several with a dash or an arrow between each two.
    fn chain(&mut self, depth: usize) -> Result<Item> {
        let line = self.line;
        let first = self.item(depth)?;
        if !self.joint() {
            return Ok(first);
        }
        let mut chain = vec![first, self.item(depth)?];
        while self.joint() {
            chain.push(self.item(depth)?);
        }
        chain.iter_mut().for_each(|item| item.line = line);
        Ok(Item { shape: Shape::List(chain), line })
    }

    /// Reads a dash or an arrow, unless it begins a label or is the sign of a closing -1.
    fn joint(&mut self) -> bool {
        let (text, line) = (self.text, self.line);
        self.skip_gaps("");
        let is_apart = self.text.rest.len() < text.rest.len();
        if let Some((length, _)) = joint(self.text.rest)
            && !(is_apart && (self.word_vertex().is_some() || trim(self.text.rest) == "-1"))
        {
            self.text.take(length);
            self.skip_gaps("");
            return true;
        }
        (self.text, self.line) = (text, line);
        false
    }

    fn item(&mut self, depth: usize) -> Result<Item> {
        let line = self.line;
        if let Some((vertex, length)) = self.word_vertex() {
            self.text.take(length);
            return Ok(Item { shape: Shape::Vertex(vertex), line });
        }
        let closer = [("(", ')'), ("[", ']'), ("{", '}')]
            .into_iter()
            .find(|(opener, _)| depth < MAX_DEPTH && self.text.eat(opener));
        match closer {
            Some((_, closer)) => Ok(Item { shape: Shape::List(self.items(Some(closer), depth + 1)?), line }),
            None => {
                let word = words(self.text.rest).next().unwrap_or(self.text.rest);
                Err(self.not_a_vertex(
                    word.split([',', ';', ']', '}']).next().filter(|word| !word.is_empty()).unwrap_or(word),
                ))
            }
        }
    }

    /// The vertex whose label comes next, and the length of that.
    fn word_vertex(&self) -> Option<(usize, usize)> {
        let rest = self.text.rest;
        if let Some((string, length)) = quoted_string(rest) {
            return Some((self.find(&string)?, length));
        }
        let window =
            (0..=self.longest + 20).rev().find_map(|end| rest.get(..end.min(rest.len()))).unwrap_or_default();
        let up_to = |ends: &dyn Fn(char) -> bool| {
            window.find(ends).or((window.len() == rest.len()).then_some(rest.len()))
        };
        let lengths: [&dyn Fn() -> Option<usize>; 6] = [
            &|| bracketed(window),
            &|| up_to(&is_space),
            &|| up_to(&|c| is_space(c) || ",;]}".contains(c)),
            &|| up_to(&|c| is_space(c) || ",;)]}".contains(c)),
            &|| up_to(&|c| is_space(c) || ",;)]}-<\\–−—→↔⟶".contains(c)),
            // A name with spaces needs no quotes between commas, or on a line of its own.
            &|| {
                up_to(&|c| ",;)]}\n\r\t".contains(c))
                    .map(|end| window[..end].split(" -").next().unwrap_or_default().trim_end().len())
            },
        ];
        lengths
            .iter()
            .filter_map(|length| length().filter(|&length| length > 0))
            .find_map(|length| Some((self.find(&rest[..length])?, length)))
    }

    fn find(&self, word: &str) -> Option<usize> {
        let Graph { labels, vertices, .. } = self.graph;
        labels.find(word, *vertices).or_else(|| match labels {
            Labels::Names(names) => {
                let alike = self
                    .alike
                    .get_or_init(|| names.labels.iter().map(|name| likeness(name)).zip(0..).collect());
                alike.get(&*likeness(word)).copied()
            }
            // NumPy and spreadsheets write 7 as 7.0.
            _ => {
                let plain = likeness(word);
                let value =
                    plain.parse::<f64>().ok().filter(|_| plain.contains(['.', '+']) || plain != word)?;
                labels.find(&value.to_string(), *vertices)
            }
        })
    }

    /// Passes over white space, comments and `marks`, and counts the lines.
    fn skip_gaps(&mut self, marks: &str) {
        loop {
            let gap = self.text.take_while(|c| is_space(c) || marks.contains(c));
            self.line += gap.matches('\n').count().max(gap.matches('\r').count());
            let rest = self.text.rest;
            if !(is_comment(rest) || rest.starts_with("```")) || self.word_vertex().is_some() {
                return;
            }
            self.text.take_while(|c| c != '\n' && c != '\r');
        }
    }

    fn not_a_vertex(&self, word: &str) -> Error {
        match word {
            "" => self.text.fault(word, "the text ends where a vertex should stand", WHOLE),
            _ => self.text.fault(word, format!("“{word:.40}” is not a vertex"), self.hint()),
        }
    }

    fn hint(&self) -> String {
        let label = |vertex| self.graph.label(vertex).to_string();
        match self.graph.vertices {
            0 => "The graph has none.".into(),
            count => format!("The graph's run from {:.40} to {:.40}.", label(0), label(count - 1)),
        }
    }
}

fn names(graph: &Graph) -> &[String] {
    match &graph.labels {
        Labels::Names(names) => &names.labels,
        _ => &[],
    }
}
