//! Nested words: their proof, their states and their places, against a plain walk.

use hamlift::*;
use oorandom::Rand32;

use crate::support::*;

fn tower(space: &Space, seed: u64) -> String {
    let options = FindOptions::default().method(FindMethod::Tower).seed(seed);
    find(space, &options, &mut Control::new()).unwrap().word.unwrap()
}

fn judged(space: &Space, text: &str) -> Judgement {
    let word = Word::parse(text, space.alphabet()).unwrap();
    judge(space, &word, &CheckOptions::default(), &mut Control::new()).unwrap()
}

/// `text` with one token changed, dropped, doubled, inverted or swapped with another, or with a slice moved along.
fn mutant(space: &Space, text: &str, rng: &mut Rand32) -> String {
    let mut below = |count: usize| rng.rand_range(0..count as u32) as usize;
    let mut lines: Vec<Vec<String>> =
        text.lines().map(|line| line.split(' ').map(String::from).collect()).collect();
    let line = below(lines.len());
    let tokens = &mut lines[line];
    let [at, other] = [(); 2].map(|()| 2 + below(tokens.len() - 2));
    match below(6) {
        0 => tokens[at] = space.alphabet().name(space.moves()[below(space.moves().len())]).into(),
        1 => drop(tokens.remove(at)),
        2 => tokens[at] = format!("{0} {0}", tokens[at]),
        3 => tokens[at] = format!("({})'", tokens[at]),
        4 => tokens.swap(at, other),
        _ => {
            let by = 1 + below(3) as u128;
            let moved = |end: &str| end.parse::<u128>().map_or(String::new(), |end| (end + by).to_string());
            if let [name, from, to, rest] = tokens[at].split(['[', ':', ']']).collect::<Vec<_>>()[..] {
                tokens[at] = format!("{name}[{}:{}]{rest}", moved(from), moved(to));
            }
        }
    }
    lines.iter().map(|line| line.join(" ")).collect::<Vec<_>>().join("\n")
}

#[test]
fn thousands_of_mutants_are_proved_only_where_a_walk_agrees() {
    let rng = &mut Rand32::new(720);
    let (mut tried, mut proved, mut faulty) = (0, 0, 0);
    for space in [paper(), board("torus:3x2"), group("pancake:5"), group("adjacent:5"), group("hypercube:6")]
    {
        for seed in 0..5 {
            let text = tower(&space, seed);
            for _ in 0..200 {
                let text = mutant(&space, &text, rng);
                let Ok(word) = Word::parse(&text, space.alphabet()) else { continue };
                let control = &mut Control::new();
                let route = Route::new(&space, &word, control).unwrap();
                let judgement = route.judge(&CheckOptions::default(), control).unwrap();
                let (verdict, visited, first_seen) = walk(&space, &word.letters().collect::<Vec<_>>());
                assert_eq!(format!("{:?}", judgement.verdict), format!("{verdict:?}"), "{text}");
                assert_eq!(judgement.visited, visited.into(), "{text}");
                assert_eq!(judgement.first_seen, first_seen.map(Count::from), "{text}");
                // These words are short enough to be walked, so the proof is held against the walk by itself.
                let distinct = route.nested().map_or(Count::ZERO, |proof| proof.distinct().clone());
                assert!(distinct <= visited.into(), "{text}");
                tried += 1;
                proved += usize::from(!distinct.is_zero());
                faulty += usize::from(verdict == Verdict::Revisits);
            }
        }
    }
    assert!(tried > 3000 && proved > 300 && faulty > 2000, "{tried} {proved} {faulty}");
}

#[test]
fn a_damaged_tower_of_any_size_names_two_moves_that_meet() {
    let rng = &mut Rand32::new(15);
    for space in [board("torus:4x4"), group("cube:3")] {
        let text = tower(&space, 1);
        let whole = judged(&space, &text);
        assert_eq!((whole.verdict, &whole.moves), (Verdict::HamiltonianCycle, &space.states()));
        let levels = whole.levels.unwrap();
        assert_eq!(levels.len(), text.lines().count());
        assert!(levels.windows(2).all(|pair| &pair[0].moves * pair[1].sheets as u64 == pair[1].moves));

        let mut refuted = 0;
        for _ in 0..12 {
            let text = mutant(&space, &text, rng);
            let Ok(word) = Word::parse(&text, space.alphabet()) else { continue };
            let judgement = judged(&space, &text);
            let (Some(at), Some(first)) = (&judgement.at, &judgement.first_seen) else { continue };
            // A scramble is multiplied out part by part, and knows nothing of the levels.
            let [here, there] = [at, first].map(|moves| {
                let prefix = word.clone().window(&Count::ZERO, Some(moves)).unwrap();
                Arrangement::after(&space, &prefix, &mut Control::new()).unwrap()
            });
            assert!(first < at && here == there && judgement.outcome == Outcome::No, "{text}");
            assert_eq!(
                judgement.earliest == Some(false),
                judgement.to_string().contains("may not be the earliest")
            );
            refuted += 1;
        }
        assert!(refuted >= 5, "{refuted}");
    }
}

