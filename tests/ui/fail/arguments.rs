use phrase_macro::phrase_bank;

static BAD_VARIABLE: &[&str] = phrase_bank!("banks/valid.csv", env = "A=B");
static EMPTY_NAME: &[&str] = phrase_bank!("");
static NONE: &[&str] = phrase_bank!();
static NOT_QUOTED: &[&str] = phrase_bank!(PhraseBank.txt);
static TOO_MANY: &[&str] = phrase_bank!("banks/valid.csv", env = "BANK", 3);
static UNKNOWN_KEY: &[&str] = phrase_bank!("banks/valid.csv", var = "BANK");
static QUIET: &[&str] = phrase_bank!("banks/valid.csv", quiet);

fn main() {}
