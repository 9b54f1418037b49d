//! What the page draws.

use hamlift::{Board, Space};
use hamlift_scene::{Frame, MoveMade, QuotientFigure, QuotientWalk, SceneSummary, StateLabel};
use js_sys::{Float32Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{OnProgress, Result, control, typed};
#[cfg(feature = "full")]
use crate::options::{self, Options};

#[derive(Serialize, Tsify)]
pub struct Track(
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    Uint32Array,
);

/// All the states of a small space, each known by its rank.
#[derive(Serialize, Tsify)]
pub struct CoverFigure {
    /// The word's walk from the start, then its disjoint copies. A cycle ends with its first state.
    tracks: Vec<Track>,
    /// The unused edges between states on the tracks, two numbers each.
    #[serde(with = "preserve")]
    chords: Uint32Array,
    /// x and y of each state, with a ring for each cycle.
    #[serde(with = "preserve")]
    rings: Float32Array,
    /// Each state's vertex in the quotient.
    #[serde(with = "preserve")]
    vertices: Uint32Array,
    /// Each vertex's column among the sheets.
    #[serde(with = "preserve")]
    columns: Uint32Array,
    /// Each state's row.
    #[serde(with = "preserve")]
    rows: Uint32Array,
}

/// A word with the data of its pictures. It serves hamlift's own page, and may change in any release.
#[wasm_bindgen]
pub struct Scene(pub(crate) hamlift_scene::Scene);

#[cfg(feature = "full")]
#[wasm_bindgen]
impl Scene {
    /// Reads what it can of `word`. A `sketch` is a path being drawn on the quotient.
    #[wasm_bindgen(constructor)]
    pub fn new(
        word: &str,
        sketch: bool,
        options: Option<Options>,
        on_progress: Option<OnProgress>,
    ) -> Result<Self> {
        let (request, control) = &mut options::start(options, on_progress)?;
        let space = request.space(Some(word), control)?;
        Ok(Self(hamlift_scene::Scene::new(space, word, request.subgroup.as_deref(), sketch, control)?))
    }
}

#[wasm_bindgen]
impl Scene {
    /// What the first screen's engine has in place of the constructor: the paper's board, and a subgroup by its name.
    #[wasm_bindgen(js_name = onPaperBoard)]
    pub fn on_paper_board(
        word: &str,
        sketch: bool,
        subgroup: Option<String>,
        on_progress: Option<OnProgress>,
    ) -> Result<Self> {
        let space = Space::board(Board::PAPER)?;
        let control = &mut control(on_progress, None, None);
        Ok(Self(hamlift_scene::Scene::with_named_subgroup(
            space,
            word,
            subgroup.as_deref(),
            sketch,
            control,
        )?))
    }

    /// The verdict and the figures.
    pub fn summary(&self) -> Result<Ts<SceneSummary>> {
        typed(self.0.summary())
    }

    /// The quotient's layout, which does not depend on the word.
    pub fn quotient(&self) -> Result<Option<Ts<QuotientFigure>>> {
        self.0.quotient().and_then(QuotientFigure::new).as_ref().map(typed).transpose()
    }

    /// The word on the quotient.
    pub fn walk(&self) -> Result<Option<Ts<QuotientWalk>>> {
        self.0.quotient_walk().as_ref().map(typed).transpose()
    }

    /// The word among all the states.
    pub fn cover(&self) -> Result<Option<Ts<CoverFigure>>> {
        let figure = self.0.cover().map(|cover| CoverFigure {
            tracks: cover.tracks.iter().map(|track| Track(track[..].into())).collect(),
            chords: cover.chords[..].into(),
            rings: cover.rings[..].into(),
            vertices: cover.vertices[..].into(),
            columns: cover.columns[..].into(),
            rows: cover.rows[..].into(),
        });
        figure.as_ref().map(typed).transpose()
    }

    /// Up to `count` frames, from the one after `first` moves.
    pub fn frames(&self, first: &str, count: usize) -> Result<Vec<Ts<Frame>>> {
        self.0.frames(&first.parse()?, count).iter().map(typed).collect()
    }

    /// The state with this rank.
    pub fn state(&self, rank: u32) -> Result<Option<Ts<StateLabel>>> {
        self.0.state(rank).as_ref().map(typed).transpose()
    }

    /// Makes a move in the scene's `text`, after `at` moves or after them all, if it can be made there.
    #[wasm_bindgen(js_name = makeMove)]
    pub fn make_move(&self, text: &str, letter: &str, at: Option<String>) -> Result<Option<Ts<MoveMade>>> {
        let at = at.and_then(|at| at.parse().ok());
        self.0.make_move(text, letter, at).as_ref().map(typed).transpose()
    }

    /// The word as plain moves, or with its repeats as powers.
    pub fn spell(&self, compact: bool) -> Result<String> {
        Ok(self.0.spell(compact)?)
    }
}
