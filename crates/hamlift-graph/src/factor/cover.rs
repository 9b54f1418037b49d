//! Finds a random 2-factor. It has few cycles, which is what makes merging them cheap.

use hamlift_base::{Control, Result};

use super::{cubic, links::Links};
use crate::{
    Dart, Graph, Vertex,
    graph::Side,
    index::{index_type, narrow},
    random::Random,
};

const STAGE: &str = "covering the graph by cycles";

/// Takes edges greedily, and then mends the vertices that are left short along alternating paths.
pub(super) fn random_links(
    graph: &Graph,
    random: &mut Random,
    control: &mut Control,
) -> Result<Option<Links>> {
    if graph.is_directed() {
        return directed_links(graph, random, control);
    }
    let mut links = match graph.as_cubic() {
        Some(neighbours) => cubic::greedy_links(graph, neighbours, random, control)?,
        None => greedy_links(graph, random, control)?,
    };
    let mut short: Vec<Vertex> = graph.vertices().filter(|&vertex| links.is_short(vertex)).collect();
    let mut forest = Forest::new(graph);
    while forest.augment(&mut links, &short, control)? {
        short.retain(|&vertex| links.is_short(vertex));
    }
    drop(forest);
    // One allowance serves them all, so that a graph with no 2-factor costs linear time.
    let mut steps_left = 60 * graph.vertex_count() as u64 + 1000;
    for vertex in short {
        if !wander(graph, &mut links, vertex, &mut steps_left, random, control)? {
            return Ok(None);
        }
    }
    Ok(Some(links))
}

/// Fills one vertex at a time with random edges. As in Karp and Sipser's matching, a vertex that has none to spare
/// goes first, which leaves very few short.
fn greedy_links(graph: &Graph, random: &mut Random, control: &mut Control) -> Result<Links> {
    let left: Vec<u32> = graph.vertices().map(|vertex| narrow(graph.degree(vertex))).collect();
    let urgent = graph.vertices().filter(|&vertex| left[vertex] == 2).collect();
    let mut greedy = Greedy { graph, links: Links::empty(graph), left, urgent, options: Vec::new() };
    let mut in_order = graph.vertices();
    let mut turns = 0;
    while let Some(vertex) = greedy.urgent.pop().or_else(|| in_order.next()) {
        turns += 1;
        control.tick(STAGE, turns, 2 * graph.vertex_count() as u64)?;
        if greedy.links.is_short(vertex) {
            greedy.fill(vertex, random);
        }
    }
    Ok(greedy.links)
}

struct Greedy<'a> {
    graph: &'a Graph,
    links: Links,
    /// By short vertex, its edges that are taken or may yet be.
    left: Vec<u32>,
    /// Vertices that have come down to two of those.
    urgent: Vec<Vertex>,
    options: Vec<(Dart, Vertex)>,
}

impl Greedy<'_> {
    #[inline]
    fn fill(&mut self, vertex: Vertex, random: &mut Random) {
        self.options.clear();
        for (dart, other) in self.links.offers(self.graph, vertex, Side::Ahead) {
            if self.links.is_short(other) {
                self.options.push((dart, other));
            }
        }
        let has_a_choice = self.left[vertex] > 2;
        while !self.options.is_empty() {
            let is_short = self.links.is_short(vertex);
            let pick = if has_a_choice && is_short { random.below(self.options.len()) } else { 0 };
            let (dart, other) = self.options.swap_remove(pick);
            if !is_short {
                self.lose_edge(other);
            } else if self.links.is_short(other) {
                self.links.add_from(self.graph, vertex, dart);
                self.withdraw_if_full(other);
            }
        }
    }

    /// The other edges of a full vertex are lost to its neighbours.
    #[inline]
    fn withdraw_if_full(&mut self, vertex: Vertex) {
        if self.links.is_short(vertex) {
            return;
        }
        for (dart, other) in self.graph.exits(vertex, Side::Ahead) {
            if !self.links.has(vertex, dart) {
                self.lose_edge(other);
            }
        }
    }

    #[inline]
    fn lose_edge(&mut self, vertex: Vertex) {
        // A parallel edge may be lost from both its ends, which only hurries the vertex.
        self.left[vertex] = self.left[vertex].saturating_sub(1);
        if self.left[vertex] == 2 {
            self.urgent.push(vertex);
        }
    }
}

index_type! {
    /// A place in the forest. The roots come first.
    LackId
}

/// A vertex that would lack an edge if the path from its root were flipped.
#[derive(Clone, Copy)]
struct Lack {
    vertex: Vertex,
    root: LackId,
    origin: Option<Origin>,
}

/// The `parent` takes an edge, and the neighbour that gains it drops another.
#[derive(Clone, Copy)]
struct Origin {
    parent: LackId,
    taken: Dart,
    dropped: Dart,
}

/// Disjoint alternating trees, grown from all the short vertices at once.
struct Forest<'a> {
    graph: &'a Graph,
    lacks: Vec<Lack>,
    /// By vertex, the lack that is at it, or the one whose tree passes through it.
    claims: Vec<Option<LackId>>,
    claimed: Vec<Vertex>,
    /// By root, whether it has gained an edge.
    served: Vec<bool>,
}

