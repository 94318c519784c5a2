//! For each question, finds the setting that answers "no, read the lines as they are".

use super::File;
use crate::bank::model::{FirstRow, Layout, Question, Role, Separator, Setting, Shape};

pub fn setting(file: &File, question: &Question) -> Option<Setting> {
    // No setting can keep a tab inside a phrase.
    let has_tab = file.sample().iter().any(|row| row.line.contains('\t'));
    let has_categories = file.reading.entries.iter().any(|entry| entry.category.is_some());
    let has_header = file.reading.tables.iter().any(|table| table.header.is_some());
    let is_plain_list = file.format.layout == Layout::Lines
        && file.format.separator == Separator::None
        && file.format.first_row == FirstRow::Unsaid
        && file.settings.lines.is_empty()
        && !has_categories
        && !has_tab;
    let setting = match question {
        Question::Table(Separator::Cells('\t')) | Question::OutsideTables => return None,
        _ if is_plain_list => Setting::AsTyped,
        Question::Table(_) if has_tab && file.format.separator == Separator::None => return None,
        Question::Table(_) | Question::BrokenStrings | Question::SheetMarks => {
            Setting::Separator(Separator::None)
        }
        Question::Columns | Question::PhraseColumn(..) => {
            let may_be_a_list =
                file.format.layout == Layout::Lines && file.format.chosen.is_empty();
            (may_be_a_list && !has_tab && !has_header)
                .then_some(Setting::Separator(Separator::None))?
        }
        Question::Width(width) => Setting::Width(*width),
        Question::HeaderBelowTitles if file.format.separator == Separator::None && !has_tab => {
            Setting::Separator(Separator::None)
        }
        Question::FirstRow | Question::HeaderBelowTitles => Setting::Headings(false),
        Question::Bullets => Setting::RemoveBullets(false),
        Question::Bold => Setting::RemoveBold(false),
        // `# category: none` would drop the categories that the file has.
        Question::Categories if has_categories => Setting::CategoryLines(Shape::new("## *")),
        Question::Categories => Setting::Column(Role::Category, None),
        Question::EmptyCategories => Setting::FillDown(false),
        Question::LaterHeader
        | Question::Decoration
        | Question::WithoutBullet
        | Question::SwallowedRow(_)
        | Question::OtherSeparator { .. }
        | Question::TwinCategories { .. } => Setting::RowsAsTyped,
    };
    (!file.settings.decides(&setting)).then_some(setting)
}
