//! Hamilton compression (Gregor, Merino and Mütze): the most symmetric Hamiltonian cycle of a graph.

use std::fmt;

use hamlift_base::text::grouped;
use hamlift_graph::Vertex;
use hamlift_kernel::{Certificate, Claim, CompressionBounds, Goal, NumberedGraph, Obstruction, RefutedClass};
use hamlift_method::graph::{self as method, Ladder, MOST_TO_CLASS, Rung};
use serde::Serialize;

use crate::{
    Control, Count, Error, Graph, GraphOptions, Label, Letter, Quotient, Result, Space, Status, Subgroup,
    graph::{Certify, Ends, Proof, Subject, Witness, labels_of, too_many_vertices},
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
    pub const MAX_VERTICES: usize = method::MOST_VERTICES;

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
    let numbered = graph.numbered(Ends::default());
    let mut ladder = Ladder::default();
    let stopped = match ladder.climb(&numbered, options.effort, control) {
        Ok(()) => false,
        Err(Error::Stopped) => true,
        Err(error) => return Err(error),
    };
    let (lower, vertices) = (ladder.lower(), graph.vertices());
    let mut bounds =
        CompressionBounds { lower, upper: 0, cycle: None, obstruction: None, classes: Vec::new() };
    let orders = match ladder.obstruction.take() {
        Some(obstruction) => {
            let mut proof = Subject::Graph(graph).proof(obstruction, Goal::Cycle);
            proof.check(|obstruction| numbered.rule_out(obstruction, Goal::Cycle))?;
            let obstructions = vec![proof.obstruction.kind()];
            bounds.obstruction = Some(proof.obstruction);
            vec![Order { obstructions, ..Order::plain(1, Status::None, proof.reason) }]
        }
        None => {
            let classes = classes_above_best(graph, &numbered, &mut ladder)?;
            let orders = orders(&ladder, &classes, vertices, stopped);
            let open = orders.iter().find(|order| order.status != Status::None);
            bounds.upper = open.expect("the last order is not ruled out").order;
            bounds.cycle = ladder.best.as_ref().map(|ring| graph.numbers(&ring.vertices));
            let above = classes.into_iter().filter(|class| class.rung.order > bounds.upper);
            bounds.classes = above
                .filter_map(|class| Some(refuted(graph, &class.rung, class.proof?.obstruction)))
                .collect();
            orders
        }
    };
    let upper = bounds.upper;
    let checked = numbered.prove_compression(&bounds)?.accepted()?;
    Ok(Compression {
        checked,
        vertices,
        automorphisms: ladder.group.map(|group| group.order),
        lower,
        upper,
        cycle: ladder.best.as_ref().map(|ring| labels_of(graph, &ring.vertices)),
        lcf: ladder.best.and_then(|ring| ring.lcf),
        beyond: (upper > 0 && orders[0].order < vertices)
            .then_some("no automorphism has all its orbits of one greater length"),
        orders,
        witness: bounds.obstruction.as_ref().and_then(|obstruction| Witness::of(obstruction, graph)),
        claim: Claim::Compression(bounds),
    })
}

/// The orbits of the largest semiregular automorphism that a short look finds, each in its order, for a drawing.
pub fn largest_turn(graph: &Graph, control: &mut Control) -> Result<Vec<Vec<usize>>> {
    method::largest_turn(&graph.numbered(Ends::default()), control)
}

/// A class of subgroups, with the reason why it turns no Hamiltonian cycle, if one is known.
struct Class {
    rung: Rung,
    proof: Option<Proof>,
}