impl<'a> Forest<'a> {
    fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            lacks: vec![],
            claims: vec![None; graph.vertex_count()],
            claimed: vec![],
            served: vec![],
        }
    }

    /// Grows the trees breadth first, and flips a path wherever two meet. Says whether any did.
    fn augment(&mut self, links: &mut Links, short: &[Vertex], control: &mut Control) -> Result<bool> {
        self.replant(short);
        let vertices = self.graph.vertex_count() as u64;
        let mut waiting = short.len();
        let mut next = 0;
        while waiting > 1 && next < self.lacks.len() {
            if next.is_multiple_of(1 << 14) {
                control.report(STAGE, vertices - waiting as u64, vertices)?;
            }
            let id = LackId::new(next);
            if !self.served[self.lacks[id].root]
                && let Some((bridge, met)) = self.grow(links, id)
            {
                self.flip(links, [id, met], bridge);
                waiting -= 2;
            }
            next += 1;
        }
        Ok(waiting < short.len())
    }

    fn replant(&mut self, roots: &[Vertex]) {
        self.claimed.drain(..).for_each(|vertex| self.claims[vertex] = None);
        self.lacks.clear();
        self.served = vec![false; roots.len()];
        for (index, &vertex) in roots.iter().enumerate() {
            self.push(Lack { vertex, root: LackId::new(index), origin: None });
        }
    }

    #[inline]
    fn push(&mut self, lack: Lack) {
        self.claim(lack.vertex, LackId::new(self.lacks.len()));
        self.lacks.push(lack);
    }

    #[inline]
    fn claim(&mut self, vertex: Vertex, id: LackId) {
        self.claims[vertex] = Some(id);
        self.claimed.push(vertex);
    }

    /// Adds the children of a lack, unless an edge leads from it to a lack of another tree that is still waiting.
    #[inline]
    fn grow(&mut self, links: &Links, parent: LackId) -> Option<(Dart, LackId)> {
        let Lack { vertex, root, .. } = self.lacks[parent];
        for (taken, other) in links.offers(self.graph, vertex, Side::Ahead) {
            if let Some(id) = self.claims[other] {
                let met = self.lacks[id];
                if met.vertex == other && met.root != root && !self.served[met.root] {
                    return Some((taken, id));
                }
                continue;
            }
            self.claim(other, parent);
            for dropped in links.darts(other) {
                let vertex = self.graph.head(dropped);
                if self.claims[vertex].is_none() {
                    self.push(Lack { vertex, root, origin: Some(Origin { parent, taken, dropped }) });
                }
            }
        }
        None
    }

    /// Moves the lacks of two roots to `ends`, and fills both with `bridge`.
    fn flip(&mut self, links: &mut Links, ends: [LackId; 2], bridge: Dart) {
        let path = |end: LackId| {
            std::iter::successors(self.lacks[end].origin, |origin| self.lacks[origin.parent].origin)
        };
        for end in ends {
            path(end).for_each(|origin| links.remove(self.graph, origin.dropped));
            path(end).for_each(|origin| links.add(self.graph, origin.taken));
            self.served[self.lacks[end].root] = true;
        }
        links.add(self.graph, bridge);
    }
}

/// For the lacks that disjoint trees miss: take an edge, let the neighbour give one up, and so on at random until
/// another lack is met. Says whether `first` was filled.
fn wander(
    graph: &Graph,
    links: &mut Links,
    first: Vertex,
    steps_left: &mut u64,
    random: &mut Random,
    control: &mut Control,
) -> Result<bool> {
    let mut lacking = first;
    let mut options = Vec::new();
    while links.is_short(lacking) {
        options.clear();
        options.extend(links.offers(graph, lacking, Side::Ahead));
        // A vertex of great degree is charged for its darts.
        let cost = 1 + options.len() as u64 / 16;
        if options.is_empty() || *steps_left < cost {
            return Ok(false);
        }
        if *steps_left >> 14 != (*steps_left - cost) >> 14 {
            control.report(STAGE, 0, 0)?;
        }
        *steps_left -= cost;
        let (taken, other) = options[random.below(options.len())];
        lacking = first;
        if !links.is_short(other) {
            let dropped = links.dart(other, Side::BOTH[random.below(2)]);
            links.remove(graph, dropped);
            lacking = graph.head(dropped);
        }
        links.add(graph, taken);
    }
    Ok(true)
}

/// Each port of a directed graph is a factor already. This starts from the first and mixes in the others: two
/// factors differ along disjoint alternating cycles, and each of those is switched or not at random.
fn directed_links(graph: &Graph, random: &mut Random, control: &mut Control) -> Result<Option<Links>> {
    let ports = graph.degree(Vertex::FIRST);
    let mut links = Links::empty(graph);
    let take = |links: &mut Links, tail: Vertex, arc: Dart| {
        links.set(tail, Side::Ahead, arc);
        links.set(graph.head(arc), Side::Behind, graph.reverse(arc));
    };
    let mut done = 0;
    for port in 0..ports {
        let mut decided = vec![false; graph.vertex_count()];
        for mut tail in graph.vertices() {
            let switch = port == 0 || random.one_in(port + 1);
            while !decided[tail] {
                control.tick(STAGE, done, (ports * graph.vertex_count()) as u64)?;
                done += 1;
                decided[tail] = true;
                let arc = graph.dart(tail, port).expect("a directed graph has every port at every vertex");
                // The vertex whose arc now leads where this one does.
                let rival =
                    if port == 0 { tail } else { graph.head(links.dart(graph.head(arc), Side::Behind)) };
                if switch {
                    take(&mut links, tail, arc);
                }
                tail = rival;
            }
        }
    }
    Ok((ports > 0).then_some(links))
}
