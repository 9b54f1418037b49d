//! The arguments that commands share.

use std::{
    ffi::OsString,
    fs::File,
    io::{IsTerminal, Read},
    path::{Path, PathBuf},
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hamlift::{Board, Control, Generators, GroupOptions, Mover, NestedWord, Space, Subgroup, TableFormat};

use crate::{
    output::{self, Failure},
    work::LimitArgs,
};

// Which graph. A doc comment on a flattened struct would replace its command's help.
#[derive(clap::Args)]
#[command(next_help_heading = "Space")]
pub(crate) struct SpaceArgs {
    /// The board: cylinder, torus or flat, and rows x columns [default: cylinder:2x3]
    #[arg(long, value_name = "KIND:ROWSxCOLS")]
    pub(crate) board: Option<Board>,
    /// A Cayley graph: generators such as 'a=(1,2); b=(2,3,4)', or a family NAME:n (adjacent, star, pancake,
    /// sigma-tau, hypercube, dihedral, change-ringing, topspin, paper), or cube:2, cube:3 or megaminx
    #[arg(long, value_name = "GENERATORS", group = "cayley", conflicts_with_all = ["board", "letters"])]
    group: Option<String>,
    /// Read the generators from a file
    #[arg(long, value_name = "FILE", group = "cayley", conflicts_with_all = ["board", "letters"])]
    group_file: Option<PathBuf>,
    /// Inverses of the generators are not moves
    #[arg(long, requires = "cayley")]
    directed: bool,
    /// Compose products as GAP and Sage do, (gs)(i) = s(g(i))
    #[arg(long, requires = "cayley")]
    left_to_right: bool,
    #[command(flatten)]
    letters: LetterArgs,
}

impl SpaceArgs {
    pub(crate) fn is_group(&self) -> bool {
        self.group.is_some() || self.group_file.is_some()
    }

    /// The space, and the hold on the work to come. The clock starts once the input is in, and runs while a group's
    /// order is found.
    pub(crate) fn start(&self, limits: &LimitArgs) -> Result<(Space, Control<'static>), Failure> {
        let text = match (&self.group, &self.group_file) {
            (Some(text), _) => text.clone(),
            (_, Some(path)) => read_file(path)?,
            _ => {
                let space =
                    Space::board(self.board.unwrap_or(Board::PAPER))?.with_mover(self.letters.letters);
                return Ok((space, limits.control()));
            }
        };
        let mut control = limits.control();
        let generators: Generators = text.parse().map_err(Failure::in_text("the group", &text))?;
        let options = GroupOptions::default().directed(self.directed).left_to_right(self.left_to_right);
        let space = Space::cayley_with(&generators, options, &mut control)?;
        if let Some(reading) = space.about().group {
            output::echo(reading.to_string());
            if let Some(source) =
                reading.source.filter(|_| reading.source_left_to_right && !self.left_to_right)
            {
                output::remark(format!(
                    "{source} multiplies left to right. Add --left-to-right to do the same."
                ));
            }
        }
        Ok((space, control))
    }
}

// What a search takes: the graph, the subgroup to divide it by, and the limits.
#[derive(clap::Args)]
pub(crate) struct SearchArgs {
    #[command(flatten)]
    pub(crate) subgroup: SubgroupArgs,
    #[command(flatten)]
    pub(crate) space: SpaceArgs,
    #[command(flatten)]
    pub(crate) limits: LimitArgs,
}

/// What a search starts from.
pub(crate) struct Search {
    pub(crate) space: Space,
    pub(crate) subgroup: Option<Subgroup>,
    pub(crate) control: Control<'static>,
}

impl SearchArgs {
    /// As [`SpaceArgs::start`], with the subgroup if one is given.
    pub(crate) fn start(&self) -> Result<Search, Failure> {
        let (space, mut control) = self.space.start(&self.limits)?;
        let parse = |text: &String| {
            Subgroup::parse_with(&space, text, &mut control).map_err(Failure::in_text("the subgroup", text))
        };
        let subgroup = self.subgroup.subgroup.as_ref().map(parse).transpose()?;
        Ok(Search { space, subgroup, control })
    }
}

#[derive(clap::Args)]
pub(crate) struct JsonArgs {
    /// Print each result, or the refusal, as a line of JSON
    #[arg(long)]
    pub(crate) json: bool,
}

// For a command that also takes `JsonArgs`.
#[derive(clap::Args)]
pub(crate) struct TableArgs {
    /// Print the table alone, as the page saves it
    #[arg(long, ignore_case = true, conflicts_with = "json")]
    #[arg(value_parser = one_of([("csv", TableFormat::Csv), ("latex", TableFormat::Latex)]))]
    pub(crate) format: Option<TableFormat>,
}

#[derive(clap::Args)]
pub(crate) struct LetterArgs {
    /// Whether L, R, U and D name the way the blank moves, or the way the tile does
    #[arg(long, default_value = "blank", ignore_case = true)]
    #[arg(value_parser = one_of([("blank", Mover::Blank), ("tile", Mover::Tile)]))]
    pub(crate) letters: Mover,
}

pub(crate) fn one_of<T, const N: usize>(choices: [(&'static str, T); N]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.map(|choice| choice.0)).map(move |name| {
        choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(&name)).expect("clap has checked it").1
    })
}

