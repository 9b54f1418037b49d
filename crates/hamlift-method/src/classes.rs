//! Sorts the Hamiltonian cycles of a quotient into classes, each with its lift.

use std::cmp::{Ordering, Reverse};

use hamlift_base::{Control, Result};
use hamlift_kernel::{Description, Letter, Puzzle, Symmetry};
use hashbrown::HashMap;

use crate::{Enumeration, Quotient, enumerate, voltage};

/// What a class takes beside its words: its lift, and its entries in a list and a table.
const BYTES_PER_CLASS: u64 = 400;

/// Words that are rotations, reversals or reflections of one another.
///
/// On a rectangle a reflection swaps L with R, or U with D. Otherwise the reversal is the inverse word, and
/// a directed graph has rotations only.
#[derive(Debug, Clone)]
pub struct Class<M> {
    /// The members that are Hamiltonian cycles from the start's orbit, in alphabetical order.
    pub members: Vec<M>,
    /// The voltage of the first. The others' have the same order.
    pub voltage: Symmetry,
}

/// Runs [`enumerate`] and sorts its words into classes, those with the fewest cycles in their lift first. All the work
/// on a word is done as it is found, so that little is left once the search is stopped, as it is if the words no
/// longer fit in memory. `keep` makes a member of a word.
pub fn classify<M>(
    quotient: &Quotient,
    control: &mut Control,
    keep: impl Fn(&[Letter]) -> M,
) -> Result<(Enumeration, Vec<Class<M>>)> {
    let images = Image::all(quotient.puzzle());
    let mut classes: Vec<Class<M>> = Vec::new();
    let mut by_least_form: HashMap<Vec<Letter>, usize, foldhash::fast::FixedState> = HashMap::default();
    let mut room = control.memory() / most_bytes_per_word(quotient);
    let found = enumerate(quotient, control, |word| {
        let least = images.iter().map(|image| image.of(word)).min().expect("a word is an image of itself");
        let class = *by_least_form.entry(least).or_insert(classes.len());
        match classes.get_mut(class) {
            Some(class) => class.members.push(keep(word)),
            None => {
                let voltage = voltage(quotient, 0, word).expect("a cycle is a closed walk");
                classes.push(Class { members: vec![keep(word)], voltage });
            }
        }
        room = room.saturating_sub(1);
        room > 0
    })?;
    // The sort is stable, and the classes were opened in alphabetical order.
    classes.sort_by_cached_key(|class| Reverse(class.voltage.order()));
    Ok((found, classes))
}

/// A word may be a class of its own, held once as its least form and twice as text.
fn most_bytes_per_word(quotient: &Quotient) -> u64 {
    let puzzle = quotient.puzzle();
    let widths = puzzle.moves().iter().map(|&letter| puzzle.names()[letter.index()].len() + 1);
    let bytes_per_move = 1 + 2 * widths.fold(0, usize::max);
    bytes_per_move as u64 * quotient.vertices() as u64 + BYTES_PER_CLASS
}

/// A way to turn a word into another of its class, rotation aside.
struct Image {
    reversed: bool,
    /// By letter.
    renaming: Vec<Letter>,
}

impl Image {
    fn all(puzzle: &Puzzle) -> Vec<Self> {
        let image = |reversed, inverts: &dyn Fn(Letter) -> bool| {
            let renamed = |letter| puzzle.move_back(letter).filter(|_| inverts(letter)).unwrap_or(letter);
            Self { reversed, renaming: (0..puzzle.names().len()).map(Letter::new).map(renamed).collect() }
        };
        match puzzle.description() {
            // Bit 0 reflects L and R, bit 1 reflects U and D, and bit 2 reverses.
            Description::Rectangle { .. } => {
                (0..8).map(|bits| image(bits >= 4, &|letter| bits >> (letter.index() / 2) & 1 == 1)).collect()
            }
            _ if puzzle.is_directed() => vec![image(false, &|_| false)],
            _ => vec![image(false, &|_| false), image(true, &|_| true)],
        }
    }

    /// The image of `word`, in its alphabetically least rotation.
    fn of(&self, word: &[Letter]) -> Vec<Letter> {
        let mut form: Vec<Letter> = word.iter().map(|letter| self.renaming[letter.index()]).collect();
        if self.reversed {
            form.reverse();
        }
        let start = least_rotation(&form);
        form.rotate_left(start);
        form
    }
}

/// Where the alphabetically least rotation starts, in linear time. Two starts are compared, and the loser moves on
/// past all that it matched, since no start in there can win.
fn least_rotation(word: &[Letter]) -> usize {
    let at = |index: usize| word[if index >= word.len() { index - word.len() } else { index }];
    let (mut first, mut second) = (0, 1);
    let mut matched = 0;
    while first.max(second).max(matched) < word.len() {
        match at(first + matched).cmp(&at(second + matched)) {
            Ordering::Equal => {
                matched += 1;
                continue;
            }
            Ordering::Greater => first += matched + 1,
            Ordering::Less => second += matched + 1,
        }
        second += usize::from(first == second);
        matched = 0;
    }
    first.min(second)
}
