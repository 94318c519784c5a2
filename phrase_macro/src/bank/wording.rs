//! The words for each problem: a cause on one line, and a cure for someone who knows no Rust.

use super::check::MAX_INPUT;
use super::collector::MAX_SHOWN;
use super::excerpt::code_point;
use super::problem::{C, Encoding, Part, Problem, Table};

type CauseAndCure = (String, String);

const SAVE_AS_UTF8: &str = "Save the file as UTF-8. In Notepad: File > Save as > Encoding: UTF-8.\n\
                            In Excel, choose the type \"CSV UTF-8\".\n\
                            In Word, choose \"Plain Text\", then Other encoding: Unicode (UTF-8).";

pub fn describe(problem: &Problem, name: &str, line: usize) -> CauseAndCure {
    match problem {
        Problem::Dash { phrase, position, dash } => (
            format!("\"{phrase}\" contains a dash in position {position}!!"),
            format!("You broke the rules.  We can't play.  BYE!!\n{}", dash_cure(*dash, *position)),
        ),
        Problem::TooLong { phrase, length } => (
            format!("\"{phrase}\" is {length} characters long; the limit is {MAX_INPUT}"),
            format!(
                "Shorten it by {}, or split it into two phrases.",
                length.saturating_sub(MAX_INPUT)
            ),
        ),
        Problem::Invisible { part, text, position, character } => {
            invisible(*part, text, *position, *character)
        }
        Problem::Empty => (
            format!("the phrase bank {name} has no phrases"),
            "Write at least one. Comments, titles and the header do not count.".into(),
        ),
        Problem::NotText(format) => (
            format!("the phrase bank {name} is {format}, not plain text"),
            "Renaming a file does not convert it. Open it in the program that made it,\n\
             and save it as plain text (UTF-8) or, from a spreadsheet, as \"CSV UTF-8\"."
                .into(),
        ),
        Problem::Encoding(encoding) => {
            let cause = match encoding {
                Encoding::NotUtf8 => "is not UTF-8 text",
                Encoding::BrokenUtf16 => "is damaged UTF-16 text",
                Encoding::UnmarkedUtf16 => {
                    "is not UTF-8: it looks like UTF-16 with no byte order mark"
                }
                Encoding::Utf32 => "is not UTF-8: it is UTF-32",
            };
            (format!("line {line} of {name} {cause}"), SAVE_AS_UTF8.into())
        }
        Problem::OpenComment => {
            words("this comment is never closed", "Put */ where the comment ends.")
        }
        Problem::CodeFence => words(
            "this line is a code fence, not a phrase",
            "It came along when the bank was copied from a page or a chat. Delete it.",
        ),
        Problem::Table(problem) => table(*problem),
        Problem::C(problem) => declaration(*problem),
    }
}

pub fn more_faults(count: usize, name: &str) -> String {
    let faults = if count == 1 { "fault" } else { "faults" };
    format!(
        "{count} more {faults} in {name}\nMend the {MAX_SHOWN} above and build again to see the rest."
    )
}

fn words(cause: &str, cure: &str) -> CauseAndCure {
    (cause.into(), cure.into())
}

fn dash_cure(dash: char, position: usize) -> String {
    let cure = if position == 1 {
        "The game hides letters behind dashes. Delete this one: use no bullets."
    } else {
        "The game hides letters behind dashes. Put a space in its place."
    };
    let name = match dash {
        '-' => return cure.into(),
        '\u{2010}' => "a typographic hyphen",
        '\u{2011}' => "a non-breaking hyphen",
        '\u{2012}' => "a figure dash",
        '\u{2013}' => "an en dash",
        '\u{2014}' => "an em dash",
        '\u{2015}' => "a horizontal bar",
        '\u{2212}' => "a minus sign",
        '\u{5BE}' => "a Hebrew maqaf",
        '\u{301C}' => "a wave dash",
        '\u{FF0D}' => "a full-width hyphen",
        _ => "a Unicode dash",
    };
    let origin = match dash {
        '\u{2010}'..='\u{2015}' => ", which word processors put in for a typed -",
        _ => ", which counts as a dash",
    };
    format!("This is {name} ({}){origin}.\n{cure}", code_point(dash))
}

fn invisible(part: Part, text: &str, position: usize, character: char) -> CauseAndCure {
    const RETYPE: &str = "Delete it. If your editor does not show it, type the line afresh.";
    let (name, cure) = match character {
        '\t' => (
            "a tab",
            "Put a space in its place. If it stands before a clue in a table, use the\n\
             same separator as the header or the other rows.",
        ),
        '\n' | '\r' | '\u{B}' | '\u{85}' | '\u{2028}' | '\u{2029}' => (
            "a line break",
            "Put a space in its place. If these are two phrases, give each its own\n\
             entry, and check that every double quote is closed on its own line.",
        ),
        '\u{1B}' => ("an escape character", "Delete it, with the colour code that follows it."),
        '\u{AD}' => ("a soft hyphen", RETYPE),
        '\u{200B}' => ("a zero-width space", RETYPE),
        '\u{FEFF}' => ("a byte order mark", RETYPE),
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => ("a direction override", RETYPE),
        _ if character.is_control() => ("a control character", RETYPE),
        _ => ("an invisible character", RETYPE),
    };
    let part = if part == Part::Clue { "the clue " } else { "" };
    let code = code_point(character);
    (format!("{part}\"{text}\" contains {name} ({code}) in position {position}"), cure.into())
}

