//! Keywords, as a request.

use std::{fs::File, io::BufReader, path::PathBuf};

use hamlift::{
    Error, Graph, Label, MAX_TEXT_BYTES, check_size_within,
    request::{Command, OnGraph, Request, Result, Setting, Value},
};
use pyo3::{
    prelude::*,
    types::{PyBool, PyBytes, PyDict, PyFloat, PyString},
};

use crate::work::{invalid, raise, work};

/// A graph as `python/hamlift/_given.py` passes it.
#[derive(FromPyObject)]
struct Listed {
    labels: Vec<Vertex>,
    /// The ends of each edge in turn, counted from 0.
    ends: Vec<usize>,
    directed: bool,
}

#[derive(FromPyObject)]
pub(crate) enum Vertex {
    Number(u64),
    Name(String),
}

impl From<Vertex> for Label {
    fn from(vertex: Vertex) -> Self {
        match vertex {
            Vertex::Number(number) => Self::Number(number),
            Vertex::Name(name) => Self::Name(name),
        }
    }
}

impl Listed {
    fn graph(self) -> hamlift::Result<Graph> {
        let labels = self.labels.into_iter().map(Label::from).collect();
        let graph = Graph::labelled(labels, self.ends.as_chunks().0.iter().copied())?;
        Ok(if self.directed { graph.directed() } else { graph })
    }
}

pub(crate) fn keyword(setting: &Setting) -> String {
    if setting.name == "from" { "from_".into() } else { setting.name.into() }
}

/// As on the command line, it is an error if the command or the subject has no use for an option.
pub(crate) fn request(command: Command, options: &Bound<PyDict>) -> PyResult<Request> {
    let mut request = Request::default();
    let mut files = Vec::new();
    for (name, given) in options {
        let name: String = name.extract()?;
        let setting = command.settings().find(|setting| keyword(setting) == name).ok_or_else(|| {
            let known: Vec<String> = command.settings().map(keyword).collect();
            invalid(format!("there is no option “{name}” here. The options are {}", known.join(", ")))
        })?;
        if setting.file.is_some() && (given.is_instance_of::<PyBytes>() || given.hasattr("__fspath__")?) {
            files.push((setting, given));
            continue;
        }
        let unfit = |wanted: String| invalid(format!("the option {name} must be {wanted}"));
        let value = value(&given, &name)?.ok_or_else(|| unfit("a string, a number or a boolean".into()))?;
        setting.set(&mut request, value).map_err(unfit)?;
    }
    // The other options say how these are read.
    for (setting, file) in files {
        request = with_file(&request, setting, &file)?;
    }
    match request.misfit() {
        Some(setting) => {
            Err(invalid(format!("{} cannot be used with {}", keyword(setting), request.subject())))
        }
        None => Ok(request),
    }
}

/// `file` is a path, or the bytes themselves.
fn with_file(request: &Request, setting: &'static Setting, file: &Bound<PyAny>) -> PyResult<Request> {
    if let Ok(bytes) = file.cast::<PyBytes>() {
        let bytes = bytes.as_bytes();
        return work(file.py(), request, |_| request.with_only(setting, bytes, ""));
    }
    let path: PathBuf = file.extract().map_err(|_| invalid(format!("{file:?} is not the name of a file")))?;
    let name = path.to_string_lossy();
    work(file.py(), request, |_| {
        let opened =
            File::open(&path).map_err(|error| Error::Invalid(format!("cannot read {name}: {error}")))?;
        request.with_only(setting, BufReader::new(opened), &name)
    })
}

/// Whole numbers come as their digits.
fn value(given: &Bound<PyAny>, name: &str) -> PyResult<Option<Value>> {
    Ok(if let Ok(flag) = given.cast::<PyBool>() {
        Some(Value::Flag(flag.is_true()))
    } else if let Ok(number) = given.cast::<PyFloat>() {
        Some(Value::Number(number.value()))
    } else if let Ok(string) = given.cast::<PyString>() {
        Some(Value::Text(text(string, name, MAX_TEXT_BYTES)?))
    } else if let Ok(listed) = given.extract::<Listed>() {
        Some(Value::Graph(listed.graph().map_err(|error| raise(error.into()))?.into()))
    } else {
        None
    })
}

fn text(given: &Bound<PyString>, name: &str, limit: usize) -> PyResult<String> {
    let text =
        given.to_cow().map_err(|_| invalid(format!("the {name} has a lone surrogate, and is not text")))?;
    check_size_within(name, text.len(), limit).map_err(|error| raise(error.into()))?;
    Ok(text.into_owned())
}

/// What a command works on, beside its options.
pub(crate) enum Given {
    Nothing,
    Text(String),
    Vertices(Vec<Label>),
    Other,
}

impl Given {
    pub(crate) fn read(given: &Bound<PyAny>) -> PyResult<Self> {
        Self::read_within(given, MAX_TEXT_BYTES)
    }

    /// A text may have up to `limit` bytes.
    pub(crate) fn read_within(given: &Bound<PyAny>, limit: usize) -> PyResult<Self> {
        if given.is_none() {
            return Ok(Self::Nothing);
        }
        if let Ok(string) = given.cast::<PyString>() {
            return text(string, "input", limit).map(Self::Text);
        }
        let vertices = given.extract::<Vec<Vertex>>();
        Ok(vertices
            .map_or(Self::Other, |vertices| Self::Vertices(vertices.into_iter().map(Label::from).collect())))
    }

    pub(crate) fn text(&self, name: &str) -> Result<&str> {
        let Self::Text(text) = self else {
            return Err(Error::Invalid(format!("the {name} must be a string")).into());
        };
        Ok(text)
    }

    pub(crate) fn walk(&self, on: &OnGraph) -> Result<Vec<usize>> {
        match self {
            Self::Text(text) => on.walk(text),
            Self::Vertices(labels) => on.walk_of(labels),
            _ => Err(Error::Invalid("the cycle must be a list of vertices, or a string".into()).into()),
        }
    }
}
