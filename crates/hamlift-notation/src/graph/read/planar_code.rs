//! plantri's binary planar_code: for each graph its number of vertices, then their lists, each ended by 0.

use std::io::{self, BufRead, ErrorKind, Read};

use hamlift_base::{Error, Result};

use super::{Options, Source, ready, unreadable};
use crate::graph::{Graph, InputFormat, label::Labels};

const HEADER: &[u8] = b">>planar_code";

pub(super) fn begins(bytes: &[u8], options: Options) -> bool {
    let is_given = options.format == Some(InputFormat::PlanarCode);
    is_given || !options.insisted && bytes.starts_with(HEADER)
}

pub(super) struct PlanarCode<'a> {
    source: Source<'a>,
    /// The order of the bytes, in a graph whose entries take two.
    number: fn([u8; 2]) -> u16,
    /// The graphs so far.
    count: u64,
}

impl<'a> PlanarCode<'a> {
    /// Reads the header, if there is one.
    pub(super) fn new(mut source: Source<'a>) -> Result<Self> {
        let mut header = Vec::new();
        if ready(&mut source).map_err(unreadable)?.starts_with(HEADER) {
            let mut start = source.by_ref().take(20);
            start
                .read_until(b'<', &mut header)
                .and_then(|_| start.read_until(b'<', &mut header))
                .map_err(unreadable)?;
        }
        let number = match header.strip_prefix(HEADER) {
            None | Some(b"<<" | b" be<<") => u16::from_be_bytes,
            Some(b" le<<") => u16::from_le_bytes,
            Some(_) => return Err(Error::Invalid("the header of the planar_code is damaged".into())),
        };
        Ok(Self { source, number, count: 0 })
    }

    pub(super) fn next(&mut self, options: Options) -> Result<Option<Graph>> {
        if ready(&mut self.source).map_err(unreadable)?.is_empty() {
            return Ok(None);
        }
        self.count += 1;
        // After a fault, nobody knows where the next graph starts.
        self.graph(options).map(Some).inspect_err(|_| self.source = Box::new(io::empty()))
    }

    fn graph(&mut self, options: Options) -> Result<Graph> {
        let first = self.entry(false)?;
        let is_wide = first == 0;
        let vertices = if is_wide { self.entry(true)? } else { first };
        let mut graph = Graph { labels: Labels::From(1), ..Graph::empty(vertices as u64, options.limit)? };
        for vertex in 0..vertices {
            while let Some(neighbour) = self.entry(is_wide)?.checked_sub(1) {
                if neighbour >= vertices {
                    return Err(self.fault(&format!("{} is not among {vertices} vertices", neighbour + 1)));
                }
                graph.join(vertex, neighbour)?;
            }
        }
        match graph.unreturned().first() {
            Some(&arc) => Err(self.fault(&graph.disagreement(arc))),
            None => Ok(graph.halved().read_as(InputFormat::PlanarCode)),
        }
    }

    fn entry(&mut self, is_wide: bool) -> Result<usize> {
        let mut bytes = [0; 2];
        match self.source.read_exact(&mut bytes[..1 + usize::from(is_wide)]) {
            Ok(()) if is_wide => Ok((self.number)(bytes).into()),
            Ok(()) => Ok(bytes[0].into()),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                Err(self.fault("the file ends too soon"))
            }
            Err(error) => Err(unreadable(error)),
        }
    }

    fn fault(&self, message: &str) -> Error {
        Error::Invalid(format!("in graph {} of the planar_code, {message}", self.count))
    }
}
