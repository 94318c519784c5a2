//! From a macro call to its tokens: the array, or the errors.

use std::env;
use std::path::PathBuf;

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::Error;

use crate::arguments::Arguments;
use crate::array;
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
    let entries = entries(&bank, column).map_err(|error| vec![error])?;
    // The unnamed constants make Cargo watch the file and the variable. They reach no binary.
    Ok(quote! {
        const _: &[::core::primitive::u8] = ::core::include_bytes!(#full_path);
        #(const _: ::core::option::Option<&::core::primitive::str> = ::core::option_env!(#variable);)*
        #entries
    })
}

fn errors_at(span: Span, messages: Vec<String>) -> Vec<Error> {
    messages.into_iter().map(|message| Error::new(span, message)).collect()
}

fn entries(bank: &Bank, column: Column) -> Result<TokenStream, Error> {
    let code = match column {
        Column::Phrases => array::phrases(bank),
        Column::Clues => array::clues(bank),
    };
    code.parse::<proc_macro::TokenStream>()
        .map(TokenStream::from)
        .map_err(|error| Error::new(Span::call_site(), error))
}
