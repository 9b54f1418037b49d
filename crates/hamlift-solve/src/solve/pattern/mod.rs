//! Pattern databases, and the searches that they guide.

mod beam;
mod choice;
mod graph;
mod search;
mod table;

use hamlift_base::{Control, Result};
use hamlift_space::Board;

pub(super) use choice::SIZES;
use graph::Graph;
pub(super) use search::{Outcome, Search};
use table::Table;

use super::{
    Metric, TableStore,
    grid::{Grid, Stance, nibble, pack},
};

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
        choice::entries(self.board, self.metric, pattern.count_ones() as usize)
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
    /// By slot: the vertex, and in bits 14 and 15 its distance modulo 4.
    places: [u32; SLOTS],
    /// By stage, a lower bound on the moves left.
    bounds: [u8; SLOTS],
    stance: Stance,
    depth: u8,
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
            if i == 0 || pattern.count_ones() != patterns[i - 1].count_ones() {
                database.graphs.push(Graph::new(&database.grid, pattern.count_ones() as usize));
            }
            database.add_slots(i, pattern);
            let (grid, graph) = (&database.grid, &database.graphs[database.graphs.len() - 1]);
            let table =
                match entries.and_then(|entries| Table::from_entries(graph, plan.alternates(), entries)) {
                    Some(table) => table,
                    None => {
                        let slot = &database.slots[database.slots.len() - 1];
                        let locate = |stance| database.locate(slot, graph, database.goal, stance);
                        let goals: Vec<_> = grid.stances(plan.home).map(locate).collect();
                        let mut table = Table::build(
                            graph,
                            &goals,
                            plan.alternates(),
                            control,
                            [i as u64, patterns.len() as u64],
                        )?;
                        if is_stored(pattern) {
                            let name = plan.name(pattern);
                            table.with_stored_form(&name, |bytes| store.save(&name, bytes));
                        }
                        table
                    }
                };
            database.tables.push((table, database.graphs.len() - 1));
        }
        Ok(Some(database))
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

    fn locate(&self, slot: &Slot, graph: &Graph, tiles: u64, stance: Stance) -> graph::Vertex {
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
        (cells.map(|cell| colour(cell) + colour(nibble(tiles, cell) ^ home)).sum::<usize>() % 2) as u8
    }

    fn node(&self, tiles: u64, stance: Stance) -> Node {
        // A multi-tile table counts the moves after the one along the present line.
        let first = u8::from(self.plan.metric == Metric::Mtm);
        let mut node = Node { tiles, stance, ..Node::default() };
        for (i, slot) in self.slots.iter().enumerate() {
            let (table, graph) = &self.tables[slot.table];
            let vertex = self.locate(slot, &self.graphs[*graph], tiles, stance);
            let distance = table.distance(&self.graphs[*graph], vertex, self.parity(slot, tiles));
            node.places[i] = vertex | u32::from(distance % 4) << 14;
            node.bounds[slot.stage] += distance + first;
        }
        node
    }

    /// The nodes that a search starts from, given the goal cell of the tile on each cell.
    fn roots(&self, homes: &[u8]) -> Vec<Node> {
        let tiles = pack(homes.iter().map(|&home| usize::from(home) ^ self.plan.home));
        let blank = (0..homes.len()).find(|&cell| nibble(tiles, cell) == 0).unwrap_or(0);
        self.grid.stances(blank).map(|stance| self.node(tiles, stance)).collect()
    }

    /// A lower bound on the moves that a solvable position needs.
    pub(super) fn estimate(&self, homes: &[u8]) -> usize {
        let bound = |node: &Node| if node.tiles == self.goal { 0 } else { node.bound() };
        self.roots(homes).iter().map(bound).min().unwrap_or(0)
    }
}

impl Node {
    fn bound(&self) -> usize {
        self.bounds.into_iter().max().unwrap_or(0).into()
    }
}
