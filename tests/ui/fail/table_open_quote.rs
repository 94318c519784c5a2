static BANK: &[&str] = phrase_macro::phrase_bank!("banks/table_open_quote.csv");

fn main() {}
