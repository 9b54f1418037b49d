//! The paper's words, short forms of common calls, and independent oracles.

use hamlift::*;

pub(crate) const C: &str = "RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR";
pub(crate) const SS: &str = "VLVRVLVRVRVL VLVRVLVRVRVR";
pub(crate) const THEOREM_1: &str =
    "s = VLVRVLVRVRVL\ns' = VLVRVLVRVRVR\nt = LVRVLVRVRVLV\nt' = LVRVLVRVRVRV\n((ss')^14 ss (tt')^15)[:-1]";
pub(crate) const TABLE_2: [&str; 4] = [
    "VRVLVRVLVLVR VRVLVRVLVLVL",
    "VLVLVLVRVLVL VRVRVRVLVRVR",
    "LLLLLVLVRRRV LLLVRVRRRRRV",
    "LLLLLVRRRRRV LVRRRVLLLVRV",
];

pub(crate) fn paper() -> Space {
    board("cylinder:2x3")
}

pub(crate) fn board(name: &str) -> Space {
    Space::on(name.parse().unwrap()).unwrap()
}

pub(crate) fn group(generators: &str) -> Space {
    Space::cayley(&generators.parse().unwrap(), GroupOptions::default()).unwrap()
}

pub(crate) fn directed(generators: &str) -> Space {
    Space::cayley(&generators.parse().unwrap(), GroupOptions::default().directed(true)).unwrap()
}

pub(crate) fn word(space: &Space, text: &str) -> Word {
    Word::parse(text, space.alphabet()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub(crate) fn letters(space: &Space, text: &str) -> Vec<Letter> {
    word(space, text).letters().collect()
}

pub(crate) fn report(space: &Space, text: &str) -> Judgement {
    judge(space, &word(space, text), &CheckOptions::default(), &mut Control::new()).unwrap()
}

pub(crate) fn quotient(space: &Space, subgroup: &str) -> Quotient {
    Quotient::new(space, &Subgroup::parse(space, subgroup).unwrap(), &mut Control::new()).unwrap()
}

/// Every state, by its number.
pub(crate) fn states(space: &Space) -> Vec<State> {
    let numbering = hamlift_group::Numbering::new(space, 1, "a test", &mut Control::new()).unwrap();
    (0..numbering.count()).map(|rank| numbering.state(space, rank)).collect()
}

pub(crate) fn distances(space: &Space) -> Vec<u64> {
    Distances::of_space(space, &mut Control::new()).unwrap().counts
}

pub(crate) fn generated(space: &Space, generators: Vec<Symmetry>) -> Subgroup {
    Subgroup::generated(space, generators, &mut Control::new()).unwrap()
}

/// A count that is known to be small.
pub(crate) fn small(count: &Count) -> u64 {
    count.to_u64().unwrap()
}

/// Seeded, and with no failure files written into the tree.
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(720);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// A real board: the blank swaps with its neighbour. Gives `None` for a move off the edge.
pub(crate) fn slide(board: Board, tiles: &[Point], letter: char) -> Option<Vec<Point>> {
    let (rows, cols) = (board.rows() as i32, board.cols() as i32);
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap() as i32;
    let (mut row, mut col) = (blank / cols, blank % cols);
    match letter {
        'L' => col -= 1,
        'R' => col += 1,
        'U' => row -= 1,
        'D' => row += 1,
        _ => row = 1 - row,
    }
    if board.kind() != Kind::Flat {
        col = col.rem_euclid(cols);
    }
    if board.kind() == Kind::Torus {
        row = row.rem_euclid(rows);
    }
    let mut tiles = tiles.to_vec();
    let legal = (0..rows).contains(&row) && (0..cols).contains(&col) && row * cols + col != blank;
    legal.then(|| tiles.swap(blank as usize, (row * cols + col) as usize))?;
    Some(tiles)
}

/// The verdict, the states visited, and when a revisited state was first seen, by remembering every state.
pub(crate) fn walk(space: &Space, letters: &[Letter]) -> (Verdict, u64, Option<u64>) {
    let (states, moves) = (space.states().to_u64().unwrap(), letters.len() as u64);
    let (mut state, mut seen) = (space.start(), std::collections::HashMap::from([(space.start(), 0)]));
    for (at, &letter) in (1..).zip(letters) {
        let Some(next) = space.step(&state, letter) else { return (Verdict::IllegalMove, at, None) };
        match seen.insert(next.clone(), at) {
            Some(0) if at == moves && at >= 3 - u64::from(space.is_directed()) => {
                return (if at == states { Verdict::HamiltonianCycle } else { Verdict::Cycle }, at, None);
            }
            Some(first) => return (Verdict::Revisits, at, Some(first)),
            None => state = next,
        }
    }
    (if moves + 1 == states { Verdict::HamiltonianPath } else { Verdict::Path }, moves + 1, None)
}

/// Every kind of board with at most `cells` cells.
pub(crate) fn boards(cells: usize) -> Vec<Board> {
    let sizes = (1..=cells).flat_map(|rows| (1..=cells / rows).map(move |cols| (rows, cols)));
    sizes
        .flat_map(|(rows, cols)| {
            [Kind::Cylinder, Kind::Torus, Kind::Flat].map(|kind| Board::new(kind, rows, cols))
        })
        .flatten()
        .collect()
}
