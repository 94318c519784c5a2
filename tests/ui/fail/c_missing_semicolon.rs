static BANK: &[&str] = phrase_macro::phrase_bank!("banks/c_missing_semicolon.txt");

fn main() {}
