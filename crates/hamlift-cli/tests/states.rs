//! States as the command reads and writes them: Gray codes, facelets and scrambles.
#![cfg(unix)]

mod support;

use std::collections::BTreeSet;

use support::{rows, shell};

#[test]
fn a_gray_code_has_each_state_once_and_may_start_anywhere() {
    for (space, states) in
        [("--group adjacent:7", 5040), ("--group star:6 --start 1,1,1,0,0,0", 20), ("", 720)]
    {
        let expand =
            format!("hamlift find {space} 2>/dev/null | hamlift expand {space} --states 2>/dev/null");
        let (_, text) = shell(&expand);
        let lines: Vec<&str> = text.lines().collect();
        assert_eq!(
            (lines.len(), BTreeSet::from_iter(&lines).len(), lines[0]),
            (states + 1, states, lines[states])
        );
        assert_eq!(shell(&format!("{expand} --from 7 --count 3")).1, lines[7..=10].join("\n") + "\n");
    }
    let far =
        "hamlift expand --group dihedral:10 --states --from 99999999999999999999 r^100000000000000000000";
    assert_eq!(shell(&format!("{far} 2>/dev/null")).1, "10 1 2 3 4 5 6 7 8 9\n1 2 3 4 5 6 7 8 9 10\n");
    let (status, text) = shell("hamlift expand --board flat:2x2 --states LL 2>&1");
    assert_eq!(
        (status, text.as_str()),
        (2, "1 2/3 0\n1 2/0 3\nhamlift: move 2 takes the blank off the board\n")
    );
}

#[test]
fn a_cube_is_located_by_its_facelets() {
    let facelets = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
    let locate = format!("hamlift locate --group cube:3 --state {facelets} --json");
    let (status, found) = rows(&format!("{locate} \"R U F' D\" --next 2; {locate} 'R U' --next 9"));
    assert_eq!((status, &found[0]["at"], &found[0]["state"]), (0, &1.into(), &facelets.into()));
    assert_eq!([&found[0]["next"], &found[1]["next"]], ["U F'", "U"]);
}

#[test]
fn a_ksolve_puzzle_with_like_pieces_shows_its_looks() {
    let script =
        "printf 'Name T\\nSet A 4 1\\nSolved\\nA\\n1 1 2 2\\nEnd\\nMove X\\nA\\n2 3 4 1\\nEnd\\n' > k
        hamlift state --group-file k X; hamlift locate --group-file k --state '3 3 1 1' XXX";
    assert_eq!(shell(script).1, "1 3 3 1\nThe word is here after 2 moves.\n");
}

#[test]
fn a_scramble_is_solved() {
    let solve = "hamlift solve --board flat:4x4 --heuristic manhattan";
    let (_, solved) = rows(&format!("echo 'D2 R U L D R' | {solve} --letters tile --json --batch -"));
    assert_eq!(solved[0]["length"], 7);
    let (status, text) = shell(&format!("{solve} --letters tile 'D2 R'; {solve} 'D2 R' 2>&1"));
    assert!(status == 2 && text.starts_with("LUU\n") && text.contains("--letters tile"), "{text}");
    assert!(shell("hamlift solve 'U L' 2>&1").1.contains("needs its board"));
}
