//! The engine of the Python package. It turns arguments into a request, and the reply into JSON; `python/` has the
//! public names.

mod arguments;
mod route;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::{answer, enumerate, figure, main, option_names, route::Route};
}

use std::{cell::RefCell, ffi::OsString};

use hamlift::{
    Compression, Control, Error, Graph, Solver,
    request::{Command, Request, Result, Subject},
};
use hamlift_scene::{DrawOptions, Figure, FigureFormat};
use pyo3::types::PyDict;

use crate::{
    arguments::{Given, keyword},
    work::work,
};

thread_local! {
    /// It keeps its pattern databases from one position to the next.
    static SOLVER: RefCell<Solver> = RefCell::new(Solver::new());
}

fn json(reply: &impl serde::Serialize) -> String {
    serde_json::to_string(reply).expect("replies have string keys")
}

fn command(name: &str) -> PyResult<Command> {
    Command::named(name).ok_or_else(|| work::invalid(format!("there is no command {name}")))
}

/// The keywords that a command takes.
#[pyfunction]
fn option_names(name: &str) -> PyResult<Vec<String>> {
    Ok(command(name)?.settings().map(keyword).collect())
}

/// The JSON of a command's reply. `given` is its word, cycle, position or certificate.
#[pyfunction]
fn answer(name: &str, given: &Bound<PyAny>, options: &Bound<PyDict>) -> PyResult<String> {
    let command = command(name)?;
    let mut request = arguments::request(command, options)?;
    request.certificate = true;
    let given = match command {
        Command::Verify => Given::read_within(given, hamlift::MAX_CERTIFICATE_BYTES)?,
        _ => Given::read(given)?,
    };
    work(options.py(), &request, |control| match request.subject() {
        Subject::Graph => about_graph(command, &request, &given, control),
        _ => about_space(command, &request, &given, control),
    })
}

fn about_graph(command: Command, request: &Request, given: &Given, control: &mut Control) -> Result<String> {
    Ok(match command {
        Command::Find => json(&request.on_graph(Graph::MAX_VERTICES)?.find(control)?),
        Command::Compression => json(&request.on_graph(Compression::MAX_VERTICES)?.compression(control)?),
        Command::Check => {
            let on = request.on_graph(Graph::MAX_VERTICES)?;
            json(&on.check(&given.walk(&on)?, control)?)
        }
        _ => return Err(not_offered(command)),
    })
}

fn about_space(command: Command, request: &Request, given: &Given, control: &mut Control) -> Result<String> {
    Ok(match command {
        Command::Find => json(&request.on_space(None, control)?.find(control)?),
        Command::Compression => json(&request.on_space(None, control)?.compression(control)?),
        Command::Check => json(&request.on_space(Some(given.text("word")?), control)?.check(control)?),
        Command::State => json(&request.on_space(Some(given.text("word")?), control)?.state(control)?),
        Command::Locate => json(&request.on_space(Some(given.text("word")?), control)?.locate(control)?),
        Command::Verify => json(&hamlift::verify(given.text("certificate")?, control)?),
        Command::Solve if request.is_searched_whole()? => {
            json(&request.to_goal()?.on_space(None, control)?.shortest(given.text("position")?, control)?)
        }
        Command::Solve => {
            let position = request.position(given.text("position")?)?;
            json(&SOLVER.with_borrow_mut(|solver| request.solve(solver, &position, control, |_, _| {}))?)
        }
        _ => return Err(not_offered(command)),
    })
}

fn not_offered(command: Command) -> hamlift::request::Refusal {
    Error::Invalid(format!("{command:?} is not offered here")).into()
}

/// The JSON of `enumerate`. `each` hears every cycle, as its word or its vertices, until it returns `False`.
#[pyfunction]
fn enumerate(count: bool, each: Option<Py<PyAny>>, options: &Bound<PyDict>) -> PyResult<String> {
    let request = arguments::request(Command::Enumerate, options)?;
    let mut raised = None;
    let mut tell = |cycle: &dyn Fn() -> String| {
        let Some(each) = &each else { return true };
        let told = Python::attach(|py| each.call1(py, (cycle(),))?.is_truthy(py));
        told.map_err(|error| raised = Some(error)).unwrap_or(false)
    };
    let counted = work(options.py(), &request, |control| {
        if request.subject() == Subject::Graph {
            let on = request.on_graph(Graph::MAX_VERTICES)?;
            let labels =
                |cycle: &[usize]| json(&cycle.iter().map(|&v| on.graph.label(v)).collect::<Vec<_>>());
            return Ok(json(&on.enumerate(control, |cycle| tell(&|| labels(cycle)))?));
        }
        let on = request.on_space(None, control)?;
        if !count {
            return Ok(json(&on.enumerate(control)?));
        }
        Ok(json(&on.count_cycles(control, |word| tell(&|| json(&on.space.alphabet().spell(word))))?))
    });
    raised.map_or(counted, Err)
}

/// The SVG of a word or a cycle, or with `None` of the graph alone.
#[pyfunction]
fn figure(given: &Bound<PyAny>, options: &Bound<PyDict>) -> PyResult<String> {
    /// More labels than this would cover one another.
    const MOST_LABELS: usize = 64;
    let request = arguments::request(Command::Draw, options)?;
    let given = Given::read(given)?;
    work(options.py(), &request, |control| {
        let figure = if request.subject() == Subject::Graph {
            let on = request.on_graph(Compression::MAX_VERTICES)?;
            let labels = on.graph.vertices() <= MOST_LABELS;
            let ring = DrawOptions { labels, quotient: false };
            match given {
                Given::Nothing => Figure::of_graph(&on.graph, labels, control)?,
                _ => Figure::of_cycle(&on.graph, &given.walk(&on)?, ring, control)?,
            }
        } else {
            let word = given.text("word")?;
            let on = request.on_space(Some(word), control)?;
            let labels = on.space.states() <= hamlift::Count::of(MOST_LABELS);
            match Figure::of_word(&on.space, word, None, DrawOptions { labels, quotient: false }, control) {
                Err(too_large @ Error::Limit(_)) => {
                    Figure::of_first_level(&on.into_route(control)?).ok_or(too_large)?
                }
                figure => figure?,
            }
        };
        Ok(figure.write(FigureFormat::Svg))
    })
}

/// Runs the `hamlift` command, and gives its exit status.
#[pyfunction]
fn main(py: Python, arguments: Vec<OsString>) -> u8 {
    py.detach(|| hamlift_cli::main(arguments))
}
