//! Families of graphs, each written `NAME:SIZES`.

use crate::graph::{Graph, label::Labels};
use hamlift_base::{Error, Result};

pub(super) struct Family {
    pub(super) names: &'static [&'static str],
    pub(super) title: &'static str,
    pub(super) example: &'static str,
    /// The sizes that it takes, in words.
    takes: &'static str,
    /// `None` if the sizes are not of that kind.
    plan: fn(&[usize]) -> Option<Plan>,
}

/// A graph before it is built, so that one past the limit is refused at once.
struct Plan {
    vertices: usize,
    /// Called for each vertex in turn, it gives neighbours. An edge may come from one end or from both.
    neighbours: Box<dyn FnMut(usize) -> Vec<usize>>,
    /// What the vertices are called, unless by their numbers.
    names: Option<Box<dyn Iterator<Item = String>>>,
}

impl Plan {
    fn named(self, names: impl Iterator<Item = String> + 'static) -> Self {
        Self { names: Some(Box::new(names)), ..self }
    }
}

fn plan(vertices: usize, neighbours: impl FnMut(usize) -> Vec<usize> + 'static) -> Option<Plan> {
    Some(Plan { vertices, neighbours: Box::new(neighbours), names: None })
}

impl Family {
    pub(super) fn graph(&self, sizes: &[u64], limit: usize) -> Result<Graph> {
        if sizes.iter().any(|&size| size > Graph::MAX_VERTICES as u64) {
            return Err(crate::graph::too_many_vertices(limit));
        }
        let sizes: Vec<usize> = sizes.iter().map(|&size| size as usize).collect();
        let mut plan = (self.plan)(&sizes).ok_or_else(|| {
            Error::Invalid(format!("{} takes {}, as in {}", self.names[0], self.takes, self.example))
        })?;
        let mut graph = Graph::empty(plan.vertices as u64, limit)?;
        for vertex in 0..plan.vertices {
            for other in (plan.neighbours)(vertex).into_iter().filter(|&other| other != vertex) {
                graph.join(vertex, other)?;
            }
        }
        if let Some(names) = plan.names {
            graph.labels = Labels::of_names(names.collect());
        }
        Ok(graph.without_repeats())
    }
}

/// The family that a textbook's letter stands for, as in K5 and K3,3.
pub(super) fn by_letter(letter: &str, sizes: usize) -> Option<&'static str> {
    match (letter, sizes) {
        ("k", 1) => Some("complete"),
        ("k", _) => Some("bipartite"),
        ("c", 1) => Some("cycle"),
        ("p", 1) => Some("path"),
        ("q", 1) => Some("hypercube"),
        _ => None,
    }
}

pub(super) const FAMILIES: &[Family] = &[
    Family {
        names: &["complete"],
        title: "Complete graph",
        example: "complete:6",
        takes: "a number of vertices",
        plan: |sizes| match *sizes {
            [n] if n >= 1 => plan(n, |v| (0..v).collect()),
            _ => None,
        },
    },
    Family {
        names: &["bipartite", "complete-bipartite"],
        title: "Complete bipartite graph",
        example: "bipartite:3,3",
        takes: "the sizes of two sides",
        plan: |sizes| match *sizes {
            [a, b] if a >= 1 && b >= 1 => {
                plan(a + b, move |v| if v < a { (a..a + b).collect() } else { vec![] })
            }
            _ => None,
        },
    },
    Family {
        names: &["cycle"],
        title: "Cycle",
        example: "cycle:12",
        takes: "a number of vertices, at least 3",
        plan: |sizes| match *sizes {
            [n] if n >= 3 => circulant(n, vec![1]),
            _ => None,
        },
    },
    Family {
        names: &["path"],
        title: "Path",
        example: "path:5",
        takes: "a number of vertices",
        plan: |sizes| match *sizes {
            [n] if n >= 1 => leaper(1, n, [0, 1]),
            _ => None,
        },
    },
    Family {
        names: &["circulant"],
        title: "Circulant",
        example: "circulant:12,3,4",
        takes: "a number of vertices, and steps below it",
        plan: |sizes| match sizes {
            [n, steps @ ..] if !steps.is_empty() && steps.iter().all(|step| (1..*n).contains(step)) => {
                circulant(*n, steps.to_vec())
            }
            _ => None,
        },
    },
    Family {
        names: &["gp", "generalized-petersen", "generalised-petersen"],
        title: "Generalised Petersen graph",
        example: "gp:12,5",
        takes: "n ≥ 3 and a step below n/2",
        plan: |sizes| match *sizes {
            [n, step] if n >= 3 && step >= 1 && step < n && 2 * step != n => petersen(n, step),
            _ => None,
        },
    },
    Family {
        names: &["prism"],
        title: "Prism",
        example: "prism:7",
        takes: "a number of sides, at least 3",
        plan: |sizes| match *sizes {
            [n] if n >= 3 => petersen(n, 1),
            _ => None,
        },
    },
    Family {
        names: &["hypercube"],
        title: "Hypercube",
        example: "hypercube:5",
        takes: "a dimension",
        plan: |sizes| match *sizes {
            [n] => {
                plan(2usize.saturating_pow(n as u32), move |v| (0..n).map(|bit| v & !(1 << bit)).collect())
            }
            _ => None,
        },
    },
    Family {
        names: &["grid"],
        title: "Grid",
        example: "grid:6,6",
        takes: "rows and columns",
        plan: |sizes| match *sizes {
            [rows, columns] if rows >= 1 && columns >= 1 => leaper(rows, columns, [0, 1]),
            _ => None,
        },
    },
    Family {
        names: &["knight"],
        title: "Knight’s moves",
        example: "knight:6,6",
        takes: "rows and columns",
        plan: |sizes| match *sizes {
            [side] if side >= 1 => leaper(side, side, [1, 2]),
            [rows, columns] if rows >= 1 && columns >= 1 => leaper(rows, columns, [1, 2]),
            _ => None,
        },
    },
    Family {
        names: &["johnson"],
        title: "Johnson graph",
        example: "johnson:7,2",
        takes: "n, and a size of subsets below it",
        plan: |sizes| match *sizes {
            [n, k] if k >= 1 && k < n => {
                // Complements have the same graph, and may be the smaller sets.
                let smaller = k.min(n - k);
                Some(subsets(n, smaller, 1)?.named(subset_names(n, smaller, smaller < k)))
            }
            _ => None,
        },
    },
    Family {
        names: &["kneser"],
        title: "Kneser graph",
        example: "kneser:7,3",
        takes: "n, and a size of subsets up to n/2",
        plan: |sizes| match *sizes {
            [n, k] if k >= 1 && 2 * k <= n => Some(subsets(n, k, k)?.named(subset_names(n, k, false))),
            _ => None,
        },
    },
    Family {
        names: &["middle-levels"],
        title: "Middle levels of the (2k+1)-cube",
        example: "middle-levels:3",
        takes: "k ≥ 1",
        // The bipartite double of the Kneser graph: a larger set is the complement of a smaller one.
        plan: |sizes| match *sizes {
            [k] if k >= 1 => {
                subsets(2 * k + 1, k, k).and_then(|Plan { vertices, mut neighbours, .. }| {
                    let names = subset_names(2 * k + 1, k, false).chain(subset_names(2 * k + 1, k, true));
                    let both = plan(vertices.saturating_mul(2), move |v| {
                        let lesser = if v < vertices { neighbours(v) } else { vec![] };
                        lesser.into_iter().map(|other| other + vertices).collect()
                    });
                    Some(both?.named(names))
                })
            }
            _ => None,
        },
    },
];

