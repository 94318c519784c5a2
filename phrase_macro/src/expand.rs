//! Expands a macro call to an array, or to a compile error.

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, LitStr};

use crate::arguments::Arguments;
use crate::bank::{self, Bank, Mode, Puzzle};
use crate::source::Source;

/// With this variable set, the settings that allow dashes or leave out rows are errors.
const STRICT: &str = "PHRASE_BANK_STRICT";

/// Which part of the bank a macro gives.
#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Phrases,
    Clues,
    Categories,
}

impl Column {
    fn macro_name(self) -> &'static str {
        match self {
            Self::Phrases => "phrase_bank",
            Self::Clues => "phrase_clues",
            Self::Categories => "phrase_categories",
        }
    }

    fn entry_type(self) -> TokenStream {
        let text = quote!(&::core::primitive::str);
        if self == Self::Phrases { text } else { quote!(::core::option::Option<#text>) }
    }

    fn slice(self, puzzles: &[Puzzle]) -> TokenStream {
        match self {
            Self::Phrases => {
                let phrases = puzzles.iter().map(|puzzle| &puzzle.phrase);
                quote!(&[#(#phrases),*])
            }
            Self::Clues => optional(puzzles.iter().map(|puzzle| &puzzle.clue)),
            Self::Categories => optional(puzzles.iter().map(|puzzle| &puzzle.category)),
        }
    }
}

pub fn expand(input: TokenStream, column: Column) -> TokenStream {
    // The error stands in for the constant's value. The compiler then knows its type and that it is
    // broken, and says nothing more about code that uses it.
    let value = try_expand(input, column).unwrap_or_else(|error| {
        // Without the trailing `&[]`, rust-analyzer sees an empty block and also reports a type
        // error.
        let error = error.into_compile_error();
        quote!({ #error &[] })
    });
    let entry = column.entry_type();
    quote!({
        const ENTRIES: &[#entry] = #value;
        ENTRIES
    })
}

fn try_expand(input: TokenStream, column: Column) -> Result<TokenStream, Error> {
    let flag = if column == Column::Phrases { "lines" } else { "quiet" };
    let Arguments { path, variable, has_flag } =
        Arguments::parse(input, column.macro_name(), flag)?;
    let is_quiet = has_flag && column != Column::Phrases;
    let mode = if has_flag && column == Column::Phrases {
        Mode::Lines
    } else if env::var_os(STRICT).is_some_and(|value| !value.is_empty() && value != "0") {
        Mode::Strict
    } else {
        Mode::Normal
    };

    let package = env::var_os("CARGO_MANIFEST_DIR").map_or_else(PathBuf::new, PathBuf::from);
    let variable_name = variable.as_ref().map(LitStr::value);
    let source =
        Source::locate(&package, &path.value(), variable_name.clone(), |name| env::var_os(name));
    let span = variable.filter(|_| source.is_from_variable()).unwrap_or(path).span();

    let file = source.full_path().and_then(|full_path| Ok((full_path, source.read()?)));
    let (watch_file, bank) = match file {
        Ok((full_path, bytes)) => (
            quote!(
                const _: &[::core::primitive::u8] = ::core::include_bytes!(#full_path);
            ),
            bank::read(&bytes, &source.name, mode)
                .map_err(|refusal| if is_quiet { String::new() } else { refusal.message() }),
        ),
        Err(message) => (quote!(), Err(message)),
    };
    let slice = match bank {
        Ok(Bank { puzzles, notes }) => {
            // A crate may call all three macros on one file, so only `phrase_bank!` prints the
            // notes.
            for note in notes.iter().filter(|_| column == Column::Phrases) {
                // Cargo shows a macro's stderr. Unlike a warning, this cannot fail a build that
                // denies warnings.
                let _ = writeln!(io::stderr(), "{note}");
            }
            column.slice(&puzzles)
        }
        Err(_) if is_quiet => quote!(&[]),
        Err(message) => return Err(Error::new(span, message)),
    };
    let variable = variable_name.as_deref().into_iter().chain([STRICT]);
    // The unnamed constants make Cargo rebuild when the file or a variable changes. They add
    // nothing to the binary.
    Ok(quote!({
        #watch_file
        #(const _: ::core::option::Option<&::core::primitive::str> = ::core::option_env!(#variable);)*
        #slice
    }))
}

fn optional<'a>(texts: impl ExactSizeIterator<Item = &'a Option<String>> + Clone) -> TokenStream {
    if texts.clone().all(Option::is_none) {
        let count = texts.len();
        return quote!(&[::core::option::Option::None; #count]);
    }
    let entry = |text: &String| quote!(Some(#text));
    let entries = texts.map(|text| text.as_ref().map_or_else(|| quote!(None), entry));
    quote! {
        use ::core::option::Option::*;
        &[#(#entries),*]
    }
}
