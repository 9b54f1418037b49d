//! Paths on a quotient from vertex 0: those that a reader draws, and those that the search tries.

use hamlift::{Backtrack, Control, Error, Letter, Quotient, Result, Step, Word};
use serde::Serialize;

use super::{Scene, graph::Edges};

/// Whether a path can become a Hamiltonian cycle of the quotient.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Prospect {
    /// It is one.
    Complete,
    /// It can.
    Open,
    /// An exhaustive search shows that it cannot.
    Stuck,
    /// The search was stopped.
    Unknown,
}

/// Help with a path.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Advice {
    /// What can become of it.
    pub prospect: Prospect,
    /// A Hamiltonian cycle that starts with it.
    pub completion: Option<String>,
    /// That cycle's next letter.
    pub hint: Option<String>,
    /// The path without its last move.
    pub undone: String,
}

/// The state of the backtracking after one step.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SearchStep {
    /// What the step did.
    #[cfg_attr(feature = "typescript", tsify(type = "'forward' | 'back' | 'found' | 'done'"))]
    pub kind: &'static str,
    /// The path.
    pub word: String,
}

impl Scene {
    fn built_quotient(&self) -> Result<&Quotient> {
        self.quotient.as_ref().ok_or_else(|| Error::Limit("the quotient is too large to draw on".into()))
    }

    /// Searches for a Hamiltonian cycle of the quotient that starts with the word.
    pub fn advise(&self, control: &mut Control) -> Result<Advice> {
        let (quotient, alphabet) = (self.built_quotient()?, self.space.alphabet());
        let path: Vec<Letter> = self.route.word().letters().take(quotient.vertices() + 1).collect();
        let mut search = Backtrack::new(quotient, &path, control)?;
        let (prospect, cycle) = match search.next_cycle(control) {
            Ok(Some(cycle)) if cycle.len() == path.len() => (Prospect::Complete, None),
            Ok(Some(cycle)) => (Prospect::Open, Some(cycle)),
            Ok(None) => (Prospect::Stuck, None),
            Err(Error::Stopped) => (Prospect::Unknown, None),
            Err(error) => return Err(error),
        };
        Ok(Advice {
            prospect,
            completion: cycle.map(|cycle| alphabet.spell(cycle)),
            hint: cycle.and_then(|cycle| cycle.get(path.len())).map(|&letter| alphabet.name(letter).into()),
            undone: alphabet.spell(&path[..path.len().saturating_sub(1)]),
        })
    }

    /// The first `count` steps of the exhaustive search of the quotient.
    pub fn search_steps(&self, count: usize) -> Result<Vec<SearchStep>> {
        let mut search = Backtrack::new(self.built_quotient()?, &[], &mut Control::new())?;
        let mut steps: Vec<SearchStep> = Vec::new();
        while steps.len() < count && steps.last().is_none_or(|step| step.kind != "done") {
            let kind = match search.step() {
                Step::Forward(_) => "forward",
                Step::Back => "back",
                Step::Found => "found",
                Step::Done => "done",
            };
            steps.push(SearchStep { kind, word: self.space.alphabet().spell(search.word()) });
        }
        Ok(steps)
    }

    /// For each word, the edges of the [`QuotientFigure`](super::QuotientFigure) along one lap of it.
    pub fn traces(&self, words: &[String]) -> Result<Vec<Vec<u32>>> {
        let quotient = self.built_quotient()?;
        let Some(graph) = Edges::new(quotient) else { return Ok(Vec::new()) };
        let step = |vertex: &mut u32, letter| {
            let from = std::mem::replace(vertex, quotient.next(*vertex, letter)?);
            Some(graph.at(from, self.space.port(letter)?))
        };
        let trace = |word: Word| word.letters().take(quotient.vertices()).scan(0, step).collect();
        words.iter().map(|text| Word::parse(text, self.space.alphabet()).map(trace)).collect()
    }
}
