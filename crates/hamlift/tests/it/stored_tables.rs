//! A pattern database that the release cached is still read.
//!
//! The smallest that it caches takes over a megabyte, so this holds its name, its first bytes and its last
//! eight, which are a checksum of all the others.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use hamlift::{Control, Metric, Position, SolveOptions, Solver, TableStore};

const NAME: &str = "v1-flat-3x4-stm-11-0337";
const FIRST_BYTES: [u8; 8] = [93, 252, 72, 74, 115, 186, 206, 74];
const CHECKSUM: [u8; 8] = [4, 231, 224, 146, 91, 9, 97, 6];

#[derive(Default)]
struct Contents {
    tables: HashMap<String, Vec<u8>>,
    hits: usize,
    saves: usize,
}

#[derive(Clone, Default)]
struct Shelf(Rc<RefCell<Contents>>);

impl TableStore for Shelf {
    fn load(&mut self, name: &str) -> Option<Vec<u8>> {
        let mut contents = self.0.borrow_mut();
        let table = contents.tables.get(name)?.clone();
        contents.hits += 1;
        Some(table)
    }

    fn save(&mut self, name: &str, bytes: &[u8]) {
        let mut contents = self.0.borrow_mut();
        contents.tables.insert(name.into(), bytes.into());
        contents.saves += 1;
    }
}

#[test]
fn the_released_table_is_written_and_read_back() {
    let shelf = Shelf::default();
    let goal = Position::solved("flat:3x4".parse().unwrap());
    let prepared = || {
        let mut solver = Solver::with_store(shelf.clone());
        solver.prepare(&goal, Metric::Stm, &mut Control::new()).unwrap();
        solver
    };
    prepared();
    let table = shelf.0.borrow().tables[NAME].clone();
    assert_eq!((table.first_chunk(), table.last_chunk()), (Some(&FIRST_BYTES), Some(&CHECKSUM)));

    let saves = shelf.0.borrow().saves;
    let far = Position::parse("0 8 6 9/11 7 10 1/4 3 2 5", None).unwrap();
    let solution = prepared().solve(&far, &goal, SolveOptions::default(), &mut Control::new());
    assert_eq!(solution.unwrap().unwrap().length, 53);
    assert!(shelf.0.borrow().hits > 0);
    assert_eq!(shelf.0.borrow().saves, saves, "the table was built again");
}