#[test]
fn a_word_that_is_neither_proved_nor_refuted_is_undecided() {
    // A Fibonacci word, which no relabelling of the line below explains, in a group too large to meet itself in.
    let mut text = String::from("w0 = a; w1 = b\n");
    (2..70).for_each(|i| text += &format!("w{i} = w{} c w{}\n", i - 1, i - 2));
    let cycle = |step: usize| (0..59).map(|i| (i * step % 59 + 1).to_string()).collect::<Vec<_>>().join(",");
    let space = group(&format!("a=({}); b=({},60); c=(1,7,30)(2,50,11,41,19)(5,60)", cycle(1), cycle(7)));
    let word = Word::parse(&text, space.alphabet()).unwrap();
    let control = &mut Control::new().memory_limit(4 << 20);
    let judgement = judge(&space, &word, &CheckOptions::default(), control).unwrap();
    assert_eq!((judgement.verdict, judgement.outcome), (Verdict::Undecided, Outcome::Undecided));
}

#[test]
fn every_state_of_a_small_cycle_is_where_the_walk_finds_it() {
    let space = paper();
    for text in [tower(&space, 3), format!("({C})^15"), C.repeat(15), THEOREM_1.into()] {
        let (word, control) = (word(&space, &text), &mut Control::new());
        let route = Route::new(&space, &word, control).unwrap();
        let mut tiles = space.tiles(&space.start());
        for (at, letter) in (0..).zip(word.letters()) {
            let reached = state_at(&route, &at.into(), control).unwrap().arrangement;
            assert_eq!(reached.tiles, tiles);
            for written in [&reached.state, reached.label.as_ref().unwrap()] {
                let found = locate(&route, Arrangement::parse(&space, written).unwrap(), control).unwrap();
                assert_eq!(found.location.at, Some(at.into()), "{written}");
                assert_eq!(
                    found.location.remaining,
                    (*word.moves() == 720.into()).then(|| ((720 - at) % 720).into())
                );
            }
            tiles = slide(Board::PAPER, &tiles, space.alphabet().name(letter).parse().unwrap()).unwrap();
        }
    }
}

#[test]
fn state_and_locate_undo_one_another_in_the_largest_spaces() {
    let rng = &mut Rand32::new(4);
    let left_to_right = GroupOptions::default().left_to_right(true);
    let from_zero =
        Space::cayley(&"a=(0,1,2,3,4,5,6,7,8,9,10,11); b=(0,1,2)".parse().unwrap(), left_to_right).unwrap();
    for space in [board("flat:4x4"), group("cube:3"), from_zero] {
        let (word, control) =
            (Word::parse(&tower(&space, 0), space.alphabet()).unwrap(), &mut Control::new());
        let route = Route::new(&space, &word, control).unwrap();
        for _ in 0..50 {
            let at = (space.states() - 1).random_below(|| rng.rand_u32()) + 1;
            let reached = state_at(&route, &at, control).unwrap().arrangement;
            let prefix = word.clone().window(&Count::ZERO, Some(&at)).unwrap();
            assert_eq!(Arrangement::after(&space, &prefix, control).unwrap(), reached);
            for written in [&reached.state, reached.label.as_ref().unwrap()] {
                let found = locate(&route, Arrangement::parse(&space, written).unwrap(), control).unwrap();
                assert_eq!(found.location.remaining, Some(space.states() - &at));
            }
        }
    }
}

