//! Shorter texts, by a beam search: each level is drafted many times, and the most promising towers go on.

use std::rc::Rc;

use hamlift_base::{Control, Error, Progress, Result};
use oorandom::Rand32;

use super::{
    climb::{Climber, Effort},
    first::First,
    forecast::merges_ahead,
    level::Tower,
    moves::Moves,
    quotient::FirstQuotient,
    rings::Rings,
    text::bytes_per_merge,
    watch::Watches,
};

const STAGE: &str = "shortening the text";
/// The beam is a tower wider in each round, up to this many. Beyond that, another first level does more good.
const MOST_TOWERS: usize = 16;
/// Of the next level, on each tower of the beam.
const DRAFTS: usize = 4;

/// The shortest of `text` and those of so many `rounds`, or of the rounds before `control` stops them. A `draft` is
/// given the number of its round and the bytes to beat.
pub(super) fn shortest(
    mut text: String,
    rounds: u32,
    control: &mut Control,
    mut draft: impl FnMut(usize, usize, &mut Control) -> Result<Option<String>>,
) -> Result<String> {
    for round in 1..=rounds as usize {
        let mut progress = Progress::new(STAGE, text.len() as u64, 0);
        progress.shortening = true;
        // The caller hears only of the text that it can have now, and not of each draft's levels.
        let mut inner =
            Control::new().memory_limit(control.memory()).on_progress(|_| control.tell(progress).is_ok());
        match inner.report(STAGE, 0, 0).and_then(|()| draft(round, text.len(), &mut inner)) {
            Ok(Some(shorter)) if shorter.len() < text.len() => text = shorter,
            Ok(_) => {}
            Err(Error::Stopped) => break,
            Err(error) => return Err(error),
        }
    }
    Ok(text)
}

pub(super) struct Beam<'a> {
    pub(super) moves: &'a Moves,
    pub(super) watches: &'a Watches,
    pub(super) path: bool,
    pub(super) quotient: &'a FirstQuotient,
    pub(super) base: Option<Rc<First>>,
    pub(super) rng: Rand32,
}

impl Beam<'_> {
    /// A text of fewer bytes than `record`, if a new first level leads to one.
    pub(super) fn round(
        &mut self,
        round: usize,
        record: usize,
        control: &mut Control,
    ) -> Result<Option<String>> {
        let Some(first) = self.quotient.cycle(self.moves, self.base.as_ref(), &mut self.rng, control)? else {
            return Ok(None);
        };
        let mut climber = Climber::new(self.rng.rand_u32().into(), Effort::to_shorten(self.moves));
        let mut beam = vec![Tower::new(self.moves, self.watches, &first)];
        loop {
            beam.retain(|tower| tower.bytes() < record);
            let Some(best) = beam.first() else { return Ok(None) };
            if best.above().is_empty() {
                return Ok(Some(best.text(self.path)));
            }
            climber.scout(best);
            beam = drafts(&beam, &mut climber, control)?;
            beam.sort_by_cached_key(expected_bytes);
            beam.dedup_by(|a, b| a.line(a.top()) == b.line(b.top()));
            beam.truncate(round.min(MOST_TOWERS));
        }
    }
}

/// The towers of `beam` with one level more, in several ways.
fn drafts<'a>(beam: &[Tower<'a>], climber: &mut Climber, control: &mut Control) -> Result<Vec<Tower<'a>>> {
    let mut taller = Vec::new();
    for tower in beam {
        let lift = Rings::lift(tower, &tower.above()[0]);
        for _ in 0..if lift.count() == 1 { 1 } else { DRAFTS } {
            let Some(level) = climber.level(tower, &lift, control)? else { break };
            let mut draft = tower.clone();
            draft.push(level);
            taller.push(draft);
        }
    }
    Ok(taller)
}

/// Its text, and what its voltage will add.
fn expected_bytes(tower: &Tower) -> usize {
    let merges = merges_ahead(tower.above(), tower.voltage());
    tower.bytes() + (merges * bytes_per_merge(&tower.length()) as f64) as usize
}
