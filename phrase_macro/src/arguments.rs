//! What stands between a macro call's parentheses. `syn` would take longer to build than all of it.

use litrs::StringLit;
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

pub struct Arguments {
    pub path: Text,
    pub variable: Option<Text>,
    pub is_quiet: bool,
}

/// The value of a string literal, or a message, and where it belongs.
pub struct Text {
    pub value: String,
    pub span: Span,
}

const UNEXPECTED: &str = "the macro does not expect anything here";

impl Arguments {
    pub fn parse(input: TokenStream, macro_name: &str, may_be_quiet: bool) -> Result<Self, Text> {
        Self::from_tokens(&flattened(input), may_be_quiet).map_err(|Text { value, span }| {
            let cure = format!(
                "Write {macro_name}!(\"PhraseBank.txt\")\n\
                 or {macro_name}!(\"PhraseBank.txt\", env = \"PHRASE_BANK\")."
            );
            Text { value: format!("{value}\n{cure}"), span }
        })
    }

    fn from_tokens(tokens: &[TokenTree], may_be_quiet: bool) -> Result<Self, Text> {
        let mut tokens = tokens.iter();
        let path = quoted(tokens.next(), "the bank's file name")?;
        let (mut variable, mut is_quiet) = (None, false);
        while let Some(comma) = tokens.next() {
            if !is(comma, ",") {
                return Err(at(comma, UNEXPECTED));
            }
            match tokens.next() {
                None => {}
                Some(key) if may_be_quiet && !is_quiet && is(key, "quiet") => is_quiet = true,
                Some(key) if variable.is_some() => return Err(at(key, UNEXPECTED)),
                Some(key) if is(key, "env") && tokens.next().is_some_and(|sign| is(sign, "=")) => {
                    variable = Some(variable_name(tokens.next())?);
                }
                Some(key) => return Err(at(key, "only `env = \"NAME\"` can follow the file name")),
            }
        }
        Ok(Self { path, variable, is_quiet })
    }
}

/// `macro_rules!` hands on each of its arguments in an invisible group.
fn flattened(input: TokenStream) -> Vec<TokenTree> {
    let flatten = |token| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
            flattened(group.stream())
        }
        other => vec![other],
    };
    input.into_iter().flat_map(flatten).collect()
}

fn variable_name(token: Option<&TokenTree>) -> Result<Text, Text> {
    let name = quoted(token, "the variable's name")?;
    if name.value.contains(['=', '\0']) {
        return Err(Text { value: "no environment variable can have this name".into(), ..name });
    }
    Ok(name)
}

fn quoted(token: Option<&TokenTree>, what: &str) -> Result<Text, Text> {
    let span = token.map_or_else(Span::call_site, TokenTree::span);
    let text = |value| Text { value, span };
    match token.map(|token| StringLit::parse(token.to_string())) {
        Some(Ok(literal)) if literal.value().is_empty() => Err(text(format!("{what} is empty"))),
        Some(Ok(literal)) if literal.suffix().is_empty() => Ok(text(literal.value().to_owned())),
        _ => Err(text(format!("expected {what} in double quotes"))),
    }
}

fn is(token: &TokenTree, text: &str) -> bool {
    token.to_string() == text
}

fn at(token: &TokenTree, message: &str) -> Text {
    Text { value: message.to_owned(), span: token.span() }
}
