//! Requests and their replies: the one way in for the command, JavaScript and Python.
//!
//! A [`Request`] holds options, and a front end only fills it in, by the [`Setting`]s. It is posed [`OnSpace`] or
//! [`OnGraph`], which reads its texts. A method of either then gives a [`Reply`].
//!
//! ```
//! use hamlift::{Control, Status, request::Request};
//!
//! let mut request = Request::default();
//! request.board = Some("torus:2x3".into());
//! let control = &mut Control::new();
//! assert_eq!(request.on_space(None, control)?.find(control)?.result.status, Status::Found);
//! # Ok::<(), hamlift::request::Refusal>(())
//! ```

mod on_graph;
mod on_space;
mod options;
mod refusal;
mod setting;
mod shortest;
mod solve;
mod space;
mod survey;
mod value;

use serde::Serialize;

pub use on_graph::{GraphCycles, OnGraph};
pub use on_space::{OnSpace, SpaceCompression, SpaceSubgroups};
pub use options::Request;
pub use refusal::Refusal;
pub use setting::{Command, Setting, Subject};
pub use shortest::Shortest;
pub use solve::{SolveAnswer, Unsolvable};
pub use survey::Entry;
pub use value::{Holds, Input, NumberOrText, Value};

use crate::{About, Control, Progress};

/// What a request gives, or why it has no answer.
pub type Result<T> = std::result::Result<T, Refusal>;

/// A result, and how its question was read. As JSON, all their fields are side by side.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Reply<T> {
    /// What was asked for.
    #[serde(flatten)]
    pub result: T,
    /// The space, unless the question was about a graph.
    #[serde(flatten)]
    pub about: Option<About>,
    /// How the graph was read, if the question was about one, or about a board on one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<crate::GraphReading>,
    /// What the readers assumed or left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// A line of JSON for `verify`, if one was asked for and there is something to certify.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub certificate: Option<String>,
}

impl Request {
    /// Starts the clock, and holds the work to this request's limits. The crate has no clock of its own, so `now`
    /// gives the time in seconds. `go_on` hears the progress, and stops the work by returning `false`.
    pub fn control<'a>(
        &self,
        now: impl Fn() -> f64 + Copy + 'a,
        mut go_on: impl FnMut(Progress) -> bool + 'a,
    ) -> Control<'a> {
        let deadline = self.time_limit.map(|seconds| now() + seconds);
        let memory =
            self.memory_limit.map_or(Control::DEFAULT_MEMORY, |megabytes| u64::from(megabytes) << 20);
        let control = Control::new()
            .memory_limit(memory)
            .on_progress(move |progress| go_on(progress) && deadline.is_none_or(|end| now() < end));
        match self.shorten {
            Some(seconds) => control.shorten_for(seconds, now),
            None => control,
        }
    }
}
