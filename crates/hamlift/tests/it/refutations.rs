//! Graphs, digraphs, given ends and fixed edges against brute force, and the proof behind each "none".

use std::collections::BTreeSet;

use hamlift::*;
use oorandom::Rand32;
use serde_json::{Value, json};

use crate::support::*;

fn outcome(certificate: &str) -> Outcome {
    verify(certificate, &mut Control::new()).unwrap()[0].outcome
}

fn answer(graph: &Graph, options: GraphOptions) -> GraphAnswer {
    let answer = find_in_graph(graph, options, &mut Control::new()).unwrap();
    assert!(answer.checked, "{graph:?} {options:?} {answer:?}");
    answer
}

/// Every order of the vertices that follows the edges, and has the fixed ones.
fn walks(graph: &Graph, closed: bool) -> Vec<Vec<usize>> {
    let count = graph.vertices();
    let is = |step: [usize; 2], [a, b]: [usize; 2]| step == [a, b] || !graph.is_directed() && step == [b, a];
    let leads = |a: usize, b: usize| graph.edges().any(|edge| is([a, b], edge));
    let mut walks: Vec<Vec<usize>> = (0..if closed { 1 } else { count }).map(|first| vec![first]).collect();
    for _ in 1..count {
        let longer = |walk: &Vec<usize>| {
            let next = (0..count).filter(|next| !walk.contains(next) && leads(walk[walk.len() - 1], *next));
            next.map(|next| [&walk[..], &[next]].concat()).collect::<Vec<_>>()
        };
        walks = walks.iter().flat_map(longer).collect();
    }
    walks.retain(|walk| {
        let steps = || (0..count - usize::from(!closed)).map(|at| [walk[at], walk[(at + 1) % count]]);
        let closes = count > 2 - usize::from(graph.is_directed()) && leads(walk[count - 1], walk[0]);
        (closes || !closed) && graph.fixed_edges().all(|edge| steps().any(|step| is(step, edge)))
    });
    walks
}

/// Through TSPLIB's format, which is the one that has fixed edges.
fn random_graph(random: &mut Rand32, round: usize) -> Graph {
    let vertices = 1 + round % 7;
    let mut below = |count: usize| random.rand_range(0..count as u32) as usize;
    let edges: Vec<[usize; 2]> =
        (0..below(4 * vertices)).map(|_| [below(vertices), below(vertices)]).collect();
    if round.is_multiple_of(3) {
        return Graph::new(vertices, edges).unwrap().directed();
    }
    let edges: Vec<String> =
        edges.iter().filter(|[a, b]| a != b).map(|[a, b]| format!("{} {}\n", a + 1, b + 1)).collect();
    let fixed = edges[..edges.len().min(below(3))].concat();
    let head = format!("TYPE : HCP\nDIMENSION : {vertices}\nEDGE_DATA_FORMAT : EDGE_LIST");
    format!("{head}\nEDGE_DATA_SECTION\n{}-1\nFIXED_EDGES_SECTION\n{fixed}-1\nEOF\n", edges.concat())
        .parse()
        .unwrap()
}

#[test]
fn every_question_is_answered_as_brute_force_answers_it() {
    let (random, control) = (&mut Rand32::new(23), &mut Control::new());
    let mut kinds = BTreeSet::new();
    for round in 0..2500 {
        let graph = random_graph(random, round);
        let [cycles, paths] = [true, false].map(|closed| walks(&graph, closed));
        let last = graph.vertices() - 1;
        let ends = [(None, None), (Some(0), None), (None, Some(last / 2)), (Some(last), Some(0))];
        let with_ends = ends.map(|(from, to): (Option<usize>, Option<usize>)| {
            let suits =
                |path: &&Vec<usize>| from.is_none_or(|v| v == path[0]) && to.is_none_or(|v| v == path[last]);
            (
                GraphOptions::default().path(true).from(from).to(to),
                paths.iter().filter(suits).cloned().collect(),
            )
        });
        for (options, walks) in with_ends.into_iter().chain([(GraphOptions::default(), cycles.clone())]) {
            let answer = answer(&graph, options);
            match &answer.cycle {
                Some(labels) => assert!(
                    walks.contains(&labels.iter().map(|label| graph.vertex(label).unwrap()).collect())
                ),
                None => assert!(walks.is_empty(), "{graph:?} {options:?} {answer:?}"),
            }
            assert_eq!(outcome(&answer.certificate(&graph).unwrap().to_json()), Outcome::Yes);
            kinds.extend(answer.obstruction);
        }
        let mut listed = Vec::new();
        enumerate_graph(&graph, control, |cycle| {
            listed.push(cycle.to_vec());
            true
        })
        .unwrap();
        listed.sort();
        assert_eq!(listed, cycles, "{graph:?}");
        let in_order: Vec<usize> = (0..=last).collect();
        let is_hamiltonian = cycles.contains(&in_order) || paths.contains(&in_order);
        assert_eq!(
            check_graph(&graph, &in_order, control).unwrap().is_hamiltonian(),
            is_hamiltonian,
            "{graph:?}"
        );
    }
    assert!(kinds.contains("refutation") && kinds.len() >= 7, "{kinds:?}");
}

