//! Certificates for people: those of a word, and what the kernel's ruling on a file comes to.

use hamlift_base::text::{check_size_within, counted, grouped};
use hamlift_kernel::{Description, Goal, NumberedGraph, Puzzle, Ruling, Subject, Unchecked};
use serde::Serialize;

use crate::{Certificate, Claim, Control, Error, Judgement, Outcome, Result, Space, Word};

/// The longest text of certificates: 512 MiB. That of the largest graph is longer than any other input may be.
pub const MAX_CERTIFICATE_BYTES: usize = 512 << 20;

/// What [`verify`] says of one certificate.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Verification {
    /// Yes if it proves its claim, and no if it does not, which leaves the claim open. It is undecided if no fault
    /// was found, but it rests on a search that was not repeated.
    pub outcome: Outcome,
    /// The same, in a sentence that says in full what was claimed, and of which space.
    pub summary: String,
}

/// Checks each of the certificates in `json`, which follow one another. Text that is no certificate is an error.
///
/// ```
/// use hamlift::{Control, Outcome, verify};
///
/// let json = r#"{"version": 2, "space": {"board": "flat:2x2", "start": [1, 2, 3, 0]},
///                "claim": "hamiltonian-cycle", "word": "LURD", "repeat": 3}"#;
/// assert_eq!(verify(json, &mut Control::new())?[0].outcome, Outcome::Yes);
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn verify(json: &str, control: &mut Control) -> Result<Vec<Verification>> {
    check_size_within("text of certificates", json.len(), MAX_CERTIFICATE_BYTES)?;
    let certificates = Certificate::read_all(json.trim_start_matches('\u{feff}'));
    let verified: Vec<_> = certificates.map(|one| verify_one(one?, control)).collect::<Result<_>>()?;
    if verified.is_empty() {
        return Err(Error::Invalid("there is no certificate: the text is empty".into()));
    }
    Ok(verified)
}

fn verify_one(Certificate { subject, claim }: Certificate, control: &mut Control) -> Result<Verification> {
    control.report("checking the certificate", 0, 0)?;
    let (ruling, claim) = match subject {
        Subject::Graph(graph) => (graph.verify(&claim, control)?, of_graph(&graph, &claim)),
        Subject::Puzzle(description) => {
            let puzzle = Puzzle::new(description, control)?;
            (puzzle.verify(&claim, control)?.0, of_puzzle(&puzzle, &claim))
        }
    };
    let (outcome, summary) = match ruling {
        Ruling::Proved(_) => (Outcome::Yes, format!("Proved: {claim}.")),
        Ruling::Rejected(fault) => (Outcome::No, format!("Not proved that {claim}: {fault}.")),
        Ruling::RestsOn(search) => {
            let search = match search {
                Unchecked::ExhaustiveSearch => "an exhaustive search",
                Unchecked::ListOfClasses => "the search that listed every class of automorphisms",
            };
            let rests = format!("but it rests on {search}, which was not repeated");
            (Outcome::Undecided, format!("No fault was found in the claim that {claim}, {rests}."))
        }
    };
    Ok(Verification { outcome, summary })
}

/// `cycle` or `path`.
pub(crate) fn noun(goal: Goal) -> &'static str {
    if goal.is_path() { "path" } else { "cycle" }
}

