//! Detects signs that the file was misread, and turns each into a question for the compile error.
//!
//! These heuristics never change a puzzle, so they can be crude. A wrong guess only fails the
//! build, and the author corrects the suggested setting.

mod bullets;
mod categories;
mod columns;
mod first_row;
mod keep;
mod lines;
mod quotes;
mod slips;
mod table;

use super::model::{
    Doubt, Format, Layout, MAX_PHRASES, PADDING, Reading, Row, Separator, Setting, Settings, Shape,
};

/// Most heuristics look at no more than this many rows, spread evenly over the file.
const SAMPLE: usize = 200;
/// The most title or closing lines expected above or below a list. More are probably phrases.
const MAX_TITLES: usize = 3;

/// Gives the first question that no setting has answered. Later questions wait, because they may
/// depend on its answer.
pub fn first(text: &str, reading: &Reading, format: &Format, settings: &Settings) -> Option<Doubt> {
    let rows: Vec<&Row> = reading.rows().collect();
    if format.layout == Layout::Typed
        || !format.layout.has_settings()
        || !(1..=MAX_PHRASES).contains(&rows.len())
    {
        return None;
    }
    let file = File { text, reading, format, settings, rows };
    let questions = [
        slips::swallowed_row,
        lines::code_fence,
        first_row::header_below_titles,
        table::pairs,
        first_row::above_anki,
        lines::outside_the_tables,
        categories::headings,
        lines::rules,
        bullets::bullets,
        bullets::without_bullet,
        bullets::bold,
        table::separator,
        columns::width,
        first_row::titles,
        first_row::headings,
        first_row::bare_header,
        first_row::later_header,
        columns::roles,
        categories::merged_cells,
        slips::other_separator,
        slips::twin_categories,
        quotes::broken_strings,
        quotes::quoted_cell,
        quotes::empty_columns,
    ];
    let is_open =
        |doubt: &Doubt| !(doubt.question.is_about_rows() && settings.has(&Setting::RowsAsTyped));
    let doubt = questions.iter().filter_map(|question| question(&file)).find(is_open)?;
    Some(Doubt {
        keep: keep::setting(&file, &doubt.question),
        may_be_by_column: columns::may_be_categories(&file, &doubt.question),
        ..doubt
    })
}

struct File<'r, 'a> {
    text: &'r str,
    reading: &'r Reading<'a>,
    format: &'r Format,
    settings: &'r Settings,
    /// The rows of all the tables. There is at least one.
    rows: Vec<&'r Row<'a>>,
}

impl<'a> File<'_, 'a> {
    fn sample(&self) -> Vec<&Row<'a>> {
        let size = self.rows.len().min(SAMPLE);
        (0..size).map(|index| self.rows[index * self.rows.len() / size]).collect()
    }

    /// Whether the file is an Anki export with cloze deletions, such as `{{c1::Lima}}`.
    fn has_cloze(&self) -> bool {
        matches!(self.format.layout, Layout::Anki(_))
            && self.sample().iter().any(|row| row.line.contains("{{c"))
    }

    /// Whether the file is read as a list of whole lines, and no setting has said that it is one.
    fn may_be_split(&self) -> bool {
        self.format.layout == Layout::Lines
            && self.format.separator == Separator::None
            && self.settings.separator().is_none()
    }

    /// Whether at least half of the sampled rows have several cells.
    fn is_table(&self) -> bool {
        is_half(self.sample().iter().filter(|row| row.is_split()).count(), self.sample().len())
    }

    /// Whether a blank line or an empty row stands between the two rows.
    fn has_gap(&self, above: &Row, below: &Row) -> bool {
        let between =
            self.text[above.start..below.start].rsplit_once('\n').map_or("", |(lines, _)| lines);
        between.split('\n').skip(1).any(|line| line.trim_matches(PADDING).is_empty())
    }
}

fn is_half(count: usize, of: usize) -> bool {
    count * 2 >= of
}

/// Gives one `setting`, such as `# leave out: "..."`, for each distinct line among the rows.
fn naming(rows: &[&Row], setting: fn(Shape) -> Setting) -> Vec<Setting> {
    let mut lines: Vec<(&str, usize)> = rows.iter().map(|row| (row.line, row.start)).collect();
    lines.sort_unstable();
    lines.dedup_by_key(|(line, _)| *line);
    lines.sort_unstable_by_key(|&(_, start)| start);
    lines.into_iter().filter_map(|(line, _)| Shape::of_line(line)).map(setting).collect()
}
