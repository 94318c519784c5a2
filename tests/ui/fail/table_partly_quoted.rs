static BANK: &[&str] = phrase_macro::phrase_bank!("banks/table_partly_quoted.csv");

fn main() {}
