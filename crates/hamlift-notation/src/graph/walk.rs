//! Walks in a graph, as people write them.

use hamlift_base::{Error, Result};

use super::{
    Graph, Label,
    read::{Line, Lines},
};

const SEPARATORS: &str = " \t,;[]{}";

impl Graph {
    /// Reads a list of vertices, parted by spaces, commas or arrows, or a TSPLIB tour, or JSON with a `cycle`.
    /// They are counted from 0 in the result.
    pub fn read_walk(&self, text: &str) -> Result<Vec<usize>> {
        let mut lines = Lines::new(text.as_bytes());
        let mut walk = Vec::new();
        while let Some(line) = lines.next()? {
            for word in words(&line, self.has_names()) {
                match self.vertex(&Label::read(word)) {
                    Some(vertex) => walk.push(vertex),
                    None if matches!(word, "-1" | "EOF") => {}
                    None if word.chars().all(|c| "->→".contains(c)) => {}
                    None => {
                        return Err(line.fault(
                            word,
                            format!("“{word:.40}” is not a vertex"),
                            self.vertex_hint(),
                        ));
                    }
                }
            }
        }
        if walk.is_empty() {
            return Err(Error::Invalid("the list of vertices is empty".into()));
        }
        Ok(walk)
    }

    /// Names sort after numbers.
    fn has_names(&self) -> bool {
        self.vertices > 0 && matches!(self.label(self.vertices - 1), Label::Name(_))
    }

    fn vertex_hint(&self) -> String {
        match self.vertices {
            0 => "The graph has none.".into(),
            count => format!("The graph's run from {} to {}.", self.label(0), self.label(count - 1)),
        }
    }
}

/// The words of a line that should be vertices. Names may hold brackets and dashes, which otherwise part words.
fn words(line: &Line, named: bool) -> Vec<&str> {
    const TOUR_HEADINGS: [&str; 5] = ["NAME", "COMMENT", "TYPE", "DIMENSION", "TOUR_SECTION"];
    let text = line.content();
    if TOUR_HEADINGS.iter().any(|heading| text.starts_with(heading)) && !named {
        return Vec::new();
    }
    let field = text.split_once("\"cycle\":").and_then(|(_, rest)| rest.split(']').next());
    let text = field.unwrap_or(text);
    if named {
        return names(text);
    }
    let words = text.split(|c| SEPARATORS.contains(c) || "'\"()>→".contains(c));
    let dashed = words.flat_map(|word| word.split(move |c| c == '-' && !word.starts_with('-')));
    dashed.filter(|word| !word.is_empty()).collect()
}

/// Names as they stand, in quotes, or as tuples.
fn names(mut text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    while let Some(first) = text.chars().next() {
        let length = match first {
            '\'' | '"' => text[1..].find(first).map(|end| end + 2),
            '(' => text.find(')').map(|end| end + 1),
            _ => text.find(|c| SEPARATORS.contains(c)),
        };
        let (name, rest) = text.split_at(length.unwrap_or(text.len()));
        names.push(if matches!(first, '\'' | '"') { name.trim_matches(first) } else { name });
        text = rest.trim_start_matches(|c| SEPARATORS.contains(c));
    }
    names.retain(|name| !name.is_empty());
    names
}
