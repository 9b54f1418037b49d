//! All that `check` reports, in the command and in JavaScript alike.

use serde::Serialize;

use crate::{CheckOptions, Control, Error, Judgement, OrbitTable, Result, Route, Space, Word, judge};

/// A word's verdict, with its sentences and its verdict on the tiles alone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Checked {
    /// The verdict.
    #[serde(flatten)]
    pub judgement: Judgement,
    /// The verdict in plain sentences.
    pub summary: String,
    /// How the word was read, where it might have meant something else.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub notes: Vec<String>,
    /// The verdict in the graph of the σ parts alone, if the board has one and a period can be walked there.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub tiles_only: Option<Judgement>,
    /// The paper's Table 1, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub table: Option<OrbitTable>,
}

/// [`judge`], with the verdict in sentences and on the tiles alone.
///
/// ```
/// use hamlift::{Board, CheckOptions, Control, Space, Word, check};
///
/// let space = Space::board(Board::PAPER)?;
/// let word = Word::parse("(RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR)^15", space.alphabet())?;
/// let checked = check(&space, &word, &CheckOptions::default(), &mut Control::new())?;
/// assert_eq!(checked.summary, "This is a Hamiltonian cycle through all 720 states.");
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn check(space: &Space, word: &Word, options: &CheckOptions, control: &mut Control) -> Result<Checked> {
    Checked::new(&Route::new(space, word, control)?, options, control)
}

impl Checked {
    /// Judges the word of `route`.
    pub fn new(route: &Route, options: &CheckOptions, control: &mut Control) -> Result<Self> {
        let judgement = route.judge(options, control)?;
        let is_plain = judgement.product.is_some() && route.is_walked();
        let tiles = is_plain.then(|| route.space().tile_space()).flatten();
        let tiles_only =
            match tiles.map(|tiles| judge(&tiles, route.word(), &CheckOptions::default(), control)) {
                // It is an extra, which a limit may cut short without costing the verdict.
                Some(Err(Error::Stopped | Error::Memory { .. })) | None => None,
                Some(judged) => Some(judged?),
            };
        let notes = route.word().notes().to_vec();
        Ok(Self { summary: judgement.to_string(), judgement, notes, tiles_only, table: None })
    }
}
