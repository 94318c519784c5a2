static BANK: &[&str] = phrase_macro::phrase_bank!("banks/many_faults.txt");

fn main() {}