fn of_puzzle(puzzle: &Puzzle, claim: &Claim) -> String {
    let start: Vec<String> = puzzle.description().start().iter().map(ToString::to_string).collect();
    let kind = match puzzle.description() {
        Description::Rectangle { board, .. } => board.clone(),
        Description::Board { .. } => {
            format!("the board of {} cells and {} edges", start.len(), puzzle.edges().count())
        }
        Description::Group { generators, directed, .. } => format!(
            "the {}{} graph of {} on {} points",
            if *directed { "directed " } else { "" },
            if puzzle.looks().are_distinct() { "Cayley" } else { "Schreier" },
            generators.iter().map(|generator| &generator.name[..]).collect::<Vec<_>>().join(", "),
            grouped(start.len()),
        ),
    };
    let has_start = puzzle.is_board() || !puzzle.looks().are_distinct();
    let space = if has_start { format!("{kind} from {}", start.join(" ")) } else { kind };
    match claim {
        Claim::EndingAt { end, claim } => {
            let end: Vec<String> = end.iter().map(ToString::to_string).collect();
            format!("{}, ending at {}", of_puzzle(puzzle, claim), end.join(" "))
        }
        Claim::Word { goal, .. } => {
            format!(
                "the word is a Hamiltonian {} through all {:#} states of {space}",
                noun(*goal),
                puzzle.states()
            )
        }
        Claim::Impossible { goal: Goal::Path, .. } => {
            format!("{space} has no Hamiltonian path from the start")
        }
        _ => format!("{space} has no Hamiltonian cycle"),
    }
}

/// What the input called the vertex with this number, on one line.
fn label(graph: &NumberedGraph, number: u64) -> String {
    let index = number.checked_sub(graph.first).and_then(|index| usize::try_from(index).ok());
    let label = graph.labels.as_ref().zip(index).and_then(|(labels, index)| labels.get(index));
    label.map_or(number.to_string(), |label| label.replace(|c| c < ' ', " "))
}

/// Enough labels for a reader to know the graph by.
fn first_labels(graph: &NumberedGraph) -> String {
    const MOST: usize = 12;
    let Some(labels) = graph.labels.as_ref().filter(|labels| !labels.is_empty()) else {
        return String::new();
    };
    let shown: Vec<String> =
        (graph.first..=u64::MAX).take(labels.len().min(MOST)).map(|number| label(graph, number)).collect();
    format!(" ({}{})", shown.join(", "), if labels.len() > MOST { ", …" } else { "" })
}

fn of_graph(graph: &NumberedGraph, claim: &Claim) -> String {
    let (kind, edges) = if graph.directed { ("digraph", "arcs") } else { ("graph", "edges") };
    let mut demands = String::new();
    demands.extend(graph.from.map(|from| format!(" from {}", label(graph, from))));
    demands.extend(graph.to.map(|to| format!(" to {}", label(graph, to))));
    if !graph.fixed.is_empty() {
        demands += &format!(" through {}", counted(graph.fixed.len() as u64, "fixed edge"));
    }
    let graph = format!(
        "the {kind} of {} vertices{} and {} {edges}",
        grouped(graph.vertices),
        first_labels(graph),
        grouped(graph.edges.len())
    );
    match claim {
        Claim::Vertices { goal, .. } | Claim::Word { goal, .. } => {
            format!("the vertices are a Hamiltonian {}{demands} of {graph}", noun(*goal))
        }
        Claim::Impossible { goal, .. } => format!("{graph} has no Hamiltonian {}{demands}", noun(*goal)),
        Claim::EndingAt { claim, .. } => unreachable!("the kernel refuses {claim:?} of a graph"),
        Claim::Compression(bounds) if bounds.lower == bounds.upper => {
            format!("the Hamilton compression of {graph} is {}", bounds.lower)
        }
        Claim::Compression(bounds) => {
            format!("the Hamilton compression of {graph} is from {} to {}", bounds.lower, bounds.upper)
        }
    }
}

/// A claim about `space`, as a certificate.
#[doc(hidden)]
pub fn certificate_in(space: &Space, claim: Claim) -> Certificate {
    Certificate { subject: Subject::Puzzle(space.description().clone()), claim }
}

impl Judgement {
    /// The certificate of the word that was judged, if it is Hamiltonian as it stands or when repeated. The word is
    /// written anew in the one grammar of certificates.
    pub fn certificate(&self, space: &Space, word: &Word) -> Option<Certificate> {
        let repeats = self.repeats_to_cycle();
        let (goal, repeat) = (Goal::path_if(repeats.is_none()), repeats.unwrap_or(1).into());
        let claim = || Claim::Word { goal, word: word.write(space.alphabet()), repeat };
        (self.outcome == Outcome::Yes).then(|| certificate_in(space, claim()))
    }
}
