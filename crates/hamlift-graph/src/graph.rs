//! The graph that every search runs on.

use std::{
    borrow::Cow,
    ops::Range,
    sync::{Arc, OnceLock},
};

use crate::{
    Dart, Vertex,
    index::{narrow, widen},
};

/// A graph of darts. Each dart has a reverse, so loops, parallel edges and half-edges (darts that are their
/// own reverses) need no special case. Darts are numbered vertex by vertex, and there are fewer than 2³².
///
/// ```
/// use hamlift_graph::{Graph, Vertex};
///
/// let [a, b] = [0, 1].map(Vertex::new);
/// let graph = Graph::from_edges(2, &[[a, b], [a, b], [b, b]]);
/// assert_eq!((graph.degree(a), graph.degree(b), graph.edges().count()), (2, 4, 3));
/// assert_eq!(graph.simple().edges().count(), 1);
/// ```
#[derive(Debug, Clone)]
pub struct Graph {
    vertices: usize,
    /// By dart, the number of its head, or `u32::MAX` for a gap in a table.
    heads: Arc<[u32]>,
    layout: Layout,
    /// Each vertex has its arcs out, and then as many reverses of arcs in.
    directed: bool,
    /// Once somebody has asked.
    shape: OnceLock<Shape>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// Simple, of lists, and with three edges at every vertex.
    Cubic,
    Simple,
    /// With loops or parallel edges.
    Repeating,
}

#[derive(Debug, Clone)]
enum Layout {
    /// Vertex v has the darts `firsts[v]..firsts[v + 1]`.
    Lists { firsts: Vec<u32>, reverses: Vec<Dart> },
    /// Every vertex has the same ports, and a dart out by port p comes back by `returns[p]`.
    Table { returns: Vec<usize> },
}

/// One of the two ways in which a cycle leaves a vertex. In a directed graph, arcs point ahead.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Ahead,
    Behind,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Ahead, Self::Behind];

    #[inline]
    pub(crate) fn opposite(self) -> Self {
        if self == Self::Ahead { Self::Behind } else { Self::Ahead }
    }

    /// Its place in a pair.
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self == Self::Behind)
    }
}

impl Graph {
    /// The undirected graph with these edges. The darts at a vertex are in the order of its edges.
    ///
    /// # Panics
    /// If an end is not among the vertices.
    pub fn from_edges(vertices: usize, edges: &[[Vertex; 2]]) -> Self {
        let mut degrees = vec![0; vertices];
        edges.as_flattened().iter().for_each(|&end| degrees[end] += 1);
        let firsts = running_totals(degrees.into_iter());
        let mut unused = firsts.clone();
        let mut heads = vec![0; 2 * edges.len()];
        let mut reverses = vec![Dart::new(0); 2 * edges.len()];
        for &[tail, head] in edges {
            let mut next_dart = |end: Vertex| {
                unused[end] += 1;
                Dart::new(widen(unused[end] - 1))
            };
            let [out, back] = [next_dart(tail), next_dart(head)];
            (heads[out], heads[back]) = (head.number(), tail.number());
            (reverses[out], reverses[back]) = (back, out);
        }
        Self {
            vertices,
            heads: heads.into(),
            layout: Layout::Lists { firsts, reverses },
            directed: false,
            shape: OnceLock::new(),
        }
    }

    /// The undirected graph whose vertices have these numbers of darts, with the reverse of each dart.
    ///
    /// # Panics
    /// Unless `reverses` pairs off the darts.
    pub fn from_darts(degrees: &[usize], reverses: Vec<Dart>) -> Self {
        let tails = degrees.iter().enumerate().flat_map(|(tail, &degree)| std::iter::repeat_n(tail, degree));
        let tails: Vec<Vertex> = tails.map(Vertex::new).collect();
        assert_eq!(tails.len(), reverses.len(), "every dart has a reverse");
        let pairs_off = reverses.iter().enumerate().all(|(dart, &back)| reverses[back].index() == dart);
        assert!(pairs_off, "a dart is the reverse of its reverse");
        let heads = reverses.iter().map(|&back| tails[back].number()).collect();
        let firsts = running_totals(degrees.iter().copied().map(narrow));
        Self {
            vertices: degrees.len(),
            heads,
            layout: Layout::Lists { firsts, reverses },
            directed: false,
            shape: OnceLock::new(),
        }
    }

