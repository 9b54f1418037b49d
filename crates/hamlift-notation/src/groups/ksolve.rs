//! A puzzle as ksolve and twsearch define it: sets of pieces that turn, and what each move does to them.
//!
//! A piece with k orientations is k points. A move lists where each piece comes from, so with the paper's order
//! of products a word makes its moves from first to last. Pieces with one number in the solved state look alike.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter::Peekable,
    ops::Range,
};

use hamlift_base::{Error, Result};
use hamlift_kernel::{MAX_POINTS, Point};

use super::{
    choose::Chosen,
    generators::MAX_GENERATORS,
    script::{Row, Script},
    value::Generator,
    written::{Typed, Written},
};

const LAYOUT: &str = "A definition has lines “Set NAME PIECES ORIENTATIONS”, then “Solved” and each “Move NAME” up to its “End”.";
const ALIKE: &str =
    "Give pieces that look alike one number in the solved state, and “?” if they may face any way.";

/// Lines, and blocks up to an `End`, that only guide those programs' searches.
const ADVICE: &[&str] = &["Name", "Illegal", "MoveAlias", "ReplaceMoves", "SwizzleSet"];
const BLOCKS_OF_ADVICE: &[&str] = &["ForbiddenPairs", "ForbiddenGroups", "ParallelMoves", "MoveLimits"];

/// Pieces that can take one another's places.
struct Set {
    name: String,
    pieces: Typed,
    orientations: Typed,
    /// What the solved state has in each place.
    solved: Vec<Piece>,
}

#[derive(Clone, Copy)]
struct Piece {
    number: Typed,
    /// `None` if it may face any way.
    twist: Option<Typed>,
}

impl Set {
    fn points_of_a_piece(&self) -> Typed {
        if self.solved.iter().any(|piece| piece.twist.is_some()) { self.orientations } else { 1 }
    }

    /// What each point shows in the solved state: a piece, and which of its sides if that can be seen.
    fn shown(&self) -> impl Iterator<Item = (Typed, Option<Typed>)> {
        let sides = self.points_of_a_piece();
        self.solved.iter().flat_map(move |&Piece { number, twist }| {
            (0..sides).map(move |side| (number, twist.map(|twist| (side + twist) % sides)))
        })
    }
}

/// What a block says of one set.
struct Rows {
    set: usize,
    pieces: Row,
    twists: Option<Row>,
}

/// `None` if the text does not start as a definition does.
pub(super) fn read(script: &Script) -> Option<Result<Chosen>> {
    let is_set = |row: Row| row.words[0] == "Set" && row.words.len() == 4 && row.words[1] != "=";
    script
        .rows()
        .take(2)
        .any(is_set)
        .then(|| Reader { script, rows: script.rows().peekable(), sets: Vec::new() }.puzzle())
}

struct Reader<'a, R: Iterator<Item = Row>> {
    script: &'a Script,
    rows: Peekable<R>,
    sets: Vec<Set>,
}