/// Evidence is offered to the kernel for questions other than its own, and must never prove a false "none".
#[test]
fn no_obstruction_proves_what_is_false() {
    let random = &mut Rand32::new(24);
    let mut offered = 0;
    for round in 0..1500 {
        let graph = random_graph(random, round);
        let options = GraphOptions::default().path(true).from(Some(0));
        let questions =
            [GraphOptions::default(), options.from(None), options, options.to(Some(graph.vertices() - 1))];
        let json =
            |options| serde_json::to_value(answer(&graph, options).certificate(&graph).unwrap()).unwrap();
        let (found, none): (Vec<Value>, Vec<Value>) =
            questions.into_iter().map(json).partition(|c| c.get("cycle").is_some());
        let blind =
            [json!({"kind": "too-small"}), json!({"kind": "degree", "vertices": [graph.numbered_from()]})];
        let empty = json!({"kind": "refutation", "lines": [{"clause": [], "by": [0]}]});
        let obstructions: Vec<Value> =
            none.iter().map(|c| c["obstruction"].clone()).chain(blind).chain([empty]).collect();
        for (yes, obstruction) in found.iter().flat_map(|yes| obstructions.iter().map(move |o| (yes, o))) {
            let claim = format!("no-{}", yes["claim"].as_str().unwrap());
            let forged =
                json!({"version": 2, "space": yes["space"], "claim": claim, "obstruction": obstruction});
            assert_eq!(outcome(&forged.to_string()), Outcome::No, "{forged}");
            offered += 1;
        }
    }
    assert!(offered > 5000, "{offered}");
}

fn flower_snark(k: usize) -> Graph {
    let stars = (0..k).flat_map(|i| [[i, k + i], [i, 2 * k + i], [i, 3 * k + i], [k + i, k + (i + 1) % k]]);
    Graph::new(4 * k, stars.chain((0..2 * k).map(|i| [2 * k + i, 2 * k + (i + 1) % (2 * k)]))).unwrap()
}

/// Petersen's graph with its spokes doubled, and K₄,₃ in the place of each vertex.
fn meredith() -> Graph {
    let mut used = [0; 10];
    let links = (0..5).flat_map(|i| [[i, (i + 1) % 5], [i, i + 5], [i, i + 5], [i + 5, (i + 2) % 5 + 5]]);
    let port = |block: usize, used: &mut [usize; 10]| {
        used[block] += 1;
        7 * block + used[block] - 1
    };
    let links: Vec<_> = links.map(|ends| ends.map(|block| port(block, &mut used))).collect();
    let blocks = (0..120).map(|edge| [7 * (edge / 12) + edge % 4, 7 * (edge / 12) + 4 + edge % 3]);
    Graph::new(70, blocks.chain(links)).unwrap()
}

/// Petersen's graph, with a long cycle and a smaller graph spliced into two of its edges.
fn petersen_in_pieces() -> Graph {
    let petersen: Graph = "petersen".parse().unwrap();
    let edges: Vec<_> = petersen.edges().collect();
    let [[a, b], [c, d]] = [edges[0], edges[14]];
    let diamond = [[a, 10], [10, 11], [10, 12], [11, 12], [11, 13], [12, 13], [13, b]];
    Graph::new(16, edges[1..14].iter().copied().chain(diamond).chain([[c, 14], [14, 15], [15, d]])).unwrap()
}

#[test]
fn famous_graphs_are_refuted() {
    let named = ["petersen", "coxeter", "tutte", "gp:23,2"].map(|name| name.parse().unwrap());
    for graph in
        named.into_iter().chain([5, 9, 13].map(flower_snark)).chain([meredith(), petersen_in_pieces()])
    {
        let answer = answer(&graph, GraphOptions::default());
        assert_eq!(answer.status, Status::None);
    }
}

