//! Changes to a word's text that the page makes for the reader.

use hamlift::{Alphabet, Direction, Error, Letter, Result, Word};

use super::Scene;

/// A word as plain moves, or `compact`ly with its repeats as powers.
pub fn spell(word: &Word, alphabet: &Alphabet, compact: bool) -> Result<String> {
    let len = word.len();
    let period = if compact { word.period() } else { len };
    if period > hamlift::MAX_TEXT_BYTES as u64 {
        let moves = hamlift_base::text::grouped(period);
        return Err(Error::Limit(format!("{moves} moves are past the limit of 64 MiB for a word's text")));
    }
    let letters: Vec<Letter> = word.letters().take(period as usize).collect();
    Ok(match (compact, len / period.max(1)) {
        (false, _) => alphabet.spell(&letters),
        (true, ..2) => alphabet.spell_compactly(&letters),
        (true, times) => format!("({})^{times}", alphabet.spell_compactly(&letters)),
    })
}

impl Scene {
    /// `text`, which this scene was read from, with one more move: a letter, or on a board an arrow's
    /// direction such as `Left`. Returns `None` if there is no such move at the end of the word.
    pub fn append(&self, text: &str, name: &str) -> Option<String> {
        let (space, alphabet, len) = (&self.space, self.space.alphabet(), self.word.len());
        let arrow = ["Left", "Right", "Up", "Down"]
            .iter()
            .position(|&arrow| arrow == name && space.shape().is_some());
        let letter = arrow.map(|i| Direction::ALL[i].into()).or_else(|| alphabet.letter(name))?;
        space.step(&space.state_after(&self.word, len)?, letter)?;
        let name = alphabet.name(space.move_for(letter)?);
        let (text, gap) = (text.trim_end(), if len == 0 { "" } else { alphabet.separator() });
        // The text may end in a comment, a full stop or a definition, or may define the letter as a name.
        let simple = [format!("{text}{gap}{name}"), format!("{text}\n{name}")];
        let is_right = |text: &String| {
            Word::parse(text, alphabet).is_ok_and(|word| {
                word.len() == len + 1 && word.letters_from(len).next() == space.move_for(letter)
            })
        };
        let rewritten = || Some(format!("{} {name}", self.spell(true).ok()?));
        simple.into_iter().find(is_right).or_else(|| rewritten().filter(|_| self.summary.fault.is_none()))
    }

    /// The word as plain moves, or `compact`ly with its repeats as powers.
    pub fn spell(&self, compact: bool) -> Result<String> {
        spell(&self.word, self.space.alphabet(), compact)
    }
}
