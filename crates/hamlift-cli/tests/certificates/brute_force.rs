//! Whether a certificate's claim is true, by writing out its graph and trying every walk. It takes only certificates
//! that are well formed, and looks at no obstruction.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde_json::Value;

const MOST_VERTICES: usize = 800;
const MOST_STEPS: usize = 20_000;

type Position = Vec<usize>;
/// Its name, and whether it is inverted.
type Letter = (String, bool);

fn get<T: DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

/// `None` if that is too much work.
pub(crate) fn is_true(certificate: &Value) -> Option<bool> {
    let (space, claim) = (&certificate["space"], certificate["claim"].as_str()?);
    let (path, puzzle) = (claim.ends_with("-path"), Puzzle::new(space));
    let graph = match &puzzle {
        Some(puzzle) => puzzle.graph(path, get(&certificate["end"]))?,
        None => Graph::new(space)?,
    };
    if claim == "compression" {
        return Some(
            (get(&certificate["lower"])..=get(&certificate["upper"])).contains(&graph.compression()?),
        );
    }
    if claim.starts_with("no-") {
        return graph.any_walk(path, |_| true).map(|exists| !exists);
    }
    let walk = match &puzzle {
        Some(puzzle) => puzzle.walk(certificate["word"].as_str()?, certificate["repeat"].as_u64()?, path)?,
        None => get::<Vec<u64>>(&certificate["cycle"]),
    };
    Some(graph.is_hamiltonian(&walk, path))
}

struct Graph {
    heads: BTreeMap<u64, BTreeSet<u64>>,
    directed: bool,
    fixed: Vec<[u64; 2]>,
    ends: [Option<u64>; 2],
}

impl Graph {
    fn new(space: &Value) -> Option<Self> {
        let (first, count) = (get::<u64>(&space["first"]), get::<usize>(&space["vertices"]));
        let vertices = (first..first.checked_add(count as u64)?).take(MOST_VERTICES);
        let mut heads: BTreeMap<_, _> = vertices.map(|vertex| (vertex, BTreeSet::new())).collect();
        (heads.len() == count).then_some(())?;
        let directed = space["directed"] == true;
        for [a, b] in get::<Vec<[u64; 2]>>(&space["edges"]) {
            heads.get_mut(&a)?.insert(b);
            heads.get_mut(&b)?.extend((!directed).then_some(a));
        }
        let fixed = get::<Option<_>>(&space["fixed"]).unwrap_or_default();
        Some(Self { heads, directed, fixed, ends: [get(&space["from"]), get(&space["to"])] })
    }

    fn is_hamiltonian(&self, walk: &[u64], path: bool) -> bool {
        let least = if path { 1 } else { 3 - usize::from(self.directed) };
        let has_each = walk.iter().collect::<BTreeSet<_>>().into_iter().eq(self.heads.keys());
        if walk.len() < least || walk.len() != self.heads.len() || !has_each {
            return false;
        }
        let steps: Vec<[u64; 2]> =
            (0..walk.len() - usize::from(path)).map(|i| [walk[i], walk[(i + 1) % walk.len()]]).collect();
        let is_used = |&[a, b]: &[u64; 2]| {
            a == b || steps.contains(&[a, b]) || !self.directed && steps.contains(&[b, a])
        };
        steps.iter().all(|[a, b]| self.heads[a].contains(b))
            && self.fixed.iter().all(is_used)
            && self
                .ends
                .iter()
                .zip([walk[0], walk[walk.len() - 1]])
                .all(|(end, own)| end.is_none_or(|end| end == own))
    }

    fn any_walk(&self, path: bool, mut is_wanted: impl FnMut(&[u64]) -> bool) -> Option<bool> {
        let firsts = self.heads.keys().filter(|&&first| self.ends[0].is_none_or(|from| from == first));
        let mut pending: Vec<Vec<u64>> =
            firsts.take(if path { usize::MAX } else { 1 }).map(|&first| vec![first]).collect();
        for _ in 0..MOST_STEPS / (1 + self.heads.len() / 40).pow(2) {
            let Some(walk) = pending.pop() else { return Some(false) };
            if walk.len() == self.heads.len() && self.is_hamiltonian(&walk, path) && is_wanted(&walk) {
                return Some(true);
            }
            let open = self.heads[&walk[walk.len() - 1]].iter().filter(|head| !walk.contains(head));
            pending.extend(open.map(|&head| [&walk[..], &[head]].concat()));
        }
        None
    }

