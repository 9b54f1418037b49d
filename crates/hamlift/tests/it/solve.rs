//! The solver against plain breadth-first search and published answers.

use std::{
    cell::RefCell,
    collections::{HashMap, VecDeque},
    rc::Rc,
};

use hamlift::{
    Board, Control, Direction, Error, Heuristic, Kind, Method, Metric, Mover, Position, Solution,
    SolveOptions, Solver, TableStore,
};

const HEURISTICS: [Heuristic; 3] =
    [Heuristic::Manhattan, Heuristic::LinearConflict, Heuristic::PatternDatabase];

fn position(text: &str) -> Position {
    Position::parse(text, None).unwrap()
}

fn solved(board: &str) -> Position {
    Position::solved(board.parse().unwrap())
}

fn options(metric: Metric, heuristic: Heuristic) -> SolveOptions {
    let mut options = SolveOptions::default();
    (options.metric, options.heuristic) = (metric, heuristic);
    options
}

fn boards(most_cells: usize) -> impl Iterator<Item = Board> {
    let sizes = (1..=16).flat_map(|rows| (1..=16).map(move |cols| (rows, cols)));
    let sizes = sizes.filter(move |(rows, cols)| (2..=most_cells).contains(&(rows * cols)));
    sizes.flat_map(|(rows, cols)| {
        [Kind::Flat, Kind::Cylinder, Kind::Torus].map(|k| Board::new(k, rows, cols).unwrap())
    })
}

/// The true distances, by a search that shares nothing with the solver but `Position::slide`.
fn breadth_first(goal: &Position, metric: Metric) -> HashMap<Position, usize> {
    let (mut distances, mut queue) =
        (HashMap::from([(goal.clone(), 0)]), VecDeque::from([(goal.clone(), 0)]));
    while let Some((from, distance)) = queue.pop_front() {
        for direction in Direction::ALL {
            let mut next = from.clone();
            while next.slide(direction) {
                if !distances.contains_key(&next) {
                    distances.insert(next.clone(), distance + 1);
                    queue.push_back((next.clone(), distance + 1));
                }
                if metric == Metric::Stm {
                    break;
                }
            }
        }
    }
    distances
}

fn each_permutation(tiles: &mut [u8], fixed: usize, visit: &mut impl FnMut(&[u8])) {
    if fixed == tiles.len() {
        visit(tiles);
    }
    for i in fixed..tiles.len() {
        tiles.swap(fixed, i);
        each_permutation(tiles, fixed + 1, visit);
        tiles.swap(fixed, i);
    }
}

#[track_caller]
fn assert_solves(solution: &Solution, from: &Position, goal: &Position) {
    let mut position = from.clone();
    assert!(solution.steps.iter().all(|&step| position.slide(step)), "{from}: a move leaves the board");
    assert_eq!(&position, goal, "{from} on {}", from.board());
}

fn solve(from: &Position, goal: &Position, options: SolveOptions) -> Option<Solution> {
    let solution = Solver::new().solve(from, goal, options, &mut Control::new()).unwrap();
    solution.inspect(|solution| assert_solves(solution, from, goal))
}

#[test]
fn solvability_agrees_with_search_on_every_board_of_up_to_nine_cells() {
    for board in boards(9) {
        let goal = Position::solved(board);
        let reachable = breadth_first(&goal, Metric::Stm);
        let mut count = 0;
        each_permutation(&mut goal.tiles().to_vec(), 0, &mut |tiles| {
            let position = Position::new(board, tiles).unwrap();
            let solvable = reachable.contains_key(&position);
            assert_eq!(position.reaches(&goal), solvable, "{position} on {board}");
            count += 1;
            if count % 101 == 1 {
                let verdict = position.solvability(&goal).unwrap();
                assert_eq!(verdict.solvable, solvable);
                if let Some((a, b)) = verdict.swap {
                    let swap = |&t: &u8| if t == a || t == b { a + b - t } else { t };
                    let mended = Position::new(board, tiles.iter().map(swap).collect::<Vec<_>>()).unwrap();
                    assert!(!solvable && reachable.contains_key(&mended));
                }
            }
        });
    }
}

