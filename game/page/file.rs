//! Writes the page to disk atomically, and never overwrites a file that is not one of this game's
//! pages.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

/// The start of `page.html`. It must not change, because it also identifies pages written by
/// earlier releases.
const SIGNATURE: &str = "<!doctype html>\n<!-- Written by three-strikes page. -->\n";

/// Returns the file's full path.
pub fn save(path: &Path, page: &str) -> io::Result<PathBuf> {
    write(path, page).map_err(|error| {
        let cure = match error.kind() {
            ErrorKind::NotFound => "Make its folder first, or name another file",
            _ => "Name another file",
        };
        let name = path.to_string_lossy();
        io::Error::other(format!(
            "{name:?} was not written: {error}\n{cure}: three-strikes page other.html"
        ))
    })?;
    path::absolute(path)
}

fn write(path: &Path, page: &str) -> io::Result<()> {
    let (target, permissions) = match fs::symlink_metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => (path.to_owned(), None),
        // Resolve a symbolic link, so that its target is replaced and the link is kept.
        _ => (fs::canonicalize(path)?, Some(check_replaceable(path)?)),
    };
    // `make_in` gives the file normal permissions. By default only the owner can read a temporary
    // file.
    let mut draft = tempfile::Builder::new()
        .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?;
    draft.as_file_mut().write_all(page.as_bytes())?;
    draft.as_file().sync_all()?;
    permissions.map_or(Ok(()), |permissions| draft.as_file().set_permissions(permissions))?;
    draft.persist(&target)?;
    Ok(())
}

fn check_replaceable(path: &Path) -> io::Result<fs::Permissions> {
    // Check before opening, because opening a named pipe blocks until it has a writer.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is a folder or a device, not a file"));
    }
    let mut start = Vec::new();
    File::open(path)?.take(2 * SIGNATURE.len() as u64).read_to_end(&mut start)?;
    // Git on Windows may have changed the file's line endings.
    start.retain(|&byte| byte != b'\r');
    if !start.starts_with(SIGNATURE.as_bytes()) {
        return Err(io::Error::other("it exists, and is not one of this game's pages"));
    }
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    Ok(metadata.permissions())
}
