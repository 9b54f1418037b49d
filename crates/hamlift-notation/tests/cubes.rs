//! Turns and facelets, against a cube that really turns in the hand.

use hamlift_notation::{GroupOptions, Space, Word};
use proptest::prelude::*;

type Vector = [i32; 3];

/// Each face with its normal, and the ways that run right and down on the net.
const FACES: [(char, [Vector; 3]); 6] = [
    ('U', [[0, 1, 0], [1, 0, 0], [0, 0, 1]]),
    ('R', [[1, 0, 0], [0, 0, -1], [0, -1, 0]]),
    ('F', [[0, 0, 1], [1, 0, 0], [0, -1, 0]]),
    ('D', [[0, -1, 0], [1, 0, 0], [0, 0, -1]]),
    ('L', [[-1, 0, 0], [0, 0, 1], [0, -1, 0]]),
    ('B', [[0, 0, -1], [-1, 0, 0], [0, -1, 0]]),
];

/// The facelets of a cube after these turns, each a face with its first and last layer.
fn in_the_hand(n: i32, turns: impl Iterator<Item = (usize, i32, i32)>) -> String {
    let places = FACES.iter().flat_map(|&(face, [out, right, down])| {
        let place = move |i: i32| {
            [0, 1, 2].map(|k| n * out[k] + (i % n * 2 + 1 - n) * right[k] + (i / n * 2 + 1 - n) * down[k])
        };
        (0..n * n).map(move |i| (place(i), face))
    });
    let mut stickers: Vec<(Vector, char)> = places.clone().collect();
    for (face, first, last) in turns {
        let axis = FACES[face].1[0];
        for (p, _) in &mut stickers {
            let height: i32 = (0..3).map(|k| p[k] * axis[k]).sum();
            if (first..=last).contains(&((n - height) / 2 + 1).min(n)) {
                *p = [0, 1, 2].map(|k| {
                    height * axis[k] + p[(k + 1) % 3] * axis[(k + 2) % 3] - p[(k + 2) % 3] * axis[(k + 1) % 3]
                });
            }
        }
    }
    places.map(|(place, _)| stickers.iter().find(|sticker| sticker.0 == place).unwrap().1).collect()
}

fn puzzle(family: &str, options: GroupOptions) -> Space {
    Space::cayley(&family.parse().unwrap(), options).unwrap()
}

fn spelled(space: &Space, text: &str) -> String {
    let word = Word::parse(text, space.alphabet()).unwrap_or_else(|error| panic!("{text}: {error}"));
    space.alphabet().spell(&word.letters().collect::<Vec<_>>())
}

fn after(space: &Space, text: &str) -> String {
    let word = Word::parse(text, space.alphabet()).unwrap();
    space.facelets(&space.tiles(&space.state_after(&word, u64::MAX).unwrap())).unwrap()
}

