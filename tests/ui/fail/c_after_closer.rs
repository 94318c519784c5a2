static BANK: &[&str] = phrase_macro::phrase_bank!("banks/c_after_closer.txt");

fn main() {}
