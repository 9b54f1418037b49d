//! Cycles, compression and automorphisms of graphs, against brute force and against published values.

use hamlift::{
    Board, CheckOptions, Compression, Control, Graph, GraphOptions, Outcome, Space, Status, Verdict, Word,
    check_graph, compression, enumerate_graph, find_in_graph, judge,
};

use oorandom::Rand32;

fn compress(graph: &Graph) -> Compression {
    compression(graph, GraphOptions::default(), &mut Control::new()).unwrap()
}

/// A graph as a matrix, for methods that have nothing in common with the library's.
struct Matrix(Vec<Vec<bool>>);

impl Matrix {
    fn new(graph: &Graph) -> Self {
        let mut rows = vec![vec![false; graph.vertices()]; graph.vertices()];
        for [a, b] in graph.edges().filter(|[a, b]| a != b) {
            rows[a][b] = true;
            rows[b][a] = true;
        }
        Self(rows)
    }

    /// Visits each list of all the vertices in which every one `fits` after those before it.
    fn orders(
        &self,
        list: &mut Vec<usize>,
        fits: &dyn Fn(&[usize], usize) -> bool,
        visit: &mut dyn FnMut(&[usize]),
    ) {
        if list.len() == self.0.len() {
            visit(list);
        }
        for next in 0..self.0.len() {
            if !list.contains(&next) && fits(list, next) {
                list.push(next);
                self.orders(list, fits, visit);
                list.pop();
            }
        }
    }

    fn automorphisms(&self) -> u64 {
        let keeps = |images: &[usize], image: usize| {
            images.iter().enumerate().all(|(a, &other)| self.0[a][images.len()] == self.0[other][image])
        };
        let mut count = 0;
        self.orders(&mut vec![], &keeps, &mut |_| count += 1);
        count
    }

    /// The symmetry of each Hamiltonian cycle from vertex 0.
    fn symmetries(&self) -> Vec<usize> {
        let n = self.0.len();
        let mut symmetries = Vec::new();
        self.orders(&mut vec![0], &|list, next| self.0[list[list.len() - 1]][next], &mut |cycle| {
            let joined = |a: usize, b: usize| self.0[cycle[a % n]][cycle[b % n]];
            let turns = |by: &usize| (0..n).all(|a| (0..a).all(|b| joined(a, b) == joined(a + by, b + by)));
            if n > 2 && joined(0, n - 1) {
                symmetries.push((0..n).filter(turns).count());
            }
        });
        symmetries
    }
}

fn agrees_with_brute_force(graph: &Graph) -> Compression {
    let matrix = Matrix::new(graph);
    let symmetries = matrix.symmetries();
    let best = symmetries.iter().copied().max().unwrap_or(0);
    let result = compress(graph);
    assert_eq!((result.lower, result.upper), (best, best), "{graph:?}");
    assert_eq!(result.automorphisms, Some(matrix.automorphisms().into()), "{graph:?}");
    verified(result.certificate(graph));

    let control = &mut Control::new();
    let answer = find_in_graph(graph, GraphOptions::default(), control).unwrap();
    assert_eq!(answer.status, if best > 0 { Status::Found } else { Status::None }, "{graph:?}");
    verified(answer.certificate(graph).unwrap());
    assert_eq!(enumerate_graph(graph, control, |_| true).unwrap().words, symmetries.len() as u64);
    result
}

/// What the verifier makes of a certificate's text, in which it must find no fault.
fn verified(certificate: hamlift::Certificate) -> Outcome {
    let verification = hamlift::verify(&certificate.to_json(), &mut Control::new()).unwrap().remove(0);
    assert_ne!(verification.outcome, Outcome::No, "{}", verification.summary);
    verification.outcome
}

#[test]
fn every_graph_on_up_to_seven_vertices() {
    let mut graphs: Vec<Vec<[usize; 2]>> = vec![vec![]];
    let mut hamiltonian = Vec::new();
    for last in 1..7 {
        let mut seen = std::collections::BTreeSet::new();
        let extended = graphs.iter().flat_map(|edges| {
            let joined =
                move |set: usize| (0..last).filter(move |a| set >> a & 1 == 1).map(move |a| [a, last]);
            (0..1 << last).map(move |set| edges.iter().copied().chain(joined(set)).collect::<Vec<_>>())
        });
        graphs = extended.filter(|edges| seen.insert(canonical(last + 1, edges))).collect();
        let results =
            graphs.iter().map(|edges| agrees_with_brute_force(&Graph::new(last + 1, edges.clone()).unwrap()));
        hamiltonian.push((graphs.len(), results.filter(|result| result.lower > 0).count()));
    }
    // OEIS A000088 and A003216.
    assert_eq!(hamiltonian, [(2, 0), (4, 1), (11, 3), (34, 8), (156, 48), (1044, 383)]);
}

