//! A Hamiltonian cycle as a ring with chords, and the turns that map it onto itself.

use hamlift_graph::Vertex;

/// A Hamiltonian cycle of a simple graph or digraph.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ring {
    /// Each once, in order.
    pub vertices: Vec<Vertex>,
    /// The greatest k such that a turn by n/k places is an automorphism.
    pub symmetry: usize,
    /// The LCF code, if the graph is cubic. No other code of this cycle is shorter.
    pub lcf: Option<String>,
}

impl Ring {
    /// `vertices` must be a Hamiltonian cycle. `heads` gives those that an edge or an arc leads to from each.
    pub fn new<I: Iterator<Item = Vertex>>(
        vertices: Vec<Vertex>,
        heads: impl Fn(Vertex) -> I,
        directed: bool,
    ) -> Self {
        let count = vertices.len();
        let mut places = vec![0; count];
        vertices.iter().enumerate().for_each(|(place, &vertex)| places[vertex] = place);
        let jumps = |place: usize| {
            let ahead = heads(vertices[place % count]).map(|end| (places[end] + 2 * count - place) % count);
            let mut jumps: Vec<usize> =
                ahead.filter(|&by| by != 1 && (directed || by != count - 1)).collect();
            jumps.sort_unstable();
            jumps
        };
        let is_period =
            |&period: &usize| (0..count - period).all(|place| jumps(place) == jumps(place + period));
        let mut divisors = (1..=count).filter(|&period| count.is_multiple_of(period));
        let period = divisors.find(is_period).expect("a whole turn moves nothing");

        let is_cubic = !directed && vertices.iter().all(|&vertex| heads(vertex).count() == 3);
        let lcf = is_cubic.then(|| {
            let signed = |by: usize| if 2 * by > count { format!("-{}", count - by) } else { by.to_string() };
            let code: Vec<String> = (0..period).map(|place| signed(jumps(place)[0])).collect();
            format!("[{}]^{}", code.join(","), count / period)
        });
        Self { vertices, symmetry: count / period, lcf }
    }
}