impl<R: Iterator<Item = Row>> Reader<'_, R> {
    fn puzzle(mut self) -> Result<Chosen> {
        let mut chosen = Chosen::default();
        let mut left_out = Vec::new();
        while let Some(row) = self.rows.next() {
            let words: Vec<&str> = row.words.iter().map(String::as_str).collect();
            let has_moves = !chosen.generators.is_empty();
            match words[..] {
                ["Set", name, pieces, orientations] if !has_moves => {
                    self.add_set(name, [pieces, orientations], &row.at)?
                }
                ["Solved" | "StartState"] if !has_moves => self.solved(&row.at)?,
                [kind @ ("Move" | "MoveTransformation"), name] => {
                    let written = self.turn(kind == "Move", &row.at)?;
                    if is_rotation(name) {
                        left_out.push(name.to_owned());
                    } else {
                        chosen.generators.push(Generator { name: Some(spellable(name)), written });
                        let new = spellable(name);
                        chosen
                            .notes
                            .extend((new != name).then(|| format!("The move {name} is called {new} here.")));
                    }
                }
                ["MoveSequence", name, ..] => left_out.push(name.to_owned()),
                [first, ..] if ADVICE.contains(&first) => {}
                [first] if BLOCKS_OF_ADVICE.contains(&first) => {
                    _ = self.rows.find(|row| row.words == ["End"])
                }
                ["Ignore"] => {
                    return Err(self.script.fault(&row.at, "a block that ignores pieces is not read", ALIKE));
                }
                ["Block"] => {
                    let hint = "Only a puzzle whose moves are always possible is read.";
                    return Err(self.script.fault(&row.at, "this puzzle joins some pieces", hint));
                }
                _ => return Err(self.script.fault(&row.at, "this line does not belong here", LAYOUT)),
            }
            if chosen.generators.len() + left_out.len() > MAX_GENERATORS {
                return Err(Error::Limit(format!(
                    "the moves are past the limit of {MAX_GENERATORS} generators"
                )));
            }
        }
        if !left_out.is_empty() {
            chosen
                .notes
                .push(format!("Rotations and sequences are not generators: {}.", left_out.join(", ")));
        }
        self.check_points(Set::points_of_a_piece)?;
        Ok(Chosen { looks: self.looks(), ..chosen })
    }

    /// For each point, the first that shows the same, if any two do.
    fn looks(&self) -> Option<Vec<Point>> {
        let shown = self.sets.iter().flat_map(|set| set.shown().map(move |side| (&set.name, side)));
        let mut firsts = BTreeMap::new();
        let looks: Vec<Point> =
            shown.zip(0..).map(|(look, point)| *firsts.entry(look).or_insert(point)).collect();
        (firsts.len() < looks.len()).then_some(looks)
    }

    fn add_set(&mut self, name: &str, sizes: [&str; 2], at: &Range<usize>) -> Result<()> {
        let [Some(pieces), Some(orientations)] = sizes.map(|size| size.parse().ok().filter(|&size| size > 0))
        else {
            return Err(self.script.fault(at, "a set’s sizes must be whole numbers above 0", LAYOUT));
        };
        if self.sets.iter().any(|set| set.name == name) {
            return Err(self.script.fault(at, format!("{name} is named twice"), "Rename one."));
        }
        let solved = (0..pieces).map(|number| Piece { number, twist: Some(0) }).collect();
        self.sets.push(Set { name: name.into(), pieces, orientations, solved });
        self.check_points(|_| 1)
    }

    fn check_points(&self, of_a_piece: impl Fn(&Set) -> Typed) -> Result<()> {
        let points: u64 =
            self.sets.iter().map(|set| u64::from(set.pieces) * u64::from(of_a_piece(set))).sum();
        if !usize::try_from(points).is_ok_and(|points| points <= MAX_POINTS) {
            return Err(Error::Limit(format!(
                "the pieces and their orientations take {points} points, past the limit of {MAX_POINTS}"
            )));
        }
        Ok(())
    }

    /// The sets that are listed up to the next `End`.
    fn block(&mut self, start: &Range<usize>) -> Result<Vec<Rows>> {
        let mut block: Vec<Rows> = Vec::new();
        let is_numbers = |row: &Row| row.words[0].starts_with(|c: char| c.is_ascii_digit() || c == '?');
        loop {
            let row =
                self.rows.next().ok_or_else(|| self.script.fault(start, "this block has no End", LAYOUT))?;
            if row.words == ["End"] {
                return Ok(block);
            }
            let set = self.sets.iter().position(|set| row.words == [set.name.as_str()]);
            let set = set.filter(|&set| block.iter().all(|rows| rows.set != set));
            let (Some(set), Some(pieces)) = (set, self.rows.next_if(is_numbers)) else {
                return Err(self.script.fault(
                    &row.at,
                    "this is not a new set’s name above its pieces",
                    LAYOUT,
                ));
            };
            block.push(Rows { set, pieces, twists: self.rows.next_if(is_numbers) });
        }
    }

    /// A number in `range` for each piece of a set.
    fn numbers(&self, row: &Row, set: &Set, range: Range<Typed>) -> Result<Vec<Typed>> {
        let numbers = row.words.iter().map(|word| word.parse().ok().filter(|number| range.contains(number)));
        numbers
            .collect::<Option<Vec<_>>>()
            .filter(|numbers| numbers.len() == usize::from(set.pieces))
            .ok_or_else(|| {
                let message = format!(
                    "{} needs {} numbers from {} to {}",
                    set.name,
                    set.pieces,
                    range.start,
                    range.end - 1
                );
                self.script.fault(&row.at, message, LAYOUT)
            })
    }

    fn solved(&mut self, start: &Range<usize>) -> Result<()> {
        for Rows { set: index, pieces, twists } in self.block(start)? {
            let set = &self.sets[index];
            let numbers = self.numbers(&pieces, set, 0..set.pieces + 1)?;
            let twists = twists.map_or(Ok(vec![Some(0); numbers.len()]), |row| self.twists(row, set))?;
            let solved: Vec<Piece> =
                numbers.into_iter().zip(twists).map(|(number, twist)| Piece { number, twist }).collect();
            let free: BTreeSet<Typed> =
                solved.iter().filter(|piece| piece.twist.is_none()).map(|piece| piece.number).collect();
            if solved.iter().any(|piece| piece.twist.is_some() && free.contains(&piece.number)) {
                return Err(self.script.fault(
                    &pieces.at,
                    "of two like pieces, only one may face any way",
                    ALIKE,
                ));
            }
            self.sets[index].solved = solved;
        }
        Ok(())
    }

    /// A solved state's row of twists, where `?` is any.
    fn twists(&self, mut row: Row, set: &Set) -> Result<Vec<Option<Typed>>> {
        let are_given: Vec<bool> = row.words.iter().map(|word| word != "?").collect();
        row.words.iter_mut().filter(|word| *word == "?").for_each(|word| *word = "0".into());
        let twists = self.numbers(&row, set, 0..set.orientations)?;
        Ok(twists.into_iter().zip(are_given).map(|(twist, is_given)| is_given.then_some(twist)).collect())
    }

    /// ksolve's moves count from 1 and give a twist where its piece comes from. The newer kind count from 0 and
    /// give it where the piece arrives.
    fn turn(&mut self, is_ksolve: bool, start: &Range<usize>) -> Result<Written> {
        self.check_points(Set::points_of_a_piece)?;
        let block = self.block(start)?;
        let origin = Typed::from(is_ksolve);
        let mut images = Vec::new();
        let mut first_point = 1;
        for (index, set) in self.sets.iter().enumerate() {
            let mut sources: Vec<Typed> = (origin..origin + set.pieces).collect();
            let mut twists = vec![0; set.pieces.into()];
            if let Some(rows) = block.iter().find(|rows| rows.set == index) {
                sources = self.numbers(&rows.pieces, set, origin..origin + set.pieces)?;
                if has_repeats(&sources) {
                    return Err(self.script.fault(
                        &rows.pieces.at,
                        "a piece appears twice in this move",
                        LAYOUT,
                    ));
                }
                if let Some(row) = &rows.twists {
                    twists = self.numbers(row, set, 0..set.orientations)?;
                }
            }
            let sides = set.points_of_a_piece();
            for (place, source) in sources.iter().map(|source| source - origin).enumerate() {
                let twist = twists[if is_ksolve { source.into() } else { place }] % sides;
                images.extend((0..sides).map(|side| first_point + source * sides + (side + twist) % sides));
            }
            first_point += set.pieces * sides;
        }
        Written::images(self.script, &images, start)
    }
}

fn has_repeats(numbers: &[Typed]) -> bool {
    BTreeSet::from_iter(numbers).len() < numbers.len()
}

/// twsearch's names for a turn of the whole puzzle: `x`, `y2`, `z'`, or capitals and a `v`.
fn is_rotation(name: &str) -> bool {
    let is_axis = |axis: &str| !axis.is_empty() && axis.chars().all(|c| c.is_ascii_uppercase() || c == '_');
    ["x", "y", "z"].contains(&name.trim_end_matches(['2', '\'']))
        || name.strip_suffix('v').is_some_and(is_axis)
}

/// A name that a word can hold, where a number would be a repeat and a prime an inverse.
fn spellable(name: &str) -> String {
    let name = name.replace('\'', "i").replace(|c: char| !c.is_alphabetic() && !c.is_ascii_digit(), "_");
    if name.starts_with(char::is_alphabetic) { name } else { format!("m{name}") }
}
