//! A permutation as written, before it is known where the group's points start and end.

use std::ops::Range;

use hamlift_base::{Result, text};
use hamlift_kernel::{MAX_POINTS, Perm, Point, point};

use super::script::Script;

pub(super) const FORMS: &str =
    "Write cycles as (1,2)(3,4) or one-line images as [2,1,4,3], with “;” between generators.";

/// Points may count from 0 or from 1, so one more is held than a group may have.
const HELD: usize = MAX_POINTS + 1;

/// A point as typed, or `u16::MAX` for any that is larger.
pub(super) type Typed = u16;

#[derive(Debug, Clone)]
pub(super) struct Written {
    /// On the points as typed, from 0 to the highest that is mentioned.
    perm: Perm,
    has_zero: bool,
    /// It was given by the images of 1, 2, ….
    counts_from_one: bool,
    /// Some factor is a permutation that the text wrote out.
    has_points: bool,
    /// Some factor is a matrix, whose points are vectors.
    pub(super) has_matrix: bool,
    /// The length of a bare list that was taken for one-line images, and might have been a cycle.
    pub(super) bare_length: Option<usize>,
    pub(super) at: Range<usize>,
}

impl Written {
    pub(super) fn identity(at: &Range<usize>) -> Self {
        Self {
            perm: Perm::identity(1),
            has_zero: false,
            counts_from_one: false,
            has_points: false,
            has_matrix: false,
            bare_length: None,
            at: at.clone(),
        }
    }

    /// A matrix, by what it does to some vectors.
    pub(super) fn matrix(action: &Perm, at: &Range<usize>) -> Self {
        let images = [0].into_iter().chain(action.iter().map(|image| image + 1));
        Self { perm: Perm(images.collect()), has_matrix: true, ..Self::identity(at) }
    }

    /// A matrix, as a permutation of the vectors like any other.
    pub(super) fn on_vectors(self, script: &Script) -> Result<Self> {
        if self.has_points {
            return Err(script.fault(&self.at, "this has a permutation among matrices", "Give one kind."));
        }
        Ok(Self { has_matrix: false, ..self })
    }

    /// The product of cycles, which must be disjoint.
    pub(super) fn cycles(script: &Script, cycles: &[&[Typed]], at: &Range<usize>) -> Result<Self> {
        // (123) is a point to GAP and SymPy, and a 3-cycle in a textbook.
        if cycles.iter().all(|cycle| cycle.len() == 1) && cycles.iter().any(|cycle| cycle[0] > 9) {
            let message = "this is ambiguous: one point with several digits, or a cycle without separators";
            return Err(script.fault(at, message, "Put commas or spaces between the points, as in (1,2,3)."));
        }
        let mentioned = Self::mentioning(script, cycles, at)?;
        let cycles = cycles.iter().map(|cycle| cycle.iter().map(|&point| usize::from(point)));
        Ok(Self { perm: Perm::from_cycles(mentioned.perm.len(), cycles), ..mentioned })
    }

    /// From the images of 0, 1, … if one of them is 0, and otherwise of 1, 2, ….
    pub(super) fn images(script: &Script, images: &[Typed], at: &Range<usize>) -> Result<Self> {
        let mut written = Self::mentioning(script, &[images], at)?;
        let origin = Typed::from(!written.has_zero);
        // Distinct points fill the range unless one lies beyond it.
        if written.highest() >= usize::from(origin) + images.len()
            && let Some(missing) = (origin..).find(|point| !images.contains(point))
        {
            return Err(written.lacks(script, missing));
        }
        for (source, &image) in (origin..).zip(images) {
            written.perm[usize::from(source)] = point(image.into());
        }
        if !images.is_empty() {
            written.counts_from_one = !written.has_zero;
            written.bare_length = Some(images.len());
        }
        Ok(written)
    }

