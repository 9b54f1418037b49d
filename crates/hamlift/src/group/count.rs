//! Exact counts of any size.

use std::fmt;

use serde::{Serialize, Serializer};

const LIMB: u64 = 1_000_000_000;

/// A number of states or group elements, which may be as large as 255!.
///
/// It serialises as a number up to 2⁵³ and as a string of digits beyond, so that no JSON reader rounds it.
// Only products and exact quotients by machine words are needed, which a bignum crate would make 20 kB of wasm.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Count(#[cfg_attr(feature = "typescript", tsify(type = "number | string"))] Vec<u32>);

impl Count {
    pub(crate) fn product(factors: impl IntoIterator<Item = usize>) -> Self {
        let mut limbs = vec![1];
        for factor in factors {
            let mut carry = 0;
            for limb in &mut limbs {
                carry += u64::from(*limb) * factor as u64;
                (*limb, carry) = ((carry % LIMB) as u32, carry / LIMB);
            }
            limbs.extend((carry > 0).then_some(carry as u32));
        }
        Self(limbs)
    }

    /// The quotient by a divisor.
    pub(crate) fn over(&self, divisor: u64) -> Self {
        let (mut limbs, mut rest) = (self.0.clone(), 0);
        for limb in limbs.iter_mut().rev() {
            rest = rest * u128::from(LIMB) + u128::from(*limb);
            (*limb, rest) = ((rest / u128::from(divisor)) as u32, rest % u128::from(divisor));
        }
        while limbs.len() > 1 && limbs.last() == Some(&0) {
            limbs.pop();
        }
        Self(limbs)
    }

    pub(crate) fn is_even(&self) -> bool {
        self.0[0].is_multiple_of(2)
    }

    /// The value, or `u64::MAX` if it is larger: enough to compare with anything that could be walked.
    pub(crate) fn saturated(&self) -> u64 {
        self.to_u64().unwrap_or(u64::MAX)
    }

    /// The value, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        self.0.iter().rev().try_fold(0u64, |value, &limb| value.checked_mul(LIMB)?.checked_add(limb.into()))
    }
}

/// Plain digits; the alternate form `{:#}` puts commas between the thousands.
impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limbs = self.0.iter().rev().enumerate();
        let digits: String =
            limbs.map(|(i, limb)| if i == 0 { limb.to_string() } else { format!("{limb:09}") }).collect();
        f.pad(&if f.alternate() { crate::text::grouped(digits) } else { digits })
    }
}

impl From<u64> for Count {
    fn from(value: u64) -> Self {
        Self(vec![(value % LIMB) as u32, (value / LIMB % LIMB) as u32, (value / LIMB / LIMB) as u32]).over(1)
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_u64().filter(|&value| value < 1 << 53) {
            Some(value) => serializer.serialize_u64(value),
            None => serializer.collect_str(self),
        }
    }
}
