static BANK: &[&str] = phrase_macro::phrase_bank!("banks/invisible_escape.txt");

fn main() {}
