static BANK: &[&str] = phrase_macro::phrase_bank!("banks/not_text.txt");

fn main() {}
