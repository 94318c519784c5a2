static BANK: &[&str] = phrase_macro::phrase_bank!("banks/empty.txt");

fn main() {}
