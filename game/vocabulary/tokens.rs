//! Cuts a phrase into words, remarks in brackets, and the separators between them.

use super::words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Word,
    Space,
    /// A pair of brackets, and what is in them.
    Remark,
    /// An ending with the separator before it, such as `, -e`.
    Ending,
    /// An inflected form, or a grammar note such as `+ Akk.`. It is optional, and not an answer by
    /// itself.
    Form,
    Comma,
    Semicolon,
    /// A slash with no space beside it, or one between articles.
    Slash,
    /// A slash and the spaces beside it.
    Or,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub text: String,
    pub kind: Kind,
}

pub type Answer = Vec<Token>;

impl Token {
    pub fn new(text: &str, kind: Kind) -> Self {
        Self { text: text.to_owned(), kind }
    }

    pub fn is_optional(&self) -> bool {
        matches!(self.kind, Kind::Remark | Kind::Form)
            || words::is_placeholder(&self.text)
            || words::is_label(&self.text)
    }

    pub fn is_separator(&self) -> bool {
        !matches!(self.kind, Kind::Word | Kind::Remark | Kind::Ending | Kind::Form)
    }

    /// Whether the token is a remark or an ending in brackets.
    pub fn is_bracketed(&self) -> bool {
        matches!(self.kind, Kind::Remark | Kind::Ending)
            && self.text.ends_with([')', ']', '）', '］'])
    }
}

/// Splits a phrase into tokens. Endings are not recognised yet: `endings::marked` does that.
pub fn of(phrase: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut at = 0;
    while at < phrase.len() {
        let (text, kind) = first_of(&phrase[at..], &phrase[..at]);
        match tokens.last_mut() {
            Some(word) if word.kind == Kind::Word && kind == Kind::Word => word.text.push_str(text),
            _ => tokens.push(Token::new(text, kind)),
        }
        at += text.len();
    }
    share_the_noun(&mut tokens);
    tokens
}

/// In `le / la pianiste`, both articles share the noun, so the ` / ` becomes a `Slash`. The same
/// applies to pronouns and placeholders.
fn share_the_noun(tokens: &mut [Token]) {
    let is_leader =
        |token: &Token| words::is_small(&token.text) || words::is_placeholder(&token.text);
    let is_shared = |pair: &&[Token]| is_leader(&pair[0]) && pair[1].kind == Kind::Or;
    let end = 2 * tokens.chunks_exact(2).take_while(is_shared).count();
    if tokens.get(end).is_some_and(|last| is_leader(last) && *last != tokens[0]) {
        tokens[..end].iter_mut().skip(1).step_by(2).for_each(|or| or.kind = Kind::Slash);
    }
}

/// Gives the next token of `rest`. An unclosed bracket is part of a word, and so is the separator
/// in `1,000` or `24/7`.
fn first_of<'a>(rest: &'a str, before: &str) -> (&'a str, Kind) {
    const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('（', '）'), ('［', '］')];
    if let Some(or) = [" / ", " /", "/ "].into_iter().find(|or| rest.starts_with(or)) {
        return (or, Kind::Or);
    }
    if let Some(&(_, close)) = BRACKETS.iter().find(|(open, _)| rest.starts_with(*open))
        && let Some(end) = rest.find(close)
    {
        return (&rest[..end + close.len_utf8()], Kind::Remark);
    }
    if let Some(after_plus) = rest.strip_prefix('+').map(str::trim_start)
        && let Some(word) = after_plus.split([' ', ',', ';', '/']).next()
        && words::is_grammar(word)
    {
        return (&rest[..rest.len() - after_plus.len() + word.len()], Kind::Form);
    }
    let (first, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
    let kind = match first {
        _ if first.starts_with(char::is_whitespace) => Kind::Space,
        _ if before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric) => {
            Kind::Word
        }
        "," | "，" | "、" | "،" => Kind::Comma,
        ";" | "；" | "؛" => Kind::Semicolon,
        "/" | "／" => Kind::Slash,
        "*" | ":" | "_" if matches!(after, "in" | "innen") => Kind::Slash,
        _ => Kind::Word,
    };
    (first, kind)
}

/// Splits at tokens of the given kind, trims spaces from each part, and drops empty parts.
pub fn split(tokens: &[Token], kind: Kind) -> Vec<&[Token]> {
    let is_text = |token: &Token| token.kind != Kind::Space;
    let parts = tokens.split(|token| token.kind == kind).filter_map(|part| {
        Some(&part[part.iter().position(is_text)?..=part.iter().rposition(is_text)?])
    });
    parts.collect()
}

pub fn text_of(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.text.as_str()).collect()
}

pub fn words_of(tokens: &[Token]) -> Vec<&str> {
    tokens.iter().filter(|token| token.kind == Kind::Word).map(|word| word.text.as_str()).collect()
}
