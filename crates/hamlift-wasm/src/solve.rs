//! Positions, solvability and the solver.

use hamlift::{
    Board, Direction, Distances, Effort, Posed, Position, Solution, Solvability, Solved, TableStore,
    request::Request,
};
use js_sys::{Array, Reflect};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{self, Bytes, Text, Whole, Wholes, mismatch},
    bridge::{Callback, OnProgress, Result, invalid, replied, settled, typed},
    options::{self, Options},
};

impl PositionInput {
    /// A position in any of the forms that an export takes.
    fn read(&self, request: &Request) -> Result<Position> {
        let parse = |text: &str| Ok(request.position(text)?);
        let field = |owner: &JsValue, name: &str| Reflect::get(owner, &name.into()).unwrap_or_default();
        let (board, tiles) = (field(self, "board"), field(self, "tiles"));
        if self.is_string() {
            parse(&self.unchecked_ref::<Text>().read("position")?)
        } else if board.is_object() {
            let side = |name| field(&board, name).unchecked_into::<Whole>().read(name, 256);
            let kind = arguments::value(field(&board, "kind"), "position.board.kind")?;
            let own = Board::new(kind, side("rows")? as usize, side("cols")? as usize)?;
            let position =
                Position::new(own, tiles.unchecked_into::<Wholes>().read::<u8>("position.tiles")?)?;
            if request.board.is_some() { parse(&position.to_string()) } else { Ok(position) }
        } else if field(self, "0").is_object() {
            let rows = Array::from(self)
                .iter()
                .enumerate()
                .map(|(i, row)| row.unchecked_into::<Wholes>().read::<u8>(&format!("position[{i}]")))
                .collect::<Result<Vec<_>>>()?;
            parse(&format!("{rows:?}"))
        } else if field(self, "length").as_f64().is_some() {
            parse(&format!("{:?}", self.unchecked_ref::<Wholes>().read::<u8>("position")?))
        } else {
            Err(mismatch("position", "a string, or an array of tiles", self))
        }
    }
}

/// Reads a position in any of its forms.
#[wasm_bindgen(js_name = readPosition)]
pub fn read_position(position: &PositionInput, options: Option<Options>) -> Result<Ts<Position>> {
    typed(&position.read(&options::read(options)?)?)
}

/// The goal that the options name.
#[wasm_bindgen(js_name = goalPosition)]
pub fn goal_position(options: Options) -> Result<Ts<Position>> {
    typed(&options::read(Some(options))?.goal_of(None)?)
}

/// A position drawn uniformly from the solvable ones, or else `moves` random moves from the goal.
#[wasm_bindgen]
pub fn scramble(options: Options, seed: &Whole, moves: Option<Whole>) -> Result<Ts<Position>> {
    let goal = options::read(Some(options))?.goal_of(None)?;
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
    options: Option<Options>,
) -> Result<Option<Ts<Position>>> {
    let request = options::read(options)?;
    let mut position = position.read(&request)?;
    let letter = letter.read("letter")?;
    let direction = Direction::ALL
        .into_iter()
        .find(|way| letter.chars().eq([way.letter(request.letters.unwrap_or_default())]));
    let direction = direction.ok_or_else(|| invalid("letter must be L, R, U or D"))?;
    position.slide(direction).then(|| typed(&position)).transpose()
}

/// The position after the tile on a cell is pushed towards the blank, or `undefined` if they share no line.
#[wasm_bindgen]
pub fn push(
    position: &PositionInput,
    cell: &Whole,
    options: Option<Options>,
) -> Result<Option<Ts<Position>>> {
    let mut position = position.read(&options::read(options)?)?;
    position.push(cell.read("cell", u32::MAX)? as usize).then(|| typed(&position)).transpose()
}

/// Whether a position can reach the goal, and why.
#[wasm_bindgen]
pub fn solvability(position: &PositionInput, options: Option<Options>) -> Result<Ts<Solvability>> {
    let request = options::read(options)?;
    let position = position.read(&request)?;
    typed(&position.solvability(&request.goal_of(Some(&position))?)?)
}

/// The number of positions at each distance from the goal, and the farthest ones. In a group, the number of
/// elements at each distance from the identity.
#[wasm_bindgen]
pub fn distances(options: Option<Options>, on_progress: Option<OnProgress>) -> Result<Ts<Distances>> {
    let (request, control) = &mut options::start(options, on_progress)?;
    typed(&request.distances(control)?)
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

    /// A solution, or why there is none. If the search is stopped, it is the best so far. A puzzle that is no plain
    /// rectangle is searched whole, and takes its position as text.
    #[wasm_bindgen(unchecked_return_type = "SolveAnswer | Shortest")]
    pub fn solve(
        &mut self,
        position: &PositionInput,
        options: Option<Options>,
        on_progress: Option<OnProgress>,
        on_solution: Option<OnSolution>,
    ) -> Result<JsValue> {
        let (request, control) = &mut options::start(options, on_progress)?;
        if request.is_searched_whole()? {
            let text = position.unchecked_ref::<Text>().read("position")?;
            return Ok(replied(request.to_goal()?.on_space(None, control)?.shortest(&text, control)?)?.into());
        }
        let position = position.read(request)?;
        let callback = on_solution.map(|given| Callback::new(given, "onSolution"));
        let report = |posed: &Posed, best: &Solution| {
            if let Some(callback) = &callback {
                callback.call(&Solved::new(posed.clone(), best.clone(), &position));
            }
        };
        Ok(typed(&request.solve(&mut self.0, &position, control, report)?)?.into())
    }

    /// The heuristic's estimate, and the nodes that IDA* generates with it until it ends or is stopped.
    pub fn effort(
        &mut self,
        position: &PositionInput,
        options: Option<Options>,
        on_progress: Option<OnProgress>,
    ) -> Result<Ts<Effort>> {
        let (request, control) = &mut options::start(options, on_progress)?;
        let position = position.read(request)?;
        let goal = request.goal_of(Some(&position))?;
        typed(&self.0.effort(&position, &goal, request.solve_options()?, control)?)
    }

    /// Builds or loads now the largest tables for the board, goal and metric.
    pub fn prepare(&mut self, options: Options, on_progress: Option<OnProgress>) -> Result<()> {
        let (request, control) = &mut options::start(Some(options), on_progress)?;
        settled(self.0.prepare(&request.goal_of(None)?, request.metric.unwrap_or_default(), control)?)
    }
}