    fn compression(&self) -> Option<usize> {
        let (count, mut best) = (self.heads.len(), 0);
        self.any_walk(false, |cycle| {
            let joins = |i: usize, j: usize| self.heads[&cycle[i % count]].contains(&cycle[j % count]);
            let turns = |by: usize| (0..count).all(|i| (0..i).all(|j| joins(i, j) == joins(i + by, j + by)));
            best = (best.max(1)..=count).rfind(|&k| count % k == 0 && turns(count / k)).unwrap_or(best);
            false
        })?;
        Some(best)
    }
}

enum Move {
    /// From which cell the blank goes to which.
    Steps(Vec<[usize; 2]>),
    /// To which place the look in each place goes.
    Permutation(BTreeMap<usize, usize>),
}

struct Puzzle {
    start: Position,
    moves: BTreeMap<String, Move>,
    directed: bool,
}

fn rectangle(board: &str, tile: bool) -> (usize, BTreeMap<String, Move>) {
    let [kind, rows, cols] =
        [board.split(':').next(), board.split([':', 'x']).nth(1), board.split('x').nth(1)];
    let [rows, cols] = [rows, cols].map(|count| count.unwrap().parse::<i32>().unwrap());
    let steps = |down: i32, right: i32, rows_wrap: bool| {
        let step = |cell: i32| {
            let (row, col) = (cell / cols + down, cell % cols + right);
            let stays =
                (rows_wrap || (0..rows).contains(&row)) && (kind != Some("flat") || (0..cols).contains(&col));
            let to = row.rem_euclid(rows) * cols + col.rem_euclid(cols);
            (stays && to != cell).then_some([cell as usize, to as usize])
        };
        Move::Steps((0..rows * cols).filter_map(step).collect())
    };
    let sign = if tile { -1 } else { 1 };
    let ways = [("L", 0, -sign), ("R", 0, sign), ("U", -sign, 0), ("D", sign, 0)];
    let moves = ways.map(|(name, down, right)| (name.into(), steps(down, right, kind == Some("torus"))));
    let swap = (rows == 2).then(|| ("V".into(), steps(1, 0, true)));
    ((rows * cols) as usize, moves.into_iter().chain(swap).collect())
}

fn group(generators: &[Value], left_to_right: bool) -> (usize, BTreeMap<String, Move>) {
    let cycles = |generator: &Value| get::<Vec<Vec<usize>>>(&generator["cycles"]);
    let points: BTreeSet<usize> = generators.iter().flat_map(cycles).flatten().collect();
    let first = usize::from(!points.contains(&0));
    let as_move = |generator: &Value| {
        let mut goes = BTreeMap::new();
        for cycle in cycles(generator) {
            let pairs = cycle.iter().zip(cycle.iter().cycle().skip(1)).map(|(a, b)| (a - first, b - first));
            goes.extend(pairs.map(|(a, b)| if left_to_right { (a, b) } else { (b, a) }));
        }
        (get(&generator["name"]), Move::Permutation(goes))
    };
    (points.last().map_or(1, |last| last + 1 - first), generators.iter().map(as_move).collect())
}

impl Puzzle {
    fn new(space: &Value) -> Option<Self> {
        let (size, moves) = if let Some(board) = space["board"].as_str() {
            rectangle(board, space["letters"] == "tile")
        } else if let Some(moves) = space["moves"].as_array() {
            (0, moves.iter().map(|one| (get(&one["name"]), Move::Steps(get(&one["steps"])))).collect())
        } else {
            group(space["generators"].as_array()?, space["leftToRight"] == true)
        };
        let start = get::<Option<_>>(&space["start"]).unwrap_or_else(|| (0..size).collect());
        Some(Self { start, moves, directed: space["directed"] == true })
    }

    fn step(&self, position: &Position, name: &str, inverted: bool) -> Option<Position> {
        let as_read = |a: usize, b: usize| if inverted { (b, a) } else { (a, b) };
        let mut next = position.clone();
        match &self.moves[name] {
            Move::Steps(steps) => {
                let (from, to) =
                    steps.iter().map(|&[a, b]| as_read(a, b)).find(|&(from, _)| position[from] == 0)?;
                next.swap(from, to);
            }
            Move::Permutation(goes) => {
                goes.iter().map(|(&a, &b)| as_read(a, b)).for_each(|(from, to)| next[to] = position[from]);
            }
        }
        Some(next)
    }

    fn around(&self, position: &Position) -> Vec<Position> {
        let letters = self.moves.keys().flat_map(|name| [(name, false), (name, !self.directed)]);
        letters.filter_map(|(name, inverted)| self.step(position, name, inverted)).collect()
    }

