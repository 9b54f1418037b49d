//! The search in directed Cayley graphs.

use hamlift::{
    Control, Cover, FindOptions, GroupOptions, Quotient, Space, Status, Subgroup, enumerate, find, subgroups,
};
use oorandom::Rand32;

fn directed(generators: &str) -> Space {
    Space::cayley(&generators.parse().unwrap(), GroupOptions::default().directed(true)).unwrap()
}

#[test]
fn sigma_tau_has_a_cycle_for_odd_sizes() {
    for size in [5, 7, 9] {
        let answer =
            find(&directed(&format!("sigma-tau:{size}")), &FindOptions::default(), &mut Control::new());
        assert_eq!(answer.unwrap().status, Status::Found, "{size}");
    }
}

#[test]
fn no_cycle_lifts_from_an_obstructed_subgroup() {
    let mut random = Rand32::new(9);
    let mut permutation = || {
        let mut images = vec![1, 2, 3, 4, 5];
        (1..5).for_each(|last| images.swap(last, random.rand_range(0..last as u32 + 1) as usize));
        format!("PermList({images:?})")
    };
    let control = &mut Control::new();
    let mut cycles_seen = 0;
    for _ in 0..25 {
        let space = directed(&format!("{}; {}", permutation(), permutation()));
        for subgroup in subgroups(&space, control).unwrap().subgroups {
            if !subgroup.obstruction.is_some_and(|reason| reason.contains("directed")) {
                continue;
            }
            let subgroup = Subgroup::parse(&space, &subgroup.generators).unwrap();
            let quotient = Quotient::new(&space, &subgroup, control).unwrap();
            let lifts_to_several = |word: &[_]| {
                cycles_seen += 1;
                Cover::of_cycle(&quotient, 0, word).unwrap().cycles(&mut Control::new()).unwrap().len() > 1
            };
            assert!(enumerate(&quotient, control, lifts_to_several).unwrap().complete, "{}", space.title());
        }
    }
    assert!(cycles_seen > 0);
}
