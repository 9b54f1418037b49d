//! Writes a sequence of moves with its periodic stretches as powers.

use super::{Alphabet, Letter};

/// Periods up to this are always tried.
const SHORT_PERIODS: usize = 64;
/// A power must save this many letters to be worth its brackets.
const LEAST_SAVING: usize = 7;

/// Greedy from the left. `long_periods` are lengths that the caller knows to recur.
pub fn spell(alphabet: &Alphabet, letters: &[Letter], long_periods: &[usize]) -> String {
    let mut parts = Vec::new();
    let (mut plain, mut at) = (0, 0);
    // Where each long period is next worth a look, so that a near miss is not scanned again and again.
    let mut periods: Vec<(usize, usize)> =
        (1..=SHORT_PERIODS).chain(long_periods.iter().copied()).map(|p| (p, 0)).collect();
    while at < letters.len() {
        let rest = &letters[at..];
        let mut best = (0, 0);
        for (period, resume) in
            periods.iter_mut().filter(|(period, resume)| *resume <= at && 2 * *period <= rest.len())
        {
            let matched = rest.iter().zip(&rest[*period..]).take_while(|(a, b)| a == b).count();
            let saving = matched - matched % *period;
            if saving < LEAST_SAVING {
                *resume = at + matched;
            } else if saving > best.0 {
                best = (saving, *period);
            }
        }
        let (saving, period) = best;
        if saving == 0 {
            at += 1;
            continue;
        }
        parts.extend((plain < at).then(|| alphabet.spell(&letters[plain..at])));
        parts.push(format!("({})^{}", alphabet.spell(&rest[..period]), saving / period + 1));
        at += saving + period;
        plain = at;
    }
    parts.extend((plain < at).then(|| alphabet.spell(&letters[plain..])));
    parts.join(" ")
}