#[test]
fn the_rule_that_explains_agrees_with_the_kernel_on_large_boards() {
    for board in
        ["flat:4x4", "flat:2x50", "flat:16x16", "cylinder:5x7", "torus:16x16", "cylinder:1x256", "flat:1x256"]
    {
        let (goal, mut solver) = (solved(board), Solver::new());
        for seed in 0..6 {
            let mut tiles = goal.shuffled(seed).tiles().to_vec();
            tiles.swap(0, seed as usize % 3);
            let position = Position::new(goal.board(), tiles).unwrap();
            let posed = solver.pose(&position, &goal, SolveOptions::default()).unwrap();
            assert_eq!(posed.solvable, position.reaches(&goal), "{position} on {board}");
        }
    }
}

#[test]
fn the_kernel_takes_only_moves_that_end_at_the_goal() {
    let space = crate::support::board("flat:2x2");
    let proves = |position: [u16; 4], moves| {
        space.prove_solution(&position, crate::support::letters(&space, moves)).accepted().is_ok()
    };
    assert!(proves([0, 1, 3, 2], "RD") && proves([1, 2, 3, 0], ""));
    for (position, moves) in
        [([0, 1, 3, 2], "R"), ([0, 1, 3, 2], "DR"), ([0, 1, 3, 2], "RRD"), ([0, 2, 3, 1], "RD")]
    {
        assert!(!proves(position, moves), "{moves}");
    }
}

#[test]
fn moves_keep_both_parities() {
    for board in ["flat:4x4", "flat:3x5", "flat:16x16", "cylinder:3x4", "torus:4x6"] {
        let goal = solved(board);
        for seed in 0..20 {
            let verdict = goal.scrambled(seed * 37, seed).unwrap().solvability(&goal).unwrap();
            assert!(verdict.solvable);
            assert_eq!(verdict.position.snake_inversions % 2, verdict.goal.snake_inversions % 2);
        }
    }
    // Jim Loy counts nine switches in the solved position's snake.
    let loyd = position("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0").solvability(&solved("flat:4x4")).unwrap();
    assert_eq!((loyd.position.inversions, loyd.position.blank_row), (1, 4));
    assert_eq!((loyd.position.snake_inversions, loyd.goal.snake_inversions), (8, 9));
}

#[test]
fn shuffles_are_uniform_over_the_solvable_positions() {
    for board in ["flat:2x2", "flat:1x5", "cylinder:1x4", "flat:2x3", "cylinder:2x3"] {
        let goal = solved(board);
        let mut counts: HashMap<_, _> =
            breadth_first(&goal, Metric::Stm).into_keys().map(|p| (p, 0)).collect();
        for seed in 0..counts.len() as u64 * 100 {
            *counts.get_mut(&goal.shuffled(seed)).expect("solvable") += 1;
        }
        assert!(counts.values().all(|count| (55..=145).contains(count)), "{board}");
    }
}

#[test]
fn no_heuristic_exceeds_the_true_distance_on_3x3() {
    let (goal, mut solver) = (solved("flat:3x3"), Solver::new());
    for metric in [Metric::Stm, Metric::Mtm] {
        for (position, distance) in breadth_first(&goal, metric) {
            for heuristic in HEURISTICS {
                let estimate = solver.estimate(&position, &goal, options(metric, heuristic)).unwrap();
                assert!(estimate <= distance, "{heuristic:?} gives {estimate} for {position} in {metric}");
            }
        }
    }
}

