//! The fields, variants and traits of every released type, checked by the compiler. Later changes may not edit
//! this file.

use std::{
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

use hamlift::{
    Alphabet, Answer, Board, CheckOptions, Class, Control, Count, Cover, CyclicSubgroup, Direction,
    Distances, Edge, Effort, Enumeration, Error, Family, FindOptions, Format, Generators, GroupOptions,
    Heuristic, Invariants, Kind, Letter, LetterCount, Lift, Method, Metric, Mover, OrbitRow, OrbitTable,
    Position, Progress, Quotient, Repeated, RepeatedVerdict, Report, Rule, Solution, Solvability,
    SolveOptions, Solver, Space, Splice, Stage, State, Status, Step, Subgroup, Subgroups, Symmetry,
    SyntaxError, TableStore, Verdict, Word,
};
use serde::{Serialize, de::DeserializeOwned};

/// Compiles only if each struct has these public fields, of these types.
macro_rules! have_fields {
    ($($owner:ty { $($field:ident: $type:ty),* })*) => {
        $($(const _: fn($owner) -> $type = |value| value.$field;)*)*
    };
}

have_fields! {
    Answer {
        status: Status, word: Option<String>, repeat: Option<u64>, states: Count, reason: Option<String>,
        subgroup: Option<String>
    }
    CheckOptions<'static> { replay: bool, subgroup: Option<&'static Subgroup> }
    Class { members: Vec<Vec<Letter>>, lift: Lift }
    CyclicSubgroup { generators: String, order: u64, vertices: Count, obstruction: Option<String> }
    Distances { counts: Vec<u64>, farthest: Vec<Position> }
    Edge { from: String, letter: String, to: String, ranks: [u32; 2] }
    Effort { estimate: usize, nodes: u64, length: Option<usize> }
    Enumeration { words: u64, complete: bool }
    Family { name: &'static str, description: &'static str, min: usize, max: usize }
    FindOptions<'static> { subgroup: Option<&'static Subgroup>, path: bool, seed: u64 }
    GroupOptions { directed: bool, left_to_right: bool }
    Invariants {
        reading: Vec<(u8, usize)>, inversions: usize, blank_row: usize, total: usize, snake: Vec<(u8, usize)>,
        snake_inversions: usize
    }
    LetterCount { letter: String, count: u64 }
    Lift { voltage: String, order: u64, cycles: Count }
    OrbitRow { i: u64, letter: String, g: String, rho: String, same_as: Option<u64> }
    OrbitTable { period: u64, generator: String, order: u64, rows: Vec<OrbitRow> }
    Progress { stage: &'static str, done: u64, total: u64 }
    Repeated { period: u64, times: u64, verdict: RepeatedVerdict, cycles: Option<u64>, product: String }
    Report {
        verdict: Verdict, moves: u64, visited: u64, states: Count, at: Option<u64>, first_seen: Option<u64>,
        state: Option<String>, letters: Vec<LetterCount>, product: Option<String>, order: Option<u64>,
        repeated: Option<Repeated>
    }
    Solution {
        moves: String, steps: Vec<Direction>, length: usize, lower_bound: usize, optimal: bool, nodes: u64,
        stages: Vec<Stage>
    }
    Solvability {
        solvable: bool, rule: Rule, reason: String, position: Invariants, goal: Invariants,
        swap: Option<(u8, u8)>
    }
    SolveOptions { metric: Metric, method: Option<Method>, heuristic: Heuristic, letters: Mover }
    Splice { answer: Answer, cycles: u64, exchanged: usize, removed: Vec<Edge>, added: Vec<Edge> }
    Stage { name: String, start: usize, end: usize, tiles: Vec<u8> }
    Subgroups { subgroups: Vec<CyclicSubgroup>, complete: bool }
    SyntaxError { message: String, hint: String, line: usize, column: usize, start: usize, end: usize }
}

/// Compiles only if each enum has these variants and no others, since callers match on them.
macro_rules! have_only {
    ($($owner:ident { $($variant:ident),* })*) => {
        $(const _: fn($owner) = |value| match value { $($owner::$variant => {})* };)*
    };
}

have_only! {
    Direction { Left, Right, Up, Down }
    Kind { Cylinder, Torus, Flat }
    Metric { Stm, Mtm }
    Mover { Blank, Tile }
    RepeatedVerdict { HamiltonianCycle, CycleCover, Cycle, Revisits }
    Status { Found, None, GaveUp }
    Verdict { HamiltonianCycle, HamiltonianPath, Cycle, Path, Revisits, IllegalMove }
}

const _: fn(Step) -> Option<Letter> = |step| match step {
    Step::Forward(letter) => Some(letter),
    Step::Back | Step::Found | Step::Done => None,
};

// These enums may gain variants.
const _: [Format; 6] =
    [Format::Sparse6, Format::Graph6, Format::Dot, Format::Graphml, Format::Hcp, Format::Edges];
const _: [Heuristic; 3] = [Heuristic::Manhattan, Heuristic::LinearConflict, Heuristic::PatternDatabase];
const _: [Method; 2] = [Method::Optimal, Method::Rows];
const _: [Rule; 4] = [Rule::Parity, Rule::OddWrap, Rule::Order, Rule::CyclicOrder];
const _: fn(Box<SyntaxError>) -> Error = Error::Syntax;
const _: [fn(String) -> Error; 2] = [Error::Invalid, Error::Limit];
const _: fn(String, u64, u64) -> Error = |what, needed, limit| Error::Memory { what, needed, limit };
const _: hamlift::Result<()> = Err(Error::Stopped);

/// Compiles only if each type meets the bounds.
macro_rules! implement {
    ($([$($bounds:tt)*]: $($type:ty),*;)*) => {
        $(const _: fn() = || {
            fn meets<T: $($bounds)*>() {}
            $(meets::<$type>();)*
        };)*
    };
}

implement! {
    [Debug + Clone + Send + Sync]: CheckOptions, Cover, FindOptions, Quotient, Space, Subgroup, Word;
    [Debug + Clone + Send + Sync + Eq]:
        Alphabet, Class, Enumeration, Error, Generators, GroupOptions, Letter, SolveOptions, State, Step,
        Symmetry, Direction;
    [Debug + Clone + Send + Sync + Eq + Serialize]:
        Answer, Board, Count, CyclicSubgroup, Distances, Edge, Effort, Family, Format, Heuristic, Invariants,
        Kind, LetterCount, Lift, Method, Metric, Mover, OrbitRow, OrbitTable, Position, Progress, Repeated,
        RepeatedVerdict, Report, Rule, Solution, Solvability, Splice, Stage, Status, Subgroups, SyntaxError,
        Verdict;
    [Copy]:
        Board, CheckOptions, Direction, Effort, Enumeration, Family, FindOptions, Format, GroupOptions,
        Heuristic, Kind, Letter, Method, Metric, Mover, Progress, RepeatedVerdict, Rule, SolveOptions, Status,
        Step, Verdict;
    [Default]: CheckOptions, Control, FindOptions, GroupOptions, Heuristic, Metric, Mover, SolveOptions, Solver;
    [DeserializeOwned]: Format, Heuristic, Kind, Method, Metric, Mover;
    [Hash]: Board, Direction, Kind, Letter, Position, State, Symmetry;
    [Ord + From<Direction>]: Letter;
    [From<u64>]: Count;
    [Display]: Board, Count, Generators, Metric, Position, Report;
    [FromStr<Err = Error>]: Board, Format, Generators;
    [std::error::Error]: Error, SyntaxError;
    [TableStore]: ();
}
