//! When pattern databases are built, kept and read back.
//!
//! A search starts with tables that take milliseconds. Larger ones are built once searching has cost
//! about as much as they would, so an easy position never waits for them and a hard one loses little.

use super::pattern::{Database, Plan, SIZES};
use crate::{Control, Result};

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

struct Held {
    database: Database,
    /// The nodes generated with tables of this plan, whatever their size.
    spent: u64,
    /// The value of `spent` at which to think about larger tables again.
    review: u64,
}

/// The latest tables for each metric.
pub(super) struct Tables {
    held: [Option<Held>; 2],
    store: Box<dyn TableStore>,
}

impl Tables {
    pub(super) fn new(store: Box<dyn TableStore>) -> Self {
        Self { held: [None, None], store }
    }

    fn held(&mut self, plan: Plan) -> &mut Held {
        let place = &mut self.held[plan.metric as usize];
        place.take_if(|held| Plan { size: plan.size, ..held.database.plan } != plan);
        place.get_or_insert_with(|| {
            let database = Database::open(plan, true, &mut *self.store, &mut Control::new());
            let database = database.ok().flatten().expect("nothing stops the first tables");
            Held { database, spent: 0, review: FIRST_REVIEW }
        })
    }

    /// The tables in hand for the smallest `plan`, which are built if there are none.
    pub(super) fn get(&mut self, plan: Plan) -> &Database {
        &self.held(plan).database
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
            match Database::open(larger, build, &mut *self.store, control) {
                Ok(None) => {}
                Ok(Some(database)) => {
                    self.held(plan).database = database;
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
