//! Sorts the Hamiltonian cycles of a quotient into classes, each with its lift.

use std::collections::BTreeMap;

use crate::{Control, Enumeration, Letter, Lift, Quotient, Result, Space, enumerate, lift};

/// Words that are rotations, reversals or reflections of one another.
///
/// On a board a reflection swaps L with R, or U with D. In a group the reversal is the inverse word, and
/// a directed graph has rotations only.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Class {
    /// The members that are Hamiltonian cycles from the start's orbit, in alphabetical order.
    pub members: Vec<Vec<Letter>>,
    /// The lift of the first. The others lift to as many cycles.
    pub lift: Lift,
}

/// Runs [`enumerate`] and sorts its words into classes, those with the fewest cycles in their lift first.
/// The search stops early if the words no longer fit in memory.
///
/// ```
/// use hamlift::{Board, Control, Quotient, Space, Subgroup, classify};
///
/// let (space, control) = (Space::board(Board::PAPER)?, &mut Control::new());
/// let quotient = Quotient::new(&space, &Subgroup::parse(&space, "K1")?, control)?;
/// let (found, classes) = classify(&quotient, control)?;
/// assert_eq!((found.words, classes.len()), (3056, 105));
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn classify(quotient: &Quotient, control: &mut Control) -> Result<(Enumeration, Vec<Class>)> {
    let images = images(quotient.space());
    let mut classes: BTreeMap<Vec<Letter>, Vec<Vec<Letter>>> = BTreeMap::new();
    // A word may be a class of its own, with a key, a lift and later its spelling.
    let mut room = control.memory() / (5 * quotient.vertices() as u64 + 400);
    let found = enumerate(quotient, control, |word| {
        let forms = images.iter().map(|(reverse, renaming)| {
            let mut form: Vec<Letter> = word.iter().map(|letter| renaming[letter.index()]).collect();
            if *reverse {
                form.reverse();
            }
            let least = least_rotation(&form);
            form.rotate_left(least);
            form
        });
        classes.entry(forms.min().unwrap_or_default()).or_default().push(word.to_vec());
        room = room.saturating_sub(1);
        room > 0
    })?;
    let classes =
        classes.into_values().map(|members| Ok(Class { lift: lift(quotient, 0, &members[0])?, members }));
    let mut classes = classes.collect::<Result<Vec<_>>>()?;
    classes.sort_by(|a, b| (b.lift.order, &a.members[0]).cmp(&(a.lift.order, &b.members[0])));
    Ok((found, classes))
}

/// The ways to turn a word into another of its class, rotation aside: whether to reverse it, and new letters.
fn images(space: &Space) -> Vec<(bool, Vec<Letter>)> {
    let renaming = |inverts: &dyn Fn(Letter) -> bool| -> Vec<Letter> {
        space
            .alphabet()
            .letters()
            .map(|letter| space.move_back(letter).filter(|_| inverts(letter)).unwrap_or(letter))
            .collect()
    };
    match space.shape() {
        // Bit 0 reflects L and R, bit 1 reflects U and D, and bit 2 reverses.
        Some(_) => (0..8)
            .map(|bits| (bits >= 4, renaming(&|letter| bits >> (letter.index() / 2) & 1 == 1)))
            .collect(),
        None if space.is_directed() => vec![(false, renaming(&|_| false))],
        None => vec![(false, renaming(&|_| false)), (true, renaming(&|_| true))],
    }
}

/// Where the alphabetically least rotation starts, in linear time.
fn least_rotation(word: &[Letter]) -> usize {
    let (n, mut i, mut j, mut matched) = (word.len(), 0, 1, 0);
    let at = |index: usize| word[if index >= n { index - n } else { index }];
    while i < n && j < n && matched < n {
        match at(i + matched).cmp(&at(j + matched)) {
            std::cmp::Ordering::Equal => {
                matched += 1;
                continue;
            }
            std::cmp::Ordering::Greater => i += matched + 1,
            std::cmp::Ordering::Less => j += matched + 1,
        }
        (j, matched) = (j + usize::from(i == j), 0);
    }
    i.min(j)
}
