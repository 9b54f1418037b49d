//! A whole text whose graphs take several lines. Its first words say which reader takes it.

use hamlift_base::{Error, Result};

use super::{
    Options, dimacs, dot, foreign, gap, gml, graphml, igraph, json, lcf, mtx, rows,
    text::{Place, Text, words},
    tsplib,
};
use crate::graph::{Graph, InputFormat};

/// A format with keywords.
struct Keyed {
    format: InputFormat,
    /// Whether a graph in it comes next. It looks no further than that graph, so that a long file is linear.
    begins: fn(Text) -> bool,
    /// Reads one graph, and leaves the text after it.
    read: fn(&mut Text, Options) -> Result<Graph>,
}

const KEYED: &[Keyed] = &[
    Keyed { format: InputFormat::Mtx, begins: mtx::begins, read: mtx::read },
    Keyed { format: InputFormat::Hcp, begins: tsplib::begins, read: tsplib::read },
    Keyed { format: InputFormat::Dimacs, begins: dimacs::begins, read: dimacs::read },
    Keyed { format: InputFormat::Dot, begins: dot::begins, read: dot::read },
    Keyed { format: InputFormat::Gml, begins: gml::begins, read: gml::read },
    Keyed { format: InputFormat::Graphml, begins: graphml::begins, read: graphml::read },
    Keyed { format: InputFormat::Json, begins: json::begins, read: json::read },
    Keyed { format: InputFormat::Gap, begins: gap::begins, read: gap::read },
    Keyed { format: InputFormat::Neighbours, begins: igraph::begins, read: igraph::read },
];

/// It is tried only where no other format is given, since a row of numbers in brackets has its form.
const LCF: Keyed = Keyed { format: InputFormat::Lcf, begins: lcf::begins, read: lcf::read };

pub(super) fn has_keywords(text: Text) -> bool {
    KEYED.iter().any(|keyed| (keyed.begins)(text)) || foreign::refuse(text).is_err()
}

pub(super) struct Document {
    text: String,
    /// The bytes that are accounted for.
    done: usize,
}

impl Document {
    pub(super) fn new(text: String) -> Self {
        Self { text, done: 0 }
    }

    pub(super) fn next(&mut self, options: Options) -> Result<Option<Graph>> {
        // After a fault, nobody knows where the next graph starts.
        let start = std::mem::replace(&mut self.done, self.text.len());
        let mut text = Text::new(&self.text[start..]);
        if text.lines().next().is_none() && !mtx::begins(text) {
            return Ok(None);
        }
        let directed = options.directed || is_marked_directed(Text::new(&self.text));
        let graph = read(&mut text, Options { directed, ..options })
            .map_err(|error| Place::after(&self.text[..start]).shift(error))?;
        self.done = start + text.offset(text.rest);
        Ok(Some(graph))
    }
}

/// Our `# directed`, SNAP's `# Directed graph` and KONECT's `% asym`, among the first comments.
fn is_marked_directed(text: Text) -> bool {
    text.comments().take(100).any(|comment| {
        let comment = comment.to_ascii_lowercase().replace(['#', '%', '/', ':', '=', ',', '.'], " ");
        let mut words = words(&comment).skip_while(|&word| word == "a");
        matches!(words.next(), Some("directed" | "digraph" | "asym"))
            && !matches!(words.next(), Some("false" | "no" | "0"))
    })
}

fn read(text: &mut Text, options: Options) -> Result<Graph> {
    let Some(keyed) = choose(*text, options)? else {
        return rows::read(text, options).map_err(|error| name_the_extension(error, options));
    };
    let graph = (keyed.read)(text, options)?;
    match text.lines().next() {
        Some(line) if !(keyed.begins)(*text) => {
            let message = format!("this follows the end of a graph in {}", keyed.format.title());
            Err(text.fault(line, message, "Move it into the graph, or delete it."))
        }
        _ => Ok(graph),
    }
}

/// The format with keywords in which to read `text`, or `None` for rows.
fn choose(text: Text, options: Options) -> Result<Option<&'static Keyed>> {
    let mut recognised = KEYED.iter().filter(|keyed| (keyed.begins)(text));
    if let Some(keyed) = recognised.find(|keyed| !options.insisted || options.allows(keyed.format)) {
        return Ok(Some(keyed));
    }
    if !options.insisted {
        foreign::refuse(text)?;
    }
    Ok(match options.format {
        None => lcf::begins(text).then_some(&LCF),
        Some(format) if rows::FORMATS.contains(&format) => None,
        Some(format) => KEYED.iter().chain([&LCF]).find(|keyed| keyed.format == format),
    })
}

/// A file's name may have misled the reader, and its owner cannot tell unless the refusal says so.
fn name_the_extension(mut error: Error, options: Options) -> Error {
    if let (Error::Syntax(fault), Some(format), false) = (&mut error, options.format, options.insisted)
        && !matches!(format, InputFormat::Csv | InputFormat::Json)
    {
        fault.hint += &format!(" The file's extension says that it is {}.", format.title());
    }
    error
}
