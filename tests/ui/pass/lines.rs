use phrase_macro::phrase_bank;

static BANK: &[&str] = phrase_bank!("banks/lines.txt", lines);
static FROM_ENV: &[&str] = phrase_bank!("banks/lines.txt", lines, env = "NO_SUCH_VARIABLE");

fn main() {
    assert_eq!(BANK, ["# not a comment", "Hund;dog", "Katze;cat"]);
    assert_eq!(FROM_ENV, BANK);
}
