static BANK: &[&str] = phrase_macro::phrase_bank!("banks/invisible_tab.csv");

fn main() {}
