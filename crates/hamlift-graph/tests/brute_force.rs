//! The searches and obstructions against brute force, on every small graph and on seeded larger ones.

use std::collections::BTreeSet;

use hamlift_base::{Control, Error};
use hamlift_graph::*;
use hamlift_kernel::{Colours, Goal, Obstruction};
use oorandom::Rand32;

fn graph(vertices: usize, edges: impl IntoIterator<Item = [usize; 2]>) -> Graph {
    let edges: Vec<_> = edges.into_iter().map(|ends| ends.map(Vertex::new)).collect();
    Graph::from_edges(vertices, &edges)
}

fn below(random: &mut Rand32, count: usize) -> usize {
    random.rand_range(0..count as u32) as usize
}

fn permutation(random: &mut Rand32, count: usize) -> Vec<usize> {
    let mut images: Vec<usize> = (0..count).collect();
    (1..count).for_each(|last| images.swap(last, below(random, last + 1)));
    images
}

/// Every labelled simple graph on this many vertices.
fn all_graphs(vertices: usize) -> impl Iterator<Item = Graph> {
    let pairs: Vec<[usize; 2]> = (0..vertices).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
    (0..1u32 << pairs.len()).map(move |chosen| {
        graph(
            vertices,
            pairs.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1).map(|(_, &pair)| pair),
        )
    })
}

/// It may have loops and parallel edges.
fn random_multigraph(random: &mut Rand32, vertices: usize, edges: usize) -> Graph {
    graph(vertices, (0..edges).map(|_| [(); 2].map(|()| below(random, vertices))))
}

fn random_digraph(random: &mut Rand32, vertices: usize, ports: usize) -> Graph {
    let columns: Vec<Vec<usize>> = (0..ports).map(|_| permutation(random, vertices)).collect();
    let rows = (0..vertices).flat_map(|vertex| columns.iter().map(move |column| column[vertex] as u32));
    Graph::from_permutations(vertices, &rows.collect::<Vec<_>>())
}

fn adjacent(graph: &Graph, a: Vertex, b: Vertex) -> bool {
    a != b && graph.neighbours(a).any(|other| other == b)
}

/// Held and Karp's table: by set of vertices, the possible ends of a path through just those.
fn exists(graph: &Graph, goal: Goal) -> bool {
    let vertices = graph.vertex_count();
    if vertices < if goal == Goal::Cycle { 3 } else { 1 } {
        return false;
    }
    let around = |vertex| graph.neighbours(vertex).fold(0, |set, other| set | 1 << other.index());
    let around: Vec<usize> = graph.vertices().map(around).collect();
    let mut ends = vec![0; 1 << vertices];
    (0..if goal == Goal::Cycle { 1 } else { vertices }).for_each(|start| ends[1 << start] = 1 << start);
    for set in 1..ends.len() {
        for next in (0..vertices).filter(|next| set >> next & 1 == 0) {
            if ends[set] & around[next] != 0 {
                ends[set | 1 << next] |= 1 << next;
            }
        }
    }
    ends[ends.len() - 1] & if goal == Goal::Cycle { around[0] } else { usize::MAX } != 0
}

/// Every walk from vertex 0 that visits each vertex once, in the order of the darts.
fn all_walks(graph: &Graph, goal: Goal, walk: &mut Vec<Dart>, found: &mut Vec<Vec<Dart>>) {
    let is_full = walk.len() + 1 == graph.vertex_count();
    if is_full && goal == Goal::Path {
        return found.push(walk.clone());
    }
    for dart in graph.darts(walk.last().map_or(Vertex::FIRST, |&last| graph.head(last))) {
        let head = graph.head(dart);
        let is_new = head != Vertex::FIRST && walk.iter().all(|&earlier| graph.head(earlier) != head);
        walk.push(dart);
        if is_new {
            all_walks(graph, goal, walk, found);
        } else if is_full && head == Vertex::FIRST && graph.reverse(dart) != walk[0] {
            found.push(walk.clone());
        }
        walk.pop();
    }
}

