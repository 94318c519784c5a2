static BANK: &[&str] = phrase_macro::phrase_bank!("banks/invisible_in_clue.tsv");

fn main() {}
