//! Sorts the Hamiltonian cycles of a quotient into classes, each with its lift.

use std::cmp::{Ordering, Reverse};

use hashbrown::HashMap;
use serde::Serialize;

use crate::{Control, Count, Enumeration, Letter, Lift, Quotient, Result, Space, enumerate, lift};

/// What a class takes beside its words: its lift, and its entries in a list and a table.
const BYTES_PER_CLASS: u64 = 400;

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

/// A [`Class`], written out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CycleClass {
    /// The first member.
    pub word: String,
    /// For `change-ringing:n`, that in place notation.
    #[serde(rename = "placeNotation", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub place_notation: Option<String>,
    /// The number of members.
    pub words: usize,
    /// The number of cycles that each lifts to.
    pub cycles: Count,
    /// The voltage of the first.
    pub voltage: String,
    /// The members that are Hamiltonian cycles from the start's orbit, in alphabetical order.
    pub members: Vec<String>,
}

/// How many Hamiltonian cycles a quotient has.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CycleCount {
    /// The number of vertices of the quotient.
    pub vertices: usize,
    /// The closed words from the start's orbit that visit every orbit once.
    pub words: u64,
    /// False if the search was stopped, so that there may be more.
    pub complete: bool,
    /// The generators of K.
    pub subgroup: String,
}

impl CycleCount {
    /// What [`enumerate`] found in `quotient`.
    pub fn new(quotient: &Quotient, found: Enumeration) -> Self {
        let subgroup = quotient.subgroup().describe(quotient.space());
        Self { vertices: quotient.vertices(), words: found.words, complete: found.complete, subgroup }
    }
}

/// The Hamiltonian cycles of a quotient, as [`list_cycles`] writes them out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Cycles {
    /// Their number.
    #[serde(flatten)]
    pub count: CycleCount,
    /// Those with the fewest cycles in their lift come first.
    pub classes: Vec<CycleClass>,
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
    let (found, classes) = sorted(quotient, control, <[Letter]>::to_vec)?;
    Ok((found, classes.into_iter().map(|Sorted { members, lift }| Class { members, lift }).collect()))
}

/// [`classify`], with the words written out as they are found. It is what the command and the page show.
pub fn list_cycles(quotient: &Quotient, control: &mut Control) -> Result<Cycles> {
    let alphabet = quotient.space().alphabet();
    let (found, classes) = sorted(quotient, control, |word| alphabet.spell(word))?;
    let written = |Sorted { members, lift }: Sorted<String>| CycleClass {
        word: members[0].clone(),
        place_notation: alphabet
            .place_notation(members[0].split(' ').filter_map(|name| alphabet.letter(name))),
        words: members.len(),
        cycles: lift.cycles,
        voltage: lift.voltage,
        members,
    };
    Ok(Cycles {
        count: CycleCount::new(quotient, found),
        classes: classes.into_iter().map(written).collect(),
    })
}

/// A class whose members are kept as `M`.
struct Sorted<M> {
    members: Vec<M>,
    lift: Lift,
}

/// All the work on a word is done as it is found, so that little is left to do once the search is stopped.
fn sorted<M>(
    quotient: &Quotient,
    control: &mut Control,
    keep: impl Fn(&[Letter]) -> M,
) -> Result<(Enumeration, Vec<Sorted<M>>)> {
    let images = Image::all(quotient.space());
    let mut classes: Vec<Sorted<M>> = Vec::new();
    let mut by_least_form: HashMap<Vec<Letter>, usize, foldhash::fast::FixedState> = HashMap::default();
    let mut room = control.memory() / most_bytes_per_word(quotient);
    let found = enumerate(quotient, control, |word| {
        let least = images.iter().map(|image| image.of(word)).min().expect("a word is an image of itself");
        let class = *by_least_form.entry(least).or_insert(classes.len());
        match classes.get_mut(class) {
            Some(class) => class.members.push(keep(word)),
            None => {
                let lift = lift(quotient, 0, word).expect("a cycle is a closed walk");
                classes.push(Sorted { members: vec![keep(word)], lift });
            }
        }
        room = room.saturating_sub(1);
        room > 0
    })?;
    // The sort is stable, and the classes were opened in alphabetical order.
    classes.sort_by_key(|class| Reverse(class.lift.order));
    Ok((found, classes))
}

/// A word may be a class of its own, held once as its least form and twice as text.
fn most_bytes_per_word(quotient: &Quotient) -> u64 {
    let space = quotient.space();
    let widths = space.moves().iter().map(|&letter| space.alphabet().name(letter).len() + 1);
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
    fn all(space: &Space) -> Vec<Self> {
        let image = |reversed, inverts: &dyn Fn(Letter) -> bool| {
            let renamed = |letter| space.move_back(letter).filter(|_| inverts(letter)).unwrap_or(letter);
            Self { reversed, renaming: space.alphabet().letters().map(renamed).collect() }
        };
        match space.shape() {
            // Bit 0 reflects L and R, bit 1 reflects U and D, and bit 2 reverses.
            Some(_) => {
                (0..8).map(|bits| image(bits >= 4, &|letter| bits >> (letter.index() / 2) & 1 == 1)).collect()
            }
            None if space.is_directed() => vec![image(false, &|_| false)],
            None => vec![image(false, &|_| false), image(true, &|_| true)],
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
