//! Reads a bank from its bytes. Nothing here knows of tokens or of the file system.
//!
//! Settings and guesses make a [`Recipe`], and reading follows it. Each stage turns
//! one value of [`model`] into the next. The guesses try out the scanners of [`split`].

mod check;
mod decode;
mod guess;
mod model;
mod preamble;
mod read;
mod report;
mod split;

pub use model::excerpt::visible;
pub use report::Verbosity;

use model::{Document, Entry, Field, Recipe, Remark, RemarkKind, Setting, Settings, Sheet};

use report::Findings;

#[derive(Debug)]
pub struct Bank {
    pub puzzles: Vec<Puzzle>,
    /// The note says what the reader decided. A plain bank has none.
    pub note: Option<String>,
}

/// A checked phrase, and what goes with it.
#[derive(Debug, PartialEq)]
pub struct Puzzle {
    pub phrase: String,
    pub clue: Option<String>,
    pub category: Option<String>,
}

/// Gives the bank, or the one error that has all its faults. `name` is the path, fit to print.
pub fn read(bytes: &[u8], name: &str, verbosity: Verbosity) -> Result<Bank, String> {
    let (document, damage) = decode::decode(bytes, name);
    if let Some(fault) = damage {
        return Err(report::refusal(&document, vec![fault]));
    }
    let (unfenced, fence) = preamble::without_fence(&document);
    let settings = settings_of(&unfenced);
    let content = preamble::without_settings(&unfenced, &settings);
    let file = File { document: &document, content: &content, fence: &fence, verbosity };
    file.read(&settings, |findings| {
        if findings.verdict.builds {
            let puzzles = findings.verdict.sound.iter().copied().map(puzzle).collect();
            return Ok(Bank { puzzles, note: findings.note() });
        }
        // The faults are those of this reading. Only the offer may come from another.
        let with_setting = findings.setting_to_try().and_then(|setting| {
            let tell =
                |other: &Findings| other.is_better_than(findings).then(|| findings.error(other));
            file.read(&settings.with(setting), tell).ok()?
        });
        Err(with_setting.unwrap_or_else(|| findings.error(findings)))
    })?
}

struct File<'a> {
    document: &'a Document,
    /// This is the document without its settings and its code fence.
    content: &'a Document,
    fence: &'a [Remark],
    verbosity: Verbosity,
}

impl File<'_> {
    /// Each stage borrows from the one before it, so the findings are only lent to `tell`.
    fn read<T>(&self, settings: &Settings, tell: impl FnOnce(&Findings) -> T) -> Result<T, String> {
        let (mut sheet, recipe) = cut(self.content, settings);
        sheet.remarks.extend(self.fence);
        let ignored = settings.0.iter().skip(recipe.settings.0.len());
        sheet.remarks.extend(ignored.map(|(line, _)| RemarkKind::SettingInC.at(line.start)));
        let refusals = check::refusals(&sheet, &recipe, &self.document.name);
        if !refusals.is_empty() {
            return Err(report::refusal(self.document, refusals));
        }

        let reading = read::entries(&sheet, &recipe);
        let verdict = check::verdict(&sheet, &reading, &recipe);
        let remarks = (self.verbosity == Verbosity::Full)
            .then(|| check::remarks(self.content, &sheet, &reading, &recipe));
        Ok(tell(&Findings {
            document: self.document,
            sheet: &sheet,
            recipe: &recipe,
            entries: &reading.entries,
            verdict: &verdict,
            remarks,
        }))
    }
}

/// Finds the settings that stand above the first phrase. Any further down are only comments.
///
/// Only a trial can tell whether the lines above a setting are titles or phrases. The setting
/// counts if they are titles with its help or, failing that, without it.
fn settings_of(document: &Document) -> Settings {
    let (all, first_text) = preamble::settings(&document.text);
    let (mut at_top, mut late): (Vec<_>, Vec<_>) =
        all.0.iter().cloned().partition(|(line, _)| line.start < first_text);
    // A note offers these for the top, where pasting them must not wake a setting further down.
    at_top
        .retain(|(_, setting)| !matches!(setting, Setting::Column(..) | Setting::Headings(false)));
    for (trial, is_with_its_help) in [(late.clone(), true), (at_top, false)] {
        if late.is_empty() {
            break;
        }
        let content = preamble::without_settings(document, &all);
        let (sheet, recipe) = cut(&content, &Settings(trial));
        let first_phrase = read::entries(&sheet, &recipe).start().unwrap_or(usize::MAX);
        // Below a header, `# as typed` would make a phrase of that header.
        late.retain(|(line, setting)| {
            line.start >= first_phrase || *setting == Setting::AsTyped && !is_with_its_help
        });
    }
    Settings(all.0.into_iter().filter(|setting| !late.contains(setting)).collect())
}

/// The columns can be guessed only once the rows are split.
fn cut<'a>(document: &'a Document, settings: &Settings) -> (Sheet<'a>, Recipe) {
    let dialect = guess::dialect(document, settings);
    let sheet = split::sheet(&document.text, &dialect);
    let recipe = guess::recipe(dialect, &sheet, settings);
    (sheet, recipe)
}

fn puzzle(entry: &Entry) -> Puzzle {
    let text = |field: &Field| field.text().to_owned();
    Puzzle {
        phrase: text(&entry.phrase),
        clue: entry.clue.as_ref().map(text),
        category: entry.category.as_ref().map(text),
    }
}

#[cfg(test)]
mod tests;
