//! A word in a space: as a ring if repeating it gives a Hamiltonian cycle, and otherwise on its quotient.

use hamlift::{
    CheckOptions, Compression, Control, Error, Graph, Quotient, Result, Route, Space, Subgroup, Word, judge,
};

use super::{
    Anchor, Caption, Dot, DrawOptions, Figure, Ink, Shape, check_edges,
    ring::Ring,
    shape::{TEXT_SIZE, bow, drop_shape, polyline},
};
use crate::{EXTENT, FirstLevel, QuotientFigure, QuotientWalk, Scene, StateLabel};

/// A letter is told by its dashes and arrows, so that colour is left for the word and none is needed in print.
const DASHES: [&[f32]; 6] =
    [&[], &[5.0, 5.0], &[0.1, 5.0], &[11.0, 5.0, 0.1, 5.0], &[14.0, 5.0], &[2.0, 8.0]];

impl Figure {
    /// The word in `text`. It is drawn on the quotient if that is asked for, if a `subgroup` is given, or if it
    /// has no ring to draw; a subgroup that suits the word is then chosen.
    pub fn of_word(
        space: &Space,
        text: &str,
        subgroup: Option<&str>,
        options: DrawOptions,
        control: &mut Control,
    ) -> Result<Self> {
        let word = Word::parse(text, space.alphabet())?;
        let report = judge(space, &word, &CheckOptions::default(), control)?;
        let states = space.states().to_u64().filter(|&states| states <= Compression::MAX_VERTICES as u64);
        if let Some(states) = states
            && report.repeats_to_cycle().is_some()
            && !options.quotient
            && subgroup.is_none()
        {
            check_edges(states * space.moves().len() as u64 / 2)?;
            return Ok(ring(space, &word, options.labels, control)?.figure());
        }
        let scene = Scene::new(space.clone(), text, subgroup, false, control)?;
        let drawn = scene.quotient().and_then(QuotientFigure::new).zip(scene.quotient_walk());
        let summary = scene.summary();
        let (quotient, walk) = drawn.ok_or_else(|| {
            Error::Limit(format!(
                "the quotient has {:#} vertices, and a figure is limited to 1,500 with 4,000 edges, or a ring to 100,000",
                summary.vertices
            ))
        })?;
        let title = format!("A word on the quotient by K = {} ({})", summary.subgroup, summary.title);
        let mut figure = Self { title, ..Self::default() };
        figure.add_edges(&quotient, &walk);
        figure.add_vertices(
            &quotient,
            options.labels.then_some(&walk.labels),
            summary.board.map(|board| board.cols()),
        );
        figure.add_legend(&quotient);
        Ok(figure)
    }

    /// The first line of a proved nested word, on the graph of the pieces that it watches.
    pub fn of_first_level(route: &Route) -> Option<Self> {
        let FirstLevel { figure: quotient, walk, .. } = FirstLevel::new(route)?;
        let title = format!("The first level of a nested word ({})", route.space().title());
        let mut figure = Self { title, ..Self::default() };
        figure.add_edges(&quotient, &walk);
        figure.add_vertices(&quotient, None, None);
        figure.add_legend(&quotient);
        Some(figure)
    }

    fn add_edges(&mut self, quotient: &QuotientFigure, walk: &QuotientWalk) {
        let point = |index: usize| quotient.drawing.coordinates.as_chunks().0[index];
        let weight = (quotient.drawing.radius / 12.0).clamp(0.2, 1.0);
        let is_used = |index: &usize| walk.edges.contains(&(*index as u32));
        let mut indices: Vec<usize> = (0..quotient.edges.len()).collect();
        indices.sort_by_cached_key(is_used);
        for index in indices {
            let edge = quotient.edges[index];
            let [from, middle, to] =
                [edge.from as usize, quotient.vertices + index, edge.to as usize].map(point);
            let kind = &quotient.kinds[edge.kind];
            let has_direction = kind.backward.as_ref() != Some(&kind.forward);
            let points = match edge.from == edge.to {
                false => bow(from, middle, to),
                true if has_direction => drop_shape(from, middle),
                true => polyline(&[from, middle]),
            };
            let (ink, width) = if is_used(&index) { (Ink::Blue, 3.0) } else { (Ink::Faint, 1.4) };
            let dashes =
                DASHES[edge.kind % DASHES.len()].iter().map(|length| length * weight * 1.3).collect();
            let line = Shape { dashes, ..Shape::line(points, ink, width * weight) };
            let arrow = has_direction.then(|| line.arrow(0.5, (3.5 + width) * weight));
            self.shapes.extend([line].into_iter().chain(arrow));
        }
    }