/// The least matrix among the numberings by increasing degree.
fn canonical(vertices: usize, edges: &[[usize; 2]]) -> u64 {
    let matrix = Matrix::new(&Graph::new(vertices, edges.iter().copied()).unwrap());
    let degrees: Vec<usize> =
        matrix.0.iter().map(|row| row.iter().filter(|&&joined| joined).count()).collect();
    let mut sorted = degrees.clone();
    sorted.sort_unstable();
    let mut least = u64::MAX;
    matrix.orders(&mut vec![], &|list, next| degrees[next] == sorted[list.len()], &mut |order| {
        let pairs = (0..vertices).flat_map(|a| (0..a).map(move |b| (order[a], order[b])));
        least = least.min(pairs.fold(0, |bits, (a, b)| 2 * bits + u64::from(matrix.0[a][b])));
    });
    least
}

#[test]
fn lifts_of_random_voltage_graphs() {
    let mut random = Rand32::new(14);
    let mut below = |count: usize| random.rand_range(0..count as u32) as usize;
    let mut kinds = Vec::new();
    for _ in 0..400 {
        let fold = 2 + below(5);
        let orbits = 2 + below(14 / fold - 1);
        // A path through the orbits makes most of the lifts connected.
        let mut edges: Vec<[usize; 3]> = (1..orbits).map(|orbit| [orbit - 1, orbit, 0]).collect();
        edges.extend((0..orbits / 2 + 2).map(|_| [below(orbits), below(orbits), below(fold)]));
        let lifted = edges.iter().flat_map(|&[a, b, voltage]| {
            (0..fold).map(move |sheet| [a * fold + sheet, b * fold + (sheet + voltage) % fold])
        });
        let result = agrees_with_brute_force(&Graph::new(orbits * fold, lifted).unwrap());
        kinds.extend(
            result.orders.into_iter().filter(|order| order.order > 1).flat_map(|order| order.obstructions),
        );
    }
    for kind in ["parity", "degree", "refutation"] {
        assert!(kinds.contains(&kind), "no quotient was ruled out by {kind:?}");
    }
}

#[test]
fn published_compressions() {
    let values = "adjacent:4=6 adjacent:5=10 adjacent:6=6 hypercube:3=4 hypercube:4=4 hypercube:5=8 johnson:5,2=5 \
                  johnson:6,2=5 johnson:7,2=7 heawood=7 nauru=4 tutte-8-cage=5 foster=15 petersen=0 coxeter=0";
    for (name, value) in values.split_whitespace().filter_map(|pair| pair.split_once('=')) {
        let graph: Graph = name.parse().unwrap();
        let result = compress(&graph);
        assert!(result.is_settled() && result.lower.to_string() == value, "{name}: {result}");
        verified(result.certificate(&graph));
        if let Some(cycle) = result.walk(&graph) {
            assert_eq!(
                check_graph(&graph, &cycle, &mut Control::new()).unwrap().symmetry,
                Some(result.lower)
            );
        }
        if let Some(code) = &result.lcf {
            assert!(code.ends_with(&format!("]^{value}")));
            assert_eq!(compress(&code.parse().unwrap()).automorphisms, result.automorphisms, "{name}");
        }
    }
}

#[test]
fn no_cycle_of_the_paper_s_board_is_more_symmetric_than_its_theorem_s() {
    let space = Space::board(Board::PAPER).unwrap();
    let graph = Graph::of_space(&space, 720, &mut Control::new()).unwrap();
    let result = compress(&graph);
    assert_eq!((result.lower, result.upper), (15, 15));
    assert_eq!((result.orders[0].order, &result.orders[0].obstructions[..]), (30, &["parity"][..]));
    let word = Word::parse(&result.word(&space, &graph).unwrap().unwrap(), space.alphabet()).unwrap();
    let report = judge(&space, &word, &CheckOptions::default(), &mut Control::new()).unwrap();
    assert_eq!(report.verdict, Verdict::HamiltonianCycle);
}

#[test]
fn grinberg_rules_out_a_planar_graph_with_a_proof_that_checks() {
    let graph: Graph = "H?qacha".parse().unwrap();
    let answer = find_in_graph(&graph, GraphOptions::default(), &mut Control::new()).unwrap();
    assert_eq!(answer.obstruction, Some("grinberg"));
    assert_eq!(verified(answer.certificate(&graph).unwrap()), Outcome::Yes);
}

#[test]
fn the_bounds_are_sound_wherever_the_work_is_stopped() {
    let graph: Graph = "foster".parse().unwrap();
    let mut unsettled = 0;
    for reports in (0..400).step_by(7) {
        let mut left = reports;
        let mut control = Control::new().on_progress(|_| {
            left -= 1;
            left > 0
        });
        let result = compression(&graph, GraphOptions::default(), &mut control).unwrap();
        assert!((result.lower..=result.upper).contains(&15), "{result}");
        verified(result.certificate(&graph));
        unsettled += usize::from(!result.is_settled());
    }
    assert!(unsettled > 1);
}

#[test]
fn a_group_too_large_to_class_says_so() {
    let result = compress(&"johnson:12,2".parse().unwrap());
    assert_eq!((result.automorphisms, result.lower), (Some(479_001_600.into()), 11));
    assert_eq!(result.upper, 66);
    assert!(
        result.orders[0].status == Status::GaveUp && result.orders[0].reason.contains("too large to class")
    );
}