#[test]
fn a_refutation_with_a_step_changed_or_missing_is_rejected() {
    let graph: Graph = "petersen".parse().unwrap();
    let sound = serde_json::to_value(answer(&graph, GraphOptions::default()).certificate(&graph)).unwrap();
    let damaged = |pointer: &str, damage: &dyn Fn(&mut Vec<Value>)| {
        let mut certificate = sound.clone();
        damage(certificate.pointer_mut(pointer).unwrap().as_array_mut().unwrap());
        assert_eq!(outcome(&certificate.to_string()), Outcome::No, "{pointer} {certificate}");
    };
    let lines = sound["obstruction"]["lines"].as_array().unwrap();
    assert!(lines.len() > 10);
    for (index, line) in lines.iter().enumerate() {
        damaged("/obstruction/lines", &|lines| drop(lines.remove(index)));
        for (field, numbers) in line.as_object().unwrap() {
            let pointer = format!("/obstruction/lines/{index}/{field}");
            for place in 0..numbers.as_array().unwrap().len() {
                damaged(&pointer, &|numbers| numbers[place] = 1000.into());
                if field != "clause" {
                    damaged(&pointer, &|numbers| drop(numbers.remove(place)));
                }
            }
        }
    }
}

#[test]
fn a_refutation_that_has_no_room_is_not_passed_off_as_checked() {
    let graph: Graph = "gp:101,2".parse().unwrap();
    let answer =
        find_in_graph(&graph, GraphOptions::default(), &mut Control::new().memory_limit(2 << 20)).unwrap();
    assert_eq!((answer.status, answer.checked), (Status::None, false));
    assert!(answer.reason.as_ref().unwrap().contains("not checked"));
    assert_eq!(outcome(&answer.certificate(&graph).unwrap().to_json()), Outcome::Undecided);
}

#[test]
fn the_colours_of_the_ends_settle_a_large_grid() {
    for (grid, to, status) in [
        ("grid:20,20", 399, Status::None),
        ("grid:20,20", 19, Status::Found),
        ("grid:21,21", 1, Status::None),
    ] {
        let options = GraphOptions::default().from(Some(0)).to(Some(to));
        assert_eq!(answer(&grid.parse().unwrap(), options).status, status, "{grid} to {to}");
    }
}

#[test]
fn paths_in_a_puzzle_end_where_they_are_asked_to() {
    let control = &mut Control::new();
    for space in [board("flat:2x2"), group("adjacent:3"), directed("a=(1,2,3); b=(2,3,4)")] {
        let mut states = vec![space.start()];
        let mut arcs = Vec::new();
        for tail in 0..space.states().at_most(100) as usize {
            for next in space
                .moves()
                .iter()
                .filter_map(|&letter| space.step(&states[tail], letter))
                .collect::<Vec<_>>()
            {
                if !states.contains(&next) {
                    states.push(next.clone());
                }
                arcs.push([tail, states.iter().position(|state| *state == next).unwrap()]);
            }
        }
        let paths = walks(&Graph::new(states.len(), arcs).unwrap().directed(), false);
        for (number, state) in states.iter().enumerate().skip(1) {
            let mut end =
                Arrangement::after(&space, &Word::parse("", space.alphabet()).unwrap(), control).unwrap();
            end.tiles = space.tiles(state);
            let answer = find_path_to(&space, &end, GraphOptions::default(), control).unwrap();
            let exists = paths.iter().any(|path| path[0] == 0 && path.last() == Some(&number));
            assert_eq!((answer.status == Status::Found, answer.checked), (exists, true), "{answer:?}");
            let mut certificate = serde_json::to_value(answer.certificate(&space, true)).unwrap();
            assert_eq!(outcome(&certificate.to_string()), Outcome::Yes);
            certificate["end"] = json!(space.position(&space.start()));
            assert!(!exists || outcome(&certificate.to_string()) == Outcome::No);
        }
    }
    let space = board("flat:4x4");
    let swapped = Arrangement::parse(&space, "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0").unwrap();
    let answer = find_path_to(&space, &swapped, GraphOptions::default(), control).unwrap();
    assert_eq!((answer.obstruction, answer.checked), (Some(Obstruction::Unreachable {}), true));
}