fn assert_hamiltonian(graph: &Graph, goal: Goal, vertices: &[Vertex]) {
    assert_eq!(vertices.len(), graph.vertex_count());
    assert_eq!(vertices.iter().collect::<BTreeSet<_>>().len(), vertices.len());
    assert!(vertices.windows(2).all(|pair| adjacent(graph, pair[0], pair[1])));
    if goal == Goal::Cycle {
        assert!(vertices[0] == Vertex::FIRST && adjacent(graph, vertices[vertices.len() - 1], vertices[0]));
    }
}

fn assert_tour(graph: &Graph, darts: &[Dart]) {
    let following = darts.iter().cycle().skip(1);
    assert!(
        darts.iter().zip(following).all(|(&dart, &next)| graph.darts(graph.head(dart)).any(|d| d == next))
    );
    assert_hamiltonian(graph, Goal::Cycle, &darts.iter().map(|&dart| graph.tail(dart)).collect::<Vec<_>>());
}

fn components_without(graph: &Graph, removed: Vertex) -> usize {
    let mut seen = BTreeSet::from([removed]);
    let roots = graph.vertices().filter(|&root| {
        let is_new = seen.insert(root);
        let mut stack = Vec::from_iter(is_new.then_some(root));
        while let Some(vertex) = stack.pop() {
            stack.extend(graph.neighbours(vertex).filter(|&other| seen.insert(other)));
        }
        is_new
    });
    roots.count()
}

fn named(numbers: &[u64]) -> Vec<Vertex> {
    numbers.iter().map(|&number| Vertex::new(number as usize)).collect()
}

fn assert_forcing(graph: &Graph, forcing: &[Vertex], stranded: &[Vertex], cycle: &[Vertex]) {
    let mut forced = vec![BTreeSet::new(); graph.vertex_count()];
    let left = |forced: &[BTreeSet<Vertex>], vertex: Vertex| -> Vec<Vertex> {
        let is_open = |other: Vertex| forced[vertex].len() < 2 && forced[other].len() < 2;
        let others = graph.vertices().filter(|&other| adjacent(graph, vertex, other));
        others.filter(|&other| forced[vertex].contains(&other) || is_open(other)).collect()
    };
    for &vertex in forcing {
        let others = left(&forced, vertex);
        assert_eq!(others.len(), 2);
        for other in others {
            forced[vertex].insert(other);
            forced[other].insert(vertex);
        }
    }
    if let &[vertex] = stranded {
        return assert!(left(&forced, vertex).len() < 2 && cycle.is_empty());
    }
    assert!((3..graph.vertex_count()).contains(&cycle.iter().collect::<BTreeSet<_>>().len()));
    assert!(cycle.iter().zip(cycle.iter().cycle().skip(1)).all(|(&a, b)| forced[a].contains(b)));
}

/// Checks the data of an obstruction as its documentation says, and names its kind.
fn checked_kind(graph: &Graph, goal: Goal, obstruction: &Obstruction) -> &'static str {
    let (count, slack) = (graph.vertex_count(), usize::from(goal == Goal::Path));
    match obstruction {
        Obstruction::TooSmall {} => {
            assert!(count < 3 - 2 * slack);
            "small"
        }
        Obstruction::Disconnected { part } => {
            let part = named(part);
            assert!((1..=count / 2).contains(&part.len()));
            assert!(part.iter().all(|&vertex| graph.neighbours(vertex).all(|other| part.contains(&other))));
            "disconnected"
        }
        Obstruction::Degree { vertices } => {
            let vertices = named(vertices);
            assert_eq!(vertices.len(), 1 + 2 * slack);
            assert!(
                vertices.iter().all(|&a| graph.vertices().filter(|&b| adjacent(graph, a, b)).count() < 2)
            );
            "degree"
        }
        &Obstruction::CutVertex { vertex } => {
            assert!(components_without(graph, Vertex::new(vertex as usize)) > 1 + slack);
            "cut"
        }
        Obstruction::Colours(Colours::Larger { larger }) => {
            let larger = named(larger);
            assert!(2 * larger.len() > count + slack);
            assert!(larger.iter().all(|&a| larger.iter().all(|&b| !adjacent(graph, a, b))));
            "colours"
        }
        Obstruction::ForcedEdges { forcing, stranded, cycle } => {
            let cycle = named(cycle.as_deref().unwrap_or_default());
            assert_forcing(graph, &named(forcing), &named(stranded.as_slice()), &cycle);
            if stranded.is_some() { "stranded" } else { "short cycle" }
        }
        _ => panic!("{obstruction:?} takes more than linear time"),
    }
}

