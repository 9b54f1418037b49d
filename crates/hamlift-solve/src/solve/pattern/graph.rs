//! The puzzle as seen when only `k` tiles can be told apart.
//!
//! A vertex is a *block* and an *order*. The block says which cells the `k` tiles cover and roughly
//! where the blank is; the order is the rank of their permutation in reading order. A move takes a
//! whole block to another and rearranges every order alike, so two small tables describe the graph.
//!
//! "Roughly" depends on the metric. With single-tile moves, only the `k` tiles' moves are counted, so
//! the blank stands for the region it can roam for free. With multi-tile moves it stands for the row
//! or column along which it moves next, since one move reaches all of that line.

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use crate::solve::{
    Metric,
    grid::{Grid, Slide, Stance, nibble, pack},
};

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Vertex {
    pub(super) block: u16,
    pub(super) order: u16,
}

/// A move from every vertex of one block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Edge {
    /// Where it leads.
    pub(super) block: u16,
    /// The number of what it does to the orders. Number 0 changes nothing.
    pub(super) rearrangement: u16,
}

const NO_EDGE: Edge = Edge { block: u16::MAX, rearrangement: u16::MAX };

/// The tiles of a pattern, numbered from 1, and the blank.
#[derive(Clone, Copy, PartialEq, Eq)]
struct State {
    tiles: u64,
    stance: Stance,
}

/// A graph's two tables, borrowed for the inner loop.
#[derive(Clone, Copy, Default)]
pub(super) struct Moves<'a> {
    edges: &'a [Edge],
    stride: usize,
    rearranged: &'a [u16],
    orders: usize,
}

impl Moves<'_> {
    /// The vertex after the move with this code.
    #[inline]
    pub(super) fn follow(&self, from: Vertex, code: u8) -> Vertex {
        self.along(from, self.edges[usize::from(from.block) * self.stride + usize::from(code)])
    }

    #[inline]
    pub(super) fn along(&self, from: Vertex, edge: Edge) -> Vertex {
        let order = self.rearranged[usize::from(edge.rearrangement) * self.orders + usize::from(from.order)];
        Vertex { block: edge.block, order }
    }
}

pub(super) struct Graph {
    /// k!
    pub(super) orders: usize,
    /// The number of move codes.
    stride: usize,
    /// By block and move code.
    edges: Vec<Edge>,
    /// By rearrangement and order.
    rearranged: Vec<u16>,
    block_numbers: HashMap<u64, u16, FixedState>,
    neighbours: [u16; 16],
}

/// The lexicographic rank of a permutation of 1, 2, …, written in the non-zero nibbles of `tiles`.
fn rank(mut tiles: u64) -> u16 {
    let mut list = [0; 8];
    let mut len = 0;
    while tiles != 0 {
        list[len] = tiles & 15;
        len += usize::from(tiles & 15 != 0);
        tiles >>= 4;
    }
    let smaller_after = |i: usize| list[i..len].iter().filter(|&&tile| tile < list[i]).count();
    number((0..len).fold(0, |rank, i| rank * (len - i) + smaller_after(i)))
}

fn unrank(mut rank: usize, size: usize) -> u64 {
    let mut tiles = 0;
    for len in 1..=size {
        let first = rank % len + 1;
        rank /= len;
        let others = (0..len - 1).map(|i| nibble(tiles, i)).map(|tile| tile + usize::from(tile >= first));
        tiles = pack([first].into_iter().chain(others));
    }
    tiles
}

/// Of a block, an order or a rearrangement.
pub(super) fn number(index: usize) -> u16 {
    u16::try_from(index).expect("seven tiles on 16 cells make at most 64,350 blocks, of 5,040 orders")
}

/// The number of cells in a set.
pub(super) fn count(mask: u16) -> usize {
    usize::try_from(mask.count_ones()).expect("it is at most 16")
}

fn lowest(mask: u16) -> usize {
    usize::try_from(mask.trailing_zeros()).expect("it is at most 16")
}

fn cells_of(mask: u16) -> impl Iterator<Item = usize> {
    (0..16).filter(move |cell| mask >> cell & 1 == 1)
}

impl Graph {
    pub(super) fn new(grid: &Grid, size: usize) -> Self {
        let board = grid.board;
        let mut graph = Self {
            orders: (1..=size).product(),
            stride: if grid.metric == Metric::Stm { 64 } else { board.rows().max(board.cols()) },
            edges: Vec::new(),
            rearranged: Vec::new(),
            block_numbers: HashMap::default(),
            neighbours: [0; 16],
        };
        for cell in 0..board.cells() {
            let around =
                hamlift_notation::Direction::ALL.into_iter().filter_map(|way| board.neighbour(cell, way));
            graph.neighbours[cell] = around.fold(0, |mask, next| mask | 1 << next);
        }
        let blocks = graph.number_blocks(grid, size);
        let rearrangements = graph.add_edges(grid, &blocks);
        let all: Vec<_> = (0..graph.orders).map(|order| unrank(order, size)).collect();
        for places in rearrangements.into_iter().map(|order| all[order]) {
            let rearrange =
                |&tiles: &u64| rank(pack((0..size).map(|i| nibble(tiles, nibble(places, i) - 1))));
            graph.rearranged.extend(all.iter().map(rearrange));
        }
        graph
    }

