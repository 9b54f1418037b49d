//! The option `--certificate`. Its file holds the whole of this run's answer, or is not there.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::output::{self, Failure, Outcome, Status, note};

#[derive(clap::Args)]
pub(crate) struct CertificateArgs {
    /// Write the answer and its evidence as JSON that `hamlift verify` checks. With "-" it takes standard output,
    /// and the result goes to standard error
    #[arg(long = "certificate", value_name = "FILE")]
    certificate_path: Option<PathBuf>,
}

impl CertificateArgs {
    /// Refuses, before any work is done, a file that cannot be written or is one of the `inputs`.
    pub(crate) fn open(&self, inputs: &[Option<&PathBuf>]) -> Result<Option<Certificates>, Failure> {
        let Some(path) = &self.certificate_path else { return Ok(None) };
        if let Some(target) = regular_file(path) {
            let inputs = inputs.iter().flatten().filter_map(|input| regular_file(input));
            if inputs.chain(Handle::stdin()).any(|input| input == target) {
                return Err(Failure::new(format!(
                    "{} is the input, and the certificate would replace it. Name another file",
                    path.display()
                )));
            }
        }
        let sink = Sink::open(path).map_err(unwritable(path))?;
        Ok(Some(Certificates { path: path.clone(), sink }))
    }
}

/// Opening anything else, such as a named pipe, might wait for ever.
fn regular_file(path: &Path) -> Option<Handle> {
    (path != "-" && path.is_file()).then(|| Handle::from_path(path).ok())?
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::new(format!("cannot write {}: {error}", path.display()))
}

/// Takes certificates, one to a line.
pub(crate) struct Certificates {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    /// Standard output, a pipe or a device.
    Stream(Box<dyn Write>),
    /// A draft, made with the first certificate, that takes the place of `target` at the end.
    File { target: PathBuf, draft: Option<NamedTempFile> },
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        let is_redirected_output = regular_file(path).is_some_and(|file| Handle::stdout().ok() == Some(file));
        if path == "-" || is_redirected_output {
            output::divert_to_standard_error();
            return Ok(Self::Stream(Box::new(io::stdout())));
        }
        if !path.exists() {
            draft_of(path)?;
            return Ok(Self::File { target: path.into(), draft: None });
        }
        // A rename would replace even a file that may not be written.
        let file = File::options().write(true).open(path)?;
        if !path.is_file() {
            return Ok(Self::Stream(Box::new(file)));
        }
        let target = path.canonicalize()?;
        draft_of(&target)?;
        Ok(Self::File { target, draft: None })
    }

    fn writer(&mut self) -> io::Result<&mut dyn Write> {
        Ok(match self {
            Self::Stream(stream) => stream,
            Self::File { draft: Some(draft), .. } => draft,
            Self::File { target, draft } => draft.insert(draft_of(target)?),
        })
    }
}

/// A file beside `target`, with its permissions or else those of any new file.
fn draft_of(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().filter(|folder| folder != &"").unwrap_or(Path::new("."));
    let draft = tempfile::Builder::new().prefix(".hamlift").make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(target) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

/// `path` with a suffix, and with a number too if there is such a file.
fn free_name(path: &Path, suffix: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{suffix}{number}"));
    let mut names = [suffix.to_owned()].into_iter().chain(numbered).map(|suffix| {
        let mut name = path.as_os_str().to_owned();
        name.push(suffix);
        PathBuf::from(name)
    });
    names.find(|name| name.symlink_metadata().is_err()).expect("the numbers have no end")
}

impl Certificates {
    pub(crate) fn add(&mut self, certificate: Option<String>) -> Result<(), Failure> {
        let Some(certificate) = certificate else {
            note("No certificate was written, as nothing Hamiltonian was found or ruled out.");
            return Ok(());
        };
        match self.sink.writer().and_then(|writer| writer.write_all(certificate.as_bytes())) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            written => written.map_err(unwritable(&self.path)),
        }
    }

    /// Puts the file in its place, if the run that had this `outcome` came to its end. Otherwise an earlier file is
    /// moved aside, so that it is neither lost nor taken for the answer. Bad input changes nothing.
    pub(crate) fn close(self, outcome: &Outcome) -> Result<(), Failure> {
        let Sink::File { target, draft } = self.sink else { return Ok(()) };
        let status = outcome.as_ref().map_or_else(Failure::status, |&status| status);
        let closed = match draft {
            Some(draft) if outcome.is_ok() => keep(draft, &target),
            _ if status == Status::BadInput => Ok(()),
            draft => set_aside(&target, draft),
        };
        closed.map_err(unwritable(&self.path))
    }
}

fn keep(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

fn set_aside(target: &Path, draft: Option<NamedTempFile>) -> io::Result<()> {
    if fs::metadata(target).is_ok_and(|old| old.len() > 0) {
        let name = free_name(target, ".old");
        fs::rename(target, &name)?;
        note(&format!("The earlier file is not this run's answer, and is now {}.", name.display()));
    }
    if let Some(draft) = draft {
        let name = free_name(target, ".partial");
        keep(draft, &name)?;
        note(&format!("The certificates so far are in {}.", name.display()));
    }
    Ok(())
}
