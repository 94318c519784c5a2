static BANK: &[&str] = phrase_macro::phrase_bank!("banks/dash.txt");

fn main() {}
