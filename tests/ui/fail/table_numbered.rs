static BANK: &[&str] = phrase_macro::phrase_bank!("banks/table_numbered.txt");

fn main() {}