fn table(problem: Table) -> CauseAndCure {
    const QUOTING: &str = "To keep quotes in a cell, wrap it in quotes and double its own:\n\
                           \"\"\"Hello,\"\" she said\"";
    match problem {
        Table::ExtraCell { separator } => {
            let cure = match separator {
                b'\t' => "Delete this cell, or leave just one tab between the phrase and its clue.",
                b';' => {
                    "Delete this cell. If a semicolon is part of a phrase or a clue, wrap\n\
             that cell in double quotes: \"Stop; look; listen\""
                }
                _ => {
                    "Delete this cell. If a comma is part of a phrase or a clue, wrap that\n\
             cell in double quotes: \"Ready, steady, go\""
                }
            };
            words("this is a third cell, but a row holds only a phrase and a clue", cure)
        }
        Table::ExtraColumn => words(
            "this is a third column, but a row holds only a phrase and a clue",
            "Delete the whole column: this heading and every cell under it.",
        ),
        Table::ClueWithoutPhrase => words(
            "this clue has no phrase",
            "Write its phrase, or delete the row. If this is the phrase, move it to\n\
             the phrases' column: the first, unless a header says otherwise.",
        ),
        Table::OpenQuote => (
            "the double quote that opens this cell is never closed".into(),
            format!("Put a \" at the end of the cell, or delete this one.\n{QUOTING}"),
        ),
        Table::PartlyQuoted => (
            "only part of this cell is in double quotes, so it is unclear where it ends".into(),
            QUOTING.into(),
        ),
        Table::SecondHeader => words(
            "this is a second header",
            "Delete this row and any title that goes with it. Keep the columns of\n\
             all rows in the order of the first header.",
        ),
        Table::LateHeader { rows_above } => (
            format!("this header has {rows_above} rows above it, too many to drop as a title"),
            "If they are phrases, move the header to the top. If not, delete them.".into(),
        ),
        Table::UnknownHeader => words(
            "this row looks like a header, but its headings are not \"phrase\" and \"clue\"",
            "Call the columns phrase and clue. If this row is a puzzle, put such a\n\
             header above it.",
        ),
        Table::BarHeader => words(
            "this looks like a header, but | does not separate cells",
            "Put a semicolon or a tab between the cells, here and on every row.",
        ),
        Table::Numbered => words(
            "these rows start with numbers or bullets, which would be taken for the phrases",
            "Remove the numbers or bullets from every row. If they are the phrases,\n\
             put a header above them, with the headings phrase and clue.",
        ),
        Table::NoTabs => words(
            "this .tsv file has no tabs, but every row has a comma or a semicolon",
            "If those separate the cells, end its name in .csv. If not, in .txt.",
        ),
        Table::UnclearSeparator => words(
            "the rows have both commas and semicolons, and either could separate the cells",
            "Add a first line that shows which: phrase,clue or phrase;clue",
        ),
    }
}

fn declaration(problem: C) -> CauseAndCure {
    let (cause, cure) = match problem {
        C::StrayLine { declaration_line } => {
            return (
                format!(
                    "stray text stands above the PhraseBank[] declaration on line {declaration_line}"
                ),
                "Only comments and # lines may come before a C declaration.\n\
                 Delete each other line above it, or put // in front of it."
                    .into(),
            );
        }
        C::BadStart => (
            "this C declaration does not start as a bank's does",
            "Start it like this: char *PhraseBank[] = {",
        ),
        C::MissingComma => (
            "there is no comma before this phrase",
            "Put a comma after the phrase before it, or C would join the two.\n\
             If they are one phrase, write it in one pair of quotes, with \\\" for a\n\
             quote inside it.",
        ),
        C::ExtraComma => ("there is no phrase before this comma", "Delete the comma."),
        C::AfterCloser => (
            "this phrase comes after the closing \"\" or NULL, where a C program stops reading",
            "Move the \"\" or NULL to the end of the list, or delete it.",
        ),
        C::CurlyQuote => (
            "this is a curly quote, where C needs a straight one",
            "Put a straight \" at both ends of the phrase. Word processors curl quotes\n\
             as you type, so use a plain text editor.",
        ),
        C::InnerQuote => (
            "this double quote ends the phrase, but more text follows it",
            "If the quote is part of the phrase, write each one as \\\".\n\
             If not, see that each phrase has both its quotes and a comma.",
        ),
        C::OpenQuote => (
            "this phrase has no closing double quote on its line",
            "Put a \" at its end, and keep the phrase on one line.",
        ),
        C::NotQuoted => (
            "this text is not in double quotes",
            "Put each phrase in double quotes, with a comma after it: \"Like this\",",
        ),
        C::NotComma => (
            "a comma or the closing }; should stand here",
            "Put a comma between phrases, and nothing else.",
        ),
        C::BadEscape => (
            "this backslash does not start a valid C escape",
            "For a backslash, write two: \\\\. Type any other character as it is.",
        ),
        C::EscapeNotUtf8 => (
            "the bytes that these escapes spell are not UTF-8 text",
            "Type the character itself in place of the escape.",
        ),
        C::Directive => (
            "a # line cannot stand among the phrases",
            "Delete it. To leave a line out, start it with //.",
        ),
        C::InnerBrace => (
            "a list of phrases cannot hold more braces",
            "Write a flat list: {\"One\", \"Two\", \"\"};",
        ),
        C::MissingBrace => ("the list of phrases is never closed", "End it with };"),
        C::MissingSemicolon => {
            ("there is no semicolon after the closing brace", "End the list with };")
        }
        C::TextAfterEnd => (
            "there is text after the closing };",
            "If it is a phrase, move it inside the braces. If not, delete it.",
        ),
    };
    words(cause, cure)
}