#[test]
fn solutions_and_distances_agree_with_search_for_any_goal() {
    let mut solver = Solver::new();
    let larger = ["flat:3x3", "cylinder:3x3", "torus:3x3", "flat:1x16", "cylinder:1x15", "torus:16x1"];
    for (board, seed) in boards(8).chain(larger.map(|board| board.parse().unwrap())).zip(0..) {
        let goal = Position::solved(board).shuffled(seed);
        for metric in [Metric::Stm, Metric::Mtm].into_iter().take(1 + usize::from(board.kind() == Kind::Flat))
        {
            let truth = breadth_first(&goal, metric);
            let distances = goal.distances(metric, &mut Control::new()).unwrap();
            let mut counts = vec![0; distances.counts.len()];
            truth.values().for_each(|&distance| counts[distance] += 1);
            assert_eq!(distances.counts, counts, "{board}");
            assert_eq!(distances.farthest.len() as u64, counts[counts.len() - 1]);
            let farthest: Vec<_> = distances
                .farthest
                .iter()
                .map(|far| Position::parse(far, Some(goal.board())).unwrap())
                .collect();
            assert!(farthest.iter().all(|far| truth[far] == counts.len() - 1));

            for from in (0..12).map(|i| goal.shuffled(i)).chain([farthest[0].clone()]) {
                for options in HEURISTICS.map(|heuristic| options(metric, heuristic)) {
                    let solution = solver.solve(&from, &goal, options, &mut Control::new()).unwrap().unwrap();
                    assert_solves(&solution, &from, &goal);
                    assert_eq!(
                        (solution.length, solution.optimal),
                        (truth[&from], true),
                        "{from} {options:?}"
                    );
                    let effort = solver.effort(&from, &goal, options, &mut Control::new()).unwrap();
                    assert_eq!(effort.length, Some(truth[&from]), "{from} on {board}, {options:?}");
                }
            }
        }
    }
}

#[test]
fn pattern_databases_agree_with_linear_conflict_on_large_boards() {
    let flat = ["flat:4x4", "flat:3x5", "flat:2x8", "flat:8x2", "flat:4x3"];
    let wrapped = ["cylinder:2x6", "cylinder:4x3", "torus:3x4", "torus:4x4"];
    let both = flat.iter().flat_map(|&board| [(board, Metric::Stm, 44), (board, Metric::Mtm, 22)]);
    for (board, metric, moves) in both.chain(wrapped.map(|board| (board, Metric::Stm, 26))) {
        let mut solver = Solver::new();
        for seed in 0..4 {
            let goal = solved(board).scrambled(seed * 3, seed).unwrap();
            let from = goal.scrambled(moves, seed).unwrap();
            let [tables, plain] = [Heuristic::PatternDatabase, Heuristic::LinearConflict].map(|heuristic| {
                solver.effort(&from, &goal, options(metric, heuristic), &mut Control::new())
            });
            assert_eq!(tables.unwrap().length, plain.unwrap().length, "{from} on {board} in {metric}");
        }
    }
}

#[test]
fn gods_numbers_are_the_published_ones() {
    for (board, stm, mtm) in
        [("2x2", 6, 6), ("2x3", 21, 20), ("2x4", 36, 25), ("3x3", 31, 24), ("2x5", 55, 36)]
    {
        let goal = solved(&format!("flat:{board}"));
        let farthest = |metric| goal.distances(metric, &mut Control::new()).unwrap().counts.len() - 1;
        assert_eq!((farthest(Metric::Stm), farthest(Metric::Mtm)), (stm, mtm), "{board}");
    }
    let refusal = |board| solved(board).distances(Metric::Stm, &mut Control::new()).unwrap_err();
    assert!(matches!(refusal("flat:3x4"), Error::Memory { .. }));
    assert!(matches!(refusal("flat:16x16"), Error::Limit(_)));
}

