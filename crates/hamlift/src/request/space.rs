//! The one place where options become a space.

use hamlift_kernel::MAX_CELLS;

use super::{Input, Refusal, Request, Result};
use crate::{Alphabet, Board, Control, Error, Generators, GroupOptions, Kind, Layout, Point, Space, Word};

impl Request {
    /// The space that the options name. `word` is the text of the word that is to be read on it, if there is one.
    pub fn space(&self, word: Option<&str>, control: &mut Control) -> Result<Space> {
        let space = match (&self.group, self.board.is_some() || self.board_graph.is_some()) {
            _ if self.graph.is_some() => {
                return Err(Refusal::invalid("this takes a board or a group, not a graph"));
            }
            (Some(_), true) => return Err(Refusal::invalid("give a board or a group, not both")),
            (Some(group), false) => self.cayley_graph(group, control)?,
            (None, _) => self.sliding_puzzle(word, control)?,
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

    /// The board of any shape, if one is given.
    pub fn layout(&self) -> Result<Option<Layout>> {
        Ok(match (&self.board, &self.board_graph) {
            (Some(_), Some(_)) => {
                return Err(Refusal::invalid("give a board by its name or by its graph, not both"));
            }
            (Some(name), None) => Some(name.parse().map_err(Refusal::in_text("board", name))?),
            (None, Some(graph)) => {
                Some(Layout::of_graph(&*self.one_graph("board_graph", graph, MAX_CELLS)?)?)
            }
            (None, None) => None,
        })
    }

    /// The start that is given, or that the word asks for, or else the usual one.
    fn start_on(&self, layout: &Layout, word: Option<&str>, control: &mut Control) -> Result<Vec<Point>> {
        if let Some(text) = &self.start {
            return layout.read_start(text).map_err(Refusal::in_text("start", text));
        }
        // A fault in the word is met again, and reported, when it is read on the space.
        let alphabet = layout
            .rectangle()
            .filter(|board| board.kind() == Kind::Flat)
            .map(|board| Alphabet::board(board, self.letters.unwrap_or_default()));
        let word = word.zip(alphabet).map(|(text, alphabet)| Word::readable_part(text, &alphabet, control));
        Ok(word.transpose()?.and_then(|word| layout.start_of(&word)).unwrap_or_else(|| layout.usual_start()))
    }

    fn sliding_puzzle(&self, word: Option<&str>, control: &mut Control) -> Result<Space> {
        if self.directed {
            return Err(Refusal::invalid("the option directed is not for a board"));
        }
        let layout = self.layout()?.unwrap_or_else(|| Board::PAPER.into());
        let start = self.start_on(&layout, word, control)?;
        Ok(Space::board_with(layout, start, self.letters.unwrap_or_default(), control)?)
    }

    fn cayley_graph(&self, group: &Input<Generators>, control: &mut Control) -> Result<Space> {
        let generators: &Generators = match group {
            Input::Text(text) => &text.parse().map_err(Refusal::in_text("group", text))?,
            Input::Read(generators) => generators,
        };
        let options = GroupOptions::default().directed(self.directed).left_to_right(self.left_to_right);
        let space = Space::cayley_with(generators, options.start(self.start.as_deref()), control);
        // The generators have been read, so the only text left is the start's.
        space.map_err(|error| match (&error, &self.start) {
            (Error::Syntax(_), Some(text)) => Refusal::in_text("start", text)(error),
            _ => error.into(),
        })
    }
}
