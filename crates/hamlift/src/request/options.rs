//! Every option, once. An entry here is a flag of the command with its help, a field in JavaScript with its type,
//! and a keyword in Python.
//!
//! An entry gives the value's name in the help, the commands that take the option, and the subjects for which it
//! means something. The types that it may have are in `value.rs`.

use super::{
    Command::{self, *},
    Subject::{self, *},
    setting::options,
    value::{AnyCount, GraphInput, GroupInput, NumberOrText, Seconds},
};
use crate::{Heuristic, Metric, Mover};

const ON_GRAPHS: &[Command] = &[Check, Compression, Draw, Enumerate, Export, Find, Lcf];

const ON_QUOTIENTS: &[Command] = &[Check, Draw, Enumerate, Export, Find, Splice];
const ON_SPACES: &[Command] = &[
    Check,
    Compression,
    Distances,
    Draw,
    Enumerate,
    Expand,
    Export,
    Find,
    Lcf,
    Locate,
    Solve,
    Splice,
    State,
    Subgroups,
];
/// Of the libraries only.
const NO_COMMAND: &[Command] = &[];

const SPACES: &[Subject] = &[Board, Group];
const ANY: &[Subject] = &[Board, Group, Graph];

options! {
    "Space" {
        /// The board: flat, cylinder, torus, mobius or klein, and rows x columns; a box such as flat:2x2x2; hex:2; theta;
        /// or a board with holes, as flat:3x3-5. The default is cylinder:2x3, and for solve the flat board of the
        /// position's shape.
        board: Option<String> = "KIND:ROWSxCOLS", in ON_SPACES, for &[Board];
        /// A board on any graph, in any format. Its cells are the vertices, in their order.
        board_graph: Option<GraphInput> = "TEXT", in ON_SPACES, for &[Board];
        /// Where every walk begins: blank-last, blank-first or a position, and in a group the look at each point, as
        /// 1,1,0,0. Equal labels are pieces that look alike.
        start: Option<String> = "S", in ON_SPACES, for SPACES;
        /// Whether L, R, U and D name the way the blank moves, which is the default, or the way the tile does.
        letters: Option<Mover> = "blank|tile", in ON_SPACES, for &[Board];
        /// A Cayley graph: generators such as 'a=(1,2); b=(2,3,4)', or a family NAME:n (adjacent, star, pancake,
        /// sigma-tau, hypercube, dihedral, change-ringing, topspin, sl2, psl2), hall, paper, or a puzzle: cube:2 to
        /// cube:5, megaminx, pyraminx or skewb.
        group: Option<GroupInput> = "GENERATORS", in ON_SPACES, for &[Group];
        /// Inverses of the generators are not moves, and the edges of a graph are arcs.
        directed: bool = "", in ON_SPACES, for &[Group, Graph];
        /// Compose products as GAP and Sage do, (gs)(i) = s(g(i)).
        left_to_right: bool = "", in ON_SPACES, for &[Group];
        /// On a board that is a Cayley graph, take the graph of the σ parts alone, as the paper's Table 1 does.
        tiles_only: bool = "", in &[Check], for &[Board];
        /// Any graph: graph6, edges, CSV, DOT, GraphML, HCP and more, an LCF code, or a name such as petersen or johnson:7,2.
        graph: Option<GraphInput> = "TEXT", in ON_GRAPHS, for &[Graph];
        /// The graph's format, where its text and its file's extension leave a doubt.
        input_format: Option<String> = "FORMAT", in ON_SPACES, for &[Board, Graph];
        /// Which graph of a text that holds several, from 0. Without it, the text must hold one.
        index: Option<u32> = "N", in NO_COMMAND, for &[Graph];
    }
    "Options" {
        /// K0, K1, trivial, or generators: '((1,2,3,4,5),0,0); (id,0,1)' on a board, plain permutations in a group.
        subgroup: Option<String> = "K", in ON_QUOTIENTS, for SPACES;
        /// Walk every state, instead of proving the word by its orbit table or line by line.
        replay: bool = "", in &[Check], for ANY;
        /// Give a Hamiltonian path.
        path: bool = "", in &[Find, Splice], for ANY;
        /// For find: quotient repeats one short word, tower nests words and reaches any size, and auto, the default,
        /// tries them in that order. For solve: optimal, the default up to 16 cells, or rows, as people do it.
        method: Option<String> = "METHOD", in &[Find, Solve], for SPACES;
        /// Use the tower, and spend this many seconds more on a shorter text.
        shorten: Option<Seconds> = "SECONDS", in &[Find], for SPACES;
        /// One seed gives one answer, on every platform. The default is 0.
        seed: Option<u64> = "N", in &[Compression, Find], for ANY;
        /// The result has a `certificate`: the text of a file for `verify`.
        certificate: bool = "", in NO_COMMAND, for ANY;
        /// How many moves to make. The default is all.
        at: Option<AnyCount> = "N", in &[State], for SPACES;
        /// The state to look for: a position or the paper's (σ, x, y), in a group a permutation, or a cube's facelets.
        state: Option<String> = "S", in &[Locate], for SPACES;
        /// Look for the state that this scramble leads to from the start.
        after: Option<String> = "MOVES", in &[Locate], for SPACES;
        /// Give this many of the moves that follow.
        next: Option<u32> = "N", in &[Locate], for SPACES;
        /// Write the state at the start and after each move, one to a line, in place of the moves.
        states: bool = "", in &[Expand], for SPACES;
        /// For expand: leave out this many moves. For find in a graph: the vertex at which a path begins.
        from: Option<NumberOrText> = "N", in &[Expand, Find], for ANY;
        /// Give a Hamiltonian path that ends at this vertex, or in a puzzle of up to 400,000 states at this state.
        to: Option<NumberOrText> = "END", in &[Find], for ANY;
        /// Take at most this many moves. The default is all the rest.
        count: Option<AnyCount> = "M", in &[Expand], for SPACES;
        /// Label the vertices.
        labels: bool = "", in &[Draw], for ANY;
        /// Draw the quotient that the cycle lifts from, as a subgroup does too.
        quotient: bool = "", in &[Draw], for ANY;
        /// The position to reach, or blank-first, snail or the default, blank-last.
        goal: Option<String> = "POSITION", in &[Distances, Solve], for &[Board];
        /// Count single-tile moves, which is the default, or multi-tile moves, which slide any part of a row or column.
        metric: Option<Metric> = "stm|mtm", in &[Distances, Solve], for &[Board];
        /// What guides an optimal search. The default is pattern-database.
        heuristic: Option<Heuristic> = "manhattan|linear-conflict|pattern-database", in &[Solve], for &[Board];
    }
    "Limits" {
        /// Give up after this many seconds. With it, the search of a graph goes on until then.
        time_limit: Option<Seconds> = "SECONDS", in Command::ALL, for ANY;
        /// Refuse work that is estimated to need more megabytes than this. The default is 700.
        memory_limit: Option<u32> = "MB", in Command::ALL, for ANY;
    }
}
