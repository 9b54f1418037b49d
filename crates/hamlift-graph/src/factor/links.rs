//! The edges of a 2-factor, held as two darts at each vertex.

use crate::{Dart, Graph, Vertex, graph::Side};

/// By vertex and side, the dart that leaves along a chosen edge. While a factor is built, some are missing.
#[derive(Clone)]
pub(super) struct Links(Vec<[Option<Dart>; 2]>);

impl Links {
    pub(super) fn empty(graph: &Graph) -> Self {
        Self(vec![[None; 2]; graph.vertex_count()])
    }

    pub(super) fn from_pairs(pairs: Vec<[Option<Dart>; 2]>) -> Self {
        Self(pairs)
    }

    /// Takes `dart` from `vertex` alone, if it has it.
    pub(super) fn withdraw(&mut self, vertex: Vertex, dart: Dart) {
        self.0[vertex] = self.0[vertex].map(|own| own.filter(|&own| own != dart));
    }

    /// The dart on one side of a vertex that lacks none.
    #[inline]
    pub(super) fn dart(&self, vertex: Vertex, side: Side) -> Dart {
        self.0[vertex][side.index()].expect("the vertex has both its edges")
    }

    /// The darts that `vertex` has so far.
    #[inline]
    pub(super) fn darts(&self, vertex: Vertex) -> impl Iterator<Item = Dart> + use<> {
        self.0[vertex].into_iter().flatten()
    }

    #[inline]
    pub(super) fn has(&self, vertex: Vertex, dart: Dart) -> bool {
        let [ahead, behind] = self.0[vertex];
        (ahead == Some(dart)) | (behind == Some(dart))
    }

    /// Whether `vertex` lacks an edge.
    #[inline]
    pub(super) fn is_short(&self, vertex: Vertex) -> bool {
        let [ahead, behind] = self.0[vertex];
        ahead.is_none() | behind.is_none()
    }

    /// The side of `vertex` that holds `dart`.
    #[inline]
    pub(super) fn side_of(&self, vertex: Vertex, dart: Dart) -> Side {
        debug_assert!(self.has(vertex, dart));
        if self.0[vertex][0] == Some(dart) { Side::Ahead } else { Side::Behind }
    }

    /// The darts that could give `vertex` another edge on `side`, with their heads. Loops are left out.
    #[inline]
    pub(super) fn offers(
        &self,
        graph: &Graph,
        vertex: Vertex,
        side: Side,
    ) -> impl Iterator<Item = (Dart, Vertex)> {
        graph.exits(vertex, side).filter(move |&(dart, head)| head != vertex && !self.has(vertex, dart))
    }

    #[inline]
    pub(super) fn set(&mut self, vertex: Vertex, side: Side, dart: Dart) {
        self.0[vertex][side.index()] = Some(dart);
    }

    /// Swaps the sides of `vertex`, if need be, so that `dart` is behind it.
    #[inline]
    pub(super) fn put_behind(&mut self, vertex: Vertex, dart: Dart) {
        let ahead = self.0[vertex][self.side_of(vertex, dart).opposite().index()];
        self.0[vertex] = [ahead, Some(dart)];
    }

    /// Adds an undirected edge, both of whose ends are short.
    #[inline]
    pub(super) fn add(&mut self, graph: &Graph, dart: Dart) {
        self.add_from(graph, graph.tail(dart), dart);
    }

    /// The same, where the tail is known.
    #[inline]
    pub(super) fn add_from(&mut self, graph: &Graph, tail: Vertex, dart: Dart) {
        self.replace(tail, None, Some(dart));
        self.replace(graph.head(dart), None, Some(graph.reverse(dart)));
    }

    #[inline]
    pub(super) fn remove(&mut self, graph: &Graph, dart: Dart) {
        self.replace(graph.tail(dart), Some(dart), None);
        self.replace(graph.head(dart), Some(graph.reverse(dart)), None);
    }

    #[inline]
    fn replace(&mut self, vertex: Vertex, old: Option<Dart>, new: Option<Dart>) {
        let pair = &mut self.0[vertex];
        debug_assert!(pair.contains(&old));
        pair[usize::from(pair[0] != old)] = new;
    }
}
