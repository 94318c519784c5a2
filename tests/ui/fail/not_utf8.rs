static BANK: &[&str] = phrase_macro::phrase_bank!("banks/not_utf8.txt");

fn main() {}
