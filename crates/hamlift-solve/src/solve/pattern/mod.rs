//! Pattern databases, and the searches that they guide.

mod beam;
mod choice;
mod graph;
mod lookup;
mod search;
mod table;

use hamlift_base::{Control, Result};
use hamlift_notation::Board;

pub(super) use choice::SIZES;
use graph::{Graph, Vertex, count};
pub(super) use search::{Outcome, Search};
use table::Table;

use super::{
    Metric, TableStore,
    grid::{Grid, Stance, blank_of, nibble, pack},
};
use crate::byte;

/// Three tables, each read for the position and for its mirror image.
const SLOTS: usize = 6;

/// Smaller tables are built faster than they are read.
const WORTH_STORING: u64 = 4 << 20;

/// What a set of tables is for, and how large it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) board: Board,
    pub(super) metric: Metric,
    /// The blank's cell in the goal.
    pub(super) home: usize,
    /// The most tiles in one pattern.
    pub(super) size: usize,
}

impl Plan {
    fn patterns(self) -> Vec<u16> {
        choice::patterns(self.board, self.metric, self.home, self.size)
    }

    /// Whether every move changes the parity of the distance, in the puzzle and in each pattern.
    pub(super) fn alternates(self) -> bool {
        self.metric == Metric::Stm && !self.board.has_odd_ring()
    }

    fn entries_of(self, pattern: u16) -> u64 {
        choice::entries(self.board, self.metric, count(pattern))
    }

    pub(super) fn entries(self) -> u64 {
        self.patterns().into_iter().map(|pattern| self.entries_of(pattern)).sum()
    }

    /// The peak while building: one or two bits an entry, three more for the table in hand, and the graph.
    pub(super) fn memory(self) -> u64 {
        let largest = self.entries_of(self.patterns()[0]);
        self.entries() / if self.alternates() { 8 } else { 4 } + largest * 3 / 8 + (16 << 20)
    }

    fn name(self, pattern: u16) -> String {
        let Self { board, metric, home, .. } = self;
        format!("v{}-{board}-{metric}-{home}-{pattern:04x}", table::VERSION).replace(':', "-")
    }
}

/// A state of the search, with its place in every table.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Node {
    /// Each tile's cell in the goal, XOR the blank's, so that the blank is 0.
    tiles: u64,
    /// The blank's cell after each of the first 16 moves.
    path: u64,
    places: [Place; SLOTS],
    /// By stage, a lower bound on the moves left.
    bounds: [u8; SLOTS],
    stance: Stance,
    depth: u8,
}

/// A vertex of one table and its distance modulo 4, in four bytes.
#[derive(Debug, Clone, Copy, Default)]
struct Place {
    block: u16,
    /// The order, and in the two high bits the residue.
    packed: u16,
}

impl Place {
    #[inline]
    fn new(vertex: Vertex, residue: u8) -> Self {
        Self { block: vertex.block, packed: vertex.order | u16::from(residue) << 14 }
    }

    #[inline]
    fn vertex(self) -> Vertex {
        Vertex { block: self.block, order: self.packed & 0x3fff }
    }

    #[inline]
    fn residue(self) -> u8 {
        byte((self.packed >> 14).into())
    }
}

/// One way to read one table.
struct Slot {
    table: usize,
    mirrored: bool,
    /// The bound that it adds to.
    stage: usize,
    /// For each tile, its number in the pattern from 1, or 0.
    labels: [u8; 16],
}

/// The tables for one board, metric and goal cell of the blank.
pub(super) struct Database {
    pub(super) plan: Plan,
    grid: Grid,
    graphs: Vec<Graph>,
    /// Each with the number of its graph.
    tables: Vec<(Table, usize)>,
    slots: Vec<Slot>,
    goal: u64,
}

impl Database {
    /// Reads the tables from `store` and builds those it lacks, or without `build` gives up on them.
    pub(super) fn open(
        plan: Plan,
        build: bool,
        store: &mut dyn TableStore,
        control: &mut Control,
    ) -> Result<Option<Self>> {
        let patterns = plan.patterns();
        let is_stored = |pattern| plan.entries_of(pattern) >= WORTH_STORING;
        let mut stored = Vec::new();
        for &pattern in &patterns {
            let name = plan.name(pattern);
            let entries = is_stored(pattern).then(|| Table::verified(&name, store.load(&name)?)).flatten();
            if entries.is_none() && is_stored(pattern) && !build {
                return Ok(None);
            }
            stored.push(entries);
        }
        let mut database = Self {
            plan,
            grid: Grid::new(plan.board, plan.metric),
            graphs: Vec::new(),
            tables: Vec::new(),
            slots: Vec::new(),
            goal: pack((0..plan.board.cells()).map(|cell| cell ^ plan.home)),
        };
        for (i, (&pattern, entries)) in patterns.iter().zip(stored).enumerate() {
            if i == 0 || count(pattern) != count(patterns[i - 1]) {
                database.graphs.push(Graph::new(&database.grid, count(pattern)));
            }
            database.add_slots(i, pattern);
            let graph = database.graphs.len() - 1;
            let read = |entries| Table::from_entries(&database.graphs[graph], plan.alternates(), entries);
            let table = match entries.and_then(read) {
                Some(table) => table,
                None => {
                    let progress = [i, patterns.len()].map(|tables| byte(tables).into());
                    let mut table = database.build_newest(control, progress)?;
                    if is_stored(pattern) {
                        let name = plan.name(pattern);
                        table.with_stored_form(&name, |bytes| store.save(&name, bytes));
                    }
                    table
                }
            };
            database.tables.push((table, graph));
        }
        Ok(Some(database))
    }

