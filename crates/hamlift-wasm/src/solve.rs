//! Positions, solvability and the solver.

use hamlift::{
    Board, Control, Direction, Distances, Effort, Heuristic, Method, Metric, Mover, Posed, Position,
    Solution, Solvability, SolveOptions, Solved, TableStore,
};
use js_sys::{Array, Reflect};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{self, Bytes, Text, Whole, Wholes, mismatch},
    bridge::{self, Callback, OnProgress, Result, in_option, invalid, settled, typed},
    options::Options,
};

/// Which puzzle a position belongs to, and how to solve it. Named as on the command line.
#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", default)]
pub struct PuzzleOptions {
    /// `KIND:ROWSxCOLS`. The default is a flat board of the position's shape.
    #[tsify(optional)]
    board: Option<String>,
    /// A position, or `blank-first`, `snail` or the default, `blank-last`.
    #[tsify(optional)]
    goal: Option<String>,
    #[tsify(optional)]
    metric: Option<Metric>,
    /// The default is `optimal` on up to 16 cells, and `rows` on more.
    #[tsify(optional)]
    method: Option<Method>,
    #[tsify(optional)]
    heuristic: Option<Heuristic>,
    /// Whose motion the letters name. The default is the blank's.
    #[tsify(optional)]
    letters: Option<Mover>,
    /// In seconds.
    #[tsify(optional)]
    time_limit: Option<f64>,
    /// In megabytes.
    #[tsify(optional)]
    memory_limit: Option<u32>,
}

impl PuzzleOptions {
    fn read(given: Option<Ts<Self>>) -> Result<Self> {
        // One object may serve `check` and `find` too.
        arguments::options(given, &["subgroup", "replay", "path", "seed"])
    }

    fn position(&self, text: &str) -> Result<Position> {
        Ok(Position::parse(text, self.board()?)?)
    }

    /// A position in any of the forms that an export takes.
    fn given(&self, position: &PositionInput) -> Result<Position> {
        let field = |owner: &JsValue, name: &str| Reflect::get(owner, &name.into()).unwrap_or_default();
        let (board, tiles) = (field(position, "board"), field(position, "tiles"));
        if position.is_string() {
            self.position(&position.unchecked_ref::<Text>().read("position")?)
        } else if board.is_object() {
            let side = |name| field(&board, name).unchecked_into::<Whole>().read(name, 256);
            let kind = arguments::value(field(&board, "kind"), "position.board.kind")?;
            let own = Board::new(kind, side("rows")? as usize, side("cols")? as usize)?;
            let position = Position::new(own, tiles.unchecked_into::<Wholes>().read("position.tiles")?)?;
            if self.board.is_some() { self.position(&position.to_string()) } else { Ok(position) }
        } else if field(position, "0").is_object() {
            let rows = Array::from(position)
                .iter()
                .enumerate()
                .map(|(i, row)| row.unchecked_into::<Wholes>().read(&format!("position[{i}]")))
                .collect::<Result<Vec<_>>>()?;
            self.position(&format!("{rows:?}"))
        } else if field(position, "length").as_f64().is_some() {
            self.position(&format!("{:?}", position.unchecked_ref::<Wholes>().read("position")?))
        } else {
            Err(mismatch("position", "a string, or an array of tiles", position))
        }
    }

    /// A position and its goal.
    fn task(&self, position: &PositionInput) -> Result<(Position, Position)> {
        let position = self.given(position)?;
        let goal = self.goal_on(Some(position.board()))?;
        Ok((position, goal))
    }

    fn board(&self) -> Result<Option<Board>> {
        self.board.as_deref().map(str::parse).transpose().map_err(in_option("board"))
    }

    fn goal(&self) -> Result<Position> {
        self.goal_on(self.board()?)
    }

    fn goal_on(&self, board: Option<Board>) -> Result<Position> {
        match &self.goal {
            Some(goal) => Position::parse_goal(goal, board).map_err(in_option("goal")),
            None => board.map(Position::solved).ok_or_else(|| invalid("give the option board or goal")),
        }
    }

