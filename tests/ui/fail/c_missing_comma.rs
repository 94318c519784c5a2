static BANK: &[&str] = phrase_macro::phrase_bank!("banks/c_missing_comma.txt");

fn main() {}
