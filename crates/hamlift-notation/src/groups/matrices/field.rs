//! Finite fields, with the generators that GAP and Magma use.
//!
//! GAP's `Z(q)` is a root of the Conway polynomial. Another primitive root would add differently, and the same
//! matrices could then generate another group.

/// The most elements that a field may have.
pub(crate) const MAX_FIELD: usize = 4096;

/// A polynomial in the root, with its coefficients as digits in base p. So the prime field is 0 to p − 1.
pub(crate) type Element = usize;

/// The size of a field, pᵏ.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) prime: usize,
    pub(crate) degree: u32,
}

impl Size {
    /// `None` unless `elements` is a power of a prime, within the limit.
    pub(crate) fn of(elements: usize) -> Option<Self> {
        let prime = (2..=elements.min(MAX_FIELD)).find(|&divisor| elements.is_multiple_of(divisor))?;
        let size = Self { prime, degree: elements.ilog(prime) };
        (elements <= MAX_FIELD && size.elements() == elements).then_some(size)
    }

    pub(crate) fn elements(self) -> usize {
        self.prime.pow(self.degree)
    }

    /// The `degree` digits of `number`, from the lowest.
    fn digits(self, number: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.degree).map(move |place| number / self.prime.pow(place) % self.prime)
    }

    fn number(self, digits: impl Iterator<Item = usize>) -> usize {
        digits.zip(0..).map(|(digit, place)| digit % self.prime * self.prime.pow(place)).sum()
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Field {
    pub(crate) size: Size,
    /// The coefficients of the root's polynomial, from the constant to the leading 1.
    polynomial: Vec<usize>,
    powers: Vec<Element>,
    /// By element. That of 0 means nothing.
    logarithms: Vec<usize>,
}

impl Field {
    /// The Conway polynomial is the first that is primitive and agrees with those of the subfields. The order is
    /// lexicographic in the coefficients, from the highest and with alternating signs.
    pub(crate) fn new(size: Size) -> Self {
        let divisors = (1..size.degree).filter(|&degree| size.degree.is_multiple_of(degree));
        let subfields: Vec<Self> = divisors.map(|degree| Self::new(Size { degree, ..size })).collect();
        let candidate = |rank: usize| {
            let signed = |(digit, place): (usize, u32)| match (size.degree - place) % 2 {
                0 => digit,
                _ => (size.prime - digit) % size.prime,
            };
            size.digits(rank).zip(0..).map(signed).chain([1]).collect()
        };
        let mut primitive = (1..size.elements()).filter_map(|rank| Self::if_primitive(size, candidate(rank)));
        let conway = primitive.find(|field| subfields.iter().all(|subfield| field.agrees_with(subfield)));
        conway.expect("every finite field has a Conway polynomial")
    }

    /// The field in which the powers of a root of `polynomial` are all the units, if there is one.
    fn if_primitive(size: Size, polynomial: Vec<usize>) -> Option<Self> {
        let highest = size.elements() / size.prime;
        let times_root = |element: Element| {
            let minus_carry = size.prime - element / highest;
            let shifted = size.digits(element % highest * size.prime);
            size.number(
                shifted.zip(&polynomial).map(|(digit, coefficient)| digit + minus_carry * coefficient),
            )
        };
        let next = |&power: &Element| Some(times_root(power)).filter(|&next| next != 1 && polynomial[0] != 0);
        let powers: Vec<Element> = std::iter::successors(Some(1), next).collect();
        if polynomial[0] == 0 || powers.len() + 1 < size.elements() {
            return None;
        }
        let mut logarithms = vec![0; size.elements()];
        powers.iter().enumerate().for_each(|(exponent, &power)| logarithms[power] = exponent);
        Some(Self { size, polynomial, powers, logarithms })
    }

    fn agrees_with(&self, subfield: &Self) -> bool {
        let root = self.power(self.units() / subfield.units());
        let terms = subfield.polynomial.iter().rev();
        terms.fold(0, |value, &coefficient| self.sum(self.product(value, root), coefficient)) == 0
    }

    /// The number of elements other than 0.
    pub(crate) fn units(&self) -> usize {
        self.powers.len()
    }

    /// A power of the root.
    pub(crate) fn power(&self, exponent: usize) -> Element {
        self.powers[exponent % self.units()]
    }

    pub(crate) fn logarithm(&self, unit: Element) -> usize {
        self.logarithms[unit]
    }

    pub(crate) fn sum(&self, a: Element, b: Element) -> Element {
        self.size.number(self.size.digits(a).zip(self.size.digits(b)).map(|(a, b)| a + b))
    }

    pub(crate) fn product(&self, a: Element, b: Element) -> Element {
        if a == 0 || b == 0 { 0 } else { self.power(self.logarithm(a) + self.logarithm(b)) }
    }

    pub(crate) fn inverse(&self, unit: Element) -> Element {
        self.power(self.units() - self.logarithm(unit))
    }

    pub(crate) fn negative(&self, element: Element) -> Element {
        self.product(element, self.size.prime - 1)
    }
}
