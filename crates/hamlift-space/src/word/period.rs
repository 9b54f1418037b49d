//! The shortest word of which a word is a power.

use hashbrown::HashMap;
use num_integer::Integer;

use super::{Part, Shape, Word};

/// Words up to this long, or not much longer than their text, are compared letter by letter.
const EXACT_LEN: u64 = 1 << 22;

impl Word {
    /// The length of the shortest word of which this is a power.
    #[doc(hidden)]
    pub fn period(&self) -> u64 {
        let mut core = self.root;
        while let Shape::Power(child) = self.shape(core) {
            core = child;
        }
        let mut period = self.len_of(core);
        if period == 0 {
            return 0;
        }
        // The exponent divides the count of every letter.
        let mut exponents =
            self.counts().iter().fold(0, |gcd, count| count.gcd(&gcd)) / (self.len() / period);
        let mut prints = Fingerprints { word: self, known: HashMap::default() };
        let mut prime = 2;
        while exponents > 1 {
            if prime > exponents / prime {
                prime = exponents;
            }
            let mut divides = true;
            while exponents.is_multiple_of(prime) {
                exponents /= prime;
                let root = period / prime;
                divides = divides
                    && if period <= EXACT_LEN.max(2 * self.stored.len() as u64) {
                        self.letters()
                            .zip(self.letters_from(root))
                            .take((period - root) as usize)
                            .all(|(a, b)| a == b)
                    } else {
                        prints.prefix(core, root).power(prime) == prints.prefix(core, period)
                    };
                period = if divides { root } else { period };
            }
            prime += 1 + prime % 2;
        }
        period
    }
}

const MODULUS: u128 = (1 << 127) - 1;
const BASE: u128 = 0x5851_f42d_4c95_7f2d_1405_7b7e_f767_814f;

/// A Karp–Rabin fingerprint modulo 2¹²⁷ − 1. Different words agree for one base in 2⁷⁴ at most.
#[derive(Clone, Copy, PartialEq)]
struct Print {
    hash: u128,
    shift: u128,
}

impl Print {
    const EMPTY: Self = Self { hash: 0, shift: 1 };

    fn then(self, next: Self) -> Self {
        Self {
            hash: reduce(multiply(self.hash, next.shift) + next.hash),
            shift: multiply(self.shift, next.shift),
        }
    }

    fn power(self, times: u64) -> Self {
        (0..u64::BITS - times.leading_zeros()).rev().fold(Self::EMPTY, |print, bit| {
            if times >> bit & 1 == 1 { print.then(print).then(self) } else { print.then(print) }
        })
    }
}

fn reduce(value: u128) -> u128 {
    let value = (value & MODULUS) + (value >> 127);
    if value >= MODULUS { value - MODULUS } else { value }
}

fn multiply(a: u128, b: u128) -> u128 {
    let halves = |value: u128| (value >> 64, u128::from(value as u64));
    let ((a1, a0), (b1, b0)) = (halves(a), halves(b));
    let (middle1, middle0) = halves(a1 * b0 + a0 * b1);
    // 2¹²⁸ is 2 here.
    reduce(reduce(reduce(a0 * b0) + reduce(middle0 << 64)) + reduce(2 * (a1 * b1 + middle1)))
}

struct Fingerprints<'a> {
    word: &'a Word,
    known: HashMap<Part, Print, foldhash::fast::FixedState>,
}

impl Fingerprints<'_> {
    fn prefix(&mut self, part: Part, len: u64) -> Print {
        let word = self.word;
        let whole = len == word.len_of(part);
        if let Some(&print) = self.known.get(&part).filter(|_| whole) {
            return print;
        }
        let print = match word.shape(part) {
            _ if len == 0 => Print::EMPTY,
            Shape::Run(_) => word
                .run_letters(part)
                .take(len as usize)
                .fold(Print::EMPTY, |print, letter| print.then(Print { hash: letter.0.into(), shift: BASE })),
            Shape::Pair(first, second) => {
                let split = len.min(word.len_of(first));
                self.prefix(first, split).then(self.prefix(second, len - split))
            }
            Shape::Power(child) => {
                let step = word.len_of(child);
                self.prefix(child, step).power(len / step).then(self.prefix(child, len % step))
            }
        };
        if whole {
            self.known.insert(part, print);
        }
        print
    }
}
