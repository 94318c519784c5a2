//! The wording of each question, and of the advice on answering it.

use super::{counted, in_words};
use crate::bank::model::excerpt::cut_cell;
use crate::bank::model::{Doubt, Offer, Question, Separator, Setting, line_number};

/// Asks the question, on one line.
pub fn question(doubt: &Doubt) -> String {
    match &doubt.question {
        Question::Table(Separator::AfterBold) => {
            "Are the bold words the phrase, and is the rest its clue?"
        }
        Question::Table(separator) => {
            return format!("Does {} separate a phrase from its clue here?", in_words(separator));
        }
        Question::Width(width) => return format!("Do these lines have more than {width} columns?"),
        Question::Columns | Question::PhraseColumn(..) => {
            "Which column has the phrases, and which the clues?"
        }
        Question::FirstRow => "Is this line a puzzle, or a title or the headings of the columns?",
        Question::HeaderBelowTitles => {
            "Is this line a header, and are the lines above it only titles?"
        }
        Question::LaterHeader => "Is this row a puzzle, or the headings of another table?",
        Question::Bullets => "Are these bullets or numbers part of the phrases?",
        Question::Bold => "Is ** part of the phrases, or does it only mark bold words?",
        Question::Categories => "Do this line and others like it name categories?",
        Question::EmptyCategories => "Does this row have the category of the row above it?",
        Question::Decoration => {
            "Is this line a puzzle, or only a divider or a frame around the list?"
        }
        Question::WithoutBullet => "Is this line a puzzle, although it has no bullet or number?",
        Question::BrokenStrings => "Are these lines meant as quoted strings with commas between?",
        Question::SheetMarks => {
            "Did a spreadsheet add the quotes or separators when it saved the list?"
        }
        Question::SwallowedRow(_) => "Has this double quote swallowed the row below it?",
        Question::OtherSeparator { typed, .. } => {
            return format!("Is {} meant to separate the cells of this row?", in_words(typed));
        }
        Question::TwinCategories { name, earlier_name, .. } => {
            let [name, earlier] = [name, earlier_name].map(|name| cut_cell(name, 30));
            return format!("Are \"{name}\" and \"{earlier}\" the same category?");
        }
        Question::OutsideTables => "Is this line a puzzle, although it stands outside the tables?",
    }
    .to_owned()
}

/// Gives any further advice for the question, such as which line to correct or an alternative
/// setting.
pub fn advice(doubt: &Doubt, text: &str) -> String {
    let line = line_number(text, doubt.offset);
    let offers = |setting: Setting| doubt.answer.contains(&setting);
    match &doubt.question {
        Question::Columns => {
            "Columns count from the left. A line such as \"# category: column 3\" adds categories."
                .to_owned()
        }
        Question::PhraseColumn(read, likely) => format!(
            "Column {} is often empty or too long for a phrase, so column {} is likelier.",
            read + 1,
            likely + 1
        ),
        Question::Table(separator) if offers(Setting::Separator(Separator::None)) => {
            instead("If it does", &Setting::Separator(separator.clone()))
        }
        Question::FirstRow if offers(Setting::Headings(false)) => {
            instead("If it is not a puzzle", &Setting::Headings(true))
        }
        Question::Bullets if offers(Setting::RemoveBullets(false)) => {
            instead("If they are not", &Setting::RemoveBullets(true))
        }
        Question::EmptyCategories if offers(Setting::FillDown(false)) => {
            instead("If it has", &Setting::FillDown(true))
        }
        Question::HeaderBelowTitles if !offers(Setting::Headings(true)) => {
            instead("If it is", &Setting::Headings(true))
        }
        Question::BrokenStrings
            if text[doubt.offset..].lines().next().is_some_and(|line| line.contains('\\')) =>
        {
            format!("If so, correct line {line}. Between quotes, type a backslash twice: \\\\")
        }
        Question::BrokenStrings => format!(
            "If so, correct or delete line {line}.\nEach line needs straight quotes and a comma: \"Top dog\","
        ),
        Question::SwallowedRow(end) => format!(
            "The cell that it opens ends on line {}. If those are rows of their own, correct line {line}:\n\
             type out the text that a ditto mark stands for, or delete the quote.",
            line_number(text, *end)
        ),
        Question::OtherSeparator { wanted, .. } => {
            format!(
                "If so, correct line {line}: type {} there, as in the other rows.",
                in_words(wanted)
            )
        }
        Question::TwinCategories { earlier, .. } => format!(
            "If so, correct line {} or line {line}, so that both are spelled alike.",
            line_number(text, *earlier)
        ),
        _ => String::new(),
    }
}

