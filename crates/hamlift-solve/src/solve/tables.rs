//! When pattern databases are built, kept and read back.
//!
//! A search starts with tables that take milliseconds. Larger ones are built once searching has cost
//! about as much as they would, so an easy position never waits for them and a hard one loses little.

use hamlift_base::{Control, Result};

use super::pattern::{Database, Plan, SIZES};

/// A cache for large pattern databases, such as a folder.
///
/// The solver puts a version in each name and a checksum in each table, and rebuilds a table that is
/// missing or damaged, so a store may fail silently. Names hold only letters, digits and hyphens.
pub trait TableStore {
    /// The bytes last saved under `name`.
    fn load(&mut self, name: &str) -> Option<Vec<u8>>;

    /// Keeps `bytes` under `name`.
    fn save(&mut self, name: &str, bytes: &[u8]);
}

/// No cache.
impl TableStore for () {
    fn load(&mut self, _: &str) -> Option<Vec<u8>> {
        None
    }

    fn save(&mut self, _: &str, _: &[u8]) {}
}

/// Generating a node takes about as long as building this many entries.
const ENTRIES_BUILT_PER_NODE: u64 = 10;

/// Likewise for reading them from a store.
const ENTRIES_READ_PER_NODE: u64 = 256;

const FIRST_REVIEW: u64 = 100_000;

/// A batch may mix boards, and should not build their first tables again at each change.
const MOST_HELD: usize = 12;

struct Held {
    database: Database,
    /// The nodes generated with tables of this plan, whatever their size.
    spent: u64,
    /// The value of `spent` at which to think about larger tables again.
    review: u64,
}

impl Held {
    fn is_for(&self, plan: Plan) -> bool {
        Plan { size: plan.size, ..self.database.plan } == plan
    }
}

/// The tables in memory, the oldest first. Only one set at a time is larger than the first size.
pub(super) struct Tables {
    held: Vec<Held>,
    store: Box<dyn TableStore>,
}

impl Tables {
    pub(super) fn new(store: Box<dyn TableStore>) -> Self {
        Self { held: Vec::new(), store }
    }

    fn held(&mut self, plan: Plan) -> &mut Held {
        let found = self.held.iter().position(|held| held.is_for(plan));
        let index = found.unwrap_or_else(|| {
            if self.held.len() == MOST_HELD {
                self.held.remove(0);
            }
            let database = Database::open(plan, true, &mut *self.store, &mut Control::new());
            let database = database.ok().flatten().expect("nothing stops the first tables");
            self.held.push(Held { database, spent: 0, review: FIRST_REVIEW });
            self.held.len() - 1
        });
        &mut self.held[index]
    }

    /// The tables in hand for the smallest `plan`, which are built if there are none.
    pub(super) fn get(&mut self, plan: Plan) -> &Database {
        &self.held(plan).database
    }

    fn drop_large_but(&mut self, plan: Plan) {
        self.held.retain(|held| held.database.plan.size == plan.size || held.is_for(plan));
    }

    /// Counts `nodes` of searching, and returns whether that has earned larger tables.
    pub(super) fn spend(&mut self, plan: Plan, nodes: u64, control: &mut Control) -> Result<bool> {
        let held = self.held(plan);
        held.spent = held.spent.saturating_add(nodes);
        let (spent, size) = (held.spent, held.database.plan.size);
        if spent < held.review {
            return Ok(false);
        }
        held.review = spent.saturating_add(spent / 4);
        for size in SIZES.into_iter().rev().filter(|&larger| larger > size && larger < plan.board.cells()) {
            let larger = Plan { size, ..plan };
            if spent < larger.entries() / ENTRIES_READ_PER_NODE || !control.fits(larger.memory()) {
                continue;
            }
            let build = spent >= larger.entries() / ENTRIES_BUILT_PER_NODE;
            if build {
                self.drop_large_but(plan);
            }
            match Database::open(larger, build, &mut *self.store, control) {
                Ok(None) => {}
                Ok(Some(database)) => {
                    self.held(plan).database = database;
                    self.drop_large_but(plan);
                    return Ok(true);
                }
                // Under a time limit, the next position should search rather than start the same build.
                Err(error) => {
                    let held = self.held(plan);
                    (held.spent, held.review) = (0, FIRST_REVIEW);
                    return Err(error);
                }
            }
        }
        Ok(false)
    }
}
