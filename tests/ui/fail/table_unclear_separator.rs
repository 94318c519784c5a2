static BANK: &[&str] = phrase_macro::phrase_bank!("banks/table_unclear_separator.csv");

fn main() {}
