//! Reads certificates of either kind, and says whether each proves its claim.

use hamlift_base::{Control, Error, Result, text};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::value::RawValue;

use crate::{Certificate, Outcome, certificate::VERSION, graph::GraphCertificate, support::Support};

/// The most vertices in a certificate's graph.
const MAX_VERTICES: usize = 1_000_000;

/// What [`verify`] says of one certificate.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Verification {
    /// Yes if it proves its claim, and no if it does not, which leaves the claim open. It is undecided if no fault
    /// was found, but it rests on an exhaustive search that was not repeated.
    pub outcome: Outcome,
    /// The same, in a sentence.
    pub summary: String,
}

/// Enough of a certificate to tell its kind.
#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Header {
    version: u32,
    space: SpaceKind,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct SpaceKind {
    edges: Option<IgnoredAny>,
}

/// Checks each of the certificates in `json`, which follow one another. Text that is no certificate is an error.
///
/// ```
/// use hamlift_base::Control;
/// use hamlift_verify::{Outcome, verify};
///
/// let json = r#"{"version": 1, "space": {"board": "flat:2x2"},
///                "claim": "hamiltonian-cycle", "word": "RDLU", "repeat": 3}"#;
/// assert_eq!(verify(json, &mut Control::new())?[0].outcome, Outcome::Yes);
/// # Ok::<(), hamlift_base::Error>(())
/// ```
pub fn verify(json: &str, control: &mut Control) -> Result<Vec<Verification>> {
    let values =
        serde_json::Deserializer::from_str(json.trim_start_matches('\u{feff}')).into_iter::<&RawValue>();
    let verified: Vec<_> =
        values.map(|value| verify_one(value.map_err(malformed)?.get(), control)).collect::<Result<_>>()?;
    if verified.is_empty() {
        return Err(Error::Invalid("there is no certificate: the text is empty".into()));
    }
    Ok(verified)
}

fn malformed(error: serde_json::Error) -> Error {
    Error::Invalid(format!("this is not a certificate: {error}"))
}

fn verify_one(json: &str, control: &mut Control) -> Result<Verification> {
    let Header { version, space } = serde_json::from_str(json).map_err(malformed)?;
    if version != VERSION {
        return Err(Error::Invalid(format!(
            "the certificate is of version {version}, and only version {VERSION} is known here"
        )));
    }
    let (claim, support) = if space.edges.is_some() {
        let certificate: GraphCertificate = serde_json::from_str(json).map_err(malformed)?;
        if certificate.space.vertices > MAX_VERTICES {
            let limit = text::grouped(MAX_VERTICES);
            return Err(Error::Limit(format!("the graph is past the limit of {limit} vertices")));
        }
        control.report("checking the certificate", 0, 0)?;
        (certificate.claim.to_string(), certificate.support())
    } else {
        serde_json::from_str::<Certificate>(json).map_err(malformed)?.support(control)?
    };
    let (outcome, summary) = match support {
        Ok(Support::Proved) => (Outcome::Yes, format!("Proved: {claim}.")),
        Ok(Support::RestsOn(search)) => (
            Outcome::Undecided,
            format!(
                "No fault was found in the claim that {claim}, but it rests on {search}, which was not repeated."
            ),
        ),
        Err(fault) => (Outcome::No, format!("Not proved that {claim}: {}.", fault.trim_end_matches('.'))),
    };
    Ok(Verification { outcome, summary })
}
