//! Exact counts of any size.

use std::{
    fmt,
    iter::Sum,
    ops::{Add, AddAssign, Div, Mul, Rem, Sub, SubAssign},
    str::FromStr,
};

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{CheckedSub, One, ToPrimitive, Zero};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Error, Result, text};

/// JSON readers keep whole numbers exact only below this.
const EXACT_IN_JSON: u64 = 1 << 53;

/// A number of states, moves or group elements, exact at any size. Arithmetic takes it by value or by
/// reference, with another count or a `u64`; a difference below zero panics.
///
/// It serialises as a number below 2⁵³ and as a string of digits beyond, so that no JSON reader rounds it.
///
/// ```
/// let states: hamlift_base::Count = "43,252,003,274,489,856,000".parse()?;
/// assert_eq!((&states / 1000).to_u64(), Some(43_252_003_274_489_856));
/// # Ok::<(), hamlift_base::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Count(#[cfg_attr(feature = "typescript", tsify(type = "number | string"))] BigUint);

impl Count {
    /// Nought.
    pub const ZERO: Self = Self(BigUint::ZERO);

    /// The most digits that are read. Arithmetic on longer numbers would be slow, and 255! has 505.
    pub const MAX_DIGITS: usize = 100_000;

    /// The count of a slice's items, or of anything else in memory.
    pub fn of(value: usize) -> Self {
        Self(value.into())
    }

    /// Reads plain digits, and nothing else.
    pub fn from_digits(digits: &str) -> Result<Self> {
        if digits.len() > Self::MAX_DIGITS {
            return Err(Error::Limit("the number is past the limit of 100,000 digits".into()));
        }
        let value = digits.parse().ok().filter(|_| digits.bytes().all(|b| b.is_ascii_digit()));
        value.map(Self).ok_or_else(|| Error::Invalid(format!("“{digits:.40}” is not a string of digits")))
    }

    /// The product of small factors.
    pub fn product(factors: impl IntoIterator<Item = usize>) -> Self {
        Self(factors.into_iter().fold(BigUint::one(), |product, factor| product * factor as u64))
    }

    /// The quotient and the remainder.
    pub fn div_rem(&self, divisor: &Self) -> (Self, Self) {
        let (quotient, remainder) = self.0.div_rem(&divisor.0);
        (Self(quotient), Self(remainder))
    }

    /// The remainder by a small divisor.
    pub fn modulo(&self, divisor: u64) -> u64 {
        (&self.0 % divisor).to_u64().expect("a remainder is less than its divisor")
    }

    /// The difference, unless it is below zero.
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        self.0.checked_sub(&other.0).map(Self)
    }

    /// The distance between two counts.
    pub fn abs_diff(&self, other: &Self) -> Self {
        if self < other { other - self } else { self - other }
    }

    /// The greatest common divisor.
    pub fn gcd(&self, other: &Self) -> Self {
        let (mut a, mut b) = (self.clone(), other.clone());
        while !b.is_zero() {
            (b, a) = (a % &b, b);
        }
        a
    }

    /// Whether it is nought.
    #[inline]
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// Whether it is even.
    pub fn is_even(&self) -> bool {
        self.0.is_even()
    }

    /// The number of its binary digits.
    pub fn bits(&self) -> u64 {
        self.0.bits()
    }

    /// The value, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        self.0.to_u64()
    }

    /// The value, if it fits.
    #[inline]
    pub fn to_usize(&self) -> Option<usize> {
        self.0.to_usize()
    }

    /// The lesser of this and `most`.
    #[inline]
    pub fn at_most(&self, most: u64) -> u64 {
        self.to_u64().map_or(most, |value| value.min(most))
    }

    /// A count below this one, which must not be nought, as evenly as `random` gives its bits.
    pub fn random_below(&self, mut random: impl FnMut() -> u32) -> Self {
        // With 64 bits to spare, the remainder favours no value measurably.
        let digits = (0..self.bits().div_ceil(32) + 2).map(|_| random()).collect();
        Self(BigUint::new(digits) % &self.0)
    }
}

macro_rules! arithmetic {
    ($($name:ident $method:ident),*) => {$(
        impl $name<&Count> for &Count {
            type Output = Count;
            fn $method(self, other: &Count) -> Count {
                Count((&self.0).$method(&other.0))
            }
        }

        impl $name<&Count> for Count {
            type Output = Count;
            fn $method(self, other: &Count) -> Count {
                Count(self.0.$method(&other.0))
            }
        }

        impl $name<Count> for Count {
            type Output = Count;
            fn $method(self, other: Count) -> Count {
                self.$method(&other)
            }
        }

        impl $name<u64> for Count {
            type Output = Count;
            fn $method(self, other: u64) -> Count {
                Count(self.0.$method(other))
            }
        }

        impl $name<u64> for &Count {
            type Output = Count;
            fn $method(self, other: u64) -> Count {
                Count((&self.0).$method(other))
            }
        }
    )*};
}

arithmetic!(Add add, Sub sub, Mul mul, Div div, Rem rem);

impl AddAssign<&Count> for Count {
    fn add_assign(&mut self, other: &Self) {
        self.0 += &other.0;
    }
}

impl SubAssign<&Count> for Count {
    fn sub_assign(&mut self, other: &Self) {
        self.0 -= &other.0;
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::ZERO, Add::add)
    }
}

/// The only `From`, so that the type of a literal in `Count::from(720)` is inferred.
impl From<u64> for Count {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

/// Plain digits; the alternate form `{:#}` puts commas between the thousands.
impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.0.to_str_radix(10);
        f.pad(&if f.alternate() { text::grouped(digits) } else { digits })
    }
}

/// Reads digits, plain or in thousands as `{:#}` and people write them.
impl FromStr for Count {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        let plain: String = source.trim().chars().filter_map(text::fold).collect();
        let groups: Vec<&str> = plain.split([',', ' ', '_', '\'']).collect();
        let in_thousands = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
        let digits = groups.concat();
        if groups[0].is_empty()
            || !digits.bytes().all(|b| b.is_ascii_digit())
            || groups.len() > 1 && !in_thousands
        {
            return Err(Error::Invalid(format!("“{source:.40}” is not a whole number, 0 or more")));
        }
        Self::from_digits(&digits)
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match self.to_u64().filter(|&value| value < EXACT_IN_JSON) {
            Some(value) => serializer.serialize_u64(value),
            None => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_any(CountVisitor)
    }
}

struct CountVisitor;

impl de::Visitor<'_> for CountVisitor {
    type Value = Count;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number, 0 or more, as a string of digits if it is 2⁵³ or more")
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> std::result::Result<Count, E> {
        Ok(value.into())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> std::result::Result<Count, E> {
        let value =
            u64::try_from(value).map_err(|_| E::invalid_value(de::Unexpected::Signed(value), &self))?;
        Ok(value.into())
    }

    fn visit_str<E: de::Error>(self, digits: &str) -> std::result::Result<Count, E> {
        Count::from_digits(digits).map_err(E::custom)
    }
}
