//! Finds a random 2-factor. It has few cycles, which is what makes merging them cheap.

use oorandom::Rand32;

use super::{
    factor::{FREE, Factor},
    graph::{Dart, Graph},
};
use crate::{Control, Result};

const STAGE: &str = "covering the quotient by cycles";
/// Marks for vertices that are in no tree, and for those that a tree only passes through.
const OUTSIDE: u32 = u32::MAX;
const PASSED: u32 = u32::MAX - 1;

/// A vertex that would lack an edge if the path from its root were flipped.
#[derive(Clone, Copy)]
struct Lack {
    vertex: u32,
    root: u32,
    /// The lack before it, which takes the edge at port `taken`; the vertex reached so gives up `dropped`.
    parent: u32,
    taken: u8,
    dropped: u8,
}

impl<'a> Factor<'a> {
    /// A random 2-factor, or `None` if none turns up.
    pub(crate) fn random(graph: &'a Graph, rng: &mut Rand32, control: &mut Control) -> Result<Option<Self>> {
        let (mut factor, total) = (Self::empty(graph), u64::from(graph.vertices));
        let (mut short, mut options) = (Vec::new(), Vec::new());
        for vertex in 0..graph.vertices {
            control.tick(STAGE, vertex.into(), total)?;
            options.clear();
            options.extend(factor.unused(vertex).filter(|&(_, other)| factor.is_short(other)));
            while factor.is_short(vertex) && !options.is_empty() {
                let (port, other) = options.swap_remove(rng.rand_range(0..options.len() as u32) as usize);
                if factor.is_short(other) {
                    factor.add((vertex, port));
                }
            }
            short.extend(factor.is_short(vertex).then_some(vertex));
        }
        let mut marks = vec![OUTSIDE; graph.vertices as usize];
        while factor.augment(&short, &mut marks) {
            short.retain(|&vertex| factor.is_short(vertex));
            control.report(STAGE, total - short.len() as u64, total)?;
        }
        drop(marks);
        for vertex in short {
            if !factor.wander(vertex, rng, control)? {
                return Ok(None);
            }
        }
        factor.label();
        Ok(Some(factor))
    }

    /// Grows disjoint alternating trees from all the short vertices at once, and flips a path wherever two
    /// meet. Says whether any did.
    fn augment(&mut self, short: &[u32], marks: &mut [u32]) -> bool {
        let root = |(root, &vertex)| Lack { vertex, root, parent: OUTSIDE, taken: 0, dropped: 0 };
        let mut forest: Vec<Lack> = (0..).zip(short).map(root).collect();
        let (mut served, mut passed, mut offers) = (vec![false; short.len()], Vec::new(), Vec::new());
        forest.iter().for_each(|lack| marks[lack.vertex as usize] = lack.root);
        let mut at = 0;
        while let Some(&Lack { vertex, root, .. }) = forest.get(at as usize) {
            if !served[root as usize] {
                offers.extend(self.unused(vertex));
            }
            for (taken, other) in offers.drain(..) {
                let mark = marks[other as usize];
                if let Some(met) =
                    forest.get(mark as usize).filter(|met| met.root != root && !served[met.root as usize])
                {
                    (served[root as usize], served[met.root as usize]) = (true, true);
                    self.flip(&forest, [at, mark], (vertex, taken));
                    break;
                }
                if mark != OUTSIDE {
                    continue;
                }
                marks[other as usize] = PASSED;
                passed.push(other);
                for dropped in self.vertices[other as usize]
                    .ports
                    .into_iter()
                    .filter(|&port| Some(port) != self.graph.link)
                {
                    if let Some((vertex, _)) =
                        self.graph.across((other, dropped)).filter(|dart| marks[dart.0 as usize] == OUTSIDE)
                    {
                        marks[vertex as usize] = forest.len() as u32;
                        forest.push(Lack { vertex, root, parent: at, taken, dropped });
                    }
                }
            }
            at += 1;
        }
        forest
            .iter()
            .map(|lack| lack.vertex)
            .chain(passed)
            .for_each(|vertex| marks[vertex as usize] = OUTSIDE);
        served.contains(&true)
    }

    /// Moves the lacks of two roots to `ends`, and fills both with `bridge`.
    fn flip(&mut self, forest: &[Lack], ends: [u32; 2], bridge: Dart) {
        let mut added = vec![bridge];
        for mut lack in ends.map(|end| forest[end as usize]) {
            while let Some(&parent) = forest.get(lack.parent as usize) {
                let taken = (parent.vertex, lack.taken);
                self.remove((self.graph.across(taken).unwrap_or(taken).0, lack.dropped));
                added.push(taken);
                lack = parent;
            }
        }
        added.into_iter().for_each(|dart| self.add(dart));
    }

    /// For the lacks that disjoint trees miss: take an edge, let the neighbour give one up, and so on at
    /// random until another lack is met.
    fn wander(&mut self, first: u32, rng: &mut Rand32, control: &mut Control) -> Result<bool> {
        let (mut lacking, mut options) = (first, Vec::new());
        for step in 0..30 * u64::from(self.graph.vertices) + 1000 {
            if !self.is_short(lacking) {
                return Ok(true);
            }
            control.tick(STAGE, step, 0)?;
            options.clear();
            options.extend(self.unused(lacking));
            let Some(&(port, other)) = options.get(rng.rand_range(0..options.len().max(1) as u32) as usize)
            else {
                break;
            };
            let taker = std::mem::replace(&mut lacking, first);
            if !self.is_short(other) {
                let slot = if self.graph.link.is_some() { 0 } else { rng.rand_range(0..2) as usize };
                let dropped = (other, self.vertices[other as usize].ports[slot]);
                self.remove(dropped);
                lacking = self.graph.across(dropped).unwrap_or(dropped).0;
            }
            self.add((taker, port));
        }
        Ok(false)
    }

    #[inline]
    fn is_short(&self, vertex: u32) -> bool {
        self.vertices[vertex as usize].ports.contains(&FREE)
    }
}
