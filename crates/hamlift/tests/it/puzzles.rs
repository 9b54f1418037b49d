//! Boards on any graph and pieces that look alike, held to a model that shares no code with the product.

use std::collections::{BTreeMap, BTreeSet, VecDeque, btree_map::Entry};

use hamlift::{
    request::{Input, Request},
    *,
};
use proptest::prelude::*;

use crate::support::*;

/// From `geng -C`: the 2-connected graphs on 4, 5 and 6 vertices.
const SMALL_BOARDS: &str = r"
    C] C^ C~ DFw DF{ DUW DUw DU{ DV{ D]w D]{ D^{ D~{ E?~o E?~w ECxo ECzo ECxw ECzw EC~o EC~w EEh_ EEj_ EEho EEjo
    EEhw EEjw EEz_ EEzo EEzg EEzw EEno EElw EEnw EE~w EFz_ EFzo EFzW EFzw EF~w EQzO EQzo EQzW EQyw EQzw EQ~o EQ~w
    EUZ_ EUZO EUZo EUZw EUxo EUzo EUzW EUzw EU~w ETzo ETzg ETzw ET~w EV~w E]zo E]zg E]yw E]zw E]~o E]~w E^~w E~~w";

/// The most states for which every walk is tried.
const FEW: usize = 24;

type Looks = Vec<u16>;

/// A puzzle as its moves' names and what they do.
struct Model {
    start: Looks,
    /// The pairs of cells that a move swaps. On a board, it swaps only the pair that has the blank.
    moves: BTreeMap<String, Vec<[usize; 2]>>,
    is_board: bool,
}

impl Model {
    /// The moves are read from the legend that a user is shown, and must be the board's edges.
    fn of_board(space: &Space, edges: &BTreeSet<[usize; 2]>, start: Looks) -> Self {
        let edge = |edge: &str| edge.split_once('–').map(|(a, b)| [a, b].map(|cell| cell.parse().unwrap()));
        let one = |one: &str| {
            let (name, edges) = one.split_once(": ").unwrap();
            (name.to_owned(), edges.split(' ').map(|text| edge(text).unwrap()).collect())
        };
        let moves: BTreeMap<_, Vec<_>> = space.about().legend.unwrap().split("; ").map(one).collect();
        assert_eq!(moves.values().flatten().copied().collect::<BTreeSet<_>>(), *edges);
        Self { start, moves, is_board: true }
    }

    fn step(&self, looks: &Looks, name: &str) -> Option<Looks> {
        let mut next = looks.clone();
        for &[a, b] in &self.moves[name] {
            if !self.is_board || looks[a] == 0 || looks[b] == 0 {
                next.swap(a, b);
            }
        }
        (next != *looks).then_some(next)
    }

    fn neighbours(&self, looks: &Looks) -> BTreeSet<Looks> {
        self.moves.keys().filter_map(|name| self.step(looks, name)).collect()
    }

    fn distances(&self) -> BTreeMap<Looks, usize> {
        let mut distances = BTreeMap::new();
        let mut queue = VecDeque::from([(self.start.clone(), 0)]);
        while let Some((looks, distance)) = queue.pop_front() {
            if let Entry::Vacant(unseen) = distances.entry(looks) {
                queue.extend(self.neighbours(unseen.key()).into_iter().map(|next| (next, distance + 1)));
                unseen.insert(distance);
            }
        }
        distances
    }

    fn extends(&self, walk: &mut Vec<Looks>, states: usize, path: bool) -> bool {
        let onward = self.neighbours(&walk[walk.len() - 1]);
        if walk.len() == states {
            return path || states > 2 && onward.contains(&self.start);
        }
        onward.into_iter().any(|next| {
            let is_new = !walk.contains(&next);
            walk.push(next);
            let is_found = is_new && self.extends(walk, states, path);
            walk.pop();
            is_found
        })
    }

    /// The states along a word.
    fn walk(&self, space: &Space, text: &str, from: &Looks) -> Vec<Looks> {
        let mut walk = vec![from.clone()];
        for letter in letters(space, text) {
            walk.push(self.step(&walk[walk.len() - 1], space.alphabet().name(letter)).expect("a legal move"));
        }
        walk
    }