#[test]
fn any_word_first_meets_each_state_where_a_walk_does_or_never() {
    let rng = &mut Rand32::new(5);
    let like = Space::board_with(
        "flat:2x3".parse().unwrap(),
        vec![1, 1, 2, 2, 3, 0],
        Mover::Blank,
        &mut Control::new(),
    );
    let mut outcomes = [0; 2];
    for space in [board("cylinder:2x2"), board("flat:2x3"), like.unwrap(), group("a=(1,2,3,4); b=(1,2)")] {
        for round in 0..60 {
            let mut name = || &space.names()[rng.rand_range(0..space.names().len() as u32) as usize][..];
            let period = Vec::from_iter((0..1 + round % 5).map(|_| name())).join(" ");
            let text = match round % 4 {
                0 => format!("({period})^{round}"),
                1 => format!("(({period})^9)[:-1]"),
                2 => format!("{period} {period} {period}"),
                _ => format!("w = {period}; w^3 {} w'", name()),
            };
            let (word, control) = (word(&space, &text), &mut Control::new());
            let route = Route::new(&space, &word, control).unwrap();
            let mut letters = word.letters();
            let step = |state: &State| space.step(state, letters.next()?);
            let walked = Vec::from_iter(std::iter::successors(Some(space.start()), step));
            for state in states(&space) {
                let first = walked.iter().position(|own| *own == state);
                let found = route.locate(&state, control).unwrap();
                let expected = if first.is_some() { Outcome::Yes } else { Outcome::No };
                assert_eq!((found.outcome, found.at), (expected, first.map(Count::of)), "{text}");
                outcomes[usize::from(first.is_some())] += 1;
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 500), "{outcomes:?}");
}

#[test]
fn a_state_that_no_moves_reach_is_nowhere() {
    for (space, state, why) in
        [(board("flat:2x2"), "2 1/3 0", "No moves"), (group("(1,2,3)"), "(1,2)", "not in")]
    {
        let (word, control) = (word(&space, ""), &mut Control::new());
        let route = Route::new(&space, &word, control).unwrap();
        let found = locate(&route, Arrangement::parse(&space, state).unwrap(), control).unwrap();
        let is_nowhere =
            matches!(found.location, Location { outcome: Outcome::No, at: None, remaining: None, .. });
        assert!(is_nowhere && found.summary.contains(why), "{found}");
    }
}

#[test]
fn a_long_word_is_a_power_only_if_its_letters_say_so() {
    // The halves of a Thue–Morse word have the same letters, and the same value under common polynomial hashes.
    let mut text = String::from("a0 = R; b0 = L\n");
    (1..=40).for_each(|i| text += &format!("a{i} = a{0} b{0}; b{i} = b{0} a{0}\n", i - 1));
    for (last, period) in [("a23 b23", 1 << 24), ("a23 a22 b22", 1 << 23), ("a40 b40", 1 << 41)] {
        let repeated = judged(&paper(), &format!("{text}{last}")).repeated.unwrap();
        assert_eq!(repeated.period, period.into());
    }
}

#[test]
fn counts_are_exact_past_a_machine_word() {
    for (n, cycles) in
        [(20, "121645100408832000"), (21, "2432902008176640000"), (25, "620448401733239439360000")]
    {
        let space = group(&format!("sigma-tau:{n}"));
        let whole = generated(&space, space.generators().iter().cloned().map(Symmetry).collect());
        let options = CheckOptions::default().subgroup(Some(&whole));
        let repeated =
            judge(&space, &word(&space, "s"), &options, &mut Control::new()).unwrap().repeated.unwrap();
        assert_eq!((repeated.verdict, repeated.cycles), (RepeatedVerdict::CycleCover, cycles.parse().ok()));
    }
}

#[test]
fn a_cover_whose_word_is_a_square_is_spliced() {
    let generators = "a=(1,5); b=(1,4)(3,5); c=(3,5)".parse().unwrap();
    let space = Space::cayley(&generators, GroupOptions::default().left_to_right(true)).unwrap();
    let (subgroup, control) = (Subgroup::parse(&space, "(1,3)").unwrap(), &mut Control::new());
    let cover =
        Cover::of_word(&space, &word(&space, "a b a c b c a b a c b c"), Some(&subgroup), control).unwrap();
    assert_eq!(splice(&cover, false, control).unwrap().cycles, 2);
}

#[test]
fn a_word_written_back_has_the_same_moves() {
    let rng = &mut Rand32::new(9);
    for space in [paper(), group("w=(1,2); x=(1,2,3,4,5)")] {
        let text = tower(&space, 0);
        for text in (0..100).map(|_| mutant(&space, &text, rng)).chain([THEOREM_1.into(), String::new()]) {
            let Ok(word) = Word::parse(&text, space.alphabet()) else { continue };
            assert!(word.letters().eq(letters(&space, &word.write(space.alphabet()))), "{text}");
        }
    }
}