fn circulant(n: usize, steps: Vec<usize>) -> Option<Plan> {
    plan(n, move |v| steps.iter().map(|step| (v + step) % n).collect())
}

/// The outer cycle is 0 to n − 1, as in Sage and NetworkX.
fn petersen(n: usize, step: usize) -> Option<Plan> {
    plan(2 * n, move |v| if v < n { vec![(v + 1) % n, v + n] } else { vec![n + (v + step) % n] })
}

/// The squares of a board in reading order, joined by a leap in any direction.
fn leaper(rows: usize, columns: usize, [a, b]: [isize; 2]) -> Option<Plan> {
    plan(rows.saturating_mul(columns), move |v| {
        let leap = |[down, right]: [isize; 2]| {
            let row = (v / columns).checked_add_signed(down).filter(|&row| row < rows)?;
            let column = (v % columns).checked_add_signed(right).filter(|&column| column < columns)?;
            Some(row * columns + column)
        };
        [[a, b], [a, -b], [b, a], [b, -a]].into_iter().filter_map(leap).collect()
    })
}

/// The k-subsets of n points in colexicographic order, joined when they differ in `changes` points. k ≤ n/2.
fn subsets(n: usize, k: usize, changes: usize) -> Option<Plan> {
    let rank =
        |set: &[usize]| set.iter().zip(1..).map(|(&point, place)| binomial(point, place)).sum::<usize>();
    let mut sets = choices(n, k);
    plan(binomial(n, k), move |_| {
        let set = sets.next().expect("there is a set for each vertex");
        let outside: Vec<usize> = (0..n).filter(|point| !set.contains(point)).collect();
        let mut neighbours = Vec::new();
        for kept in choices(k, k - changes) {
            for added in choices(n - k, changes) {
                let mut other: Vec<usize> =
                    kept.iter().map(|&i| set[i]).chain(added.iter().map(|&i| outside[i])).collect();
                other.sort_unstable();
                neighbours.push(rank(&other));
            }
        }
        neighbours
    })
}

/// `{1,2,3}` and so on for the k-subsets of n points, or for their `complements`, in the order of [`subsets`].
fn subset_names(n: usize, k: usize, complements: bool) -> impl Iterator<Item = String> {
    choices(n, k).map(move |set| {
        let points = if complements { (0..n).filter(|point| !set.contains(point)).collect() } else { set };
        format!("{{{}}}", points.iter().map(|point| (point + 1).to_string()).collect::<Vec<_>>().join(","))
    })
}

/// The increasing lists of k numbers below n, in colexicographic order.
fn choices(n: usize, k: usize) -> impl Iterator<Item = Vec<usize>> {
    std::iter::successors(Some((0..k).collect()), move |set: &Vec<usize>| {
        let raised = (0..k).find(|&i| set[i] + 1 < set.get(i + 1).copied().unwrap_or(n))?;
        Some((0..raised).chain([set[raised] + 1]).chain(set[raised + 1..].iter().copied()).collect())
    })
}

/// `usize::MAX` if it is that or more.
fn binomial(n: usize, k: usize) -> usize {
    let step = |value: usize, i: usize| {
        usize::try_from(value as u128 * n.saturating_sub(i) as u128 / (i as u128 + 1)).ok()
    };
    (0..k).try_fold(1, step).unwrap_or(usize::MAX)
}