    /// Holds the count of states, the answer and its certificate to the model.
    fn hold(&self, request: &Request) -> Answer {
        let control = &mut Control::new();
        let on = request.on_space(None, control).unwrap();
        let states = self.distances().len();
        assert_eq!(on.space.states(), Count::of(states));
        let reply = on.find(control).unwrap();
        match reply.result.status {
            Status::Found => {
                let walk = self.walk(&on.space, &reply.result.notation().unwrap(), &self.start);
                assert_eq!(walk.len(), states + usize::from(!request.path));
                assert_eq!(walk.iter().collect::<BTreeSet<_>>().len(), states);
                assert!(request.path || walk[states] == self.start);
            }
            Status::None => {
                assert!(states > FEW || !self.extends(&mut vec![self.start.clone()], states, request.path))
            }
            Status::GaveUp => assert!(request.method.is_some() || request.subgroup.is_some()),
        }
        if reply.result.status != Status::GaveUp {
            assert_eq!(verify(&reply.certificate.unwrap(), control).unwrap()[0].outcome, Outcome::Yes);
        }
        reply.result
    }
}

fn spaced(looks: &[u16]) -> String {
    looks.iter().map(u16::to_string).collect::<Vec<_>>().join(" ")
}

fn on_board(edges: &BTreeSet<[usize; 2]>, start: &Looks) -> (Request, Model) {
    let mut request = Request::default();
    request.board_graph = Some(Input::Read(Graph::new(start.len(), edges.iter().copied()).unwrap().into()));
    request.start = Some(spaced(start));
    request.certificate = true;
    let model = Model::of_board(&request.space(None, &mut Control::new()).unwrap(), edges, start.clone());
    (request, model)
}

fn solved(cells: usize) -> Looks {
    (1..cells as u16).chain([0]).collect()
}

fn complete(cells: usize) -> BTreeSet<[usize; 2]> {
    (0..cells).flat_map(|b| (0..b).map(move |a| [a, b])).collect()
}

/// A tree with some more edges, and a start in which tiles may look alike.
fn any_board() -> impl Strategy<Value = (BTreeSet<[usize; 2]>, Looks)> {
    (2..=6usize).prop_flat_map(|cells| {
        let tree: Vec<_> =
            (1..cells).map(|cell| (0..cell).prop_map(move |earlier| [earlier, cell])).collect();
        let more = prop::collection::vec(prop::sample::select(Vec::from_iter(complete(cells))), 0..12);
        let tiles = prop::collection::vec(1..=cells as u16, cells - 1);
        let start = tiles.prop_map(|tiles| [tiles, vec![0]].concat()).prop_shuffle();
        ((tree, more).prop_map(|(tree, more)| tree.into_iter().chain(more).collect()), start)
    })
}

fn any_method() -> impl Strategy<Value = Option<String>> {
    prop::sample::select(vec![None, None, Some("quotient".into()), Some("tower".into())])
}

/// Involutions on six points, as their pairs.
fn any_swaps() -> impl Strategy<Value = Vec<Vec<[usize; 2]>>> {
    let points = Just(Vec::from_iter(0..6)).prop_shuffle();
    let involution = (points, 1..=2usize).prop_map(|(points, pairs)| points.as_chunks().0[..pairs].to_vec());
    prop::collection::vec(involution, 2..=5)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_board_s_answer_is_the_model_s((edges, start) in any_board(), method in any_method(), path: bool) {
        let (mut request, model) = on_board(&edges, &start);
        (request.method, request.path) = (method, path);
        model.hold(&request);
    }

    #[test]
    fn a_multiset_s_answer_is_the_model_s(
        swaps in any_swaps(), start in prop::collection::vec(0..3u16, 6), method in any_method(), path: bool,
    ) {
        let moves: BTreeMap<String, _> = ('a'..).map(String::from).zip(swaps).collect();
        let cycles = |pairs: &[[usize; 2]]| pairs.iter().map(|[a, b]| format!("({},{})", a + 1, b + 1)).collect::<String>();
        let generators: Vec<_> = moves.iter().map(|(name, pairs)| format!("{name}={}", cycles(pairs))).collect();
        prop_assume!(moves.values().flatten().flatten().any(|&point| point == 5));
        let mut request = Request::default();
        request.group = Some(Input::Text(generators.join("; ")));
        (request.start, request.method, request.path) = (Some(spaced(&start)), method, path);
        request.certificate = true;
        Model { start, moves, is_board: false }.hold(&request);
    }

    #[test]
    fn a_solution_is_a_shortest_way_to_the_start((edges, start) in any_board(), order in Just(Vec::from_iter(0..6)).prop_shuffle()) {
        let (request, model) = on_board(&edges, &start);
        let position: Looks = order.into_iter().filter_map(|cell: usize| start.get(cell).copied()).collect();
        let control = &mut Control::new();
        let on = request.on_space(None, control).unwrap();
        let answer = serde_json::to_value(on.shortest(&spaced(&position), control).unwrap()).unwrap();
        let distance = model.distances().get(&position).copied();
        assert_eq!(answer["solvable"], distance.is_some());
        if let Some(distance) = distance {
            let walk = model.walk(&on.space, answer["moves"].as_str().unwrap(), &position);
            assert_eq!((walk.len() - 1, &walk[walk.len() - 1]), (distance, &start));
        }
    }
}

