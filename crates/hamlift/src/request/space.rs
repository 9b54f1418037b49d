//! The one place where options become a space.

use super::{Input, Refusal, Request, Result};
use crate::{Board, Control, Generators, GroupOptions, Space};

impl Request {
    /// The space that the options name. `word` is the text of the word that is to be read on it, if there is one.
    pub fn space(&self, word: Option<&str>, control: &mut Control) -> Result<Space> {
        let space = match (&self.group, &self.board) {
            _ if self.graph.is_some() => {
                return Err(Refusal::invalid("this takes a board or a group, not a graph"));
            }
            (Some(_), Some(_)) => return Err(Refusal::invalid("give a board or a group, not both")),
            (Some(group), None) => self.cayley_graph(group, control)?,
            (None, _) => self.sliding_puzzle(word)?,
        };
        if !self.tiles_only {
            return Ok(space);
        }
        space
            .tile_space()
            .ok_or_else(|| Refusal::invalid("only a board that is a Cayley graph has a graph of tiles"))
    }

    /// The board, if one is named.
    pub fn named_board(&self) -> Result<Option<Board>> {
        self.board.as_ref().map(|name| name.parse().map_err(Refusal::in_text("board", name))).transpose()
    }

    fn sliding_puzzle(&self, _word: Option<&str>) -> Result<Space> {
        if self.directed {
            return Err(Refusal::invalid("the option directed is not for a board"));
        }
        let board = self.named_board()?.unwrap_or(Board::PAPER);
        Ok(Space::board(board)?.with_mover(self.letters.unwrap_or_default()))
    }

    fn cayley_graph(&self, group: &Input<Generators>, control: &mut Control) -> Result<Space> {
        let generators: &Generators = match group {
            Input::Text(text) => &text.parse().map_err(Refusal::in_text("group", text))?,
            Input::Read(generators) => generators,
        };
        let options = GroupOptions::default().directed(self.directed).left_to_right(self.left_to_right);
        Ok(Space::cayley_with(generators, options, control)?)
    }
}