#[test]
fn cases_that_other_solvers_get_wrong() {
    let length = |from: Position, goal: Option<&str>| {
        let goal = goal.map_or(Position::solved(from.board()), position);
        solve(&from, &goal, SolveOptions::default()).map(|solution| solution.length)
    };
    assert_eq!(length(position("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"), None), None);
    assert_eq!(length(position("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12"), None), Some(1));
    assert_eq!(length(position("3 2 1 4/5 6 7 8/9 10 11 12/13 14 15 0"), None), None);
    assert_eq!(length(position("1 2 0/4 5 3"), None), Some(1));
    assert_eq!(length(position("1 2/0 4/5 3"), None), None);
    assert_eq!(length(position("0 1/3 2"), None), Some(2));
    assert_eq!(length(position("0 1/3 2"), Some("0 1/2 3")), None);
    assert_eq!(length(Position::parse("2 3 1 0", "flat:1x4".parse().ok()).unwrap(), None), None);
    assert_eq!(length(position("8 7 0/6 5 4/3 2 1"), None), Some(26));
}

#[test]
fn linear_conflict_counts_tiles_not_pairs() {
    for (text, added) in [("3 1 2/4 5 6/7 8 0", 2), ("2 1 4 3/5 6 7 8/9 10 11 12/13 14 15 0", 4)] {
        let (from, mut solver) = (position(text), Solver::new());
        let goal = Position::solved(from.board());
        let mut estimate =
            |heuristic| solver.estimate(&from, &goal, options(Metric::Stm, heuristic)).unwrap();
        assert_eq!(estimate(Heuristic::LinearConflict) - estimate(Heuristic::Manhattan), added);
    }
}

#[test]
fn linear_conflict_prunes_most_nodes_but_not_99_in_100() {
    let (goal, mut solver) = (solved("flat:4x4"), Solver::new());
    let [manhattan, conflict] = [Heuristic::Manhattan, Heuristic::LinearConflict].map(|heuristic| {
        let nodes = |seed| {
            let (from, options) = (goal.scrambled(50, seed).unwrap(), options(Metric::Stm, heuristic));
            solver.effort(&from, &goal, options, &mut Control::new()).unwrap().nodes
        };
        (0..10).map(nodes).sum::<u64>()
    });
    assert!((manhattan / 100..manhattan / 2).contains(&conflict), "{conflict} against {manhattan}");
}

#[test]
fn moves_are_written_for_the_metric_and_the_mover() {
    let (from, goal) = (position("1 2 3/0 5 6/4 7 8"), solved("flat:3x3"));
    let mut options = SolveOptions::default();
    assert_eq!(solve(&from, &goal, options).unwrap().moves, "DRR");
    (options.metric, options.letters) = (Metric::Mtm, Mover::Tile);
    let solution = solve(&from, &goal, options).unwrap();
    assert_eq!((&*solution.moves, solution.length), ("UL2", 2));
}

