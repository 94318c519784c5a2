static BANK: &[&str] = phrase_macro::phrase_bank!("banks/dash_among_code.txt");

fn main() {}
