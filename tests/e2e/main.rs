//! Tests that need the real binary or a real Cargo build. They do not depend on the shipped bank or
//! on STRIKES.

mod process;
mod support;
mod swaps;
#[cfg(unix)]
mod terminal;
