//! Sorts the Hamiltonian cycles of a quotient into classes, each with its lift.

use serde::Serialize;

use crate::{
    Control, Count, Enumeration, Graph, Letter, Lift, NOWHERE, Quotient, Result, graph::confirm_count,
};

/// Words that are rotations, reversals or reflections of one another.
///
/// On a board a reflection swaps L with R, or U with D. In a group the reversal is the inverse word, and
/// a directed graph has rotations only.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Class {
    /// The members that are Hamiltonian cycles from the start's orbit, in alphabetical order.
    pub members: Vec<Vec<Letter>>,
    /// The lift of the first. The others lift to as many cycles.
    pub lift: Lift,
}

/// A [`Class`], written out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CycleClass {
    /// The first member.
    pub word: String,
    /// For `change-ringing:n`, that in place notation.
    #[serde(rename = "placeNotation", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub place_notation: Option<String>,
    /// The number of members.
    pub words: usize,
    /// The number of cycles that each lifts to.
    pub cycles: Count,
    /// The voltage of the first.
    pub voltage: String,
    /// The members that are Hamiltonian cycles from the start's orbit, in alphabetical order.
    pub members: Vec<String>,
}

/// How many Hamiltonian cycles a quotient has.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CycleCount {
    /// The number of vertices of the quotient.
    pub vertices: usize,
    /// The closed words from the start's orbit that visit every orbit once.
    pub words: u64,
    /// False if the search was stopped, so that there may be more.
    pub complete: bool,
    /// Whether the kernel checked that there is a cycle, or none. The number rests on the search.
    pub checked: bool,
    /// The generators of K.
    pub subgroup: String,
}

impl CycleCount {
    /// What an enumeration of `quotient` has `found`.
    pub(crate) fn new(quotient: &Quotient, found: Enumeration, control: &mut Control) -> Result<Self> {
        let graph = found.complete.then(|| simple_graph(quotient)).flatten();
        Ok(Self {
            vertices: quotient.vertices(),
            words: found.words,
            complete: found.complete,
            checked: graph.map_or(Ok(false), |graph| confirm_count(&graph, found, control))?,
            subgroup: quotient.subgroup().describe(quotient.space()),
        })
    }
}

/// The quotient as the kernel takes a graph, unless it is past the limits, or so small that a loop or two parallel
/// edges are a cycle.
fn simple_graph(quotient: &Quotient) -> Option<Graph> {
    let (ports, is_directed) = (quotient.space().moves().len(), quotient.space().is_directed());
    let darts = quotient.table().iter().enumerate().filter(|&(_, &head)| head != NOWHERE);
    let edges =
        darts.map(|(dart, &head)| [dart / ports, head as usize]).filter(|[a, b]| is_directed || a < b);
    let graph = Graph::new(quotient.vertices(), edges).ok().filter(|graph| graph.vertices() > 2)?;
    Some(if is_directed { graph.directed() } else { graph })
}

/// The Hamiltonian cycles of a quotient, as [`list_cycles`] writes them out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Cycles {
    /// Their number.
    #[serde(flatten)]
    pub count: CycleCount,
    /// Those with the fewest cycles in their lift come first.
    pub classes: Vec<CycleClass>,
}

/// Runs [`enumerate`] and sorts its words into classes, those with the fewest cycles in their lift first.
/// The search stops early if the words no longer fit in memory.
///
/// ```
/// use hamlift::{Board, Control, Quotient, Space, Subgroup, classify};
///
/// let (space, control) = (Space::board(Board::PAPER)?, &mut Control::new());
/// let quotient = Quotient::new(&space, &Subgroup::parse(&space, "K1")?, control)?;
/// let (found, classes) = classify(&quotient, control)?;
/// assert_eq!((found.words, classes.len()), (3056, 105));
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn classify(quotient: &Quotient, control: &mut Control) -> Result<(Enumeration, Vec<Class>)> {
    let (found, classes) = hamlift_method::classify(quotient, control, <[Letter]>::to_vec)?;
    let class = |class: hamlift_method::Class<_>| {
        Ok(Class { lift: Lift::new(quotient, &class.voltage)?, members: class.members })
    };
    Ok((found, classes.into_iter().map(class).collect::<Result<_>>()?))
}

/// [`classify`], with the words written out as they are found. It is what the command and the page show.
pub fn list_cycles(quotient: &Quotient, control: &mut Control) -> Result<Cycles> {
    let alphabet = quotient.space().alphabet();
    let (found, classes) = hamlift_method::classify(quotient, control, |word| alphabet.spell(word))?;
    let written = |hamlift_method::Class::<String> { members, voltage }| {
        let lift = Lift::new(quotient, &voltage)?;
        Ok(CycleClass {
            word: members[0].clone(),
            place_notation: alphabet
                .place_notation(members[0].split(' ').filter_map(|name| alphabet.letter(name))),
            words: members.len(),
            cycles: lift.cycles,
            voltage: lift.voltage,
            members,
        })
    };
    Ok(Cycles {
        count: CycleCount::new(quotient, found, control)?,
        classes: classes.into_iter().map(written).collect::<Result<_>>()?,
    })
}
