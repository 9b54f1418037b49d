//! Hamilton compression (Gregor, Merino and Mütze): the most symmetric Hamiltonian cycle of a graph.
//!
//! A cycle is k-symmetric if an automorphism turns it by n/k places. All the orbits of that automorphism have k
//! vertices, and the cycle is the lift of a Hamiltonian cycle of the quotient whose voltage generates it. So the
//! paper's method decides each k, with K running through the classes of such subgroups.

mod classes;
mod ladder;
mod learning;
mod voltage;

use std::fmt;

use hamlift_base::text::grouped;
use hamlift_kernel::{Certificate, Claim, CompressionBounds, RefutedClass};
use serde::Serialize;

pub use self::ladder::largest_turn;
pub(crate) use self::ladder::symmetric_cycle;
use self::ladder::{Ladder, MOST_TO_CLASS, Rung};
use crate::{
    Control, Count, Error, Graph, GraphOptions, Label, Letter, Quotient, Result, Space, Status, Subgroup,
    graph::{Certify, Ends, Proof, Witness, labels_of, simple_graph, too_many_vertices},
    verify::accepted,
};

/// Bounds on the greatest k for which a graph has a k-symmetric Hamiltonian cycle, and the reasons for them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Compression {
    /// The vertices of the graph.
    pub vertices: usize,
    /// The order of its automorphism group, unless the work was stopped before that was known.
    pub automorphisms: Option<Count>,
    /// The symmetry of `cycle`, or 0 without one.
    pub lower: usize,
    /// No Hamiltonian cycle has more symmetry than this. It is 0 if there is none.
    pub upper: usize,
    /// Whether the kernel checked both bounds. It always checks the lower, and each class that is ruled out, but it
    /// does not list the classes again.
    pub checked: bool,
    /// A Hamiltonian cycle. Turning it by `vertices / lower` places maps the graph onto itself.
    pub cycle: Option<Vec<Label>>,
    /// The cycle's LCF code, if the graph is cubic. When the bounds meet, the graph has none with fewer jumps.
    pub lcf: Option<String>,
    /// From the largest down to `lower`, each order that a semiregular automorphism has, or may have.
    pub orders: Vec<Order>,
    /// Why the greater divisors of `vertices` are not among the orders, if there are any.
    pub beyond: Option<&'static str>,
    /// The vertices that the proof of a compression of 0 is about, if it names any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub witness: Option<Witness>,
    #[serde(skip)]
    claim: Claim,
}

/// Whether a Hamiltonian cycle has a symmetry of one order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Order {
    /// k.
    pub order: usize,
    /// Whether there is a k-symmetric Hamiltonian cycle.
    pub status: Status,
    /// Why, in words.
    pub reason: String,
    /// The conjugacy classes of cyclic subgroups of this order, if they were all listed.
    pub classes: Option<usize>,
    /// For each class that was ruled out, how.
    pub obstructions: Vec<&'static str>,
}

impl Compression {
    /// The most vertices that [`compression`] takes.
    pub const MAX_VERTICES: usize = 20_000;

    /// Whether the bounds meet.
    pub fn is_settled(&self) -> bool {
        self.lower == self.upper
    }

    /// The cycle in `graph`, for which it was found, with vertices counted from 0.
    pub fn walk(&self, graph: &Graph) -> Option<Vec<usize>> {
        self.cycle.as_ref()?.iter().map(|label| graph.vertex(label)).collect()
    }