#[derive(clap::Args)]
pub(crate) struct SubgroupArgs {
    /// K0, K1, trivial, or generators: '((1,2,3,4,5),0,0); (id,0,1)' on a board, plain permutations in a group
    #[arg(long, value_name = "K")]
    subgroup: Option<String>,
}

impl SubgroupArgs {
    pub(crate) fn is_given(&self) -> bool {
        self.subgroup.is_some()
    }
}

// A text from the command line, a file or standard input.
#[derive(clap::Args)]
pub(crate) struct InputArgs {
    /// The text itself; without it, or with "-", standard input is read
    #[arg(value_name = "TEXT", conflicts_with = "file")]
    text: Vec<String>,
    /// Read the text from a file
    #[arg(long, short)]
    file: Option<PathBuf>,
}

impl InputArgs {
    /// Whether the text comes from anywhere but standard input.
    pub(crate) fn is_given(&self) -> bool {
        self.file.as_ref().map_or(!self.text.is_empty() && self.text != ["-"], |path| path != "-")
    }

    /// `what` names the text in messages, as in "a word".
    pub(crate) fn read(&self, what: &str) -> Result<String, Failure> {
        match (&self.file, &self.text[..]) {
            (Some(path), _) => read_file(path),
            (None, []) if std::io::stdin().is_terminal() => {
                Err(Failure::new(format!("give {what} as an argument, with --file, or on standard input")))
            }
            (None, text) if text.is_empty() || text == ["-"] => read_file(Path::new("-")),
            (None, text) => Ok(text.join(" ")),
        }
    }

    /// Read before the clock starts, as it may come down a pipe from a long search.
    pub(crate) fn word_text(&self) -> Result<String, Failure> {
        let text = self.read("a word")?;
        if text.trim().is_empty() {
            return Err(Failure::new("the input is empty; give a word such as RVLV"));
        }
        Ok(text)
    }
}

/// `what` names the text in messages, as in "the word".
pub(crate) fn parse_word(
    what: &str,
    text: &str,
    space: &Space,
    control: &mut Control,
) -> Result<NestedWord, Failure> {
    let word =
        NestedWord::parse_with(text, space.alphabet(), control).map_err(Failure::in_text(what, text))?;
    word.notes().iter().cloned().for_each(output::remark);
    Ok(word)
}

/// The decoded text of a file, or of standard input for `-`.
pub(crate) fn read_file(path: &Path) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse it, however long the input goes on.
    let mut read =
        |source: &mut dyn Read| source.take(hamlift::MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes);
    let outcome = if path == "-" {
        read(&mut std::io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    outcome.map_err(|error| Failure::new(format!("cannot read {}: {error}", path.display())))?;
    Ok(hamlift::decode_text(bytes)?)
}

/// A position may start with `-` for its blank. A byte-order mark, which every reader skips, keeps it from
/// being taken for an option.
pub(crate) fn shield_dash(argument: OsString) -> OsString {
    match argument.as_encoded_bytes() {
        [b'-', next, ..] if *next != b'-' && !next.is_ascii_alphabetic() => {
            ["\u{feff}".into(), argument].into_iter().collect()
        }
        _ => argument,
    }
}
