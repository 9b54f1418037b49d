//! The solver: a quick solution first, then a rising lower bound.

use std::sync::Arc;

use hamlift_base::{Control, Error, Result};

use super::{
    Effort, Heuristic, Method, Metric, Posed, Solution, SolveOptions, TableStore,
    grid::Grid,
    pattern::{Outcome, Search},
    rows,
    tables::Tables,
    task::Task,
};
use crate::{Position, position::Referee};

/// The width of the first beam search, which takes about a millisecond.
const FIRST_BEAM: usize = 100;

/// The widest beam holds a few tens of megabytes.
const WIDEST_BEAM: usize = 6400;

/// A beam is widened once IDA* has generated this many nodes per unit of the new width.
const NODES_PER_WIDTH: usize = 400;

fn nodes_before_beam(width: usize) -> u64 {
    u64::try_from(width * NODES_PER_WIDTH).expect("it is a few million")
}

/// Solves positions, keeping its pattern databases from one to the next.
///
/// ```
/// use hamlift_base::Control;
/// use hamlift_solve::{Position, SolveOptions, Solver};
///
/// let position = Position::parse("8 7 0/6 5 4/3 2 1", None)?;
/// let goal = Position::solved(position.board());
/// let solution = Solver::new().solve(&position, &goal, SolveOptions::default(), &mut Control::new())?;
/// assert!(solution.is_some_and(|solution| solution.optimal && solution.length == 26));
/// # Ok::<(), hamlift_base::Error>(())
/// ```
pub struct Solver {
    tables: Tables,
    /// That of the last goal, which in a batch is the next one too.
    referee: Option<Arc<Referee>>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver that keeps its tables in memory only.
    pub fn new() -> Self {
        Self::with_store(())
    }

    /// A solver that also caches its large tables in `store`.
    pub fn with_store(store: impl TableStore + 'static) -> Self {
        Self { tables: Tables::new(Box::new(store)), referee: None }
    }

    fn referee(&mut self, goal: &Position) -> Result<Arc<Referee>> {
        let kept = self.referee.take().filter(|referee| referee.goal == *goal);
        let referee = kept.map_or_else(|| Referee::new(goal).map(Arc::new), Ok)?;
        Ok(Arc::clone(self.referee.insert(referee)))
    }

    /// The question of taking `position` to `goal`, which must be on the same board.
    pub fn pose(&mut self, position: &Position, goal: &Position, options: SolveOptions) -> Result<Posed> {
        Posed::new(position, &*self.referee(goal)?, options)
    }

    /// A solution, or `None` if there is none; [`Position::solvability`] says why.
    ///
    /// If `control` stops the search, the result is the best solution so far, not marked optimal.
    pub fn solve(
        &mut self,
        position: &Position,
        goal: &Position,
        options: SolveOptions,
        control: &mut Control,
    ) -> Result<Option<Solution>> {
        self.solve_reporting(position, goal, options, control, &mut |_| {})
    }

    /// As [`solve`](Self::solve), but shows `report` the first solution as soon as there is one, and
    /// the best again whenever it gets shorter or its lower bound rises.
    pub fn solve_reporting(
        &mut self,
        position: &Position,
        goal: &Position,
        options: SolveOptions,
        control: &mut Control,
        report: &mut dyn FnMut(&Solution),
    ) -> Result<Option<Solution>> {
        let task = Task::new(position, goal, options.metric)?;
        let referee = self.referee(goal)?;
        if !referee.is_solvable(position) {
            return Ok(None);
        }
        let confirm = |solution: &Solution| referee.confirm(position, &solution.steps);
        let mut report_if_right = |solution: &Solution| _ = confirm(solution).map(|()| report(solution));
        let solution = self.search(&task, position, goal, options, control, &mut report_if_right)?;
        confirm(&solution).map(|()| Some(solution))
    }

    fn search(
        &mut self,
        task: &Task,
        position: &Position,
        goal: &Position,
        options: SolveOptions,
        control: &mut Control,
        report: &mut dyn FnMut(&Solution),
    ) -> Result<Solution> {
        if position == goal {
            return Ok(Solution::new(Vec::new(), options));
        }
        let by_rows = options.method.map_or(task.board.cells() > 16, |method| method == Method::Rows);
        // A single line has no rows to do one by one, and only one sensible solution.
        if by_rows && task.board.rows().min(task.board.cols()) > 1 {
            let (steps, stages) = rows::solve(position, goal)?;
            let mut solution = Solution { stages, ..Solution::new(steps, options) };
            solution.raise_bound(task.classic(true).estimate());
            return Ok(solution);
        }
        task.check_searchable()?;

        let mut width = FIRST_BEAM;
        let mut best = loop {
            match self.beam(task, options, width) {
                Some(solution) => break solution,
                None => width *= 4,
            }
        };
        best.raise_bound(task.classic(options.heuristic != Heuristic::Manhattan).estimate());
        match self.prove(task, options, &mut best, control, report) {
            Ok(()) | Err(Error::Stopped) => Ok(best),
            Err(error) => Err(error),
        }
    }

