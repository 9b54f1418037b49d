//! A permutation group as a space.

use std::sync::Arc;

use hamlift_base::{Control, Result};
use hamlift_kernel::{Description, Generator, Perm, Point, Puzzle, point};

use super::{Origin, Space, looks};
use crate::{Alphabet, Generators};

/// How generators make a graph. The default is undirected, with products as in the paper, and all pieces different.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GroupOptions<'a> {
    /// Inverses are not moves. If all are among the generators, a graph of over two states is undirected after all.
    pub directed: bool,
    /// (gs)(i) = s(g(i)), as in GAP and Sage, and not g(s(i)).
    pub left_to_right: bool,
    /// The look at each point in turn, as in `1,1,1,0,0,0`. Pieces with equal looks cannot be told apart.
    pub start: Option<&'a str>,
}

impl<'a> GroupOptions<'a> {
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

    /// Sets the start.
    #[must_use]
    pub fn start(self, start: Option<&'a str>) -> Self {
        Self { start, ..self }
    }
}

impl Space {
    /// The Cayley graph, with an edge from g to gs for each generator s; or with like pieces, the Schreier graph.
    ///
    /// The graph is simple: equal generators name one edge, a generator and its inverse name its two
    /// directions, and a move that changes nothing names none.
    ///
    /// ```
    /// use hamlift_notation::{GroupOptions, Space};
    ///
    /// let space = Space::cayley(&"pancake:21".parse()?, GroupOptions::default())?;
    /// assert_eq!(space.states().to_string(), "51090942171709440000");
    /// let middle_levels = Space::cayley(&"star:6".parse()?, GroupOptions::default().start(Some("111000")))?;
    /// assert_eq!(middle_levels.states().to_u64(), Some(20));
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
        let GroupOptions { directed, left_to_right, start } = options;
        let (first_point, degree) = (generators.origin, generators.degree());
        let own_look =
            |piece: usize| generators.looks().map_or(point(piece), |looks| looks[piece]) + point(first_point);
        let looks = match start {
            Some(text) => looks::read(text, degree, looks::Holder::Point)?,
            None => (0..degree).map(own_look).collect(),
        };
        let as_written =
            |(name, held): (String, Perm)| (name, if left_to_right { held.inverse() } else { held });
        let moves: Vec<_> = generators.moves(left_to_right).into_iter().map(as_written).collect();
        // The kernel tells where points count from by whether 0 is among them.
        let from = if moves.iter().any(|(_, perm)| perm[0] != 0) { first_point } else { 1 };
        let is_symmetric = moves.iter().all(|(_, perm)| {
            let inverse = perm.inverse();
            moves.iter().any(|(_, other)| *other == inverse)
        });
        let generators_listed = listed(moves, from);
        let mut puzzle_with = |directed| {
            let (generators, start) = (generators_listed.clone(), looks.clone());
            Puzzle::new(Description::Group { generators, directed, left_to_right, start }, control)
        };
        // Arcs that all run both ways are edges, except that two states make a cycle only of arcs.
        let mut puzzle = puzzle_with(directed && !is_symmetric)?;
        if directed && is_symmetric && puzzle.states() <= 2.into() {
            puzzle = puzzle_with(true)?;
        }
        let puzzle = Arc::new(puzzle);
        let written = Some(Arc::new(generators.clone()));
        let alphabet = Alphabet::of_group(&puzzle, generators.provenance.custom);
        // No one permutation names a state with like pieces. A cube has its facelets for that.
        let is_labelled = start.is_some() || generators.looks().is_some() && alphabet.twisty().is_none();
        Ok(Self {
            alphabet,
            origin: Origin::Cayley { first_point, left_to_right, is_labelled, written },
            puzzle,
        })
    }

    /// The Cayley graph of the σ parts alone, in the same letters: Cay(S₅, {L, R, V}) for the paper's board.
    /// Only a board that is itself a Cayley graph has one.
    pub fn tile_space(&self) -> Option<Self> {
        self.shape().filter(|_| self.cells().bases() == 1 && self.looks().are_distinct())?;
        let (tiles, start) = (self.tile_points(), self.start().cell);
        let voltage = |letter| Some(self.arrow(start, self.move_for(letter)?)?.voltage.restricted(tiles));
        let named =
            |letter| (self.alphabet.name(letter).into(), voltage(letter).unwrap_or(Perm::identity(tiles)));
        let description = Description::Group {
            generators: listed(self.alphabet.letters().map(named).collect(), 1),
            directed: false,
            left_to_right: false,
            start: (1..=point(tiles)).collect(),
        };
        let puzzle = Arc::new(Puzzle::new(description, &mut Control::new()).ok()?);
        let origin =
            Origin::Cayley { first_point: 1, left_to_right: false, is_labelled: false, written: None };
        Some(Self { alphabet: Alphabet::of_group(&puzzle, Default::default()), origin, puzzle })
    }
}

fn listed(moves: Vec<(String, Perm)>, first: usize) -> Vec<Generator> {
    let numbers = |cycle: &Vec<Point>| cycle.iter().map(|&point| usize::from(point) + first).collect();
    moves
        .into_iter()
        .map(|(name, perm)| Generator { name, cycles: perm.cycles().iter().map(numbers).collect() })
        .collect()
}
