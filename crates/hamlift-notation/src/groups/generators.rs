//! A named generating set.

use std::{fmt, str::FromStr};

use hamlift_base::{Error, Result};
use hamlift_group::{MAX_POINTS, Perm};

use super::{
    Family, Sticker,
    choose::{self, Chosen},
    ksolve, meataxe,
    script::{GONE, Script, trimmed},
    twisty::Twisty,
    value::Generator,
    written::Written,
};
use crate::word::Custom;

/// Named permutations, read as people have them: cycles, one-line images, a paste from GAP, Sage, SymPy,
/// Magma or Mathematica, a puzzle's definition for ksolve or twsearch, or a [`Family`] with its size.
///
/// ```
/// use hamlift_notation::Generators;
///
/// let gap: Generators = "Group([ (1,2), (2,3,4) ])".parse()?;
/// assert_eq!(gap.to_string(), "a=(1,2); b=(2,3,4)");
/// assert_eq!(gap, "[2,1,3,4]; [1,3,4,2]".parse()?);
/// # Ok::<(), hamlift_base::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Generators {
    pub(crate) named: Vec<(String, Perm)>,
    /// What the user calls the first point: 0 or 1.
    pub(crate) origin: usize,
    /// The puzzle whose turns they are. A turn is the same turn whichever way products compose.
    pub(crate) twisty: Option<Twisty>,
    pub(crate) provenance: Provenance,
}

/// What the reader learnt from the text, besides the generators.
#[derive(Debug, Clone, Default, Eq)]
pub(crate) struct Provenance {
    /// The system whose notation it has.
    pub(crate) source: Option<&'static str>,
    /// What was assumed or left out, in sentences.
    pub(crate) notes: Vec<String>,
    /// How words in them may be written.
    pub(crate) custom: Custom,
}

/// Generators are the same however they were written.
impl PartialEq for Provenance {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Generators {
    /// Unnamed generators become a, b, c…, or g1, g2… if those would run out.
    pub(super) fn new(generators: Vec<(Option<String>, Perm)>, origin: usize) -> Self {
        let taken: Vec<String> = generators.iter().filter_map(|(name, _)| name.clone()).collect();
        let many = generators.len() > 26;
        let letters = ('a'..='z').filter(|_| !many).map(String::from);
        let names = letters.chain((1..).map(|number: usize| format!("g{number}")));
        let mut free = names.filter(|name| !taken.contains(name));
        let named = generators
            .into_iter()
            .map(|(name, perm)| (name.unwrap_or_else(|| free.next().expect("names do not run out")), perm));
        Self { named: named.collect(), origin, twisty: None, provenance: Provenance::default() }
    }

    /// Generators from their names and their disjoint cycles, as a certificate lists them.
    #[doc(hidden)]
    pub fn from_cycles(generators: &[(&str, &[Vec<usize>])]) -> Result<Self> {
        let points = || generators.iter().flat_map(|(_, cycles)| cycles.iter().flatten().copied());
        let origin = usize::from(!points().any(|point| point == 0));
        let last = points().fold(origin, usize::max);
        if last - origin >= MAX_POINTS || !(1..=255).contains(&generators.len()) {
            return Err(Error::Limit(format!(
                "a group has 1 to 255 generators, on up to {MAX_POINTS} points"
            )));
        }
        let mut named: Vec<(Option<String>, Perm)> = Vec::new();
        for &(name, cycles) in generators {
            let is_taken = named.iter().any(|(other, _)| other.as_deref() == Some(name));
            if is_taken || !name.starts_with(char::is_alphabetic) || name.contains('\'') {
                return Err(Error::Invalid(format!("“{name:.40}” cannot name this generator")));
            }
            let mut moved = cycles.concat();
            moved.sort_unstable();
            if !moved.is_sorted_by(|a, b| a < b) {
                return Err(Error::Invalid(format!("the cycles of {name:.40} are not disjoint")));
            }
            let cycles = cycles.iter().map(|cycle| cycle.iter().map(|point| point - origin));
            named.push((Some(name.into()), Perm::from_cycles(last + 1 - origin, cycles)));
        }
        Ok(Self::new(named, origin))
    }

    /// The number of points.
    pub fn degree(&self) -> usize {
        self.named[0].1.len()
    }

    /// Where each point lies, if these are the turns of a cube or of the megaminx.
    pub fn stickers(&self) -> Option<Vec<Sticker>> {
        self.twisty.map(Twisty::stickers)
    }
}

impl FromStr for Generators {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        let script = Script::new(source)?;
        let short = Some(trimmed(&script.code)).filter(|code| code.len() < 200);
        if let Some(family) = short.and_then(|code| Family::read(&code.replace(GONE, ""))) {
            return family;
        }
        if let Some(puzzle) = ksolve::read(&script) {
            return Self::resolve(&script, puzzle?, None);
        }
        if let Some(file) = meataxe::read(&script) {
            return Self::resolve(&script, file?, Some("The ATLAS"));
        }
        let system = script.dialect.map(|dialect| dialect.name);
        let read = |script: &Script| Self::resolve(script, choose::generators(script)?, system);
        // A session may ask its system for a group that is not known here, and show the answer.
        read(&script).or_else(|error| {
            let mut printed = script.output().and_then(|output| read(&output).ok()).ok_or(error)?;
            printed.provenance.notes.push("The generators are those that the session printed last.".into());
            Ok(printed)
        })
    }
}

impl Generators {
    /// Settles where the points start and end.
    fn resolve(script: &Script, chosen: Chosen, source: Option<&'static str>) -> Result<Self> {
        let Chosen { generators, notes } = chosen;
        if generators.is_empty() {
            return Err(Error::Invalid("there are no generators. Give some, such as (1,2); (2,3,4)".into()));
        }
        if generators.len() > 255 {
            return Err(Error::Limit(format!("{} generators are past the limit of 255", generators.len())));
        }
        let (origin, degree) = Written::extent(generators.iter().map(|generator| &generator.written));
        let mut resolved: Vec<(Option<String>, Perm)> = Vec::new();
        for Generator { name, written } in generators {
            if let Some(name) = name.as_ref().filter(|_| resolved.iter().any(|(other, _)| *other == name)) {
                return Err(script.fault(&written.at, format!("{name} is named twice"), "Rename one."));
            }
            resolved.push((name, written.resolve(script, origin, degree)?));
        }
        Ok(Self {
            provenance: Provenance { source, notes, custom: Custom::None },
            ..Self::new(resolved, origin)
        })
    }
}

/// The form that [`FromStr`] reads back.
impl fmt::Display for Generators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<String> = self
            .named
            .iter()
            .map(|(name, perm)| format!("{name}={}", perm.cycle_notation(self.origin)))
            .collect();
        f.write_str(&parts.join("; "))
    }
}
