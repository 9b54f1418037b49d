//! The MeatAxe's text, as in the ATLAS's `.m1` files: a line `12 1 POINTS COUNT`, and then the images of so many
//! permutations. A newer heading is `permutation degree=POINTS`. Several files may follow one another.

use hamlift_base::Result;

use super::{
    choose::Chosen,
    script::{Row, Script},
    value::Generator,
    written::{Point, Written},
};

const LAYOUT: &str =
    "A MeatAxe file has the line “12 1 POINTS COUNT”, and then the images of each permutation.";

/// `None` if the text does not start as such a file does.
pub(super) fn read(script: &Script) -> Option<Result<Chosen>> {
    script.rows().next().as_ref().and_then(heading)?;
    Some(generators(script).map(|generators| Chosen { generators, notes: Vec::new() }))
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
        if !(1..=255).contains(&points) || count > 255 - generators.len() {
            return Err(script.fault(
                &first.at,
                "this is past the limit of 255 generators on 255 points",
                LAYOUT,
            ));
        }
        let mut images: Vec<Point> = Vec::new();
        while images.len() < points * count {
            let row = rows.next().ok_or_else(|| script.fault(&first.at, "the file ends too soon", LAYOUT))?;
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
