//! A named generating set.

use std::{fmt, str::FromStr};

use hamlift_base::{Error, Result, text};
use hamlift_group::{MAX_POINTS, Perm};

use super::{Family, Sticker, read, tree, twisty::Twisty};

/// Named permutations, read as people have them: cycles, one-line images, the lists of GAP, Sage
/// and SymPy, or a [`Family`] with its size.
///
/// ```
/// use hamlift_space::Generators;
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
        let names =
            (0..).map(|i: u32| if many { format!("g{}", i + 1) } else { char::from(b'a' + i as u8).into() });
        let mut free = names.filter(|name| !taken.contains(name));
        let named = generators
            .into_iter()
            .map(|(name, perm)| (name.or_else(|| free.next()).unwrap_or_default(), perm));
        Self { named: named.collect(), origin, twisty: None, provenance: Provenance::default() }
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
        let statements =
            match Family::read(source.chars().take(200).filter_map(text::fold).collect::<String>().trim()) {
                Some(family) => return family,
                None => tree::parse(source)?,
            };
        let written = read::generators(source, &statements)?;
        if written.is_empty() {
            return Err(Error::Invalid("there are no generators. Give some, such as (1,2); (2,3,4)".into()));
        }
        if written.len() > 255 {
            return Err(Error::Limit(format!("{} generators are past the limit of 255", written.len())));
        }
        let points = || written.iter().flat_map(|(_, perm)| perm.points());
        let origin = usize::from(points().all(|point| point > 0));
        let degree = points().max().map_or(1, |last| last.saturating_add(1) - origin).min(MAX_POINTS);
        let mut generators: Vec<(Option<String>, Perm)> = Vec::new();
        for (name, perm) in &written {
            if let Some(name) =
                name.as_ref().filter(|&name| generators.iter().any(|(n, _)| n.as_ref() == Some(name)))
            {
                return Err(Error::at(
                    source,
                    perm.at.clone(),
                    format!("{name} is named twice"),
                    "Rename one.",
                ));
            }
            generators.push((name.clone(), perm.resolve(source, origin, degree)?));
        }
        Ok(Self::new(generators, origin))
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
