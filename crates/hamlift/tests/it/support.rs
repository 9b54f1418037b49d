//! The paper's words, short forms of common calls, and independent oracles.

use hamlift::*;

pub(crate) const C: &str = "RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR";
pub(crate) const SS: &str = "VLVRVLVRVRVL VLVRVLVRVRVR";
pub(crate) const THEOREM_1: &str =
    "s = VLVRVLVRVRVL\ns' = VLVRVLVRVRVR\nt = LVRVLVRVRVLV\nt' = LVRVLVRVRVRV\n((ss')^14 ss (tt')^15)[:-1]";
pub(crate) const TABLE_2: [&str; 4] = [
    "VRVLVRVLVLVR VRVLVRVLVLVL",
    "VLVLVLVRVLVL VRVRVRVLVRVR",
    "LLLLLVLVRRRV LLLVRVRRRRRV",
    "LLLLLVRRRRRV LVRRRVLLLVRV",
];

pub(crate) fn paper() -> Space {
    board("cylinder:2x3")
}

pub(crate) fn board(name: &str) -> Space {
    Space::board(name.parse().unwrap()).unwrap()
}

pub(crate) fn group(generators: &str) -> Space {
    Space::cayley(&generators.parse().unwrap(), GroupOptions::default()).unwrap()
}

pub(crate) fn directed(generators: &str) -> Space {
    Space::cayley(&generators.parse().unwrap(), GroupOptions::default().directed(true)).unwrap()
}

pub(crate) fn word(space: &Space, text: &str) -> Word {
    Word::parse(text, space.alphabet()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub(crate) fn letters(space: &Space, text: &str) -> Vec<Letter> {
    word(space, text).letters().collect()
}

pub(crate) fn report(space: &Space, text: &str) -> Report {
    check(space, &word(space, text), &CheckOptions::default(), &mut Control::new()).unwrap()
}

pub(crate) fn quotient(space: &Space, subgroup: &str) -> Quotient {
    Quotient::new(space, &Subgroup::parse(space, subgroup).unwrap(), &mut Control::new()).unwrap()
}
