static BANK: &[&str] = phrase_macro::phrase_bank!("banks");

fn main() {}
