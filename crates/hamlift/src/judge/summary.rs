//! A judgement in plain sentences, the same on the command line and in the page.

use std::fmt;

use hamlift_base::text::{counted, grouped};

use crate::{Judgement, Outcome, RepeatedVerdict, Repetition, Verdict};

/// The verdict, then what repeating gives.
impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { states, visited, moves, .. } = self;
        if let Some(times) = self.repeats_to_cycle().filter(|&times| times > 1) {
            let times = grouped(times);
            return write!(
                f,
                "Repeated {times} times, this is a Hamiltonian cycle through all {states:#} states."
            );
        }
        match self.verdict {
            Verdict::HamiltonianCycle => {
                write!(f, "This is a Hamiltonian cycle through all {states:#} states.")
            }
            Verdict::HamiltonianPath => {
                write!(f, "This is a Hamiltonian path through all {states:#} states.")
            }
            Verdict::Cycle | Verdict::Path => {
                let kind = if self.verdict == Verdict::Cycle { "cycle" } else { "path" };
                write!(f, "This is a simple {kind} through {visited:#} of the {states:#} states.")?;
                self.write_repetition(f)
            }
            Verdict::Revisits | Verdict::IllegalMove => self.write_fault(f),
            Verdict::Undecided if moves > states => write!(
                f,
                "Undecided where a state comes twice. One must, as the word has more moves than there are states, \
                 but no two moves were found that reach the same one."
            ),
            Verdict::Undecided if moves == states && self.order != Some(1) => write!(
                f,
                "Undecided where a state comes twice. One must, as the word has a move for each of the {states:#} \
                 states and does not end at the start, but no two moves were found that reach the same one."
            ),
            Verdict::Undecided => {
                write!(
                    f,
                    "Undecided: these {moves:#} moves are too many to walk, their text does not prove "
                )?;
                write!(f, "that no state comes twice, and no two moves were found that reach the same one.")
            }
        }
    }
}

impl Judgement {
    fn write_fault(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { states, visited, .. } = self;
        let (at, state) = self.at.as_ref().zip(self.state.as_ref()).expect("a fault has its move and state");
        let is_earliest = self.earliest == Some(true);
        match &self.first_seen {
            None => write!(f, "Move {at:#} is illegal: it takes the blank off the board.")?,
            Some(first) if first.is_zero() && is_earliest => {
                write!(f, "Move {at:#} revisits the start, after {visited:#} of the {states:#} states.")?;
                self.write_repetition(f)?;
            }
            Some(first) if first.is_zero() => write!(f, "Move {at:#} revisits the start.")?,
            Some(first) if is_earliest => {
                write!(f, "Move {at:#} revisits {state}, first seen after move {first:#}.")?
            }
            Some(first) => write!(f, "Move {at:#} revisits {state}, also seen after move {first:#}.")?,
        }
        if is_earliest { Ok(()) } else { write!(f, " It may not be the earliest fault.") }
    }

    fn write_repetition(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Repetition { period, times, verdict, cycles, at, first_seen, .. }) = &self.repeated else {
            let is_open = self.outcome == Outcome::Undecided;
            return f.write_str(if is_open {
                " Whether repeating it is Hamiltonian is undecided."
            } else {
                ""
            });
        };
        let length = period * *times;
        let subject = match (*period == self.moves, *times) {
            (true, 1) => "It".into(),
            (true, times) => format!("Repeated {} times, it", grouped(times)),
            (false, times) => format!("Its {period:#}-move period, taken {},", counted(times, "time")),
        };
        match (verdict, cycles, at.as_ref().zip(first_seen.as_ref())) {
            (RepeatedVerdict::HamiltonianCycle, ..) => write!(f, " {subject} is a Hamiltonian cycle."),
            (RepeatedVerdict::CycleCover, Some(cycles), _) => {
                write!(
                    f,
                    " {subject} is one of {cycles:#} cycles of {length:#} that together cover every state."
                )
            }
            _ if self.verdict != Verdict::Path => Ok(()),
            (_, _, Some((at, first))) if first.is_zero() => {
                write!(f, " Repeating it revisits a state at move {at:#}: the start.")
            }
            (_, _, Some((at, first))) => {
                write!(f, " Repeating it revisits a state at move {at:#}, first seen after move {first:#}.")
            }
            _ => write!(f, " {subject} is a simple cycle of {length:#}."),
        }
    }
}
