//! Parses the arguments of a macro call.

use proc_macro2::{Span, TokenStream};
use syn::parse::{ParseStream, Parser};
use syn::{Error, Ident, LitStr, Result, Token};

pub struct Arguments {
    pub path: LitStr,
    pub variable: Option<LitStr>,
    /// Whether the call has its macro's flag: `lines` for the phrases, `quiet` for the other two.
    pub has_flag: bool,
}

impl Arguments {
    pub fn parse(input: TokenStream, macro_name: &str, flag: &str) -> Result<Self> {
        let parser = |input: ParseStream| Self::parse_stream(input, flag);
        parser.parse2(input).map_err(|error| {
            let cure = format!(
                "Write {macro_name}!(\"PhraseBank.txt\")\n\
                 or {macro_name}!(\"PhraseBank.txt\", env = \"PHRASE_BANK\")."
            );
            Error::new(error.span(), format!("{error}\n{cure}"))
        })
    }

    fn parse_stream(input: ParseStream, flag: &str) -> Result<Self> {
        let path = quoted(input, "the bank's file name")?;
        let (mut variable, mut has_flag) = (None, false);
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            if !has_flag && input.fork().parse::<Ident>().is_ok_and(|word| word == flag) {
                input.parse::<Ident>()?;
                has_flag = true;
            } else if variable.is_none() {
                variable = Some(variable_name(input, flag)?);
            } else {
                break;
            }
        }
        if input.is_empty() {
            Ok(Self { path, variable, has_flag })
        } else {
            Err(input.error("the macro does not expect anything here"))
        }
    }
}

fn variable_name(input: ParseStream, flag: &str) -> Result<LitStr> {
    let span = input.span();
    let is_env = input.parse::<Ident>().is_ok_and(|key| key == "env");
    if !is_env || input.parse::<Token![=]>().is_err() {
        return fail(span, &format!("only `env = \"NAME\"` and `{flag}` can follow the file name"));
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
