//! Every value in the paper, as corrected.

use std::collections::BTreeMap;

use hamlift::*;

use crate::support::*;

/// The number of words, and how many classes lift to each number of cycles.
fn census(subgroup: &str) -> (usize, u64, Vec<(u64, usize)>) {
    let quotient = quotient(&paper(), subgroup);
    let (found, classes) = classify(&quotient, &mut Control::new()).unwrap();
    assert!(found.complete);
    let mut lifts = BTreeMap::new();
    for class in classes {
        assert!(
            class
                .members
                .iter()
                .all(|member| lift(&quotient, 0, member).unwrap().cycles == class.lift.cycles)
        );
        *lifts.entry(class.lift.cycles.to_u64().unwrap()).or_default() += 1;
    }
    (quotient.vertices(), found.words, lifts.into_iter().collect())
}

#[test]
fn the_moves_and_the_state_graph() {
    let space = paper();
    let products = ["R", "L", "V"].map(|text| report(&space, text).product.unwrap());
    assert_eq!(products, ["(21453, 0, 1)", "(21534, 0, 2)", "(45312, 1, 0)"]);
    assert_eq!(space.moves().len(), 3);
    assert_eq!(distances(&space), [1, 3, 6, 11, 20, 37, 64, 109, 157, 164, 105, 35, 7, 1]);
}

#[test]
fn table_1() {
    let space = paper().tile_space().unwrap();
    let table = orbit_table(&space, &word(&space, SS), 100).unwrap();
    let column = |cell: fn(&OrbitRow) -> &str| table.rows.iter().map(cell).collect::<Vec<_>>().join(" ");
    assert_eq!(
        column(|row| &row.g),
        "45312 54231 31254 13542 42513 24351 51324 15243 43215 34152 52134 25413 \
         13425 31542 42531 24315 15324 51432 32451 23514 14523 41235 35241 53412"
    );
    assert_eq!(
        column(|row| &row.rho),
        "12453 13524 12435 13542 13254 12543 14253 15243 14352 15234 15423 14235 \
         13425 12354 13245 12534 15324 14325 14532 15432 14523 15342 13452 12345"
    );
    assert_eq!(table.generator, "(1,5,2,3,4)");
    assert!(table.rows.iter().all(|row| row.same_as.is_none()));
}

#[test]
fn lemma_1() {
    let (space, s5) = (paper(), paper().tile_space().unwrap());
    assert_eq!(report(&s5, &format!("({SS})^5")).verdict, Verdict::HamiltonianCycle);
    let once = report(&space, SS);
    assert_eq!((once.product.as_deref(), once.order), (Some("(53412, 0, 2)"), Some(15)));
    let counts: Vec<_> =
        once.letters.iter().map(|count| (count.letter.as_str(), small(&count.count))).collect();
    assert_eq!(counts, [("L", 5), ("R", 7), ("V", 12)]);
    assert_eq!(report(&space, &format!("({SS})^5")).product.unwrap(), "(12345, 0, 1)");
    assert_eq!(report(&space, "LL").product.unwrap(), "(12453, 0, 1)");
}

#[test]
fn theorem_1() {
    let report = report(&paper(), THEOREM_1);
    assert_eq!(
        (report.verdict, small(&report.moves), small(&report.visited)),
        (Verdict::HamiltonianPath, 719, 720)
    );
    assert_eq!(report.product.unwrap(), "(53412, 1, 1)");
}

#[test]
fn theorem_2() {
    let space = paper();
    let once = report(&space, C);
    assert_eq!(once.product.as_deref(), Some("(35214, 0, 1)"));
    assert_eq!(once.to_string(), "Repeated 15 times, this is a Hamiltonian cycle through all 720 states.");
    let power = |k| report(&space, &C.repeat(k));
    assert_eq!((1..=16).filter(|&k| power(k).outcome == Outcome::Yes).collect::<Vec<_>>(), [1, 3, 5, 15]);
    assert_eq!(power(15).verdict, Verdict::HamiltonianCycle);
    assert_eq!(
        (power(16).verdict, power(16).at, power(16).first_seen),
        (Verdict::Revisits, Some(720.into()), Some(0.into()))
    );
    assert_eq!(report(&space.tile_space().unwrap(), C).repeated.unwrap().verdict, RepeatedVerdict::Revisits);
}

