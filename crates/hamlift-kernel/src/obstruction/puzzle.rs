//! The obstructions on a board or in a group, none of which looks at more than a few states. Those of
//! graphs apply too, to the puzzle written out.
//!
//! A walk of the blank from one cell to another matches their states one to one. So every cell has the same number
//! of states, and each of those has the same moves.

use hamlift_base::{Control, Count, Result};

use super::{Colours, Obstruction, flow};
use crate::{
    Fault, Goal, Letter, Perm, Point, Program, Puzzle, Ruling, StateGraph, Statement, Unchecked, Walker,
    orbits, point,
    verified::{Check, proved, require, rule},
};

impl Puzzle {
    /// Whether `obstruction` rules out a Hamiltonian cycle, or a Hamiltonian path from the start.
    pub fn rule_out(&self, obstruction: &Obstruction, goal: Goal, control: &mut Control) -> Result<Ruling> {
        if obstruction.is_about_vertices() {
            return StateGraph::new(self, goal, None, control)?.graph.rule_out(obstruction, goal);
        }
        let (is_board, is_cycle) = (self.is_board(), !goal.is_path());
        let check = match obstruction {
            Obstruction::ExhaustiveSearch {} => return Ok(Ruling::RestsOn(Unchecked::ExhaustiveSearch)),
            Obstruction::TooSmall {} if is_cycle => holds(self.states() < self.shortest_cycle().into()),
            Obstruction::Colours(Colours::Counts { even, odd }) if is_board => {
                self.check_colours(even, odd, goal)
            }
            &Obstruction::DeadEnd { cell } if is_board => self.check_dead_end(cell, goal),
            Obstruction::ForcedCycle { word, repeat, cycles } if is_board && self.looks().are_distinct() => {
                self.check_forced_cycle(word, repeat, cycles, goal, control)
            }
            Obstruction::Flow { weights } if is_board && is_cycle => flow::check(self, weights, control),
            Obstruction::Rankin { generators, order, index } if self.is_directed() && is_cycle => {
                self.check_rankin(generators, order, index)
            }
            &Obstruction::Majority { place, look } if !is_board => self.check_majority(place, look, goal),
            Obstruction::DeadState { state } if !is_board && is_cycle => self.check_dead_state(state),
            _ => Err(Fault::Inapplicable.into()),
        };
        rule(check.map(|()| proved(Statement::Impossible(goal))))
    }

    /// Whether `obstruction` rules out a Hamiltonian path from the start to the state with the position `end`.
    pub(crate) fn rule_out_path_to(
        &self,
        end: &[Point],
        obstruction: &Obstruction,
        control: &mut Control,
    ) -> Result<Ruling> {
        match self.state_with(end) {
            None if *obstruction == (Obstruction::Unreachable {}) => {
                Ok(proved(Statement::Impossible(Goal::Path)))
            }
            Some(end) if obstruction.is_about_vertices() => {
                StateGraph::new(self, Goal::Path, Some(&end), control)?
                    .graph
                    .rule_out(obstruction, Goal::Path)
            }
            _ => self.rule_out(obstruction, Goal::Path, control),
        }
    }

