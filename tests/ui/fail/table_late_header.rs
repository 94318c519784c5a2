static BANK: &[&str] = phrase_macro::phrase_bank!("banks/table_late_header.csv");

fn main() {}
