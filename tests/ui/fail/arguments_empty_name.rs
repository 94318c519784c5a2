static BANK: &[&str] = phrase_macro::phrase_bank!("");

fn main() {}
