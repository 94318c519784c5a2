//! Settings that cannot be followed.

use crate::bank::model::excerpt::shortened;
use crate::bank::model::{Fault, MAX_FAULTS, Recipe, Role, Setting, Sheet, Table};

pub fn faults(sheet: &Sheet, recipe: &Recipe) -> Vec<Fault> {
    let width = sheet.tables.iter().map(Table::widest).max().unwrap_or(0);
    let (mut faults, mut earlier) = (Vec::new(), Vec::<&Setting>::new());
    for (line, setting) in &recipe.settings.0 {
        if let Some(other) = earlier.iter().find(|other| other.contradicts(setting)) {
            let cause = format!(
                "this setting contradicts the one above: {}",
                shortened(&other.to_string())
            );
            faults.push(Fault::of_layout(
                line.start,
                (cause, "Change one of the two lines, or delete one."),
            ));
        } else if !earlier.contains(&setting) {
            earlier.push(setting);
            faults.extend(
                of_column(setting, width, recipe)
                    .map(|wording| Fault::of_layout(line.start, wording)),
            );
        }
        if faults.len() > MAX_FAULTS {
            break;
        }
    }
    faults
}

fn of_column(setting: &Setting, width: usize, recipe: &Recipe) -> Option<(String, String)> {
    const SPLIT: &str = "If the lines have several parts, say what stands between them, with a\n\
                         line such as this: # separator: \": \"";
    let Setting::Column(role, Some(column)) = *setting else { return None };
    let is_the_phrase =
        role != Role::Phrase && recipe.columns.iter().all(|columns| columns.roles.phrase == column);
    let is_set = |(set, _): (Role, _)| set == Role::Phrase;
    let (cause, cure) = match width {
        0 => return None,
        1 if column > 0 => {
            ("the file has only one column".to_owned(), format!("Delete this line.\n{SPLIT}"))
        }
        _ if column >= width => (
            format!("the file has only {width} columns"),
            format!("Type a number from 1 to {width}, counting from the left."),
        ),
        _ if is_the_phrase && !recipe.settings.columns().any(is_set) => {
            ("it leaves no column for the phrase".to_owned(), format!("Delete this line.\n{SPLIT}"))
        }
        _ => return None,
    };
    Some((format!("this setting cannot be followed: {cause}"), cure))
}
