//! The boards that have names.

use std::str::FromStr;

use hamlift_base::{Error, Result, text};
use hamlift_kernel::BoardMove;

use super::{
    Board, Kind,
    layout::{Grid, Layout, check_size},
};

const KINDS: &str = "the kind is cylinder, torus, flat, mobius, klein, hex or theta";

/// A row and a column, which may lie off the board.
type Place = [isize; 2];

/// A way for the blank to go: its letter, and the rows and columns that it adds.
type Way = (char, Place);

const SQUARE_WAYS: [Way; 4] = [('L', [0, -1]), ('R', [0, 1]), ('U', [-1, 0]), ('D', [1, 0])];
/// The diagonals are the keys round S.
const HEXAGON_WAYS: [Way; 6] =
    [('L', [0, -2]), ('R', [0, 2]), ('Q', [-1, -1]), ('C', [1, 1]), ('E', [-1, 1]), ('Z', [1, -1])];

impl FromStr for Layout {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        let plain: String = source.chars().take(1000).filter_map(text::fold).filter(|&c| c != ' ').collect();
        let plain = plain.trim().to_lowercase().replace('ö', "o").replace("moebius", "mobius");
        let bad = |why: &str| {
            Error::Invalid(format!(
                "“{source:.40}” is not a board: {why}. Write KIND:ROWSxCOLS, such as cylinder:2x3"
            ))
        };
        if plain == "theta" {
            return theta();
        }
        let (kind, rest) = plain.split_once(':').ok_or_else(|| bad("it has no colon"))?;
        let kind =
            ["flat", "cylinder", "torus", "mobius", "klein", "hex"].into_iter().find(|&known| known == kind);
        let kind = kind.ok_or_else(|| bad(KINDS))?;
        let (size, holes) = rest.split_once('-').map_or((rest, None), |(size, holes)| (size, Some(holes)));
        let sides = numbers(size, &['x', '×', '*']).ok_or_else(|| bad("its size is not in whole numbers"))?;
        let holes = holes.map_or(Some(Vec::new()), |holes| numbers(holes, &['-', ',']));
        let holes = holes.ok_or_else(|| bad("a hole is the number of a square, as in flat:3x3-5"))?;
        let rectangle = [Kind::Flat, Kind::Cylinder, Kind::Torus].into_iter().find(|own| own.name() == kind);
        let grid = match (kind, &sides[..], rectangle) {
            (_, &[rows, cols], Some(kind)) if holes.is_empty() => {
                return Ok(Board::new(kind, rows, cols)?.into());
            }
            ("hex", &[side], _) => hexagon(side, holes.len())?,
            ("hex", ..) => return Err(bad("hex takes the number of cells on a side, as in hex:2")),
            (_, &[rows, cols], _) => layers(kind, [1, rows, cols], holes.len())?,
            ("flat", &[count, rows, cols], _) => layers("box", [count, rows, cols], holes.len())?,
            _ => return Err(bad("the size is two whole numbers, or three for a flat box")),
        };
        if let Some(hole) = holes.iter().find(|&&hole| hole == 0 || hole > grid.places.len()) {
            return Err(bad(&format!(
                "its squares are 1 to {}, and {hole} is none of them",
                grid.places.len()
            )));
        }
        let written = |numbers: &[usize], between| {
            numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(between)
        };
        let name = format!(
            "{kind}:{}{}{}",
            written(&sides, "x"),
            if holes.is_empty() { "" } else { "-" },
            written(&holes, "-")
        );
        let kept = grid.places.iter().zip(1..).filter(|(_, square)| !holes.contains(square));
        let grid = Grid { places: kept.map(|(&place, _)| place).collect(), ..grid };
        check_size(grid.places.len())?;
        Self::named(name, grid.places.len(), moves(&grid, sides[sides.len() - 1]), Some(grid))
    }
}

fn numbers(text: &str, separators: &[char]) -> Option<Vec<usize>> {
    let is_number = |digits: &str| !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
    text.split(separators)
        .map(|digits| is_number(digits).then(|| digits.parse().unwrap_or(usize::MAX)))
        .collect()
}

/// Wilson's graph: a hexagon, and a cell in the middle that joins two opposite corners.
fn theta() -> Result<Layout> {
    let steps = (0..6).map(|corner| [corner, (corner + 1) % 6]).chain([[0, 6], [3, 6]]).collect();
    Layout::named("theta".into(), 7, vec![BoardMove { name: String::new(), steps }], None)
}

fn layers(kind: &'static str, [count, rows, cols]: [usize; 3], holes: usize) -> Result<Grid> {
    check_size(count.saturating_mul(rows).saturating_mul(cols).saturating_sub(holes))?;
    let layer =
        |layer: usize| (0..rows * cols).map(move |cell| [cell / cols, layer * (cols + 1) + cell % cols]);
    Ok(Grid { kind, rows, cols: count * (cols + 1) - 1, places: (0..count).flat_map(layer).collect() })
}

fn hexagon(side: usize, holes: usize) -> Result<Grid> {
    check_size(
        side.saturating_mul(side.saturating_sub(1)).saturating_mul(3).saturating_add(1).saturating_sub(holes),
    )?;
    let (rows, cols) = (2 * side - 1, 4 * side - 3);
    let row = |row: usize| {
        let indent = row.abs_diff(side - 1);
        (indent..cols - indent).step_by(2).map(move |col| [row, col])
    };
    Ok(Grid { kind: "hex", rows, cols, places: (0..rows).flat_map(row).collect() })
}

/// `width` is that of one layer of a box.
fn moves(grid: &Grid, width: usize) -> Vec<BoardMove> {
    let depth = width.cast_signed() + 1;
    let mut ways = if grid.kind == "hex" { HEXAGON_WAYS.to_vec() } else { SQUARE_WAYS.to_vec() };
    ways.extend([('F', [0, -depth]), ('B', [0, depth])].into_iter().filter(|_| grid.kind == "box"));
    let steps = |[down, right]: Place| -> Vec<[usize; 2]> {
        let step = |(cell, place): (usize, &[usize; 2])| {
            let target = glued(grid, [place[0].cast_signed() + down, place[1].cast_signed() + right]);
            Some([cell, grid.places.iter().position(|other| other.map(usize::cast_signed) == target)?])
        };
        grid.places.iter().enumerate().filter_map(step).filter(|[from, to]| from != to).collect()
    };
    let mut moves: Vec<_> =
        ways.into_iter().map(|(name, by)| BoardMove { name: name.into(), steps: steps(by) }).collect();
    if grid.rows == 2 {
        let mut steps = [&moves[2].steps[..], &moves[3].steps].concat();
        steps.sort_unstable();
        steps.dedup();
        moves.push(BoardMove { name: "V".into(), steps });
    }
    moves
}

/// The place that a step over an edge of the grid comes to.
fn glued(grid: &Grid, [row, col]: Place) -> Place {
    let [rows, cols] = [grid.rows, grid.cols].map(usize::cast_signed);
    let row = if matches!(grid.kind, "torus" | "klein") { row.rem_euclid(rows) } else { row };
    match grid.kind {
        "cylinder" | "torus" => [row, col.rem_euclid(cols)],
        "mobius" | "klein" if !(0..cols).contains(&col) => [rows - 1 - row, col.rem_euclid(cols)],
        _ => [row, col],
    }
}