    /// A label is a position in its rows, or a permutation in one-line form.
    fn add_vertices(
        &mut self,
        quotient: &QuotientFigure,
        labels: Option<&Vec<StateLabel>>,
        columns: Option<usize>,
    ) {
        let room = quotient.drawing.radius;
        for (vertex, &at) in
            quotient.drawing.coordinates.as_chunks().0[..quotient.vertices].iter().enumerate()
        {
            let Some(StateLabel { tiles, .. }) = labels.map(|labels| &labels[vertex]) else {
                self.dots.push(Dot { at, radius: (0.45 * room).min(6.0), hollow: false });
                continue;
            };
            self.dots.push(Dot { at, radius: room, hollow: true });
            let tile =
                |&tile: &u16| if tile == 0 && columns.is_some() { "·".into() } else { tile.to_string() };
            let gap = if tiles.len() > 10 { " " } else { "" };
            let width = columns.unwrap_or(if tiles.len() <= 5 { 5 } else { (2 * tiles.len()).isqrt() });
            let rows: Vec<String> =
                tiles.chunks(width).map(|row| row.iter().map(tile).collect::<Vec<_>>().join(gap)).collect();
            let longest = rows.iter().map(|row| row.chars().count()).max().unwrap_or(1);
            let size = 1.85 * room / (0.52 * longest as f32).hypot(0.95 * rows.len() as f32);
            let top = at[1] - 0.45 * size * (rows.len() - 1) as f32;
            let caption = |(row, text)| Caption::centred([at[0], top + 0.9 * size * row as f32], text, size);
            self.captions.extend(rows.into_iter().enumerate().map(caption));
        }
    }

    fn add_legend(&mut self, quotient: &QuotientFigure) {
        const PITCH: f32 = 125.0;
        for (index, kind) in quotient.kinds.iter().enumerate().take(DASHES.len()) {
            let in_row = (quotient.kinds.len().min(DASHES.len()) - index / 4 * 4).min(4);
            let left = PITCH * ((index % 4) as f32 - in_row as f32 / 2.0) + 20.0;
            let y = EXTENT + 1.5 * TEXT_SIZE * (1 + index / 4) as f32;
            let dashes = DASHES[index].iter().map(|length| length * 1.3).collect();
            let line =
                Shape { dashes, ..Shape::line(polyline(&[[left, y], [left + 52.0, y]]), Ink::Dark, 2.0) };
            let arrow = (kind.backward.as_ref() != Some(&kind.forward)).then(|| line.arrow(0.5, 6.5));
            self.shapes.extend([line].into_iter().chain(arrow));
            let name = Caption::centred([left + 60.0, y], kind.forward.clone(), 0.9 * TEXT_SIZE);
            self.captions.push(Caption { anchor: Anchor::Start, ..name });
        }
    }
}

/// The ring of a word that repeats to a Hamiltonian cycle.
fn ring(space: &Space, word: &Word, labels: bool, control: &mut Control) -> Result<Ring> {
    let states = Quotient::new(space, &Subgroup::trivial(space), control)?;
    let step =
        |vertex: &mut u32, letter| Some(std::mem::replace(vertex, states.next(*vertex, letter)?) as usize);
    let cycle: Vec<usize> = word.letters().cycle().scan(0, step).take(states.vertices()).collect();
    let name = |vertex: usize| space.describe(&states.representative(vertex as u32));
    let label = labels.then_some(&name as _);
    let arcs = (0..states.vertices()).flat_map(|from| {
        let states = &states;
        space
            .moves()
            .iter()
            .filter_map(move |&letter| Some([from, states.next(from as u32, letter)? as usize]))
    });
    if space.is_directed() {
        return Ok(Ring::from_arcs(
            &cycle,
            arcs,
            cycle.len() / word.period(&word.tally(), control)?.at_most(u64::MAX) as usize,
            true,
            label,
        ));
    }
    Ring::new(&Graph::new(cycle.len(), arcs.filter(|[from, to]| from < to))?, &cycle, label, control)
}
