//! The MeatAxe's text, as in the ATLAS's `.m1` files: a line `12 1 POINTS COUNT`, and then the images of so many
//! permutations. A newer heading is `permutation degree=POINTS`. Several files may follow one another.

use hamlift_base::{Result, text};
use hamlift_kernel::MAX_POINTS;

use super::{
    choose::Chosen,
    generators::MAX_GENERATORS,
    script::{Row, Script},
    value::Generator,
    written::{Typed, Written},
};

const LAYOUT: &str =
    "A MeatAxe file has the line “12 1 POINTS COUNT”, and then the images of each permutation.";

/// `None` if the text does not start as such a file does.
pub(super) fn read(script: &Script) -> Option<Result<Chosen>> {
    script.rows().next().as_ref().and_then(heading)?;
    Some(generators(script).map(|generators| Chosen::new(generators, &(0..script.code.len()))))
}

/// The number of points and of permutations.
fn heading(row: &Row) -> Option<[usize; 2]> {
    match &row.words[..] {
        [mode, field, points, count] if mode == "12" && field == "1" => {
            Some([points.parse().ok()?, count.parse().ok()?])
        }
        [kind, degree] if kind == "permutation" => Some([degree.strip_prefix("degree=")?.parse().ok()?, 1]),
        _ => None,
    }
}

fn generators(script: &Script) -> Result<Vec<Generator>> {
    let mut rows = script.rows();
    let mut generators = Vec::new();
    while let Some(first) = rows.next() {
        let [points, count] =
            heading(&first).ok_or_else(|| script.fault(&first.at, "this line is one too many", LAYOUT))?;
        if !(1..=MAX_POINTS).contains(&points) || count > MAX_GENERATORS - generators.len() {
            let most = text::grouped(MAX_POINTS);
            let message = format!("this is past the limit of {MAX_GENERATORS} generators on {most} points");
            return Err(script.fault(&first.at, message, LAYOUT));
        }
        let mut images: Vec<Typed> = Vec::new();
        while images.len() < points * count {
            let row = rows.next().ok_or_else(|| script.fault(&first.at, "the file ends too soon", LAYOUT))?;
            if row.words.len() > MAX_POINTS {
                return Err(script.fault(&row.at, "this line has more images than any permutation", LAYOUT));
            }
            for word in &row.words {
                images.push(word.parse().map_err(|_| script.fault(&row.at, "this is not a point", LAYOUT))?);
            }
        }
        if images.len() > points * count {
            return Err(script.fault(&first.at, "more images follow than this line says", LAYOUT));
        }
        for images in images.chunks(points) {
            generators.push(Generator { name: None, written: Written::images(script, images, &first.at)? });
        }
    }
    Ok(generators)
}