/// The facelets as the puzzle holds them, or else the refusal.
fn held(space: &Space, facelets: &str) -> String {
    match space.read_facelets(facelets).unwrap() {
        Ok(painted) => {
            assert!(space.state_of(&painted.stickers).is_some(), "{facelets}");
            space.facelets(&painted.stickers).unwrap()
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn turns_are_rewritten_as_the_puzzles_own_moves() {
    for (family, text, moves) in [
        ("cube:3", "R x2 U", "R D"),
        ("cube:3", "U 2R F", "U R' L D"),
        ("cube:3", "r U R'", "L F R'"),
        ("cube:3", "Rw U Rw' M2", "L F L' L' R L' R"),
        ("cube:3", "[y: R] (R)\nx2 U", "B R D"),
        ("cube:3", "(R y)^5", "R B L F R"),
        ("cube:3", "r = U2; r u", "U U D"),
        ("cube:3", "w0 = U; Rw w0 Rw0", "L F R F"),
        ("cube:2", "D R", "U F"),
        ("cube:4", "Rw 3Uw' L", "R 2R 3U' 2U' U' 3R 2R R"),
        ("megaminx", "D++ R--", "U U BR' BR'"),
        ("megaminx", "R++ L y F", "L L L D"),
    ] {
        let space = puzzle(family, GroupOptions::default());
        assert_eq!(spelled(&space, text), moves, "{text}");
        let notes = Word::parse(text, space.alphabet()).unwrap().notes().join(" ");
        assert!(notes.contains(&format!("own moves: {moves}.")), "{notes}");
    }
    assert_eq!(spelled(&puzzle("cube:3", GroupOptions::default().directed(true)), "M"), "L L L R");
}

#[test]
fn a_nested_word_is_rewritten_without_being_written_out() {
    let cube = puzzle("cube:3", GroupOptions::default());
    let word = Word::parse("w0 = (R y)^1000000000000000000001; w0[3:]' U", cube.alphabet()).unwrap();
    assert_eq!(word.moves().to_string(), "1000000000000000000000");
    assert_eq!(cube.alphabet().spell(&word.letters().take(4).collect::<Vec<_>>()), "F' L' B' R'");
    let (typed, _) = Word::read("x M U", cube.alphabet());
    assert_eq!([0, 1, 2].map(|index| typed.spans(&index.into())[0].start), [2, 2, 4]);
}

#[test]
fn facelets_are_read_as_people_write_them() {
    let cube = puzzle("cube:3", GroupOptions::default());
    let turned = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
    assert_eq!(after(&cube, "R"), turned);
    let colours =
        turned.replace('U', "w").replace('F', "g").replace('D', "y").replace('L', "o").to_lowercase();
    for text in [colours, format!("\u{feff}\"{} \r\n{}\"", &turned[..9], &turned[9..])] {
        assert_eq!(held(&cube, &text), turned);
    }
    assert!(cube.read_facelets("(1,2)(3,4)").is_none());
    assert!(held(&cube, &turned[1..]).contains("54 facelets, not 53"));
    assert!(held(&cube, &turned.replacen('R', "X", 1)).contains("column 10: “X” is not a face"));
    assert!(held(&cube, &turned.replacen('R', "U", 1)).contains("10 U and 8 R"));
}

#[test]
fn an_impossible_cube_is_refused_with_its_reason() {
    for (n, swaps, why) in [
        (3, &[(8, 9), (8, 20)][..], "twisted clockwise"),
        (2, &[(3, 9), (3, 4)], "twisted anticlockwise"),
        (3, &[(7, 19)], "an edge is flipped"),
        (3, &[(10, 19)], "parity"),
        (3, &[(8, 9)], "no such piece"),
        (3, &[(4, 13)], "centres"),
        (3, &[(10, 25)], "twice"),
        (4, &[(13, 33)], "is flipped"),
        (5, &[(22, 52)], "an edge is flipped"),
        (5, &[(6, 32)], "centres of one kind"),
    ] {
        let mut facelets: Vec<char> = in_the_hand(n, std::iter::empty()).chars().collect();
        swaps.iter().for_each(|&(a, b)| facelets.swap(a, b));
        let refusal =
            held(&puzzle(&format!("cube:{n}"), GroupOptions::default()), &String::from_iter(facelets));
        assert!(refusal.contains(why), "{swaps:?}: {refusal}");
    }
}

#[test]
fn a_word_leads_where_the_hand_does() {
    for n in 2..=5 {
        let cube = puzzle(&format!("cube:{n}"), GroupOptions::default().left_to_right(n == 3));
        let turn =
            (0..6usize, 1..=n, 1..=n).prop_map(|(face, a, b): (usize, i32, i32)| (face, a.min(b), a.max(b)));
        let config = ProptestConfig {
            cases: 25,
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        };
        proptest!(config, |(turns in prop::collection::vec(turn, 2..8), times in 2..30usize, cut in 0..3usize)| {
            let name = |&(face, first, last): &(usize, i32, i32)| match FACES[face].0 {
                face if first == last => format!("{first}{face} "),
                face if first == 1 => format!("{last}{face}w "),
                face => format!("{first}-{last}{} ", face.to_ascii_lowercase()),
            };
            let moves = turns.len() * times - 1;
            let text = format!("({})^{times}[{cut}:{moves}]", turns.iter().map(name).collect::<String>());
            let facelets = in_the_hand(n, turns.iter().copied().cycle().take(moves).skip(cut));
            prop_assert_eq!(after(&cube, &text), held(&cube, &facelets));
            prop_assert_eq!(after(&cube, &format!("s = {text}; s s' U")), after(&cube, "U"));
        });
    }
}
