//! What stands between a macro call's parentheses.

use proc_macro2::{Span, TokenStream};
use syn::parse::{ParseStream, Parser};
use syn::{Error, Ident, LitStr, Result, Token};

pub struct Arguments {
    pub path: LitStr,
    pub variable: Option<LitStr>,
}

impl Arguments {
    pub fn parse(input: TokenStream, macro_name: &str) -> Result<Self> {
        Self::parse_stream.parse2(input).map_err(|error| {
            let cure = format!(
                "Write {macro_name}!(\"PhraseBank.txt\")\n\
                 or {macro_name}!(\"PhraseBank.txt\", env = \"PHRASE_BANK\")."
            );
            Error::new(error.span(), format!("{error}\n{cure}"))
        })
    }

    fn parse_stream(input: ParseStream) -> Result<Self> {
        let path = quoted(input, "the bank's file name")?;
        let mut variable = None;
        if input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            variable = Some(variable_name(input)?);
            input.parse::<Option<Token![,]>>()?;
        }
        if input.is_empty() {
            Ok(Self { path, variable })
        } else {
            Err(input.error("the macro does not expect anything here"))
        }
    }
}

fn variable_name(input: ParseStream) -> Result<LitStr> {
    let span = input.span();
    let is_env = input.parse::<Ident>().is_ok_and(|key| key == "env");
    if !is_env || input.parse::<Token![=]>().is_err() {
        return fail(span, "only `env = \"NAME\"` can follow the file name");
    }
    let name = quoted(input, "the variable's name")?;
    if name.value().contains(['=', '\0']) {
        return fail(name.span(), "no environment variable can have this name");
    }
    Ok(name)
}

fn quoted(input: ParseStream, what: &str) -> Result<LitStr> {
    let span = input.span();
    match input.parse::<LitStr>() {
        Ok(text) if text.value().is_empty() => fail(span, &format!("{what} is empty")),
        Ok(text) if text.suffix().is_empty() => Ok(text),
        _ => fail(span, &format!("expected {what} in double quotes")),
    }
}

fn fail(span: Span, message: &str) -> Result<LitStr> {
    Err(Error::new(span, message))
}
