//! The output folder, which may also hold the user's own files.
//!
//! Every file of ours names its generator in its first lines. Nothing else is replaced or removed.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result, bail, ensure};
use gridsmith_bank::{BankError, Cancel};
use gridsmith_site::Output;
use gridsmith_site::files::{SIGNED_BYTES, is_signed};

use crate::draft::{DRAFT_PREFIX, Draft};
use crate::output::listing;

fn cannot(action: &str, path: &Path) -> String {
    format!("cannot {action} {}", path.display())
}

/// A folder in which some files are ours to write.
pub struct Folder {
    root: PathBuf,
    claimed: HashSet<PathBuf>,
    /// Once it is raised, nothing more is written.
    cancel: Cancel,
}

impl Folder {
    /// Fails, having changed nothing, if any of these names is somebody else's file.
    pub fn claim(root: &Path, names: Vec<String>, cancel: Cancel) -> Result<Self> {
        let paths: Vec<PathBuf> = names.iter().map(|name| root.join(name)).collect();
        for path in &paths {
            match is_ours(path) {
                Ok(true) => {}
                // A power cut can leave one of ours empty, and an empty file has nothing to lose.
                Ok(false) if fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() == 0) => {}
                Ok(false) => bail!(
                    "{} was not written by gridsmith: move it, or choose another folder",
                    path.display()
                ),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(error).context(cannot("write", path)),
            }
        }
        for folder in paths.iter().filter_map(|path| path.parent()).collect::<HashSet<_>>() {
            // A folder that cannot be written must show before its days are released.
            let tried = fs::create_dir_all(folder).and_then(|()| Draft::new(&folder.join("probe")));
            tried.with_context(|| cannot("write", folder))?;
        }
        Ok(Self { root: root.to_owned(), claimed: paths.into_iter().collect(), cancel })
    }

    /// Removes from a subfolder what an earlier build left: unclaimed files of ours with one of
    /// our names. A copy that the user has saved under another name stays.
    pub fn sweep(&self, subfolder: &str, is_our_name: impl Fn(&str) -> bool) -> Result<()> {
        for (name, path) in listing(&self.root.join(subfolder))? {
            let is_stale = is_our_name(&name)
                && !self.claimed.contains(&path)
                && is_ours(&path).with_context(|| cannot("read", &path))?;
            if is_stale || name.starts_with(DRAFT_PREFIX) {
                fs::remove_file(&path).with_context(|| cannot("remove", &path))?;
            }
        }
        Ok(())
    }
}

impl Output for Folder {
    type Error = anyhow::Error;

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.root.join(name)).ok()
    }

    fn length(&self, name: &str) -> Option<u64> {
        Some(fs::metadata(self.root.join(name)).ok()?.len())
    }

    /// Replaces a file in one step. An unchanged one keeps its time, so that an upload skips it.
    fn write(&self, name: &str, contents: &str) -> Result<()> {
        ensure!(!self.cancel.load(Relaxed), BankError::Cancelled);
        let path = self.root.join(name);
        debug_assert!(self.claimed.contains(&path), "{name} was not claimed");
        if fs::read(&path).is_ok_and(|old| old == contents.as_bytes()) {
            return Ok(());
        }
        let write = || {
            let (mut file, draft) = Draft::new(&path)?;
            file.write_all(contents.as_bytes())?;
            drop(file);
            draft.keep()
        };
        write().with_context(|| cannot("write", &path))
    }
}

pub(super) fn is_ours(path: &Path) -> io::Result<bool> {
    if !fs::metadata(path)?.is_file() {
        return Ok(false);
    }
    let mut head = Vec::new();
    File::open(path)?.take(SIGNED_BYTES).read_to_end(&mut head)?;
    Ok(is_signed(&head))
}