/// The brief search, and then the solver.
fn decide(graph: &Graph, control: &mut Control) -> Result<Decision<Vec<Vertex>>, Error> {
    let mut solver = match find(graph, 0, control)? {
        Finding::Found(cycle) => return Ok(Decision::Cycle(cycle)),
        Finding::Obstructed(_) => return Ok(Decision::Impossible(None)),
        Finding::Hard => Solver::new(&graph.simple(), 0, control)?,
    };
    std::iter::repeat_with(|| solver.round(control)).find(|round| *round != Ok(Decision::Open)).unwrap()
}

#[test]
fn find_agrees_with_brute_force() {
    let (random, control) = (&mut Rand32::new(1), &mut Control::new());
    let larger = (0..6000).map(|round| random_multigraph(random, 7 + round % 5, 12 + round % 17));
    let mut kinds = BTreeSet::new();
    for graph in (0..=6).flat_map(all_graphs).chain(larger) {
        for goal in [Goal::Cycle, Goal::Path] {
            if let Some(obstruction) = obstruction(&graph, goal, control).unwrap() {
                assert!(!exists(&graph, goal), "{graph:?}");
                kinds.insert(checked_kind(&graph, goal, &obstruction));
            }
        }
        match decide(&graph, control).unwrap() {
            Decision::Cycle(vertices) => assert_hamiltonian(&graph, Goal::Cycle, &vertices),
            _ => assert!(!exists(&graph, Goal::Cycle), "{graph:?}"),
        }
    }
    assert_eq!(kinds.len(), 7, "{kinds:?}");
}

/// Cubic graphs, strung together by cuts of two edges, with some edges subdivided.
fn necklace(random: &mut Rand32) -> Graph {
    let mut edges: Vec<[usize; 2]> = Vec::new();
    let mut vertices = 0;
    while vertices < 9 {
        let size = 4 + 2 * below(random, 2);
        let stubs: Vec<usize> =
            permutation(random, 3 * size).iter().map(|stub| vertices + stub / 3).collect();
        let earlier = edges.len();
        edges.extend(stubs.chunks(2).map(|pair| [pair[0], pair[1]]));
        if earlier > 0 {
            let old = below(random, earlier);
            (edges[old][0], edges[earlier][0]) = (edges[earlier][0], edges[old][0]);
        }
        vertices += size;
    }
    let subdivided = below(random, edges.len());
    let end = std::mem::replace(&mut edges[subdivided][0], vertices);
    graph(vertices + 1, edges.into_iter().chain([[end, vertices]]))
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let (random, control) = (&mut Rand32::new(2), &mut Control::new());
    let mut refuted = 0;
    for round in 0..6000 {
        let graph = match round % 2 {
            0 => necklace(random),
            _ => random_multigraph(random, 6 + round % 7, 16 + round % 13),
        };
        let graph = graph.simple();
        if obstruction(&graph, Goal::Cycle, control).unwrap().is_none() {
            match Solver::new(&graph, round as u64, control).unwrap().round(control).unwrap() {
                Decision::Cycle(cycle) => assert_hamiltonian(&graph, Goal::Cycle, &cycle),
                Decision::Impossible(Some(_)) if !exists(&graph, Goal::Cycle) => refuted += 1,
                decision => panic!("{decision:?} on {graph:?}"),
            }
        }
    }
    assert!(refuted > 10, "{refuted}");
}

#[test]
fn learning_agrees_with_brute_force_even_with_no_room() {
    let random = &mut Rand32::new(3);
    for round in 0..3000 {
        let graph = random_multigraph(random, 4 + round % 9, 10 + round % 23);
        let ends = graph.edges().map(|dart| [graph.tail(dart), graph.head(dart)]).filter(|[a, b]| a != b);
        let room = if round % 4 == 0 { 0 } else { 1 << 20 };
        let mut learner = Learner::new(graph.vertex_count(), ends.collect(), round as u64, room);
        match learner.run(&mut 1_000_000, &mut Control::new()).unwrap() {
            Decision::Cycle(edges) => {
                assert!(edges.len() == graph.vertex_count() && exists(&graph, Goal::Cycle))
            }
            Decision::Impossible(lines) => {
                assert!(lines.is_some() == (room > 0) && !exists(&graph, Goal::Cycle))
            }
            Decision::Open => panic!("gave up on {graph:?}"),
        }
    }
}

