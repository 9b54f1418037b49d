//! Joins a cycle cover into a Hamiltonian cycle or path.

use hamlift_graph::{Dart, Factor, Merger, Vertex};
use hamlift_notation::compact;
use serde::Serialize;

use crate::{
    Answer, Control, Cover, Error, Goal, Quotient, Result, State, Subgroup, obstruct::obstruction,
    search::QuotientGraph,
};

/// An edge of the space.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Edge {
    /// One end, as [`Space::describe`](crate::Space::describe) writes it.
    pub from: String,
    /// The move along it.
    pub letter: String,
    /// The other end.
    pub to: String,
    /// The numbers of the two ends, as the page draws them.
    pub ranks: [u32; 2],
}

/// The result of [`splice`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Splice {
    /// The spliced word, written compactly.
    #[serde(flatten)]
    pub answer: Answer,
    /// How many cycles the cover had.
    pub cycles: u64,
    /// The number of edges taken out.
    pub exchanged: usize,
    /// The edges of the cover that the result does not use.
    pub removed: Vec<Edge>,
    /// The edges of the result that the cover does not have.
    pub added: Vec<Edge>,
}

/// Joins the cycles of `cover` into a Hamiltonian cycle, by exchanges along alternating cycles, or with
/// `path` into a Hamiltonian path, as Theorem 1 does. It holds the whole graph in memory.
///
/// If one alternating cycle of a few edges joins everything, the shortest is taken.
///
/// ```
/// use hamlift::{Board, Control, Cover, Space, Word, splice};
///
/// let (space, control) = (Space::board(Board::PAPER)?, &mut Control::new());
/// let word = Word::parse("VLVRVLVRVRVL VLVRVLVRVRVR", space.alphabet())?;
/// let spliced = splice(&Cover::of_word(&space, &word, None, control)?, false, control)?;
/// assert_eq!((spliced.cycles, spliced.exchanged), (2, 8));
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn splice(cover: &Cover, path: bool, control: &mut Control) -> Result<Splice> {
    let space = cover.space();
    let cycles = cover.subgroup().order() / cover.times();
    let cycles = cycles.to_u64().filter(|&cycles| cycles <= 1 << 30).ok_or_else(|| {
        Error::Limit(format!("a cover of {cycles:#} cycles is past the limit of 2³⁰ states for a splice"))
    })?;
    let unspliced = |answer| Splice { answer, cycles, exchanged: 0, removed: vec![], added: vec![] };
    let gave_up = |reason: &str| unspliced(Answer::gave_up(space, reason.into()));
    if let Some(obstruction) = obstruction(space, Goal::path_if(path), control)? {
        return Ok(unspliced(Answer::none(space, obstruction, path, control)?));
    }
    match attempt(cover, cycles, path, control) {
        Ok(Some(splice)) => Ok(splice),
        Ok(None) => Ok(gave_up("no exchanges were found that join all the cycles, though some may exist")),
        Err(Error::Stopped) => Ok(gave_up("the splicing was stopped before its end")),
        Err(error) => Err(error),
    }
}

/// Beside the factor, for each state: the cover's darts and the result's, the runs of a cover of short cycles, and
/// the word with its text.
const BYTES_PER_STATE: u64 = 36;

fn attempt(cover: &Cover, cycles: u64, path: bool, control: &mut Control) -> Result<Option<Splice>> {
    let space = cover.space();
    let whole = Quotient::for_merging(space, &Subgroup::trivial(space), BYTES_PER_STATE, control)?;
    let splicer = Splicer { graph: QuotientGraph::new(&whole), whole };
    let before = splicer.graph.darts_of(cover, &splicer.whole, control)?;
    let factor = Factor::from_darts(&splicer.graph, before.iter().copied(), control)?;
    let Some(after) = splicer.join(factor, cover.period().len(), path, control)? else { return Ok(None) };

    let removed = splicer.edges_not_in(&before, &after, control)?;
    let added = splicer.edges_not_in(&after, &before, control)?;
    let text = compact::spell(space.alphabet(), &splicer.graph.letters(&after), &[cover.period().len()]);
    let answer = Answer::checked(space, text, 1, path, control)?;
    let answer = Answer { spliced: cycles > 1, ..answer };
    Ok(Some(Splice { answer, cycles, exchanged: removed.len(), removed, added }))
}

/// The whole space, as the quotient by the trivial group.
struct Splicer {
    whole: Quotient,
    graph: QuotientGraph,
}

impl Splicer {
    /// The darts of a Hamiltonian cycle or path that is made of a cover whose cycles repeat `period` moves.
    fn join(
        &self,
        cover: Factor,
        period: usize,
        path: bool,
        control: &mut Control,
    ) -> Result<Option<Vec<Dart>>> {
        if path && let Some(darts) = cover.thread(&[Vertex::FIRST]) {
            return Ok(Some(darts));
        }
        let mut merger = Merger::new(cover, 0);
        merger.merge_at_once(period, control)?;
        if path {
            merger.merge_to_path(&self.whole.copies_of_start().collect::<Vec<_>>(), control)
        } else {
            Ok(merger.merge(control)?.then(|| merger.factor().tour()))
        }
    }

    /// The edges of `darts` that `others` do not use in either direction.
    fn edges_not_in(&self, darts: &[Dart], others: &[Dart], control: &mut Control) -> Result<Vec<Edge>> {
        const STAGE: &str = "listing the exchanged edges";
        let graph = &self.graph;
        // Each vertex is left at most once.
        let mut leaving = vec![None; graph.vertex_count()];
        for (done, &dart) in (0..).zip(others) {
            control.tick(STAGE, done, others.len() as u64)?;
            leaving[graph.tail(dart)] = Some(dart);
        }
        let is_used = |dart: Dart| leaving[graph.tail(dart)] == Some(dart);
        let mut edges = Vec::new();
        for (done, &dart) in (0..).zip(darts) {
            control.tick(STAGE, done, darts.len() as u64)?;
            if !is_used(dart) && !is_used(graph.reverse(dart)) {
                edges.push(self.edge(dart));
            }
        }
        Ok(edges)
    }

    fn edge(&self, dart: Dart) -> Edge {
        let space = self.whole.space();
        let ends = [self.graph.tail(dart), self.graph.head(dart)];
        let [from, to] = ends.map(|end| self.whole.representative(end.number()));
        // With like pieces, states are numbered breadth first, as the vertices are.
        let rank = |state: &State| match space.looks().are_distinct() {
            true => u32::try_from(space.rank(state)).expect("a whole quotient has under 2³⁰ states"),
            false => self.whole.locate(state).0,
        };
        Edge {
            from: space.describe(&from),
            letter: space.alphabet().name(self.graph.letter(dart)).into(),
            to: space.describe(&to),
            ranks: [rank(&from), rank(&to)],
        }
    }
}