    /// The table for the slots and the graph that were added last.
    fn build_newest(&self, control: &mut Control, progress: [u64; 2]) -> Result<Table> {
        let (slot, graph) = self.slots.last().zip(self.graphs.last()).expect("a table follows its slots");
        let locate = |stance| self.locate(slot, graph, self.goal, stance);
        let goals: Vec<_> = self.grid.stances(self.plan.home).map(locate).collect();
        Table::build(graph, &goals, self.plan.alternates(), control, progress)
    }

    fn add_slots(&mut self, table: usize, pattern: u16) {
        let Plan { board, metric, home, .. } = self.plan;
        for mirrored in [false, true].into_iter().take(1 + usize::from(choice::has_mirror(board, home))) {
            let mut labels = [0; 16];
            for (cell, label) in (0..16).filter(|cell| pattern >> cell & 1 == 1).zip(1..) {
                labels[home ^ if mirrored { self.grid.mirror(cell) } else { cell }] = label;
            }
            let stage = if metric == Metric::Stm { usize::from(mirrored) } else { self.slots.len() };
            self.slots.push(Slot { table, mirrored, stage, labels });
        }
    }

    fn table_of(&self, slot: &Slot) -> (&Table, &Graph) {
        let (table, graph) = &self.tables[slot.table];
        (table, &self.graphs[*graph])
    }

    fn locate(&self, slot: &Slot, graph: &Graph, tiles: u64, stance: Stance) -> Vertex {
        let seen = |cell| if slot.mirrored { self.grid.mirror(cell) } else { cell };
        let labels = (0..self.plan.board.cells()).map(|cell| slot.labels[nibble(tiles, seen(cell))].into());
        // Only the multi-tile metric reads the limit, an axis, which the mirror swaps.
        let stance = Stance::new(seen(stance.blank()), stance.limit() ^ usize::from(slot.mirrored));
        graph.locate(&self.grid, pack(labels), stance)
    }

    /// How many of a pattern's tiles stand on the wrong colour of a chessboard, modulo 2.
    fn parity(&self, slot: &Slot, tiles: u64) -> u8 {
        let Plan { board, home, .. } = self.plan;
        let colour = |cell: usize| cell / board.cols() + cell % board.cols();
        let cells = (0..board.cells()).filter(|&cell| slot.labels[nibble(tiles, cell)] != 0);
        byte(cells.map(|cell| colour(cell) + colour(nibble(tiles, cell) ^ home)).sum::<usize>() % 2)
    }

    fn node(&self, tiles: u64, stance: Stance) -> Node {
        // A multi-tile table counts the moves after the one along the present line.
        let first = u8::from(self.plan.metric == Metric::Mtm);
        let mut node = Node { tiles, stance, ..Node::default() };
        for (i, slot) in self.slots.iter().enumerate() {
            let (table, graph) = self.table_of(slot);
            let vertex = self.locate(slot, graph, tiles, stance);
            let distance = table.distance(graph, vertex, self.parity(slot, tiles));
            node.places[i] = Place::new(vertex, distance % 4);
            node.bounds[slot.stage] += distance + first;
        }
        node
    }

    /// The nodes that a search starts from, given the goal cell of the tile on each cell.
    fn roots(&self, homes: &[u8]) -> Vec<Node> {
        let tiles = pack(homes.iter().map(|&home| usize::from(home) ^ self.plan.home));
        self.grid.stances(blank_of(tiles)).map(|stance| self.node(tiles, stance)).collect()
    }

    /// A lower bound on the moves that a solvable position needs.
    pub(super) fn estimate(&self, homes: &[u8]) -> usize {
        let bound = |node: &Node| if node.tiles == self.goal { 0 } else { node.bound() };
        self.roots(homes).iter().map(bound).min().expect("the blank has a stance")
    }
}

impl Node {
    fn bound(&self) -> usize {
        self.bounds.into_iter().fold(0, u8::max).into()
    }
}
