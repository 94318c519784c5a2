//! The messages for faults of a whole file and of its settings. Each is a pair: what is wrong, and
//! how to fix it.

use crate::bank::model::excerpt::shortened;
use crate::bank::model::{Document, FileFault, FileType, MAX_SETTINGS, Mode, SettingFault};

pub const SAVE_AS_UTF8: &str = "Open the file, see that this line is right, and save it as UTF-8:\n\
                            Excel, also on a Mac: File > Save As, and the type \"CSV UTF-8\".\n\
                            Google Sheets: File > Download > Comma-separated values.\n\
                            Notepad: File > Save as > Encoding: UTF-8.\n\
                            TextEdit: Format > Make Plain Text, then save as Unicode (UTF-8).\n\
                            Word: save as \"Plain Text\", with the encoding Unicode (UTF-8).";

pub fn of_file(fault: FileFault, document: &Document) -> (String, String) {
    let (cause, cure) = match fault {
        FileFault::NotText(file_type) => (
            format!("is {}, not plain text", name_of(file_type)),
            "Renaming a file does not convert it. Open it in the program that made it,\n\
             and save it as plain text (UTF-8) or, from a spreadsheet, as \"CSV UTF-8\".",
        ),
        FileFault::Empty if document.mode == Mode::Lines => {
            ("has no phrases".to_owned(), "Type one on each line.")
        }
        FileFault::Empty => (
            "has no phrases".to_owned(),
            "Type at least one. Comments, titles and headings do not count.",
        ),
        FileFault::TooManyPhrases => (
            "has more phrases than the limit of 2,000,000".to_owned(),
            "Check that it is the right file. If it is, split it into smaller banks.",
        ),
    };
    (format!("the phrase bank {} {cause}", document.name), cure.to_owned())
}

fn name_of(file_type: FileType) -> &'static str {
    match file_type {
        FileType::Zip => "a zip file (as .docx, .xlsx and .ods files are)",
        FileType::EmptyZip => "an empty zip file",
        FileType::Pdf => "a PDF file",
        FileType::Rtf => "an RTF (rich text) file",
        FileType::OldOffice => "an old Word or Excel file (.doc or .xls)",
        FileType::Html => "a web page (HTML)",
        FileType::Xml => "an XML file",
    }
}

pub fn of_setting(fault: &SettingFault) -> (String, String) {
    const SPLIT: &str = "Delete this line. Or, if the lines have several parts, say what stands\n\
                         between them, with a line such as this: # separator: \": \"";
    let because = |reason: &str| format!("this setting cannot be followed: {reason}");
    match fault {
        SettingFault::ForbiddenWhenStrict => (
            "this setting is not allowed, since PHRASE_BANK_STRICT is set".to_owned(),
            "Delete this line, and correct the phrases that needed it.".to_owned(),
        ),
        SettingFault::Contradiction(other) => (
            format!("this setting contradicts the one above: {}", shortened(&other.to_string())),
            "Change one of the two lines, or delete one.".to_owned(),
        ),
        SettingFault::TooManySettings => (
            format!("a file may have at most {MAX_SETTINGS} settings"),
            "Delete the lines that they leave out, or name several at once with a *.".to_owned(),
        ),
        SettingFault::NoColumn(1) => (because("the file has only one column"), SPLIT.to_owned()),
        SettingFault::NoColumn(width) => (
            because(&format!("the file has only {width} columns")),
            format!("Type a number from 1 to {width}, counting from the left."),
        ),
        SettingFault::NoPhraseColumn => {
            (because("it leaves no column for the phrase"), SPLIT.to_owned())
        }
    }
}