    fn how(&self) -> SolveOptions {
        let mut how = SolveOptions::default();
        (how.metric, how.method) = (self.metric.unwrap_or_default(), self.method);
        (how.heuristic, how.letters) = (self.heuristic.unwrap_or_default(), self.letters.unwrap_or_default());
        how
    }

    fn control(&self, on_progress: Option<OnProgress>) -> Control<'static> {
        bridge::control(on_progress, self.time_limit, self.memory_limit)
    }
}

/// Reads a position in any of its forms.
#[wasm_bindgen(js_name = readPosition)]
pub fn read_position(position: &PositionInput, options: Option<Ts<PuzzleOptions>>) -> Result<Ts<Position>> {
    typed(&PuzzleOptions::read(options)?.given(position)?)
}

/// The goal that the options name.
#[wasm_bindgen(js_name = goalPosition)]
pub fn goal_position(options: Ts<PuzzleOptions>) -> Result<Ts<Position>> {
    typed(&PuzzleOptions::read(Some(options))?.goal()?)
}

/// A position drawn uniformly from the solvable ones, or else `moves` random moves from the goal.
#[wasm_bindgen]
pub fn scramble(options: Ts<PuzzleOptions>, seed: &Whole, moves: Option<Whole>) -> Result<Ts<Position>> {
    let goal = PuzzleOptions::read(Some(options))?.goal()?;
    // Any number will do, such as the time: its last 32 bits count.
    let number = if seed.is_undefined() { Some(0.0) } else { seed.as_f64().filter(|seed| seed.is_finite()) };
    let seed = number.ok_or_else(|| mismatch("seed", "a number", seed))? as i64 as u32;
    typed(&match moves {
        Some(moves) => goal.scrambled(moves.read("moves", u32::MAX)?.into(), seed.into())?,
        None => goal.shuffled(seed.into()),
    })
}

/// The position after one move, `L`, `R`, `U` or `D`, or `undefined` if it leaves the board.
#[wasm_bindgen]
pub fn slide(
    position: &PositionInput,
    letter: &Text,
    options: Option<Ts<PuzzleOptions>>,
) -> Result<Option<Ts<Position>>> {
    let options = PuzzleOptions::read(options)?;
    let mut position = options.given(position)?;
    let letter = letter.read("letter")?;
    let direction =
        Direction::ALL.into_iter().find(|way| letter.chars().eq([way.letter(options.how().letters)]));
    let direction = direction.ok_or_else(|| invalid("letter must be L, R, U or D"))?;
    position.slide(direction).then(|| typed(&position)).transpose()
}

/// The position after the tile on a cell is pushed towards the blank, or `undefined` if they share no line.
#[wasm_bindgen]
pub fn push(
    position: &PositionInput,
    cell: &Whole,
    options: Option<Ts<PuzzleOptions>>,
) -> Result<Option<Ts<Position>>> {
    let mut position = PuzzleOptions::read(options)?.given(position)?;
    position.push(cell.read("cell", u32::MAX)? as usize).then(|| typed(&position)).transpose()
}

/// Whether a position can reach the goal, and why.
#[wasm_bindgen]
pub fn solvability(position: &PositionInput, options: Option<Ts<PuzzleOptions>>) -> Result<Ts<Solvability>> {
    let (position, goal) = PuzzleOptions::read(options)?.task(position)?;
    typed(&position.solvability(&goal)?)
}

/// The number of positions at each distance from the goal, and the farthest ones. In a group, the number of
/// elements at each distance from the identity.
#[wasm_bindgen]
pub fn distances(
    #[wasm_bindgen(unchecked_param_type = "PuzzleOptions | Options")] options: JsValue,
    on_progress: Option<OnProgress>,
) -> Result<Ts<Distances>> {
    if Reflect::get(&options, &"group".into()).is_ok_and(|group| !group.is_null_or_undefined()) {
        let (_, space, mut control) = Options::start(Some(Ts::new_unchecked(options)), on_progress)?;
        return typed(&Distances::in_group(&space, &mut control)?);
    }
    let options = PuzzleOptions::read(Some(Ts::new_unchecked(options)))?;
    typed(&options.goal()?.distances(options.how().metric, &mut options.control(on_progress))?)
}

