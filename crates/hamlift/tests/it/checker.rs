//! The orbit table against a replay, and both against a walk that remembers every state.

use hamlift::*;
use proptest::prelude::*;

use crate::{notation::expression, support::*};

fn agree(space: &Space, text: &str) -> Judgement {
    let (word, by_orbits) = (word(space, text), report(space, text));
    assert_eq!(
        judge(space, &word, &CheckOptions::default().replay(true), &mut Control::new()).unwrap(),
        by_orbits,
        "{text}"
    );
    let letters: Vec<Letter> = word.letters().collect();
    assert_eq!(
        (by_orbits.verdict, small(&by_orbits.visited), by_orbits.first_seen.as_ref().map(small)),
        walk(space, &letters),
        "{text}"
    );
    if let Some(repeated) = &by_orbits.repeated {
        let period = (1..)
            .find(|&p| {
                letters.len().is_multiple_of(p) && letters.chunks(p).all(|chunk| chunk == &letters[..p])
            })
            .unwrap();
        assert_eq!(repeated.period, Count::of(period), "{text}");
        let closed = walk(space, &letters[..period].repeat(repeated.times as usize)).0;
        let expected = match repeated.verdict {
            RepeatedVerdict::HamiltonianCycle => Verdict::HamiltonianCycle,
            RepeatedVerdict::Revisits => Verdict::Revisits,
            _ => Verdict::Cycle,
        };
        assert_eq!(closed, expected, "{text}");
    }
    by_orbits
}

#[test]
fn wrong_words_fail_both_ways_alike() {
    let space = paper();
    for at in 0..C.len() {
        for letter in ["L", "R", "V"].into_iter().filter(|&letter| letter != &C[at..=at]) {
            agree(&space, &format!("({}{letter}{})^15", &C[..at], &C[at + 1..]));
        }
    }
    assert_eq!(agree(&space, &format!("({C})^14")).verdict, Verdict::Path);
    assert_eq!(agree(&space, &format!("({C})^16")).verdict, Verdict::Revisits);

    let space = board("cylinder:2x4");
    let found = find(&space, &FindOptions::default(), &mut Control::new()).unwrap().word.unwrap();
    let verdicts = [27, 28, 29].map(|k| agree(&space, &format!("({found})^{k}")).verdict);
    assert_eq!(verdicts, [Verdict::Path, Verdict::HamiltonianCycle, Verdict::Revisits]);
    let changed = if found.ends_with('L') { 'R' } else { 'L' };
    assert_eq!(agree(&space, &format!("({}{changed})^28", &found[..719])).outcome, Outcome::No);
}

#[test]
fn huge_powers_are_judged_without_being_walked() {
    let space = paper();
    let at = agree(&space, "(RV)^1000").at;
    for text in ["(RV)^999999999999", "R(VR)^999999999998 V", "(RV)^499999999999 (RVRV)^250000000000"] {
        let report = report(&space, text);
        assert_eq!(
            (report.moves, report.at, report.repeated.unwrap().period),
            (1_999_999_999_998.into(), at.clone(), 2.into()),
            "{text}"
        );
    }
    assert_eq!(
        report(&space, "(RV)^999999999999 (VR)^999999999999").repeated.unwrap().period,
        3_999_999_999_996.into()
    );
    assert_eq!(report(&board("flat:4x4"), "(LURD)^999999999999 R").at, Some(12.into()));

    // One generator whose order is the product of the primes up to 41.
    let mut points = 1..;
    let cycles = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41]
        .map(|p| format!("{:?}", points.by_ref().take(p).collect::<Vec<_>>()));
    let cyclic = group(&cycles.concat().replace('[', "(").replace(']', ")"));
    assert_eq!(report(&cyclic, "a^304250263527210").verdict, Verdict::HamiltonianCycle);
}

#[test]
fn illegal_moves_and_edges_walked_twice() {
    let verdict = |space: &str, text: &str| {
        let report = agree(&board(space), text);
        (report.verdict, report.at.as_ref().map(small), report.repeated.is_some())
    };
    assert_eq!(verdict("flat:2x3", "LLL"), (Verdict::IllegalMove, Some(3), false));
    assert_eq!(verdict("cylinder:2x3", "RDRD"), (Verdict::IllegalMove, Some(4), false));
    assert_eq!(verdict("torus:2x3", "RDRD"), (Verdict::Path, None, true));
    assert_eq!(verdict("flat:2x2", "(LURD)3"), (Verdict::HamiltonianCycle, None, true));
    assert_eq!(verdict("cylinder:2x3", "VV"), (Verdict::Revisits, Some(2), true));
}

#[test]
fn a_chosen_subgroup_can_make_a_cover() {
    let space = paper();

    let all = Subgroup::parse(&space, "(1,2,3,4,5); (1,2); (id,1,0); (id,0,1)").unwrap();
    let repeated = |k| {
        judge(&space, &word(&space, "R"), &CheckOptions::default().subgroup(k), &mut Control::new())
            .unwrap()
            .repeated
            .unwrap()
    };
    assert_eq!((repeated(None).verdict, repeated(None).cycles), (RepeatedVerdict::Cycle, None));
    assert_eq!(
        (repeated(Some(&all)).verdict, repeated(Some(&all)).cycles),
        (RepeatedVerdict::CycleCover, Some(120.into()))
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn random_words_on_boards((text, _) in expression("[LRUD]{1,5}"), board in prop::sample::select(boards(12)), k in 1..40u32) {
        agree(&Space::board(board).unwrap(), &format!("({text})^{k}"));
    }

    #[test]
    fn random_walks_that_never_turn_back(root in "(L{1,3}V|R{1,3}V){1,12}", cols in 3..6usize, k in 1..90u32) {
        agree(&board(&format!("cylinder:2x{cols}")), &format!("({root})^{k}"));
    }

    #[test]
    fn random_words_in_groups(root in "[st]{1,14}", n in 2..8u32, k in 1..30u32) {
        agree(&directed(&format!("sigma-tau:{n}")), &format!("({root})^{k}"));
    }
}
