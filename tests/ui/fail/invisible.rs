static BANK: &[&str] = phrase_macro::phrase_bank!("banks/invisible.txt");

fn main() {}
