static BANK: &[&str] = phrase_macro::phrase_bank!("banks/table_no_tabs.tsv");

fn main() {}