    /// One state of each block, with the tiles in order.
    fn number_blocks(&mut self, grid: &Grid, size: usize) -> Vec<State> {
        let all = u16::MAX >> (16 - grid.board.cells());
        let mut blocks = Vec::new();
        for mask in (0..=all).filter(|&mask| count(mask) == size) {
            let tiles = cells_of(mask).zip(1..).map(|(cell, tile)| tile << (4 * cell)).sum();
            for stance in cells_of(all & !mask).flat_map(|blank| grid.stances(blank)) {
                let state = State { tiles, stance };
                if self.representative(grid, state) == state {
                    self.block_numbers.insert(state.key(), number(blocks.len()));
                    blocks.push(state);
                }
            }
        }
        blocks
    }

    /// Fills `edges`. Each rearrangement is known by what it does to order 0, and those orders are returned.
    fn add_edges(&mut self, grid: &Grid, blocks: &[State]) -> Vec<usize> {
        self.edges = vec![NO_EDGE; blocks.len() * self.stride];
        let mut rearrangements = vec![0];
        let mut numbers = vec![None; self.orders];
        numbers[0] = Some(0);
        for (block, &state) in blocks.iter().enumerate() {
            for (code, after) in self.moves_from(grid, state) {
                let vertex = self.locate(grid, after.tiles, after.stance);
                let rearrangement = *numbers[usize::from(vertex.order)].get_or_insert_with(|| {
                    rearrangements.push(vertex.order.into());
                    number(rearrangements.len() - 1)
                });
                self.edges[block * self.stride + usize::from(code)] =
                    Edge { block: vertex.block, rearrangement };
            }
        }
        rearrangements
    }

    /// The moves out of a representative state, with their codes.
    fn moves_from(&self, grid: &Grid, State { tiles, stance }: State) -> Vec<(u8, State)> {
        let made = |slide: &Slide| (slide.code[0], State { tiles: slide.apply(tiles), stance: slide.after });
        if grid.metric == Metric::Mtm {
            // Other states of the block move to where this one already is.
            let turned = State { tiles, stance: Stance::new(stance.blank(), 1 - stance.limit()) };
            return [(0, turned)].into_iter().chain(grid.slides(stance).iter().map(made)).collect();
        }
        let blanks = cells_of(self.region(tiles, stance.blank()));
        let slides = blanks.flat_map(|blank| grid.slides(Stance::new(blank, blank)));
        slides.filter(|slide| nibble(tiles, slide.after.blank()) != 0).map(made).collect()
    }

    /// The cells that the blank reaches without moving one of the tiles.
    fn region(&self, tiles: u64, blank: usize) -> u16 {
        let free = (0..16).fold(0, |free, cell| free | u16::from(nibble(tiles, cell) == 0) << cell);
        let (mut region, mut fresh) = (1 << blank, 1u16 << blank);
        while fresh != 0 {
            let found = self.neighbours[lowest(fresh)] & free & !region;
            (region, fresh) = (region | found, fresh & (fresh - 1) | found);
        }
        region
    }

    /// The state of the same vertex whose blank comes first.
    fn representative(&self, grid: &Grid, state: State) -> State {
        let State { tiles, stance } = state;
        if grid.metric == Metric::Stm {
            let first = lowest(self.region(tiles, stance.blank()));
            return State { tiles, stance: Stance::new(first, first) };
        }
        match grid.slides(stance).iter().find(|slide| slide.code[0] == 0) {
            Some(slide) => {
                State { tiles: slide.apply(tiles), stance: Stance::new(slide.after.blank(), stance.limit()) }
            }
            None => state,
        }
    }

    /// The vertex of a state whose tiles are 1 to `k`, and 0 for all others.
    pub(super) fn locate(&self, grid: &Grid, tiles: u64, stance: Stance) -> Vertex {
        let state = self.representative(grid, State { tiles, stance });
        Vertex { block: self.block_numbers[&state.key()], order: rank(state.tiles) }
    }

    pub(super) fn moves(&self) -> Moves<'_> {
        Moves { edges: &self.edges, stride: self.stride, rearranged: &self.rearranged, orders: self.orders }
    }

    pub(super) fn blocks(&self) -> usize {
        self.edges.len() / self.stride
    }

    pub(super) fn edges_of(&self, block: usize) -> impl Iterator<Item = Edge> {
        self.edges[block * self.stride..][..self.stride].iter().copied().filter(|&edge| edge != NO_EDGE)
    }

    /// What an edge does to each order.
    pub(super) fn rearrangement(&self, edge: Edge) -> &[u16] {
        &self.rearranged[usize::from(edge.rearrangement) * self.orders..][..self.orders]
    }
}

impl State {
    /// The same for all the states that differ only in the order of their tiles.
    fn key(self) -> u64 {
        let covered = (0..16).fold(0, |mask, cell| mask | u64::from(nibble(self.tiles, cell) != 0) << cell);
        covered << 8 | pack([self.stance.limit(), self.stance.blank()].into_iter())
    }
}
