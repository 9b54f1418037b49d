//! Writing and checking certificates.

use hamlift::{Certificate, Claim, Count, NestedWord, Obstruction, Verification};
use serde::Deserialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{self, Text},
    bridge::{OnProgress, Result, settled, typed},
    options::Options,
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
    options: Option<Ts<Options>>,
    on_progress: Option<OnProgress>,
) -> Result<Option<String>> {
    let (options, space, mut control) = Options::start(options, on_progress)?;
    let certificate = if evidence.is_string() {
        let text = evidence.unchecked_ref::<Text>().read("word")?;
        let word = NestedWord::parse_with(&text, space.alphabet(), &mut control)?;
        Certificate::of_word(&space, &word, &mut control)?
    } else {
        let Evidence { word, repeat, obstruction } = arguments::value(evidence, "evidence")?;
        let path = options.path.unwrap_or_default();
        let found = word.zip(repeat).map(|(word, repeat)| Claim::of_word(word, repeat, path));
        let claim = found.or(obstruction.map(|obstruction| Claim::against(obstruction, path)));
        claim.map(|claim| Certificate::new(&space, claim))
    };
    settled(certificate.map(|certificate| certificate.to_json() + "\n"))
}

/// Checks each certificate in a text of JSON. Only the options' limits apply.
#[wasm_bindgen]
pub fn verify(
    json: &Text,
    options: Option<Ts<Options>>,
    on_progress: Option<OnProgress>,
) -> Result<Vec<Ts<Verification>>> {
    let (_, _, mut control) = Options::start(options, on_progress)?;
    hamlift::verify(&json.read("json")?, &mut control)?.iter().map(typed).collect()
}
