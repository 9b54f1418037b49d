//! Graphs under construction: on vertices that are counted beforehand, or on those that are named on the way.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hamlift_base::Result;
use hashbrown::{HashMap, HashTable};

use super::{Options, text::Text};
use crate::graph::{
    Graph,
    label::{Labels, likeness, plain_number},
    too_many_edges, too_many_vertices,
};

/// Vertices whose count was declared. Their numbers start at 1, unless one is 0.
pub(super) struct Numbered {
    /// Its edges hold the numbers as written, until the end.
    graph: Graph,
    has_zero: bool,
    has_count: bool,
}

impl Numbered {
    pub(super) fn new(count: u64, options: Options) -> Result<Self> {
        let graph = Graph { directed: options.directed, ..Graph::empty(count, options.limit)? };
        Ok(Self { graph, has_zero: false, has_count: false })
    }

    /// The number that `word`, a slice of `text`, gives a vertex.
    #[inline]
    pub(super) fn vertex(&mut self, text: &Text, word: &str) -> Result<u32> {
        let number = text.whole_number(word)?;
        let count = self.graph.vertices as u64;
        self.has_zero |= number == 0;
        self.has_count |= number == count;
        if number > count || self.has_zero && self.has_count {
            let hint = "Number them all from 1 or all from 0, or correct the count.";
            return Err(text.fault(
                word,
                format!("vertex {word:.40} does not fit among {count} vertices"),
                hint,
            ));
        }
        Ok(number as u32)
    }

    pub(super) fn join(&mut self, edge: [u32; 2]) -> Result<()> {
        self.graph.push(edge)
    }

    pub(super) fn fix(&mut self, edge: [u32; 2]) -> Result<()> {
        self.graph.fixed.push(edge);
        if self.graph.fixed.len() > Graph::MAX_EDGES { Err(too_many_edges()) } else { Ok(()) }
    }

    pub(super) fn finish(self) -> Graph {
        let Self { mut graph, has_zero, .. } = self;
        let first = u32::from(!has_zero);
        graph.edges.iter_mut().chain(&mut graph.fixed).flatten().for_each(|end| *end -= first);
        Graph { labels: Labels::From(first.into()), ..graph }
    }
}

/// Numbers below this find their vertices in an array, which is several times as quick as hashing.
const SMALL: u64 = 2 * Graph::MAX_VERTICES as u64;

/// Vertices that come into being as their labels appear.
pub(super) struct Named {
    pub(super) names: Vec<String>,
    /// How often each was mentioned, up to 255.
    pub(super) mentions: Vec<u8>,
    pub(super) graph: Graph,
    by_number: Vec<Option<std::num::NonZeroU32>>,
    by_name: HashTable<u32>,
    limit: usize,
}

impl Named {
    pub(super) fn new(options: Options) -> Self {
        let graph = Graph::empty(0, 0).expect("no limit is below 0");
        let (names, mentions, by_number, by_name) = Default::default();
        let graph = Graph { directed: options.directed, ..graph };
        Self { names, mentions, graph, by_number, by_name, limit: options.limit }
    }

    /// The vertex with this label, which is the next if the label is new.
    #[inline]
    pub(super) fn vertex(&mut self, label: &str) -> Result<u32> {
        let next = self.names.len() as u32;
        let vertex = match plain_number(label) {
            Some(number @ ..SMALL) => {
                if self.by_number.len() <= number as usize {
                    self.by_number.resize(number as usize + 1, None);
                }
                let successor = std::num::NonZeroU32::MIN.saturating_add(next);
                self.by_number[number as usize].get_or_insert(successor).get() - 1
            }
            _ => {
                let name = |&vertex: &u32| self.names[vertex as usize].as_str();
                let entry =
                    self.by_name.entry(hash(label), |other| name(other) == label, |other| hash(name(other)));
                *entry.or_insert(next).get()
            }
        };
        if vertex == next {
            self.names.push(label.into());
            self.mentions.push(0);
            if self.names.len() > self.limit {
                return Err(too_many_vertices(self.limit));
            }
        }
        let mentions = &mut self.mentions[vertex as usize];
        *mentions = mentions.saturating_add(1);
        Ok(vertex)
    }

    /// Gives these names, in order, to the vertices of `graph`.
    pub(super) fn with_graph(self, graph: Graph) -> Self {
        Self { graph, ..self }
    }

    /// The graph. Numbered vertices are put in the order of their numbers.
    pub(super) fn finish(self, text: &Text) -> Result<Graph> {
        let mut graph = self.finish_in_order(text)?;
        let Labels::Numbers(numbers) = &graph.labels else { return Ok(graph) };
        let mut places = vec![0; graph.vertices];
        (0..).zip(&numbers.sorted).for_each(|(place, &vertex)| places[vertex as usize] = place);
        graph.edges.as_flattened_mut().iter_mut().for_each(|end| *end = places[*end as usize]);
        let sorted = numbers.sorted.iter().map(|&vertex| numbers.labels[vertex as usize]).collect();
        Ok(Graph { labels: Labels::of_numbers(sorted), ..graph })
    }

    /// The graph, with its vertices as they came. That is for a file that numbers them apart from their labels.
    pub(super) fn finish_in_order(self, text: &Text) -> Result<Graph> {
        let Self { names, graph, .. } = self;
        let vertices = names.len();
        let labels = match names.iter().map(|name| plain_number(name)).collect() {
            Some(numbers) => Labels::of_numbers(numbers),
            None => refuse_lookalikes(&names, text).map(|()| Labels::of_names(names))?,
        };
        Ok(Graph { vertices, labels, ..graph })
    }
}

fn hash(label: &str) -> u64 {
    FixedState::default().hash_one(label)
}

/// Two spellings that look the same are far more often one vertex than two, but only their writer knows.
fn refuse_lookalikes(names: &[String], text: &Text) -> Result<()> {
    if names.iter().all(|name| likeness(name) == name.as_str()) {
        return Ok(());
    }
    let mut seen = HashMap::with_hasher(FixedState::default());
    for name in names {
        if let Some(other) = seen.insert(likeness(name), name) {
            let cause = if name.is_ascii() && other.is_ascii() {
                "their spaces"
            } else {
                "their spelling in Unicode"
            };
            let message = format!("“{other:.40}” and “{name:.40}” differ only in {cause}");
            return Err(text.fault_in_label(
                name,
                message,
                "Spell one vertex in one way, or name two apart.",
            ));
        }
    }
    Ok(())
}
