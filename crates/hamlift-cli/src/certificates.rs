//! The option `--certificate`.

use std::{fs::File, io::Write, path::PathBuf};

use serde::Serialize;

use crate::output::{Failure, note};

#[derive(clap::Args)]
pub(crate) struct CertificateArgs {
    /// Write the answer and its evidence as JSON that `hamlift verify` checks
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,
}

impl CertificateArgs {
    pub(crate) fn open(&self) -> Certificates<'_> {
        Certificates { args: self, file: None }
    }
}

/// A file that takes certificates, one to a line. It is made with the first.
pub(crate) struct Certificates<'a> {
    args: &'a CertificateArgs,
    file: Option<File>,
}

impl Certificates<'_> {
    pub(crate) fn are_wanted(&self) -> bool {
        self.args.certificate.is_some()
    }

    pub(crate) fn add<T: Serialize>(
        &mut self,
        certificate: impl FnOnce() -> Option<T>,
    ) -> Result<(), Failure> {
        let Some(path) = &self.args.certificate else { return Ok(()) };
        let Some(certificate) = certificate() else {
            note("No certificate was written, as nothing Hamiltonian was found or ruled out.");
            return Ok(());
        };
        let mut append = || {
            let file = match &mut self.file {
                Some(file) => file,
                None => self.file.insert(File::create(path)?),
            };
            file.write_all((serde_json::to_string(&certificate)? + "\n").as_bytes())
        };
        append().map_err(|error| Failure::new(format!("cannot write {}: {error}", path.display())))
    }
}
