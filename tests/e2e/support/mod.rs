pub mod builder;
pub mod project;
#[cfg(unix)]
pub mod pty;

use std::path::Path;
use std::sync::LazyLock;

/// The rows of [`game`]'s bank: two for tests that play, and enough others to overflow a pipe's
/// buffer.
pub static ROWS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let many = (3..=2001).map(|number| {
        format!("This is one of many unusual phrases, in row {number}!\tClue {number}!\tMany")
    });
    let played = ["Hot potato\t\tFood".to_owned(), "Seventy ".repeat(8) + "and nine\t\tWide"];
    played.into_iter().chain(many).collect()
});

/// Gives the one game that the tests share. Its bank has an awkward path, and a comment.
pub fn game() -> &'static Path {
    static GAME: LazyLock<std::path::PathBuf> = LazyLock::new(|| {
        let bank = format!("# A private remark\nphrase\tclue\tcategory\n{}", ROWS.join("\n"));
        builder::game(r"My banks (2)\née 猫/new {1} #$.txt", &bank)
    });
    &GAME
}

pub fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}
