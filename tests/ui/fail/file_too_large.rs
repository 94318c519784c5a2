static BANK: &[&str] = phrase_macro::phrase_bank!("banks/too_large.txt");

fn main() {}
