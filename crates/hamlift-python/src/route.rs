//! A word that is proved once, for the many questions of a lazy sequence.

use hamlift::{
    Count,
    request::{Command, Request},
};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arguments::{self, Given},
    work::work,
};

/// Counts go in and out as their digits.
#[pyclass(frozen, module = "hamlift._engine")]
pub(crate) struct Route {
    route: hamlift::Route<'static>,
    request: Request,
}

#[pymethods]
impl Route {
    #[new]
    fn new(word: &str, options: &Bound<PyDict>) -> PyResult<Self> {
        let request = arguments::request(Command::State, options)?;
        let route = work(options.py(), &request, |control| {
            request.on_space(Some(word), control)?.into_route(control)
        })?;
        Ok(Self { route, request })
    }

    /// `count` states in a row, from the one after `first` moves.
    fn states(&self, py: Python, first: &str, count: u64) -> PyResult<Vec<String>> {
        work(py, &self.request, |control| {
            let first: Count = first.parse()?;
            let state =
                |i| Ok(hamlift::state_at(&self.route, &(first.clone() + i), control)?.arrangement.state);
            (0..count).map(state).collect()
        })
    }

    /// After how many moves the word first reaches a state, if it does.
    fn locate(&self, state: &Bound<PyAny>) -> PyResult<Option<String>> {
        let given = Given::read(state)?;
        work(state.py(), &self.request, |control| {
            let mut request = self.request.clone();
            request.state = Some(given.text("state")?.into());
            Ok(request.locate_on(&self.route, control)?.location.at.map(|at| at.to_string()))
        })
    }
}
