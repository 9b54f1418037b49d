//! The families whose generators are derived: twisty puzzles, Hall's group and matrices.

use std::collections::BTreeSet;

use hamlift_notation::{Generators, GroupOptions, Space};

fn generators(family: &str) -> Generators {
    family.parse().unwrap_or_else(|error| panic!("{family}: {error}"))
}

fn states(family: &str) -> String {
    Space::cayley(&generators(family), GroupOptions::default()).unwrap().states().to_string()
}

#[test]
fn the_orders_are_the_published_ones() {
    assert_eq!(states("pyraminx"), "75582720");
    assert_eq!(states("skewb"), "3149280");
    assert_eq!(states("hall"), 60_u128.pow(19).to_string());
    for p in [2_u64, 3, 5, 7, 11, 13, 19, 31] {
        assert_eq!(states(&format!("sl2:{p}")), (p * (p * p - 1)).to_string());
        assert_eq!(states(&format!("psl2:{p}")), (p * (p * p - 1) / (p - 1).min(2)).to_string());
    }
    for family in ["sl2:9", "psl2:1", "sl2"] {
        assert!(family.parse::<Generators>().unwrap_err().to_string().contains("takes a prime"), "{family}");
    }
}

/// Saved words and links name these points.
#[test]
fn the_released_puzzles_keep_their_points() {
    for line in include_str!("released-turns.txt").lines() {
        let (family, turns) = line.split_once(' ').unwrap();
        assert_eq!(generators(family).to_string(), turns);
    }
}

#[test]
fn only_the_centres_of_big_cubes_look_alike() {
    for (family, points, fours) in [("cube:4", 96, 6), ("cube:5", 144, 12)] {
        let cube = generators(family);
        let (looks, stickers) = (cube.looks().unwrap(), cube.stickers().unwrap());
        assert_eq!((looks.len(), BTreeSet::from_iter(looks).len()), (points, points - 3 * fours));
        for (sticker, &look) in stickers.iter().zip(looks) {
            let alike = looks.iter().filter(|&&other| other == look).count();
            assert_eq!(alike, if sticker.beside.is_empty() { 4 } else { 1 });
            assert_eq!(sticker.face, stickers[usize::from(look)].face);
        }
    }
    for family in ["cube:2", "cube:3", "megaminx", "pyraminx", "skewb"] {
        assert_eq!(generators(family).looks(), None);
    }
}

#[test]
fn a_net_shows_every_facelet_from_outside_and_apart_from_the_rest() {
    for (family, facelets) in
        [("cube:3", 54), ("cube:4", 96), ("megaminx", 132), ("pyraminx", 36), ("skewb", 30)]
    {
        let patches = generators(family).surface().unwrap().patches;
        assert_eq!(patches.len(), facelets);
        for patch in &patches {
            let centre = [0, 1].map(|i| patch.net.iter().map(|p| p[i]).sum::<f64>() / patch.net.len() as f64);
            // With y downwards, the inside of a clockwise polygon is on the positive side of every edge.
            let holds_centre = |net: &[[f64; 2]]| {
                let side = |(p, q): (&[f64; 2], &[f64; 2])| {
                    (q[0] - p[0]) * (centre[1] - p[1]) > (q[1] - p[1]) * (centre[0] - p[0])
                };
                net.iter().zip(net.iter().cycle().skip(1)).all(side)
            };
            let holders: Vec<_> = patches.iter().filter(|other| holds_centre(&other.net)).collect();
            assert_eq!(holders, [patch], "{family}");
        }
    }
}