fn listed(mut search: Backtrack) -> Vec<Vec<Dart>> {
    let (mut found, mut budget) = (Vec::new(), u64::MAX);
    while search.run(&mut budget, &mut Control::new()).unwrap() == Some(Step::Found) {
        found.push(search.darts().to_vec());
    }
    found
}

#[test]
fn backtracking_lists_every_walk_in_order() {
    let random = &mut Rand32::new(2);
    let mut total = 0;
    for round in 0..3000 {
        let vertices = 1 + round % 7;
        let graph = match round % 2 {
            0 => random_multigraph(random, vertices, 2 * vertices + round % 5),
            _ => random_digraph(random, vertices, 1 + round % 3),
        };
        let [cycles, paths] = [Goal::Cycle, Goal::Path].map(|goal| {
            let mut found = Vec::new();
            all_walks(&graph, goal, &mut Vec::new(), &mut found);
            found
        });
        assert_eq!(listed(Backtrack::cycles(&graph)), cycles, "{graph:?}");
        let mut shuffled = listed(Backtrack::cycles(&graph).shuffled(round as u64));
        shuffled.sort();
        assert_eq!(shuffled, cycles);
        if vertices > 1 {
            assert_eq!(listed(Backtrack::paths(&graph)), paths, "{graph:?}");
        }
        if let Some(last) = cycles.last() {
            let prefix = &last[..below(random, vertices + 1)];
            let completions = listed(Backtrack::cycles(&graph).starting_with(prefix));
            assert!(completions.iter().eq(cycles.iter().filter(|cycle| cycle.starts_with(prefix))));
        }
        total += cycles.len();
    }
    assert!(total > 10_000);
}

#[test]
fn a_half_edge_is_no_cycle() {
    let graph = Graph::from_darts(&[3], [0, 2, 1].map(Dart::new).to_vec());
    assert_eq!(listed(Backtrack::cycles(&graph)), [[Dart::new(1)], [Dart::new(2)]]);
}

/// The cycles of a factor, counted by walking them.
fn walked_cycle_count(graph: &Graph, factor: &Factor) -> usize {
    let mut next: Vec<Option<Vertex>> = factor.darts().map(|dart| Some(graph.head(dart))).collect();
    let firsts = graph.vertices().filter(|&first| {
        let last = std::iter::successors(next[first].take(), |&vertex| next[vertex].take()).last();
        last.inspect(|&last| assert_eq!(last, first)).is_some()
    });
    firsts.count()
}

#[test]
fn merging_keeps_true_labels_and_nearly_always_succeeds() {
    let (random, control) = (&mut Rand32::new(3), &mut Control::new());
    let (mut possible, mut merged) = (0, 0);
    for round in 0..1200 {
        let vertices = 3 + round % 29;
        let graph = match round % 2 {
            0 => random_multigraph(random, vertices, 3 * vertices),
            _ => random_digraph(random, vertices, 2 + round % 3),
        };
        let mut budget = u64::MAX;
        possible +=
            usize::from(Backtrack::cycles(&graph).run(&mut budget, control).unwrap() == Some(Step::Found));
        let Some(factor) = Factor::random(&graph, round as u64, control).unwrap() else { continue };
        let mut merger = Merger::new(factor, round as u64);
        for _ in 0..5 {
            merger.disturb();
            assert_eq!(merger.factor().cycle_count(), walked_cycle_count(&graph, merger.factor()));
        }
        if merger.merge(control).unwrap() {
            assert_tour(&graph, &merger.factor().tour());
            merged += 1;
        }
    }
    assert!(possible > 700 && 100 * merged > 97 * possible, "{merged} of {possible}");
}

fn grid(rows: usize, columns: usize) -> Graph {
    let across = (0..rows * columns).filter(|cell| (cell + 1) % columns != 0).map(|cell| [cell, cell + 1]);
    graph(rows * columns, across.chain((columns..rows * columns).map(|cell| [cell - columns, cell])))
}

