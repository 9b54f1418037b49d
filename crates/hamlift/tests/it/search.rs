//! Exhaustive search against brute force and published counts; `find` and `splice` against a plain walk.

use std::collections::HashSet;

use hamlift::*;

use crate::support::*;

/// Every closed word that visits each vertex once and does not go straight back along its last edge.
fn brute_force(
    quotient: &Quotient,
    path: &mut Vec<u32>,
    word: &mut Vec<Letter>,
    found: &mut Vec<Vec<Letter>>,
) {
    let space = quotient.space();
    for &letter in space.moves() {
        let Some(next) = quotient.next(*path.last().unwrap(), letter) else { continue };
        word.push(letter);
        let back = space.alphabet().inverse(letter).and_then(|inverse| space.move_for(inverse));
        if next == 0 && path.len() == quotient.vertices() && back != Some(word[0]) {
            found.push(word.clone());
        } else if !path.contains(&next) {
            path.push(next);
            brute_force(quotient, path, word, found);
            path.pop();
        }
        word.pop();
    }
}

fn words(quotient: &Quotient) -> Vec<Vec<Letter>> {
    let mut words = Vec::new();
    let found = enumerate(quotient, &mut Control::new(), |word| {
        words.push(word.to_vec());
        true
    });
    assert!(found.unwrap().complete);
    words
}

fn small_spaces() -> Vec<Space> {
    let groups = [
        "(1,2,3); (4,5,6)",
        "dihedral:6",
        "sigma-tau:4",
        "(1,2,3); (1,2)(3,4)",
        "(1,2,3,4); (1,3)(2,4)",
        "(1,2)",
        "()",
        "paper",
    ];
    let cayley = groups.into_iter().flat_map(|generators| [group(generators), directed(generators)]);
    boards(6).into_iter().map(|board| Space::board(board).unwrap()).chain(cayley).collect()
}

#[test]
fn backtracking_agrees_with_brute_force_on_random_quotients() {
    let (mut rng, mut sizes) = (oorandom::Rand32::new(1), HashSet::new());
    for space in small_spaces() {
        for round in 0..24 {
            let all = states(&space);
            let states = all.len() as u32;
            let random =
                (0..round % 4).filter_map(|_| space.symmetry_to(&all[rng.rand_range(0..states) as usize]));
            let quotient =
                Quotient::new(&space, &generated(&space, random.collect()), &mut Control::new()).unwrap();
            if quotient.vertices() > 24 {
                continue;
            }
            let mut expected = Vec::new();
            brute_force(&quotient, &mut vec![0], &mut vec![], &mut expected);
            assert_eq!(
                words(&quotient),
                expected,
                "{} by {}",
                space.title(),
                quotient.subgroup().describe(&space)
            );
            for word in expected.iter().take(3) {
                let cycles =
                    Cover::of_cycle(&quotient, 0, word).unwrap().cycles(&mut Control::new()).unwrap();
                assert_eq!(lift(&quotient, 0, word).unwrap().cycles.to_u64(), Some(cycles.len() as u64));
                assert_eq!(cycles.concat().into_iter().collect::<HashSet<_>>().len(), states as usize);
                for prefix in [&word[..word.len() / 2], word] {
                    let mut search = Backtrack::new(&quotient, prefix, &mut Control::new()).unwrap();
                    let completions = std::iter::from_fn(|| {
                        search.next_cycle(&mut Control::new()).unwrap().map(<[_]>::to_vec)
                    });
                    assert!(completions.eq(expected.iter().filter(|word| word.starts_with(prefix)).cloned()));
                }
                sizes.insert(quotient.vertices());
            }
        }
    }
    assert!([1, 2, 3, 24].iter().all(|size| sizes.contains(size)), "{sizes:?}");
}

#[test]
fn voltages_carry_one_sheet_to_the_next() {
    let space = paper();
    let quotient = quotient(&space, "((1,2,3,4,5),0,0); ((2,5)(3,4),0,0); (id,0,1)");
    for (state, &letter) in states(&space).into_iter().zip(space.moves().iter().cycle()) {
        let (vertex, sheet) = quotient.locate(&state);
        let k = quotient.subgroup().element(sheet).unwrap();
        assert_eq!(space.act(&k, &quotient.representative(vertex)), state);
        let landing = space.act(
            &quotient.voltage(vertex, letter).unwrap(),
            &quotient.representative(quotient.next(vertex, letter).unwrap()),
        );
        assert_eq!(space.step(&state, letter), Some(space.act(&k, &landing)));
    }
}

