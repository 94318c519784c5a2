static BANK: &[&str] = phrase_macro::phrase_bank!("banks/table_second_header.csv");

fn main() {}
