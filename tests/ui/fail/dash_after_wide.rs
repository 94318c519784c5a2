static BANK: &[&str] = phrase_macro::phrase_bank!("banks/dash_after_wide.txt");

fn main() {}
