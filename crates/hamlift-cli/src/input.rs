//! Texts from arguments, files and standard input.

use std::{
    fs::File,
    io::{self, BufReader, Cursor, IsTerminal, Read},
    path::{Path, PathBuf},
};

use hamlift::{
    MAX_CERTIFICATE_BYTES, MAX_TEXT_BYTES, check_size_within,
    request::{Entry, Refusal, Request, Setting},
};

use crate::{output::Failure, work::Stoppable};

// A text from the command line, a file or standard input. A doc comment would replace its command's help.
#[derive(clap::Args)]
pub(crate) struct InputArgs {
    /// The text itself; without it, or with "-", standard input is read
    #[arg(value_name = "TEXT", conflicts_with = "file")]
    text: Vec<String>,
    /// Read the text from a file
    #[arg(long, short)]
    pub(crate) file: Option<PathBuf>,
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
            (None, []) if io::stdin().is_terminal() => {
                Err(Failure::new(format!("give {what} as an argument, with --file, or on standard input")))
            }
            (None, text) if text.is_empty() || text == ["-"] => read_file(Path::new("-")),
            (None, text) => Ok(text.join(" ")),
        }
    }

    /// Read before the clock starts, as it may come down a pipe from a long search.
    pub(crate) fn word(&self) -> Result<String, Failure> {
        let text = self.read("a word")?;
        if text.trim().is_empty() {
            return Err(Failure::new("the input is empty; give a word such as RVLV"));
        }
        Ok(text)
    }
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::new(format!("cannot read {}: {error}", path.display()))
}

/// A file, or standard input for `-`.
fn open(path: &Path) -> Result<Box<dyn Read + Send>, Failure> {
    Ok(if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(unreadable(path))?)
    })
}

/// The decoded text of a file, or of standard input for `-`.
pub(crate) fn read_file(path: &Path) -> Result<String, Failure> {
    Ok(hamlift::decode_text(read_bytes(path, MAX_TEXT_BYTES)?)?)
}

/// A file of certificates, with no guess at the encoding: it is UTF-8, or UTF-16 with its byte-order mark.
pub(crate) fn read_certificates(path: &Path) -> Result<String, Failure> {
    let bytes = read_bytes(path, MAX_CERTIFICATE_BYTES)?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Failure::new("the file is not text in UTF-8")),
    }
}

fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse it, however long the input goes on.
    open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable(path))?;
    check_size_within("text", bytes.len(), limit)?;
    Ok(bytes)
}

/// Where the graphs or groups of a survey are.
pub(crate) enum Source {
    Text(String),
    File(PathBuf),
}

pub(crate) type Entries<'a> = Box<dyn Iterator<Item = Result<Entry, Failure>> + 'a>;

impl Source {
    pub(crate) fn of_argument(text: &str) -> Self {
        if text == "-" { Self::File(text.into()) } else { Self::Text(text.into()) }
    }

    pub(crate) fn file(&self) -> Option<&PathBuf> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// `request` with each of them as its `option`. A graph with more than `limit` vertices is refused.
    pub(crate) fn entries(
        &self,
        request: &Request,
        option: &'static Setting,
        limit: usize,
    ) -> Result<Entries<'_>, Failure> {
        let bytes: Box<dyn Read> = match self {
            Self::Text(text) => Box::new(Cursor::new(text)),
            Self::File(path) if path != "-" && path.is_file() => open(path)?,
            Self::File(path) => Box::new(Stoppable::new(open(path)?)),
        };
        let reader = BufReader::with_capacity(1 << 16, bytes);
        let name = self.file().map(|path| path.to_string_lossy()).unwrap_or_default();
        let explain = move |refusal: Refusal| match self {
            Self::Text(text) => Refusal::in_text(option.name, text)(refusal.error).into(),
            Self::File(_) => refusal.into(),
        };
        Ok(Box::new(request.survey(option, reader, &name, limit)?.map(move |entry| entry.map_err(explain))))
    }
}
