//! Programs written against the release keep their results. Later changes may not edit this file.

use hamlift::{
    Board, CheckOptions, Control, Cover, Error, FindOptions, Format, Generators, GroupOptions, Metric,
    Position, Quotient, RepeatedVerdict, Report, SolveOptions, Solver, Space, Status, Subgroup, Verdict,
    Word,
};

const THEOREM_2: &str = "RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR";
const SS: &str = "VLVRVLVRVRVL VLVRVLVRVRVR";

fn paper() -> Space {
    Space::board(Board::PAPER).unwrap()
}

fn word(space: &Space, text: &str) -> Word {
    Word::parse(text, space.alphabet()).unwrap()
}

fn check(space: &Space, text: &str) -> Report {
    hamlift::check(space, &word(space, text), &CheckOptions::default(), &mut Control::new()).unwrap()
}

#[test]
fn the_papers_words_have_their_verdicts() {
    let space = paper();
    let report = check(&space, THEOREM_2);
    assert_eq!((report.verdict, report.moves, report.visited), (Verdict::Path, 48, 49));
    assert_eq!((report.is_hamiltonian(), report.repeats_to_cycle()), (true, Some(15)));
    let cover = check(&space, SS).repeated.unwrap();
    assert_eq!((cover.verdict, cover.cycles), (RepeatedVerdict::CycleCover, Some(2)));
    let table = hamlift::orbit_table(&space.tile_space().unwrap(), &word(&space, SS), 24).unwrap();
    assert_eq!((table.order, &table.rows[1].g[..], &table.rows[1].rho[..]), (5, "54231", "13524"));
}

#[test]
fn the_method_runs_step_by_step() {
    let (space, control) = (paper(), &mut Control::new());
    let quotient = Quotient::new(&space, &Subgroup::parse(&space, "K0").unwrap(), control).unwrap();
    let (found, classes) = hamlift::classify(&quotient, control).unwrap();
    assert_eq!((quotient.vertices(), found.words, found.complete, classes.len()), (24, 40, true, 4));

    let cycle = &classes[0].members[0];
    assert_eq!(hamlift::lift(&quotient, 0, cycle).unwrap().cycles.to_u64(), Some(2));
    let cover = Cover::of_cycle(&quotient, 0, cycle).unwrap();
    let path = hamlift::splice(&cover, true, control).unwrap().answer.notation().unwrap();
    assert_eq!(check(&space, &path).verdict, Verdict::HamiltonianPath);
}

#[test]
fn find_gives_a_cycle_or_a_reason() {
    let find = |space: &Space| hamlift::find(space, &FindOptions::default().seed(1), &mut Control::new());
    let pancakes = Space::cayley(&"pancake:5".parse().unwrap(), GroupOptions::default()).unwrap();
    for space in [paper(), pancakes] {
        let cycle = find(&space).unwrap().notation().unwrap();
        assert_eq!(check(&space, &cycle).verdict, Verdict::HamiltonianCycle);
    }
    let none = find(&Space::board("flat:2x3".parse().unwrap()).unwrap()).unwrap();
    assert!(none.status == Status::None && none.reason.is_some());
}

#[test]
fn generators_keep_their_meaning() {
    for (text, order) in [
        ("a=(1,2); b=(2,3,4)", 24),
        ("(1 2)(3 4), (1 2 3)", 12),
        ("[[2,1,3], [2,3,1]]", 6),
        ("2 1 3; 2 3 1", 6),
        ("213, 231", 6),
        ("(1,2)\n(3,4)\n(5,6)", 8),
        ("Group([ (1,2), (2,3,4) ])", 24),
        ("PermutationGroup([[(1,2),(3,4)], [(1,2,3)]])", 12),
        ("['(1,2)(3,4)', '(1,2,3)']", 12),
        ("[Permutation(0, 1), Permutation([1, 2, 0])]", 6),
        ("adjacent:4", 24),
        ("star:4", 24),
        ("pancake:4", 24),
        ("sigma-tau:4", 24),
        ("hypercube:4", 16),
        ("dihedral:4", 8),
        ("change-ringing:4", 24),
        ("paper", 120),
    ] {
        let generators: Generators = text.parse().unwrap();
        let space = Space::cayley(&generators, GroupOptions::default()).unwrap();
        assert_eq!(space.states().to_u64(), Some(order), "{text}");
    }
}

#[test]
fn a_graph_is_exported() {
    let cube = Space::cayley(&"hypercube:3".parse().unwrap(), GroupOptions::default()).unwrap();
    let (control, mut text) = (&mut Control::new(), String::new());
    let whole = Quotient::new(&cube, &Subgroup::generated(&cube, Vec::new()), control).unwrap();
    hamlift::export(&whole, Format::Graph6, &mut text, control).unwrap();
    assert_eq!(text, "GsXP_[\n");
    assert_eq!(hamlift::lcf(&cube, &word(&cube, "abacabac"), control).unwrap(), "[3,-3]^4");
}

#[test]
fn a_position_is_solved() {
    let position = Position::parse("8 6 7/2 5 4/3 0 1", None).unwrap();
    let goal = Position::solved(position.board());
    for (metric, length) in [(Metric::Stm, 31), (Metric::Mtm, 20)] {
        let mut options = SolveOptions::default();
        options.metric = metric;
        let solution = Solver::new().solve(&position, &goal, options, &mut Control::new()).unwrap().unwrap();
        assert_eq!((solution.length, solution.lower_bound, solution.optimal), (length, length, true));
        let mut played = position.clone();
        assert!(solution.steps.iter().all(|&step| played.slide(step)) && played == goal);
    }
}

#[test]
fn errors_keep_their_kinds() {
    let Err(Error::Syntax(fault)) = Word::parse("RV\n(LQ)", paper().alphabet()) else { panic!("no fault") };
    assert_eq!((fault.line, fault.column, fault.start, fault.end), (2, 3, 5, 6));
    let space = Space::board("cylinder:2x5".parse().unwrap()).unwrap();
    let whole = |control| Quotient::new(&space, &Subgroup::generated(&space, Vec::new()), &mut { control });
    assert!(matches!(whole(Control::new().memory_limit(1)), Err(Error::Memory { .. })));
    assert!(matches!(whole(Control::new().on_progress(|_| false)), Err(Error::Stopped)));
    assert_eq!(hamlift::decode_text(b"\xff\xfeR\0V\0".to_vec()).unwrap(), "RV");
}
