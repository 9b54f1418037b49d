//! The Lederberg–Coxeter–Frucht code of a Hamiltonian cycle in a cubic graph.

use hamlift_group::Numbering;

use crate::{CheckOptions, Control, Cover, Error, Result, Space, Word, judge};

/// The LCF code of `word`, which must be a Hamiltonian cycle as it stands or when repeated: for each state in
/// turn, how far along the cycle its third edge leads. It takes nine bytes a state.
///
/// ```
/// use hamlift::{Control, GroupOptions, Space, Word, lcf};
///
/// let cube = Space::cayley(&"hypercube:3".parse()?, GroupOptions::default())?;
/// let gray_code = Word::parse("(a b a c)^2", cube.alphabet())?;
/// assert_eq!(lcf(&cube, &gray_code, &mut Control::new())?, "[3,-3]^4");
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn lcf(space: &Space, word: &Word, control: &mut Control) -> Result<String> {
    let degree = |base| {
        space
            .moves()
            .iter()
            .filter(|&&letter| space.arrow(space.cells().base_cell(base), letter).is_some())
            .count()
    };
    if space.is_directed()
        || !space.is_board() && !space.looks().are_distinct()
        || (0..space.cells().bases()).any(|base| degree(base) != 3)
    {
        return Err(Error::Invalid(
            "an LCF code needs a cubic graph: undirected, with three edges at every state".into(),
        ));
    }
    let report = judge(space, word, &CheckOptions::default(), control)?;
    if report.repeats_to_cycle().is_none() {
        return Err(Error::Invalid(format!("an LCF code needs a Hamiltonian cycle. {report}")));
    }
    let numbering = Numbering::new(space, 9, "the LCF code", control)?;
    let cover = Cover::of_word(space, word, None, control)?;
    let cycle = cover.cycles(control)?.swap_remove(0);
    let (states, mut places) = (cycle.len() as i64, vec![0u32; cycle.len()]);
    (0..).zip(&cycle).for_each(|(place, &rank)| places[rank as usize] = place);

    // The word's product turns the cycle by one period, so one period of the code is enough.
    let (mut state, mut code) = (space.start(), Vec::new());
    for (place, &letter) in (0..).zip(cover.period()) {
        let neighbours = space.moves().iter().filter_map(|&letter| space.step(&state, letter));
        let ahead = neighbours.map(|next| {
            (i64::from(places[numbering.rank(space, &next) as usize]) - place).rem_euclid(states)
        });
        code.extend(
            ahead
                .filter(|&by| by != 1 && by != states - 1)
                .map(|by| if 2 * by > states { by - states } else { by }),
        );
        state = space.step(&state, letter).unwrap_or(state);
    }
    let period = (1..code.len())
        .find(|&p| code.len().is_multiple_of(p) && code[p..] == code[..code.len() - p])
        .unwrap_or(code.len());
    let numbers: Vec<String> = code[..period].iter().map(i64::to_string).collect();
    Ok(format!("[{}]^{}", numbers.join(","), cycle.len() / period))
}
