//! The shortest word of which a word is a power. Every period is confirmed letter for letter: no hash stands
//! in for a comparison.

use hamlift_base::{Control, Count, Result};
use hashbrown::HashSet;

use super::{Letter, Part, Program, Shape, Word};

const STAGE: &str = "finding the word's period";
/// Words up to this long, or not much longer than their text, are compared with themselves.
const COMPARED: u64 = 1 << 26;
/// In a longer word, periods up to this long, or as long as the text, are found from its first letters.
const SHORT_PERIOD: usize = 1 << 21;

impl Word {
    /// The length of the shortest word of which this is a power, given its [`tally`](Self::tally).
    ///
    /// In a word of more than 2²⁶ moves, a period of more than 2²¹ is found only if the text shows it, as
    /// `w^3` or `w w w` does, or writes it out. The result is a period in any case.
    #[doc(hidden)]
    pub fn period(&self, tally: &[Count], control: &mut Control) -> Result<Count> {
        let program = &self.program;
        let core = program.evident_root(self.root);
        let len = program.len(core);
        if len.is_zero() {
            return Ok(Count::ZERO);
        }
        // The exponent divides the count of every letter.
        let exponents = tally.iter().fold(Count::ZERO, |gcd, count| gcd.gcd(count)) / (self.moves() / len);
        if let Some(len) = len.to_u64().filter(|&len| len <= COMPARED.max(2 * program.stored.len() as u64)) {
            return Ok(by_comparing(program, core, len, exponents.at_most(len), control)?.into());
        }
        let longest = SHORT_PERIOD.max(program.stored.len());
        let found = if len / &exponents <= Count::of(longest) {
            by_first_letters(program, core, longest, control)?
        } else {
            None
        };
        Ok(found.map_or_else(|| len.clone(), Count::of))
    }
}

/// Tries to divide the period by each prime factor of `exponents`, of which the exponent is a divisor.
fn by_comparing(
    program: &Program,
    part: Part,
    len: u64,
    mut exponents: u64,
    control: &mut Control,
) -> Result<u64> {
    let mut period = len;
    let mut prime = 2;
    while exponents > 1 {
        if prime > exponents / prime {
            prime = exponents;
        }
        let mut divides = true;
        while exponents.is_multiple_of(prime) {
            exponents /= prime;
            divides = divides && repeats_after(program, part, period / prime, period, control)?;
            if divides {
                period /= prime;
            }
        }
        prime += 1 + prime % 2;
    }
    Ok(period)
}

/// Whether the first `len` moves of `part` repeat every `shift` moves.
fn repeats_after(program: &Program, part: Part, shift: u64, len: u64, control: &mut Control) -> Result<bool> {
    let pairs = program.letters_of(part, &Count::ZERO).zip(program.letters_of(part, &shift.into()));
    for (done, (earlier, later)) in (shift..len).zip(pairs) {
        control.tick(STAGE, done, len)?;
        if earlier != later {
            return Ok(false);
        }
    }
    Ok(true)
}

/// By Fine and Wilf's theorem, a period of p moves is the least period of the first 2p moves or more. The
/// borders of the prefixes give that, as in Knuth, Morris and Pratt's algorithm.
fn by_first_letters(
    program: &Program,
    part: Part,
    longest: usize,
    control: &mut Control,
) -> Result<Option<usize>> {
    let mut prefix: Vec<Letter> = Vec::new();
    let mut borders: Vec<u32> = Vec::new();
    let mut refuted = 0;
    for letter in program.letters_of(part, &Count::ZERO).take(2 * longest) {
        control.tick(STAGE, prefix.len() as u64, 0)?;
        let mut border = borders.last().map_or(0, |&border| border as usize);
        while border > 0 && prefix[border] != letter {
            border = borders[border - 1] as usize;
        }
        border += usize::from(prefix.get(border) == Some(&letter));
        prefix.push(letter);
        borders.push(border as u32);

        let period = prefix.len() - border;
        if period == border && period != refuted && program.len(part).modulo(period as u64) == 0 {
            let mut pattern =
                Pattern { program, root: &prefix[..period], known: HashSet::default(), steps: 0 };
            if pattern.fits(part, Count::ZERO, program.len(part).clone(), 0, control)? {
                return Ok(Some(period));
            }
            refuted = period;
        }
    }
    Ok(None)
}

/// A short word repeated for ever, to hold parts against.
struct Pattern<'a> {
    program: &'a Program,
    root: &'a [Letter],
    /// The stretches that fit, each with its phase.
    known: HashSet<(Part, Count, Count, usize), foldhash::fast::FixedState>,
    steps: u64,
}

impl Pattern<'_> {
    /// Whether moves `from..to` of `part` are those of the pattern from `phase` on.
    fn fits(
        &mut self,
        part: Part,
        from: Count,
        to: Count,
        phase: usize,
        control: &mut Control,
    ) -> Result<bool> {
        let (program, period) = (self.program, self.root.len() as u64);
        self.steps += 1;
        control.tick(STAGE, self.steps, 0)?;
        // A stretch that does not fit ends the search, so one that has been met before did fit.
        if from >= to || !self.known.insert((part, from.clone(), to.clone(), phase)) {
            return Ok(true);
        }
        if let Some(moves) = (&to - &from).to_u64().filter(|&moves| moves <= 4 * period.max(1024)) {
            control.report(STAGE, self.steps, 0)?;
            let expected = self.root[phase..].iter().chain(self.root.iter().cycle());
            return Ok(program
                .letters_of(part, &from)
                .zip(expected)
                .take(moves as usize)
                .all(|(a, &b)| a == b));
        }
        let after = |moves: Count| (moves + phase as u64).modulo(period) as usize;
        match program.shape(part) {
            Shape::Run => unreachable!("a run is short enough to have been read"),
            Shape::Slice(child, skipped) => self.fits(child, from + skipped, to + skipped, phase, control),
            Shape::Pair(first, second) => {
                let split = program.len(first);
                let middle = split.clamp(&from, &to).clone();
                let later = after(&middle - &from);
                Ok(self.fits(first, from, middle.clone(), phase, control)?
                    && (middle == to || self.fits(second, middle - split, to - split, later, control)?))
            }
            Shape::Power(child) => {
                // Two periodic words that agree for the sum of their periods agree for ever.
                let len = program.len(child);
                let mut left = (to - &from).min(len + period);
                if left.to_u64().is_some_and(|left| left <= 4 * period.max(1024)) {
                    return self.fits(part, from.clone(), from + left, phase, control);
                }
                let (mut place, mut phase) = (from % len, phase);
                while !left.is_zero() {
                    let moves = (len - &place).min(left.clone());
                    if !self.fits(child, place.clone(), place + &moves, phase, control)? {
                        return Ok(false);
                    }
                    (place, phase) = (Count::ZERO, (&moves + phase as u64).modulo(period) as usize);
                    left -= &moves;
                }
                Ok(true)
            }
        }
    }
}
