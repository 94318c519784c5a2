#![no_std]

// Only for the runtime that a test program needs: the name `std` stays unknown.
extern crate std as _;

#[no_implicit_prelude]
#[allow(dead_code, non_camel_case_types)]
mod bare {
    struct str;
    struct Some;

    pub const BANK: &[&::core::primitive::str] = ::phrase_macro::phrase_bank!("banks/valid.csv");
    pub const CLUES: usize = ::phrase_macro::phrase_clues!("banks/valid.csv", env = "UNSET").len();
    pub const CATEGORIES: usize =
        ::phrase_macro::phrase_categories!("banks/valid.csv", quiet).len();
}

fn main() {
    assert_eq!((bare::BANK, bare::CLUES, bare::CATEGORIES), (&["Top dog", "Copycat"][..], 2, 2));
}
