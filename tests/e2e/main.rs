//! The real binary, built with fixture banks so that the shipped bank and STRIKES do not matter.

mod banks;
mod classic;
mod docs;
mod page;
mod play;
mod releases;
mod support;
mod swaps;
#[cfg(unix)]
mod terminal;
