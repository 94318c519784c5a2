#![doc = include_str!("../README.md")]
#![expect(clippy::needless_doctest_main, reason = "the README shows a whole build script")]

mod arguments;
mod bank;
mod expand;
mod rules;
mod source;

use proc_macro::TokenStream;

use expand::Column;

/// Expands to the phrases of a bank file, as a constant `&'static [&'static str]`.
///
/// ```
/// use phrase_macro::phrase_bank;
///
/// const BANK: &[&str] = phrase_bank!("examples/animals.txt");
/// assert_eq!(BANK, ["Busy as a bee", "Top dog"]);
/// ```
///
/// The phrases come in file order, duplicates included. A relative path starts at the calling
/// crate's `Cargo.toml`. The program never reads the file when it runs, and needs no `std`.
///
/// With `env`, that variable names the file instead, where it is set and not empty at build time:
///
/// ```
/// # use phrase_macro::phrase_bank;
/// static BANK: &[&str] = phrase_bank!("examples/animals.txt", env = "MY_ANIMALS");
/// # assert_eq!(BANK.len(), 2);
/// ```
///
/// With `lines`, every line that is not blank is a phrase, and the file has no comments, settings or
/// columns. Without it, the file may have [any of several formats](crate#files-that-other-people-wrote).
///
/// ```
/// # use phrase_macro::phrase_bank;
/// static WORDS: &[&str] = phrase_bank!("examples/words.txt", lines);
/// # assert_eq!(WORDS.len(), 2);
/// ```
///
/// A phrase has at most 80 characters. It has no dash, unless the file has the
/// [setting](crate#settings) `# allow dashes`, which `lines` does not read.
///
/// A faulty file is one compile error, which lists up to 20 faults. Editing the file or changing
/// the variable rebuilds the caller; see [Rebuilding](crate#rebuilding) for the case that Cargo
/// misses.
#[proc_macro]
pub fn phrase_bank(input: TokenStream) -> TokenStream {
    expand::expand(input.into(), Column::Phrases).into()
}

/// Expands to the clues of a bank file, as a constant `&'static [Option<&'static str>]`.
///
/// ```
/// use phrase_macro::phrase_clues;
///
/// const CLUES: &[Option<&str>] = phrase_clues!("examples/animals.txt");
/// assert_eq!(CLUES, [Some("Always at work"), None]);
/// ```
///
/// It takes a path and `env` as [`phrase_bank!`] does, and has one entry for each of its phrases.
///
/// It reports a faulty bank too. Beside a [`phrase_bank!`] call on the same file, add the argument
/// `quiet` to see each fault once: a faulty bank then gives an empty slice here, and no error.
#[proc_macro]
pub fn phrase_clues(input: TokenStream) -> TokenStream {
    expand::expand(input.into(), Column::Clues).into()
}

/// Expands to the categories of a bank file, as a constant `&'static [Option<&'static str>]`.
///
/// ```
/// use phrase_macro::phrase_categories;
///
/// const CATEGORIES: &[Option<&str>] = phrase_categories!("examples/animals.txt");
/// assert_eq!(CATEGORIES, [Some("Insects"), Some("Pets")]);
/// ```
///
/// It takes the same arguments as [`phrase_clues!`] and has one entry for each phrase: its cell in
/// the column `category`, or else the `## heading` that it stands under.
#[proc_macro]
pub fn phrase_categories(input: TokenStream) -> TokenStream {
    expand::expand(input.into(), Column::Categories).into()
}