    /// Each position's number.
    fn numbers(&self) -> Option<BTreeMap<Position, u64>> {
        let (mut numbers, mut pending) = (BTreeMap::new(), vec![self.start.clone()]);
        while let Some(position) = pending.pop() {
            if !numbers.contains_key(&position) {
                pending.extend(self.around(&position));
                numbers.insert(position, numbers.len() as u64);
                (numbers.len() <= MOST_VERTICES).then_some(())?;
            }
        }
        Some(numbers)
    }

    fn graph(&self, path: bool, end: Option<Position>) -> Option<Graph> {
        let numbers = self.numbers()?;
        let heads = |position| self.around(position).iter().map(|head| numbers[head]).collect();
        Some(Graph {
            heads: numbers.iter().map(|(position, &number)| (number, heads(position))).collect(),
            directed: self.directed,
            fixed: Vec::new(),
            ends: [path.then_some(0), end.map(|end| numbers.get(&end).copied().unwrap_or(u64::MAX))],
        })
    }

    /// The vertices that a word visits: none if it is illegal, or should close and does not. `None` if it cannot be read.
    fn walk(&self, text: &str, repeat: u64, path: bool) -> Option<Vec<u64>> {
        let (numbers, word) = (self.numbers()?, repeated(&self.read(text)?, repeat as usize)?);
        let (mut position, mut walk) = (self.start.clone(), vec![0]);
        for (name, inverted) in word {
            let Some(next) = self.step(&position, &name, inverted) else { return Some(Vec::new()) };
            walk.push(numbers[&next]);
            position = next;
        }
        Some(if path || walk.pop() == Some(0) { walk } else { Vec::new() })
    }

    fn read(&self, text: &str) -> Option<Vec<Letter>> {
        let mut known: BTreeMap<String, Vec<Letter>> =
            self.moves.keys().map(|name| (name.clone(), vec![(name.clone(), false)])).collect();
        let (mut unnamed, mut last) = (None::<Vec<Letter>>, Vec::new());
        for line in text.split(['\n', ';']).filter(|line| !line.trim().is_empty()) {
            let (name, mut body) = line.split_once('=').unwrap_or(("", line));
            last = items(&mut body, &known).filter(|_| body.is_empty())?;
            match name.trim() {
                "" => unnamed.get_or_insert_default().extend(last.clone()),
                name => _ = known.insert(name.into(), last.clone()),
            }
        }
        Some(unnamed.unwrap_or(last))
    }
}

fn repeated(word: &[Letter], times: usize) -> Option<Vec<Letter>> {
    let moves = word.len().checked_mul(times).filter(|&moves| moves <= MOST_STEPS)?;
    Some(word.iter().cycle().take(moves).cloned().collect())
}

fn items(rest: &mut &str, known: &BTreeMap<String, Vec<Letter>>) -> Option<Vec<Letter>> {
    let mut word = Vec::new();
    loop {
        *rest = rest.trim_start();
        if rest.is_empty() || rest.starts_with(')') {
            return Some(word);
        }
        let item = if let Some(inside) = rest.strip_prefix('(') {
            *rest = inside;
            let item = items(rest, known)?;
            *rest = rest.strip_prefix(')')?;
            item
        } else {
            let (name, item) = known.iter().rfind(|(name, _)| rest.starts_with(*name))?;
            *rest = &rest[name.len()..];
            item.clone()
        };
        word.extend(with_suffixes(rest, item)?);
    }
}

fn with_suffixes(rest: &mut &str, mut item: Vec<Letter>) -> Option<Vec<Letter>> {
    loop {
        if let Some(after) = rest.strip_prefix('\'') {
            item = item.into_iter().rev().map(|(name, inverted)| (name, !inverted)).collect();
            *rest = after;
        } else if let Some(after) = rest.strip_prefix('^') {
            *rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
            item = repeated(&item, after[..after.len() - rest.len()].parse().ok()?)?;
        } else if let Some(after) = rest.strip_prefix('[') {
            let (bounds, after) = after.split_once(']')?;
            let (from, to) = bounds.split_once(':')?;
            let bound = |text: &str, default| match text.strip_prefix('-') {
                _ if text.is_empty() => Some(default),
                Some(back) => item.len().checked_sub(back.parse().ok()?),
                None => text.parse().ok(),
            };
            item = item.get(bound(from, 0)?..bound(to, item.len())?)?.to_vec();
            *rest = after;
        } else {
            return Some(item);
        }
    }
}