    /// The undirected graph of a table, which is shared and not copied. By vertex and then port, `next` has
    /// the number of a neighbour, or `u32::MAX` for none. What leaves by port p comes back by `returns[p]`.
    pub fn from_table(vertices: usize, next: Arc<[u32]>, returns: Vec<usize>) -> Self {
        assert_eq!(next.len(), vertices * returns.len(), "a table has a row for each vertex");
        Self {
            vertices,
            heads: next,
            layout: Layout::Table { returns },
            directed: false,
            shape: OnceLock::new(),
        }
    }

    /// The directed graph of a table by vertex and then port, whose every column is a permutation.
    pub fn from_permutations(vertices: usize, next: &[u32]) -> Self {
        let arcs = next.len() / vertices;
        let mut heads = vec![u32::MAX; 2 * next.len()];
        for (index, &head) in next.iter().enumerate() {
            let (tail, port) = (index / arcs, index % arcs);
            heads[2 * arcs * tail + port] = head;
            heads[2 * arcs * widen(head) + arcs + port] = narrow(tail);
        }
        assert!(!heads.contains(&u32::MAX), "every column is a permutation");
        let returns = (arcs..2 * arcs).chain(0..arcs).collect();
        Self {
            vertices,
            heads: heads.into(),
            layout: Layout::Table { returns },
            directed: true,
            shape: OnceLock::new(),
        }
    }

