//! What a walk in a graph traces.

use hamlift::{Control, Graph, Verdict, check_graph};

#[test]
fn a_list_of_vertices_gets_its_verdict() {
    let square: Graph = "1-2-3-4-1, 1-3".parse().unwrap();
    for (text, verdict) in [
        ("1 2 3 4", Verdict::HamiltonianCycle),
        ("1 -> 2 -> 3 -> 4 -> 1", Verdict::HamiltonianCycle),
        (r#"{"vertices":4,"cycle":[1,2,3,4]}"#, Verdict::HamiltonianCycle),
        ("TYPE : TOUR\nTOUR_SECTION\n1\n2\n3\n4\n-1\nEOF", Verdict::HamiltonianCycle),
        ("[2, 1, 3, 4]", Verdict::HamiltonianPath),
        ("1 2 3", Verdict::Cycle),
        ("1 2", Verdict::Path),
        ("1 2 1", Verdict::Revisits),
        ("1 2 4 3", Verdict::IllegalMove),
    ] {
        let walk = square.read_walk(text).unwrap();
        assert_eq!(check_graph(&square, &walk, &mut Control::new()).unwrap().verdict, verdict, "{text}");
    }
}
