//! The first line of a proved word, on the graph of what it watches.

use hamlift::{Control, Kind, NOWHERE, Route, Space, State};
use hamlift_group::Table;
use hamlift_kernel::{Interner, Perm};
use serde::Serialize;

use super::Lines;
use crate::{QuotientFigure, QuotientWalk, StateLabel, graph::Edges, ordering};

/// In a label, a tile that is not watched.
const UNWATCHED: u16 = u16::MAX;

/// The quotient by the relabellings that fix the first level's pieces.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct FirstLevel {
    /// The graph.
    pub figure: QuotientFigure,
    /// The line on it. A label is the board, with 65,535 for the tiles that are not watched, or the places of a
    /// group's watched points.
    pub walk: QuotientWalk,
    /// The vertex after each number of moves.
    pub vertices: Vec<u32>,
}

impl FirstLevel {
    /// `None` if the word is not proved line by line, or the quotient is too large to draw.
    pub fn new(route: &Route) -> Option<Self> {
        let (lines, space) = (Lines::new(route)?, route.space());
        let proof = lines.proof?;
        let (states, next) =
            fold(space, |state| proof.view(0, space.cells().base(state.cell), &state.element))?;
        let graph = Edges::of_table(space, &next)?;
        let watched = &lines.levels[0].watched;

        let letters = route.word().letters_of(lines.lines[0].part, &0.into());
        let (mut vertices, mut edges, mut backwards) = (vec![0], Vec::new(), Vec::new());
        for letter in letters.take(states.len()) {
            let (from, port) = (vertices[vertices.len() - 1], space.port(letter)?);
            let to = Some(next[from as usize * space.moves().len() + port]).filter(|&to| to != NOWHERE)?;
            let edge = graph.at(from, port);
            let drawn = graph.list[edge as usize];
            backwards.extend(((drawn.from, drawn.port) != (from, port)).then_some(edge));
            edges.push(edge);
            vertices.push(to);
        }
        let walk = QuotientWalk {
            labels: states.iter().map(|state| label(space, state, watched)).collect(),
            voltages: None,
            edges,
            backwards,
            failure: None,
            ring: graph.ring(&ordering(vertices.iter().copied(), states.len())),
        };
        let figure = match space.shape() {
            Some(board) if board.kind() == Kind::Flat && watched.len() < 2 => {
                let cells = |label: &StateLabel| {
                    let cell =
                        |&piece: &usize| label.tiles.iter().position(|&tile| usize::from(tile) == piece);
                    watched.iter().chain(&[0]).filter_map(cell).collect()
                };
                QuotientFigure::on_grid(graph, board, &walk.labels.iter().map(cells).collect::<Vec<_>>())
            }
            // With so many edges, only a ring keeps the line clear of the rest.
            _ if graph.list.len() > 2 * states.len() => QuotientFigure::drawn(graph, walk.ring.clone()),
            _ => QuotientFigure::of_table(space, &next)?,
        };
        Some(Self { figure, walk, vertices })
    }
}

/// One state for each `view` that can be reached, and where each move leads from it, by vertex and port.
fn fold(space: &Space, view: impl Fn(&State) -> Vec<u16>) -> Option<(Vec<State>, Vec<u32>)> {
    // Each view is kept with the first state that has it, and that state stands for all the others.
    let (mut views, mut states) = (Interner::new(space.degree() + 1, usize::MAX, 0), vec![space.start()]);
    let mut keys = space.interner(0);
    views.insert(&view(&states[0]));
    keys.insert(&space.key(&states[0]));
    let step = |from: &[u16], port: usize, to: &mut [u16]| {
        let arrival = space.step(&space.state(from[0], Perm(from[1..].to_vec())), space.moves()[port]);
        let Some(state) = arrival.filter(|_| states.len() <= Edges::MAX_VERTICES) else { return false };
        let (number, is_new) = views.insert(&view(&state));
        states.extend(is_new.then_some(state));
        to.copy_from_slice(&space.key(&states[number as usize]));
        true
    };
    let table = Table::explore(keys, &space.return_ports(), step, &mut Control::new()).ok()?;
    (states.len() <= Edges::MAX_VERTICES).then_some((states, table.next))
}

fn label(space: &Space, state: &State, watched: &[usize]) -> StateLabel {
    let first = space.first_point();
    if let Some(board) = space.shape() {
        let seen = |tile: u16| if tile == 0 || watched.contains(&tile.into()) { tile } else { UNWATCHED };
        let tiles: Vec<u16> = space.tiles(state).into_iter().map(seen).collect();
        let place = |(cell, &tile): (usize, &u16)| {
            let piece = if tile == 0 { "blank".into() } else { format!("tile {tile}") };
            (tile != UNWATCHED)
                .then(|| format!("{piece} at ({}, {})", cell / board.cols(), cell % board.cols()))
        };
        let name = tiles.iter().enumerate().filter_map(place).collect::<Vec<_>>().join(", ");
        return StateLabel { tiles, name };
    }
    let inverse = state.element.inverse();
    let places: Vec<u16> = watched.iter().map(|point| inverse[point - first]).collect();
    // The megaminx's faces have names that cannot be run together.
    let Some(stickers) = space.stickers().filter(|all| all.iter().all(|sticker| sticker.face.len() == 1))
    else {
        let tiles: Vec<u16> = places.iter().map(|place| place + first as u16).collect();
        let name = |(point, place)| format!("{point} at {place}");
        return StateLabel {
            name: watched.iter().zip(&tiles).map(name).collect::<Vec<_>>().join(", "),
            tiles,
        };
    };
    // A piece is named once, by the place of its first sticker.
    let mut named: Vec<Vec<&str>> = Vec::new();
    for sticker in places.iter().map(|&place| &stickers[usize::from(place)]) {
        let faces = [&[sticker.face], &sticker.beside[..]].concat();
        if !named.iter().any(|other| other.len() == faces.len() && other.iter().all(|f| faces.contains(f))) {
            named.push(faces);
        }
    }
    StateLabel {
        tiles: Vec::new(),
        name: named.iter().map(|faces| faces.concat()).collect::<Vec<_>>().join(" "),
    }
}
