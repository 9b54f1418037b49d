//! Writing and checking certificates.

use hamlift::{Claim, Count, Goal, MAX_CERTIFICATE_BYTES, Obstruction, Verification, certificate_in};
use serde::Deserialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{self, Text},
    bridge::{OnProgress, Result, settled, typed},
    options::{self, Options},
};

/// The part of an `Answer` that a certificate needs.
#[derive(Deserialize)]
#[serde(expecting = "a word, or the result of find or splice")]
struct Evidence {
    word: Option<String>,
    repeat: Option<Count>,
    obstruction: Option<Obstruction>,
}

/// The JSON of a certificate: of a word that is Hamiltonian, or of what `find` or `splice` gave for these options.
/// It is `undefined` for any other word, and for a search that gave up.
#[wasm_bindgen]
pub fn certificate(
    #[wasm_bindgen(unchecked_param_type = "string | Answer")] evidence: JsValue,
    options: Option<Options>,
    on_progress: Option<OnProgress>,
) -> Result<Option<String>> {
    let (request, control) = &mut options::start(options, on_progress)?;
    if evidence.is_string() {
        let word = evidence.unchecked_ref::<Text>().read("word")?;
        return settled(request.on_space(Some(&word), control)?.certificate(control)?);
    }
    let Evidence { word, repeat, obstruction } = arguments::value(evidence, "evidence")?;
    let space = request.space(word.as_deref(), control)?;
    let goal = Goal::path_if(request.path);
    let found = word.zip(repeat).map(|(word, repeat)| Claim::Word { goal, word, repeat });
    let claim = found.or(obstruction.map(|obstruction| Claim::Impossible { goal, obstruction }));
    settled(claim.map(|claim| certificate_in(&space, claim).to_json() + "\n"))
}

/// Checks each certificate in a text of JSON. Only the options' limits apply.
#[wasm_bindgen]
pub fn verify(
    json: &Text,
    options: Option<Options>,
    on_progress: Option<OnProgress>,
) -> Result<Vec<Ts<Verification>>> {
    let (_, mut control) = options::start(options, on_progress)?;
    hamlift::verify(&json.read_within("json", MAX_CERTIFICATE_BYTES)?, &mut control)?
        .iter()
        .map(typed)
        .collect()
}
