//! What the page asks about boards.

use hamlift::{Control, Graph, Obstruction, Space, Word};
use hamlift_scene::{Blame, BoardFigure};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments,
    bridge::{Result, typed},
    options::{self, Options},
};

fn space(options: Options) -> Result<Space> {
    let (request, control) = &mut options::start(Some(options), None)?;
    Ok(request.space(None, control)?)
}

/// Questions about boards. It serves hamlift's own page, and may change in any release.
#[wasm_bindgen]
pub struct Boards;

#[wasm_bindgen]
impl Boards {
    /// The cells and edges of a board.
    pub fn figure(options: Options) -> Result<Option<Ts<BoardFigure>>> {
        BoardFigure::of_space(&space(options)?, &mut Control::new())?.as_ref().map(typed).transpose()
    }

    /// A graph laid out as a board, which it need not yet be.
    #[wasm_bindgen(js_name = ofGraph)]
    pub fn of_graph(graph: &str) -> Result<Ts<BoardFigure>> {
        typed(&BoardFigure::new(&graph.parse::<Graph>()?, &mut Control::new())?)
    }

    /// Every 2-connected board of three to six cells.
    pub fn small() -> Result<Vec<Ts<BoardFigure>>> {
        let mut boards = Vec::new();
        for cells in 3..=6 {
            boards.extend(BoardFigure::all_two_connected(cells, &mut Control::new())?);
        }
        boards.iter().map(typed).collect()
    }

    /// The parts of a board that an obstruction is about.
    pub fn blame(
        #[wasm_bindgen(unchecked_param_type = "Obstruction")] obstruction: JsValue,
        options: Options,
    ) -> Result<Ts<Blame>> {
        let obstruction: Obstruction = arguments::value(obstruction, "obstruction")?;
        typed(&Blame::new(&space(options)?, &obstruction))
    }

    /// Whether a word on a flat board begins with the blank first, if it says.
    #[wasm_bindgen(js_name = beginsBlankFirst)]
    pub fn begins_blank_first(word: &str, options: Options) -> Result<Option<bool>> {
        let space = space(options)?;
        let (word, _) = Word::read(word, space.alphabet());
        Ok(space.layout().and_then(|layout| layout.start_of(&word)).map(|start| start[0] == 0))
    }
}
