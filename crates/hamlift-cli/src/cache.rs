//! The solver's large tables, kept in the user's cache folder.

use std::{env, fs, io, io::Write, path::PathBuf};

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use hamlift::TableStore;

use crate::output::note;

/// No table is this large, so a file that is must not be read into memory.
const LARGEST: u64 = 128 << 20;

pub(crate) struct Cache {
    folder: PathBuf,
    warned: bool,
}

impl Cache {
    /// `None` if the user has no cache folder.
    pub(crate) fn find() -> Option<Self> {
        let named = env::var_os("HAMLIFT_CACHE").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let folder = named.or_else(|| Some(choose_native_strategy().ok()?.cache_dir().join("hamlift")))?;
        Some(Self { folder, warned: false })
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name).with_extension("pdb")
    }

    /// The rename is atomic, so another run sees the whole table or none of it.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(bytes)?;
        file.persist(self.path(name))?;
        Ok(())
    }
}

impl TableStore for Cache {
    fn load(&mut self, name: &str) -> Option<Vec<u8>> {
        let path = self.path(name);
        fs::metadata(&path).ok().filter(|file| file.is_file() && file.len() < LARGEST)?;
        fs::read(path).ok()
    }

    fn save(&mut self, name: &str, bytes: &[u8]) {
        if let Err(error) = self.write(name, bytes)
            && !std::mem::replace(&mut self.warned, true)
        {
            let folder = self.folder.display();
            note(&format!(
                "hamlift: cannot keep tables in {folder}: {error}. Set HAMLIFT_CACHE to another folder"
            ));
        }
    }
}
