//! The options that every function takes, named as on the command line.

use hamlift::{Board, Control, Count, Error, GroupOptions, Mover, Quotient, Space, Subgroup};
use serde::Deserialize;
use tsify::{Ts, Tsify};

use crate::{
    arguments::{self, Big},
    bridge::{self, OnProgress, Result, in_option, invalid},
};

/// Which graph is meant, and how to work on it. A function ignores the options that it has no use for.
#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", default)]
pub struct Options {
    /// `KIND:ROWSxCOLS`. The default is `cylinder:2x3`.
    #[tsify(optional)]
    board: Option<String>,
    /// Generators, or a family such as `pancake:5`, in place of a board.
    #[tsify(optional)]
    group: Option<String>,
    /// In a group, inverses are not moves.
    #[tsify(optional)]
    directed: Option<bool>,
    /// In a group, products compose as in GAP and Sage.
    #[tsify(optional)]
    left_to_right: Option<bool>,
    /// Whose motion a board's letters name. The default is the blank's.
    #[tsify(optional)]
    letters: Option<Mover>,
    /// Generators, or `K0`, `K1` or `trivial`.
    #[tsify(optional)]
    pub(crate) subgroup: Option<String>,
    /// `check` walks every state.
    #[tsify(optional)]
    pub(crate) replay: Option<bool>,
    /// On a board that is a Cayley graph, use the graph of the σ parts alone: Cay(S₅) for the paper's.
    #[tsify(optional)]
    tiles_only: Option<bool>,
    /// `find` and `splice` give a path.
    #[tsify(optional)]
    pub(crate) path: Option<bool>,
    /// One seed gives one answer from `find`, here and on the command line.
    #[tsify(optional)]
    pub(crate) seed: Option<u64>,
    /// How `find` searches. The default is `auto`.
    #[tsify(optional, type = "'auto' | 'quotient' | 'tower'")]
    pub(crate) method: Option<String>,
    /// The seconds that `find` spends on shortening a tower's word.
    #[tsify(optional)]
    pub(crate) shorten: Option<f64>,
    /// `state` makes this many moves.
    #[serde(deserialize_with = "Big::option")]
    #[tsify(optional, type = "number | string | bigint")]
    pub(crate) at: Option<Count>,
    /// `locate` looks for this position or (σ, x, y), or in a group this permutation.
    #[tsify(optional)]
    pub(crate) state: Option<String>,
    /// `locate` looks for the state that these moves lead to.
    #[tsify(optional)]
    pub(crate) after: Option<String>,
    /// `expand` leaves out this many moves.
    #[serde(deserialize_with = "Big::option")]
    #[tsify(optional, type = "number | string | bigint")]
    pub(crate) from: Option<Count>,
    /// `expand` writes at most this many.
    #[serde(deserialize_with = "Big::option")]
    #[tsify(optional, type = "number | string | bigint")]
    pub(crate) count: Option<Count>,
    /// In seconds.
    #[tsify(optional)]
    time_limit: Option<f64>,
    /// In megabytes.
    #[tsify(optional)]
    memory_limit: Option<u32>,
}

impl Options {
    /// The options, and the space that they name.
    pub(crate) fn read(given: Option<Ts<Self>>) -> Result<(Self, Space)> {
        Self::start(given, None).map(|(options, space, _)| (options, space))
    }

    /// As [`read`](Self::read), with the hold on the work to come. The clock runs while a group's order is found.
    pub(crate) fn start(
        given: Option<Ts<Self>>,
        on_progress: Option<OnProgress>,
    ) -> Result<(Self, Space, Control<'static>)> {
        // One object may serve the solver too.
        let options: Self = arguments::options(given, &["goal", "metric", "heuristic"])?;
        let mut control = options.control(on_progress);
        let space = match (&options.group, &options.board) {
            (Some(_), Some(_)) => {
                return Err(Error::Invalid("give a board or a group, not both".into()).into());
            }
            (Some(generators), None) => {
                let [directed, left_to_right] =
                    [options.directed, options.left_to_right].map(Option::unwrap_or_default);
                Space::cayley_with(
                    &generators.parse().map_err(in_option("group"))?,
                    GroupOptions::default().directed(directed).left_to_right(left_to_right),
                    &mut control,
                )?
            }
            (None, _) if options.directed == Some(true) => {
                return Err(invalid("the option directed is for a group, not for a board"));
            }
            (None, board) => {
                let board = board
                    .as_ref()
                    .map_or(Ok(Board::PAPER), |board| board.parse())
                    .map_err(in_option("board"))?;
                Space::board(board)?.with_mover(options.letters.unwrap_or_default())
            }
        };
        if options.tiles_only == Some(true) {
            let tiles = space.tile_space().ok_or_else(|| {
                Error::Invalid("only a board that is a Cayley graph has a graph of tiles".into())
            })?;
            return Ok((options, tiles, control));
        }
        Ok((options, space, control))
    }

    pub(crate) fn subgroup(&self, space: &Space) -> Result<Option<Subgroup>> {
        self.subgroup
            .as_ref()
            .map(|text| Subgroup::parse(space, text))
            .transpose()
            .map_err(in_option("subgroup"))
    }

    /// The quotient by the subgroup, or the whole graph without one.
    pub(crate) fn quotient(&self, space: &Space, control: &mut Control) -> Result<Quotient> {
        let subgroup = self.subgroup(space)?.unwrap_or_else(|| Subgroup::generated(space, Vec::new()));
        Ok(Quotient::new(space, &subgroup, control)?)
    }

    pub(crate) fn control(&self, on_progress: Option<OnProgress>) -> Control<'static> {
        bridge::control(on_progress, self.time_limit, self.memory_limit)
    }
}
