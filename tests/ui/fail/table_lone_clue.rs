static BANK: &[&str] = phrase_macro::phrase_bank!("banks/table_lone_clue.tsv");

fn main() {}
