//! Puts the page on the disk, whole or not at all, and over nothing but an earlier page.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};
use std::process;

/// How `page.html` starts. Pages of earlier releases are known by it, so it may not change.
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
        // Through a link, so that the link stays one.
        _ => (fs::canonicalize(path)?, Some(check_replaceable(path)?)),
    };
    let draft = target.with_file_name(format!(".three-strikes-{}.tmp", process::id()));
    let mut file = File::create_new(&draft)?;
    let written = file.write_all(page.as_bytes()).and_then(|()| file.sync_all());
    drop(file);
    written
        .and_then(|()| permissions.map_or(Ok(()), |own| fs::set_permissions(&draft, own)))
        .and_then(|()| fs::rename(&draft, &target))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}

fn check_replaceable(path: &Path) -> io::Result<fs::Permissions> {
    // Asked before opening, because opening a pipe waits for its writer.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is a folder or a device, not a file"));
    }
    let mut start = Vec::new();
    File::open(path)?.take(2 * SIGNATURE.len() as u64).read_to_end(&mut start)?;
    // Git on Windows may have changed its line ends.
    start.retain(|&byte| byte != b'\r');
    if !start.starts_with(SIGNATURE.as_bytes()) {
        return Err(io::Error::other("it exists, and is not one of this game's pages"));
    }
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    Ok(metadata.permissions())
}
