//! The orbits of the automorphisms found so far, as a union-find forest.

use crate::Vertex;

pub(super) struct Orbits {
    parent: Vec<Vertex>,
    /// By root.
    length: Vec<usize>,
    /// By root: the least depth at which a member could not stand for the base vertex. Depths only fall.
    refuted_at: Vec<usize>,
}

impl Orbits {
    pub(super) fn new(vertices: usize) -> Self {
        let parent = (0..vertices).map(Vertex::new).collect();
        Self { parent, length: vec![1; vertices], refuted_at: vec![usize::MAX; vertices] }
    }

    /// Joining by length keeps the way to the root logarithmic.
    fn root(&self, mut vertex: Vertex) -> Vertex {
        while self.parent[vertex] != vertex {
            vertex = self.parent[vertex];
        }
        vertex
    }

    pub(super) fn together(&self, a: Vertex, b: Vertex) -> bool {
        self.root(a) == self.root(b)
    }

    pub(super) fn join(&mut self, a: Vertex, b: Vertex) {
        let mut roots = [self.root(a), self.root(b)];
        roots.sort_by_key(|&root| self.length[root]);
        let [shorter, longer] = roots;
        if shorter != longer {
            self.parent[shorter] = longer;
            self.length[longer] += self.length[shorter];
            self.refuted_at[longer] = self.refuted_at[longer].min(self.refuted_at[shorter]);
        }
    }

    pub(super) fn refute(&mut self, vertex: Vertex, depth: usize) {
        let root = self.root(vertex);
        self.refuted_at[root] = depth;
    }

    pub(super) fn is_refuted(&self, vertex: Vertex, depth: usize) -> bool {
        self.refuted_at[self.root(vertex)] == depth
    }

    pub(super) fn length(&self, vertex: Vertex) -> usize {
        self.length[self.root(vertex)]
    }

    pub(super) fn lengths(&self) -> Vec<usize> {
        let roots = (0..self.parent.len()).map(Vertex::new).filter(|&vertex| self.parent[vertex] == vertex);
        roots.map(|root| self.length[root]).collect()
    }
}
