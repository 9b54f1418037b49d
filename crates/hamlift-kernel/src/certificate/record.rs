//! The fields of a certificate's JSON. Each record has every field that any kind of it may have, and must turn out to
//! hold exactly those of one kind.

use hamlift_base::{Count, Error, Result};

use super::{
    Certificate, Claim, Subject,
    strict::{Object, optional_fields, refuse, take, unwrapped, wrapped},
};
use crate::{
    BoardMove, CompressionBounds, Description, Generator, Goal, Mover, NumberedGraph, Obstruction, Point,
    RefutedClass,
};

const VERSION: u32 = 2;

optional_fields!(Record {
    version: u32,
    space: Object<Space>,
    claim: String,
    word: String,
    repeat: Count,
    end: Vec<Point>,
    lower: usize,
    upper: usize,
    cycle: Option<Vec<u64>>,
    obstruction: Option<Obstruction>,
    classes: Vec<Object<RefutedClass>>,
});

optional_fields!(Space {
    board: String,
    letters: String,
    moves: Vec<Object<BoardMove>>,
    generators: Vec<Object<Generator>>,
    directed: bool,
    left_to_right: bool,
    start: Vec<Point>,
    vertices: usize,
    first: u64,
    edges: Vec<[u64; 2]>,
    fixed: Vec<[u64; 2]>,
    from: u64,
    to: u64,
    labels: Vec<String>,
});

/// Only a claim of compression may write a field that it lacks as null.
fn take_not_null<T>(field: &mut Option<Option<T>>, name: &str) -> Result<T> {
    take(&mut field.take().flatten(), name)
}

impl Space {
    fn subject(mut self, version: u32) -> Result<Subject> {
        let subject = match self.edges.take() {
            Some(edges) => {
                let (vertices, first) =
                    (take(&mut self.vertices, "vertices")?, take(&mut self.first, "first")?);
                let mut graph = NumberedGraph {
                    vertices,
                    first,
                    edges,
                    labels: self.labels.take(),
                    ..Default::default()
                };
                if version > 1 {
                    graph.directed = self.directed.take().unwrap_or_default();
                    graph.fixed = self.fixed.take().unwrap_or_default();
                    (graph.from, graph.to) = (self.from.take(), self.to.take());
                }
                graph.check_shape()?;
                Subject::Graph(graph)
            }
            None if version == 1 => Subject::Puzzle(self.description(Vec::new())?.with_first_start()?),
            None => {
                let start = take(&mut self.start, "start")?;
                Subject::Puzzle(self.description(start)?)
            }
        };
        if self != Self::default() {
            return refuse("the space has a field that does not belong to its kind or its version");
        }
        Ok(subject)
    }

    fn description(&mut self, start: Vec<Point>) -> Result<Description> {
        if let Some(board) = self.board.take() {
            let letters = match self.letters.take().as_deref() {
                None | Some("blank") => Mover::Blank,
                Some("tile") => Mover::Tile,
                Some(_) => return refuse("the letters are blank or tile"),
            };
            return Ok(Description::Rectangle { board, letters, start });
        }
        if let Some(moves) = self.moves.take() {
            return Ok(Description::Board { moves: unwrapped(moves), start });
        }
        Ok(Description::Group {
            generators: unwrapped(take(&mut self.generators, "board, moves, generators or edges")?),
            directed: take(&mut self.directed, "directed")?,
            left_to_right: take(&mut self.left_to_right, "leftToRight")?,
            start,
        })
    }
}

impl From<Subject> for Space {
    fn from(subject: Subject) -> Self {
        let none = Self::default();
        match subject {
            Subject::Puzzle(Description::Rectangle { board, letters, start }) => {
                let letters = if letters == Mover::Tile { "tile" } else { "blank" };
                Self { board: Some(board), letters: Some(letters.into()), start: Some(start), ..none }
            }
            Subject::Puzzle(Description::Board { moves, start }) => {
                Self { moves: wrapped(moves), start: Some(start), ..none }
            }
            Subject::Puzzle(Description::Group { generators, directed, left_to_right, start }) => Self {
                generators: wrapped(generators),
                directed: Some(directed),
                left_to_right: Some(left_to_right),
                start: Some(start),
                ..none
            },
            Subject::Graph(NumberedGraph { vertices, first, edges, directed, fixed, from, to, labels }) => {
                Self {
                    vertices: Some(vertices),
                    first: Some(first),
                    edges: Some(edges),
                    directed: directed.then_some(true),
                    fixed: (!fixed.is_empty()).then_some(fixed),
                    from,
                    to,
                    labels,
                    ..none
                }
            }
        }
    }
}

