//! The search of a hard graph: it is split into pieces, and three methods take turns at each, with ever more work.

use hamlift_base::{Control, Error, Result};

use crate::{
    Decision, Edge, Factor, Graph, Learner, Merger, Vertex,
    incidence::Incidence,
    pieces::{Piece, split},
    random::Random,
    treewidth::{Tabulated, tabulate},
};

/// The work of learning in the first round, for each edge of a piece. Each round doubles it.
const FIRST_WORK: u64 = 100;
const LEAST_WORK: u64 = 100_000;
/// The most vertices that the cuts of a refutation may list.
const MOST_LISTED: usize = 20_000_000;

/// A search for one Hamiltonian cycle, a round at a time.
pub struct Solver {
    whole: Incidence,
    /// The edges of the cycle so far: those of the cuts, and of the pieces that are done.
    chosen: Vec<Edge>,
    open: Vec<Attempt>,
    random: Random,
    rounds: u32,
    /// The work of learning that has been offered so far.
    work: u64,
}

/// The search of one piece.
struct Attempt {
    piece: Piece,
    learner: Option<Learner>,
    may_be_narrow: bool,
    /// The memory that its learning may take.
    room: u64,
}

/// What a piece is allowed in one round.
#[derive(Clone, Copy)]
struct Round {
    /// From 1.
    number: u32,
    work: u64,
    /// The memory for tables.
    tables: u64,
}

impl Solver {
    /// The graph must be simple, and have no [obstruction](crate::obstruction).
    pub fn new(graph: &Graph, seed: u64, control: &Control) -> Result<Self> {
        let edges = graph.dart_count() / 2;
        let fixed = 2 * Learner::bytes(graph.vertex_count(), edges);
        control.reserve(fixed, || format!("a long search among {edges} edges"))?;
        let whole = Incidence::of(graph);
        let mut random = Random::new(seed);
        let (chosen, pieces) = split(&whole, &mut random);
        // Half of the memory that is left is for tables, and the pieces share the rest.
        let all: u64 = pieces.iter().map(|piece| piece.graph.edge_count() as u64).sum();
        let attempt = |piece: Piece| {
            let room = (control.memory() - fixed) / 2 / all * piece.graph.edge_count() as u64;
            Attempt { piece, learner: None, may_be_narrow: true, room }
        };
        Ok(Self {
            whole,
            chosen,
            open: pieces.into_iter().map(attempt).collect(),
            random,
            rounds: 0,
            work: 0,
        })
    }

    /// How much work the rounds so far were allowed, in the units of [`Learner::run`].
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Searches each open piece for twice as long as the last time. Only after [`Decision::Open`] may it go on.
    ///
    /// A cycle starts at vertex 0. A refutation numbers the edges in the order of their lesser and then greater ends.
    pub fn round(&mut self, control: &mut Control) -> Result<Decision<Vec<Vertex>>> {
        let tables = self.open.iter().map(|attempt| attempt.room).sum();
        for mut attempt in std::mem::take(&mut self.open) {
            let first_work = LEAST_WORK.max(FIRST_WORK * attempt.piece.graph.edge_count() as u64);
            let work = first_work.saturating_mul(2u64.saturating_pow(self.rounds));
            self.work = self.work.saturating_add(work);
            match attempt.advance(
                Round { number: self.rounds + 1, work, tables },
                &mut self.random,
                control,
            )? {
                Decision::Cycle(edges) => {
                    self.chosen.extend(edges.into_iter().map(|edge| attempt.piece.edge_in_whole(edge)))
                }
                Decision::Impossible(lines) => {
                    let lines = lines
                        .and_then(|lines| attempt.piece.refutation_in_whole(lines, &self.whole, MOST_LISTED));
                    return Ok(Decision::Impossible(lines));
                }
                Decision::Open => self.open.push(attempt),
            }
        }
        self.rounds += 1;
        Ok(if self.open.is_empty() { Decision::Cycle(self.whole.tour(&self.chosen)) } else { Decision::Open })
    }
}

impl Attempt {
    fn advance(
        &mut self,
        round: Round,
        random: &mut Random,
        control: &mut Control,
    ) -> Result<Decision<Vec<Edge>>> {
        if self.may_be_narrow {
            match tabulate(&self.piece.graph, round.work.saturating_mul(4), round.tables, random, control)? {
                Tabulated::Cycle(edges) => return Ok(Decision::Cycle(edges)),
                Tabulated::Impossible => return self.refute(random, control),
                Tabulated::TooLarge => {}
                Tabulated::TooWide => self.may_be_narrow = false,
            }
        }
        match self.merge(round.number, random, control)? {
            Some(edges) => Ok(Decision::Cycle(edges)),
            None => self.learn(round.work, random, control),
        }
    }

    fn learn(
        &mut self,
        mut work: u64,
        random: &mut Random,
        control: &mut Control,
    ) -> Result<Decision<Vec<Edge>>> {
        let graph = &self.piece.graph;
        let learner = self.learner.get_or_insert_with(|| {
            Learner::new(
                graph.vertex_count(),
                graph.edges().map(|edge| graph.ends(edge)).collect(),
                random.seed(),
                self.room,
            )
        });
        learner.run(&mut work, control)
    }

    /// The piece has no cycle. Learns until there is a refutation, or it is too long, or the caller has had enough.
    fn refute(&mut self, random: &mut Random, control: &mut Control) -> Result<Decision<Vec<Edge>>> {
        while self.learner.as_ref().is_none_or(Learner::can_refute) {
            match self.learn(LEAST_WORK, random, control) {
                Ok(Decision::Open) => {}
                Err(Error::Stopped) => break,
                decision => return decision,
            }
        }
        Ok(Decision::Impossible(None))
    }

    fn merge(&self, patience: u32, random: &mut Random, control: &mut Control) -> Result<Option<Vec<Edge>>> {
        let graph = self.piece.graph.to_graph();
        let Some(factor) = Factor::random(&graph, random.seed(), control)? else { return Ok(None) };
        let mut merger = Merger::new(factor, random.seed()).patience(patience);
        let edge = |[a, b]: [Vertex; 2]| self.piece.graph.between(a, b).expect("a factor follows edges");
        let edges = |merger: &Merger| {
            merger.factor().darts().map(|dart| edge([graph.tail(dart), graph.head(dart)])).collect()
        };
        Ok(merger.merge(control)?.then(|| edges(&merger)))
    }
}