#[test]
fn table_2_corrected() {
    let space = paper();
    let k0 = quotient(&space, "K0");
    let (_, classes) = classify(&k0, &mut Control::new()).unwrap();
    for (row, expected) in TABLE_2.iter().zip([(16, 2), (8, 6), (8, 6), (8, 6)]) {
        let doubled = space.alphabet().spell(&letters(&space, row)).repeat(2);
        let has_rotation = |class: &&Class| {
            class.members.iter().any(|member| doubled.contains(&space.alphabet().spell(member)))
        };
        let class = classes.iter().find(has_rotation).unwrap();
        assert_eq!((class.members.len(), class.lift.cycles.to_u64().unwrap()), expected);
        let repeated = report(&space, row).repeated.unwrap();
        assert_eq!(
            (repeated.verdict, repeated.cycles),
            (RepeatedVerdict::CycleCover, Some(expected.1.into()))
        );
        assert_eq!(
            report(&space.tile_space().unwrap(), &format!("({row})5")).verdict,
            Verdict::HamiltonianCycle
        );

        let cover = Cover::of_word(&space, &word(&space, row), None, &mut Control::new()).unwrap();
        let cycles = cover.cycles(&mut Control::new()).unwrap();
        let mut ranks = cycles.concat();
        ranks.sort_unstable();
        assert_eq!((cycles.len() as u64, ranks), (expected.1, (0..720).collect()));
    }
}

#[test]
fn the_papers_words_fit_from_other_vertices() {
    let space = paper();
    for (subgroup, text, places) in
        [("K0", SS, 4), ("K0", TABLE_2[2], 4), ("K0", TABLE_2[3], 4), ("K1", C, 8)]
    {
        let fits = quotient(&space, subgroup).fits(&letters(&space, text));
        assert!(fits.len() == places && !fits.contains(&0), "{text}: {fits:?}");
    }
}

#[test]
fn k0_is_four_hexagons() {
    let space = paper();
    let (k0, right) = (quotient(&space, "K0"), space.alphabet().letter("R").unwrap());
    for vertex in 0..24 {
        let returns = (1..=6).filter(|&n| (0..n).fold(vertex, |v, _| k0.next(v, right).unwrap()) == vertex);
        assert_eq!(returns.collect::<Vec<_>>(), [6]);
    }
}

#[test]
fn the_cycles_of_each_quotient() {
    assert_eq!(census("K0"), (24, 40, vec![(2, 1), (6, 3)]));
    assert_eq!(census("K1"), (48, 3056, vec![(1, 45), (3, 27), (5, 24), (15, 9)]));
    assert_eq!(
        census("((1,2,3,4,5),0,0); ((2,5)(3,4),0,0); (id,0,1)"),
        (24, 192, vec![(2, 2), (5, 8), (6, 3), (15, 2), (30, 1)])
    );
    assert_eq!(census("((1,2,3,4),0,0); (id,1,0); (id,0,1)"), (30, 32, vec![(2, 1), (6, 2), (12, 2)]));
    assert_eq!(census("((1,2)(3,4,5),0,0); (id,1,0); (id,0,1)"), (20, 0, vec![]));
}

#[test]
fn no_shorter_word_repeats_to_a_hamiltonian_cycle() {
    let space = paper();
    let symmetries = states(&space).into_iter().map(|state| space.symmetry_to(&state).unwrap());
    let larger: Vec<_> = symmetries.filter(|g| g.order() > 15).collect();
    assert!(!larger.is_empty() && larger.iter().all(|g| g.order() == 30));
    for g in larger {
        let quotient = Quotient::new(&space, &generated(&space, vec![g]), &mut Control::new()).unwrap();
        let (found, classes) = classify(&quotient, &mut Control::new()).unwrap();
        assert!(found.words == 40 && classes.iter().all(|class| class.lift.order < 30));
    }
}
