static BANK: &[&str] = phrase_macro::phrase_bank!("banks/dash_typographic.txt");

fn main() {}
