//! Counts the letters of a word without reading it, by handing each part's number of uses down to its children.
//!
//! A slice is one prefix less another. No count passes the word's length, so the subtraction is done modulo
//! one more than that, and nothing is ever negative.

use hamlift_base::Count;

use super::{Part, Program, Shape};

pub(super) fn of(program: &Program, root: Part) -> Vec<Count> {
    let mut tally = Tally {
        program,
        modulus: program.len(root) + 1,
        letters: vec![Count::ZERO; program.inverses().len()],
        uses: vec![Default::default(); root.node() + 1],
    };
    tally.uses_of(root).whole = 1.into();
    for node in (1..=root.node()).rev() {
        for inverted in [false, true] {
            tally.hand_down(Part::of_node(node).inverted_if(inverted));
        }
    }
    tally.letters.iter().map(|count| count % &tally.modulus).collect()
}

#[derive(Clone, Default)]
struct Uses {
    whole: Count,
    /// For a slice: how often what it cuts off at the front has been counted along with it.
    overcounted: Count,
    /// For a run: the lengths of its prefixes that are counted, each with how often.
    prefixes: Vec<(usize, Count)>,
}

struct Tally<'a> {
    program: &'a Program,
    modulus: Count,
    letters: Vec<Count>,
    /// By node and sense. Most nodes are read one way only, or not at all.
    uses: Vec<[Option<Box<Uses>>; 2]>,
}

impl Tally<'_> {
    fn slot(&mut self, part: Part) -> &mut Option<Box<Uses>> {
        &mut self.uses[part.node()][usize::from(part.is_inverted())]
    }

    fn uses_of(&mut self, part: Part) -> &mut Uses {
        self.slot(part).get_or_insert_default()
    }

    /// Every part that is made of `part` has had its turn.
    fn hand_down(&mut self, part: Part) {
        let Some(uses) = self.slot(part).take() else { return };
        let program = self.program;
        let times = uses.whole % &self.modulus;
        match program.shape(part) {
            Shape::Run => {
                self.add_run(part, &times);
                self.add_run_prefixes(part, uses.prefixes);
            }
            Shape::Pair(first, second) => {
                self.uses_of(first).whole += &times;
                self.uses_of(second).whole += &times;
            }
            Shape::Power(child) => {
                self.uses_of(child).whole += &(program.len(part) / program.len(child) * times)
            }
            Shape::Slice(child, skipped) => {
                self.add_prefix(child, skipped + program.len(part), &times);
                let excess = (times + uses.overcounted) % &self.modulus;
                self.add_prefix(child, skipped.clone(), &(&self.modulus - &excess));
            }
        }
    }

    /// Counts the first `moves` moves of `part`, `times` over.
    fn add_prefix(&mut self, mut part: Part, mut moves: Count, times: &Count) {
        let program = self.program;
        while !moves.is_zero() && moves < *program.len(part) {
            part = match program.shape(part) {
                Shape::Run => {
                    return self
                        .uses_of(part)
                        .prefixes
                        .push((moves.to_usize().expect("a run is short"), times.clone()));
                }
                Shape::Pair(first, _) if moves <= *program.len(first) => first,
                Shape::Pair(first, second) => {
                    self.uses_of(first).whole += times;
                    moves -= program.len(first);
                    second
                }
                Shape::Power(child) if moves < *program.len(child) => child,
                Shape::Power(child) => {
                    let (repeats, rest) = moves.div_rem(program.len(child));
                    self.uses_of(child).whole += &(repeats * times);
                    moves = rest;
                    child
                }
                Shape::Slice(child, skipped) => {
                    self.uses_of(part).overcounted += times;
                    moves += skipped;
                    child
                }
            };
        }
        if !moves.is_zero() {
            self.uses_of(part).whole += times;
        }
    }

    fn add_run(&mut self, run: Part, times: &Count) {
        let mut in_run = vec![0; self.letters.len()];
        let letters = self.program.run_letters(run, &Count::ZERO..self.program.len(run));
        letters.for_each(|letter| in_run[letter.index()] += 1);
        for (total, count) in self.letters.iter_mut().zip(in_run).filter(|&(_, count)| count > 0) {
            *total += &(times * count);
        }
    }

    /// A letter counts once for each prefix that reaches past it.
    fn add_run_prefixes(&mut self, run: Part, mut prefixes: Vec<(usize, Count)>) {
        prefixes.sort_unstable_by_key(|&(moves, _)| moves);
        let mut times = Count::ZERO;
        let longest = Count::of(prefixes.last().map_or(0, |&(moves, _)| moves));
        let letters: Vec<_> = self.program.run_letters(run, &Count::ZERO..&longest).collect();
        for (place, letter) in letters.into_iter().enumerate().rev() {
            while let Some((_, more)) = prefixes.pop_if(|(moves, _)| *moves > place) {
                times += &more;
            }

            self.letters[letter.index()] += &times;
        }
    }
}
