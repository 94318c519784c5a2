static BANK: &[&str] = phrase_macro::phrase_bank!("banks/too_long.txt");

fn main() {}
