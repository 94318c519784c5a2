//! The messages for syntax errors in a C declaration, a list of quoted strings or a comment.

use crate::bank::model::SyntaxFault;

/// Gives what is wrong, on one line, and how to fix it.
pub fn words(fault: SyntaxFault) -> (String, &'static str) {
    let (cause, cure) = match fault {
        SyntaxFault::OpenComment => {
            ("this comment is never closed", "Put */ where the comment ends.")
        }
        SyntaxFault::Json => (
            "the list of quoted phrases breaks off here",
            "Look for a missing comma or quote. A list looks like this: [\"Top dog\", \"Night owl\"]\n\
             JSON records are not read. Make a sheet of them: in Excel, choose Data >\n\
             Get Data > From File > From JSON, and then save it as \"CSV UTF-8\".",
        ),
        SyntaxFault::StrayLine(line) => {
            return (
                format!("stray text stands above the PhraseBank[] declaration on line {line}"),
                "Only comments and # lines may come before a C declaration.\n\
                 Delete each other line above it, or put // in front of it.",
            );
        }
        SyntaxFault::BadStart => (
            "the start of this C declaration is not valid for a phrase bank",
            "Start it like this: char *PhraseBank[] = {",
        ),
        SyntaxFault::MissingComma => (
            "there is no comma before this phrase",
            "Put a comma after the phrase before it, or C would join the two.\n\
             If they are one phrase, write it in one pair of quotes, with \\\" for a\n\
             quote inside it.",
        ),
        SyntaxFault::ExtraComma => ("there is no phrase before this comma", "Delete the comma."),
        SyntaxFault::AfterCloser => (
            "this phrase comes after the closing \"\" or NULL, where a C program stops reading",
            "Move the \"\" or NULL to the end of the list, or delete it.",
        ),
        SyntaxFault::CurlyQuote => (
            "this is a curly quote, where C needs a straight one",
            "Put a straight \" at both ends of the phrase. Word processors curl quotes\n\
             as you type, so use a plain text editor.",
        ),
        SyntaxFault::InnerQuote => (
            "this double quote ends the phrase, but more text follows it",
            "If the quote is part of the phrase, write each one as \\\".\n\
             If not, see that each phrase has both its quotes and a comma.",
        ),
        SyntaxFault::OpenQuote => (
            "this phrase has no closing double quote on its line",
            "Put a \" at its end, and keep the phrase on one line.",
        ),
        SyntaxFault::NotQuoted => (
            "this text is not in double quotes",
            "Put each phrase in double quotes, with a comma after it: \"Like this\",",
        ),
        SyntaxFault::NotComma => (
            "a comma or the closing }; should stand here",
            "Put a comma between phrases, and nothing else.",
        ),
        SyntaxFault::BadEscape => (
            "this backslash does not start a valid C escape",
            "For a backslash, write two: \\\\. Type any other character as it is.",
        ),
        SyntaxFault::EscapeNotUtf8 => (
            "the bytes that these escapes spell are not UTF-8 text",
            "Type the character itself in place of the escape.",
        ),
        SyntaxFault::Directive => (
            "a # line cannot stand among the phrases",
            "Delete it. To leave a line out, start it with //.",
        ),
        SyntaxFault::InnerBrace => (
            "a list of phrases cannot hold more braces",
            "Write a flat list: {\"One\", \"Two\", \"\"};",
        ),
        SyntaxFault::MissingBrace => ("the list of phrases is never closed", "End it with };"),
        SyntaxFault::MissingSemicolon => {
            ("there is no semicolon after the closing brace", "End the list with };")
        }
        SyntaxFault::TextAfterEnd => (
            "there is text after the closing };",
            "If it is a phrase, move it inside the braces. If not, delete it.",
        ),
    };
    (cause.to_owned(), cure)
}
