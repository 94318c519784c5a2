static BANK: &[&str] = phrase_macro::phrase_bank!("banks/too_long_shortened.txt");

fn main() {}