    /// The identity on these points, which must be distinct and within the limit.
    fn mentioning(script: &Script, lists: &[&[Typed]], at: &Range<usize>) -> Result<Self> {
        let points = || lists.iter().copied().flatten().map(|&point| usize::from(point));
        let highest = points().fold(0, usize::max);
        if highest >= HELD {
            let hint = format!("Points run from 1 to {MAX_POINTS}, or from 0 to {}.", MAX_POINTS - 1);
            return Err(script.fault(at, past_the_limit(), &hint));
        }
        let mut seen = vec![false; highest + 1];
        for point in points() {
            if !std::mem::replace(&mut seen[point], true) {
                continue;
            }
            return Err(if lists.len() > 1 {
                let message = format!(
                    "{point} is in two cycles, which is ambiguous: one product, or several generators"
                );
                script.fault(
                    at,
                    message,
                    "Put “;” between generators, and write a product as disjoint cycles.",
                )
            } else {
                script.fault(at, format!("{point} appears twice"), FORMS)
            });
        }
        let (perm, has_points) = (Perm::identity(seen.len()), points().next().is_some());
        Ok(Self { perm, has_zero: seen[0], has_points, ..Self::identity(at) })
    }

    fn highest(&self) -> usize {
        self.perm.len() - 1
    }

    fn image(&self, point: usize) -> usize {
        self.perm.get(point).map_or(point, |&image| image.into())
    }

    fn lacks(&self, script: &Script, point: Typed) -> hamlift_base::Error {
        let message = format!("as one-line images this lacks {point}, so it may be meant as a cycle");
        script.fault(&self.at, message, FORMS)
    }

    /// This and then `next`.
    pub(super) fn then(&self, next: &Self) -> Self {
        let points = 0..=self.highest().max(next.highest());
        Self {
            perm: Perm(points.map(|point| next.image(self.image(point))).map(point).collect()),
            has_zero: self.has_zero || next.has_zero,
            has_points: self.has_points || next.has_points,
            has_matrix: self.has_matrix || next.has_matrix,
            counts_from_one: self.counts_from_one || next.counts_from_one,
            bare_length: None,
            at: self.at.clone(),
        }
    }

    pub(super) fn power(&self, exponent: i64) -> Self {
        let power = self.perm.pow(exponent.unsigned_abs());
        Self { perm: if exponent < 0 { power.inverse() } else { power }, bare_length: None, ..self.clone() }
    }

    /// a⁻¹b⁻¹ab.
    pub(super) fn commutator(&self, other: &Self) -> Self {
        other.then(self).power(-1).then(self).then(other)
    }

    pub(super) fn equals(&self, other: &Self) -> bool {
        (0..=self.highest().max(other.highest())).all(|point| self.image(point) == other.image(point))
    }

    pub(super) fn moves(&self, point: usize) -> bool {
        self.image(point) != point
    }

    /// The cycles, each from its least point, in the order of those points.
    pub(super) fn to_cycles(&self) -> Vec<Vec<Point>> {
        self.perm.cycles()
    }

    /// The first point and the degree of a group that has all of these.
    pub(super) fn extent<'a>(all: impl Iterator<Item = &'a Self> + Clone) -> (usize, usize) {
        let origin = usize::from(!all.clone().any(|written| written.has_zero));
        let highest = all.map(Self::highest).fold(origin, usize::max);
        (origin, (highest + 1 - origin).min(MAX_POINTS))
    }

    /// The permutation of `degree` points, counted from `origin`, which is 0 or 1.
    pub(super) fn resolve(&self, script: &Script, origin: usize, degree: usize) -> Result<Perm> {
        let last = origin + degree - 1;
        let fault =
            |message| script.fault(&self.at, message, &format!("Points run from {origin} to {last}."));
        match self.highest() {
            _ if self.has_matrix => {
                Err(fault("a matrix is read only among the generators of a group".into()))
            }
            _ if self.has_zero && origin > 0 => Err(fault("there is no point 0".into())),
            _ if self.counts_from_one && origin == 0 => Err(self.lacks(script, 0)),
            point if point >= origin + MAX_POINTS => Err(fault(past_the_limit())),
            point if point > last => Err(fault(format!("there is no point {point}"))),
            _ => Ok(Perm((origin..=last).map(|point| self.image(point) - origin).map(point).collect())),
        }
    }
}

fn past_the_limit() -> String {
    format!("a point is past the limit of {} points", text::grouped(MAX_POINTS))
}
