static BANK: &[&str] = phrase_macro::phrase_bank!("banks/utf32.txt");

fn main() {}