    fn beam(&mut self, task: &Task, options: SolveOptions, width: usize) -> Option<Solution> {
        let cells = self.tables.get(task.plan(Metric::Stm)).beam(&task.homes, task.metric, width)?;
        Some(Solution::new(task.steps(&cells), options))
    }

    /// Raises the lower bound of `best` until it meets the length, or a shorter solution.
    fn prove(
        &mut self,
        task: &Task,
        options: SolveOptions,
        best: &mut Solution,
        control: &mut Control,
        report: &mut dyn FnMut(&Solution),
    ) -> Result<()> {
        let mut width = FIRST_BEAM * 4;
        report(best);
        best.raise_bound(self.bound(task, options.heuristic));
        while !best.optimal {
            report(best);
            let bound = best.lower_bound;
            let mut found = None;
            if width <= WIDEST_BEAM && best.nodes >= nodes_before_beam(width) {
                found = self.beam(task, options, width).filter(|solution| solution.length < best.length);
                width *= 4;
            } else {
                match self.iterate(task, options.heuristic, bound, &mut best.nodes, control)? {
                    Some(cells) => found = Some(Solution::new(task.steps(&cells), options)),
                    None => best.raise_bound(bound + task.stride()),
                }
            }
            if let Some(solution) = found {
                *best = Solution { nodes: best.nodes, ..solution };
                best.raise_bound(bound);
            }
        }
        Ok(())
    }

    fn bound(&mut self, task: &Task, heuristic: Heuristic) -> usize {
        match heuristic {
            Heuristic::PatternDatabase => self.tables.get(task.plan(task.metric)).estimate(&task.homes),
            _ => task.classic(heuristic == Heuristic::LinearConflict).estimate(),
        }
    }

    /// One iteration of IDA*: the blank's cells along a solution of at most `bound` moves.
    fn iterate(
        &mut self,
        task: &Task,
        heuristic: Heuristic,
        bound: usize,
        nodes: &mut u64,
        control: &mut Control,
    ) -> Result<Option<Vec<u8>>> {
        if heuristic != Heuristic::PatternDatabase {
            let grid = Grid::new(task.board, task.metric);
            return task.classic(heuristic == Heuristic::LinearConflict).search(&grid, bound, nodes, control);
        }
        let plan = task.plan(task.metric);
        let mut search = Search::new(self.tables.get(plan), &task.homes, bound);
        loop {
            control.report("searching", *nodes, 0)?;
            let before = *nodes;
            let outcome = search.resume(self.tables.get(plan), nodes);
            if let Outcome::Found(cells) = outcome {
                return Ok(Some(cells));
            }
            let grown = self.tables.spend(plan, *nodes - before, control)?;
            match outcome {
                Outcome::Paused if grown => search = Search::new(self.tables.get(plan), &task.homes, bound),
                Outcome::Paused => {}
                _ => return Ok(None),
            }
        }
    }

    fn searchable(position: &Position, goal: &Position, options: SolveOptions) -> Result<Task> {
        let task = Task::new(position, goal, options.metric)?;
        task.check_searchable()?;
        if !position.reaches(goal) {
            return Err(Error::Invalid("the position cannot reach the goal".into()));
        }
        Ok(task)
    }

    /// The lower bound that the chosen heuristic gives for a solvable position of up to 16 cells.
    pub fn estimate(&mut self, position: &Position, goal: &Position, options: SolveOptions) -> Result<usize> {
        Ok(self.bound(&Self::searchable(position, goal, options)?, options.heuristic))
    }

    /// Runs IDA* alone on such a position, with no quick solution to cut it short, so that
    /// heuristics can be compared. If `control` stops it, the result is the count so far.
    pub fn effort(
        &mut self,
        position: &Position,
        goal: &Position,
        options: SolveOptions,
        control: &mut Control,
    ) -> Result<Effort> {
        let task = Self::searchable(position, goal, options)?;
        let estimate = self.bound(&task, options.heuristic);
        let mut effort = Effort { estimate, nodes: 0, length: (position == goal).then_some(0) };
        let mut bound = estimate;
        while effort.length.is_none() {
            match self.iterate(&task, options.heuristic, bound, &mut effort.nodes, control) {
                Ok(cells) => effort.length = cells.map(|cells| cells.len()),
                Err(Error::Stopped) => break,
                Err(error) => return Err(error),
            }
            bound += task.stride();
        }
        Ok(effort)
    }

    /// Builds or loads now the largest tables that fit the memory limit, for solving towards `goal`.
    pub fn prepare(&mut self, goal: &Position, metric: Metric, control: &mut Control) -> Result<()> {
        let task = Self::searchable(goal, goal, SolveOptions { metric, ..SolveOptions::default() })?;
        self.tables.spend(task.plan(metric), u64::MAX, control).map(drop)
    }
}
