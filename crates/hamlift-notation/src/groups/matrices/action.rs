//! Matrices as permutations of row vectors.
//!
//! The vectors are the images of a basis, so only the identity fixes them all. To save points, multiples by some
//! scalars count as one vector. The sum of the basis then joins them, and only those scalars fix them all.

use std::collections::BTreeMap;

use hamlift_base::{Error, Result, text};
use hamlift_kernel::{MAX_POINTS, Perm, Point, point};
use num_integer::Integer;

use super::field::{Element, Field};

type Vector = Vec<Element>;

/// A square matrix, by its rows.
#[derive(Debug, Clone)]
pub(crate) struct Matrix(pub(crate) Vec<Vector>);

fn add_multiple(field: &Field, sum: &mut [Element], factor: Element, row: &[Element]) {
    if factor != 0 {
        sum.iter_mut()
            .zip(row)
            .for_each(|(sum, &entry)| *sum = field.sum(*sum, field.product(factor, entry)));
    }
}

impl Matrix {
    fn image(&self, field: &Field, vector: &[Element]) -> Vector {
        let mut image = vec![0; vector.len()];
        vector.iter().zip(&self.0).for_each(|(&factor, row)| add_multiple(field, &mut image, factor, row));
        image
    }

    pub(crate) fn determinant(&self, field: &Field) -> Element {
        let mut rows = self.0.clone();
        let mut determinant = 1;
        for column in 0..rows.len() {
            let Some(pivot) = (column..rows.len()).find(|&row| rows[row][column] != 0) else { return 0 };
            if pivot != column {
                rows.swap(pivot, column);
                determinant = field.negative(determinant);
            }
            let (pivot, below) = rows[column..].split_first_mut().expect("the pivot has a row");
            determinant = field.product(determinant, pivot[column]);
            let scale = field.negative(field.inverse(pivot[column]));
            for row in below {
                let factor = field.product(row[column], scale);
                add_multiple(field, row, factor, pivot);
            }
        }
        determinant
    }
}

/// What some invertible matrices of one size do to vectors.
pub(crate) struct Action {
    /// For each matrix A, the map from v to vA. So they multiply from left to right.
    pub(crate) perms: Vec<Perm>,
    /// What the points are, as a sentence.
    pub(crate) note: String,
}

impl Action {
    /// The group of the matrices itself.
    pub(crate) fn faithful(field: &Field, matrices: &[Matrix]) -> Result<Self> {
        let determinants = matrices.iter().map(|matrix| field.logarithm(matrix.determinant(field)));
        let determinants = field.units() / determinants.fold(field.units(), |a, b| a.gcd(&b));
        // The order of a scalar in the group divides this, so those of an order prime to it are safe to ignore.
        let bound = determinants * matrices[0].0.len();
        let is_safe = |order: &usize| field.units().is_multiple_of(*order) && order.gcd(&bound) == 1;
        Self::up_to(field, matrices, (1..=field.units()).rfind(is_safe).expect("1 is safe"))
    }

    /// The group less its scalars.
    pub(crate) fn projective(field: &Field, matrices: &[Matrix]) -> Result<Self> {
        Self::up_to(field, matrices, field.units())
    }

    /// On vectors up to the group of scalars that has order `scalars`.
    fn up_to(field: &Field, matrices: &[Matrix], scalars: usize) -> Result<Self> {
        let dimension = matrices[0].0.len();
        let mut orbits = Orbits { field, scalars, vectors: Vec::new(), points: BTreeMap::new() };
        for axis in 0..dimension {
            orbits.point((0..dimension).map(|i| Element::from(i == axis)).collect())?;
        }
        if scalars > 1 {
            orbits.point(vec![1; dimension])?;
        }
        let mut perms = vec![Perm(Vec::new()); matrices.len()];
        while let Some(vector) = orbits.vectors.get(perms[0].len()).cloned() {
            for (perm, matrix) in perms.iter_mut().zip(matrices) {
                perm.0.push(orbits.point(matrix.image(field, &vector))?);
            }
        }
        let kind = match scalars {
            1 => String::new(),
            _ if scalars == field.units() => ", each up to a scalar".into(),
            _ => format!(", each up to a scalar λ with λ^{scalars} = 1"),
        };
        let vectors = text::counted(orbits.vectors.len() as u64, "vector");
        let note =
            format!("The matrices act on {vectors} of GF({})^{dimension}{kind}.", field.size.elements());
        Ok(Self { perms, note })
    }
}

/// The vectors met so far.
struct Orbits<'a> {
    field: &'a Field,
    scalars: usize,
    vectors: Vec<Vector>,
    points: BTreeMap<Vector, Point>,
}

impl Orbits<'_> {
    /// The point of a vector other than 0, which is the next one if the vector is new.
    fn point(&mut self, mut vector: Vector) -> Result<Point> {
        let field = self.field;
        // Of its multiples, take the one whose first entry has the least logarithm.
        let first = field.logarithm(*vector.iter().find(|&&entry| entry != 0).expect("it is not 0"));
        let scale = field.inverse(field.power(first - first % (field.units() / self.scalars)));
        vector.iter_mut().for_each(|entry| *entry = field.product(*entry, scale));
        if let Some(&point) = self.points.get(&vector) {
            return Ok(point);
        }
        if self.vectors.len() == MAX_POINTS {
            let limit = text::grouped(MAX_POINTS);
            return Err(Error::Limit(format!(
                "the vectors that these matrices move are past the limit of {limit} points"
            )));
        }
        let point = point(self.vectors.len());
        self.points.insert(vector.clone(), point);
        self.vectors.push(vector);
        Ok(point)
    }
}
