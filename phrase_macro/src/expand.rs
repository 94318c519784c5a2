//! From a macro call to its tokens: the array, or the errors.

use std::env;
use std::path::PathBuf;

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::Error;

use crate::arguments::Arguments;
use crate::bank::{self, Bank, Detail};
use crate::source::Source;

/// Which half of the bank a macro gives.
#[derive(Clone, Copy)]
pub enum Column {
    Phrases,
    Clues,
}

pub fn expand(input: TokenStream, column: Column) -> TokenStream {
    let text = quote!(&::core::primitive::str);
    let entry = match column {
        Column::Phrases => text,
        Column::Clues => quote!(::core::option::Option<#text>),
    };
    // The errors stand in for the constant's value. The compiler then knows its type and that it
    // is broken, and says nothing more about code that uses it.
    let value = try_expand(input, column).unwrap_or_else(|errors| {
        let errors = errors.iter().map(Error::to_compile_error);
        quote!(#(#errors);*)
    });
    // A cast in place of the typed constant costs a large bank half as much again to compile.
    quote!({
        const ENTRIES: &[#entry] = { #value };
        ENTRIES
    })
}

fn try_expand(input: TokenStream, column: Column) -> Result<TokenStream, Vec<Error>> {
    let (macro_name, detail) = match column {
        Column::Phrases => ("phrase_bank", Detail::EveryFault),
        Column::Clues => ("phrase_clues", Detail::VerdictOnly),
    };
    let Arguments { path, variable } =
        Arguments::parse(input, macro_name).map_err(|error| vec![error])?;

    let package = env::var_os("CARGO_MANIFEST_DIR").map_or_else(PathBuf::new, PathBuf::from);
    let variable_name = variable.as_ref().map(syn::LitStr::value);
    let source = Source::locate(&package, &path.value(), variable_name, |name| env::var_os(name));
    let span = match &variable {
        Some(variable) if source.is_from_variable() => variable.span(),
        _ => path.span(),
    };

    let read = || {
        let full_path = source.full_path().map_err(|message| vec![message])?;
        let bytes = source.read().map_err(|message| vec![message])?;
        let bank =
            bank::read(&bytes, &source.name, detail).map_err(|refusal| refusal.messages())?;
        Ok((full_path, bank))
    };
    let (full_path, bank) = read().map_err(|messages| match column {
        Column::Phrases => errors_at(span, messages),
        Column::Clues => errors_at(span, vec![source.no_clues()]),
    })?;

    let variable = variable.iter().map(syn::LitStr::value);
    let array = array(&bank, column).map_err(|error| vec![error])?;
    // The unnamed constants make Cargo watch the file and the variable. They reach no binary.
    Ok(quote! {
        const _: &[::core::primitive::u8] = ::core::include_bytes!(#full_path);
        #(const _: ::core::option::Option<&::core::primitive::str> = ::core::option_env!(#variable);)*
        #array
    })
}

fn errors_at(span: Span, messages: Vec<String>) -> Vec<Error> {
    messages.into_iter().map(|message| Error::new(span, message)).collect()
}

/// The array is written as text for the compiler's own lexer. That is optimised code, which this
/// crate, proc-macro2 and the bridge for single tokens usually are not.
fn array(bank: &Bank, column: Column) -> Result<TokenStream, Error> {
    let code = match column {
        Column::Phrases => phrases_code(bank),
        Column::Clues => clues_code(bank),
    };
    code.parse::<proc_macro::TokenStream>()
        .map(TokenStream::from)
        .map_err(|error| Error::new(Span::call_site(), error))
}

fn phrases_code(bank: &Bank) -> String {
    let mut code = String::from("&[");
    for phrase in bank.phrases() {
        push_literal(&mut code, phrase);
        code.push(',');
    }
    code + "]"
}

fn clues_code(bank: &Bank) -> String {
    if bank.clues().all(|clue| clue.is_none()) {
        return format!("&[::core::option::Option::None; {}]", bank.clues().count());
    }
    let mut code = String::from("use ::core::option::Option::*; &[");
    for clue in bank.clues() {
        match clue {
            Some(clue) => {
                code.push_str("Some(");
                push_literal(&mut code, clue);
                code.push_str("),");
            }
            None => code.push_str("None,"),
        }
    }
    code + "]"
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
