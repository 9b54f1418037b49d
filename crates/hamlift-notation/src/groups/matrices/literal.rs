//! Finds the matrices in a script, as GAP prints them and as its users type them.
//!
//! ```text
//! matrix = rows | rows "*" scalar | scalar "*" rows       a scalar may also multiply a list of matrices
//! scalar = factor {"*" factor}
//! factor = number | ["-"] ("Z(" size ")" | "One(" field ")" | "Zero(" field ")" | name) ["^" number]
//! ```
//!
//! Each becomes an [`Atom::Matrix`], which stands for its permutation of some vectors. Names, products and groups then
//! mean what they do for permutations.

use std::{collections::BTreeMap, ops::Range};

use hamlift_base::{Error, Result, text};
use num_integer::Integer;

use super::{
    Action, Field, Matrix, Size,
    field::{Element, MAX_FIELD},
};
use crate::groups::{
    integer,
    script::Script,
    tree::{Atom, Entry},
};

const FORM: &str = "Write a matrix as [[Z(5), 0*Z(5)], [Z(5)^0, Z(5)^3]], or as [[2,0],[1,3]]*One(GF(5)).";

/// A power of `Z(q)`.
#[derive(Clone, Copy)]
struct Root {
    /// The q, which need not be the size of any field.
    elements: i64,
    exponent: i64,
}

/// A product.
#[derive(Clone, Default)]
struct Scalar {
    integers: Vec<i64>,
    roots: Vec<Root>,
}

struct Literal {
    rows: Vec<Vec<Scalar>>,
    /// What multiplies every entry.
    factor: Scalar,
    at: Range<usize>,
}

/// Replaces the matrices among `statements`, and gives their action if there are any.
pub(crate) fn take(script: &Script, statements: &mut [Vec<Entry>]) -> Result<Option<Action>> {
    if !["Z(", "GF(", "GF2"].iter().any(|mark| script.code.contains(mark)) {
        return Ok(None);
    }
    let mut reader = Reader { script, names: BTreeMap::new(), literals: Vec::new() };
    for entries in statements {
        entries.retain(|entry| !reader.defines_scalar(entry));
        reader.replace_all(entries, None)?;
    }
    if reader.literals.is_empty() {
        return Ok(None);
    }
    let field = Field::new(reader.common_field()?);
    let matrices = reader.literals.iter().map(|literal| reader.matrix(literal, &field));
    Action::faithful(&field, &matrices.collect::<Result<Vec<_>>>()?).map(Some)
}

struct Reader<'a> {
    script: &'a Script,
    /// After `z := Z(9)`, or `F := GF(9)`, which counts as its 1.
    names: BTreeMap<String, Root>,
    literals: Vec<Literal>,
}

