static BANK: &[&str] = phrase_macro::phrase_bank!("banks/table_third_cell.csv");

fn main() {}
