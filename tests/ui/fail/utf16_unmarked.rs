static BANK: &[&str] = phrase_macro::phrase_bank!("banks/utf16_unmarked.txt");

fn main() {}
