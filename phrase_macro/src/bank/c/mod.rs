//! The C form: `char *PhraseBank[] = {"One", "Two", ""};`

mod cursor;
mod entries;
mod escapes;
mod quotes;
mod splices;

use super::collector::Collector;
use super::lines::Lines;
use super::problem::{C, Problem};
use super::scan;
use super::written::unshift;
use cursor::Cursor;

/// Parses the file if it is a C declaration, or was meant as one. Says whether it was.
pub fn parse(text: &str, collector: &mut Collector) -> bool {
    let (joined, shifts) = splices::join_lines(text);

    let mut cursor = Cursor::new(&joined, 0);
    cursor.skip_hash_lines(|_| true);
    let first = cursor.at;
    if take_type(&mut cursor) {
        collector.in_rewritten(&shifts, |collector| parse_declaration(&mut cursor, collector));
        return true;
    }
    let Some(declaration) = find_declaration(text) else { return false };
    let first = unshift(&shifts, 0, first);
    if first >= declaration || scan::find(text.as_bytes(), first, b'\n') > declaration {
        collector.syntax(declaration, C::BadStart);
    } else {
        let declaration_line = scan::count_lines(&text.as_bytes()[..declaration]) + 1;
        collector.syntax(first, C::StrayLine { declaration_line });
    }
    true
}

/// Takes `static const char`, if a `*` or a `name[` follows it.
fn take_type(cursor: &mut Cursor) -> bool {
    while cursor.take_word("static") || cursor.take_word("const") {}
    if !cursor.take_word("char") {
        return false;
    }
    cursor.take_word("const");
    let mut ahead = cursor.clone();
    ahead.take(b'*') || ahead.take_name() && ahead.take(b'[')
}

/// The start of a line that declares a bank, in a file that does not start with one.
fn find_declaration(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    if !bytes.contains(&b'[') {
        return None;
    }
    for line in Lines::new(text) {
        if line.end - line.content < "char*a[]=".len() {
            continue;
        }
        let content = &text[line.content..line.end];
        if !content.as_bytes().contains(&b'[') {
            continue;
        }
        let mut cursor = Cursor::new(content, 0);
        if content.contains("PhraseBank[") || take_type(&mut cursor) && take_declarator(&mut cursor)
        {
            return Some(line.content);
        }
    }
    None
}

/// Takes `*const name[N][81] =`. The sizes are not needed: every phrase is kept, and kept whole.
fn take_declarator(cursor: &mut Cursor) -> bool {
    if cursor.take(b'*') {
        cursor.take_word("const");
    }
    if !cursor.take_name() || !cursor.take(b'[') {
        return false;
    }
    loop {
        while cursor.take_name() || b"+-*/()".iter().any(|&operator| cursor.take(operator)) {}
        if !cursor.take(b']') {
            return false;
        }
        if !cursor.take(b'[') {
            return cursor.take(b'=');
        }
    }
}

fn parse_declaration(cursor: &mut Cursor, collector: &mut Collector) {
    let is_whole = (take_declarator(cursor) && cursor.take(b'{') || recover(cursor, collector))
        && entries::parse(cursor, collector);
    if is_whole {
        parse_end(cursor, collector);
    }
    if let Some(offset) = cursor.open_comment {
        collector.syntax(offset, Problem::OpenComment);
    }
}

/// Reports a broken start, and moves on to the phrases if there are any.
fn recover(cursor: &mut Cursor, collector: &mut Collector) -> bool {
    if cursor.open_comment.is_some() {
        return false;
    }
    collector.syntax(if cursor.is_at_end() { cursor.last_end } else { cursor.at }, C::BadStart);
    cursor.move_to(scan::find(cursor.bytes, cursor.at, b'{'));
    cursor.take(b'{')
}

/// After the `}` come a `;`, comments, and the directives of a header, such as `#endif`.
fn parse_end(cursor: &mut Cursor, collector: &mut Collector) {
    const DIRECTIVES: [&str; 10] =
        ["endif", "define", "undef", "pragma", "include", "if", "ifdef", "ifndef", "else", "elif"];
    let brace_end = cursor.last_end;
    let has_semicolon = cursor.take(b';');
    while cursor.take(b';') {}
    // Not `#1 fan`, which is a phrase that someone added in the wrong place.
    cursor.skip_hash_lines(|line| {
        let word = line.split(|character: char| !character.is_alphanumeric()).next().unwrap_or("");
        word.is_empty() || DIRECTIVES.contains(&word)
    });
    if !cursor.is_at_end() {
        collector.syntax(cursor.at, C::TextAfterEnd);
    } else if !has_semicolon && cursor.open_comment.is_none() {
        collector.syntax(brace_end, C::MissingSemicolon);
    }
}
