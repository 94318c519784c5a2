//! Settings that cannot be followed.

use crate::bank::model::excerpt::shortened;
use crate::bank::model::{Fault, MAX_SETTINGS, Reading, Role, Setting, Settings};

const SPLIT: &str = "Delete this line. Or, if the lines have several parts, say what stands\n\
                     between them, with a line such as this: # separator: \": \"";

pub fn faults(reading: &Reading, settings: &Settings, is_strict: bool) -> Vec<Fault> {
    let fault = |(index, (offset, setting)): (usize, &(usize, Setting))| {
        let contradicted = settings.iter().take(index).find(|other| other.contradicts(setting));
        let (cause, cure) = if is_strict && setting.gets_around_the_rules() {
            (
                "this setting is not allowed, since PHRASE_BANK_STRICT is set".to_owned(),
                "Delete this line, and correct the phrases that needed it.".to_owned(),
            )
        } else if let Some(other) = contradicted {
            (
                format!(
                    "this setting contradicts the one above: {}",
                    shortened(&other.to_string())
                ),
                "Change one of the two lines, or delete one.".to_owned(),
            )
        } else if index == MAX_SETTINGS {
            (
                format!("a file may have at most {MAX_SETTINGS} settings"),
                "Delete the lines that they leave out, or name several at once with a *."
                    .to_owned(),
            )
        } else {
            let (cause, cure) = of_column(setting, reading, settings)?;
            (format!("this setting cannot be followed: {cause}"), cure)
        };
        Some(Fault::of_layout(*offset, (cause, cure)))
    };
    settings.lines.iter().enumerate().filter_map(fault).collect()
}

fn of_column(
    setting: &Setting,
    reading: &Reading,
    settings: &Settings,
) -> Option<(String, String)> {
    let Setting::Column(_, Some(column)) = *setting else { return None };
    let headers = reading.tables.iter().filter_map(|table| table.header.as_ref());
    let width = reading.rows().chain(headers).map(|row| row.width).max()?;
    let leaves_no_phrase = !settings.decides(&Setting::Column(Role::Phrase, None))
        && reading.tables.iter().all(|table| table.columns.roles.phrase >= width);
    match width {
        1 if column > 0 => Some(("the file has only one column".to_owned(), SPLIT.to_owned())),
        _ if column >= width => Some((
            format!("the file has only {width} columns"),
            format!("Type a number from 1 to {width}, counting from the left."),
        )),
        _ if leaves_no_phrase => {
            Some(("it leaves no column for the phrase".to_owned(), SPLIT.to_owned()))
        }
        _ => None,
    }
}
