//! Plane embeddings, and Grinberg's condition on their faces.

use std::collections::VecDeque;

use hamlift_base::{Control, Result};

use crate::{Graph, Vertex};

/// A face, as the vertices round it. Every edge is met once in each direction.
pub type Face = Vec<Vertex>;

/// The faces of a plane embedding of a simple graph, if they show that it has no Hamiltonian cycle.
///
/// Grinberg (1968): such a cycle has faces inside it whose lengths less 2 add up to n − 2. So there is none if
/// no set of faces has that sum. The embedding takes O(n²) time.
pub fn grinberg(graph: &Graph, control: &mut Control) -> Result<Option<Vec<Face>>> {
    let can_be_parted = |faces: &Vec<Face>| {
        let mut reached = vec![false; graph.vertex_count() - 1];
        reached[0] = true;
        for weight in faces.iter().map(|face| face.len() - 2) {
            (weight..reached.len()).rev().for_each(|sum| reached[sum] |= reached[sum - weight]);
        }
        reached[graph.vertex_count() - 2]
    };
    Ok(faces(graph, control)?.filter(|faces| !can_be_parted(faces)))
}

/// The faces of a simple graph, if it is planar and 2-connected, by the method of Demoucron, Malgrange and
/// Pertuiset: draw one path at a time, first of a fragment that only one face can take.
fn faces(graph: &Graph, control: &mut Control) -> Result<Option<Vec<Face>>> {
    let vertices = graph.vertex_count();
    if vertices < 3 || graph.dart_count() / 2 > 3 * vertices - 6 {
        return Ok(None);
    }
    let Some(mut drawing) = Drawing::of_one_edge(graph) else { return Ok(None) };
    loop {
        control.report("testing planarity", drawing.faces.len() as u64, 0)?;
        let fragments = drawing.fragments();
        let options = fragments.iter().map(|fragment| (fragment, drawing.faces_taking(fragment)));
        let Some((fragment, faces)) = options.min_by_key(|(_, faces)| faces.len()) else {
            return Ok(Some(drawing.faces));
        };
        let Some(&face) = faces.first() else { return Ok(None) };
        let path = drawing.path_across(fragment);
        drawing.draw(&path, face);
    }
}

/// What is not yet drawn falls into fragments: single edges, and components with the edges that tie them on.
struct Fragment {
    /// The drawn vertices that it is tied to.
    contacts: Vec<Vertex>,
    /// A neighbour of the first contact inside it; none for a single edge.
    entrance: Option<Vertex>,
}

struct Drawing<'a> {
    graph: &'a Graph,
    faces: Vec<Face>,
    /// By vertex, the faces that it lies on.
    faces_at: Vec<Vec<usize>>,
    /// By vertex, its neighbours along drawn edges.
    drawn: Vec<Vec<Vertex>>,
}

impl<'a> Drawing<'a> {
    /// One edge, with one face that runs along it and back.
    fn of_one_edge(graph: &'a Graph) -> Option<Self> {
        let first = Vertex::FIRST;
        let second = graph.neighbours(first).next()?;
        let count = graph.vertex_count();
        let faces = vec![vec![first, second]];
        let mut drawing = Self { graph, faces, faces_at: vec![vec![]; count], drawn: vec![vec![]; count] };
        drawing.mark_edge(first, second);
        drawing.faces_at[first].push(0);
        drawing.faces_at[second].push(0);
        Some(drawing)
    }

    fn mark_edge(&mut self, a: Vertex, b: Vertex) {
        self.drawn[a].push(b);
        self.drawn[b].push(a);
    }

    fn is_drawn(&self, vertex: Vertex) -> bool {
        !self.drawn[vertex].is_empty()
    }

    fn fragments(&self) -> Vec<Fragment> {
        let mut fragments = Vec::new();
        let mut seen = vec![false; self.graph.vertex_count()];
        for vertex in self.graph.vertices() {
            if !self.is_drawn(vertex) {
                if !seen[vertex] {
                    fragments.push(self.component(vertex, &mut seen));
                }
            } else if self.drawn[vertex].len() < self.graph.degree(vertex) {
                let is_chord =
                    |&end: &Vertex| end < vertex && self.is_drawn(end) && !self.drawn[vertex].contains(&end);
                let chords = self.graph.neighbours(vertex).filter(is_chord);
                fragments.extend(chords.map(|end| Fragment { contacts: vec![end, vertex], entrance: None }));
            }
        }
        fragments
    }

    fn component(&self, first: Vertex, seen: &mut [bool]) -> Fragment {
        let mut ties = Vec::new();
        let mut pending = vec![first];
        seen[first] = true;
        while let Some(vertex) = pending.pop() {
            for next in self.graph.neighbours(vertex) {
                if self.is_drawn(next) {
                    ties.push((next, vertex));
                } else if !std::mem::replace(&mut seen[next], true) {
                    pending.push(next);
                }
            }
        }
        ties.sort_unstable();
        ties.dedup_by_key(|&mut (contact, _)| contact);
        let entrance = ties.first().map(|&(_, inside)| inside);
        Fragment { contacts: ties.into_iter().map(|(contact, _)| contact).collect(), entrance }
    }

    /// None for a fragment with fewer than two contacts, which a 2-connected graph does not have.
    fn faces_taking(&self, fragment: &Fragment) -> Vec<usize> {
        let [first, _, ..] = fragment.contacts[..] else { return Vec::new() };
        let has_all =
            |face: &usize| fragment.contacts.iter().all(|&contact| self.faces_at[contact].contains(face));
        self.faces_at[first].iter().copied().filter(has_all).collect()
    }

    /// A path through the fragment between two of its contacts.
    fn path_across(&self, fragment: &Fragment) -> Vec<Vertex> {
        let Some(entrance) = fragment.entrance else { return fragment.contacts.clone() };
        let start = fragment.contacts[0];
        let mut before = vec![None; self.graph.vertex_count()];
        before[entrance] = Some(start);
        let mut queue = VecDeque::from([entrance]);
        loop {
            let vertex = queue.pop_front().expect("the fragment has a second contact");
            if self.is_drawn(vertex) {
                return std::iter::successors(Some(vertex), |&vertex| before[vertex]).collect();
            }
            for next in self.graph.neighbours(vertex).filter(|&next| next != start) {
                if before[next].is_none() {
                    before[next] = Some(vertex);
                    queue.push_back(next);
                }
            }
        }
    }

    /// Cuts a face in two along `path`.
    fn draw(&mut self, path: &[Vertex], face: usize) {
        let [first, inner @ .., last] = path else { unreachable!("a path has two ends") };
        let mut border = std::mem::take(&mut self.faces[face]);
        border.iter().for_each(|&vertex| self.faces_at[vertex].retain(|&other| other != face));
        let place =
            |border: &[Vertex], end| border.iter().position(|v| v == end).expect("the face has both ends");
        let start = place(&border, first);
        border.rotate_left(start);
        let middle = place(&border, last);

        self.faces[face] = border[..=middle].iter().chain(inner.iter().rev()).copied().collect();
        self.faces.push(border[middle..].iter().chain([first]).chain(inner).copied().collect());
        for face in [face, self.faces.len() - 1] {
            self.faces[face].iter().for_each(|&vertex| self.faces_at[vertex].push(face));
        }
        path.windows(2).for_each(|edge| self.mark_edge(edge[0], edge[1]));
    }
}
