//! The words for each fault of a C declaration.

use crate::bank::model::Wording;

pub const BAD_START: Wording = (
    "this C declaration does not start as a bank's does",
    "Start it like this: char *PhraseBank[] = {",
);
pub const MISSING_COMMA: Wording = (
    "there is no comma before this phrase",
    "Put a comma after the phrase before it, or C would join the two.\n\
     If they are one phrase, write it in one pair of quotes, with \\\" for a\n\
     quote inside it.",
);
pub const EXTRA_COMMA: Wording = ("there is no phrase before this comma", "Delete the comma.");
pub const AFTER_CLOSER: Wording = (
    "this phrase comes after the closing \"\" or NULL, where a C program stops reading",
    "Move the \"\" or NULL to the end of the list, or delete it.",
);
pub const CURLY_QUOTE: Wording = (
    "this is a curly quote, where C needs a straight one",
    "Put a straight \" at both ends of the phrase. Word processors curl quotes\n\
     as you type, so use a plain text editor.",
);
pub const INNER_QUOTE: Wording = (
    "this double quote ends the phrase, but more text follows it",
    "If the quote is part of the phrase, write each one as \\\".\n\
     If not, see that each phrase has both its quotes and a comma.",
);
pub const OPEN_QUOTE: Wording = (
    "this phrase has no closing double quote on its line",
    "Put a \" at its end, and keep the phrase on one line.",
);
pub const NOT_QUOTED: Wording = (
    "this text is not in double quotes",
    "Put each phrase in double quotes, with a comma after it: \"Like this\",",
);
pub const NOT_COMMA: Wording = (
    "a comma or the closing }; should stand here",
    "Put a comma between phrases, and nothing else.",
);
pub const BAD_ESCAPE: Wording = (
    "this backslash does not start a valid C escape",
    "For a backslash, write two: \\\\. Type any other character as it is.",
);
pub const ESCAPE_NOT_UTF8: Wording = (
    "the bytes that these escapes spell are not UTF-8 text",
    "Type the character itself in place of the escape.",
);
pub const DIRECTIVE: Wording = (
    "a # line cannot stand among the phrases",
    "Delete it. To leave a line out, start it with //.",
);
pub const INNER_BRACE: Wording =
    ("a list of phrases cannot hold more braces", "Write a flat list: {\"One\", \"Two\", \"\"};");
pub const MISSING_BRACE: Wording = ("the list of phrases is never closed", "End it with };");
pub const MISSING_SEMICOLON: Wording =
    ("there is no semicolon after the closing brace", "End the list with };");
pub const TEXT_AFTER_END: Wording = (
    "there is text after the closing };",
    "If it is a phrase, move it inside the braces. If not, delete it.",
);

pub fn stray_line(declaration_line: usize) -> (String, &'static str) {
    (
        format!("stray text stands above the PhraseBank[] declaration on line {declaration_line}"),
        "Only comments and # lines may come before a C declaration.\n\
         Delete each other line above it, or put // in front of it.",
    )
}