/// Says how to leave the lines as they are. This is the error's last sentence.
pub fn how_to_keep_all(offer: &Offer) -> Option<String> {
    let quoted: Vec<String> = offer.keep.iter().map(|setting| format!("\"{setting}\"")).collect();
    let lines = match &quoted[..] {
        [] => return offer.first_question().and_then(edit_that_keeps),
        _ if offer.keep == offer.settings => return None,
        [only] => format!("the line {only}"),
        [others @ .., last] => format!("the lines\n{} and {last}", others.join(", ")),
    };
    let faults = if offer.keep_leaves_faults { ",\nand correct the faults by hand" } else { "" };
    Some(format!("To keep the lines as they are, add only {lines} at the top{faults}."))
}

/// For a question after the first, says how to keep its lines as they are.
pub fn how_to_keep(doubt: &Doubt) -> String {
    let case = match doubt.question {
        Question::Table(_) => "If each line is one phrase",
        Question::FirstRow
        | Question::LaterHeader
        | Question::Decoration
        | Question::WithoutBullet => "If it is a puzzle",
        Question::Bullets => "If they are",
        Question::Bold => "If it is part of them",
        Question::Categories => "If they are puzzles",
        _ => "If not",
    };
    match &doubt.keep {
        None => edit_that_keeps(doubt).unwrap_or_default(),
        Some(keep) if doubt.answer.contains(keep) => String::new(),
        Some(_) if matches!(doubt.question, Question::Columns | Question::PhraseColumn(..)) => {
            String::new()
        }
        Some(keep) if doubt.answer.is_empty() => format!("{case}, add the line \"{keep}\" too."),
        Some(keep) => instead(case, keep),
    }
}

/// Says what to change where no setting can keep a line as it is.
fn edit_that_keeps(doubt: &Doubt) -> Option<String> {
    match doubt.question {
        Question::Table(Separator::Cells('\t') | Separator::Spaces(_)) => {
            Some("If a line is all one phrase, type a space in place of its tab.".to_owned())
        }
        Question::OutsideTables => {
            Some("To keep a line as a puzzle, move it into a table.".to_owned())
        }
        _ => None,
    }
}

fn instead(case: &str, setting: &Setting) -> String {
    format!("{case}, use the line \"{setting}\" instead.")
}

/// Says how to edit the lines by hand, where there are too many to suggest a setting for each, or a
/// strict build forbids leaving them out.
pub fn by_hand(doubt: &Doubt, is_strict: bool) -> String {
    let count =
        |is_so: fn(&Setting) -> bool| doubt.answer.iter().filter(|setting| is_so(setting)).count();
    let categories = count(|setting| matches!(setting, Setting::CategoryLines(_)));
    let left_out = count(|setting| matches!(setting, Setting::LeaveOut(_)));
    let mut sentences = Vec::new();
    if categories > 0 {
        sentences.push(format!(
            "In all, {} may be categories. Start each with ## and a space, or name each\n\
             at the top, with a line such as # category lines: \"Animals\"",
            counted(categories, "line")
        ));
    }
    if left_out > 0 {
        let setting =
            "Or name each at the top, where * stands for any text: # leave out: \"Note: *\"";
        let ending = if is_strict { String::new() } else { format!("\n{setting}") };
        sentences.push(format!(
            "In all, {} may not belong. Delete each, or start it with # and a space.{ending}",
            counted(left_out, "line")
        ));
    }
    sentences.join("\n")
}