    /// The cycle as a repeated word, if the graph was [that of `space`](Graph::of_space). The word repeats less
    /// often than the cycle does if the symmetry changes the letters.
    pub fn word(&self, space: &Space, graph: &Graph) -> Result<Option<String>> {
        let Some(mut cycle) = self.walk(graph) else { return Ok(None) };
        let states = Quotient::new(space, &Subgroup::trivial(space), &mut Control::new())?;
        debug_assert_eq!(cycle[0], 0, "every search starts at the first vertex");
        cycle.push(0);
        let letter = |step: &[usize]| {
            let leads_on = |&letter: &Letter| states.next(step[0] as u32, letter) == Some(step[1] as u32);
            space.moves().iter().copied().find(leads_on)
        };
        let letters: Option<Vec<Letter>> = cycle.windows(2).map(letter).collect();
        let letters = letters.ok_or_else(|| Error::Invalid("the graph is not that of the space".into()))?;
        let count = letters.len();
        let is_period =
            |&period: &usize| count.is_multiple_of(period) && letters[period..] == letters[..count - period];
        let period = (1..=count).find(is_period).expect("the whole word is a period");
        Ok(Some(format!("({})^{}", space.alphabet().spell(&letters[..period]), count / period)))
    }

    /// The bounds with their evidence and `graph`, for which they were found.
    pub fn certificate(&self, graph: &Graph) -> Certificate {
        graph.certificate(self.claim.clone(), Ends::default())
    }
}

/// The result in a sentence.
impl fmt::Display for Compression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { lower, upper, .. } = self;
        if self.is_settled() {
            write!(f, "Compression {lower}")?;
        } else {
            write!(f, "Compression from {lower} to {upper}")?;
        }
        write!(f, " ({}", vertex_count(self.vertices))?;
        match self.automorphisms.as_ref().map(Count::to_string) {
            None => {}
            Some(digits) if digits == "1" => write!(f, ", no symmetry")?,
            Some(digits) if digits.len() > 30 => write!(f, ", over 10^{} automorphisms", digits.len() - 1)?,
            Some(digits) => write!(f, ", {} automorphisms", grouped(digits))?,
        }
        match self.orders.iter().find(|order| order.status == Status::GaveUp) {
            Some(open) => write!(f, "). Unsettled: {}.", open.reason),
            None if *upper == 0 => write!(f, "). There is no Hamiltonian cycle: {}.", self.orders[0].reason),
            None => write!(f, ")."),
        }
    }
}

/// Finds the most symmetric Hamiltonian cycle of a graph. Stopped early, it gives the bounds so far.
///
/// ```
/// use hamlift::{Control, GraphOptions, compression};
///
/// let heawood = compression(&"heawood".parse()?, GraphOptions::default(), &mut Control::new())?;
/// assert_eq!((heawood.lower, heawood.upper), (7, 7));
/// assert_eq!(heawood.automorphisms, Some(336.into()));
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn compression(graph: &Graph, options: GraphOptions, control: &mut Control) -> Result<Compression> {
    if graph.vertices() > Compression::MAX_VERTICES {
        return Err(too_many_vertices(Compression::MAX_VERTICES));
    }
    if graph.is_directed() || graph.fixed_edges().len() > 0 {
        let has = if graph.is_directed() { "is a digraph" } else { "has fixed edges" };
        return Err(Error::Invalid(format!(
            "compression takes a plain undirected graph, and the input {has}"
        )));
    }
    let simple = simple_graph(graph.vertices(), graph.edges(), control)?;
    let mut ladder = Ladder::new(graph, &simple);
    let stopped = match ladder.climb(options, control) {
        Ok(()) => false,
        Err(Error::Stopped) => true,
        Err(error) => return Err(error),
    };
    let orders = orders(&ladder, graph.vertices(), stopped);
    let lower = ladder.lower();
    let upper = orders.iter().find(|order| order.status != Status::None).map_or(0, |order| order.order);
    let bounds = CompressionBounds {
        lower,
        upper,
        cycle: ladder.best.as_ref().map(|ring| graph.numbers(&ring.vertices)),
        obstruction: ladder.proof.as_ref().map(|proof| proof.obstruction.clone()),
        classes: refuted_classes(graph, &ladder, upper),
    };
    let checked = accepted(graph.numbered(Ends::default()).prove_compression(&bounds)?)?;
    Ok(Compression {
        checked,
        vertices: graph.vertices(),
        automorphisms: ladder.group.map(|group| group.order),
        lower,
        upper,
        cycle: ladder.best.as_ref().map(|ring| labels_of(graph, &ring.vertices)),
        lcf: ladder.best.and_then(|ring| ring.lcf),
        beyond: (upper > 0 && orders[0].order < graph.vertices())
            .then_some("no automorphism has all its orbits of one greater length"),
        orders,
        witness: bounds.obstruction.as_ref().and_then(|obstruction| Witness::of(obstruction, graph)),
        claim: Claim::Compression(bounds),
    })
}