#[test]
fn published_counts_in_cayley_graphs() {
    let count = |space: Space| words(&quotient(&space, "trivial")).len();
    assert_eq!(count(group("(1,2); (2,3); (3,4)")), 88);
    assert_eq!(count(group("(1,2); (3,4); (5,6); (7,8)")), 2688);
    assert_eq!(count(group("(1,2,3); (4,5,6)")), 96);
    assert_eq!(count(directed("(1,2,3,4); (1,2)")), 0);
}

/// Finds, and walks whatever is found.
fn search(space: &Space, options: FindOptions) -> Answer {
    let answer = find(space, &options, &mut Control::new()).unwrap();
    if let Some(text) = answer.notation() {
        let expected = if options.path { Verdict::HamiltonianPath } else { Verdict::HamiltonianCycle };
        assert_eq!(walk(space, &letters(space, &text)).0, expected, "{}", space.title());
    }
    answer
}

#[test]
fn the_shortest_repeated_words() {
    for (name, period, repeat) in
        [("cylinder:2x3", 48, 15), ("cylinder:2x4", 720, 28), ("torus:3x3", 17_280, 21)]
    {
        let answer = search(&board(name), FindOptions::default());
        assert_eq!((answer.word.unwrap().len(), answer.repeat), (period, Some(repeat)));
    }
    for (name, best, ruled_out) in [
        ("cylinder:2x3", 15, &[30][..]),
        ("torus:3x3", 21, &[30, 24]),
        ("cylinder:2x5", 70, &[90]),
        ("cylinder:2x6", 66, &[84]),
        ("torus:3x4", 84, &[132]),
    ] {
        let list = subgroups(&board(name), &mut Control::new()).unwrap().subgroups;
        let mut larger: Vec<u64> = list.iter().map(|k| k.order).filter(|&order| order > best).collect();
        larger.dedup();
        assert_eq!((list[0].order, &larger[..]), (best, ruled_out), "{name}");
    }
}

#[test]
fn subgroup_classes_match_published_counts() {
    // S₄ and S₅ have a class for each partition; M₁₁ has ten classes of elements, with 8A, 8B and 11A, 11B fused.
    for (generators, classes) in [
        ("star:4", 5),
        ("paper", 7),
        ("dihedral:6", 6),
        ("(1,2,3,4,5,6,7,8,9,10,11); (3,7,11,8)(4,10,5,6)", 8),
    ] {
        let list = subgroups(&group(generators), &mut Control::new()).unwrap();
        assert_eq!((list.subgroups.len(), list.complete), (classes, true), "{generators}");
    }
}

#[test]
fn an_obstructed_subgroup_never_gives_one_cycle() {
    let mut checked = 0;
    for space in small_spaces() {
        let list = subgroups(&space, &mut Control::new()).unwrap().subgroups;
        for k in list.iter().filter(|k| k.obstruction.is_some() && k.vertices.to_u64() <= Some(40)) {
            let quotient = quotient(&space, &k.generators);
            assert!(words(&quotient).iter().all(|word| lift(&quotient, 0, word).unwrap().order < k.order));
            checked += 1;
        }
    }
    assert!(checked > 10);
}

#[test]
fn every_small_space_gets_a_definite_answer() {
    for space in small_spaces() {
        let (cycle, path) =
            (search(&space, FindOptions::default()), search(&space, FindOptions::default().path(true)));
        assert!(
            cycle.status != Status::GaveUp && path.status != Status::GaveUp,
            "{}: {cycle:?} {path:?}",
            space.title()
        );
        if cycle.status == Status::None {
            assert!(words(&quotient(&space, "trivial")).is_empty(), "{}", space.title());
        }
    }
}

#[test]
fn flat_boards() {
    let reason = |name: &str, path| {
        let answer = search(&board(name), FindOptions::default().path(path));
        assert_eq!(answer.status, Status::None);
        answer.reason.unwrap()
    };
    assert!(reason("flat:2x3", false).contains("cycles of 30"));
    assert!(reason("flat:2x3", true).contains("12 cycles") && reason("flat:3x2", true).contains("12 cycles"));
    assert!(
        reason("flat:3x3", false).contains("100,800 and 80,640")
            && reason("flat:3x3", true).contains("100,800")
    );
    for name in ["flat:2x2", "flat:2x4", "cylinder:3x3"] {
        assert_eq!(search(&board(name), FindOptions::default()).status, Status::Found);
    }
}