/// Takes from the ladder the classes that would have given more symmetry.
fn classes_above_best(graph: &Graph, numbered: &NumberedGraph, ladder: &mut Ladder) -> Result<Vec<Class>> {
    let above = ladder.rungs.partition_point(|rung| rung.order > ladder.lower());
    let will_settle = ladder.complete && ladder.rungs[..above].iter().all(|rung| rung.obstruction.is_some());
    let class = |mut rung: Rung| {
        let Some(obstruction) = rung.obstruction.take() else { return Ok(Class { rung, proof: None }) };
        let orbits = graph.vertices() / rung.order;
        let quotient = Subject::Quotient { graph, orbits, has_cycles: rung.has_cycles };
        let mut proof = quotient.proof(obstruction, Goal::Cycle);
        // The bounds are checked with the classes above the upper. That leaves the rest, and the limit of a refutation.
        if !will_settle || matches!(proof.obstruction, Obstruction::Refutation { .. }) {
            proof.check(|obstruction| {
                let classes = vec![refuted(graph, &rung, obstruction.clone())];
                let alone = CompressionBounds { lower: 0, upper: 1, cycle: None, obstruction: None, classes };
                numbered.prove_compression(&alone)
            })?;
        }
        Ok(Class { rung, proof: Some(proof) })
    };
    ladder.rungs.drain(..above).map(class).collect()
}

/// A class as a certificate of `graph` has it.
fn refuted(graph: &Graph, rung: &Rung, obstruction: Obstruction) -> RefutedClass {
    let images = (0..graph.vertices()).map(|vertex| graph.number(Vertex::new(rung.generator.image(vertex))));
    RefutedClass { order: rung.order, generator: images.collect(), obstruction }
}

impl Order {
    fn plain(order: usize, status: Status, reason: String) -> Self {
        Self { order, status, reason, classes: None, obstructions: Vec::new() }
    }
}

fn orders(ladder: &Ladder, classes: &[Class], vertices: usize, stopped: bool) -> Vec<Order> {
    let unsettled = if stopped { "the work was stopped" } else { "the search gave up" };
    let mut orders = Vec::new();
    if ladder.complete {
        let by_order = classes.chunk_by(|a, b| a.rung.order == b.rung.order);
        orders.extend(by_order.map(|classes| classed_order(classes, vertices, unsettled)));
    } else {
        let too_large = format!(
            "the group is too large to class: the limit is {} elements, or the memory",
            grouped(MOST_TO_CLASS)
        );
        let reason = if stopped { unsettled } else { &too_large };
        let ceiling = ladder.ceiling().unwrap_or(vertices);
        let possible =
            (ladder.lower().max(1) + 1..=ceiling).rev().filter(|&order| ceiling.is_multiple_of(order));
        orders.extend(possible.map(|order| Order::plain(order, Status::GaveUp, reason.into())));
    }
    orders.push(match ladder.lower() {
        0 => Order::plain(1, Status::GaveUp, unsettled.into()),
        1 => Order::plain(1, Status::Found, "a Hamiltonian cycle of the graph itself".into()),
        order => {
            let classes = ladder.rungs.iter().filter(|rung| rung.order == order).count();
            let reason = format!(
                "the lift of a Hamiltonian cycle of a quotient with {}",
                vertex_count(vertices / order)
            );
            Order {
                classes: (ladder.complete && classes > 0).then_some(classes),
                ..Order::plain(order, Status::Found, reason)
            }
        }
    });
    orders
}

fn vertex_count(count: usize) -> String {
    format!("{} {}", grouped(count), if count == 1 { "vertex" } else { "vertices" })
}

/// An order above the best, from all its classes.
fn classed_order(classes: &[Class], vertices: usize, unsettled: &str) -> Order {
    let order = classes[0].rung.order;
    let proofs: Vec<&Proof> = classes.iter().filter_map(|class| class.proof.as_ref()).collect();
    let open = format!("{unsettled} on a quotient with {}", vertex_count(vertices / order));
    let mut reasons: Vec<&str> = classes
        .iter()
        .map(|class| class.proof.as_ref().map_or(&open, |proof| &proof.reason).as_str())
        .collect();
    reasons.sort_unstable();
    let reason = |same: &[&str]| match (same.len(), classes.len()) {
        (count, all) if count == all => same[0].to_owned(),
        (count, all) => format!("{} ({count} of {all} classes)", same[0]),
    };
    Order {
        order,
        status: if proofs.len() == classes.len() { Status::None } else { Status::GaveUp },
        reason: reasons.chunk_by(|a, b| a == b).map(reason).collect::<Vec<_>>().join("; "),
        classes: Some(classes.len()),
        obstructions: proofs.iter().map(|proof| proof.obstruction.kind()).collect(),
    }
}
