//! A file of several graphs or groups, as a request for each.

use std::io::{BufRead, Read};

use super::{Holds, Refusal, Request, Result, Setting, Value};
use crate::{Control, Error, Format, Generators, Graph, MAX_TEXT_BYTES, decode_text, export_graph};

/// The graph6 of a larger graph is too long to serve as its name.
const MOST_NAMED_VERTICES: usize = 32;

/// One graph or group of a survey.
#[derive(Debug)]
pub struct Entry {
    /// The request about it.
    pub request: Request,
    value: Option<Value>,
}

/// A survey of one.
impl From<Request> for Entry {
    fn from(request: Request) -> Self {
        Self { request, value: None }
    }
}

impl Entry {
    /// How it was read, if it is a graph.
    pub fn input(&self) -> Option<crate::GraphReading> {
        if let Some(Value::Graph(graph)) = &self.value { Some(graph.input()) } else { None }
    }

    /// What to call it, beside its number. A small graph is called by its graph6, and a group as its text calls it.
    pub fn name(&self) -> Option<String> {
        match self.value.as_ref()? {
            Value::Graph(graph) if graph.vertices() <= MOST_NAMED_VERTICES => {
                let mut graph6 = String::new();
                export_graph(graph, Format::Graph6, &mut graph6, &mut Control::new()).ok()?;
                Some(graph6.trim_end().into())
            }
            Value::Group(generators) => generators.name().map(String::from),
            _ => None,
        }
    }
}

type Values<'a> = Box<dyn Iterator<Item = Result<Value>> + 'a>;

impl Request {
    /// This request with each graph or group of `source` as the value of `option`. Graphs are read one at a time, and
    /// one with more than `limit` vertices is refused in its place. The extension of `file_name` gives their format.
    pub fn survey<'a, S: BufRead + 'a>(
        &self,
        option: &'static Setting,
        source: S,
        file_name: &str,
        limit: usize,
    ) -> Result<impl Iterator<Item = Result<Entry>> + use<'a, S>> {
        let values: Values = match option.file {
            Some(Holds::Groups) => groups(source),
            _ => Box::new(self.graphs(source, limit)?.file_name(file_name).map(|graph| {
                graph
                    .map(|graph| Value::Graph(graph.into()))
                    .map_err(|error| Refusal::in_stream(option.name, error))
            })),
        };
        let shared = self.clone();
        Ok(values.map(move |value| {
            let mut request = shared.clone();
            let unfit = |wanted| Refusal::invalid(format!("the option {} must be {wanted}", option.name));
            let value = value?;
            option.set(&mut request, value.clone()).map_err(unfit)?;
            Ok(Entry { request, value: Some(value) })
        }))
    }

    /// As [`survey`](Self::survey), of a source that must hold exactly one.
    pub fn with_only(&self, option: &'static Setting, source: impl BufRead, file_name: &str) -> Result<Self> {
        only(option, self.survey(option, source, file_name, Graph::MAX_VERTICES)?)
    }
}

fn only(option: &Setting, mut entries: impl Iterator<Item = Result<Entry>>) -> Result<Request> {
    let noun = if option.file == Some(Holds::Groups) { "group" } else { "graph" };
    match (entries.next().transpose()?, entries.next().transpose()?) {
        (Some(entry), None) => Ok(entry.request),
        (None, _) => Err(Refusal::invalid(format!("the input holds no {noun}"))),
        _ => Err(Refusal::invalid(format!("the input holds several {noun}s, and this takes exactly one"))),
    }
}

fn groups(source: impl Read) -> Values<'static> {
    let text = match whole_text(source) {
        Ok(text) => text,
        Err(refusal) => return Box::new([Err(refusal)].into_iter()),
    };
    Box::new(Generators::survey(&text).map(move |group| {
        group.map(|generators| Value::Group(generators.into())).map_err(Refusal::in_text("group", &text))
    }))
}

fn whole_text(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse it, however long the input goes on.
    let read = source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| Error::Invalid(format!("cannot read the input: {error}")))?;
    Ok(decode_text(bytes)?)
}
