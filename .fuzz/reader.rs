//! Feeds the bank reader arbitrary files. A macro crate cannot be linked, so its source is shared.
#![no_main]

#[path = "../phrase_macro/src/bank/tests/accounting.rs"]
mod accounting;
#[path = "../phrase_macro/src/bank/mod.rs"]
mod bank;
#[path = "../phrase_macro/src/bank/tests/invariants.rs"]
mod invariants;
#[path = "../phrase_macro/src/rules.rs"]
mod rules;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["b.txt", "b.csv", "b.tsv"] {
        invariants::check(bytes, name);
    }
});
