//! Where the moves of a word stand in its text.

use std::{collections::BTreeMap, ops::Range};

use hamlift_base::Count;
use hamlift_kernel::{Excess, Part, Program};

#[derive(Debug, Clone, Default)]
pub(super) struct Spans {
    /// By stored letter.
    pub(super) letters: Vec<Range<u32>>,
    /// By node: a use of a name, with its slice, prime and power.
    pub(super) uses: BTreeMap<usize, Range<u32>>,
}

impl Spans {
    /// `part` again, as a node of its own that is written `at`.
    pub(super) fn marked(
        &mut self,
        program: &mut Program,
        part: Part,
        at: Range<u32>,
    ) -> Result<Part, Excess> {
        let marked = program.slice(part, Count::ZERO..program.len(part).clone())?;
        self.uses.insert(marked.node(), at);
        Ok(marked)
    }

    /// Each use of a name that leads to move `index`, from the outermost in, and last the letter itself.
    pub(super) fn of_move(&self, program: &Program, index: &Count) -> Vec<Range<u32>> {
        if index >= program.moves() {
            return Vec::new();
        }
        let (mut found, mut part, mut index) = (Vec::new(), program.root, index.clone());
        while let Some(child) = program.child_at(part, &mut index) {
            found.extend(self.uses.get(&part.node()).cloned());
            part = child;
        }
        let place = index.to_usize().expect("a run is short");
        found.push(self.letters[program.stored_index(part, place)].clone());
        found
    }
}
