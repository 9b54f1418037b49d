//! "There is none", for cycles and for paths, against a search that knows only the moves.

use std::collections::HashMap;

use hamlift::*;
use oorandom::Rand32;

use crate::support::*;

/// By state, its neighbours. The start is state 0.
fn graph(space: &Space) -> Vec<Vec<usize>> {
    let (mut states, mut numbers) = (vec![space.start()], HashMap::from([(space.start(), 0)]));
    let mut graph = Vec::new();
    while let Some(state) = states.get(graph.len()).cloned() {
        let mut around = Vec::new();
        for next in space.alphabet().letters().filter_map(|letter| space.step(&state, letter)) {
            let number = *numbers.entry(next.clone()).or_insert_with(|| {
                states.push(next);
                states.len() - 1
            });
            if number != graph.len() && !around.contains(&number) {
                around.push(number);
            }
        }
        graph.push(around);
    }
    graph
}

struct BruteForce {
    graph: Vec<Vec<usize>>,
    directed: bool,
    path: bool,
    visited: Vec<bool>,
}

impl BruteForce {
    fn exists(space: &Space, path: bool) -> bool {
        let graph = graph(space);
        let (states, directed) = (graph.len(), space.is_directed());
        let is_long_enough = path || states >= if directed { 2 } else { 3 };
        is_long_enough && Self { graph, directed, path, visited: vec![false; states] }.extend(0, states - 1)
    }

    fn extend(&mut self, here: usize, left: usize) -> bool {
        if left == 0 {
            return self.path || self.graph[here].contains(&0);
        }
        self.visited[here] = true;
        let found = self.has_hope(here)
            && self.graph[here]
                .clone()
                .into_iter()
                .any(|next| !self.visited[next] && self.extend(next, left - 1));
        self.visited[here] = false;
        found
    }

    /// Only the end of a path may have fewer than two ways left, in and out.
    fn has_hope(&self, here: usize) -> bool {
        let is_open = |&&state: &&usize| !self.visited[state] || state == here || state == 0 && !self.path;
        let is_end =
            |&state: &usize| !self.visited[state] && self.graph[state].iter().filter(is_open).count() < 2;
        self.directed || (0..self.graph.len()).filter(is_end).count() <= usize::from(self.path)
    }
}

/// Whether `find` says that there is none, having checked whatever it says.
fn has_none(space: &Space, path: bool) -> bool {
    let answer = find(space, &FindOptions::default().path(path), &mut Control::new()).unwrap();
    let about = format!("{:?}, path {path}: {answer:?}", space.about());
    let verified =
        verify(&answer.certificate(space, path).expect(&about).to_json(), &mut Control::new()).unwrap();
    assert!(answer.checked && verified[0].outcome == Outcome::Yes, "{about}");
    match answer.notation() {
        Some(text) => {
            let wanted = if path { Verdict::HamiltonianPath } else { Verdict::HamiltonianCycle };
            assert_eq!(walk(space, &letters(space, &text)).0, wanted, "{about}");
        }
        None => assert!(!BruteForce::exists(space, path), "{about}"),
    }
    answer.status == Status::None
}

#[test]
fn on_every_small_board() {
    let mut nones = 0;
    for board in boards(8) {
        let space = Space::board(board).unwrap();
        nones += [false, true].into_iter().filter(|&path| has_none(&space, path)).count();
    }
    assert!(nones > 20, "{nones}");
}

#[test]
fn in_random_groups() {
    let rng = &mut Rand32::new(10);
    let (mut tried, mut nones) = (0, 0);
    while tried < 400 {
        let degree = rng.rand_range(2..7);
        let mut generator = |_| {
            let mut images: Vec<u32> = (1..=degree).collect();
            (1..degree).for_each(|i| images.swap(i as usize, rng.rand_range(0..i + 1) as usize));
            format!("{images:?}")
        };
        let generators =
            (0..1 + (tried % 8).min(1) + tried % 8 / 7).map(&mut generator).collect::<Vec<_>>().join("; ");
        let space = if tried % 4 == 0 { group(&generators) } else { directed(&generators) };
        if space.states() <= 36.into() {
            tried += 1;
            nones += [false, true].into_iter().filter(|&path| has_none(&space, path)).count();
        }
    }
    assert!(nones > 40, "{nones}");
}

#[test]
fn a_board_with_two_wrapped_columns_has_the_graph_of_the_flat_one() {
    for path in [false, true] {
        assert!(!has_none(&board("cylinder:4x2"), path) && has_none(&board("cylinder:3x2"), path));
        for name in ["cylinder:5x2", "cylinder:16x2"] {
            let stopped = &mut Control::new().on_progress(|_| false);
            let answer = find(&board(name), &FindOptions::default().path(path), stopped).unwrap();
            assert_eq!(answer.status, Status::GaveUp);
        }
    }
}

#[test]
fn colours_are_counted_exactly_on_the_largest_boards() {
    let space = board("flat:9x11");
    let answer = find(&space, &FindOptions::default().path(true), &mut Control::new()).unwrap();
    let each = Count::product(3..99);
    assert_eq!(
        answer.obstruction,
        Some(Obstruction::Colours(Colours::Counts { even: &each * 50, odd: each * 49 }))
    );
}
