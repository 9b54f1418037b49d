//! Edges whose ends are joined by a dash or an arrow: `0-1, 1-2`, `a -- b -- c`, `{1 <-> 2}`, `a -> b`.

use hamlift_base::Result;

use super::{Rows, Syntax};
use crate::graph::read::{
    Options,
    text::{Text, bracketed, is_space, quoted_string, whole_number},
};

const HINT: &str = "Write edges as “0-1, 1-2” or “a -- b”, and arcs as “a -> b”.";

/// Each comes before any that it begins with. The flag says whether it is an arrow.
const JOINTS: [(&str, bool); 11] = [
    ("<-->", false),
    ("<->", false),
    ("-->", true),
    ("->", true),
    ("--", false),
    ("↔", false),
    ("→", true),
    ("⟶", true),
    ("—", false),
    (r"\[UndirectedEdge]", false),
    (r"\[DirectedEdge]", true),
];

const HYPHENS: [char; 4] = ['-', '‐', '–', '−'];

/// The length of the dash or arrow with which `text` begins, and whether it is an arrow.
pub(crate) fn joint(text: &str) -> Option<(usize, bool)> {
    let long = JOINTS.iter().find(|(joint, _)| text.starts_with(joint));
    let hyphen = || text.chars().next().filter(|c| HYPHENS.contains(c)).map(|c| (c.len_utf8(), false));
    long.map(|&(joint, is_arrow)| (joint.len(), is_arrow)).or_else(hyphen)
}

struct Lexer<'a> {
    text: Text<'a>,
    /// Hyphens join. Where the first line has a longer joint, or spaces round one, they belong to names.
    by_hyphens: bool,
    /// The bracket that closes the whole list.
    closer: Option<char>,
}

/// Labels with a joint between each two.
struct Chain<'a> {
    at: &'a str,
    labels: Vec<std::borrow::Cow<'a, str>>,
    /// How many of the joints are arrows.
    arrows: usize,
}

impl<'a> Lexer<'a> {
    /// Reads past what Mathematica writes before the edges.
    fn new(mut text: Text<'a>) -> Self {
        text.skip_assignment();
        _ = text.token("Graph[");
        text.skip_gaps();
        let closer =
            [("{", '}'), ("[", ']')].into_iter().find(|(opener, _)| text.eat(opener)).map(|pair| pair.1);
        text.skip_gaps();
        let line = { text }.raw_line().unwrap_or_default();
        let is_spaced = |&hyphen: &char| line.contains(&format!(" {hyphen} "));
        let by_hyphens =
            !JOINTS.iter().any(|(joint, _)| line.contains(joint)) && !HYPHENS.iter().any(is_spaced);
        Self { text, by_hyphens, closer }
    }

    fn label(&mut self) -> Option<std::borrow::Cow<'a, str>> {
        let rest = self.text.rest;
        if let Some((string, length)) = quoted_string(rest) {
            self.text.take(length);
            return Some(string.into());
        }
        let ends = |&(at, c): &(usize, char)| {
            let joins = || {
                joint(&rest[at..]).is_some_and(|(length, _)| {
                    self.by_hyphens || length > c.len_utf8() || !HYPHENS.contains(&c)
                })
            };
            !c.is_alphanumeric()
                && (is_space(c) || matches!(c, ',' | ';') || Some(c) == self.closer || joins())
        };
        let length = bracketed(rest)
            .or_else(|| rest.char_indices().find(ends).map(|(at, _)| at))
            .unwrap_or(rest.len());
        (length > 0).then(|| self.text.take(length).into())
    }

    /// Reads a joint, and says whether it is an arrow.
    fn joint(&mut self) -> Option<bool> {
        let mut ahead = self.text;
        if !self.by_hyphens {
            ahead.take_while(|c| c != '\n' && c != '\r' && is_space(c));
        }
        let (length, is_arrow) = joint(ahead.rest)?;
        ahead.take(length);
        if !self.by_hyphens {
            ahead.skip_gaps();
        }
        self.text = ahead;
        Some(is_arrow)
    }

    /// The next chain, or `None` at the end of the list.
    fn chain(&mut self) -> Option<std::result::Result<Chain<'a>, &'a str>> {
        while self.text.token(",") || self.text.token(";") {}
        let at = self.text.rest;
        if at.is_empty() || self.closer.is_some_and(|closer| at.starts_with(closer)) {
            return None;
        }
        let mut chain = Chain { at: &at[..0], labels: Vec::new(), arrows: 0 };
        while let Some(label) = self.label() {
            chain.labels.push(label);
            match self.joint() {
                Some(is_arrow) => chain.arrows += usize::from(is_arrow),
                None if chain.labels.len() > 1 => return Some(Ok(chain)),
                None => break,
            }
        }
        Some(Err(&at[..at.len() - self.text.rest.len()]))
    }
}

/// Numbers and single letters, which no hyphen is part of.
fn is_plain(chain: &Chain) -> bool {
    chain.labels.iter().all(|label| label.chars().count() == 1 || whole_number(label).is_some())
}

/// Whether the first line is all chains. Two to a line may also be an edge between names that have hyphens.
pub(super) fn begins(text: Text, options: Options) -> Result<bool> {
    let mut lexer = Lexer::new(text);
    let line = { lexer.text }.raw_line().unwrap_or(lexer.text.rest);
    lexer.text.rest = line;
    let Ok(chains) = std::iter::from_fn(|| lexer.chain()).take(3).collect::<std::result::Result<Vec<_>, _>>()
    else {
        return Ok(false);
    };
    if chains.len() != 2 || !lexer.by_hyphens || lexer.closer.is_some() {
        return Ok(!chains.is_empty());
    }
    let is_alone = text.lines().nth(1).is_none();
    match chains.iter().all(is_plain) {
        true if is_alone || line.contains(", ") || line.ends_with(',') => Ok(true),
        false if !is_alone => Ok(false),
        _ if options.format.is_some() => Ok(false),
        _ => {
            let hint = "Join the ends of an edge by “--”, or put names that have hyphens in quotes.";
            Err(text.fault(line, "this may be two edges, or one between two names", hint))
        }
    }
}

pub(super) fn cut<'a>(text: &mut Text<'a>, rows: &mut Rows<'a>) -> Result<()> {
    rows.syntax = Syntax::Joined;
    let mut lexer = Lexer::new(*text);
    let mut has_arrows = None;
    while let Some(chain) = lexer.chain() {
        let chain = chain.map_err(|part| text.fault(part, "this edge has only one end", HINT))?;
        if lexer.by_hyphens && chain.labels.len() > 2 && !is_plain(&chain) {
            return Err(text.fault(chain.at, "one of these hyphens may be part of a name", HINT));
        }
        let joints = chain.labels.len() - 1;
        if chain.arrows != if *has_arrows.get_or_insert(chain.arrows > 0) { joints } else { 0 } {
            return Err(text.fault(
                chain.at,
                "the graph has both edges and arcs",
                "Write each edge as two arcs.",
            ));
        }
        for ends in chain.labels.windows(2) {
            rows.begin(chain.at).and(rows.push(&ends[0])).and(rows.push(&ends[1]))?;
        }
    }
    rows.options.directed |= has_arrows == Some(true);
    *text = lexer.text;
    if let Some(closer) = lexer.closer {
        if !text.eat(closer.encode_utf8(&mut [0; 4])) {
            return Err(text.expected(&format!("“{closer}”"), HINT));
        }
        while text.token("]") || text.token(";") {}
    }
    super::literal::check_end(*text)
}
