//! A permutation as written, before it is known where the group's points start and end.

use std::ops::Range;

use hamlift_base::Result;
use hamlift_group::{MAX_POINTS, Perm};

use super::script::Script;

pub(super) const FORMS: &str =
    "Write cycles as (1,2)(3,4) or one-line images as [2,1,4,3], with “;” between generators.";

/// Points may count from 0 or from 1, so one more is held than a group may have.
const HELD: usize = MAX_POINTS + 1;

/// A point as typed, or `u16::MAX` for any that is larger.
pub(super) type Point = u16;

#[derive(Debug, Clone)]
pub(super) struct Written {
    /// On the points as typed.
    perm: Perm,
    has_zero: bool,
    highest: usize,
    /// It was given by the images of 1, 2, ….
    counts_from_one: bool,
    /// The length of a bare list that was taken for one-line images, and might have been a cycle.
    pub(super) bare_length: Option<usize>,
    pub(super) at: Range<usize>,
}

impl Written {
    pub(super) fn identity(at: &Range<usize>) -> Self {
        let perm = Perm::identity(HELD);
        Self { perm, has_zero: false, highest: 0, counts_from_one: false, bare_length: None, at: at.clone() }
    }

    /// The product of cycles, which must be disjoint.
    pub(super) fn cycles(script: &Script, cycles: &[&[Point]], at: &Range<usize>) -> Result<Self> {
        // (123) is a point to GAP and SymPy, and a 3-cycle in a textbook.
        if cycles.iter().all(|cycle| cycle.len() == 1) && cycles.iter().any(|cycle| cycle[0] > 9) {
            let message = "this is ambiguous: one point with several digits, or a cycle without separators";
            return Err(script.fault(at, message, "Put commas or spaces between the points, as in (1,2,3)."));
        }
        let mentioned = Self::mentioning(script, cycles, at)?;
        let cycles = cycles.iter().map(|cycle| cycle.iter().map(|&point| usize::from(point)));
        Ok(Self { perm: Perm::from_cycles(HELD, cycles), ..mentioned })
    }

    /// From the images of 0, 1, … if one of them is 0, and otherwise of 1, 2, ….
    pub(super) fn images(script: &Script, images: &[Point], at: &Range<usize>) -> Result<Self> {
        let mut written = Self::mentioning(script, &[images], at)?;
        let origin = Point::from(!written.has_zero);
        if let Some(missing) = (origin..).take(images.len()).find(|point| !images.contains(point)) {
            return Err(written.lacks(script, missing));
        }
        for (point, &image) in (origin..).zip(images) {
            written.perm[usize::from(point)] = u8::try_from(image).expect("the points are within the limit");
        }
        if !images.is_empty() {
            written.counts_from_one = !written.has_zero;
            written.bare_length = Some(images.len());
        }
        Ok(written)
    }

    /// The identity on these points, which must be distinct and within the limit.
    fn mentioning(script: &Script, lists: &[&[Point]], at: &Range<usize>) -> Result<Self> {
        let mut seen = [false; HELD];
        for point in lists.iter().copied().flatten().map(|&point| usize::from(point)) {
            if point >= HELD {
                let message = format!("a point is past the limit of {MAX_POINTS} points");
                return Err(script.fault(at, message, "Points run from 1 to 255, or from 0 to 254."));
            }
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
        let highest = seen.iter().rposition(|&seen| seen).unwrap_or(0);
        Ok(Self { has_zero: seen[0], highest, ..Self::identity(at) })
    }

    fn lacks(&self, script: &Script, point: Point) -> hamlift_base::Error {
        let message = format!("as one-line images this lacks {point}, so it may be meant as a cycle");
        script.fault(&self.at, message, FORMS)
    }

    /// This and then `next`.
    pub(super) fn then(&self, next: &Self) -> Self {
        Self {
            perm: &next.perm * &self.perm,
            has_zero: self.has_zero || next.has_zero,
            highest: self.highest.max(next.highest),
            counts_from_one: self.counts_from_one || next.counts_from_one,
            bare_length: None,
            at: self.at.clone(),
        }
    }

    pub(super) fn power(&self, exponent: i64) -> Self {
        let power = self.perm.pow(exponent.unsigned_abs());
        Self { perm: if exponent < 0 { power.inverse() } else { power }, bare_length: None, ..self.clone() }
    }

    pub(super) fn equals(&self, other: &Self) -> bool {
        self.perm == other.perm
    }

    pub(super) fn moves(&self, point: usize) -> bool {
        usize::from(self.perm[point]) != point
    }

    /// The cycles, each from its least point, in the order of those points.
    pub(super) fn to_cycles(&self) -> Vec<Vec<u8>> {
        self.perm.cycles()
    }

    /// The first point and the degree of a group that has all of these.
    pub(super) fn extent<'a>(all: impl Iterator<Item = &'a Self> + Clone) -> (usize, usize) {
        let origin = usize::from(!all.clone().any(|written| written.has_zero));
        let highest = all.map(|written| written.highest).fold(origin, usize::max);
        (origin, (highest + 1 - origin).min(MAX_POINTS))
    }

    /// The permutation of `degree` points, counted from `origin`, which is 0 or 1.
    pub(super) fn resolve(&self, script: &Script, origin: usize, degree: usize) -> Result<Perm> {
        let last = origin + degree - 1;
        let fault =
            |message| script.fault(&self.at, message, &format!("Points run from {origin} to {last}."));
        match self.highest {
            _ if self.has_zero && origin > 0 => Err(fault("there is no point 0".into())),
            _ if self.counts_from_one && origin == 0 => Err(self.lacks(script, 0)),
            point if point >= origin + MAX_POINTS => {
                Err(fault(format!("a point is past the limit of {MAX_POINTS} points")))
            }
            point if point > last => Err(fault(format!("there is no point {point}"))),
            _ => {
                Ok(Perm(self.perm[origin..=last].iter().map(|image| image - u8::from(origin > 0)).collect()))
            }
        }
    }
}
