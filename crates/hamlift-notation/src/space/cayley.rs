//! The Cayley graph of a permutation group as a space.

use std::sync::Arc;

use hamlift_base::{Control, Error, Result};
use hamlift_group::{Chain, Perm};

use super::{Arrow, Origin, Space};
use crate::{Alphabet, Generators, Letter};

/// How generators make a graph. The default is undirected, with products as in the paper.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GroupOptions {
    /// Inverses are not moves.
    pub directed: bool,
    /// (gs)(i) = s(g(i)), as in GAP and Sage, and not g(s(i)).
    pub left_to_right: bool,
}

impl GroupOptions {
    /// Sets whether the graph is directed.
    #[must_use]
    pub fn directed(self, directed: bool) -> Self {
        Self { directed, ..self }
    }

    /// Sets whether products compose from left to right.
    #[must_use]
    pub fn left_to_right(self, left_to_right: bool) -> Self {
        Self { left_to_right, ..self }
    }
}

impl Space {
    /// The Cayley graph, with an edge from g to gs for each generator s.
    ///
    /// The graph is simple: equal generators name one edge, a generator and its inverse name its two
    /// directions, and the identity names none.
    ///
    /// ```
    /// use hamlift_notation::{GroupOptions, Space};
    ///
    /// let space = Space::cayley(&"pancake:21".parse()?, GroupOptions::default())?;
    /// assert_eq!(space.states().to_string(), "51090942171709440000");
    /// # Ok::<(), hamlift_base::Error>(())
    /// ```
    pub fn cayley(generators: &Generators, options: GroupOptions) -> Result<Self> {
        Self::cayley_with(generators, options, &mut Control::new())
    }

    /// As [`cayley`](Self::cayley), for a group so large that finding its order may have to be stopped.
    pub fn cayley_with(
        generators: &Generators,
        options: GroupOptions,
        control: &mut Control,
    ) -> Result<Self> {
        let GroupOptions { directed, left_to_right } = options;
        let (mut names, mut perms): (Vec<String>, Vec<Perm>) =
            generators.moves(left_to_right).into_iter().unzip();
        let mut inverses = Vec::new();
        while let Some(perm) = perms.get(inverses.len()) {
            let (own, inverse) = (inverses.len(), perm.inverse());
            let known = if directed || inverse == *perm {
                Some(own)
            } else {
                perms.iter().position(|p| *p == inverse)
            };
            inverses.push(known.unwrap_or_else(|| {
                names.push(format!("{}'", names[own]));
                perms.push(inverse);
                perms.len() - 1
            }));
        }
        // One more port must be left for the search's own use, and one to mean "none".
        if perms.len() > 254 {
            return Err(Error::Limit(format!(
                "{} moves, inverses included, are past the limit of 254",
                perms.len()
            )));
        }
        let inverses = inverses.into_iter().map(Letter::new).collect();
        let alphabet =
            Alphabet { names, inverses, directed, board: None, custom: generators.provenance.custom };
        let written = Some(Arc::new(generators.clone()));
        let origin = Origin::Cayley { first_point: generators.origin, left_to_right, written };
        Self::from_voltages(
            origin,
            alphabet,
            generators.degree(),
            perms.into_iter().map(Some).collect(),
            control,
        )
    }

    /// A space over one base vertex, from what each letter multiplies by.
    pub(super) fn from_voltages(
        origin: Origin,
        alphabet: Alphabet,
        degree: usize,
        voltages: Vec<Option<Perm>>,
        control: &mut Control,
    ) -> Result<Self> {
        let (mut moves, mut generators, mut ports) = (Vec::new(), Vec::new(), Vec::new());
        for (letter, voltage) in alphabet.letters().zip(&voltages) {
            ports.push(voltage.as_ref().filter(|voltage| !voltage.is_identity()).map(|voltage| {
                generators.iter().position(|g| g == voltage).unwrap_or_else(|| {
                    moves.push(letter);
                    generators.push(voltage.clone());
                    moves.len() - 1
                }) as u8
            }));
        }
        Ok(Self {
            origin,
            alphabet,
            arrows: vec![
                voltages.into_iter().map(|voltage| Some(Arrow { cell: 0, voltage: voltage? })).collect(),
            ],
            base_of: vec![0],
            base_cells: vec![0],
            moves,
            ports,
            group: Arc::new(Chain::new_with(degree, &generators, control)?),
            generators,
        })
    }
}
