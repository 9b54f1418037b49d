//! Work without the GIL, and its errors on their way to Python.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use hamlift::{
    Control,
    request::{Refusal, Request, Result},
};
use pyo3::prelude::*;

pyo3::import_exception!(hamlift._error, Error);

/// Python is asked for Ctrl-C no more often than this, since the question waits for the GIL.
const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

pub(crate) fn invalid(message: String) -> PyErr {
    Error::new_err((message,))
}

pub(crate) fn raise(refusal: Refusal) -> PyErr {
    let excerpt = refusal.excerpt.as_ref().map(|excerpt| format!("\n{excerpt}"));
    let message = format!("{refusal}{}", excerpt.unwrap_or_default());
    let (line, column) = refusal.fault().map(|fault| (fault.line, fault.column)).unzip();
    Error::new_err((message, refusal.kind(), refusal.text, line, column))
}

/// Runs `job` within the request's limits, while other threads go on. What a signal's handler raises stops it, and
/// takes the place of its result.
pub(crate) fn work<T: Send>(
    py: Python,
    request: &Request,
    job: impl FnOnce(&mut Control) -> Result<T> + Send,
) -> PyResult<T> {
    py.detach(|| {
        let (start, mut signalled) = (Instant::now(), Ok(()));
        let mut checked = start;
        let go_on = |_| {
            if signalled.is_ok() && checked.elapsed() > BETWEEN_SIGNAL_CHECKS {
                signalled = Python::attach(|py| py.check_signals());
                checked = Instant::now();
            }
            signalled.is_ok()
        };
        let mut control = request.control(move || start.elapsed().as_secs_f64(), go_on);
        let ended = catch_unwind(AssertUnwindSafe(|| job(&mut control)));
        drop(control);
        signalled?;
        let bug =
            |_| Error::new_err(("hamlift has met a bug of its own; standard error says where", "internal"));
        ended.map_err(bug)?.map_err(raise)
    })
}
