//! The arithmetic in an exponent or in the size of a field: products, powers and brackets.

use super::tree::Atom;

/// Why some atoms have no whole number for their value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum NoInteger {
    OtherKind,
    TooLarge,
}

type Outcome = Result<i64, NoInteger>;
/// The values of names.
type Names<'a> = &'a dyn Fn(&str) -> Option<i64>;

pub(super) fn value(atoms: &[Atom], names: Names) -> Outcome {
    let times = |product: i64, factor| product.checked_mul(tower(factor, names)?).ok_or(NoInteger::TooLarge);
    atoms.split(|atom| matches!(atom, Atom::Sign('*'))).try_fold(1, times)
}

/// Powers bind from the right, and more tightly than a minus sign.
fn tower(atoms: &[Atom], names: Names) -> Outcome {
    atoms.rsplit(|atom| matches!(atom, Atom::Sign('^'))).try_fold(1, |exponent: i64, base| {
        let (sign, base) = match base {
            [Atom::Number(minus), rest @ ..] if minus == "-" => (-1, primary(rest, names)?),
            [Atom::Number(digits)] if digits.starts_with('-') => (-1, primary(base, names)?.saturating_neg()),
            _ => (1, primary(base, names)?),
        };
        if exponent < 0 {
            return Err(NoInteger::OtherKind);
        }
        let power = u32::try_from(exponent).ok().and_then(|exponent| base.checked_pow(exponent));
        power.and_then(|power| power.checked_mul(sign)).ok_or(NoInteger::TooLarge)
    })
}

fn primary(atoms: &[Atom], names: Names) -> Outcome {
    match atoms {
        [Atom::Number(digits)] => digits.parse().map_err(|_| NoInteger::TooLarge),
        [Atom::Word(name)] => names(name).ok_or(NoInteger::OtherKind),
        // LaTeX puts an exponent in braces.
        [Atom::Round(inner) | Atom::Square(inner)] if inner.len() == 1 => value(&inner[0].atoms, names),
        _ => Err(NoInteger::OtherKind),
    }
}
