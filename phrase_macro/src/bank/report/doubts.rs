//! The words for each question, and for how to say no to it.

use super::{counted, in_words};
use crate::bank::model::{Doubt, Question, Role, Separator, Setting};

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
        Question::LaterHeader => "Is this row a puzzle, or the headings of another table?",
        Question::Bullets => "Are these bullets or numbers part of the phrases?",
        Question::Bold => "Is ** part of the phrases, or does it only mark bold words?",
        Question::Categories => "Are this line and those like it categories?",
        Question::EmptyCategories => "Does this row have the category of the row above it?",
        Question::Decoration => {
            "Is this line a puzzle, or only a divider or a frame around the list?"
        }
        Question::WithoutBullet => "Is this line a puzzle, although it has no bullet or number?",
        Question::OutsideTables => "Is this line a puzzle, although it stands outside the tables?",
    }
    .to_owned()
}

/// Says how to give the other answer than the offer's.
pub fn other_answer(doubt: &Doubt) -> String {
    let instead =
        |case: &str, setting: Setting| format!("{case}, use the line \"{setting}\" instead.");
    let offers = |setting: Setting| doubt.answer.contains(&setting);
    match doubt.question {
        Question::Table(Separator::Cells('\t')) => {
            "If it is all one phrase, type a space in place of the tab.".to_owned()
        }
        Question::Table(_) => {
            "If each line is one phrase, add only the line \"# separator: none\" at the top."
                .to_owned()
        }
        Question::Width(width) => {
            format!("If not, add only the line \"{}\" at the top.", Setting::Width(width))
        }
        Question::Columns => {
            "Columns count from the left. A line such as \"# category: column 3\" adds categories."
                .to_owned()
        }
        Question::PhraseColumn(read, likely) => format!(
            "Column {} is often empty or too long for a phrase, so column {} is likelier.",
            read + 1,
            likely + 1
        ),
        Question::FirstRow if offers(Setting::Headings(false)) => {
            instead("If it is a title", Setting::Headings(true))
        }
        Question::FirstRow => instead("If it is a puzzle", Setting::Headings(false)),
        Question::LaterHeader => "If it is a puzzle, delete the row of dashes below it.".to_owned(),
        Question::Bullets if offers(Setting::RemoveBullets(true)) => {
            instead("If they are", Setting::RemoveBullets(false))
        }
        Question::Bullets => instead("If they are not", Setting::RemoveBullets(true)),
        Question::Bold => instead("If it is part of them", Setting::RemoveBold(false)),
        Question::Categories => {
            instead("If they are puzzles", Setting::Column(Role::Category, None))
        }
        Question::EmptyCategories if offers(Setting::FillDown(true)) => {
            instead("If not", Setting::FillDown(false))
        }
        Question::EmptyCategories => instead("If it has", Setting::FillDown(true)),
        Question::Decoration => {
            "To make every line a phrase as it stands, add only the line \"# as typed\" at the top."
                .to_owned()
        }
        Question::WithoutBullet => "If it is, start it as the other puzzles start.".to_owned(),
        Question::OutsideTables => "If it is, move it into a table.".to_owned(),
    }
}

/// Says what to do about lines that the offer does not name, since they are too many or a strict
/// build may leave none out.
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
            "In all, {} may have to go. Delete each, or start it with # and a space.{ending}",
            counted(left_out, "line")
        ));
    }
    sentences.join("\n")
}
