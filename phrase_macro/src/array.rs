//! A bank's entries as the source text of a slice.
//!
//! Text goes to the compiler's own lexer. That is optimised code, which this crate, proc-macro2
//! and the bridge for single tokens usually are not.

use std::fmt::Write;

use crate::bank::Bank;

/// The compiler checks each constant as a whole, and keeps its work on those that an edit left
/// alone. A large bank is therefore made of constants of this many entries, laid end to end.
const BLOCK: usize = 1000;

pub fn phrases(bank: &Bank) -> String {
    slice(bank.phrases(), "&::core::primitive::str", "", push_literal)
}

pub fn clues(bank: &Bank) -> String {
    if bank.clues().all(|clue| clue.is_none()) {
        return format!("&[::core::option::Option::None; {}]", bank.clues().count());
    }
    let slice = slice(
        bank.clues(),
        "::core::option::Option<&::core::primitive::str>",
        None,
        |code, clue| match clue {
            Some(clue) => {
                code.push_str("Some(");
                push_literal(code, clue);
                code.push(')');
            }
            None => code.push_str("None"),
        },
    );
    format!("use ::core::option::Option::*; {slice}")
}

fn slice<Entry: Copy>(
    entries: impl Iterator<Item = Entry>,
    entry_type: &str,
    padding: Entry,
    push: impl Fn(&mut String, Entry),
) -> String {
    let array = |entries: &[Entry]| {
        let mut code = String::from("[");
        for &entry in entries {
            push(&mut code, entry);
            code.push(',');
        }
        code + "]"
    };
    let mut entries: Vec<Entry> = entries.collect();
    let count = entries.len();
    if count <= BLOCK {
        return format!("&{}", array(&entries));
    }
    entries.resize(count.next_multiple_of(BLOCK), padding);
    let (mut code, mut names) = (String::new(), String::new());
    for (index, block) in entries.chunks(BLOCK).enumerate() {
        let _ = write!(code, "const BLOCK_{index}: [{entry_type}; {BLOCK}] = {};", array(block));
        let _ = write!(names, "BLOCK_{index},");
    }
    format!("{code} [{names}].as_flattened().split_at({count}).0")
}

/// Nothing else needs an escape: a bank holds no control characters or direction overrides.
fn push_literal(code: &mut String, text: &str) {
    code.push('"');
    if text.as_bytes().contains(&b'"') || text.as_bytes().contains(&b'\\') {
        code.push_str(&text.replace('\\', r"\\").replace('"', r#"\""#));
    } else {
        code.push_str(text);
    }
    code.push('"');
}
