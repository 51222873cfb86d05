//! The output folder, which may also hold the user's own files.
//!
//! Every file of ours names its generator in its first lines. Nothing else is replaced or removed.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

const SIGNATURES: [&str; 4] = [
    r#"<meta name="generator" content="gridsmith">"#,
    "<generator>gridsmith</generator>",
    r#"{"generator":"gridsmith""#,
    "/* generator: gridsmith */",
];

/// A signature lies within this many bytes of the start.
const HEAD: u64 = 200;

/// Ends the name of a file that is being written.
const PARTIAL: &str = ".gridsmith-partial";

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("{} was not written by gridsmith: move it, or choose another folder", .0.display())]
    NotOurs(PathBuf),
    #[error("cannot {action} {}", path.display())]
    Io { action: &'static str, path: PathBuf, source: io::Error },
}

fn failed(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> FolderError {
    move |source| FolderError::Io { action, path: path.to_owned(), source }
}

/// A folder in which some files are ours to write.
pub struct Folder {
    root: PathBuf,
    claimed: HashSet<PathBuf>,
}

impl Folder {
    /// Fails, having changed nothing, if any of these names is somebody else's file.
    pub fn claim(root: &Path, names: impl Iterator<Item = String>) -> Result<Self, FolderError> {
        let paths: Vec<PathBuf> = names.map(|name| root.join(name)).collect();
        for path in &paths {
            match is_ours(path) {
                Ok(true) => {}
                // A power cut can leave one of ours empty, and an empty file has nothing to lose.
                Ok(false) if fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() == 0) => {}
                Ok(false) => return Err(FolderError::NotOurs(path.clone())),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(failed("write", path)(error)),
            }
        }
        for folder in paths.iter().filter_map(|path| path.parent()).collect::<HashSet<_>>() {
            fs::create_dir_all(folder).map_err(failed("create", folder))?;
        }
        Ok(Self { root: root.to_owned(), claimed: paths.into_iter().collect() })
    }

    /// Replaces a file in one step. An unchanged one keeps its time, so that an upload skips it.
    pub fn write(&self, name: &str, contents: &str) -> Result<(), FolderError> {
        let path = self.root.join(name);
        debug_assert!(self.claimed.contains(&path), "{name} was not claimed");
        if fs::read(&path).is_ok_and(|old| old == contents.as_bytes()) {
            return Ok(());
        }
        let partial = self.root.join(format!("{name}.{}{PARTIAL}", std::process::id()));
        let written = fs::write(&partial, contents).and_then(|()| fs::rename(&partial, &path));
        written.map_err(|error| {
            let _ = fs::remove_file(&partial);
            failed("write", &path)(error)
        })
    }

    /// Removes from a subfolder what an earlier build left: unclaimed files of ours with one of
    /// our names. A copy that the user has saved under another name stays.
    pub fn sweep(&self, subfolder: &str, is_our_name: fn(&str) -> bool) -> Result<(), FolderError> {
        let folder = self.root.join(subfolder);
        let entries = match fs::read_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            entries => entries.map_err(failed("read", &folder))?,
        };
        for entry in entries {
            let entry = entry.map_err(failed("read", &folder))?;
            let (path, name) = (entry.path(), entry.file_name());
            let name = name.to_string_lossy();
            let is_stale = is_our_name(&name)
                && !self.claimed.contains(&path)
                && is_ours(&path).map_err(failed("read", &path))?;
            if is_stale || name.ends_with(PARTIAL) {
                fs::remove_file(&path).map_err(failed("remove", &path))?;
            }
        }
        Ok(())
    }
}

fn is_ours(path: &Path) -> io::Result<bool> {
    if !fs::metadata(path)?.is_file() {
        return Ok(false);
    }
    let mut head = Vec::new();
    File::open(path)?.take(HEAD).read_to_end(&mut head)?;
    let head = String::from_utf8_lossy(&head);
    Ok(SIGNATURES.iter().any(|signature| head.contains(signature)))
}
