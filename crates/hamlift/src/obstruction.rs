//! Proofs that there is no Hamiltonian cycle or path, read off the base graph at any size.

use hamlift_base::text::{counted, grouped};

use crate::{Control, Count, Letter, Quotient, Result, Space, Subgroup, lift::voltage};

/// Why `space` has no Hamiltonian cycle, or with `path` no Hamiltonian path, if a short argument shows it.
pub(crate) fn obstruction(space: &Space, path: bool) -> Result<Option<String>> {
    let states = space.states().saturated();
    if states < space.shortest_cycle() {
        return Ok(
            (!path).then(|| format!("the graph has only {}, too few for a cycle", counted(states, "state")))
        );
    }
    if space.is_directed() {
        return Ok(rankin(space).filter(|_| !path));
    }
    if space.bases() == 1 {
        return Ok(None);
    }
    let base = Quotient::new(space, &Subgroup::whole(space), &mut Control::new())?;
    Ok(match imbalance(&base, path) {
        None => forced_edges(&base, path)?,
        reason => reason,
    })
}

fn exits(base: &Quotient, vertex: u32) -> impl Iterator<Item = (Letter, u32)> {
    base.space().moves().iter().filter_map(move |&letter| Some((letter, base.next(vertex, letter)?)))
}

/// A walk alternates between the colours of a bipartite graph.
fn imbalance(base: &Quotient, path: bool) -> Option<String> {
    let mut colours = vec![None; base.vertices()];
    colours[0] = Some(false);
    // Vertices are numbered breadth first, so each has its colour before its turn.
    for vertex in 0..base.vertices() {
        let colour = colours[vertex]?;
        if exits(base, vertex as u32)
            .any(|(_, next)| *colours[next as usize].get_or_insert(!colour) == colour)
        {
            return None;
        }
    }
    let fibre = || base.space().group().indices();
    let [a, b] = [false, true].map(|colour| {
        Count::product(fibre().chain([colours.iter().filter(|&&c| c == Some(colour)).count()]))
    });
    (a.saturated().abs_diff(b.saturated()) > u64::from(path)).then(|| {
        format!("every move changes the colour of the blank's square, but the two colours have {a:#} and {b:#} states")
    })
}

/// A cycle uses both edges of every state that has only two, and so does a path, except at its ends.
fn forced_edges(base: &Quotient, path: bool) -> Result<Option<String>> {
    let (space, degree) = (base.space(), |vertex| exits(base, vertex).count());
    if (0..base.vertices() as u32).any(|vertex| degree(vertex) < 2) {
        return Ok((!path).then(|| "some states have only one move, so no cycle passes through them".into()));
    }
    // The start is in a corner, where the degree is least; follow the forced edges from there.
    let (mut vertex, mut letters) = (0, Vec::new());
    while vertex != 0 || letters.is_empty() {
        let back = letters.last().and_then(|&last| space.move_back(last));
        let mut forced = exits(base, vertex)
            .filter(|&(letter, next)| Some(letter) != back && degree(vertex).min(degree(next)) == 2);
        let Some((letter, next)) = forced.next().filter(|_| letters.len() <= 2 * base.vertices()) else {
            return Ok(None);
        };
        if back.is_some() && forced.next().is_some() {
            return Ok(None);
        }
        letters.push(letter);
        vertex = next;
    }
    // With a row swap among the symmetries, the walk may be back over the start only half way round.
    let first = letters[0];
    if space.move_back(first) == letters.last().copied() {
        letters.extend(
            exits(base, 0).filter(|&(letter, next)| letter != first && next == 0).map(|(letter, _)| letter),
        );
    }
    let order = voltage(base, 0, &letters)?.order();
    let (length, states) = (order * letters.len() as u64, space.states().saturated());
    let passes = letters
        .iter()
        .scan(0, |at, &letter| base.next(*at, letter).inspect(|&next| *at = next))
        .filter(|&at| at == 0)
        .count();
    let cycles = space.group().order().saturated() / (order * passes as u64);
    let reason = format!(
        "the edges at states with only two moves are forced, and they close cycles of {}",
        grouped(length)
    );
    Ok(match path {
        false => (length < states).then(|| format!("{reason}, short of all {} states", grouped(states))),
        true => (cycles > 2).then(|| {
            format!("{reason}. A path must end in each of these {} cycles, but has two ends", grouped(cycles))
        }),
    })
}

/// Rankin (1948): if ab⁻¹ has odd order, all cycle covers have the same parity of their number of cycles,
/// and the cover by a alone has as many as ⟨a⟩ has cosets.
fn rankin(space: &Space) -> Option<String> {
    let [a, b] = space.generators() else { return None };
    let names: Vec<&str> = space.moves().iter().map(|&letter| space.alphabet().name(letter)).collect();
    let order = (a * &b.inverse()).order();
    let (index, name) = [a, b]
        .map(|g| space.states().over(g.order()))
        .into_iter()
        .zip(&names)
        .find(|(index, _)| index.is_even())?;
    (order % 2 == 1).then(|| {
        format!(
            "Rankin's theorem: {}·{}⁻¹ has odd order {order} and ⟨{name}⟩ has even index {index:#}, so every cycle cover has an even number of cycles",
            names[0], names[1]
        )
    })
}
