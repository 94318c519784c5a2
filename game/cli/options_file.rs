//! A file of options for `page`, with lines such as `rounds: 10`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use super::table::{Entry, OPTIONS};
use super::{Given, quoted};

const MAX_BYTES: u64 = 1 << 20;
const SAVE_AS_UTF8: &str = "Save the file as plain text, in UTF-8.";

/// What is kept from reading options files, for later notes and error messages.
#[derive(Debug, Default, PartialEq)]
pub struct OptionsFiles {
    /// A warning for each file whose non-ASCII text was not in UTF-8.
    pub notes: Vec<String>,
    /// Each category name with the file and line that gave it. An unknown category is detected only
    /// later, against the bank.
    categories: Vec<(String, String)>,
}

impl OptionsFiles {
    pub(super) fn read(&mut self, path: &Path, given: &mut Given) -> Result<(), String> {
        let bytes = bytes_of(path).map_err(|error| {
            format!("the options file {} cannot be read: {error}", quoted(path.as_os_str()))
        })?;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes, true);
        let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(&bytes);

        let file = path.to_string_lossy().replace(char::is_control, "?");
        let text = text.replace("\r\n", "\n");
        let mut lines = text.split(['\r', '\n']).map(str::trim);
        for (number, line) in (1_usize..).zip(lines.clone()) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let place = format!("{file}, line {number}");
            let known = given.page.options.categories.len();
            set_from(line, given).map_err(|mistake| format!("{place}: {mistake}"))?;
            if let Some(name) = given.page.options.categories.get(known) {
                self.categories.push((name.clone(), place));
            }
        }
        if let Some(line) = lines.find(|line| !line.is_ascii()).filter(|_| encoding != UTF_8) {
            self.notes.push(format!(
                "note: {file} was read as {}. Check this line: {line:?}\n      Is it wrong? {SAVE_AS_UTF8}",
                encoding.name()
            ));
        }
        Ok(())
    }

    /// Gives the file and the line that name a category, if any does.
    pub fn place_of(&self, category: &str) -> Option<&str> {
        self.categories.iter().find(|(name, _)| name == category).map(|(_, place)| place.as_str())
    }
}

fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    // Check before opening, because opening a named pipe blocks until it has a writer.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > MAX_BYTES {
        return Err(io::Error::other("it is not a text file of up to 1 MiB"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn set_from(line: &str, given: &mut Given) -> Result<(), String> {
    if line.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err(format!("this is not readable text. {SAVE_AS_UTF8}"));
    }
    let (name, value) = line.split_once(':').unzip();
    let name = name.unwrap_or(line).trim().to_lowercase();
    let is_of_page = |option: &&Entry| option.commands.contains(&"page");
    let Some(option) = Entry::named(&name).filter(is_of_page) else {
        let names: Vec<&str> = OPTIONS.iter().filter(is_of_page).map(|entry| entry.name).collect();
        return Err(format!(
            "there is no such option. Type a line such as \"title: Unit 3\".\nThere are: {}.",
            names.join(", ")
        ));
    };
    let value = value.map_or(if option.is_switch() { "yes" } else { "" }, str::trim);
    (option.set)(given, value).map_err(|mistake| format!("{name} {mistake}"))
}