#[test]
fn a_stopped_search_gives_the_best_so_far() {
    // The transposed board needs 72 single-tile or 43 multi-tile moves.
    let (from, goal) = (position("1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"), solved("flat:4x4"));
    for (metric, optimum) in [(Metric::Stm, 72), (Metric::Mtm, 43)] {
        let mut control = Control::new().on_progress(|progress| progress.done < 1_000_000);
        let mut seen = Vec::new();
        let mut report = |best: &Solution| seen.push((best.lower_bound, best.length));
        let options = options(metric, Heuristic::PatternDatabase);
        let best = Solver::new().solve_reporting(&from, &goal, options, &mut control, &mut report);
        let best = best.unwrap().unwrap();
        assert_solves(&best, &from, &goal);
        assert!(!best.optimal && best.lower_bound < optimum);
        assert!((optimum..optimum + 12).contains(&best.length), "{best:?}");
        assert!(
            seen.len() > 2 && seen.windows(2).all(|pair| pair[0].0 <= pair[1].0 && pair[0].1 >= pair[1].1)
        );
    }
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn the_transposed_board_is_proved() {
    let (from, goal) = (position("1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"), solved("flat:4x4"));
    for (metric, optimum) in [(Metric::Stm, 72), (Metric::Mtm, 43)] {
        let solution = solve(&from, &goal, options(metric, Heuristic::PatternDatabase)).unwrap();
        assert_eq!((solution.length, solution.optimal), (optimum, true));
    }
}

#[test]
fn the_row_method_solves_any_board_to_any_goal() {
    let mut options = SolveOptions::default();
    options.method = Some(Method::Rows);
    let large = ["flat:16x16", "flat:2x16", "flat:16x2", "torus:7x6", "cylinder:9x5"];
    for board in boards(20).chain(large.map(|board| board.parse().unwrap())) {
        let is_line = board.rows().min(board.cols()) == 1;
        for seed in 0..if is_line || board.cells() > 20 { 2 } else { 60 } {
            let goal = Position::solved(board).scrambled(seed % 2 * 99, seed).unwrap();
            let solution = solve(&goal.shuffled(seed), &goal, options).unwrap();
            let covered =
                solution.stages.iter().try_fold(0, |end, stage| (stage.start == end).then_some(stage.end));
            assert_eq!(covered, Some(if is_line { 0 } else { solution.steps.len() }));
        }
    }
    for stuck in ["1 2 4 3/5 6 7 8/9 10 11 12/13 15 14 0", "1 2 4 0/5 6 7 3/9 10 11 8/13 15 14 12"] {
        let solution = solve(&position(stuck), &solved("flat:4x4"), options).unwrap();
        assert!(
            solution.stages[0].name.contains("3 is stuck") && solution.stages[0].tiles == [3, 4],
            "{stuck}"
        );
    }
}

#[test]
fn requests_past_the_limits_are_refused() {
    let attempt = |board, options| {
        let goal = solved(board);
        Solver::new().solve(&goal.shuffled(1), &goal, options, &mut Control::new())
    };
    let mut options = SolveOptions::default();
    assert!(!attempt("flat:5x5", options).unwrap().unwrap().optimal);
    options.method = Some(Method::Optimal);
    assert!(matches!(attempt("flat:5x5", options), Err(Error::Limit(_))));
    options.metric = Metric::Mtm;
    assert!(matches!(attempt("torus:3x3", options), Err(Error::Invalid(_))));
}

/// A store that also counts its saves.
#[derive(Clone, Default)]
struct Shelf(Rc<RefCell<HashMap<String, Vec<u8>>>>, Rc<RefCell<usize>>);

impl TableStore for Shelf {
    fn load(&mut self, name: &str) -> Option<Vec<u8>> {
        self.0.borrow().get(name).cloned()
    }

    fn save(&mut self, name: &str, bytes: &[u8]) {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        *self.1.borrow_mut() += 1;
    }
}

#[test]
fn stored_tables_are_reused_and_damaged_ones_rebuilt() {
    let (shelf, goal) = (Shelf::default(), solved("flat:3x4"));
    let saves_after_a_run = || {
        let mut solver = Solver::with_store(shelf.clone());
        solver.prepare(&goal, Metric::Stm, &mut Control::new()).unwrap();
        let far = position("0 8 6 9/11 7 10 1/4 3 2 5");
        let solution = solver.solve(&far, &goal, SolveOptions::default(), &mut Control::new());
        assert_eq!(solution.unwrap().unwrap().length, 53);
        *shelf.1.borrow()
    };
    assert_eq!([saves_after_a_run(), saves_after_a_run()], [1, 1]);
    let sound = shelf.0.borrow().clone();
    // Tables outlive releases: if this changes, the version in the name must change too.
    let (name, bytes) = sound.iter().next().unwrap();
    assert_eq!(name, "v1-flat-3x4-stm-11-0337");
    assert_eq!(bytes[bytes.len() - 8..], [4, 231, 224, 146, 91, 9, 97, 6]);

    let damages: [fn(&mut Vec<u8>); 3] = [|bytes| bytes[1000] ^= 1, |bytes| bytes.truncate(1000), Vec::clear];
    for (damage, saves) in damages.into_iter().zip(2..) {
        shelf.0.borrow_mut().values_mut().for_each(damage);
        assert_eq!(saves_after_a_run(), saves);
        assert!(*shelf.0.borrow() == sound);
    }
}