    /// The cells that a move takes the blank to from `cell`, in ascending order.
    pub fn neighbours(&self, cell: Point) -> Vec<Point> {
        let mut cells: Vec<Point> =
            self.moves().iter().filter_map(|&m| Some(self.arrow(cell, m)?.cell)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Each edge of a board once.
    pub fn edges(&self) -> impl Iterator<Item = [Point; 2]> {
        let at = |a| self.neighbours(a).into_iter().filter(move |&b| a < b).map(move |b| [a, b]);
        self.cells().all().flat_map(at)
    }

    /// The neighbours of `cell` along an edge that has a cell with only two at one end.
    pub fn forced_neighbours(&self, cell: Point) -> Vec<Point> {
        let has_two = |cell| self.neighbours(cell).len() == 2;
        self.neighbours(cell).into_iter().filter(|&next| has_two(cell) || has_two(next)).collect()
    }

    /// The states with the blank on any one cell.
    pub fn states_per_cell(&self) -> Count {
        self.states() / self.cells().all().len() as u64
    }

    /// How many cells are an odd number of moves from the start, unless some cell is both odd and even.
    pub fn odd_cells(&self) -> Option<u64> {
        let mut is_odd = vec![None; self.cells().all().len()];
        let mut pending = vec![(self.start().cell, false)];
        while let Some((cell, parity)) = pending.pop() {
            match is_odd[usize::from(cell)].replace(parity) {
                None => pending.extend(self.neighbours(cell).into_iter().map(|next| (next, !parity))),
                Some(known) if known != parity => return None,
                Some(_) => {}
            }
        }
        Some(is_odd.iter().filter(|&&parity| parity == Some(true)).count() as u64)
    }

    /// A walk from the start alternates, and begins with an even state.
    fn check_colours(&self, even: &Count, odd: &Count, goal: Goal) -> Check {
        let on_odd = self.states_per_cell() * self.odd_cells().ok_or(Fault::DoesNotHold)?;
        require(*odd == on_odd && even + odd == self.states(), Fault::WrongNumbers)?;
        holds(even < odd || *even > odd + u64::from(goal.is_path()))
    }

    /// A path has room for one such state beside the start.
    fn check_dead_end(&self, cell: usize, goal: Goal) -> Check {
        let cell = self.cells().all().nth(cell).ok_or(Fault::WrongNumbers)?;
        let room = if goal.is_path() { 1 + u64::from(cell == self.start().cell) } else { 0 };
        holds(self.neighbours(cell).len() < 2 && self.states_per_cell() > room.into())
    }

    /// The cycle must be a whole component of the forced edges. Then its relabelled copies are disjoint, and each has
    /// `repeat` of the states with the blank on the start's cell. A path would have to end in each copy.
    fn check_forced_cycle(
        &self,
        word: &str,
        repeat: &Count,
        cycles: &Count,
        goal: Goal,
        control: &mut Control,
    ) -> Check {
        let (mut walker, mut ring) = (Walker::new(self, self.start()), Vec::new());
        for letter in Program::parse(word, self, control)?.letters() {
            let (cell, forced) = (walker.state.cell, self.forced_neighbours(walker.state.cell));
            require(walker.step(letter) && forced.contains(&walker.state.cell), Fault::NotForced)?;
            holds(forced.len() == 2 && !ring.contains(&cell))?;
            ring.push(cell);
        }
        holds(walker.state.cell == self.start().cell && ring.len() > 2)?;
        let fits = walker.state.element.order() == *repeat && cycles * repeat == self.states_per_cell();
        require(fits, Fault::WrongNumbers)?;
        holds(if goal.is_path() { *cycles > 2.into() } else { repeat * (ring.len() as u64) < self.states() })
    }

    fn check_rankin(&self, names: &[String; 2], order: &Count, index: &Count) -> Check {
        let generator = |name: &String| -> Option<&Perm> {
            let letter = Letter::new(self.names().iter().position(|own| own == name)?);
            Some(&self.arrow(0, self.move_for(letter)?)?.voltage)
        };
        let [Some(a), Some(b)] = names.each_ref().map(generator) else {
            return Err(Fault::Inapplicable.into());
        };
        require(self.moves().len() == 2 && a != b && self.looks().are_distinct(), Fault::Inapplicable)?;
        require(
            (a * &b.inverse()).order() == *order && index * &a.order() == self.states(),
            Fault::WrongNumbers,
        )?;
        holds(!order.is_even() && index.is_even())
    }

    /// An edge changes the look in `place`, so no two states with `look` there are neighbours. Each piece that can
    /// come to that place is there equally often.
    fn check_majority(&self, place: usize, look: Point, goal: Goal) -> Check {
        let swaps_it =
            |g: &Perm| g.support().count() == 2 && g.support().any(|moved| usize::from(moved) == place);
        holds(!self.generators().is_empty() && self.generators().iter().all(swaps_it))?;
        let orbit =
            orbits(self.degree(), self.generators()).into_iter().find(|orbit| orbit.contains(&point(place)));
        let orbit = orbit.expect("the place is moved");
        let alike = orbit.iter().filter(|&&piece| self.looks().of(piece) == look).count();
        let apart = self.states() * alike as u64 / orbit.len() as u64;
        holds(apart * 2 > self.states() + u64::from(goal.is_path()))
    }

    fn check_dead_state(&self, looks: &[Point]) -> Check {
        let state = self.state_with(looks).ok_or(Fault::WrongNumbers)?;
        let mut others =
            self.moves().iter().filter_map(|&m| self.step(&state, m)).filter(|next| *next != state);
        let first = others.next();
        holds(first.is_none() || !self.is_directed() && others.all(|other| Some(other) == first))
    }
}

fn holds(argument: bool) -> Check {
    require(argument, Fault::DoesNotHold)
}
