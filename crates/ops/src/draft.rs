//! Replacing a file in one step: it is written under a temporary name, as a *draft*, and then
//! renamed. Every file that gridsmith writes goes through here.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

/// How the name of an unfinished file starts.
pub(crate) const DRAFT_PREFIX: &str = ".gridsmith-";

/// Every draft of this process, so that they can be deleted even if it ends without dropping them.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Deletes every draft, and blocks the making of more. It is for a process that is about to end.
pub fn abandon_drafts() {
    let drafts = drafts();
    for draft in drafts.iter() {
        let _ = fs::remove_file(draft);
        remove_journal(draft);
    }
    // The lock is never released, so no other thread can start a draft before the process ends.
    std::mem::forget(drafts);
}

/// SQLite keeps a journal beside a snapshot that it is writing, and leaves it if a write fails.
fn remove_journal(draft: &Path) {
    let mut journal = draft.as_os_str().to_owned();
    journal.push("-journal");
    let _ = fs::remove_file(journal);
}

/// A file under a temporary name, beside the one that it will replace. Dropping it deletes it.
pub(crate) struct Draft {
    temporary: TempPath,
    target: PathBuf,
    _listed: Listed,
}

/// A draft's entry in [`DRAFTS`].
struct Listed(PathBuf);

impl Drop for Listed {
    fn drop(&mut self) {
        drafts().retain(|draft| *draft != self.0);
    }
}

impl Draft {
    /// A link is followed, and an existing file's permissions are kept.
    pub(crate) fn new(target: &Path) -> io::Result<(File, Self)> {
        let target = if target.is_symlink() {
            fs::canonicalize(target)
        } else {
            std::path::absolute(target)
        }?;
        let folder = target.parent().unwrap_or(&target);
        let mut drafts = drafts();
        let made = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .make_in(folder, |at| File::create_new(at));
        let (file, temporary) = made?.into_parts();
        drafts.push(temporary.to_path_buf());
        drop(drafts);
        let draft = Self { _listed: Listed(temporary.to_path_buf()), temporary, target };
        if let Ok(existing) = fs::metadata(&draft.target) {
            file.set_permissions(existing.permissions())?;
        }
        Ok((file, draft))
    }

    /// An absolute path.
    pub(crate) fn path(&self) -> &Path {
        &self.temporary
    }

    /// Deletes it, with anything that SQLite has left beside it.
    pub(crate) fn discard_database(self) {
        remove_journal(&self.temporary);
    }

    /// Gives it the target's name.
    pub(crate) fn keep(self) -> io::Result<()> {
        self.temporary.persist(&self.target).map_err(|failure| failure.error)
    }

    /// Like [`Draft::keep`], but the file outlasts a power cut.
    pub(crate) fn keep_durably(self, file: &File) -> io::Result<()> {
        file.sync_all()?;
        let folder = self.target.parent().map(Path::to_owned);
        self.keep()?;
        // A folder cannot be synced on every system.
        if let Some(Ok(folder)) = folder.map(File::open) {
            let _ = folder.sync_all();
        }
        Ok(())
    }
}