    /// The number of vertices.
    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.vertices
    }

    /// One more than the greatest index of a dart. Only a table has gaps below it.
    pub fn dart_count(&self) -> usize {
        self.heads.len()
    }

    /// Whether the edges can be walked one way only.
    #[inline]
    pub fn is_directed(&self) -> bool {
        self.directed
    }

    /// The vertices, in order.
    pub fn vertices(&self) -> impl DoubleEndedIterator<Item = Vertex> + ExactSizeIterator + use<> {
        (0..self.vertices).map(Vertex::new)
    }

    /// The darts by which a walk may leave `vertex`.
    #[inline]
    pub fn darts(&self, vertex: Vertex) -> impl Iterator<Item = Dart> {
        self.exits(vertex, Side::Ahead).map(|(dart, _)| dart)
    }

    /// The heads of those darts.
    #[inline]
    pub fn neighbours(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> {
        self.heads[self.span(vertex, Side::Ahead)].iter().filter_map(|&head| Vertex::from_number(head))
    }

    /// The number of those darts. A loop counts twice, and a half-edge once.
    #[inline]
    pub fn degree(&self, vertex: Vertex) -> usize {
        match &self.layout {
            Layout::Lists { firsts, .. } => widen(firsts[vertex.index() + 1] - firsts[vertex]),
            Layout::Table { .. } => self.filled_ports(vertex),
        }
    }

    /// Kept out of line, so that the degree in a graph of lists is inlined.
    #[inline(never)]
    fn filled_ports(&self, vertex: Vertex) -> usize {
        self.neighbours(vertex).count()
    }

    /// The darts that leave a vertex, on average and rounded up. A table's gaps are counted.
    pub(crate) fn mean_degree(&self) -> usize {
        self.dart_count().div_ceil(self.vertices.max(1) * if self.directed { 2 } else { 1 })
    }

    /// One dart for each edge or arc.
    pub fn edges(&self) -> impl Iterator<Item = Dart> {
        let darts = self.vertices().flat_map(|vertex| self.darts(vertex));
        darts.filter(|&dart| self.directed || dart <= self.reverse(dart))
    }

    /// Where `dart` leads.
    #[inline]
    pub fn head(&self, dart: Dart) -> Vertex {
        Vertex::from_number(self.heads[dart]).expect("a dart is no gap in the table")
    }

    /// Where `dart` starts.
    #[inline]
    pub fn tail(&self, dart: Dart) -> Vertex {
        self.head(self.reverse(dart))
    }

    /// The same edge, the other way.
    #[inline]
    pub fn reverse(&self, dart: Dart) -> Dart {
        match &self.layout {
            Layout::Lists { reverses, .. } => reverses[dart],
            Layout::Table { returns } => {
                Dart::new(self.head(dart).index() * returns.len() + returns[dart.index() % returns.len()])
            }
        }
    }

    /// The place of `dart` among those of its tail. In a table, that is its column.
    #[inline]
    pub fn port(&self, dart: Dart) -> usize {
        match &self.layout {
            Layout::Lists { firsts, .. } => dart.index() - widen(firsts[self.tail(dart)]),
            Layout::Table { returns } => dart.index() % returns.len(),
        }
    }

    /// The dart that leaves `vertex` by `port`, if there is one.
    #[inline]
    pub fn dart(&self, vertex: Vertex, port: usize) -> Option<Dart> {
        let index = self.span(vertex, Side::Ahead).nth(port)?;
        Vertex::from_number(self.heads[index]).map(|_| Dart::new(index))
    }

    /// An undirected graph less its loops, its half-edges and all but one of each set of parallel edges.
    pub fn simple(&self) -> Cow<'_, Self> {
        debug_assert!(!self.directed);
        if self.shape() != Shape::Repeating {
            return Cow::Borrowed(self);
        }
        let mut edges = Vec::new();
        let mut last_seen_from = vec![None; self.vertices];
        for vertex in self.vertices() {
            for other in self.neighbours(vertex).filter(|&other| vertex < other) {
                if last_seen_from[other].replace(vertex) != Some(vertex) {
                    edges.push([vertex, other]);
                }
            }
        }
        Cow::Owned(Self::from_edges(self.vertices, &edges))
    }

    /// By vertex, the numbers of its neighbours, if this is a simple cubic graph of lists.
    pub(crate) fn as_cubic(&self) -> Option<&[[u32; 3]]> {
        let is_of_lists = matches!(self.layout, Layout::Lists { .. });
        (is_of_lists && self.shape() == Shape::Cubic).then(|| self.heads.as_chunks().0)
    }

    fn shape(&self) -> Shape {
        *self.shape.get_or_init(|| match self.is_cubic() {
            true => Shape::Cubic,
            false if self.has_no_repeats() => Shape::Simple,
            false => Shape::Repeating,
        })
    }

    fn is_cubic(&self) -> bool {
        let Layout::Lists { firsts, .. } = &self.layout else { return false };
        let is_plain = |(&[a, b, c], vertex): (&[u32; 3], u32)| {
            (a != b) & (b != c) & (a != c) & (a != vertex) & (b != vertex) & (c != vertex)
        };
        self.heads.len() == 3 * self.vertices
            && firsts.iter().zip(0..).all(|(&first, vertex)| first == 3 * vertex)
            && self.heads.as_chunks().0.iter().zip(0..).all(is_plain)
    }

    fn has_no_repeats(&self) -> bool {
        let mut last_seen_from = vec![None; self.vertices];
        self.vertices().all(|vertex| {
            self.neighbours(vertex)
                .all(|other| other != vertex && last_seen_from[other].replace(vertex) != Some(vertex))
        })
    }

    /// The darts that a cycle could use on one side of `vertex`, with their heads.
    #[inline]
    pub(crate) fn exits(&self, vertex: Vertex, side: Side) -> impl Iterator<Item = (Dart, Vertex)> {
        let span = self.span(vertex, side);
        let entries = span.clone().zip(&self.heads[span]);
        entries.filter_map(|(index, &head)| Some((Dart::new(index), Vertex::from_number(head)?)))
    }

    #[inline]
    fn span(&self, vertex: Vertex, side: Side) -> Range<usize> {
        match &self.layout {
            Layout::Lists { firsts, .. } => widen(firsts[vertex])..widen(firsts[vertex.index() + 1]),
            Layout::Table { returns } => {
                let first = vertex.index() * returns.len();
                if self.directed {
                    let arcs = returns.len() / 2;
                    first + side.index() * arcs..first + (side.index() + 1) * arcs
                } else {
                    first..first + returns.len()
                }
            }
        }
    }
}

/// 0, and the sum after each count.
pub(crate) fn running_totals(counts: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut total = 0;
    let totals = counts.map(|count| {
        total += count;
        total
    });
    [0].into_iter().chain(totals).collect()
}
