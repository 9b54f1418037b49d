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
    grid::{Grid, Stance, nibble},
};

/// A block in the high half and an order in the low.
pub(super) type Vertex = u32;

/// A block in the high half and the number of a rearrangement in the low; rearrangement 0 changes nothing.
pub(super) type Edge = u32;

const NO_EDGE: Edge = u32::MAX;

pub(super) struct Graph {
    /// k!
    pub(super) orders: usize,
    /// The number of move codes.
    pub(super) stride: usize,
    /// By block and move code.
    pub(super) edges: Vec<Edge>,
    /// By rearrangement and order.
    pub(super) rearranged: Vec<u16>,
    block_numbers: HashMap<u64, u64, FixedState>,
    neighbours: [u16; 16],
}

/// The lexicographic rank of a permutation of 1, 2, …, written in the non-zero nibbles of `tiles`.
fn rank(mut tiles: u64) -> usize {
    let mut list = [0; 8];
    let mut len = 0;
    while tiles != 0 {
        list[len] = tiles & 15;
        len += usize::from(tiles & 15 != 0);
        tiles >>= 4;
    }
    (0..len).fold(0, |rank, i| rank * (len - i) + list[i..len].iter().filter(|&&t| t < list[i]).count())
}

fn unrank(mut rank: usize, size: usize) -> u64 {
    let mut tiles = 0;
    for len in 1..=size {
        let first = (rank % len + 1) as u64;
        rank /= len;
        let raised = (0..len - 1).filter(|&i| nibble(tiles, i) as u64 >= first).map(|i| 1 << (4 * i));
        tiles = (tiles + raised.sum::<u64>()) << 4 | first;
    }
    tiles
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
                hamlift_space::Direction::ALL.into_iter().filter_map(|way| board.neighbour(cell, way));
            graph.neighbours[cell] = around.fold(0, |mask, next| mask | 1 << next);
        }
        let blocks = graph.number_blocks(grid, size);
        graph.edges = vec![NO_EDGE; blocks.len() * graph.stride];

        // Each rearrangement is known by what it does to order 0.
        let mut rearrangements = vec![0];
        let mut numbers = vec![u16::MAX; graph.orders];
        numbers[0] = 0;
        for (block, &(tiles, stance)) in blocks.iter().enumerate() {
            for (code, tiles, stance) in graph.moves(grid, tiles, stance) {
                let vertex = graph.locate(grid, tiles, stance);
                let order = (vertex & 0xffff) as usize;
                if numbers[order] == u16::MAX {
                    numbers[order] = rearrangements.len() as u16;
                    rearrangements.push(order);
                }
                graph.edges[block * graph.stride + code] = vertex & !0xffff | u32::from(numbers[order]);
            }
        }
        let all: Vec<_> = (0..graph.orders).map(|order| unrank(order, size)).collect();
        for places in rearrangements.into_iter().map(|order| all[order]) {
            graph.rearranged.extend(all.iter().map(|&tiles| {
                let moved = (0..size).map(|i| nibble(tiles, nibble(places, i) - 1));
                rank(crate::solve::grid::pack(moved)) as u16
            }));
        }
        graph
    }

    /// One state of each block, with the tiles in order.
    fn number_blocks(&mut self, grid: &Grid, size: usize) -> Vec<(u64, Stance)> {
        let all = ((1u32 << grid.board.cells()) - 1) as u16;
        let mut blocks = Vec::new();
        for mask in (0..=all).filter(|mask| mask.count_ones() as usize == size) {
            let tiles = cells_of(mask).zip(1..).map(|(cell, tile)| tile << (4 * cell)).sum();
            for stance in cells_of(all & !mask).flat_map(|blank| grid.stances(blank)) {
                if self.representative(grid, tiles, stance) == (tiles, stance) {
                    self.block_numbers.insert(key(tiles, stance), blocks.len() as u64);
                    blocks.push((tiles, stance));
                }
            }
        }
        assert!(blocks.len() < 0xffff, "seven tiles on 16 cells make at most 64,350 blocks");
        blocks
    }

    /// The moves out of a representative state, with their codes.
    fn moves(&self, grid: &Grid, tiles: u64, stance: Stance) -> Vec<(usize, u64, Stance)> {
        let mut moves = Vec::new();
        if grid.metric == Metric::Mtm {
            // Other states of the block move to where this one already is.
            moves.push((0, tiles, Stance::new(stance.blank(), 1 - stance.limit())));
            moves.extend(grid.slides(stance).iter().map(|s| (s.code[0].into(), s.apply(tiles), s.after)));
            return moves;
        }
        for blank in cells_of(self.region(tiles, stance.blank())) {
            for slide in grid.slides(Stance::new(blank, blank)) {
                if nibble(tiles, slide.after.blank()) != 0 {
                    moves.push((slide.code[0].into(), slide.apply(tiles), slide.after));
                }
            }
        }
        moves
    }

    /// The cells that the blank reaches without moving one of the tiles.
    fn region(&self, tiles: u64, blank: usize) -> u16 {
        let free = (0..16).fold(0, |free, cell| free | u16::from(nibble(tiles, cell) == 0) << cell);
        let (mut region, mut fresh) = (1 << blank, 1u16 << blank);
        while fresh != 0 {
            let found = self.neighbours[fresh.trailing_zeros() as usize] & free & !region;
            (region, fresh) = (region | found, fresh & (fresh - 1) | found);
        }
        region
    }

    /// The state of the same vertex whose blank comes first.
    fn representative(&self, grid: &Grid, tiles: u64, stance: Stance) -> (u64, Stance) {
        if grid.metric == Metric::Stm {
            let first = self.region(tiles, stance.blank()).trailing_zeros() as usize;
            return (tiles, Stance::new(first, first));
        }
        match grid.slides(stance).iter().find(|slide| slide.code[0] == 0) {
            Some(slide) => (slide.apply(tiles), Stance::new(slide.after.blank(), stance.limit())),
            None => (tiles, stance),
        }
    }

    /// The vertex of a state whose tiles are 1 to `k`, and 0 for all others.
    pub(super) fn locate(&self, grid: &Grid, tiles: u64, stance: Stance) -> Vertex {
        let (tiles, stance) = self.representative(grid, tiles, stance);
        (self.block_numbers[&key(tiles, stance)] << 16) as u32 | rank(tiles) as u32
    }

    pub(super) fn blocks(&self) -> usize {
        self.edges.len() / self.stride
    }

    pub(super) fn edges_of(&self, block: usize) -> impl Iterator<Item = Edge> {
        self.edges[block * self.stride..][..self.stride].iter().copied().filter(|&edge| edge != NO_EDGE)
    }

    /// What an edge does to each order.
    pub(super) fn rearrangement(&self, edge: Edge) -> &[u16] {
        &self.rearranged[(edge & 0xffff) as usize * self.orders..][..self.orders]
    }
}

fn key(tiles: u64, stance: Stance) -> u64 {
    let covered = (0..16).fold(0, |mask, cell| mask | u64::from(nibble(tiles, cell) != 0) << cell);
    covered << 8 | (stance.blank() << 4 | stance.limit()) as u64
}
