//! A word written as the tiles that are slid, one after another: `5 4 1`.

use hamlift_base::text;
use hamlift_kernel::{Letter, Point, Puzzle};

use super::lex::{Parsed, fault};

const SEPARATORS: &str = " \t\n,;[]()";

/// Whether `text` is nothing but a list of numbers.
pub(super) fn are_listed(text: &str) -> bool {
    let mut plain = text.chars().filter_map(text::fold);
    plain.clone().all(|c| c.is_ascii_digit() || SEPARATORS.contains(c)) && plain.any(|c| c.is_ascii_digit())
}

/// The move that slides each tile in turn, with the bytes that name it.
pub(super) fn read(text: &str, puzzle: &Puzzle) -> Parsed<Vec<(Letter, std::ops::Range<usize>)>> {
    let (mut looks, mut blank) = (puzzle.description().start().to_vec(), puzzle.start().cell);
    let (mut moves, mut start) = (Vec::new(), 0);
    for word in text.split_inclusive(|c| text::fold(c).is_some_and(|c| SEPARATORS.contains(c))) {
        let digits: String = word.chars().filter_map(text::fold).filter(char::is_ascii_digit).collect();
        let at = start..start + word.trim_end_matches(|c: char| !c.is_numeric()).len();
        start += word.len();
        if digits.is_empty() {
            continue;
        }
        let tile: Option<Point> = digits.parse().ok();
        let ways =
            puzzle.moves().iter().filter_map(|&letter| Some((letter, puzzle.arrow(blank, letter)?.cell)));
        let (letter, cell) =
            match ways.filter(|&(_, cell)| Some(looks[usize::from(cell)]) == tile).collect::<Vec<_>>()[..] {
                [way] => way,
                [] => {
                    return fault(
                        &at,
                        format!("no tile {digits:.20} is next to the blank here"),
                        "List the tiles as they slide.",
                    );
                }
                _ => {
                    return fault(
                        &at,
                        format!("two tiles {digits} are next to the blank here"),
                        "Write the moves as letters.",
                    );
                }
            };
        looks.swap(blank.into(), cell.into());
        blank = cell;
        moves.push((letter, at));
    }
    Ok(moves)
}
