//! Helpers for property tests. A fixed seed gives the same cases on every run.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Runs all `cases` if `THOROUGH` is set, as in `.ci/run`, and otherwise a fifth of them.
pub fn cases(cases: u32) -> Config {
    let cases = if std::env::var_os("THOROUGH").is_some() { cases } else { cases.div_ceil(5) };
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

/// Generates printable phrases with no dash, weighted towards scripts with joining letters and
/// combining marks.
pub fn phrase() -> impl Strategy<Value = String> {
    let part = prop_oneof![
        r"[\PC&&[^\p{Pd}]]",
        r"[\p{Latin}\p{Greek}\p{Cyrillic}&&\pL]",
        r"[\p{Devanagari}\p{Thai}\p{Arabic}\p{Hangul}\p{Hiragana}&&\PC]",
        "[a-z ,\u{301}\u{200C}\u{200D}\u{FE0F}]",
    ];
    vec(part, 0..30).prop_map(|parts| format!("a{}", parts.concat()))
}