impl Record {
    fn claim(&mut self, is_graph: bool) -> Result<Claim> {
        let name = take(&mut self.claim, "claim")?;
        let goal = Goal::path_if(name.ends_with("-path"));
        Ok(match name.as_str() {
            "hamiltonian-cycle" | "hamiltonian-path" if is_graph => {
                Claim::Vertices { goal, cycle: take_not_null(&mut self.cycle, "cycle")? }
            }
            "hamiltonian-cycle" | "hamiltonian-path" => Claim::Word {
                goal,
                word: take(&mut self.word, "word")?,
                repeat: take(&mut self.repeat, "repeat")?,
            },
            "no-hamiltonian-cycle" | "no-hamiltonian-path" => {
                Claim::Impossible { goal, obstruction: take_not_null(&mut self.obstruction, "obstruction")? }
            }
            "compression" if is_graph => Claim::Compression(self.bounds()?),
            _ => return refuse("the claim is of no kind that is known for this space"),
        })
    }

    fn bounds(&mut self) -> Result<CompressionBounds> {
        let (lower, upper) = (take(&mut self.lower, "lower")?, take(&mut self.upper, "upper")?);
        let classes = unwrapped(take(&mut self.classes, "classes")?);
        if upper == 0 && !classes.is_empty() {
            return refuse("a compression of 0 has an obstruction, and no classes");
        }
        let (cycle, obstruction) = (self.cycle.take().flatten(), self.obstruction.take().flatten());
        if cycle.is_some() != (lower > 0) || obstruction.is_some() != (upper == 0) {
            return refuse(
                "a lower bound above 0 goes with a cycle, and an upper bound of 0 with an obstruction",
            );
        }
        Ok(CompressionBounds { lower, upper, cycle, obstruction, classes })
    }
}

impl TryFrom<Record> for Certificate {
    type Error = Error;

    fn try_from(mut record: Record) -> Result<Self> {
        let version = take(&mut record.version, "version")?;
        if !(1..=VERSION).contains(&version) {
            return refuse(&format!("it is of version {version}, and only versions 1 and 2 are known here"));
        }
        let subject = take(&mut record.space, "space")?.0.subject(version)?;
        let is_graph = matches!(subject, Subject::Graph(_));
        let mut claim = record.claim(is_graph)?;
        if let Some(end) = record.end.take_if(|_| version > 1 && !is_graph) {
            claim = Claim::EndingAt { end, claim: claim.into() };
        }
        if record != Record::default() {
            return refuse("it has a field that does not belong to its claim");
        }
        Ok(Self { subject, claim })
    }
}

impl From<Certificate> for Record {
    fn from(Certificate { subject, claim }: Certificate) -> Self {
        Self { version: Some(VERSION), space: Some(Object(subject.into())), ..claim.into() }
    }
}

impl From<Claim> for Record {
    fn from(claim: Claim) -> Self {
        let head = Self::default();
        let named = |prefix: &str, goal: Goal| {
            Some(format!("{prefix}hamiltonian-{}", if goal.is_path() { "path" } else { "cycle" }))
        };
        match claim {
            Claim::Word { goal, word, repeat } => {
                Self { claim: named("", goal), word: Some(word), repeat: Some(repeat), ..head }
            }
            Claim::Vertices { goal, cycle } => {
                Self { claim: named("", goal), cycle: Some(Some(cycle)), ..head }
            }
            Claim::Impossible { goal, obstruction } => {
                Self { claim: named("no-", goal), obstruction: Some(Some(obstruction)), ..head }
            }
            Claim::EndingAt { end, claim } => Self { end: Some(end), ..(*claim).into() },
            Claim::Compression(CompressionBounds { lower, upper, cycle, obstruction, classes }) => Self {
                claim: Some("compression".into()),
                lower: Some(lower),
                upper: Some(upper),
                cycle: cycle.map(Some),
                obstruction: obstruction.map(Some),
                classes: wrapped(classes),
                ..head
            },
        }
    }
}
