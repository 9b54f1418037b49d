//! Joins a cycle cover into a Hamiltonian cycle or path.

use hamlift_space::compact;
use oorandom::Rand32;
use serde::Serialize;

use crate::{
    Answer, Control, Cover, Error, Quotient, Result, Status, Subgroup, Word,
    obstruction::obstruction,
    search::{Dart, Factor, Graph},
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
    /// The [`Space::rank`](crate::Space::rank)s of the two ends.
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
    let (space, cycles) = (cover.space(), cover.subgroup().order().saturated() / cover.times());
    let (status, reason) = match obstruction(space, path)? {
        Some(reason) => (Status::None, reason),
        None => match attempt(cover, cycles, path, control) {
            Ok(Some(splice)) => return Ok(splice),
            Ok(None) => (
                Status::GaveUp,
                "no exchanges were found that join all the cycles, though some may exist".into(),
            ),
            Err(Error::Stopped) => (Status::GaveUp, "the splicing was stopped before its end".into()),
            Err(error) => return Err(error),
        },
    };
    Ok(Splice {
        answer: Answer::without(space, status, reason),
        cycles,
        exchanged: 0,
        removed: vec![],
        added: vec![],
    })
}

fn attempt(cover: &Cover, cycles: u64, path: bool, control: &mut Control) -> Result<Option<Splice>> {
    let (space, trivial) = (cover.space(), Subgroup::generated(cover.space(), vec![]));
    let bytes = 2 * Factor::BYTES_PER_VERTEX + 4 * space.moves().len() as u64;
    Quotient::reserve(space, &trivial, bytes << u8::from(space.is_directed()), control)?;
    let whole = Quotient::new(space, &trivial, control)?;
    let graph = Graph::new(&whole);
    let before = factor_of(cover, &whole, &graph);
    let mut darts = if path { before.thread([0].into_iter()) } else { None };
    if darts.is_none() {
        let mut factor = before.clone();
        factor.merge_at_once(cover.period().len(), control)?;
        let joined = factor.cycle_count() == 1 || factor.merge(&mut Rand32::new(0), control)?;
        darts = if path {
            factor.thread(whole.copies_of_start())
        } else {
            joined.then(|| factor.tour().collect())
        };
    }
    let Some(darts) = darts else { return Ok(None) };

    // Each vertex is left once, so this says which edges the result uses.
    let mut exits = vec![None; graph.vertices as usize];
    darts.iter().for_each(|&(vertex, port)| exits[vertex as usize] = Some(port));
    let is_used = |dart: Dart| {
        [Some(dart), graph.across(dart)]
            .into_iter()
            .flatten()
            .any(|(v, port)| exits[v as usize] == Some(port))
    };
    let edge = |(vertex, port): Dart| {
        let (letter, vertex) = (graph.letter(port)?, vertex >> u8::from(space.is_directed()));
        let [from, to] = [vertex, whole.next(vertex, letter)?].map(|end| whole.representative(end));
        let ranks = [&from, &to].map(|state| space.rank_of(state.cell, &state.element) as u32);
        Some(Edge {
            from: space.describe(&from),
            letter: space.alphabet().name(letter).into(),
            to: space.describe(&to),
            ranks,
        })
    };
    let removed: Vec<Edge> = before.darts().filter(|&dart| !is_used(dart)).filter_map(edge).collect();
    let added = darts.iter().copied().filter(|&dart| !before.contains(dart)).filter_map(edge).collect();
    let text = compact::spell(space.alphabet(), &graph.spell(darts.into_iter()), &[cover.period().len()]);
    let answer = Answer::checked(space, &Word::parse(&text, space.alphabet())?, text, path, control)?;
    Ok(Some(Splice { answer, cycles, exchanged: removed.len(), removed, added }))
}

/// The cover as a 2-factor of `graph`, which is `whole`, the quotient by the trivial group.
pub(crate) fn factor_of<'a>(cover: &Cover, whole: &Quotient, graph: &'a Graph) -> Factor<'a> {
    // Each copy of the first state starts one period, and together these hold every edge of the cover.
    let darts = cover.starts().flat_map(|first| {
        cover.period().iter().scan(whole.locate(&first).0, |vertex, &letter| {
            let from = std::mem::replace(vertex, whole.next(*vertex, letter)?);
            Some((from, whole.space().port(letter)? as u8))
        })
    });
    Factor::from_darts(graph, darts)
}
