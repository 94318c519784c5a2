//! What only the real binary and a real Cargo can show. The shipped bank and STRIKES do not matter.

mod process;
mod support;
mod swaps;
#[cfg(unix)]
mod terminal;