#[wasm_bindgen(typescript_custom_section)]
const STORE: &str = r#"
/** A cache for large pattern databases. Tables carry a checksum, so it may lose or damage them. */
export interface TableStore {
    load(name: string): Uint8Array | undefined;
    /** `bytes` is a view of the engine's memory: copy it before returning. */
    save(name: string, bytes: Uint8Array): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "TableStore")]
    pub type Store;

    #[wasm_bindgen(method, catch, js_name = load)]
    fn read(this: &Store, name: &str) -> std::result::Result<Bytes, JsValue>;

    #[wasm_bindgen(method, catch, js_name = save)]
    fn write(this: &Store, name: &str, bytes: &[u8]) -> std::result::Result<(), JsValue>;

    #[wasm_bindgen(typescript_type = "string | ArrayLike<number> | ArrayLike<number>[] | Position")]
    pub type PositionInput;

    /// Hears the best solution so far.
    #[wasm_bindgen(typescript_type = "((solution: Solved) => void)")]
    pub type OnSolution;
}

impl TableStore for Store {
    fn load(&mut self, name: &str) -> Option<Vec<u8>> {
        Some(self.read(name).ok()?.view()?.to_vec())
    }

    fn save(&mut self, name: &str, bytes: &[u8]) {
        _ = self.write(name, bytes);
    }
}

/// Solves positions, keeping its pattern databases from one to the next.
#[wasm_bindgen]
pub struct Solver(hamlift::Solver);

#[wasm_bindgen]
impl Solver {
    /// A solver that caches its large tables in `store`, if there is one.
    #[wasm_bindgen(constructor)]
    pub fn new(store: Option<Store>) -> Result<Self> {
        let Some(store) = store else { return Ok(Self(hamlift::Solver::new())) };
        for method in ["load", "save"] {
            let given = Reflect::get(&store, &method.into()).unwrap_or_default();
            if !given.is_function() {
                return Err(mismatch(&format!("store.{method}"), "a function", &given));
            }
        }
        Ok(Self(hamlift::Solver::with_store(store)))
    }

    /// A solution, or `undefined` if there is none. If the search is stopped, it is the best so far.
    pub fn solve(
        &mut self,
        position: &PositionInput,
        options: Option<Ts<PuzzleOptions>>,
        on_progress: Option<OnProgress>,
        on_solution: Option<OnSolution>,
    ) -> Result<Option<Ts<Solved>>> {
        let options = PuzzleOptions::read(options)?;
        let (position, goal) = options.task(position)?;
        let posed = Posed::new(&position, &goal, options.how())?;
        let callback = on_solution.map(|given| Callback::new(given, "onSolution"));
        let mut report = |best: &Solution| {
            if let Some(callback) = &callback {
                callback.call(&Solved::new(posed.clone(), best.clone(), &position));
            }
        };
        let control = &mut options.control(on_progress);
        let solution = self.0.solve_reporting(&position, &goal, options.how(), control, &mut report)?;
        settled(solution)?.map(|solution| typed(&Solved::new(posed, solution, &position))).transpose()
    }

    /// The heuristic's estimate, and the nodes that IDA* generates with it until it ends or is stopped.
    pub fn effort(
        &mut self,
        position: &PositionInput,
        options: Option<Ts<PuzzleOptions>>,
        on_progress: Option<OnProgress>,
    ) -> Result<Ts<Effort>> {
        let options = PuzzleOptions::read(options)?;
        let (position, goal) = options.task(position)?;
        typed(&self.0.effort(&position, &goal, options.how(), &mut options.control(on_progress))?)
    }

    /// Builds or loads now the largest tables for the board, goal and metric.
    pub fn prepare(&mut self, options: Ts<PuzzleOptions>, on_progress: Option<OnProgress>) -> Result<()> {
        let options = PuzzleOptions::read(Some(options))?;
        settled(self.0.prepare(&options.goal()?, options.how().metric, &mut options.control(on_progress))?)
    }
}
