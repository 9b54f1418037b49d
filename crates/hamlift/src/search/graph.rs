//! A quotient as the searches see it: an undirected multigraph with numbered ports.

use std::borrow::Cow;

use crate::{Letter, Quotient, quotient::NOWHERE};

/// Half an edge: the vertex and the port that it leaves by.
pub(crate) type Dart = (u32, u8);

/// A directed quotient is made undirected by splitting vertex v into an exit 2v and an entrance 2v + 1,
/// joined by a link that every cycle must use.
pub(crate) struct Graph<'a> {
    pub(crate) vertices: u32,
    pub(crate) ports: u8,
    next: Cow<'a, [u32]>,
    returns: Vec<u8>,
    /// The port of the links, if the quotient is directed.
    pub(crate) link: Option<u8>,
    moves: &'a [Letter],
}

impl<'a> Graph<'a> {
    pub(crate) fn new(quotient: &'a Quotient) -> Self {
        let (space, vertices, table) = (quotient.space(), quotient.vertices(), quotient.table());
        let (moves, degree) = (space.moves(), space.moves().len());
        if !space.is_directed() {
            let returns = space.return_ports();
            return Self {
                vertices: vertices as u32,
                ports: degree as u8,
                next: table.into(),
                returns,
                link: None,
                moves,
            };
        }
        let ports = degree + 1;
        let mut next: Vec<u32> =
            (0..2 * vertices as u32).flat_map(|vertex| vec![vertex ^ 1; ports]).collect();
        for (dart, &target) in table.iter().enumerate() {
            let (exit, entrance, port) = (dart / degree * 2, 2 * target as usize + 1, dart % degree);
            next[exit * ports + port] = entrance as u32;
            next[entrance * ports + port] = exit as u32;
        }
        let (vertices, link) = (2 * vertices as u32, degree as u8);
        Self {
            vertices,
            ports: link + 1,
            next: next.into(),
            returns: (0..=link).collect(),
            link: Some(link),
            moves,
        }
    }

    /// The other half of the edge, unless there is no edge or it is a loop, which no cycle through two vertices uses.
    #[inline]
    pub(crate) fn across(&self, (vertex, port): Dart) -> Option<Dart> {
        let target = self.next[vertex as usize * usize::from(self.ports) + usize::from(port)];
        (target != NOWHERE && target != vertex).then(|| (target, self.returns[usize::from(port)]))
    }

    /// The move through `port`; a link has none.
    #[inline]
    pub(crate) fn letter(&self, port: u8) -> Option<Letter> {
        self.moves.get(usize::from(port)).copied()
    }

    /// The moves along a walk.
    pub(crate) fn spell(&self, darts: impl Iterator<Item = Dart>) -> Vec<Letter> {
        darts.filter_map(|(_, port)| self.letter(port)).collect()
    }

    /// Each edge once.
    pub(crate) fn edges(&self) -> impl Iterator<Item = [Dart; 2]> {
        let darts = (0..self.vertices).flat_map(|vertex| (0..self.ports).map(move |port| (vertex, port)));
        darts.filter_map(|dart| self.across(dart).filter(|&other| dart < other).map(|other| [dart, other]))
    }
}