#[test]
fn the_named_families() {
    for family in ["adjacent", "star", "pancake", "sigma-tau", "hypercube", "dihedral", "change-ringing"] {
        for n in 4..=7 {
            assert_eq!(
                search(&group(&format!("{family}:{n}")), FindOptions::default()).status,
                Status::Found,
                "{family}:{n}"
            );
        }
    }
    let sigma_tau =
        |n, path| search(&directed(&format!("sigma-tau:{n}")), FindOptions::default().path(path)).status;
    assert_eq!([4, 5, 6].map(|n| sigma_tau(n, false)), [Status::None, Status::Found, Status::None]);
    assert_eq!(sigma_tau(4, true), Status::Found);
}

#[test]
fn a_given_subgroup_is_spliced_or_given_up_on() {
    let space = paper();
    let with = |text: &str| {
        search(&space, FindOptions::default().subgroup(Some(&Subgroup::parse(&space, text).unwrap())))
    };
    assert_eq!((with("K1").repeat, with("K0").repeat), (Some(15), Some(1)));
    let barren = with("((1,2)(3,4,5),0,0); (id,1,0); (id,0,1)");
    assert_eq!(barren.status, Status::GaveUp);
    assert!(barren.reason.unwrap().contains("its quotient has no Hamiltonian cycle"));
}

#[test]
fn an_answer_says_what_became_of_its_subgroup() {
    let under = |space: &Space, generator: &str| {
        search(space, FindOptions::default().subgroup(Some(&Subgroup::parse(space, generator).unwrap())))
    };
    let spliced = under(&group("adjacent:4"), "(1,2,3,4)");
    assert_eq!((spliced.status, spliced.spliced), (Status::Found, true));
    assert!(spliced.reason.unwrap().contains("was spliced, and the result is not symmetric under K"));
    let barren = under(&directed("sigma-tau:5"), "(1,2,3)(4,5)");
    assert_eq!((barren.status, barren.tried[0].outcome), (Status::GaveUp, TrialOutcome::NoCycle));
    assert!(barren.reason.unwrap().contains("proved that its quotient has no Hamiltonian cycle"));
}

#[test]
fn seeds_and_stopping() {
    let space = board("cylinder:2x4");
    let seeded = |seed| search(&space, FindOptions::default().seed(seed)).word;
    assert!(seeded(3) == seeded(3) && seeded(3) != seeded(4));
    let stopped = find(&space, &FindOptions::default(), &mut Control::new().on_progress(|_| false)).unwrap();
    assert_eq!(stopped.status, Status::GaveUp);
    assert!(matches!(
        find(&space, &FindOptions::default(), &mut Control::new().memory_limit(1000)),
        Err(Error::Memory { .. })
    ));
}

#[test]
fn splices() {
    let spliced = |space: &Space, text: &str, subgroup: &str, path| {
        let k = Subgroup::parse(space, subgroup).unwrap();
        let cover = Cover::of_word(space, &word(space, text), Some(&k), &mut Control::new()).unwrap();
        let splice = splice(&cover, path, &mut Control::new()).unwrap();
        let moves = letters(space, &splice.answer.notation().unwrap());
        assert_eq!(
            walk(space, &moves).0,
            if path { Verdict::HamiltonianPath } else { Verdict::HamiltonianCycle }
        );
        assert_eq!(splice.exchanged, splice.added.len() + usize::from(path));
        (splice.exchanged, moves)
    };
    let space = paper();
    assert_eq!(
        [SS, TABLE_2[0], TABLE_2[1], TABLE_2[2], C].map(|text| spliced(&space, text, "trivial", false).0),
        [8, 8, 8, 10, 0]
    );
    assert_eq!(spliced(&space, SS, "trivial", true), (2, letters(&space, THEOREM_1)));
    for path in [false, true] {
        TABLE_2.iter().for_each(|row| _ = spliced(&space, row, "trivial", path));
        spliced(&space, "R", "(1,2,3,4,5); (1,2); (id,1,0); (id,0,1)", path);
        spliced(&directed("(1,2,3,4); (5,6,7,8)"), "a", "(5,6,7,8)", path);
    }
    assert!(Cover::of_word(&space, &word(&space, "RRV"), None, &mut Control::new()).is_err());
}

#[test]
fn the_kernel_confirms_that_a_list_of_cycles_is_empty_or_is_not() {
    for (space, subgroup, words) in [
        (paper(), "K0", 40),
        (board("flat:2x3"), "trivial", 0),
        (directed("a=(1,2,3); b=(3,4)"), "trivial", 0),
        (group("hypercube:3"), "trivial", 12),
    ] {
        let count = list_cycles(&quotient(&space, subgroup), &mut Control::new()).unwrap().count;
        assert_eq!((count.words, count.checked), (words, true), "{}", space.title());
    }
}
