//! A report in plain sentences, the same on the command line and in the page.

use std::fmt;

use hamlift_base::text::{counted, grouped};

use super::{Repeated, RepeatedVerdict, Report, Verdict};

/// The verdict, then what repeating gives.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let states = format!("{:#} states", self.states);
        if let Some(times) = self.repeats_to_cycle().filter(|&times| times > 1) {
            return write!(
                f,
                "Repeated {} times, this is a Hamiltonian cycle through all {states}.",
                grouped(times)
            );
        }
        let (at, visited) = (grouped(self.at.unwrap_or(0)), grouped(self.visited));
        let state = self.state.as_deref().unwrap_or_default();
        match (self.verdict, self.first_seen) {
            (Verdict::HamiltonianCycle, _) => {
                return write!(f, "This is a Hamiltonian cycle through all {states}.");
            }
            (Verdict::HamiltonianPath, _) => {
                return write!(f, "This is a Hamiltonian path through all {states}.");
            }
            (Verdict::IllegalMove, _) => {
                return write!(f, "Move {at} is illegal: it takes the blank off the board.");
            }
            (Verdict::Cycle, _) => write!(f, "This is a simple cycle through {visited} of the {states}.")?,
            (Verdict::Path, _) => write!(f, "This is a simple path through {visited} of the {states}.")?,
            (Verdict::Revisits, Some(first @ 1..)) => {
                return write!(f, "Move {at} revisits {state}, first seen after move {}.", grouped(first));
            }
            (Verdict::Revisits, _) => {
                write!(f, "Move {at} revisits the start, after {visited} of the {states}.")?
            }
        }
        let Some(Repeated { period, times, verdict, cycles, .. }) = self.repeated else { return Ok(()) };
        let length = grouped(u128::from(period) * u128::from(times));
        let subject = match (period == self.moves, times) {
            (true, 1) => " It".into(),
            (true, _) => format!(" Repeated {} times, it", grouped(times)),
            (false, _) => format!(" Its {}-move period, taken {},", grouped(period), counted(times, "time")),
        };
        match verdict {
            RepeatedVerdict::HamiltonianCycle => write!(f, "{subject} is a Hamiltonian cycle."),
            RepeatedVerdict::CycleCover => {
                let cycles = grouped(cycles.unwrap_or(0));
                write!(f, "{subject} is one of {cycles} cycles of {length} that together cover every state.")
            }
            RepeatedVerdict::Cycle if self.verdict == Verdict::Path => {
                write!(f, "{subject} is a simple cycle of {length}.")
            }
            RepeatedVerdict::Revisits if self.verdict == Verdict::Path => {
                write!(f, " Repeating it revisits a state.")
            }
            _ => Ok(()),
        }
    }
}