impl Reader<'_> {
    fn defines_scalar(&mut self, entry: &Entry) -> bool {
        let definition = entry.name.clone().zip(self.root(&entry.atoms));
        definition.map(|(name, root)| self.names.insert(name, root)).is_some()
    }

    /// `factor` multiplies the list that `entries` are in.
    fn replace_all(&mut self, entries: &mut [Entry], factor: Option<&Scalar>) -> Result<()> {
        for entry in entries {
            let own = if factor.is_none() { self.take_factor(&mut entry.atoms) } else { None };
            let factor = factor.or(own.as_ref());
            if factor.is_some() && !matches!(entry.atoms[..], [Atom::Square(_)]) {
                return Err(self.script.fault(&entry.at, "this is not a matrix", FORM));
            }
            for atom in &mut entry.atoms {
                self.replace(atom, factor, &entry.at)?;
            }
        }
        Ok(())
    }

    fn replace(&mut self, atom: &mut Atom, factor: Option<&Scalar>, at: &Range<usize>) -> Result<()> {
        let has_field = |rows: &Vec<Vec<Scalar>>| {
            factor.is_some() || rows.iter().flatten().any(|scalar| !scalar.roots.is_empty())
        };
        if let Some(rows) = self.rows(atom).filter(has_field) {
            *atom = Atom::Matrix(self.literals.len());
            self.literals.push(Literal { rows, factor: factor.cloned().unwrap_or_default(), at: at.clone() });
            return Ok(());
        }
        match atom {
            Atom::Angle(inner) if inner.iter().flat_map(|entry| &entry.atoms).any(is_word("matrix")) => {
                let hint = "Paste what Print(GeneratorsOfGroup(G)) writes.";
                Err(self.script.fault(at, "GAP has left out the entries of this matrix", hint))
            }
            Atom::Round(inner) | Atom::Square(inner) | Atom::Angle(inner) => self.replace_all(inner, factor),
            _ => Ok(()),
        }
    }

    /// Leaves only the brackets of `[…] * scalar` or `scalar * […]`.
    fn take_factor(&self, atoms: &mut Vec<Atom>) -> Option<Scalar> {
        let (factor, brackets) = match &atoms[..] {
            [Atom::Square(_), Atom::Sign('*'), factor @ ..] => (factor, 0),
            [factor @ .., Atom::Sign('*'), Atom::Square(_)] => (factor, atoms.len() - 1),
            _ => return None,
        };
        let factor = self.scalar(factor).filter(|scalar| !scalar.roots.is_empty())?;
        *atoms = vec![atoms.swap_remove(brackets)];
        Some(factor)
    }

    fn rows(&self, atom: &Atom) -> Option<Vec<Vec<Scalar>>> {
        let Atom::Square(rows) = atom else { return None };
        let row = |row: &Entry| match &row.atoms[..] {
            [Atom::Square(cells)] => cells.iter().map(|cell| self.scalar(&cell.atoms)).collect(),
            _ => None,
        };
        rows.iter().map(row).collect()
    }

    fn scalar(&self, atoms: &[Atom]) -> Option<Scalar> {
        let mut scalar = Scalar::default();
        // A printed entry has two factors, and every entry pays for a scalar outside the brackets.
        for mut factor in atoms.splitn(4, |atom| matches!(atom, Atom::Sign('*'))) {
            if let [Atom::Number(minus), rest @ ..] = factor
                && minus == "-"
            {
                scalar.integers.push(-1);
                factor = rest;
            }
            scalar.integers.extend(factor.first().is_some_and(is_word("Zero")).then_some(0));
            match self.root(factor) {
                Some(root) => scalar.roots.push(root),
                None => scalar.integers.push(number(factor)?),
            }
        }
        Some(scalar)
    }

    fn root(&self, atoms: &[Atom]) -> Option<Root> {
        let (base, exponent) = match atoms {
            [base @ .., Atom::Sign('^'), exponent] => (base, number(std::slice::from_ref(exponent))?),
            _ => (atoms, 1),
        };
        let root = match base {
            [Atom::Word(name)] => *self.names.get(name)?,
            [Atom::Word(function), Atom::Round(arguments)] => match (function.as_str(), &arguments[..]) {
                ("Z", _) => Root { elements: size(arguments)?, exponent: 1 },
                ("GF", _) => Root { elements: size(arguments)?, exponent: 0 },
                ("One" | "Zero", [field]) => Root { exponent: 0, ..self.root(&field.atoms)? },
                _ => return None,
            },
            _ => return None,
        };
        Some(Root { exponent: root.exponent.checked_mul(exponent)?, ..root })
    }

    /// The least field that holds every entry.
    fn common_field(&self) -> Result<Size> {
        let mut common: Option<Size> = None;
        for Literal { rows, factor, at } in &self.literals {
            for root in rows.iter().flatten().chain([factor]).flat_map(|scalar| &scalar.roots) {
                let elements = usize::try_from(root.elements).unwrap_or(0);
                let missing =
                    || self.script.fault(at, format!("no field has {} elements", root.elements), FORM);
                let size = Size::of(within_limit(Some(elements))?).ok_or_else(missing)?;
                let known = common.get_or_insert(size);
                if known.prime != size.prime {
                    let message =
                        format!("this mixes the characteristics {} and {}", known.prime, size.prime);
                    return Err(self.script.fault(at, message, "The matrices of a group have one field."));
                }
                known.degree = known.degree.lcm(&size.degree);
                within_limit(known.prime.checked_pow(known.degree))?;
            }
        }
        Ok(common.expect("each literal names a field"))
    }

    fn matrix(&self, Literal { rows, factor, at }: &Literal, field: &Field) -> Result<Matrix> {
        if rows.is_empty() || rows.iter().any(|row| row.len() != rows.len()) {
            return Err(self.script.fault(at, "this matrix is not square", FORM));
        }
        if rows.len() != self.literals[0].rows.len() {
            return Err(self.script.fault(at, "this matrix is not of the size of the first", FORM));
        }
        let factor = factor.in_field(field);
        let row =
            |row: &Vec<Scalar>| row.iter().map(|cell| field.product(factor, cell.in_field(field))).collect();
        let matrix = Matrix(rows.iter().map(row).collect());
        if matrix.determinant(field) == 0 {
            return Err(self.script.fault(at, "this matrix has no inverse, so it is in no group", FORM));
        }
        Ok(matrix)
    }
}

impl Scalar {
    fn in_field(&self, field: &Field) -> Element {
        let modulo = |number: i64, modulus: usize| number.rem_euclid(modulus as i64) as usize;
        let integers = self.integers.iter().map(|&integer| modulo(integer, field.size.prime));
        let roots = self.roots.iter().map(|&Root { elements, exponent }| {
            let units = elements as usize - 1;
            field.power(field.units() / units * modulo(exponent, units))
        });
        integers.chain(roots).fold(1, |product, factor| field.product(product, factor))
    }
}

fn within_limit(elements: Option<usize>) -> Result<usize> {
    let limit = || format!("the field is past the limit of {} elements", text::grouped(MAX_FIELD));
    elements.filter(|&elements| elements <= MAX_FIELD).ok_or_else(|| Error::Limit(limit()))
}

fn is_word(wanted: &str) -> impl Fn(&Atom) -> bool {
    move |atom| matches!(atom, Atom::Word(word) if word == wanted)
}

fn number(atoms: &[Atom]) -> Option<i64> {
    integer::value(atoms, &|_| None).ok()
}

/// The arguments of `Z(9)`, `Z(3^2)` or `Z(3,2)`.
fn size(arguments: &[Entry]) -> Option<i64> {
    match arguments {
        [elements] => number(&elements.atoms),
        [prime, degree] => number(&prime.atoms)?.checked_pow(number(&degree.atoms)?.try_into().ok()?),
        _ => None,
    }
}