fn generalised_petersen(n: usize, k: usize) -> Graph {
    graph(2 * n, (0..n).flat_map(|i| [[i, (i + 1) % n], [i, n + i], [n + i, n + (i + k) % n]]))
}

/// A cycle with random chords, in a random numbering.
fn planted(random: &mut Rand32, vertices: usize, chords: usize) -> Graph {
    let (ring, ends) = (permutation(random, vertices), permutation(random, vertices));
    let around = (0..vertices).map(|i| [ring[i], ring[(i + 1) % vertices]]);
    graph(vertices, around.chain((0..chords).map(|i| [ends[2 * i], ends[2 * i + 1]])))
}

#[test]
fn large_graphs_of_many_shapes() {
    let random = &mut Rand32::new(4);
    let wheel = graph(5001, (0..5000).flat_map(|i| [[i, (i + 1) % 5000], [i, 5000]]));
    let complete = graph(300, (0..300).flat_map(|b| (0..b).map(move |a| [a, b])));
    let sparse = [0, 500, 2000, 2500].map(|chords| planted(random, 5000, chords));
    for graph in
        [wheel, complete, grid(60, 61), grid(2, 2000), generalised_petersen(500, 7)].iter().chain(&sparse)
    {
        let decision = decide(graph, &mut Control::new()).unwrap();
        let Decision::Cycle(vertices) = decision else { panic!("{decision:?} for {}", graph.vertex_count()) };
        assert_hamiltonian(graph, Goal::Cycle, &vertices);
    }
    let odd_grid = find(&grid(31, 31), 0, &mut Control::new()).unwrap();
    assert!(matches!(odd_grid, Finding::Obstructed(Obstruction::Colours(_))));
}

#[test]
fn generalised_petersen_graphs_follow_the_known_rule() {
    // Robertson and Bondy: GP(n, 2) is Hamiltonian unless n ≡ 5 (mod 6).
    for n in (5..30).chain([999]) {
        let decision = decide(&generalised_petersen(n, 2), &mut Control::new()).unwrap();
        assert_eq!(matches!(decision, Decision::Impossible(Some(_))), n % 6 == 5);
        assert_eq!(matches!(decision, Decision::Cycle(_)), n % 6 != 5);
    }
}

#[test]
fn cycles_are_varied_until_one_suits() {
    let graph = planted(&mut Rand32::new(5), 2000, 1000);
    let mut offered = BTreeSet::new();
    let outcome = Search::brief(0).cycle_where(&graph, &mut Control::new(), |darts| {
        assert_tour(&graph, darts);
        offered.insert(darts.to_vec());
        offered.len() == 20
    });
    assert!(matches!(outcome, Ok(Outcome::Accepted(_))));
}

#[test]
fn a_hopeless_search_gives_up_or_is_stopped() {
    let graph = generalised_petersen(305, 2);
    assert_eq!(find(&graph, 0, &mut Control::new()), Ok(Finding::Hard));
    for restarts in [0, u32::MAX] {
        let mut reports = 0..100;
        let control = &mut Control::new().on_progress(|_| reports.next().is_some());
        let endless = Search { seed: 0, restarts, steps: u64::MAX };
        assert_eq!(endless.cycle_where(&graph, control, |_| true), Err(Error::Stopped));
    }
}

#[test]
fn a_narrow_graph_is_decided_even_if_its_refutation_has_no_room() {
    let control = &mut Control::new().memory_limit(3 << 20);
    assert_eq!(decide(&generalised_petersen(305, 2), control), Ok(Decision::Impossible(None)));
}

#[test]
fn random_cubic_graphs_are_decided() {
    let (random, control) = (&mut Rand32::new(6), &mut Control::new());
    for round in 0..3000 {
        let vertices = 4 + 2 * (round % if round < 2700 { 4 } else { 300 });
        let ends = permutation(random, 3 * vertices);
        let graph = graph(vertices, ends.chunks(2).map(|pair| [pair[0] / 3, pair[1] / 3]));
        match find(&graph, round as u64, control).unwrap() {
            Finding::Found(cycle) => assert_hamiltonian(&graph, Goal::Cycle, &cycle),
            _ if vertices <= 10 => assert!(!exists(&graph, Goal::Cycle)),
            _ => assert!(vertices < 100 || graph.simple().dart_count() < 3 * vertices),
        }
    }
}
