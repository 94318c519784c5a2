//! A C declaration: `char *PhraseBank[] = {"One", "Two", ""};`

mod cursor;
mod entries;
mod escapes;
mod quotes;

use crate::bank::model::{Fault, Field, SyntaxFault, line_number};
use crate::bank::split::lines::Lines;
use crate::bank::split::{Strings, line_end};
use cursor::Cursor;

/// Whether the file is a C declaration, or was meant as one.
pub fn is_declaration(text: &str) -> bool {
    let source = escapes::join_lines(&Field::new(text, 0..text.len()));
    take_start(&mut at_first_token(&source)) || find_declaration(text).is_some()
}

pub fn read(text: &str) -> Strings<'_> {
    let source = escapes::join_lines(&Field::new(text, 0..text.len()));
    let mut cursor = at_first_token(&source);
    let first = source.origin(cursor.at);
    if take_start(&mut cursor) {
        return declaration(cursor);
    }
    let declaration = find_declaration(text).unwrap_or(first);
    Strings::refused(if line_end(text, first) > declaration {
        SyntaxFault::BadStart.at(declaration)
    } else {
        SyntaxFault::StrayLine(line_number(text, declaration)).at(first)
    })
}

/// Takes the type that starts a declaration. `unsigned char *` could start a phrase, so it counts
/// only if `name[] =` follows.
fn take_start(cursor: &mut Cursor) -> bool {
    take_type(cursor)
        .is_some_and(|is_unsigned| !is_unsigned || take_declarator(&mut cursor.clone()))
}

fn at_first_token<'s, 'a>(source: &'s Field<'a>) -> Cursor<'s, 'a> {
    let mut cursor = Cursor::new(source);
    cursor.skip_hash_lines(|_| true);
    cursor
}

/// Takes `static const char`, if a `*` or a `name[` follows it. Says whether it is `unsigned`.
fn take_type(cursor: &mut Cursor) -> Option<bool> {
    let mut is_unsigned = false;
    while !cursor.take_word("char") {
        if cursor.take_word("unsigned") {
            is_unsigned = true;
        } else if !cursor.take_word("static") && !cursor.take_word("const") {
            return None;
        }
    }
    cursor.take_word("const");
    let mut ahead = cursor.clone();
    (ahead.take('*') || ahead.take_name() && ahead.take('[')).then_some(is_unsigned)
}

/// Finds a line that declares a bank, in a file that does not start with one.
fn find_declaration(text: &str) -> Option<usize> {
    if !text.contains('[') {
        return None;
    }
    let declares = |line: &Field| {
        let mut cursor = Cursor::new(line);
        line.text().contains("PhraseBank[")
            || take_type(&mut cursor) == Some(false) && take_declarator(&mut cursor)
    };
    let mut lines = Lines::new(text).filter(|line| line.text.contains('['));
    lines.find(|line| declares(&line.field())).map(|line| line.content)
}

/// Takes `*const name[N][81] =`. The sizes are not needed: every phrase is kept, and kept whole.
fn take_declarator(cursor: &mut Cursor) -> bool {
    if cursor.take('*') {
        cursor.take_word("const");
    }
    if !cursor.take_name() || !cursor.take('[') {
        return false;
    }
    loop {
        while cursor.take_name() || "+-*/()".chars().any(|operator| cursor.take(operator)) {}
        if !cursor.take(']') {
            return false;
        }
        if !cursor.take('[') {
            return cursor.take('=');
        }
    }
}

/// Reads what follows the type.
fn declaration<'a>(mut cursor: Cursor<'_, 'a>) -> Strings<'a> {
    let mut is_open = take_declarator(&mut cursor) && cursor.take('{');
    let mut bad_start = None;
    if !is_open && cursor.open_comment.is_none() {
        let offset = if cursor.rest().is_empty() { cursor.last_end } else { cursor.at };
        bad_start = Some(cursor.fault(offset, SyntaxFault::BadStart));
        cursor.move_to(cursor.at + cursor.rest().find('{').unwrap_or(cursor.rest().len()));
        is_open = cursor.take('{');
    }
    let mut found = if is_open { entries::read(&mut cursor) } else { Strings::default() };
    found.faults.extend(bad_start);
    if cursor.take('}') {
        found.faults.extend(after_brace(&mut cursor));
    }
    found.faults.extend(cursor.open_comment.map(|at| cursor.fault(at, SyntaxFault::OpenComment)));
    found
}

/// After the `}` come a `;`, comments, and the directives of a header, such as `#endif`.
fn after_brace(cursor: &mut Cursor) -> Option<Fault> {
    const DIRECTIVES: [&str; 10] =
        ["endif", "define", "undef", "pragma", "include", "if", "ifdef", "ifndef", "else", "elif"];
    let brace_end = cursor.last_end;
    let has_semicolon = cursor.take(';');
    while cursor.take(';') {}
    // Skip only real directives: `#1 fan` is a misplaced phrase, and must be reported.
    cursor.skip_hash_lines(|line| {
        let word = line.split(|character: char| !character.is_alphanumeric()).next().unwrap_or("");
        word.is_empty() || DIRECTIVES.contains(&word)
    });
    if !cursor.rest().is_empty() {
        return Some(cursor.fault(cursor.at, SyntaxFault::TextAfterEnd));
    }
    let is_valid = has_semicolon || cursor.open_comment.is_some();
    (!is_valid).then(|| cursor.fault(brace_end, SyntaxFault::MissingSemicolon))
}
