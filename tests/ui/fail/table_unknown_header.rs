static BANK: &[&str] = phrase_macro::phrase_bank!("banks/table_unknown_header.csv");

fn main() {}
