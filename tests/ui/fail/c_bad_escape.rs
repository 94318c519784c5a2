static BANK: &[&str] = phrase_macro::phrase_bank!("banks/c_bad_escape.txt");

fn main() {}
