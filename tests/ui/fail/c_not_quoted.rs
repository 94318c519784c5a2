static BANK: &[&str] = phrase_macro::phrase_bank!("banks/c_not_quoted.txt");

fn main() {}
