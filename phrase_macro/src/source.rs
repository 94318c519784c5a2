//! Finds the bank file and reads its bytes, or says why it cannot.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{self, Path, PathBuf};

use crate::bank::visible;

const MAX_MEBIBYTES: u64 = 16;
const MAX_BYTES: u64 = MAX_MEBIBYTES << 20;

pub struct Source {
    /// The path as the caller or the variable gave it, fit to print.
    pub name: String,
    path: PathBuf,
    is_relative: bool,
    /// The environment variable that named the file, if one did.
    variable: Option<String>,
}

impl Source {
    pub fn locate(
        package: &Path,
        default: &str,
        variable: Option<String>,
        lookup: impl Fn(&str) -> Option<OsString>,
    ) -> Self {
        let value = variable.as_deref().and_then(lookup).filter(|value| !value.is_empty());
        let variable = variable.filter(|_| value.is_some());
        let given = PathBuf::from(value.unwrap_or_else(|| default.into()));
        let path = package.join(&given);
        Self {
            name: visible(&given.to_string_lossy()),
            // Without Cargo the package path is empty, and `include_bytes!` would resolve a
            // relative path from the calling source file.
            path: path::absolute(&path).unwrap_or(path),
            is_relative: given.is_relative(),
            variable,
        }
    }

    pub fn is_from_variable(&self) -> bool {
        self.variable.is_some()
    }

    pub fn full_path(&self) -> Result<&str, String> {
        self.path.to_str().ok_or_else(|| {
            self.refusal(
                "has a path that is not valid Unicode",
                "Rename the file, or the folder whose name is garbled.",
            )
        })
    }

    pub fn read(&self) -> Result<Vec<u8>, String> {
        const NAME_A_FILE: &str = "Name the text file that holds the phrases.";
        // Check the file's type first, because opening a pipe blocks until something writes to it.
        let metadata = fs::metadata(&self.path).map_err(|error| self.unreadable(&error))?;
        if metadata.is_dir() {
            return Err(self.refusal("is a folder, not a file", NAME_A_FILE));
        }
        if !metadata.is_file() {
            return Err(self.refusal("is a pipe or a device, not a regular file", NAME_A_FILE));
        }
        if metadata.len() > MAX_BYTES {
            return Err(self.too_large());
        }
        let mut bytes = Vec::new();
        File::open(&self.path)
            .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| self.unreadable(&error))?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(self.too_large());
        }
        Ok(bytes)
    }

    fn too_large(&self) -> String {
        self.refusal(
            &format!("is larger than the limit of {MAX_MEBIBYTES} MiB"),
            "Check that it is the right file. If it is, split it into smaller banks.",
        )
    }

    fn unreadable(&self, error: &io::Error) -> String {
        if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
            return self.refusal("was not found", &self.where_to_put_it());
        }
        self.refusal(
            &format!("cannot be read: {error}"),
            "Check its name, that you may read it, and that no program has it locked.",
        )
    }

    fn where_to_put_it(&self) -> String {
        let mut lines = Vec::new();
        if self.is_relative {
            lines.push(format!("Looked for {}", visible(&self.path.to_string_lossy())));
            lines.push(
                "A relative path starts at the package, not at the current folder.".to_owned(),
            );
        }
        if let Some(similar) = self.similar_name() {
            lines.push(format!("That folder has {similar}. If that is the bank, rename it."));
        }
        lines.push(match &self.variable {
            Some(variable) => format!(
                "Set {variable} to the full path of your bank, or unset it.\n\
             With `cargo install --git`, also add --force: without it, a game that is\n\
             already installed keeps its old bank."
            ),
            None => "Put a text file there, with one phrase on each line.".to_owned(),
        });
        lines.join("\n")
    }

    /// Finds `phrasebank.txt`, `PhraseBank.csv`, or the `PhraseBank.txt.txt` that Notepad leaves.
    fn similar_name(&self) -> Option<String> {
        let stem = |name: &str| name.split('.').next().map(str::to_lowercase);
        let wanted = self.path.file_name()?.to_str()?;
        let names = fs::read_dir(self.path.parent()?).ok()?.flatten();
        names
            .filter(|entry| entry.path().is_file())
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| stem(name) == stem(wanted))
            .min()
            .map(|name| visible(&name))
    }

    fn refusal(&self, cause: &str, cure: &str) -> String {
        let name = &self.name;
        match &self.variable {
            Some(variable) => format!("the phrase bank {name} (from {variable}) {cause}\n{cure}"),
            None => format!("the phrase bank {name} {cause}\n{cure}"),
        }
    }
}

#[cfg(test)]
mod tests;