/// The classes on which the upper bound rests.
fn refuted_classes(graph: &Graph, ladder: &Ladder, upper: usize) -> Vec<RefutedClass> {
    let class = |rung: &Rung| Some(rung.refuted(graph, rung.proof.as_ref()?.obstruction.clone()));
    ladder.rungs.iter().filter(|rung| upper > 0 && rung.order > upper).filter_map(class).collect()
}

fn orders(ladder: &Ladder, vertices: usize, stopped: bool) -> Vec<Order> {
    let plain = |order, status, reason: String| Order {
        order,
        status,
        reason,
        classes: None,
        obstructions: Vec::new(),
    };
    if let Some(Proof { obstruction, reason }) = &ladder.proof {
        return vec![Order {
            obstructions: vec![obstruction.kind()],
            ..plain(1, Status::None, reason.clone())
        }];
    }
    let unsettled = if stopped { "the work was stopped" } else { "the search gave up" };
    let mut orders = Vec::new();
    if ladder.complete {
        let rungs =
            ladder.rungs.chunk_by(|a, b| a.order == b.order).filter(|rungs| rungs[0].order > ladder.lower());
        orders.extend(rungs.map(|rungs| classed_order(rungs, vertices, unsettled)));
    } else {
        let too_large = format!(
            "the group is too large to class: the limit is {} elements, or the memory",
            grouped(MOST_TO_CLASS)
        );
        let reason = if stopped { unsettled } else { &too_large };
        let ceiling = ladder.ceiling();
        let possible =
            (ladder.lower().max(1) + 1..=ceiling).rev().filter(|&order| ceiling.is_multiple_of(order));
        orders.extend(possible.map(|order| plain(order, Status::GaveUp, reason.into())));
    }
    orders.push(match ladder.lower() {
        0 => plain(1, Status::GaveUp, unsettled.into()),
        1 => plain(1, Status::Found, "a Hamiltonian cycle of the graph itself".into()),
        order => {
            let classes = ladder.rungs.iter().filter(|rung| rung.order == order).count();
            let reason = format!(
                "the lift of a Hamiltonian cycle of a quotient with {}",
                vertex_count(vertices / order)
            );
            Order {
                classes: (ladder.complete && classes > 0).then_some(classes),
                ..plain(order, Status::Found, reason)
            }
        }
    });
    orders
}

fn vertex_count(count: usize) -> String {
    format!("{} {}", grouped(count), if count == 1 { "vertex" } else { "vertices" })
}

/// An order above the best, from all its classes.
fn classed_order(rungs: &[Rung], vertices: usize, unsettled: &str) -> Order {
    let order = rungs[0].order;
    let proofs: Vec<&Proof> = rungs.iter().filter_map(|rung| rung.proof.as_ref()).collect();
    let open = format!("{unsettled} on a quotient with {}", vertex_count(vertices / order));
    let mut reasons: Vec<&str> =
        rungs.iter().map(|rung| rung.proof.as_ref().map_or(&open, |proof| &proof.reason).as_str()).collect();
    reasons.sort_unstable();
    let reason = |same: &[&str]| match (same.len(), rungs.len()) {
        (count, all) if count == all => same[0].to_owned(),
        (count, all) => format!("{} ({count} of {all} classes)", same[0]),
    };
    Order {
        order,
        status: if proofs.len() == rungs.len() { Status::None } else { Status::GaveUp },
        reason: reasons.chunk_by(|a, b| a == b).map(reason).collect::<Vec<_>>().join("; "),
        classes: Some(rungs.len()),
        obstructions: proofs.iter().map(|proof| proof.obstruction.kind()).collect(),
    }
}
