static BANK: &[&str] = phrase_macro::phrase_bank!("banks/table_bar_header.txt");

fn main() {}