#[test]
fn every_small_board_has_a_cycle_or_breaks_the_rule_of_flow() {
    let mut tally = BTreeMap::new();
    for graph in SMALL_BOARDS.split_whitespace().map(|code| code.parse::<Graph>().unwrap()) {
        let (request, model) = on_board(&graph.edges().collect(), &solved(graph.vertices()));
        let answer = model.hold(&request);
        assert!(!matches!(answer.obstruction, Some(Obstruction::Refutation { .. })));
        tally.entry(graph.vertices()).or_insert([0; 2])[usize::from(answer.status != Status::Found)] += 1;
    }
    assert_eq!(Vec::from_iter(tally), [(4, [2, 1]), (5, [6, 4]), (6, [31, 25])]);
}

#[test]
fn k_may_turn_the_board_and_so_rename_the_moves() {
    for (cells, subgroup) in [
        (4, "(1,2,3) @ (1,2)(3,4)"),
        (5, "(1,2,3) @ (1,2,3,4,5)"),
        (3, "(1,2) @ (1,2,3)"),
        (6, "(1,2,3,4,5) @ (1,2,3,4,5,6)"),
    ] {
        let (mut request, model) = on_board(&complete(cells), &solved(cells));
        request.subgroup = Some(subgroup.into());
        assert_eq!(model.hold(&request).status, Status::Found, "{subgroup}");
    }
}

#[test]
fn named_boards_have_their_published_sizes_and_cycles() {
    for (name, states) in [
        ("mobius:2x3", 360),
        ("mobius:2x4", 40_320),
        ("klein:3x3", 362_880),
        ("hex:2", 5040),
        ("flat:2x2x2", 20_160),
    ] {
        let answer = find(&board(name), &FindOptions::default(), &mut Control::new()).unwrap();
        assert_eq!((small(&answer.states), answer.status), (states, Status::Found), "{name}");
    }
    assert_eq!([board("theta"), board("flat:3x3-5")].map(|board| small(&board.states())), [840, 56]);
}

#[test]
fn the_known_results_on_combinations_hold() {
    let status = |family: &str, ones: usize, points: usize, path: bool| {
        let mut request = Request::default();
        request.group = Some(Input::Text(format!("{family}:{points}")));
        request.start = Some(spaced(&(0..points).map(|point| u16::from(point < ones)).collect::<Looks>()));
        request.path = path;
        let control = &mut Control::new();
        request.on_space(None, control).unwrap().find(control).unwrap().result.status
    };
    // Mütze's middle levels; then too many of one look, and a dead end, at a size that nobody can list.
    assert!((2..=6).all(|half| status("star", half, 2 * half, false) == Status::Found));
    assert_eq!([status("star", 31, 60, false), status("adjacent", 30, 60, false)], [Status::None; 2]);
    // Eades, Hickey and Read.
    for (points, ones) in (4..=8).flat_map(|points| (2..points - 1).map(move |ones| (points, ones))) {
        let expected = if points % 2 == 0 && ones % 2 == 1 { Status::Found } else { Status::None };
        assert_eq!(status("adjacent", ones, points, true), expected, "{ones} of {points}");
    }
}

#[test]
fn a_faulty_puzzle_is_refused_with_its_place() {
    for (board, start, why) in [
        ("K4", "1 2 3 4", "there is no blank"),
        ("K4", "1 0 2 0", "column 7: this is a second blank"),
        ("K4", "1 2 0", "3 labels for 4 cells"),
        ("a-b, c-d", "1 2 3 0", "no edges lead from cell a to cell c"),
        ("digraph { a -> b }", "1 0", "undirected"),
        ("grid:11,11", "blank-last", "100"),
    ] {
        let mut request = Request::default();
        (request.board_graph, request.start) = (Some(Input::Text(board.into())), Some(start.into()));
        let refusal = request.space(None, &mut Control::new()).unwrap_err().to_string();
        assert!(refusal.contains(why), "{refusal}");
    }
}
